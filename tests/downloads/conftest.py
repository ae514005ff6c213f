import threading
from contextlib import chdir
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from tests.helpers.projects import write_small_spec
from tests.helpers.stand_ins import use_stand_ins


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


@pytest.fixture(scope="session")
def site(tmp_path_factory, made_once):
    with chdir(tmp_path_factory.mktemp("site")), pytest.MonkeyPatch.context() as patch:
        use_stand_ins(patch)
        write_small_spec()
        files = made_once("site", "export", "site")
    assert [file["kind"] for file in files].count("index") == 1
    assert [file["lang"] for file in files if file["kind"] == "catalog"] == [None]
    return Path(files[-1]["path"])


@pytest.fixture(scope="module", params=["file", "server"])
def address(request, site):
    if request.param == "file":
        yield site.as_uri()
        return
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=site.parents[2])) as server:
        threading.Thread(target=server.serve_forever).start()
        yield f"http://127.0.0.1:{server.server_port}/output/site/"
        server.shutdown()
