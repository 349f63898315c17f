"""What the window does when it cannot save."""

import re
import subprocess

from hardship import locked
from harness import wait_for
from playing import CIRCLE, ROOMY_GAME, has_text, open_new, saved, settle
from playing import wait_card, wait_dialog, wait_dialog_gone, wait_saved, wait_text

NOTICE = "Moves are not being saved"


def test_play_goes_on_under_a_notice_and_nothing_is_missing_afterwards(session):
    app, game = open_new(session, *ROOMY_GAME, size=(360, 540))
    with locked(session):
        app.keys(*CIRCLE * 2)
        wait_card(app, "Moves", 8)
        assert has_text(app, NOTICE) and app.geometry()[2:] == (360, 540)
        board = app.board()

    wait_for(lambda: not has_text(app, NOTICE), "the notice to go")
    app.kill()
    wait_saved(session, game, moves=8, board=board)


def test_quitting_with_unsaved_moves_asks_first(session):
    app, game = open_new(session, *ROOMY_GAME)
    with locked(session):
        app.keys(*CIRCLE, "ctrl+q")
        wait_dialog(app, "Quit with Unsaved Moves?")
        app.keys("Escape")
        wait_dialog_gone(app)

        app.keys("ctrl+q")
        wait_dialog(app, "Quit with Unsaved Moves?").find("button", re.compile("Quit Anyway")).activate()
        assert app.wait_for_exit() == 0
    assert saved(session, game)["moves"] == 0


def test_a_game_open_elsewhere_can_be_played_once_it_is_free(session):
    game = session.cli_json("new", *ROOMY_GAME)["id"]
    command = [session.cli_program, "play", str(game), "--json"]
    with subprocess.Popen(command, env=session.env, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as bot:
        bot.stdin.write(b"left\n")
        bot.stdin.flush()
        bot.stdout.readline()

        app = session.start("--game", game)
        wait_text(app, "open elsewhere")
        board = app.board()
        app.keys("Down", "z")
        settle(app)
        assert app.board() == board == saved(session, game)["board"]

    app.keys("Down")
    wait_saved(session, game, moves=2)
    assert not has_text(app, "open elsewhere")


def test_a_damaged_file_is_reported_and_kept(session):
    session.cli("new")
    damaged = session.database.read_bytes()[:1000]
    session.database.write_bytes(damaged)

    app = session.start()
    wait_text(wait_dialog(app, "Saved Games Were Damaged"), str(session.database.parent))
    assert damaged in [file.read_bytes() for file in session.database.parent.rglob("*") if file.is_file()]
    app.keys("Return")
    wait_dialog_gone(app)
    app.keys(*CIRCLE)
    wait_for(lambda: saved(session)["moves"] > 0, "play to go on")
