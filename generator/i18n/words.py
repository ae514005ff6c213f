"""Says our messages and the texts of the spec in one language. What its catalogs lack is said in English."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from generator.diagnostics import InputError, Where
from generator.i18n.catalog import Catalog
from generator.i18n.languages import ENGLISH, known_locale
from generator.i18n.messages import NAME, Key, fill
from generator.i18n.text import Span, SpecText, Text
from generator.i18n.translations import Translation
from generator.i18n.usage import Usage

_ORDINAL = "ordinal: "
LIST_END = "%(others)s and %(last)s"  # asked of a catalog only if Babel does not know its language


def translatable(message: str) -> str:
    """Marks a message in a table for the catalog; it is translated where it is used."""
    return message


def ordinal_context(code: str, number: int) -> str | None:
    """Gives the context for a message with this ordinal, if the language writes it unlike most: 1er, but 2e."""
    locale = known_locale(code)
    form = locale.ordinal_form(number) if locale else "other"
    return None if form == "other" else f"{_ORDINAL}{form}"


def is_ordinal(key: Key) -> bool:
    """Says whether the message has a context that `ordinal_context` gives."""
    return (key.context or "").startswith(_ORDINAL)


class Substitute(NamedTuple):
    """A message that is said in place of another, which is not true of this game."""

    key: Key
    values: Mapping[str, object] = {}  # the values that the replaced message does not supply


@dataclass(frozen=True)
class Words:
    """The translator for one language. It notes each message that it is asked for in its `usage`."""

    code: str = ENGLISH
    translations: Mapping[Key, Translation] = field(default_factory=dict)
    catalog: Catalog | None = None  # the catalog for the user to edit, which wins over all others
    instead: Mapping[Key, Substitute] = field(default_factory=dict)
    usage: Usage = field(default_factory=Usage)

    @property
    def tag(self) -> str:
        """The language's BCP 47 tag for PDF and HTML, such as de-AT or ca-valencia.

        A variant must have 5 to 8 letters there. Any other goes after "x", the mark for private use.
        """
        plain, _, variant = self.code.partition("@")
        subtags = plain.split("_")
        if 5 <= len(variant) <= 8:
            subtags.append(variant)
        elif variant:
            subtags += ["x", *re.findall(".{1,8}", variant)]
        return "-".join(subtags)

    @property
    def uncounted(self) -> "Words":
        """The same language, for a text that prints nowhere and so must not count as a missing translation."""
        return replace(self, usage=Usage())

    @property
    def missing(self) -> list[Key]:
        """The messages that were asked for, and are not translated."""
        return [key for key in self.usage.pieces if not self.translation(key)]

    def gettext(self, message: str, /, **values: object) -> Text:
        return self._say(Key(None, message), 1, values)

    def pgettext(self, context: str | None, message: str, /, **values: object) -> Text:
        return self._say(Key(context, message), 1, values)

    def ngettext(self, singular: str, plural: str, count: int, /, **values: object) -> Text:
        return self._say(Key(None, singular, plural), count, {"num": count, **values})

    def npgettext(self, context: str, singular: str, plural: str, count: int, /, **values: object) -> Text:
        return self._say(Key(context, singular, plural), count, {"num": count, **values})

    def _say(self, key: Key, count: int, values: Mapping[str, object]) -> Text:
        """Gives the message or its substitute in the form for this count: translated, or else in English."""
        if substitute := self.instead.get(key):
            key, values = substitute.key, {**substitute.values, **values}
        found = self._ask(key)
        if not found:
            return fill(key.english if count == 1 else key.plural, values, None, key)
        index = min(found.plural(count), len(found.forms) - 1) if key.plural else 0
        form = found.forms[index]
        spells_out_number = "%(num)s" in key.plural and "%(num)s" not in form
        if count == 0 and spells_out_number and found.plural(1) == index:
            hint = "Your language counts 0 with 1 here, and this message can count 0. Put %(num)s back."
            raise InputError.of("this entry spells out its number, and would print it for 0", hint, found.where)
        return fill(form, values, found.where, key)

    def name(self, text: SpecText, where: Where | None) -> Text:
        """Gives a text of the spec in this language: from the spec, or else from the catalog, or else untranslated.

        `where` is the place to blame for the untranslated text. A translation brings its own place.
        """
        key = Key(NAME, text.source)
        if own := text.version(self.code):
            words, where = str(own), own.where
        elif found := self._ask(key):
            words, where = found.forms[0], found.where
        else:
            words = text.source
        return Text((Span(words, where=where, origin=key),))

    def printed_name(self, text: SpecText) -> str:
        """Gives the same words as `name`, without counting them as used. It is for texts that only mention the name."""
        return str(self.uncounted.name(text, None))

    def _ask(self, key: Key) -> Translation | None:
        """Notes that the message is used, and gives its translation."""
        self.usage.note(key)
        return self.translation(key)

    def translation(self, key: Key) -> Translation | None:
        """Gives the message's translation, if any. An entry without a context serves for a message that has one."""
        if key.context == NAME:  # a card called "Box" must not print as the word for the box
            return self.translations.get(key)
        return self.translations.get(key) or self.translations.get(key._replace(context=None))

    def labeled(self, label: object, value: object) -> Text:
        # Translators: a label and what it stands for, as in "Order 2: 6 points". Set the colon as your language does.
        return self.gettext("%(label)s: %(value)s", label=label, value=value)

    def listed(self, items: Iterable[object], style: Literal["standard", "or"] = "standard") -> Text:
        """Joins the items as the language lists them: with "and" in the standard style, or with "or".

        An empty list gives the word "none".
        """
        from babel.lists import format_list

        # Translators: stands in place of a list of cards that is empty.
        texts = [Text.of(item) for item in items] or [self.gettext("none")]
        locale = known_locale(self.code)
        if not locale and style == "standard" and len(texts) > 1:
            return self._say(Key(None, LIST_END), 1, {"others": Text.join(", ", texts[:-1]), "last": texts[-1]})
        # Babel joins strings, so it gets numbers in place of the items.
        numbers = [str(index) for index in range(len(texts))]
        parts = re.split(r"(\d+)", format_list(numbers, style, locale or ENGLISH))
        # The split leaves the numbers at the odd positions, between the language's separators.
        return Text.join("", (texts[int(part)] if index % 2 == 1 else part for index, part in enumerate(parts)))

    def decimal(self, number: float, digits: int = 1) -> Text:
        """Gives the number, rounded to that many decimal places (at most 3), as the language writes it."""
        from babel.numbers import format_decimal

        return Text.of(format_decimal(round(number, digits), "0.###", known_locale(self.code) or ENGLISH))
