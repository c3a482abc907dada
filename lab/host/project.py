"""The files that an instructor may make their own: the shop, the lesson and any real data."""

import shutil
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from lab.errors import LabError
from lab.host import tools
from lab.host.data_files import DataFile, read_data_folder
from lab.page.workbench import Workbench
from lab.shop import Shop, load_shop


@dataclass(frozen=True)
class Project:
    shop_file: Path = tools.PACKAGE / "shop/shop.toml"
    lesson_folder: Path = tools.SITE / "lesson"
    data_folder: Path = tools.SITE / "data"  # need not exist

    @cached_property
    def data_files(self) -> dict[str, DataFile]:
        return read_data_folder(self.data_folder)

    def workbench(self, shop: Shop | None = None) -> Workbench:
        """What the page's Python would hold."""
        data_sets = {name: file.data.to_bytes for name, file in self.data_files.items()}
        return Workbench(shop or load_shop(self.shop_file), None, data_sets)


def find_project(folder: Path | None) -> Project:
    """The project in `folder`. With none named: the one here, or else the built-in one."""
    if folder is None and not Path("shop.toml").exists():
        return Project()
    folder = folder or Path()
    project = Project(folder / "shop.toml", folder / "lesson", folder / "data")
    for path in (project.shop_file, project.lesson_folder):
        if not path.exists():
            raise LabError(f"{path} is missing. `mango-lane init DIR` makes a complete folder.")
    return project


def copy_project(folder: Path) -> None:
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise LabError(f"{folder} is not empty, so nothing was written. Name a new folder.")
    ours = Project()
    copies = {ours.shop_file: folder / "shop.toml"}
    for file in [*ours.lesson_folder.rglob("*.toml"), *ours.data_folder.iterdir()]:
        copies[file] = folder / file.relative_to(tools.SITE)
    for file, copy in copies.items():
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, copy)
