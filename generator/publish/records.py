"""What the index page knows of each file built so far.

Each file has a record of its own, so that two builds at once never write to the same list.
"""

import contextlib
from pathlib import Path

from pydantic import Field, ValidationError

from generator.files import write_file
from generator.i18n.languages import normalize
from generator.layout.paper import Flip
from generator.spec.fields import Model

_FOLDER = ".index"


class Record(Model):
    kind: str
    lang: str
    name: str = Field(pattern=r"^[^/\\.][^/\\]*$")
    spec: str  # the fingerprint of what it was built from
    variant: tuple[str, ...] = ()  # what sets it apart from the usual file of its kind, in its language
    paper: str = ""
    sheets: int = 0
    flip: Flip | None = None
    preview: str = Field(pattern=r"^data:image/jpeg;base64,")

    @property
    def path(self) -> str:
        return f"{self.lang}/{self.name}"


def save_record(out: Path, record: Record) -> None:
    write_file(out / _FOLDER / f"{record.path}.json", record.model_dump_json().encode())


def read_records(out: Path) -> dict[str, Record]:
    """By path. A damaged record, or one whose file is gone, is passed over."""
    records = {}
    for path in (out / _FOLDER).glob("*/*.json"):
        with contextlib.suppress(OSError, ValidationError):
            record = Record.model_validate_json(path.read_bytes())
            if record.lang == normalize(record.lang) and (out / record.path).is_file():
                records[record.path] = record
    return records
