"""Hints, autoplay and review. Small boards are solved exactly, so most of this needs no weights."""

import re
import shutil
import subprocess

import pytest

from board_support import listening
from harness import wait_equal, wait_for
from playing import (
    CIRCLE,
    has_text,
    open_new,
    possible_moves,
    saved,
    settle,
    wait_card,
    wait_dialog,
    wait_dialog_gone,
    wait_saved,
    wait_text,
)
from requirements import BUILD_DIR

HINT = re.compile("^Hint: ")
ACTIONS = ["win.hint", "win.autoplay", "win.review"]
# Solving this size takes seconds, which leaves time to interrupt.
SLOW = ["--size", "2x4"]
# Played in circles, this game is lost, through both bad decisions and bad luck.
LOST_GAME = ["--size", "2x3", "--seed", 1]
LOST_MOVES = [key.lower() for key in CIRCLE] * 15


def move(app):
    app.keys(possible_moves(app.board())[0])


def answer(app, title, button):
    wait_dialog(app, title).find("button", button).click()


def wait_autoplay(app, is_playing):
    wait_equal(lambda: app.action_state("win.autoplay"), is_playing)


def test_a_hint_asks_first_is_shown_and_heard_and_goes_with_its_position(session, desktop):
    app, game = open_new(session, "--size", "2x3")
    app.keys("ctrl+h")
    wait_dialog(app, "Play with Help?")
    app.keys("Return")
    wait_dialog_gone(app)
    assert not app.has("image", HINT) and saved(session, game)["standing"] == "unassisted"

    with listening(desktop) as wait_to_hear:
        app.find("button", "Hint").click()
        answer(app, "Play with Help?", "Show Hint")
        app.find("image", HINT)
        wait_dialog_gone(app)
        wait_saved(session, game, standing="assisted")
        app.keys("ctrl+h")
        wait_to_hear("Hint: ")

    move(app)
    app.wait_gone("image", HINT)

    # Here the directions differ: only a move to the side merges the 16s.
    board = "16 16 4/2 8 0"
    advice = session.cli_json("hint", "--board", board)
    app.action("win.open-game", f"int64 {session.cli_json('new', '--board', board)['id']}")
    app.wait_board([[16, 16, 4], [2, 8, 0]])
    app.keys("ctrl+h")
    arrow = app.find("image", re.compile(f"^Hint: {advice['best'].title()}"))
    values = advice["values"]
    others = [value for way, value in values.items() if value is not None and way != advice["best"]]
    shown = sorted(float(re.search(r"[\d.]+", label)[0]) for label in arrow.parent.labels())
    assert shown == pytest.approx(sorted(100 - 100 * v / values[advice["best"]] for v in others), abs=0.5)

    middle_x, middle_y = app.find("table").point()
    x, y = arrow.point()
    across = abs(x - middle_x) > abs(y - middle_y)
    assert advice["best"] == (["right", "left"][x < middle_x] if across else ["down", "up"][y < middle_y])

    app.keys("ctrl+n")
    app.wait_gone("image", HINT)


def test_interrupted_searches_show_nothing_and_cost_nothing(session, desktop):
    session.set_setting("ask-before-assist", False)
    app, game = open_new(session, *SLOW)
    app.keys("ctrl+h", possible_moves(app.board())[0])
    wait_saved(session, game, moves=1)

    app.action("win.review")
    wait_dialog(app, "Going Over Your Moves").find("progress bar")
    app.keys("Return")
    wait_dialog_gone(app)

    with listening(desktop) as wait_to_hear:
        app.keys("ctrl+h")
        wait_to_hear("Thinking")
    app.keys("ctrl+n")
    app.wait_gone("label", "Thinking…")
    assert not app.has("image", HINT)

    app.keys("ctrl+h", "ctrl+q")
    assert app.wait_for_exit() == 0
    assert saved(session, game)["standing"] == "unassisted"


def test_autoplay_asks_makes_practice_and_stops_for_every_reason(session):
    app, game = open_new(session, "--seed", 1)
    app.action("win.autoplay")
    wait_dialog(app, "Make This Game Practice?")
    app.keys("Escape")
    wait_dialog_gone(app)
    assert not app.action_state("win.autoplay") and saved(session, game)["standing"] == "assisted"

    app.action("win.autoplay")
    answer(app, "Make This Game Practice?", "Start Autoplay")
    wait_dialog_gone(app)
    wait_saved(session, game, standing="practice")
    app.find(None, "Fastest").click()
    wait_for(lambda: saved(session, game)["moves"] > 30, "the coach to play on")
    assert app.action_state("win.autoplay-speed") == 500

    # Left to themselves, these would undo a move and open a menu.
    for key in "z", "F10":
        app.keys(key)
        wait_autoplay(app, False)
        settle(app)
        assert not saved(session, game)["can_redo"] and not has_text(app, "The Coach Is Playing")
        app.action("win.autoplay")
        wait_autoplay(app, True)

    app.action("win.page", "'games'")
    wait_autoplay(app, False)
    assert not any(map(app.action_enabled, ACTIONS))

    app.action("win.page", "'play'")
    app.action("win.autoplay")
    wait_autoplay(app, True)
    small = session.cli_json("new", "--size", "2x2", "--practice")["id"]
    app.action("win.open-game", f"int64 {small}")
    wait_autoplay(app, False)
    assert saved(session, small)["moves"] == 0

    app.action("win.autoplay")
    wait_text(app, "Game Over")
    wait_autoplay(app, False)


def test_a_review_agrees_with_the_command_line_and_leads_back_into_the_game(session):
    game = session.cli_json("new", *LOST_GAME)["id"]
    session.cli("play", game, input="\n".join(LOST_MOVES))
    expected = session.cli_json("review", game)
    assert {moment["cause"] for moment in expected["moments"]} == {"decision", "luck"}
    titles = [f"Move {moment['move']}: Bad {moment['cause'].title()}" for moment in expected["moments"]]
    grades = [each["grade"] for each in expected["moves"]]

    app = session.start("--game", game, size=(360, 540))
    app.find("button", "Review").click()
    sheet = wait_dialog(app, "Moments That Mattered")
    name = f"Accuracy {expected['accuracy']:.0f}%, {len(grades)} moves"
    summary = sheet.find("list item", name)
    for grade in set(grades):
        assert f"{grade.title()}: {grades.count(grade)}" in summary.description
    assert [row.name for row in sheet.find_all("list item", re.compile("^Move "))] == titles

    app.keys("Tab")
    chart = sheet.find("list item", re.compile("^Chart"))
    wait_for(lambda: chart.has_state("focused"), "Tab to reach the chart")
    danger = max(each["danger"] for each in expected["moves"])
    assert f"losing soon peaked at {danger:.0%}" in chart.description

    app.keys("Tab", "Return")
    wait_text(sheet, "Moment 1 of")
    app.keys("Escape")
    wait_for(lambda: sheet.find("list item", titles[0]).has_state("focused"), "the way back to the row")
    app.keys("Return")
    first = expected["moves"][expected["moments"][0]["move"] - 1]
    wait_text(sheet, f"You moved {first['played']}. {first['best'].title()} was better.")
    wait_text(sheet, f"Played: {first['grade'].title()}")
    sheet.find("image", "The better move")
    assert saved(session, game)["over"]

    app.keys("Return")
    wait_dialog_gone(app)
    wait_saved(session, game, moves=first["move"] - 1)
    app.find("image", "The better move")
    app.keys(first["best"].title())
    wait_saved(session, game, moves=first["move"], total_moves=len(grades) + 1)

    # The current line is another now, so only the review that was kept has this many moves.
    app.find("button", "Back to Review").click()
    wait_dialog(app, "Moments That Mattered").find("list item", name)
    app.keys("Escape")
    wait_dialog_gone(app)
    app.action("win.review")
    app.find("list item", re.compile(f"^Accuracy .*, {first['move']} moves"))
    app.action("win.new-game")
    wait_dialog_gone(app)
    app.wait_gone("button", "Back to Review")


def test_a_review_of_a_game_in_progress_asks_and_makes_it_assisted(session):
    app, game = open_new(session, "--size", "2x3")
    assert not app.action_enabled("win.review")
    move(app)
    app.action("win.review")
    answer(app, "Play with Help?", "Review Game")
    app.find("list item", re.compile("^Accuracy .*, 1 move$"))
    wait_saved(session, game, standing="assisted")


def test_purist_mode_hides_the_coach(session):
    session.set_setting("purist-mode", True)
    app, _ = open_new(session, *LOST_GAME, moves=LOST_MOVES)
    wait_text(app, "Game Over")
    assert not app.has("button", "Review") and not app.has("button", "Hint")
    assert not app.action_enabled("win.review")

    app.keys("ctrl+n")
    wait_card(app, "Moves", 0)
    assert not any(map(app.action_enabled, ACTIONS))
    app.keys("F10")
    wait_text(app, "Preferences")
    assert not has_text(app, "Autoplay") and not has_text(app, "Review")

    session.set_setting("purist-mode", False)
    wait_text(app, "Autoplay")
    assert app.action_enabled("win.hint")


def test_a_game_open_elsewhere_is_refused(session):
    game = session.cli_json("new", "--size", "5x5", "--seed", 2)["id"]
    command = [session.cli_program, "play", str(game), "--json"]
    with subprocess.Popen(command, env=session.env, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as bot:
        bot.stdin.write(b"left\n")
        bot.stdin.flush()
        bot.stdout.readline()

        app = session.start("--game", game)
        for action in ACTIONS:
            app.action(action)
        wait_text(app, "No coaching while open elsewhere")
        assert len(app.children) == 1 and not app.has("image", HINT) and not app.action_state("win.autoplay")
        wait_saved(session, game, moves=1, standing="assisted")


@pytest.mark.parametrize("weights", [None, b"not weights" * 100], ids=["missing", "damaged"])
def test_bad_data_is_reported_once_and_only_when_used(session, tmp_path, weights):
    # The program looks for its data from where it stands.
    build = tmp_path / "build"
    for folder in "meson-info", "src/ui", "data/coach":
        (build / folder).mkdir(parents=True)
    shutil.copy(BUILD_DIR / "data" / "gschemas.compiled", build / "data")
    session.program = shutil.copy(session.program, build / "src" / "ui")
    if weights:
        (build / "data" / "coach" / "coach.weights").write_bytes(weights)

    app, _ = open_new(session, "--seed", 1)
    assert not has_text(app, "weaker")
    app.keys("ctrl+h")
    app.find("image", HINT)
    wait_text(app, "The coach is weaker without its data")
    app.find("button", "Dismiss").click()
    move(app)
    app.wait_gone("image", HINT)

    app.keys("ctrl+h")
    app.find("image", HINT)
    assert not has_text(app, "weaker")
