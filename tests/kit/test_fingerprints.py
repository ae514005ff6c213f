"""What makes a built file outdated."""

import pytest

from generator.files import File
from generator.kit.fingerprints import Fingerprints, _may_shape
from tests.helpers.catalogs import write_catalog
from tests.helpers.jobs import open_job
from tests.helpers.records import record_of

pytestmark = pytest.mark.usefixtures("stand_ins", "small_game")


@pytest.mark.parametrize(
    ("name", "record", "expected"),
    [
        ("themes/mono.yaml", record_of("cards"), False),
        ("themes/mono.yaml", record_of("cards", style="mono"), True),
        ("themes/mono.yaml", record_of("index"), True),
        ("shops/a.yaml", record_of("note", "a"), True),
        ("shops/b.yaml", record_of("note", "a"), False),
        ("fonts/a.ttf", record_of("cards"), True),
        ("leaflet.md.jinja", record_of("cards"), False),
        ("leaflet.md.jinja", record_of("leaflet"), True),
    ],
)
def test_a_template_counts_for_the_files_that_it_can_shape(name, record, expected):
    assert _may_shape(name, record) == expected


def test_other_rules_outdate_the_leaflet_and_not_the_cards():
    def fingerprints(rules):
        write_catalog("fr", {}, header=f"X-Rules: {rules}")
        run = open_job("fr").run
        return [Fingerprints(run).of(record_of(kind, lang="fr")) for kind in ("cards", "leaflet")]

    assert [old == new for old, new in zip(fingerprints("1.2"), fingerprints("1.4"), strict=True)] == [True, False]


def test_the_order_of_a_catalog_outdates_nothing():
    def fingerprint(*english):
        write_catalog("fr", dict.fromkeys(english, "Mot"))
        return Fingerprints(open_job("fr").run).of(record_of("cards", lang="fr"))

    assert fingerprint("Points", "Ships") == fingerprint("Ships", "Points") != fingerprint("Ships")


def test_our_german_counts_for_german_files_alone(monkeypatch):
    def fingerprints():
        run = open_job().run
        return [Fingerprints(run).of(record_of("cards", lang=code)) for code in ("de", "en")]

    before, read = fingerprints(), File.read

    def corrected(path, *where):
        file = read(path, *where)
        return File(file.path, file.data + b"#\n") if path.name == "de.po" else file

    monkeypatch.setattr(File, "read", corrected)
    assert [old == new for old, new in zip(before, fingerprints(), strict=True)] == [False, True]
