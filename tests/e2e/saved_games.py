"""What the tests of the Games and Scores pages share."""

import functools


@functools.cache
def find_page(app, name):
    """Searching one page takes a fraction of the time that the whole window does."""
    return app.find(None, name)


def play_game(session, *arguments, rounds=3):
    """Starts a game, plays round the four directions, and returns its last state."""
    game = session.cli_json("new", *arguments)
    return session.cli_json("play", game["id"], input="left\ndown\nright\nup\n" * rounds)


def finish_game(session, *arguments):
    """A 2x2 game, played to its end."""
    state = play_game(session, "--size", "2x2", *arguments, rounds=20)
    assert state["over"]
    return state
