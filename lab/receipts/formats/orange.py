"""Orange's .tab: under the names, a line of types and a line of flags. Or both in one, as mS#id."""

import re

from lab.receipts.formats import delimited
from lab.receipts.formats.text import Text
from lab.receipts.table import Table, batch_of

_TYPES = {"d", "c", "s", "discrete", "continuous", "string", "time"}
_ASIDE = {"s", "string", "m", "meta", "i", "ignore", "w", "weight"}
_FLAGS = re.compile(r"(\s|\b(class|meta|ignore|weight|[cmiw])\b|\S+=\S+)*+")
_PREFIX = re.compile(r"([cmi][CDST]?|[CDST])#(?=[^\s#])")


def _header(text: Text) -> list[list[str]]:
    return [line.split("\t") for line in [*text.head.split("\n"), "", ""][:3]]


def _in_one_line(text: Text) -> bool:
    names = re.split(r"[\t,]", text.head.partition("\n")[0])
    return 2 * sum(bool(_PREFIX.match(name)) for name in names) > max(len(names), 2)


def fits(text: Text) -> bool:
    if _in_one_line(text):
        return True
    names, types, flags = _header(text)
    # A discrete column may list its values, with spaces between, in place of its type.
    typed = set(types) <= _TYPES or text.name.lower().endswith(".tab")
    return typed and len(names) == len(types) > 1 and all(map(_FLAGS.fullmatch, flags))


def read(text: Text) -> Table:
    if _in_one_line(text):
        return _without_prefixes(delimited.read(text))
    _, types, flags = _header(text)
    rows = enumerate((line.rstrip("\n").split("\t") for line in text.file), start=1)
    table = text.gather(batch_of([row], [line]) for line, row in rows if line not in {2, 3})
    table.implied = {"header": 1}
    marks = [*enumerate(types), *enumerate(flags)]
    table.aside = [place for place, words in marks if _ASIDE.intersection(words.split())]
    table.note = "Lines 2 and 3 give the columns' types and flags, and are no baskets."
    return table


def _without_prefixes(table: Table) -> Table:
    prefixed = [(place, _PREFIX.match(cell)) for place, cell in enumerate(table.row(0))]
    for place, found in prefixed:
        if found:
            if (name := found.string[found.end() :]) not in table.words:
                table.words.append(name)
            table.cells[place] = table.words.index(name)
    table.implied = {"header": 1}
    table.aside = [place for place, found in prefixed if found and {*found[1]} & {*"miS"}]
    table.note = "A column's type and flag, such as D#, are no part of its name."
    return table
