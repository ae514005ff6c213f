"""The table of what can be exported besides a shop's files, and the makers of those that are for screens."""

import json
from collections.abc import Callable, Iterator
from itertools import islice
from typing import Final
from urllib.parse import quote

from generator.art.pictures import DPI
from generator.art.pixels import encoded, round_corners, with_alpha
from generator.commands.order import Order
from generator.commands.shops import for_copy_shop
from generator.layout.geometry import MM_PER_INCH
from generator.pdf.raster import rasterize
from generator.pieces.board import poster
from generator.pieces.faces import mark_and_name
from generator.pieces.marker import marker
from generator.publish.output import Output
from generator.sheets import tabletop

SITE: Final = "site"  # not a folder for each language, but one for all
_CORNER_RADIUS = 3.0


def _for_web(order: Order) -> Iterator[Output]:
    edition, sides = order.job.edition, [*order.faces, order.back]
    size = edition.card_size.pixels(DPI / MM_PER_INCH)
    alpha = round_corners(size, _CORNER_RADIUS * DPI / MM_PER_INCH)
    images = rasterize(order.pdf(sides), [size] * len(sides))
    yield from order.pictures(order.card_names(), (with_alpha(image, alpha) for image in images), "png", DPI)
    yield order.file("board.png", "board", encoded(order.picture(poster(edition), 2800), "png"))


def _for_tabletop(order: Order) -> Iterator[Output]:
    edition, sides = order.job.edition, [*order.faces, order.back]
    # The tag keeps the file names of editions apart, as they may share one folder on the web.
    spec, board, tag = edition.spec, poster(edition), edition.words.code + order.folder.removeprefix("tts")
    images = rasterize(order.pdf(sides), [tabletop.slot_size(edition.card_size, len(spec.deck))] * len(sides))
    files = []
    for number, start in enumerate(range(0, len(spec.deck), tabletop.CARDS_PER_GRID), 1):
        faces = list(islice(images, min(tabletop.CARDS_PER_GRID, len(spec.deck) - start)))
        files.append((f"faces-{tag}-{number}.jpg", "card-grid", encoded(tabletop.card_grid(faces), "jpg")))
    (reverse,) = images
    files += [
        (f"back-{tag}.png", "back", encoded(reverse, "png")),
        (f"board-{tag}.jpg", "board", encoded(order.picture(board, tabletop.MAX_SIDE), "jpg")),
        (f"ship-{tag}.png", "ship", encoded(order.picture(marker(edition), 256), "png")),
    ]
    yield from (order.file(*file) for file in files)

    def url(name: str) -> str:  # the game reads a local picture by its plain path
        return f"{order.base_url.rstrip('/')}/{quote(name)}" if order.base_url else str(order.path(name).resolve())

    urls = [url(name) for name, *_ in files]
    names, ship = [str(mark_and_name(edition, entry)) for entry in spec.deck], str(edition.words.gettext("Ship"))
    saved = tabletop.saved_object(
        str(edition.title),
        names,
        ship,
        spec.turn.ships,
        board.size,
        edition.card_size,
        tabletop.Urls(urls[:-3], *urls[-3:]),
    )
    yield order.file(f"seventh-ashes-{tag}.json", "tts-object", json.dumps(saved, indent=2).encode())


TARGETS: dict[str, Callable[[Order], Iterator[Output]]] = {"png": _for_web, "pdf": for_copy_shop, "tts": _for_tabletop}
