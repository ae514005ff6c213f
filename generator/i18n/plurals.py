"""The rules by which a count selects a plural form."""

import gettext
import re
from collections.abc import Callable
from typing import NamedTuple

from generator.i18n.languages import ENGLISH, known_locale

_PLURAL_FORMS = re.compile(r"nplurals\s*=\s*(\d+)\s*;\s*plural\s*=([^;]+)")
_COUNTS = range(1000)  # larger counts add only the form for millions, which no game needs
_EXAMPLES = 5
_MOST_FORMS = 10


class Plurals(NamedTuple):
    """A language's rule for plurals: how many forms it has, and which form a count selects."""

    header: str
    forms: int
    select: Callable[[int], int]
    counts: list[int]  # for each form, how many of the numbers from 0 to 999 select it

    def printed_forms(self, given: tuple[str, ...]) -> list[tuple[str, int]]:
        """Pairs each text of a plural entry with how many of the numbers from 1 to 999 print it.

        A text that no number prints, not even 0, is left out. The last text also serves for any forms that are missing.
        """
        last = len(given) - 1
        counts = [*self.counts[:last], sum(self.counts[last:])]
        slot_of_zero = min(self.select(0), last)
        return [
            (form, count - 1 if slot == slot_of_zero else count)
            for slot, (form, count) in enumerate(zip(given, counts, strict=False))
            if count
        ]

    def examples(self, form: int) -> str:
        """Lists the first numbers that select the form."""
        numbers = [str(count) for count in (*_COUNTS, 10**6, 2 * 10**6) if self.select(count) == form]
        if not numbers:
            return "no whole number"
        return ", ".join(numbers[:_EXAMPLES]) + (" …" if len(numbers) > _EXAMPLES else "")


def usual_plurals(code: str) -> Plurals:
    """Gives Babel's rule for the language, or the English rule if Babel does not know the language."""
    from babel.messages.plurals import get_plural

    return plurals_of(get_plural(known_locale(code) or ENGLISH).plural_forms)


def plurals_for_new_catalog(code: str) -> Plurals:
    """Gives the language's usual rule, or a rule of two forms if no game can select the others.

    French has a form for millions, for example, which Poedit would count as work to do.
    """
    usual = usual_plurals(code)
    for rule in ("(n != 1)", "(n > 1)"):
        simple = plurals_of(f"nplurals=2; plural={rule};")
        pairs_of_forms = {(usual.select(count), simple.select(count)) for count in _COUNTS}
        groups_the_counts_alike = len(pairs_of_forms) == simple.forms
        if groups_the_counts_alike and simple.forms < usual.forms:
            return simple
    return usual


def plurals_of(header: str) -> Plurals:
    """Reads the rule in a Plural-Forms header."""
    match = _PLURAL_FORMS.search(header)
    if not match or int(match[1]) > _MOST_FORMS:
        raise ValueError(header)
    form_count = int(match[1])
    rule = gettext.c2py(match[2])
    selected = [rule(count) for count in _COUNTS]
    counts = [selected.count(form) for form in range(form_count)]
    if sum(counts) != len(selected):  # the rule selects a form that does not exist
        raise ValueError(header)
    return Plurals(header, form_count, rule, counts)
