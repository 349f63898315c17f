"""Seeded random walks of the real window, for build-aux/soak to run under the sanitizers.

RD_WALK_SEEDS lists the seeds and RD_WALK_STEPS sets their length. A seed fixes steps, not their timing.
"""

import contextlib
import os
import random

import pytest

import harness
from playing import CIRCLE

SEEDS = [int(seed) for seed in os.environ.get("RD_WALK_SEEDS", "1 2 3 4").split()]
N_STEPS = int(os.environ.get("RD_WALK_STEPS", 1000))

KEYS = """z z y Home End Page_Up Page_Down b ctrl+Left ctrl+n ctrl+h ctrl+c ctrl+v ctrl+z
    alt+1 alt+1 alt+1 alt+2 alt+3 alt+4 Tab Return space Escape Escape Delete F2 F10""".split()
ACTIONS = """win.hint win.review win.autoplay win.replay win.practice win.edit-position win.new-game
    app.preferences app.help app.shortcuts""".split()
SIZES = ["2x2", "2x3", "4x4", "5x5", "9x2"]


@pytest.fixture(scope="module")
def desktop():
    with harness.Desktop() as opened:
        yield opened


class Walk:
    def __init__(self, session, seed):
        self.session = session
        self.random = random.Random(seed)
        self.start()

    def start(self):
        # GTK and its libraries keep memory until the end, so only misuse is looked for.
        self.app = self.session.start(env={"ASAN_OPTIONS": "detect_leaks=0", "G_SLICE": "always-malloc"})

    def any_game(self):
        games = self.session.cli_json("list")
        return games[int(self.random.random() * len(games))]["id"] if games else 1

    def play(self):
        self.app.keys(*self.random.choices(CIRCLE, k=self.random.randint(1, 12)))

    def press(self):
        self.app.keys(self.random.choice(KEYS))

    def act(self):
        self.app.action(self.random.choice(ACTIONS), wait=False)

    def switch_game(self):
        self.app.action("win.open-game", f"int64 {self.any_game()}")

    def coach_and_leave(self):
        """The coach's thread is still at work when its game goes."""
        other = self.any_game()
        self.app.action(self.random.choice(["win.hint", "win.review", "win.autoplay"]), wait=False)
        self.app.action("win.open-game", f"int64 {other}")

    def add_game(self):
        game = self.session.cli_json("new", "--size", self.random.choice(SIZES), "--seed", 1)["id"]
        self.session.cli("play", game, input="\n".join(CIRCLE * self.random.randint(0, 20)))
        self.app.action("win.open-game", f"int64 {game}")

    def click(self):
        """Not the header, which can close the window, nor the switcher, which makes libadwaita 1.2 warn."""
        x, y, width, height = self.app.geometry()
        point = x + int(width * self.random.random()), y + 60 + int((height - 120) * self.random.random())
        self.session.desktop.xdotool("mousemove", *point, "click", 1)

    def resize(self):
        size = self.random.choice([(360, 540), (520, 720), (1200, 600), (1400, 1000)])
        self.session.desktop.xdotool("windowsize", self.app.window_id, *size)

    def switch_setting(self):
        self.session.set_setting("purist-mode", self.random.random() < 0.2)
        self.session.set_setting("ask-before-assist", self.random.random() < 0.5)

    def quit(self):
        self.app.action("app.quit")
        assert self.app.wait_for_exit() == 0, self.app.output

    def restart(self):
        self.quit()
        self.start()

    def step(self):
        weights = {
            self.play: 25,
            self.press: 35,
            self.act: 8,
            self.click: 10,
            self.switch_game: 5,
            self.coach_and_leave: 5,
            self.add_game: 4,
            self.resize: 3,
            self.switch_setting: 3,
            self.restart: 2,
        }
        (step,) = self.random.choices(list(weights), list(weights.values()))
        try:
            step()
        finally:
            assert not harness.COMPLAINT.search(self.app.output), f"{step.__name__}:\n{self.app.output}"
        self.app.check_running()


@pytest.mark.parametrize("seed", SEEDS)
def test_walk(desktop, tmp_path, seed):
    with contextlib.closing(harness.Session(desktop, tmp_path / "home")) as session:
        walk = Walk(session, seed)
        for _ in range(N_STEPS):
            walk.step()
        walk.quit()
        session.cli("check")
