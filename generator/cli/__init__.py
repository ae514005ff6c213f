"""Arguments, progress and messages: the only code that prints. Each command imports what it needs, when it runs."""

import atexit
import gc
import io
import os
import sys

import click

from generator.cli import console, files, play
from generator.diagnostics import Problem


@click.group(context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110})
@click.version_option(package_name="seventh-ashes")
def ashes() -> None:
    """Print and play The 7th Ashes of Empire. Start with: ashes build"""


for command in (
    files.build,
    files.calibrate,
    files.export,
    files.init,
    files.translate,
    play.check,
    play.score,
    play.simulate,
):
    ashes.add_command(command)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a console that lacks a letter must not end the command
            stream.reconfigure(errors="backslashreplace")
    gc.set_threshold(400_000)  # a run makes many objects and few cycles
    atexit.register(gc.freeze)  # nor need they be looked for on the way out
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # numpy would start threads that we have no use for
    bytes(30_000_000)  # freeing one large block teaches the C library to reuse memory, not to ask anew for each picture
    sys.setswitchinterval(0.0002)  # a painter needs the interpreter briefly and often, while pages are drawn
    try:
        ashes(prog_name="ashes")
    except OSError as error:  # a command reports all but a failure to print its result
        console.say(str(Problem(f"cannot print the result: {error.strerror}", "Check where the output is sent.")))
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python would try again on its way out
        sys.exit(1)
