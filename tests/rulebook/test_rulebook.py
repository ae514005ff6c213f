import html
import re
from math import comb
from pathlib import Path

import pypdf
import pytest
import yaml

from tests.helpers.command import ashes, build, build_only
from tests.helpers.pdfs import letters, page_sizes, pixels, text_of
from tests.helpers.projects import GAME, ROOT, SPEC_TEXT, write_file, write_small_spec, write_spec

pytestmark = pytest.mark.usefixtures("stand_ins")

TEMPLATE = "templates/rulebook.md.jinja"


def page_text(path):
    return html.unescape(re.sub(r"<style>.*?</style>|<[^>]+>", "", path.read_text("utf-8"), flags=re.DOTALL))


def test_twelve_half_sheet_pages(color, low_ink):
    assert page_sizes(color["en", "rulebook"]) == page_sizes(color["de", "rulebook"]) == [(148, 210)] * 12
    assert page_sizes(low_ink["rulebook"]) == [(139.7, 215.9)] * 12


def test_no_page_ends_on_a_heading(color, low_ink):
    for book in (color["en", "rulebook"], color["de", "rulebook"], low_ink["rulebook"]):
        for page in range(1, 12):
            bottom = page_sizes(book)[page][1] - 16
            last = max((letter for letter in letters(book, page) if letter.bottom < bottom + 1), key=lambda c: c.bottom)
            assert not (last.size in (11.5, 17) and last.color == (23, 27, 41)), (book.name, page + 1)


@pytest.mark.parametrize(("lang", "heading"), [("de", "Spielvorbereitung"), ("en", "Setup")])
def test_the_pictures_of_the_components_do_not_spill_onto_the_next_page(color, lang, heading):
    assert text_of(color[lang, "rulebook"], 2).startswith(heading)


def test_a_subheading_stays_with_its_text_wherever_it_falls():
    write_file(TEMPLATE, "".join("Line\n\n" * lines + "## Head\n\nBody\n\n---\n\n" for lines in range(24, 30)))
    book = build_only("rulebook", "--style", "low-ink")
    assert text_of(book).count("Head Body") == 6


@pytest.mark.parametrize("lang", ["de", "en"])
def test_references_give_the_pages_of_their_chapters(color, lang):
    reader = pypdf.PdfReader(color[lang, "rulebook"])
    pages = [reader.get_destination_page_number(chapter) + 1 for chapter in reader.outline]
    cited = re.findall(r"(?:See page|Siehe Seite) (\d+)", text_of(color[lang, "rulebook"]))
    solo = next(page for chapter, page in zip(reader.outline, pages, strict=True) if chapter.title.startswith("Solo"))
    assert cited == [str(solo), str(pages[-2])]


@pytest.mark.parametrize("lang", ["de", "en"])
def test_type_is_nine_points_or_more_on_light_pages(color, lang):
    for page in range(1, 12):
        type_on_paper = [
            letter for letter in letters(color[lang, "rulebook"], page) if letter.color in ((23, 27, 41), (85, 93, 115))
        ]
        assert len(type_on_paper) > 100
        smaller = [letter for letter in type_on_paper if letter.size < 9]
        # Only the order beside the points of each row may be smaller, and only on the page with all at a glance.
        orders = [meld.order.number for meld in GAME.example_melds] if page == 11 else []
        label = "Order{}" if lang == "en" else "{}.Ordnung"
        spelled = "".join(letter.text for letter in smaller)
        labels = re.findall(label.format(r"\d"), spelled)
        assert ("".join(labels), sorted(labels)) == (spelled, [label.format(number) for number in orders])
        assert all(letter.size >= 7.5 for letter in smaller)
        assert pixels(color[lang, "rulebook"], page, 1).mean() > 150


@pytest.mark.parametrize(
    "kind",
    ["cards", "poster", "board-tiles", "board-sheet", "rulebook", "booklet", "leaflet", "box", "markers", "reference"],
)
def test_every_pdf_has_title_language_and_bookmarks(color, kind):
    reader = pypdf.PdfReader(color["de", kind], strict=True)
    assert reader.metadata.title.startswith("The 7th Ashes of Empire – ")
    assert reader.root_object["/Lang"] == "de"
    assert reader.outline


def test_the_text_says_what_the_spec_and_the_replay_say(color):
    for text in (text_of(color["en", "rulebook"]), " ".join(page_text(color["en", "rulebook-html"]).split())):
        for statement in (
            "Spread all 7 over the sectors",
            "4 planets with the same digit + 2 jokers",
            "Not a cluster: 1 joker too many.",
            "Your ships discover B2, C4, and F2. Sector F has no ship left for F3.",
            "You may not replace 1 Shuttle with 1 true joker here: the cluster would be no better.",
            "finish on 10 points",
            "about 43% of the time, and the second 7%",
            "Frank Pukrop and Harald Topf",
            "neither made nor endorsed",
            "With 5 or more players, shuffle a second deck",
            "expansion rule for the card game",
        ):
            assert statement in text


def test_german_is_german_and_hyphenated(color):
    text = text_of(color["de", "rulebook"])
    assert "„Cluster“" in text
    assert "43 %" in text
    assert not re.search(r"\b(the|and|your|points)\b", text)
    assert re.search(
        r"[a-zäöü]-\n[a-zäöü]", "".join(page.extract_text() for page in pypdf.PdfReader(color["de", "rulebook"]).pages)
    )


@pytest.mark.slow
def test_nothing_is_tied_to_the_shipped_numbers():
    spec = yaml.safe_load(SPEC_TEXT)
    spec["planets"] = [planet for planet in spec["planets"] if planet["id"][0] not in "IK"]
    spec["board"]["rows"] = [list("CDE"), list("AB"), list("HGF")]
    spec["turn"] = {"ships": 6, "draw": 5, "hand_limit": 9, "cut": 3}
    for row in spec["melds"]:
        row["points"] += 20
    swaps = {"I1": "A1", "K1": "C1", "K3": "A3", "I2": "A2", "I4": "C4"}
    spec["examples"] = [
        {
            "cards": [swaps.get(card, card) for card in example["cards"]],
            "points": example["points"] and example["points"] + 20,
        }
        for example in spec["examples"]
    ]
    turn = {
        "hand": "A1 A2 A3",
        "ships": "A A B C D E",
        "drawn": "A4 H1 H2 H3 orbit",
        "discover": "A4",
        "lay": ["A1 A2 A3 A4"],
    }
    spec["worked_examples"] = {"turn": turn | {"expect": {"returned": "H1 H2 H3", "hand": "orbit", "points": 27}}}
    write_spec(text=yaml.safe_dump(spec))

    files = build("--strict", "--style", "low-ink")
    rulebook, poster = text_of(files["rulebook"]), text_of(files["poster"])
    cards = text_of(files["cards"]) + text_of(files["reference"])
    for statement in (
        "32 planet cards",
        "all 47 cards",
        "Spread all 6 over",
        "Turn up 5 cards",
        "more than 9 cards",
        "at least 3 from",
        "fewer than 5 cards",
        "27 points",
        f"about {100 - 100 * comb(43, 5) / comb(47, 5):.0f}% of the time",
    ):
        assert statement in rulebook
    assert "all 6 ships" in cards
    assert "6 true jokers Order 3 25" in cards
    assert "Order 7 6 mixed jokers 21" in poster
    assert "47 cards" in text_of(files["box"])
    for text in (rulebook, cards, poster):
        assert not re.search(r"\b(55|40|10 sectors|7 ships|7 cards|7 points|K1|I4)\b", text)


@pytest.mark.usefixtures("index_page")
def test_text_stays_text():
    name = "R&D <b>*x* {{7*7}} %s"
    write_spec(
        ("name: Altair", f"name: {name}"),
        ("name: Cadet", f"name: '| {name}'"),
        ("publisher: CSPP, Bonn", f"publisher: {name}"),
        ("title: The 7th Ashes of Empire", "title: </title><i>A&B"),
    )
    files = build("cards", "rulebook", "--only", "A1")
    assert name in text_of(files["cards"])
    assert f"by {name}, with" in text_of(files["rulebook"])
    assert f"| {name}" in text_of(files["rulebook"])
    page = files["rulebook-html"].read_text("utf-8")
    assert f"by {name}, with" in page_text(files["rulebook-html"])
    assert f"A1 {html.escape(name)}" in page
    for text in (page, files["index"].read_text("utf-8")):
        assert "<b>" not in text
        assert "<i>" not in text


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("{{ nonsense }}", "'nonsense' is undefined"),
        ("{% if %}", "template syntax"),
        ("{{ ''.__class__.__mro__ }}", "SecurityError"),
        ("{{ show.meld.__closure__ }}", "SecurityError"),
        ("{% include '../cards.yaml' %}", "TemplateNotFound"),
        ("{{ 1 / 0 }}", "ZeroDivisionError"),
        ("{{ show.meld(['ZZ'], 3) }}", "the deck has no card"),
    ],
)
def test_a_template_error_gives_file_and_line(line, expected):
    write_spec()
    write_file(TEMPLATE, f"# Rules\n\n{line}\n")
    message = ashes("build", "rulebook", "--lang", "en", status=1).err
    assert f"{Path(TEMPLATE)}:3: " in message
    assert expected in message


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_template_of_ones_own_as_people_save_it(encoding):
    write_file(TEMPLATE, "# Größe\r\n\r\nUse **{{ rules.ships }}** ships <img src=x> & more.\r\n", encoding)
    files = build("rulebook", "--style", "low-ink")
    assert "Größe Use 7 ships <img src=x> & more." in text_of(files["rulebook"])
    assert "Use <strong>7</strong> ships &lt;img" in files["rulebook-html"].read_text("utf-8")


@pytest.mark.parametrize("markdown", ["- a\n  - b", "![a](a.png)", "[a](b)"])
def test_markdown_that_cannot_be_printed_is_refused(markdown):
    write_file(TEMPLATE, markdown)
    assert "cannot print a Markdown" in ashes("build", "rulebook", status=1).err


@pytest.mark.usefixtures("index_page")
def test_an_error_in_an_included_file_names_that_file():
    write_file("templates/page.css", "a {}\n@media print{#a{color:red}}")
    assert "page.css:2: " in ashes("build", "cards", "--only", "A1", status=1).err


def test_the_template_types_no_number_of_the_game():
    messages = re.findall(
        r"{% trans.*?%}(.*?){% endtrans",
        "".join(path.read_text("utf-8") for path in ROOT.glob("templates/*.md.jinja")),
        re.DOTALL,
    )
    assert len(messages) > 50
    assert not re.search(r"\d|\b(four|six|seven|ten)\b", " ".join(messages).replace("step 4", ""))


def test_a_short_paragraph_is_never_split_between_two_pages():
    write_file(TEMPLATE, "# Head\n\n" + "".join(f"Start{n} {'word ' * 90}end{n}.\n\n" for n in range(12)))
    book = build_only("rulebook", "--style", "mono")
    pages = [text_of(book, page) for page in range(1, len(page_sizes(book)))]
    assert len(pages) > 2
    assert [re.findall(r"Start(\d+)", page) for page in pages] == [re.findall(r"end(\d+)", page) for page in pages]


def test_references_that_do_not_settle_are_an_error(monkeypatch):
    monkeypatch.setattr("generator.rulebook.pages._MOST_ROUNDS", 1)
    write_small_spec()
    assert "references to pages do not settle" in ashes("check", status=1).err


def test_on_other_paper_a_page_is_half_a_sheet():
    write_small_spec()
    assert set(page_sizes(build_only("rulebook", "--style", "mono", "--paper", "220x310"))) == {(155, 220)}


@pytest.mark.parametrize(
    "typed", ["[Note]: text", "2*3*4 and a_b_c, _this_ or __that__", "`code`", "7. Seven 8. Eight"]
)
def test_what_is_no_markup_of_ours_prints_as_typed(typed):
    write_small_spec()
    write_file(TEMPLATE, typed.replace(" 8.", "\n8."))
    assert typed.replace(".", "") in text_of(build_only("rulebook", "--style", "mono"), 1).replace(
        "Seven 7", "7 Seven"
    ).replace("Eight 8", "8 Eight")


@pytest.mark.parametrize(
    ("typed", "expected"),
    [("| one | {{ title }} | surplus |", "more cells than"), ("\n[a](b)", "cannot print"), ("\nA ★", "no glyph")],
)
def test_markdown_that_would_lose_text_is_refused_at_its_line(typed, expected):
    write_small_spec()
    write_file(TEMPLATE, f"{{# A\ncomment #}}\n| A | B |\n|---|---|\n| a \\| b | c |\n{typed}\n")
    message = ashes("build", "rulebook", "--lang", "en", "--style", "mono", status=1).err
    assert re.search(rf"jinja:{6 + typed.count(chr(10))}: .*{expected}", message)
