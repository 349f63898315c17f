"""Where the build is, and what happens to a test whose tools are absent."""

import importlib.util
import os
import shutil
from pathlib import Path

SOURCE_DIR = Path(__file__).resolve().parent.parent
BUILD_DIR = Path(os.environ.get("RD_BUILD_DIR", SOURCE_DIR / "_build")).resolve()

# Set by build-aux/test, which has installed every tool: a skip there would hide a fault.
TOOLS_REQUIRED = bool(os.environ.get("RD_REQUIRE_TOOLS"))


class MissingTool(Exception):
    def __init__(self, name):
        super().__init__(f"{name} is not installed: see build-aux/packages.txt")


def missing(name):
    if TOOLS_REQUIRED or "PYTEST_CURRENT_TEST" not in os.environ:
        raise MissingTool(name)
    import pytest

    pytest.skip(f"{name} is not installed")


def require_program(name, *other_folders):
    """The program's path. Without it, the calling test or fixture is skipped."""
    path = os.pathsep.join([os.environ["PATH"], *other_folders])
    return shutil.which(name, path=path) or missing(name)


def require_module(name):
    """Imports a Python module, or skips the calling test or fixture."""
    if importlib.util.find_spec(name.partition(".")[0]) is None:
        missing(name)
    return importlib.import_module(name)
