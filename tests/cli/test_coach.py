"""hint, review and selfplay, as scripts and people use them."""

import contextlib
import json
import shutil
import subprocess

import pytest
from harness_home import Home

DIRECTIONS = ["left", "right", "up", "down"]
# Left loses at once, down does not, and the other two are blocked.
TRAP = "512 256 128 64/8 16 32 8/16 8 64 32/0 32 16 8"


@pytest.fixture
def home(tmp_path):
    return Home(tmp_path)


def test_a_hint_values_each_possible_move(home):
    hint = home.cli_json("hint", "--board", TRAP, "--time", "2.5")

    assert (hint["best"], hint["method"]) == ("down", "network")
    assert hint["values"].pop("down") > 1000
    assert hint["values"] == {"left": 0, "right": None, "up": None}
    assert "Best move: down" in home.cli("hint", "--board", TRAP).stdout
    assert not home.database.exists()


def test_a_hint_follows_the_variant(home):
    def value(variant):
        return home.cli_json("hint", "--board", "0 4/16 32", "--variant", variant)["values"]["left"]

    # Only a new 4 can merge, so a new 2 ends the game.
    assert value("twos-only") == 0
    assert value("even-odds") > value("classic") > 0


def test_an_exact_hint_is_graded_without_risks(home):
    hint = home.cli_json("hint", "--board", "16 8 2/0 4 2")

    assert (hint["method"], hint["grades"][hint["best"]]) == ("exact", "best")
    assert hint["risks"] == dict.fromkeys(DIRECTIONS)
    assert "Risk" not in home.cli("hint", "--board", "16 8 2/0 4 2").stdout


def test_no_move_gives_null(home):
    hint = home.cli_json("hint", "--board", "2 4/4 2")

    assert hint["best"] is None
    assert hint["values"] == dict.fromkeys(DIRECTIONS)


def test_a_hint_makes_a_game_assisted(home):
    assert home.cli_json("new")["standing"] == "unassisted"
    assert home.cli_json("hint", 1)["best"] in DIRECTIONS
    assert home.cli_json("show", 1)["standing"] == "assisted"


def test_a_review_grades_each_move_and_repeats(home):
    home.cli("new", "--seed", 1)
    home.cli("play", 1, input="left\ndown\nright\nup\n" * 10)
    review = home.cli_json("review", 1)

    assert review == home.cli_json("review", 1)
    assert [move["move"] for move in review["moves"]] == list(range(1, home.cli_json("show", 1)["moves"] + 1))
    assert 0 < review["accuracy"] < 100
    for move in review["moves"]:
        assert (move["grade"] == "best") == (move["played"] == move["best"]) == (move["loss"] == 0)


def test_a_review_names_the_blunder(home):
    home.cli("new", "--board", TRAP)
    home.cli("play", 1, input="left\n")

    assert [(moment["move"], moment["cause"]) for moment in home.cli_json("review", 1)["moments"]] == [
        (1, "decision")
    ]
    text = home.cli("review", 1).stdout
    assert "Move 1: Blunder" in text
    assert "Left leaves no way out" in text and "to 100%. The game never recovered." in text

    review = home.cli_json("review", 1)
    (move,) = review["moves"]
    assert (move["cause"], move["risk"]["played"], review["losing_move"]) == ("space", 1, 1)
    assert move["board"] == [[int(tile) for tile in row.split()] for row in TRAP.split("/")]


def test_every_finished_game_is_reviewed_once(home):
    for game in 1, 2:
        home.cli("new", "--board", TRAP)
        home.cli("play", game, input="left\n")
    home.cli("new")
    accuracy = home.cli_json("review", 2)["accuracy"]

    assert home.cli_json("review", "--all") == [{"id": 1, "accuracy": accuracy, "mistakes": 0, "blunders": 1}]
    assert home.cli_json("review", "--all") == []
    home.cli("delete", 1)
    home.cli("check")


def test_a_risk_is_what_the_steady_player_loses(home):
    # Left slides the last row to "2 4 16 0", where each new tile gives a board to play from.
    top = "1024 256 64 8/4 32 8 2/16 2 32 4/"
    risk = home.cli_json("hint", "--board", top + "0 2 4 16")["risks"]["left"]

    def lost(tile):
        board = f"{top}2 4 16 {tile}"
        return (
            home.cli_json(
                "selfplay",
                "--player",
                "steady",
                "--board",
                board,
                "--moves",
                99,
                "--games",
                1500,
                "--seed",
                1,
            )["lost"]
            / 1500
        )

    assert 0.1 < risk < 0.98
    assert risk == pytest.approx(0.9 * lost(2) + 0.1 * lost(4), abs=0.04)


def test_guesswork_is_left_out_on_a_large_board(home):
    home.cli("new", "--size", "9x9")
    home.cli("play", 1, input="left\ndown\nright\n")

    for move in home.cli_json("review", 1)["moves"]:
        assert move["prospect"] is None
        assert move["risk"] == {"played": 0, "best": 0}
        assert abs(move["luck"]) + move["loss"] < 20
    assert home.cli_json("review", 1)["accuracy"] == 100
    assert "e+" not in home.cli("hint", 1).stdout


@contextlib.contextmanager
def held_open(home, command):
    play = [home.cli_program, "play", "1", "--json"]
    with subprocess.Popen(play, env=home.env, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as writer:
        writer.stdin.write(command + b"\n")
        writer.stdin.flush()
        writer.stdout.readline()
        yield


def test_a_game_open_elsewhere_gets_no_help(home):
    home.cli("new")
    with held_open(home, b"undo"):
        for name in "hint", "review":
            refusal = home.cli(name, 1, status=1)
            assert "open elsewhere" in refusal.stderr
            assert refusal.stdout == ""


def test_a_finished_game_is_reviewed_while_it_is_open_elsewhere(home):
    home.cli("new", "--board", TRAP)
    with held_open(home, b"left"):
        assert home.cli_json("review", 1)["moves"][0]["grade"] == "blunder"


def test_selfplay_nears_the_exact_value_and_saves_nothing(home):
    result = home.cli_json("selfplay", "--size", "2x3", "--games", 300, "--seed", 7)
    later = home.cli_json("selfplay", "--size", "2x3", "--games", 5, "--seed", 8)

    assert result["games"] == len(result["scores"]) == len(result["top_tiles"]) == 300
    assert result["mean_score"] == pytest.approx(sum(result["scores"]) / 300)
    assert result["mean_score"] == pytest.approx(480.258, abs=3 * result["standard_error"])
    assert result["cpu_ms_per_move"] > 0
    assert later["scores"] == result["scores"][1:6]
    assert not home.database.exists()


def test_missing_data_gives_a_message_and_a_move(home, tmp_path):
    (tmp_path / "bin").mkdir()
    program = shutil.copy(home.cli_program, tmp_path / "bin")
    command = [program, "hint", "--board", TRAP, "--json"]
    result = subprocess.run(command, env=home.env, capture_output=True, text=True, check=True)

    assert "coach.weights" in result.stderr
    assert json.loads(result.stdout)["method"] == "general"
    assert json.loads(result.stdout)["best"] == "down"


@pytest.mark.parametrize(
    "arguments, status, cause",
    [
        (["hint"], 2, "--board"),
        (["hint", 1, "--board", TRAP], 2, "--board"),
        (["hint", 1, "--variant", "cascade"], 2, "--variant"),
        (["hint", "--board", "2 3/0 0"], 2, "3"),
        (["hint", "--board", TRAP, "--time", "0"], 2, "time"),
        (["hint", "--board", TRAP, "--time", "nan"], 2, "nan"),
        (["hint", 9], 1, "9"),
        (["review", 9], 1, "9"),
        (["review", 1, "--all"], 2, "--all"),
        (["selfplay", "--games", "0"], 2, "games"),
        (["selfplay", "--time", "1ms"], 2, "1ms"),
        (["selfplay", "--size", "10x10"], 2, "10"),
    ],
)
def test_bad_input_names_its_cause(home, arguments, status, cause):
    assert cause in home.cli(*arguments, status=status).stderr
