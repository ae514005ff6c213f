"""What the owner has added or changed in the spec. It prints even if a template leaves it out."""

from collections.abc import Iterator
from typing import NamedTuple

from generator import wording
from generator.i18n.text import Text
from generator.pieces.edition import Edition
from generator.rulebook.blocks import Block, Heading, Items, Paragraph
from generator.rules.cards import Card, Joker
from generator.rules.melds import Meld
from generator.rules.original import ORIGINAL
from generator.validator import Proof


class Chapter(NamedTuple):
    title: Text
    paragraphs: list[Text]


class Example(NamedTuple):
    cards: tuple[Card, ...]
    points: int
    label: Text  # what the engine says of the cards, and then the caption
    caption: Text | None


def chapters(edition: Edition) -> Iterator[Chapter]:
    for chapter in edition.spec.chapters:
        text = edition.words.name(chapter.text, chapter.where("text"))
        paragraphs = [Text.of(part.strip(), text.where) for part in str(text).split("\n\n") if part.strip()]
        yield Chapter(edition.words.name(chapter.title, chapter.where("title")), paragraphs)


def more_examples(edition: Edition, proof: Proof) -> Iterator[Example]:
    """The melds that the scoring table has no row for, and any example with a caption."""
    words, rows = edition.words, list(edition.spec.example_melds)
    for typed, (cards, result) in zip(edition.spec.examples, proof.examples, strict=True):
        caption = words.name(typed.caption, typed.where("caption")) if typed.caption else None
        if is_in_table := result in rows:
            rows.remove(result)
        if not caption and (is_in_table or not isinstance(result, Meld)):
            continue
        if isinstance(result, Meld):
            verdict = Text.join(
                " · ", (wording.points(words, typed.points).bold(), wording.order_name(words, result.order))
            )
        else:
            verdict = words.gettext("**Not a cluster:** %(reason)s.", reason=wording.why_no_meld(words, result))
        yield Example(cards, typed.points, Text.join("\n", filter(None, (verdict, caption))), caption)


def add_house_rules(blocks: list[Block], left_out: list[Text], edition: Edition) -> None:
    """Below their heading, they say that they come first."""
    heading = edition.words.gettext("House rules")
    if left_out:
        blocks += [Heading(1, heading), Items(False, tuple(left_out))]
    first = Paragraph(edition.words.gettext("These come first, whatever the other rules say."))
    for index in reversed(_places(blocks, heading)):
        blocks.insert(index + 1, first)


def add_chapters(blocks: list[Block], left_out: list[Chapter], edition: Edition) -> None:
    index = max(_places(blocks, edition.words.gettext("Credits")), default=len(blocks))
    for title, texts in reversed(left_out):
        blocks[index:index] = [Heading(1, title), *map(Paragraph, texts)]


def _places(blocks: list[Block], heading: Text) -> list[int]:
    return [
        index for index, block in enumerate(blocks) if isinstance(block, Heading) and str(block.text) == str(heading)
    ]


def variant_notice(edition: Edition) -> Text:
    """Keeps a changed rule from being given to the authors."""
    return edition.words.gettext(
        "**This is a variant.** These rules are not the authors’: %(rules)s.",
        rules=Text.join("; ", _differences(edition)),
    )


def _differences(edition: Edition) -> Iterator[Text]:
    words, rules, changes = edition.words, edition.spec.rules, edition.spec.changed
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
    words, orders = edition.words, edition.spec.rules.orders
    for order in orders:
        if order.number in edition.spec.changed.orders:
            cards = words.listed((wording.pattern_cards(words, pattern) for pattern in order.patterns), "or")
            yield words.gettext("%(value)s for %(cards)s", value=wording.points(words, order.points), cards=cards)
    kept = {pattern for _, pattern in edition.spec.rules.patterns}
    # A game without jokers never mentions them.
    gone = [p for _, p in ORIGINAL.patterns if p not in kept and (edition.spec.jokers or not p.jokers)]
    if gone:
        cards = words.listed((wording.pattern_cards(words, pattern) for pattern in gone), "or")
        yield words.gettext("nothing for %(cards)s", cards=cards)
