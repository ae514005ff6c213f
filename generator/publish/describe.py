"""What each file is and how to print it, for the index page and the end of a build."""

from typing import NamedTuple

from generator.i18n.text import Text
from generator.i18n.words import Words, translatable
from generator.publish.records import Record
from generator.sheets.printer import flip_note

FILE_KINDS = {
    "cards": (translatable("Cards"), translatable("The deck, with marks for cutting. Best on card stock.")),
    "poster": (translatable("Board as a poster"), translatable("The large board in one piece, for a copy shop.")),
    "board-tiles": (translatable("Board in tiles"), translatable("The same board at true size, to glue together.")),
    "board-sheet": (
        translatable("Small board"),
        translatable("One sheet, for the ships only. The quickest way to play."),
    ),
    "rulebook": (translatable("Rulebook"), translatable("In reading order, for a screen or a copy shop.")),
    "booklet": (translatable("Rulebook as a booklet"), translatable("Arranged for folding and stapling at home.")),
    "rulebook-html": (translatable("Rulebook for phones"), translatable("A web page that also suits screen readers.")),
    "box": (translatable("Box"), translatable("A tuck box for one deck. Best on card stock.")),
    "markers": (translatable("Ships"), translatable("The markers, to fold and glue.")),
}


class Description(NamedTuple):
    title: Text
    purpose: Text
    paper: Text | None
    settings: Text


def describe(record: Record, words: Words) -> Description:
    _ = words.gettext
    title, purpose = (_(message) for message in FILE_KINDS[record.kind])
    # Translators: %(paper)s is A4, Letter or a size in millimeters.
    paper = words.ngettext(
        "%(num)s sheet of %(paper)s", "%(num)s sheets of %(paper)s", record.sheets, paper=record.paper
    )
    sides = flip_note(words, record.flip) if record.flip else _("one-sided")
    return Description(
        Text.join(", ", (title, *record.variant)),
        purpose,
        paper if record.sheets else None,
        _("100%% size, %(sides)s", sides=sides),
    )
