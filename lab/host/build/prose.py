"""An author's Markdown as HTML, with the placeholders filled that need no baskets."""

import html
import re
from pathlib import Path
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.token import Token

from lab.errors import LabError
from lab.fields import at, not_among
from lab.host.tools import digest
from lab.lesson.facts import PLACEHOLDER, is_built_in

MARKDOWN = MarkdownIt("commonmark", {"html": False, "typographer": True})
MARKDOWN.enable(["smartquotes", "table"])
IMAGE_TYPES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg")
# What is left of a placeholder that has lost a brace, gained a space or lost its field.
BROKEN = re.compile(r"\{\s*([a-z]\w*)\.\s*\w*|\b([a-z]\w*)\.\w+\s*\}|\{([a-z]\w*)\}")


def coloured(name: str, fact: str) -> str:
    """A fact as HTML, as prose.js draws those that come later."""
    field = name.partition(".")[2]
    if field in {"rule", "reversed"}:
        return " → ".join(coloured(side, part) for side, part in sides(fact))
    text = html.escape(fact, quote=False).replace('"', "&quot;")
    return f'<span class="{field}">{text}</span>' if field in {"if", "then"} else text


def sides(rule: str) -> list[tuple[str, str]]:
    antecedent, _, consequent = rule.partition(" → ")
    return [(".if", antecedent), (".then", consequent)]


class Writer:
    def __init__(self, fixed: dict[str, str], folder: Path) -> None:
        self.fixed = fixed
        self.folder = folder  # that images are in
        self.images: dict[str, bytes] = {}  # by their address on the site

    def written_in(self, text: str) -> str:
        """Plain text, with its fixed placeholders filled."""
        self.check_braces(text)
        return PLACEHOLDER.sub(lambda found: self.fixed.get(found[1], found[0]), text)

    def check_braces(self, text: str) -> None:
        """Other braces, as in {Milk, Diapers}, are the author's own."""
        for found in BROKEN.finditer(PLACEHOLDER.sub("", text)):
            group = found[1] or found[2] or found[3]
            if is_built_in(group) or f"{group}.rule" in self.fixed:
                cure = f"Write it as {{{group}.field}}, with both braces and no space."
                raise LabError(f'"{found[0].strip()}" is not a whole placeholder. {cure}')

    def markup(self, text: str, inline: bool = False, prefix: str = "") -> str:
        """Facts go in after the Markdown is read, so that a name is never taken for Markdown.

        Only the fixed placeholders that start with `prefix` are filled.
        """

        def fill(found: re.Match[str]) -> str:
            known = found[1] in self.fixed and found[1].startswith(prefix)
            return coloured(found[1], self.fixed[found[1]]) if known else found[0]

        self.check_braces(text)
        tokens = (MARKDOWN.parseInline if inline else MARKDOWN.parse)(text)
        for token in (child for block in tokens for child in block.children or []):
            if token.type == "image":
                self.ship_image(token)
        markup: str = MARKDOWN.renderer.render(tokens, MARKDOWN.options, {})
        markup = markup.replace('<a href="term:', '<a href="#step=glossary" data-term="')
        return PLACEHOLDER.sub(fill, markup)

    def ship_image(self, image: Token) -> None:
        name = unquote(str(image.attrs["src"]))
        path = self.folder / name
        with at(f"the image {name[:80]}"):
            if not path.resolve().is_relative_to(self.folder.resolve()) or not path.is_file():
                cure = f"Save it in {self.folder.name}/, and give its name there."
                raise LabError(f"there is no such file, and the page loads only its own. {cure}")
            if path.suffix.lower() not in IMAGE_TYPES:
                raise LabError(not_among(path.suffix, IMAGE_TYPES))
        content = path.read_bytes()
        url = image.attrs["src"] = f"lesson/image-{digest([content])}{path.suffix.lower()}"
        self.images[url] = content
