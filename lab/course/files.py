"""The files in a pile of hand-ins, with zips opened, within limits that are checked first."""

import encodings.cp437  # noqa: F401 (zipfile asks for it late, where the build would miss it)
import io
import zipfile
import zlib
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from lab.errors import LabError

MB = 10**6
MOST_FILES = 3000
MOST_BYTES = 250 * MB  # of them all, unzipped
LARGEST_FILE = 20 * MB
LIMITS = (
    f"Up to {MOST_FILES:,} files and {MOST_BYTES // MB} MB unzipped, "
    f"and {LARGEST_FILE // MB} MB a hand-in."
)
MOST_IN_OWN_ZIP = 20  # a zip inside the class's zip is one student's
KINDS = (".html", ".htm", ".json", ".txt", ".zip")
FOREIGN = "This is not a hand-in or a progress file."
# Python can stop these at a given size. The other methods unpack a bomb whole.
METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
BROKEN = (
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    OSError,
    OverflowError,
    RuntimeError,
    ValueError,
)


class File(NamedTuple):
    name: str
    size: int
    read: Callable[[], bytes]


def is_hidden(name: str) -> bool:
    """What an operating system leaves in a folder."""
    last = name.rpartition("/")[2]
    return last.startswith(".") or last.lower() in {"thumbs.db", "desktop.ini"}


def is_zip(name: str) -> bool:
    return name.lower().endswith(".zip")


def unfit(name: str, size: int) -> str:
    """Why a file is not worth opening, or ""."""
    if not name.lower().endswith(KINDS):
        return FOREIGN
    if size > LARGEST_FILE and not is_zip(name):
        return f"At {size / MB:,.0f} MB, this is too big to be a hand-in."
    return ""


def check_limits(
    sizes: Sequence[tuple[str, int]], most_files: int = MOST_FILES, most_bytes: int = MOST_BYTES
) -> None:
    """Only what would be opened adds to the size, so a stray video stops nothing."""
    if sum(not is_hidden(name) for name, _ in sizes) > most_files:
        message = f"That is more than {most_files:,} files, which is the limit."
        raise LabError(message, code="too-many")
    if (total := sum(size for name, size in sizes if not unfit(name, size))) > most_bytes:
        message = f"That comes to {total / MB:,.0f} MB, and the limit is {most_bytes // MB} MB."
        raise LabError(message, code="too-many")


def refusal(name: str, why: str) -> File:
    """A file that says what is wrong with it when it is read."""

    def refuse() -> bytes:
        raise LabError(why)

    return File(name, 0, refuse)


def member(archive: zipfile.ZipFile, part: zipfile.ZipInfo) -> bytes:
    if part.flag_bits & 1 or part.compress_type not in METHODS:
        raise LabError("This is zipped with a password or an unusual method. Unzip it first.")
    try:
        with archive.open(part) as opened:
            return opened.read(part.file_size)
    except BROKEN:
        raise LabError("This file was damaged in its zip.") from None


def members(file: File, most_files: int, most_bytes: int) -> list[File]:
    data = file.read()
    # Even listing a million names takes long. Folders and a Mac's hidden files have entries too.
    if data.count(b"PK\x01\x02") > 4 * MOST_FILES:
        raise LabError(f"This zip holds more than {most_files:,} files, which is the limit.")
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
    except BROKEN:
        raise LabError("This zip is cut short or damaged. Download it again.") from None
    found = [
        File(f"{file.name}/{part.filename}", part.file_size, partial(member, archive, part))
        for part in archive.infolist()
        if not part.filename.endswith("/")
    ]
    check_limits([one[:2] for one in found], most_files, most_bytes)
    return found


def unzipped(files: Iterable[File], most_files: int, most_bytes: int) -> list[File]:
    """One layer of zips, opened. A zip that is past the limits by itself costs only itself."""
    found = []
    for file in files:
        try:
            found += members(file, most_files, most_bytes) if is_zip(file.name) else [file]
        except LabError as error:
            found.append(refusal(file.name, error.message))
    check_limits([one[:2] for one in found])
    return [file for file in found if not is_hidden(file.name)]


def gather(files: Sequence[File]) -> list[File]:
    """Every file, by name. None but the zips has been read, and reading one may raise LabError."""
    check_limits([file[:2] for file in files])
    shown = (file for file in files if not is_hidden(file.name))
    found = unzipped(unzipped(shown, MOST_FILES, MOST_BYTES), MOST_IN_OWN_ZIP, LARGEST_FILE)
    reasons = (
        "This zip is inside two others. Unzip it first."
        if is_zip(name) and size
        else unfit(name, size)
        for name, size, _ in found
    )
    kept = (
        refusal(file.name, why) if why else file for file, why in zip(found, reasons, strict=True)
    )
    return sorted(kept, key=lambda file: file.name)
