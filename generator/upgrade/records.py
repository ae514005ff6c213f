"""The step for what an output folder from before 1.4 remembers of a file."""

from collections.abc import Sequence
from itertools import pairwise, takewhile
from typing import Any

_BESIDE_OPTIONS = ("zip", "icc", "deck_size", "base_url")  # `Request` in kit/records.py has a field for each
_FLAGS_WITHOUT_VALUE = ("--sleeves", "--zip")


def with_todays_fields(stored: dict[str, Any]) -> dict[str, Any]:
    """Gives an earlier record with today's fields added.

    In place of a request, 1.0 kept only words for the title, and 1.1 and 1.2 kept a command line.
    """
    record = stored | {"fingerprint": stored.get("spec", ""), "remarks": stored.get("variant", ())}
    if stored.get("arguments"):
        record["request"] = _request([str(word) for word in stored["arguments"]], stored.get("source", ""))
    return record


def _request(arguments: Sequence[str], spec: str) -> dict[str, Any]:
    """Turns a stored command line into the fields of a `Request`."""
    options: dict[str, Any] = {}
    for word, following in pairwise([*arguments, ""]):
        if word.startswith("--"):
            flag, _, attached = word.partition("=")
            name = flag.removeprefix("--").replace("-", "_")
            if flag in _FLAGS_WITHOUT_VALUE:
                options[name] = True
            else:
                options[name] = attached or following
    command, *names = takewhile(lambda word: not word.startswith("--"), arguments)
    request = {"command": command, "names": names, "lang": options.pop("lang").split(","), "spec": spec}
    options.pop("spec", None)
    for name in _BESIDE_OPTIONS:
        if name in options:
            request[name] = options.pop(name)
    return request | {"options": options}
