"""What a template's Markdown becomes."""

from pathlib import Path

import pytest

from generator.diagnostics import Where
from generator.files import File
from generator.rulebook.blocks import Figure, Heading, Note, Paragraph
from generator.rulebook.markdown import Tickets
from generator.rulebook.source import rulebook_blocks
from tests.helpers.command import build_only
from tests.helpers.jobs import open_job
from tests.helpers.pdfs import letters
from tests.helpers.projects import SMALL_GAME, write_file, write_small_spec

pytestmark = pytest.mark.usefixtures("stand_ins")


def blocks_of(template, **changes):
    write_small_spec(**changes)
    write_file("templates/rulebook.md.jinja", template)
    job = open_job()
    notice_of_a_variant, *blocks = rulebook_blocks(job.edition, job.run.proof, 100)
    assert isinstance(notice_of_a_variant, Note)
    return blocks


def pdf_of(kind, template):
    write_small_spec()
    write_file(f"templates/{kind}.md.jinja", template)
    return build_only(kind, "--style", "mono")


def test_a_string_that_a_template_prints_is_no_markup():
    (paragraph,) = blocks_of('{{ "# **Mine**" }}')
    assert str(paragraph.text) == "# **Mine**"


def test_a_figure_within_bold_words_follows_them():
    assert [type(block) for block in blocks_of('**See {{ show.meld(["A1", "A2"], 3) }} here**')] == [Paragraph, Figure]


def test_an_empty_item_keeps_its_number():
    (items,) = blocks_of("1. One\n2.\n3. Three")
    assert [str(text) for text in items.texts] == ["One", "", "Three"]


def test_cards_that_leave_no_room_beside_them_get_their_caption_below():
    planets = [{"id": f"A{digit}", "name": "X"} for digit in range(1, 9)] + SMALL_GAME["planets"][2:]
    template = '{{ show.aside(planets[:2], "Few") }}\n\n{{ show.aside(planets[:8], "Many") }}'
    few, *many = blocks_of(template, planets=planets)
    assert (str(few.caption), [figure.caption for figure in many]) == ("Few", [None])


def test_the_owners_chapters_stand_before_the_last_credits():
    blocks = blocks_of("# Credits\n\n# Play\n\n# Credits", chapters=[{"title": "Mine", "text": "Words."}])
    headings = [str(block.text) for block in blocks if isinstance(block, Heading)]
    assert headings == ["Credits", "Play", "Mine", "Credits"]


def test_ranks_come_from_the_lowest_up():
    ranks = [{"name": "High", "at_least": 9}, {"name": "Low", "at_least": 1}]
    (paragraph,) = blocks_of("{{ say.ranks(ranks) }}", solo_ranks=ranks)
    assert str(paragraph.text).split() == ["Low", "(1)", "and", "High", "(9)"]


def test_a_page_break_does_not_end_a_column_of_the_leaflet():
    first, second = (c for c in letters(pdf_of("leaflet", "Q\n\n---\n\nZ")) if c.text in "QZ")
    assert 0 < second.top - first.top < 10


def test_only_a_column_of_nothing_but_numbers_is_set_as_numbers():
    found = letters(pdf_of("rulebook", "| a | b |\n|---|---|\n| 7 | 8 |\n| 7 | many |"), 1)
    assert [c.size for c in found if c.text in "78"][-3:] == [11, 10.5, 11]


def test_a_note_that_is_taller_than_a_column_of_the_leaflet_is_a_message():
    with pytest.raises(AssertionError, match="the leaflet cannot hold the rules"):
        pdf_of("leaflet", "> " + "Many words. " * 500)


def test_cards_that_wrap_into_rows_are_shared_out_evenly():
    planets = [{"id": f"{letter}{digit}", "name": "X"} for letter in "AB" for digit in range(1, 10)]
    figures = blocks_of('{{ show.groups(group(planets[:13], ""), scale=1.2) }}', planets=planets)
    assert [str(figure.alt).count("X") for figure in figures] == [7, 6]


def test_a_fault_is_blamed_on_the_line_with_the_most_of_its_words():
    with pytest.raises(AssertionError, match=r"rulebook.md.jinja:3: the rulebook cannot print"):
        pdf_of("rulebook", "See this\n\nSee {{ title }} at [home](there), and in many other places")


def test_underscores_print_as_typed_and_a_line_end_is_a_space():
    (paragraph,) = blocks_of("__one__\ntwo")
    assert [str(paragraph.text), any(span.bold for span in paragraph.text.spans)] == ["__one__ two", False]


def test_a_template_gets_the_examples_by_their_order():
    melds = [*SMALL_GAME["melds"], {"order": 2, "points": 1, "patterns": [{"planets": 2, "same": "digit"}]}]
    examples = [{"cards": "A1 B1", "points": 1}, *SMALL_GAME["examples"]]
    blocks = blocks_of("{% for meld in examples %}{{ meld.order.number }}{% endfor %}", melds=melds, examples=examples)
    assert str(blocks[0].text) == "12"


def test_a_credit_that_is_not_given_is_false_and_one_that_is_knows_its_line():
    (paragraph,) = blocks_of("{% if not credits.based_on %}{{ credits.publisher }}{% endif %}")
    assert (str(paragraph.text), paragraph.text.where.file) == ("P", "cards.yaml")


def test_an_example_without_a_caption_has_its_verdict_alone():
    examples = [*SMALL_GAME["examples"], {"cards": "B1 B2", "points": 3}]
    paragraph, *_ = blocks_of("{% for example in more_examples %}{{ example.label }}{% endfor %}", examples=examples)
    assert str(paragraph.text) == "3 points · Order 1"


@pytest.mark.parametrize(("file", "is_blamed"), [("mine.md.jinja", True), ("ours.md.jinja", False)])
def test_a_running_line_is_blamed_only_in_a_template_of_the_users(monkeypatch, file, is_blamed):
    monkeypatch.setattr("generator.rulebook.markdown.template_line", lambda: Where(file, 3))
    tickets = Tickets(files=[File(Path("mine.md.jinja"), b"")])
    assert tickets.running() == (Where(file, 3) if is_blamed else None)
