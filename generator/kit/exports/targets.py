"""What can be exported, and the note that comes with each."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from generator.art.press import Press
from generator.i18n.templating import render_template
from generator.i18n.words import Words
from generator.kit import traits
from generator.kit.exports import screens, shops
from generator.kit.exports.folder import ExportFolder
from generator.kit.job import Job, make_jobs
from generator.kit.kinds.cards import reference_set
from generator.kit.options import Options
from generator.kit.plans import FilePlan, PicturePlan, TextFile, TextPlan
from generator.kit.records import Record, Request
from generator.kit.run import Run
from generator.layout.geometry import Size
from generator.pdf.document import Page
from generator.pieces.board import poster
from generator.sheets.printer import Printer
from generator.spec.settings import Shop

TARGETS: dict[str, Callable[[ExportFolder], Iterator[FilePlan]]] = {
    "png": screens.for_web,
    "pdf": shops.for_copy_shop,
    "tts": screens.for_tabletop,
}


@dataclass(frozen=True)
class Export:
    """What `ashes export` was asked for: a target, with its options."""

    target: str  # one of TARGETS, or the name of the shop's profile
    style: str = Options.style
    card_size: Size | None = None
    icc: Path | None = None
    base_url: str | None = None
    deck_size: int | None = None  # the shop's PDFs are filled up to this many cards
    shop: Shop | None = None

    def jobs(self, run: Run) -> list[Job]:
        """Gives a job for each language, with the target's bleed and card size."""
        shop = self.shop
        if shop:
            options = Options(Printer(bleed=shop.bleed_width), self.style, shop.trimmed(shop))
        else:
            bleed = shops.COPY_SHOP_BLEED if self.target == "pdf" else 0
            options = Options(Printer(bleed=bleed), self.style, self.card_size or Options.card_size)
        jobs = make_jobs(run, options, shops.border_for(shop) if shop else 0)
        if not self.icc:
            return jobs
        press = Press.load(self.icc, shop.ink_limit if shop else None)
        return [replace(job, press=press) for job in jobs]

    def plan(self, job: Job, out: Path) -> Iterator[FilePlan]:
        """Plans the files of one language, with the note last."""
        own_traits = (traits.style,) if self.shop else (traits.card_size, traits.style)  # a shop has one card size
        name = traits.tagged(self.target, own_traits, job.options) + ("-cmyk" if self.icc else "")
        folder = ExportFolder(job, name, out, self.base_url)
        records: list[Record] = []
        with job.edition.words.usage.printing("exports"):
            for plan in self._files(folder):
                records += plan.records if isinstance(plan, PicturePlan) else [plan.record]
                yield plan
            text = self._note(job, {record.kind for record in records})
            note = TextFile(text.encode(), preview=job.document([Page.of(folder.faces[0])]))
        folder.warn_of_leftovers(records)

        request = Request(
            "export",
            (self.target,),
            traits.shaping(own_traits, job.options),
            icc=str(self.icc or ""),
            deck_size=self.deck_size,
            base_url=self.base_url or "",
        )
        yield TextPlan(job.record("note", f"{name}/README.txt", request), note)

    def _files(self, folder: ExportFolder) -> Iterator[FilePlan]:
        if not self.shop:
            return TARGETS[self.target](folder)
        return shops.for_press(folder, self.shop, self.deck_size) if self.icc else shops.as_pictures(folder, self.shop)

    def _note(self, job: Job, kinds: set[str]) -> str:
        """Gives the text of README.txt. `kinds` are the kinds of the files beside it."""
        edition = job.edition
        shop = self.shop
        missing = self._missing(kinds)
        values = {
            "title": edition.title,
            "target": "shop" if shop else self.target,
            "shop": shop.name if shop else None,
            "count": len(edition.spec.deck),
            "kinds": kinds,
            "missing": missing,
            "command": self._command_that_builds(missing, job),
            "count_with_references": len(edition.spec.deck) + len(reference_set(edition)) if shop else None,
            "deck_size": self.deck_size,
            "references": shops.references_within(self.deck_size, job) if self.deck_size else None,
            "players": edition.spec.rulings.players_per_deck,
            "size": _rounded(edition.card_size, edition.words),
            "board": str(poster(edition).size),
            "bleed": shops.COPY_SHOP_BLEED,
            "base_url": self.base_url,
            "profile": job.press.name if job.press else None,
            "suffix": shop.format if shop else None,
            **self._booklet_and_board(edition.words),
        }
        return render_template("export-note.txt.jinja", values, edition.templates, edition.words)

    def _missing(self, kinds: set[str]) -> tuple[str, ...]:
        """Gives the names, for `ashes build`, of what an export with these kinds of files lacks to be a whole game."""
        wanted = ["board", "rulebook", "markers", "reference"]
        if self.shop:  # a screen needs no box
            wanted.append("box")
        if "ship" in kinds:  # the picture from `screens.for_tabletop` serves as the markers
            wanted.remove("markers")
        return tuple(name for name in wanted if name not in kinds)

    def _command_that_builds(self, names: tuple[str, ...], job: Job) -> str:
        """Gives the command that builds these parts or kinds to match the exported cards."""
        options = Options(style=self.style, card_size=job.edition.card_size)
        request = Request("build", names, options, (job.edition.words.code,))
        return job.run.project.source.command_for_others(*request.arguments())

    def _booklet_and_board(self, words: Words) -> dict[str, object]:
        """Gives the note's values for the sizes of a shop's booklet and board. A value is false if there is no file."""
        shop = self.shop
        if not shop:
            return {"shop_booklet": None, "shop_board": None}
        if self.icc:  # `shops.for_press` makes only cards
            return {"shop_booklet": False, "shop_board": False}
        return {
            "shop_booklet": _rounded(shop.trimmed(shop.booklet), words) if shop.booklet else None,
            "shop_board": _rounded(shop.trimmed(shop.board), words) if shop.board else None,
        }


def _rounded(size: Size, words: Words) -> str:
    """Writes a size to the nearest half millimeter, with the language's decimal sign."""
    width, height = (words.decimal(round(2 * side) / 2) for side in size)
    return f"{width} × {height} mm"
