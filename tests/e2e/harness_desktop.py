"""A private desktop: X display, window manager, session bus and accessibility bus."""

import contextlib
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

from harness_home import TIMEOUT, Home, wait_for
from harness_widget import ROOT_PATH, unless_gone
from requirements import require_module, require_program

REGISTRY = "org.a11y.atspi.Registry"
SCREEN = "1920x1440x24"
LIBEXEC_FOLDERS = ["/usr/libexec", "/usr/lib", "/usr/lib/at-spi2-core"]

# It names no service folder, so no portal or daemon of the host is ever started.
BUS_CONFIG = """<busconfig>
  <type>session</type>
  <listen>unix:dir={folder}</listen>
  <policy context="default">
    <allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/>
  </policy>
</busconfig>"""

# No key or mouse bindings, so that every event reaches the program. No frames, which xdotool counts twice.
OPENBOX_CONFIG = """<openbox_config xmlns="http://openbox.org/3.4/rc">
  <focus><focusNew>yes</focusNew></focus>
  <theme><animateIconify>no</animateIconify><keepBorder>no</keepBorder></theme>
  <applications><application class="*"><focus>yes</focus><decor>no</decor></application></applications>
</openbox_config>"""


def spawn(command, **options):
    """Starts a process that dies with this one, however this one ends."""
    guard = [require_program("setpriv"), "--pdeathsig", "TERM"]
    return subprocess.Popen([*guard, *map(str, command)], stdin=subprocess.DEVNULL, **options)


def stop(process):
    process.terminate()
    try:
        process.wait(TIMEOUT)
    except subprocess.TimeoutExpired:
        process.kill()
        process.wait()


class Desktop:
    """A context manager. A process can have only one, as pyatspi connects once."""

    def __enter__(self):
        require_module("gi")
        require_program("xdotool")
        with contextlib.ExitStack() as self._cleanup:
            # Not under pytest's folder: a socket's path must be short.
            self.folder = Path(tempfile.mkdtemp(prefix="redouble-"))
            self._cleanup.callback(shutil.rmtree, self.folder, ignore_errors=True)
            self._log = self._cleanup.enter_context(open(self.folder / "log", "w"))
            self._home = Home(self.folder / "home")
            self.env = {"XDG_RUNTIME_DIR": str(self.folder)}
            self._start_display()
            self._start_session_bus()
            self._start_accessibility()
            self._cleanup = self._cleanup.pop_all()
        return self

    def __exit__(self, *exception):
        self._cleanup.close()

    def spawn(self, *command, **options):
        """Starts a helper that runs until the desktop closes."""
        options = {"stdout": self._log, "stderr": self._log} | options
        process = spawn(command, env=self._home.env | self.env, **options)
        self._cleanup.callback(stop, process)
        return process

    def run(self, *command, **options):
        return self._home.run(*command, env=self.env, **options)

    def xdotool(self, *arguments, **options):
        return self.run("xdotool", *arguments, **options).stdout.strip()

    def call(self, name, path, interface, method, signature=None, *arguments):
        """Calls a method on the session bus, and returns its results as a tuple."""
        parameters = signature and require_module("gi.repository.GLib").Variant(signature, arguments)
        reply = self.bus.call_sync(name, path, interface, method, parameters, None, 0, TIMEOUT * 1000)
        return reply.unpack()

    def has_bus_name(self, name):
        bus = "org.freedesktop.DBus"
        return self.call(bus, "/org/freedesktop/DBus", bus, "NameHasOwner", "(s)", name)[0]

    def _start_server(self, *command):
        """Returns the line that a server prints once it is ready."""
        with self.spawn(*command, stdout=subprocess.PIPE, text=True).stdout as output:
            line = output.readline().strip()
        assert line, f"{command[0]} did not start: {(self.folder / 'log').read_text()}"
        return line

    def _start_display(self):
        options = ["-displayfd", 1, "-screen", 0, SCREEN, "-dpi", 96, "-nolisten", "tcp", "-noreset"]
        self.env["DISPLAY"] = ":" + self._start_server(require_program("Xvfb"), *options)
        config, ready = self.folder / "openbox.xml", self.folder / "openbox-ready"
        config.write_text(OPENBOX_CONFIG)
        self.spawn(require_program("openbox"), "--config-file", config, "--startup", f"touch '{ready}'")
        wait_for(ready.exists, "the window manager")

    def _start_session_bus(self):
        config = self.folder / "bus.conf"
        config.write_text(BUS_CONFIG.format(folder=self.folder))
        daemon = require_program("dbus-daemon")
        address = self._start_server(daemon, "--config-file", config, "--print-address")
        self.env["DBUS_SESSION_BUS_ADDRESS"] = address
        gio = require_module("gi.repository.Gio")
        flags = gio.DBusConnectionFlags.AUTHENTICATION_CLIENT | gio.DBusConnectionFlags.MESSAGE_BUS_CONNECTION
        self.bus = gio.DBusConnection.new_for_address_sync(address, flags)

    def _start_accessibility(self):
        launcher = require_program("at-spi-bus-launcher", *LIBEXEC_FOLDERS)
        self.spawn(launcher, "--launch-immediately", "--a11y=1")
        wait_for(lambda: self.has_bus_name("org.a11y.Bus"), "the accessibility bus")
        (address,) = self.call("org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus", "GetAddress")
        self.env["AT_SPI_BUS_ADDRESS"] = address
        os.environ.update(self.env)
        self.accessibility_bus = require_module("dbus.bus").BusConnection(address)
        self.accessibility_bus.set_exit_on_disconnect(False)
        self._cleanup.callback(self.accessibility_bus.close)
        self.accessibility_bus.start_service_by_name(REGISTRY)

    def accessible_name_of(self, pid):
        """A process's name on the accessibility bus, or None until it has joined."""
        call = self.accessibility_bus.call_blocking
        bus = ("org.freedesktop.DBus", "/org/freedesktop/DBus", "org.freedesktop.DBus")
        for name, _ in call(REGISTRY, ROOT_PATH, "org.a11y.atspi.Accessible", "GetChildren", "", ()):
            if unless_gone(lambda: call(*bus, "GetConnectionUnixProcessID", "s", [name]), None) == pid:
                return name
        return None
