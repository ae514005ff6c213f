"""The index page, the download site and the web rulebook, in a browser."""

import shlex
import subprocess
import threading
from contextlib import chdir
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from itertools import product
from pathlib import Path
from urllib.parse import unquote

import pytest

from tests.support import ashes, build, snapshot, write_small_spec


@pytest.fixture
def visit(browser):
    contexts = []

    def visit(url, width=390, **options):
        contexts.append(browser.new_context(viewport={"width": width, "height": 800}, **{"locale": "en-GB"} | options))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: pytest.fail(str(error)))
        page.goto(url if isinstance(url, str) else url.resolve().as_uri())
        return page

    yield visit
    for context in contexts:
        context.close()


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with chdir(folder := tmp_path_factory.mktemp("site")):
        write_small_spec()
        files = ashes("export", "site", "--json").json["files"]
    assert [file["kind"] for file in files].count("index") == 1
    return folder / files[-1]["path"]


@pytest.fixture(scope="module", params=["file", "server"])
def address(request, site):
    if request.param == "file":
        yield site.as_uri()
        return
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=site.parents[2])) as server:
        threading.Thread(target=server.serve_forever).start()
        yield f"http://127.0.0.1:{server.server_port}/output/site/"
        server.shutdown()


def shown(page, shelf):
    return page.locator(f".{shelf} h3 a:visible").evaluate_all("all => all.map(a => a.getAttribute('href'))")


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_each_answer_leads_to_its_two_files_and_the_rest_of_the_kit(visit, address, site):
    page = visit(address)
    for paper, sides, style in product(
        ("A4", "Letter"), ("Yes", "No"), ("Full color", "Light: less ink", "Black only")
    ):
        for answer in (paper, sides, style):
            page.get_by_role("radio", name=answer, exact=True).check()
        key, end = paper.lower(), {"F": "", "L": "-light", "B": "-mono"}[style[0]] + ".pdf"
        layout, leaflet = ("duplex", "") if sides == "Yes" else ("fold", "-onesided")
        assert shown(page, "tonight") == [f"en/cards-{key}-{layout}{end}", f"en/leaflet-{key}{leaflet}{end}"]
        assert len(kit := shown(page, "kit")) == 9
        assert all((site.parent / unquote(href)).is_file() for href in kit)
        assert ("glue the halves" in page.locator(".tonight:visible").inner_text()) == (sides == "No")
        assert fits(page)
    assert page.locator("code").count() == 0
    page.reload()
    assert shown(page, "tonight")[0] == "en/cards-letter-fold-mono.pdf"
    page.get_by_role("link", name="Deutsch").click()
    page.get_by_role("link", name="Zur Spielregel").click()
    assert page.url.endswith("de/rulebook-mono.html")


def test_it_follows_the_browser_and_the_keyboard(visit, address):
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
    linked = {unquote(link.get_attribute("href")) for link in page.locator("h3 a:visible").all()}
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
    Path("cards.yaml").rename("my game.yaml")
    index = build("--spec", "my game.yaml", "--out", "my out")["index"]
    page = visit(index, permissions=["clipboard-read", "clipboard-write"])
    assert page.locator("code:visible").count() == 0
    page.get_by_role("radio", name="Letter").check()
    assert shown(page, "tonight") == []
    page.get_by_role("button", name="Copy").click()
    page.get_by_role("button", name="Copied").wait_for()
    subprocess.run(shlex.split(page.evaluate("navigator.clipboard.readText()")), check=True, capture_output=True)
    page.reload()
    assert shown(page, "tonight") == ["en/cards-letter-duplex.pdf", "en/leaflet-letter.pdf"]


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
        "Cards · A4",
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
    meld = page.locator("figure", has=page.get_by_alt_text("A1 Altair, A2 Antares, A3 Aldebaran, and A4 Arcturus"))
    assert meld.inner_text() == "7 points"
    assert meld.locator("img").bounding_box()["width"] / 4 > 75, "a card is wide enough for its label"
    assert page.get_by_alt_text("Swift (Shuttle), Low Orbit, Polar Orbit").count() == 1
    for link, heading in (("Exchanging jokers", "Exchanging jokers"), ("Scoring", "Scoring")):
        page.get_by_role("link", name=link).last.click()
        assert page.get_by_role("heading", name=heading).bounding_box()["y"] == pytest.approx(0, abs=2)
        assert 700 < page.get_by_role("link", name="Scoring").bounding_box()["y"] < 800
