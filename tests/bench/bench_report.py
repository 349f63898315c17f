"""The benchmark's output, and the data folders that both of its halves measure."""

import shutil
from pathlib import Path

from harness_home import Home
from requirements import BUILD_DIR

TOOLS = BUILD_DIR / "tests" / "bench"
DIRECTIONS = ["Left", "Down", "Right", "Up"]


def heading(text: str) -> None:
    print(f"\n{text}", flush=True)


def row(label: str, value: float, unit: str, base: float | None = None, of: str = "") -> None:
    ratio = f"{value / base:6.2f}x {of}" if base else ""
    print(f"  {label:<52}{value:10.1f} {unit:<8}{ratio}", flush=True)


def moves_file(folder: Path, count: int) -> Path:
    """Round and round, which on 9x9 never ends and is hardly ever blocked."""
    file = folder / f"moves-{count}"
    file.write_text("".join(f"{DIRECTIONS[index % 4]}\n" for index in range(count)))
    return file


class Saves:
    """Data folders, which are slow to make, so they are kept in the build folder between runs."""

    def __init__(self) -> None:
        self.folder = TOOLS / "saves"

    def _make(self, name: str, script: str) -> Path:
        finished = self.folder / name
        if not finished.exists():
            shutil.rmtree(self.folder / "draft", ignore_errors=True)
            home = Home(self.folder / "draft")
            programs = {"cli": str(home.cli_program), "tools": str(TOOLS)}
            home.run("sh", "-ec", script, env=programs, timeout=None)
            home.database.parent.rename(finished)
        return finished

    def opening(self) -> Path:
        return self._make("opening", '"$cli" new --seed 1')

    def long_game(self, moves: int) -> Path:
        words = "yes 'left down right up' | tr ' ' '\\n'"
        play = f'{words} | head -n {moves} | "$cli" play 1 --json >/dev/null'
        return self._make(f"{moves}-moves", f'"$cli" new --seed 1 --size 9x9; {play}')

    def many_games(self, count: int) -> Path:
        return self._make(f"{count}-games", f'"$tools/make-games" "$XDG_DATA_HOME/redouble" {count}')


def restore(home: Home, saved: Path | None) -> None:
    """Gives the home a copy of a data folder, with today's backup made, or no data at all."""
    shutil.rmtree(home.data_dir, ignore_errors=True)
    if saved is not None:
        shutil.copytree(saved, home.database.parent)
        home.cli("list", "--json")
        home.run("sync", "--file-system", home.database)
