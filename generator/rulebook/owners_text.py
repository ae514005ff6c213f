"""What the owner has added in the spec. It prints even if a template leaves it out."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from generator import wording
from generator.i18n.text import Text
from generator.pieces.edition import Edition
from generator.rulebook.blocks import Block, Heading, Items, Paragraph, Passage, places_of
from generator.rulebook.owners_markdown import owners_blocks
from generator.rules.cards import Card
from generator.rules.melds import Meld, NoMeld
from generator.validator import Proof


class Chapter(NamedTuple):
    title: Text
    paragraphs: list[Passage]


class Example(NamedTuple):
    cards: tuple[Card, ...]
    points: int
    label: Text  # what the engine says of the cards, and then the caption
    caption: Text | None


def chapters(edition: Edition, place: str) -> Iterator[Chapter]:
    """Yields the owner's chapters for one place in the book: "front" or "back"."""
    for chapter in edition.spec.chapters:
        if chapter.place != place:
            continue
        title = edition.words.name(chapter.title, chapter.where("title"))
        paragraphs: list[list[Paragraph | Items]] = []
        for block in _blocks(edition, edition.words.name(chapter.text, chapter.where("text"))):
            if isinstance(block, Paragraph) or not paragraphs:
                paragraphs.append([])
            paragraphs[-1].append(block)
        marked = Text(tuple(span._replace(is_owners_title=True) for span in title.spans))
        yield Chapter(marked, [_passage(blocks) for blocks in paragraphs])


def house_rules(edition: Edition) -> list[Passage]:
    return [_passage(_blocks(edition, rule)) for rule in edition.house_rules]


def _blocks(edition: Edition, text: Text) -> list[Paragraph | Items]:
    """Parses an owner's text. Lines that begin with the names of orders, such as "1. Ordnung", are no list."""
    orders = (str(wording.order_name(edition.words, order)) for order in edition.spec.rules.orders)
    return owners_blocks(text, [name.replace("\xa0", " ") for name in orders])


def _passage(blocks: Sequence[Paragraph | Items]) -> Passage:
    """Packs blocks into one passage, whose own text is the first block if that is a paragraph."""
    if blocks and isinstance(blocks[0], Paragraph):
        return Passage(blocks[0].text.spans, tuple(blocks[1:]))
    return Passage((), tuple(blocks))


def more_examples(edition: Edition, proof: Proof) -> Iterator[Example]:
    """Yields the spec's melds that the scoring table has no row for, and each example with a caption."""
    words = edition.words
    rows: list[Meld | NoMeld] = list(edition.spec.example_melds)
    for typed, (cards, result) in zip(edition.spec.examples, proof.examples, strict=True):
        caption = words.name(typed.caption, typed.where("caption")) if typed.caption else None
        is_in_table = result in rows
        if is_in_table:
            rows.remove(result)  # a row stands for one example only
        if not caption and (is_in_table or not isinstance(result, Meld)):
            continue
        if isinstance(result, Meld):
            points = wording.points(words, typed.points).bold()
            verdict = Text.join(" · ", (points, wording.order_name(words, result.order)))
        else:
            verdict = words.gettext("**Not a cluster:** %(reason)s.", reason=wording.why_no_meld(words, result))
        lines = [verdict, caption] if caption else [verdict]
        yield Example(cards, typed.points, Text.join("\n", lines), caption)


def add_chapters(blocks: list[Block], left_out: list[Chapter], edition: Edition) -> None:
    """Inserts the chapters that the template left out before the credits, or at the end if there are no credits."""
    index = max(places_of(blocks, edition.words.gettext("Credits")), default=len(blocks))
    blocks[index:index] = as_blocks(left_out)


def as_blocks(chapters: Iterable[Chapter]) -> Iterator[Block]:
    for title, paragraphs in chapters:
        yield Heading(1, title)
        for passage in paragraphs:
            if passage.spans:
                yield Paragraph(Text(passage.spans))
            yield from passage.following
