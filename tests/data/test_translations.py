"""Each language is well formed, and reaches the program, the menu and software centres."""

import re
from xml.etree import ElementTree

import pytest

from harness_home import APPLICATION_ID, LANGUAGES, language_environment
from requirements import BUILD_DIR, SOURCE_DIR, require_program

PO_DIR = SOURCE_DIR / "po"
XML_LANG = "{http://www.w3.org/XML/1998/namespace}lang"


def test_the_released_languages_stay():
    assert set(LANGUAGES) >= {"ar", "de", "es", "fr", "ja", "pt_BR", "ru", "zh_CN"}


@pytest.mark.parametrize("language", LANGUAGES)
def test_translations_keep_their_placeholders(home, language):
    file = PO_DIR / f"{language}.po"
    home.run(require_program("msgfmt"), "--check", "--output-file", home.path / "unused.mo", file)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_menu_entry_and_the_metainfo_are_translated(language):
    entry = (BUILD_DIR / "data" / f"{APPLICATION_ID}.desktop").read_text()
    keys = re.findall(rf"^(\w+)\[{language}\]=", entry, re.MULTILINE)
    assert sorted(keys) == ["Comment", "GenericName", "Keywords", "Name", "Name", "Name"]

    summaries = ElementTree.parse(BUILD_DIR / "data" / f"{APPLICATION_ID}.metainfo.xml").findall("summary")
    assert language in {each.get(XML_LANG, "").replace("-", "_") for each in summaries}


@pytest.mark.parametrize("language", LANGUAGES)
def test_messages_are_translated_and_data_is_not(home, language):
    env = language_environment(language)
    home.cli("new", "--board", "8192 8192/0 0", "--variant", "twos-only")
    home.cli("play", 1, input="left\n", env=env)

    assert home.cli("show", 2, env=env, status=1).stderr != home.cli("show", 2, status=1).stderr
    for command in ["export", 1], ["list", "--json"], ["hint", "--board", "2 2/4 0", "--json"]:
        assert home.cli(*command, env=env).stdout == home.cli(*command).stdout
