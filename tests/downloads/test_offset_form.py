"""The form for shifted backs, typed into key by key."""

import threading
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pypdf
import pytest

from generator.downloads.site import _offered_kinds
from tests.helpers.browser import remedy, shown
from tests.helpers.command import ashes, build, in_shell
from tests.helpers.pdfs import pixels, placed
from tests.helpers.projects import write_small_spec
from tests.helpers.stand_ins import skip_index_page

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("stand_ins")]

CARDS = "Save corrected: Cards · A4"


@pytest.fixture(scope="module")
def site(export_site):
    """It has only what the form needs, as a browser takes twice as long over the page of a whole site."""

    def editions(style):
        for options, kinds in _offered_kinds(style):
            if style == "color" and options.printer.duplex_flip:
                yield options, [kind for kind in kinds if kind.name in ("cards", "leaflet", "calibration")]

    return export_site("small-site", editions)


def form(page, right, down):
    panel = remedy(page, "backs miss their fronts")
    enter(panel, right, down)
    return panel


def enter(panel, *numbers):
    for field, number in zip(panel.locator("input:not([type=file])").all(), numbers, strict=True):
        field.clear()
        field.press_sequentially(number)


def said(panel):
    return " ".join(" ".join(panel.get_by_role("status").all_inner_texts()).split())


def save(page, panel, site, title=CARDS):
    with page.expect_download() as download:
        panel.get_by_role("button", name=title, exact=True).click()
        if page.url.startswith("file:"):
            panel.locator("[type=file]").set_input_files(site.parent / panel.locator(".picker strong").inner_text())
    download.value.save_as("corrected.pdf")
    return download.value.suggested_filename


@pytest.mark.parametrize(
    ("address", "title", "options"),
    [("server", CARDS, ()), ("file", f"{CARDS} · 13 mm margin", ("--margin", "13"))],
    indirect=["address"],
)
def test_the_browser_corrects_shifted_backs_as_the_command_does(visit, address, site, title, options):
    page = visit(address)
    panel = form(page, "0,5", "–2 mm")
    assert shown(page, "remedy") == ["en/calibration-a4-long.pdf"]
    name = save(page, panel, site, title)
    assert said(panel) == f"X = 0.5 mm → · Y = -2 mm ↑ Saved with your downloads: {name}"

    write_small_spec()
    built, plain = (build("cards", "--back-offset", offset, *options)["cards"] for offset in ("0.5,-2", "0,0"))
    assert name == f"{built.stem}-en.pdf"
    pypdf.PdfReader("corrected.pdf", strict=True)
    for number in (0, 1):
        assert placed("corrected.pdf", number) == placed(built, number)
    assert (pixels("corrected.pdf", 0) == pixels(built, 0)).all()
    moved, usual = placed(built, 1)[0], placed(plain, 1)[0]
    assert (moved.left - usual.left, moved.top - usual.top) == pytest.approx((0.5, -2), abs=0.01)


def test_it_shows_what_it_understood_and_refuses_the_rest(visit, site):
    panel = form(visit(site), "0", "0")
    numbers = {",5": "0.5", "-1,25": "-1.25", "−3": "-3", "‐ 1.": "-1", " +2MM ": "2", "１．５": "1.5", "0.126": "0.13"}
    for typed, understood in numbers.items():
        enter(panel, typed, "1")
        assert said(panel) == f"X = {understood} mm {'←' if '-' in understood else '→'} · Y = 1 mm ↓"
    for typed in ("", "-", "1,5,2", "1 5", "1e1", "2cm", "--2", "abc"):
        enter(panel, "1", typed)
        assert said(panel).startswith("Type a number"), typed
        assert panel.get_by_role("button", name=CARDS, exact=True).is_disabled()


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_it_refuses_just_what_the_command_refuses(visit, site, paper, monkeypatch):
    write_small_spec()
    panel, verdicts = form(visit(f"{site.as_uri()}#paper={paper.lower()}"), "0", "0"), set()
    for offset in ("0,-6", "0,6.2", "0,6.21", "9,0", "-9.01,0", "11.95,0", "11.96,0", "0,15", "0,-15.01", "21,0"):
        enter(panel, *offset.split(","))
        is_allowed = panel.get_by_role("button", name=f"Save corrected: Cards · {paper}", exact=True).is_enabled()
        assert is_allowed or "off the paper" in said(panel)
        status = 0 if is_allowed else 2 if offset == "21,0" else 1
        with monkeypatch.context() as patch:
            skip_index_page(patch)
            ashes("build", "cards", "--lang", "en", "--paper", paper, f"--back-offset={offset}", status=status)
        verdicts.add(is_allowed)
    assert verdicts == {True, False}


def test_another_file_than_the_one_that_was_asked_for_is_refused(visit, site):
    page = visit(site, own_tab=True)
    page.on("download", lambda _: pytest.fail("the wrong file was saved"))
    panel = form(page, "1", "1")
    for other in ("en/leaflet-a4.pdf", "en/cards-letter-duplex.pdf", "de/cards-a4-duplex.pdf"):
        panel.get_by_role("button", name=CARDS, exact=True).click()
        assert "That is another file" not in said(panel)
        panel.locator("[type=file]").set_input_files(site.parent / other)
        panel.get_by_text("That is another file").wait_for()
        assert panel.locator(".picker strong").inner_text() == "en/cards-a4-duplex.pdf"


def test_another_answer_withdraws_the_request_for_a_file(visit, site):
    page = visit(site)
    panel = form(page, "1", "1")
    panel.get_by_role("button", name=CARDS, exact=True).click()
    assert panel.locator(".picker").is_visible()
    page.locator("#en").get_by_role("radio", name="Letter").check()
    assert not panel.locator(".picker").is_visible()


class Unreliable(SimpleHTTPRequestHandler):
    """Serves a PDF as its server's `mood` says, once its `go_on` is set."""

    def do_GET(self):
        is_pdf = self.path.endswith(".pdf") and self.server.go_on.wait()
        if not is_pdf:
            super().do_GET()
        elif self.server.mood == "fails":
            self.send_error(503)
        else:
            self.send_pdf(Path(self.translate_path(self.path)).read_bytes())

    def send_pdf(self, data):
        self.send_response(200)
        if self.server.mood != "ends early":
            self.send_header("Content-Length", len(data))
        self.end_headers()
        with suppress(ConnectionError):
            self.wfile.write(data if self.server.mood == "well" else data[: len(data) // 2])


@pytest.fixture
def server(site):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Unreliable, directory=site.parent)) as server:
        server.mood, server.go_on, server.url = "well", threading.Event(), f"http://127.0.0.1:{server.server_port}/"
        threading.Thread(target=server.serve_forever, kwargs={"poll_interval": 0.01}).start()  # to end at once
        yield server
        server.go_on.set()
        server.shutdown()


@pytest.mark.parametrize("mood", ["fails", "drops the connection", "ends early"])
def test_it_says_that_it_is_working_and_then_how_to_try_again(visit, site, server, mood):
    server.mood, page = mood, visit(server.url)
    panel = form(page, "1", "1")
    panel.get_by_role("button", name=CARDS, exact=True).click()
    assert said(panel).endswith("Fetching the file …")
    server.go_on.set()
    panel.get_by_text("try again").wait_for()
    assert not panel.locator(".picker").is_visible()
    server.mood = "well"
    assert save(page, panel, site) == "cards-a4-duplex-offset+1+1-en.pdf"


def test_every_file_that_is_ordered_on_a_slow_line_arrives_once(visit, server):
    page, saved = visit(server.url, own_tab=True), []
    page.on("download", lambda download: saved.append(download.suggested_filename))
    panel = form(page, "1", "1")
    for title in (CARDS, CARDS, f"{CARDS} · 13 mm margin"):
        panel.get_by_role("button", name=title, exact=True).click()
    enter(panel, "2", "3")
    panel.get_by_role("button", name=CARDS, exact=True).click()
    server.go_on.set()
    panel.get_by_text("Fetching").wait_for(state="hidden")
    while len(saved) < 3:
        page.wait_for_event("download")
    names = [f"cards-a4-duplex-{end}-en.pdf" for end in ("offset+1+1", "margin13-offset+1+1", "offset+2+3")]
    assert sorted(saved) == sorted(names)
    assert said(panel).endswith(", ".join(names))


def test_the_numbers_outlast_a_reload_and_another_language(visit, address):
    page = visit(address)
    form(page, "1,5", "-2")
    page.get_by_role("link", name="Deutsch").click()
    for _ in range(2):
        assert [field.input_value() for field in page.locator(".offset [type=text]").all()] == ["1,5", "-2"] * 2
        page.reload()


def test_the_fields_start_empty(visit, site):
    page = visit(site)
    field = remedy(page, "backs miss their fronts").locator("[type=text]").first
    field.click()
    page.keyboard.type("-2")
    assert field.input_value() == "-2"


@pytest.mark.parametrize(("right", "down", "reason"), [("15", "1", "off the paper"), ("0", "-0,0", "no correction")])
def test_nothing_can_be_saved_while_the_form_refuses(visit, site, right, down, reason):
    panel = form(visit(site), right, down)
    assert reason in said(panel)
    assert [button.is_disabled() for button in panel.get_by_role("button").all()] == [True, True]


@pytest.mark.parametrize("mood", ["well", "fails"])
def test_no_button_moves_while_a_file_is_fetched(visit, server, mood):
    server.mood, panel = mood, form(visit(server.url, width=320), "1", "1")
    buttons = panel.get_by_role("button").all()
    buttons[0].scroll_into_view_if_needed()
    before = [button.bounding_box() for button in buttons]
    buttons[0].dispatch_event("click")
    assert "Fetching" in said(panel)
    assert [button.bounding_box() for button in buttons] == before
    server.go_on.set()
    panel.get_by_text("Fetching").wait_for(state="hidden")
    assert [button.bounding_box() for button in buttons] == before


def test_a_button_says_copied_only_of_the_command_that_was_copied(visit):
    write_small_spec()
    page = visit(build("cards")["index"], permissions=("clipboard-read", "clipboard-write"))
    panel, copied = form(page, "1", "1"), page.get_by_role("button", name="Copied")
    for button in panel.get_by_role("button").all():
        button.click()
        button.get_by_text("Copied").wait_for()
        assert copied.count() == 1
    assert "--back-offset=1,1 " in page.evaluate("navigator.clipboard.readText()")
    enter(panel, "2", "1")
    assert copied.count() == 0


def test_a_build_s_page_gives_the_command_for_this_deck(visit):
    write_small_spec()
    index = build("cards", "--card-size", "bridge", "--margin", "7", "--out", "my out")["index"]
    panel = form(visit(index), "1,5", "−0,5")
    in_shell(panel.locator(".offset code:visible").inner_text())
    enter(panel, "19", "19")
    assert panel.locator(".offset code:visible").count() == 0
    assert shown(visit(index), "tonight") == ["en/cards-a4-duplex-bridge-margin7-offset+1.5-0.5.pdf"]


def test_two_files_that_are_ordered_from_a_folder_both_arrive(visit, site):
    page, saved = visit(site), []
    panel = form(page, "1", "1")
    for title in (CARDS, f"{CARDS} · 13 mm margin"):
        panel.get_by_role("button", name=title, exact=True).click()
    for name in ("en/cards-a4-duplex.pdf", "en/cards-a4-duplex-margin13.pdf"):
        panel.locator(".picker").get_by_text(name).wait_for()
        with page.expect_download() as download:
            panel.locator("[type=file]").set_input_files(site.parent / name)
        saved.append(download.value.suggested_filename)
    assert saved == ["cards-a4-duplex-offset+1+1-en.pdf", "cards-a4-duplex-margin13-offset+1+1-en.pdf"]


def test_after_a_correction_a_spoiled_card_and_a_second_deck_lead_to_the_corrected_file(visit, site):
    page = visit(site)
    assert "corrected" not in remedy(page, "spoiled").inner_text()
    page.reload()
    name = save(page, form(page, "1", "1"), site)
    page.reload()
    for summary in ("spoiled", "players?"):
        assert f"take the corrected file that you have saved: {name}" in remedy(page, summary).inner_text()
    page.locator("#en").get_by_role("radio", name="Letter").check()
    assert page.locator(".corrected:visible").count() == 0
