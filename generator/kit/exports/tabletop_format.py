"""Tabletop Simulator's formats: grids of card faces, and the saved object that names them."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import Any, NamedTuple

from PIL import Image

from generator.layout.geometry import Size

MAX_SIDE = 4096
_COLUMNS = 10
CARDS_PER_GRID = 69  # of 10 × 7 slots; some versions keep the last for the hidden face
# In the game's units, at scale 1:
_CARD_HEIGHT = 3.15
_BOARD_HEIGHT = 25.57
_BOARD_PICTURE = 0.915  # of that height; the rest is its frame


class Urls(NamedTuple):
    grids: Sequence[str]
    back: str
    board: str
    ship: str


def slot_size(card: Size, count: int) -> tuple[int, int]:
    """Gives the largest size of a card, in pixels, at which the grids for `count` cards keep within `MAX_SIDE`."""
    rows = _rows(min(count, CARDS_PER_GRID))
    scale = min(MAX_SIDE / (_COLUMNS * card.width), MAX_SIDE / (rows * card.height))
    return int(card.width * scale), int(card.height * scale)


def card_grid(cards: Iterator[Image.Image]) -> Iterator[Image.Image]:
    """Yields a single picture, with all the cards in rows."""
    faces = list(cards)
    width, height = faces[0].size
    grid = Image.new("RGB", (width * _COLUMNS, height * _rows(len(faces))))
    for slot, face in enumerate(faces):
        row, column = divmod(slot, _COLUMNS)
        grid.paste(face, (column * width, row * height))
    yield grid


def saved_object(
    title: str, names: Sequence[str], ship: str, ships: int, board: Size, card: Size, urls: Urls
) -> dict[str, Any]:
    """Gives the saved object: the board, the deck face down on its middle, and the ships in a row beside it.

    `names` has the name of each card. `ship` is the name of a ship, and `ships` is their number.
    """
    deck = _deck(title, names, urls)
    scale = board.height / card.height * _CARD_HEIGHT / (_BOARD_HEIGHT * _BOARD_PICTURE)
    beside_board = -_BOARD_HEIGHT * scale / 2 - 1.5
    picture = {"ImageURL": urls.board, "ImageSecondaryURL": "", "WidthScale": board.width / board.height}
    tile = {"ImageURL": urls.ship, "ImageSecondaryURL": urls.ship, "CustomTile": {"Type": 2, "Thickness": 0.2}}
    things = [_thing("Custom_Board", title, scale=scale, CustomImage=picture, Locked=True), deck]
    for index in range(ships):
        from_middle = index - (ships - 1) / 2
        things.append(_thing("Custom_Tile", ship, x=from_middle, y=3, z=beside_board, scale=0.4, CustomImage=tile))
    return {"SaveName": title, "ObjectStates": things}


def _deck(title: str, names: Sequence[str], urls: Urls) -> dict[str, Any]:
    """Gives the deck, face down. A card's id is 100 times the number of its grid, plus its slot there."""
    grids = {
        str(index + 1): {
            "FaceURL": url,
            "BackURL": urls.back,
            "NumWidth": _COLUMNS,
            "NumHeight": _rows(min(len(names) - index * CARDS_PER_GRID, CARDS_PER_GRID)),
            "BackIsHidden": True,
            "UniqueBack": False,
        }
        for index, url in enumerate(urls.grids)
    }
    cards = []
    for index, name in enumerate(names):
        grid, slot = divmod(index, CARDS_PER_GRID)
        key = str(grid + 1)
        cards.append(_thing("Card", name, CardID=(grid + 1) * 100 + slot, CustomDeck={key: grids[key]}, Hands=True))
    ids = [thing["CardID"] for thing in cards]
    return _thing("DeckCustom", title, y=3, flip=180, DeckIDs=ids, CustomDeck=grids, ContainedObjects=cards)


def _rows(cards: int) -> int:
    """Gives the number of rows in a grid for this many cards, which is at least two.

    One slot stays free, as the game may take the last one for the picture that it shows in place of a hidden card.
    """
    return max(2, ceil((cards + 1) / _COLUMNS))


def _thing(
    kind: str, name: str, x: float = 0, y: float = 1, z: float = 0, flip: float = 0, scale: float = 1, **more: object
) -> dict[str, Any]:
    """Gives one object on the table. `y` points up, `flip` is in degrees, and `more` has the keys of its kind."""
    position = {"posX": x, "posY": y, "posZ": z, "rotX": 0, "rotY": 180, "rotZ": flip}
    transform = position | {"scaleX": scale, "scaleY": 1, "scaleZ": scale}
    return {"Name": kind, "Nickname": name, "Transform": transform, "ColorDiffuse": {"r": 1, "g": 1, "b": 1}, **more}
