from generator.diagnostics import Problem, Where


def test_a_problem_has_a_second_line_only_for_a_hint():
    where = Where("a.yaml", 3)
    assert [str(Problem("wrong", hint, where)) for hint in ("", "Mend it.")] == [
        "a.yaml:3: wrong",
        "a.yaml:3: wrong\n    Mend it.",
    ]
