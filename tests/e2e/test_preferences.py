"""Preferences and help, opened by their keys."""

import re

import pytest

from board_support import LONE_TILE, cell_boxes, cell_colors, close_window, open_position, open_window
from harness import wait_equal, wait_for


def choose(app, window, row, steps):
    """Picks the value that is so many below the first."""
    combo = window.find("combo box", row)
    combo.click()
    wait_for(lambda: len(combo.find_all("list item")) > 2, f"the choices of {row}")
    app.keys("Home", *["Down"] * steps, "Return")


def test_preferences_apply_at_once_and_are_kept(session):
    app = open_position(session, "2 32/0 0")
    boxes = cell_boxes(app)[:2]
    wait_equal(lambda: cell_colors(app, boxes), ["#fbf7e9", "#d03d34"])

    window = open_window(app, "Preferences", key="ctrl+comma")
    for row, steps, key, value in (
        ("Style", 2, "color-scheme", "dark"),
        ("Tile Colors", 2, "palette", "color-blind"),
        ("Animations", 3, "animation-speed", "slow"),
    ):
        choose(app, window, row, steps)
        wait_equal(lambda: session.setting(key), value)
    for row, key, value in (
        ("Purist Mode", "purist-mode", True),
        ("Ask Before Anything Counts as Help", "ask-before-assist", False),
    ):
        window.find("list item", row).click()
        wait_equal(lambda: session.setting(key), value)
    close_window(app)

    assert not app.action_enabled("win.seek")
    boxes = cell_boxes(app)[:2]
    wait_equal(lambda: cell_colors(app, boxes), ["#53565c", "#7d4400"])
    assert open_window(app, "Preferences", key="ctrl+comma").find("combo box", "Style").has("label", "Dark")


def test_the_space_of_tables_is_shown_and_cleared(session):
    session.cli("solve", "--size", "2x3")
    [table] = session.cli_json("tables")
    app = open_position(session, "2 32/0 0")
    window = open_window(app, "Preferences", key="ctrl+comma")
    window.find(
        "label", f"{table['bytes'] / 1000:.1f}\N{NO-BREAK SPACE}kB of at most 1.0\N{NO-BREAK SPACE}GB"
    )

    app.keys("alt+c")
    window.find("label", "No space used")
    assert session.cli_json("tables") == []
    close_window(app)


@pytest.mark.parametrize("asked_by", ["preference", "system"])
def test_without_animations_a_move_is_drawn_in_one_step(session, asked_by):
    session.set_setting("animation-speed", "off" if asked_by == "preference" else "slow")
    session.set_gtk_settings(enable_animations=asked_by != "system")
    app = open_position(session, LONE_TILE)
    boxes = cell_boxes(app)
    area = (*boxes[0][:2], *boxes[-1][2:])
    pictures = {app.screenshot().crop(area).tobytes()}

    def watch():
        pictures.add(app.screenshot(settle=False).crop(area).tobytes())
        return len(pictures) > 1

    app.keys("Left")
    wait_for(watch, "the move to be drawn")
    pictures.add(app.screenshot().crop(area).tobytes())
    assert len(pictures) == 2


def test_help_shortcuts_and_about(session):
    app = open_position(session, LONE_TILE)

    guide = open_window(app, "How to Play", key="F1")
    assert {"Classic", "Cascade", "On Your Own", "With Help", "Practice"} <= set(guide.labels())
    close_window(app)

    shortcuts = open_window(app, "Keyboard Shortcuts", key="ctrl+question")
    assert shortcuts.find("list item", "Redo").description == "Y, Shift+Z, Shift+Ctrl+Z"
    close_window(app, key="ctrl+w")

    about = open_window(app, "About", action="app.about")
    about.find("label", re.compile("Credits")).click()
    about.find("label", re.compile("Gabriele Cirulli")).point()
