"""Pixels and keys straight through Xlib, since starting a tool for each would take longer than they do."""

import ctypes
import time
from ctypes import POINTER, c_char_p, c_int, c_uint, c_ulong, c_void_p

Box = tuple[int, int, int, int]

ALL_PLANES = 0xFFFFFFFF
Z_PIXMAP = 2
POLL_SECONDS = 0.001


class XImage(ctypes.Structure):
    _fields_ = [
        ("width", c_int),
        ("height", c_int),
        ("xoffset", c_int),
        ("format", c_int),
        ("data", c_void_p),
    ]


class Screen:
    def __init__(self, display: str) -> None:
        self.x = x = ctypes.CDLL("libX11.so.6")
        self.xtest = ctypes.CDLL("libXtst.so.6")
        x.XOpenDisplay.restype = c_void_p
        x.XDefaultRootWindow.restype = c_ulong
        x.XGetImage.restype = POINTER(XImage)
        x.XGetImage.argtypes = [c_void_p, c_ulong, c_int, c_int, c_uint, c_uint, c_ulong, c_int]
        x.XStringToKeysym.restype = c_ulong
        self.display = c_void_p(x.XOpenDisplay(c_char_p(display.encode())))
        self.root = x.XDefaultRootWindow(self.display)

    def grab(self, box: Box) -> bytes:
        image = self.x.XGetImage(self.display, self.root, *box, ALL_PLANES, Z_PIXMAP)
        pixels = ctypes.string_at(image.contents.data, box[2] * box[3] * 4)
        self.x.XDestroyImage(image)
        return pixels

    def wait_until_still(self, box: Box, seconds: float = 0.3) -> bytes:
        previous, pixels = b"", self.grab(box)
        while pixels != previous:
            time.sleep(seconds)
            previous, pixels = pixels, self.grab(box)
        return pixels

    def press(self, key: str) -> None:
        code = self.x.XKeysymToKeycode(self.display, c_ulong(self.x.XStringToKeysym(key.encode()))) & 0xFF
        for is_down in (True, False):
            self.xtest.XTestFakeKeyEvent(self.display, code, is_down, c_ulong(0))
        self.x.XFlush(self.display)

    def press_steadily(self, keys: list[str], per_second: float) -> None:
        start = time.perf_counter()
        for index, key in enumerate(keys):
            time.sleep(max(0, start + index / per_second - time.perf_counter()))
            self.press(key)
