import json
from pathlib import Path

from generator.kit.records import Record, read_records, save_record, state_of_records
from tests.helpers.projects import write_file

RGLOB = Path.rglob


def save(*names):
    for number, name in enumerate(names, 1):
        write_file(f"output/en/{name}", "")
        save_record(Path("output"), Record("cards", "en", name, run_number=number))


def test_the_state_of_a_folder_does_not_depend_on_how_the_system_lists_it(monkeypatch):
    save("a.pdf", "b.pdf")
    usual = state_of_records(Path("output"))
    monkeypatch.setattr(Path, "rglob", lambda *where: reversed(list(RGLOB(*where))))
    assert state_of_records(Path("output")) == usual


def test_the_number_of_a_run_is_stored_under_the_key_that_releases_have_written():
    save("a.pdf", "b.pdf")
    assert json.loads(Path("output/.index/en/b.pdf.json").read_text())["turn"] == 2
    assert [record.run_number for record in read_records(Path("output"))] == [2, 1]
