import threading
from concurrent.futures import CancelledError, ThreadPoolExecutor
from dataclasses import dataclass, field

import pytest
from PIL import Image

from generator.art.studio import Studio


@dataclass(frozen=True)
class Slow:
    """A picture that is finished when the test says so."""

    name: str
    may_finish: threading.Event = field(repr=False, compare=False)

    def make(self, develop):
        assert self.may_finish.wait(60)
        return Image.new("RGB", (1, 1))


@pytest.fixture
def busy(monkeypatch, tmp_path):
    """A studio with more pictures begun than it has threads, and what lets them finish."""
    monkeypatch.setenv("ASHES_CACHE_DIR", str(tmp_path))
    release = threading.Event()
    recipes = [Slow(str(number), release) for number in range(20)]
    with Studio() as studio:
        studio.begin(recipes)
        yield studio, recipes, release
        release.set()


def test_it_works_where_the_number_of_cores_is_unknown(monkeypatch):
    monkeypatch.setattr("os.cpu_count", lambda: None)
    with Studio() as studio:
        assert studio.map(abs, [-1, -2]) == [1, 2]


def test_work_for_one_file_does_not_wait_for_the_pictures_of_later_ones(busy):
    studio, recipes, release = busy
    assert studio.map(abs, [-1, -2]) == [1, 2]
    release.set()
    studio.wait_for(recipes)  # raises if a picture had to give up waiting


def test_a_run_that_ends_early_leaves_no_thread_waiting(busy):
    studio, recipes, release = busy
    with ThreadPoolExecutor(2) as threads:
        waiting = threads.submit(studio.wait_for, recipes[-1:])
        threads.submit(studio.__exit__)
        try:
            assert isinstance(waiting.exception(30), CancelledError)
        finally:
            release.set()


@pytest.mark.parametrize("cores", [None, 2, 999])
def test_it_takes_no_more_threads_than_there_are_cores_or_than_it_can_use(monkeypatch, cores):
    asked = []
    monkeypatch.setattr("os.cpu_count", lambda: cores)
    monkeypatch.setattr("generator.art.studio.ThreadPoolExecutor", asked.append)
    Studio()
    assert 1 <= max(asked) <= min(cores or 1, 64)
