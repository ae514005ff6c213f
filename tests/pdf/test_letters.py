import pytest

from generator.pdf.fonts import REGULAR, Font
from generator.pdf.letters import Letters
from tests.helpers.projects import ROOT

FONT = Font((ROOT / "templates/fonts/IBMPlexSans-Regular.ttf").read_bytes(), REGULAR)


@pytest.mark.parametrize(
    ("word", "first_line"), [("a.b.c@examplexamplexample", "a.b.c@"), ("0123456789012345", "0123456789")]
)
def test_a_word_that_is_too_long_breaks_after_its_last_sign_in_reach_or_else_at_the_margin(word, first_line):
    lines = Letters([(FONT, word, False)], "en").lines(em=1, width=6.1, splits_words=True)
    assert lines[0].text == first_line
    assert "".join(line.text for line in lines) == word


def test_a_word_that_is_too_long_never_breaks_before_a_letter_that_is_not_ascii():
    lines = Letters([(FONT, "0123456789ääääääää", False)], "en").lines(em=1, width=7.5, splits_words=True)
    assert lines[0].text == "012345678"


def test_a_short_last_line_that_was_typed_as_one_takes_no_word_from_above():
    lines = Letters([(FONT, "Have a good game\nOma.", False)], "en").lines(em=1, width=20)
    assert [line.text for line in lines] == ["Have a good game", "Oma."]


def test_a_line_that_is_full_enough_ends_on_a_whole_word():
    text = "one two three four five six seven eight a\xadbcdefghij and so on"
    width = Letters([(FONT, "one two three four five six seven eight a-", False)], "en").lines(em=1, width=99)[0].width
    assert Letters([(FONT, text, False)], "en").lines(em=1, width=width + 0.1)[0].text.rstrip().endswith("eight")
