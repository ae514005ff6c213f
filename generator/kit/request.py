"""What someone asked for: a command, with its options as values."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import PlainSerializer, PlainValidator

from generator.kit.options import Options

# They are stored by the names that the command line and the API have for them, which no release may change.
_StoredOptions = Annotated[
    Options,
    PlainValidator(lambda values: Options.typed(**values)),
    PlainSerializer(lambda options: options.values),
]


@dataclass(frozen=True)
class Request:
    command: Literal["build", "calibrate", "export"]
    names: tuple[str, ...] = ()  # the parts or kinds of a build, or the target of an export
    options: _StoredOptions = field(default_factory=Options)
    lang: tuple[str, ...] = ()
    spec: str = ""  # empty if none need be named
    zip: bool = False
    icc: str = ""
    deck_size: int | None = None
    base_url: str = ""

    def arguments(self) -> list[str]:
        """The words that are typed after `ashes`."""
        others = {name: getattr(self, name) for name in ("zip", "icc", "deck_size", "base_url", "lang", "spec")}
        values = self.options.values | {name: value for name, value in others.items() if value}
        return [self.command, *self.names, *(word for name in values for word in _typed(name, values[name]))]


def _typed(name: str, value: object) -> list[str]:
    flag, items = "--" + name.replace("_", "-"), value if isinstance(value, tuple) else (value,)
    if value is True:
        return [flag]
    text = ",".join(f"{item:g}" if isinstance(item, float) else str(item) for item in items)
    return [f"{flag}={text}"] if name == "back_offset" else [flag, text]
