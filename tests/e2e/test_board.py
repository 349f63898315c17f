"""The board as it is drawn, and as the pointer moves it."""

from board_support import LONE_TILE, cell_boxes, cell_colors, open_position, wait_lone_tile
from harness import wait_equal, wait_for
from playing import saved
from requirements import require_module

EMPTY = "#ded7cc"
COLORS = {0: EMPTY, 2: "#fbf7e9", 4: "#f3e1a8", 8: "#fdb769", 1024: "#44c3df", 131072: "#1b150b"}


def wait_until_drawn(app, boxes, board):
    wait_equal(lambda: cell_colors(app, boxes), [COLORS[value] for row in board for value in row])


def look_alike(one, other):
    # Cairo rounds a smooth edge differently when it redraws only a part of it.
    difference = require_module("PIL.ImageChops").difference(one, other)
    return difference.convert("L").getextrema()[1] <= 2


def test_each_drag_is_one_move_along_its_longer_axis(session):
    app = open_position(session, LONE_TILE)
    table = app.table
    drags = [("left", -150, 40, 1), ("down", -60, 200, 100), ("right", 100, -90, 6), ("up", 0, -40, 3)]
    for count, (way, dx, dy, steps) in enumerate(drags, start=1):
        table.drag(8, -5)
        table.drag(dx, dy, steps=steps)
        wait_lone_tile(app, way)
        app.keys("z")
        wait_lone_tile(app, None)
        assert saved(session, app.game_id)["total_moves"] == count

    # A wheel moves nothing.
    for button in (4, 4, 4, 7, 7, 7):
        table.click(button)
    app.keys("Down")
    wait_lone_tile(app, "down")
    assert saved(session, app.game_id)["moves"] == 1


def test_no_ghost_tile_after_undo_or_new_game_in_mid_slide(session):
    session.set_setting("animation-speed", "slow")
    opening = [[0, 0, 4, 4], [0, 0, 0, 1024], [0, 0, 0, 131072], [0, 0, 0, 8]]
    app = open_position(session, "/".join(" ".join(map(str, row)) for row in opening))
    boxes = cell_boxes(app)
    area = (*boxes[0][:2], *boxes[-1][2:])
    at_rest = app.screenshot().crop(area)

    app.keys("Left", "z", delay_ms=30)
    wait_for(lambda: saved(session, app.game_id)["can_redo"], "the undo")
    wait_for(lambda: look_alike(app.screenshot(settle=False).crop(area), at_rest), "the same picture")

    app.keys("Left", "ctrl+n", delay_ms=30)
    wait_for(lambda: max(map(max, app.board())) <= 4, "a new game")
    wait_until_drawn(app, boxes, app.board())


def test_right_to_left_does_not_mirror_the_board(session):
    app = open_position(session, LONE_TILE, language="ar")
    new_game_button = app.find("button")
    assert new_game_button.point()[0] > app.table.point()[0]

    app.keys("Left")
    wait_lone_tile(app, "left")
    boxes = cell_boxes(app)
    assert boxes[0][0] < boxes[1][0] < boxes[2][0]
    wait_until_drawn(app, boxes, app.board())
