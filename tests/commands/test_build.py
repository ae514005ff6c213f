import errno
import os
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing
from pathlib import Path

import pytest

from generator.commands.watch import changes
from generator.kit.project import Source
from tests.helpers.command import ashes, build, start
from tests.helpers.pdfs import text_of
from tests.helpers.projects import ROOT, SPEC, SPEC_TEXT, snapshot, write_file, write_small_spec, write_spec

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("stand_ins", "index_page")]

SMALL = ("build", "cards", "--only", "A1", "--lang", "en")
needs_signals = pytest.mark.skipif(os.name == "nt", reason="Windows has no such signals")


def wait_for(process, text):
    deadline = threading.Timer(60, process.kill)
    deadline.start()
    said = any(text in line for line in process.stderr)
    deadline.cancel()
    assert said, f"it ended without saying {text!r}"


def files_in(folder):
    """The index page and its records are left out, as they hold commands, which name the spec."""
    return {name: data for name, data in snapshot(folder).items() if "index" not in name}


def test_the_real_command_builds_the_same_bytes_elsewhere(color):
    write_file("Größe und Raum/cards.yaml", SPEC_TEXT.replace("\n", "\r\n"), "utf-16")
    environment = {"PYTHONIOENCODING": "ascii", "PYTHONHASHSEED": "5"}
    places = ("--spec", "Größe und Raum/cards.yaml", "--out", "Größe und Raum/out")
    with start("build", "--zip", *places, **environment) as process:
        out, err = process.communicate()
    assert (process.returncode, out) == (0, "")
    assert "7 sheets of A4, 100% size, two-sided, flip on the long edge" in err
    for lang in ("de", "en"):
        (archive,) = Path("Größe und Raum/out", lang).glob("*.zip")
        assert 10e6 < archive.stat().st_size * 1.37 < 25e6, "it can be sent by mail, which encodes it so"
        archive.unlink()
    assert files_in("Größe und Raum/out") == files_in(color[None, "index"].parent)


def test_two_builds_at_once_share_an_empty_cache_and_a_folder_and_paint_the_same_bytes(tmp_path):
    cache = {"ASHES_CACHE_DIR": str(tmp_path / "shared cache"), "PYTHONHASHSEED": "5"}
    arguments = ("build", "cards", "--only", "A1,A2,orbit-1,joker-1")
    with start(*arguments, "--lang", "de", **cache) as first, start(*arguments, "--lang", "en", **cache) as second:
        first.communicate()
        second.communicate()
    with start(*arguments, "--out", "alone") as third:
        third.communicate()
    assert (first.returncode, second.returncode, third.returncode) == (0, 0, 0)
    assert snapshot("output").keys() == snapshot("alone").keys()
    assert files_in("output") == files_in("alone")
    assert all(f'href="{name}"' in Path("output/index.html").read_text("utf-8") for name in files_in("alone"))


def test_all_kinds_in_both_languages(color):
    kinds = ["cards", "poster", "board-tiles", "board-sheet", "rulebook", "booklet", "rulebook-html"]
    kinds += ["leaflet", "box", "markers", "reference"]
    assert list(color) == [(lang, kind) for lang in ("de", "en") for kind in kinds] + [(None, "index")]
    assert color["de", "cards"].parts[-2:] == ("de", "cards-a4-duplex.pdf")


def test_it_says_which_spec_it_used():
    assert "bundled game" in ashes(*SMALL).err
    write_spec()
    assert "from cards.yaml" in ashes(*SMALL).err
    assert "cannot read" in ashes(*SMALL, "--spec", "missing.yaml", status=1).err


@pytest.mark.usefixtures("no_pdfs")
def test_each_option_that_shapes_a_file_is_in_its_name():
    options = ["", "--paper letter", "--style low-ink", "--layout fold", "--flip short", "--back-offset 1,0"]
    options += ["--back-offset 0,1", "--bleed 1,5", "--margin 7mm", "--card-size bridge", "--decks 2", "--only A2"]
    options += ["--layout backs", "--marks edges", "--marks outline", "--paper 200x300", "--style mono"]
    assert len({build("cards", "--only", "A1", *option.split())["cards"] for option in options}) == len(options)


@pytest.mark.parametrize("options", ["--card-size 40x60", "--paper letter --margin 25 --card-size 44x67"])
def test_the_whole_game_builds_at_the_ends_of_the_options(options):
    assert len(build(*options.split(), "--style", "low-ink", lang="de")) == 12


def test_a_theme_of_ones_own_is_a_style():
    theme = (SPEC.parent / "templates/themes/low-ink.yaml").read_text("utf-8")
    write_file("templates/themes/sepia.yaml", theme.replace("#ffffff", "#f4e8d0"))
    assert build("cards", "--only", "A1", "--style", "Sepia")["cards"].name.endswith("-sepia.pdf")
    write_file("templates/themes/My Theme (2).yaml", theme)
    assert build("cards", "--only", "A1", "--style", "my theme (2)")["cards"].exists()
    write_file("templates/themes/sepia.yaml", theme.replace('"#b4450e"', "rust"))
    assert "sepia.yaml:13: 'rust' is no color" in ashes(*SMALL, "--style", "sepia", status=1).err


@pytest.mark.parametrize(
    ("fault", "status", "expected"),
    [
        (OSError(errno.ENOSPC, "No space left on device"), 1, "free space"),
        (PermissionError(errno.EACCES, "Access is denied"), 1, "Close any program"),
        (KeyboardInterrupt(), 130, "Stopped"),
    ],
    ids=["full disk", "locked by a viewer", "ctrl-c"],
)
def test_a_failed_write_leaves_every_earlier_file_whole(monkeypatch, fault, status, expected):
    def fail(*_):
        raise fault

    write_spec()
    ashes(*SMALL)
    write_file("output/en/notes.txt", "mine")
    before, replace = snapshot("output"), Path.replace
    write_spec(("name: Altair", "name: Vega"))
    monkeypatch.setattr(Path, "replace", lambda draft, path: (fail if "output" in path.parts else replace)(draft, path))
    assert expected in ashes(*SMALL, status=status).err
    assert snapshot("output") == before


@needs_signals
def test_a_kill_in_the_middle_of_a_file_leaves_every_earlier_file_whole():
    write_spec()
    with start(*SMALL) as process:  # with real paintings, or the kill would meet one on its way to the cache
        process.communicate()
    before = snapshot("output")
    write_spec(("name: Altair", "name: Vega"))
    # The system kills the process at the byte where a file outgrows this limit.
    program = (
        "import resource, signal; signal.signal(signal.SIGXFSZ, signal.SIG_DFL);"
        "resource.setrlimit(resource.RLIMIT_CORE, (0, 0)); resource.setrlimit(resource.RLIMIT_FSIZE, (100_000,) * 2);"
        "from generator.cli import main; main()"
    )
    run = subprocess.run(
        [sys.executable, "-B", "-c", program, *SMALL], env=os.environ | {"PYTHONPATH": str(ROOT)}, capture_output=True
    )
    assert run.returncode == -signal.SIGXFSZ
    after = snapshot("output")
    assert [len(after.pop(name)) for name in list(after) if name.endswith(".part")] == [100_000]
    assert after == before


@needs_signals
def test_a_temporary_file_that_cannot_be_written_names_its_folder(tmp_path):
    write_small_spec()
    program = (
        "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000));"
        "import generator.kit.deliver; generator.kit.deliver._HELD_IN_MEMORY = 1;"
        "from generator.cli import main; main()"
    )
    environment = os.environ | {"PYTHONPATH": str(ROOT), "TMPDIR": str(tmp_path)}
    run = subprocess.run([sys.executable, "-B", "-c", program, *SMALL], env=environment, capture_output=True, text=True)
    assert run.returncode == 1
    assert f"{tmp_path}: cannot write a temporary file: File too large" in run.stderr
    assert not Path("output").exists()


def test_a_locked_file_does_not_hold_up_the_others(monkeypatch):
    def replace(draft, path, replace=Path.replace):
        if path.parent.name == "de" and path.suffix == ".pdf":
            raise PermissionError(errno.EACCES, "Access is denied")
        return replace(draft, path)

    monkeypatch.setattr(Path, "replace", replace)
    ashes("build", "cards", "--only", "A1", status=1)
    index = Path("output/index.html").read_text("utf-8")
    assert 'href="en/cards' in index
    assert 'href="de/cards' not in index


@needs_signals
def test_watch_rebuilds_on_save_and_outlives_errors():
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job would pass on that it ignores Ctrl-C
    write_spec()
    with start(*SMALL, "--watch") as process:
        try:
            wait_for(process, "Watching")
            write_spec(("ships: 7", "ships: many"))
            wait_for(process, "must be a whole number")
            wait_for(process, "Watching")
            write_spec(("name: Altair", "name: Vega"))
            wait_for(process, "Watching")
            assert "Vega" in text_of(next(Path("output/en").glob("*.pdf")))
            process.send_signal(signal.SIGINT)
            assert "Traceback" not in process.communicate(timeout=30)[1]
            assert process.returncode == 130
        finally:
            process.kill()


def test_init_gives_a_working_project_and_overwrites_nothing():
    ashes("init", "my game")
    assert sorted(snapshot("my game")) == ["cards.schema.json", "cards.yaml"]
    write_file("my game/cards.yaml", SPEC_TEXT + "# mine\n")
    write_file("my game/templates/page.css", "/* mine */")
    ashes("init", "my game", status=1)
    ashes("init", "my game", "--templates")
    files = snapshot("my game")
    assert files["cards.yaml"].endswith(b"# mine\n")
    assert files["templates/page.css"] == b"/* mine */"
    assert "templates/rulebook.md.jinja" in files
    ashes(*SMALL, "--spec", "my game/cards.yaml", "--strict")


def test_watch_sleeps_through_a_file_that_is_no_input():
    write_small_spec()
    with closing(changes(Source.find(None))) as saves, ThreadPoolExecutor(1) as thread:
        next(saves)
        woken = thread.submit(next, saves)
        write_file("notes.txt", "mine")
        has_slept = not wait([woken], timeout=1).done
        write_small_spec(title="Changed")
        woken.result(timeout=60)
    assert has_slept


def test_if_no_file_can_be_written_there_is_no_index_page(monkeypatch):
    def replace(draft, path, replace=Path.replace):
        if path.suffix == ".pdf":
            raise PermissionError(errno.EACCES, "Access is denied")
        return replace(draft, path)

    monkeypatch.setattr(Path, "replace", replace)
    ashes(*SMALL, status=1)
    assert snapshot("output") == {}


@needs_signals
def test_a_failed_export_of_pictures_shows_its_error_alone(tmp_path):
    write_small_spec()
    program = (
        "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000));"
        "import generator.kit.deliver; generator.kit.deliver._HELD_IN_MEMORY = 1;"
        "from generator.cli import main; main()"
    )
    command = [sys.executable, "-B", "-c", program, "export", "png", "--style", "mono"]
    run = subprocess.run(command, env=os.environ | {"PYTHONPATH": str(ROOT)}, capture_output=True, text=True)
    assert (run.returncode, "File too large" in run.stderr, "Traceback" in run.stderr) == (1, True, False)
