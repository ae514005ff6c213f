"""Runs the command, and reads what it wrote."""

import ctypes
import json
import math
import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import numpy as np
import polib
import pypdf
import pypdfium2
import pytest
import yaml
from babel.messages.pofile import read_po, write_po
from click.testing import CliRunner
from pypdf.generic import ContentStream
from pypdfium2 import raw

from generator import cli
from generator.diagnostics import Report
from generator.files import File
from generator.spec.load import load_spec

ROOT = Path(__file__).parent.parent
SPEC = ROOT / "cards.yaml"
SPEC_TEXT = SPEC.read_text("utf-8")
GAME = load_spec(File.read(SPEC), Report())
MM = 72 / 25.4


class Result(NamedTuple):
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


def ashes(*arguments, status=0):
    result = CliRunner().invoke(cli.ashes, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == status, result.stderr
    return Result(result.stdout, result.stderr)


def start(*arguments, **environment):
    """The real command, as a process of its own."""
    command = [sys.executable, "-m", "generator", *map(str, arguments)]
    environment = os.environ | {"PYTHONPATH": str(ROOT)} | environment
    return subprocess.Popen(
        command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.PIPE, encoding="latin-1"
    )


def in_shell(line):
    """Runs a command that the product has shown, as a user of this system would paste it."""
    shell = ["powershell", "-NoProfile", "-Command"] if os.name == "nt" else ["sh", "-c"]
    if not shutil.which(shell[0]) or not subprocess.run([*shell, "echo 1"], capture_output=True).stdout:
        pytest.skip(f"{shell[0]} is not on the PATH, or does nothing, as under Wine")
    subprocess.run([*shell, line], check=True, capture_output=True, env=os.environ | {"PYTHONPATH": str(ROOT)})


def build(*arguments, lang="en"):
    return {
        file["kind"]: Path(file["path"]) for file in ashes("build", "--lang", lang, "--json", *arguments).json["files"]
    }


def build_only(name, *arguments, lang="en"):
    return build(name, *arguments, lang=lang)[name]


def write_spec(*changes, text=SPEC_TEXT):
    """Writes cards.yaml with each (old, new) replaced once, and returns the line of the first change."""
    line = text[: text.index(changes[0][0])].count("\n") + 1 if changes else None
    for old, new in changes:
        assert old in text
        text = text.replace(old, new, 1)
    Path("cards.yaml").write_text(text, "utf-8")
    return line


def write_file(name, text, encoding="utf-8"):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_bytes(text.encode(encoding))


def link(path, target):
    """Makes a symbolic link, in place of any earlier one. The target starts at the link's folder."""
    Path(path).unlink(missing_ok=True)
    try:
        Path(path).symlink_to(target, target_is_directory=(Path(path).parent / target).is_dir())
    except OSError:
        pytest.skip("this account may make no links")


def fill_catalog(code, translate):
    """Runs `ashes translate`, and fills in every message as translate(English) says."""
    ashes("translate", code)
    path = Path(f"templates/locales/{code}.po")
    catalog = read_catalog(path)
    for message in list(catalog)[1:]:
        english = message.id if message.pluralizable else (message.id,)
        forms = tuple(translate(english[min(index, len(english) - 1)]) for index in range(catalog.num_plurals))
        message.string = forms if message.pluralizable else forms[0]
    with path.open("wb") as file:
        write_po(file, catalog)
    return path


def write_catalog(code, translations, header="Language: x"):
    """A key is the English, or its two forms. A context stands before a \\4."""
    catalog = polib.POFile()
    catalog.metadata = dict([header.split(": ", 1)])
    for key, text in translations.items():
        if isinstance(key, tuple):
            catalog.append(polib.POEntry(msgid=key[0], msgid_plural=key[1], msgstr_plural=dict(enumerate(text))))
        else:
            context, _, english = key.rpartition("\4")
            catalog.append(polib.POEntry(msgctxt=context or None, msgid=english, msgstr=text))
    write_file(path := Path(f"templates/locales/{code}.po"), str(catalog))
    return path


def read_catalog(path):
    with Path(path).open("rb") as file:
        return read_po(file)


def snapshot(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()
    }


def page_sizes(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        return [tuple(round(side / MM, 1) for side in document.get_page_size(index)) for index in range(len(document))]


def pixels(pdf, page=0, per_mm=4):
    """A hair under the scale, as pdfium rounds the size up."""
    with pypdfium2.PdfDocument(pdf) as document:
        image = document[page].render(per_mm / MM * 0.99999).to_pil()
    # Each color is stored as a plane, which makes min() and mean() over the three many times faster.
    return np.moveaxis(np.array([np.asarray(image.getchannel(band)) for band in "RGB"], np.int16), 0, -1)


def text_of(pdf, page=None):
    with pypdfium2.PdfDocument(pdf) as document:
        pages = document if page is None else [document[page]]
        return " ".join(" ".join(page.get_textpage().get_text_range().replace("\ufffe", "").split()) for page in pages)


class Letter(NamedTuple):
    """In millimeters from the page's top left corner; `size` in points, as printed."""

    text: str
    left: float
    top: float
    right: float
    bottom: float
    size: float
    color: tuple


def letters(pdf, page=0):
    found, matrix, rgba = [], raw.FS_MATRIX(), [ctypes.c_uint() for _ in range(4)]
    with pypdfium2.PdfDocument(pdf) as document:
        height, text = document.get_page_size(page)[1], document[page].get_textpage()
        for index in range(text.count_chars()):
            if (letter := chr(raw.FPDFText_GetUnicode(text, index))).isspace():
                continue
            left, bottom, right, top = text.get_charbox(index)
            raw.FPDFText_GetMatrix(text, index, matrix)
            raw.FPDFText_GetFillColor(text, index, *rgba)
            size = raw.FPDFText_GetFontSize(text, index) * math.hypot(matrix.a, matrix.b)
            box = (left / MM, (height - top) / MM, right / MM, (height - bottom) / MM)
            found.append(Letter(letter, *box, round(size, 2), tuple(channel.value for channel in rgba[:3])))
    return found


class Placed(NamedTuple):
    """A piece on a page, in millimeters from the top left corner. `within` are the pieces around it."""

    name: str
    left: float
    top: float
    right: float
    bottom: float
    within: tuple


def placed(pdf, page=0):
    """Every piece on the page, however deep in others, as another library reads the file."""
    reader, found = pypdf.PdfReader(pdf), []
    height = float(reader.pages[page].mediabox.height)

    def walk(content, resources, matrix, within):
        stack = []
        for operands, operator in ContentStream(content, reader).operations:
            if operator == b"q":
                stack.append(matrix)
            elif operator == b"Q":
                matrix = stack.pop()
            elif operator == b"cm":
                a, b, c, d, e, f = map(float, operands)
                matrix = np.array([[a, b, 0], [c, d, 0], [e, f, 1]]) @ matrix
            elif operator == b"Do" and resources["/XObject"][operands[0]]["/Subtype"] == "/Form":
                form, name = resources["/XObject"][operands[0]], operands[0].removeprefix("/FormXob.")
                left, bottom, right, top = map(float, form["/BBox"])
                corners = (
                    np.array([[left + 10 * MM, bottom + 10 * MM, 1], [right - 10 * MM, top - 10 * MM, 1]]) @ matrix
                )
                (x0, x1), (y0, y1) = sorted(corners[:, 0] / MM), sorted((height - corners[:, 1]) / MM)
                found.append(Placed(name, x0, y0, x1, y1, within))
                if not name.startswith(("card.", "back", "poster", "reference", "portrait")):
                    walk(form, form["/Resources"], matrix, (*within, name))

    walk(reader.pages[page].get_contents(), reader.pages[page]["/Resources"], np.eye(3), ())
    return found


def runs(mask):
    """The start and end of each stretch of True."""
    edges = np.flatnonzero(np.diff(np.concatenate([[0], mask, [0]]).astype(int)))
    return list(zip(edges[::2], edges[1::2], strict=True))


SMALL_GAME = {
    "format": 1,
    "title": "Small",
    "credits": {"authors": ["A. Author"], "graphics": "G", "publisher": "P", "year": 2001},
    "seed": 7,
    "turn": {"ships": 2, "draw": 2, "hand_limit": 3, "cut": 1},
    "rulings": {"players_per_deck": 2, "stall_rounds": 2},
    "melds": [{"order": 1, "points": 3, "patterns": [{"planets": 2, "same": "letter"}]}],
    "examples": [{"cards": "A1 A2", "points": 3}],
    "board": {"width": 400, "height": 400, "rows": [["A"], [], ["B"]]},
    "sectors": [
        {"letter": "A", "color": "#ff5f57", "emblem": "triangle"},
        {"letter": "B", "color": "#4f9dff", "emblem": "ring"},
    ],
    "planets": [{"id": card, "name": f"World {card}"} for card in ("A1", "A2", "B1", "B2")],
    "jokers": [],
}


def write_small_spec(**changes):
    """A game of four cards, which builds in no time."""
    write_spec(text=yaml.safe_dump(SMALL_GAME | changes, allow_unicode=True))


def shown(page, shelf):
    """The files that a page in the browser offers under that class."""
    script = (
        "all => all.filter(a => a.checkVisibility()).map(a => decodeURIComponent(a.getAttribute('href').split('?')[0]))"
    )
    return page.locator(f".{shelf} h3 a").evaluate_all(script)
