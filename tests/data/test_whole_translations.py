"""Before a release, every message is translated. Until then a gap falls back to English."""

import re
import shutil
from xml.etree import ElementTree

import pytest

from harness_home import APPLICATION_ID, LANGUAGES
from requirements import BUILD_DIR, SOURCE_DIR, require_program

PO_DIR = SOURCE_DIR / "po"
XML_LANG = "{http://www.w3.org/XML/1998/namespace}lang"


def test_the_template_matches_the_sources(home):
    copy = home.path / "copy"
    for folder in "build-aux", "data", "src":
        shutil.copytree(SOURCE_DIR / folder, copy / folder, ignore=shutil.ignore_patterns("*.weights"))
    (copy / "po").mkdir()
    (copy / "po" / "LINGUAS").touch()
    home.run(copy / "build-aux" / "update-translations")

    # Each fails on a message that the other lacks.
    templates = [copy / "po" / "redouble.pot", PO_DIR / "redouble.pot"]
    for pair in templates, templates[::-1]:
        home.run(require_program("msgcmp"), "--use-untranslated", "--use-fuzzy", *pair)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_message_is_translated(home, language):
    home.run(require_program("msgcmp"), PO_DIR / f"{language}.po", PO_DIR / "redouble.pot")


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_menu_entry_and_the_metainfo_are_translated(language):
    entry = (BUILD_DIR / "data" / f"{APPLICATION_ID}.desktop").read_text()
    keys = re.findall(rf"^(\w+)\[{language}\]=", entry, re.MULTILINE)
    assert sorted(keys) == ["Comment", "GenericName", "Keywords", "Name", "Name", "Name"]

    summaries = ElementTree.parse(BUILD_DIR / "data" / f"{APPLICATION_ID}.metainfo.xml").findall("summary")
    assert language in {each.get(XML_LANG, "").replace("-", "_") for each in summaries}
