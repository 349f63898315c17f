import csv
import json
import random
import shutil
import sqlite3
import subprocess
from contextlib import closing

import pytest
from hardship import locked
from harness_home import Home
from requirements import SOURCE_DIR

FIXTURES = SOURCE_DIR / "tests" / "fixtures" / "formats"
SAMPLES = SOURCE_DIR.parent / "shared" / "imports"


@pytest.fixture
def here(tmp_path):
    return Home(tmp_path / "here")


@pytest.fixture
def there(tmp_path):
    return Home(tmp_path / "there")


def play(home, game, words):
    home.cli("play", game, input=words.replace(" ", "\n"))


def export(home, *what):
    return home.cli("export", *what).stdout


def import_text(home, text, **options):
    return home.cli("import", "-", input=text, **options)


def without(key, rows):
    return [{name: value for name, value in row.items() if name not in key.split()} for row in rows]


def new_game(home, words="left down right down"):
    game = home.cli_json("new", "--seed", 7)["id"]
    play(home, game, words)
    return game


@pytest.mark.parametrize("folder", [FIXTURES, SAMPLES], ids=["fixtures", "public"])
def test_samples_give_their_rows_and_only_once(here, folder):
    if not folder.is_dir():
        pytest.skip("The samples from other projects are not in ../shared/imports")
    rows = list(csv.DictReader((folder / "expected.tsv").read_text().splitlines(), delimiter="\t"))
    files = [folder / row["file"] for row in rows]

    states = here.cli_json("import", *files)
    for row, state in zip(rows, states, strict=True):
        assert "/".join(" ".join(map(str, cells)) for cells in state["board"]) == row["board"]
        assert [state["variant"], state["moves"], state["score"]] == [
            row["variant"],
            int(row["moves"]),
            int(row["score"]),
        ]

    before = export(here, "--all")
    assert here.cli_json("import", *files) == states
    assert export(here, "--all") == before
    here.cli("check")


def test_replay_is_a_history_with_a_score(here):
    (state,) = here.cli_json("import", FIXTURES / "verse" / "4x4.vrs")
    assert (state["standing"], state["play_ms"]) == ("assisted", 15000)
    assert here.cli_json("play", state["id"], input="undo\n" * 20)["moves"] == 0
    assert [entry["score"] for entry in here.cli_json("scores", "--all")] == [76]
    assert here.cli_json("scores") == []


@pytest.mark.parametrize("name, record_length", [("verse/4x4.vrs", 3), ("verse-older/4x4.txt", 1)])
def test_replay_cut_between_records_is_completed_by_the_whole(here, name, record_length):
    whole = (FIXTURES / name).read_text().rstrip("\n")
    cut = whole[: -3 * record_length]

    assert [(state["id"], state["moves"]) for state in here.cli_json("import", "-", input=cut)] == [(1, 13)]
    assert "1 game extended" in import_text(here, whole).stdout
    assert "1 game already here" in import_text(here, cut).stdout
    assert [state["moves"] for state in here.cli_json("list")] == [16]
    assert [entry["score"] for entry in here.cli_json("scores", "--all")] == [76]


def test_empty_argument_is_not_the_current_folder(here):
    shutil.copy(FIXTURES / "gnome-save" / "saved", here.path)
    here.cli("import", "", status=1)
    assert here.cli_json("list") == []


def test_long_reads_need_no_write_lock(here):
    game = new_game(here)
    with locked(here):
        here.cli("check")
        assert "1 game already here" in import_text(here, export(here, game)).stdout
        export(here, "--all")


def test_gnome_folder(here):
    folder = here.path / "gnome-2048"
    (folder / "scores").mkdir(parents=True)
    assert "holds no game" in here.cli("import", folder, status=1).stderr

    shutil.copy(FIXTURES / "gnome-save" / "saved", folder)
    shutil.copy(FIXTURES / "gnome-scores" / "grid4", folder / "scores")
    (folder / "scores" / "grid3").touch()
    assert "1 game added, 3 scores added" in here.cli("import", folder).stdout
    assert "1 game already here, 3 scores already here" in here.cli("import", folder).stdout
    scores = here.cli_json("scores", "--variant", "twos-only", "--all")
    assert [(entry["score"], entry["game"]) for entry in scores] == [(2360, None), (512, None), (96, None)]
    assert scores[0]["date"] == "2023-11-14T22:23:20Z"


def test_bad_file_does_not_stop_the_others(here):
    (here.path / "bad\x1b[2J").write_text("4x4-1_00000g00w")
    link = "https://example.com/p/12000003"
    result = here.cli("import", "bad\x1b[2J", "missing", link, "--json", status=1)

    assert [state["board"] for state in json.loads(result.stdout)] == [[[2, 4, 0, 0], [0, 0, 0, 8]]]
    assert "bad\\x1b[2J: Record 3: Move 1 is illegal" in result.stderr
    assert "missing: No such file" in result.stderr
    assert len(here.cli_json("list")) == 1


def test_whole_export_moves_house(here, there):
    chance = random.Random(2048)
    for size, variant in [("2x2", "classic"), ("4x4", "classic"), ("3x5", "cascade"), ("4x4", "classic")]:
        game = here.cli_json("new", "--size", size, "--variant", variant, "--name", f"Zoë “{size}”")["id"]
        play(here, game, " ".join(chance.choices("left right up down undo undo redo".split(), k=300)))
    here.cli("import", FIXTURES / "redouble" / "version-1.redouble", FIXTURES / "gnome-scores" / "grid4")
    here.cli("delete", 2)
    play(here, 1, "undo")

    everything = export(here, "--all")
    import_text(there, everything)

    assert export(there, "--all") == everything
    assert without("id", there.cli_json("list")) == without("id", here.cli_json("list"))
    for table in [[], ["--all"], ["--all", "--variant", "twos-only"], ["--size", "3x4"]]:
        scores = without("id game", here.cli_json("scores", *table))
        assert scores and without("id game", there.cli_json("scores", *table)) == scores
    there.cli("check")


def test_longer_game_extends_and_shorter_changes_nothing(here, there):
    game = new_game(here)
    short = export(here, game)
    play(here, game, "left up undo undo right")
    long = export(here, game)

    import_text(there, short)
    assert "1 game extended" in import_text(there, long).stdout
    assert "1 game already here" in import_text(there, short).stdout
    assert export(there, "--all") == long


def test_diverged_game_becomes_one_copy(here, there):
    game = new_game(here)
    import_text(there, export(here, game))
    play(here, game, "left")
    play(there, game, "up")
    kept = export(there, game)

    assert "1 game added as a copy" in import_text(there, export(here, game)).stdout
    assert "1 game already here" in import_text(there, export(here, game)).stdout
    play(here, game, "up right")
    assert "1 game extended" in import_text(there, export(here, game)).stdout
    assert export(there, game) == kept
    assert there.cli_json("show", 2)["board"] == here.cli_json("show", game)["board"]
    assert len(there.cli_json("list")) == 2


def test_one_game_twice_in_a_file(here, there):
    game = new_game(here)
    short = export(here, game)
    play(here, game, "left up")
    states = there.cli_json("import", "-", input=short + export(here, game) + short)

    assert [state["id"] for state in states] == [1, 1, 1]
    assert export(there, "--all") == export(here, game)


def test_deleted_game_gets_its_entry_back(here):
    game = new_game(here, "left down right up " * 5)
    saved = export(here, game)
    (entry,) = here.cli_json("scores", "--all")
    here.cli("delete", game)

    (state,) = here.cli_json("import", "-", input=saved)
    assert state["id"] != game
    assert here.cli_json("scores", "--all") == [entry | {"game": state["id"]}]


def test_file_is_all_or_nothing(here, there):
    game = new_game(here)
    import_text(there, export(here, game))
    before = export(there, "--all")
    play(here, game, "left up")
    newcomer = export(here, new_game(here))

    cut = "".join(export(here, "--all").splitlines(keepends=True)[:-1])
    assert "cut off after line 2" in import_text(there, cut, status=1).stderr

    command = [there.cli_program, "play", str(game), "--json"]
    with subprocess.Popen(command, env=there.env, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as bot:
        bot.stdin.write(b"redo\n")
        bot.stdin.flush()
        bot.stdout.readline()
        assert "open elsewhere" in import_text(there, newcomer + export(here, game), status=1).stderr
        assert export(there, "--all") == before


def test_failure_while_writing_rolls_back(here):
    header, *games, ours, foreign = (FIXTURES / "redouble" / "version-1.redouble").read_text().splitlines()
    clashing = json.dumps(json.loads(foreign) | {"uuid": json.loads(ours)["uuid"]})

    assert "another table" in import_text(here, "\n".join([header, *games, ours, clashing]), status=1).stderr
    assert here.cli_json("list") == here.cli_json("scores") == []


def test_imports_at_the_same_moment_add_one_game(here):
    command = [here.cli_program, "import", FIXTURES / "android" / "4x4.json"]
    processes = [subprocess.Popen(command, env=here.env, stdout=subprocess.PIPE) for _ in range(6)]
    outputs = [process.communicate()[0] for process in processes]

    assert [process.returncode for process in processes] == [0] * 6
    assert sum(b"1 game added" in output for output in outputs) == 1
    assert len(here.cli_json("list")) == 1


def test_export_of_a_damaged_database_says_so_and_keeps_the_rest(here, there):
    sound = export(here, new_game(here))
    damaged = new_game(here)
    shutil.rmtree(here.database.parent / "backups", ignore_errors=True)
    with closing(sqlite3.connect(here.database)) as database, database:
        database.execute("UPDATE moves SET packed = x'ff' WHERE game = ?", [damaged])

    result = here.cli("export", "--all", status=None)
    assert "damaged" in result.stderr
    import_text(there, result.stdout)
    assert export(there, 1) == sound


def test_usage_and_failures(here):
    for words in [["export"], ["export", 1, "--all"], ["export", "one"], ["import"]]:
        assert here.cli(*words, status=2).stdout == ""
    assert "no game 9" in here.cli("export", 9, status=1).stderr
    assert "empty" in import_text(here, "", status=1).stderr
    assert import_text(here, export(here, "--all")).stdout == "standard input: No games or scores to add\n"

    with open("/dev/full", "w") as full:
        command = [here.cli_program, "export", "--all"]
        result = subprocess.run(command, env=here.env, stdout=full, stderr=subprocess.PIPE)
    assert result.returncode == 1 and b"No space left" in result.stderr
