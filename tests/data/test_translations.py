"""Each language is well formed, and reaches the program."""

import pytest

from harness_home import LANGUAGES, language_environment
from requirements import SOURCE_DIR, require_program

PO_DIR = SOURCE_DIR / "po"


def test_the_released_languages_stay():
    assert set(LANGUAGES) >= set(
        "ar cs de es fr hi id it ja ko nl pl pt_BR ru sv tr uk vi zh_CN zh_TW".split()
    )


@pytest.mark.parametrize("language", LANGUAGES)
def test_translations_keep_their_placeholders(home, language):
    file = PO_DIR / f"{language}.po"
    home.run(require_program("msgfmt"), "--check", "--output-file", home.path / "unused.mo", file)


@pytest.mark.parametrize("language", LANGUAGES)
def test_messages_are_translated_and_data_is_not(home, language):
    env = language_environment(language)
    home.cli("new", "--board", "8192 8192/0 0", "--variant", "twos-only")
    home.cli("play", 1, input="left\n", env=env)

    assert home.cli("show", 2, env=env, status=1).stderr != home.cli("show", 2, status=1).stderr
    for command in ["export", 1], ["list", "--json"], ["hint", "--board", "2 2/4 0", "--json"]:
        assert home.cli(*command, env=env).stdout == home.cli(*command).stdout
