"""The spec's texts, which may be given once or by language."""

import re
from collections.abc import Callable
from itertools import pairwise
from typing import Annotated, Any

from pydantic import Field, GetPydanticSchema, PlainSerializer
from pydantic_core import core_schema

from generator.diagnostics import quote
from generator.i18n.languages import ENGLISH, code_for_name, normalize
from generator.i18n.text import SpecText, only_region
from generator.spec.fields import Name, mistake, on_one_line, text_step
from generator.spec.slips import CODE, NO_WORDS, in_braces, versions_in
from generator.spec.tree import YamlMap, locate

_LANGUAGES_HINT = (
    'Write {de: Erde, en: Earth}. A text with a comma or a colon needs quotes: {de: "Erde, neu", en: Earth}.'
)
_CODE_IN_SCHEMA = "^([a-z]{2,3}|[A-Z]{2,3})([-_@].+)?$"
_SENTENCE_IN_SCHEMA = "^(?!(De|En|Deutsch|Englisch|German|English)$)[^a-z]"
_ITEM = re.compile("[-*] ")
_MAY_BE_AN_ITEM = re.compile(r"([-*+•–]|\d+[.)]) ")


def with_strays_joined(typed: dict[str, Any], is_language: Callable[[str], object]) -> str:
    """Writes a text by language in quotes, and joins each key that a comma has cut off to the text before it."""
    versions: dict[str, str] = {}
    for key, text in typed.items():
        if versions and (text is None or not is_language(key)):
            last_code = list(versions)[-1]
            versions[last_code] += f", {key}" if text is None else f", {key}: {text}"
        else:
            versions[key] = str(text or "")
    return in_braces(versions)


def code_of(key: str) -> str | None:
    """Gives the code of the language that a key names, or None if the key names no language."""
    if key[:2].istitle():  # a word such as "Tip" begins a sentence
        return None
    # The web writes a variant as ca-valencia, and catalogs write it as ca@valencia.
    return normalize(re.sub(r"-([A-Za-z]{5,8})$", r"@\1", key))


def _in_paragraphs(text: str) -> str:
    """Joins the lines of each paragraph, except after a backslash and before an item. A lone "1. Mai" is no item."""
    paragraphs = []
    for paragraph, following in pairwise([*re.split(r"\n\s*\n", text.strip()), ""]):
        joined, *lines = (on_one_line(line).strip() for line in paragraph.split("\n"))
        # Empty lines may separate the items, so the next paragraph's first line counts too.
        possible_items = [line for line in (joined, *lines, following.lstrip()) if _MAY_BE_AN_ITEM.match(line)]
        item_start = _MAY_BE_AN_ITEM if len(possible_items) > 1 else _ITEM
        for line in lines:
            separator = "\n" if item_start.match(line) or joined.endswith("\\") else " "
            joined += separator + line
        paragraphs.append(joined)
    return "\n\n".join(paragraphs)


def _spec_text(value: object, validate: Callable[[object], dict[str, str]]) -> SpecText:
    """Reads a text that is given once or by language. `validate` checks and tidies the text of each language."""
    if isinstance(value, YamlMap) and (sentence := _as_sentence(value)):
        value = sentence
    if not isinstance(value, dict):
        _refuse_quoted_languages(value)
        return SpecText(validate({"": value})[""])

    _refuse_stray_keys(value)
    keys = {str(code_of(key)): key for key in value}
    if len(keys) != len(value) or not keys:
        raise mistake("this text needs each of its languages once", _LANGUAGES_HINT)
    versions = dict(zip(keys, validate(value).values(), strict=True))
    source = _source_among(versions)
    if not isinstance(value, YamlMap):
        return SpecText(source, versions)
    lines = {code: locate(value, value.where, key) for code, key in keys.items()}
    return SpecText(source, versions, lines, _if_no_code(value))


def _source_among(versions: dict[str, str]) -> str:
    """Gives the text that catalogs translate: the English text, or else the first."""
    if ENGLISH in versions:
        return versions[ENGLISH]
    code = only_region(ENGLISH, versions) or next(iter(versions))
    return versions[code]


def _if_no_code(typed: YamlMap) -> dict[str, str]:
    """Finds each code that may be a word of the unquoted text before it, and gives what to write if it is."""
    if not typed.is_in_braces:
        return {}
    found = {}
    for before, key in pairwise(typed):
        if before in typed.unquoted and key.lower() not in NO_WORDS and key.isalpha():
            other_keys = typed.keys() - {key}
            found[str(code_of(key))] = with_strays_joined(typed, is_language=other_keys.__contains__)
    return found


def _as_sentence(typed: YamlMap) -> str | None:
    """Gives back a sentence such as "Tip: play fair" that YAML took for a key with its value, or else None."""
    if len(typed) != 1 or typed.is_in_braces:
        return None
    ((key, text),) = typed.items()
    is_language = re.fullmatch(CODE, key) or code_for_name(key)
    if is_language or not key[:1].isupper():
        return None
    return f"{key}: {text}" if text and key in typed.unquoted else None


def _refuse_quoted_languages(text: object) -> None:
    """Refuses a text by language that stands in quotes as a whole, such as "{de: Erde, en: Earth}"."""
    if not isinstance(text, str):
        return
    typed = text.removeprefix("{").removesuffix("}").strip()
    if not re.match(f"{CODE}: ", typed):  # only a code counts, since "Deutsch: …" may begin a sentence
        return
    versions = versions_in(typed)
    if len(versions) > 1 or (versions and text.startswith("{")):
        raise mistake("the quotes around this text would print its language codes", f"Write {in_braces(versions)}")


def _refuse_stray_keys(typed: dict[str, Any]) -> None:
    """Refuses a key that is no language code, or that has no text."""
    for place, (key, text) in enumerate(typed.items()):
        if code_of(key) and text is not None:
            continue
        if text is not None and (code := code_for_name(key)):
            raise mistake(f"{quote(key)} is no language code", f"Write {quote(code)} in its place.")
        follows_a_comma = place > 0 and isinstance(typed, YamlMap) and typed.is_in_braces
        is_cut_off = follows_a_comma and code_of(key) not in ("de", "en")
        hint = f"Write {with_strays_joined(typed, code_of)}" if is_cut_off else _LANGUAGES_HINT
        if text is None:
            raise mistake(f"{quote(key)} has no text, or a comma has cut it off from one", hint)
        raise mistake(f"{quote(key)} stands before a colon, but is no language code", hint)


def _once_or_by_language(kind: Any) -> GetPydanticSchema:
    """Gives the annotation that reads a `SpecText`. The text of each language must be of the type `kind`."""

    def for_editors(schema: core_schema.CoreSchema, json_of: Any) -> dict[str, Any]:
        text = json_of(schema)["additionalProperties"]
        by_language = {"propertyNames": {"pattern": _CODE_IN_SCHEMA}, "additionalProperties": text, "minProperties": 1}
        sentence = {"propertyNames": {"pattern": _SENTENCE_IN_SCHEMA}, "minProperties": 1, "maxProperties": 1}
        return {"anyOf": [text, {"type": "object", **by_language}, {"type": "object", **sentence}]}

    return GetPydanticSchema(
        lambda _, schema_of: core_schema.no_info_wrap_validator_function(_spec_text, schema_of(dict[str, kind])),
        for_editors,
    )


_Rule = Annotated[str, Field(min_length=1, max_length=1000), text_step(_in_paragraphs)]
_Chapter = Annotated[str, Field(min_length=1, max_length=10_000), text_step(_in_paragraphs)]
# A dump has each text as it was typed, unless its context is a function that says how the text reads.
_AS_TYPED = PlainSerializer(lambda text, info: info.context(text) if info.context else text.as_typed)
ShortText = Annotated[SpecText, _once_or_by_language(Name), _AS_TYPED]
RuleText = Annotated[SpecText, _once_or_by_language(_Rule), _AS_TYPED]
ChapterText = Annotated[SpecText, _once_or_by_language(_Chapter), _AS_TYPED]
