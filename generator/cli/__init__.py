"""Arguments, progress and messages: the only code that prints. Each command imports what it needs, when it runs."""

import io
import os
import sys
import warnings

import click

from generator.cli import console, files, play, proofread
from generator.diagnostics import Problem

_WRITING = (files.build, files.calibrate, files.export, files.init, proofread.proofread, files.translate)
_SETTINGS = {"help_option_names": ["-h", "--help"], "max_content_width": 110}


class _Commands(click.Group):
    """A group of commands that Ctrl-C ends with a message and the usual status."""

    def invoke(self, ctx: click.Context) -> object:
        with console.interruptible():  # left to click, Ctrl-C would end with status 1
            return super().invoke(ctx)


@click.group(cls=_Commands, commands=[*_WRITING, play.check, play.score, play.simulate], context_settings=_SETTINGS)
@click.version_option(package_name="seventh-ashes")
def ashes() -> None:
    """Print and play The 7th Ashes of Empire. Start with: ashes build"""


def main() -> None:
    warnings.filterwarnings("ignore", module="PIL")  # it warns of faults in EXIF data, which is not printed
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a console that lacks a letter must not end the command
            stream.reconfigure(errors="backslashreplace")
    try:
        ashes(prog_name="ashes")
    except OSError as error:  # a command reports its own errors, so this is a failure to print its result
        console.say(str(Problem(f"cannot print the result: {error.strerror}", "Check where the output is sent.")))
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python would try again on its way out
        sys.exit(1)
