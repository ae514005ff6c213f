"""Times whole processes side by side, and prints the table of docs/performance.md. Needs Linux or macOS.

python tools/benchmark.py [ROUNDS [WORD...]]

With words, it times only the jobs whose name has one of them. ASHES_TEST_ICC names a CMYK profile.
"""

import gc
import os
import platform
import random
import re
import resource
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
ASHES = "-m generator"
ONE_DECK, TEN_DECKS, COLD = "`build cards --lang en`", "`build cards --lang en --decks 10`", "`build`, empty cache"
RENAMED = "`build` after one planet's name has changed"
REWORDED = "`build` after one German sentence has changed"
UNCHANGED, CHECK_AGAIN = "`build`, nothing changed", "`check`, nothing changed"
WATCHED = "`build leaflet --lang de --watch`, from a save of the spec to the new file"
SMALL_BOOK, LARGE_BOOK = "`build rulebook`, empty cache", "`build rulebook --card-size 300x400`, empty cache"
PROOFREAD = "`proofread` after one planet's name has changed"
PROOFREAD_GERMAN = "`proofread` after one German sentence has changed"
SITE = "`export site`, empty cache"
ICC = os.environ.get("ASHES_TEST_ICC", "/usr/share/scribus/profiles/ISOcoated_v2_300_bas.icc")
JOBS = {  # what is timed: its arguments to Python, and its limit
    "floor": (f"{Path('tools/floor.py')} {{work}}/photos", ""),
    "`build cards --lang en`, 55 given JPEGs": (
        f"{ASHES} build cards --lang en --spec {{work}}/photos/cards.yaml",
        "6 ×",
    ),
    UNCHANGED: (f"{ASHES} build", "3 ×"),
    REWORDED: (f"{ASHES} build --spec {{work}}/reworded/cards.yaml", ""),
    RENAMED: (f"{ASHES} build --spec {{work}}/cards.yaml", ""),
    WATCHED: (f"{ASHES} build leaflet --lang de --watch --spec {{work}}/cards.yaml", "3 ×"),
    PROOFREAD: (f"{ASHES} proofread --spec {{work}}/cards.yaml", "15 ×"),
    PROOFREAD_GERMAN: (f"{ASHES} proofread --spec {{work}}/reworded/cards.yaml", "15 ×"),
    COLD: (f"{ASHES} build", "55 ×, 650 MB"),
    SMALL_BOOK: (f"{ASHES} build rulebook", ""),
    LARGE_BOOK: (f"{ASHES} build rulebook --card-size 300x400", "75 ×"),
    ONE_DECK: (f"{ASHES} build cards --lang en", ""),
    TEN_DECKS: (f"{ASHES} build cards --lang en --decks 10", "12 ×"),
    CHECK_AGAIN: (f"{ASHES} check", "3 ×"),
    "`check` after one planet's name has changed": (f"{ASHES} check --spec {{work}}/cards.yaml", ""),
    "`score A1 A2 A3 orbit`": (f"{ASHES} score A1 A2 A3 orbit", "2 ×"),
    "`translate fr`, a new catalog": (f"{ASHES} translate fr --spec {{work}}/translated/cards.yaml", "5 ×"),
    "`translate de`, with a catalog": (f"{ASHES} translate de --spec {{work}}/reworded/cards.yaml", "5 ×"),
    "`simulate`, 1,000 games of four": (f"{ASHES} simulate", "65 ×"),
    **{
        f"`export {target} --lang en`": (f"{ASHES} export {target} --lang en", "65 ×, 500 MB")
        for target in ("makeplayingcards", "gamecrafter", "meinspiel", "pdf", "png", "tts")
    },
    **{
        f"`export {target} --icc FILE`, new profile": (
            f"{ASHES} export {target} --icc {{work}}/press.icc",
            "85 ×, 500 MB",
        )
        for target in ("pdf", "meinspiel")
    },
    SITE: (f"{ASHES} export site", "390 ×, 750 MB"),
}


class Run(NamedTuple):
    seconds: float
    megabytes: float


def output_of(name: str, work: Path) -> Path:
    return work / f"output {list(JOBS).index(name)}"


def write_reworded_project(folder: Path, novelty: str) -> None:
    """The bundled game with a German catalog of its own, which changes a sentence of rulebook and leaflet."""
    catalog = (ROOT / "templates/locales/de.po").read_text("utf-8")
    assert "Die jüngste Person" in catalog
    (folder / "templates/locales").mkdir(parents=True, exist_ok=True)
    (folder / "templates/locales/de.po").write_text(catalog.replace("jüngste Person", f"{novelty} Person"), "utf-8")
    shutil.copy(ROOT / "cards.yaml", folder)


def run(name: str, work: Path) -> Run:
    arguments = [word.format(work=work) for word in JOBS[name][0].split()]
    if {"build", "export", "proofread"} & set(arguments):
        arguments += ["--out", str(output_of(name, work))]
    if name not in (UNCHANGED, REWORDED, RENAMED, PROOFREAD, PROOFREAD_GERMAN):  # or it would find its files made
        shutil.rmtree(output_of(name, work), ignore_errors=True)
    cache = work / ("empty" if "empty cache" in name else "cache")
    shutil.rmtree(work / "empty", ignore_errors=True)
    novelty = "".join(random.choices("aeilnorst", k=6))  # so that no earlier round has done this work
    (work / "cards.yaml").write_text((ROOT / "cards.yaml").read_text("utf-8").replace("Altair", f"A{novelty}"), "utf-8")
    write_reworded_project(work / "reworded", novelty)
    shutil.rmtree(work / "translated", ignore_errors=True)
    shutil.copytree(work / "reworded", work / "translated", ignore=shutil.ignore_patterns("templates"))
    if "--icc" in arguments:
        (work / "press.icc").write_bytes(Path(ICC).read_bytes() + novelty.encode())
    environment = os.environ | {"ASHES_CACHE_DIR": str(cache), "PYTHONDONTWRITEBYTECODE": ""}  # as installed
    if "proofread" in arguments and not output_of(name, work).exists():  # the build that it is held against
        build = [sys.executable, *ASHES.split(), "build", "--out", str(output_of(name, work))]
        subprocess.run(build, cwd=ROOT, env=environment, check=True, capture_output=True)
    start, quiet = time.perf_counter(), subprocess.DEVNULL
    if name == WATCHED:
        return time_a_save([sys.executable, *arguments], environment, work)
    process = subprocess.Popen([sys.executable, *arguments], cwd=ROOT, env=environment, stdout=quiet, stderr=quiet)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{name} failed")
    return Run(time.perf_counter() - start, megabytes_of(usage))


def time_a_save(command: list[str], environment: dict[str, str], work: Path) -> Run:
    """The save gives the game another publisher, whom the leaflet names."""
    spec, leaflet = work / "cards.yaml", output_of(WATCHED, work) / "de/leaflet-a4.pdf"
    with subprocess.Popen(command, cwd=ROOT, env=environment, stderr=subprocess.PIPE, text=True) as process:
        if not any(line.startswith("Watching") for line in process.stderr):
            sys.exit(f"{WATCHED} failed")
        before, start = leaflet.stat().st_mtime_ns, time.perf_counter()
        spec.write_text(spec.read_text("utf-8").replace("Bonn", f"Bonn {random.randrange(10**6)}"), "utf-8")
        while leaflet.stat().st_mtime_ns == before and time.perf_counter() - start < 60:
            time.sleep(0.005)
        seconds = time.perf_counter() - start
        process.terminate()
        return Run(seconds, megabytes_of(os.wait4(process.pid, 0)[2]))


def megabytes_of(usage: resource.struct_rusage) -> float:
    return usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024)


def write_photo_deck(folder: Path) -> None:
    """The bundled game with a different 600 px JPEG on every card."""
    from PIL import Image

    def with_photo(card: re.Match[str]) -> str:
        noise = random.Random(card[1])
        layers = [Image.frombytes("RGB", (n, n), noise.randbytes(3 * n * n)).resize((600, 600)) for n in (12, 300)]
        Image.blend(*layers, 0.3).save(folder / f"{card[1]}.jpg", quality=85)
        return f"{card[0]}    image: {card[1]}.jpg\n"

    folder.mkdir()
    spec = re.sub(r"  - id: (\S+)\n", with_photo, (ROOT / "cards.yaml").read_text("utf-8"))
    (folder / "cards.yaml").write_text(spec, "utf-8")


def time_best_split(floor: float) -> None:
    sys.path.insert(0, str(ROOT))
    from generator.diagnostics import Report
    from generator.files import File
    from generator.rules.split import best_split
    from generator.spec.load import load_spec

    rules, dealer = load_spec(File.read(ROOT / "cards.yaml"), Report()).rules, random.Random(1)
    gc.freeze()  # or one hand pays for sweeping all that this script has imported
    for label, size, hands in (("14 cards", 14, 500), ("the whole deck", len(rules.deck), 5)):
        times = []
        for hand in (dealer.sample(rules.deck, size) for _ in range(hands)):
            start = time.perf_counter()
            best_split(rules, hand)
            times.append(1000 * (time.perf_counter() - start))
        slowest = f"slowest of {hands} hands {max(times):.1f} ms or {max(times) / 1000 / floor:.3f} × the floor"
        print(f"- Best split of {label}: median {median(times):.1f} ms, {slowest}.")


def main(rounds: int, words: list[str]) -> None:
    jobs = [name for name in JOBS if name in ("floor", ONE_DECK, TEN_DECKS) or any(w in name for w in words or [""])]
    with tempfile.TemporaryDirectory() as folder:
        work = Path(folder)
        write_photo_deck(work / "photos")
        # The jobs take turns, so that a busy moment hits them all alike. The first round warms the cache.
        runs = [{name: run(name, work) for name in jobs} for _ in range(rounds + 1)][1:]
        one_size, ten_size = (next(output_of(n, work).glob("en/*.pdf")).stat().st_size for n in (ONE_DECK, TEN_DECKS))
    results = {name: Run(median(r[name].seconds for r in runs), max(r[name].megabytes for r in runs)) for name in jobs}
    print(f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}\n")
    print("| Job | Median | × floor | Peak memory | Goal |\n|---|--:|--:|--:|---|")
    for name, (seconds, megabytes) in results.items():
        ratio = seconds / results["floor"].seconds
        print(f"| {name} | {seconds:.2f} s | {ratio:.1f} | {megabytes:.0f} MB | {JOBS[name][1]} |")
    slower, larger = (ten / one for ten, one in zip(results[TEN_DECKS], results[ONE_DECK], strict=True))
    print(f"\n- Ten decks against one: time {slower:.2f} ×, memory {larger:.2f} ×, file {ten_size / one_size:.2f} ×.")
    time_best_split(results["floor"].seconds)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 5, sys.argv[2:])
