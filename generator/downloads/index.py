"""index.html: the page that tells a person who does not program what to print, and how."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import quote

from generator import __version__
from generator.diagnostics import InputError, Report
from generator.downloads.commands import Commands
from generator.downloads.sets import Choice, FileSet, choices, gather, latest_choice
from generator.downloads.shelves import Shelved, shelve
from generator.i18n.languages import native_name
from generator.i18n.templating import render_template
from generator.i18n.words import Words, translatable
from generator.kit import traits
from generator.kit.index_file import SIGNATURE
from generator.kit.job import Job
from generator.kit.kind import settings_note, sheets_note
from generator.kit.kinds import KINDS, LISTINGS
from generator.kit.records import Record
from generator.layout.paper import PAPERS
from generator.rulebook.webpage import web_page

_REPRINT = translatable("Single cards, to replace spoiled ones.")
_SHELVES_OF_1_1 = {"tonight": "tonight", "kit": "kit", "shop": "kit"}  # for users' copies of its template


def build_page(job: Job, out: Path, records: Sequence[Record]) -> bytes:
    """The page of an output folder. The records come newest first."""
    # `calibrate` reads no --spec, so the newest other file says which game is current.
    newest = next((record for record in records if record.kind != "calibration"), None)
    commands = Commands(out, newest.source if newest else "")
    return Index(job, commands, newest.fingerprint if newest else "").render(records)


@dataclass(frozen=True)
class Index:
    job: Job  # for the game's title, fonts and colors
    commands: Commands | None = None
    fingerprint: str = ""  # of the files that are up to date
    only_choice: Choice | None = None  # the page in a zip file asks no questions
    # A download site has no commands, but a picture of the game for each language, and its previews are files:
    pictures: Mapping[str, str] = field(default_factory=dict)
    preview_url: Callable[[str], str] = str
    catalog_url: str = ""  # of its blank catalog

    def render(self, records: Sequence[Record]) -> bytes:
        edition, known = self.job.edition, [record for record in records if record.kind in LISTINGS]
        guides = []
        for code in sorted({record.lang for record in known if record.lang}) or [edition.words.code]:
            words = self._words(code)
            with words.printing("page"):
                values = self._values([record for record in known if record.lang in (code, None)], words)
                html = render_template("printing-guide.html.jinja", values, edition.templates, words, edition.report)
            guides.append({"language": words.tag, "name": native_name(code), "html": html})
        page = {"title": edition.title, "guides": guides, "is_site": bool(self.pictures)}
        choice = self.only_choice or latest_choice(known)
        return SIGNATURE + web_page("index.html.jinja", page | choice._asdict(), edition)

    def _words(self, code: str) -> Words:
        """The page also lists languages of earlier builds, whose catalogs must not stop this one."""
        checked = self.job.checked
        try:
            return checked.words.get(code) or checked.source.words(code, checked.spec, Report())
        except InputError:
            return Words(code)

    def _values(self, records: Sequence[Record], words: Words) -> dict[str, object]:
        spec = self.job.edition.spec
        sets = [gather(choice, records) for choice in ([self.only_choice] if self.only_choice else choices(records))]
        papers = [files.choice.paper for files in sets]
        return {
            "files": [self._file(file, words) for file in shelve(sets, records, with_remedies=bool(self.pictures))],
            "kinds": {record.kind for record in records},
            "editions": [self._edition(files, words) for files in sets],
            "papers": {paper: PAPERS[paper].name if paper in PAPERS else f"{paper} mm" for paper in papers},
            "styles": list(dict.fromkeys(files.choice.style for files in sets)),
            "title": words.name(spec.title, None),
            "authors": words.listed(spec.credits.authors),
            "picture": self.pictures.get(words.code),
            "ships": spec.turn.ships,
            "players": spec.rulings.players_per_deck,
            "is_variant": self.job.edition.is_variant,
            "version": __version__,
            "catalog": self.catalog_url,
        }

    def _edition(self, files: FileSet, words: Words) -> dict[str, object]:
        commands = dict.fromkeys(("build", "reprint", "two_decks", "wide", "sleeves", "calibrate"), "")
        if self.commands:
            commands = self.commands.for_set(files, words.code, self.job.edition.spec.deck[0].id)
        return {
            "key": files.choice.key,
            "is_playable": all(kind.name in files.kinds for kind in KINDS if kind.shelf == "tonight"),
            "is_whole": all(kind.name in files.kinds | files.included for kind in KINDS),
            "has_cards": "cards" in files.kinds,
            "has_ships": "markers" in files.included,
            **commands,
        }

    def _file(self, file: Shelved, words: Words) -> dict[str, object]:
        record, section = file.record, file.section
        listing, options = LISTINGS[record.kind], record.options
        purpose = _REPRINT if options.only and record.kind == "cards" else listing.purpose
        return {
            "kind": record.kind,
            "name": record.name,
            "url": quote(record.path),
            "preview": record.preview and self.preview_url(record.preview),
            "title": listing.full_title(record, words),
            "purpose": words.gettext(purpose),
            "includes": record.includes,
            "flip": record.flip,
            "paper": sheets_note(record, words) if record.sheets else None,
            "stock": listing.stock_note(options, words),
            "settings": settings_note(record, words),
            "layout": options.printer.layout if traits.layout in listing.traits and record.arguments else "",
            "choices": " ".join(file.keys),
            "section": section,
            "shelf": _SHELVES_OF_1_1.get(section, "other"),
            "is_outdated": self.commands and record.kind != "calibration" and record.fingerprint != self.fingerprint,
            "renew": self.commands.renewing(record) if self.commands and record.arguments else "",
        }
