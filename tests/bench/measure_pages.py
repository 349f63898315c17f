"""Prints the main thread's CPU time for each thing a player does on the Games and Scores pages.

PYTHONPATH=tests:tests/e2e /usr/bin/python3 tests/bench/measure_pages.py FOLDER

FOLDER comes from make-games, and is copied. CPU time, unlike the clock, holds on a busy machine.
"""

import shutil
import statistics
import sys
import time
from pathlib import Path

import harness

STEPS = [
    ("Open Games for the first time", ["alt+2"]),
    ("Scroll Games by a page", ["Page_Down"] * 9),
    ("Jump to either end", ["End", "Home"] * 3),
    ("Type or erase a letter of a search", ["g", "a", "BackSpace", "BackSpace", "7", "7", "7", "Escape"]),
    ("Open Scores for the first time", ["alt+3"]),
    ("Step through Scores", ["Down"] * 5),
    ("Scroll Scores by a page", ["Page_Down"] * 9),
    ("Switch table", ["alt+a", "alt+u"] * 2),
    ("Open either page again", ["alt+2", "alt+3"] * 3),
]


def cpu_ms_when_idle(pid):
    """Waits until the main thread is asleep and has stopped using time."""
    task = Path(f"/proc/{pid}/task/{pid}")
    previous = None
    while True:
        time.sleep(0.3)
        used = int((task / "schedstat").read_text().split()[0]) / 1e6
        if used == previous and "(sleeping)" in (task / "status").read_text():
            return used
        previous = used


def measure(app, keys):
    before = cpu_ms_when_idle(app.process.pid)
    for key in keys:
        app.keys(key)
        after = cpu_ms_when_idle(app.process.pid)
        yield after - before
        before = after


def main(folder):
    with harness.session() as session:
        shutil.copytree(folder, session.database.parent)
        session.set_gtk_settings(enable_animations=False, overlay_scrolling=False)
        app = session.start(size=(520, 720))
        for name, keys in STEPS:
            times = list(measure(app, keys))
            print(f"{name:36} median {statistics.median(times):4.0f} ms, most {max(times):4.0f} ms")


if __name__ == "__main__":
    main(sys.argv[1])
