"""The scripts that guard the project must be able to fail."""

import json
import runpy
from pathlib import Path

import pytest

from harness_home import Home
from requirements import SOURCE_DIR

BUILD_AUX = SOURCE_DIR / "build-aux"
lint = runpy.run_path(str(BUILD_AUX / "lint"))


@pytest.mark.parametrize(
    "layer, include, is_allowed",
    [
        ("core", "<glib-object.h>", True),
        ("core", "<gio/gio.h>", False),
        ("core", '"store/rd-store.h"', False),
        ("core", '"rd-board.h"', False),
        ("core", '"core/../ui/app/rd-window.h"', False),
        ("store", "<sqlite3.h>", True),
        ("store", "<jansson.h>", False),
        ("coach", "<jansson.h>", False),
        ("library", '"coach/rd-coach.h"', True),
        ("library", "<sqlite3.h>", False),
        ("ui", "<adwaita.h>", True),
        ("ui", "<jansson.h>", False),
        ("ui", "<store/rd-store.h>", False),
        ("cli", '"config.h"', True),
        ("cli", "<gtk/gtk.h>", False),
        ("cli", '"formats/rd-formats.h"', False),
    ],
)
def test_layers_include_only_what_they_may(tmp_path, monkeypatch, layer, include, is_allowed):
    monkeypatch.chdir(tmp_path)
    file = Path("src", layer, "file.c")
    file.parent.mkdir(parents=True)
    file.write_text(f"#include {include}\n")
    assert len(list(lint["include_faults"](file))) == (0 if is_allowed else 1)


@pytest.mark.parametrize(
    "includes, circle",
    [
        ("a/x.c>a/x.h a/x.c>a/x-private.h a/x-private.h>a/x.h a/x.h>a/y.h", None),
        ("a/x.c>b/y.h a/x.c>c/z.h b/y.c>c/z.h a/in/w.c>a/x.h", None),
        ("a/x.c>a/y.h a/y.c>a/x.h", {"a/x", "a/y"}),
        ("a/x.c>a/y.h a/y.c>a/z.h a/z.c>a/x-private.h", {"a/x", "a/y", "a/z"}),
        ("a/w.c>b/x.h b/y.c>a/z.h", {"a/", "b/"}),
        ("a/p/w.c>b/p/x.h b/q/y.c>a/q/z.h", {"a/", "b/"}),
        ("a/b/c/w.c>a/b/d/x.h a/b/d/y.c>a/b/c/z.h", {"a/b/c/", "a/b/d/"}),
        ("a/w.c>a/in/x.h a/in/y.c>a/z.h", {"a/", "a/in/"}),
    ],
)
def test_circles_of_modules_and_of_folders_are_named(tmp_path, includes, circle):
    for file, header in (include.split(">") for include in includes.split()):
        for name, text in (header, ""), (file, f'#include <glib.h>\n#include "{header}"\n'):
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            with open(tmp_path / name, "a") as source:
                source.write(text)
    output = Home(tmp_path).run(BUILD_AUX / "check-circles", tmp_path, status=1 if circle else 0).stdout
    found = [line.removeprefix("A circle: ") for line in output.splitlines() if line.startswith("A circle")]
    assert [set(line.split(" → ")) for line in found] == ([circle] if circle else [])


@pytest.mark.parametrize(
    "result, output, summary, status",
    [
        ("OK", "1..3\nok 1 a\nok 2 b\nok 3 c # SKIP\n", "2 passed, 0 failed", 0),
        ("OK", "", "1 passed, 0 failed", 0),
        ("FAIL", "ok 1 a\nnot ok 2 b\nnot ok 3 c\n", "1 passed, 2 failed", 1),
        ("ERROR", "ok 1 a\nBail out! crashed\n", "1 passed, 1 failed", 1),
        ("TIMEOUT", "", "0 passed, 1 failed", 1),
        ("SKIP", "1..0 # SKIP\n", "0 passed, 0 failed", 1),
    ],
)
def test_cases_are_counted_one_by_one(tmp_path, result, output, summary, status):
    log = tmp_path / "testlog.json"
    log.write_text(json.dumps({"name": "test", "result": result, "stdout": output}) + "\n")
    assert (
        Home(tmp_path).run(BUILD_AUX / "count-tests", log, status=status).stdout.splitlines()[-1] == summary
    )


def install_packages(folder, release, fakes, status):
    """Runs install-packages on a pretended system, whose commands are the shell snippets in fakes."""
    (folder / "os-release").write_text(release)
    for name, body in fakes.items():
        (folder / name).write_text(f"#!/bin/sh\n{body}\n")
        (folder / name).chmod(0o755)
    env = {"RD_OS_RELEASE": str(folder / "os-release"), "PATH": f"{folder}:/usr/bin:/bin"}
    return Home(folder).run(BUILD_AUX / "install-packages", "build", env=env, status=status).stderr


@pytest.mark.parametrize(
    "release, query, advice",
    [
        ("ID=fedora\n", "rpm", "sudo dnf install gtk4-devel\n"),
        ('ID=manjaro\nID_LIKE="arch"\n', "pacman", "sudo pacman -S --needed gtk4\n"),
    ],
)
def test_fedora_and_arch_are_told_what_is_missing(tmp_path, release, query, advice):
    fakes = {query: 'case "$*" in *gtk4*) exit 1; esac'}
    assert install_packages(tmp_path, release, fakes, status=1).endswith(advice)


def test_debian_installs_only_what_is_missing_with_sudo(tmp_path):
    fakes = {
        "dpkg-query": 'case "$*" in *gtk-4*) echo not-installed;; *) echo installed; esac',
        "id": "echo 1000",
        "sudo": 'echo sudo "$@"',
    }
    lines = install_packages(tmp_path, "ID=debian\n", fakes, status=0).splitlines()
    assert lines[0] == "Installing missing packages: libgtk-4-dev"
    assert lines[-1].startswith("sudo ") and lines[-1].endswith("--no-install-recommends libgtk-4-dev")
