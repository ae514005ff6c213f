"""Settles a dispute at the table."""

from collections.abc import Sequence
from dataclasses import dataclass

from generator import wording
from generator.diagnostics import InputError, Report
from generator.i18n.words import Words
from generator.kit.project import Source
from generator.rules import melds
from generator.rules.melds import Meld
from generator.rules.split import MAX_COPIES, MAX_HAND, Split, best_split
from generator.spec.game import Spec


@dataclass(frozen=True)
class Verdict(Split):
    """The melds among some cards, and the cards that are left over."""

    reason: str = ""  # why there is no meld


def score(
    source: Source, typed: Sequence[str], decks: int, lang: str, report: Report, *, best: bool
) -> tuple[Verdict, Words]:
    """Judges the typed cards. Gives the verdict, and the words of the language to say it in."""
    if not typed:
        raise InputError.of("no cards were named", "Type them like A1 A2 A3 orbit.")
    project = source.open(report)
    (code,) = project.languages([lang])
    words = project.language(code).words(report)
    report.stop_on_errors()
    return judge(project.spec, typed, decks, best=best, words=words), words


def judge(spec: Spec, typed: Sequence[str], decks: int, *, best: bool, words: Words) -> Verdict:
    """Scores the cards as one meld, or with `best` splits them into the melds that score most."""
    if best and (len(typed) > MAX_HAND or decks > MAX_COPIES):
        message = f"--best takes at most {MAX_HAND} cards from at most {MAX_COPIES} decks"
        raise InputError.of(message, "Beyond that, an exact answer could take very long. Score fewer cards.")
    cards = spec.read_cards(typed, decks=decks)
    if best:
        split = best_split(spec.rules, cards)
        return Verdict(split.melds, split.left, "" if split.melds else str(words.gettext("these cards hold no meld")))
    result = melds.score(spec.rules, cards)
    if isinstance(result, Meld):
        return Verdict((result,), ())
    return Verdict((), cards, str(wording.why_no_meld(words, result)))


def answer(verdict: Verdict, words: Words, *, best: bool) -> list[str]:
    """Gives the lines that tell a player the verdict."""
    _ = words.gettext
    lines = [
        words.ngettext(
            "%(num)s point (order %(number)s): %(typed)s",
            "%(num)s points (order %(number)s): %(typed)s",
            meld.order.points,
            number=meld.order.number,
            typed=" ".join(map(str, meld.cards)),
        )
        for meld in verdict.melds
    ]
    if verdict.reason:
        lines.append(words.labeled(wording.points(words, 0), verdict.reason))
    elif best:
        lines.append(
            _("Left over: %(typed)s", typed=" ".join(map(str, verdict.left)))
            if verdict.left
            else _("Left over: nothing")
        )
        lines.append(words.ngettext("In all: %(num)s point", "In all: %(num)s points", verdict.points))
    return list(map(str, lines))
