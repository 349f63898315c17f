"""Widgets as a screen reader sees them."""

import functools
import re

from harness_home import TIMEOUT, wait_for
from requirements import require_module

# AT-SPI renamed the first, and older GTK takes the second for a push button. Tests may use any of the three.
ROLE_ALIASES = {"button": "push button", "toggle button": "push button"}
ROOT_PATH = "/org/a11y/atspi/accessible/root"
CACHE_PATH = "/org/a11y/atspi/cache"


def unless_gone(read, default):
    """Widgets come and go while the tree is read."""
    try:
        return read()
    except require_module("dbus").DBusException:
        return default


@functools.cache
def _atspi():
    require_module("gi").require_version("Atspi", "2.0")
    return require_module("gi.repository.Atspi")


@functools.cache
def _role_name(number):
    name = _atspi().role_get_name(number)
    return ROLE_ALIASES.get(name, name)


def _matches(pattern, text):
    if isinstance(pattern, re.Pattern):
        return bool(pattern.search(text))
    # GTK 4.8 names a button that has a mnemonic with its label twice.
    return text in (pattern, f"{pattern} {pattern}")


class Snapshot:
    """The whole tree from one call to GTK's cache, which costs a twentieth of asking each widget."""

    def __init__(self, app):
        self._facts = {}
        self._children = {}
        items = unless_gone(lambda: app.call(CACHE_PATH, "org.a11y.atspi.Cache", "GetItems"), [])
        for (_, path), _, (_, parent), index, n_children, _, name, role, *_ in items:
            self._facts[path] = n_children, str(name), role
            # Newer GTK keeps a hidden button there, nameless, at the index of the one that took its place.
            if index >= 0 and (name or _role_name(role) != "push button"):
                self._children.setdefault(parent, []).append((index, path))

    def name(self, widget):
        name = self._facts[widget.path][1] if widget.path in self._facts else None
        return widget.name if name is None or widget.role == "menu item" else name

    def children(self, widget):
        known = sorted(self._children.get(widget.path, []))
        facts = self._facts.get(widget.path)
        # A widget joins the cache only once somebody has asked for it.
        if not facts or widget.path == ROOT_PATH or [index for index, _ in known] != list(range(facts[0])):
            paths = [child.path for child in widget.children]
        else:
            paths = [path for _, path in known]
        return [Widget(widget.app, path, self._facts.get(path, [None])[-1]) for path in paths]

    def walk(self, widget):
        for child in self.children(widget):
            yield child
            yield from self.walk(child)


class Widget:
    def __init__(self, app, path, role_number=None):
        self.app = app
        self.path = path
        self._role_number = role_number

    def __repr__(self):
        return f"<{self.role} {self.name!r}>"

    def _call(self, interface, method, signature="", *arguments):
        return self.app.call(self.path, f"org.a11y.atspi.{interface}", method, signature, *arguments)

    def _get(self, interface, name):
        properties = "org.freedesktop.DBus.Properties"
        return self.app.call(self.path, properties, "Get", "ss", f"org.a11y.atspi.{interface}", name)

    @property
    def role(self):
        if self._role_number is None:
            self._role_number = unless_gone(lambda: self._call("Accessible", "GetRole"), None)
        return _role_name(self._role_number) if self._role_number else ""

    @property
    def name(self):
        return str(unless_gone(self._read_name, ""))

    def _read_name(self):
        name = self._get("Accessible", "Name")
        # GTK 4.22 gives a menu item no name, only a relation to its label.
        if not name and self.role == "menu item":
            return next((label.text for label in self.labelled_by), "")
        return name

    @property
    def labelled_by(self):
        relations = dict(self._call("Accessible", "GetRelationSet"))
        return [Widget(self.app, path) for _, path in relations.get(_atspi().RelationType.LABELLED_BY, [])]

    @property
    def description(self):
        return str(unless_gone(lambda: self._get("Accessible", "Description"), ""))

    @property
    def text(self):
        """The content of a label or an entry."""
        return str(self._call("Text", "GetText", "ii", 0, self._get("Text", "CharacterCount")))

    def set_text(self, text):
        self._call("EditableText", "SetTextContents", "s", text)

    @property
    def value(self):
        """The value of a scale, spin button or progress bar."""
        return float(self._get("Value", "CurrentValue"))

    @property
    def parent(self):
        return Widget(self.app, self._get("Accessible", "Parent")[1])

    @property
    def children(self):
        references = unless_gone(lambda: self._call("Accessible", "GetChildren"), [])
        return [Widget(self.app, path) for _, path in references]

    @property
    def extents(self):
        """x, y, width and height within the window; zeros for a stack's page, which is no widget."""
        box = unless_gone(lambda: self._call("Component", "GetExtents", "u", _atspi().CoordType.WINDOW), None)
        return tuple(map(int, box or (0, 0, 0, 0)))

    @property
    def lineage(self):
        """This widget and its ancestors, up to its window."""
        parent = self.parent
        return [self] if parent.role == "application" else [self, *parent.lineage]

    def has_state(self, state):
        """For "focused", "sensitive", "checked", "pressed", "selected" and so on."""
        low, high = unless_gone(lambda: self._call("Accessible", "GetState"), (0, 0))
        return bool((high << 32 | low) >> getattr(_atspi().StateType, state.upper()) & 1)

    def walk(self):
        return Snapshot(self.app).walk(self)

    def _search(self, role, name):
        # Newer GTK shows no label inside a menu item.
        roles = ["label", "menu item"] if role == "label" else [ROLE_ALIASES.get(role, role)]
        tree = Snapshot(self.app)
        for widget in tree.walk(self):
            if (role is None or widget.role in roles) and (name is None or _matches(name, tree.name(widget))):
                yield widget

    def find_all(self, role=None, name=None):
        """The descendants that match now. A name is a whole string or a compiled pattern."""
        return list(self._search(role, name))

    def has(self, role=None, name=None):
        return next(self._search(role, name), None) is not None

    def find(self, role=None, name=None, timeout=TIMEOUT):
        """Waits for a descendant. Hidden pages are in the tree too, so one with a size is preferred."""

        def first():
            self.app.check_running()
            without_size = None
            for widget in self._search(role, name):
                if widget.extents[2] > 0:
                    return widget
                without_size = without_size or widget
            return without_size

        return wait_for(first, lambda: f"<{role} {name!r}> in\n{self.dump()}", timeout)

    def wait_gone(self, role=None, name=None):
        wait_for(lambda: not self.has(role, name), f"<{role} {name!r}> to go")

    def labels(self):
        return [label.name for label in self.find_all("label")]

    def dump(self, depth=0):
        """The tree as text, without nameless containers."""
        shown = self.role not in ("panel", "filler") or not re.fullmatch(r"((Gtk|Adw)\w+)?", self.name)
        line = f"{'  ' * depth}{self!r}\n" if shown else ""
        return line + "".join(child.dump(depth + shown) for child in self.children)

    def try_to_activate(self):
        return unless_gone(lambda: self._call("Action", "DoAction", "i", 0), False)

    def activate(self):
        """Does the widget's first accessible action. Unlike click(), it works on what is scrolled away."""
        assert self.try_to_activate(), f"{self} refused its action"

    def point(self, across=0.5, down=0.5):
        """A place in the widget in screen coordinates, once it has stopped moving."""
        seen = [None]

        def settled():
            seen.append((self.extents, self.app.origin_of(self)))
            extents, origin = seen[-1]
            return origin and extents[2] > 0 and seen[-1] == seen[-2]

        wait_for(settled, f"{self} to be on the screen")
        (x, y, width, height), (left, top) = seen[-1]
        scale = self.app.scale
        return round(left + (x + width * across) * scale), round(top + (y + height * down) * scale)

    def click(self, button=1, across=0.5, down=0.5):
        """Clicks with the real pointer."""
        self.app.desktop.xdotool("mousemove", *self.point(across, down), "click", button)

    def drag(self, dx, dy, across=0.5, down=0.5, steps=6):
        x, y = self.point(across, down)
        command = ["mousemove", x, y, "mousedown", 1]
        for step in range(1, steps + 1):
            command += ["mousemove", x + dx * step // steps, y + dy * step // steps]
        self.app.desktop.xdotool(*command, "mouseup", 1)
