"""Real troubles for a Home's programs: a small disk, no rights, a held lock, busy neighbours."""

import contextlib
import errno
import json
import os
import shlex
import sqlite3
import subprocess
from pathlib import Path

import pytest

from requirements import require_program

WORDS = "left\ndown\nright\nup\n"


def run_programs_through(home, *command):
    """From now on both programs start by way of a command that ends by becoming them."""
    for name in "program", "cli_program":
        script = home.path / f"wrapped-{getattr(home, name).name}"
        script.write_text(f'#!/bin/sh\nexec {shlex.join(map(str, [*command, getattr(home, name)]))} "$@"\n')
        script.chmod(0o755)
        setattr(home, name, script)


def obey_permissions(home):
    """Root would write to a read-only file."""
    if os.geteuid() == 0:
        rights = "-dac_override,-dac_read_search"
        run_programs_through(home, require_program("setpriv"), "--bounding-set", rights, "--inh-caps", rights)


@contextlib.contextmanager
def read_only(*paths):
    modes = [path.stat().st_mode for path in paths]
    for path, mode in zip(paths, modes):
        path.chmod(mode & ~0o222)
    try:
        yield
    finally:
        for path, mode in zip(paths, modes):
            path.chmod(mode)


@contextlib.contextmanager
def locked(home):
    with contextlib.closing(sqlite3.connect(home.database)) as database:
        database.execute("BEGIN IMMEDIATE")
        yield


class SmallDisk:
    def __init__(self, path):
        self.path = path

    @contextlib.contextmanager
    def full(self, room=0):
        filler = self.path / "filler"
        with open(filler, "wb", buffering=0) as file:
            with pytest.raises(OSError) as failure:
                while True:
                    file.write(bytes(4096))
            assert failure.value.errno == errno.ENOSPC
            file.truncate(file.tell() - room)
        yield
        filler.unlink()


@contextlib.contextmanager
def small_disk(home):
    """Puts the data folder on a disk of 2 MiB, which only the home's programs see."""
    home.data_dir.mkdir(parents=True, exist_ok=True)
    script = 'mount -t tmpfs -o size=2m small "$0" && echo mounted && exec cat'
    command = [require_program("unshare"), "--map-current-user", "--keep-caps", "--mount", "sh", "-c", script]
    with subprocess.Popen([*command, home.data_dir], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
        if not holder.stdout.readline():
            pytest.skip("This system lets no user mount a disk")
        enter = [require_program("nsenter"), "--target", holder.pid, "--user", "--mount"]
        run_programs_through(home, *enter, "--preserve-credentials")
        yield SmallDisk(Path(f"/proc/{holder.pid}/root{home.data_dir}"))


class Bot:
    """A redouble-cli play that is given one word at a time."""

    def __init__(self, home, game):
        pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
        command = [home.cli_program, "play", str(game), "--json"]
        self.process = subprocess.Popen(command, env=home.env, encoding="utf-8", **pipes)

    def __enter__(self):
        return self

    def __exit__(self, *failure):
        self.process.__exit__(*failure)

    def play(self, word):
        """The state that it reports, or None if it has stopped."""
        self.process.stdin.write(word + "\n")
        self.process.stdin.flush()
        return json.loads(self.process.stdout.readline() or "null")


class Bots:
    def __init__(self, home, n_bots):
        self.home = home
        self.games = [home.cli_json("new", "--size", "9x9", "--seed", seed)["id"] for seed in range(n_bots)]

    def count_moves(self):
        return sum(game["total_moves"] for game in self.home.cli_json("list") if game["id"] in self.games)


@contextlib.contextmanager
def busy_bots(home, n_bots=8):
    """Bots that each play a game as fast as they can. None may fail."""
    bots = Bots(home, n_bots)
    with contextlib.ExitStack() as stack:

        def start(*command, **options):
            process = stack.enter_context(subprocess.Popen(command, env=home.env, **options))
            stack.callback(process.kill)
            return process

        players = []
        for game in bots.games:
            words = start("yes", WORDS.strip(), stdout=subprocess.PIPE).stdout
            command = [home.cli_program, "play", str(game), "--json"]
            players.append(start(*command, stdin=words, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE))
        yield bots

        assert [player.stderr.read() for player in players if player.poll() is not None] == []
        for player in players:
            player.terminate()
        assert [player.communicate()[1] for player in players] == [b""] * n_bots
    home.cli("check")
