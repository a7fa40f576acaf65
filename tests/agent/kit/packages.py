"""Domains as their authors would write them: the tutorial's, and two that are left as `new-domain` made them."""

import re
import shutil
import tomllib
from datetime import date
from pathlib import Path

from agent.kit.package import write_package

PAGE = (Path(__file__).parents[3] / "docs" / "new-domain.md").read_text(encoding="utf-8")
HOURS = re.search(r"```csv\n(.*?)```", PAGE, re.S)[1]
TUTORIAL_FILES = dict(re.findall(r"^`(library/\S+)`[^`]*```\w+\n(.*?)```", PAGE, re.S | re.M))
BINS = """Street,Bin type,Collection day
Acacia Avenue,Recycling|blue bin,Monday
Acacia Avenue,General waste|rubbish,Thursday
Acacia Avenue,Garden waste,Friday
Oak Lane,Recycling,Tuesday
Oak Rd,Recycling,Wednesday
St Mary's Close,Recycling,Monday
High St,*,Mon & Thu
6th Avenue,Recycling,Monday
Mill Road,Recycling,Friday
"""
LOST = """Ref No.,Item,Colour,Date found
101,Umbrella,Black,2026-02-23
102,umbrella,Red,2026-02-24
103,Umbrella,Black,2026-02-26
104,Keys,,2026-02-27
106,Umbrella,Blue,2026-02-27
107,Umbrella,Green,2026-02-27
108,Leather wallet,Brown,2026-02-27
"""


def new_package(parent, name, table, keys=()):
    (file := parent / f"{name}.csv").write_text(table, encoding="utf-8")
    write_package(name, parent / name, file, keys, date(2026, 3, 2))
    return parent / name


def write_examples(parent):
    projects = [new_package(parent, "library", HOURS, ["branch", "day"])]
    for path, text in TUTORIAL_FILES.items():
        (parent / path).write_text(text, encoding="utf-8")
    # As the tutorial had it before there were examples.
    shutil.rmtree(parent / "library" / "wayline_library" / "questions")
    return [*projects, new_package(parent, "bins", BINS), new_package(parent, "lost_property", LOST)]


def install(site, projects):
    """What pip would leave there, without the wait."""
    lines = ["[wayline.domains]"]
    for project in projects:
        points = tomllib.loads((project / "pyproject.toml").read_text())["project"]["entry-points"]["wayline.domains"]
        lines += [f"{name} = {value}" for name, value in points.items()]
        (site / f"wayline_{project.name}").symlink_to(project / f"wayline_{project.name}")
    (info := site / "examples-0.dist-info").mkdir()
    (info / "METADATA").write_text("Name: examples\nVersion: 0\n")
    (info / "entry_points.txt").write_text("\n".join(lines))
