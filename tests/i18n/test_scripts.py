"""Real sentences, fonts and line breaks of other languages."""

import re
from pathlib import Path

import pypdf
import pytest
from uniseg.linebreak import line_break_boundaries

from generator.pdf.breaks import line_ends
from tests.helpers.catalogs import write_catalog
from tests.helpers.command import ashes, build, build_only
from tests.helpers.fonts import book, write_font
from tests.helpers.pdfs import letters, pixels, text_of
from tests.helpers.projects import write_small_spec, write_spec

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("stand_ins")]

FRENCH = "Dites « planète » ; jouez vite ! Que faire ? Voici : 50 % de chances, ‹ oui ›, et « non ». "
JAPANESE = "「ジョーカー」を使って、カードを7枚引く。シャトル（A1）はちょっと速いですか？　はい！"


@pytest.mark.parametrize(
    "text", [FRENCH, JAPANESE, "ང་ཚོས་སྐར་མ། མཐོང་ཐུབ།" * 3, "ሰላም፡ለዓለም፡" * 5, "ꆈꌠꁱꂷꀕ𠀀𠀁𠀂" * 2, "so—and so " * 5]
)
def test_lines_break_only_where_unicode_allows(text):
    ends = set(line_ends(text))
    assert ends <= set(line_break_boundaries(text))
    assert len(ends) > 8


def test_french_marks_stay_with_their_word():
    lines = (
        pypdf.PdfReader(book("".join(FRENCH.replace("%", "%%") + "Va " * n for n in range(12)), "fr")["rulebook"])
        .pages[1]
        .extract_text()
        .split("\n")
    )
    assert len(lines) > 12
    assert [line for line in lines if re.search("^[!?;:»›%]|[«‹]$", line.strip())] == []


def test_hungarian_is_spelled_as_typed():
    assert text_of(book("hosszabb mennyiség " * 30, "hu")["rulebook"], 1).count("hosszabb mennyiség") == 30


def test_a_paragraph_break_is_kept():
    files = book("Un.\n\nDeux.", "fr")
    first, second = (next(c for c in letters(files["rulebook"], 1) if c.text == letter) for letter in "UD")
    assert (second.left - first.left, second.top - first.top) == pytest.approx((0, 9.8), abs=0.5)
    assert "Un.<br><br>Deux." in files["rulebook-html"].read_text("utf-8")


def test_a_language_without_hyphenation_is_a_note():
    book("Teksti", "fi")
    assert (
        "note: there are no hyphenation patterns for the language 'fi'"
        in ashes("build", "rulebook", "--lang", "fi", "--style", "mono").err
    )


def test_a_fallback_font_serves_one_language_and_spares_the_others():
    write_font("wide.ttf", JAPANESE + "、または", padding=20_000)
    files = book(JAPANESE, "ja", fonts={"fallback": ["wide.ttf"]})
    assert "ジョーカー" in text_of(files["rulebook"])
    assert files["rulebook-html"].stat().st_size < Path("wide.ttf").stat().st_size / 2
    assert b"Bars" not in build("cards", "--strict", lang="de")["cards"].read_bytes()
    write_small_spec(fonts={"text": "wide.ttf", "display": "wide.ttf"})
    assert "Rückseiten" in text_of(build("cards", lang="de")["cards"]), "a named font falls back on ours"


def test_missing_glyphs_are_one_message_for_each_language():
    write_small_spec()
    write_catalog("ja", {"fronts": "海の星", "backs": "ガス惑星"})
    errors = [p for p in ashes("check", "--json", status=1).json["problems"] if p["severity"] == "error"]
    assert [
        (Path(p["file"]).name, bool(re.search("'海'.* more, such as の 星 .*'ja'", p["message"]))) for p in errors
    ] == [("ja.po", True)]


def test_a_variable_font_gives_regular_and_bold():
    write_font("variable.ttf", "lI", variable=True)
    pdf = book("llll **IIII**", "fr", fonts={"text": "variable.ttf"})["rulebook"]
    widths = {c.text: (c.right - c.left) / (10.5 * 25.4 / 72) for c in letters(pdf, 1) if c.size == 10.5}
    assert widths == pytest.approx({"l": 0.17, "I": 0.27}, abs=0.01)
    assert pixels(pdf, 1).min() < 50


def test_lost_bold_is_a_warning_until_a_bold_font_is_named():
    write_font("regular.ttf", "星、または")
    write_font("bold.ttf", "星", weight=700)
    book("星 **星**", "ja", fonts={"fallback": "regular.ttf"})
    assert "warning: bold words in 'ja' print like the others" in ashes("build", "rulebook", "--lang", "ja").err
    write_small_spec(fonts={"fallback": ["bold.ttf", "regular.ttf"]})
    assert "bold" not in ashes("build", "rulebook", "--lang", "ja").err


def test_polish_inflects_numbers_and_names():
    write_spec()
    write_catalog(
        "pl",
        {
            (
                "With these cards you would finish on **%(num)s point**:",
                "With these cards you would finish on **%(num)s points**:",
            ): [f"Kończysz grę z %(num)s {form}:" for form in ("punktem", "punktami", "punktami")],
            (
                "You begin your turn with %(num)s card in your hand.",
                "You begin your turn with %(num)s cards in your hand.",
            ): [f"Masz %(num)s {form}." for form in ("kartę", "karty", "kart")],
            "Unofficial edition of the game by %(authors)s": "Wydanie gry Franka Pukropa i Haralda Topfa%(authors).0s",
        },
    )
    text = text_of(build_only("rulebook", lang="pl"))
    assert all(said in text for said in ("Kończysz grę z 10 punktami:", "Masz 4 karty.", "Haralda Topfa The idea"))


def test_only_a_name_may_be_left_out_and_only_on_purpose():
    write_small_spec()
    write_catalog(
        "pl", {"Unofficial edition of the game by %(authors)s": "Wydanie", "Sector %(letter)s": "Sektor%(letter).0s"}
    )
    message = ashes("check", status=1).err
    assert "add %(authors).0s" in message
    assert "%(letter).0s leaves out a value of the game" in message


def test_french_has_a_first_order_and_a_spaced_colon():
    write_spec()
    order = "Order %(number)s"
    write_catalog(
        "fr",
        {
            order: "%(number)se ordre",
            f"ordinal: one\4{order}": "%(number)ser ordre",
            "%(label)s: %(value)s": "%(label)s\xa0: %(value)s",
        },
    )
    text = build_only("rulebook-html", lang="fr").read_text("utf-8")
    assert all(said in text for said in ("1er\xa0ordre", "2e\xa0ordre", "7 points</strong>\xa0: ", "B2, C4 et F2"))


def test_japanese_lists_have_their_own_commas():
    write_font("wide.ttf", "、または")
    write_spec(("# fonts:", "fonts: {fallback: wide.ttf}"))
    write_catalog("ja", {"Tips": "Tips"})
    assert "B2、C4、F2" in build_only("rulebook-html", lang="ja").read_text("utf-8")


@pytest.mark.parametrize("files", [["regular.ttf", "bold.ttf"], ["bold.ttf", "regular.ttf"], ["variable.ttf"]])
def test_a_fallback_font_prints_in_the_weight_of_its_text(files):
    write_font("regular.ttf", "星月", weight=340)
    write_font("bold.ttf", "星月", weight=600)
    write_font("variable.ttf", "星月", variable=True)
    pdf = book("星 **月**", "fr", fonts={"fallback": files})["rulebook"]
    widths = {c.text: (c.right - c.left) / (10.5 * 25.4 / 72) for c in letters(pdf, 1) if c.size == 10.5}
    assert widths == pytest.approx({"星": 0.17, "月": 0.285}, abs=0.02)
