"""What is known of a file. The output folder keeps it, so that the index page can list the files of earlier runs.

Each file has a record of its own, so that two builds at once never write to the same list.
"""

import contextlib
import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Literal, NamedTuple

from pydantic import Field, PlainSerializer, PlainValidator, TypeAdapter

from generator import RELEASE
from generator.cache import digest
from generator.files import write_file
from generator.i18n.languages import normalize
from generator.kit.options import Options
from generator.layout.paper import Flip
from generator.upgrade.records import with_todays_fields

_FOLDER = ".index"
# Options are stored by their names in the command line and the API, because no release may change those.
_StoredOptions = Annotated[
    Options,
    PlainValidator(lambda values: Options.typed(**values)),
    PlainSerializer(lambda options: options.values),
]


@dataclass(frozen=True)
class Request:
    """What someone asked for: a command, with its options as values."""

    command: Literal["build", "calibrate", "export"]
    names: tuple[str, ...] = ()  # the parts or kinds of a build, or the target of an export
    options: _StoredOptions = field(default_factory=Options)
    lang: tuple[str, ...] = ()
    spec: str = ""  # empty if none need be named
    zip: bool = False
    icc: str = ""
    deck_size: int | None = None
    base_url: str = ""

    def arguments(self) -> list[str]:
        """Gives the words that are typed after `ashes`."""
        others = {name: getattr(self, name) for name in ("zip", "icc", "deck_size", "base_url", "lang", "spec")}
        values = self.options.values | {name: value for name, value in others.items() if value}
        words = [self.command, *self.names]
        for name, value in values.items():
            words += _typed(name, value)
        return words


def _typed(name: str, value: object) -> list[str]:
    """Gives the words for one option on the command line."""
    flag = "--" + name.replace("_", "-")
    if value is True:
        return [flag]
    items = value if isinstance(value, tuple) else (value,)
    text = ",".join(f"{item:g}" if isinstance(item, float) else str(item) for item in items)
    # An offset may begin with a minus, and would then look like an option.
    return [f"{flag}={text}"] if name == "back_offset" else [flag, text]


class Shown(NamedTuple):
    """A piece in a PDF, at its first place."""

    look: str  # differs whenever the piece does
    words: tuple[str, ...]
    page: int  # from 0
    area: tuple[float, float, float, float] | None  # left, top, width and height; None if the page has only a part
    turn: int  # degrees, clockwise


class Contents(NamedTuple):
    """What a PDF shows. `ashes proofread` holds the project against it."""

    digest: str  # of the file
    pages: tuple[str, ...]  # the look of each
    pieces: dict[str, Shown]  # by name


@dataclass(frozen=True)
class Record:
    """What the output folder remembers of a file."""

    kind: str
    lang: str | None
    name: Annotated[str, Field(pattern=r"^[^/\\.][^/\\]*(/[^/\\.][^/\\]*)*$")]
    folder: Literal["", "site"] = ""  # above the folder of its language
    request: Request | None = None  # makes the file again; a record without a request is not kept
    fingerprint: str = ""  # of all that it was built from
    paper: str = ""
    sheets: int = 0
    flip: Flip | None = None
    includes: tuple[str, ...] = ()  # other kinds of files, whose pieces it holds too
    preview: Annotated[str, Field(pattern=r"^(data:image/jpeg;base64,|$)")] = ""
    remarks: tuple[str, ...] = ()  # for its title, where no request is known
    sleeved_height: float = 0  # of one deck in sleeves, if it is a box for that
    size: int = 0  # in bytes, of a zip file
    # Which run last asked for the file. Its date cannot tell, as an unchanged file is left alone.
    run_number: Annotated[int, Field(alias="turn")] = 0
    release: str = RELEASE
    contents: Contents | None = field(default=None, compare=False)

    @property
    def path(self) -> str:
        """The file's path within the output folder."""
        return "/".join(filter(None, (self.folder, self.lang, self.name)))

    @property
    def options(self) -> Options:
        """The options that shaped the file. All other options have their default."""
        return self.request.options if self.request else Options()

    @property
    def is_reprint(self) -> bool:
        return self.kind == "cards" and bool(self.options.only)


class Output(NamedTuple):
    record: Record
    data: bytes


_JSON = TypeAdapter(Record)


def save_record(out: Path, record: Record) -> None:
    folder, _, name = record.path.partition("/")
    flat_name = name.replace("/", " ")  # `read_records` looks only one folder deep
    write_file(out / _FOLDER / folder / f"{flat_name}.json", _JSON.dump_json(record, by_alias=True))


def read_records(out: Path) -> list[Record]:
    """Gives the folder's records, the newest file first. A damaged record, or one whose file is gone, is left out."""
    sort_keys = {}
    for path in sorted((out / _FOLDER).glob("*/*.json")):
        with contextlib.suppress(OSError, ValueError, TypeError, KeyError, AttributeError, RecursionError):
            stored = dict(json.loads(path.read_bytes()))
            record = _JSON.validate_python(stored if "release" in stored else with_todays_fields(stored))
            if record.lang is None or record.lang == normalize(record.lang):
                modified = (out / record.path).stat().st_mtime_ns
                sort_keys[record] = (-record.run_number, -modified)
    return sorted(sort_keys, key=sort_keys.__getitem__)


def state_of_records(out: Path) -> str:
    """Gives a digest of all that the index page is made from: the records, and the dates of the files beside them."""
    records = sorted((out / _FOLDER).rglob("*"))
    # `save_record` names each folder of records after the folder that holds their files.
    folders = [out / path.name for path in records if path.is_dir()]
    files = [path for folder in folders for path in sorted(folder.rglob("*"))]
    contents = [digest(path.read_bytes()) for path in records if not path.is_dir()]
    dates = [(path, path.stat().st_mtime_ns) for path in (*records, *files)]
    return digest(repr([contents, dates]).encode())


def of_last_run(records: Sequence[Record], *commands: str) -> list[Record]:
    """Gives the records of the last run of any of these commands. `records` must have the newest first."""
    made = [record for record in records if record.request and record.request.command in commands]
    return [record for record in made if record.run_number == made[0].run_number]


def last_spec(out: Path) -> Path | None:
    """Finds the spec that the folder was last built from, so that its page keeps its title and its languages."""
    specs = (Path(file.request.spec) for file in of_last_run(read_records(out), "build", "export") if file.request)
    return next((spec for spec in specs if spec.is_file()), None)
