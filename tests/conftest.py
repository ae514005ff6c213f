import socket

import pytest
from hypothesis import settings

from tests.support import SPEC, ashes, build

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=150)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def _own_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("ASHES_CACHE_DIR", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(autouse=True)
def _offline_in_an_empty_folder(tmp_path, monkeypatch, request):
    monkeypatch.chdir(tmp_path)
    if "browser" not in request.fixturenames:
        monkeypatch.setattr(socket.socket, "connect", lambda *_: pytest.fail("something touched the network"))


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
