"""The window as a screen reader meets it, through AT-SPI."""

import re

from board_support import LONE_TILE, cell_boxes, close_window, listening, open_position, open_window
from hardship import locked
from harness import wait_equal, wait_for
from playing import CIRCLE, ROOMY_GAME, has_text, open_new, open_popover, possible_moves, saved
from playing import wait_dialog, wait_text

CONTROLS = {
    "check box",
    "combo box",
    "entry",
    "menu item",
    "page tab",
    "push button",
    "radio button",
    "slider",
    "spin button",
    "switch",
    "table",
    "table cell",
    "text",
    "toggle button",
}
# GTK falls back on a widget's type, and leaves a mnemonic's underscore in.
TYPE_NAME = re.compile(r"^(Gtk|Adw|Rd)[A-Z]\w+$")
NOT_A_NAME = re.compile(f"^$|{TYPE_NAME.pattern}|_")
# Of the coach's own move, and of the others.
LABEL_COLORS = {(0x1B, 0x7F, 0x4F), (0x5E, 0x5C, 0x64)}


def focused_cell(app):
    return next((cell.name for cell in app.cells if cell.has_state("focused")), None)


def spoken_names(widget):
    """Orca says the names of a widget's labels as well as its own."""
    return [widget.name, *(label.name or label.text for label in widget.labelled_by)]


def check_names(root):
    for container in root.walk():
        if container.role in ("list", "list box") and container.extents[2] > 0:
            assert not TYPE_NAME.search(container.name), container.lineage
    controls = [widget for widget in root.walk() if widget.role in CONTROLS and widget.extents[2] > 0]
    assert controls
    names = ((control, name) for control in controls for name in spoken_names(control))
    faults = [f"{name!r} of {control.lineage}" for control, name in names if NOT_A_NAME.search(name)]
    assert not faults, "\n".join(faults)


def check_popover(app, button, text):
    open_popover(app, button)
    menu_button = app.find("button", button)
    wait_text(menu_button, text).point()
    check_names(menu_button)
    app.keys("Escape")
    wait_for(lambda: not has_text(menu_button, text), "the popover to close")


def test_board_is_read_and_walked_without_moving(session):
    app = open_position(session, "2 0 2048/0 4 0")
    table = app.table
    assert table.name == "Board"
    wait_for(lambda: table.has_state("focused"), "the board to have the focus")
    assert [cell.name for cell in table.find("table row", "Row 2: empty, 4, empty.").children] == [
        "Row 2, column 1: empty",
        "Row 2, column 2: 4",
        "Row 2, column 3: empty",
    ]

    with listening(session.desktop) as hear:
        app.keys("b")
        assert hear("Row 1") == "Row 1: 2, empty, 2048. Row 2: empty, 4, empty."
        app.keys("ctrl+Down")
        wait_equal(lambda: focused_cell(app), "Row 1, column 1: 2")
        app.keys("ctrl+Down", "ctrl+Right", "ctrl+Down")
        hear("Edge of the board.")
        assert focused_cell(app) == "Row 2, column 2: 4"

    app.keys("Escape")
    wait_for(lambda: table.has_state("focused"), "the focus to leave the cells")
    assert saved(session, app.game_id)["total_moves"] == 0

    # The whole board is one stop for Tab, and shows that it has the focus.
    left, top, right, _ = cell_boxes(app)[1]

    def above_the_board():
        return app.screenshot(settle=False).crop((left, top - 16, right, top))

    plain = above_the_board()
    app.keys("Tab")
    wait_for(lambda: not table.has_state("focused"), "the focus to leave the board")
    assert focused_cell(app) is None
    app.keys("shift+Tab")
    wait_for(lambda: above_the_board() != plain, "a focus ring")


def test_moves_the_goal_and_game_over_are_announced(session):
    # The goal of this size is 16.
    app = open_position(session, "8 8/0 0")
    with listening(session.desktop) as hear:
        for _ in range(2):
            app.keys("Up")
            assert hear("Cannot") == "Cannot move up."
        app.keys("Left")
        assert re.match(r"Merged 16\. New [24] at row \d, column \d\. Score 16\. You made 16", hear("Merged"))
        app.keys("z")
        assert hear("Back") == "Back to move 0. Score 0."
        # Orca would say it again with the focus.
        wait_equal(lambda: app.table.description, "")

        app.action("win.open-game", f"int64 {session.cli_json('new', '--board', '0 32/64 128')['id']}")
        assert hear("New game") == "New game. Row 1, column 2: 32. Row 2, column 1: 64. Row 2, column 2: 128."
        app.keys("Left")
        assert re.match(r"New [24] at row 1, column 2\. Game Over\. Not ranked", hear("New"))
    app.find("button", "Try Again").point()
    check_names(app.window)


def test_every_control_has_a_name(session):
    played = session.cli_json("new", "--size", "2x2", "--seed", 1)
    session.cli("play", played["id"], input="left\nup\nright\ndown\n" * 20)
    app = session.start("--seed", 2)
    app.keys("Left", "Up", "Right")
    check_names(app.window)

    check_popover(app, "Main Menu", "Preferences")
    check_popover(app, "Choose Size and Variant", "Cascade")
    check_popover(app, "4 × 4 · Classic · With Help", "stays earned")
    app.keys("z", "Down")
    check_popover(app, "Branches", "First line")

    app.action("win.page", "'games'")
    app.find("label", "Finished").point()
    check_names(app.window)
    check_popover(app, "Sort Games", "Highest Score")
    check_popover(app, "Menu for Game 1", "Rename")
    check_popover(app, "Filter Games", "How Played")
    app.keys("ctrl+a")
    app.find("button", "Select None").point()
    check_names(app.window)

    app.action("win.page", "'scores'")
    app.find(None, "All").point()
    check_names(app.window)
    check_popover(app, "4 × 4 · Classic", "Cascade")

    for action, title in (
        ("app.preferences", "Preferences"),
        ("app.shortcuts", "Keyboard Shortcuts"),
        ("app.help", "How to Play"),
        ("win.edit-position", "Set Up Position"),
    ):
        check_names(open_window(app, title, action=action))
        close_window(app)


def test_every_control_of_the_coach_has_a_name(session):
    app, _ = open_new(session, "--size", "2x3")
    app.keys(possible_moves(app.board())[0])
    for action, title in ("win.hint", "Play with Help?"), ("win.autoplay", "Make This Game Practice?"):
        app.action(action)
        question = wait_dialog(app, title)
        check_names(question)
        assert question.description in question.labels()
        close_window(app)

    lost = session.cli_json("new", "--size", "2x3", "--seed", 1)["id"]
    session.cli("play", lost, input="\n".join(CIRCLE * 15))
    app.action("win.open-game", f"int64 {lost}")
    app.action("win.review")
    wait_text(app, "Moments That Mattered")
    check_names(app.window)
    app.keys("alt+t")
    wait_text(app, "Your Turn")
    check_names(app.window)
    app.keys("alt+o")
    app.find("button", "Back to Review").point()
    check_names(app.window)

    app.action("win.open-game", f"int64 {session.cli_json('new', '--practice')['id']}")
    app.action("win.autoplay")
    app.find(None, "Fastest").point()
    check_names(app.window)


def test_a_failed_save_and_an_empty_list_are_announced(session):
    app, _ = open_new(session, *ROOMY_GAME)
    with listening(session.desktop) as hear:
        with locked(session):
            app.keys("Left")
            assert re.search(r"play on\. .* another program\. (Merged|New)", hear("not being saved"))

        app.keys("alt+2", "ctrl+f")
        app.type("nothing")
        assert hear("No Games") == "No Games Found. Try another name or another filter."
        app.keys("alt+3")
        hear("No Scores")


def test_large_text_cuts_no_page_title_and_not_the_tip(session):
    session.set_gtk_settings(font_name="Cantarell 17", decoration_layout=":minimize,maximize,close")
    app = session.start()
    tip = wait_text(app, "arrow keys")

    # The switcher leaves the header for a bar of its own.
    app.resize(360, 540)
    tabs = [tab for tab in app.find_all("page tab") if tab.extents[1] > tip.extents[1]]
    assert [tab.name for tab in tabs] == ["Play", "Train", "Games", "Scores"]
    assert tip.extents[2] > 220
    # A title that was cut short would fill its tab.
    for tab in tabs:
        assert 0 < tab.find("label", tab.name).extents[2] < tab.extents[2] - 8
    # After a click right beside the icon, libadwaita 1.2 logs a warning as it quits.
    tabs[-1].find("label", "Scores").click()
    wait_equal(lambda: app.action_state("win.page"), "scores")


def numbers_under_labels(app, table):
    """The cells where a label of the coach, known by its colour, reaches the band that holds the digits."""
    app.table, app.cells = table, table.find_all("table cell")
    image = app.screenshot().convert("RGB")
    assert LABEL_COLORS & set(image.getdata())
    covered = []
    for cell, (left, top, right, bottom) in zip(app.cells, cell_boxes(app)):
        across, down = (right - left) // 10, (bottom - top) * 3 // 10
        band = image.crop((left + across, top + down, right - across, bottom - down))
        if sum(pixel in LABEL_COLORS for pixel in band.getdata()) > 2:
            covered.append(cell.name)
    return covered


def test_large_labels_of_the_coach_hide_no_number(session):
    session.set_gtk_settings(font_name="Cantarell 17")
    app, _ = open_new(session, "--board", "128 64 16/8 8 16/2 4 4", size=(360, 640))
    app.keys("ctrl+h")
    app.find("label", re.compile("^Hint: "))
    assert numbers_under_labels(app, app.find("table")) == []

    app.keys("alt+4")
    app.find("button", "Choose…").activate()
    app.find("list item", "Two Rows to 32").click()
    wait_text(app, "Make 32")
    app.keys("ctrl+h")
    wait_text(app, " · wins ")
    assert numbers_under_labels(app, app.find_all("table", "Board")[-1]) == []


def test_high_contrast_dims_no_text(session):
    session.cli("new", "--board", LONE_TILE)
    app = session.start(env={"ADW_DEBUG_HIGH_CONTRAST": "1"})

    def darkest(text):
        label = app.find("label", text)
        x, y, _, _ = app.geometry()
        (left, top), (right, bottom) = label.point(0, 0), label.point(1, 1)
        box = (left - x, top - y, right - x, bottom - y)
        return app.screenshot(settle=False).convert("L").crop(box).getextrema()[0]

    wait_for(lambda: darkest("Moves") < 60, "a title in full ink")
    app.keys("alt+2")
    wait_for(lambda: darkest("Tile 1024") < 60, "a caption in full ink")
