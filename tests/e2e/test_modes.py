"""The daily and the sprint in the window."""

import re
import signal
import time

from harness_home import wait_equal, wait_for
from playing import card, open_popover, saved, wait_card, wait_dialog, wait_dialog_gone, wait_saved, wait_text

ROUND = ["Left", "Down", "Right", "Up"]


def play_to_the_target(session, app):
    while saved(session)["attempt"] == "open":
        app.keys(*ROUND * 3)


def as_time(milliseconds):
    return f"{milliseconds // 60000}:{milliseconds // 1000 % 60:02}.{milliseconds % 1000:03}"


def test_sprints_from_the_chooser_to_the_table_of_times(session):
    app = session.start("--size", "6x6")
    open_popover(app, "Choose Size and Variant")
    app.find("check box", re.compile("Spr_?int to")).click()
    app.keys("Tab")
    app.type("32")
    app.find("label", "Start Game").click()
    wait_text(app, "Sprint to 32")

    # The keys keep their times, however late the program gets to them.
    app.process.send_signal(signal.SIGSTOP)
    start = time.monotonic()
    app.keys(*ROUND * 20, delay_ms=20)
    typing_ms = (time.monotonic() - start) * 1000
    app.process.send_signal(signal.SIGCONT)
    wait_saved(session, attempt="reached")
    (first,) = session.cli_json("scores", "--sprint", 32, "--size", "6x6")
    assert 19 * (first["moves"] - 1) < first["play_ms"] < typing_ms
    wait_card(app, "Time", as_time(first["play_ms"]))

    app.keys("r")
    wait_card(app, "Time", "0:00.000")
    assert card(app, "Best") == as_time(first["play_ms"])
    play_to_the_target(session, app)
    table = session.cli_json("scores", "--sprint", 32, "--size", "6x6")
    (gap,) = [entry["play_ms"] - first["play_ms"] for entry in table if entry != first]
    wait_text(app, f"{'+' if gap > 0 else '−'}{abs(gap) / 1000:.3f}")

    app.keys("alt+3")
    app.find("button", f"Rank 1: {as_time(table[0]['play_ms'])}").activate()
    wait_equal(lambda: app.action_state("win.page"), "play")
    wait_saved(session, table[0]["game"], moves=table[0]["moves"])
    app.keys("Home")
    wait_saved(session, table[0]["game"], moves=0)
    app.action("win.replay-speed", "uint32 1")
    app.action("win.replay-real-time")
    start = time.monotonic()
    app.action("win.replay")
    wait_saved(session, table[0]["game"], can_redo=False)
    assert (time.monotonic() - start) * 1000 >= saved(session, table[0]["game"])["play_ms"]


def test_an_abandoned_attempt_leaves_nothing(session):
    kept = session.cli_json("new")
    app = session.start("--sprint", "2048")
    app.keys(*ROUND, "z")
    wait_text(app, "Attempt ended")
    app.find("button", re.compile("^Keep"))
    app.keys("r")
    wait_saved(session, attempt="open", total_moves=0)
    app.keys(*ROUND)
    wait_for(lambda: saved(session)["moves"] > 0)
    assert len(session.cli_json("list")) == 2

    app.kill()
    assert session.cli_json("list") == [kept]
    app = session.start()
    app.wait_board(kept["board"])
    assert session.cli_json("check") == {"ok": True, "games": 1, "moves": 0, "entries": 0, "faults": []}


def test_the_daily_from_the_calendar(session):
    session.set_setting("last-rows", 5)
    app = session.start()
    app.action("win.daily")
    wait_card(wait_dialog(app, "Daily Challenge"), "Streak", 0)
    app.keys("Return")
    wait_dialog_gone(app)
    app.keys(*ROUND * 4)
    wait_for(lambda: saved(session)["score"] > 0)
    app.find("button", "Copy Result").activate()
    wait_text(app, "Result copied")

    app.keys("ctrl+n")
    wait_saved(session, mode="normal")
    (daily,) = session.cli_json("list", "--mode", "daily")
    assert (daily["standing"], daily["rows"]) == ("unassisted", 4)
    app.keys("alt+2", "ctrl+f", "ctrl+v")
    wait_for(
        lambda: any(f"Redouble Daily {daily['day']}" in entry.text for entry in app.find_all("entry")),
        "the pasted result",
    )
    app.action("win.daily")
    calendar = wait_dialog(app, "Daily Challenge")
    wait_card(calendar, "Streak", 1)
    wait_text(calendar, f"{daily['score']} points · First try, no help")
    assert f"{daily['score']} points" in [day.description for day in calendar.find_all("button")]
    third = calendar.find("button", re.compile("^3 ")).name
    calendar.find("button", "Previous Month").activate()
    calendar.wait_gone("button", third)
    calendar.find("button", re.compile("^3 ")).activate()
    wait_text(calendar, "Not played")
    calendar.find("button", re.compile("Play$")).activate()
    wait_saved(session, mode="daily", standing="assisted")

    session.launch("--daily")
    app.wait_board(daily["board"])
