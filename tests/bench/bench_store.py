"""Saving, loading and exchanging games, through redouble-cli."""

import os
import subprocess
import time
from pathlib import Path
from statistics import median

from bench_report import TOOLS, Saves, heading, moves_file, restore, row
from harness_home import Home

RATE_MOVES = 100_000
COST_MOVES = 10_000


def run(home: Home, *command: object, source: object = os.devnull, sink: object = os.devnull) -> float:
    """Seconds from start to exit."""
    with open(str(source)) as stdin, open(str(sink), "w") as stdout:
        start = time.perf_counter()
        subprocess.run(list(map(str, command)), env=home.env, stdin=stdin, stdout=stdout, check=True)
        return time.perf_counter() - start


def run_with_memory(home: Home, *arguments: object, sink: object = os.devnull) -> tuple[float, float]:
    """Milliseconds, and peak MiB as GNU time sees it: our own child would count Python's memory too."""
    peak = home.path / "peak"
    seconds = run(home, "/usr/bin/time", "-f", "%M", "-o", peak, home.cli_program, *arguments, sink=sink)
    return seconds * 1000, int(peak.read_text()) / 1024


def microseconds_a_move(home: Home, moves: Path) -> float:
    """From the first answer to the last, which leaves out loading the game."""
    command = [home.cli_program, "play", "1", "--json"]
    with moves.open() as words, subprocess.Popen(
        command, env=home.env, stdin=words, stdout=subprocess.PIPE
    ) as bot:
        assert bot.stdout is not None
        times = [time.perf_counter() for _ in bot.stdout]
    return (times[-1] - times[0]) / (len(times) - 1) * 1e6


def measure_rate(home: Home, runs: int) -> None:
    heading(f"Commits, {RATE_MOVES:,} in a run")
    moves = moves_file(home.path, RATE_MOVES)
    bare, ours = [], []
    for index in range(runs):
        bare.append(RATE_MOVES / run(home, TOOLS / "bare-commits", home.path / f"{index}.db", RATE_MOVES))
        restore(home, None)
        home.cli("new", "--seed", 1, "--size", "9x9")
        ours.append(RATE_MOVES / run(home, home.cli_program, "play", 1, "--json", source=moves))
    row("bare one-row SQLite commits", median(bare), "a second")
    row("redouble-cli play --json, 9x9", median(ours), "a second", median(bare), "bare commits")


def measure_move_cost(home: Home, saves: Saves, runs: int) -> None:
    heading("Cost of a saved move")
    moves = moves_file(home.path, COST_MOVES)
    costs: dict[int, list[float]] = {10_000: [], 1_000_000: []}
    for _ in range(runs):
        for length, measured in costs.items():
            restore(home, saves.long_game(length))
            measured.append(microseconds_a_move(home, moves))
    row("after 10,000 moves", median(costs[10_000]), "µs")
    row("after 1,000,000 moves", median(costs[1_000_000]), "µs", median(costs[10_000]), "after 10,000")


def measure_size(home: Home, saves: Saves) -> None:
    heading("Database size")
    for label, saved in (
        ("one game of 1,000,000 moves, by a bot", saves.long_game(1_000_000)),
        ("10,000 short games with move times and scores", saves.many_games(10_000)),
    ):
        restore(home, saved)
        row(label, home.database.stat().st_size / home.cli_json("check")["moves"], "B a move")


def measure_scaling(home: Home, saves: Saves, runs: int) -> None:
    heading("From 100,000 to 1,000,000 moves")
    file = home.path / "game.redouble"
    results: dict[tuple[str, int], list[tuple[float, float]]] = {}
    for _ in range(runs):
        for length in (100_000, 1_000_000):
            restore(home, saves.long_game(length))
            measured = {
                "load": run_with_memory(home, "play", 1),
                "export": run_with_memory(home, "export", 1, sink=file),
                "check": run_with_memory(home, "check"),
            }
            restore(home, saves.opening())
            measured["import"] = run_with_memory(home, "import", file)
            for name, figures in measured.items():
                results.setdefault((name, length), []).append(figures)

    for name in ("load", "export", "import", "check"):
        for index, unit in enumerate(("ms", "MiB")):
            short, long = (median(each[index] for each in results[name, n]) for n in (100_000, 1_000_000))
            row(f"{name}, 1,000,000 moves", long, unit, short, f"100,000 moves ({short:.1f} {unit})")


def measure(folder: Path, saves: Saves, runs: int) -> None:
    home = Home(folder)
    measure_rate(home, runs)
    measure_move_cost(home, saves, runs)
    measure_size(home, saves)
    measure_scaling(home, saves, runs)
