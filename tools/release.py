"""Records a release, and begins the next one: python tools/release.py [COMMIT]

COMMIT is the release, and by default HEAD. Run it before any template or message changes again, and commit the result.
"""

import io
import os
import shutil
import subprocess
import sys
import tempfile
import textwrap
import zipfile
from pathlib import Path

import polib
import yaml

from generator import RELEASE, STAMP, __version__
from generator.files import File
from generator.i18n.catalog import Catalog, key_of, read_catalog
from generator.i18n.messages import Key
from generator.templates import GERMAN, SPEC_NAME, read_folder
from generator.upgrade import releases
from generator.upgrade.stamps import TODAY, name_of

ROOT = Path(__file__).parent.parent
NEXT = name_of((TODAY[0], TODAY[1] + 1))
ONE_CARD = ("build", "cards", "--only", "A1", "--layout", "fronts", "--style", "mono", "--lang", "en")
WIDTH = 120


def main(commit: str = "HEAD") -> None:
    if git("diff", "--name-only", commit, "--", "templates", SPEC_NAME):
        sys.exit(f"The templates or the spec differ from those of {commit}. Commit them, or name another commit.")
    german = read_catalog(File.read(ROOT / "templates" / GERMAN), "de")
    if german.entries.fuzzy_entries():
        sys.exit(f"templates/{GERMAN} has a draft. Check it first, and remove its mark.")
    keep_project(commit)
    write(releases.DATA / f"{RELEASE}.yaml", facts_of(RELEASE, ROOT / "templates", releases.unreleased_edits(german)))
    retire_german(german)
    raise_version()
    print(f"Recorded {RELEASE}. This checkout is {NEXT} now.")


def git(*arguments: str) -> bytes:
    return subprocess.run(["git", *arguments], cwd=ROOT, check=True, stdout=subprocess.PIPE).stdout


def keep_project(commit: str) -> None:
    """Gives the tests a project as the release writes it: its spec, its templates and an output folder."""
    project = ROOT / "tests/releases" / RELEASE
    with tempfile.TemporaryDirectory() as scratch:
        released = Path(scratch)
        zipfile.ZipFile(io.BytesIO(git("archive", "--format=zip", commit))).extractall(released)
        subprocess.run([sys.executable, "-m", "generator", *ONE_CARD], cwd=released, check=True, capture_output=True)
        shutil.copytree(released / "templates", project / "templates", ignore=shutil.ignore_patterns("fonts"))
        shutil.copytree(released / "output", project / "output", ignore=shutil.ignore_patterns("README.md"))
        shutil.copy(released / SPEC_NAME, project)
    page = project / "output/index.html"  # its commands name this computer's folder of programs
    write(page, page.read_text("utf-8").replace(f"{Path(sys.executable).parent}{os.sep}", ""))


def facts_of(release: str, templates: Path, edits: list[releases.Edit]) -> str:
    """Gives the text of a release's file in upgrade/data/."""
    files = read_folder(templates)
    german = read_catalog(files[GERMAN], "de")
    facts = {
        "templates": {name: releases.file_digest(file) for name, file in files.items()},
        "edits": [as_stored(edit) for edit in edits],
    }
    messages = [releases.message_digest(key_of(entry)) for entry in german.entries if not entry.obsolete]
    translations = [releases.german_digest(entry) for entry in german.finished.values()]
    return (
        f"# Version {release}, as tools/release.py has recorded it. `Release` in ../releases.py explains the keys.\n"
        + yaml.safe_dump(facts, allow_unicode=True, sort_keys=False, width=WIDTH - 20)
        + f"messages: >\n{as_block(messages)}\ngerman: >\n{as_block(translations)}\n"
    )


def as_stored(edit: releases.Edit) -> dict[str, object]:
    def fields(key: Key) -> dict[str, str]:
        return {name: text for name, text in key._asdict().items() if text}

    parts = {name: fields(part) for name, part in edit.parts.items()}
    stored = {"was": fields(edit.was), "now": fields(edit.now), "parts": parts, "placeholders": edit.placeholders}
    return {name: value for name, value in stored.items() if value}


def as_block(digests: list[str]) -> str:
    return textwrap.fill(" ".join(sorted(digests)), WIDTH, initial_indent="  ", subsequent_indent="  ")


def retire_german(german: Catalog) -> None:
    """Moves the obsolete entries to upgrade/data/, where earlier templates find them, and forgets the edits."""
    in_use = [entry for entry in german.entries if not entry.obsolete]
    retired = releases.retired_german().finished | german.finished
    for entry in in_use:
        retired.pop(key_of(entry), None)
        entry.previous_msgctxt = entry.previous_msgid = entry.previous_msgid_plural = None
    bare = [
        polib.POEntry(
            msgctxt=key.context,
            msgid=key.english,
            msgid_plural=key.plural,
            msgstr=entry.msgstr,
            msgstr_plural=entry.msgstr_plural,
            occurrences=entry.occurrences[:1],  # it tells a message from a text of the spec
        )
        for key, entry in retired.items()
    ]
    for catalog, entries in ((german, in_use), (releases.retired_german(), bare)):
        catalog.entries[:] = entries
        write(catalog.file.path, str(catalog.entries))


def raise_version() -> None:
    for path in (ROOT / SPEC_NAME, *(file.path for file in read_folder(ROOT / "templates").values())):
        path.write_bytes(path.read_bytes().replace(STAMP.encode(), STAMP.replace(RELEASE, NEXT).encode()))
    package = ROOT / "generator/__init__.py"
    write(package, package.read_text("utf-8").replace(f'"{__version__}"', f'"{NEXT}.0"'))


def write(path: Path, text: str) -> None:
    path.write_bytes(text.encode())


if __name__ == "__main__":
    main(*sys.argv[1:])
