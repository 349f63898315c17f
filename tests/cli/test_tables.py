"""solve and tables, with kills, a full disk and other processes in the way."""

import json
import resource
import subprocess
import time

import pytest
from harness_home import Home

BOARD = "x x x 0/x x x 0/x x 4 2/2 2 2 2"
SOLVE = ["solve", "--board", BOARD, "--target", "128"]
CHANCES = pytest.approx({"left": 0.771870, "right": None, "up": 0.811834, "down": 0.811003}, abs=1e-6)


@pytest.fixture
def home(tmp_path):
    return Home(tmp_path)


def files(home):
    return sorted((home.path / ".cache" / "redouble").glob("*"))


def start(home, *arguments, **options):
    command = [home.cli_program, *arguments, "--json"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen(command, env=home.env, encoding="utf-8", **pipes, **options)


def test_a_table_is_made_kept_and_cleared(home):
    assert home.cli_json("tables") == []
    assert home.cli_json(*SOLVE) == {"best": "up", "chances": CHANCES}
    [file] = files(home)
    made = file.stat().st_ino

    mirrored = home.cli("solve", "--board", "0 x x x/0 x x x/2 4 x x/2 2 2 2", "--target", "128").stdout
    assert "Best move: up" in mirrored and "77.1870%" in mirrored and "left" not in mirrored
    [table] = home.cli_json("tables")
    assert (table["cells"], table["target"], table["variant"]) == ("..../..xx/.xxx/.xxx", 128, "classic")
    assert (table["bytes"], file.stat().st_ino) == (file.stat().st_size, made)
    assert "of at most 1.0" in home.cli("tables").stdout

    (file.parent / "other").touch()
    assert home.cli_json("tables", "--clear") == []
    assert [file.name for file in files(home)] == ["other"]
    assert not home.database.exists()


def test_a_size_is_solved(home):
    assert home.cli_json("solve", "--size", "3x2")["expected_score"] == pytest.approx(480.258272, abs=1e-6)
    assert "356.63" in home.cli("solve", "--size", "2x3", "--variant", "even-odds").stdout
    assert [table["target"] for table in home.cli_json("tables")] == [None, None]


def test_won_and_lost_endgames(home):
    lost = home.cli_json("solve", "--board", "x 2/4 8", "--target", "16")
    assert lost == {"best": None, "chances": dict.fromkeys(["left", "right", "up", "down"])}
    won = home.cli_json("solve", "--board", "x 2/8 8", "--target", "16")
    assert won == {"best": "left", "chances": {"left": 1, "right": 1, "up": None, "down": None}}


@pytest.mark.parametrize(
    "arguments, words",
    [
        (["--board", "0 0 0 2/0 0 0 0/0 x x x/0 x x x", "--target", "2048"], "A target of 256 would fit"),
        (["--board", "/".join(["2 0 0 0 0 0"] * 6), "--target", "2048"], "free cells"),
        (["--size", "3x4"], "Boards up to 3x3 would fit"),
        (["--size", "9x9"], "more than 1.0"),
    ],
)
def test_a_job_that_is_too_large_is_refused(home, arguments, words):
    message = home.cli("solve", *arguments, status=1).stderr
    assert words in message and "the limit is 1.0" in message
    assert files(home) == []


def test_the_limit_can_be_set(home):
    assert "the limit" in home.cli(*SOLVE, env={"REDOUBLE_TABLES_LIMIT_MB": "1"}, status=1).stderr
    assert files(home) == []


@pytest.mark.parametrize(
    "arguments",
    [
        [],
        ["--board", BOARD],
        ["--size", "2x2", "--target", "8"],
        ["--board", BOARD, "--target", "100"],
        ["--board", BOARD, "--target", "4"],
        ["--board", "x y/2 2", "--target", "8"],
    ],
)
def test_wrong_usage(home, arguments):
    assert home.cli("solve", *arguments, status=2).stderr


def test_processes_share_one_table(home):
    for process in [start(home, *SOLVE) for _ in range(3)]:
        assert json.loads(process.communicate()[0])["chances"] == CHANCES
    assert len(files(home)) == 1


def test_a_full_disk_leaves_nothing(home):
    def fill_the_disk_half_way():
        resource.setrlimit(resource.RLIMIT_FSIZE, (900_000, 900_000))

    process = start(home, *SOLVE, preexec_fn=fill_the_disk_half_way)
    output, complaint = process.communicate()
    assert (output, process.returncode, files(home)) == ("", 1, [])
    assert "The table cannot be kept" in complaint


def test_a_kill_leaves_no_table_and_no_lock(home):
    with start(home, "solve", "--board", "0 0 0 2/0 0 0 0/0 x x x/x x x x", "--target", "128") as process:
        while not any(file.stat().st_size for file in files(home)):
            assert process.poll() is None
            time.sleep(0.005)
        process.kill()

    assert [file.name for file in files(home)] == ["table.unfinished"]
    assert home.cli_json("tables") == []
    assert home.cli_json(*SOLVE)["chances"] == CHANCES
    assert len(files(home)) == 1
