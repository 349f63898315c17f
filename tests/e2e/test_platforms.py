"""Wayland, double scale, touch and logout. As everywhere, a GTK warning fails the test."""

import re

import pytest

from board_support import LONE_TILE, open_position, wait_lone_tile
from hardship import locked
from harness import wait_for
from harness_desktop import stop
from harness_home import APPLICATION_ID
from harness_logout import logout_service
from harness_touch import WHEEL, TouchCompositor
from playing import CIRCLE, ROOMY_GAME, open_new, saved, wait_card, wait_text
from requirements import require_module, require_program

COLOR_OF_1024 = (0x44, 0xC3, 0xDF)
SWIPES = [("left", -150, 40), ("down", -60, 140), ("right", 100, -90), ("up", 0, -40)]


def lone_tile_box(image):
    """Where the tile is drawn: left, top, right and bottom, or None."""
    bands = zip(image.convert("RGB").split(), COLOR_OF_1024)
    masks = [band.point([255 * (each == level) for each in range(256)]) for band, level in bands]
    both = require_module("PIL.ImageChops").darker
    return both(both(*masks[:2]), masks[2]).getbbox()


@pytest.fixture
def weston(desktop):
    """The variables that lead to a headless compositor at double scale."""
    options = ["--backend=headless-backend.so", "--use-pixman", "--socket=weston", "--no-config", "--debug"]
    process = desktop.spawn(require_program("weston"), *options, "--width=800", "--height=800", "--scale=2")
    wait_for((desktop.folder / "weston").exists, "the compositor")
    yield {"GDK_BACKEND": "wayland", "WAYLAND_DISPLAY": "weston"}
    stop(process)


def test_wayland_at_double_scale(session, weston):
    def drawn_tile():
        session.run(require_program("weston-screenshooter"), env=weston)
        (file,) = session.path.glob("wayland-screenshot*.png")
        box = lone_tile_box(require_module("PIL.Image").open(file))
        file.unlink()
        return box

    app = open_position(session, LONE_TILE, env=weston)
    middle = wait_for(drawn_tile, "the board to be drawn")
    assert middle[2] - middle[0] > 1.5 * app.cells[4].extents[2]

    app.action("win.move", "'left'")
    wait_for(lambda: (drawn_tile() or middle)[2] < middle[0], "the move to be drawn")
    for page in "games", "scores", "play":
        app.action("win.page", f"'{page}'")
    app.action("win.hint")
    app.find("label", re.compile("^Hint: "))
    app.action("app.preferences")
    wait_text(app, "Purist Mode")
    app.action("app.quit")
    assert app.wait_for_exit() == 0
    assert saved(session, app.game_id)["moves"] == 1


def test_dialogs_carry_the_application_id_on_wayland(session, weston):
    app = open_position(session, LONE_TILE, env={**weston, "WAYLAND_DEBUG": "client"})
    app.action("app.preferences")
    wait_text(app, "Purist Mode")

    def list_ids():
        return re.findall(r'set_app_id\("(.*)"\)', app.output)

    wait_for(lambda: len(list_ids()) >= 2, "the dialog's surface")
    assert set(list_ids()) == {APPLICATION_ID}


def test_x11_at_double_scale(session):
    app = open_position(session, LONE_TILE, env={"GDK_SCALE": "2"})
    left, _, right, _ = wait_for(lambda: lone_tile_box(app.screenshot(settle=False)), "the board to be drawn")
    assert right - left > 1.5 * app.cells[4].extents[2]

    app.table.drag(-200, 0)
    wait_lone_tile(app, "left")
    app.find("button", "Undo").click()
    wait_lone_tile(app, None)


@pytest.fixture
def touched(session):
    """A window, its compositor, and the middle of its board."""
    with TouchCompositor(session.desktop.folder / "touch") as compositor:
        app = open_position(session, LONE_TILE, env=compositor.env)
        compositor.wait_until_drawn()
        x, y, width, height = app.table.extents
        yield app, compositor, (x + width / 2, y + height / 2)
        session.close()


def check_one_move_each(session, app, swipe):
    for count, (way, dx, dy) in enumerate(SWIPES, start=1):
        swipe(8, -5)
        swipe(dx, dy)
        wait_lone_tile(app, way)
        app.action("win.undo")
        wait_lone_tile(app, None)
        assert saved(session, app.game_id)["total_moves"] == count


def test_each_swipe_of_a_finger_is_one_move(session, touched):
    app, compositor, middle = touched
    # Too slanted to be a move before the finger lifts, which it never does.
    compositor.touch(*middle, -90, -100, cancel=True)
    check_one_move_each(session, app, lambda dx, dy: compositor.touch(*middle, dx, dy))


def test_each_swipe_on_a_touchpad_is_one_move(session, touched):
    app, compositor, middle = touched
    compositor.point_at(*middle)
    compositor.scroll(0, 100, source=WHEEL)
    check_one_move_each(session, app, lambda dx, dy: compositor.scroll(-dx, -dy))


def test_logout_is_held_up_only_by_unsaved_moves_and_ends_it_cleanly(session):
    with logout_service(session.desktop) as service:
        app, game = open_new(session, *ROOMY_GAME, env=service.env)
        with locked(session):
            app.keys(*CIRCLE)
            wait_card(app, "Moves", 4)
            assert service.wait_inhibited() == "Some moves are not saved"
        service.wait_released()

        service.log_out()
        assert app.wait_for_exit() == 0
    assert not session.database.with_name("redouble.db-wal").exists()
    assert saved(session, game)["moves"] == 4
