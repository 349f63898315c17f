"""Measures Redouble beside GNOME 2048 and an empty window, and prints medians and ratios."""

import argparse
import tempfile
from collections.abc import Callable
from pathlib import Path

import bench_coach
import bench_pages
import bench_store
from bench_report import TOOLS, Saves
from bench_window import Bench
from harness import Desktop

WINDOW_PARTS: dict[str, Callable[[Bench], None]] = {
    "launch": Bench.compare_renderers,
    "saves": Bench.compare_saves,
    "delay": Bench.compare_key_delay,
    "keys": Bench.compare_keys_applied,
    "frames": Bench.measure_frames,
    "idle": Bench.measure_idle,
    "busy": bench_coach.compare_key_delay,
    "memory": bench_coach.measure_memory,
    "pages": bench_pages.compare_sizes,
}


def measure_window(folder: Path, runs: int, only: list[str]) -> None:
    with Desktop() as desktop:
        bench = Bench(desktop, folder, Saves(), runs)
        for name, part in WINDOW_PARTS.items():
            if name in only:
                part(bench)


def main() -> None:
    names = [*WINDOW_PARTS, "store"]
    parser = argparse.ArgumentParser(prog="tests/bench/run", description=__doc__)
    parser.add_argument("--only", action="append", choices=names, help="run this part; may be repeated")
    parser.add_argument("--runs", type=int, default=5, help="repeats behind each median (launches get 3x)")
    options = parser.parse_args()
    only = options.only or names

    # Not under /tmp, which may be memory, where a sync costs nothing.
    with tempfile.TemporaryDirectory(dir=TOOLS) as folder:
        if only != ["store"]:
            measure_window(Path(folder) / "window", options.runs, only)
        if "store" in only:
            bench_store.measure(Path(folder) / "store", Saves(), options.runs)


if __name__ == "__main__":
    main()
