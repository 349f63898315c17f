"""Widgets as a screen reader sees them."""

import re

from harness_home import TIMEOUT, wait_for
from requirements import require_module

# AT-SPI renamed this role; tests may use either name.
ROLE_ALIASES = {"button": "push button"}


def unless_gone(read, default):
    """Widgets come and go while the tree is read."""
    try:
        return read()
    except (require_module("gi.repository.GLib").Error, LookupError):
        return default


def _matches(pattern, text):
    if isinstance(pattern, re.Pattern):
        return bool(pattern.search(text))
    # GTK 4.8 names a button that has a mnemonic with its label twice.
    return text in (pattern, f"{pattern} {pattern}")


class Widget:
    def __init__(self, app, accessible):
        self.app = app
        self.accessible = accessible

    def __repr__(self):
        return f"<{self.role} {self.name!r}>"

    @property
    def role(self):
        role = unless_gone(self.accessible.getRoleName, "")
        return ROLE_ALIASES.get(role, role)

    @property
    def name(self):
        return unless_gone(self._read_name, "") or ""

    def _read_name(self):
        name = self.accessible.name
        # GTK 4.22 gives a menu item no name, only a relation to its label.
        if not name and self.role == "menu item":
            for relation in self.accessible.getRelationSet():
                if relation.getRelationType() == self.app.desktop.atspi.RELATION_LABELLED_BY:
                    return Widget(self.app, relation.getTarget(0)).text
        return name

    @property
    def description(self):
        return unless_gone(lambda: self.accessible.description, "") or ""

    @property
    def text(self):
        """The content of a label or an entry."""
        text = self.accessible.queryText()
        return text.getText(0, text.characterCount)

    @property
    def value(self):
        """The value of a scale, spin button or progress bar."""
        return self.accessible.queryValue().currentValue

    @property
    def parent(self):
        return Widget(self.app, self.accessible.parent)

    @property
    def children(self):
        count = unless_gone(lambda: self.accessible.childCount, 0)
        found = (unless_gone(lambda: self.accessible.getChildAtIndex(i), None) for i in range(count))
        return [Widget(self.app, child) for child in found if child is not None]

    @property
    def extents(self):
        """x, y, width and height within the window; zeros for a stack's page, which is no widget."""
        if "Component" not in self.accessible.get_interfaces():
            return (0, 0, 0, 0)
        return tuple(self.accessible.queryComponent().getExtents(self.app.desktop.atspi.WINDOW_COORDS))

    @property
    def lineage(self):
        """This widget and its ancestors, up to its window."""
        parent = self.parent
        return [self] if parent.role == "application" else [self, *parent.lineage]

    def has_state(self, state):
        """For "focused", "sensitive", "checked", "pressed", "selected" and so on."""
        return self.accessible.getState().contains(getattr(self.app.desktop.atspi, f"STATE_{state.upper()}"))

    def walk(self):
        for child in self.children:
            yield child
            yield from child.walk()

    def _search(self, role, name):
        role = ROLE_ALIASES.get(role, role)
        for widget in self.walk():
            if (role is None or widget.role == role) and (name is None or _matches(name, widget.name)):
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
                if unless_gone(lambda: widget.extents[2], 0) > 0:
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

    def activate(self):
        """Does the widget's first accessible action. Unlike click(), it works on what is scrolled away."""
        assert self.accessible.queryAction().doAction(0), f"{self} refused its action"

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
