"""Arguments, second launches, and the ways to end."""

import signal
import threading

import pytest
from harness import Home, wait_equal, wait_for
from playing import CIRCLE, open_new, possible_moves, saved, settle, wait_dialog, wait_saved


def test_version_and_help_need_no_display(tmp_path):
    home = Home(tmp_path)
    assert home.run(home.program, "--version").stdout.startswith("redouble 2.")
    assert "--size=ROWSxCOLUMNS" in home.run(home.program, "--help").stdout
    assert not home.database.exists()


@pytest.mark.parametrize(
    "arguments, named",
    [
        (["--size", "10x4"], "10"),
        (["--size", "big"], "big"),
        (["--variant", "hexagons"], "hexagons"),
        (["--seed", "-1"], "-1"),
        (["--seed", str(2**64)], str(2**64)),
        (["--game", "seven"], "seven"),
        (["--game", "1", "--new"], "--game"),
        (["--games", "--scores"], "--scores"),
        (["--train", "--games"], "--train"),
        (["--size"], "--size"),
        (["--colour\x1b[2J"], "--colour"),
    ],
)
def test_a_wrong_argument_is_named(tmp_path, arguments, named):
    home = Home(tmp_path)
    message = home.run(home.program, *arguments, status=2).stderr
    assert named in message and "\x1b" not in message
    assert not home.database.exists()


def test_a_missing_game_opens_no_window(session):
    assert "99" in session.launch("--game", 99, status=1).stderr


def test_a_second_launch_acts_on_the_running_window(session):
    app, game = open_new(session, "--seed", 1, moves=CIRCLE)
    board = app.board()

    for option, page in ("--scores", "scores"), ("--games", "games"):
        session.launch(option)
        assert app.action_state("win.page") == page

    session.launch("--size", "3x5", "--variant", "cascade", "--seed", 2)
    assert app.action_state("win.page") == "play"
    app.wait_board(wait_saved(session, rows=3, columns=5, variant="cascade", standing="assisted")["board"])

    session.launch("--game", game)
    app.wait_board(board)
    assert "99" in session.launch("--game", 99, status=1).stderr
    session.launch()
    assert (app.board(), len(app.children)) == (board, 1)


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGHUP, signal.SIGINT])
def test_a_signal_ends_it_cleanly(session, ending):
    app = session.start()
    app.keys(*CIRCLE)
    settle(app)
    board = app.board()
    app.process.send_signal(ending)
    assert app.wait_for_exit() == 0
    assert saved(session)["board"] == board


def test_a_signal_does_not_wait_for_an_answer(session):
    app = session.start()
    first, other, *_ = possible_moves(app.board())
    app.keys(first, "z", other)
    wait_dialog(app, "Try a Different Move?")
    app.process.terminate()
    assert app.wait_for_exit() == 0
    assert saved(session)["standing"] == "unassisted"


def test_the_window_keeps_its_size_and_can_fill_the_screen(session):
    app = session.start(size=(600, 580))
    app.keys("F11")
    wait_for(lambda: app.geometry()[2] > 600, "the window to fill the screen")
    app.keys("F11")
    wait_equal(lambda: app.geometry()[2:], (600, 580))
    app.quit()

    assert session.start().geometry()[2:] == (600, 580)


def test_quitting_just_as_a_dialog_opens(session):
    app = session.start(env={"MALLOC_PERTURB_": "165", "G_SLICE": "always-malloc"})
    app.action("app.shortcuts")

    # The dialog's timers fall due while the program stands still, and the request to quit overtakes them.
    app.process.send_signal(signal.SIGSTOP)
    threading.Timer(0.6, app.process.send_signal, [signal.SIGCONT]).start()
    app.action("app.quit", wait=False)
    assert app.wait_for_exit() == 0


def test_the_pages_have_their_own_icons(session):
    """GTK draws one and the same picture for each icon that it cannot find."""
    app = session.start(size=(360, 600))
    picture = app.screenshot(whole_screen=True).convert("L")
    icons = set()
    for name in "Train", "Games", "Scores":
        tab = max(app.find_all("page tab", name), key=lambda each: each.extents[1])
        icon = picture.crop((*tab.point(0.2, 0.05), *tab.point(0.8, 0.5)))
        ink = icon.point(lambda shade: 255 * (shade < 128))
        icons.add(ink.crop(ink.getbbox()).tobytes())
    assert len(icons) == 3
