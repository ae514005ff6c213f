import json
from pathlib import Path

import numpy as np
import pypdf
import pytest
import yaml
from PIL import Image

from generator.diagnostics import Report
from generator.files import File
from generator.kit.exports.shops import border_for
from generator.spec.load import load_model
from generator.spec.settings import Shop
from tests.helpers.command import ashes, export, paths_by_kind
from tests.helpers.pdfs import MM, pixels, text_of
from tests.helpers.pictures import load
from tests.helpers.projects import GAME, ROOT, SPEC, SPEC_TEXT, write_file, write_small_spec

pytestmark = pytest.mark.slow

SHOP = "name: Corner Shop\ndpi: 100\nwidth: 256\nheight: 382\nbleed: 12\nsafe_width: {}\nsafe_height: 338\n"


def thumbnail(image):
    return np.array(image.convert("RGB").resize((21, 30), Image.Resampling.BOX), dtype=float)


@pytest.fixture(scope="module")
def web(made_once):
    return paths_by_kind(made_once("web", "export", "png", "--spec", SPEC, "--lang", "en"))


@pytest.mark.parametrize(
    ("shop", "size", "bleed"), [("makeplayingcards", (816, 1110), 36), ("gamecrafter", (825, 1125), 37)]
)
def test_shop_files(web, shop, size, bleed):
    """With a few cards of each kind, and without a shop's booklet and board, which have their own test."""
    profile = yaml.safe_load((ROOT / f"templates/shops/{shop}.yaml").read_text("utf-8"))
    for_cards = {key: profile[key] for key in profile.keys() - {"booklet", "board"}}
    write_file(f"templates/shops/{shop}.yaml", yaml.safe_dump(for_cards))
    game = yaml.safe_load(SPEC_TEXT)
    cards = {"planets": game["planets"][:5], "jokers": game["jokers"][::3][:3], "sectors": game["sectors"][:2]}
    write_small_spec(title=game["title"], seed=game["seed"], **cards)
    files = export(shop)
    on_the_web = [*web["face"][:5], None, None, None, *web["back"]]  # a joker has another sky in another deck
    for path, trimmed in zip(files["face"] + files["back"], on_the_web, strict=True):
        image = load(path)
        assert (image.mode, image.size, round(image.info["dpi"][0])) == ("RGB", size, 300)
        card = image.crop((bleed, bleed, size[0] - bleed, size[1] - bleed))
        assert not trimmed or np.abs(thumbnail(card) - thumbnail(load(trimmed))).mean() < 6
        image.paste(0, (bleed, bleed, size[0] - bleed, size[1] - bleed))
        assert (np.asarray(image) >= 60).mean() < 0.001, "the bleed is night sky, with no white, outline or mark"
    assert [path.stem for path in files["face"][4:6]] == ["5-B1", "6-shuttle-1"]
    assert "8 cards" in files["note"][0].read_text("utf-8")


def test_the_files_of_the_faces_sort_in_the_order_of_the_deck(web):
    assert [path.stem[3:] for path in sorted(web["face"])] == [entry.id for entry in GAME.deck]


@pytest.mark.usefixtures("stand_ins")
def test_a_shop_is_added_as_data_and_its_safe_area_is_checked():
    write_small_spec()
    write_file("templates/shops/corner.yaml", SHOP.format(190))
    assert "corner.yaml:6: text leaves the safe area" in ashes("export", "corner", status=1).err
    assert not Path("output").exists()
    write_file("templates/shops/corner.yaml", SHOP.format(100).replace("bleed: 12", "bleed: 50").replace("338", "200"))
    assert "wider than 10 mm" in ashes("export", "corner", status=1).err
    write_file("templates/shops/corner.yaml", SHOP.format(208))
    files = export("corner", lang="de")
    assert load(files["back"][0]).size == (256, 382)
    assert "für Corner Shop gemacht, für Karten im Format 59 × 91 mm" in files["note"][0].read_text("utf-8")
    write_file("output/de/corner/faces/99-old.png", "")
    assert "99-old.png" in ashes("export", "corner", "--lang", "de").err


def test_copy_shop_pdfs_have_bleed_and_boxes(made_once):
    files = paths_by_kind(made_once("pdf-en-color", "export", "pdf", "--spec", SPEC, "--lang", "en"))
    for path, pages, size in ((files["cards"][0], 110, (63, 88)), (files["board"][0], 1, (700, 500))):
        reader = pypdf.PdfReader(path)
        assert len(reader.pages) == pages
        for page in reader.pages:
            assert [float(edge) / MM for edge in page.trimbox] == pytest.approx(
                [3, 3, size[0] + 3, size[1] + 3], abs=0.01
            )
            assert page.bleedbox == page.mediabox
        assert pixels(path, 0, 2)[:5].max() < 200
    assert "Antares" in text_of(files["cards"][0], 2)


def test_web_pictures_have_round_corners(web):
    face = load(web["face"][0])
    assert (len(web["face"]), face.size) == (55, (744, 1039))
    assert [face.getpixel(spot)[3] for spot in ((2, 2), (741, 1036), (372, 0), (40, 40))] == [0, 0, 255, 255]
    assert load(web["board"][0]).size == (2800, 2000)


def test_each_slot_of_the_tabletop_grid_shows_its_card(web):
    board, deck, *ships = json.loads(export("tts")["tts-object"][0].read_text("utf-8"))["ObjectStates"]
    assert (board["Name"], deck["Name"], len(ships)) == ("Custom_Board", "DeckCustom", 7)
    sheet = deck["CustomDeck"]["1"]
    urls = (sheet["FaceURL"], sheet["BackURL"], board["CustomImage"]["ImageURL"], ships[0]["CustomImage"]["ImageURL"])
    grid, *others = (load(url) for url in urls)
    assert max(side for image in (grid, *others) for side in image.size) <= 4096
    width, height = grid.width // sheet["NumWidth"], grid.height // sheet["NumHeight"]
    faces = np.array([thumbnail(load(path)) for path in web["face"]])
    assert deck["DeckIDs"] == [card["CardID"] for card in deck["ContainedObjects"]]
    for index, (card, entry) in enumerate(zip(deck["ContainedObjects"], GAME.deck, strict=True)):
        row, column = divmod(card["CardID"] - 100, sheet["NumWidth"])
        slot = thumbnail(grid.crop((column * width, row * height, (column + 1) * width, (row + 1) * height)))
        assert np.abs(faces - slot).mean(axis=(1, 2, 3)).argmin() == index
        assert str(entry.name) in card["Nickname"]


@pytest.mark.usefixtures("no_pdfs")
def test_a_base_url_replaces_the_local_paths():
    write_small_spec()
    files = export("tts", "--base-url", "https://example.org/ashes/", "--style", "low-ink")
    saved = files["tts-object"][0].read_text("utf-8")
    assert Path.cwd().name not in saved
    assert f'"https://example.org/ashes/{files["card-grid"][0].name}"' in saved


@pytest.mark.usefixtures("no_pdfs")
def test_a_shop_may_be_called_site():
    write_small_spec()
    write_file("templates/shops/site.yaml", SHOP.format(212))
    assert len(export("site")["face"]) == 4


@pytest.mark.usefixtures("no_pdfs")
def test_files_that_are_left_over_are_named_in_order():
    write_small_spec()
    for name in "ebdac":
        write_file(f"output/en/png/{name}.png", "")
    assert "export: a.png, b.png, c.png, d.png, e.png" in ashes("export", "png", "--lang", "en").err


def test_only_a_shop_that_asks_for_it_moves_the_design_into_its_safe_area():
    def border(more):
        return border_for(load_model(Shop, File(Path("shop.yaml"), (SHOP.format(180) + more).encode()), Report()))

    assert border("") == 0 < border("all_within_safe_area: true")
