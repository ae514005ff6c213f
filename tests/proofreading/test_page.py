"""proofread.html, in a browser."""

import base64
import io
import re
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from generator.kit.kinds import LISTINGS
from generator.pdf.raster import data_url
from tests.helpers.catalogs import write_catalog
from tests.helpers.command import ashes, build
from tests.helpers.projects import ROOT, SMALL_GAME, write_file, write_small_spec, write_spec

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("stand_ins")]

PAGE = Path("output/proofread.html")
BEGINS = "The youngest player begins. Take turns clockwise."
MARKUP = "<b>x</b> {{ 7*7 }} </script>"


def line_of(text, file="cards.yaml"):
    return Path(file).read_text("utf-8").partition(text)[0].count("\n") + 1


def row(page, text):
    return " ".join(page.locator(".rows li", has_text=text).first.inner_text().split())


@pytest.fixture
def edited():
    """A game that was built, and then changed in the spec and in a German catalog."""
    write_small_spec(house_rules=[{"de": "Bleib fair.", "en": "Stay fair."}])
    ashes("build", "cards", "leaflet", "booklet")
    planets = [{"id": "A1", "name": {"de": "Neue Erde", "en": "New Earth"}}, *SMALL_GAME["planets"][1:]]
    write_small_spec(planets=planets, house_rules=[{"de": "Das gibt 3 Punkte.", "en": "That is 1 point."}, MARKUP])
    write_catalog("de", {BEGINS: "Die älteste Person beginnt, dann geht es im Uhrzeigersinn weiter."})
    ashes("proofread")


def test_each_text_has_its_languages_in_one_row_with_its_marks_and_its_place(visit, edited):
    page = visit(PAGE, width=1200)
    de, en = line_of("Neue Erde"), line_of("New Earth")
    assert row(page, "Neue Erde") == (
        f"A1 Neue Erde changed World A1 cards.yaml:{de} New Earth changed World A1 cards.yaml:{en}"
    )
    rule = page.locator(".rows .marked", has_text="älteste")
    assert rule.locator("del").all_inner_texts() == ["jüngste"] * 2
    catalog = "templates/locales/de.po"
    assert rule.first.locator("small").all_inner_texts() == [
        f"{catalog}:{line_of('älteste', catalog)}",
        "ashes translate en",
    ]
    assert "other digits Das gibt 3 Punkte. new" in row(page, "3 Punkte.")
    assert f"{MARKUP} new untranslated" in row(page, "7*7")
    assert page.locator(".digits").count() == page.locator(".untranslated").count() == 2, "in rulebook and leaflet"
    assert re.findall("<.*?>", page.locator("#reprint").inner_text()) == []
    assert "removed Bleib fair." in row(page, "Bleib fair.")
    assert page.locator(".cards li").all_inner_texts()[:1] == ["A1 Neue Erde"]


def test_the_filter_counts_a_term_in_all_languages_and_works_by_keyboard(visit, edited):
    page = visit(PAGE, locale="de")
    assert page.get_by_role("heading", name="Die Texte").is_visible()
    for _ in range(5):
        page.keyboard.press("Tab")
    page.keyboard.type("NEUE erde")
    assert page.get_by_role("status").first.inner_text() == "Treffer: 2 (de 2, en 0)"
    assert page.locator(".rows li:visible").count() == 2, "on its card and on the board"
    page.locator("[type=search]").fill("ships. Spread")  # from bold words to plain ones
    assert page.locator("output").inner_text() == "2 (de 0, en 2)"
    page.locator("select").select_option("de")
    assert (page.locator("output").inner_text(), page.locator(".rows li:visible").count()) == ("0", 0)
    page.locator("[type=search]").fill("(")
    assert page.locator(".rows li:visible").count() > 0
    page.add_style_tag(content="html { font-size: 200% }")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_without_javascript_it_lacks_only_the_filter(visit, edited):
    page = visit(PAGE, java_script_enabled=False, offline=True)
    assert not page.locator("[type=search]").is_visible()
    page.get_by_role("radio", name="English").check()
    assert page.locator("h2").all_inner_texts() == ["What to reprint", "The words", "The look"]
    for box in page.get_by_role("checkbox").all():
        box.check()
    assert 0 < page.locator("figure:visible").count() == page.locator("figure.marked").count()
    assert 0 < page.locator(".rows li:visible").count() == page.locator(".rows .marked").count()


def test_each_text_of_the_game_itself_stands_beside_its_translation():
    write_spec()
    ashes("proofread", "--strict")
    rows = re.findall(r'<li[^>]*><span class="label">.*?</li>', PAGE.read_text("utf-8"), re.DOTALL)
    assert len(rows) > 300
    assert [row for row in rows if row.count('class="text"') != 2 or 'class="mark' in row] == []


def test_numbers_that_another_language_has_in_other_paragraphs_are_the_same():
    write_small_spec(house_rules=[{"de": "Nimm 2.\n\nGib 5.", "en": "Take 2, and give 5."}])
    ashes("proofread")
    assert "mark digits" not in PAGE.read_text("utf-8")


def pictures(name):
    figure = re.search(rf'data-piece="{name}".*?</figure>', PAGE.read_text("utf-8"), re.DOTALL)[0]
    jpegs = re.findall(r'base64,([^"]+)', figure)
    return [np.array(Image.open(io.BytesIO(base64.b64decode(jpeg))).convert("L"), int) for jpeg in jpegs]


@pytest.mark.parametrize("options", ["", "--layout fold", "--paper letter --card-size 44x67 --bleed 2"])
def test_a_changed_card_stands_upright_beside_the_built_one(options, monkeypatch):
    monkeypatch.setattr("generator.proofreading.pictures.data_url", data_url)
    monkeypatch.setattr("generator.proofreading.files._PRINTED", [LISTINGS["cards"]])
    write_small_spec()
    build("cards", "--style", "mono", *options.split())
    ashes("proofread", "--lang", "en")
    (unchanged,) = pictures("card.B1")
    write_small_spec(planets=[planet | {"text": "New."} for planet in SMALL_GAME["planets"]])
    ashes("proofread", "--lang", "en")
    built, now = pictures("card.B1")

    def distance(a, b):
        return abs(a[:260, :170] - b[:260, :170]).mean()

    assert unchanged.shape[0] >= 4 * 67
    assert distance(built, unchanged) < 8 < distance(built[::-1, ::-1], unchanged)
    assert distance(now, unchanged) > 0


def test_pictures_shrink_until_the_page_can_be_mailed(monkeypatch):
    write_small_spec()
    ashes("proofread", "--lang", "en")
    (usual,), size = pictures("card.A1"), sum(map(len, re.findall('data:image[^"]+', PAGE.read_text("utf-8"))))
    monkeypatch.setattr("generator.proofreading.pictures._BYTES_FOR_A_LANGUAGE", size // 4)
    monkeypatch.setattr("generator.proofreading.pictures._BYTES_PER_PIXEL", 0)
    ashes("proofread", "--lang", "en")
    assert pictures("card.A1")[0].size < usual.size
    assert sum(map(len, re.findall('data:image[^"]+', PAGE.read_text("utf-8")))) <= size // 2


def test_it_names_no_folder_of_this_machine(tmp_path, monkeypatch):
    write_small_spec()
    write_catalog("en", {"Points": "Score"})
    Path("elsewhere").mkdir()
    monkeypatch.chdir("elsewhere")
    places = ("--spec", tmp_path / "cards.yaml", "--out", tmp_path / "output")
    build("cards", *places)
    Path("../cards.yaml").write_text(Path("../cards.yaml").read_text().replace("World A1", "Vega"))
    assert str(tmp_path) in ashes("proofread", "--out", tmp_path / "output").err, "the terminal has the real command"
    page = (tmp_path / PAGE).read_text("utf-8")
    assert "templates/locales/en.po:" in page
    assert [local for local in (tmp_path.name, str(ROOT), "http:", "https:") if local in page] == []


def test_bad_input_gets_the_messages_of_check_and_the_earlier_page_stays():
    write_small_spec()
    ashes("proofread", "--lang", "en")
    before = PAGE.read_bytes()
    for changes in ({"examples": [{"cards": "A1 A2", "points": 9}]}, {"title": "★"}, {"seed": "x"}):
        write_small_spec(**changes)
        assert ashes("proofread", "--json", status=1).json == ashes("check", "--json", status=1).json
    assert PAGE.read_bytes() == before


def test_a_page_of_the_users_is_not_replaced():
    write_small_spec()
    write_file(PAGE, "<p>Mine")
    assert "proofread.html: this file was not made by a build" in ashes("proofread", status=1).err
    assert PAGE.read_text() == "<p>Mine"


def test_with_watch_each_save_renews_it_and_a_fault_does_not_end_it(monkeypatch):
    def saves(source):
        for title in ("First", "★", "Third"):
            write_small_spec(title=title)
            yield

    monkeypatch.setattr("generator.commands.watch.changes", saves)
    write_small_spec()
    message = ashes("proofread", "--watch", "--lang", "en").err
    assert (message.count("Watching"), "no glyph" in message) == (3, True)
    assert "<title>Third</title>" in PAGE.read_text("utf-8")
