"""A rebuild makes only what has changed, and nobody can tell it from a first build."""

import shutil
from pathlib import Path
from random import Random

import pytest
from PIL import Image

from generator.pdf.document import Document
from tests.support import ROOT, SMALL_GAME, ashes, build, snapshot, write_catalog, write_file, write_small_spec

pytestmark = pytest.mark.usefixtures("stand_ins")
TEMPLATES = ROOT / "templates"


class Project:
    """Each edit changes one kind of input."""

    def __init__(self, dice):
        self.dice, self.options = dice, []
        for edit in (self.picture, self.font, self.spec):
            edit()

    def spec(self):
        first = {"id": "A1", "name": f"World {self.dice.randrange(999)}", "image": "own.png"}
        write_small_spec(planets=[first, *SMALL_GAME["planets"][1:]], fonts={"display": "own.ttf"})

    def picture(self):
        Image.new("RGB", (60, 60), tuple(self.dice.randbytes(3))).save("own.png")  # so small that it is warned of

    def font(self):
        others = [font for font in sorted(TEMPLATES.glob("fonts/*.ttf")) if font.read_bytes() != self.read("own.ttf")]
        shutil.copy(self.dice.choice(others), "own.ttf")

    def theme(self):
        theme = (TEMPLATES / "themes/low-ink.yaml").read_text("utf-8")
        write_file("templates/themes/color.yaml", theme.replace("#b4450e", f"#{self.dice.randbytes(3).hex()}"))

    def template(self):
        rules = (TEMPLATES / "rulebook.md.jinja").read_text("utf-8")
        write_file("templates/rulebook.md.jinja", f"{rules}\n{'More. ' * self.dice.randrange(1, 99)}\n")

    def catalog(self):
        write_catalog("en", {"Points": f"Score {self.dice.randrange(99)}"})

    def option(self):
        self.options = self.dice.choice([["--margin=7"], ["--back-offset=1,0"], ["--flip=short"], ["--bleed=1"]])

    @staticmethod
    def read(name):
        return Path(name).read_bytes() if Path(name).exists() else None

    def build(self, out):
        answer = ashes("build", "--lang", "en", "--json", "--out", out, *self.options).json
        files = {file["kind"]: Path(file["path"]).read_bytes() for file in answer["files"] if file["kind"] != "index"}
        return files, answer["problems"]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_after_any_edit_a_rebuild_equals_a_build_from_nothing(seed, monkeypatch, tmp_path):
    project = Project(dice := Random(seed))
    before = project.build("output")
    edits = ["spec", "picture", "font", "theme", "template", "catalog", "option"]
    for edit in dice.sample(edits, len(edits)):
        getattr(project, edit)()
        rebuilt = project.build("output")
        with monkeypatch.context() as patch:
            patch.setenv("ASHES_CACHE_DIR", str(tmp_path / f"cache after {edit}"))
            assert rebuilt == project.build(f"first after {edit}"), edit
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
