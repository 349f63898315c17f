"""Eight bots at full speed for a minute, beside a player. Its verdicts depend on the machine's load."""

import json
import time

import harness
from hardship import busy_bots
from harness_home import Home
from playing import CIRCLE, has_text, open_new, wait_saved
from requirements import BUILD_DIR

SECONDS = 60
FRAME_MS = 1000 / 60


def spread(milliseconds):
    ordered = sorted(milliseconds)
    return ordered[len(ordered) // 2], ordered[len(ordered) * 99 // 100], ordered[-1]


def test_a_move_is_saved_within_a_frame(tmp_path):
    home = Home(tmp_path)
    with busy_bots(home) as bots:
        timed = json.loads(home.run(BUILD_DIR / "tests" / "soak" / "time-moves", SECONDS).stdout)
        log_size = home.database.with_name("redouble.db-wal").stat().st_size

    times = [each / 1000 for each in timed["microseconds"]]
    print(f"\n{len(times)} moves beside {bots.count_moves()} by bots; {timed['under_notice']} under a notice")
    print("Saving took {:.2f} ms (median), {:.1f} ms (99%), {:.1f} ms (most)".format(*spread(times)))
    print(f"{sum(each > FRAME_MS for each in times)} took over a frame; the log was {log_size >> 20} MiB")
    assert timed["under_notice"] == 0
    assert spread(times)[1] < FRAME_MS


def test_the_window_shows_no_notice():
    with harness.session() as session:
        app, game = open_new(session, "--size", "6x6", "--seed", 1)
        n_rounds = n_notices = 0
        with busy_bots(session) as bots:
            deadline = time.monotonic() + SECONDS
            while time.monotonic() < deadline:
                app.keys(*CIRCLE, delay_ms=60)
                n_rounds += 1
                n_notices += has_text(app, "not being saved")

        saved = wait_saved(session, game, board=app.board())
        print(f"\n{saved['moves']} moves beside {bots.count_moves()} by bots")
        print(f"A notice showed at {n_notices} of {n_rounds} looks")
        assert n_notices == 0
