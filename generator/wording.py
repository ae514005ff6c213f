"""The engine's values as sentences, for the rulebook, the board and the command line alike."""

from generator.i18n.text import Text
from generator.i18n.words import Words, translatable
from generator.rules.illegal import IllegalMove, Rule
from generator.rules.melds import NoMeld, NothingShared, TooManyJokers, WrongSize
from generator.rules.table import Family, Order, Pattern

_FAMILIES = {
    # Translators: the subject of the sentences that say why cards score nothing.
    Family.LETTER: translatable("a letter cluster"),
    Family.DIGIT: translatable("a digit cluster"),
    Family.JOKERS: translatable("a joker cluster"),
}
# The rulebook prints why an exchange is refused. A refused turn stops the build, so only its author reads those.
_EXCHANGE_RULES = {
    Rule.ONE_FOR_ONE: translatable("an exchange gives one card for each joker that it takes"),
    Rule.TAKE_JOKERS: translatable("only a cluster’s own jokers can be taken from it"),
    Rule.SAME_FAMILY: translatable("the cluster would change its family"),
    Rule.MUST_RISE: translatable("the cluster would not rise to a better order"),
}
_TURN_RULES = {
    Rule.GAME_OVER: "the game is over",
    Rule.STEP_ORDER: "the steps of a turn come in their order",
    Rule.SHIP_COUNT: "all ships are placed, and no more",
    Rule.UNKNOWN_SECTOR: "a ship goes on a sector of the board",
    Rule.NOT_DRAWN: "only a planet that was turned up can be discovered",
    Rule.NO_SHIP: "each ship discovers at most one planet, on its own sector",
    Rule.MUST_DISCOVER: "a planet that a ship can discover is always taken",
    Rule.NOT_IN_HAND: "the cards must come from the hand",
    Rule.LAY_FIRST: "only a player who has laid a cluster may exchange",
    Rule.UNKNOWN_MELD: "the cluster must be on the table",
    Rule.MUST_LAY: "a hand over the limit must be laid while it holds a cluster",
    Rule.HAND_LIMIT: "a turn ends with the hand within the limit",
    Rule.NEEDLESS_DISCARD: "cards are discarded only down to the limit",
    Rule.SOLO_ONLY: "only a solo player may stop the game",
}


def points(words: Words, count: int) -> Text:
    return words.ngettext("%(num)s point", "%(num)s points", count)


def cards(words: Words, count: int) -> Text:
    return words.ngettext("%(num)s card", "%(num)s cards", count)


def order_name(words: Words, order: Order) -> Text:
    # Translators: a row of the scoring table. Order 1 is the best.
    return words.gettext("Order %(number)s", number=order.number)


def order_cards(words: Words, order: Order) -> Text:
    """A line for each of its patterns."""
    first, *others = (pattern_cards(words, pattern) for pattern in order.patterns)
    return Text.join("\n", (first, *(words.gettext("or %(other)s", other=other) for other in others)))


def pattern_cards(words: Words, pattern: Pattern) -> Text:
    """Such as: 3 planets of one letter + 1 joker."""
    parts = []
    if pattern.family is Family.LETTER:
        # Translators: the parts of the scoring table. It is printed on a card, so keep them short.
        parts.append(words.ngettext("%(num)s planet of one letter", "%(num)s planets of one letter", pattern.planets))
    if pattern.family is Family.DIGIT:
        parts.append(words.ngettext("%(num)s planet of one digit", "%(num)s planets of one digit", pattern.planets))
    parts += joker_kinds(words, pattern.shuttles, pattern.orbits, pattern.true_jokers)
    if pattern.any_jokers and parts:
        parts.append(_jokers(words, pattern.any_jokers))
    elif pattern.any_jokers:
        parts.append(words.ngettext("%(num)s mixed joker", "%(num)s mixed jokers", pattern.any_jokers))
    return Text.join(" + ", parts)


def joker_kinds(words: Words, shuttles: int, orbits: int, true_jokers: int) -> list[Text]:
    kinds = (
        (shuttles, words.ngettext("%(num)s Shuttle", "%(num)s Shuttles", shuttles)),
        (orbits, words.ngettext("%(num)s Orbit", "%(num)s Orbits", orbits)),
        (true_jokers, words.ngettext("%(num)s true joker", "%(num)s true jokers", true_jokers)),
    )
    return [text for count, text in kinds if count]


def why_no_meld(words: Words, reason: NoMeld) -> Text:
    _ = words.gettext
    if isinstance(reason, NothingShared):
        return _("the planets share neither a letter nor a digit")
    family = _(_FAMILIES[reason.family])
    if isinstance(reason, TooManyJokers):
        # Translators: "2 jokers; a letter cluster takes 1 at most"
        return _(
            "%(jokers)s; %(cluster)s takes %(most)s at most",
            jokers=_jokers(words, reason.jokers),
            cluster=family,
            most=reason.most,
        )
    if isinstance(reason, WrongSize):
        sizes = Text.join(" ", (reason.sizes[0], *(_("or %(other)s", other=size) for size in reason.sizes[1:])))
        # Translators: "5 cards; a digit cluster has exactly 6"
        return _(
            "%(cards)s; %(cluster)s has exactly %(size)s", cards=cards(words, reason.count), cluster=family, size=sizes
        )
    return _("%(cluster)s cannot be made of these cards", cluster=family)


def why_illegal(words: Words, refusal: IllegalMove) -> Text:
    if refusal.why:
        return why_no_meld(words, refusal.why)
    if refusal.rule in _EXCHANGE_RULES:
        return words.gettext(_EXCHANGE_RULES[refusal.rule])
    return Text.of(_TURN_RULES[refusal.rule])


def _jokers(words: Words, count: int) -> Text:
    return words.ngettext("%(num)s joker", "%(num)s jokers", count)
