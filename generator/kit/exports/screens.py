"""Pictures for the web, and the game for Tabletop Simulator."""

import json
from collections.abc import Iterator
from functools import partial
from urllib.parse import quote

from PIL import Image, ImageDraw

from generator.art.pictures import DPI
from generator.kit.exports import tabletop_format
from generator.kit.exports.folder import ExportFolder
from generator.kit.exports.tabletop_format import CARDS_PER_GRID
from generator.kit.plans import FilePlan, PicturePlan, TextFile, TextPlan
from generator.layout.geometry import MM_PER_INCH
from generator.pieces.board import poster
from generator.pieces.faces import mark_and_name
from generator.pieces.ships import ship

_CORNER_RADIUS = 3.0
_PIXELS_PER_MM = DPI / MM_PER_INCH
_MASK_SCALE = 4  # the mask for the corners is drawn large and then reduced, for a smooth edge


def for_web(folder: ExportFolder) -> Iterator[PicturePlan]:
    """Plans the pictures of `export png`: each card with round corners, and the board."""
    job = folder.job
    pixels = job.edition.card_size.pixels(_PIXELS_PER_MM)
    cards = folder.pages(*folder.faces, folder.back)
    yield PicturePlan(job, folder.card_records("png"), cards, pixels, DPI, partial(_rounded, pixels))
    yield folder.picture("board", "board.png", poster(job.edition), 2800)


def _rounded(pixels: tuple[int, int], cards: Iterator[Image.Image]) -> Iterator[Image.Image]:
    """Gives the cards with round, transparent corners."""
    width, height = pixels
    mask = Image.new("L", (_MASK_SCALE * width, _MASK_SCALE * height))
    radius = _MASK_SCALE * _CORNER_RADIUS * _PIXELS_PER_MM
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, mask.width - 1, mask.height - 1), radius, fill=255)
    alpha = mask.reduce(_MASK_SCALE)
    return (Image.merge("RGBA", (*card.split(), alpha)) for card in cards)


def for_tabletop(folder: ExportFolder) -> Iterator[FilePlan]:
    """Plans the files of `export tts`: the pictures, and the saved object that points at them."""
    job = folder.job
    edition = job.edition
    faces = folder.faces
    board = poster(edition)
    # The tag keeps the file names of several exports apart, as they may share one folder on the web.
    # `Export.plan` names the folder by the target, "tts", and then by the options that shape it.
    tag = edition.words.code + folder.name.removeprefix("tts")
    slot = tabletop_format.slot_size(edition.card_size, len(faces))
    grids = []
    for number, start in enumerate(range(0, len(faces), CARDS_PER_GRID), 1):
        grid_file = f"faces-{tag}-{number}.jpg"
        grids.append(grid_file)
        cards = folder.pages(*faces[start : start + CARDS_PER_GRID])
        yield PicturePlan(job, [folder.record("card-grid", grid_file)], cards, slot, finish=tabletop_format.card_grid)
    back_file = f"back-{tag}.png"
    board_file = f"board-{tag}.jpg"
    ship_file = f"ship-{tag}.png"
    yield PicturePlan(job, [folder.record("back", back_file)], folder.pages(folder.back), slot)
    yield folder.picture("board", board_file, board, tabletop_format.MAX_SIDE)
    yield folder.picture("ship", ship_file, ship(edition), 256)

    def url(name: str) -> str:
        """Gives a picture's address on the web, or else its plain path, by which the game reads a local file."""
        base = folder.base_url
        return f"{base.rstrip('/')}/{quote(name)}" if base else str((folder.path / name).resolve())

    saved = tabletop_format.saved_object(
        str(edition.title),
        [str(mark_and_name(edition, entry)) for entry in edition.spec.deck],
        str(edition.words.gettext("Ship")),
        edition.spec.turn.ships,
        board.size,
        edition.card_size,
        tabletop_format.Urls([url(grid) for grid in grids], url(back_file), url(board_file), url(ship_file)),
    )
    record = folder.record("tts-object", f"seventh-ashes-{tag}.json")
    yield TextPlan(record, TextFile(json.dumps(saved, indent=2).encode()))
