"""The window's ways in and out."""

import contextlib
import fcntl
import os
import re
import shutil
import sqlite3

from harness import Home, wait_equal, wait_for
from harness_desktop import spawn, stop
from playing import (
    has_text,
    open_new,
    saved,
    wait_card,
    wait_dialog,
    wait_dialog_gone,
    wait_saved,
    wait_text,
)
from requirements import BUILD_DIR, SOURCE_DIR, require_module

FIXTURES = SOURCE_DIR / "tests" / "fixtures" / "formats"
REPLAY = FIXTURES / "android" / "4x4.json"
REPLAY_END = [[0, 8, 16, 2], [2, 0, 0, 8], [0, 0, 0, 4], [0, 0, 0, 0]]
BIG_BOARD = ["--size", "6x6", "--seed", 1]
FOUR_MOVES = ["Right", "Down", "Left", "Up"]
ACCEPT = re.compile("^_?(Import|Save)")
QUESTION = "Count this in your scores?"
OFFER = "GNOME 2048"


def choose_file(app, title, path):
    """Answers GTK's own file dialog."""
    xdotool = app.desktop.xdotool
    wait_equal(lambda: xdotool("getactivewindow", "getwindowname", status=None), title)
    dialog = app.active_window_id()
    wait_equal(lambda: app.children[-1].name, title)
    app.keys("ctrl+l")

    def focused_entry():
        entries = (each for each in app.children[-1].walk() if each.role in ("entry", "text"))
        return next((each for each in entries if each.has_state("focused")), None)

    # Typing would race with the dialog's own completion.
    wait_for(focused_entry, "the dialog's entry").set_text(str(path))

    # It ignores its button until it has looked the path up. Return could reach the next dialog instead.
    button = app.children[-1].find("button", ACCEPT)

    def answered():
        button.try_to_activate()
        return app.active_window_id() != dialog

    wait_for(answered, "the file dialog to close")


def answer_question(app, button):
    wait_dialog(app, QUESTION).find("button", re.compile(button)).activate()
    wait_dialog_gone(app)


def windows_of(session, pid):
    return session.desktop.xdotool("search", "--onlyvisible", "--pid", pid, status=None).split()


@contextlib.contextmanager
def other_program(session, app, offered):
    """Yields the window of a program that has put a file or a text on the clipboard."""
    process = spawn([BUILD_DIR / "tests" / "e2e" / "other-program", offered], env=session.env)
    try:
        window = wait_for(lambda: windows_of(session, process.pid))[0]
        wait_equal(app.active_window_id, window)
        yield window
    finally:
        stop(process)


def test_arguments_are_imported_and_the_last_is_shown(session):
    (session.path / "<b>bad & cut").write_text("4x4-1_00000g0")
    shutil.copy(FIXTURES / "position" / "rows.txt", session.path)
    app = session.start("rows.txt", REPLAY)
    answer_question(app, "ount It")
    app.wait_board(REPLAY_END)
    wait_text(app, "2 games added")
    app.keys("z")
    wait_card(app, "Moves", 15)

    session.launch("<b>bad & cut", "rows.txt")
    wait_text(wait_dialog(app, "Could Not Import"), "<b>bad & cut: Record 3: The replay is cut off")
    app.keys("Return")
    wait_dialog_gone(app)
    app.wait_board([[2, 0, 4], [0, 2048, 8]])
    assert len(session.cli_json("list")) == 2


def test_file_dialogs(session, tmp_path):
    app = session.start()
    app.keys("ctrl+o")
    choose_file(app, "Import Games and Scores", REPLAY)
    answer_question(app, "ount It")
    app.wait_board(REPLAY_END)
    game = session.cli_json("list")[-1]["id"]
    other = session.cli_json("new")["id"]

    wait_dialog_gone(app)
    app.keys("ctrl+e")
    choose_file(app, "Export Game", tmp_path / "this")
    app.action("win.export-game", f"int64 {other}")
    choose_file(app, "Export Game", tmp_path / "other")
    app.action("win.export-all")
    choose_file(app, "Export Everything", tmp_path / "all")
    app.action("win.save-picture")
    choose_file(app, "Save Picture", tmp_path / "picture")

    wait_for(lambda: all((tmp_path / name).exists() for name in ["this", "other", "all", "picture"]))
    for name, what in [("this", game), ("other", other), ("all", "--all")]:
        assert (tmp_path / name).read_text() == session.cli("export", what).stdout
    picture = require_module("PIL.Image").open(tmp_path / "picture")
    assert picture.format == "PNG" and 1000 < picture.width < picture.height < 1400
    assert len(picture.getcolors(picture.width * picture.height)) > 5


def test_clipboard_and_drop(session):
    app, game = open_new(session, *BIG_BOARD, moves=["left", "down"])
    board = app.board()
    app.keys("ctrl+c")
    wait_text(app, "Position copied")
    app.keys("ctrl+v")
    wait_saved(session, standing="practice", board=board, moves=0)
    wait_card(app, "Moves", 0)

    # Pasted again after some play, it is the same game, back at that position.
    app.keys("Up")
    wait_card(app, "Moves", 1)
    app.keys("ctrl+v")
    app.wait_board(board)
    assert len(session.cli_json("list")) == 2

    app.keys("alt+2", "ctrl+f")
    entry = app.find("entry")
    wait_for(lambda: entry.has_state("focused") or entry.children[1].has_state("focused"))
    app.keys("ctrl+v")
    wait_for(lambda: entry.text.count("/") == 5, "the position in the search entry")
    assert app.action_state("win.page") == "games"

    with other_program(session, app, "https://example.com/p/12000003"):
        app.action("win.paste")
        wait_equal(lambda: app.action_state("win.page"), "play")
        app.wait_board([[2, 4, 0, 0], [0, 0, 0, 8]])

    with other_program(session, app, REPLAY) as window:
        xdotool = session.desktop.xdotool
        x, y, width, height = app.geometry()
        xdotool("windowmove", "--sync", window, x, y, "mousemove", x + 30, y + 30, "mousedown", 1)

        def dragged_over():
            for step in range(10):
                xdotool("mousemove", x + 40 + step * width // 20, y + 40 + step * height // 20)
            return len(windows_of(session, xdotool("getwindowpid", window))) > 1

        wait_for(dragged_over, "the drag to start")
        dragged_over()
        xdotool("mouseup", 1)
        app.find("button", re.compile("ount It")).activate()
        app.wait_board(REPLAY_END)


def test_long_import_leaves_play_free_and_can_be_cancelled(session):
    slow = session.path / "slow.json"
    slow.write_text(REPLAY.read_text() + '{"ply":"delay","moves":[[],[],[],[],[],[],[],[],[]]}' * 2_000_000)
    app, game = open_new(session, *BIG_BOARD)
    session.launch(slow)
    wait_text(app, "Importing “slow.json”")
    app.keys(*FOUR_MOVES)
    wait_saved(session, game, moves=4)

    app.find("button", re.compile("Cancel")).activate()
    wait_text(app, "Import cancelled")
    assert not has_text(app, "Importing") and len(session.cli_json("list")) == 1

    session.launch(slow)
    wait_text(app, "Importing “slow.json”")
    app.quit()
    assert len(session.cli_json("list")) == 1
    slow.unlink()


def test_open_game_takes_further_moves(session, tmp_path):
    app, game = open_new(session, *BIG_BOARD, moves=["right"])
    elsewhere = Home(tmp_path / "elsewhere")
    elsewhere.cli("import", "-", input=session.cli("export", game).stdout)
    state = elsewhere.cli_json("play", 1, input="down\nleft\n")
    (tmp_path / "longer").write_text(elsewhere.cli("export", 1).stdout)

    session.launch(tmp_path / "longer")
    wait_text(app, "1 game extended")
    app.wait_board(state["board"])
    app.kill()
    wait_saved(session, game, moves=3, board=state["board"])


def test_board_stays_if_the_player_moved_meanwhile(session, tmp_path):
    app, game = open_new(session, *BIG_BOARD)
    os.mkfifo(tmp_path / "pipe")
    session.launch(tmp_path / "pipe")
    app.keys("Right")
    board = wait_saved(session, game, moves=1)["board"]

    (tmp_path / "pipe").write_text(REPLAY.read_text())
    answer_question(app, "ount It")
    button = app.find("button", re.compile("Open"))
    assert app.board() == board
    button.activate()
    app.wait_board(REPLAY_END)


def test_gnome_folder_is_offered_once(session):
    folder = session.data_dir / "gnome-2048"
    shutil.copytree(FIXTURES / "gnome-scores", folder / "scores")
    shutil.copy(FIXTURES / "gnome-save" / "saved", folder)
    before = {file: file.stat().st_mtime_ns for file in [folder, *folder.rglob("*")]}

    app, game = open_new(session, *BIG_BOARD)
    wait_text(app, OFFER)
    app.keys("Right")
    wait_card(app, "Moves", 1)
    app.find("button", re.compile("^_?Import")).click()
    wait_text(app, "1 game added, 3 scores added")
    app.wait_board([[0, 2, 0, 16], [4, 0, 0, 8], [0, 0, 2, 64]])
    app.quit()

    assert not has_text(session.start(), OFFER)
    assert before == {file: file.stat().st_mtime_ns for file in [folder, *folder.rglob("*")]}


def test_quitting_offers_to_export_unsaved_games(session, tmp_path):
    app, game = open_new(session, *BIG_BOARD)
    with contextlib.closing(sqlite3.connect(session.database)) as database:
        database.execute("BEGIN IMMEDIATE")
        app.keys(*FOUR_MOVES)
        wait_card(app, "Moves", 4)
        board = app.board()
        app.keys("ctrl+n", "Left", "Right", "ctrl+q")
        wait_dialog(app, "Quit with Unsaved Moves?").find("button", re.compile("Export")).activate()
        choose_file(app, "Export Unsaved Games", tmp_path / "rescued")
        assert app.wait_for_exit() == 0

    extended, added = session.cli_json("import", tmp_path / "rescued")
    assert (extended["id"], extended["moves"], extended["board"]) == (game, 4, board)
    assert added["moves"] > 0 and added["standing"] == "unassisted"


def test_export_needs_no_database(session, tmp_path):
    session.data_dir.mkdir(parents=True, exist_ok=True)
    session.database.parent.write_text("in the way")
    app = session.start(*BIG_BOARD)
    app.keys(*FOUR_MOVES)
    wait_card(app, "Moves", 4)
    board = app.board()

    app.action("win.export-all")
    choose_file(app, "Export Everything", tmp_path / "all")
    wait_text(app, "The export holds only what could be read")
    (state,) = Home(tmp_path / "elsewhere").cli_json("import", tmp_path / "all")
    assert (state["moves"], state["board"]) == (4, board)

    # The longest name there can be leaves no room for the draft's, so this write fails.
    wait_dialog(app, "Export Is Incomplete")
    app.keys("Return")
    wait_dialog_gone(app)
    app.keys("ctrl+e")
    choose_file(app, "Export Game", tmp_path / ("n" * 255))
    wait_text(wait_dialog(app, "Export Failed"), "File name too long")


def test_only_games_that_may_be_someone_elses_are_asked_about(session, tmp_path):
    app, game = open_new(session, "--seed", 7, moves=["left", "down", "right", "up"] * 3)
    own = session.cli_json("scores", "--all")
    friend = Home(tmp_path / "friend")
    friend.cli("import", "-", REPLAY, input=session.cli("export", game).stdout)
    (tmp_path / "ours").write_text(friend.cli("export", "--all").stdout)

    session.launch(tmp_path / "ours")
    wait_text(wait_dialog(app, QUESTION), "“ours” has 1 game that is new here.")
    app.keys("Escape")
    wait_text(app, "Import cancelled")
    assert len(session.cli_json("list")) == 1

    session.launch(tmp_path / "ours")
    answer_question(app, "Don’t Count")
    app.wait_board(REPLAY_END)
    assert [saved(session, each)["standing"] for each in (game, game + 1)] == ["assisted", "practice"]
    assert own and session.cli_json("scores", "--all") == own

    session.cli("delete", game)
    session.launch(tmp_path / "ours")
    wait_saved(session, standing="assisted", id=game + 2)
    assert not has_text(app, QUESTION)

    session.launch(FIXTURES / "verse-older" / "4x4.txt", FIXTURES / "redouble" / "version-1.redouble")
    wait_dialog(app, QUESTION)
    app.action("app.quit", wait=False)
    assert app.wait_for_exit() == 0


def test_a_relaunched_window_outlasts_the_last_ones_export(session, tmp_path):
    session.cli("new")
    with open(session.database.with_suffix(".lock"), "r+") as lock:
        # The export waits for this lock to open the database.
        fcntl.lockf(lock, fcntl.LOCK_EX, 1)
        app = session.start()
        app.action("win.export-all")
        choose_file(app, "Export Everything", tmp_path / "all")
        app.keys("ctrl+q")
        wait_for(lambda: not windows_of(session, app.process.pid), "the window to close")
        session.launch()
        app.wait_until_ready()

    wait_for((tmp_path / "all").exists)
    app.keys("Left", "Up", "Right")
    wait_for(lambda: saved(session)["moves"] > 0, "a move in the new window")
    app.quit()


def test_a_dotted_name_is_not_offered_as_a_hidden_file(session):
    app, _ = open_new(session, "--name", ".hidden")
    app.keys("ctrl+e")
    wait_equal(lambda: app.children[-1].name, "Export Game")
    wait_for(
        lambda: "hidden.redouble"
        in [each.text for each in app.children[-1].walk() if each.role in ("entry", "text")]
    )
