import contextlib
import re
import sqlite3
import subprocess

from harness import wait_equal, wait_for
from playing import saved
from requirements import SOURCE_DIR
from saved_games import find_page, finish_game, play_game


def page(app):
    return find_page(app, "High Scores")


def rows(app):
    return page(app).find_all("button", re.compile(r"^Rank \d+: "))


def wait_table(app, *games):
    scores = sorted((game["score"] for game in games), reverse=True)
    expected = [f"Rank {rank}: {score} points" for rank, score in enumerate(scores, 1)]
    wait_equal(lambda: [row.name for row in rows(app)], expected)


def test_an_entry_opens_its_game_at_its_position(session):
    best = play_game(session, "--seed", 1, rounds=150)
    assert best["over"], "the chart needs a finished game"
    session.cli("play", best["id"], input="undo\n" * 9)
    current = play_game(session, "--seed", 2)
    app = session.start("--scores")
    wait_table(app, best, current)
    assert ["Current game" in row.description for row in rows(app)] == [False, True]

    for key, name in [("Down", "Summary"), ("Tab", "Scores over Time")]:
        app.keys(key)
        wait_for(lambda: page(app).find(None, name).has_state("focused"), f"the focus on {name}")
    app.keys("Down", "space")
    page(app).find("label", "Total Play Time")

    page(app).find("button", "Rank 2 of 2").click()
    app.keys("Up", "Return")
    app.wait_board(best["board"])
    assert app.action_state("win.page") == "play"


def test_each_size_and_variant_has_its_own_table(session):
    small = [finish_game(session, "--seed", seed) for seed in (1, 2)]
    cascade = finish_game(session, "--variant", "cascade")
    current = play_game(session, "--size", "3x2", "--seed", 1)
    app = session.start("--scores", size=(360, 540))
    wait_table(app, current)

    page(app).find(None, "3 × 2 · Classic").click()
    wait_for(lambda: page(app).find("spin button", "Rows").extents[2], "the form")
    app.keys("Down")
    wait_table(app, *small)
    average = (sum(game["score"] for game in small) + 1) // 2
    summary = page(app).find(None, "Summary").description
    assert "Games Finished · 2" in summary and f"Average · {average}" in summary
    assert len(page(app).find(None, "Scores over Time").find_all("image")) == 2

    page(app).find(None, "Cascade").click()
    app.keys("Escape")
    wait_table(app, cascade)
    page(app).find(None, "On Your Own").click()
    wait_table(app)

    app.keys("alt+1")
    wait_equal(lambda: app.action_state("win.page"), "play")
    added = play_game(session, "--size", "3x2", "--seed", 2)
    app.keys("alt+3")
    wait_table(app, current, added)


def test_imported_scores_show_what_is_known_in_a_window_of_any_width(session):
    session.cli("import", SOURCE_DIR / "tests" / "fixtures" / "formats" / "gnome-scores" / "grid4")
    entries = session.cli_json("scores", "--variant", "twos-only", "--all")
    app = session.start("--variant", "twos-only", "--seed", 1, "--scores", size=(1000, 600))
    wait_table(app, *entries)
    assert all(re.fullmatch(r"[^·]+ · No saved game", row.description) for row in rows(app))
    page(app).find("label", "Total Play Time")

    app.keys("alt+1")
    wait_equal(lambda: app.action_state("win.page"), "play")
    assert app.resize(360, 540) == (360, 540)


def test_only_the_entry_of_a_deleted_game_can_be_removed(session):
    deleted = play_game(session, "--seed", 1, rounds=10)
    kept = play_game(session, "--seed", 2)
    session.cli("delete", deleted["id"])
    app = session.start("--scores")
    wait_table(app, deleted, kept)
    (remove,) = page(app).find_all("button", "Remove Score")

    remove.click()
    wait_table(app, kept)
    app.keys("Delete")
    app.find("label", "Removed 1 score")
    app.keys("ctrl+z")
    wait_table(app, deleted, kept)
    assert len(session.cli_json("scores", "--all")) == 2

    app.keys("Delete")
    wait_table(app, kept)
    app.quit()
    assert [entry["game"] for entry in session.cli_json("scores", "--all")] == [kept["id"]]


def test_a_finished_game_keeps_its_place_through_a_review_and_abandoned_starts(session):
    app = session.start("--size", "2x2")
    wait_for(lambda: app.keys("Left", "Down", "Right", "Up") or saved(session)["over"], "the game to end")
    finished = saved(session)
    app.action("win.review")
    app.find("button", "Done").activate()
    app.wait_gone("button", "Done")
    assert saved(session)["standing"] == "unassisted"

    for seed in 1, 2, 3:
        play_game(session, "--size", "2x2", "--seed", seed, rounds=1)
    n_finished = sum(game["over"] for game in session.cli_json("list"))
    assert len(session.cli_json("scores", "--size", "2x2", "--all")) > n_finished

    app.keys("alt+3")
    wait_table(app, finished)
    page(app).find(None, "All").click()
    wait_for(lambda: len(rows(app)) > 1)
    assert len(page(app).find(None, "Scores over Time").find_all("image")) == n_finished


def test_a_score_whose_game_cannot_be_read_or_repaired_gives_the_cause(session):
    finish_game(session, "--seed", 1)
    for _ in range(40):
        session.cli("new", "--size", "2x2", "--seed", 1)
    with contextlib.closing(sqlite3.connect(session.database)) as database:
        first_leaf = "SELECT pgoffset FROM dbstat WHERE name = 'games' AND pagetype = 'leaf' ORDER BY path"
        (offset,) = database.execute(first_leaf).fetchone()
    with session.database.open("r+b") as file:
        file.seek(offset)
        file.write(b"torn")

    # No repair is possible while another program has the file open.
    command = [session.cli_program, "play", "41", "--json"]
    with subprocess.Popen(command, env=session.env, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as bot:
        bot.stdin.write(b"redo\n")
        bot.stdin.flush()
        bot.stdout.readline()
        app = session.start("--game", 40)
        app.keys("alt+3")
        app.find("label", "Scores Cannot Be Read")


def test_a_score_that_another_program_raises_takes_its_new_rank(session):
    lowest = play_game(session, "--seed", 1, rounds=2)
    games = [play_game(session, "--seed", seed, rounds=8) for seed in range(2, 22)]
    app = session.start("--scores")
    wait_for(lambda: rows(app))
    raised = session.cli_json("play", lowest["id"], input="left\ndown\nright\nup\n" * 30)
    assert raised["score"] > max(game["score"] for game in games) > lowest["score"]

    app.keys("Down", "End")
    wait_equal(lambda: rows(app)[0].name, f"Rank 1: {raised['score']} points")
