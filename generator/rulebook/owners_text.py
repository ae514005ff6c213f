"""What the owner has added in the spec. It prints even if a template leaves it out."""

from collections.abc import Iterator
from typing import NamedTuple

from generator import wording
from generator.i18n.text import Text
from generator.pieces.edition import Edition
from generator.rulebook.blocks import Block, Heading, Paragraph, places_of
from generator.rules.cards import Card
from generator.rules.melds import Meld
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
            points = wording.points(words, typed.points).bold()
            verdict = Text.join(" · ", (points, wording.order_name(words, result.order)))
        else:
            verdict = words.gettext("**Not a cluster:** %(reason)s.", reason=wording.why_no_meld(words, result))
        yield Example(cards, typed.points, Text.join("\n", filter(None, (verdict, caption))), caption)


def add_chapters(blocks: list[Block], left_out: list[Chapter], edition: Edition) -> None:
    index = max(places_of(blocks, edition.words.gettext("Credits")), default=len(blocks))
    for title, texts in reversed(left_out):
        blocks[index:index] = [Heading(1, title), *map(Paragraph, texts)]
