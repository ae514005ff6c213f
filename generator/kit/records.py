"""What is known of a file. The output folder keeps it, so that the index page can list the files of earlier runs.

Each file has a record of its own, so that two builds at once never write to the same list.
"""

import contextlib
import json
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal, NamedTuple

from pydantic import Field, TypeAdapter

from generator import RELEASE
from generator.files import write_file
from generator.i18n.languages import normalize
from generator.kit.options import Options
from generator.kit.request import Request
from generator.layout.paper import Flip
from generator.upgrade.records import open_record

FOLDER = ".index"


@dataclass(frozen=True)
class Record:
    kind: str
    lang: str | None
    name: Annotated[str, Field(pattern=r"^[^/\\.][^/\\]*(/[^/\\.][^/\\]*)*$")]
    folder: Literal["", "site"] = ""  # above that of its language
    request: Request | None = None  # that makes the file again; without one, the record is not kept
    fingerprint: str = ""  # of all that it was built from
    paper: str = ""
    sheets: int = 0
    flip: Flip | None = None
    includes: tuple[str, ...] = ()  # other kinds of files, whose pieces it holds too
    preview: Annotated[str, Field(pattern=r"^(data:image/jpeg;base64,|$)")] = ""
    remarks: tuple[str, ...] = ()  # for its title, where no request is known
    release: str = RELEASE

    @property
    def path(self) -> str:
        return "/".join(filter(None, (self.folder, self.lang, self.name)))

    @property
    def options(self) -> Options:
        """Those that shaped the file. All others have their default."""
        return self.request.options if self.request else Options()


class Output(NamedTuple):
    record: Record
    data: bytes


_JSON = TypeAdapter(Record)


def save_record(out: Path, record: Record) -> None:
    folder, _, name = record.path.partition("/")
    write_file(out / FOLDER / folder / f"{name.replace('/', ' ')}.json", _JSON.dump_json(record))


def read_records(out: Path) -> list[Record]:
    """The newest file first. A damaged record, or one whose file is gone, is passed over."""
    ages = {}
    for path in sorted((out / FOLDER).glob("*/*.json")):
        with contextlib.suppress(OSError, ValueError, TypeError, KeyError, AttributeError, RecursionError):
            record = _JSON.validate_python(open_record(dict(json.loads(path.read_bytes()))))
            if record.lang is None or record.lang == normalize(record.lang):
                ages[record] = -max(file.stat().st_mtime_ns for file in (path, out / record.path))
    return sorted(ages, key=ages.__getitem__)
