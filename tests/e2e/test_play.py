"""Playing: keys, cards, the goal and game over."""

import json
import time

from harness import wait_equal, wait_for
from playing import CIRCLE, ROOMY_GAME, card, has_text, open_new, open_popover, possible_moves, saved, settle
from playing import wait_card, wait_saved, wait_text
from saved_games import finish_game


def test_a_killed_game_resumes_with_all_its_history_and_its_score(session):
    app = session.start()
    opening = app.board()
    app.keys(*CIRCLE * 5)
    settle(app)
    shown, score, moves = app.board(), card(app, "Score"), int(card(app, "Moves"))
    assert int(score) > 0
    app.kill()

    app = session.start()
    assert (app.board(), card(app, "Score"), card(app, "Best")) == (shown, score, score)
    app.keys(*["z"] * moves)
    app.wait_board(opening)
    wait_card(app, "Score", 0)
    assert not app.action_enabled("win.undo")
    app.keys(*["y"] * moves)
    app.wait_board(shown)
    assert [entry["score"] for entry in session.cli_json("scores")] == [int(score)]


def test_every_key_is_played_at_100_a_second(session):
    keys = CIRCLE * 50
    twin = session.cli_json("new", "--size", "5x5", "--seed", 7)["id"]
    expected = session.cli_json("play", twin, input="\n".join(keys))

    app = session.start("--size", "5x5", "--seed", 7)
    app.keys(*keys, delay_ms=10)
    app.wait_board(expected["board"])
    wait_card(app, "Moves", expected["moves"])


def test_arrows_move_after_a_click_on_any_control(session):
    app, game = open_new(session, *ROOMY_GAME, moves=CIRCLE)
    app.keys("z", "z")
    controls = [("button", "Undo"), ("button", "Redo"), ("slider", "Timeline"), ("page tab", "Play")]

    for rounds, (role, name) in enumerate(controls, 2):
        app.find(role, name).click()
        app.keys("End", *CIRCLE)
        wait_saved(session, game, moves=4 * rounds)
        app.keys("z")


def test_keys_do_not_play_under_a_popover_on_another_page_or_with_a_modifier(session):
    app, game = open_new(session, *ROOMY_GAME, moves=CIRCLE)
    before = saved(session, game)

    for button, text in ("Choose Size and Variant", "Cascade"), (
        "5 × 5 · Classic · With Help",
        "stays earned",
    ):
        open_popover(app, button)
        wait_text(app, text).point()
        app.keys("a", "s", "Left", "Down", "z", "Escape")
        wait_for(lambda: not has_text(app, text), "the popover to close")

    app.keys("alt+2", "Left", "Down", "z", "ctrl+z", "alt+1", "ctrl+a", "alt+Down", "super+Left")
    settle(app)
    assert saved(session, game) == before


def test_a_blocked_move_takes_no_undo_and_undo_takes_the_score_back(session):
    app, game = open_new(session, "--board", "8 8/32 64", "--variant", "twos-only")
    app.keys("Left")
    wait_card(app, "Score", 16)
    app.keys("Left", "Up", "ctrl+z")
    app.wait_board([[8, 8], [32, 64]])
    wait_card(app, "Score", 0)
    assert saved(session, game)["total_moves"] == 1


def test_new_game_keeps_the_old_one_and_undo_does_not_cross_into_it(session):
    app, game = open_new(session, "--size", "5x5", "--seed", 3, moves=CIRCLE * 10)
    before = saved(session, game)
    wait_card(app, "Best", before["score"])

    app.keys("ctrl+n", "z")
    settle(app)
    assert sum(map(bool, sum(app.board(), []))) == 2
    assert (len(app.board()), card(app, "Moves")) == (5, "0")
    assert saved(session, game) == before

    session.launch("--size", "4x4", "--seed", 1)
    wait_equal(lambda: len(app.board()), 4)
    wait_card(app, "Best", 0)


def test_the_chooser_starts_any_size_and_variant(session):
    app = session.start()
    open_popover(app, "Choose Size and Variant")
    app.find(None, "3 × 3").click()
    app.find("spin button", "Columns").click(across=0.2)
    app.keys("ctrl+a", "7")
    app.find(None, "Cascade").click()
    app.find("label", "Start Game").click()
    wait_saved(session, rows=3, columns=7, variant="cascade")

    app.keys(possible_moves(app.board())[0])
    wait_saved(session, moves=1)
    assert [session.setting(f"last-{key}") for key in ("rows", "columns", "variant")] == [3, 7, "cascade"]


def test_the_goal_swallows_no_key_and_the_score_goes_on(session):
    app, game = open_new(session, "--board", "1024 1024 8 16/512 0 0 0/512 0 0 0/32 0 0 0", "--seed", 1)
    app.keys("Left", "Up")
    wait_text(app, "You made 2048!")
    wait_card(app, "Score", 2048 + 1024)
    wait_saved(session, game, moves=2, score=2048 + 1024)


def test_a_goal_that_ends_the_game_does_not_say_to_keep_going(session):
    app, _ = open_new(session, "--board", "2 4/8 8", "--seed", 1)
    app.keys("Left")
    wait_text(app, "Game Over")
    assert not has_text(app, "Keep going")


def test_the_table_rises_past_the_goal(session):
    app, game = open_new(session, "--size", "8x8", "--seed", 1, moves=CIRCLE * 600)
    before = saved(session, game)
    assert max(map(max, before["board"])) >= 2048

    app.keys(*CIRCLE * 2)
    score = wait_saved(session, game, moves=before["moves"] + 8)["score"]
    assert session.cli_json("scores", "--size", "8x8", "--all")[0]["score"] == score > before["score"]
    wait_card(app, "Best", score)


def test_ten_digits_fit_the_narrowest_window(session):
    app, _ = open_new(session, "--board", f"{2**32} {2**32}/0 0", size=(360, 540))
    app.keys("Left")
    wait_card(app, "Score", 2**33)
    assert app.geometry()[2:] == (360, 540)


def test_a_low_wide_window_gives_the_board_its_whole_height(session):
    app, _ = open_new(session, *ROOMY_GAME, moves=CIRCLE, size=(1200, 480))
    left, _, width, height = app.find("table").extents
    assert height > 380 and app.find("slider", "Timeline").extents[0] > left + width


def test_game_over_shows_the_rank_and_records_one_entry(session):
    app = session.start("--size", "2x2")
    board = app.find("table").extents
    app.keys(*CIRCLE * 15)
    wait_text(app, "Game Over")
    assert card(app, "Rank") == "1 of 1" and app.find("table").extents == board
    app.keys(*CIRCLE)
    app.quit()

    app = session.start()
    wait_text(app, "Game Over")
    assert card(app, "Rank") == "1 of 1"
    assert len(session.cli_json("scores", "--size", "2x2")) == 1
    app.find("button", "Undo").click()
    wait_saved(session, over=False, standing="unassisted")
    wait_for(lambda: not has_text(app, "Game Over"), "the card to go")


def test_game_over_leaves_the_board_in_view_in_the_smallest_window(session):
    session.set_gtk_settings(decoration_layout=":close", enable_animations=False)
    finish_game(session, "--seed", 1)
    app = session.start("--game", finish_game(session, "--seed", 3)["id"], size=(360, 540))
    wait_text(app, "Game Over")
    board, timeline = app.find("table"), app.find("slider", "Timeline").extents
    # The frame shows beside the board and at its round corners.
    box = (*board.point(0.25, 0.05), *board.point(0.75, 0.95))
    framed = app.screenshot(whole_screen=True).crop(box)

    app.keys("Escape")
    wait_for(lambda: not has_text(app, "Game Over"), "the summary to go")
    assert app.screenshot(whole_screen=True).crop(box) == framed
    assert app.has("button", "Review") and not app.has("button", "Hint")
    app.keys("z")
    app.find("button", "Hint")
    assert not app.has("button", "Review") and app.find("slider", "Timeline").extents == timeline


def test_game_over_sums_up_and_only_a_fresh_enter_plays_again(session):
    others = [finish_game(session, "--seed", seed)["score"] for seed in (1, 2)]
    last = finish_game(session, "--seed", 3)
    session.cli("play", last["id"], input="undo")
    app = session.start("--game", last["id"])
    app.keys("y", "Left", "Return", "space", delay_ms=5)

    usual = (sum(others) + 1) // 2
    side = "above" if last["score"] > usual else "below"
    wait_text(app, f"{abs(last['score'] - usual)} {side} your usual {usual}")
    assert card(app, "Top Tile") == str(max(map(max, last["board"])))
    assert card(app, "Rank in All") == f"{1 + sum(score >= last['score'] for score in others)} of 3"
    assert len(session.cli_json("list")) == 3

    app.keys("Escape")
    wait_for(lambda: not has_text(app, "Game Over"), "the card to go")
    app.keys("z", "y")
    wait_text(app, "Game Over")
    # It takes a player this long to see that the game has ended.
    time.sleep(0.3)
    app.keys("Return")
    wait_card(app, "Moves", 0)


def test_a_record_and_a_first_tile_are_celebrated_and_no_toast_covers_the_game(session):
    session.set_gtk_settings(enable_animations=False)
    rival = session.cli_json("new", "--size", "5x5", "--seed", 2)["id"]
    record = session.cli_json("play", rival, input="\n".join(CIRCLE * 3))["score"]
    app, game = open_new(session, *ROOMY_GAME, moves=CIRCLE * 3)
    assert record > 0 and not has_text(app, "New best")

    app.keys(*CIRCLE * 3)
    wait_text(app, f"You passed {record}")
    wait_for(lambda: card(app, "Best") == card(app, "Score") != str(record), "Best to follow")

    app.action("win.copy-position")
    message = wait_text(app, "Position copied")

    # The cards that the message covers do not show through it.
    def background():
        x, y = message.point(0, 0.5)
        return app.screenshot(settle=False, whole_screen=True).getpixel((x - 4, y))[:3]

    wait_equal(background, (0x50, 0x50, 0x53))
    assert message.point(0.5, 1)[1] < app.find("table").point(0.5, 0)[1]

    # The move that makes this game's first 256 is found in a copy that is not ranked.
    copy = session.cli_json("new", *ROOMY_GAME, "--practice")["id"]
    keys = CIRCLE * 100
    states = session.cli("play", copy, "--json", input="\n".join(keys)).stdout.splitlines()
    first = next(state["moves"] for state in map(json.loads, states) if 256 in sum(state["board"], []))
    app.keys(*keys[24:first], delay_ms=1)
    wait_text(app, "Your first 256!")
    wait_saved(session, game, moves=first)
    wait_for(lambda: not has_text(app, "Your first"), "the banner to go")


def test_the_clock_runs_only_while_the_board_is_watched(session):
    app = session.start()
    assert has_text(app, "arrow keys") and card(app, "Time") == "0:00"
    start = time.monotonic()
    app.keys(possible_moves(app.board())[0])
    wait_for(lambda: card(app, "Time") != "0:00", "the clock to run")
    assert not has_text(app, "arrow keys") and session.setting("how-to-move-seen")

    app.keys("alt+2")
    wait_equal(lambda: app.action_state("win.page"), "games")
    # Only waiting can show that nothing happens.
    time.sleep(1.2)
    app.keys("alt+1")
    app.keys(possible_moves(app.board())[0])
    assert 1000 <= wait_saved(session, moves=2)["play_ms"] <= (time.monotonic() - start - 1.1) * 1000
