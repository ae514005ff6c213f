"""Waits for the user to save."""

import contextlib
from collections.abc import Iterator
from pathlib import Path

from generator.diagnostics import InputError, Report
from generator.kit.project import Source
from generator.templates import folders_in, visible_files

_QUIET_MILLISECONDS = 50


def changes(source: Source) -> Iterator[None]:
    """Yields at once, and then whenever an input has changed and come to rest."""
    from watchfiles import watch

    named: list[str] = []
    while True:
        with contextlib.suppress(InputError):  # the build reports it; the last good spec still names the pictures
            named = source.open(Report()).spec.files
        templates = (source.folder / "templates").resolve()
        subfolders = list(folders_in(templates))
        paths = [source.path, source.folder / "templates", *subfolders, *visible_files(templates)]
        paths += map(source.file, named)
        of_templates = {templates, *(folder.resolve() for folder in subfolders)}  # a link may lead elsewhere
        # Where each file lies, and each link that leads to it.
        links = (
            link.parent.resolve() / link.name for path in paths for link in (path, *path.parents) if link.is_symlink()
        )
        inputs = {*(path.resolve() for path in paths), *links}
        # Folders, as editors save by replacing a file, and none below them, as the spec may lie in a home folder.
        folders = {path.parent for path in inputs} | of_templates
        folders = {next(above for above in (folder, *folder.parents) if above.is_dir()) for folder in folders}
        events = watch(
            *folders, recursive=False, step=_QUIET_MILLISECONDS, rust_timeout=_QUIET_MILLISECONDS, yield_on_timeout=True
        )
        with contextlib.closing(events):
            next(events)  # it is listening only from now on, and a save during the build must count
            yield
            for changed in ({Path(path) for _, path in batch} for batch in events):
                if any(_is_input(path, inputs, of_templates) for path in changed):
                    break


def _is_input(path: Path, inputs: set[Path], of_templates: set[Path]) -> bool:
    is_template = path.parent in of_templates and not path.name.startswith(".")
    return is_template or any(_lowercase(known).is_relative_to(_lowercase(path)) for known in inputs)


def _lowercase(path: Path) -> Path:
    """macOS opens a file by its name in any case, but tells of a change by the name that it has on disk."""
    return Path(str(path).lower())
