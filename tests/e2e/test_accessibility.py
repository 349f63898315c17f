"""The window as a screen reader meets it, through AT-SPI."""

import re

from board_support import cell_boxes, close_window, listening, open_position, open_window
from harness import wait_equal, wait_for
from playing import saved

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
NOT_A_NAME = re.compile(r"^$|^(Gtk|Adw|Rd)[A-Z]\w+$|_")


def focused_cell(app):
    return next((cell.name for cell in app.cells if cell.has_state("focused")), None)


def spoken_names(widget):
    """Orca says the names of a widget's labels as well as its own."""
    atspi = widget.app.desktop.atspi
    relations = widget.accessible.getRelationSet()
    labelled = (each for each in relations if each.getRelationType() == atspi.RELATION_LABELLED_BY)
    return [widget.name, *(each.getTarget(i).name for each in labelled for i in range(each.getNTargets()))]


def check_names(root):
    controls = [widget for widget in root.walk() if widget.role in CONTROLS and widget.extents[2] > 0]
    assert controls
    names = ((control, name) for control in controls for name in spoken_names(control))
    faults = [f"{name!r} of {control.lineage}" for control, name in names if NOT_A_NAME.search(name)]
    assert not faults, "\n".join(faults)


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

        app.action("win.open-game", f"int64 {session.cli_json('new', '--board', '0 32/64 128')['id']}")
        assert hear("New game") == "New game. Row 1, column 2: 32. Row 2, column 1: 64. Row 2, column 2: 128."
        app.keys("Left")
        assert re.match(r"New [24] at row 1, column 2\. Game over", hear("New"), re.IGNORECASE)
    check_names(app.window)


def test_every_control_has_a_name(session):
    played = session.cli_json("new", "--size", "2x2", "--seed", 1)
    session.cli("play", played["id"], input="left\nup\nright\ndown\n" * 20)
    app = session.start("--seed", 2)
    app.keys("Left", "Up", "Right")
    check_names(app.window)

    for name, role in ("Main Menu", "menu item"), ("Choose Size and Variant", "label"):
        menu_button = app.find("button", name)
        menu_button.click()
        menu_button.find(role).point()
        check_names(menu_button)
        app.keys("Escape")
        menu_button.wait_gone(role)

    for page, role, name in (("games", "label", "Finished"), ("scores", None, "All")):
        app.action("win.page", f"'{page}'")
        app.find(role, name).point()
        check_names(app.window)

    for action, title in (
        ("app.preferences", "Preferences"),
        ("app.shortcuts", "Keyboard Shortcuts"),
        ("app.help", "How to Play"),
        ("win.edit-position", "Set Up Position"),
    ):
        check_names(open_window(app, title, action=action))
        close_window(app)
