"""The options that commands share. Their meanings, defaults and limits are in `kit.options`."""

from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any, ParamSpec, TypeVar

import click

from generator.cli.console import say
from generator.kit import options as meanings
from generator.kit.options import Options, listed
from generator.sheets.printer import Printer

if TYPE_CHECKING:
    from generator.kit.project import Source

_Arguments = ParamSpec("_Arguments")
_Command = TypeVar("_Command", bound=Callable[..., Any])
_Result = TypeVar("_Result")


def as_usage(work: Callable[_Arguments, _Result]) -> Callable[_Arguments, _Result]:
    """Wraps a function so that an OptionError from it becomes a usage error of click."""

    @wraps(work)
    def wrapped(*arguments: _Arguments.args, **keywords: _Arguments.kwargs) -> _Result:
        try:
            return work(*arguments, **keywords)
        except meanings.OptionError as error:
            is_option = error.option.islower()  # an argument has capitals, like TARGET
            flag = f"--{error.option.replace('_', '-')}" if is_option else error.option
            raise click.BadParameter(error.message, param_hint=flag or None) from None

    return wrapped


language = as_usage(meanings.language)


def find_source(chosen: Path | None) -> "Source":
    """Finds the project, and tells the user if it is the bundled game."""
    from generator.kit.project import Source

    source = Source.find(chosen)
    if source.is_bundled:
        say("There is no cards.yaml here, so this is the bundled game.")
    return source


def parsed(name: str, metavar: str, text: str, default: str | None = None) -> Callable[[_Command], _Command]:
    """Gives a click option whose value `kit.options` parses. `name` is its name there, and `text` its help."""

    def callback(_context: object, _option: object, value: str | None) -> object:
        if value is None:
            return None
        return as_usage(meanings.parse)(name, value)

    return click.option(f"--{name.replace('_', '-')}", default=default, callback=callback, metavar=metavar, help=text)


spec = click.option(
    "--spec",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="The game. Default: ./cards.yaml, else the bundled one.",
)
last_spec = click.option(
    "--spec", type=click.Path(path_type=Path), metavar="FILE", help="Default: the game that --out was last built from."
)
out = click.option(
    "--out",
    type=click.Path(path_type=Path),
    default="output",
    metavar="DIR",
    help="Files go in DIR/<lang>/. Default: output.",
)
lang = click.option(
    "--lang",
    "languages",
    multiple=True,
    metavar="de,en",
    callback=lambda _context, _option, values: [language(code) for code in listed(values)],
    help="Default: every language found.",
)
paper = parsed("paper", "[a4|letter|a3|legal|tabloid|WxH]", "Default: a4.", Printer.paper.key)
flip = parsed("flip", "[long|short]", "The paper's edge that the printer turns over. Default: long.", Printer.flip)
style = click.option(
    "--style", default=Options.style, metavar="[color|light|mono|low-ink]", help="Or a theme of yours. Default: color."
)
strict = click.option("--strict", is_flag=True, help="Treat warnings as errors.")
as_json = click.option("--json", "as_json", is_flag=True, help="Print the result as one JSON object.")
