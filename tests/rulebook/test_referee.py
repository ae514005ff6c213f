"""A figure that is typed into a template is held against the engine."""

from pathlib import Path

import pytest

from tests.helpers.command import ashes, build_only
from tests.helpers.pdfs import text_of
from tests.helpers.projects import write_file, write_spec

pytestmark = pytest.mark.usefixtures("stand_ins")

TEMPLATE = "templates/rulebook.md.jinja"
ANOTHER_REFUSAL = "{meld: A1 A2 A3 orbit, give: B1, take: orbit, legal: false, points: 6}"
NAMES = """{% set four = "A1 A2 A3 A4".split() %}{% set three = "A1 A2 A3 joker".split() %}
{% set junk = "A1 B2 C3 D4".split() %}"""


def problems_of(*calls, lang="en", status, template=TEMPLATE):
    """The calls begin in line 3."""
    write_file(template, "\n".join([NAMES, *(f"{{{{ {call} }}}}" for call in calls)]))
    kind = "rulebook-html" if template == TEMPLATE else "leaflet"
    found = ashes("build", kind, "--style", "mono", "--lang", lang, "--json", status=status).json["problems"]
    assert all(Path(problem["file"]) == Path(template) for problem in found)
    return [(problem["severity"], problem["line"], problem["message"]) for problem in found if problem["line"]]


@pytest.mark.parametrize(
    ("call", "expected"),
    [
        ("show.meld(junk, 9)", "says '9 points', but A1 B2 C3 D4 is no meld: the planets share neither"),
        ("show.meld(cards=four, points=6)", "says '6 points', but A1 A2 A3 A4 is a meld of order 1, with 7 points"),
        ("show.meld(['A1', 'A1'], 0)", "shows A1 more often than the deck has it"),
        ("show.groups(group(four, '17 Points'))", "says '17 points'"),
        ("show.groups(group(four, 'ok'), group(junk, say.points(7)))", "says '7 points'"),
        ("show.groups(group(four, 'Order 2: 7 points'))", "says 'Order 2'"),
        ("show.aside(junk, say.order(rules.orders[0]))", "says 'Order 1'"),
        ("show.aside(four, 'Not a cluster, alas')", "says 'Not a cluster'"),
        ("show.aside(junk, say.why_no_meld(near_misses[0][1]))", "says '2 jokers; a letter cluster"),
        ("show.groups(*laid([namespace(cards=junk, order=rules.orders[0])]))", "is no meld"),
        ("show.row(namespace(cards=three, order=examples[0].order, pattern=examples[0].pattern))", "says 'Order 1'"),
        ("show.ships(['A', 'Z'])", "a ship on 'Z', which is no sector"),
        ("show.turn(namespace())", "not the spec's example of a turn"),
        (
            "show.groups(group(['joker'] * 5 + ['orbit'], ''), group(['joker'], ''), between='cross')",
            "the cross shows an exchange",
        ),
        ("show.ships(['A'] * 9)", "shows 9 ships, but a turn has 7"),
        ("show.groups(group('K1 K3 K4 shuttle'.split(), ''), group(['joker'], ''), between='arrow')", "the arrow"),
        ("show.groups(group('H1 H2 H3 orbit'.split(), ''), group(four, ''), between='arrow')", "the arrow"),
        (
            "show.groups(group(['joker'] * 6, '', ['joker']), group(['shuttle', 'orbit'] * 3, ''), between='cross')",
            "the cross shows an exchange",
        ),
        ("show.exchange(exchanges[2])", "not one of the spec's allowed exchanges"),
        ("show.exchange(namespace(refusal=none))", "not one of the spec's allowed exchanges"),
        ("show.groups(group(four, ''), group(three, ''), between='arrow')", "the arrow shows an exchange that is not"),
        ("show.groups(group(three, ''), group(four, ''), between='cross')", "the cross shows an exchange"),
        ("show.groups(group(three, ''), group(['A4'], ''), between='cross')", "the cross shows an exchange"),
    ],
)
def test_a_false_figure_is_an_error_with_its_line(call, expected):
    ((severity, line, message),) = problems_of(call, status=1)
    assert (severity, line) == ("error", 3)
    assert expected in message


@pytest.mark.parametrize("label", ["'9 Punkte'", "'9 points'", "'3. Ordnung'", "'Kein Cluster'"])
def test_labels_are_read_in_the_language_and_in_english_also_on_the_leaflet(label):
    found = problems_of(f"show.aside(four, {label})", lang="de", status=1, template="templates/leaflet.md.jinja")
    assert [(severity, line) for severity, line, _ in found] == [("error", 3)]


def test_true_figures_print():
    assert not problems_of(
        "show.meld(four, 7)",
        "show.meld(junk, 0)",
        "show.groups(group(three, ''), group(four, '+1 point'), between='arrow')",
        "show.groups(group(three, 'Order 2: 6 points'), group(four, 'Order 1'), between='arrow')",
        "show.groups(group(four + ['B1'], '7 points'), group(['C1'], '0 points'), group(['D1'], '7 cards'))",
        "show.groups(group(four, 'in hand'), group(four, 'laid'), between='arrow')",
        "show.groups(group(junk, 'before'), group(three, 'after'), between='arrow')",
        "show.groups(group(three, ''), group(['B4'], ''), between='cross')",
        "show.groups(group(['joker'] * 5 + ['orbit'], '', raised=['joker']), group(['joker'], ''), between='cross')",
        "show.aside(junk, 'Not a cluster')",
        status=0,
    )
    assert "Order 2: 6 points" in text_of(build_only("rulebook", "--style", "mono"))


def test_a_sentence_that_the_engine_cannot_confirm_is_a_warning_with_its_line():
    calls = ("show.aside(four[:3], 'With A4: 7 points')", "show.meld(four, 7)", "show.aside(junk, 'Worth 9 points')")
    assert [found[:2] for found in problems_of(*calls, status=0)] == [("warning", 3), ("warning", 5)]
    assert "With A4: 7 points" in text_of(build_only("rulebook", "--style", "mono"))


def test_a_refusal_that_the_spec_has_proven_holds_even_if_another_joker_could_be_taken():
    write_spec(
        ("meld: [K1, K3, K4, shuttle]", "meld: joker joker joker joker joker orbit"),
        ("take: [shuttle]\n      legal: false\n      points: 6", "take: joker\n      legal: false\n      points: 1"),
        ("  final_scoring:", f"    - {ANOTHER_REFUSAL}\n  final_scoring:"),
    )
    call = "show.groups(*laid([exchanges[2].before]) + [group(exchanges[2].give, '')], between='cross')"
    assert not problems_of(call, status=0)


def test_a_false_figure_and_a_false_caption_each_get_their_own_remedy():
    write_file(TEMPLATE, "{{ show.aside(planets[:4], '9 points') }}")
    assert "Correct the figure" in ashes("build", "rulebook-html", "--lang", "en", status=1).err
    write_spec(("[A1, A2, A3, A4]\n", "[A1, A2, A3, A4]\n    caption: 9 points\n"))
    assert "Correct the caption." in ashes("build", "rulebook-html", "--lang", "en", status=1).err
