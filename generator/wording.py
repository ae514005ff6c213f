"""The engine's values as sentences, for the rulebook, the board and the command line alike."""

from collections.abc import Sequence
from functools import reduce

from generator.i18n.text import Span, Text
from generator.i18n.words import Words, ordinal_context, translatable
from generator.rules.cards import Card, Joker, jokers_in, planets_in
from generator.rules.illegal import IllegalMove, Rule
from generator.rules.melds import NoMeld, NothingShared, TooManyJokers, WrongSize
from generator.rules.table import Family, Order, Pattern, Rules

MARK = Text((Span("◊\xa0", bold=True, accent=True),))  # for rules that are not the authors'

# Translators: a row of the scoring table. Order 1 is the best.
ORDER = translatable("Order %(number)s")
_NO_PATTERN = {
    Family.LETTER: translatable("a letter cluster cannot be made of these cards"),
    Family.DIGIT: translatable("a digit cluster cannot be made of these cards"),
    Family.JOKERS: translatable("a joker cluster cannot be made of these cards"),
}
# The rulebook prints why an exchange is refused, so these reasons are translated.
# A refused turn stops the build, so only the spec's author reads the other reasons.
_EXCHANGE_RULES = {
    Rule.ONE_FOR_ONE: translatable("an exchange gives one card for each joker that it takes"),
    Rule.TAKE_JOKERS: translatable("only a cluster’s own jokers can be taken from it"),
    Rule.SAME_FAMILY: translatable("the cluster would change its type"),
    Rule.MUST_RISE: translatable("the cluster would be no better"),
}


def marked(text: object, when: bool = True) -> Text:
    """Gives the text, with MARK before it if `when` is true."""
    return Text.join("", (MARK if when else "", text))


def points(words: Words, count: int) -> Text:
    return words.ngettext("%(num)s point", "%(num)s points", count)


def cards(words: Words, count: int) -> Text:
    return words.ngettext("%(num)s card", "%(num)s cards", count)


def order_name(words: Words, order: Order) -> Text:
    return words.pgettext(ordinal_context(words.code, order.number), ORDER, number=order.number)


def order_cards(words: Words, order: Order) -> Text:
    """Describes the cards of the order, with a line for each of its patterns."""
    first, *others = (pattern_cards(words, pattern) for pattern in order.patterns)
    return Text.join("\n", (first, *(words.gettext("or %(other)s", other=other) for other in others)))


def pattern_cards(words: Words, pattern: Pattern) -> Text:
    """Describes the cards of the pattern, such as "3 planets with the same letter + 1 joker"."""
    ngettext = words.ngettext
    planets = pattern.planets
    parts = []
    if pattern.family is Family.LETTER:
        # Translators: the parts of the scoring table. It is printed on a card, so keep them short.
        parts.append(ngettext("%(num)s planet with the same letter", "%(num)s planets with the same letter", planets))
    if pattern.family is Family.DIGIT:
        parts.append(ngettext("%(num)s planet with the same digit", "%(num)s planets with the same digit", planets))
    parts += joker_kinds(words, pattern.shuttles, pattern.orbits, pattern.true_jokers)
    if pattern.any_jokers and parts:
        parts.append(words.ngettext("%(num)s joker", "%(num)s jokers", pattern.any_jokers))
    elif pattern.any_jokers:
        parts.append(words.ngettext("%(num)s mixed joker", "%(num)s mixed jokers", pattern.any_jokers))
    # Translators: joins the parts of a row of the scoring table.
    return reduce(lambda part, other: words.gettext("%(part)s + %(other)s", part=part, other=other), parts)


def joker_kinds(words: Words, shuttles: int, orbits: int, true_jokers: int) -> list[Text]:
    """Gives a phrase such as "3 Shuttles" for each kind of joker whose count is not 0."""
    kinds = [words.ngettext("%(num)s Shuttle", "%(num)s Shuttles", shuttles)] if shuttles else []
    kinds += [words.ngettext("%(num)s Orbit", "%(num)s Orbits", orbits)] if orbits else []
    if true_jokers:
        kinds.append(words.ngettext("%(num)s true joker", "%(num)s true jokers", true_jokers))
    return kinds


def turn_steps(words: Words, rules: Rules) -> list[Text]:
    """Gives the steps of a turn, in short."""
    ngettext = words.ngettext
    draw = rules.draw
    # Translators: the turn on a reference card, which has room for about 22 lines of 40 letters.
    place = ngettext("**Place** %(num)s ship on a sector.", "**Place** all %(num)s ships on sectors.", rules.ships)
    if jokers_in(rules.deck):
        turn_up = ngettext(
            "**Turn up** %(num)s card. Take any jokers.", "**Turn up** %(num)s cards. Take any jokers.", draw
        )
    else:
        turn_up = ngettext("**Turn up** %(num)s card.", "**Turn up** %(num)s cards.", draw)
    discover = words.gettext("**Discover:** for each ship, take one planet from its sector.")
    if rules.allows_exchanges:
        lay = words.gettext("**Lay** clusters. With one in front of you, exchange as often as you like.")
    else:
        lay = words.gettext("**Lay** clusters.")
    clean_up = ngettext(
        "**Clean up.** While over %(num)s in hand, lay clusters; if you cannot, discard down to %(num)s. "
        "Shuffle the pile, with discards and undiscovered planets.",
        "**Clean up.** While over %(num)s in hand, lay clusters; if you cannot, discard down to %(num)s. "
        "Shuffle the pile, with discards and undiscovered planets.",
        rules.hand_limit,
    )
    cut = ngettext(
        "The next player **cuts** at least %(num)s card.", "The next player **cuts** at least %(num)s cards.", rules.cut
    )
    return [place, turn_up, discover, lay, clean_up, cut]


def remarks(words: Words, rules: Rules) -> list[Text]:
    """Gives what a player needs beside the steps of a turn: the condition for an exchange, and the end of the game."""
    end = words.ngettext(
        "**The end:** if the pile has fewer than %(num)s card after cleaning up. Whoever has the most points wins.",
        "**The end:** if the pile has fewer than %(num)s cards after cleaning up. Whoever has the most points wins.",
        rules.draw,
    )
    if not rules.allows_exchanges:
        return [end]
    if rules.rising_pays:
        exchange = words.gettext(
            "**Exchange:** take jokers from anyone’s cluster, and replace each from your hand. The cluster must "
            "gain points and keep its type (letter, digit, jokers only). Its owner scores it."
        )
    else:
        exchange = words.gettext(
            "**Exchange:** take jokers from anyone’s cluster, and replace each from your hand. The cluster must "
            "get a lower order number and keep its type (letter, digit, jokers only). Its owner scores it."
        )
    return [exchange, end]


def given(words: Words, cards: Sequence[Card]) -> Text:
    """Lists the cards that someone gives in an exchange: planets by name, and jokers by number."""
    shuttles = cards.count(Joker.SHUTTLE)
    orbits = cards.count(Joker.ORBIT)
    true_jokers = cards.count(Joker.TRUE)
    # Translators: in the case that "you replace it with …" asks for.
    kinds = [words.npgettext("given", "%(num)s Shuttle", "%(num)s Shuttles", shuttles)] if shuttles else []
    kinds += [words.npgettext("given", "%(num)s Orbit", "%(num)s Orbits", orbits)] if orbits else []
    if true_jokers:
        kinds.append(words.npgettext("given", "%(num)s true joker", "%(num)s true jokers", true_jokers))
    return words.listed([*planets_in(cards), *kinds])


def taken(words: Words, cards: Sequence[Card]) -> Text:
    """Lists the cards that someone gets in an exchange, which many languages inflect otherwise than in `given`."""
    shuttles = cards.count(Joker.SHUTTLE)
    orbits = cards.count(Joker.ORBIT)
    true_jokers = cards.count(Joker.TRUE)
    # Translators: in the case that "you replace …" asks for.
    kinds = [words.npgettext("taken", "%(num)s Shuttle", "%(num)s Shuttles", shuttles)] if shuttles else []
    kinds += [words.npgettext("taken", "%(num)s Orbit", "%(num)s Orbits", orbits)] if orbits else []
    if true_jokers:
        kinds.append(words.npgettext("taken", "%(num)s true joker", "%(num)s true jokers", true_jokers))
    return words.listed([*planets_in(cards), *kinds])


def why_no_meld(words: Words, reason: NoMeld) -> Text:
    _, ngettext = words.gettext, words.ngettext
    match reason:
        case NothingShared():
            # Translators: this and the next messages say why cards score nothing.
            return _("the planets share neither a letter nor a digit")
        case TooManyJokers(Family.LETTER, count, most) if most:
            return ngettext(
                "%(num)s joker; a letter cluster takes %(most)s at most",
                "%(num)s jokers; a letter cluster takes %(most)s at most",
                count,
                most=most,
            )
        case TooManyJokers(Family.DIGIT, count, most) if most:
            return ngettext(
                "%(num)s joker; a digit cluster takes %(most)s at most",
                "%(num)s jokers; a digit cluster takes %(most)s at most",
                count,
                most=most,
            )
        case WrongSize(family, count, sizes):
            return _wrong_size(words, family, count, words.listed(sizes, "or"))
    return _(_NO_PATTERN[reason.family])


def _wrong_size(words: Words, family: Family, count: int, sizes: Text) -> Text:
    if family is Family.LETTER:
        return words.ngettext(
            "%(num)s card; a letter cluster has exactly %(sizes)s",
            "%(num)s cards; a letter cluster has exactly %(sizes)s",
            count,
            sizes=sizes,
        )
    if family is Family.DIGIT:
        return words.ngettext(
            "%(num)s card; a digit cluster has exactly %(sizes)s",
            "%(num)s cards; a digit cluster has exactly %(sizes)s",
            count,
            sizes=sizes,
        )
    return words.ngettext(
        "%(num)s card; a joker cluster has exactly %(sizes)s",
        "%(num)s cards; a joker cluster has exactly %(sizes)s",
        count,
        sizes=sizes,
    )


def why_illegal(words: Words, refusal: IllegalMove) -> Text:
    if refusal.why:
        return why_no_meld(words, refusal.why)
    if refusal.rule in _EXCHANGE_RULES:
        return words.gettext(_EXCHANGE_RULES[refusal.rule])
    return Text.of(refusal.rule)
