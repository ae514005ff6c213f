"""What all our YAML files are made of: a frozen model that knows its lines, and values as people type them."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Annotated, Any, Literal, NamedTuple, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    GetCoreSchemaHandler,
    GetJsonSchemaHandler,
    ModelWrapValidatorHandler,
    PrivateAttr,
    WithJsonSchema,
    model_validator,
)
from pydantic_core import CoreSchema, PydanticCustomError

from generator.art.looks import KEPT_PARTS
from generator.diagnostics import Where, quote
from generator.i18n.sections import PieceName
from generator.i18n.text import SpecText
from generator.layout.paper import length
from generator.spec.tree import YamlMap, locate

ON_CARDS: tuple[PieceName, ...] = ("cards", "leaflet", "rulebook", "exports")  # the rules show cards too
IN_RULEBOOK: tuple[PieceName, ...] = ("rulebook", "exports")


@dataclass(frozen=True)
class Translatable:
    """Marks a field that holds a `SpecText`. `note` is for the translator, and may name {other fields}."""

    note: str
    pieces: tuple[PieceName, ...] = IN_RULEBOOK  # the pieces that may print the text; the first always does
    is_proper_name: bool = False  # a proper name needs no translation


class TextField(NamedTuple):
    """A text of the spec, with its line and what a translator needs to know of it."""

    text: SpecText
    where: Where | None
    note: str
    pieces: tuple[PieceName, ...]
    is_phrase: bool  # it needs translating, unlike a proper name that is the same in all languages


class Model(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True)
    _source: YamlMap | None = PrivateAttr(None)

    @model_validator(mode="wrap")
    @classmethod
    def _remember_source(cls, data: Any, validate: ModelWrapValidatorHandler[Self]) -> Self:
        """Keeps the YAML for its lines, and gives each optional key that is empty its default."""
        if not isinstance(data, YamlMap):
            return validate(data)
        optional = {key for key, field in cls.model_fields.items() if not field.is_required()}
        model = validate({key: value for key, value in data.items() if value is not None or key not in optional})
        model._source = data
        return model

    def where(self, *path: str | int) -> Where | None:
        """Gives the line of this entry, or of a value within it. Gives None for an entry that nobody has typed."""
        return None if self._source is None else locate(self._source, self._source.where, *path)

    def texts(self) -> Iterator[TextField]:
        """Gives the texts of its `Translatable` fields, and the texts of the models within it."""
        for key, field in type(self).model_fields.items():
            value = getattr(self, key)
            marks = [mark for mark in field.metadata if isinstance(mark, Translatable)]
            is_list = isinstance(value, tuple)
            items = value if is_list else [value]
            for index, item in enumerate(items):
                if isinstance(item, Model):
                    yield from item.texts()
                elif item and marks:
                    where = self.where(key, index) if is_list else self.where(key)
                    mark = marks[0]
                    is_phrase = bool(item.versions) or not mark.is_proper_name
                    yield TextField(item, where, mark.note.format_map(vars(self)), mark.pieces, is_phrase)


def mistake(message: str, hint: str) -> PydanticCustomError:
    """Gives the error for a validator to raise. `load.py` reports its message and hint as they are."""
    return PydanticCustomError("mistake", "mistake", {"message": message, "hint": hint})


def in_any_case(pattern: str) -> str:
    """Spells a pattern of lowercase words and ranges so that capitals match too. JSON Schema has no flag for that."""

    def with_capitals(found: re.Match[str]) -> str:
        lowercase = found[0]
        return "a-zA-Z" if lowercase == "a-z" else f"[{lowercase}{lowercase.upper()}]"

    return re.sub("a-z|[a-z]", with_capitals, pattern)


@dataclass(frozen=True)
class _Checked:
    """A validator that also tells editors what it takes. `widen` changes the JSON Schema of its field."""

    validator: AfterValidator | BeforeValidator
    widen: Callable[[dict[str, Any]], dict[str, Any]]

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        return self.validator.__get_pydantic_core_schema__(source, handler)

    def __get_pydantic_json_schema__(self, schema: CoreSchema, handler: GetJsonSchemaHandler) -> dict[str, Any]:
        return self.widen(handler(schema))


def matching(pattern: str, what: str, hint: str) -> _Checked:
    """Gives a validator that refuses a text unless it matches the pattern.

    The pattern is written in lowercase, and matches capitals too. `what` names the value in the message.
    """

    def check(value: str) -> str:
        if not re.fullmatch(pattern, value, re.IGNORECASE | re.ASCII):
            raise mistake(f"{quote(value)} is no {what}", hint)
        return value

    return _Checked(AfterValidator(check), lambda schema: schema | {"pattern": f"^ *{in_any_case(pattern)} *$"})


def or_text(step: Callable[[str], object]) -> _Checked:
    """Lets a text stand for a list or for keys with values. `step` turns the text into that value."""
    return _Checked(text_step(step), lambda schema: {"anyOf": [schema, {"type": "string"}]})


def text_step(step: Callable[[str], object]) -> BeforeValidator:
    """Gives a validator that first applies `step` to a text, and lets any other value pass."""
    return BeforeValidator(lambda value: step(value) if isinstance(value, str) else value)


def on_one_line(text: str) -> str:
    """Turns each run of spaces and line breaks into one space, and joins letters with their accents."""
    return unicodedata.normalize("NFC", re.sub(r"[ \t\r\n]+", " ", text))


def _no_escapes(path: str) -> str:
    if re.search("[\0-\x1f\x85\u2028\u2029]", path):
        raise mistake("within double quotes, a backslash starts an escape such as \\n", "Write paths with /.")
    return path


Lowercase = text_step(str.lower)
Uppercase = text_step(str.upper)
OrSpaced = or_text(lambda text: text.replace(",", " ").split())  # `A1 A2 A3` for a list
OrSingle = _Checked(
    BeforeValidator(lambda value: [value] if isinstance(value, str | dict) else value),
    lambda schema: {"anyOf": [schema, schema["items"]]},
)
Millimeters = text_step(lambda text: text if length(text) is None else length(text))  # or cm, or in

Name = Annotated[
    str,
    Field(min_length=1, max_length=200),
    text_step(on_one_line),
    WithJsonSchema({"type": ["string", "number", "boolean"]}),  # an editor reads `1984` as a number
]
_NO_FILE = ("", "~", "null")
_Path = Annotated[
    str,
    text_step(lambda text: text.replace("\\", "/")),
    AfterValidator(_no_escapes),
    matching(".{1,1000}", "path", "Name a file, starting at the folder of this one."),
]
FilePath = Annotated[_Path | None, text_step(lambda text: None if text in _NO_FILE else text)]
HexColor = Annotated[
    str,
    Lowercase,
    matching("#[0-9a-f]{6}", "color", 'Write six hex digits in quotes: "#ff8800".'),
    WithJsonSchema({"type": "string", "pattern": "^#[0-9a-fA-F]{6}$"}),
]


class Picture(Model):
    file: _Path
    keep: Annotated[Literal[KEPT_PARTS], Lowercase] | None = Field(  # type: ignore[valid-type]
        None, description="The part to keep if the picture must be cropped. By default, its center."
    )


Image = Annotated[
    Picture | None,
    or_text(lambda text: None if text in _NO_FILE else {"file": text}),
    Field(description="Your own JPEG, PNG, WebP, AVIF or TIFF, relative to this file."),
]
