"""Opens a folder of templates, and tells the user's work from copies of ours."""

import codecs
from pathlib import Path

from generator import STAMP
from generator.cache import digest
from generator.diagnostics import Report
from generator.files import File
from generator.templates import BUNDLED, GERMAN, LEAFLET, RULEBOOK, Folder, Templates, read_folder
from generator.upgrade.releases import releases, stamp_in
from generator.upgrade.wordings import choose_wording

TODAYS_RULES = ("997fda7c68a26fa3", "ff79bd4eb5e891f7", "0fee48ae920c0a88")  # digests, to tell an edit in a clone
_LAST_UNSTAMPED = "1.3"


def open_templates(home: Path) -> Templates:
    """A copy that nobody has changed gives way to ours."""
    found = read_folder(home)
    if home.resolve() == (BUNDLED / "templates").resolve():  # in a clone, the user edits ours
        catalogs = {name: file for name, file in found.items() if name.startswith("locales/") and name != GERMAN}
        rules = {name: file for name, file in found.items() if name.endswith(".md.jinja")}
        own = catalogs | {name: file for name, file in rules.items() if _digest(file) not in TODAYS_RULES}
        return Templates(home, own, ({name: file for name, file in found.items() if name not in catalogs},))
    ours = read_folder(BUNDLED / "templates")
    return Templates(home, {name: file for name, file in found.items() if not _is_copy(name, file, ours)}, (ours,))


def report_own_templates(templates: Templates, report: Report) -> None:
    if rules := [file for name, file in templates.own.items() if name.endswith("rules.md.jinja")]:
        printed = [file for piece in (RULEBOOK, LEAFLET) for file in choose_wording(piece, templates, set()).files]
        for file in (file for file in rules if file not in printed):
            hint = "Move your changes to the template that they import, and delete this one."
            report.warn("neither rulebook nor leaflet prints this changed template", hint, file.where())
    for name, file in templates.own.items():
        if not name.startswith(("locales/", "fonts/")) and any(name in release.digests for release in releases()):
            stamp = stamp_in(file.text())
            if (stamp or ()) < (stamp_in(STAMP) or ()):
                version = ".".join(map(str, stamp)) if stamp else f"{_LAST_UNSTAMPED} or earlier"
                hint = f'CHANGELOG.md says what came since. Once yours is up to date, add the comment "{STAMP}".'
                report.note(f"this changed template is from version {version}", hint, file.where())


def _is_copy(name: str, file: File, ours: Folder) -> bool:
    today = [_digest(ours[name])] if name in ours else []
    return _digest(file) in (*today, *(release.digests.get(name) for release in releases()))


def _digest(file: File) -> str:
    """Line ends and a byte order mark do not count, as git and editors change them unasked."""
    return digest(b"\n".join(file.data.removeprefix(codecs.BOM_UTF8).splitlines()))[:16]
