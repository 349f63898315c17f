"""Boards in, games out, and choosing among games."""

import json
import subprocess

import pytest
from harness_home import Home
from requirements import SOURCE_DIR

FIXTURES = SOURCE_DIR / "tests" / "fixtures" / "formats"
SAMPLES = SOURCE_DIR.parent / "shared" / "imports"


@pytest.fixture
def home(tmp_path):
    return Home(tmp_path)


def play(home, game, words):
    lines = home.cli("play", game, "--json", input=words.replace(" ", "\n")).stdout.splitlines()
    return [json.loads(line) for line in lines]


def read_replay(path):
    try:
        return path.read_text(encoding="utf-8").strip()
    except UnicodeDecodeError:
        return path.read_text(encoding="latin-1").strip()


def read_objects(path):
    text, objects, end = path.read_text().strip(), [], 0
    while end < len(text):
        value, end = json.JSONDecoder().raw_decode(text, text.index("{", end))
        objects.append(value)
    return objects


def test_what_is_shown_or_shared_is_read_back(home):
    state = home.cli_json("new", "--board", "0012003401251367", "--name", "[2] | x")
    assert state["board"] == [[0, 0, 2, 4], [0, 0, 8, 16], [0, 2, 4, 32], [2, 8, 64, 128]]
    assert state["legal"] == ["left", "up"]
    assert home.cli("export", 1, "--format", "code").stdout == "0012003401251367\n"

    for text in [home.cli("show", 1).stdout, home.cli("show", 1, "--json").stdout]:
        assert home.cli_json("new", "--board", text)["board"] == state["board"]
        assert home.cli_json("import", "-", input=text)[0]["board"] == state["board"]


@pytest.mark.parametrize("path", [FIXTURES / "verse" / "2x3-finished.vrs", SAMPLES / "verse-2x4.vrs"])
def test_their_replay_comes_out_with_the_same_records(home, path):
    if not path.exists():
        pytest.skip("The samples from other projects are not in ../shared/imports")
    home.cli("import", path)
    assert home.cli("export", 1, "--format", "verse").stdout == read_replay(path)


def test_replay_is_the_whole_current_line(home):
    home.cli("new", "--size", "5x8", "--variant", "even-odds")
    end = play(home, 1, "left down right up left undo undo down right")[-1]
    play(home, 1, "undo")
    (state,) = home.cli_json("import", "-", input=home.cli("export", 1, "--format", "verse").stdout)
    assert [state[key] for key in ["board", "score", "moves"]] == [
        end[key] for key in ["board", "score", "moves"]
    ]


@pytest.mark.parametrize(
    "words, reason",
    [
        (["--size", "9x2"], "more than 8"),
        (["--variant", "cascade"], "cascade"),
        (["--board", "8 2/0 0"], "two new tiles"),
    ],
)
def test_what_a_replay_cannot_hold_is_refused(home, words, reason):
    home.cli("new", *words)
    result = home.cli("export", 1, "--format", "verse", status=1)
    assert reason in result.stderr and result.stdout == ""
    home.cli("export", "--all", "--format", "verse", status=2)
    home.cli("export", 1, "--format", "pgn", status=2)


@pytest.mark.parametrize("path", [FIXTURES / "android" / "4x4.json", SAMPLES / "andstatus-game.json"])
def test_android_tiles_dropped_after_an_undo_are_worked_out(home, path):
    if not path.exists():
        pytest.skip("The samples from other projects are not in ../shared/imports")
    header, *steps = read_objects(path)
    tiles = [
        index for index, step in enumerate(steps[:-1]) if index > 1 and step.get("ply", "place") == "place"
    ]
    dropped = set(tiles[3::10])
    kept = [header] + [step for index, step in enumerate(steps) if index not in dropped]

    (state,) = home.cli_json("import", "-", input="".join(map(json.dumps, kept)))
    assert [tile.bit_length() - 1 if tile else 0 for row in state["board"] for tile in row] == header[
        "finalBoard"
    ]["pieces"]
    if path.parent == SAMPLES:
        assert "1 game already here" in home.cli("import", path).stdout


def test_gnome_files_take_the_variant_that_the_player_names(home):
    (home.path / "grid4").write_text("512 1700000000 player\n2x\n")
    result = home.cli("import", "--variant", "classic", "--json", "grid4", FIXTURES / "gnome-save" / "saved")
    assert "grid4: Skipped 1 line" in result.stderr
    assert [state["variant"] for state in json.loads(result.stdout)] == ["classic"]
    assert [entry["score"] for entry in home.cli_json("scores", "--all")] == [512]
    assert home.cli_json("scores", "--all", "--variant", "twos-only") == []


def test_web_storage_brings_its_best_score_once(home):
    for _ in range(2):
        home.cli("import", FIXTURES / "web" / "storage.json")
    assert [
        (entry["score"], entry["date"]) for entry in home.cli_json("scores", "--all", "--size", "2x2")
    ] == [(900, None)]
    home.cli("check")


def test_show_at_a_move_changes_nothing_even_while_played(home):
    opening = home.cli_json("new", "--seed", 7)
    states = [opening] + [state for state in play(home, 1, "left down right up") if state["changed"]]
    before = home.cli("export", 1).stdout

    with subprocess.Popen(
        [home.cli_program, "play", "1"], env=home.env, stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as bot:
        bot.stdin.write(b"redo\n")
        bot.stdin.flush()
        bot.stdout.readline()
        for moves, state in enumerate(states):
            shown = home.cli_json("show", 1, "--move", moves)
            assert (shown["board"], shown["score"], shown["moves"]) == (state["board"], state["score"], moves)

    assert "line ends at move" in home.cli("show", 1, "--move", len(states), status=1).stderr
    home.cli("show", 1, "--move", "last", status=2)
    assert home.cli("export", 1).stdout == before


def test_list_filters(home):
    for words in [[], ["--size", "3x4"], ["--size", "3x4", "--variant", "cascade"], ["--practice"]]:
        home.cli("new", *words)

    def listed(*words):
        return sorted(state["id"] for state in home.cli_json("list", *words))

    assert listed("--size", "3x4") == [2, 3]
    assert listed("--variant", "classic") == [1, 2, 4]
    assert listed("--size", "4x4", "--standing", "unassisted") == [1]
    home.cli("list", "--standing", "best", status=2)


def test_delete_many(home):
    for game in range(1, 5):
        home.cli("new", "--seed", game)
        play(home, game, "left down right up " * 4)
    entries = {entry["game"]: entry["id"] for entry in home.cli_json("scores", "--all")}

    home.cli("delete", 1, "two", status=2)
    assert "no game 9" in home.cli("delete", 9, 1, status=1).stderr
    home.cli("delete", 2, 3, "--with-scores")
    assert [state["id"] for state in home.cli_json("list")] == [4]
    assert {entry["id"] for entry in home.cli_json("scores", "--all")} == {entries[1], entries[4]}
    home.cli("check")
