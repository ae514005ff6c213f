import json
import os
import shutil
import socket
from pathlib import Path

import pytest
from filelock import FileLock
from hypothesis import settings
from playwright.sync_api import sync_playwright

from tests.helpers.command import ashes
from tests.helpers.projects import SPEC
from tests.helpers.stand_ins import use_stand_ins

BROWSERS = ("chromium", "chromium-browser", "google-chrome")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=150)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--renew-pictures", action="store_true", help="Take today's pages as the reference pictures.")


@pytest.fixture(scope="session")
def shared_folder(tmp_path_factory, worker_id):
    """The same for all workers of this run."""
    return tmp_path_factory.getbasetemp() if worker_id == "master" else tmp_path_factory.getbasetemp().parent


@pytest.fixture(scope="session", autouse=True)
def _own_cache(shared_folder):
    """With ASHES_CACHE_DIR set, a later run need not paint again."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("ASHES_CACHE_DIR", os.environ.get("ASHES_CACHE_DIR") or str(shared_folder / "cache"))
        yield


@pytest.fixture
def stand_ins(monkeypatch):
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


def built_once(folder, *options):
    """The bundled game, built by the first worker that asks: paths by language and kind."""
    answer = folder.with_suffix(".json")
    with FileLock(folder.with_suffix(".lock")):
        if not answer.exists():
            answer.write_text(ashes("build", "--spec", SPEC, "--out", folder, "--strict", "--json", *options).out)
    return {(file["lang"], file["kind"]): Path(file["path"]) for file in json.loads(answer.read_text())["files"]}


def by_kind(files):
    return {kind: path for (_, kind), path in files.items()}


@pytest.fixture(scope="session")
def color(shared_folder):
    return built_once(shared_folder / "color")


@pytest.fixture(scope="session")
def low_ink(shared_folder):
    return by_kind(built_once(shared_folder / "low-ink", "--style", "low-ink", "--paper", "Letter", "--lang", "de"))


@pytest.fixture(scope="session")
def light(shared_folder):
    return by_kind(built_once(shared_folder / "light", "--style", "light", "--lang", "en"))


@pytest.fixture(scope="session")
def mono(shared_folder):
    return by_kind(built_once(shared_folder / "mono", "--style", "mono", "--lang", "de"))
