import json
import re
import subprocess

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
