"""Keys are pressed by their codes, which name places on the keyboard whatever its layout."""

import pytest

from board_support import LONE_TILE, open_position, wait_lone_tile
from harness import wait_for
from playing import saved
from requirements import require_program

WASD = {"up": 25, "left": 38, "down": 39, "right": 40}
HJKL = {"left": 43, "down": 44, "up": 45, "right": 46}
KEYPAD = {"up": 80, "left": 83, "right": 85, "down": 88}
US_Y, US_Z, CAPS_LOCK, NUM_LOCK = 29, 52, 66, 77


@pytest.fixture
def set_layout(desktop):
    def set_layout(name):
        desktop.run(require_program("setxkbmap"), name)

    yield set_layout
    set_layout("us")


@pytest.fixture
def lock(desktop):
    """Turns on a lock key for one test."""
    locked = []

    def lock(key):
        desktop.xdotool("key", key)
        locked.append(key)

    yield lock
    for key in locked:
        desktop.xdotool("key", key)


def check_moves(app, keys, undo):
    for way, key in keys.items():
        app.keys(key)
        wait_lone_tile(app, way)
        app.keys(undo)
        wait_lone_tile(app, None)


def check_redo(app, way, redo, undo):
    app.keys(redo)
    wait_lone_tile(app, way)
    app.keys(undo)
    wait_lone_tile(app, None)


def test_us_layout_with_and_without_locks(session, lock):
    app = open_position(session, LONE_TILE)
    check_moves(app, WASD, US_Z)
    check_moves(app, KEYPAD, US_Z)

    lock(CAPS_LOCK)
    lock(NUM_LOCK)
    check_moves(app, KEYPAD, US_Z)
    check_moves(app, HJKL, US_Z)
    check_moves(app, WASD, US_Z)
    check_redo(app, "right", US_Y, US_Z)
    check_redo(app, "right", f"Shift_L+{US_Z}", f"Control_L+{US_Z}")


def test_moving_wins_over_z_on_azerty(session, set_layout):
    set_layout("fr")
    app = open_position(session, LONE_TILE)
    azerty_z = WASD["up"]
    check_moves(app, WASD, f"Control_L+{azerty_z}")
    check_redo(app, "right", f"Control_L+Shift_L+{azerty_z}", f"Control_L+{azerty_z}")


def test_cyrillic_layout(session, set_layout):
    set_layout("ru")
    app = open_position(session, LONE_TILE)
    check_moves(app, WASD, US_Z)
    check_redo(app, "right", US_Y, f"Control_L+{US_Z}")
    check_redo(app, "right", f"Shift_L+{US_Z}", US_Z)


def test_modifiers_never_move(session):
    app = open_position(session, LONE_TILE)
    app.keys("ctrl+Left", "alt+Up", "super+Right", "ctrl+a", "alt+k", "super+d", "Down")
    wait_lone_tile(app, "down")
    assert saved(session, app.game_id)["total_moves"] == 1


def test_ctrl_q_quits_from_any_dialog(session):
    for action, title in (
        ("app.preferences", "Preferences"),
        ("win.hint", "Play with Help?"),
        ("win.edit-position", "Set Up Position"),
        ("app.about", "Redouble 2048"),
    ):
        app = session.start()
        app.action(action)
        wait_for(lambda: app.active_window_id() not in ("", app.window_id), f"{title} to get the focus")
        app.quit()
