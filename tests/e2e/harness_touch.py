"""A stand-in Wayland compositor with a touch screen and a touchpad, which no headless one has.

It shows nothing. It knows just enough of the protocol for GTK to open one window, and sends that
window the events that a compositor would.
"""

import contextlib
import socket
import struct
import threading

from harness_home import wait_for

# In the order of their numbers, with their versions.
GLOBALS = [
    ("wl_compositor", 4),
    ("wl_shm", 1),
    ("wl_data_device_manager", 3),
    ("xdg_wm_base", 1),
    ("wl_seat", 5),
]
# The requests that matter and whose first argument is a new object, by interface and opcode.
MAKERS = {
    ("wl_display", 0): "sync",
    ("wl_display", 1): "wl_registry",
    ("wl_compositor", 0): "wl_surface",
    ("wl_surface", 3): "frame",
    ("xdg_wm_base", 2): "xdg_surface",
    ("xdg_surface", 1): "xdg_toplevel",
    ("wl_seat", 0): "wl_pointer",
    ("wl_seat", 2): "wl_touch",
}
POINTER_AND_TOUCH = 1 | 4
WHEEL, FINGER = 0, 1
VERTICAL, HORIZONTAL = 0, 1


def _pack(value):
    if isinstance(value, float):
        return struct.pack("i", round(value * 256))
    if isinstance(value, int):
        return struct.pack("i", value)
    return struct.pack("I", len(value)) + value + bytes(-len(value) % 4)


class TouchCompositor:
    """A context manager for one client. Places are in pixels from the corner of its window."""

    def __init__(self, path):
        self.env = {"GDK_BACKEND": "wayland", "WAYLAND_DISPLAY": str(path)}
        self._path = path
        self._interfaces = {1: "wl_display"}
        self._ids = {}
        self._client = None
        self._clock = 0
        self._has_drawn = False

    def __enter__(self):
        self._listener = socket.socket(socket.AF_UNIX)
        self._listener.bind(str(self._path))
        self._listener.listen()
        threading.Thread(target=self._serve, daemon=True).start()
        return self

    def __exit__(self, *exception):
        self._listener.close()
        self._path.unlink()

    def _serve(self):
        self._client, _ = self._listener.accept()
        with self._client, self._client.makefile("rb") as requests, contextlib.suppress(ConnectionError):
            while header := requests.read(8):
                sender, word = struct.unpack("II", header)
                body = requests.read((word >> 16) - 8)
                self._answer(self._interfaces.get(sender), word & 0xFFFF, memoryview(body).cast("I"))

    def _send(self, interface, opcode, *arguments):
        body = b"".join(map(_pack, arguments))
        self._client.sendall(struct.pack("II", self._ids[interface], (len(body) + 8) << 16 | opcode) + body)

    def _answer(self, interface, opcode, words):
        if (interface, opcode) == ("wl_registry", 0):
            self._welcome(GLOBALS[words[0] - 1][0], words[-1], words)
        elif made := MAKERS.get((interface, opcode)):
            self._welcome(made, words[0], words)

    def _welcome(self, interface, new_id, words):
        self._interfaces[new_id] = interface
        self._ids[interface] = new_id
        if interface in ("sync", "frame"):
            self._send(interface, 0, self._tick())
            self._has_drawn |= interface == "frame"
        elif interface == "wl_registry":
            for number, (name, version) in enumerate(GLOBALS, 1):
                self._send(interface, 0, number, name.encode() + b"\0", version)
        elif interface == "wl_seat":
            self._send(interface, 0, POINTER_AND_TOUCH)
        elif interface == "xdg_surface":
            self._window = words[1]
        elif interface == "xdg_toplevel":
            self._send(interface, 0, 0, 0, b"")
            self._send("xdg_surface", 0, self._tick())

    def _tick(self):
        """Serves as both serial number and time."""
        self._clock += 8
        return self._clock

    def wait_until_drawn(self):
        wait_for(lambda: self._has_drawn, "the window's first frame")

    def touch(self, x, y, dx, dy, steps=6, cancel=False):
        """One finger goes down, moves and lifts, unless the compositor takes the gesture for itself."""

        def send(opcode, *arguments):
            self._send("wl_touch", opcode, *arguments)
            self._send("wl_touch", 3)

        send(0, self._tick(), self._tick(), self._window, 0, float(x), float(y))
        for step in range(1, steps + 1):
            send(2, self._tick(), 0, x + dx * step / steps, y + dy * step / steps)
        if cancel:
            self._send("wl_touch", 4)
        else:
            send(1, self._tick(), self._tick(), 0)

    def point_at(self, x, y):
        self._send("wl_pointer", 0, self._tick(), self._window, float(x), float(y))
        self._send("wl_pointer", 5)

    def scroll(self, dx, dy, steps=6, source=FINGER):
        """Scrolls under the pointer. Fingers then lift."""
        for _ in range(steps):
            self._send("wl_pointer", 6, source)
            for axis, distance in (HORIZONTAL, dx), (VERTICAL, dy):
                self._send("wl_pointer", 4, self._tick(), axis, distance / steps)
            self._send("wl_pointer", 5)
        if source == FINGER:
            self._send("wl_pointer", 6, source)
            for axis in HORIZONTAL, VERTICAL:
                self._send("wl_pointer", 7, self._tick(), axis)
            self._send("wl_pointer", 5)
