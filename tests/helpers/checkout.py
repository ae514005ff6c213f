"""A copy of this project in the working directory, for tests that change the tool itself."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from tests.helpers.projects import ROOT


def copy_checkout(folder):
    for name in ("generator", "templates", "tools"):
        shutil.copytree(ROOT / name, Path(folder, name), ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(ROOT / "cards.yaml", folder)
    return Path(folder).resolve()


def run_in(checkout, *arguments, folder=None):
    """Runs Python with the copy's code, by default in the copy, and gives all that it has printed."""
    environment = os.environ | {"PYTHONPATH": str(checkout), "PYTHONUTF8": "1"}
    command = [sys.executable, *map(str, arguments)]
    done = subprocess.run(command, cwd=folder or checkout, env=environment, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return done.stdout + done.stderr
