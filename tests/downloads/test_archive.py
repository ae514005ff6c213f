from pathlib import Path
from urllib.parse import unquote
from zipfile import ZipFile

import pytest

from tests.helpers.browser import shown
from tests.helpers.command import ashes, build
from tests.helpers.projects import ROOT, snapshot, write_small_spec

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("no_pdfs", "index_page")]


def test_a_zip_file_holds_one_edition_and_its_instructions(visit):
    write_small_spec()
    build("cards", "--style", "mono")
    files = ashes("build", "--zip", "--paper", "letter", "--json").json["files"]
    zips = {file["lang"]: Path(file["path"]) for file in files if file["kind"] == "zip"}
    assert [path.name for path in zips.values()] == [f"seventh-ashes-{code}-letter-duplex.zip" for code in ("de", "en")]
    with ZipFile(zips["de"]) as archive:
        archive.extractall("unpacked")
    unpacked = snapshot("unpacked")
    html = unpacked.pop("index.html").decode()
    assert unpacked == {
        name: data for name, data in snapshot("output").items() if name[:3] == "de/" and "zip" not in name
    }
    for local in ("<code>", "ashes build", str(Path.cwd()), str(ROOT)):
        assert local not in html

    page = visit(Path("unpacked/index.html"))
    assert shown(page, "tonight") == ["de/cards-letter-duplex.pdf", "de/leaflet-letter.pdf"]
    assert {unquote(link.get_attribute("href")).partition("?")[0] for link in page.locator("h3 a").all()} == set(
        unpacked
    )
    assert page.get_by_role("radio").count() == 0


def test_the_same_edition_gives_the_same_zip_file_and_a_part_another():
    write_small_spec()
    first = build("cards", "--zip")["zip"]
    assert first.name == "seventh-ashes-en-cards-a4-duplex.zip"
    assert build("cards", "--zip", "--out", "again")["zip"].read_bytes() == first.read_bytes()


def unpacked_text(visit, *arguments):
    write_small_spec()
    with ZipFile(build("--zip", *arguments)["zip"]) as archive:
        archive.extractall("unpacked")
    page = visit(Path("unpacked/index.html"))
    page.evaluate("document.querySelectorAll('details').forEach(details => details.open = true)")
    return page.locator("main").inner_text()


def test_the_page_says_what_to_ask_for(visit):
    text = unpacked_text(visit)
    for advice in (
        "These files are for A4",
        "with a margin of 13 mm",
        "ask for the edition to fold",
        "ask for the light edition",
        "ask for the black edition",
        "The booklet has no edition for wide margins",
        "To play tonight",
    ):
        assert advice in text
    assert "no rules" not in text
    assert "suit one printer" not in text


def test_the_page_says_what_is_missing_and_what_suits_one_printer_only(visit):
    text = unpacked_text(visit, "cards", "--back-offset", "1,1", "--margin", "13", "--style", "mono")
    for advice in ("These files hold no rules", "Always print at 100%", "suit one printer", "clear of them already"):
        assert advice in text
    assert "tonight" not in text
    assert "Little ink" not in text
    assert "Ask for the edition with" not in text


def test_a_value_that_is_ignored_stays_out_of_the_name():
    write_small_spec()
    assert build("board", "--only", "../../../oops", "--zip")["zip"] == Path(
        "output/en/seventh-ashes-en-board-a4-duplex.zip"
    )


def test_a_build_that_fails_packs_nothing():
    write_small_spec()
    assert "does not fit" in ashes("build", "cards", "--zip", "--card-size", "300x400", status=1).err
    assert not Path("output").exists()
