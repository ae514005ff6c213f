"""What all our YAML files are made of: a frozen model that knows its lines, and values as people type them."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Any, NamedTuple, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ModelWrapValidatorHandler,
    PrivateAttr,
    WithJsonSchema,
    model_validator,
)
from pydantic_core import PydanticCustomError

from generator.diagnostics import Where, quote
from generator.layout.paper import length
from generator.spec.tree import YamlMap, locate


@dataclass(frozen=True)
class Translatable:
    """Marks a field whose text a catalog may translate. `note` is for the translator, and may name {other fields}."""

    note: str
    is_proper_name: bool = False  # one that needs no translation


class SpecText(NamedTuple):
    text: str
    where: Where | None
    note: str
    is_proper_name: bool


class Model(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True)
    _source: YamlMap | None = PrivateAttr(None)

    @model_validator(mode="wrap")
    @classmethod
    def _remember_source(cls, data: Any, validate: ModelWrapValidatorHandler[Self]) -> Self:
        if not isinstance(data, YamlMap):
            return validate(data)
        optional = {key for key, field in cls.model_fields.items() if not field.is_required()}
        model = validate({key: value for key, value in data.items() if value is not None or key not in optional})
        model._source = data
        return model

    def where(self, *path: str | int) -> Where | None:
        """The line of this entry, or of a value within it. None for a default that no one typed."""
        return None if self._source is None else locate(self._source, self._source.where, *path)

    def texts(self) -> Iterator[SpecText]:
        """Those of its `Translatable` fields, and of the models within it."""
        for key, field in type(self).model_fields.items():
            value, marks = getattr(self, key), [mark for mark in field.metadata if isinstance(mark, Translatable)]
            is_list = isinstance(value, tuple)
            for index, item in enumerate(value if is_list else [value]):
                if isinstance(item, Model):
                    yield from item.texts()
                elif item and marks:
                    where = self.where(key, index) if is_list else self.where(key)
                    yield SpecText(item, where, marks[0].note.format_map(vars(self)), marks[0].is_proper_name)


def mistake(message: str, hint: str) -> PydanticCustomError:
    return PydanticCustomError("mistake", "mistake", {"message": message, "hint": hint})


def matching(pattern: str, what: str, hint: str) -> AfterValidator:
    def check(value: str) -> str:
        if not re.fullmatch(pattern, value):
            raise mistake(f"{quote(value)} is no {what}", hint)
        return value

    return AfterValidator(check)


def _text_step(step: Any) -> BeforeValidator:
    return BeforeValidator(lambda value: step(value) if isinstance(value, str) else value)


def _on_one_line(text: str) -> str:
    return unicodedata.normalize("NFC", re.sub(r"[ \t\r\n]+", " ", text))


Lowercase = _text_step(str.lower)
Uppercase = _text_step(str.upper)
OrSpaced = _text_step(lambda text: text.replace(",", " ").split())  # `A1 A2 A3` for a list
OrSingle = _text_step(lambda text: [text])
Millimeters = _text_step(lambda text: text if length(text) is None else length(text))  # or cm, or in

Name = Annotated[
    str,
    Field(min_length=1, max_length=200),
    _text_step(_on_one_line),
    WithJsonSchema({"type": ["string", "number", "boolean"]}),  # an editor reads `1984` as a number
]
Sentences = Annotated[str, Field(min_length=1, max_length=1000), _text_step(lambda text: _on_one_line(text).strip())]
FilePath = Annotated[
    Annotated[str, matching(r"[^\0]{1,1000}", "path", "Name a file, starting at the folder of this one.")] | None,
    _text_step(lambda text: None if text in ("", "~", "null") else text.replace("\\", "/")),
]
HexColor = Annotated[
    str,
    Lowercase,
    matching(r"#[0-9a-f]{6}", "color", 'Write six hex digits in quotes: "#ff8800".'),
    WithJsonSchema({"type": "string", "pattern": "^#[0-9a-fA-F]{6}$"}),
]
