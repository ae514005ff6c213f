"""index.html: the page that tells a person who does not program what to print, and how."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from urllib.parse import quote

from generator import __version__
from generator.cache import digest
from generator.downloads.commands import Commands
from generator.downloads.decks import (
    WIDE_MARGIN,
    Answers,
    PrintedDeck,
    all_go_with,
    built_decks,
    gather,
    goes_with,
    within_reach,
)
from generator.downloads.shelves import shelve
from generator.i18n.languages import native_name
from generator.i18n.templating import render_template
from generator.i18n.text import Text
from generator.i18n.words import Words, translatable
from generator.kit import traits
from generator.kit.deliver import SIGNATURE
from generator.kit.fingerprints import Fingerprints
from generator.kit.job import Job
from generator.kit.kind import settings_note, sheets_note
from generator.kit.kinds import KINDS, LISTINGS, ZIP, kinds_of, parts_for
from generator.kit.options import MAX_OFFSET, Options
from generator.kit.picking import with_names
from generator.kit.records import Record, of_last_run
from generator.rulebook.attribution import editors_credit
from generator.rulebook.webpage import tied, web_page
from generator.sheets.cards import largest_offset
from generator.shell import SHELL

_REPRINT = translatable("Single cards, to replace spoiled ones.")


@dataclass(frozen=True)
class Index:
    job: Job  # for the game's title, fonts and colors
    out: Path | None = None  # only the page of an output folder shows commands
    is_packed: bool = False  # the page in a zip file has the job's deck alone, and asks no questions
    # A download site has no commands, but a picture of the game for each language, and its previews are files:
    pictures: Mapping[str, str] = field(default_factory=dict)
    preview_url: Callable[[str], str] = str
    identities: Mapping[str, str] = field(default_factory=dict)  # the /ID of each PDF, by its path
    catalog_url: str = ""  # of its blank catalog

    def render(self, records: Sequence[Record]) -> bytes:
        """The records come newest first."""
        edition, records = self.job.edition, [record for record in records if record.kind in LISTINGS]
        built, last, guides = built_decks(records), of_last_run(records, "build") if self.out else [], []
        to_pick = built if self.out else [gather(self.job.options, records)]
        decks = [deck for deck in within_reach(built, to_pick) if deck in to_pick or not self.is_packed]
        with_last_files = [deck.id for deck in to_pick if all_go_with(deck.options, last)]
        for code in sorted({record.lang for record in records if record.lang}) or [edition.words.code]:
            words = self.job.run.words_of(code)
            with words.usage.printing("page"):
                values = self._values(decks, to_pick, records, words) | {"with_last_files": with_last_files}
                html = render_template("printing-guide.html.jinja", values, edition.templates, words, tied(words))
            is_last = any(record.lang == code for record in last)
            guides.append({"language": words.tag, "name": native_name(code), "html": html, "is_last_built": is_last})
        build = digest(repr(sorted((record.path, record.fingerprint) for record in last)).encode())
        page = {"title": edition.title, "guides": guides, "is_site": bool(self.pictures), "build": build}
        return SIGNATURE + web_page("index.html.jinja", page | Answers.of(to_pick[0].options)._asdict(), edition)

    @cached_property
    def _fingerprints(self) -> Fingerprints:
        return Fingerprints(self.job.run)

    def _is_outdated(self, record: Record) -> bool:
        """Only a file that was delivered has a fingerprint. A calibration sheet does not depend on the game."""
        if not record.fingerprint or record.kind == "calibration":
            return False
        return record.fingerprint != self._fingerprints.of(record)

    def _values(
        self, decks: list[PrintedDeck], to_pick: list[PrintedDeck], records: list[Record], words: Words
    ) -> dict[str, object]:
        project, spec = self.job.run.project, self.job.edition.spec
        records = [record for record in records if record.lang in (words.code, None)]
        decks = [replace(deck, records=[file for file in deck.records if file.lang == words.code]) for deck in decks]
        # Commands name this run's spec, unless the language belongs to another.
        specs = (file.request.spec for file in records if file.request and words.code not in project.languages([]))
        commands = Commands(self.out, next(specs, project.source.as_typed), words.code)
        # A user's own page may know the three answers alone.
        can_pick = not {"index.js", "printing-guide.html.jinja"} & project.templates.own.keys()
        shelved = shelve(decks, records, is_site=bool(self.pictures), can_pick=can_pick)
        files = [
            self._file_values(file, section, words)
            | {"choices": " ".join(choice.key for choice in choices), "renew": commands.renewing(file, decks)}
            | {"awaits_backs": _awaits_backs(file, records)}
            for (file, section), choices in shelved.items()
        ]
        among = [deck.options for deck in to_pick]
        some_cards = f"{spec.deck[0].id}, {words.printed_name(spec.deck[-1].name)}"
        return {
            "files": files,
            "kinds": {record.kind for record in records},
            "decks": {deck.id: traits.telling_apart(deck.options, among, words) for deck in to_pick if len(among) > 1},
            # Users' templates know the decks by this name.
            "editions": [_deck_values(deck) | commands.for_deck(deck, some_cards) for deck in decks],
            "papers": {deck.options.printer.paper.key: deck.options.printer.paper.name for deck in decks},
            "styles": list(dict.fromkeys(deck.options.style for deck in decks)),
            "title": words.name(spec.title, None),
            "authors": words.listed(spec.credits.authors),
            "original_title": spec.other_original(words.code),
            "editors": editors_credit(self.job.edition, words),
            "picture": self.pictures.get(words.code),
            "ships": spec.turn.ships,
            "players": spec.rulings.players_per_deck,
            "is_variant": spec.changed.variant,
            "version": __version__,
            "catalog": self.catalog_url,
            "is_packed": self.is_packed,
            "shell": SHELL,
        }

    def _file_values(self, record: Record, section: str, words: Words) -> dict[str, object]:
        listing, options = LISTINGS[record.kind], with_names(record.options, self.job.edition.spec, words)
        return {
            "kind": record.kind,
            "name": record.name,
            "url": quote(record.path),
            "preview": record.preview and self.preview_url(record.preview),
            "title": Text.join(" · ", (listing.full_title(record, options, words), *_of_a_zip_file(record, words))),
            "boxes": record.sheets if record.kind == "box" else 0,
            "sleeved_height": words.decimal(record.sleeved_height) if record.sleeved_height else "",
            "purpose": words.gettext(_REPRINT if record.is_reprint else listing.purpose),
            "is_reprint": record.is_reprint,
            "includes": record.includes,
            "flip": record.flip,
            "paper": sheets_note(record, words) if record.sheets else None,
            "stock": listing.stock_note(options, words),
            "settings": settings_note(record, words),
            "layout": options.printer.layout if traits.layout in listing.traits and record.request else "",
            "identity": self.identities.get(record.path, ""),
            "limits": _limits(options) if record.path in self.identities and traits.layout in listing.traits else "",
            "is_outdated": self._is_outdated(record),
            "section": section,
            "shelf": {"tonight": "tonight", "kit": "kit", "shop": "kit"}.get(section, "other"),
        }


def _awaits_backs(file: Record, files: Sequence[Record]) -> bool:
    """Says whether it has fronts whose backs are in another of the files."""
    if file.options.printer.layout != "fronts":
        return False
    backs = (other for other in files if (other.kind, other.options.printer.layout) == (file.kind, "backs"))
    return any(
        other.options.only == file.options.only and goes_with(other.options, file.kind, file.options) for other in backs
    )


def _of_a_zip_file(record: Record, words: Words) -> list[object]:
    """Gives what it holds and its size. Any other file has nothing."""
    if record.kind != ZIP.name or not record.request:
        return []
    facts: list[object] = []
    if len(kinds := kinds_of(record.request.names)) < len(KINDS):
        facts.append(Text.join(", ", (words.gettext(kind.title) for kind in kinds)))
    elif not record.options.only and record.options.printer.layout in ("duplex", "fold"):
        facts.append(words.gettext("the whole game"))
    if record.size:
        facts.append(f"{words.decimal(max(record.size / 1e6, 0.1))}\xa0MB")
    return facts


def _deck_values(deck: PrintedDeck) -> dict[str, object]:
    printer = deck.options.printer
    missing = [kind for kind in kinds_of(parts_for(deck.options)) if kind.name not in deck.kinds | deck.included]
    return {
        "id": deck.id,
        "key": " ".join(choice.key for choice in deck.choices),
        "layout": printer.layout,
        "is_playable": all(kind.name in deck.kinds for kind in KINDS if kind.shelf == "tonight"),
        "lacks_basics": any(kind.shelf == "tonight" for kind in missing),
        "is_whole": not missing,
        "has_cards": "cards" in deck.kinds,
        "has_ships": "markers" in deck.included,
        "has_references": "reference" in deck.included,
        "has_wide_margins": printer.margin >= WIDE_MARGIN,
        "has_offset": any(printer.back_offset) and printer.prints_reverse,
        "decks": deck.options.decks,
        "limits": _limits(deck.options) if "cards" in deck.kinds else "",
    }


def _limits(options: Options) -> str:
    """The largest X and Y of an offset that the command accepts, for the page's script."""
    return " ".join(f"{min(limit, MAX_OFFSET):.3f}" for limit in largest_offset(options.printer, options.card_size))
