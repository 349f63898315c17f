"""Measures Redouble beside GNOME 2048 and an empty window, and prints medians and ratios."""

import argparse
import tempfile
from pathlib import Path

import bench_store
import bench_window
from bench_report import TOOLS, Saves


def main() -> None:
    names = [*bench_window.PARTS, "store"]
    parser = argparse.ArgumentParser(prog="tests/bench/run", description=__doc__)
    parser.add_argument("--only", action="append", choices=names, help="run this part; may be repeated")
    parser.add_argument("--runs", type=int, default=5, help="repeats behind each median (launches get 3x)")
    options = parser.parse_args()
    only = options.only or names

    # Not under /tmp, which may be memory, where a sync costs nothing.
    with tempfile.TemporaryDirectory(dir=TOOLS) as folder:
        if only != ["store"]:
            bench_window.measure(Path(folder) / "window", Saves(), options.runs, only)
        if "store" in only:
            bench_store.measure(Path(folder) / "store", Saves(), options.runs)


if __name__ == "__main__":
    main()
