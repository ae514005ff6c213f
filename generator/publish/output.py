"""A finished file, and the record that the index page keeps of it.

Each file has a record of its own, so that two builds at once never write to the same list.
"""

import contextlib
from pathlib import Path
from typing import Literal

from pydantic import ConfigDict, Field, ValidationError

from generator.files import write_file
from generator.i18n.languages import normalize
from generator.layout.paper import Flip
from generator.spec.fields import Model

_FOLDER = ".index"


class Output(Model):
    """All but its data is its record. Released records must stay valid: add optional fields only."""

    model_config = ConfigDict(defer_build=False)  # two threads would both begin to build it

    kind: str
    lang: str | None
    name: str = Field(pattern=r"^[^/\\.][^/\\]*(/[^/\\.][^/\\]*)*$")
    folder: Literal["", "site"] = ""  # above that of its language
    data: bytes = Field(default=b"", exclude=True, repr=False)
    spec: str = ""  # the fingerprint of all that it was built from
    variant: tuple[str, ...] = ()  # what sets it apart from others of its kind, in its language
    paper: str = ""
    sheets: int = 0
    flip: Flip | None = None
    preview: str = Field(default="", pattern=r"^(data:image/jpeg;base64,|$)")
    arguments: tuple[str, ...] = ()  # of the command that makes it again; without them, it gets no record
    source: str = ""  # that command's --spec
    suits: dict[str, str] = Field(default_factory=dict)  # the answers to the index page's questions that it needs

    @property
    def path(self) -> str:
        return "/".join(filter(None, (self.folder, self.lang, self.name)))


def save_record(out: Path, output: Output) -> None:
    folder, _, name = output.path.partition("/")
    write_file(out / _FOLDER / folder / f"{name.replace('/', ' ')}.json", output.model_dump_json().encode())


def read_records(out: Path) -> dict[str, Output]:
    """By path, the newest file first. A damaged record, or one whose file is gone, is passed over."""
    found = []
    for path in (out / _FOLDER).glob("*/*.json"):
        with contextlib.suppress(OSError, ValidationError, ValueError):
            record = Output.model_validate_json(path.read_bytes())
            if record.lang is None or record.lang == normalize(record.lang):
                written = max(file.stat().st_mtime_ns for file in (path, out / record.path))
                found.append((-written, record.path, record))
    return {path: record for _, path, record in sorted(found, key=lambda entry: entry[:2])}
