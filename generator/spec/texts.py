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
    """Writes a text by language in quotes, with each key that a comma has cut off back in the text before it."""
    versions: dict[str, str] = {}
    for key, text in typed.items():
        if versions and (text is None or not is_language(key)):
            versions[list(versions)[-1]] += f", {key}" if text is None else f", {key}: {text}"
        else:
            versions[key] = str(text or "")
    return in_braces(versions)


def code_of(key: str) -> str | None:
    """Gives the language that a key names. "Tip" begins a sentence, and ca-valencia is how the web writes a variant."""
    return None if key[:2].istitle() else normalize(re.sub(r"-([A-Za-z]{5,8})$", r"@\1", key))


def _in_paragraphs(text: str) -> str:
    """Joins the lines of each paragraph, except after a backslash and before an item. A lone "1. Mai" is no item."""
    paragraphs = []
    for paragraph, following in pairwise([*re.split(r"\n\s*\n", text.strip()), ""]):
        joined, *lines = (on_one_line(line).strip() for line in paragraph.split("\n"))
        # Empty lines may part the items, so the next paragraph's first line counts too.
        has_list = sum(bool(_MAY_BE_AN_ITEM.match(line)) for line in (joined, *lines, following.lstrip())) > 1
        for line in lines:
            is_item = (_MAY_BE_AN_ITEM if has_list else _ITEM).match(line)
            joined += ("\n" if is_item or joined.endswith("\\") else " ") + line
        paragraphs.append(joined)
    return "\n\n".join(paragraphs)


def _spec_text(value: object, validate: Callable[[object], dict[str, str]]) -> SpecText:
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
    source = versions[ENGLISH if ENGLISH in versions else only_region(ENGLISH, versions) or next(iter(versions))]
    if not isinstance(value, YamlMap):
        return SpecText(source, versions)
    lines = {code: locate(value, value.where, key) for code, key in keys.items()}
    return SpecText(source, versions, lines, _if_no_code(value))


def _if_no_code(typed: YamlMap) -> dict[str, str]:
    """Finds each code that may be a word of the unquoted text before it, and gives what to write if it is."""
    found = {}
    for before, key in pairwise(typed if typed.is_in_braces else ()):
        if before in typed.unquoted and key.lower() not in NO_WORDS and key.isalpha():
            found[str(code_of(key))] = with_strays_joined(typed, key.__ne__)
    return found


def _as_sentence(typed: YamlMap) -> str | None:
    """YAML takes "Tip: play fair" for a key with its value."""
    if len(typed) != 1 or typed.is_in_braces:
        return None
    ((key, text),) = typed.items()
    is_language = re.fullmatch(CODE, key) or code_for_name(key)
    return f"{key}: {text}" if key[:1].isupper() and key in typed.unquoted and text and not is_language else None


def _refuse_quoted_languages(text: object) -> None:
    typed = text.removeprefix("{").removesuffix("}").strip() if isinstance(text, str) else ""
    versions = versions_in(typed) if re.match(f"{CODE}: ", typed) else {}  # "Deutsch: …" may begin a sentence
    if len(versions) > 1 or (versions and str(text).startswith("{")):
        raise mistake("the quotes around this text would print its language codes", f"Write {in_braces(versions)}")


def _refuse_stray_keys(typed: dict[str, Any]) -> None:
    for place, (key, text) in enumerate(typed.items()):
        if code_of(key) and text is not None:
            continue
        if text is not None and (code := code_for_name(key)):
            raise mistake(f"{quote(key)} is no language code", f"Write {quote(code)} in its place.")
        is_cut_off = place and isinstance(typed, YamlMap) and typed.is_in_braces and code_of(key) not in ("de", "en")
        hint = f"Write {with_strays_joined(typed, code_of)}" if is_cut_off else _LANGUAGES_HINT
        if text is None:
            raise mistake(f"{quote(key)} has no text, or a comma has cut it off from one", hint)
        raise mistake(f"{quote(key)} stands before a colon, but is no language code", hint)


def _once_or_by_language(kind: Any) -> GetPydanticSchema:
    def for_editors(schema: core_schema.CoreSchema, json_of: Any) -> dict[str, Any]:
        one = json_of(schema)["additionalProperties"]
        by_language = {"propertyNames": {"pattern": _CODE_IN_SCHEMA}, "additionalProperties": one, "minProperties": 1}
        sentence = {"propertyNames": {"pattern": _SENTENCE_IN_SCHEMA}, "minProperties": 1, "maxProperties": 1}
        return {"anyOf": [one, {"type": "object", **by_language}, {"type": "object", **sentence}]}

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
