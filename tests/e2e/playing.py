"""What the tests of the Play page share."""

import re

from harness import wait_equal, wait_for

CIRCLE = ["Left", "Down", "Right", "Up"]


# In this game each of the first 400 keys of CIRCLE is a move.
ROOMY_GAME = ["--size", "5x5", "--seed", 2]


def open_new(session, *options, moves=(), **start_options):
    """Makes a game with redouble-cli, plays moves in it, and opens it. Returns the window and the id."""
    game = session.cli_json("new", *options)["id"]
    session.cli("play", game, input="\n".join(moves))
    return session.start("--game", game, **start_options), game


def card(app, title):
    return app.find_all(None, title)[0].children[1].name


def wait_card(app, title, expected):
    wait_equal(lambda: card(app, title), str(expected))


def has_text(app, text):
    return app.has("label", re.compile(re.escape(text)))


def wait_text(app, text):
    return app.find("label", re.compile(re.escape(text)))


def saved(session, game=None):
    """The state of a game in the database, by default of the one played last."""
    return session.cli_json("show", game) if game else session.cli_json("list")[0]


def wait_saved(session, game=None, **expected):
    wait_equal(lambda: {key: saved(session, game)[key] for key in expected}, expected)
    return saved(session, game)


def settle(app):
    """Returns once the window has handled every key sent so far, by sending two more that can be seen."""
    for key, page in ("alt+2", "games"), ("alt+1", "play"):
        app.keys(key)
        wait_equal(lambda: app.action_state("win.page"), page)


def open_popover(app, button):
    """Without the pointer, which would bring up a tooltip that takes the next click."""
    app.find("button", button).find("button").activate()


def wait_dialog(app, title):
    """A dialog, once it has the keyboard."""
    dialog = wait_text(app, title).lineage[-1]
    wait_for(lambda: app.active_window_id() not in ("", app.window_id), "the dialog to get the focus")
    return dialog


def wait_dialog_gone(app):
    wait_equal(lambda: len(app.children), 1)
    wait_equal(app.active_window_id, app.window_id)


def possible_moves(board):
    """The arrow keys that would change a board."""
    columns = [list(column) for column in zip(*board)]
    lines = {"Left": board, "Up": columns}
    lines |= {"Right": [row[::-1] for row in board], "Down": [column[::-1] for column in columns]}
    return [
        key
        for key, each in lines.items()
        if any(b and a in (0, b) for line in each for a, b in zip(line, line[1:]))
    ]
