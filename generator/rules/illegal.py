"""The rules that a move can break."""

from enum import StrEnum, auto

from generator.rules.melds import NoMeld


class Rule(StrEnum):
    GAME_OVER = auto()  # No move follows the end of the game.
    STEP_ORDER = auto()  # A turn goes: place ships, draw, discover, lay and exchange, end.
    SHIP_COUNT = auto()  # All ships are placed, and no more.
    UNKNOWN_SECTOR = auto()  # A ship goes on a sector of the board.
    NOT_DRAWN = auto()  # Only a planet turned up in this turn can be discovered.
    NO_SHIP = auto()  # Each ship discovers at most one planet, on its own sector.
    MUST_DISCOVER = auto()  # A planet that a ship can discover is always taken.
    NOT_IN_HAND = auto()  # Cards that are laid, given or discarded come from the hand.
    NOT_A_MELD = auto()  # What is laid, or left by an exchange, fits the table; `why` says how it does not.
    LAY_FIRST = auto()  # Only a player who has laid a meld may exchange.
    UNKNOWN_MELD = auto()  # An exchange is made with a meld on the table.
    ONE_FOR_ONE = auto()  # An exchange gives as many cards as it takes, and at least one.
    TAKE_JOKERS = auto()  # An exchange takes only jokers, and only those in the meld.
    SAME_FAMILY = auto()  # An exchange keeps the meld in its family.
    MUST_RISE = auto()  # An exchange raises the meld to a better order.
    MUST_LAY = auto()  # A hand over the limit is laid until it is within the limit or holds no meld.
    HAND_LIMIT = auto()  # A turn ends with the hand within the limit.
    NEEDLESS_DISCARD = auto()  # A player discards only down to the limit.
    SOLO_ONLY = auto()  # Only a solo player may stop the game.


class IllegalMove(Exception):  # noqa: N818 - a refusal is an answer, not a fault
    """A move that was refused, and so changed nothing."""

    def __init__(self, rule: Rule, why: NoMeld | None = None) -> None:
        super().__init__(rule, why)
        self.rule = rule
        self.why = why


def require(condition: bool, rule: Rule) -> None:
    if not condition:
        raise IllegalMove(rule)
