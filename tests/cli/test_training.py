"""drills, answer and stats, and the way that training travels and is mended."""

import json
import shutil
import sqlite3
from datetime import datetime, timedelta, timezone

import pytest
from harness_home import Home

CIRCLING = "left\ndown\nright\nup\n" * 200
EIGHT_CELLS = "2 2 2 2/256 128 4 2/512 1024 2048 0/16384 8192 4096 0"


@pytest.fixture(scope="module")
def reviewed(tmp_path_factory):
    """A home with two badly played games, both reviewed."""
    home = Home(tmp_path_factory.mktemp("reviewed"))
    for seed in (1, 2):
        home.cli("play", home.cli_json("new", "--seed", seed)["id"], input=CIRCLING)
    assert len(home.cli_json("review", "--all")) == 2
    return home


@pytest.fixture
def home(reviewed, tmp_path):
    shutil.copytree(reviewed.path, tmp_path / "own")
    return Home(tmp_path / "own")


def wait_of(answer):
    return datetime.fromisoformat(answer["due"]) - datetime.now(timezone.utc)


def move_of(home, drill):
    return home.cli_json("review", drill["game"])["moves"][drill["move"] - 1]


def test_nothing_is_there_at_first(tmp_path):
    home = Home(tmp_path)
    stats = home.cli_json("stats")

    assert home.cli_json("drills", "--all") == []
    assert (stats["games"], stats["mean_score"], stats["accuracy"], stats["causes"]) == (0, None, None, [])
    assert "no drill 1" in home.cli("answer", 1, "up", status=1).stderr
    assert "not a direction" in home.cli("answer", 1, "north", status=2).stderr


def test_drills_are_the_mistakes_of_reviews(home):
    drills = home.cli_json("drills")

    assert 2 <= len(drills) <= 6
    for drill in drills:
        move = move_of(home, drill)
        assert move["grade"] in ("mistake", "blunder")
        assert (move["board"], move["cause"]) == (drill["board"], drill["cause"])
    assert home.cli_json("drills") == drills


def test_answers_set_the_next_time_and_outlive_the_game(home):
    drill, *others = home.cli_json("drills")
    move = move_of(home, drill)
    home.cli("delete", drill["game"])

    wrong = home.cli_json("answer", drill["id"], move["played"])
    first, second = (home.cli_json("answer", drill["id"], move["best"]) for _ in range(2))

    assert (wrong["correct"], wrong["best"], first["correct"]) == (False, move["best"], True)
    assert timedelta(0) < wait_of(wrong) < timedelta(hours=1) < wait_of(first) < wait_of(second)
    assert [due["id"] for due in home.cli_json("drills")] == [other["id"] for other in others]
    assert home.cli_json("drills", "--all")[-1] == drill | {"game": None, "due": second["due"]}
    assert "risk of losing" in home.cli("answer", drill["id"], move["played"]).stdout


def test_stats_agree_with_the_reviews(home):
    reviews = [home.cli_json("review", game) for game in (1, 2)]
    moves = [move for review in reviews for move in review["moves"]]
    harms = {}
    for move in moves:
        if move["grade"] in ("mistake", "blunder"):
            harms.setdefault(move["cause"], []).append(move["risk"]["played"] - move["risk"]["best"])
    total = sum(map(sum, harms.values()))
    stats = home.cli_json("stats", "--all")

    assert (stats["games"], stats["reviewed"], stats["trends"]["accuracy"]["trend"]) == (2, 2, None)
    assert stats["mean_score"] == sum(game["score"] for game in home.cli_json("list")) / 2
    assert stats["accuracy"] == pytest.approx(sum(review["accuracy"] for review in reviews) / 2, abs=0.001)
    assert {cost["cause"]: (cost["mistakes"], cost["share"]) for cost in stats["causes"]} == {
        cause: (len(each), pytest.approx(sum(each) / total)) for cause, each in harms.items()
    }
    assert home.cli_json("stats")["reviewed"] == 0
    assert home.cli_json("stats", "--all", "--size", "3x3")["reviewed"] == 0
    assert "too few to show a trend" in home.cli("stats", "--all").stdout


@pytest.mark.parametrize("source", ["export", "database"])
def test_training_travels_once(home, tmp_path, source):
    drill = home.cli_json("drills")[0]
    home.cli("answer", drill["id"], move_of(home, drill)["best"])
    path = home.database if source == "database" else tmp_path / "all.redouble"
    if source == "export":
        path.write_text(home.cli("export", "--all").stdout)
    other = Home(tmp_path / "other")

    assert "training records added" in other.cli("import", path).stdout
    assert "added" not in other.cli("import", path).stdout
    assert other.cli_json("drills", "--all") == home.cli_json("drills", "--all")


def test_an_export_keeps_to_the_lines_that_release_1_reads(home, tmp_path):
    lines = home.cli("export", "--all").stdout.splitlines(keepends=True)
    records = [json.loads(line) for line in lines[3:]]
    other = Home(tmp_path / "other")

    assert len(records) == json.loads(lines[0])["training"] > 0
    assert all((line["version"], line["games"], line["entries"]) == (1, 0, 0) for line in records)
    assert "cut off" in other.cli("import", "-", input="".join(lines[:-1]), status=1).stderr
    spoiled = "".join(lines).replace('"correct":true', '"correct":false')
    assert "Line 4" in other.cli("import", "-", input=spoiled, status=1).stderr
    assert other.cli_json("list") == []


def test_someone_elses_games_give_no_training(home, tmp_path):
    other = Home(tmp_path / "other")
    other.cli("import", "--practice", "-", input=home.cli("export", "--all").stdout)
    other.cli("review", 1)

    assert other.cli_json("drills", "--all") == []
    assert other.cli_json("stats", "--all")["reviewed"] == 0


def test_a_damaged_drill_comes_back_from_the_backup(home):
    drills = home.cli_json("drills")
    backups = home.database.parent / "backups"
    shutil.rmtree(backups, ignore_errors=True)
    home.cli("new")
    with sqlite3.connect(home.database) as database:
        database.execute("UPDATE drills SET move = move + 1 WHERE id = 1")
    database.close()

    home.cli("check", status=1)
    home.cli("check", "--repair", status=None)
    home.cli("check")
    assert home.cli_json("drills") == drills


def test_a_review_uses_a_table_once_it_is_kept(tmp_path):
    home = Home(tmp_path)
    home.cli("new", "--board", EIGHT_CELLS, "--seed", 1)
    home.cli("play", 1, input="left\n")
    before = home.cli_json("review", 1)
    board = "2 2 2 2/x x 4 2/x x x 0/x x x 0"
    chances = home.cli_json("solve", "--board", board, "--target", 128)["chances"]
    after = home.cli_json("review", 1)
    move = after["moves"][0]

    assert before["moves"][0]["endgame"] is None
    expected = {"target": 128, "played": chances["left"], "best": chances["down"]}
    assert move["endgame"] == pytest.approx(expected)
    assert (move["grade"], move["best"], after["accuracy"]) == ("mistake", "down", before["accuracy"])
    assert "exact chance of making 128" in home.cli("review", 1).stdout
    home.cli("tables", "--clear")
    assert home.cli_json("review", 1) == after
