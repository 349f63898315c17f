import contextlib

import pytest

import harness


@pytest.fixture(scope="session")
def desktop():
    """The display and buses, shared by the tests of a file."""
    with harness.Desktop() as opened:
        yield opened


@pytest.fixture
def session(desktop, tmp_path):
    """An empty home. The test fails if a window that it starts crashes or logs a warning."""
    with contextlib.closing(harness.Session(desktop, tmp_path / "home")) as opened:
        yield opened
