"""A rebuild makes only what has changed, and nobody can tell it from a first build."""

from pathlib import Path
from random import Random

import pytest

from generator.api import load
from generator.pdf.document import Document
from tests.helpers.command import ashes, build
from tests.helpers.edits import Project
from tests.helpers.projects import ROOT, snapshot, write_file, write_small_spec, write_spec

pytestmark = pytest.mark.usefixtures("fresh_pdfs")
TEMPLATES = ROOT / "templates"


@pytest.mark.slow
@pytest.mark.parametrize(("seed", "kinds"), [(0, ()), (1, ("cards", "rulebook-html"))], ids=str)
def test_after_any_edit_a_rebuild_equals_a_build_from_nothing(seed, kinds, monkeypatch, tmp_path):
    project = Project(dice := Random(seed))
    before = project.build("output", *kinds)
    edits = ["spec", "picture", "font", "theme", "template", "catalog", "option"]
    for edit in dice.sample(edits, len(edits)):
        getattr(project, edit)()
        rebuilt = project.build("output", *kinds)
        with monkeypatch.context() as patch:
            patch.setenv("ASHES_CACHE_DIR", str(tmp_path / f"cache after {edit}"))
            assert rebuilt == project.build(f"first after {edit}", *kinds), edit
        assert rebuilt != before, f"the edit of the {edit} shows"
        assert rebuilt[1], "there are warnings to compare"
        before = rebuilt


@pytest.fixture
def written(monkeypatch):
    """The title of each PDF that is written from now on. That of a preview is empty."""
    titles, write = [], Document.pdf

    def pdf(document, studio, title="", *others, **options):
        titles.append(title)
        return write(document, studio, title, *others, **options)

    monkeypatch.setattr(Document, "pdf", pdf)
    return titles


@pytest.mark.usefixtures("index_page")
def test_only_a_changed_missing_or_altered_pdf_is_made_again(written):
    def remade():
        written.clear()
        build()
        return sorted(title.removeprefix("Small – ") for title in written)

    write_small_spec()
    files, first = build(), snapshot("output")
    assert remade() == []
    files["cards"].unlink()
    files["box"].write_bytes(first[f"en/{files['box'].name}"].replace(b"%PDF-1.7", b"%PDF-1.4"))
    assert remade() == ["Box", "Cards"]
    assert snapshot("output").items() >= {(name, data) for name, data in first.items() if ".index" not in name}
    write_file("templates/rulebook.md.jinja", (TEMPLATES / "rulebook.md.jinja").read_text("utf-8") + "\nMore.\n")
    assert [title for title in remade() if title] == ["Rulebook", "Rulebook as a booklet"]


@pytest.mark.usefixtures("index_page")
def test_a_build_says_which_files_it_has_changed():
    def changed():
        files = ashes("build", "cards", "markers", "--lang", "en", "--json").json["files"]
        return [file["kind"] for file in files if file["changed"]]

    write_small_spec()
    assert changed() == ["cards", "markers", "index"]
    assert changed() == []
    write_spec(("World A1", "Vega"), text=Path("cards.yaml").read_text("utf-8"))
    left, _, written = ashes("build", "cards", "markers", "--lang", "en").err.partition("Wrote, from")
    assert ("Left as they were" in left, "markers-a4.pdf" in left, "cards-a4" in written) == (True, True, True)
    assert [file.changed for file in load("cards.yaml").build("cards", "markers", lang="en")] == [False] * 3
