import json
import os
import re
import shlex
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from harness_home import Home
from requirements import SOURCE_DIR

FIRST_LEGAL = "import json, sys\nfor line in sys.stdin: print(json.loads(line)['legal'][0], flush=True)"


@pytest.fixture
def home(tmp_path):
    return Home(tmp_path)


def python(source):
    return shlex.join([sys.executable, "-c", source])


def manual_examples():
    return re.findall(r"```python\n(.*?)```", (SOURCE_DIR / "docs" / "command-line.md").read_text(), re.S)


def wait_until_gone(pid):
    deadline = time.monotonic() + 10
    while True:
        try:
            if Path(f"/proc/{pid}/stat").read_text().split()[2] == "Z":
                return
        except (FileNotFoundError, ProcessLookupError):
            return
        assert time.monotonic() < deadline
        time.sleep(0.01)


def test_bot_gets_the_deals_of_its_seed_and_nothing_is_saved(home):
    bot = f"tee states | {python(FIRST_LEGAL)}"
    result = home.cli_json("selfplay", "--bot", bot, "--games", 3, "--seed", 40, "--size", "3x3")
    assert home.cli_json("list") == home.cli_json("scores", "--all", "--size", "3x3") == []

    states = [json.loads(line) for line in (home.path / "states").read_text().splitlines()]
    for number, score in enumerate(result["scores"]):
        words = "".join(state["legal"][0] + "\n" for state in states if state["id"] == number + 1)
        game = home.cli_json("new", "--seed", 40 + number, "--size", "3x3")["id"]
        end = json.loads(home.cli("play", game, "--json", input=words).stdout.splitlines()[-1])
        assert (end["over"], end["score"], end["legal"]) == (True, score, [])

    for tile, rate in result["tile_rates"].items():
        assert rate == pytest.approx(sum(top >= int(tile) for top in result["top_tiles"]) / 3)
    assert max(map(int, result["tile_rates"])) == max(result["top_tiles"])


@pytest.mark.parametrize(
    "bot, message",
    [
        ("exit 3", "Game 1, move 1: The bot ended with status 3"),
        ("kill -9 $$", "killed by signal 9"),
        ("printf 'le\\033ft\\n'", "answered “le\\x1bft”"),
        ("while read -r state; do echo left; done", "100 blocked moves"),
        ("head -c 5000 /dev/zero", "which is not left"),
    ],
)
def test_bad_bot_gets_a_clear_error(home, bot, message):
    result = home.cli("selfplay", "--bot", bot, status=1)
    assert message in result.stderr and result.stdout == ""


def test_hanging_bot_is_ended_with_its_children(home):
    result = home.cli("selfplay", "--bot", "sleep 60 & echo $! > pid; wait", "--bot-timeout", 0.2, status=1)
    assert "did not answer within 0.2 s" in result.stderr
    wait_until_gone((home.path / "pid").read_text().strip())


def test_interrupt_ends_the_bot(home):
    command = [home.cli_program, "selfplay", "--bot", "read -r state; echo $$ >&2; exec sleep 60"]
    with subprocess.Popen(command, env=home.env, stderr=subprocess.PIPE) as process:
        pid = int(process.stderr.readline())
        process.terminate()
        assert process.wait() == -signal.SIGTERM
    wait_until_gone(pid)


def test_examples_of_the_manual_play_and_leave_no_scores(home):
    player, bot = manual_examples()[:2]
    path = f"{Path(home.cli_program).parent}{os.pathsep}{home.env['PATH']}"
    assert int(subprocess.check_output([sys.executable, "-c", player], env=home.env | {"PATH": path})) > 0
    assert home.cli_json("selfplay", "--bot", python(bot), "--games", 2)["mean_score"] > 0
    assert home.cli_json("scores", "--all") == []


@pytest.mark.parametrize("player", [[], ["--player", "steady"], ["--bot", python(FIRST_LEGAL)]])
def test_every_player_starts_from_a_board_and_stops_early(home, player):
    # After either move, a new 2 merges with its neighbour, and a 4 ends the game.
    words = ["--board", "8 2 16/2 32 64/128 256 0", "--variant", "even-odds", "--moves", 1, "--seed", 1]
    result = home.cli_json("selfplay", *player, *words, "--games", 400)
    assert 160 < result["lost"] < 240 and result["lost"] + result["unfinished"] == 400
    assert set(result["scores"]) == {0} and set(result["top_tiles"]) == {256}

    over = home.cli_json("selfplay", *player, "--board", "2 4/4 2", "--games", 2)
    assert (over["lost"], over["cpu_ms_per_move"]) == (2, 0)


def test_usage(home):
    for words in [["--moves", 0], ["--player", "me"], ["--player", "steady", "--bot", "true"]]:
        home.cli("selfplay", *words, status=2)
    for words in [
        ["--bot-timeout", 1],
        ["--bot", "true", "--time", 1],
        ["--bot", "true", "--bot-timeout", 0],
    ]:
        home.cli("selfplay", *words, status=2)
