import os
import shutil
import socket

import pytest
from hypothesis import settings
from playwright.sync_api import sync_playwright

from generator.pdf.raster import DATA_URL
from tests.shortcuts import take_shortcuts, use_stand_ins
from tests.support import SPEC, ashes, build

BROWSERS = ("chromium", "chromium-browser", "google-chrome")
WITHOUT_PREVIEWS = ("art", "i18n", "kit", "pieces", "promises", "rulebook", "sheets")  # no test here looks at one
# The other files get real paintings only through the fixtures below, or from a command in a process of its own.
WITH_PAINTINGS = (
    *("archive", "board", "build", "cache", "cards", "document", "export"),
    *("looks", "paint", "photos", "scenery", "shops", "styles"),
)

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=150)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--renew-pictures", action="store_true", help="Take today's pages as the reference pictures.")


@pytest.fixture(scope="session", autouse=True)
def _own_cache(tmp_path_factory, worker_id):
    """One for this run, which its workers share. With ASHES_CACHE_DIR set, a later run need not paint again."""
    run = tmp_path_factory.getbasetemp() if worker_id == "master" else tmp_path_factory.getbasetemp().parent
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("ASHES_CACHE_DIR", os.environ.get("ASHES_CACHE_DIR") or str(run / "cache"))
        take_shortcuts(patch)
        yield


@pytest.fixture(autouse=True)
def _only_the_pictures_that_are_looked_at(monkeypatch, request):
    if request.path.parent.name in WITHOUT_PREVIEWS:
        monkeypatch.setattr("generator.kit.render.preview", lambda *_: "")
        monkeypatch.setattr("generator.kit.render.data_url", lambda *_: DATA_URL)
    if request.path.stem.removeprefix("test_") not in WITH_PAINTINGS:
        use_stand_ins(monkeypatch)


@pytest.fixture(autouse=True)
def _offline_in_an_empty_folder(tmp_path, monkeypatch, request):
    monkeypatch.chdir(tmp_path)
    if "browser" not in request.fixturenames:
        monkeypatch.setattr(socket.socket, "connect", lambda *_: pytest.fail("something touched the network"))


@pytest.fixture(scope="module")
def browser():
    path = next(filter(None, map(shutil.which, BROWSERS)), None)
    if not path:
        assert not os.environ.get("CI"), "CI must run the browser tests"
        pytest.skip(f"no browser on the PATH: install one of {', '.join(BROWSERS)}")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture(scope="session")
def color(tmp_path_factory, _own_cache):
    """The default build: paths by language and kind."""
    out = tmp_path_factory.mktemp("color")
    files = ashes("build", "--spec", SPEC, "--out", out, "--strict", "--json").json["files"]
    return {(file["lang"], file["kind"]): out / file["path"] for file in files}


@pytest.fixture(scope="session")
def low_ink(tmp_path_factory, _own_cache):
    """German, low ink, on Letter: paths by kind."""
    out = tmp_path_factory.mktemp("low-ink")
    return build("--spec", SPEC, "--out", out, "--style", "low-ink", "--paper", "Letter", "--strict", lang="de")


@pytest.fixture(scope="session")
def light(tmp_path_factory, _own_cache):
    return build("--spec", SPEC, "--out", tmp_path_factory.mktemp("light"), "--style", "light", "--strict")


@pytest.fixture(scope="session")
def mono(tmp_path_factory, _own_cache):
    return build("--spec", SPEC, "--out", tmp_path_factory.mktemp("mono"), "--style", "mono", "--strict", lang="de")
