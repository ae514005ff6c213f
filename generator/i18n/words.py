"""The voice of one language. What its catalogs lack is said in English, and counted."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from generator.diagnostics import Report, Where
from generator.files import shown
from generator.i18n.languages import ENGLISH, catalogs
from generator.i18n.messages import fill
from generator.i18n.text import Text
from generator.templates import Templates

if TYPE_CHECKING:
    from generator.i18n.catalog import Translation


def translatable(message: str) -> str:
    """Marks a message in a table for the catalog; it is translated where it is used."""
    return message


@dataclass(frozen=True)
class Words:
    code: str = ENGLISH
    translations: Mapping[tuple[str, ...], "Translation"] = field(default_factory=dict)
    catalog: Where | None = None
    missing: set[str] = field(default_factory=set)

    @classmethod
    def load(cls, code: str, templates: Templates, names: Collection[str], report: Report) -> "Words":
        if not (paths := catalogs(code, templates)):
            return cls(code)
        from generator.i18n.catalog import load_translations, refuse_right_to_left

        refuse_right_to_left(code)
        translations = {}
        for path in reversed(paths):
            translations.update(load_translations(path, code, names, report))
        return cls(code, translations, Where(shown(paths[0])))

    @property
    def tag(self) -> str:
        """The code as PDF and HTML write it."""
        return self.code.replace("_", "-")

    def gettext(self, message: str, /, **values: object) -> Text:
        if found := self.translations.get((message,)):
            return fill(found.forms[0], values, found.where)
        self.missing.add(message)
        return fill(message, values, None)

    def ngettext(self, singular: str, plural: str, count: int, /, **values: object) -> Text:
        values = {"num": count, **values}
        if found := self.translations.get((singular, plural)):
            return fill(found.forms[min(found.plural(count), len(found.forms) - 1)], values, found.where)
        self.missing.add(singular)
        return fill(singular if count == 1 else plural, values, None)

    def name(self, name: str, where: Where | None) -> Text:
        """A name from the spec: translated if the catalog has it, else as typed."""
        found = self.translations.get((name,))
        return Text.of(found.forms[0], found.where) if found and found.is_name else Text.of(name, where)

    def listed(self, items: Iterable[object]) -> Text:
        *others, last = list(items) or [self.gettext("none")]
        if not others:
            return Text.of(last)
        # Translators: the end of a list, as in "A1, B2 and C3".
        return self.gettext("%(others)s and %(last)s", others=Text.join(", ", others), last=last)

    def decimal(self, number: float, digits: int = 1) -> Text:
        whole, _, fraction = f"{round(number, digits):g}".partition(".")
        # Translators: a decimal number such as 1.5. Put your language's decimal sign between the two parts.
        return self.gettext("%(whole)s.%(fraction)s", whole=whole, fraction=fraction) if fraction else Text.of(whole)

    def report_missing(self, report: Report) -> None:
        if self.missing and not self.code.startswith(f"{ENGLISH}_") and self.code != ENGLISH:
            message = f"missing or stale translations fall back to English: {len(self.missing)} of the messages in use"
            report.warn(message, f"Run `ashes translate {self.code}`, then fill in the catalog.", self.catalog)
