"""An output folder of an earlier release keeps opening."""

from pathlib import Path

import pytest

from tests.helpers.command import ashes
from tests.helpers.projects import write_file, write_small_spec, write_spec
from tests.helpers.releases import RELEASES, open_project

pytestmark = pytest.mark.usefixtures("stand_ins", "index_page")

ONE_CARD = ("build", "cards", "--only", "A1", "--lang", "en", "--strict")


@pytest.mark.parametrize("release", RELEASES)
def test_a_released_output_folder_is_listed_by_the_new_page(release):
    open_project(release)
    (earlier,) = Path("output").glob("*/*.pdf")
    write_spec(("Altair", "Atair"), text=Path("cards.yaml").read_text("utf-8"))
    ashes("build", "cards", "--only", "A2", "--lang", earlier.parent.name)
    page = Path("output/index.html").read_text("utf-8")
    assert f'href="{earlier.relative_to("output").as_posix()}"' in page
    assert page.count("Vor der letzten Änderung erzeugt") + page.count("Built before the last change") == 1


@pytest.mark.parametrize(
    "damage", ['{"arguments":[5]}', "[" * 100_000, '{"arguments":5}', "[]", "null"], ids=lambda text: text[:18]
)
def test_a_damaged_record_is_passed_over(damage):
    write_small_spec()
    write_file("output/.index/en/old.pdf.json", damage)
    ashes(*ONE_CARD)
    assert "only-A1.pdf" in Path("output/index.html").read_text("utf-8")
