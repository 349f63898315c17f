"""What the coach's work costs a player who goes on playing."""

import shutil
import time
from pathlib import Path
from statistics import median

from bench_report import heading, row
from bench_window import Bench, Contender, Running, rounds
from harness import wait_for

SCREEN_SECONDS = 1
# From the Play page to the last and largest endgame, and back while its table is made.
START_A_TABLE = ["alt+4", "alt+c", "End", "Return", "alt+1"]


def is_busy(running: Running) -> bool:
    """Whether a thread other than the main one is running, or waiting for a processor."""
    pid = running.process.pid
    tasks = (task for task in Path(f"/proc/{pid}/task").iterdir() if task.name != str(pid))
    try:
        return any("(running)" in (task / "status").read_text() for task in tasks)
    except (FileNotFoundError, ProcessLookupError):
        return False


def busy_delays(bench: Bench, running: Running) -> list[float]:
    """Only keys with work going on before and after them count."""
    delays = []
    for key in rounds(8 * bench.runs):
        wait_for(lambda: is_busy(running), "the coach to work")
        delay = bench.key_delay(running, key)
        if delay is not None and is_busy(running):
            delays.append(delay)
    return delays


def compare_key_delay(bench: Bench) -> None:
    heading("Key to the first changed pixel, while the coach works")
    new_game = [bench.home.program, "--size", "4x4", "--seed", 1]
    idle = median(bench.key_delays(Contender("Redouble", new_game)))
    row("with no work", idle, "ms")

    for name, saved, keys in ("a review", bench.saves.many_games(50), []), ("a table", None, START_A_TABLE):
        shutil.rmtree(bench.home.env["XDG_CACHE_HOME"] + "/redouble", ignore_errors=True)
        with bench.running(Contender("Redouble", new_game, saved=saved)) as running:
            for key in keys:
                bench.desktop.xdotool("key", key)
                time.sleep(SCREEN_SECONDS)
            delays = busy_delays(bench, running)
        row(f"during {name}, median of {len(delays)}", median(delays), "ms", idle, "no work")


def measure_memory(bench: Bench) -> None:
    heading("Resident memory, and what a hint adds")
    bench.home.set_setting("ask-before-assist", False)
    with bench.running(Contender("Redouble", [bench.home.program], saved=bench.saves.opening())) as running:
        bench.screen.press_steadily(rounds(60), 10)
        before = running.status_total("VmRSS", "status") / 1024
        row("after 60 keys", before, "MiB")
        bench.desktop.xdotool("key", "ctrl+h")
        for label, seconds in ("just after a hint", 3), ("a minute later", 60):
            time.sleep(seconds)
            row(label, running.status_total("VmRSS", "status") / 1024 - before, "MiB more")
