"""A run works from the bytes that it hashed, and an unchanged one gives its last answer again."""

import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path
from random import Random

import pytest

from generator.commands.build import build
from generator.commands.watch import changes
from generator.diagnostics import Report
from generator.kit.project import Source
from generator.kit.run import Run
from tests.helpers.command import ashes, start
from tests.helpers.edits import Project
from tests.helpers.projects import ROOT, link, snapshot, write_file, write_small_spec

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("stand_ins", "index_page")]

EDITS = ("spec", "picture", "font", "theme", "template", "catalog", "profile")
BUILD = ("build", "cards", "rulebook-html", "--lang", "en", "--json")
EXPORT = ("export", "mine", "--lang", "en", "--json")
CARDS = ("build", "cards", "reference", "--lang", "en", "--json")
COMMAND_FOR = {"profile": EXPORT, "template": BUILD}  # the edits that do not show on cards
TRACE = """
import sys
opened = []
sys.addaudithook(lambda event, args: event == "open" and isinstance(args[0], str) and opened.append(args[0]))
from generator.api import load
game = load("cards.yaml")
opened.clear()
game.build(out="../output")
print("\\n".join(opened))
"""


class Shop(Project):
    def profile(self):
        sizes = "dpi: 100\nwidth: 270\nheight: 370\nbleed: 10\nsafe_width: 240\nsafe_height: 340"
        write_file("templates/shops/mine.yaml", f"name: Shop {self.dice.randrange(999)}\n{sizes}")


def whole_project(seed):
    project = Shop(Random(seed))
    for edit in EDITS:
        getattr(project, edit)()
    return project


def made(command, out):
    files = ashes(*command, "--out", out).json["files"]
    return {Path(file["path"]).name: Path(file["path"]).read_bytes() for file in files if file["kind"] != "index"}


def at_a_call(number, action, work):
    """Does the work, with the action at that call of one of the product's functions. Returns how many there were."""
    calls = 0

    def count(frame, event, argument):
        nonlocal calls
        if event == "call" and frame.f_globals.get("__name__", "").startswith(
            ("generator.kit", "generator.art", "generator.files")
        ):
            calls += 1
            if calls == number:
                sys.setprofile(None)
                action()

    sys.setprofile(count)
    try:
        work()
    finally:
        sys.setprofile(None)
    return calls


@pytest.mark.parametrize("edit", EDITS)
def test_a_save_during_a_run_leaves_no_trace_on_the_next(edit, monkeypatch, tmp_path):
    project, command = whole_project(EDITS.index(edit)), COMMAND_FOR.get(edit, CARDS)
    inputs = snapshot(".")

    def put_back():
        for name, data in inputs.items():
            Path(name).write_bytes(data)

    monkeypatch.setenv("ASHES_CACHE_DIR", str(tmp_path / "first cache"))
    expected = {}
    calls = at_a_call(0, None, lambda: expected.update(made(command, "first")))
    # Inputs are read early, so most moments are.
    for moment in (round(calls ** project.dice.uniform(low, low + 0.3)) for low in (0.4, 0.7)):
        monkeypatch.setenv("ASHES_CACHE_DIR", str(tmp_path / f"cache {moment}"))
        at_a_call(moment, getattr(project, edit), lambda: made(command, "output"))
        put_back()
        assert made(command, "output") == expected, moment


def test_a_picture_that_is_saved_once_it_was_hashed_is_not_cached_under_the_old_digest(monkeypatch, tmp_path):
    project, before = whole_project(0), Path("own.png").read_bytes()
    expected = made(BUILD, "first")
    monkeypatch.setenv("ASHES_CACHE_DIR", str(tmp_path / "cache"))
    with monkeypatch.context() as patch:
        inspect = sys.modules["generator.kit.run"].inspect_photo
        patch.setattr("generator.kit.run.inspect_photo", lambda *given: (inspect(*given), project.picture())[0])
        assert made(BUILD, "output") == expected
    Path("own.png").write_bytes(before)
    assert made(BUILD, "again") == expected


def test_a_run_opens_each_input_once_and_none_that_its_digest_leaves_out(monkeypatch, tmp_path):
    Path("game").mkdir()
    monkeypatch.chdir("game")
    whole_project(0)
    write_file("notes.txt", "no input")
    stand_ins = "import pytest, tests.helpers.stand_ins; tests.helpers.stand_ins.use_stand_ins(pytest.MonkeyPatch())"
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    done = subprocess.run(
        [sys.executable, "-c", stand_ins + TRACE], capture_output=True, text=True, env=environment, check=True
    )
    opened = [Path(line).resolve() for line in done.stdout.splitlines() if Path(line).exists()]
    # Code, with the data beside it, and the libraries are in every key of the cache.
    others = [
        ROOT / "generator",
        tmp_path / "output",
        os.environ["ASHES_CACHE_DIR"],
        sys.pycache_prefix or sys.prefix,
        sys.prefix,
        sys.base_prefix,
        "/usr/share/zoneinfo",
        "/proc",
        "/sys",
        "/dev",
    ]
    inputs = [path for path in opened if not any(path.is_relative_to(Path(other).resolve()) for other in others)]
    project = Source.find(None).open(Report())
    assert sorted(inputs) == sorted(file.path.resolve() for file in project.files())


@pytest.fixture
def runs(monkeypatch):
    """One item for each run that does its work."""
    found, inspect = [], Run.inspect
    monkeypatch.setattr(Run, "inspect", lambda *given: found.append(1) or inspect(*given))
    return found


@pytest.mark.parametrize("command", [BUILD, BUILD[:-1], ("check", "--json")], ids=" ".join)
def test_an_unchanged_run_gives_the_same_answer_without_the_work(runs, command):
    whole_project(0)
    first, files = ashes(*command), snapshot(".")
    again = ashes(*command)
    assert len(runs) == 1
    assert again.out == first.out.replace('"changed": true', '"changed": false')
    assert again.err == first.err.removeprefix("Building\n").replace("Wrote,", "Left as they were,")
    assert "warning: own.png prints at" in again.err
    assert snapshot(".") == files
    ashes(*command, "--strict", status=1)


def alter(path):
    times = path.stat()
    path.write_bytes(path.read_bytes().replace(b"%PDF-1.7", b"%PDF-1.4"))
    os.utime(path, ns=(times.st_atime_ns, times.st_mtime_ns))


@pytest.mark.parametrize(
    "change",
    [
        lambda: alter(Path("output/en/cards-a4-duplex.pdf")),
        lambda: Path("output/index.html").write_bytes(b""),
        lambda: Path("output/en/box-a4.pdf").unlink(),
        lambda: shutil.rmtree("output/.index"),
        lambda: ashes("build", "markers", "--lang", "de"),
        lambda: write_file("templates/locales/fr.po", ""),
    ],
    ids=["altered", "emptied", "another file deleted", "records deleted", "another build", "a new input"],
)
def test_any_change_is_answered_afresh(runs, change):
    write_small_spec()
    ashes("build", "box", "--lang", "en")
    ashes(*BUILD)
    change()
    runs.clear()
    ashes(*BUILD)
    assert runs == [1]


def test_a_file_that_another_build_has_just_replaced_is_not_taken_for_ones_own(monkeypatch):
    def build_then_lose(*given):
        written = build(*given)
        monkeypatch.setattr("generator.commands.build.build", build)
        ashes(*BUILD, "--spec", "other.yaml")
        return written

    write_small_spec(title="Other")
    Path("cards.yaml").rename("other.yaml")
    write_small_spec()
    expected = made(BUILD, "alone")
    monkeypatch.setattr("generator.commands.build.build", build_then_lose)
    assert made(BUILD, "output") != expected
    assert made(BUILD, "output") == expected


def wakes_watch(change):
    with closing(changes(Source.find(None))) as saves, ThreadPoolExecutor(1) as thread:
        next(saves)
        woken = thread.submit(next, saves)
        change()
        with suppress(TimeoutError):
            woken.result(timeout=10)
        has_woken = woken.done()
        write_small_spec()  # ends the wait in any case
    return has_woken


def test_watch_wakes_when_a_link_points_elsewhere():
    for name in ("a", "b"):
        write_file(f"{name}/one.png", name)
    Path("links").mkdir()
    link("links/own.png", "../a/one.png")
    write_small_spec(pictures={"back": "links/own.png"})
    assert wakes_watch(lambda: link("links/own.png", "../b/one.png"))


def test_watch_wakes_for_a_picture_whose_name_on_disk_has_another_case():
    write_small_spec(pictures={"back": "back.jpg"})
    write_file("back.JPG", "")
    assert wakes_watch(lambda: write_file("back.JPG", "saved"))


def test_watch_wakes_for_a_new_file_in_a_folder_that_a_link_leads_to():
    write_small_spec()
    for folder in ("templates", "elsewhere"):
        Path(folder).mkdir()
    link("templates/locales", "../elsewhere")
    assert wakes_watch(lambda: write_file("elsewhere/fr.po", ""))


@pytest.mark.parametrize(
    ("name", "value", "is_refused"),
    [
        ("RL_defaultPageSize", "Letter", True),
        ("SOURCE_DATE_EPOCH", "soon", True),
        ("RL_canvas_baseColor", "red", False),
        ("SOURCE_DATE_EPOCH", "5", False),
    ],
)
def test_reportlabs_settings_have_no_effect_or_are_named(name, value, is_refused):
    write_small_spec()
    command = ("build", "markers", "--lang", "en", "--style", "mono")
    with start(*command, **{name: value}) as process:
        message = process.communicate()[1]
    assert (process.returncode, f"environment variable {name}" in message) == (is_refused, is_refused)
    assert "Traceback" not in message
    if not is_refused:
        ashes(*command, "--out", "plain")
        assert snapshot("output/en") == snapshot("plain/en")
