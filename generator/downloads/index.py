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
# A file's `shelf`, by its section. Only a user's own template still reads it.
_SHELVES = {"tonight": "tonight", "kit": "kit", "shop": "kit"}


@dataclass(frozen=True)
class Index:
    """The index page of an output folder, a zip file or the download site.

    Set `out` for an output folder, `is_packed` for a zip file, and the last four fields for the site.
    """

    job: Job  # for the game's title, fonts and colors
    out: Path | None = None  # only the page of an output folder shows commands
    is_packed: bool = False  # the page in a zip file has the job's deck alone, and asks no questions
    pictures: Mapping[str, str] = field(default_factory=dict)  # the URL of a picture of the game, by language
    preview_url: Callable[[str], str] = str  # turns a preview's data URL into the URL to show; `str` leaves it as it is
    # The /ID of each PDF, by its path. The page's script checks it before it moves the backs in a reader's copy.
    identities: Mapping[str, str] = field(default_factory=dict)
    catalog_url: str = ""  # of the site's blank catalog

    def render(self, records: Sequence[Record]) -> bytes:
        """Gives the page, with a guide for each language that has files. The records must come newest first."""
        edition = self.job.edition
        records = [record for record in records if record.kind in LISTINGS]
        last_files = of_last_run(records, "build") if self.out else []
        decks, to_pick = self._decks(records)
        codes = sorted({record.lang for record in records if record.lang}) or [edition.words.code]
        page = {
            "title": edition.title,
            "guides": [self._guide(code, decks, to_pick, records, last_files) for code in codes],
            "is_site": self._is_site,
            "build": _digest_of_build(last_files),
        }
        first_answers = Answers.of(to_pick[0].options)
        return SIGNATURE + web_page("index.html.jinja", page | first_answers._asdict(), edition)

    @property
    def _is_site(self) -> bool:
        """Whether this is the download site's page, which alone has pictures of the game."""
        return bool(self.pictures)

    def _decks(self, records: Sequence[Record]) -> tuple[list[PrintedDeck], list[PrintedDeck]]:
        """Gives all decks that the page describes, and the decks that a reader can pick from."""
        built = built_decks(records)
        to_pick = built if self.out else [gather(self.job.options, records)]
        decks = within_reach(built, to_pick)
        if self.is_packed:
            decks = [deck for deck in decks if deck in to_pick]
        return decks, to_pick

    def _guide(
        self,
        code: str,
        decks: list[PrintedDeck],
        to_pick: list[PrintedDeck],
        records: list[Record],
        last_files: list[Record],
    ) -> dict[str, object]:
        """Renders the printing guide in one language, and gives it with what the page needs to offer it.

        `last_files` are the files of the last build. The page opens on their language and on a deck that they go with.
        """
        with_last_files = [deck.id for deck in to_pick if all_go_with(deck.options, last_files)]
        words = self.job.run.words_of(code)
        with words.usage.printing("page"):
            values = self._values(decks, to_pick, records, words) | {"with_last_files": with_last_files}
            html = render_template("printing-guide.html.jinja", values, self.job.edition.templates, words, tied(words))
        is_last = any(record.lang == code for record in last_files)
        return {"language": words.tag, "name": native_name(code), "html": html, "is_last_built": is_last}

    @cached_property
    def _fingerprints(self) -> Fingerprints:
        return Fingerprints(self.job.run)

    def _is_outdated(self, record: Record) -> bool:
        """Says whether the file was built from other inputs than this run's."""
        # Only a file that was delivered has a fingerprint. A calibration sheet does not depend on the game.
        if not record.fingerprint or record.kind == "calibration":
            return False
        return record.fingerprint != self._fingerprints.of(record)

    def _values(
        self, decks: list[PrintedDeck], to_pick: list[PrintedDeck], records: list[Record], words: Words
    ) -> dict[str, object]:
        """Gives the values for the printing guide in one language."""
        spec = self.job.edition.spec
        records = [record for record in records if record.lang in (words.code, None)]
        decks = [replace(deck, records=[file for file in deck.records if file.lang == words.code]) for deck in decks]
        commands = Commands(self.out, self._spec_to_name(words.code, records), words.code)
        files = self._shelved_files(decks, records, commands, words)
        some_cards = f"{spec.deck[0].id}, {words.printed_name(spec.deck[-1].name)}"
        return {
            "files": files,
            "kinds": {record.kind for record in records},
            "decks": _deck_names(to_pick, words),
            # Users' templates know the decks by this name.
            "editions": [_deck_values(deck) | commands.for_deck(deck, some_cards) for deck in decks],
            "papers": {deck.options.printer.paper.key: deck.options.printer.paper.name for deck in decks},
            "styles": list(dict.fromkeys(deck.options.style for deck in decks)),
            **self._game_values(words),
            "version": __version__,
            "catalog": self.catalog_url,
            "is_packed": self.is_packed,
            "shell": SHELL,
        }

    def _spec_to_name(self, code: str, records: Sequence[Record]) -> str:
        """Gives the spec that the commands name after --spec.

        That is this run's spec. If it lacks the language `code`, it is the spec that the newest file was built from.
        """
        project = self.job.run.project
        requests = [record.request for record in records if record.request]
        if requests and code not in project.languages([]):
            return requests[0].spec
        return project.source.as_typed

    def _game_values(self, words: Words) -> dict[str, object]:
        spec = self.job.edition.spec
        return {
            "title": words.name(spec.title, None),
            "authors": words.listed(spec.credits.authors),
            "original_title": spec.other_original(words.code),
            "editors": editors_credit(self.job.edition, words),
            "picture": self.pictures.get(words.code),
            "ships": spec.turn.ships,
            "players": spec.rulings.players_per_deck,
            "is_variant": spec.changed.variant,
        }

    def _shelved_files(
        self, decks: Sequence[PrintedDeck], records: Sequence[Record], commands: Commands, words: Words
    ) -> list[dict[str, object]]:
        """Gives the values of each file, once for each section that it stands in."""
        # A user's own script or guide may know only the three answers, and nothing of picking a deck.
        own = self.job.run.project.templates.own
        can_pick = "index.js" not in own and "printing-guide.html.jinja" not in own
        shelved = shelve(decks, records, is_site=self._is_site, can_pick=can_pick)
        files = []
        for (file, section), choices in shelved.items():
            values = self._file_values(file, section, words)
            values["choices"] = " ".join(choice.key for choice in choices)
            values["renew"] = commands.renewing(file, decks)
            values["awaits_backs"] = _awaits_backs(file, records)
            files.append(values)
        return files

    def _file_values(self, record: Record, section: str, words: Words) -> dict[str, object]:
        listing = LISTINGS[record.kind]
        options = with_names(record.options, self.job.edition.spec, words)
        # On the site, the page's script can move the backs in a PDF of cards.
        is_correctable = record.path in self.identities and traits.layout in listing.traits
        return {
            "kind": record.kind,
            "name": record.name,
            "url": quote(record.path),
            "preview": self.preview_url(record.preview) if record.preview else "",
            "title": Text.join(" · ", (listing.full_title(record, options, words), *_zip_facts(record, words))),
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
            "limits": _offset_limits(options) if is_correctable else "",
            "is_outdated": self._is_outdated(record),
            "section": section,
            "shelf": _SHELVES.get(section, "other"),
        }


def _digest_of_build(files: Sequence[Record]) -> str:
    """Gives a digest by which the page's script notices that another build has run."""
    fingerprints = sorted((file.path, file.fingerprint) for file in files)
    return digest(repr(fingerprints).encode())


def _deck_names(to_pick: Sequence[PrintedDeck], words: Words) -> dict[str, Text]:
    """Gives the name of each deck by its id. A single deck needs none, as there is nothing to pick."""
    if len(to_pick) <= 1:
        return {}
    among = [deck.options for deck in to_pick]
    return {deck.id: traits.telling_apart(deck.options, among, words) for deck in to_pick}


def _awaits_backs(file: Record, files: Sequence[Record]) -> bool:
    """Says whether the file has fronts whose backs are in another of the files."""
    if file.options.printer.layout != "fronts":
        return False
    backs = (other for other in files if other.kind == file.kind and other.options.printer.layout == "backs")
    return any(
        other.options.only == file.options.only and goes_with(other.options, file.kind, file.options) for other in backs
    )


def _zip_facts(record: Record, words: Words) -> list[object]:
    """Gives what a zip file holds and its size, for its title. For any other file, the list is empty."""
    if record.kind != ZIP.name or not record.request:
        return []
    facts: list[object] = []
    kinds = kinds_of(record.request.names)
    if len(kinds) < len(KINDS):
        facts.append(Text.join(", ", (words.gettext(kind.title) for kind in kinds)))
    elif not record.options.only and record.options.printer.layout in ("duplex", "fold"):  # all cards, both sides
        facts.append(words.gettext("the whole game"))
    if record.size:
        megabytes = max(record.size / 1e6, 0.1)
        facts.append(f"{words.decimal(megabytes)}\xa0MB")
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
        "limits": _offset_limits(deck.options) if "cards" in deck.kinds else "",
    }


def _offset_limits(options: Options) -> str:
    """Gives the largest --back-offset that a build accepts, as "X Y" in millimeters, for the page's script."""
    return " ".join(f"{min(limit, MAX_OFFSET):.3f}" for limit in largest_offset(options.printer, options.card_size))
