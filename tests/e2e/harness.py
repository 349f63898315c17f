"""Drives the real window. Tests get a Session from conftest.py; a script makes its own:

with harness.session() as session:
    app = session.start("--seed", 1, dark=True, language="de")
    app.keys("Left", "Up")
    app.screenshot("shot.png")
"""

import contextlib
import functools
import json
import re
import signal
import subprocess
import tempfile
import time

from harness_desktop import Desktop, spawn, stop
from harness_home import APPLICATION_ID, TIMEOUT, Home, language_environment, wait_equal, wait_for
from harness_widget import ROOT_PATH, Snapshot, Widget
from requirements import BUILD_DIR, require_module

__all__ = ["App", "Desktop", "Home", "Session", "Widget", "session", "wait_equal", "wait_for"]

OBJECT_PATH = "/" + APPLICATION_ID.replace(".", "/")
MAX_BORDER = 8
MAX_PADDING = 32
COMPLAINT = re.compile(r"\b(WARNING|CRITICAL|ERROR) \*\*|Sanitizer|runtime error:")


@functools.cache
def gtk_version():
    """Major and minor, as in (4, 8), of the GTK that the build uses."""
    file = BUILD_DIR / "meson-info" / "intro-dependencies.json"
    if file.exists():
        version = next(each["version"] for each in json.loads(file.read_text()) if each["name"] == "gtk4")
    else:
        # An installed copy can be played with no build folder.
        version = subprocess.check_output(["pkg-config", "--modversion", "gtk4"], text=True)
    return tuple(map(int, version.split(".")[:2]))


def window_environment():
    """Without software GL, a window opens in less than half the time."""
    no_gl = {"GDK_DISABLE": "gl,vulkan"} if gtk_version() >= (4, 16) else {"GDK_DEBUG": "gl-disable"}
    return {"GDK_BACKEND": "x11", "GSK_RENDERER": "cairo"} | no_gl


class App(Widget):
    """One running process, and the root of its widgets."""

    def __init__(self, desktop, command, env, folder):
        super().__init__(self, ROOT_PATH)
        self.desktop = desktop
        self.scale = int(env.get("GDK_SCALE", 1))
        self.is_on_x11 = env["GDK_BACKEND"] == "x11"
        self._log = tempfile.NamedTemporaryFile(dir=desktop.folder)
        self._signals_sent = []
        self.process = spawn(command, env=env, cwd=folder, stdout=self._log, stderr=self._log)

    @property
    def output(self):
        """What the program has printed."""
        with open(self._log.name, errors="replace") as log:
            return log.read()

    def check_running(self):
        assert (
            self.process.poll() is None
        ), f"The program ended with {self.process.returncode}:\n{self.output}"

    def wait_until_ready(self):
        """Waits until the window has the keyboard and can be read."""

        def windows():
            self.check_running()
            self._bus_name = self.desktop.accessible_name_of(self.process.pid)
            return self._bus_name and self.children

        self.window = wait_for(windows, "the program to open a window")[0]
        if self.is_on_x11:
            self.window_id = wait_for(self._x_windows, "the window to be shown")[0]
            wait_for(lambda: self.active_window_id() in self._x_windows(), "the window to get the focus")

    def call(self, path, interface, method, signature="", *arguments):
        """Calls one of the program's methods on the accessibility bus."""
        bus = self.desktop.accessibility_bus
        return bus.call_blocking(self._bus_name, path, interface, method, signature, arguments, TIMEOUT)

    # Ending

    def kill(self):
        """kill -9"""
        self.check_running()
        self._signals_sent.append(signal.SIGKILL)
        self.process.kill()
        self.process.wait()
        self._wait_for_bus_name()

    def quit(self):
        """Presses Ctrl+Q and waits for a clean exit."""
        self.keys("ctrl+q")
        assert self.wait_for_exit() == 0, self.output

    def wait_for_exit(self):
        self.process.wait(TIMEOUT)
        self._wait_for_bus_name()
        return self.process.returncode

    def _wait_for_bus_name(self):
        # Until the bus notices, a new launch would be handed to the dead process.
        wait_for(lambda: not self.desktop.has_bus_name(APPLICATION_ID), "the bus name to be freed")

    def close(self):
        """Ends the program, and returns what was wrong with its run."""
        if self.process.poll() is None:
            self._signals_sent += [signal.SIGTERM, signal.SIGKILL]
            stop(self.process)
        status, output = self.process.returncode, self.output
        self._log.close()
        if status < 0 and -status not in self._signals_sent:
            return [f"The program died of {signal.Signals(-status).name}:\n{output}"]
        return [f"The program complained:\n{output}"] if COMPLAINT.search(output) else []

    # Input

    def keys(self, *keys, delay_ms=12):
        """Real key presses, named as for xdotool: "Left", "z", "ctrl+shift+z"."""
        self.desktop.xdotool("key", "--delay", delay_ms, *keys)

    def type(self, text):
        self.desktop.xdotool("type", "--", text)

    def _actions(self, action, method, signature, *arguments):
        group, name = action.split(".", 1)
        path = OBJECT_PATH
        if group != "app":
            assert group == "win", "Only app. and win. actions are on the bus"
            path += "/window"
            (nodes,) = self.desktop.call(
                APPLICATION_ID, path, "org.freedesktop.DBus.Introspectable", "Introspect"
            )
            path += "/" + min(re.findall(r'<node name="(\d+)"', nodes), key=int)
        return self.desktop.call(APPLICATION_ID, path, "org.gtk.Actions", method, signature, name, *arguments)

    def action_enabled(self, action):
        return self._actions(action, "Describe", "(s)")[0][0]

    def action_state(self, action):
        return self._actions(action, "Describe", "(s)")[0][2][0]

    def action(self, action, parameter=None, wait=True):
        """Activates "app.quit" or "win.undo". A parameter is GVariant text, such as "'left'" or "int64 7"."""
        if wait:
            wait_for(lambda: self.action_enabled(action), f"{action} to be enabled")
        parse = require_module("gi.repository.GLib").Variant.parse
        parameters = [] if parameter is None else [parse(None, parameter)]
        self._actions(action, "Activate", "(sava{sv})", parameters, {})

    # The board

    def _read_board(self):
        tree = Snapshot(self)
        for table in (each for each in tree.walk(self) if each.role == "table"):
            rows = [tree.children(row) for row in tree.children(table) if row.role == "table row"]
            if any(rows):
                return [[_cell_value(tree.name(cell)) for cell in row] for row in rows]

    def board(self):
        """Face values, top row first and 0 for empty, as in redouble-cli's JSON."""
        seen = [None]

        # New cells are read one by one, and a move may come between them.
        def steady():
            self.check_running()
            seen.append(self._read_board())
            return seen[-1] == seen[-2] and seen[-1]

        return wait_for(steady, lambda: f"a board in\n{self.dump()}")

    def wait_board(self, expected):
        wait_equal(self._read_board, expected)

    # Windows

    def _x_windows(self):
        return self.desktop.xdotool("search", "--onlyvisible", "--pid", self.process.pid, status=None).split()

    def active_window_id(self):
        return self.desktop.xdotool("getactivewindow", status=None)

    def _geometry(self, window_id):
        lines = self.desktop.xdotool("getwindowgeometry", "--shell", window_id, status=None)
        values = dict(line.split("=") for line in lines.splitlines())
        return values and tuple(int(values[key]) for key in ("X", "Y", "WIDTH", "HEIGHT"))

    def geometry(self):
        """The main window's x, y, width and height on the screen."""
        return self._geometry(self.window_id)

    def origin_of(self, widget):
        """The point on the screen that a widget's extents are measured from, or None until it is shown."""
        # AT-SPI does not name X windows, so they are known by their sizes.
        boxes = list(filter(None, map(self._geometry, self._x_windows())))
        padding = [0, 0]
        for holder in widget.lineage:
            left, top, width, height = (length * self.scale for length in holder.extents)
            border = MAX_BORDER * self.scale if holder.parent.role == "application" else 0
            if gtk_version() >= (4, 10) and holder is not widget:
                padding = [total + side * self.scale for total, side in zip(padding, _guess_padding(holder))]
            left, top = left - padding[0], top - padding[1]
            for x, y, outer_width, outer_height in boxes:
                if all(0 <= extra <= 2 * border for extra in (outer_width - width, outer_height - height)):
                    return x + (outer_width - width) // 2 - left, y + (outer_height - height) // 2 - top
        return None

    def resize(self, width, height):
        """Returns the size that the window took, which is larger if it cannot shrink that far."""
        self.desktop.xdotool("windowmove", self.window_id, 0, 0, "windowsize", self.window_id, width, height)
        self.screenshot()
        return self.geometry()[2:]

    def screenshot(self, path=None, settle=True, whole_screen=False):
        """The window with its popovers and dialogs as a PIL image, by default once it stops changing."""
        image = self._grab(whole_screen)
        # An endless animation, such as a spinner, must not hold up a picture.
        deadline = time.monotonic() + 5
        while settle and time.monotonic() < deadline:
            time.sleep(0.25)
            previous, image = image, self._grab(whole_screen)
            settle = image != previous
        if path:
            image.save(path)
        return image

    def _grab(self, whole_screen):
        x, y, width, height = self.geometry()
        box = None if whole_screen else (x, y, x + width, y + height)
        return require_module("PIL.ImageGrab").grab(box, xdisplay=self.desktop.env["DISPLAY"])


def _guess_padding(container):
    """Newer GTK leaves a container's padding out of its children's places. Takes them to be centred in it."""
    outer = container.extents
    boxes = [box for box in (child.extents for child in container.children) if box[2] > 0] or [outer]
    sides = []
    for axis in 0, 1:
        start, end = min(box[axis] for box in boxes), max(box[axis] + box[axis + 2] for box in boxes)
        side = (outer[axis + 2] - (end - start)) // 2
        sides.append(max(side - (start - outer[axis]), 0) if 0 < side <= MAX_PADDING else 0)
    # Room above and below alone is more often left over than padding.
    return sides if sides[0] else [0, 0]


def _cell_value(label):
    """From "Row 1, column 2: 2,048" or "Row 1, column 2: empty", in any language."""
    return int(re.sub(r"\D", "", re.split("[:：]", label)[-1]) or 0)


class Session(Home):
    """A home on a desktop. Closing it fails if any program crashed or logged a warning."""

    def __init__(self, desktop, path, bindir=None):
        super().__init__(path, bindir)
        self.desktop = desktop
        self.env |= desktop.env | window_environment()
        self.set_gtk_settings()
        # Otherwise lists would be redrawn at times that no test chooses.
        self.set_setting("review-finished-games", False)
        self._apps = []

    def start(self, *arguments, env=None, dark=False, language=None, size=None, wait=True):
        """Starts the window. For a second launch, which exits at once, use launch()."""
        env = self.env | (language_environment(language) if language else {}) | (env or {})
        if dark:
            self.set_setting("color-scheme", "dark")
        # A pointer left over the window would light up a button.
        self.desktop.xdotool("mousemove", 9999, 9999)
        app = App(self.desktop, [self.program, *arguments], env, self.path)
        self._apps.append(app)
        if wait:
            app.wait_until_ready()
        if size:
            app.resize(*size)
        return app

    def launch(self, *arguments, **options):
        """Runs redouble to its end."""
        result = self.run(self.program, *arguments, **options)
        assert not COMPLAINT.search(result.stderr), result.stderr
        return result

    def close(self):
        faults = [fault for app in self._apps for fault in app.close()]
        for app in self._apps[:1]:
            app.wait_for_exit()
        self._apps.clear()
        assert not faults, "\n".join(faults)


@contextlib.contextmanager
def session(bindir=None):
    """A desktop and a throwaway home, for scripts. Use it once in a process."""
    with Desktop() as desktop, contextlib.closing(
        Session(desktop, desktop.folder / "player", bindir)
    ) as opened:
        yield opened
