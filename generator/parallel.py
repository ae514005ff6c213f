"""Work on all cores. Threads are enough: numpy and Pillow release the interpreter lock while they work."""

import os
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from typing import TypeVar

_THREADS = min(os.cpu_count() or 1, 6)  # each may hold a picture in floats
_POOL = ThreadPoolExecutor(_THREADS)  # always the same threads, as each keeps the memory that it has used
_In = TypeVar("_In")
_Out = TypeVar("_Out")


def in_parallel(work: Callable[[_In], _Out], items: Iterable[_In]) -> list[_Out]:
    return list(_POOL.map(work, items))


def in_order(work: Callable[[_In], _Out], items: Iterable[_In], threads: int) -> Iterator[_Out]:
    with ThreadPoolExecutor(threads) as pool:
        yield from pool.map(work, items)


@contextmanager
def in_background(work: Callable[[_In], object]) -> Iterator[Callable[[Iterable[_In]], None]]:
    """For a head start on work that remembers its results: whoever asks for one later also gets its errors."""
    begun: dict[_In, Future[object]] = {}

    def begin(items: Iterable[_In]) -> None:
        for item in items:
            if item not in begun:
                begun[item] = _POOL.submit(work, item)

    try:
        yield begin
    finally:
        for future in begun.values():
            future.cancel()
