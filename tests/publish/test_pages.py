import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from tests.support import ashes, build, write_spec

BROWSERS = ("chromium", "chromium-browser", "google-chrome")


@pytest.fixture(scope="module")
def browser():
    path = next(filter(None, map(shutil.which, BROWSERS)), None)
    if not path:
        assert not os.environ.get("CI"), "CI must run the browser tests"
        pytest.skip(f"no browser on the PATH: install one of {', '.join(BROWSERS)}")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture(params=[360, 1280], ids=["phone", "desktop"])
def visit(request, browser):
    context = browser.new_context(viewport={"width": request.param, "height": 800}, offline=True)

    def visit(path):
        page, requests = context.new_page(), []
        page.on("request", lambda request: requests.append(request.url))
        page.goto(path.as_uri())
        page.evaluate("document.fonts.ready")
        assert [url for url in requests if not url.startswith("data:")] == [path.as_uri()], "it needs no other file"
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), "it needs no sideways scrolling"
        assert page.evaluate("[...document.images].every(image => image.naturalWidth && image.alt)")
        assert page.evaluate("[...document.fonts].every(font => font.status == 'loaded')")
        return page

    yield visit
    context.close()


def test_the_index_lists_every_file_in_each_language(visit, color):
    index = color[None, "index"]
    page = visit(index)
    links = {
        index.parent / href
        for href in page.locator("article h3 a").evaluate_all("all => all.map(a => a.getAttribute('href'))")
    }
    assert links == set(color.values()) - {index}
    german, english = (page.locator(f"section[lang={lang}] article").first.inner_text() for lang in ("de", "en"))
    assert "7 Blatt A4" in german
    assert "7 sheets of A4" in english
    assert "flip on the long edge" in english
    page.get_by_role("link", name="Spielregel fürs Handy").last.click()
    assert page.title() == "The 7th Ashes of Empire – Spielregel"


def test_the_html_rulebook_names_its_cards(visit, color):
    page = visit(color["de", "rulebook-html"])
    assert page.locator("html").get_attribute("lang") == "de"
    assert page.get_by_alt_text("A1 Altair, A2 Antares, A3 Aldebaran, A4 Arktur: 7 Punkte").is_visible()
    page.get_by_role("link", name="Spielende").click()
    assert page.get_by_role("heading", name="Spielende").bounding_box()["y"] == pytest.approx(0, abs=2)


def test_the_index_remembers_earlier_builds_and_marks_those_of_an_older_spec():
    write_spec()
    first = build("cards", "--only", "A1", lang="de")["cards"]
    write_spec(("format: 1", "format: 1  # only a comment"))
    index = build("cards", "--only", "A2")["index"]
    assert first.name in index.read_text("utf-8")
    assert "älteren" not in index.read_text("utf-8")
    write_spec(("name: Altair", "name: Vega"))
    build("cards", "--only", "A2")
    assert index.read_text("utf-8").count("älteren") == 1
    assert "older spec" not in index.read_text("utf-8")
    first.unlink()
    build("cards", "--only", "A2")
    assert first.name not in index.read_text("utf-8")


def test_an_index_of_the_users_is_not_replaced():
    Path("index.html").write_text("my home page")
    ashes("build", "cards", "--out", ".", status=1)
    assert Path("index.html").read_text() == "my home page"
