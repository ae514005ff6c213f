"""The syntax of a message: %(name)s for a value, %% for a percent sign, **bold**."""

import re
from collections.abc import Iterator, Mapping

from generator.diagnostics import Where
from generator.i18n.text import Span, Text

_TOKEN = re.compile(r"(%\(\w+\)s|%%|\*\*)")
_FOREIGN_MARKUP = re.compile(r"\*|</?[A-Za-z][^<>]*>|\{\{|\{%|\]\(")


def fill(message: str, values: Mapping[str, object], where: Where | None) -> Text:
    spans: list[Span] = []
    bold = False
    for token in filter(None, _TOKEN.split(message)):
        if token == "**":
            bold = not bold
        elif token.startswith("%(") and token.endswith(")s"):
            value = Text.of(values.get(token[2:-2], token))
            spans += (value.bold() if bold else value).spans
        else:
            spans.append(Span("%" if token == "%%" else token, bold, where))
    return Text(tuple(spans))


def placeholders(message: str) -> set[str]:
    return {token for token in _TOKEN.findall(message) if token.startswith("%(")}


def mistakes(translation: str, allowed: set[str], required: set[str]) -> Iterator[tuple[str, str]]:
    """What is wrong with a translation, each with its remedy."""
    used, words = placeholders(translation), _TOKEN.sub(" ", translation)
    known = f"This message has {', '.join(sorted(allowed)) or 'no placeholders'}."
    for placeholder in sorted(used - allowed):
        yield f"unknown placeholder {placeholder}", known
    for placeholder in sorted(required - used):
        yield f"the placeholder {placeholder} is missing", "Copy it from the English text, untranslated."
    if "%" in words:
        yield "a stray % sign", f"Write %% for a percent sign, and a placeholder as %(name)s. {known}"
    if _TOKEN.findall(translation).count("**") % 2:
        yield "broken markup: ** is opened but not closed", "Put ** before and after the bold words."
    if markup := _FOREIGN_MARKUP.search(words):
        yield f"broken markup: {markup[0]} would be printed as it stands", "The only markup is **bold**."
