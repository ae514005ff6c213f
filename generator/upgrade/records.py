"""The step for what an output folder from before 1.4 remembers of a file."""

from collections.abc import Sequence
from itertools import pairwise, takewhile
from typing import Any

_BESIDE_OPTIONS = ("zip", "icc", "deck_size", "base_url")


def with_todays_fields(stored: dict[str, Any]) -> dict[str, Any]:
    """1.0 kept only words for the title, and 1.1 and 1.2 a command line."""
    record = stored | {"fingerprint": stored.get("spec", ""), "remarks": stored.get("variant", ())}
    if stored.get("arguments"):
        record["request"] = _request([str(word) for word in stored["arguments"]], stored.get("source", ""))
    return record


def _request(arguments: Sequence[str], spec: str) -> dict[str, Any]:
    options: dict[str, Any] = {}
    for word, following in pairwise([*arguments, ""]):
        if word.startswith("--"):
            flag, _, attached = word.partition("=")
            options[flag[2:].replace("-", "_")] = flag in ("--sleeves", "--zip") or attached or following
    command, *names = takewhile(lambda word: not word.startswith("--"), arguments)
    request = {"command": command, "names": names, "lang": options.pop("lang").split(","), "spec": spec}
    options.pop("spec", None)
    return request | {name: options.pop(name) for name in _BESIDE_OPTIONS if name in options} | {"options": options}
