import contextlib
import json
import re
import sqlite3
import subprocess

from board_support import listening
from harness import wait_equal, wait_for
from playing import open_popover, wait_dialog_gone
from saved_games import find_page, finish_game, play_game
from test_exchange import choose_file

AWKWARD = "<b>x</b> & 100%_"


def page(app):
    return find_page(app, "Saved Games")


def cards(app):
    """Names from top to bottom."""
    menus = page(app).find_all(None, re.compile("^Menu for "))
    # A menu button is two widgets with one name.
    return list(dict.fromkeys(menu.name.removeprefix("Menu for ") for menu in menus))


def wait_cards(app, *names):
    wait_equal(lambda: cards(app), list(names))


def wait_focus(app, name):
    wait_for(lambda: page(app).find("button", name).has_state("focused"), f"the focus on {name}")


def toast_buttons(app, title):
    """Undo, then Dismiss."""
    toast = app.find("label", title)
    while not toast.has("button"):
        toast = toast.parent
    return toast.find_all("button")


def saved_names(session):
    return {game["name"] for game in session.cli_json("list")}


def make_games(session, *names):
    """The first is the last played, which the window opens."""
    return [play_game(session, "--name", name) for name in reversed(names)][::-1]


def test_a_game_resumes_by_keyboard_and_by_pointer(session):
    finish_game(session, "--name", "Done")
    newer, older = make_games(session, "Newer", "Older")
    app = session.start("--games")
    wait_cards(app, "Newer", "Older", "Done")
    assert {"In Progress", "Finished"} <= set(page(app).labels())
    description = page(app).find("button", "Older").description
    for fact in (
        f"{older['score']} points",
        "4 × 4 · Classic · With Help",
        f"Today · {older['moves']} moves",
    ):
        assert fact in description

    wait_focus(app, "Newer")
    app.keys("Down", "Return")
    app.wait_board(older["board"])
    assert app.action_state("win.page") == "play"

    app.keys("alt+2")
    page(app).find("button", "Newer").click()
    app.wait_board(newer["board"])


def test_search_takes_names_as_plain_text(session):
    games = make_games(session, "Plain", AWKWARD, "Café Ünï", "100 percent")
    app = session.start("--games")
    wait_cards(app, "Plain", AWKWARD, "Café Ünï", "100 percent")
    assert AWKWARD in page(app).labels()

    app.type("0%_")
    wait_cards(app, AWKWARD)
    for text, *names in [
        ("<B>", AWKWARD),
        ("100", AWKWARD, "100 percent"),
        ("p_a",),
        ("CAFE uni", "Café Ünï"),
    ]:
        app.keys("ctrl+f", "ctrl+a")
        app.type(text)
        wait_cards(app, *names)

    app.keys("Return")
    app.wait_board(games[2]["board"])


def test_renaming_sorting_and_changes_from_the_command_line(session):
    best = play_game(session, "--name", "Best", "--seed", 1, rounds=20)
    make_games(session, "Old name")
    app = session.start("--games")
    wait_focus(app, "Old name")

    app.keys("F2")
    wait_for(lambda: app.active_window_id() not in ("", app.window_id), "the dialog")
    app.type(AWKWARD)
    app.keys("Return")
    wait_cards(app, AWKWARD, "Best")
    assert saved_names(session) == {AWKWARD, "Best"}

    page(app).find(None, "Sort Games").click()
    page(app).find(None, re.compile("Highest Score")).click()
    wait_cards(app, "Best", AWKWARD)
    wait_equal(lambda: session.setting("games-sort"), "score")

    app.keys("alt+1")
    wait_equal(lambda: app.action_state("win.page"), "play")
    session.cli("rename", best["id"], "Renamed")
    session.cli("new", "--name", "Added")
    app.keys("alt+2")
    wait_cards(app, "Renamed", AWKWARD, "Added")


def test_deletion_waits_for_its_toast(session):
    make_games(session, "Open", AWKWARD, "Third")
    before = session.cli_json("list")
    app = session.start("--games")
    wait_focus(app, "Open")

    app.keys("Down", "Delete")
    toast_buttons(app, f"Deleted “{AWKWARD}”")[0].activate()
    wait_cards(app, "Open", AWKWARD, "Third")

    page(app).find(None, "Menu for Third").click()
    page(app).find("menu item", re.compile("Delete")).click()
    wait_focus(app, AWKWARD)
    app.keys("Delete")
    wait_cards(app, "Open")
    app.keys("ctrl+z")
    wait_cards(app, "Open", AWKWARD, "Third")
    assert session.cli_json("list") == before

    wait_focus(app, "Third")
    app.keys("Up", "Delete")
    wait_cards(app, "Open", "Third")
    app.keys("Delete")
    toast_buttons(app, "Deleted 2 games")[1].activate()
    wait_equal(lambda: saved_names(session), {"Open"})


def test_filtered_games_are_exported_and_deleted_together_with_one_undo(session):
    for name in "ABC":
        finish_game(session, "--name", name)
    finish_game(session, "--name", "Drill", "--practice")
    make_games(session, "Open")
    app = session.start("--games", size=(360, 640))
    wait_focus(app, "Open")
    for facet, choice in ("Size", "2 × 2"), ("How Played", "With Help"):
        open_popover(app, "Filter Games")
        app.find("menu item", re.compile(facet)).click()
        app.find("menu item", choice).click()
        page(app).find("label", re.compile(f"^2 × 2( · {choice})?$"))
    wait_cards(app, "C", "B", "A")

    page(app).find("button", "Select Games").click()
    page(app).find("button", "C").click()
    session.desktop.xdotool("keydown", "shift")
    try:
        page(app).find("button", "B").click()
        page(app).find("label", "2 selected")
    finally:
        session.desktop.xdotool("keyup", "shift")
    assert app.geometry()[2] == 360
    app.keys("alt+e")
    file = session.path / "two.redouble"
    choose_file(app, "Export Games", file)
    wait_for(file.exists, "the export")
    assert [json.loads(line)["name"] for line in file.read_text().splitlines()[1:]] == ["B", "C"]
    wait_dialog_gone(app)

    app.keys("ctrl+a", "Delete")
    app.find("label", "Deleted 3 games")
    app.keys("ctrl+z")
    wait_cards(app, "C", "B", "A")

    page(app).find("button", "Select Games").click()
    page(app).find("button", "Select All").click()
    page(app).find("button", "A").click()
    page(app).find("check box", "Delete scores too").click()
    app.keys("alt+d")
    toast_buttons(app, "Deleted 2 games and their scores")[1].activate()
    wait_equal(lambda: saved_names(session), {"Open", "Drill", "A"})
    assert len(session.cli_json("scores", "--size", "2x2", "--all")) == 1
    page(app).find("button", "Clear Filter").click()
    wait_cards(app, "Open", "Drill", "A")


def test_toasts_can_replace_each_other_while_they_slide_in(session):
    make_games(session, "Open", *"ABCDEF")
    app = session.start("--games")
    wait_focus(app, "Open")
    app.keys("Down", *["Delete"] * 5)
    toast_buttons(app, "Deleted 5 games")[1].activate()
    app.wait_gone("label", re.compile("^Deleted"))
    assert saved_names(session) == {"Open", "F"}


def test_undo_is_offered_at_once_and_a_signal_completes_the_deletion(session):
    _, other = make_games(session, "Open", "Other")
    exported = session.database.with_name("other.redouble")
    exported.write_text(session.cli("export", other["id"]).stdout)
    app = session.start()
    app.keys("ctrl+c")
    # Under the pointer, a toast never goes by itself.
    session.desktop.xdotool("mousemove", *toast_buttons(app, "Position copied")[0].point())

    app.keys("alt+2")
    wait_focus(app, "Open")
    app.keys("Down", "Delete")
    toast_buttons(app, "Deleted “Other”")
    assert "open elsewhere" in session.cli("play", other["id"], status=1).stderr
    assert "being deleted" in session.cli("import", exported, status=1).stderr
    app.process.terminate()
    assert app.wait_for_exit() == 0
    assert saved_names(session) == {"Open"}


def test_the_open_game_can_be_deleted(session):
    _, second, _ = make_games(session, "First", "Second", "Third")
    app = session.start("--games")
    wait_focus(app, "First")
    app.keys("Delete")
    wait_cards(app, "Second", "Third")
    app.keys("alt+1")
    app.wait_board(second["board"])
    assert saved_names(session) == {"Second", "Third"}

    app.keys("alt+2")
    wait_focus(app, "Second")
    app.keys("Delete")
    wait_focus(app, "Third")
    app.keys("Delete")
    page(app).find("button", "Start Playing")
    wait_cards(app)
    app.quit()
    assert saved_names(session) <= {None}


def test_a_game_that_is_open_elsewhere_is_kept(session):
    _, busy = make_games(session, "Mine", "Busy")
    command = [session.cli_program, "play", str(busy["id"]), "--json"]
    app = session.start("--games")
    with subprocess.Popen(command, env=session.env, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as bot:
        bot.stdin.write(b"redo\n")
        bot.stdin.flush()
        bot.stdout.readline()

        wait_focus(app, "Mine")
        app.keys("Down", "Delete")
        app.find("label", re.compile("open elsewhere"))
        assert set(cards(app)) == {"Mine", "Busy"}
    app.quit()
    assert saved_names(session) == {"Mine", "Busy"}


def make_many_games(session, count):
    """They are listed from the last to "Game 1"."""
    for _ in range(count):
        session.cli("new", "--seed", 1)


def is_in_sight(app, name):
    _, top, _, height = page(app).find("button", name).extents
    return height > 0 and page(app).extents[1] < top <= app.geometry()[3] - height


def test_a_long_list_has_cards_only_for_the_games_in_sight(session):
    make_many_games(session, 60)
    app = session.start("--games", size=(600, 540))
    wait_focus(app, "Game 60")
    for keys, name in [
        (["Down"] * 12, "Game 48"),
        (["End"], "Game 1"),
        (["Page_Up"], "Game 5"),
        (["Tab", "Tab"], "Game 4"),
        (["Home"], "Game 60"),
        (["Page_Down"], "Game 56"),
    ]:
        app.keys(*keys)
        wait_focus(app, name)
        wait_for(lambda: is_in_sight(app, name), f"{name} to be in sight")
        wait_for(lambda: 4 < len(cards(app)) < 8, "only the cards in sight")

    # The wheel leaves the focus behind, and a key returns to it.
    pointer = page(app).find("button", "Game 56").point()
    session.desktop.xdotool("mousemove", *pointer, "click", "--repeat", 20, "--delay", 5, 5)
    wait_for(lambda: "Game 45" in cards(app), "the list to scroll")
    assert cards(app)[0] == "Game 56"
    app.keys("Down")
    wait_for(lambda: is_in_sight(app, "Game 55"), "the focus to be in sight")


def test_games_out_of_sight_can_be_selected(session):
    make_many_games(session, 60)
    app = session.start("--games")
    wait_focus(app, "Game 60")
    app.keys("ctrl+a")
    page(app).find("label", "60 selected")
    app.keys("space", "End")
    wait_focus(app, "Game 1")
    assert page(app).find("button", "Game 2").has_state("pressed")
    app.keys("space")
    page(app).find("label", "58 selected")
    app.keys("Delete")
    wait_cards(app, "Game 60", "Game 1")
    app.quit()
    assert [game["id"] for game in session.cli_json("list")] == [60, 1]


def test_a_game_that_another_program_deletes_is_gone_when_it_comes_into_sight(session):
    make_many_games(session, 30)
    app = session.start("--games")
    wait_focus(app, "Game 30")
    session.cli("delete", 2)
    app.keys("End")
    wait_equal(lambda: cards(app)[-3:], ["Game 4", "Game 3", "Game 1"])
    wait_focus(app, "Game 1")


def test_a_damaged_game_is_repaired_when_it_comes_into_sight(session):
    make_many_games(session, 30)
    session.cli("rename", 2, "Sound")
    for backup in session.database.with_name("backups").iterdir():
        backup.unlink()
    # This makes the day's backup, so that the window makes none, which would find the damage.
    session.cli("list")
    with contextlib.closing(sqlite3.connect(session.database)) as database, database:
        database.execute("UPDATE games SET name = 'Forged' WHERE id = 2")

    app = session.start("--games")
    wait_focus(app, "Game 30")
    assert not session.database.with_name("damaged").exists()
    app.keys("End")
    wait_equal(lambda: cards(app)[-3:], ["Game 3", "Sound", "Game 1"])
    assert session.database.with_name("damaged").exists()


def test_returning_to_the_list_finds_it_as_it_was_left(session):
    make_many_games(session, 60)
    app = session.start("--games", size=(600, 540))
    wait_focus(app, "Game 60")
    for keys, name in [(["End"], "Game 1"), (["Up"] * 12, "Game 13")]:
        app.keys(*keys)
        wait_focus(app, name)
        wait_for(lambda: is_in_sight(app, name), f"{name} to be in sight")
        extents = page(app).find("button", name).extents
        app.keys("alt+1")
        wait_equal(lambda: app.action_state("win.page"), "play")
        app.keys("alt+2")
        wait_focus(app, name)
        wait_equal(lambda: page(app).find("button", name).extents, extents)


def test_undoing_the_deletion_of_a_selection_returns_the_focus(session):
    make_many_games(session, 30)
    app = session.start("--games")
    wait_focus(app, "Game 30")
    app.keys("End", "Up")
    wait_for(lambda: is_in_sight(app, "Game 2"), "Game 2 to be in sight")
    app.keys("ctrl+a", "space", "Delete")
    wait_cards(app, "Game 2")
    app.keys("ctrl+z")
    wait_for(lambda: len(cards(app)) > 1, "the games to return")
    wait_focus(app, "Game 2")


def test_select_all_leaves_out_what_another_program_has_deleted(session):
    make_many_games(session, 30)
    app = session.start("--games")
    wait_focus(app, "Game 30")
    session.cli("delete", 2)
    app.keys("ctrl+a")
    page(app).find("label", "29 selected")


def test_selecting_all_is_spoken_once_each_time(session):
    make_many_games(session, 3)
    app = session.start("--games")
    wait_focus(app, "Game 3")
    with listening(session.desktop) as hear:
        for _ in range(2):
            app.keys("ctrl+a")
            assert hear("selected") == "3 selected"
            app.keys("Escape")
