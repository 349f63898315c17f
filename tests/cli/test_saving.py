"""redouble-cli loses no move that it has reported. RD_SOAK makes the long runs."""

import json
import os
import random
import shutil
import signal
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from hardship import WORDS, Bot, locked, obey_permissions, read_only, run_programs_through, small_disk
from harness_home import Home
from requirements import require_program

SOAK = bool(os.environ.get("RD_SOAK"))
BIG_BOARD = ["--size", "8x8", "--seed", 1]
POSITION = ["board", "score", "moves", "total_moves", "can_redo"]


@pytest.fixture
def home(tmp_path):
    return Home(tmp_path / "home")


def position(state):
    return {key: state[key] for key in POSITION}


def assert_saved(home, state):
    assert position(home.cli_json("show", state["id"])) == position(state)
    assert home.cli_json("check")["ok"]


def at_once(n_threads, work):
    with ThreadPoolExecutor(n_threads) as pool:
        return list(pool.map(work, range(n_threads)))


def play_until_killed(home, game, words, seconds, from_first_answer):
    """The number of words that it answered, and whether it was still running."""
    script, answers = home.path / "script", home.path / "answers"
    script.write_text("\n".join(words))
    with open(script) as stdin, open(answers, "w") as stdout:
        command = [home.cli_program, "play", str(game), "--json"]
        writer = subprocess.Popen(command, env=home.env, stdin=stdin, stdout=stdout)
        while from_first_answer and answers.stat().st_size == 0 and writer.poll() is None:
            time.sleep(0.001)
        time.sleep(seconds)
        writer.kill()
    assert writer.wait() in (0, -signal.SIGKILL)
    return answers.read_text().count("\n"), writer.returncode != 0


def test_a_kill_loses_nothing_that_was_reported(home, tmp_path):
    """A twin that is never killed plays the same words. The word in hand may or may not have been saved."""
    twin = Home(tmp_path / "twin")
    dice = random.Random(1)
    n_kills = n_in_play = n_reported = n_rounds = 0
    longest = {False: 0.02, True: 0.02}

    while n_kills < (1000 if SOAK else 20):
        if n_rounds % 25 == 0:
            game, _ = (each.cli_json("new", *BIG_BOARD)["id"] for each in (home, twin))
        if n_rounds % 5 == 0:
            shutil.rmtree(home.database.with_name("backups"), ignore_errors=True)
        n_rounds += 1

        words = dice.choices(WORDS.split() * 2 + ["undo", "undo", "redo"], k=300)
        in_play = n_rounds % 4 != 0
        n_answered, was_killed = play_until_killed(
            home, game, words, dice.uniform(0, longest[in_play]), in_play
        )
        # Kills should fall from the start to the last checkpoint, however fast the machine is.
        longest[in_play] *= 1.05 if was_killed else 0.7
        n_kills += was_killed
        n_in_play += 0 < n_answered < len(words)
        n_reported += n_answered

        assert home.cli_json("check")["ok"]
        found = home.cli("show", game, "--json")
        assert found.stderr == ""
        twin.cli("play", game, input="\n".join(words[:n_answered]))
        expected = twin.cli_json("show", game)
        if position(json.loads(found.stdout)) != position(expected):
            expected = twin.cli_json("play", game, input=words[n_answered])
        assert position(json.loads(found.stdout)) == position(expected)

    print(f"\n{n_kills} kills, {n_in_play} of them between two answers; {n_reported} words answered")


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGHUP, signal.SIGINT])
def test_a_signal_ends_play_cleanly(home, number):
    game = home.cli_json("new", *BIG_BOARD)["id"]
    run_programs_through(home, "env", "--default-signal")
    with Bot(home, game) as bot:
        state = bot.play("left")
        bot.process.send_signal(number)
        assert (bot.process.wait(), bot.process.stderr.read()) == (0, "")

    assert not home.database.with_name("redouble.db-wal").exists()
    assert_saved(home, state)


def test_many_create_the_database_at_once(tmp_path):
    for attempt in range(50 if SOAK else 2):
        home = Home(tmp_path / str(attempt))
        results = at_once(16, lambda _: home.cli("new", "--json"))
        assert sorted(json.loads(result.stdout)["id"] for result in results) == list(range(1, 17))
        assert [result.stderr for result in results] == [""] * 16
        assert home.cli_json("check")["games"] == 16


def test_many_meet_a_damaged_database_at_once(home):
    state = home.cli_json("play", home.cli_json("new", *BIG_BOARD)["id"], input=WORDS)
    home.database.write_bytes(bytes(100) + home.database.read_bytes()[100:])

    results = at_once(8, lambda _: home.cli("show", state["id"], "--json"))
    assert [position(json.loads(result.stdout)) for result in results] == [position(state)] * 8
    assert any("1 game was recovered whole" in result.stderr for result in results)


def test_eight_play_at_once(home):
    def play(seed):
        game = home.cli_json("new", "--size", "8x8", "--seed", seed)["id"]
        return home.cli_json("play", game, input=WORDS * 150)

    for state in at_once(8, play):
        assert state["moves"] > 500
        assert_saved(home, state)


def test_a_game_has_one_writer_until_it_dies(home):
    game = home.cli_json("new", *BIG_BOARD)["id"]
    with Bot(home, game) as bot:
        state = bot.play("left")
        for command in ["play", game], ["rename", game, "Mine"], ["delete", game]:
            assert "open elsewhere" in home.cli(*command, input="up", status=1).stderr
        assert_saved(home, state)
        bot.process.kill()

    assert home.cli_json("play", game, input="down")["moves"] == 2


def play_until_it_fails(home, game):
    result = home.cli("play", game, "--json", input=WORDS * 1000, status=1)
    return json.loads(result.stdout.splitlines()[-1]), result.stderr


def test_a_full_disk_stops_play(home):
    with small_disk(home) as disk:
        game = home.cli_json("new", *BIG_BOARD)["id"]
        with disk.full(room=300_000):
            state, complaint = play_until_it_fails(home, game)
        assert "is full" in complaint
        assert_saved(home, state)

        with disk.full():
            assert "is full" in home.cli("new", status=1).stderr
            assert json.loads(home.cli("export", game).stdout.splitlines()[1])
        assert home.cli_json("new")["id"] == game + 1


def test_a_recovery_waits_for_room(home):
    with small_disk(home) as disk:
        state = home.cli_json("play", home.cli_json("new", *BIG_BOARD)["id"], input=WORDS)
        database = disk.path / "redouble" / "redouble.db"
        damaged = bytes(100) + database.read_bytes()[100:]
        database.write_bytes(damaged)

        for room in range(0, 200_000, 20_000):
            with disk.full(room):
                result = home.cli("list", status=None)
            if result.returncode == 0:
                break
            assert "is full" in result.stderr or "No space left" in result.stderr
            assert database.read_bytes() == damaged

        assert room > 0
        assert_saved(home, state)
        assert [file.read_bytes() for file in database.parent.glob("damaged/*/redouble.db")] == [damaged]


def test_a_limit_on_file_size_stops_play(home):
    game = home.cli_json("new", *BIG_BOARD)["id"]
    run_programs_through(home, require_program("prlimit"), "--fsize=300000")
    state, complaint = play_until_it_fails(home, game)
    assert "File too large" in complaint
    assert_saved(home, state)


@pytest.mark.parametrize("after_a_kill", [False, True])
@pytest.mark.parametrize("what", ["file", "folder", "everything"])
def test_what_is_read_only_can_be_read(home, what, after_a_kill):
    obey_permissions(home)
    game = home.cli_json("new", *BIG_BOARD)["id"]
    with Bot(home, game) as bot:
        state = bot.play("left")
        if after_a_kill:
            bot.process.kill()

    folder = home.database.parent
    paths = {"file": [home.database], "folder": [folder], "everything": [folder, *folder.iterdir()]}[what]
    with read_only(*paths):
        assert_saved(home, state)
        # With its log in place, SQLite needs nothing of the folder.
        if what != "folder" or not after_a_kill:
            result = home.cli("play", game, input="down", status=1)
            assert result.stdout == "" and "read-only" in result.stderr and str(folder) in result.stderr

    assert home.cli_json("play", game, input="down")["moves"] == 2


def test_a_folder_that_cannot_be_created_is_named(home):
    home.data_dir.parent.mkdir()
    home.data_dir.write_text("in the way")
    complaint = home.cli("new", status=1).stderr
    assert f"{home.database.parent} cannot be created: Not a directory" in complaint


def test_a_lock_is_waited_for(home):
    game = home.cli_json("new", *BIG_BOARD)["id"]
    with Bot(home, game) as bot:
        state = bot.play("left")
        with locked(home):
            bot.process.stdin.write("down\n")
            bot.process.stdin.flush()
            assert_saved(home, state)
        assert_saved(home, json.loads(bot.process.stdout.readline()))


def test_a_lock_that_stays_stops_play(home):
    game = home.cli_json("new", *BIG_BOARD)["id"]
    with Bot(home, game) as bot:
        state = bot.play("left")
        with locked(home):
            assert bot.play("down") is None
        assert bot.process.wait() == 1 and "locked by another program" in bot.process.stderr.read()
    assert_saved(home, state)


def test_a_folder_deleted_in_play_gets_the_game_again(home):
    game = home.cli_json("new", *BIG_BOARD)["id"]
    with Bot(home, game) as bot:
        bot.play("left")
        shutil.rmtree(home.database.parent)
        state = bot.play("down")
        bot.process.kill()
    assert_saved(home, state)


def test_a_day_of_use_makes_a_backup_and_three_are_kept(home):
    home.cli("new")
    backups = home.database.with_name("backups")
    (today,) = backups.iterdir()
    for day in 1, 2, 3:
        shutil.copy(today, backups / f"redouble-2001-01-0{day}.db")
    today.unlink()

    home.cli("list")
    names = sorted(file.name for file in backups.iterdir())
    assert len(names) == 3 and names[:2] == ["redouble-2001-01-02.db", "redouble-2001-01-03.db"]


def test_a_newer_file_is_refused_untouched(home):
    home.cli("new")
    newer = bytearray(home.database.read_bytes())
    newer[60:64] = (1000).to_bytes(4, "big")
    home.database.write_bytes(newer)

    for command in ["list"], ["new"], ["play", 1], ["export", "--all"], ["check", "--repair"]:
        assert "newer release" in home.cli(*command, status=1).stderr
    assert home.database.read_bytes() == newer
