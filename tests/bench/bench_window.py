"""Redouble, GNOME 2048 and an empty window on one Xvfb display, measured by what reaches the screen."""

import contextlib
import re
import subprocess
import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median, quantiles

from bench_report import DIRECTIONS, TOOLS, Saves, heading, restore, row
from bench_screen import POLL_SECONDS, Box, Screen
from harness import Desktop, Session, wait_for, window_environment
from harness_desktop import stop
from requirements import require_program

IDLE_SECONDS = 10
KEYS_SENT = 100
TIMEOUT_SECONDS = 20


@dataclass
class Contender:
    label: str
    command: list[object]
    env: dict[str, str] = field(default_factory=dict)
    saved: Path | None = None
    plays: bool = True


@dataclass
class Running:
    process: "subprocess.Popen[bytes]"
    box: Box

    @property
    def middle(self) -> Box:
        """A square that lies inside the board in both games."""
        x, y, width, height = self.box
        side = min(width, height) * 3 // 5
        return x + (width - side) // 2, y + (height - side) // 2, side, side

    def status_total(self, pattern: str, files: str) -> int:
        texts = (file.read_text() for file in Path(f"/proc/{self.process.pid}").glob(files))
        return sum(int(number) for text in texts for number in re.findall(pattern + r":\s*(\d+)", text))


def rounds(count: int) -> list[str]:
    return [DIRECTIONS[index % 4] for index in range(count)]


class Bench:
    def __init__(self, desktop: Desktop, folder: Path, saves: Saves, runs: int) -> None:
        self.desktop, self.saves, self.runs = desktop, saves, runs
        self.home = Session(desktop, folder)
        self.screen = Screen(desktop.env["DISPLAY"])
        self.cairo = window_environment()
        self.env = {name: value for name, value in self.home.env.items() if name not in self.cairo}
        self.gnome = require_program("gnome-2048", "/usr/games")
        self.home.set_setting("how-to-move-seen", True)
        self.home.set_setting("gnome-import-offered", True)
        self.home.set_setting("review-finished-games", True)
        desktop.xdotool("mousemove", 9999, 9999)

    def spawn(self, contender: Contender, stdout: object = subprocess.DEVNULL) -> "subprocess.Popen[bytes]":
        command, env = list(map(str, contender.command)), self.env | contender.env
        return subprocess.Popen(command, env=env, stdout=stdout, stderr=subprocess.DEVNULL)

    def find_window(self, pid: int) -> Box | None:
        query = ("getactivewindow", "getwindowpid", "getwindowgeometry", "--shell")
        owner, *lines = self.desktop.xdotool(*query, status=None).splitlines() or [""]
        if owner != str(pid) or not lines:
            return None
        geometry = dict(line.split("=") for line in lines)
        x, y, width, height = (int(geometry[key]) for key in ("X", "Y", "WIDTH", "HEIGHT"))
        # Until its first frame, a window is black, and may have any size and place.
        is_painted = width > 1 and any(self.screen.grab((x + width // 2, y + height // 2, 1, 1))[:3])
        return (x, y, width, height) if is_painted else None

    @contextlib.contextmanager
    def running(self, contender: Contender, stdout: object = subprocess.DEVNULL) -> Iterator[Running]:
        restore(self.home, contender.saved)
        process = self.spawn(contender, stdout)
        try:
            running = Running(process, wait_for(lambda: self.find_window(process.pid), contender.label))
            self.screen.wait_until_still(running.box, 1)
            yield running
        finally:
            stop(process)

    def launch_time(self, contender: Contender, line: Box, painted: bytes) -> float:
        """Until a line of pixels across the window is as it will stay, but for a random tile or two."""
        restore(self.home, contender.saved)
        blank = self.screen.wait_until_still(line, 0.1)
        final, empty = memoryview(painted).cast("I"), memoryview(blank).cast("I")
        telling = [index for index in range(0, len(final), 4) if final[index] != empty[index]]
        start = time.perf_counter()
        process = self.spawn(contender)
        try:
            while time.perf_counter() < start + TIMEOUT_SECONDS:
                now = memoryview(self.screen.grab(line)).cast("I")
                if sum(now[index] == final[index] for index in telling) > 0.55 * len(telling):
                    return (time.perf_counter() - start) * 1000
                time.sleep(POLL_SECONDS)
            raise TimeoutError(f"{contender.label} painted nothing")
        finally:
            stop(process)

    def launch_times(self, contenders: list[Contender]) -> list[float]:
        """The runs take turns, so that a slow spell of the machine falls on all alike."""
        references = []
        for contender in contenders:
            with self.running(contender) as running:
                x, y, width, height = running.box
                line = (x, y + height * 3 // 5, width, 1)
                references.append((line, self.screen.grab(line)))
        turns = [
            [self.launch_time(contender, *reference) for contender, reference in zip(contenders, references)]
            for _ in range(3 * self.runs)
        ]
        return [median(times) for times in zip(*turns)]

    def peak_memory(self, contender: Contender) -> float:
        with self.running(contender) as running:
            if contender.plays:
                self.screen.press_steadily(rounds(60), 10)
            return running.status_total("VmHWM", "status") / 1024

    def compare_renderers(self) -> None:
        gnome = Contender("GNOME 2048", [self.gnome])
        groups = {"cairo": self.cairo, "software GL": {"GSK_RENDERER": "gl"}, "no variable set": {}}
        contenders = [gnome]
        for name, env in groups.items():
            contenders.append(Contender(f"empty window, {name}", [TOOLS / "empty-window"], env, plays=False))
            contenders.append(Contender(f"Redouble, {name}", [self.home.program], env, self.saves.opening()))

        for title, unit, figures in (
            ("Launch to the first painted board", "ms", self.launch_times(contenders)),
            ("Peak memory over 60 keys", "MiB", [self.peak_memory(each) for each in contenders]),
        ):
            heading(title)
            for index, (contender, figure) in enumerate(zip(contenders, figures)):
                is_ours = index > 0 and contender.plays
                row(
                    contender.label, figure, unit, figures[index - 1] if is_ours else None, "the empty window"
                )

    def compare_saves(self) -> None:
        heading("Launch with much saved")
        contenders = [
            Contender(label, [self.home.program], saved=saved)
            for label, saved in (
                ("one game with no move", self.saves.opening()),
                ("a game of 100,000 moves", self.saves.long_game(100_000)),
                ("a game of 1,000,000 moves", self.saves.long_game(1_000_000)),
                ("10,000 games", self.saves.many_games(10_000)),
            )
        ]
        # With a seed, or its two random tiles could make the line unlike the first one seen.
        first_launch = [self.home.program, "--seed", 1]
        contenders.append(Contender("the very first launch, which creates the database", first_launch))
        times = self.launch_times(contenders)
        for contender, milliseconds in zip(contenders, times):
            row(contender.label, milliseconds, "ms", times[0], "no move")

    def key_delay(self, running: Running, key: str) -> float | None:
        """None if the key moves nothing."""
        before = self.screen.wait_until_still(running.middle, 0.25)
        start = time.perf_counter()
        self.screen.press(key)
        while (waited := time.perf_counter() - start) < 0.5:
            if self.screen.grab(running.middle) != before:
                return waited * 1000
            time.sleep(POLL_SECONDS)
        return None

    def key_delays(self, contender: Contender) -> list[float]:
        with self.running(contender) as running:
            delays = [self.key_delay(running, key) for key in rounds(8 * self.runs)]
        return [delay for delay in delays if delay is not None]

    def compare_key_delay(self) -> None:
        heading("Key to the first changed pixel of the board")
        gnome = median(self.key_delays(Contender("GNOME 2048", [self.gnome])))
        row("GNOME 2048", gnome, "ms")
        for label, env in (("no variable set", {}), ("software GL", {"GSK_RENDERER": "gl"})):
            ours = median(self.key_delays(Contender("Redouble", [self.home.program], env)))
            row(f"Redouble, {label}", ours, "ms", gnome, "GNOME 2048")

    def compare_keys_applied(self) -> None:
        heading(f"Keys applied, of {KEYS_SENT} on 9x9")
        for rate in (10, 30, 100):
            with self.running(Contender("GNOME 2048", [self.gnome, "--size", 9])) as running:
                self.screen.press_steadily(rounds(KEYS_SENT), rate)
                self.screen.wait_until_still(running.middle)
                self.desktop.xdotool("key", "ctrl+q")
                running.process.wait(TIMEOUT_SECONDS)
            # Its game opens with one 2, and gains one with each move.
            board = (self.home.data_dir / "gnome-2048" / "saved").read_text().split()[2:83]
            row(f"GNOME 2048, {rate} a second", sum(map(int, board)) / 2 - 1, "keys")

            with self.running(
                Contender("Redouble", [self.home.program, "--size", "9x9", "--seed", 1])
            ) as running:
                self.screen.press_steadily(rounds(KEYS_SENT), rate)
                self.screen.wait_until_still(running.middle)
            row(f"Redouble, {rate} a second", self.home.cli_json("show", 1)["moves"], "keys")

    def measure_frames(self) -> None:
        heading("Work for one animation frame, cairo, default window")
        log = self.home.path / "frames"
        for size, saved in (("4x4", self.saves.opening()), ("9x9", self.saves.long_game(100_000))):
            contender = Contender(size, [TOOLS / "timed-frames"], self.cairo, saved)
            with log.open("w") as output, self.running(contender, output):
                n_before = len(log.read_text().split())
                self.screen.press_steadily(rounds(60), 6)
                frames = [float(word) for word in log.read_text().split()[n_before:]]
            row(f"{size}, median of {len(frames)}", median(frames), "ms", 1000 / 60, "a 60 Hz frame")
            row(f"{size}, 99th percentile", quantiles(frames, n=100)[-1], "ms", 1000 / 60, "a 60 Hz frame")

    def wake_ups(self, running: Running, after_seconds: float) -> int:
        time.sleep(after_seconds)
        before = running.status_total("ctxt_switches", "task/*/status")
        time.sleep(IDLE_SECONDS)
        return max(0, running.status_total("ctxt_switches", "task/*/status") - before)

    def measure_idle(self) -> None:
        heading(f"Wake-ups of all threads in {IDLE_SECONDS} idle seconds")
        with self.running(Contender("Redouble", [self.home.program], saved=self.saves.opening())) as running:
            self.screen.press_steadily(rounds(4), 10)
            row("while the clock runs", self.wake_ups(running, 5), "")
            row("once it has stopped", self.wake_ups(running, 20), "")
