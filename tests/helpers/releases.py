"""Projects as each release wrote them, from the folder tests/releases/."""

import shutil
from pathlib import Path

import polib

from tests.helpers.projects import ROOT, write_file

PROJECTS = ROOT / "tests/releases"
RELEASES = sorted(folder.name for folder in PROJECTS.glob("*/"))
REWRITTEN = "1.2-after-translate-of-1.4"  # a catalog of the one release, as the other has brought it up to date


def templates_of(release):
    """By name."""
    folder = PROJECTS / release / "templates"
    return {path.relative_to(folder).as_posix(): path for path in sorted(folder.rglob("*.*"))}


def copy_all_templates(release):
    shutil.copytree(PROJECTS / release / "templates", "templates", dirs_exist_ok=True)


def open_project(release, *, changed=False):
    shutil.copytree(PROJECTS / release, ".", dirs_exist_ok=True)
    for path in Path("templates").rglob("*.*") if changed else ():
        change(path)


def change(path):
    comment = "# mine" if path.suffix in (".yaml", ".po") else "{# mine #}"
    path.write_bytes(path.read_bytes() + f"\n{comment}\n".encode())


def copy_templates(release, *stems):
    """Each gets a comment added, since a copy that nobody has changed gives way to today's."""
    for name in (f"{stem}.md.jinja" for stem in stems):
        write_file(f"templates/{name}", templates_of(release)[name].read_text("utf-8") + "{# mine #}")


def german_of(release):
    """As `ashes translate` of that release would start any catalog, but filled in."""
    if release == REWRITTEN:
        return polib.pofile(PROJECTS / f"{REWRITTEN}.po")
    catalog = polib.pofile(templates_of(release)["locales/de.po"])
    catalog[:] = [entry for entry in catalog if not entry.obsolete]
    if release >= "1.4":
        catalog.metadata["Project-Id-Version"] = "seventh-ashes"
    return catalog
