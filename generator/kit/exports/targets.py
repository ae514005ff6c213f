"""What can be exported, and the note that comes with each."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from generator.art.press import Press
from generator.i18n.templating import render_template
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
    target: str  # one of TARGETS, or the name of the shop's profile
    style: str = Options.style
    card_size: Size | None = None
    icc: Path | None = None
    base_url: str | None = None
    deck_size: int | None = None  # that the shop's PDFs are filled up to
    shop: Shop | None = None

    def jobs(self, run: Run) -> list[Job]:
        if shop := self.shop:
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
        """The files of one language, with the note last."""
        shown = (traits.style,) if self.shop else (traits.card_size, traits.style)
        name = traits.tagged(self.target, shown, job.options) + ("-cmyk" if self.icc else "")
        folder = ExportFolder(job, name, out, self.base_url)
        records: list[Record] = []
        with job.edition.words.usage.printing("exports"):
            for plan in self._files(folder):
                records += plan.records if isinstance(plan, PicturePlan) else [plan.record]
                yield plan
            text = self._note(job, {record.kind for record in records})
            note = TextFile(text.encode(), preview=job.document([Page.of(folder.faces[0])]))
        folder.warn_of_leftovers(records)

        request = Request("export", (self.target,), traits.shaping(shown, job.options), deck_size=self.deck_size)
        request = replace(request, icc=str(self.icc or ""), base_url=self.base_url or "")
        yield TextPlan(job.record("note", f"{name}/README.txt", request), note)

    def _files(self, folder: ExportFolder) -> Iterator[FilePlan]:
        if not self.shop:
            return TARGETS[self.target](folder)
        return shops.for_press(folder, self.shop, self.deck_size) if self.icc else shops.as_pictures(folder, self.shop)

    def _note(self, job: Job, kinds: set[str]) -> str:
        edition, shop = job.edition, self.shop
        wanted = ("board", "rulebook", "markers", "reference", *["box"] * bool(shop))  # a screen needs no box
        missing = tuple(name for name in wanted if name not in kinds and not (name == "markers" and "ship" in kinds))
        rest = Request("build", missing, Options(style=self.style, card_size=edition.card_size), (edition.words.code,))

        def rounded(size: Size) -> str:
            return "{} × {} mm".format(*(edition.words.decimal(round(2 * side) / 2) for side in size))

        values = {
            "title": edition.title,
            "target": "shop" if shop else self.target,
            "shop": shop and shop.name,
            "count": len(edition.spec.deck),
            "kinds": kinds,
            "missing": missing,
            "command": job.run.project.source.command_for_others(*rest.arguments()),
            "count_with_references": shop and len(edition.spec.deck) + len(reference_set(edition)),
            "deck_size": self.deck_size,
            "references": self.deck_size and shops.references_within(self.deck_size, job),
            "players": edition.spec.rulings.players_per_deck,
            "size": rounded(edition.card_size),
            "board": str(poster(edition).size),
            "bleed": shops.COPY_SHOP_BLEED,
            "base_url": self.base_url,
            "profile": job.press and job.press.name,
            "suffix": shop and shop.format,
            "shop_booklet": shop and not self.icc and shop.booklet and rounded(shop.trimmed(shop.booklet)),
            "shop_board": shop and not self.icc and shop.board and rounded(shop.trimmed(shop.board)),
        }
        return render_template("export-note.txt.jinja", values, edition.templates, edition.words)
