import threading
from contextlib import chdir
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from generator.downloads.site import _offered_kinds
from tests.helpers.projects import write_small_spec
from tests.helpers.stand_ins import skip_pdfs, use_stand_ins


@pytest.fixture(scope="session")
def export_site(tmp_path_factory, made_once):
    """Makes a site of the small game, once for each name. Only its PDFs in full color are real ones."""

    def export_site(name, editions=_offered_kinds):
        with chdir(tmp_path_factory.mktemp("site")), pytest.MonkeyPatch.context() as patch:
            use_stand_ins(patch)
            skip_pdfs(patch, is_read=lambda name: not name.endswith(("-light.pdf", "-mono.pdf")))
            patch.setattr("generator.downloads.site._offered_kinds", editions)
            write_small_spec()
            files = made_once(name, "export", "site")
        assert [file["kind"] for file in files].count("index") == 1
        assert [file["lang"] for file in files if file["kind"] == "catalog"] == [None]
        return Path(files[-1]["path"])

    return export_site


@pytest.fixture(scope="session")
def site(export_site):
    return export_site("site")


@pytest.fixture(scope="module", params=["file", "server"])
def address(request, site):
    if request.param == "file":
        yield site.as_uri()
        return
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=site.parents[2])) as server:
        threading.Thread(target=server.serve_forever, kwargs={"poll_interval": 0.01}).start()  # to end at once
        yield f"http://127.0.0.1:{server.server_port}/output/site/"
        server.shutdown()
