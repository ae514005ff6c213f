"""An edition of one's own: its credits, its foreword, its lists and its chapters."""

import html
import re
from zipfile import ZipFile

import pytest

from generator.diagnostics import Report
from generator.kit.project import Source
from tests.helpers.catalogs import open_language, write_catalog
from tests.helpers.command import ashes, build, build_only
from tests.helpers.pdfs import letters, text_of
from tests.helpers.projects import SMALL_GAME, write_file, write_small_spec, write_spec
from tests.helpers.releases import copy_templates, templates_of

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("stand_ins")]

ORIGINAL = "The 7th Ashes of Empire"
RETITLED = (f"title: {ORIGINAL}", "title: Omas Sterne")
EDITED = ("  year: 2001", "  year: 2001\n  edited_by: [Ada, Bo]")
COPIES = [(), ("1.4", "rulebook", "shared-rules"), ("1.2", "rulebook", "rules")]
FOREWORD = "We changed **two** things:\n\n- the names\n- the pictures\n\nHave fun!\\\nOma"


def web_page(lang="en"):
    return (
        build_only("rulebook-html", "--style", "mono", "--strict", lang=lang).read_text("utf-8").partition("<body>")[2]
    )


def as_text(page):
    return " ".join(html.unescape(re.sub("<[^>]+>", "", page)).split())


@pytest.mark.parametrize("copies", COPIES, ids=str)
def test_another_title_is_an_edition_of_the_original_with_any_template(copies):
    write_spec(RETITLED, EDITED)
    if copies:
        copy_templates(*copies)
    for text in (as_text(web_page()), text_of(build_only("leaflet", "--style", "mono", "--strict"))):
        assert f"Omas Sterne is an edition of {ORIGINAL}, a game by Frank Pukrop and Harald Topf, published in" in text
        assert "Omas Sterne is a game" not in text
        assert text.count("This edition was made by Ada and Bo.") == 1


@pytest.mark.parametrize("copies", COPIES, ids=str)
def test_a_variant_with_another_title_names_the_original_too(copies):
    write_spec(RETITLED, ("hand_limit: 7", "hand_limit: 9"))
    if copies:
        copy_templates(*copies)
    assert f"Omas Sterne ist eine Variante von {ORIGINAL}, einem Spiel von Frank" in as_text(web_page("de"))


@pytest.mark.parametrize(
    ("changes", "in_german", "in_english"),
    [
        ([], None, None),
        ([(RETITLED[0], f"title: {{de: Die Asche, en: {ORIGINAL}}}")], ORIGINAL, None),
        ([RETITLED, ("Frank Pukrop, Harald Topf", "Harald Topf, Frank Pukrop")], ORIGINAL, ORIGINAL),
        ([RETITLED, ("Frank Pukrop, Harald Topf", "Frank Pukrop und Harald Topf")], ORIGINAL, ORIGINAL),
        ([(RETITLED[0], f"title: {ORIGINAL.upper()}")], None, None),
        ([RETITLED, ("Frank Pukrop, Harald Topf", "Oma")], None, None),
        ([RETITLED, ("Frank Pukrop, Harald Topf]", "Oma]\n  title: Sterne")], "Sterne", "Sterne"),
    ],
)
def test_which_game_is_the_original(changes, in_german, in_english):
    write_spec(*changes)
    spec = Source.find(None).open(Report()).spec
    assert (spec.other_original("de"), spec.other_original("en")) == (in_german, in_english)


@pytest.mark.usefixtures("index_page")
@pytest.mark.parametrize("is_earlier", [False, True])
def test_the_page_for_friends_says_so_too(is_earlier):
    write_small_spec(credits=SMALL_GAME["credits"] | {"edited_by": "Ada <3"})
    assert "This edition was made by Ada &lt;3." in build("cards")["index"].read_text("utf-8")
    write_spec(RETITLED)
    if is_earlier:
        name = "printing-guide.html.jinja"
        write_file(f"templates/{name}", templates_of("1.4")[name].read_text("utf-8") + "{# mine #}")
    with ZipFile(build("cards", "leaflet", "--zip", "--style", "mono")["zip"]) as archive:
        assert f"Omas Sterne is an edition of {ORIGINAL}, a science" in as_text(archive.read("index.html").decode())


@pytest.mark.parametrize("copies", COPIES, ids=str)
def test_a_foreword_follows_the_cover_and_chapters_have_their_lists_with_any_template(copies):
    chapters = [{"title": "Foreword", "place": "front", "text": FOREWORD}, {"title": "Last", "text": "1. a\n2. b"}]
    write_small_spec(chapters=chapters, house_rules=["Take:\n- one\n- **two**\n\nThen stop.", "Be kind."])
    if copies:
        copy_templates(*copies)
    main = re.sub(r"\s*\n\s*|◊\s*|<b class=.accent.>.*?</b>\s*", "", web_page().partition("<main>")[2])
    assert main.startswith(
        '<h2 id="foreword">Foreword</h2><p>We changed <strong>two</strong> things:</p>'
        "<ul><li>the names</li><li>the pictures</li></ul><p>Have fun!<br>Oma</p>"
    )
    assert main.count('Last</h2><ol start="1"><li>a</li><li>b</li></ol><h2 id="credits">') == 1
    items = "<li>one</li><li><strong>two</strong></li></ul>"
    as_list = f'<ul><li>Take:</li></ul><ul class="inner">{items}<p class="inner">Then stop.</p><ul><li>Be kind.</li>'
    as_paragraphs = f"<p>Take:</p><ul>{items}<p>Then stop.</p><p>Be kind.</p>"
    assert main.count(as_paragraphs if "1.2" in copies else as_list) == 1


@pytest.mark.parametrize(("kind", "page"), [("rulebook", 1), ("leaflet", 0)])
def test_on_paper_the_list_of_a_house_rule_is_indented_below_it(kind, page):
    write_small_spec(house_rules=["Ж one:\n- Ф\n\nЮ goes on.\\\nЯ", "Щ two."])
    found = {letter.text: letter for letter in letters(build_only(kind, "--style", "mono", "--strict"), page)}
    first, item, more, signed, second = (found[mark] for mark in "ЖФЮЯЩ")
    assert first.top < item.top < more.top < signed.top < second.top
    assert [letter.left for letter in (more, signed, second)] == pytest.approx([first.left] * 3, abs=0.4)
    assert item.left > first.left + 2.5


def test_on_paper_a_foreword_is_on_the_second_page_and_not_in_the_leaflet():
    write_small_spec(chapters=[{"title": "Foreword", "place": "Front", "text": FOREWORD}])
    files = build("rulebook", "--style", "mono", "--strict")
    assert text_of(files["rulebook"], 1).startswith("Foreword We changed two things: the names the pictures Have fun!")
    assert "Foreword" not in text_of(files["leaflet"])


def test_each_chapter_is_its_own_target_whatever_its_title():
    titles = ["Solo and large groups", "The clusters", "House rules", "Credits", "Contents", "***", "?", "Mine", "Mine"]
    chapters = [{"title": title, "text": "Text.", "place": ("front", "back")[n % 2]} for n, title in enumerate(titles)]
    write_small_spec(chapters=[*chapters, {"title": titles[0], "text": "Long. " * 900}], house_rules=["Be kind."])
    page = web_page()
    ids = re.findall(r' id="([^"]*)"', page)
    assert len(set(ids)) == len(ids)
    assert all(ids)
    assert set(re.findall(r'href="#([^"]*)"', page)) <= set(ids)
    assert re.search(r'id="solo-and-large-groups">[^<]*</h2>\s*<p>With', page)
    assert page.count("These come first") == 1

    book = build_only("rulebook", "--style", "mono")
    cited = int(re.search(r"alone\. See page (\d+)", text_of(book))[1])
    assert "Solo and large groups With" in text_of(book, cited - 1)


@pytest.mark.parametrize(
    ("typed", "known_as"),
    [("Take:\n- one\n\nStop.", "Take: - one Stop."), ({"de": "Nimm.", "en-US": "Take."}, "Nimm.")],
    ids=["its lines run together", "its first version"],
)
def test_the_translation_that_an_earlier_catalog_has_for_a_house_rule_still_prints(typed, known_as):
    write_small_spec(house_rules=[typed])
    entry = f'#: cards.yaml\nmsgid "{known_as}"\nmsgstr "Prends."\n'
    write_file("templates/locales/fr.po", f'msgid ""\nmsgstr "X-Made-With: seventh-ashes 1.4\\n"\n\n{entry}')
    (rule,) = Source.find(None).open(Report()).spec.house_rules
    for _ in ("as stored", "after translate"):
        assert str(open_language("fr").words.name(rule, None)) == "Prends."
        ashes("translate", "fr")


@pytest.mark.parametrize(
    ("lang", "typed", "tied"),
    [
        ("de", "Nimm z. B. die 2. Reihe", "Nimm z._B. die 2._Reihe"),
        ("pl", "Karta w ręce i z boku", "Karta w_ręce i_z_boku"),
    ],
)
def test_what_belongs_together_is_tied_on_the_web(lang, typed, tied):
    write_small_spec(house_rules=[{lang: typed}])
    write_catalog(lang, {})
    assert tied.replace("_", "\xa0") in build_only("rulebook-html", "--style", "mono", lang=lang).read_text("utf-8")
