"""A player's home folder, and what can be done in it with no display."""

import json
import os
import re
import subprocess
import time
from pathlib import Path

from requirements import BUILD_DIR, SOURCE_DIR, require_program

APPLICATION_ID = "app.redouble.Redouble"

# Generous, for loaded machines: only a failing test waits this long.
TIMEOUT = 30

INHERITED_VARIABLES = ["PATH", "XDG_DATA_DIRS", "ASAN_OPTIONS", "UBSAN_OPTIONS"]
LANGUAGES = re.findall(r"^\w+", (SOURCE_DIR / "po" / "LINGUAS").read_text(), re.MULTILINE)
LOCALE_CATEGORIES = (
    "ADDRESS CTYPE IDENTIFICATION MEASUREMENT MESSAGES MONETARY NAME NUMERIC PAPER TELEPHONE TIME"
)
LOCALES = {
    "ar": "ar_EG",
    "cs": "cs_CZ",
    "de": "de_DE",
    "en": "en_US",
    "es": "es_ES",
    "fr": "fr_FR",
    "hi": "hi_IN",
    "id": "id_ID",
    "it": "it_IT",
    "ja": "ja_JP",
    # Debian 12's localedef crashes on ko_KR, and LANGUAGE chooses the messages anyway.
    "ko": "en_US",
    "nl": "nl_NL",
    "pl": "pl_PL",
    "ru": "ru_RU",
    "sv": "sv_SE",
    "tr": "tr_TR",
    "uk": "uk_UA",
    "vi": "vi_VN",
}


def wait_for(condition, what=None, timeout=TIMEOUT):
    """Calls condition until it returns something true, and returns that."""
    deadline = time.monotonic() + timeout
    while not (result := condition()):
        if time.monotonic() > deadline:
            what = what() if callable(what) else what or condition
            raise AssertionError(f"Timed out waiting for {what}")
        time.sleep(0.02)
    return result


def wait_equal(read, expected, timeout=TIMEOUT):
    """Calls read until it returns the expected value."""
    wait_for(lambda: read() == expected, lambda: f"{expected!r}, not {read()!r}", timeout)


def language_environment(language):
    """Variables for a language such as "de" or "pt_BR", whose locale need not be installed."""
    source = LOCALES.get(language, language)
    folder = BUILD_DIR / "tests" / "locales"
    locale = folder / f"{source}.UTF-8"
    if not locale.exists():
        folder.mkdir(parents=True, exist_ok=True)
        # Tests run side by side, and none may see half a locale.
        draft = folder / f"draft-{os.getpid()}"
        localedef = require_program("localedef")
        # The order of all Unicode takes seconds to compile, and nothing is sorted by it.
        origins = dict.fromkeys(LOCALE_CATEGORIES.split(), source) | {"COLLATE": "POSIX"}
        text = "".join(f'LC_{name}\ncopy "{origin}"\nEND LC_{name}\n' for name, origin in origins.items())
        subprocess.run([localedef, "-f", "UTF-8", draft], input=text, text=True, check=True)
        try:
            draft.rename(locale)
        except OSError:
            if not locale.exists():
                raise
    return {"LOCPATH": str(folder), "LC_ALL": locale.name, "LANGUAGE": language}


class Home:
    """Runs the programs of the build folder, or those installed in bindir."""

    def __init__(self, path, bindir=None):
        self.path = Path(path)
        self.data_dir = self.path / ".local" / "share"
        self.config_dir = self.path / ".config"
        self.database = self.data_dir / "redouble" / "redouble.db"
        self.program = Path(bindir or BUILD_DIR / "src" / "ui") / "redouble"
        self.cli_program = Path(bindir or BUILD_DIR / "src" / "cli") / "redouble-cli"
        self.env = {name: os.environ[name] for name in INHERITED_VARIABLES if name in os.environ}
        self.env.update(
            HOME=str(self.path),
            XDG_DATA_HOME=str(self.data_dir),
            XDG_CONFIG_HOME=str(self.config_dir),
            XDG_CACHE_HOME=str(self.path / ".cache"),
            XDG_STATE_HOME=str(self.path / ".local" / "state"),
            GSETTINGS_BACKEND="keyfile",
            GIO_USE_VFS="local",
            LC_ALL="C.UTF-8",
            TZ="UTC",
        )
        self.path.mkdir(parents=True, exist_ok=True)

    def run(self, *command, input="", env=None, status=0, timeout=3 * TIMEOUT):
        """Runs a command to its end, and checks its exit status unless status is None."""
        result = subprocess.run(
            [str(word) for word in command],
            input=input,
            env=self.env | (env or {}),
            cwd=self.path,
            capture_output=True,
            encoding="utf-8",
            timeout=timeout,
        )
        assert status in (None, result.returncode), f"{command}: {result.returncode}\n{result.stderr}"
        return result

    def cli(self, *arguments, **options):
        return self.run(self.cli_program, *arguments, **options)

    def cli_json(self, *arguments, **options):
        """What redouble-cli prints with --json: the last line, if it prints several."""
        return json.loads(self.cli(*arguments, "--json", **options).stdout.splitlines()[-1])

    def _gsettings(self, verb, *arguments):
        command = [require_program("gsettings"), "--schemadir", BUILD_DIR / "data", verb]
        return self.run(*command, APPLICATION_ID, *arguments).stdout

    def set_setting(self, key, value):
        self._gsettings("set", key, json.dumps(value))

    def setting(self, key):
        return json.loads(self._gsettings("get", key).replace("'", '"'))

    def set_gtk_settings(self, **settings):
        """Writes GTK's settings.ini, as in set_gtk_settings(enable_animations=False)."""
        settings = {"font_name": "Cantarell 11", "cursor_blink": False} | settings
        lines = [f"gtk-{name.replace('_', '-')}={_ini_value(value)}" for name, value in settings.items()]
        file = self.config_dir / "gtk-4.0" / "settings.ini"
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text("\n".join(["[Settings]", *lines, ""]))


def _ini_value(value):
    return int(value) if isinstance(value, bool) else value
