"""Looking back: the timeline, replay, branches, and the question before a game counts as helped."""

import re

from harness import wait_equal, wait_for
from playing import CIRCLE, ROOMY_GAME, card, has_text, open_new, open_popover, possible_moves, saved, settle
from playing import wait_card, wait_dialog, wait_dialog_gone, wait_saved, wait_text

LONG_GAME = {"moves": CIRCLE * 100}


def play_one_move_and_undo(session, app):
    """Returns the key that would now start a branch."""
    first, other, *_ = possible_moves(app.board())
    app.keys(first, "z")
    wait_saved(session, total_moves=1, moves=0, standing="unassisted")
    return other


def test_keys_and_the_slider_go_anywhere_on_the_line(session):
    app, game = open_new(session, *ROOMY_GAME, **LONG_GAME)
    end = saved(session, game)

    app.keys("Home", "Page_Down")
    wait_for(lambda: 0 < saved(session, game)["moves"] < end["moves"], "the first mark")
    assert max(map(max, app.board())) == 128
    app.keys("z")
    wait_equal(lambda: max(map(max, app.board())), 64)
    app.keys("End", "Page_Up", "z")
    wait_equal(lambda: max(map(max, app.board())), max(map(max, end["board"])) // 2)

    app.keys("Home")
    wait_card(app, "Moves", 0)
    timeline = app.find("slider", "Timeline")
    timeline.click(across=0.5)
    wait_for(lambda: abs(int(card(app, "Moves")) - end["moves"] / 2) < 20, "the middle of the line")
    app.wait_board(saved(session, game)["board"])
    timeline.drag(600, 0)
    app.wait_board(end["board"])


def test_holding_undo_rewinds_until_it_is_let_go(session):
    app, game = open_new(session, *ROOMY_GAME, **LONG_GAME)
    end = saved(session, game)["moves"]

    session.desktop.xdotool("mousemove", *app.find("button", "Undo").point(), "mousedown", 1)
    try:
        wait_for(lambda: saved(session, game)["moves"] < end - 5, "the game to rewind")
    finally:
        session.desktop.xdotool("mouseup", 1)
    app.keys("End")
    wait_card(app, "Moves", end)
    settle(app)
    assert card(app, "Moves") == str(end)


def test_replay_plays_from_the_opening_pauses_and_stops_at_the_end(session):
    app, game = open_new(session, *ROOMY_GAME, **LONG_GAME)
    end = saved(session, game)

    app.find(None, "Replay").click()
    wait_for(lambda: 0 < int(card(app, "Moves")) < end["moves"], "the replay to run")
    app.keys("Escape")
    wait_equal(lambda: app.action_state("win.replay"), False)
    assert 0 < saved(session, game)["moves"] < end["moves"]

    app.action("win.replay-speed", "uint32 1000")
    app.action("win.replay")
    app.wait_board(end["board"])
    wait_equal(lambda: app.action_state("win.replay"), False)
    assert saved(session, game)["total_moves"] == end["total_moves"]


def test_a_branch_can_be_switched_to_after_a_restart(session):
    app, game = open_new(session, *ROOMY_GAME, moves=CIRCLE * 3)
    first_line = app.board()
    app.keys("z", "z", "Up")
    second_line = wait_saved(session, game, total_moves=13)["board"]
    app.kill()

    app = session.start()
    for title, board in ("First line", first_line), ("Branch after move 10", second_line):
        open_popover(app, "Branches")
        wait_for(lambda: re.search("more|less|same", app.find("button", title).description), "the fresh list")
        app.find("label", title).click()
        app.wait_board(board)


def test_a_wide_window_names_and_compares_branches(session):
    app, game = open_new(session, *ROOMY_GAME, moves=CIRCLE * 3, size=(1100, 700))
    first = saved(session, game)
    wait_text(app, "Both ways are kept here")
    app.keys(*"zzzzzz", "Up")
    second = wait_saved(session, game, total_moves=13)
    difference = wait_text(app, f"{first['score'] - second['score']} points more")
    assert difference.point(0, 0)[0] > app.find("table").point(1, 0)[0]

    app.find("button", "Rename First line").click()
    wait_dialog(app, "Rename Branch")
    app.type("<b>Safe & slow")
    app.keys("Return")
    wait_text(app, "<b>Safe & slow")
    app.kill()

    app = session.start()
    app.find("button", "Compare with <b>Safe & slow").click()
    dialog = wait_dialog(app, "After move 12. They part at move 7.")
    assert {f"{first['score']} points", f"{second['score']} points"} <= set(dialog.labels())
    app.keys("Home")
    shared = session.cli_json("show", game, "--move", 6)["score"]
    wait_equal(lambda: dialog.labels().count(f"{shared} points"), 2)
    assert saved(session, game)["board"] == second["board"]


def test_slipped_keys_cannot_answer_the_question(session):
    app = session.start()
    branch = play_one_move_and_undo(session, app)

    app.keys(branch, *CIRCLE, "z", "y", delay_ms=10)
    dialog = wait_dialog(app, "Try a Different Move?")
    app.keys("Left", "Up")
    wait_text(dialog, "Keys are not played until you answer.")
    wait_saved(session, total_moves=1, moves=0, standing="unassisted")

    app.keys("alt+k")
    wait_saved(session, total_moves=1, moves=1, standing="unassisted")
    wait_dialog_gone(app)

    app.keys("z", branch)
    wait_dialog(app, "Try a Different Move?")
    app.keys("Escape")
    wait_dialog_gone(app)
    wait_saved(session, total_moves=1, moves=0, standing="unassisted")


def test_agreeing_is_the_default_and_is_asked_once(session):
    app = session.start()
    app.keys(play_one_move_and_undo(session, app))
    dialog = wait_dialog(app, "Try a Different Move?")
    assert dialog.find("check box").has_state("checked")
    app.keys("Return")
    wait_saved(session, total_moves=2, moves=1, standing="assisted")
    wait_text(app, "4 × 4 · Classic · With Help")
    wait_dialog_gone(app)

    app.keys("ctrl+n")
    wait_card(app, "Moves", 0)
    app.keys(play_one_move_and_undo(session, app))
    wait_saved(session, total_moves=2, standing="assisted")
    assert session.setting("ask-before-assist"), "a hint or autoplay still asks"


def test_the_question_goes_when_its_game_does(session):
    app = session.start()
    app.keys(play_one_move_and_undo(session, app))
    game = saved(session)["id"]
    wait_dialog(app, "Try a Different Move?")
    session.launch("--new")
    wait_dialog_gone(app)
    wait_saved(session, game, total_moves=1, standing="unassisted")


def test_practice_starts_from_the_position_shown(session):
    app, game = open_new(session, *ROOMY_GAME, moves=CIRCLE * 3)
    app.keys("z")
    before = wait_saved(session, game, moves=11)

    open_popover(app, "Main Menu")
    app.find("menu item", "This Game").click()
    app.find("menu item", re.compile("Practice from This Position")).click()
    wait_saved(session, standing="practice", board=before["board"], score=0)
    assert saved(session, game) == before

    app.action("win.page", "'scores'")
    app.action("win.practice")
    wait_equal(lambda: app.action_state("win.page"), "play")


def test_purist_mode_takes_the_history_away(session):
    session.set_setting("purist-mode", True)
    app, game = open_new(session, *ROOMY_GAME, moves=CIRCLE)
    assert not app.has("button", "Undo") and not app.has("slider") and not app.has(None, "Replay")
    app.keys("z", "ctrl+z", "Home", "Page_Up")
    settle(app)
    assert saved(session, game)["moves"] == 4 and has_text(app, "With Help")

    session.set_setting("purist-mode", False)
    app.find("button", "Undo").click()
    wait_saved(session, game, moves=3)


def test_the_standing_is_focused_and_a_long_toast_wraps(session):
    app = session.start(*ROOMY_GAME, size=(360, 540))
    open_popover(app, re.compile("Classic · With Help"))
    wait_for(lambda: app.find("list item", re.compile("^With Help")).has_state("focused"), "the focus")
    app.keys("Escape")

    line_height = wait_text(app, "Moves").extents[3]
    app.action("win.practice")
    wait_for(lambda: wait_text(app, "The other game is kept").extents[3] > 2 * line_height, "a second line")
