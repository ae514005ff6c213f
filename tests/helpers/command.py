"""Runs the command."""

import json
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

import pytest
from click.testing import CliRunner

from generator import cli
from generator.kit.kinds import LISTINGS
from tests.helpers.projects import ROOT


class Result(NamedTuple):
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


def ashes(*arguments, status=0):
    result = CliRunner().invoke(cli.ashes, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == status, result.stderr
    return Result(result.stdout, result.stderr)


def start(*arguments, **environment):
    """The real command, as a process of its own."""
    command = [sys.executable, "-m", "generator", *map(str, arguments)]
    environment = os.environ | {"PYTHONPATH": str(ROOT)} | environment
    return subprocess.Popen(
        command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.PIPE, encoding="latin-1"
    )


def in_shell(line):
    """Runs a command that the product has shown, as a user of this system would paste it."""
    shell = ["powershell", "-NoProfile", "-Command"] if os.name == "nt" else ["sh", "-c"]
    if not shutil.which(shell[0]) or not subprocess.run([*shell, "echo 1"], capture_output=True).stdout:
        pytest.skip(f"{shell[0]} is not on the PATH, or does nothing, as under Wine")
    subprocess.run([*shell, line], check=True, capture_output=True, env=os.environ | {"PYTHONPATH": str(ROOT)})


def words_of(line):
    """Gives the arguments of a command that the product has shown, without the program."""
    words = shlex.split(line.replace("\\", "/"))
    return words[next(index for index, word in enumerate(words) if word in cli.ashes.commands) :]


def paste(line):
    """Runs such a command in this process, for a test that is about what it makes rather than how it is quoted."""
    return ashes(*words_of(line))


def build(*arguments, lang="en"):
    return {
        file["kind"]: Path(file["path"]) for file in ashes("build", "--lang", lang, "--json", *arguments).json["files"]
    }


def build_only(name, *arguments, lang="en"):
    """Builds that one kind of file. It makes the choice for the command, which takes "rulebook" for the whole part."""
    with patch("generator.commands.build.kinds_of", lambda names: [LISTINGS[name]]):
        return build(name, *arguments, lang=lang)[name]


def proofread(*options):
    """Gives what is to be printed again, by language."""
    return {answer["lang"]: answer for answer in ashes("proofread", "--json", *options).json["reprint"]}


def export(target, *options, lang="en"):
    return paths_by_kind(ashes("export", target, "--lang", lang, "--json", *options).json["files"])


def paths_by_kind(files):
    paths = {}
    for file in files:
        paths.setdefault(file["kind"], []).append(Path(file["path"]))
    return paths
