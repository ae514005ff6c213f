"""Fonts as people download them."""

import io
import re
import zipfile
from pathlib import Path
from random import Random

import pytest
from click.testing import CliRunner
from fontTools.ttLib import TTCollection, TTFont

from generator import cli
from generator.diagnostics import InputError, Report
from generator.files import File
from generator.pdf.font_files import _has_right_checksums, load_font
from tests.helpers.command import ashes, build
from tests.helpers.fonts import book, web_fonts, write_font
from tests.helpers.pdfs import letters
from tests.helpers.projects import ROOT, write_small_spec

pytestmark = pytest.mark.usefixtures("stand_ins")


@pytest.mark.slow
@pytest.mark.parametrize("name", ["a.otf", "a.woff", "a.woff2", "a.ttc"])
@pytest.mark.usefixtures("fresh_pdfs")
def test_each_format_prints_and_gives_the_same_bytes_again(name):
    write_font(name, "星")
    if name.endswith(".ttc"):
        collection = TTCollection()
        collection.fonts.append(TTFont(io.BytesIO(Path(name).read_bytes())))
        collection.save(name)
    files = book("星", "fr", fonts={"fallback": name})
    (star,) = (letter for letter in letters(files["rulebook"], 1) if letter.text == "星")
    em = star.size * 25.4 / 72
    assert (star.right - star.left, star.bottom - star.top) == pytest.approx((0.2 * em, 0.7 * em), rel=0.02)
    assert {"星"} in web_fonts(files["rulebook-html"])
    again = build("rulebook", "--style", "mono", "--out", "again", lang="fr")
    assert again["rulebook"].read_bytes() == files["rulebook"].read_bytes()


def cut_short(name):
    write_font(name, "", padding=300)
    Path(name).write_bytes(Path(name).read_bytes()[:-200])


def zipped(name):
    with zipfile.ZipFile(name, "w") as archive:
        archive.writestr("a.ttf", "")


@pytest.mark.parametrize(
    ("name", "write", "cause"),
    [
        ("a.ttf", cut_short, "it is cut short or damaged"),
        ("a.otf", cut_short, "it is cut short or damaged"),
        ("a.woff", cut_short, "it is cut short or damaged"),
        ("a.woff2", cut_short, "it is cut short or damaged"),
        ("a.ttf", lambda name: Path(name).write_bytes(b"OTTO" + bytes(99)), "it is cut short or damaged"),
        ("a.zip", zipped, "it is a zip archive"),
        ("a.pfb", lambda name: Path(name).write_bytes(b"%!PS-AdobeFont"), "it is no TrueType, OpenType or WOFF font"),
        ("a.ttf", lambda name: write_font(name, "a", rights=2), "its maker does not allow"),
        ("a.ttf", lambda name: write_font(name, "a", rights=0x100), "its maker does not allow"),
    ],
)
def test_a_font_that_cannot_be_used_gets_its_cause(name, write, cause):
    write(name)
    write_small_spec(fonts={"fallback": name})
    assert re.search(rf"cards.yaml:\d+: cannot use the font {name}: {cause}", ashes("check", status=1).err)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(40))
def test_any_damaged_font_is_named_without_a_traceback(seed):
    dice = Random(seed)
    whole = dice.choice(sorted(ROOT.glob("templates/fonts/*.ttf"))).read_bytes()
    start = dice.choice([dice.randrange(300), dice.randrange(len(whole) - 500)])
    length = dice.choice([40, 4000, len(whole)])
    damage = dice.choice([b"", bytes(length), dice.randbytes(length)])
    damaged = (whole[:start] + damage + whole[start + length :] * bool(damage))[: len(whole)]
    assert damaged != whole
    Path("mine.ttf").write_bytes(damaged)
    write_small_spec(fonts={dice.choice(["text", "display"]): "mine.ttf"})
    command = ["check"] if seed % 8 == 0 else ["build", "cards", "reference", "--lang", "en", "--style", "mono"]
    result = CliRunner().invoke(cli.ashes, command, catch_exceptions=False)
    assert re.search(r"cards.yaml:\d+: .*mine.ttf.* (damaged|no TrueType)", result.stderr)


def test_a_font_whose_last_fifth_is_zeros_is_refused():
    whole = (ROOT / "templates/fonts/IBMPlexSans-Regular.ttf").read_bytes()
    Path("mine.ttf").write_bytes(whole[: len(whole) * 4 // 5].ljust(len(whole), b"\0"))
    write_small_spec(fonts={"text": "mine.ttf"})
    assert "cannot use the font mine.ttf: it is cut short or damaged" in ashes("check", status=1).err


def test_a_web_font_keeps_the_joiners_and_letters_that_its_marks_need():
    write_font("hindi.ttf", "औरयाक्q\u20d7", empty="\u200d")
    page = book("क्\u200dक q\u20d7 q", "hi", fonts={"fallback": "hindi.ttf"})["rulebook-html"]
    assert any(set("क्\u200dq\u20d7") <= font for font in web_fonts(page))


@pytest.mark.slow
def test_korean_words_stay_whole_on_the_web(browser):
    write_font("korean.ttf", "우주선을및또는", empty=" ")
    page = browser.new_page(viewport={"width": 333, "height": 600})
    page.goto(book("우주선을 " * 40, "ko", fonts={"fallback": "korean.ttf"})["rulebook-html"].resolve().as_uri())
    lines_of_each_word = page.locator("p", has_text="우주선을").evaluate("""({firstChild: text}) =>
        [...text.data.matchAll(/\\S+/g)].map(({index}) => {
            const word = new Range();
            word.setStart(text, index);
            word.setEnd(text, index + 4);
            return word.getClientRects().length;
        })""")
    assert lines_of_each_word == [1] * 40


def test_a_converted_font_states_the_size_of_its_glyphs():
    write_font("a.otf", "a", empty=" ")
    program, _ = load_font(File.read(Path("a.otf")), None, Report()).for_pdf([1, 2])
    font = TTFont(io.BytesIO(program))
    head, maxp = font["head"], font["maxp"]
    assert (head.xMax, head.yMax, maxp.maxPoints, maxp.maxContours, maxp.numGlyphs) == (300, 700, 4, 1, 3)


@pytest.mark.parametrize(("tag", "renamed"), [(b"cmap", b"cmaq"), (b"post", b"p\0st")])
def test_a_font_that_lacks_a_needed_table_or_has_a_broken_tag_is_damaged(tag, renamed):
    data = (ROOT / "templates/fonts/IBMPlexSans-Regular.ttf").read_bytes().replace(tag, renamed, 1)
    with pytest.raises(InputError, match="cut short or damaged"):
        load_font(File(Path("mine.ttf"), data), None, Report())


def test_a_font_with_a_wrong_checksum_and_nothing_else_gets_a_note():
    data = bytearray((ROOT / "templates/fonts/IBMPlexSans-Regular.ttf").read_bytes())
    data[data.index(b"cmap") + 4] ^= 1
    load_font(File(Path("mine.ttf"), bytes(data)), None, report := Report())
    assert ["may be damaged" in note.message for note in report.notes] == [True]


def test_the_checksums_of_a_whole_font_are_right():
    whole = (ROOT / "templates/fonts/Tektur-SemiBold.ttf").read_bytes()
    assert [_has_right_checksums(data) for data in (whole, whole[:-99] + b"?" * 99)] == [True, False]
