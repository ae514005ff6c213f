"""Copies the bundled game into a folder, so that a user of the installed program has a spec to edit."""

from pathlib import Path

from generator.diagnostics import InputError, Where
from generator.files import shown, write_file
from generator.spec.schema import json_schema
from generator.templates import BUNDLED, SPEC_NAME, visible_files


def init(folder: Path, *, with_templates: bool) -> tuple[list[Path], list[Path]]:
    """Copies the game. Gives the files that it wrote, and the files that were there already and are left alone."""
    originals = [BUNDLED / SPEC_NAME]
    if with_templates:
        originals += visible_files(BUNDLED / "templates")
    files = {folder / path.relative_to(BUNDLED): path.read_bytes() for path in originals}
    files[folder / "cards.schema.json"] = json_schema().encode()
    kept = [path for path in files if path.exists() or path.is_symlink()]
    if folder / SPEC_NAME in kept and not with_templates:
        hint = "Choose another folder, or add --templates to get the templates beside it."
        raise InputError.of("this file exists, and init overwrites nothing", hint, Where(shown(folder / SPEC_NAME)))
    written = [path for path in files if path not in kept]
    for path in written:
        write_file(path, files[path])
    return written, kept
