"""Which part of a picture is kept."""

import numpy as np
import pytest
from PIL import Image, ImageOps

from tests.helpers.command import ashes, build_only
from tests.helpers.pdfs import pixels, placed
from tests.helpers.projects import SMALL_GAME, write_small_spec, write_spec

pytestmark = pytest.mark.usefixtures("stand_ins")

RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)


def striped(width, height):
    """Green, with red in the first tenth of its longer side and blue in the last."""
    image = Image.new("RGB", (width, height), GREEN)
    image.paste(RED, (0, 0, width, height // 10) if height > width else (0, 0, width // 10, height))
    image.paste(BLUE, (0, height * 9 // 10, width, height) if height > width else (width * 9 // 10, 0, width, height))
    image.save("mine.png")


def use(place, keep):
    image = {"file": "mine.png", "keep": keep} if keep else "mine.png"
    if place == "card":
        write_small_spec(planets=[{"id": "A1", "name": "X", "image": image}, *SMALL_GAME["planets"][1:]])
    else:
        write_small_spec(pictures={place: image})


def within_the_cut(place):
    kind, page = {"card": ("cards", 0), "back": ("cards", 1), "cover": ("rulebook", 0), "board": ("poster", 0)}[place]
    pdf = build_only(kind, *["--only", "A1"] * (kind == "cards"))
    if kind != "cards":
        return pixels(pdf, page, 1)
    left, top, right, bottom = (round(4 * edge) for edge in placed(pdf, page)[0][1:5])
    return pixels(pdf, page)[top:bottom, left:right]


def where(image, color):
    return np.nonzero(np.abs(image - color).max(axis=2) < 25)


@pytest.mark.parametrize("place", ["card", "back", "cover", "board"])
@pytest.mark.parametrize(
    ("keep", "size", "seen"),
    [
        ("top", (900, 2400), [RED]),
        ("bottom", (900, 2400), [BLUE]),
        ("left", (2400, 1200), [RED]),
        ("right", (2400, 1200), [BLUE]),
        ("whole", (900, 2400), [RED, BLUE]),
        (None, (900, 2400), []),
    ],
)
def test_the_part_that_is_named_is_the_one_that_prints(place, keep, size, seen):
    striped(*size)
    use(place, keep)
    image = within_the_cut(place)
    assert [color for color in (RED, BLUE) if len(where(image, color)[0]) > 50] == seen


def test_a_whole_picture_keeps_its_proportions_and_its_corners_within_the_disc():
    Image.new("RGB", (900, 1400), GREEN).save("mine.png")
    use("card", "whole")
    rows, columns = where(within_the_cut("card"), GREEN)
    width, height = np.ptp(columns) + 1, np.ptp(rows) + 1
    assert width / height == pytest.approx(9 / 14, abs=0.01)
    assert len(rows) > 0.99 * width * height


def test_a_whole_back_keeps_its_frame_on_every_side():
    ImageOps.expand(Image.new("RGB", (1100, 1500), GREEN), 50, RED).save("mine.png")
    use("back", "whole")
    back = within_the_cut("back")
    rows, columns = where(back, GREEN)
    assert (columns.min() / 4, rows.min() / 4) == pytest.approx((2.6, 4.6), abs=0.4)
    assert np.abs(back[[4, -5], 120] - RED).max() < 25, "the frame goes on to the cut"


@pytest.mark.parametrize(
    ("place", "size", "keep", "lost"),
    [
        ("card", (900, 1400), None, "height"),
        ("card", (1000, 900), None, None),
        ("card", (900, 1400), "center", None),
        ("back", (1200, 1600), None, "width"),
        ("back", (839, 1134), None, None),
        ("back", (1200, 1600), "whole", None),
    ],
)
def test_a_note_shows_keep_when_over_a_tenth_of_a_side_is_lost(place, size, keep, lost):
    Image.new("RGB", size, GREEN).save("mine.png")
    use(place, keep)
    notes = ashes("build", "cards", "--lang", "en", "--strict", "--json").json["problems"]
    assert [(note["message"].split()[-1], "keep: " in note["hint"]) for note in notes] == [(lost, True)] * bool(lost)


def test_the_note_names_its_own_picture_among_several_on_one_line():
    Image.new("RGB", (745, 1040)).save("a.png")
    Image.new("RGB", (1500, 700)).save("b.png")
    write_spec(("rulings:", "pictures: {back: a.png, cover: b.png}\nrulings:"))
    assert 'as in {file: "b.png", keep:' in ashes("build", "box", "--lang", "en").err
