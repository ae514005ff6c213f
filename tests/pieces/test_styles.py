import re

import numpy as np
import pypdf
import pytest
from PIL import Image
from pypdf.generic import ContentStream

from generator.kit.kinds import KINDS
from tests.helpers.catalogs import read_catalog, write_catalog
from tests.helpers.command import ashes, build, build_only
from tests.helpers.pdfs import letters, page_sizes, pixels, placed, text_of
from tests.helpers.projects import SMALL_GAME, write_small_spec

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("kind", ["cards", "poster", "board-sheet", "leaflet", "box", "reference"])
def test_light_has_at_most_a_quarter_ink_on_any_page(light, kind):
    pages = range(len(page_sizes(light[kind])))
    assert max(1 - pixels(light[kind], page, 2).mean() / 255 for page in pages) <= 0.25


@pytest.mark.parametrize("kind", [kind.name for kind in KINDS if kind.name != "rulebook-html"])
def test_mono_has_black_ink_alone_and_no_tint_in_text_or_lines(mono, kind):
    reader = pypdf.PdfReader(mono[kind])
    objects = (reader.get_object(number) for number in reader.xref[0] if number)
    forms = [item for item in objects if hasattr(item, "get_data") and item.get("/Subtype") == "/Form"]
    contents = [ContentStream(form, reader) for form in forms] + [page.get_contents() for page in reader.pages]
    paints = {
        (operator.lower(), *operands)
        for content in contents
        for operands, operator in content.operations
        if operator.lower() in (b"g", b"rg", b"k", b"gs")
    }
    assert paints <= {(b"g", 0), (b"g", 1)}
    assert not re.search(rb"/Device(RGB|CMYK)", mono[kind].read_bytes())


@pytest.mark.usefixtures("stand_ins")
def test_mono_prints_a_users_photo_in_black_ink_alone():
    Image.new("RGB", (700, 700), "red").save("red.png")
    write_small_spec(planets=[planet | {"image": "red.png"} for planet in SMALL_GAME["planets"]])
    cards = build("cards", "--style", "mono")["cards"]
    assert b"/DeviceRGB" not in cards.read_bytes()
    assert np.ptp(pixels(cards), axis=2).max() == 0


def test_the_mono_back_leaves_no_white_patch_behind_an_index(mono):
    back = placed(mono["cards"], 1)[0]
    ink = pixels(mono["cards"], 1, 10).mean(axis=2) < 200
    squares = ink[round(10 * back.top) + 10 :, round(10 * back.left) + 10 :][:840, :600].reshape(28, 30, 20, 30)
    inked = squares.any(axis=(1, 3))  # for each square of 3 mm
    corners = inked[np.ix_([*range(6), *range(-6, 0)], [*range(4), *range(-4, 0)])]
    assert corners.all()
    assert inked.mean() > 0.8


@pytest.mark.parametrize(("kind", "page"), [("poster", 0), ("board-sheet", 0), ("leaflet", 1)])
@pytest.mark.usefixtures("stand_ins")
def test_a_sector_has_a_circle_for_each_planet(kind, page):
    planets = [
        {"id": f"{letter}{digit}", "name": "X"}
        for letter, count in (("A", 9), ("B", 2))
        for digit in range(1, count + 1)
    ]
    write_small_spec(planets=planets)
    reader = pypdf.PdfReader(build_only(kind, "--style", "mono"))
    form = reader.pages[page]
    while not (names := [name for name in form["/Resources"]["/XObject"] if name.endswith(("poster", "small_board"))]):
        (form,) = (item.get_object() for item in form["/Resources"]["/XObject"].values())
    # The circles of a sector are one path, and no other of that width has more than one outline.
    rings = re.findall(rb"(?m)^\.992\d* w\n.*\n.*", form["/Resources"]["/XObject"][names[0]].get_data())
    assert sorted(ring.count(b" h") for ring in rings)[-2:] == [2, 9]


@pytest.mark.usefixtures("stand_ins")
def test_own_pictures_fill_their_places_and_their_bleed():
    colors = {"back": (200, 30, 30), "cover": (30, 200, 30), "board": (30, 30, 200)}
    for name, rgb in colors.items():
        Image.new("RGB", (3000, 2200), rgb).save(f"{name}.png")
    write_small_spec(pictures={name: f"{name}.png" for name in colors})
    files = build("--bleed", "6")

    def at(kind, page, x, y):
        return tuple(pixels(files[kind], page, 2)[round(2 * y), round(2 * x)])

    back, front = placed(files["cards"], 1)[0], placed(files["box"])[0]
    for found, name in (
        (at("cards", 1, back.left - 5, back.top - 5), "back"),
        (at("cards", 1, back.left + 30, back.top + 30), "back"),
        (at("rulebook", 0, 1, 120), "cover"),
        (at("box", 0, front.right - 50, (front.top + front.bottom) / 2 + 10), "cover"),
        (at("leaflet", 0, 68, 30), "cover"),
        (at("poster", 0, 2, 200), "board"),
        (at("board-sheet", 0, 6, 100), "board"),
    ):
        assert found == pytest.approx(colors[name], abs=6)
    assert "Small" in text_of(files["rulebook"], 0)


@pytest.mark.usefixtures("stand_ins")
def test_a_line_of_text_is_fitted_translated_and_never_markup():
    text = "**Bold** <i>100%</i> and {{ 7 }}: a line that is long enough to need a second and a third one"
    write_small_spec(planets=[SMALL_GAME["planets"][0] | {"text": text}, *SMALL_GAME["planets"][1:]])
    cards = build("cards", "--only", "A1")["cards"]
    (card,) = placed(cards)
    assert text in text_of(cards)
    on_card = [letter for letter in letters(cards) if card.top < letter.top < card.bottom]
    assert all(card.left + 3.5 < c.left and c.right < card.right - 3.5 and c.size >= 7 for c in on_card)
    ashes("translate", "de")
    assert text in read_catalog("templates/locales/de.po")
    write_catalog("de", {text: "**Fett** 5 %"})
    assert "**Fett** 5 %" in text_of(build("cards", "--only", "A1", lang="de")["cards"])
    write_catalog("de", {})
    write_small_spec(planets=[SMALL_GAME["planets"][0] | {"text": text * 2}, *SMALL_GAME["planets"][1:]])
    assert "does not fit its place on the card A1" in ashes("check", status=1).err
