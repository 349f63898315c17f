"""What imports do to standings and score tables."""

import json
import shutil
import sqlite3
import uuid
from contextlib import closing

import pytest
from harness_home import Home
from requirements import SOURCE_DIR

FIXTURES = SOURCE_DIR / "tests" / "fixtures"
ROUND = "left\ndown\nright\nup\n"


@pytest.fixture
def here(tmp_path):
    return Home(tmp_path / "here")


@pytest.fixture
def there(tmp_path):
    return Home(tmp_path / "there")


def as_played_by_hand(export):
    """The command line's own moves are always assisted."""
    header, line = export.splitlines()
    game = json.loads(line)
    entries = [entry | {"table": table} for entry in game["entries"] for table in ["unassisted", "all"]]
    return f"{header}\n{json.dumps(game | {'standing': 'unassisted', 'entries': entries})}\n"


@pytest.fixture
def exports(there):
    """One unassisted game after 4 moves and after 40."""
    there.cli("new", "--seed", 7, "--size", "5x5")
    texts = []
    for n_rounds in [1, 9]:
        there.cli("play", 1, input=ROUND * n_rounds)
        texts.append(as_played_by_hand(there.cli("export", 1).stdout))
    return texts


def take(home, text, *flags):
    (state,) = home.cli_json("import", *flags, "-", input=text)
    return state


def table(home, *flags):
    return [(entry["moves"], entry["game"]) for entry in home.cli_json("scores", "--size", "5x5", *flags)]


def forget_deletions(home):
    with closing(sqlite3.connect(home.database)) as database, database:
        database.execute("DELETE FROM deleted_games")


def test_someone_elses_game_is_in_no_table(here, exports, tmp_path):
    short, long = exports
    assert take(here, short, "--practice")["standing"] == "practice"
    assert take(here, long)["moves"] == 40
    here.cli("play", 1, input=ROUND)
    assert table(here) == table(here, "--all") == []

    moved = Home(tmp_path / "moved")
    take(moved, here.cli("export", "--all").stdout)
    assert '"foreign":true' in moved.cli("export", 1).stdout

    grid4 = FIXTURES / "formats" / "gnome-scores" / "grid4"
    assert "3 scores left out" in here.cli("import", "--practice", grid4).stdout
    assert here.cli_json("scores", "--all", "--variant", "twos-only") == []

    here.cli("delete", 1)
    assert take(here, long)["standing"] == "unassisted"
    assert table(here) == [(40, 2)]
    here.cli("check")


def test_a_friend_who_watches_my_game_does_not_lower_it(here, exports, tmp_path):
    friend = Home(tmp_path / "friend")
    take(here, exports[1])
    take(friend, exports[1], "--practice")
    assert take(here, friend.cli("export", "--all").stdout)["standing"] == "unassisted"


@pytest.mark.parametrize("only_entries_tell", [False, True])
def test_an_older_export_comes_back_assisted_and_without_the_entry(here, exports, only_entries_tell):
    short, long = exports
    take(here, long)
    here.cli("delete", 1)
    if only_entries_tell:
        forget_deletions(here)

    assert take(here, short)["standing"] == "assisted"
    here.cli("play", 2, input=ROUND)
    assert table(here) == table(here, "--all") == [(40, None)]
    here.cli("check")

    here.cli("play", 2, input=ROUND * 12)
    assert table(here) == [(40, None)] and table(here, "--all") == [(56, 2)]
    here.cli("check")


def test_removing_such_an_entry_leaves_what_the_game_has_earned(here, exports):
    short, long = exports
    take(here, long)
    here.cli("delete", 1)
    take(here, short)
    (entry,) = here.cli_json("scores", "--size", "5x5", "--all")

    here.cli("scores", "--remove", entry["id"])
    assert table(here, "--all") == [(4, 2)]
    here.cli("check")


def test_deleting_a_game_does_not_undo_a_hint(here, exports):
    take(here, exports[0])
    here.cli("delete", 1)
    assert take(here, exports[0])["standing"] == "unassisted"

    here.cli("hint", 2, "--time", 1)
    here.cli("delete", 2)
    assert take(here, exports[0])["standing"] == "assisted"


def test_a_lower_standing_is_taken_without_new_moves(here, exports):
    short, long = exports
    take(here, long)
    assisted = short.replace('"standing": "unassisted"', '"standing": "assisted"')

    assert "1 game lowered in standing" in here.cli("import", "-", input=assisted).stdout
    assert "1 game already here" in here.cli("import", "-", input=long).stdout
    assert [(state["standing"], state["moves"]) for state in here.cli_json("list")] == [("assisted", 40)]
    assert table(here) == [(40, 1)]


def test_a_finished_line_outlives_its_game(here, there):
    here.cli("new", "--size", "3x3", "--seed", 3)
    finished = here.cli_json("play", 1, input=ROUND * 100)
    assert finished["over"]
    here.cli("play", 1, input="undo\n" * finished["moves"])
    state = {"score": 0}
    while state["score"] <= finished["score"]:
        for direction in ["down", "left", "right", "up"]:
            moves = state.get("moves", 0)
            state = here.cli_json("play", 1, input=direction)
            if state["moves"] > moves:
                break
        assert not state["over"]
    here.cli("delete", 1)

    there.cli("import", "-", input=here.cli("export", "--all").stdout)
    entry = json.loads(there.cli("export", "--all").stdout.splitlines()[1])
    assert (entry["score"], entry["finished"], entry["result_score"]) == (
        state["score"],
        True,
        finished["score"],
    )


def test_a_database_gives_its_games_and_scores(here, there, tmp_path):
    released = shutil.copy(FIXTURES / "store" / "version-1.db", tmp_path / "backup.db")
    before = released.read_bytes()
    there.database.parent.mkdir(parents=True)
    shutil.copy(released, there.database)

    assert len(here.cli_json("import", released)) > 1
    assert released.read_bytes() == before
    assert here.cli("export", "--all").stdout == there.cli("export", "--all").stdout
    assert "added" not in here.cli("import", here.database).stdout

    (tmp_path / "cut.db").write_bytes(before[:5000])
    assert "cut.db" in here.cli("import", tmp_path / "cut.db", status=1).stderr
    assert not (here.database.parent / "damaged").exists()
    here.cli("check")


def test_wrong_scores_of_release_1_are_corrected(here):
    """Game 2 came back with 4 of its 40 moves. Game 3 finished on 116, and a branch has reached 148."""
    here.database.parent.mkdir(parents=True)
    shutil.copy(FIXTURES / "scores" / "release-1.0.db", here.database)

    assert here.cli_json("show", 2)["standing"] == "assisted"
    assert table(here) == table(here, "--all") == [(40, None)]
    here.cli("check")

    here.cli("delete", 3)
    lines = [json.loads(line) for line in here.cli("export", "--all").stdout.splitlines()]
    (entry,) = (line for line in lines if line.get("score") == 148)
    assert (entry["finished"], entry["result_score"], entry["result_top_exponent"]) == (True, 116, 4)


def test_a_file_so_large_that_its_games_wait_packed_is_still_whole_or_nothing(here, exports):
    header, game = map(json.loads, exports[1].splitlines())
    games = [game | {"uuid": str(uuid.UUID(int=i)), "name": f"Zoë {i}"} for i in range(3000)]
    lines = [json.dumps(line) + "\n" for line in [header | {"games": len(games)}, *games]]

    assert "cut off" in here.cli("import", "-", input="".join(lines[:-1]), status=1).stderr
    assert here.cli_json("list") == []
    assert "3000 games added" in here.cli("import", "-", input="".join(lines)).stdout
    assert json.loads(here.cli("export", 3000).stdout.splitlines()[1]) == games[-1]
