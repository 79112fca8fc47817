"""Servers for this checkout and for release 0.1.0, whose explorers sent pixels, side by side."""

import io
import os
import subprocess
import tempfile
import zipfile
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

from harness.lab import AS_LESSONS_START, jupyter

RELEASED = "8ffbfe7"
PIXELS, PLAIN, OURS = "0.1.0", "plain `jupyter lab`", "`lessons start`"


@contextmanager
def importing(engine):
    """Processes started in this block import that engine's `lessons_lib`."""
    if engine != PIXELS:
        yield
        return
    command = ["git", "archive", "--format=zip", RELEASED, "lessons_lib", "notebooks/source"]
    archive = subprocess.check_output(command, cwd=Path(__file__).parent.parent)
    with tempfile.TemporaryDirectory() as folder, patch.dict(os.environ, PYTHONPATH=folder):
        zipfile.ZipFile(io.BytesIO(archive)).extractall(folder)
        yield


@contextmanager
def lab_of(engine, browser):
    """JupyterLab as that engine's users have it. Installing 0.1.0 turned its extension on."""
    options = [] if engine == PLAIN else AS_LESSONS_START
    with (
        importing(engine),
        tempfile.TemporaryDirectory() as folder,
        jupyter(browser, Path(folder), options=options) as lab,
    ):
        yield lab
