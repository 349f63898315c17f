"""The man pages and the completion, held against what the programs say of themselves."""

import re

import pytest

from requirements import SOURCE_DIR, require_program

COMMANDS = (
    "answer check delete drills export hint import list new play rename review scores selfplay show solve"
    " stats tables"
).split()
COMPLETE = """source "$1"; shift; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1))
$(complete -p redouble-cli | cut -d ' ' -f 3); printf '%s\\n' "${COMPREPLY[@]}" """


def man_page(program):
    return SOURCE_DIR / "data" / "man" / f"{program}.6"


def read_manual(home, program):
    text = home.run(require_program("mandoc"), "-T", "ascii", "-O", "width=200", man_page(program)).stdout
    return re.sub(".\b", "", text)


def options_in(text):
    return set(re.findall(r"--[a-z][a-z-]*", text))


def complete(home, *words):
    script = SOURCE_DIR / "data" / "redouble-cli.bash"
    result = home.run(require_program("bash"), "-c", COMPLETE, "bash", script, home.cli_program, *words)
    assert result.stderr == ""
    return sorted(filter(None, result.stdout.splitlines()))


@pytest.mark.parametrize("program", ["redouble", "redouble-cli"])
def test_man_page_is_well_formed(home, program):
    assert home.run(require_program("mandoc"), "-T", "lint", "-W", "warning", man_page(program)).stdout == ""


def test_window_manual_has_every_option(home):
    options = options_in(home.run(home.program, "--help").stdout)
    assert {name for name in options if not name.startswith("--help-")} == options_in(
        read_manual(home, "redouble")
    )


def test_every_command_is_completed(home):
    listed = re.findall(r"^  ([a-z]+)\b", home.cli("--help").stdout, re.MULTILINE)
    assert complete(home, "") == COMMANDS == sorted(set(listed) - {"redouble"})


@pytest.mark.parametrize("command", COMMANDS)
def test_command_has_the_same_options_everywhere(home, command):
    common = {"--help", "--json"}
    options = options_in(home.cli(command, "--help").stdout) | common
    section = read_manual(home, "redouble-cli").split("COMMANDS")[1].split("OPTIONS")[0]
    synopses = re.findall(rf"^ {{7}}{command}\b.*", section, re.MULTILINE)
    assert synopses
    assert options_in(" ".join(synopses)) | common == options
    assert set(complete(home, command, "--")) == options


@pytest.mark.parametrize(
    "words, expected",
    [
        (["s"], ["scores", "selfplay", "show", "solve", "stats"]),
        (["new", "--variant", "c"], ["cascade", "classic"]),
        (["new", "--variant", "=", "e"], ["even-odds"]),
        (["new", "--variant", "="], ["cascade", "classic", "even-odds", "twos-only"]),
        (["scores", "--size", "9x"], [f"9x{columns}" for columns in range(2, 10)]),
        (["new", "--name", ""], []),
        (["new", "--name", "show", "--p"], ["--practice"]),
        (["unknown", ""], []),
    ],
)
def test_values_are_completed(home, words, expected):
    assert complete(home, *words) == expected


def test_game_ids_are_completed_where_one_is_wanted(home):
    home.cli("new", "--name", ',"id":77')
    home.cli("new")
    assert complete(home, "show", "") == ["1", "2"]
    assert complete(home, "hint", "--time", "5", "") == ["1", "2"]
    assert complete(home, "rename", "1", "") == []


def test_files_are_completed_for_import(home):
    (home.path / "my game.redouble").touch()
    assert complete(home, "import", "my") == ["my game.redouble"]
