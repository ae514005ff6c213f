"""The syntax of a message: %(name)s for a value, %(name).0s for a name left out, %% for a percent sign, **bold**."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from generator.diagnostics import Where
from generator.i18n.text import Span, Text

# Proper names, which a translator may have to write out in order to inflect them.
NAME_PLACEHOLDERS = {f"%({name})s" for name in ("authors", "editors", "game", "graphics", "publisher", "shop", "title")}
NAME = "name"  # the context of a text from the spec
TRANSLATORS = "translator-credits"  # gettext's usual entry for their names, which is read like a name
_TOKEN = re.compile(r"(%\(\w+\)(?:\.0)?s|%%|\*\*)")
_FOREIGN_MARKUP = re.compile(r"\*|</?[A-Za-z][^<>]*>|\{\{|\{%|\]\(|&#?\w+;")


class Key(NamedTuple):
    """The context and the English texts that tell a message from all others."""

    context: str | None
    english: str
    plural: str = ""


def fill(message: str, values: Mapping[str, object], where: Where | None, origin: Key | None = None) -> Text:
    """Gives the message as a Text, with the values in place of its placeholders.

    The message's own words remember `where` they stand, and the `origin` that they translate.
    """
    spans: list[Span] = []
    bold = False
    for token in filter(None, _TOKEN.split(message)):
        if token == "**":
            bold = not bold
        elif token.startswith("%(") and token.endswith(")s"):
            name = token.removeprefix("%(").removesuffix(")s")
            value = Text.of(values.get(name, token))
            spans += (value.bold() if bold else value).spans
        elif not token.endswith(").0s"):
            spans.append(Span("%" if token == "%%" else token, bold, where, origin=origin))
    return Text(tuple(spans))


def placeholders(message: str) -> set[str]:
    """Gives the placeholders of the message, each spelled as %(name)s."""
    return {token.replace(").0s", ")s") for token in _TOKEN.findall(message) if token.startswith("%(")}


def mistakes(translation: str, allowed: set[str], required: set[str]) -> Iterator[tuple[str, str]]:
    """Gives each mistake in a translation with its remedy. `allowed` and `required` are sets of placeholders."""
    used = placeholders(translation)
    words = _TOKEN.sub(" ", translation)
    known = f"This message has {', '.join(sorted(allowed)) or 'no placeholders'}."
    for placeholder in sorted(used - allowed):
        yield f"unknown placeholder {placeholder}", known
    for placeholder in sorted(required - used):
        hint = "Copy it from the English text, untranslated."
        if placeholder in NAME_PLACEHOLDERS:
            hint += (
                f" If you write the name out yourself, add {placeholder.removesuffix('s')}.0s, which prints nothing."
            )
        yield f"the placeholder {placeholder} is missing", hint
    for token in _TOKEN.findall(translation):
        if token.endswith(").0s") and token.replace(").0s", ")s") not in NAME_PLACEHOLDERS:
            yield f"{token} leaves out a value of the game", "Only a name may be left out."
    if "%" in words:
        yield "a stray % sign", f"Write %% for a percent sign, and a placeholder as %(name)s. {known}"
    bold_parts = translation.split("**")[1::2]
    if _TOKEN.findall(translation).count("**") % 2 == 1:
        yield "broken markup: ** is opened but not closed", "Put ** before and after the bold words."
    elif any(bold != bold.strip() for bold in bold_parts):
        yield "broken markup: a space stands within **", "Write **like this**, with the spaces outside."
    if markup := _FOREIGN_MARKUP.search(words):
        yield (
            f"broken markup: {markup[0]} would be printed as it stands",
            "Type the sign itself. The only markup is **bold**.",
        )
