import contextlib
import re
import sqlite3

from board_support import open_position, open_window
from harness import wait_for
from playing import wait_dialog_gone


def open_editor(app):
    return open_window(app, "Set Up Position", action="win.edit-position")


def test_keyboard(session):
    app = open_position(session, "2 0 8/0 4 0")
    open_editor(app)
    app.keys("plus", "Right", *"1024", "Right", "minus", "Right", "Down", "7", "5", "Left", "Delete")
    app.keys("Left", *"128", "Return")

    wait_dialog_gone(app)
    app.wait_board([[4, 1024, 4], [128, 0, 512]])
    game, before = session.cli_json("list")
    assert (game["board"], game["standing"]) == ([[4, 1024, 4], [128, 0, 512]], "practice")
    assert before["board"] == [[2, 0, 8], [0, 4, 0]]


def test_mouse_size_variant_and_refusals(session):
    app = open_position(session, "2 4/8 0")
    editor = open_editor(app)
    start = editor.find("button", "Start")

    editor.find("table cell", "Row 2, column 2: empty").click()
    editor.find("button", "64").click()
    editor.find("label", "Nothing can move in this position.")
    assert not start.has_state("sensitive")

    editor.find("button", "Clear Board").click()
    editor.find("table row", "Row 1: empty, empty.")
    assert not start.has_state("sensitive")

    editor.find("spin button", "Columns").click(across=0.9)
    editor.find("table cell", "Row 1, column 3: empty").click()
    editor.find("button", "2048").click()
    editor.find("button", "Double the Tile").click()
    editor.find("combo box", "Variant").click()
    wait_for(lambda: editor.has("label", "Cascade"), "the list of variants")
    app.keys("End", "Return")
    editor.wait_gone("label", "Twos Only")
    start.click()

    wait_dialog_gone(app)
    app.wait_board([[0, 0, 4096], [0, 0, 0]])
    assert session.cli_json("list")[0]["variant"] == "cascade"


def test_escape_changes_nothing(session):
    app = open_position(session, "2 4/8 0")
    open_editor(app)
    app.keys("plus", "Escape")
    wait_dialog_gone(app)
    assert [game["board"] for game in session.cli_json("list")] == [[[2, 4], [8, 0]]]


def test_the_largest_tile_and_a_restart_with_fresh_tiles(session):
    app = open_position(session, "2 0 0/0 0 0/0 0 0")
    editor = open_editor(app)
    editor.find("button", str(2**40)).activate()
    editor.find("table cell", re.compile("Row 1, column 1: 1.?099"))
    app.keys("Return")
    wait_dialog_gone(app)
    opening = [[2**40, 0, 0], [0, 0, 0], [0, 0, 0]]
    app.wait_board(opening)

    app.keys("Right")
    wait_for(lambda: app.board() != opening)
    app.keys("ctrl+r")
    app.wait_board(opening)
    again, first, _ = session.cli_json("list")
    assert (again["moves"], again["standing"], first["moves"]) == (0, "practice", 1)
    with contextlib.closing(sqlite3.connect(session.database)) as database:
        assert database.execute("SELECT count(DISTINCT seed) FROM games").fetchone() == (3,)

    app.keys("ctrl+n")
    wait_for(lambda: not app.action_enabled("win.restart"))
