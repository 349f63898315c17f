"""What release 2.0 stored, with rows in every table of database version 2. The fixtures never change."""

import json
import shutil

import pytest
from harness_home import Home
from requirements import SOURCE_DIR

RELEASE = SOURCE_DIR / "tests" / "fixtures" / "release-2.0"


@pytest.fixture
def home(tmp_path):
    return Home(tmp_path)


def read_records(text):
    return sorted((json.loads(line) for line in text.splitlines()), key=lambda record: json.dumps(record))


def test_the_database_opens_whole(home):
    home.database.parent.mkdir(parents=True)
    shutil.copy(RELEASE / "redouble.db", home.database)

    home.cli("check")
    assert read_records(home.cli("export", "--all").stdout) == read_records(
        (RELEASE / "export.redouble").read_text()
    )


def test_the_export_imports_whole(home):
    home.cli("import", RELEASE / "export.redouble")

    assert read_records(home.cli("export", "--all").stdout) == read_records(
        (RELEASE / "export.redouble").read_text()
    )
