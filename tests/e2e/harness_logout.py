"""Stand-ins for what logs a user out, on the desktop's private bus."""

import threading

from harness import gtk_version, wait_for
from requirements import require_module

BUS = ("org.freedesktop.DBus", "/org/freedesktop/DBus", "org.freedesktop.DBus")
QUERY_END, ENDING = 2, 3


class Service:
    """A context manager. It answers in a thread, since a program that starts waits for its answers."""

    name = ""
    # What a program needs in order to use it.
    env: dict = {}
    # By path and interface, each method's argument types and its reply as GVariant text.
    objects: dict = {}

    def __init__(self, desktop):
        self.desktop = desktop
        self.calls = {}
        self._glib = require_module("gi.repository.GLib")

    def __enter__(self):
        context = self._glib.MainContext()
        context.push_thread_default()
        self._registrations = [self._register(*place, methods) for place, methods in self.objects.items()]
        context.pop_thread_default()
        self._loop = self._glib.MainLoop(context)
        threading.Thread(target=self._loop.run, daemon=True).start()
        self.desktop.call(*BUS, "RequestName", "(su)", self.name, 0)
        return self

    def __exit__(self, *exception):
        self.desktop.call(*BUS, "ReleaseName", "(s)", self.name)
        for registration in self._registrations:
            self.desktop.bus.unregister_object(registration)
        self._loop.quit()

    def _register(self, path, interface, methods):
        def reply_to(method):
            return self._glib.Variant.parse(None, methods[method][1])

        def describe(method):
            arguments = [f"<arg type='{each}'/>" for each in methods[method][0].split()]
            if result := reply_to(method).get_type_string()[1:-1]:
                arguments.append(f"<arg type='{result}' direction='out'/>")
            return f"<method name='{method}'>{''.join(arguments)}</method>"

        def answer(bus, sender, path, interface, method, arguments, invocation):
            self.calls[method] = arguments.unpack()
            invocation.return_value(reply_to(method))

        body = "".join(map(describe, methods))
        node = require_module("gi.repository.Gio").DBusNodeInfo.new_for_xml(
            f"<node><interface name='{interface}'>{body}</interface></node>"
        )
        return self.desktop.bus.register_object(path, node.interfaces[0], answer)

    def emit(self, path, interface, signal, arguments):
        self.desktop.bus.emit_signal(None, path, interface, signal, self._glib.Variant.parse(None, arguments))

    def wait_call(self, method):
        """The arguments of a call that has not been waited for yet."""
        wait_for(lambda: method in self.calls, f"a call of {method}")
        return self.calls.pop(method)


class SessionManager(Service):
    name = "org.gnome.SessionManager"
    client = ("/org/gnome/SessionManager/Client1", "org.gnome.SessionManager.ClientPrivate")
    objects = {
        ("/org/gnome/SessionManager", name): {
            "RegisterClient": ("s s", f"(objectpath '{client[0]}',)"),
            "UnregisterClient": ("o", "()"),
            "Inhibit": ("s u s u", "(uint32 1,)"),
            "Uninhibit": ("u", "()"),
        },
        client: {"EndSessionResponse": ("b s", "()")},
    }

    def wait_inhibited(self):
        """The reason that the program gives for holding up a logout."""
        return self.wait_call("Inhibit")[2]

    def wait_released(self):
        self.wait_call("Uninhibit")

    def log_out(self):
        self.wait_call("RegisterClient")
        for signal in "QueryEndSession", "EndSession":
            self.emit(*self.client, signal, "(uint32 0,)")
            assert self.wait_call("EndSessionResponse")[0]


class Portal(Service):
    name = "org.freedesktop.portal.Desktop"
    env = {"GDK_DEBUG": "portals"}
    place = ("/org/freedesktop/portal/desktop", "org.freedesktop.portal.Inhibit")
    request = "/org/freedesktop/portal/desktop/request/1"
    objects = {
        place: {
            "CreateMonitor": ("s a{sv}", f"(objectpath '{request}',)"),
            "Inhibit": ("s u a{sv}", f"(objectpath '{request}',)"),
            "QueryEndResponse": ("o", "()"),
        },
        (request, "org.freedesktop.portal.Request"): {"Close": ("", "()")},
    }

    def wait_inhibited(self):
        return self.wait_call("Inhibit")[2]["reason"]

    def wait_released(self):
        self.wait_call("Close")

    def log_out(self):
        def enter(state):
            change = f"(objectpath '/', {{'session-state': <uint32 {state}>, 'screensaver-active': <false>}})"
            self.emit(*self.place, "StateChanged", change)

        self.wait_call("CreateMonitor")
        enter(QUERY_END)
        self.wait_call("QueryEndResponse")
        enter(ENDING)


def logout_service(desktop):
    """The one that this GTK talks to."""
    return (Portal if gtk_version() >= (4, 22) else SessionManager)(desktop)
