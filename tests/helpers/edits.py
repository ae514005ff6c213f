"""A small project, and a way to change each kind of its inputs."""

import shutil
from pathlib import Path

from PIL import Image

from tests.helpers.catalogs import write_catalog
from tests.helpers.command import ashes
from tests.helpers.projects import ROOT, SMALL_GAME, write_file, write_small_spec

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

    def build(self, out, *kinds):
        answer = ashes("build", *kinds, "--lang", "en", "--json", "--out", out, *self.options).json
        files = {file["kind"]: Path(file["path"]).read_bytes() for file in answer["files"] if file["kind"] != "index"}
        return files, answer["problems"]
