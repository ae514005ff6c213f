"""index.html: the page that tells a person who does not program what to print, and how."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import quote

from generator.diagnostics import InputError, Report
from generator.downloads.commands import Commands
from generator.downloads.sets import FileSet, choices, gather, latest_choice
from generator.i18n.languages import own_name
from generator.i18n.templating import render_template
from generator.i18n.words import Words
from generator.kit import traits
from generator.kit.index_file import SIGNATURE
from generator.kit.job import Job
from generator.kit.kind import settings_note, sheets_note
from generator.kit.kinds import KINDS, LISTINGS
from generator.kit.records import Record
from generator.layout.paper import PAPERS
from generator.rulebook.webpage import web_page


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
    # A download site has no commands, but a picture of the game for each language, and its previews are files:
    pictures: Mapping[str, str] = field(default_factory=dict)
    preview_url: Callable[[str], str] = str

    def render(self, records: Sequence[Record]) -> bytes:
        edition, known = self.job.edition, [record for record in records if record.kind in LISTINGS]
        guides = []
        for code in sorted({record.lang for record in known if record.lang}) or [edition.words.code]:
            words = self._words(code)
            values = self._values([record for record in known if record.lang in (code, None)], words)
            html = render_template("printing-guide.html.jinja", values, edition.templates, words, edition.report)
            guides.append({"language": words.tag, "name": own_name(code), "html": html})
        page = {"title": edition.title, "guides": guides, "is_site": not self.commands}
        return SIGNATURE + web_page("index.html.jinja", page | latest_choice(known)._asdict(), edition)

    def _words(self, code: str) -> Words:
        """The page also lists languages of earlier builds, whose catalogs must not stop this one."""
        checked = self.job.checked
        try:
            return checked.words.get(code) or checked.source.words(code, checked.spec, Report())
        except InputError:
            return Words(code)

    def _values(self, records: Sequence[Record], words: Words) -> dict[str, object]:
        spec, sets = self.job.edition.spec, [gather(choice, records) for choice in choices(records)]
        keys = {record: [files.choice.key for files in sets if record in files.records] for record in records}
        in_sets = sorted((record for record in records if keys[record]), key=_printing_order)
        others = [record for record in records if not keys[record]]
        papers = [files.choice.paper for files in sets]
        return {
            "files": [self._file(record, keys[record], words) for record in in_sets + others],
            "kinds": {record.kind for record in records},
            "editions": [self._edition(files, words) for files in sets],
            "papers": {paper: PAPERS[paper].name if paper in PAPERS else f"{paper} mm" for paper in papers},
            "styles": list(dict.fromkeys(files.choice.style for files in sets)),
            "title": words.name(spec.title, None),
            "authors": words.listed(spec.credits.authors) if self.pictures else "",
            "picture": self.pictures.get(words.code),
            "ships": spec.turn.ships,
            "players": spec.rulings.players_per_deck,
        }

    def _edition(self, files: FileSet, words: Words) -> dict[str, object]:
        commands = dict.fromkeys(("build", "reprint", "two_decks", "calibrate"), "")
        if self.commands:
            commands = self.commands.for_set(files, words.code, self.job.edition.spec.deck[0].id)
        return {
            "key": files.choice.key,
            "is_playable": all(kind.name in files.kinds for kind in KINDS if kind.shelf == "tonight"),
            "is_whole": all(kind.name in files.kinds for kind in KINDS),
            **commands,
        }

    def _file(self, record: Record, keys: Sequence[str], words: Words) -> dict[str, object]:
        _, listing, options = words.gettext, LISTINGS[record.kind], record.options
        stock = listing.stock_for(options)
        return {
            "kind": record.kind,
            "name": record.name,
            "url": quote(record.path),
            "preview": record.preview and self.preview_url(record.preview),
            "title": listing.full_title(record, words),
            "purpose": _(listing.purpose),
            "paper": sheets_note(record, words) if record.sheets else None,
            "stock": stock and _(stock),
            "settings": settings_note(record, words),
            "layout": options.printer.layout if traits.layout in listing.traits and record.arguments else "",
            "choices": " ".join(keys),
            "shelf": listing.shelf if keys else "other",
            "is_outdated": self.commands and record.kind != "calibration" and record.fingerprint != self.fingerprint,
            "renew": self.commands.renewing(record) if self.commands and record.arguments else "",
        }


def _printing_order(record: Record) -> tuple[int, bool]:
    return list(LISTINGS).index(record.kind), record.options.printer.layout == "backs"
