"""The files that tell the desktop about the app."""

import io
import json
import re
import shutil
import subprocess
from xml.etree import ElementTree

import pytest

from harness_home import APPLICATION_ID
from requirements import BUILD_DIR, SOURCE_DIR, require_module, require_program

DESKTOP_ENTRY = BUILD_DIR / "data" / f"{APPLICATION_ID}.desktop"
METAINFO = BUILD_DIR / "data" / f"{APPLICATION_ID}.metainfo.xml"
MIME_TYPE = "application/x-redouble-game"


def test_desktop_entry_is_valid(home):
    assert home.run(require_program("desktop-file-validate"), DESKTOP_ENTRY).stdout == ""


def test_desktop_entry_opens_files_and_has_both_actions():
    commands = re.findall(r'^Exec="?/.*/redouble"? (.*)$', DESKTOP_ENTRY.read_text(), re.MULTILINE)
    assert commands == ["%F", "--new", "--scores"]


def test_metainfo_is_valid(home):
    report = home.run(require_program("appstreamcli"), "validate", "--no-net", METAINFO, status=None)
    faults = set(re.findall(r"^[EW]: \S+ +(\S+)", report.stdout, re.MULTILINE))
    # The project has no web site, which AppStream 1.0 takes for a fault.
    assert faults - {"url-homepage-missing"} == set(), report.stdout
    assert report.returncode == 0 or faults, report.stdout + report.stderr


def test_metainfo_fits_a_software_centre():
    metainfo = ElementTree.parse(METAINFO)
    assert len(metainfo.findtext("summary")) <= 35
    assert [color.get("scheme_preference") for color in metainfo.findall("branding/color")] == [
        "light",
        "dark",
    ]
    assert metainfo.find("releases/release/description") is not None


def test_metainfo_names_this_release():
    project = json.loads((BUILD_DIR / "meson-info" / "intro-projectinfo.json").read_text())
    assert ElementTree.parse(METAINFO).find("releases/release").get("version") == project["version"]


def test_schema_is_valid(home):
    home.run(require_program("glib-compile-schemas"), "--strict", "--dry-run", SOURCE_DIR / "data")


@pytest.mark.parametrize(
    "name, content, is_game",
    [
        ("game.redouble", "text\n", True),
        ("game", '{"format":"redouble","version":1}\n', True),
        ("game", '{"format":"other","version":1}\n', False),
    ],
)
def test_game_files_are_known_by_name_or_content(home, name, content, is_game):
    packages = home.data_dir / "mime" / "packages"
    packages.mkdir(parents=True)
    shutil.copy(BUILD_DIR / "data" / f"{APPLICATION_ID}.xml", packages)
    home.run(require_program("update-mime-database"), packages.parent)
    (home.path / name).write_text(content)
    info = home.run(require_program("gio"), "info", "--attributes", "standard::content-type", name)
    assert (MIME_TYPE in info.stdout) == is_game


@pytest.mark.parametrize("suffix, side", [("", 128), ("-symbolic", 16)])
def test_icon_fills_its_canvas(suffix, side):
    icon = SOURCE_DIR / "data" / "icons" / f"{APPLICATION_ID}{suffix}.svg"
    picture = subprocess.run([require_program("rsvg-convert"), icon], capture_output=True, check=True)
    image = require_module("PIL.Image").open(io.BytesIO(picture.stdout))
    left, top, right, bottom = image.getchannel("A").getbbox()
    assert image.size == (side, side)
    assert min(right - left, bottom - top) >= 0.8 * side
