"""Stands in for GNOME's session manager, or for the portal that speaks for it in a sandbox.

It prints each answer that it gets. Calling Announce makes it ask whether the session may end, or
say that it is ending.
"""
import sys

from gi.repository import Gio, GLib

GNOME, CLIENT = "org.gnome.SessionManager", "/org/gnome/SessionManager/Client1"
PORTAL, DESKTOP = "org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop"
INHIBIT = "org.freedesktop.portal.Inhibit"
NAMES = {"gnome": GNOME, "portal": PORTAL}
PORTAL_STATES = {"QueryEndSession": 2, "EndSession": 3}

METHODS = {
    ("/org/gnome/SessionManager", GNOME): {
        "RegisterClient": ("s s", "o"), "UnregisterClient": ("o", ""),
        "Inhibit": ("s u s u", "u"), "Uninhibit": ("u", "")},
    (CLIENT, GNOME + ".ClientPrivate"): {"EndSessionResponse": ("b s", "")},
    (DESKTOP, INHIBIT): {"CreateMonitor": ("s a{sv}", "o"), "QueryEndResponse": ("o", ""),
                         "Inhibit": ("s u a{sv}", "o")},
    ("/", "test.Session"): {"Announce": ("s", "")},
}


def describe(interface, methods):
    def list_arguments(types, direction):
        return "".join(f'<arg type="{each}" direction="{direction}"/>' for each in types.split())

    members = "".join(
        f'<method name="{name}">{list_arguments(ins, "in")}{list_arguments(outs, "out")}</method>'
        for name, (ins, outs) in methods.items())
    return Gio.DBusNodeInfo.new_for_xml(
        f'<node><interface name="{interface}">{members}'
        '<property name="version" type="u" access="read"/></interface></node>').interfaces[0]


def announce(bus, signal):
    if sys.argv[1] == "gnome":
        bus.emit_signal(None, CLIENT, GNOME + ".ClientPrivate", signal, GLib.Variant("(u)", (0,)))
    else:
        state = {"screensaver-active": GLib.Variant("b", False),
                 "session-state": GLib.Variant("u", PORTAL_STATES[signal])}
        bus.emit_signal(None, DESKTOP, INHIBIT, "StateChanged",
                        GLib.Variant("(oa{sv})", (CLIENT, state)))


def on_call(bus, sender, path, interface, method, parameters, invocation):
    if method == "Announce":
        announce(bus, parameters[0])
    print(method, flush=True)
    result = METHODS[path, interface][method][1]
    invocation.return_value(
        GLib.Variant(f"({result})", ({"o": CLIENT, "u": 1}[result],)) if result else None)


def main():
    bus = Gio.bus_get_sync(Gio.BusType.SESSION)
    for (path, interface), methods in METHODS.items():
        bus.register_object(path, describe(interface, methods), on_call,
                            lambda *asked: GLib.Variant("u", 3), None)
    Gio.bus_own_name_on_connection(bus, NAMES[sys.argv[1]], Gio.BusNameOwnerFlags.NONE,
                                   lambda *owned: print("Ready", flush=True), None)
    GLib.MainLoop().run()


if __name__ == "__main__":
    main()
