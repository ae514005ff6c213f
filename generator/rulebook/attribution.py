"""Keeps a changed rule or a house rule from being attributed to the authors."""

from collections.abc import Iterator

from generator import wording
from generator.i18n.text import Text
from generator.i18n.words import Words
from generator.pieces.edition import Edition
from generator.rulebook.blocks import Block, Heading, Paragraph, Passage, listed, places_of
from generator.rules.cards import Joker
from generator.rules.original import ORIGINAL


def add_house_rules(blocks: list[Block], left_out: list[Passage], edition: Edition) -> None:
    """Appends the house rules that the template left out.

    Below each heading "House rules", also the template's own, it adds a notice that they override the other rules.
    """
    heading = edition.words.gettext("House rules")
    if left_out:
        blocks += [
            Heading(1, heading),
            *listed(((Text(rule.spans), rule.following) for rule in left_out), numbered=False),
        ]
    notice = Paragraph(edition.words.gettext("These come first, whatever the other rules say."))
    for index in reversed(places_of(blocks, heading)):
        blocks.insert(index + 1, notice)


def editors_credit(edition: Edition, words: Words) -> Text | None:
    """Gives the sentence that names the editors, or None if the spec names none.

    `words` may be another language than the edition's, as on the index page.
    """
    credits = edition.spec.credits
    names = [Text.of(name, credits.where("edited_by")) for name in credits.edited_by]
    # Translators: names the people who have made their own edition of the game.
    return words.gettext("This edition was made by %(editors)s.", editors=words.listed(names)) if names else None


def variant_notice(edition: Edition) -> Text:
    """Gives the notice that lists the rules which differ from the authors'."""
    return edition.words.gettext(
        "**This is a variant.** These rules are not the authors’: %(rules)s.",
        rules=Text.join("; ", _differences(edition)),
    )


def _differences(edition: Edition) -> Iterator[Text]:
    """Yields a phrase for each rule that differs from the authors'."""
    words = edition.words
    rules = edition.spec.rules
    changes = edition.spec.changed
    _ = words.gettext
    if changes.ships:
        # Translators: this and the next messages are listed after "These rules are not the authors’:".
        yield _("the number of ships (%(count)s, not %(original)s)", count=rules.ships, original=ORIGINAL.ships)
    if changes.draw:
        yield _("the cards turned up (%(count)s, not %(original)s)", count=rules.draw, original=ORIGINAL.draw)
    if changes.hand_limit:
        yield _("the cards kept (%(count)s, not %(original)s)", count=rules.hand_limit, original=ORIGINAL.hand_limit)
    if changes.cut:
        yield _("the cards cut (%(count)s, not %(original)s)", count=rules.cut, original=ORIGINAL.cut)
    if changes.deck:
        planets = words.ngettext("%(num)s planet", "%(num)s planets", len(edition.spec.planets))
        cards = [planets, *wording.joker_kinds(words, *map(rules.deck.count, Joker))]
        yield _("the deck (%(cards)s)", cards=Text.join(", ", cards))
    if changes.scoring:
        yield _("the scoring table (%(rows)s)", rows=Text.join(", ", _changed_rows(edition)))


def _changed_rows(edition: Edition) -> Iterator[Text]:
    """Yields a phrase for each changed row of the scoring table, and a last one for the patterns that are gone."""
    words = edition.words
    for order in edition.spec.rules.orders:
        if order.number in edition.spec.changed.orders:
            cards = words.listed((wording.pattern_cards(words, pattern) for pattern in order.patterns), "or")
            yield words.gettext("%(value)s for %(cards)s", value=wording.points(words, order.points), cards=cards)
    kept = {pattern for _, pattern in edition.spec.rules.patterns}
    gone = [pattern for _, pattern in ORIGINAL.patterns if pattern not in kept]
    if not edition.spec.jokers:  # a game without jokers never mentions them
        gone = [pattern for pattern in gone if not pattern.jokers]
    if gone:
        cards = words.listed((wording.pattern_cards(words, pattern) for pattern in gone), "or")
        yield words.gettext("nothing for %(cards)s", cards=cards)
