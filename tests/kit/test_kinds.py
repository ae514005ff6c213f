"""A kind is whole, and its traits are the options that really shape its file."""

import re
from dataclasses import replace
from pathlib import Path

import pypdf
import pytest

from generator.kit import kinds, plans
from generator.kit.kinds import KINDS, parts_for
from generator.kit.options import Options
from tests.helpers.command import ashes, build, build_only, export
from tests.helpers.pdfs import page_sizes, placed, text_of
from tests.helpers.projects import ROOT, write_small_spec

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("stand_ins")]

STEPS = (ROOT / "templates/printing-steps.html.jinja").read_text("utf-8")
OPTIONS = [
    *("--paper letter", "--layout fold", "--flip short", "--back-offset 1,0", "--bleed 1", "--margin 7"),
    *("--marks edges", "--card-size bridge", "--decks 2", "--only A1", "--sleeves", "--stack-height 9"),
]


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.name)
def test_a_kind_has_its_texts(kind):
    assert not kind.stock or f'"{kind.name}"' in STEPS, "what is printed at home needs its steps"
    assert f"`{kind.name}`" in (ROOT / "docs/commands.md").read_text("utf-8")


@pytest.mark.usefixtures("no_pdfs")
def test_the_note_for_a_copy_shop_names_each_file():
    write_small_spec()
    files = export("pdf", "--style", "mono")
    note = files.pop("note")[0].read_text("utf-8")
    assert {path.name for (path,) in files.values()} == set(re.findall(r"\w+\.pdf", note))


@pytest.mark.usefixtures("no_pdfs")
def test_an_option_that_changes_a_file_changes_its_name():
    write_small_spec()
    usual = {path: path.read_bytes() for kind, path in build("--style", "mono").items() if kind != "index"}
    overwritten = []
    for number, option in enumerate(OPTIONS):
        files = build("--style", "mono", "--out", number, *option.split())
        namesakes = {Path("output/en", path.name): path.read_bytes() for kind, path in files.items() if kind != "index"}
        overwritten += [(option, path.name) for path in usual if namesakes.get(path, usual[path]) != usual[path]]
    assert overwritten == []


@pytest.mark.usefixtures("index_page")
def test_the_manuals_new_piece_is_built_and_listed(monkeypatch):
    manual = (ROOT / "docs/architecture.md").read_text("utf-8")
    kind = eval(re.search(r"```python\n(.*?),?\n```", manual, re.DOTALL)[1], vars(kinds.extras) | vars(plans))
    monkeypatch.setattr(kinds, "KINDS", (replace(kind, part="cards"),))
    monkeypatch.setitem(kinds.LISTINGS, kind.name, kind)
    write_small_spec()
    path = build("cards", "--paper", "letter")[kind.name]
    assert page_sizes(path) == [(215.9, 279.4)]
    assert f'href="en/{path.name}"' in Path("output/index.html").read_text("utf-8")


def test_five_decks_get_boxes_for_five():
    box = build_only("box", "--decks", 5, "--paper", "a3", "--style", "mono")
    held = int(re.search(r"(\d+) cards", text_of(box, 0))[1]) * len(page_sizes(box))
    assert 5 * 55 <= held < 7 * 55
    assert len(page_sizes(box)) < 5


def test_a_backs_file_has_its_offset_in_its_name_and_fronts_do_not():
    write_small_spec()
    assert build("cards", "--layout", "backs", "--back-offset", "1,-2")["cards"].name == "cards-a4-backs-offset+1-2.pdf"
    assert build("cards", "--layout", "fronts", "--back-offset", "1,-2")["cards"].name == "cards-a4-fronts.pdf"


def test_a_fold_sheet_is_one_sided():
    write_small_spec()
    assert "1 sheet of A4, 100% size, one-sided" in ashes("build", "cards", "--layout", "fold", "--lang", "en").err
    pdf = Path("output/en/cards-a4-fold.pdf")
    assert pypdf.PdfReader(pdf).root_object["/ViewerPreferences"]["/Duplex"] == "/Simplex"
    assert {piece.name for piece in placed(pdf)} >= {"card.A1", "back"}
    assert "two-sided" not in text_of(pdf)


@pytest.mark.parametrize(("paper", "parts"), [("210x275", []), ("210x274", ["cards"]), ("209x297", ["cards"])])
def test_a_paper_that_is_too_small_either_way_takes_the_cards_alone(paper, parts):
    assert parts_for(Options.typed(paper=paper)) == parts
