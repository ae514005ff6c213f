"""Makes the pictures of the README and the manual from real output.

python tools/pictures.py

It needs the packages for the tests, and Chromium on the PATH.
"""

import json
import shutil
import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path

import pypdfium2
from PIL import Image, ImageFilter, ImageOps
from playwright.sync_api import sync_playwright

ROOT = Path(__file__).resolve().parent.parent
PICTURES = ROOT / "docs" / "pictures"
TABLE = (226, 229, 236)
FAN = ("A1", "B2", "C4", "E3", "H2", "shuttle-1", "joker-2")
FIVE = "cards --only A1,A2,A3,A4,B1"
LAYOUTS = {  # the picture's name: what to build, and which page of which of its files to show
    "styles": [(f"cards --style {style}", "cards", 8) for style in ("color", "light", "mono", "low-ink")],
    "duplex": [(FIVE, "cards", 0), (FIVE, "cards", 1)],
    "bleed": [(f"{FIVE} --bleed 3", "cards", number) for number in (0, 1)],
    "fold": [("cards --layout fold", "cards", 0)],
    "fronts": [(f"{FIVE} --layout {side} --style light --marks outline", "cards", 0) for side in ("fronts", "backs")],
    "boards": [("board", "poster", 0), ("board", "board-tiles", 5), ("board", "board-sheet", 0)],
    "booklet": [("rulebook", "booklet", 0), ("rulebook", "leaflet", 0), ("rulebook", "leaflet", 1)],
    "extras": [("extras", kind, 0) for kind in ("box", "markers", "reference")],
}


@cache
def ashes(command: str, out: str) -> list[dict[str, str]]:
    arguments = [sys.executable, "-m", "generator", *command.split(), "--lang", "en", "--out", out, "--json"]
    return json.loads(subprocess.run(arguments, cwd=ROOT, check=True, capture_output=True).stdout)["files"]


def by_kind(files: list[dict[str, str]]) -> dict[str, str]:
    return {file["kind"]: file["path"] for file in files}


def page(pdf: str, number: int, height: int) -> Image.Image:
    with pypdfium2.PdfDocument(pdf) as document:
        large = document[number].render(2 * height / document.get_page_size(number)[1]).to_pil()
        return large.convert("RGBA").reduce(2)


def lay(table: Image.Image, thing: Image.Image, center: tuple[float, float], angle: float = 0) -> None:
    thing = ImageOps.expand(thing, 40).rotate(angle, Image.Resampling.BICUBIC, expand=True)
    x, y = round(center[0] - thing.width / 2), round(center[1] - thing.height / 2)
    shadow = thing.getchannel("A").filter(ImageFilter.GaussianBlur(9)).point(lambda alpha: alpha // 2)
    table.paste((0, 0, 10), (x + 2, y + 6), shadow)
    table.paste(thing, (x, y), thing)


def hero(out: str) -> Image.Image:
    built, exported = by_kind(ashes("build board rulebook", out)), ashes("export png", out)
    table = Image.new("RGB", (1800, 900), TABLE)
    lay(table, page(built["poster"], 0, 660), (1250, 380), -3)
    lay(table, page(built["rulebook"], 5, 560), (590, 330), -2)
    lay(table, page(built["rulebook"], 0, 560), (235, 340), 5)
    faces = [next(file["path"] for file in exported if file["path"].endswith(f"-{card}.png")) for card in FAN]
    for index, path in enumerate([by_kind(exported)["back"], *faces]):
        step = index - len(FAN) / 2
        card = Image.open(path).resize((272, 380), Image.Resampling.LANCZOS)
        lay(table, card, (900 + 196 * step, 620 + 4.5 * step**2), -2.8 * step)
    return table


def sheets(pages: list[tuple[str, str, int]], out: str) -> Image.Image:
    images = [page(by_kind(ashes(f"build {command}", out))[kind], number, 380) for command, kind, number in pages]
    table, left = Image.new("RGB", (sum(image.width + 24 for image in images) + 24, 428), TABLE), 24
    for image in images:
        lay(table, image, (left + image.width / 2, 212))
        left += image.width + 24
    return table


def proofreading(folder: Path) -> bytes:
    """The page as someone sees it who has begun to rename "Cluster"."""

    def run(*arguments: str) -> None:
        subprocess.run([sys.executable, "-m", "generator", *arguments], cwd=folder, check=True, capture_output=True)

    for arguments in (["init", "."], ["translate", "de"], ["build", "rulebook"]):
        run(*arguments)
    catalog = folder / "templates/locales/de.po"
    catalog.write_text(catalog.read_text("utf-8").replace("**Cluster auslegen", "**Sternbilder auslegen"), "utf-8")
    run("proofread")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        tab = browser.new_page(viewport={"width": 1100, "height": 580}, locale="de")
        tab.goto((folder / "output/proofread.html").as_uri())
        tab.get_by_role("searchbox").fill("Cluster")
        tab.locator(".part:visible").first.evaluate("part => part.scrollIntoView()")
        return tab.screenshot()


if __name__ == "__main__":
    PICTURES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        (game := Path(folder, "game")).mkdir()
        (PICTURES / "proofread.png").write_bytes(proofreading(game))
        hero(folder).save(PICTURES / "game.jpg", quality=86, subsampling=0)
        for name, layout in LAYOUTS.items():
            sheets(layout, folder).save(PICTURES / f"{name}.jpg", quality=84)
