"""Pages follow the text."""

import re
from itertools import count
from random import Random

import numpy as np
import polib
import pytest
import yaml

from generator.layout.geometry import Size
from generator.rulebook.filler import Frames, fill
from generator.rulebook.strips import Break, Strip
from generator.sheets.booklet import impose
from tests.helpers.command import build_only
from tests.helpers.pdfs import page_sizes, pixels, text_of
from tests.helpers.projects import ROOT, SPEC_TEXT, write_file, write_spec

pytestmark = pytest.mark.usefixtures("stand_ins")

TEMPLATE = "templates/rulebook.md.jinja"


def fullness(booklet):
    """Of each page after the cover, in reading order: how far down its text area the ink reaches. None if blank."""
    sides, found = len(page_sizes(booklet)), {}
    for side, pair in enumerate(impose(2 * sides)):
        ink = pixels(booklet, side, 1).min(axis=2) < 200
        for page, half in zip(pair, np.array_split(ink, 2, axis=1), strict=True):
            rows = np.flatnonzero(half[12:-17].any(axis=1))
            found[page] = rows[-1] / len(half[12:-17]) if len(rows) else None
    return [found[page] for page in range(1, 2 * sides)]


def write_german(change):
    catalog = polib.pofile(ROOT / "templates/locales/de.po")
    for entry in (entry for entry in catalog if ".md.jinja" in str(entry.occurrences)):
        entry.msgstr = entry.msgstr and change(entry.msgstr)
        entry.msgstr_plural = {form: change(text) for form, text in entry.msgstr_plural.items()}
    write_file("templates/locales/de.po", str(catalog))


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(10))
def test_no_page_but_the_last_two_is_less_than_three_fifths_full(seed):
    dice, game = Random(seed), yaml.safe_load(SPEC_TEXT)

    def prose(most):
        return " ".join(dice.choices(["Stern", "und", "Raumschiffe", "fliegen."], k=dice.randint(3, most)))

    game["house_rules"] = [prose(70) for _ in range(dice.randint(0, 4))]
    game["chapters"] = [{"title": prose(3), "text": f"{prose(500)}\n\n{prose(90)}"} for _ in range(dice.randint(0, 2))]
    game["examples"] += [{"cards": [f"{at}{n}" for n in "1234"], "points": 7} for at in "BCDEF"[: dice.randint(0, 5)]]
    for key in dice.sample(sorted(game["worked_examples"]), dice.randint(0, 2)):
        del game["worked_examples"][key]
    write_spec(text=yaml.safe_dump(game))
    longer = 0.4 * (seed % 5) / 4
    write_german(lambda text: text + " und so" * round(len(text) * longer / 7))
    paper = ("a4", "letter", "legal")[seed % 3]
    pages = [
        share for share in fullness(build_only("booklet", "--style", "mono", "--paper", paper, lang="de")) if share
    ]
    assert min(pages[:-2]) >= 0.6, pages


@pytest.mark.slow
@pytest.mark.parametrize("edit", ["a house rule", "a longer word"])
def test_a_small_edit_costs_no_fourth_sheet(edit):
    rule = "Wer den ersten Cluster einer Partie auslegt, ist gleich noch einmal am Zug und darf neu setzen."
    write_spec(text=SPEC_TEXT + f"house_rules: {{de: {rule!r}, en: Again.}}" * (edit == "a house rule"))
    if edit == "a longer word":
        write_german(lambda text: text.replace("Cluster", "Kombination"))
    pages = fullness(build_only("booklet", "--style", "mono", lang="de"))
    assert len(pages) == 11
    assert min(pages[:-2]) >= 0.6


def pages_of(markdown):
    write_spec()
    write_file(TEMPLATE, markdown)
    book = build_only("rulebook", "--style", "mono")
    return [text_of(book, page) for page in range(1, len(page_sizes(book)))]


def test_a_split_table_repeats_its_heads():
    pages = pages_of("| Head |\n|---|\n" + "".join(f"| row{number} |\n" for number in range(50)))
    assert [page[:8] for page in pages] == ["Head row"] * 2
    assert re.findall(r"row(\d+)", " ".join(pages)) == [str(number) for number in range(50)]


def test_a_chapter_begins_a_page_only_where_the_one_before_is_full_enough():
    def second_page(lines):
        return pages_of("# One\n\n" + "Line\n\n" * lines + "# Two\n\n" + "More\n\n" * 18)[1]

    assert second_page(19).startswith("Two")
    assert second_page(8).startswith("More")


def test_three_dashes_begin_a_page_however_empty_that_leaves_one():
    assert [page.split()[0] for page in pages_of("One\n\n---\n\n---\n\nTwo\n\n---\n")] == ["One", "Two"]


def test_a_figure_stays_with_its_sentence_wherever_it_falls():
    figure = "Look\n\n{{ show.meld(['A1', 'A2'], 0) }}\n\n---\n\n"
    pages = pages_of("".join("Line\n\n" * lines + figure for lines in range(20, 27)))
    assert sum("Look A1 A2 0 points" in page for page in pages) == 7


def test_a_paragraph_taller_than_a_page_runs_on():
    words = [f"w{number}" for number in range(900)]
    assert re.findall(r"w\d+", " ".join(pages_of(" ".join(words)))) == words


def test_a_note_taller_than_a_page_is_refused():
    with pytest.raises(AssertionError, match=r"rulebook.md.jinja: a note, a figure or a row of a table is taller"):
        pages_of("> " + "word " * 900)


def strips(*heights, name=""):
    numbers = count()
    return [Strip(height, print, 0, Break.CHAPTER, bookmark=f"{name}{next(numbers)}") for height in heights]


def test_good_breaks_give_way_to_save_a_sheet():
    chapters = [
        strip._replace(break_above=Break.LINE) if index % 2 else strip for index, strip in enumerate(strips(*[3] * 6))
    ]
    for per_sheet, frames_taken in ((3, 3), (2, 2)):
        frames = Frames(lambda index: Size(50, 10), lambda used, per_sheet=per_sheet: 1000 * -(-used // per_sheet), 0)
        assert len(fill(frames, {50: chapters})) == frames_taken


def test_text_that_has_other_strips_in_each_width_is_set_for_the_narrowest():
    frames = Frames(lambda index: Size(50 if index else 60, 20), int, 0)
    narrow, wide = strips(10, 10, 10, name="narrow"), strips(10, 10, 10, name="wide")
    assert fill(frames, {50: narrow, 60: wide}) == [wide[:2], narrow[2:]]
    assert fill(frames, {50: narrow, 60: wide[:2]}) == [narrow[:2], narrow[2:]]


@pytest.mark.slow
def test_the_game_itself_fills_each_page_of_three_sheets(color, low_ink):
    for booklet in (color["en", "booklet"], color["de", "booklet"], low_ink["booklet"]):
        pages = fullness(booklet)
        assert len(pages) == 11
        assert min(pages) >= 0.6, (booklet, pages)
