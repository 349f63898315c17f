"""The everyday commands of redouble-cli, as scripts and people use them."""

import json
import re
import subprocess

import pytest
from harness_home import Home, language_environment

ROUND = "left\ndown\nright\nup\n"


@pytest.fixture
def home(tmp_path):
    return Home(tmp_path)


def play(home, game, words):
    return [json.loads(line) for line in home.cli("play", game, "--json", input=words).stdout.splitlines()]


def test_a_state_has_the_documented_keys(home):
    home.cli("new", "--board", "2 2 0/0 0 4")
    (state,) = play(home, 1, "left\n")

    assert re.fullmatch(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ", state.pop("last_played"))
    board = state.pop("board")
    assert [row[0] for row in board] == [4, 4]
    assert sorted(board[0][1:] + board[1][1:]) in ([0, 0, 0, 2], [0, 0, 0, 4])
    is_left_blocked = [4, 2, 0] in board
    assert state.pop("legal") == ["left", "right", "up", "down"][is_left_blocked:]
    assert state == {
        "mode": "normal",
        "target": None,
        "day": None,
        "attempt": None,
        "id": 1,
        "name": None,
        "rows": 2,
        "columns": 3,
        "variant": "classic",
        "score": 4,
        "moves": 1,
        "total_moves": 1,
        "over": False,
        "can_undo": True,
        "can_redo": False,
        "standing": "practice",
        "play_ms": 0,
        "line_end": {"score": 4, "top_tile": 4, "moves": 1, "over": False},
        "changed": True,
    }


@pytest.mark.parametrize(
    "options, standing",
    [([], "unassisted"), (["--seed", 2**64 - 1], "assisted"), (["--practice"], "practice")],
)
def test_new_sets_the_standing(home, options, standing):
    state = home.cli_json("new", "--size", "3x5", "--variant", "cascade", *options)
    assert (state["standing"], state["rows"], state["columns"]) == (standing, 3, 5)
    assert home.cli_json("show", state["id"]) == state


def test_a_seed_gives_the_same_game_in_every_release(home):
    home.cli("new", "--seed", 2048)
    end = play(home, 1, ROUND * 25)[-1]
    assert (end["board"], end["score"], end["moves"]) == (
        [[2, 4, 2, 4], [4, 32, 8, 64], [8, 64, 16, 2], [0, 2, 8, 0]],
        844,
        100,
    )


def test_play_forgives_case_spaces_and_empty_lines(home):
    home.cli("new", "--board", "2 0/0 0", "--seed", 1)
    states = play(home, 1, "\ufeff  LEFT \r\n\n\t\nundo\nRight" + " " * 500 + "\nredo\nUndo")
    assert [(state["changed"], state["moves"]) for state in states] == [
        (False, 0),
        (False, 0),
        (True, 1),
        (False, 1),
        (True, 0),
    ]


def test_a_blocked_move_does_not_eat_an_undo(home):
    opening = home.cli_json("new", "--board", "2 2/8 16", "--seed", 1)
    states = play(home, 1, "left\ndown\nundo\n")
    assert [state["changed"] for state in states] == [True, False, True]
    assert (states[-1]["board"], states[-1]["score"]) == (opening["board"], 0)


def test_an_unknown_word_stops_play_and_keeps_what_was_printed(home):
    home.cli("new", "--board", "2 2/0 0")
    result = home.cli("play", 1, "--json", input="left\n\nsideways\x1b[2J\nundo\n", status=1)
    assert "“sideways\\x1b[2J” on line 3" in result.stderr
    assert len(result.stdout.splitlines()) == 1
    assert home.cli_json("show", 1)["moves"] == 1


def test_play_answers_each_line_at_once_and_holds_the_game(home):
    home.cli("new", "--board", "2 2/0 0")
    command = [home.cli_program, "play", "1", "--json"]
    with subprocess.Popen(command, env=home.env, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as bot:
        bot.stdin.write(b"left\n")
        bot.stdin.flush()
        assert json.loads(bot.stdout.readline())["board"] == home.cli_json("show", 1)["board"]
        for arguments in (["play", 1], ["rename", 1, "x"], ["delete", 1]):
            assert "open elsewhere" in home.cli(*arguments, status=1).stderr
    home.cli("delete", 1)


def test_branches_and_redo_choices_survive_between_runs(home):
    home.cli("new", "--board", "0 0 0/0 2 0/0 0 0")
    left = play(home, 1, "left\n")[-1]
    right = play(home, 1, "undo\nright\n")[-1]
    assert play(home, 1, "undo\n")[-1]["total_moves"] == 2
    assert play(home, 1, "redo\n")[-1]["board"] == right["board"]
    play(home, 1, "undo\nleft\nundo\n")
    assert play(home, 1, "redo\n")[-1]["board"] == left["board"]


def test_only_a_move_costs_the_standing(home):
    home.cli("new")
    assert play(home, 1, "undo\nredo\n")[-1]["standing"] == "unassisted"
    assert play(home, 1, ROUND)[-1]["standing"] == "assisted"


def test_a_finished_game_has_one_entry_and_stays_finished(home):
    home.cli("new", "--size", "2x3", "--seed", 3)
    end = play(home, 1, ROUND * 100)[-1]
    play(home, 1, ROUND + "undo\n")

    assert end["over"]
    (entry,) = home.cli_json("scores", "--size", "2x3", "--all")
    assert (entry["score"], entry["moves"], entry["game"]) == (end["score"], end["moves"], 1)
    assert entry["top_tile"] == max(map(max, end["board"]))
    assert home.cli_json("scores", "--size", "2x3") == []
    assert home.cli_json("scores", "--all") == []
    assert "Finished" in home.cli("list").stdout
    assert home.cli_json("list")[0]["line_end"]["over"]


def test_a_score_past_32_bits_is_exact(home):
    home.cli("new", "--board", f"{2**40} {2**40}/0 0")
    assert play(home, 1, "left\n")[-1]["score"] == 2**41


def test_deleting_keeps_the_entry_until_it_is_removed(home):
    home.cli("new", "--seed", 1)
    play(home, 1, ROUND * 5)
    (entry,) = home.cli_json("scores", "--all")
    assert "game 1" in home.cli("scores", "--remove", entry["id"], status=1).stderr

    home.cli("delete", 1)
    assert home.cli_json("scores", "--all") == [entry | {"game": None}]
    home.cli("scores", "--remove", entry["id"])
    assert home.cli_json("scores", "--all") == []

    assert home.cli_json("new", "--seed", 1)["id"] == 2
    play(home, 2, ROUND * 5)
    assert home.cli_json("scores", "--all")[0]["id"] > entry["id"]


def test_list_is_by_last_play_and_renaming_is_not_playing(home):
    assert home.cli_json("list") == []
    for _ in range(3):
        home.cli("new")
    play(home, 1, ROUND)
    home.cli("rename", 2, "--", "-two")
    assert [(game["id"], game["name"]) for game in home.cli_json("list")] == [
        (1, None),
        (3, None),
        (2, "-two"),
    ]


@pytest.mark.parametrize("locale", ["C", "C.UTF-8"])
def test_names_stay_text(home, locale):
    name = "'); DROP TABLE games; \"\\ 游 \x1b[31m\x9b\n%s"
    env = {"LC_ALL": locale}
    assert home.cli_json("new", "--name", name, env=env)["name"] == name
    for arguments in (["list"], ["show", 1], ["list", "--json"]):
        output = home.cli(*arguments, env=env).stdout
        assert "DROP TABLE" in output and "游" in output
        assert not {"\x1b", "\x9b"} & set(output)

    home.cli("rename", 1, "")
    assert home.cli_json("show", 1)["name"] is None


def test_people_get_their_locale_and_programs_do_not(home):
    home.cli("new", "--board", "8192 8192/0 0")
    state = play(home, 1, "left\n")[-1]
    del state["changed"]
    german = language_environment("de")
    assert "16.384" in home.cli("show", 1, env=german).stdout
    assert home.cli_json("show", 1, env=german) == state


@pytest.mark.parametrize(
    "arguments, status, cause",
    [
        (["new", "--size", "10x4"], 2, "10x4"),
        (["new", "--size", "big"], 2, "“big”"),
        (["new", "--variant", "fast"], 2, "“fast”"),
        (["new", "--seed", "-1"], 2, "“-1”"),
        (["new", "--seed", 2**64], 2, str(2**64)),
        (["new", "--board", "2 3/0 0"], 2, "“3” in row 1, column 2"),
        (["new", "--board", "2 2/0 0", "--size", "3x3"], 2, "3x3"),
        (["new", "--name", "n" * 201], 2, "200 characters"),
        (["new", "--sise", "4x4"], 2, "--sise"),
        (["new", "extra"], 2, "“extra”"),
        (["rename", 1, "n" * 201], 2, "200 characters"),
        (["rename", 1], 2, "rename ID NAME"),
        (["scores", "--variant", "fast"], 2, "“fast”"),
        (["scores", "--remove", 99], 1, "entry 99"),
        (["show", "one"], 2, "“one”"),
        (["show", 99], 1, "game 99"),
        (["play", 99], 1, "game 99"),
        (["rename", 99, "x"], 1, "game 99"),
        (["delete", 99], 1, "game 99"),
        (["dance"], 2, "“dance”"),
        ([], 2, "--help"),
    ],
)
def test_bad_input_is_named_and_changes_nothing(home, arguments, status, cause):
    games = [home.cli_json("new")]
    result = home.cli(*arguments, status=status)
    assert cause in result.stderr
    assert result.stdout == ""
    assert home.cli_json("list") == games


def test_help_and_version_touch_no_data(home):
    assert "rename ID NAME" in home.cli("--help").stdout
    assert "--board" in home.cli("new", "--help").stdout
    assert re.fullmatch(r"redouble-cli \d+\.\d+\.\d+\n", home.cli("--version").stdout)
    assert not home.database.parent.exists()


@pytest.mark.parametrize("command", ["new >&-", "list >&-", "play 1 <&-", "import - <&-", "show 9 2>&-"])
def test_a_closed_stream_fails_and_harms_no_file(home, command):
    home.cli("new")
    home.run("sh", "-c", f'"$0" {command}', home.cli_program, status=1)
    assert home.cli_json("new")["id"] == len(home.cli_json("list"))
