"""The rules that a move can break."""

from enum import StrEnum, auto

from generator.rules.melds import NoMeld


class Rule(StrEnum):
    """`wording` says each in a sentence. With NOT_A_MELD, the refusal's `why` says what is wrong."""

    GAME_OVER = auto()
    STEP_ORDER = auto()
    SHIP_COUNT = auto()
    UNKNOWN_SECTOR = auto()
    NOT_DRAWN = auto()
    NO_SHIP = auto()
    MUST_DISCOVER = auto()
    NOT_IN_HAND = auto()
    NOT_A_MELD = auto()
    LAY_FIRST = auto()
    UNKNOWN_MELD = auto()
    ONE_FOR_ONE = auto()
    TAKE_JOKERS = auto()
    SAME_FAMILY = auto()
    MUST_RISE = auto()
    MUST_LAY = auto()
    HAND_LIMIT = auto()
    NEEDLESS_DISCARD = auto()
    SOLO_ONLY = auto()


class IllegalMove(Exception):  # noqa: N818 - a refusal is an answer, not a fault
    """A move that was refused, and so changed nothing."""

    def __init__(self, rule: Rule, why: NoMeld | None = None) -> None:
        super().__init__(rule, why)
        self.rule = rule
        self.why = why


def require(condition: bool, rule: Rule) -> None:
    if not condition:
        raise IllegalMove(rule)
