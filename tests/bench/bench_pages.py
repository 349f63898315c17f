"""The main thread's CPU time for each thing that a player does on the pages, with few games and with many."""

import time
from collections import defaultdict
from pathlib import Path
from statistics import median

from bench_report import heading, row
from bench_window import Bench, Contender, Running

STEPS = [
    ("Open Games for the first time", ["alt+2"]),
    ("Scroll Games by a page", ["Page_Down"] * 5),
    ("Type or erase a letter of a search", ["g", "a", "BackSpace", "BackSpace", "7", "7", "Escape"]),
    ("Open Scores for the first time", ["alt+3"]),
    ("Switch between the score tables", ["alt+a", "alt+y"]),
    ("Open Games or Scores again", ["alt+2", "alt+3"]),
    ("Open Train for the first time", ["alt+4"]),
]


def cpu_ms_when_idle(running: Running) -> float:
    """Waits until the main thread is asleep and has stopped using time."""
    task = Path(f"/proc/{running.process.pid}/task/{running.process.pid}")
    previous = None
    while True:
        time.sleep(0.3)
        used = int((task / "schedstat").read_text().split()[0]) / 1e6
        if used == previous and "(sleeping)" in (task / "status").read_text():
            return used
        previous = used


def time_steps(bench: Bench, n_games: int, times: dict[str, list[float]]) -> None:
    contender = Contender("Redouble", [bench.home.program], bench.cairo, bench.saves.many_games(n_games))
    with bench.running(contender) as running:
        before = cpu_ms_when_idle(running)
        for name, keys in STEPS:
            for key in keys:
                bench.desktop.xdotool("key", key)
                after = cpu_ms_when_idle(running)
                times[name].append(after - before)
                before = after


def compare_sizes(bench: Bench) -> None:
    few: dict[str, list[float]] = defaultdict(list)
    many: dict[str, list[float]] = defaultdict(list)

    # Whatever goes on by itself would be counted as the key's work.
    bench.home.set_gtk_settings(enable_animations=False, overlay_scrolling=False, cursor_blink=False)
    bench.home.set_setting("review-finished-games", False)
    for _ in range(bench.runs):
        time_steps(bench, 50, few)
        time_steps(bench, 10_000, many)

    heading("The main thread's time from a key until it sleeps")
    for name, _ in STEPS:
        row(f"{name}, 50 games", median(few[name]), "ms")
        row("  10,000 games", median(many[name]), "ms", median(few[name]), "50 games")
