import json
import os
from pathlib import Path

from generator.kit.deliver import _advice, _run_number
from generator.kit.records import Record, Request, of_last_run, read_records, save_record, state_of_records
from tests.helpers.projects import write_file
from tests.helpers.records import record_of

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


def test_a_run_keeps_its_number_only_if_it_makes_the_same_files_again():
    earlier = [record_of("box", run_number=2), record_of("cards")]
    assert [_run_number({f"en/{name}.pdf"}, earlier) for name in ("box", "cards")] == [2, 3]
    assert _run_number({"en/box.pdf"}, [record_of("box", run_number=0)]) == 1


def test_the_last_run_of_a_command_is_not_that_of_another():
    calibration = Record("calibration", "en", "a.pdf", request=Request("calibrate"), run_number=3)
    records = [calibration, record_of("box", run_number=2), record_of("cards")]
    assert of_last_run(records, "build") == [records[1]]


def test_files_of_one_run_and_one_date_are_in_the_order_of_their_names(monkeypatch):
    for name in ("a.pdf", "b.pdf"):
        save(name)
        os.utime(f"output/en/{name}", (1, 1))
    glob = Path.glob
    monkeypatch.setattr(Path, "glob", lambda *where: sorted(glob(*where), reverse=True))
    assert [record.name for record in read_records(Path("output"))] == ["a.pdf", "b.pdf"]


def test_a_file_without_sheets_is_listed_with_its_purpose_and_a_part_of_an_export_without():
    assert [_advice(record) for record in (record_of("rulebook-html"), Record("face", "en", "a.png"))] == [
        "A web page that also suits screen readers.",
        "",
    ]
