"""The window against real troubles with its files."""

import re
import shutil
import signal

import pytest

from hardship import busy_bots, obey_permissions, read_only, run_programs_through, small_disk
from harness import wait_for
from playing import (
    CIRCLE,
    has_text,
    open_new,
    saved,
    wait_card,
    wait_dialog,
    wait_dialog_gone,
    wait_saved,
    wait_text,
)

# Every key that the tests press moves a tile in this game.
BIG_BOARD = ["--size", "6x6", "--seed", 2]
NOTICE = "Moves are not being saved"


def play_under_notice(app, cause, n_moves):
    """Plays, goes back and branches. Returns the board."""
    app.keys(*CIRCLE * 2, "z", "z", "Left")
    wait_card(app, "Moves", n_moves)
    assert cause in wait_text(app, NOTICE).name
    return app.board()


def kill_once_saving_returns(app):
    wait_for(lambda: not has_text(app, NOTICE), "the notice to go")
    app.kill()


def test_a_full_disk(session):
    with small_disk(session) as disk:
        app, game = open_new(session, *BIG_BOARD)
        app.keys(*CIRCLE)
        wait_saved(session, game, moves=4)
        with disk.full():
            board = play_under_notice(app, "is full", 11)

        kill_once_saving_returns(app)
        wait_saved(session, game, moves=11, total_moves=13, board=board)
        session.cli("check")


@pytest.mark.parametrize("what", ["file", "folder"])
def test_read_only(session, what):
    obey_permissions(session)
    game = session.cli_json("new", *BIG_BOARD)["id"]
    with read_only(session.database if what == "file" else session.database.parent):
        app = session.start()
        board = play_under_notice(app, "read-only", 7)

    kill_once_saving_returns(app)
    wait_saved(session, game, moves=7, total_moves=9, board=board)


def test_a_folder_that_cannot_be_created(session):
    session.data_dir.parent.mkdir(exist_ok=True)
    session.data_dir.write_text("in the way")
    app = session.start(*BIG_BOARD)
    board = play_under_notice(app, f"{session.database.parent} cannot be created", 7)

    session.data_dir.unlink()
    kill_once_saving_returns(app)
    wait_saved(session, moves=7, total_moves=9, board=board)


def test_the_folder_is_deleted_in_play(session):
    app, game = open_new(session, *BIG_BOARD, moves=CIRCLE)
    shutil.rmtree(session.database.parent)
    app.keys(*CIRCLE)
    wait_card(app, "Moves", 8)
    board = app.board()

    kill_once_saving_returns(app)
    wait_saved(session, game, moves=8, board=board)


def test_a_bad_page_found_in_play(session):
    other = session.cli_json("new", *BIG_BOARD)
    app, game = open_new(session, *BIG_BOARD, moves=CIRCLE)
    # Another program's write makes the window read again. The fourth page holds the moves.
    session.cli("rename", other["id"], "Other")
    with open(session.database, "r+b") as file:
        file.seek(3 * 4096)
        file.write(bytes(4096))

    app.keys("Left")
    report = wait_text(wait_dialog(app, "Saved Games Were Damaged"), "The old file is kept in").name
    (kept,) = session.database.parent.glob("damaged/*/redouble.db")
    assert str(kept.parent) in report and kept.read_bytes()[3 * 4096 : 4 * 4096] == bytes(4096)

    board = app.board()
    app.kill()
    wait_saved(session, game, moves=5, board=board)
    assert saved(session, other["id"])["board"] == other["board"]
    session.cli("check")


def test_quitting_with_unsaved_moves_offers_to_export_them(session):
    obey_permissions(session)
    game = session.cli_json("new", *BIG_BOARD)["id"]
    with read_only(session.database):
        app = session.start()
        board = play_under_notice(app, "read-only", 7)
        app.keys("ctrl+q")
        question = wait_dialog(app, "Quit with Unsaved Moves?")
        assert has_text(question, "read-only") and question.has("button", re.compile("Export"))

    # Saving works again while the question waits, so quitting loses nothing after all.
    question.find("button", re.compile("Quit Anyway")).activate()
    assert app.wait_for_exit() == 0
    wait_saved(session, game, moves=7, board=board)


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGHUP, signal.SIGINT])
def test_a_signal_ends_it_cleanly(session, number):
    run_programs_through(session, "env", "--default-signal")
    app, game = open_new(session, *BIG_BOARD)
    app.keys(*CIRCLE)
    wait_card(app, "Moves", 4)

    app.process.send_signal(number)
    assert app.wait_for_exit() == 0
    assert not session.database.with_name("redouble.db-wal").exists()
    assert saved(session, game)["moves"] == 4


def test_eight_bots_play_beside_it(session):
    app, game = open_new(session, *BIG_BOARD)
    with busy_bots(session) as bots:
        wait_for(lambda: bots.count_moves() > 2000, "the bots to get going")
        app.keys(*CIRCLE * 5)
        wait_card(app, "Moves", 20)
        board = app.board()
        kill_once_saving_returns(app)

    wait_saved(session, game, moves=20, board=board)


def test_play_survives_a_look_at_the_database_and_a_kill(session):
    app, game = open_new(session, *BIG_BOARD, moves=CIRCLE)
    # The window opens and closes these as it tries to import them.
    session.launch(f"{session.database}-shm", session.database)
    wait_dialog(app, "redouble.db-shm")
    app.keys("Escape")
    wait_dialog_gone(app)
    app.keys(*CIRCLE)
    wait_card(app, "Moves", 8)
    session.cli("list")
    # Had that removed the log, the window's sync would soon make another of the same name.
    wait_for(session.database.with_name("redouble.db-wal").exists, "a log")

    app.keys(*CIRCLE * 2)
    wait_card(app, "Moves", 16)
    board = app.board()
    app.kill()
    wait_saved(session, game, moves=16, board=board)
