"""Waits for the user to save."""

import contextlib
from collections.abc import Iterator, Sequence
from pathlib import Path

from generator.diagnostics import InputError, Report
from generator.kit.project import Source
from generator.templates import folders_in, visible_files

_QUIET_MILLISECONDS = 50


def changes(source: Source) -> Iterator[None]:
    """Yields at once, and then whenever an input has changed and come to rest."""
    from watchfiles import watch

    named_files: list[str] = []
    while True:
        # The build reports a broken spec. Until it is mended, the files of the last good spec are watched.
        with contextlib.suppress(InputError):
            named_files = source.open(Report()).spec.files
        inputs, template_folders = _find_inputs(source, named_files)
        folders = _folders_to_watch(inputs, template_folders)
        events = watch(
            *folders, recursive=False, step=_QUIET_MILLISECONDS, rust_timeout=_QUIET_MILLISECONDS, yield_on_timeout=True
        )
        with contextlib.closing(events):
            next(events)  # starts listening before the build, so that a save during the build counts
            yield
            for batch in events:
                if any(_is_input(Path(path), inputs, template_folders) for _, path in batch):
                    break


def _find_inputs(source: Source, named_files: Sequence[str]) -> tuple[set[Path], set[Path]]:
    """Gives the real paths of all inputs and of the links that lead to them, and then the template folders."""
    templates = (source.folder / "templates").resolve()
    subfolders = list(folders_in(templates))
    paths = [source.path, source.folder / "templates", *subfolders, *visible_files(templates)]
    paths += map(source.file, named_files)
    inputs = {path.resolve() for path in paths}
    for path in paths:
        inputs.update(_links_to(path))
    template_folders = {templates, *(folder.resolve() for folder in subfolders)}  # a subfolder may be a link
    return inputs, template_folders


def _links_to(path: Path) -> list[Path]:
    """Gives the real place of each link among the path and its parents."""
    return [link.parent.resolve() / link.name for link in (path, *path.parents) if link.is_symlink()]


def _folders_to_watch(inputs: set[Path], template_folders: set[Path]) -> set[Path]:
    """Gives the folders that hold the inputs. The files are not watched, as editors save by replacing a file.

    Each folder is to be watched without those below it, as the spec may lie in a home folder.
    """
    folders = {path.parent for path in inputs} | template_folders
    return {_nearest_existing(folder) for folder in folders}


def _nearest_existing(folder: Path) -> Path:
    return next(above for above in (folder, *folder.parents) if above.is_dir())


def _is_input(path: Path, inputs: set[Path], template_folders: set[Path]) -> bool:
    """Says whether a changed path is an input, a folder above an input, or a visible file among the templates."""
    is_template = path.parent in template_folders and not path.name.startswith(".")
    return is_template or any(_lowercase(known).is_relative_to(_lowercase(path)) for known in inputs)


def _lowercase(path: Path) -> Path:
    """Gives the path in lowercase: macOS opens a file in any case, but reports a change by its name on disk."""
    return Path(str(path).lower())
