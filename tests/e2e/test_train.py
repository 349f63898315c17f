import itertools
import re

from harness import wait_equal, wait_for
from playing import CIRCLE, open_new, wait_dialog, wait_dialog_gone, wait_text
from test_accessibility import check_names


def wait_page(app, name):
    wait_equal(lambda: app.action_state("win.page"), name)


def wait_focus(app, role, name):
    wait_for(lambda: any(each.has_state("focused") for each in app.find_all(role, name)), f"focus on {name}")


def board_of(app):
    """The board of the Train page, which comes after that of the Play page."""
    rows = app.find_all("table", "Board")[-1].find_all("table row")
    return [[int(re.sub(r"\D", "", cell.name.split(":")[1]) or 0) for cell in row.children] for row in rows]


def screen_of(app):
    """The board and the panel of an exercise or an endgame."""
    return next(each for each in app.find("scroll pane", "Details").lineage if each.has("table", "Board"))


def reflections(board):
    for _ in range(4):
        board = [list(row) for row in zip(*board[::-1])]
        yield from (board, board[::-1])


def wait_details(details, pattern):
    """Asks each widget, because GTK's cache misses a card that takes the place of another."""
    return wait_for(lambda: re.search(pattern, details.dump(), re.DOTALL), pattern)


def answer_round(app, length):
    """Answers each position with the first direction that moves, and returns how many were right."""
    details = app.find("scroll pane", "Details")
    right = 0
    for _ in range(length):
        assert "loses" not in wait_details(details, "Which move is best").string
        app.keys(*CIRCLE)
        verdict, first = wait_details(details, "'(Correct|Not Quite)'.*?'(Worse|You): .*loses").groups()
        assert first == ("Worse" if verdict == "Correct" else "You")
        right += verdict == "Correct"
        app.keys("Return")
    wait_details(details, f"'{right} of {length} correct'")
    check_names(screen_of(app))
    assert screen_of(app).has("button", "Done")
    return right


def test_a_newcomer_takes_the_first_lesson_by_keyboard(session):
    app = session.start("--train", size=(360, 640))
    wait_focus(app, "button", "First Lesson")
    (game,) = session.cli_json("list")
    app.keys("Return")
    total = app.find("label", re.compile(r"^0 of \d+ solved")).name.split()[2]
    seen = board_of(app)
    wait_for(lambda: board_of(app) != seen, "the example to move")
    app.keys("Return")
    right = answer_round(app, 10)
    assert app.geometry()[2] == 360
    assert session.cli_json("list") == [game]

    app.kill()
    app = session.start()
    wait_page(app, "play")
    app.keys("alt+4")
    assert app.find("list item", "Keep the Corner").description.endswith(f"{right} of {total}")

    app.keys("Return", "Return")
    app.find("label", "Which move is best?")
    for key, page in ("ctrl+n", "play"), ("alt+2", "games"), ("alt+3", "scores"), ("alt+4", "train"):
        app.keys(key)
        wait_page(app, page)

    session.set_setting("purist-mode", True)
    wait_page(app, "play")
    app.action("win.page", "'train'")
    assert app.action_state("win.page") == "play"
    assert [tab.name for tab in app.find("page tab list").children] == ["Play", "Games", "Scores"]
    session.set_setting("purist-mode", False)
    app.find("page tab", "Train")
    app.keys("alt+4")
    wait_page(app, "train")


def test_mistakes_come_from_a_reviewed_game(session):
    game = session.cli_json("new", "--seed", 1)["id"]
    session.cli("play", game, input="\n".join(CIRCLE * 200).lower())
    session.cli("review", game)
    drills = session.cli_json("drills")
    stats = session.cli_json("stats", "--all")
    assert drills

    app = session.start("--train")
    wait_text(app, f"{len(drills)} position")
    wait_text(app, f"{stats['accuracy']:.0f}%")
    app.find("label", "Your costliest habit")
    app.keys("Return")
    app.find("label", "Which move is best?")
    assert any(board_of(app) in reflections(drill["board"]) for drill in drills)
    answer_round(app, len(drills))
    assert session.cli_json("drills") == []
    app.keys("Return")
    wait_text(app, "All done for now")


def chances_shown(app):
    labels = [label.name for label in app.find_all("label", re.compile(" · wins "))]
    return {name.split()[0].lower(): float(re.search(r"[\d.]+", name)[0]) for name in labels}


def test_an_endgame_of_ones_own(session):
    app, _ = open_new(session, "--board", "2 0 0/0 0 0/0 0 2")
    app.keys("alt+4")
    app.find("button", "Choose…").activate()

    app.find("list item", "L3 to 256").find("label", re.compile("disk space"))
    # The second time, the list is left while it glides.
    for _ in range(2):
        app.keys("Home", "End", "Return")
        app.find("progress bar", "Solving This Endgame")
        wait_focus(app, "button", "Cancel")
        app.keys("Return")
        wait_focus(app, "list item", "L3 to 256")
        row = app.find("list item", "L3 to 256")
        wait_for(lambda row=row: 0 < row.extents[1] < app.geometry()[3], "the row to be in sight")

    app.find("button", "Add a Position…").activate()
    wait_dialog(app, "Set Up Position")
    app.keys("Return")
    wait_dialog(app, "Could Not Add the Endgame")
    app.keys("Escape")
    app.wait_gone(None, "Could Not Add the Endgame")
    wait_dialog(app, "Set Up Position")
    app.keys("Down", "4", "Right", "8", "Down", "5", "Left", *"25", "Right", "Right", *"10", "Return")
    wait_dialog_gone(app)
    target = int(app.find("label", re.compile(r"^Make \d+$")).name.split()[1])
    start = [[2, 0, 0], [4, 8, 0], [256, 512, 1024]]
    assert board_of(app) == start

    assert not chances_shown(app)
    app.keys("ctrl+h")
    exact = session.cli_json("solve", "--board", "2 0 0/4 8 0/x x x", "--target", target)["chances"]
    shown = wait_for(lambda: chances_shown(app))
    assert shown.keys() == {way for way, chance in exact.items() if chance is not None}
    assert all(abs(shown[way] - 100 * exact[way]) <= 0.1 for way in shown)
    check_names(screen_of(app))
    app.keys("Up")
    app.find("label", "That move would shift a large tile.")

    for _ in itertools.takewhile(lambda _: not app.has("label", re.compile("^Won . of 1")), range(50)):
        app.keys(*CIRCLE)
    wait_focus(app, "button", "Try Again")
    app.keys("Return")
    wait_equal(lambda: board_of(app), start)
    app.keys("Escape")
    app.find("label", re.compile(r"\nWon . of 1 · Best fit"))
    assert len(session.cli_json("list")) == 1
    assert [table["target"] for table in session.cli_json("tables")] == [target]
