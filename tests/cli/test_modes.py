"""The daily and the sprint on the command line."""

import datetime
import json
import sqlite3
import time
from contextlib import closing

import pytest
from harness_home import Home
from requirements import SOURCE_DIR
from test_scores import ROUND, as_played_by_hand, take

FIXTURE = SOURCE_DIR / "tests" / "fixtures" / "formats" / "redouble" / "version-2.redouble"
# Two moves to the left make a 16 here, whatever tiles come.
NEARLY_THERE = ["--sprint", 16, "--board", "4 4 8 0/0 0 0 0"]


@pytest.fixture
def here(tmp_path):
    return Home(tmp_path / "here")


@pytest.fixture
def there(tmp_path):
    return Home(tmp_path / "there")


def times(home, tile=32):
    return home.cli_json("scores", "--sprint", tile, "--all")


def sprint(home, words, seed=1):
    game = home.cli_json("new", "--sprint", 32, "--seed", seed)["id"]
    return home.cli_json("play", game, input=words)


def test_the_daily_is_the_game_whose_seed_is_its_date(here, there):
    daily = here.cli_json("new", "--daily", "--date", "2024-02-29")
    assert (daily["mode"], daily["day"], daily["standing"]) == ("daily", "2024-02-29", "assisted")
    seeded = there.cli_json("new", "--seed", 20240229)
    assert (seeded["mode"], seeded["day"], seeded["target"]) == ("normal", None, None)
    assert len({str(home.cli_json("play", 1, input=ROUND * 5)["board"]) for home in [here, there]}) == 1


def test_today_is_the_local_date(here):
    days = [here.cli_json("new", "--daily", env={"TZ": zone})["day"] for zone in ["AAA+12", "BBB-12"]]
    west, east = map(datetime.date.fromisoformat, days)
    assert east - west == datetime.timedelta(days=1)


def test_only_the_first_daily_is_unassisted_even_once_it_is_deleted(here):
    assert here.cli_json("new", "--daily")["standing"] == "unassisted"
    here.cli("delete", 1, "--with-scores")
    assert here.cli_json("new", "--daily")["standing"] == "assisted"


def test_trying_the_tiles_out_costs_the_first_daily_its_standing(here):
    day = here.cli_json("new", "--daily")["day"]
    here.cli("new", "--daily")
    assert here.cli_json("play", 1, input="undo\n")["standing"] == "unassisted"
    here.cli("new", "--seed", day.replace("-", ""), "--practice")
    here.cli("play", 3, input=ROUND)
    assert here.cli_json("play", 1, input="undo\n")["standing"] == "assisted"


def test_an_import_cannot_bring_a_second_unassisted_daily(here, there, tmp_path):
    there.cli("new", "--daily")
    there.cli("play", 1, input=ROUND * 3)
    export = as_played_by_hand(there.cli("export", 1).stdout)

    here.cli("new", "--daily")
    assert take(here, export)["standing"] == "assisted"
    assert here.cli_json("scores") == []

    fresh = Home(tmp_path / "fresh")
    assert take(fresh, export)["standing"] == "unassisted"
    fresh.cli("delete", 1)
    here.cli("import", "-", input=fresh.cli("export", "--all").stdout)
    assert here.cli_json("scores") == []
    assert take(fresh, export)["standing"] == "unassisted"
    assert fresh.cli_json("new", "--daily")["standing"] == "assisted"


def test_someone_elses_daily_does_not_use_up_the_day(here, there):
    there.cli("new", "--daily")
    there.cli("play", 1, input=ROUND)
    take(here, there.cli("export", 1).stdout, "--practice")
    assert here.cli_json("new", "--daily")["standing"] == "unassisted"


def test_a_damaged_record_of_a_day_is_repaired_and_gives_no_second_try(here):
    here.cli("new", "--daily")
    with closing(sqlite3.connect(here.database)) as database, database:
        database.execute("UPDATE dailies SET entry_uuid = NULL")
    assert "dailies" in here.cli_json("check", status=1)["faults"][0]
    here.cli("check", "--repair")
    assert here.cli_json("new", "--daily")["standing"] == "assisted"


def test_a_sprint_is_timed_to_its_target_and_never_pauses(here):
    slow = sprint(here, ROUND)
    assert (slow["mode"], slow["target"], slow["attempt"]) == ("sprint", 32, "open")
    time.sleep(0.3)
    lines = here.cli("play", slow["id"], "--json", input=ROUND * 15).stdout.splitlines()
    finish = next(state for state in map(json.loads, lines) if max(map(max, state["board"])) == 32)
    assert finish["attempt"] == "reached" and finish["play_ms"] >= 300
    sprint(here, ROUND * 16)

    table = times(here)
    assert [entry["play_ms"] for entry in table] == sorted(entry["play_ms"] for entry in table)
    (entry,) = [entry for entry in table if entry["game"] == slow["id"]]
    assert all(entry[key] == finish[key] for key in ["play_ms", "moves", "score"])
    assert (
        here.cli_json("scores", "--sprint", 32) == here.cli_json("scores", "--all") == times(here, 64) == []
    )


def test_undo_ends_the_attempt_and_an_export_does_not_revive_it(here, there):
    sprint(here, ROUND)
    there.cli("import", "-", input=here.cli("export", 1).stdout)
    assert here.cli_json("play", 1, input="undo\nredo\n")["attempt"] == "failed"
    assert there.cli_json("play", 1, input=ROUND * 15)["attempt"] == "reached"
    assert take(here, there.cli("export", 1).stdout)["attempt"] == "failed"
    assert times(here) == []


def test_a_sprint_from_a_position_has_no_time(here):
    here.cli("new", *NEARLY_THERE)
    assert here.cli_json("play", 1, input="left\nleft\n")["attempt"] == "reached"
    assert here.cli_json("scores", "--sprint", 16, "--size", "2x4", "--all") == []


def test_times_outlive_their_games_and_survive_export_and_repair(here, there):
    for seed in [1, 2, 3]:
        sprint(here, ROUND * 16, seed)
    here.cli("delete", 1)
    here.cli("delete", 2, "--with-scores")
    expected = [(entry["play_ms"], entry["moves"]) for entry in times(here)]
    assert len(expected) == 2

    there.cli("import", "-", input=here.cli("export", "--all").stdout)
    with closing(sqlite3.connect(there.database)) as database, database:
        database.execute("UPDATE entries SET target_exponent = 6 WHERE game != 0")
    there.cli("check", status=1)
    there.cli("check", "--repair")
    assert [(entry["play_ms"], entry["moves"]) for entry in times(there)] == expected
    assert times(there, 64) == []


def test_version_2_of_the_game_file(here):
    here.cli("import", FIXTURE)
    assert [state["day"] for state in here.cli_json("list", "--mode", "daily")] == ["2024-02-29"]
    assert [state["target"] for state in here.cli_json("list", "--mode", "sprint")] == [32]
    assert here.cli_json("list", "--mode", "normal") == []
    assert sorted(entry["game"] is None for entry in times(here)) == [False, True]
    assert here.cli("export", "--all").stdout == FIXTURE.read_text()


@pytest.mark.parametrize(
    "old, new", [('"20240229"', '"20240301"'), ('"target_exponent":5', '"target_exponent":4')]
)
def test_a_game_that_does_not_fit_its_mode_is_refused(here, old, new):
    result = here.cli("import", "-", input=FIXTURE.read_text().replace(old, new), status=1)
    assert "does not fit its mode" in result.stderr


@pytest.mark.parametrize(
    "words, cause",
    [
        ("new --daily --sprint 64", "both"),
        ("new --date 2024-01-01", "needs --daily"),
        ("new --daily --date 2023-02-29", "not a date"),
        ("new --daily --size 5x5", "4x4"),
        ("new --daily --seed 1", "own seed"),
        ("new --sprint 100", "power of two"),
        ("new --sprint 4", "power of two"),
        ("new --sprint 32 --size 2x2 --variant twos-only", "above 16"),
        ("scores --sprint 0", "power of two"),
        ("list --mode weekly", "not a mode"),
    ],
)
def test_wrong_usage(here, words, cause):
    assert cause in here.cli(*words.split(), status=2).stderr
    assert here.cli_json("list") == []
