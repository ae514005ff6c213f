"""Checks each figure of a template against the engine. A false figure raises an error, which names its line."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import combinations, pairwise
from typing import NamedTuple

from generator import wording
from generator.diagnostics import InputError, Report, Where, quote
from generator.i18n.templating import template_line
from generator.i18n.text import Text
from generator.i18n.words import Words
from generator.rulebook.hands import CardGroup
from generator.rulebook.owners_text import Example
from generator.rules.cards import Card, jokers_in
from generator.rules.exchanges import exchange
from generator.rules.illegal import IllegalMove
from generator.rules.melds import Meld, score
from generator.rules.split import MAX_HAND, best_split
from generator.rules.table import Order
from generator.spec.game import Spec
from generator.validator import Proof
from generator.validator.replay import Cards, ExchangeReplay, TurnReplay

_HINT = "Correct the figure, or take it from `examples` or `exchanges`, which the spec has proven."
_ENGLISH = Words()


class _Claim(NamedTuple):
    """A phrase that a caption may hold, and whether it is true of the cards."""

    phrase: str
    is_true: bool
    is_verdict: bool = False  # "Not a cluster", or a reason for that. No other words can make it true


@dataclass
class Referee:
    """The checker of a template's figures. A method that is named after a figure takes that figure's arguments."""

    spec: Spec
    proof: Proof
    words: Words
    report: Report
    shown: set[tuple[Cards, Text | None]] = field(default_factory=set)  # the cards of each figure, with any caption

    def meld(self, cards: Sequence[Card], points: int) -> None:
        """Checks that the cards score these points. Cards that are no meld score 0."""
        cards = self._read(cards)
        result = score(self.spec.rules, cards)
        true_points = result.order.points if isinstance(result, Meld) else 0
        if str(points) != str(true_points):  # a template may give the points as a string
            raise self._false(cards, wording.points(_ENGLISH, points))

    def row(self, meld: Meld) -> None:
        """Checks that the engine gives the meld's cards the same order and pattern as the meld has."""
        cards = self._read(meld.cards)
        if score(self.spec.rules, cards) != Meld(cards, meld.order, meld.pattern):
            raise self._false(cards, wording.order_name(_ENGLISH, meld.order))

    def exchange(self, exchange: ExchangeReplay) -> None:
        if exchange not in self.proof.exchanges or exchange.refusal:
            raise InputError.of("this is not one of the spec's allowed exchanges", "Take one from `exchanges`.")

    def turn(self, turn: TurnReplay) -> None:
        if turn != self.proof.turn:
            raise InputError.of("this is not the spec's example of a turn", "Take `turn`.")

    def ships(self, letters: Sequence[str]) -> None:
        rules = self.spec.rules
        if len(letters) > rules.ships:
            raise InputError.of(f"the figure shows {len(letters)} ships, but a turn has {rules.ships}", _HINT)
        if unknown := [letter for letter in letters if letter not in rules.letters]:
            raise InputError.of(f"the figure has a ship on {quote(unknown[0])}, which is no sector", _HINT)

    def example(self, example: Example) -> None:
        """Notes that the template has shown one of the spec's proven examples, so that it is not appended later."""
        self.shown.add((example.cards, example.caption))

    def aside(self, cards: Sequence[Card], caption: object) -> None:
        self._judge(self._read(cards), _plain(caption), None)

    def caption(self, cards: Cards, caption: Text) -> None:
        """Checks a caption from the spec. A problem names the caption's own line."""
        self._judge(cards, _plain(caption), caption.where)

    def _judge(self, cards: Cards, text: str, where: Where | None) -> None:
        """Checks what a text says about the cards.

        A false claim is an error. But false points or a false order among other words get a warning instead, as the
        sentence may speak of other cards. Only the first false claim counts.
        """
        claims = [claim for claim in self._claims(cards, text) if _says(text, claim.phrase)]
        false_claim = next((claim for claim in claims if not claim.is_true), None)
        if false_claim is None:
            return
        rest = text
        for claim in claims:
            rest = re.sub(re.escape(claim.phrase), "", rest, flags=re.IGNORECASE)
        has_other_words = any(map(str.isalpha, rest))
        message = self._contradiction(cards, false_claim.phrase)
        if false_claim.is_verdict or not has_other_words:
            raise InputError.of(message, "Correct the caption." if where else _HINT, where)
        # A whole sentence may be true all the same: "With A4, these would score 7 points."
        hint = "Correct it. If it speaks of other cards, move it to a paragraph."
        self.report.warn(message, hint, where or template_line())

    def groups(self, *groups: CardGroup, between: str = "", scale: float = 1) -> None:
        shown = [group for group in groups if group.cards]
        for group in shown:
            self.aside(group.cards, group.label)
        if not between:
            return
        for first, second in pairwise(shown):
            meld = score(self.spec.rules, self._read(first.cards))
            if not isinstance(meld, Meld):
                continue
            raised = self._read(first.raised)
            following = self._read(second.cards)
            if between == "cross":
                self._check_cross(meld, raised, following)
            else:
                self._check_arrow(meld, following)

    def _check_arrow(self, meld: Meld, following: Cards) -> None:
        """Checks an arrow after a meld, which says that the exchange is allowed."""
        give = _less(following, meld.cards)
        take = _less(meld.cards, following)
        if not give:  # no exchange: the arrow leads to the meld's own cards, such as the jokers that are freed
            return
        if refusal := self._refusal(meld, give, take):
            reason = wording.why_illegal(_ENGLISH, refusal)
            raise InputError.of(f"the arrow shows an exchange that is not allowed: {reason}", _HINT)

    def _check_cross(self, meld: Meld, raised: Cards, following: Cards) -> None:
        """Checks a cross after a meld, which says that the exchange is not allowed."""
        proven_refusals = [(replay.before.cards, replay.give) for replay in self.proof.exchanges if replay.refusal]
        if (meld.cards, following) in proven_refusals:
            return
        takes: Iterable[Cards]
        if len(following) == len(meld.cards):  # the meld as it would be after the exchange
            give = _less(following, meld.cards)
            takes = [_less(meld.cards, following)]
        else:  # the cards that are offered, for the raised cards or else for any of the jokers
            give = following
            takes = [raised] if raised else combinations(jokers_in(meld.cards), len(following))
        if any(not self._refusal(meld, give, take) for take in takes):
            raise InputError.of(f"the cross shows an exchange in {_spelled(meld.cards)} that is allowed", _HINT)

    def _refusal(self, meld: Meld, give: Sequence[Card], take: Sequence[Card]) -> IllegalMove | None:
        """Gives the reason why the engine refuses an exchange, or None if it is allowed."""
        try:
            exchange(self.spec.rules, meld, give, take)
        except IllegalMove as refusal:
            return refusal
        return None

    def _claims(self, cards: Cards, text: str) -> Iterator[_Claim]:
        """Yields the phrases to look for in the text, in the book's language and in English, each with its truth.

        They are "N points" and "Order N" for each number in the text, "Not a cluster", and the reasons for that.
        """
        result = score(self.spec.rules, cards)
        for words, verdict, reasons in self._phrasebooks:
            # A number after + or − is a gain or a loss, and not what the cards are worth.
            for number in map(int, re.findall(r"(?<![0-9+−])[0-9]{1,9}(?![0-9])", text)):
                yield _Claim(_plain(wording.points(words, number)), self._is_worth(cards, number))
                is_its_order = isinstance(result, Meld) and result.order.number == number
                yield _Claim(_plain(wording.order_name(words, Order(number, 0, ()))), is_its_order)
            yield _Claim(verdict, not isinstance(result, Meld), is_verdict=True)
            reason = "" if isinstance(result, Meld) else _plain(wording.why_no_meld(words, result))
            yield from (_Claim(phrase, phrase in reason, is_verdict=True) for phrase in reasons)

    @cached_property
    def _phrasebooks(self) -> list[tuple[Words, str, list[str]]]:
        """For the book's language and for English: its `Words`, its phrase for "Not a cluster", and the reasons.

        The reasons say why those of the spec's examples that are no meld, the near misses, fall short.
        """
        near_misses = [result for _, result in self.proof.examples if not isinstance(result, Meld)]
        books = []
        # The words are copied, so that phrases which are only looked for do not count as printed.
        for words in (Words(self.words.code, self.words.translations), _ENGLISH):
            verdict = _plain(words.gettext("**Not a cluster:** %(reason)s.", reason="")).strip(" :.：。")
            reasons = [_plain(wording.why_no_meld(words, near_miss)) for near_miss in near_misses]
            books.append((words, verdict, reasons))
        return books

    def _is_worth(self, cards: Cards, points: int) -> bool:
        """Says whether the cards are worth these points.

        Cards that are no meld count as worth nothing, and also as worth the best melds among them.
        """
        result = score(self.spec.rules, cards)
        if isinstance(result, Meld):
            return points == result.order.points
        return points == 0 or (len(cards) <= MAX_HAND and points == best_split(self.spec.rules, cards).points)

    def _read(self, typed: Iterable[object]) -> Cards:
        """Gives the cards that a template has named, and notes them as shown. The deck must hold them all."""
        cards = tuple(self.spec.find(str(card))[0].card for card in typed)
        if surplus := _less(cards, self.spec.rules.deck):
            raise InputError.of(f"the figure shows {surplus[0]} more often than the deck has it", "Take another card.")
        self.shown.add((cards, None))
        return cards

    def _false(self, cards: Cards, phrase: object) -> InputError:
        """Gives the error for a figure that says a false phrase about these cards."""
        return InputError.of(self._contradiction(cards, phrase), _HINT)

    def _contradiction(self, cards: Cards, phrase: object) -> str:
        """Gives the message that sets a false phrase against what the cards really are."""
        result = score(self.spec.rules, cards)
        if isinstance(result, Meld):
            truth = f"a meld of order {result.order.number}, with {wording.points(_ENGLISH, result.order.points)}"
        else:
            truth = f"no meld: {wording.why_no_meld(_ENGLISH, result)}"
        return f"the figure says {quote(_plain(phrase))}, but {_spelled(cards)} is {truth}"


def _plain(text: object) -> str:
    """Gives the text as a string, with one plain space for each stretch of whitespace."""
    return " ".join(str(text).split())


def _says(text: str, phrase: str) -> bool:
    """Says whether the text holds the phrase, in any case. Numbers count whole: 17 points are not 7 points."""
    return bool(phrase and re.search(rf"(?<![0-9]){re.escape(phrase)}(?![0-9])", text, re.IGNORECASE))


def _less(cards: Iterable[Card], others: Iterable[Card]) -> Cards:
    """Gives the cards that remain when one copy is taken away for each of the others."""
    return tuple((Counter(cards) - Counter(others)).elements())


def _spelled(cards: Cards) -> str:
    return " ".join(map(str, cards))
