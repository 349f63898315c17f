"""What the tests of the board share."""

import contextlib

from harness import wait_for
from playing import wait_dialog_gone
from requirements import require_module

# One tile that can go any way, and whose place then tells which way it went.
LONE_TILE = "0 0 0/0 1024 0/0 0 0"


def open_position(session, board, **options):
    """A window on this position, with its game's id, and its table and cells found once and for all."""
    session.set_setting("how-to-move-seen", True)
    game = session.cli_json("new", "--board", board, "--seed", 1)["id"]
    app = session.start("--game", game, **options)
    app.game_id = game
    app.table = app.find("table")
    app.cells = app.table.find_all("table cell")
    return app


def open_window(app, title, action=None, key=None):
    if action:
        app.action(action)
    else:
        app.keys(key)
    window = wait_for(lambda: next((each for each in app.children if each.name == title), None), title)
    wait_for(lambda: window.has_state("active"), f"{title} to get the keyboard")
    window.point()
    return window


def close_window(app, key="Escape"):
    app.keys(key)
    wait_dialog_gone(app)


def wait_lone_tile(app, way):
    cell = app.cells[{"up": 1, "left": 3, None: 4, "right": 5, "down": 7}[way]]
    wait_for(lambda: "1024" in cell.name, lambda: f"a move {way}, not {app.board()}")


def cell_boxes(app):
    """Each cell's box in a screenshot, in reading order."""
    app.table.point()
    x, y, _, _ = app.geometry()
    origin_x, origin_y = app.origin_of(app.table)
    extents = (cell.extents for cell in app.cells)
    corners = (
        (left + origin_x - x, top + origin_y - y, width, height) for left, top, width, height in extents
    )
    return [(left, top, left + width, top + height) for left, top, width, height in corners]


def cell_colors(app, boxes):
    """The colour of each cell above its digits, as "#rrggbb"."""
    image = app.screenshot(settle=False).convert("RGB")
    points = (((left + right) // 2, top + (bottom - top) // 8) for left, top, right, bottom in boxes)
    return ["#%02x%02x%02x" % image.getpixel(point) for point in points]


@contextlib.contextmanager
def listening(desktop):
    """Gives a function that waits until a screen reader has been told a text, and returns all of it."""
    heard = []
    context = require_module("gi.repository.GLib").MainContext.default()
    registry = require_module("pyatspi").Registry
    kinds = ("object:property-change:accessible-description", "object:announcement")

    def on_event(event):
        heard.append(str(event.any_data))

    def wait_to_hear(text):
        def found():
            while context.iteration(False):
                pass
            return next((speech for speech in heard if text in speech), None)

        speech = wait_for(found, lambda: f"{text!r} in {heard}")
        del heard[: heard.index(speech) + 1]
        return speech

    registry.registerEventListener(on_event, *kinds)
    try:
        yield wait_to_hear
    finally:
        registry.deregisterEventListener(on_event, *kinds)
