"""Translations fit the smallest window."""

import pytest

from harness import wait_equal, wait_for
from harness_home import LANGUAGES
from playing import CIRCLE, open_new, saved, wait_dialog_gone

SMALLEST = (360, 540)


def overflowing(window):
    """The labels that reach past a side of their window."""
    left, _, width, _ = window.extents
    boxes = ((label.name, label.extents) for label in window.find_all("label"))
    return [name for name, (x, _, w, _) in boxes if w > 0 and not left <= x <= x + w <= left + width]


# Chinese, Hindi, Japanese and Korean are left out only because their fonts are large to install.
@pytest.mark.parametrize(
    "language, points",
    [(each, 11) for each in sorted(set(LANGUAGES) - {"hi", "ja", "ko", "zh_CN", "zh_TW"})] + [("ru", 14)],
)
def test_game_over_the_pages_dialogs_and_autoplay_fit(session, language, points):
    session.set_gtk_settings(decoration_layout=":close", font_name=f"Cantarell {points}")
    app, game = open_new(session, "--size", "2x3", "--seed", 1, moves=CIRCLE * 15, language=language)
    assert session.cli_json("show", game)["over"]
    assert not app.has("label", "Game Over")
    assert app.resize(*SMALLEST) == SMALLEST

    for page in "play", "train", "games", "scores":
        app.action("win.page", f"'{page}'")
        wait_equal(lambda: app.action_state("win.page"), page)
        assert app.resize(*SMALLEST) == SMALLEST

    for action in "app.help", "app.preferences", "win.edit-position", "win.daily":
        app.action(action)
        wait_for(lambda: len(app.children) > 1 and app.children[-1].has_state("active"), "the dialog")
        app.children[-1].point()
        # The others grow instead, and newer GTK misplaces the labels in their headers.
        if action.startswith("app."):
            assert overflowing(app.children[-1]) == []
        assert app.children[-1].extents[2] <= SMALLEST[0], action
        app.keys("Escape")
        wait_dialog_gone(app)

    app.action("win.open-game", f"int64 {session.cli_json('new', '--practice')['id']}")
    app.action("win.autoplay-speed", "uint32 1")
    app.action("win.autoplay")
    wait_for(lambda: saved(session)["moves"] > 1, "the coach to play")
    assert app.geometry()[2] == SMALLEST[0]
