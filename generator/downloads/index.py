"""index.html: the page that tells a person who does not program what to print, and how."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import quote

from generator import __version__
from generator.diagnostics import InputError, Report
from generator.downloads.asked import Asked
from generator.downloads.commands import NAMES, Commands
from generator.downloads.sets import WIDE_MARGIN, Choice, FileSet, file_sets, gather
from generator.downloads.shelves import Shelved, shelve
from generator.i18n.languages import native_name
from generator.i18n.templating import render_template
from generator.i18n.words import Words, translatable
from generator.kit import Written, traits
from generator.kit.deliver import deliver
from generator.kit.index_file import SIGNATURE
from generator.kit.job import Job
from generator.kit.kind import settings_note, sheets_note
from generator.kit.kinds import KINDS, LISTINGS
from generator.kit.options import MAX_OFFSET, Options
from generator.kit.records import Output, Record
from generator.layout.paper import PAPERS
from generator.rulebook.webpage import web_page
from generator.sheets.cards import largest_offset
from generator.shell import SHELL

_REPRINT = translatable("Single cards, to replace spoiled ones.")
_SHELVES_OF_1_1 = {"tonight": "tonight", "kit": "kit", "shop": "kit"}  # for users' copies of its template


def deliver_with_page(
    outputs: Iterable[Output], jobs: Sequence[Job], out: Path, asked: Asked, report: Report
) -> list[Written]:
    written = deliver(outputs, jobs, out, Index(jobs[0], out, asked).render, report)
    asked.save(out)
    return written


@dataclass(frozen=True)
class Index:
    job: Job  # for the game's title, fonts and colors
    out: Path | None = None  # only the page of an output folder shows commands
    asked: Asked = field(default_factory=Asked)
    is_packed: bool = False  # the page in a zip file has the job's edition alone, and asks no questions
    # A download site has no commands, but a picture of the game for each language, and its previews are files:
    pictures: Mapping[str, str] = field(default_factory=dict)
    preview_url: Callable[[str], str] = str
    identities: Mapping[str, str] = field(default_factory=dict)  # the /ID of each PDF, by its path
    catalog_url: str = ""  # of its blank catalog

    def render(self, records: Sequence[Record]) -> bytes:
        """The records come newest first."""
        edition, known = self.job.edition, [record for record in records if record.kind in LISTINGS]
        guides = []
        for code in sorted({record.lang for record in known if record.lang}) or [edition.words.code]:
            words = self._words(code)
            with words.printing("page"):
                values = self._values([record for record in known if record.lang in (code, None)], words)
                html = render_template("printing-guide.html.jinja", values, edition.templates, words)
            guides.append({"language": words.tag, "name": native_name(code), "html": html})
        page = {"title": edition.title, "guides": guides, "is_site": bool(self.pictures)}
        choice = Choice.of(self.asked.builds[0].options if self.asked.builds else self.job.options)
        return SIGNATURE + web_page("index.html.jinja", page | choice._asdict(), edition)

    def _words(self, code: str) -> Words:
        """The page also lists languages of earlier builds, whose catalogs must not stop this one."""
        run = self.job.run
        try:
            return run.words.get(code) or run.project.words(code, Report())
        except InputError:
            return Words(code)

    def _commands(self, code: str, records: Sequence[Record]) -> Commands | None:
        """They name this run's spec, unless the language belongs to another."""
        project = self.job.run.project
        others = (record.request.spec for record in records if record.request and code not in project.languages([]))
        return Commands(self.out, next(others, project.source.as_typed), code) if self.out else None

    def _values(self, records: Sequence[Record], words: Words) -> dict[str, object]:
        spec, commands = self.job.edition.spec, self._commands(words.code, records)
        if self.is_packed:
            sets = [gather(self.job.options.but(only=None), records)]
        else:
            sets = file_sets(self.asked.options(words.code), records)
        shelved = shelve(sets, records, with_remedies=bool(self.pictures))
        papers = [files.choice.paper for files in sets]
        return {
            "files": [self._file(file, words) | self._renewal(file.record, commands, sets) for file in shelved],
            "kinds": {record.kind for record in records},
            "editions": [self._edition(files, commands, words) for files in sets],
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
            "is_packed": self.is_packed,
            "shell": SHELL,
        }

    def _edition(self, files: FileSet, commands: Commands | None, words: Words) -> dict[str, object]:
        spec, printer = self.job.edition.spec, files.options.printer
        examples = [spec.deck[0].id, *(words.printed_name(joker.name) for joker in spec.jokers[-1:])]
        return {
            "key": files.choice.key,
            "is_playable": all(kind.name in files.kinds for kind in KINDS if kind.shelf == "tonight"),
            "lacks_basics": any(kind.shelf == "tonight" for kind in files.missing),
            "is_whole": not files.missing,
            "has_cards": "cards" in files.kinds,
            "has_ships": "markers" in files.included,
            "has_wide_margins": printer.margin >= WIDE_MARGIN,
            "has_offset": any(printer.back_offset) and printer.prints_reverse,
            "decks": files.options.decks,
            "limits": _limits(files.options) if "cards" in files.kinds else "",
            **(commands.for_set(files, examples) if commands else dict.fromkeys(NAMES, "")),
        }

    def _renewal(self, record: Record, commands: Commands | None, sets: Sequence[FileSet]) -> dict[str, object]:
        is_outdated = record.kind != "calibration" and record.fingerprint != self.asked.fingerprint
        latest_first = sorted(sets, key=lambda files: files.options not in self.asked.options(record.lang or ""))
        return {
            "is_outdated": commands and is_outdated,
            "renew": commands.renewing(record, latest_first) if commands else "",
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
            "layout": options.printer.layout if traits.layout in listing.traits and record.request else "",
            "identity": self.identities.get(record.path, ""),
            "limits": _limits(options) if record.path in self.identities and traits.layout in listing.traits else "",
            "choices": " ".join(file.keys),
            "section": section,
            "shelf": _SHELVES_OF_1_1.get(section, "other"),
        }


def _limits(options: Options) -> str:
    """The largest X and Y of an offset that the command accepts, for the page's script."""
    return " ".join(f"{min(limit, MAX_OFFSET):.3f}" for limit in largest_offset(options.printer, options.card_size))
