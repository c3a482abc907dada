"""What the site says of each data set that it ships."""

from lab.fields import at
from lab.host.build.lesson_files import Table
from lab.host.build.prose import Writer
from lab.host.data_files import DataFile
from lab.wording import counted


def described(name: str, file: DataFile, writer: Writer) -> Table:
    baskets, about = file.data.baskets, file.about
    texts = {}
    for field in ("about", "credit"):
        with at(about.path(field)):
            texts[field] = writer.markup(about.values.get(field, ""))
    size = f"{counted(len(baskets), 'basket')} and {counted(len(baskets.items), 'item')}"
    return {"name": name, "title": file.data.title, "size": size, "account": file.account, **texts}
