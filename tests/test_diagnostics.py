from generator.diagnostics import Problem, Report, Where


def test_a_problem_has_a_second_line_only_for_a_hint():
    where = Where("a.yaml", 3)
    assert [str(Problem("wrong", hint, where)) for hint in ("", "Mend it.")] == [
        "a.yaml:3: wrong",
        "a.yaml:3: wrong\n    Mend it.",
    ]


def test_a_problem_without_a_place_begins_with_its_severity():
    assert str(Problem("wrong", "")) == "error: wrong"


def test_a_strict_report_turns_a_warning_into_an_error_and_leaves_a_note():
    report = Report(strict=True)
    report.note("mind this", "")
    assert (report.ok, [note.severity for note in report.notes], report.notes[0].is_warning) == (True, ["note"], True)
    report.warn("mend this", "")
    assert not report.ok
