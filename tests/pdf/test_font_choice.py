"""Which font prints which letter. In the fonts that are made here, a bar's width tells its file."""

from itertools import pairwise

import pytest

from tests.helpers.fonts import book, web_fonts, write_font
from tests.helpers.pdfs import letters

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("stand_ins")]

EM = 10.5 * 25.4 / 72


def body(files):
    return [letter for letter in letters(files["rulebook"], 1) if letter.size == 10.5]


def weights(files):
    """Of each letter's font, in hundreds. A letter that is no bar is 0."""
    bars = [(letter, abs((letter.bottom - letter.top) / EM - 1.1) < 0.03) for letter in body(files)]
    return [round(20 * (letter.right - letter.left) / EM) * is_bar for letter, is_bar in bars]


def write_bars(name, has, weight):
    write_font(name, has, weight=100 * weight, empty=" ", reach=(-200, 900))


def test_the_users_second_file_comes_before_our_font():
    write_bars("latin.ttf", "ka", 2)
    write_bars("extended.ttf", "Łą", 4)
    files = book("Łąka ka Łuk", "pl", fonts={"text": "latin.ttf", "fallback": "extended.ttf"})
    assert weights(files) == [4, 4, 2, 2, 2, 2, 0, 0, 0], "only a word that neither has is ours, and then whole"


def test_a_word_comes_from_the_one_font_that_has_it_all():
    write_bars("japanese.ttf", "直接", 2)
    write_bars("chinese.ttf", "直接发现或", 4)
    files = book("直接发现 A", "zh_Hans", fonts={"fallback": ["japanese.ttf", "chinese.ttf"]})
    assert weights(files) == [4, 4, 4, 4, 0]
    assert any(set("直接发现") <= font for font in web_fonts(files["rulebook-html"]))


def test_marks_come_from_the_font_of_the_word_beside_them():
    write_bars("chinese.ttf", "再等或“”…", 4)
    files = book("“**再**等……” “A”", "zh_Hans", fonts={"fallback": "chinese.ttf"})
    assert weights(files) == [4, 4, 4, 4, 4, 4, 0, 0, 0]


def test_lines_are_as_tall_as_their_glyphs_need():
    write_font("tall.ttf", "កឬ", reach=(-700, 1200))
    found = body(book("កកកក " * 60, "km", fonts={"fallback": "tall.ttf"}))
    lines = sorted({(round(letter.top, 1), round(letter.bottom, 1)) for letter in found})
    assert len(lines) > 3
    assert lines[0][0] >= 12, "within the page's text area"
    assert all(0 < below[0] - above[1] < 1 for above, below in pairwise(lines))


@pytest.mark.parametrize(("letter", "mark"), [("ʼ", "’"), ("ʻ", "‘")])
def test_a_letter_that_is_an_apostrophe_is_as_narrow_as_one(letter, mark):
    files = book(f"a{letter}b a{mark}b", "uz")
    first, printed, second, third, _, fourth = body(files)
    assert printed.text == letter
    assert second.left - first.left == pytest.approx(fourth.left - third.left, abs=0.01)
    assert f"a{mark}b a{mark}b" in files["rulebook-html"].read_text("utf-8")


def test_the_web_rulebook_has_the_weights_of_the_pdf(browser):
    for name, has, weight in (("thai.ttf", "ก", 4), ("regular.ttf", "कया", 3), ("bold.ttf", "कया", 7)):
        write_font(name, has, weight=100 * weight)
    files = book("क **क**", "hi", fonts={"fallback": ["regular.ttf", "thai.ttf", "bold.ttf"]})
    page = browser.new_page()
    page.goto(files["rulebook-html"].resolve().as_uri())
    widths = page.evaluate("""async () => {
        await document.fonts.ready;
        const pen = document.createElement("canvas").getContext("2d");
        return ["main p", "main strong"].map(selector => {
            const { fontWeight, fontFamily } = getComputedStyle(document.querySelector(selector));
            pen.font = `${fontWeight} 200px ${fontFamily}`;
            const ink = pen.measureText("क");
            return (ink.actualBoundingBoxRight + ink.actualBoundingBoxLeft) / 10;
        });
    }""")
    assert widths == pytest.approx([3, 7], abs=0.3)
