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
RISK = re.compile(r"^(Left|Right|Up|Down) · loses (\d+)%$")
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


def shown_risks(app):
    """The percentages on the edges of the board, by direction."""
    matches = (RISK.match(label.name) for label in app.find_all("label", RISK))
    return {match[1].lower(): int(match[2]) for match in matches}


def side_of(app, widget):
    middle_x, middle_y = app.find("table").point()
    x, y = widget.point()
    across = abs(x - middle_x) > abs(y - middle_y)
    return ["right", "left"][x < middle_x] if across else ["down", "up"][y < middle_y]


def lose_game(session):
    """The game's id, and what the command line says of it."""
    game = session.cli_json("new", *LOST_GAME)["id"]
    session.cli("play", game, input="\n".join(LOST_MOVES))
    return game, session.cli_json("review", game)


def title_of(move):
    return f"Move {move['move']}: {move['grade'].title()}"


def wait_move(app, move):
    app.wait_board(move["board"])
    app.find("label", title_of(move))


def test_a_hint_asks_first_is_shown_and_heard_and_goes_with_its_position(session, desktop):
    app, game = open_new(session, "--size", "2x3")
    app.keys("ctrl+h")
    wait_dialog(app, "Play with Help?")
    app.keys("Return")
    wait_dialog_gone(app)
    assert not app.has("label", HINT) and saved(session, game)["standing"] == "unassisted"

    with listening(desktop) as wait_to_hear:
        app.find("button", "Hint").click()
        answer(app, "Play with Help?", "Show Hint")
        app.find("label", HINT)
        wait_dialog_gone(app)
        wait_saved(session, game, standing="assisted")
        app.keys("ctrl+h")
        assert " · loses " in wait_to_hear("Hint: ")

    move(app)
    app.wait_gone("label", HINT)

    # Here the directions differ: left loses at once, and down does not.
    board = "512 256 128 64/8 16 32 8/16 8 64 32/0 32 16 8"
    advice = session.cli_json("hint", "--board", board)
    app.action("win.open-game", f"int64 {session.cli_json('new', '--board', board)['id']}")
    app.wait_board([[int(tile) for tile in row.split()] for row in board.split("/")])
    app.keys("ctrl+h")
    hint = app.find("label", re.compile(f"^Hint: {advice['best'].title()}")).name
    assert "Left" in hint, "a reason names the move that is worse"
    wait_text(app, "Chance of losing within")
    risks = {way: 100 * risk for way, risk in advice["risks"].items() if risk is not None}
    assert shown_risks(app) == pytest.approx(risks, abs=0.51)
    for label in app.find_all("label", RISK):
        assert label.name.lower().startswith(side_of(app, label))
        assert label.extents[2] > label.extents[3], "it is upright"

    app.keys("ctrl+n")
    app.wait_gone("label", HINT)
    assert not shown_risks(app)


def test_interrupted_searches_show_nothing_and_cost_nothing(session, desktop):
    session.set_setting("ask-before-assist", False)
    app, game = open_new(session, *SLOW)
    app.keys("ctrl+h", possible_moves(app.board())[0])
    wait_saved(session, game, moves=1)

    app.action("win.review")
    app.find("progress bar")
    app.find("button", "Cancel").activate()
    app.wait_gone("progress bar")

    with listening(desktop) as wait_to_hear:
        app.keys("ctrl+h")
        wait_to_hear("Thinking")
    app.keys("ctrl+n")
    app.wait_gone("label", "Thinking…")
    assert not app.has("label", HINT)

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


def click_mark(app, across):
    """Finds the row of red marks by eye, since newer GTK does not tell just where the timeline is."""
    slider = app.find("slider", "Timeline")
    (left, top), (right, bottom) = slider.point(0, -0.5), slider.point(1, 1)
    strip = app.screenshot(whole_screen=True).crop((left, top, right, bottom))
    rows = [i // strip.width for i, (red, green, *_) in enumerate(strip.getdata()) if red > green + 150]
    app.desktop.xdotool("mousemove", slider.point(across)[0], top + sum(rows) // len(rows), "click", 1)


def test_a_review_agrees_with_the_command_line_and_leaves_the_game_as_it_was(session, desktop):
    game, expected = lose_game(session)
    moves = expected["moves"]
    grades = [move["grade"] for move in moves]
    mistakes = [move for move in moves if move["grade"] in ("mistake", "blunder")]
    before = saved(session, game)

    app = session.start("--game", game, size=(1000, 900))
    app.find("button", "Review").click()
    counts = f"{grades.count('mistake')} mistakes · {grades.count('blunder')} blunders"
    summary = app.find(None, f"{expected['accuracy']:.0f}% Accuracy. {counts}")
    assert f"Highest: {max(move['risk']['played'] for move in moves):.0%}" in summary.description
    rows = [row.name for row in app.find_all("list item", re.compile("^Move "))]
    assert [int(re.search(r"\d+", row)[0]) for row in rows] == [each["move"] for each in expected["moments"]]

    # It opens on the move that lost the game, and the keys go round the mistakes from there.
    wait_move(app, mistakes[-1])
    n_badges = len(app.find_all("label", re.compile("^Lost the game")))
    wait_text(app, "The game never recovered.")
    with listening(desktop) as wait_to_hear:
        for key, move in ("Down", mistakes[0]), ("Next", mistakes[1]), ("Prior", mistakes[0]):
            app.keys(key)
            wait_move(app, move)
            speech = wait_to_hear(title_of(move))
            assert f"You: {move['played'].title()} · loses {move['risk']['played']:.0%}" in speech
    assert len(app.find_all("label", re.compile("^Lost the game"))) == n_badges - 1
    first = mistakes[0]
    risks = shown_risks(app)
    assert [risks[first["played"]], risks[first["best"]]] == pytest.approx(
        [100 * first["risk"]["played"], 100 * first["risk"]["best"]], abs=0.51
    )
    sentence = app.find("label", re.compile("With perfect play")).name
    assert sentence in session.cli("review", game).stdout

    app.keys("Left")
    wait_move(app, moves[first["move"] - 2])
    app.keys("Home", "y")
    wait_move(app, moves[1])
    app.find("image", re.compile("^Chance of losing")).click(across=0.99)
    app.wait_board(before["board"])
    click_mark(app, (mistakes[1]["move"] - 1) / len(moves))
    wait_move(app, mistakes[1])
    app.find("list item", title_of(first)).click()
    wait_move(app, first)

    app.keys("alt+l")
    for way in first["played"], first["best"]:
        app.find("label", re.compile(f"^{way.title()}, "))

    app.keys("alt+t")
    wait_text(app, "Your Turn")
    assert not has_text(app, "loses") and not has_text(app, first["best"].title())
    for way, verdict in (first["played"], "Not Quite"), (first["best"], "Well Done"):
        app.keys(way.title())
        app.find("label", verdict)
    app.find("button", "Next Mistake").click()
    wait_text(app, f"Move {mistakes[1]['move']}: Your Turn")
    app.keys("Escape")
    wait_move(app, mistakes[1])

    app.keys("Escape")
    app.find("button", "Review")
    app.wait_board(before["board"])
    assert saved(session, game) == before


def test_a_tried_move_that_adds_much_risk_is_not_praised(session):
    # The search has little against Down, which the steady player seldom survives.
    app, _ = open_new(session, "--board", "4 4 8 2/4 8 32 4/8 64 16 2/4 16 2 8", "--seed", 1, moves=["up"])
    app.action("win.review")
    app.find("label", "Move 1: Mistake")
    risks = shown_risks(app)
    assert risks["down"] > risks["right"] + 50
    app.keys("alt+t")
    wait_text(app, "Your Turn")
    for way, verdict in ("Down", "Not Quite"), ("Right", "Well Done"):
        app.keys(way)
        app.find("label", verdict)


def test_a_narrow_review_leads_back_into_the_game(session):
    game, expected = lose_game(session)
    first = next(move for move in expected["moves"] if move["grade"] in ("mistake", "blunder"))
    app = session.start("--game", game, size=(360, 540))
    app.action("win.review")
    name = re.compile(f"^{expected['accuracy']:.0f}% Accuracy")
    summary = app.find(None, name)
    assert app.geometry()[2:] == (360, 540) and summary.point()[1] > app.find("table").point(down=1)[1]

    app.keys("Down")
    wait_move(app, first)
    app.keys("alt+o")
    wait_saved(session, game, moves=first["move"] - 1)
    app.keys(first["best"].title())
    wait_saved(session, game, moves=first["move"], total_moves=len(expected["moves"]) + 1)

    # The current line is another now, so only the review that was left has this accuracy.
    app.find("button", "Back to Review").click()
    app.find(None, name)
    wait_move(app, first)
    app.find("button", "Done").click()
    app.action("win.review")
    wait_text(app, "0 mistakes · 0 blunders")

    app.action("win.undo")
    wait_saved(session, game, moves=first["move"] - 1)
    app.wait_gone("button", "Done")
    app.action("win.review")
    app.find("button", "Play On from Here").activate()
    app.find("button", "Back to Review")
    app.action("win.new-game")
    app.wait_gone("button", "Back to Review")


def test_the_live_coach_takes_a_blunder_back_and_a_finished_game_is_reviewed_unasked(session):
    _, expected = lose_game(session)
    blunder = next(move for move in expected["moves"] if move["grade"] == "blunder")
    keys = [move["played"].title() for move in expected["moves"]]
    app, _ = open_new(session, "--size", "2x3")
    move(app)
    unwatched = wait_saved(session, moves=1, standing="unassisted")["id"]

    session.set_setting("live-coach", True)
    session.set_setting("review-finished-games", True)
    wait_for(lambda: move(app) or saved(session, unwatched)["standing"] == "assisted", "the live coach")

    game = session.cli_json("new", *LOST_GAME)["id"]
    app.action("win.open-game", f"int64 {game}")
    app.wait_board(expected["moves"][0]["board"])
    app.keys(*keys[: blunder["move"]], delay_ms=60)
    wait_text(app, f"Move {blunder['move']} was a blunder.")
    app.keys("alt+t")
    wait_saved(session, game, moves=blunder["move"] - 1, board=blunder["board"])
    app.wait_gone("button", "Take It Back")

    app.keys(*keys[blunder["move"] - 1 :])
    wait_text(app, "Game Over")
    app.find("label", f"{expected['accuracy']:.0f}%")


def test_a_review_compares_the_accuracy_with_that_of_five_other_games(session):
    accuracies = []
    for seed in range(1, 7):
        game = session.cli_json("new", "--size", "2x3", "--seed", seed)["id"]
        session.cli("play", game, input="\n".join(LOST_MOVES * 4))
        accuracies.append(session.cli_json("review", game)["accuracy"])
    lead = round(accuracies[-1]) - round(sum(accuracies[:-1]) / 5)

    app = session.start("--game", game)
    app.action("win.review")
    app.find("label", f"Accuracy, {abs(lead)} {'above' if lead > 0 else 'below'} your usual")


def test_a_review_of_a_game_in_progress_asks_and_makes_it_assisted(session):
    app, game = open_new(session, "--size", "2x3")
    assert not app.action_enabled("win.review")
    move(app)
    app.action("win.review")
    answer(app, "Play with Help?", "Review Game")
    app.find("label", "Accuracy")
    app.find("label", "Latest Position")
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
        assert len(app.children) == 1 and not app.has("label", HINT) and not app.action_state("win.autoplay")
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
    app.find("label", HINT)
    wait_text(app, "The coach is weaker without its data")
    app.find_all("button", "Dismiss")[-1].click()
    move(app)
    app.wait_gone("label", HINT)

    app.keys("ctrl+h")
    app.find("label", HINT)
    assert not has_text(app, "weaker")
