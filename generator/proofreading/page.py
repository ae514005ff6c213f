"""Fills the template of proofread.html. It gives the template plain values only."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from markupsafe import Markup, escape

from generator.downloads.commands import Commands
from generator.files import shown_to_others
from generator.i18n.languages import ENGLISH, native_name
from generator.i18n.text import Text
from generator.i18n.words import Words, translatable
from generator.kit import traits
from generator.kit.deliver import SIGNATURE
from generator.kit.job import Job
from generator.kit.kinds import LISTINGS
from generator.kit.records import Record
from generator.pieces.back import BACK
from generator.pieces.faces import card_id, mark_and_name
from generator.proofreading.pictures import Look
from generator.proofreading.pieces import PARTS, Group, part_of
from generator.proofreading.places import Places
from generator.proofreading.reprint import Reprint
from generator.proofreading.rows import Cell, Row, cells_of, side_by_side
from generator.rulebook.webpage import web_page
from generator.templates import SPEC_NAME

TEMPLATE = "proofread.html.jinja"
_HEADING = translatable("Proofreading")


@dataclass(frozen=True)
class _Voices:
    """The languages that the page itself speaks. The page holds each message in all, and shows the chosen language."""

    languages: Sequence[Words]

    def each(self, say: Callable[[Words], object]) -> Markup:
        """Gives what `say` says in each language, as one HTML span for each."""
        span = Markup('<span class="voice" lang="{}">{}</span>')
        return Markup().join(span.format(words.tag, escape(say(words))) for words in self.languages)

    def gettext(self, message: str, /, **values: object) -> Markup:
        return self.each(lambda words: words.gettext(message, **values))

    def ngettext(self, singular: str, plural: str, count: int, /, **values: object) -> Markup:
        return self.each(lambda words: words.ngettext(singular, plural, count, **values))


def proofread_page(
    jobs: Sequence[Job],
    reprints: Mapping[str, Reprint],
    groups: Mapping[str, Mapping[str, Group]],
    looks: Sequence[Look],
    out: Path,
) -> bytes:
    """Gives the HTML of the page. `reprints` and `groups` are by language."""
    voices = _voices(jobs)
    codes = list(reprints)
    rows = _rows(jobs, groups)
    parts = [
        {
            "title": voices.gettext(part),
            "rows": [_row_values(row, codes, voices) for row in rows.get(part, ())],
            "pieces": _piece_values([look for look in looks if part_of(look.name) == part], voices),
        }
        for part in dict.fromkeys(PARTS.values())
    ]
    values = {
        # These are lambdas because a template could read `voices` out of a method.
        "gettext": lambda *message, **values: voices.gettext(*message, **values),
        "ngettext": lambda *message, **values: voices.ngettext(*message, **values),
        "heading": voices.gettext(_HEADING),
        "title": jobs[0].edition.title,
        "spec": shown_to_others(jobs[0].run.project.source.as_typed) or SPEC_NAME,
        "voices": [{"tag": words.tag, "name": native_name(words.code)} for words in voices.languages],
        "languages": [_language_values(job, reprints[job.edition.words.code], voices, out) for job in jobs],
        "parts": [part for part in parts if part["pieces"]],
    }
    # These words are uncounted, so that a message of this page does not count as a gap in the game's translation.
    edition = replace(jobs[0].edition, words=voices.languages[0])
    return SIGNATURE + web_page(TEMPLATE, values, edition)


def _voices(jobs: Sequence[Job]) -> _Voices:
    """Gives the page's own languages: English, and German and each job's language if they translate its heading."""
    codes = dict.fromkeys([*(job.edition.words.code for job in jobs), ENGLISH, "de"])
    languages = (jobs[0].run.words_of(code).uncounted for code in codes)
    return _Voices([words for words in languages if words.code == ENGLISH or str(words.gettext(_HEADING)) != _HEADING])


def _deck_title(job: Job, words: Words) -> Text:
    titles = (trait(job.options).title(words) for trait in traits.OF_A_DECK)
    return words.gettext("Deck: %(which)s", which=Text.join(" · ", filter(None, titles)))


def _language_values(job: Job, reprint: Reprint, voices: _Voices, out: Path) -> dict[str, object]:
    """Gives the template's values for what to print again in one language."""

    def file(record: Record) -> dict[str, object]:
        return {"title": voices.gettext(LISTINGS[record.kind].title), "path": record.path}

    edition = job.edition
    commands = Commands(out, job.run.project.source.as_typed, edition.words.code, is_for_others=True)
    names = {entry.id: mark_and_name(edition, entry) for entry in edition.spec.deck if entry.id in reprint.cards}
    return {
        "tag": edition.words.tag,
        "name": native_name(edition.words.code),
        "deck": voices.each(lambda words: _deck_title(job, words)),
        "is_built": reprint.is_built,
        "has_other_files": reprint.has_other_files,
        "is_unchanged": reprint.is_unchanged,
        "has_new_back": reprint.has_new_back,
        # The only word among the cards that is no card's id stands for the reference cards.
        "cards": [names.get(card) or voices.gettext(PARTS["reference"]) for card in reprint.cards],
        "gone": [" · ".join((card, *words)) for card, words in reprint.gone.items()],
        "for_cards": reprint.for_cards(commands),
        "files": [
            file(sheets.record) | {"sheets": sheets.numbers, "pages": sheets.pages, "dropped": sheets.dropped}
            for sheets in reprint.sheets
        ],
        "for_sheets": reprint.for_sheets(commands),
        "uncompared": [file(record) for record in reprint.uncompared],
    }


def _rows(jobs: Sequence[Job], groups: Mapping[str, Mapping[str, Group]]) -> dict[str, list[Row]]:
    """Gives the rows of texts, by the title of their part of the page."""
    places = {job.edition.words.code: Places(job.run.project, job.edition.words) for job in jobs}
    parts = {key: group.part for own in groups.values() for key, group in own.items()}
    rows: dict[str, list[Row]] = {}
    for key, part in parts.items():
        cells = {code: cells_of(own[key], places[code]) for code, own in groups.items() if key in own}
        rows.setdefault(part, []).extend(side_by_side(cells))
    return rows


def _row_values(row: Row, codes: Sequence[str], voices: _Voices) -> dict[str, object]:
    return {
        "label": _label(row.first.piece, voices),
        "cells": [_cell_values(row.cells[code]) if code in row.cells else None for code in codes],
        "has_other_digits": row.has_other_digits,
        "is_marked": row.is_marked,
    }


def _cell_values(cell: Cell) -> dict[str, object]:
    return vars(cell) | {"before": cell.stretches_before}


def _piece_values(looks: Sequence[Look], voices: _Voices) -> list[dict[str, object]]:
    """Gives the template's values for the pictures. A piece that looks the same in several languages is shown once."""
    alike: dict[str, dict[Look, list[str]]] = {}  # by piece, the languages that share each of its looks
    for look in looks:
        in_any_language = look._replace(code="")
        languages_by_look = alike.setdefault(look.name, {})
        languages_by_look.setdefault(in_any_language, []).append(native_name(look.code))
    return [
        look._asdict() | {"label": _label(name, voices), "languages": languages}
        for name in alike
        for look, languages in alike[name].items()
    ]


def _label(name: str, voices: _Voices) -> object:
    """Gives the label that tells a piece from the others of its part. It is empty where none is needed."""
    kind, _, number = name.partition(".")
    if kind in ("cover", "page"):  # the rulebook's pieces are named cover, page.2, page.3 and so on
        return voices.gettext("Page %(number)s", number=number or 1)
    # Translators: of the cards.
    return voices.gettext("Back") if kind == BACK else card_id(name)
