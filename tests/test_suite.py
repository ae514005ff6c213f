"""The tests keep their own order."""

import re

from tests.helpers.projects import ROOT

TESTS = ROOT / "tests"


def test_tests_share_code_through_the_helpers_alone():
    sources = "".join(path.read_text("utf-8") for path in TESTS.rglob("*.py"))
    assert set(re.findall(r"(?m)^\s*(?:from|import) tests\.(\w+)", sources)) == {"helpers"}


def test_the_folders_mirror_the_packages():
    packages = {path.parent.name for path in ROOT.glob("generator/*/__init__.py")}
    assert {path.parent.name for path in TESTS.glob("*/test_*.py")} == {*packages, "tools"}
