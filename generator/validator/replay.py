"""Plays the worked examples through the engine, and keeps what happened for the rulebook to draw."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from generator import wording
from generator.diagnostics import InputError, Report, Where
from generator.i18n.words import Words
from generator.rules.cards import Card
from generator.rules.exchanges import exchange
from generator.rules.game import Game
from generator.rules.illegal import IllegalMove
from generator.rules.melds import Meld, score
from generator.spec.game import Spec
from generator.spec.play import WorkedExchange, WorkedScoring, WorkedTurn
from generator.validator.examples import check_points

Cards = tuple[Card, ...]


class TurnReplay(NamedTuple):
    hand_before: Cards
    ships: tuple[str, ...]
    drawn: Cards
    discovered: Cards
    undiscovered: Cards
    melds: tuple[Meld, ...]
    discarded: Cards
    hand_after: Cards
    points: int


class ExchangeReplay(NamedTuple):
    before: Meld
    give: Cards
    take: Cards
    after: Meld
    refusal: IllegalMove | None


class ScoringReplay(NamedTuple):
    melds: tuple[Meld, ...]
    hand: Cards
    points: int


def replay_turn(spec: Spec, turn: WorkedTurn, report: Report) -> TurnReplay:
    """Plays the worked turn, and reports where it ends otherwise than stated. Raises InputError if it is illegal."""
    hand = _hand(spec, turn)
    top = spec.read_cards(turn.drawn, turn.where("drawn"))
    discovered = spec.read_cards(turn.discover, turn.where("discover"))
    discarded = spec.read_cards(turn.discard, turn.where("discard"))
    spec.read_cards(turn.hand + turn.drawn, turn.where("drawn"))  # raises unless one deck holds them all
    if len(top) != spec.turn.draw:
        message = f"a turn draws {spec.turn.draw} cards, but this one draws {len(top)}"
        raise InputError.of(message, "Correct the example or `turn`.", turn.where("drawn"))

    game = Game.arranged(spec.rules, [hand], top)
    with _legal(turn.where("ships"), f"It places {len(turn.ships)} ships, and `turn` has {spec.turn.ships}. "):
        game.place_ships(turn.ships)
    drawn = game.draw()
    with _legal(turn.where("discover")):
        game.discover(discovered)
    undiscovered = game.board
    for index, cards in enumerate(turn.lay):
        with _legal(turn.where("lay", index)):
            game.lay(spec.read_cards(cards, turn.where("lay", index)))
    with _legal(turn.where("discard")):
        returned = game.end_turn(discarded)

    for key, actual in (("returned", returned), ("hand", game.hands[0])):
        where = turn.expect.where(key)
        stated = spec.read_cards(getattr(turn.expect, key), where)
        if Counter(stated) != Counter(actual):
            message = f"{key}: stated {_spelled(stated)}, but the turn ends with {_spelled(actual)}"
            report.error(message, "Correct the example.", where)
    (points,) = game.scores()
    check_points("this turn", turn.expect.points, points, _sum(game.melds[0]), turn.expect.where("points"), report)
    return TurnReplay(
        hand, turn.ships, drawn, discovered, undiscovered, game.melds[0], discarded, game.hands[0], points
    )


def replay_exchange(spec: Spec, worked: WorkedExchange, report: Report) -> ExchangeReplay:
    """Plays a worked exchange and checks its points. Raises InputError if it is wrongly called legal or illegal."""
    before = _meld(spec, worked.meld, worked.where("meld"))
    give = spec.read_cards(worked.give, worked.where("give"))
    take = spec.read_cards(worked.take, worked.where("take"))
    if not give or not take:
        key = "take" if give else "give"
        raise InputError.of(
            f"this exchange has no card to {key}", "Name one, or delete the example.", worked.where(key)
        )
    spec.read_cards(worked.meld + worked.give, worked.where("give"))  # raises unless one deck holds them all
    refusal = None
    try:
        after = exchange(spec.rules, before, give, take)
    except IllegalMove as error:
        after = before
        refusal = error
    is_legal = refusal is None
    if worked.legal != is_legal:
        truth = f"is refused: {wording.why_illegal(Words(), refusal)}" if refusal else "is legal"
        message = f"stated {'legal' if worked.legal else 'illegal'}, but this exchange {truth}"
        raise InputError.of(message, "Correct the example.", worked.where("legal"))
    check_points("this exchange", worked.points, after.order.points, _sum([after]), worked.where("points"), report)
    return ExchangeReplay(before, give, take, after, refusal)


def replay_scoring(spec: Spec, worked: WorkedScoring, report: Report) -> ScoringReplay:
    """Adds up the worked final scoring, and reports an error if it states other points."""
    melds = tuple(_meld(spec, cards, worked.where("melds", index)) for index, cards in enumerate(worked.melds))
    hand = _hand(spec, worked)
    all_cards = [card for cards in (*worked.melds, worked.hand) for card in cards]
    spec.read_cards(all_cards, worked.where())  # raises unless one deck holds them all
    points = sum(meld.order.points for meld in melds)
    check_points("this final scoring", worked.points, points, _sum(melds), worked.where("points"), report)
    return ScoringReplay(melds, hand, points)


def _hand(spec: Spec, worked: WorkedTurn | WorkedScoring) -> Cards:
    """Reads an example's hand. Raises InputError if it is over the limit."""
    if len(worked.hand) > spec.turn.hand_limit:
        message = f"this hand has {len(worked.hand)} cards, but the limit is {spec.turn.hand_limit}"
        raise InputError.of(message, "Correct the example or `turn`.", worked.where("hand"))
    return spec.read_cards(worked.hand, worked.where("hand"))


def _meld(spec: Spec, typed: Sequence[str], where: Where | None) -> Meld:
    """Reads cards as a meld. Raises InputError if they make none."""
    result = score(spec.rules, spec.read_cards(typed, where))
    if not isinstance(result, Meld):
        raise InputError.of(f"this is no meld: {wording.why_no_meld(Words(), result)}", "Correct the example.", where)
    return result


@contextmanager
def _legal(where: Where | None, facts: str = "") -> Iterator[None]:
    """Turns an illegal move within the block into an InputError, whose hint begins with `facts`."""
    try:
        yield
    except IllegalMove as refusal:
        message = f"illegal move: {wording.why_illegal(Words(), refusal)}"
        raise InputError.of(message, f"{facts}Correct the example, or the rule that it follows.", where) from None


def _sum(melds: Sequence[Meld]) -> str:
    """Gives the sentence that adds up the points of these melds."""
    parts = (f"{meld.order.points} for order {meld.order.number}" for meld in melds)
    return f"That is {' + '.join(parts) or 'no meld'}."


def _spelled(cards: Cards) -> str:
    return " ".join(map(str, cards)) or "nothing"
