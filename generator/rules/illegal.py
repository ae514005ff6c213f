"""The rules that a move can break."""

from enum import StrEnum, auto

from generator.rules.melds import NoMeld


class Rule(StrEnum):
    """A rule that a move can break, with the English sentence that states it.

    A rule without a sentence here is printed in the rulebook, so `wording` says it in any language.
    """

    GAME_OVER = "the game is over"
    STEP_ORDER = "the steps of a turn come in their order"
    SHIP_COUNT = "all ships are placed, and no more"
    UNKNOWN_SECTOR = "a ship goes on a sector of the board"
    NOT_DRAWN = "only a planet that was turned up can be discovered"
    NO_SHIP = "each ship discovers at most one planet, on its own sector"
    MUST_DISCOVER = "a planet that a ship can discover is always taken"
    NOT_IN_HAND = "the cards must come from the hand"
    NOT_A_MELD = auto()
    LAY_FIRST = "only a player who has laid a cluster may exchange"
    UNKNOWN_MELD = "the cluster must be on the table"
    ONE_FOR_ONE = auto()
    TAKE_JOKERS = auto()
    SAME_FAMILY = auto()
    MUST_RISE = auto()
    MUST_LAY = "a hand over the limit must be laid while it holds a cluster"
    HAND_LIMIT = "a turn ends with the hand within the limit"
    NEEDLESS_DISCARD = "cards are discarded only down to the limit"
    SOLO_ONLY = "only a solo player may stop the game"


class IllegalMove(Exception):  # noqa: N818 - a refusal is an answer, not a fault
    """A move that was refused, and so changed nothing."""

    def __init__(self, rule: Rule, why: NoMeld | None = None) -> None:
        super().__init__(rule, why)
        self.rule = rule
        self.why = why


def require(condition: bool, rule: Rule) -> None:
    """Raises IllegalMove for this rule unless the condition holds."""
    if not condition:
        raise IllegalMove(rule)
