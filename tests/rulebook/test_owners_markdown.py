import pytest

from generator.i18n.text import Text
from generator.rulebook.blocks import Items
from generator.rulebook.owners_markdown import owners_blocks
from generator.spec.game import Chapter


def read(typed):
    """A paragraph is a text with its bold in [brackets], and a list is its sign and then its items."""

    def shown(text):
        return "".join(f"[{span.text}]" if span.bold else span.text for span in text.spans)

    return [
        [block.start if block.numbered else "-", *map(shown, block.texts)]
        if isinstance(block, Items)
        else shown(block.text)
        for block in owners_blocks(Text.of(Chapter(title="T", text=typed).text), ["1. Ordnung", "2. Ordnung"])
    ]


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("One\nline.\n\nTwo.", ["One line.", "Two."]),
        (
            "We changed **two** things:\n- names\n- **pictures**",
            ["We changed [two] things:", ["-", "names", "[pictures]"]],
        ),
        ("* a\n* b\n\nAfter.", [["-", "a", "b"], "After."]),
        ("- a\n  goes on\n    - b", [["-", "a goes on", "b"]]),
        ("Steps:\n1. draw\n2. lay\n\n3. cut", ["Steps:", [1, "draw", "lay", "cut"]]),
        ("1) draw\n2) lay", [[1, "draw", "lay"]]),
        ("1. draw\n\nWell.\n\n2. lay", ["1. draw", "Well.", "2. lay"]),
        ("1. Ordnung halten\n2. mischen", [[1, "Ordnung halten", "mischen"]]),
        ("So:\n1. a\n\n2. b", ["So:", [1, "a", "b"]]),
        ("1. a\\\n   more\n2. b", [[1, "a\nmore", "b"]]),
        ("1. a\n2. b\n4. c", ["1. a\n2. b\n4. c"]),
        ("Take:\n• a\n• b", ["Take:\n• a\n• b"]),
        ("Am\n1. Mai.\n\nUnd am\n2. Advent.", ["Am 1. Mai.", "Und am 2. Advent."]),
        ("Bye!\\\n\nOma\\", ["Bye!", "Oma"]),
        ("Have fun!\\\nOma \\\nund Opa", ["Have fun!\nOma\nund Opa"]),
        ("**Oma**\\\nBonn", ["[Oma]\nBonn"]),
        ("- 1. Ordnung\n- - 2", [["-", "1. Ordnung", "- 2"]]),
        ("Es zählt die\n1. Ordnung.", ["Es zählt die 1. Ordnung."]),
        ("1. Ordnung: 7\\\n2. Ordnung: 6", ["1. Ordnung: 7\n2. Ordnung: 6"]),
    ],
)
def test_paragraphs_lists_bold_and_line_ends(typed, expected):
    assert read(typed) == expected


@pytest.mark.parametrize(
    "typed",
    [
        *("1. Mai 2027", "2001. Ein Jahr", "7.", "+ 2 Punkte", "-", "* * *", "---", "***", "# No heading", "> no note"),
        *("<b>x</b> &amp; <https://a.example>", "{{ 7*7 }} {% if %} %s", "[a](b) ![c](d)", "| a | b |", "`code`"),
        *("*one* _two_ __three__ 2*3*4", "**open", "C:\\new\\*a", "~~gone~~", "[a]: b"),
    ],
)
def test_all_else_prints_as_typed(typed):
    assert read(typed) == [typed]


def test_each_end_of_a_line_in_a_catalog_is_one():
    (paragraph,) = owners_blocks(Text.of("Viel Spaß!\nEure Oma"))
    assert str(paragraph.text) == "Viel Spaß!\nEure Oma"
