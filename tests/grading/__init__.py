"""The instructor's commands. These tests need the `instructor` extra, and CI must have it."""

import os
from importlib import import_module

import pytest


def require(module):
    """Import it, or skip the calling test or file; but in CI, fail."""
    if os.environ.get("CI"):
        return import_module(module)
    return pytest.importorskip(module, reason=f"{module} is not installed: pip install {module}")
