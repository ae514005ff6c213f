"""Projects as each release wrote them. Their rules and their German stand only in the product's own data."""

import shutil
from pathlib import Path

import polib

from tests.support import ROOT, write_file

RELEASES = ("1.0", "1.1", "1.2", "1.3")


def templates_of(release):
    """By name."""
    folders = (ROOT / "tests/promises" / release / "templates", ROOT / "generator/upgrade" / release)
    paths = {path.relative_to(folder).as_posix(): path for folder in folders for path in folder.rglob("*.*")}
    return {name: paths[name] for name in sorted(paths) if name != "release.yaml"}


def copy_all_templates(release):
    for name, path in templates_of(release).items():
        write_file(f"templates/{name}", path.read_text("utf-8"))


def open_project(release, *, changed=False):
    shutil.copytree(ROOT / "tests/promises" / release, ".", dirs_exist_ok=True)
    copy_all_templates(release)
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
    catalog = polib.pofile(templates_of(release)["locales/de.po"])
    catalog[:] = [entry for entry in catalog if not entry.obsolete]
    return catalog
