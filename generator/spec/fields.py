"""What all our YAML files are made of: a frozen model that knows its lines, and values as people type them."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Annotated, Any, NamedTuple, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    GetPydanticSchema,
    ModelWrapValidatorHandler,
    PlainSerializer,
    PrivateAttr,
    WithJsonSchema,
    model_validator,
)
from pydantic_core import PydanticCustomError, core_schema

from generator.diagnostics import Where, quote
from generator.i18n.languages import ENGLISH, normalize
from generator.i18n.sections import PieceName
from generator.i18n.text import SpecText
from generator.layout.paper import length
from generator.spec.tree import YamlMap, locate

_LANGUAGES_HINT = (
    'Write {de: Erde, en: Earth}. A text with a comma or a colon needs quotes: {de: "Erde, neu", en: Earth}.'
)


ON_CARDS: tuple[PieceName, ...] = ("cards", "leaflet", "rulebook", "exports")  # the rules show cards too
IN_RULEBOOK: tuple[PieceName, ...] = ("rulebook", "exports")


@dataclass(frozen=True)
class Translatable:
    """Marks a field that holds a `SpecText`. `note` is for the translator, and may name {other fields}."""

    note: str
    pieces: tuple[PieceName, ...] = IN_RULEBOOK  # that may print it. The first always does
    is_proper_name: bool = False  # one that needs no translation


class TextField(NamedTuple):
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
        if not isinstance(data, YamlMap):
            return validate(data)
        optional = {key for key, field in cls.model_fields.items() if not field.is_required()}
        model = validate({key: value for key, value in data.items() if value is not None or key not in optional})
        model._source = data
        return model

    def where(self, *path: str | int) -> Where | None:
        """The line of this entry, or of a value within it. None for a default that no one typed."""
        return None if self._source is None else locate(self._source, self._source.where, *path)

    def texts(self) -> Iterator[TextField]:
        """Those of its `Translatable` fields, and of the models within it."""
        for key, field in type(self).model_fields.items():
            value, marks = getattr(self, key), [mark for mark in field.metadata if isinstance(mark, Translatable)]
            is_list = isinstance(value, tuple)
            for index, item in enumerate(value if is_list else [value]):
                if isinstance(item, Model):
                    yield from item.texts()
                elif item and marks:
                    where = self.where(key, index) if is_list else self.where(key)
                    is_phrase = bool(item.versions) or not marks[0].is_proper_name
                    yield TextField(item, where, marks[0].note.format_map(vars(self)), marks[0].pieces, is_phrase)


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


def _in_paragraphs(text: str) -> str:
    return "\n\n".join(_on_one_line(paragraph).strip() for paragraph in re.split(r"\n\s*\n", text.strip()))


def _no_escapes(path: str) -> str:
    if re.search("[\0-\x1f\x85\u2028\u2029]", path):
        raise mistake("within double quotes, a backslash starts an escape such as \\n", "Write paths with /.")
    return path


def _spec_text(value: object, validate: Callable[[object], dict[str, str]]) -> SpecText:
    if not isinstance(value, dict):
        return SpecText(validate({"": value})[""])
    codes = [normalize(key) for key in value]
    for key, code in zip(value, codes, strict=True):
        if value[key] is None:
            raise mistake(f"{quote(key)} has no text, or a comma has cut it off from one", _LANGUAGES_HINT)
        if not code or key[:2].istitle():  # "Tip: play fair" is a sentence
            raise mistake(f"{quote(key)} stands before a colon, but is no language code", _LANGUAGES_HINT)
    if len(set(codes)) != len(codes) or not codes:
        raise mistake("this text needs each of its languages once", _LANGUAGES_HINT)
    keys = dict(zip(map(str, codes), value, strict=True))
    lines = {code: locate(value, value.where, keys[code]) for code in keys} if isinstance(value, YamlMap) else {}
    versions = dict(zip(keys, validate(value).values(), strict=True))
    return SpecText(versions.get(ENGLISH) or next(iter(versions.values())), versions, lines)


def _once_or_by_language(kind: Any) -> GetPydanticSchema:
    return GetPydanticSchema(
        lambda _, schema_of: core_schema.no_info_wrap_validator_function(
            _spec_text, schema_of(dict[str, kind]), json_schema_input_schema=schema_of(kind | dict[_Code, kind])
        )
    )


Lowercase = _text_step(str.lower)
Uppercase = _text_step(str.upper)
OrSpaced = _text_step(lambda text: text.replace(",", " ").split())  # `A1 A2 A3` for a list
OrSingle = BeforeValidator(lambda value: [value] if isinstance(value, str | dict) else value)
Millimeters = _text_step(lambda text: text if length(text) is None else length(text))  # or cm, or in

Name = Annotated[
    str,
    Field(min_length=1, max_length=200),
    _text_step(_on_one_line),
    WithJsonSchema({"type": ["string", "number", "boolean"]}),  # an editor reads `1984` as a number
]
_Sentences = Annotated[str, Field(min_length=1, max_length=1000), _text_step(lambda text: _on_one_line(text).strip())]
_Paragraphs = Annotated[str, Field(min_length=1, max_length=10_000), _text_step(_in_paragraphs)]
_Code = Annotated[str, Field(pattern="^[A-Za-z]{2,3}([-_@].+)?$")]
# A dump has each text as it was typed, unless its context is a function that says how the text reads.
_AS_TYPED = PlainSerializer(lambda text, info: info.context(text) if info.context else text.as_typed)
ShortText = Annotated[SpecText, _once_or_by_language(Name), _AS_TYPED]
Sentences = Annotated[SpecText, _once_or_by_language(_Sentences), _AS_TYPED]
Paragraphs = Annotated[SpecText, _once_or_by_language(_Paragraphs), _AS_TYPED]
FilePath = Annotated[
    Annotated[
        str,
        AfterValidator(_no_escapes),
        matching(".{1,1000}", "path", "Name a file, starting at the folder of this one."),
    ]
    | None,
    _text_step(lambda text: None if text in ("", "~", "null") else text.replace("\\", "/")),
]
HexColor = Annotated[
    str,
    Lowercase,
    matching(r"#[0-9a-f]{6}", "color", 'Write six hex digits in quotes: "#ff8800".'),
    WithJsonSchema({"type": "string", "pattern": "^#[0-9a-fA-F]{6}$"}),
]
