import json
import re
import shlex
import shutil
from pathlib import Path

import numpy as np
import pypdf
import pytest
from PIL import Image

from generator.kit.exports.folder import ExportFolder
from generator.kit.records import read_records
from generator.layout.geometry import Size
from tests.helpers.catalogs import write_catalog
from tests.helpers.command import ashes, export
from tests.helpers.fonts import write_press_profile
from tests.helpers.jobs import open_job
from tests.helpers.pdfs import MM, inside, page_sizes, pixels, placed, text_of
from tests.helpers.pictures import load
from tests.helpers.projects import write_file, write_small_spec

pytestmark = pytest.mark.slow


@pytest.fixture(autouse=True)
def _small_game():
    write_small_spec(jokers=[{"id": "comet", "kind": "joker", "name": "Comet"}])


def test_meinspiel_gets_jpegs_with_all_ink_in_the_safe_area():
    files = export("meinspiel", "--style", "mono")
    assert len(files["reference"]) == 2
    for path in files["face"] + files["back"] + files["reference"]:
        with Image.open(path) as image:
            assert (image.format, image.mode, image.size, image.info["dpi"]) == ("JPEG", "RGB", (768, 1146), (300, 300))
            image.paste("white", (82, 82, 686, 1064))
            assert np.min(image) > 200 or path in files["back"], "only the back's screen runs into the bleed"


@pytest.mark.usefixtures("stand_ins")
def test_a_font_whose_letters_overhang_stays_in_the_safe_area():
    font = Path("/usr/share/fonts/truetype/dejavu/DejaVuSerif.ttf")
    if not font.exists():
        pytest.skip("DejaVu Serif is not installed")
    shutil.copy(font, font.name)
    write_small_spec(fonts={"text": font.name})
    caption = "%(num)s planet with the same letter", "%(num)s planets with the same letter"
    write_catalog("de", {caption: ["Je %(num)s"] * 2})  # its J hangs out to the left
    assert len(export("meinspiel", "--style", "mono", lang="de")["reference"]) == 2


@pytest.mark.usefixtures("no_pdfs")
@pytest.mark.parametrize(
    ("target", "listed", "rest"),
    [
        ("meinspiel", "a board, the rules, the ships, a box", "board rulebook markers box --card-size 59x91"),
        ("makeplayingcards", "a board, the rules, the ships, a box", "board rulebook markers box --card-size 63x87.9"),
        ("gamecrafter", "the ships, a box", "markers box --card-size 63.5x88.9"),
        ("png", "the rules, the ships, reference cards", "rulebook markers reference"),
        ("tts", "the rules, reference cards", "rulebook reference"),
    ],
)
def test_the_note_says_what_is_missing_and_how_to_make_it(target, listed, rest):
    note = export(target, "--style", "mono")["note"][0].read_text("utf-8").partition("not the whole game")[2]
    assert ", ".join(re.findall("^- (.*)", note, re.MULTILINE)) == listed
    assert sorted(note.splitlines()[-1].split()) == sorted(f"ashes build {rest} --style mono --lang en".split())


@pytest.mark.usefixtures("stand_ins")
def test_the_command_in_the_note_makes_a_box_that_holds_the_shops_cards():
    Path("cards.yaml").rename("my game.yaml")
    note = export("meinspiel", "--spec", "my game.yaml", "--style", "mono", lang="de")["note"][0].read_text("utf-8")
    made = ashes(*shlex.split(note.splitlines()[-1])[1:], "--json").json["files"]
    files = {file["kind"]: file["path"] for file in made}
    assert {"poster", "leaflet", "markers"} < set(files)
    assert inside(files["box"])[:2] == pytest.approx((59 + 1.5, 91 + 1.5), abs=0.3)
    assert "Small" in text_of(files["box"])


@pytest.mark.usefixtures("stand_ins")
def test_a_reference_card_that_is_left_from_an_earlier_export_is_named():
    rows = [(planets, jokers) for planets in range(2, 6) for jokers in range(3)]
    patterns = [{"planets": planets, "same": "letter", "any_jokers": jokers} for planets, jokers in rows]
    hands = [["A1", "A2", "A3", "A4", "A5"][:planets] + ["joker"] * jokers for planets, jokers in rows]
    write_small_spec(
        melds=[{"order": 12 - n, "points": n + 1, "patterns": [row]} for n, row in enumerate(patterns)][::-1],
        examples=[{"cards": " ".join(hand), "points": n + 1} for n, hand in enumerate(hands)],
        planets=[{"id": card, "name": card} for card in ("A1", "A2", "A3", "A4", "A5", "B1")],
        jokers=[{"id": name, "kind": "joker", "name": name} for name in ("comet", "nova")],
    )
    assert len(export("meinspiel", "--style", "mono")["reference"]) > 2
    write_small_spec()
    problems = ashes("export", "meinspiel", "--style", "mono", "--lang", "en", "--json").json["problems"]
    assert any(p["severity"] == "warning" and "reference/2-front.jpg" in p["message"] for p in problems)


def test_a_copy_shop_gets_the_whole_game_in_srgb():
    files = {kind: paths[0] for kind, paths in export("pdf", "--card-size", "2.5x3.5in").items()}
    assert files["cards"].parent.name == "pdf-63.5x88.9"
    for kind, trimmed in {
        "cards": (63.5, 88.9),
        "reference": (63.5, 88.9),
        "markers": (63.5, 88.9),
        "rulebook": (148, 210),
        "leaflet": (297, 210),
    }.items():
        reader = pypdf.PdfReader(files[kind])
        assert (reader.pages[0].trimbox.width / MM, reader.pages[0].trimbox.height / MM) == pytest.approx(
            trimmed, abs=0.01
        )
        assert reader.root_object["/ViewerPreferences"]["/Duplex"] != "/Simplex"
        assert reader.root_object["/OutputIntents"][0]["/DestOutputProfile"].get_data()[16:20] == b"RGB "
        assert reader.pages[0]["/Group"]["/CS"] == "/DeviceRGB"
    assert [piece.name for piece in placed(files["markers"])].count("ship") == 2
    note = files["note"].read_text("utf-8")
    assert ("markers.pdf has the ships" in note, "not the whole game" in note) == (True, False)
    assert len(page_sizes(files["rulebook"])) % 4 == 0
    for kind, page in (("rulebook", 0), ("leaflet", 1)):
        assert np.median(pixels(files[kind], page)[:4]) < 60, "the bleed is night sky"
    assert ("Small" in text_of(files["box"], 0), text_of(files["box"], 1)) == (True, "")
    assert 250 < pixels(files["box"], 1).mean() < 254.9, "the second page holds lines alone"
    assert load(export("png", "--card-size", "bridge")["back"][0]).size == (673, 1051)


@pytest.mark.usefixtures("stand_ins")
def test_the_game_crafter_gets_booklet_and_board():
    files = export("gamecrafter", "--style", "mono")
    assert (len(files["rulebook"]) % 4, load(files["back"][0]).size) == (0, (825, 1125))
    note = " ".join(files["note"][0].read_text("utf-8").split())
    assert ("a booklet of 127 × 203 mm" in note, "a board of 686 × 457 mm" in note) == (True, True)
    with Image.open(files["board"][0]) as board:
        assert (board.size, {load(page).size for page in files["rulebook"]}) == ((8175, 5475), {(1575, 2475)})


@pytest.mark.parametrize(
    ("dpi", "width", "height", "expected"),
    [
        (72, 3288, 4488, "a card of 1159.9 × 1583.3 mm"),
        (1200, 100, 100, "a card of 2.1"),
        (300, 1110, 816, "not upright"),
    ],
)
def test_a_profile_is_held_to_the_limits_of_a_card(dpi, width, height, expected):
    profile = {
        "name": "S",
        "dpi": dpi,
        "width": width,
        "height": height,
        "bleed": 0,
        "safe_width": 100,
        "safe_height": 100,
    }
    write_file("templates/shops/s.yaml", json.dumps(profile))
    assert re.search(rf"s.yaml:1: .*{expected}", ashes("export", "s", status=1).err)


@pytest.mark.usefixtures("stand_ins")
def test_the_tabletop_board_is_locked_and_in_scale_with_the_ships_beside_it():
    board, _, *ships = json.loads(export("tts", "--out", "a b")["tts-object"][0].read_text("utf-8"))["ObjectStates"]
    assert board["CustomImage"]["ImageURL"] == str(Path("a b/en/tts/board-en.jpg").resolve())
    height = 25.57 * board["Transform"]["scaleZ"]
    assert (board["Locked"], 0.915 * height / 3.15) == (True, pytest.approx(400 / 88))
    assert all(abs(ship["Transform"]["posZ"]) > height / 2 + 0.4 for ship in ships)


def test_a_safe_area_must_lie_within_the_card():
    sizes = {"width": 816, "height": 1110, "bleed": 36, "safe_width": 745, "safe_height": 981}
    write_file("templates/shops/s.yaml", json.dumps({"name": "S", "dpi": 300, **sizes}))
    assert "the safe area is larger than the card" in ashes("export", "s", status=1).err


@pytest.mark.usefixtures("stand_ins")
@pytest.mark.parametrize("is_absolute", [True, False])
def test_the_note_names_no_folder_outside_the_working_directory(is_absolute, monkeypatch):
    for folder in ("Oma Meier", "work"):
        Path(folder).mkdir()
    spec = Path("cards.yaml").rename("Oma Meier/mine.yaml").resolve()
    monkeypatch.chdir("work")
    (note,) = export("png", "--spec", spec if is_absolute else "../Oma Meier/mine.yaml", "--style", "mono")["note"]
    assert "Meier" not in note.read_text("utf-8")
    assert "--spec FOLDER/mine.yaml" in note.read_text("utf-8")


@pytest.mark.usefixtures("no_pdfs")
@pytest.mark.parametrize(
    ("arguments", "folder"), [("png --card-size bridge", "png-bridge"), ("pdf --icc press.icc", "pdf-cmyk")]
)
def test_an_export_has_a_folder_for_its_options(arguments, folder):
    write_press_profile("press.icc")
    assert export(*arguments.split())["note"][0].parent.name == folder


@pytest.mark.usefixtures("no_pdfs")
def test_a_card_size_is_refused_for_a_target_that_has_its_own():
    assert "it is for the targets pdf and png" in ashes("export", "tts", "--card-size", "bridge", status=2).err


def test_the_longer_side_of_an_exported_picture_has_the_pixels_that_are_asked_for():
    job = open_job()
    piece = job.edition.piece("wide", Size(100, 50), lambda pen: None)
    assert ExportFolder(job, "png", Path(), None).picture("board", "a.png", piece, 400).pixels == (400, 200)


@pytest.mark.usefixtures("no_pdfs")
def test_an_export_is_made_again_with_no_option_that_it_did_not_have():
    export("pdf")
    (note,) = read_records(Path("output"))
    assert note.request.arguments() == ["export", "pdf", "--lang", "en"]
