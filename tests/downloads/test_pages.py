"""The index page, the download site and the web rulebook, in a browser."""

from itertools import product
from pathlib import Path
from urllib.parse import unquote

import polib
import pypdfium2
import pytest

from generator import __version__
from generator.kit.kinds import KINDS, kinds_of
from generator.kit.options import Options
from tests.helpers.browser import remedy, shown
from tests.helpers.catalogs import write_catalog
from tests.helpers.command import ashes, build, in_shell
from tests.helpers.pdfs import page_sizes, pixels, placed, text_of
from tests.helpers.projects import snapshot, write_file, write_small_spec

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("stand_ins", "index_page")]


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


@pytest.mark.parametrize("address", ["server"], indirect=True)
def test_each_answer_leads_to_its_two_files_and_the_rest_of_the_kit(visit, address, site):
    page = visit(address)
    for paper, sides, style in product(
        ("A4", "Letter"), ("Yes", "No"), ("Full color", "Light: less ink", "Black only")
    ):
        for answer in (paper, sides, style):
            page.locator("#en form").get_by_role("radio", name=answer, exact=True).check()
        key, end = paper.lower(), {"F": "", "L": "-light", "B": "-mono"}[style[0]] + ".pdf"
        layout, leaflet = ("duplex", "") if sides == "Yes" else ("fold", "-onesided")
        assert shown(page, "tonight") == [f"en/cards-{key}-{layout}{end}", f"en/leaflet-{key}{leaflet}{end}"]
        kit = shown(page, "kit")
        assert len(kit) == len(KINDS) - (4 if sides == "Yes" else 2), "the deck may hold the small pieces"
        assert [href[3:12] for href in shown(page, "shop")] == ["board-pos", "rulebook-"]
        assert all((site.parent / unquote(href)).is_file() for href in kit)
        assert ("glue the halves" in page.locator(".tonight:visible").inner_text()) == (sides == "No")
        assert fits(page)
    assert page.locator("code, .other").count() == 0
    page.reload()
    assert shown(page, "tonight")[0] == "en/cards-letter-fold-mono.pdf"
    page.get_by_role("link", name="Deutsch").click()
    page.get_by_role("link", name="Zum Regelheft").click()
    assert "/de/rulebook-mono.html?" in page.url
    page.get_by_role("link", name="Das Spiel drucken").click()
    page.wait_for_url("**/index.html#*")
    assert shown(page, "tonight")[0] == "de/cards-letter-fold-mono.pdf"


def test_it_follows_the_browser_and_the_keyboard(visit, site):
    address = site.as_uri()
    page = visit(address, locale="de-AT")
    assert shown(page, "tonight")[0] == "de/cards-a4-duplex.pdf"
    for key in ("Tab",) * 4 + ("ArrowRight", "Tab", "ArrowRight", "Tab", "ArrowRight"):
        page.keyboard.press(key)
    assert shown(page, "tonight")[0] == "de/cards-letter-fold-light.pdf"
    assert page.url.endswith("#lang=de&paper=letter&sides=one&style=light")
    assert shown(visit(address, locale="en-US"), "tonight")[0] == "en/cards-letter-duplex.pdf"
    assert shown(visit(f"{address}#paper=nonsense", locale="fr"), "tonight")[0] == "en/cards-a4-duplex.pdf"


def test_without_javascript_it_is_a_list_of_all_files(visit, site):
    page = visit(site, java_script_enabled=False)
    text = page.locator("#en").inner_text()
    assert "Without JavaScript, this page lists" in text
    assert "not built" not in text
    assert "ships included" not in text, "that is true of some editions only"
    page.locator("main > section > details").evaluate_all("all => all.forEach(details => details.open = true)")
    linked = set(map(unquote, page.locator("h3 a:visible").evaluate_all("all => all.map(a => a.getAttribute('href'))")))
    assert linked == {name for name in snapshot(site.parent) if name[:3] in ("de/", "en/")}
    assert not page.locator("form").first.is_visible()


def test_the_site_holds_each_file_once_and_loads_few_previews(visit, site):
    files = snapshot(site.parent)
    assert len(set(files.values())) == len(files)
    assert len(files["index.html"]) < 1_000_000
    page = visit(site)
    assert 0 < page.evaluate("[...document.images].filter(image => image.naturalWidth).length") < 30


def test_a_missing_edition_comes_with_a_command_that_builds_it(visit):
    write_small_spec()
    Path("cards.yaml").rename("Tom's game (2).yaml")
    index = build("--spec", "Tom's game (2).yaml", "--out", "R&D [out]", "--style", "mono")["index"]
    page = visit(index, permissions=("clipboard-read", "clipboard-write"))
    assert page.locator("code:visible").count() == 0
    page.get_by_role("radio", name="Letter").check()
    assert shown(page, "tonight") == []
    assert "Print these" not in page.locator("#en").inner_text()
    assert "whole game" not in page.locator("#en").inner_text()
    page.get_by_role("button", name="Copy").click()
    page.get_by_role("button", name="Copied").wait_for()
    in_shell(page.evaluate("navigator.clipboard.readText()"))
    page.reload()
    assert shown(page, "tonight") == ["en/cards-letter-duplex-mono.pdf", "en/leaflet-letter-mono.pdf"]


def test_the_newest_deck_leads_and_titles_say_what_differs(visit):
    write_small_spec()
    build("cards")
    build("cards", "--back-offset", "1,-2", "--bleed", "1.5")
    ashes("calibrate", "--lang", "en")
    ashes("export", "tts", "--lang", "en")
    page = visit(Path("output/index.html"))
    assert page.locator("h3:visible").all_inner_texts() == [
        "Cards · A4 · 1.5 mm bleed · backs moved by 1,-2",
        "Export · tts",
        "Calibration · A4",
    ]
    assert "last change" not in page.content()


@pytest.mark.parametrize("kind", ["index", "rulebook-html"])
def test_a_built_page_stands_alone_and_survives_large_text_and_the_dark(visit, color, kind):
    page = visit(color[None if kind == "index" else "de", kind], locale="de", color_scheme="dark", offline=True)
    assert page.evaluate("[...document.images].every(i => i.naturalWidth && i.alt && i.src.startsWith('data:'))")
    assert page.evaluate("document.fonts.ready.then(all => [...all].filter(f => f.status == 'loaded').length)") >= 3
    assert page.evaluate("getComputedStyle(document.body).backgroundColor") == "rgb(11, 15, 28)"
    page.add_style_tag(content="html { font-size: 200% }")
    page.evaluate("document.querySelectorAll('details').forEach(details => details.open = true)")
    assert fits(page)


def test_the_web_rulebook_is_for_looking_things_up(visit, color):
    page = visit(color["en", "rulebook-html"])
    meld = page.locator(
        "figure", has=page.get_by_alt_text("A1 Altair, A2 Antares, A3 Aldebaran, and A4 Arcturus")
    ).first
    assert meld.inner_text() == "7 points: 4 planets with the same letter · Order\xa01"
    assert meld.locator("img").bounding_box()["width"] / 4 > 40, "a card is wide enough for its id"
    assert page.get_by_alt_text("Swift (Shuttle), Low Orbit, Polar Orbit").count()
    for link, heading in (("Exchanging jokers", "Exchanging jokers"), ("Scoring", "The clusters")):
        page.get_by_role("link", name=link).last.click()
        assert page.get_by_role("heading", name=heading, exact=True).bounding_box()["y"] == pytest.approx(0, abs=2)
        assert 700 < page.get_by_role("link", name="Scoring").bounding_box()["y"] < 800


def test_a_link_always_carries_the_choice(visit, address):
    assert visit(address, locale="en-US").url.endswith("#lang=en&paper=letter&sides=two&style=color")


def test_the_site_names_players_version_and_licenses_and_american_weights(visit, site):
    text = visit(site).locator("#en").inner_text()
    for fact in ("For 1 to 2 players", f"seventh-ashes {__version__}", "MIT", "Open Font License", "This is a variant"):
        assert fact in text
    assert "lb cover" not in text
    assert "200 g/m² or more (74 lb cover" in visit(site, locale="en-US").locator("#en").inner_text()


def test_the_authors_game_is_not_called_a_variant(color):
    assert "variant" not in color[None, "index"].read_text("utf-8").lower().partition("<main>")[2]


def test_the_site_offers_a_blank_catalog_from_which_a_translation_starts(visit, site):
    page = visit(site)
    page.get_by_text("The game in your language").click()
    blank = polib.pofile(str(site.parent / page.get_by_role("link", name="blank catalog").get_attribute("href")))
    assert not blank.translated_entries()
    assert any("YOU MAY STOP HERE" in entry.comment for entry in blank)
    assert blank.find("%(num)s point").msgstr_plural == {0: "", 1: ""}
    assert not any("ordinal" in (entry.msgctxt or "") for entry in blank)

    write_small_spec()
    blank.find("fronts").msgstr = "Oceano"
    write_file("templates/locales/it.po", str(blank))
    assert "Oceano" in text_of(build("cards", lang="it")["cards"])
    assert "blank catalog" not in Path("output/index.html").read_text("utf-8")


def only_one_edition(style):
    """Spares a test of the site its other papers, its folded cards and its remedies."""
    return [(Options(style=style), kinds_of(["cards", "leaflet"]))]


def test_export_site_adds_the_style_that_is_asked_for(visit, monkeypatch):
    monkeypatch.setattr("generator.downloads.site._offered_kinds", only_one_edition)
    write_small_spec()
    write_file("templates/unused.jinja", "{% if %}")
    assert "unused.jinja:1: template syntax" in ashes("export", "site", status=1).err
    Path("templates/unused.jinja").unlink()
    result = ashes("export", "site", "--lang", "en", "--style", "low-ink", "--json")
    page = visit(Path(result.json["files"][-1]["path"]))
    page.get_by_role("radio", name="Line art").check()
    assert shown(page, "tonight") == ["en/cards-a4-duplex-low-ink.pdf", "en/leaflet-a4-low-ink.pdf"]
    write_small_spec(title="Changed")
    build("cards")
    assert "export site --style low-ink --lang en" in visit(Path("output/index.html")).locator("#en").inner_text()


def test_a_fault_in_the_last_language_leaves_no_part_of_a_site(monkeypatch):
    write_small_spec(house_rules=["Be kind."])
    write_catalog("fr", {"Be kind.": "\N{SNAKE}"})
    monkeypatch.setattr("generator.downloads.site._offered_kinds", only_one_edition)
    assert "no glyph" in ashes("export", "site", "--lang", "en", "--lang", "fr", status=1).err
    assert not snapshot(Path("output"))


@pytest.mark.parametrize(("locale", "paper"), [("en-GB", "a4"), ("en-US", "letter")])
def test_edges_that_are_cut_off_are_mended_by_files_for_wide_margins(visit, site, locale, paper):
    page = visit(site, locale=locale)
    text = remedy(page, "edges are cut off").inner_text()
    assert "no such edition of the tiles, the booklet or the box for sleeves" in text
    files = shown(page, "remedy")
    assert files[:2] == [f"en/cards-{paper}-duplex-margin13.pdf", f"en/leaflet-{paper}-margin13.pdf"]
    for name in files:
        for number in range(len(page_sizes(site.parent / name))):
            image = pixels(site.parent / name, number)
            image[4 * 13 - 1 : -4 * 13 + 1, 4 * 13 - 1 : -4 * 13 + 1] = 255
            assert image.min() == 255, name


def test_sleeves_get_a_larger_box_and_old_drivers_get_advice(visit, site):
    page = visit(site)
    assert "fronts on plain paper" in remedy(page, "sleeves").inner_text()
    assert shown(page, "remedy") == ["en/box-a4-sleeves.pdf"]
    sleeved, bare = (placed(site.parent / name)[0] for name in ("en/box-a4-sleeves.pdf", "en/box-a4.pdf"))
    assert sleeved.right - sleeved.left > bare.right - bare.left + 5
    page = visit(site)
    assert "Print as image" in remedy(page, "Gray boxes").inner_text()


def test_every_two_sided_file_for_home_says_how_to_turn_it_by_hand(visit, site):
    for sides in ("two", "one"):
        page = visit(f"{site.as_uri()}#lang=en&sides={sides}")
        articles = page.locator("#en > div:not(.shop) > article:visible", has_text="two-sided").all()
        assert len(articles) == (3 if sides == "two" else 1)
        for article in articles:
            edge = "short" if "on the short edge" in article.inner_text() else "long"
            assert f"turned over its {edge} edge" in article.text_content()


def test_the_page_does_not_ask_for_what_the_deck_holds(visit, site):
    page = visit(site)
    assert "ships included" in page.locator("#en").inner_text()
    assert not [name for name in shown(page, "kit") if "reference" in name or "markers" in name]
    remedy(page, "spoiled")
    assert shown(page, "spare")[::2] == ["en/markers-a4.pdf", "en/reference-a4-duplex.pdf"]
    players = remedy(page, "players?")
    assert "reference cards" not in players.inner_text()
    page.get_by_role("radio", name="No", exact=True).check()
    assert "en/reference-a4-fold.pdf" in shown(page, "kit:not(.spare)")
    assert "reference cards again" in players.inner_text()


# The words on the page that stand on two lines, though they are short enough for one.
BROKEN_WORDS = """selector => [...document.querySelectorAll(selector)].flatMap(element => {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT), range = new Range(), broken = [];
  while (walker.nextNode()) for (const word of walker.currentNode.data.matchAll(/(?<!\\S)\\S{1,12}(?!\\S)/g)) {
    range.setStart(walker.currentNode, word.index);
    range.setEnd(walker.currentNode, word.index + word[0].length);
    if (new Set([...range.getClientRects()].map(box => box.top)).size > 1) broken.push(word[0]);
  }
  return broken;
})"""


@pytest.mark.parametrize("width", [320, 390])
def test_a_phone_at_200_percent_shows_buttons_commands_and_tables_whole(visit, site, color, width):
    write_small_spec()
    build("cards", "--card-size", "bridge", "--back-offset", "1,1", lang="de")
    for path in (site, build("cards", "--margin", "7", lang="de")["index"], color["de", "rulebook-html"]):
        page = visit(path, width=width, locale="de")
        page.add_style_tag(content="html { font-size: 200% } main { hyphens: manual }")
        page.evaluate("document.querySelectorAll('details').forEach(details => details.open = true)")
        assert fits(page)
        assert page.evaluate(BROKEN_WORDS, "code, dd, td, th") == []


def test_the_web_rulebook_s_buttons_fit_a_phone_at_200_percent(visit, color):
    page = visit(color["de", "rulebook-html"], width=320)
    page.add_style_tag(content="html { font-size: 200% }")
    buttons = [link.bounding_box() for link in page.locator(".always a").all()]
    assert len(buttons) == 2
    assert all(box["x"] >= 0 and box["x"] + box["width"] <= 320 for box in buttons)
    assert fits(page)


@pytest.mark.parametrize(("lang", "paper"), [("de", "A4"), ("en", "Letter"), ("de", "A5")])
def test_the_web_rulebook_prints_with_each_heading_and_lead_in_beside_what_follows(visit, color, lang, paper):
    page = visit(color[lang, "rulebook-html"])
    leading = page.locator("h2, h3, p:has(+ figure)").all_inner_texts()
    page.pdf(path="printed.pdf", format=paper, margin=dict.fromkeys(("top", "bottom"), "15mm"))
    with pypdfium2.PdfDocument("printed.pdf") as printed:
        assert len(printed) > 4
        for sheet in printed:
            lowest = min(
                sheet.get_objects(max_depth=1), key=lambda item: item.get_bounds()[1] if item.type in (1, 3) else 1e9
            )
            text = " ".join(sheet.get_textpage().get_text_range().split())
            assert lowest.type == 3 or not text.endswith(tuple(leading)), text[-80:]
