import gc
import json
import os
import shutil
import socket
from functools import cache, partial
from pathlib import Path

import pytest
from filelock import FileLock
from hypothesis import settings
from playwright.sync_api import sync_playwright

from generator.cache import kept_in
from tests.helpers.command import ashes
from tests.helpers.projects import SPEC, write_small_spec
from tests.helpers.stand_ins import skip_index_page, skip_pdfs, use_stand_ins

BUILD = ("build", "--spec", SPEC, "--strict")
BROWSERS = ("chromium", "chromium-browser", "google-chrome")
# Without these, each window emulates a graphics card and loads an address bar, which doubles the time of a visit.
BARE_BROWSER = [
    "--disable-gpu",
    "--disable-software-rasterizer",
    "--process-per-site",
    "--disable-features=SpareRendererForSitePerProcess,WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI",
]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=150)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--renew-pictures", action="store_true", help="Take today's pages as the reference pictures.")


def pytest_sessionstart():
    gc.set_threshold(20_000)


def pytest_collection_finish():
    gc.freeze()  # or each collection of garbage would sweep all that the tests have imported


@pytest.fixture(scope="session")
def shared_folder(tmp_path_factory, worker_id):
    """The same for all workers of this run."""
    return tmp_path_factory.getbasetemp() if worker_id == "master" else tmp_path_factory.getbasetemp().parent


@pytest.fixture(scope="session", autouse=True)
def _own_cache(shared_folder):
    """With ASHES_CACHE_DIR set, a later run need not paint again."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("ASHES_CACHE_DIR", os.environ.get("ASHES_CACHE_DIR") or str(shared_folder / "cache"))
        patch.setenv("PYTHONDONTWRITEBYTECODE", "")  # or each command in a process of its own would compile anew
        yield


@pytest.fixture(scope="session", autouse=True)
def _larger_pngs():
    """They have the same pixels, and are written in half the time."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("generator.pdf.raster._PNG_EFFORT", 1)
        yield


@pytest.fixture
def small_game():
    """For a test whose project is the game of four cards."""
    write_small_spec()


@pytest.fixture
def stand_ins(monkeypatch):
    """For a test that looks at no painting."""
    use_stand_ins(monkeypatch)


@pytest.fixture
def fresh_pdfs(stand_ins, monkeypatch):
    """For a test that compares two builds. No PDF comes from the first of them, or from another test."""
    monkeypatch.setattr("generator.kit.render.kept_in", kept_in)


@pytest.fixture
def no_pdfs(stand_ins, monkeypatch):
    """For a test of names, messages or the index page. All is laid out, but no PDF is written or checked."""
    skip_pdfs(monkeypatch)


@pytest.fixture
def index_page():
    """For a test that needs the index page without a browser. All others are spared the making of it."""


@pytest.fixture(autouse=True)
def _no_index_page_unless_needed(monkeypatch, request):
    if not {"index_page", "browser"} & set(request.fixturenames):
        skip_index_page(monkeypatch)


@pytest.fixture(autouse=True)
def _offline_in_an_empty_folder(tmp_path, monkeypatch, request):
    monkeypatch.chdir(tmp_path)
    if "browser" not in request.fixturenames:
        monkeypatch.setattr(socket.socket, "connect", lambda *_: pytest.fail("something touched the network"))


@pytest.fixture(scope="session")
def browser():
    path = next(filter(None, map(shutil.which, BROWSERS)), None)
    if not path:
        assert not os.environ.get("CI"), "CI must run the browser tests"
        pytest.skip(f"no browser on the PATH: install one of {', '.join(BROWSERS)}")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=BARE_BROWSER)


def new_tab(browser, **options):
    tab = browser.new_page(**{"locale": "en-GB"} | options)
    tab.on("pageerror", lambda error: pytest.fail(str(error)))
    return tab


@pytest.fixture(scope="session")
def shared_tab(browser):
    """A new tab costs more than most visits, so tests share one for each set of options."""
    return cache(partial(new_tab, browser))


@pytest.fixture
def visit(browser, shared_tab):
    """Opens a page in place of the last one with these options for the browser. With `own_tab`, it opens a new tab.

    The options must be hashable: give a tuple, not a list.
    """
    own_tabs = []

    def visit(url, width=390, own_tab=False, **options):
        url = url if isinstance(url, str) else url.resolve().as_uri()
        if own_tab:
            own_tabs.append(tab := new_tab(browser, **options))
        else:
            tab = shared_tab(**options)
        if tab.url != "about:blank":
            tab.evaluate("sessionStorage.clear(); localStorage.clear()")
            if "#" in url or url == tab.url:
                tab.goto("about:blank")  # or the page would be scrolled or reloaded, not opened anew
        tab.set_viewport_size({"width": width, "height": 800})
        tab.goto(url)
        return tab

    yield visit
    for tab in own_tabs:
        tab.close()


@pytest.fixture(scope="session")
def made_once(shared_folder):
    """Runs a command in the first worker that asks for that name, and gives the `files` of its answer to all."""

    def made_once(name, *command):
        folder, answer = shared_folder / name, shared_folder / f"{name}.json"
        with FileLock(shared_folder / f"{name}.lock"):
            if not answer.exists():
                answer.write_text(ashes(*command, "--out", folder / "output", "--json").out)
        return json.loads(answer.read_text())["files"]

    return made_once


def by_kind(files):
    return {file["kind"]: Path(file["path"]) for file in files}


@pytest.fixture(scope="session")
def color(made_once):
    """The bundled game: paths by language and kind."""
    return {(file["lang"], file["kind"]): Path(file["path"]) for file in made_once("color", *BUILD)}


@pytest.fixture(scope="session")
def low_ink(made_once):
    return by_kind(made_once("low-ink", *BUILD, "--style", "low-ink", "--paper", "Letter", "--lang", "de"))


@pytest.fixture(scope="session")
def light(made_once):
    kinds = ("cards", "poster", "board-sheet", "leaflet", "box", "reference")
    return by_kind(made_once("light", *BUILD, *kinds, "--style", "light", "--lang", "en"))


@pytest.fixture(scope="session")
def mono(made_once):
    return by_kind(made_once("mono", *BUILD, "--style", "mono", "--lang", "de"))
