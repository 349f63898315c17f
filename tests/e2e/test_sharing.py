"""Boards and games shared from the window, and a bot's game watched in it."""

import json
import re
import shutil
import subprocess

from harness import wait_for
from playing import open_new, wait_card, wait_dialog, wait_dialog_gone, wait_saved, wait_text
from test_exchange import FIXTURES, choose_file, other_program


def test_code_replay_and_pasting_into_the_editor(session, tmp_path):
    app, game = open_new(session, "--seed", 1, moves=["left", "down", "right"])
    board = app.board()
    app.action("win.export-replay")
    choose_file(app, "Export Replay", tmp_path / "replay")
    wait_for((tmp_path / "replay").exists)
    assert (tmp_path / "replay").read_text() == session.cli("export", game, "--format", "verse").stdout

    app.action("win.copy-code")
    wait_text(app, "Code copied")
    app.action("win.paste")
    wait_saved(session, standing="practice", board=board, moves=0)

    app.action("win.edit-position")
    editor = wait_dialog(app, "Set Up Position")
    with other_program(session, app, "[[None, 2, 4], [8, None, 16]]"):
        editor.find("button", re.compile("Paste Position")).activate()
        wait_for(lambda: sum(each.role == "table cell" for each in editor.walk()) == 6, "the pasted board")
    editor.find("button", re.compile("Start")).activate()
    wait_dialog_gone(app)
    app.wait_board([[0, 2, 4], [8, 0, 16]])

    app.action("win.export-replay")
    wait_text(wait_dialog(app, "Export Failed"), "two new tiles")


def test_window_follows_a_bot(session):
    game = session.cli_json("new", "--size", "6x6", "--seed", 1)["id"]
    command = [session.cli_program, "play", str(game), "--json"]
    with subprocess.Popen(command, env=session.env, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as bot:

        def play(words):
            bot.stdin.write(words.replace(" ", "\n").encode() + b"\n")
            bot.stdin.flush()
            return [json.loads(bot.stdout.readline()) for _ in words.split()][-1]

        play("left")
        app = session.start("--game", game)
        for words in ["down", "right up left down right", "undo undo", "up", "left"]:
            state = play(words)
            app.wait_board(state["board"])
            wait_card(app, "Moves", state["moves"])

    app.keys("Right")
    wait_saved(session, game, total_moves=state["total_moves"] + 1)
    session.cli("check")


def test_gnome_files_are_classic_if_it_dealt_fours(session):
    shutil.copytree(FIXTURES / "gnome-scores", session.data_dir / "gnome-2048" / "scores")
    app = session.start()
    app.find("check box", re.compile("It also dealt 4s")).click()
    app.find("button", re.compile("^_?Import")).click()
    wait_text(app, "3 scores added")
    assert len(session.cli_json("scores", "--all")) == 3

    app.keys("ctrl+o")
    wait_for(lambda: app.children[-1].name == "Import Games and Scores")
    app.children[-1].find("check box", re.compile("also dealt 4s")).click()
    choose_file(app, "Import Games and Scores", FIXTURES / "gnome-save" / "saved")
    wait_saved(session, standing="practice", variant="classic")
