"""Starts the binary that the command line names in a real X window, and drives it."""
import os
import subprocess
import sys
import tempfile
import time
import unittest
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TypeVar

import gi

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi, GLib  # noqa: E402

BINARY = os.path.abspath(sys.argv.pop(1))
T = TypeVar("T")


def run(*command: object) -> str:
    return subprocess.run(list(map(str, command)), capture_output=True, text=True, timeout=30).stdout.strip()


def wait(check: Callable[[], T], what: str) -> T:
    deadline = time.monotonic() + 30
    while time.monotonic() < deadline:
        try:
            if found := check():
                return found
        except GLib.Error:  # a node went away while it was read
            pass
        time.sleep(0.03)
    raise AssertionError(f"waited in vain for {what}")


def walk(node: Atspi.Accessible | None) -> Iterator[Atspi.Accessible]:
    if node is not None:
        node.clear_cache()
        yield node
        for index in range(node.get_child_count()):
            yield from walk(node.get_child_at_index(index))


def names() -> list[str]:
    return [node.get_name() for node in walk(Atspi.get_desktop(0))]


def find(name: str) -> Atspi.Accessible:
    return wait(lambda: next((n for n in walk(Atspi.get_desktop(0)) if n.get_name() == name), None), name)


class WindowTest(unittest.TestCase):
    def setUp(self) -> None:
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.env = {key: value for key, value in os.environ.items() if not key.startswith(("XDG_DATA", "LC_", "LANGUAGE", "WAYLAND"))}
        self.env.update(HOME=str(self.home), LANG="C.UTF-8")

    def spawn(self, arguments: str) -> None:
        self.app = subprocess.Popen([BINARY, *arguments.split()], env=self.env)
        self.addCleanup(self.app.wait)
        self.addCleanup(self.app.kill)

    def start(self, arguments: str, until: str = "Options") -> None:
        self.spawn(arguments)
        self.window = wait(lambda: run("xdotool", "search", "--onlyvisible", "--pid", self.app.pid), "a window")
        run("xdotool", "windowactivate", "--sync", self.window)
        find(until)

    def keys(self, keys: str) -> None:
        run("xdotool", "key", *keys.split())

    def click(self, name: str) -> None:
        box = find(name).get_extents(Atspi.CoordType.WINDOW)
        run("xdotool", "mousemove", "--window", self.window, box.x + box.width // 2, box.y + box.height // 2, "click", 1)


def main() -> None:
    GLib.log_set_handler("dbind", GLib.LogLevelFlags.LEVEL_WARNING, lambda *_: None)
    helpers = [subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) for command in (
        ["openbox", "--sm-disable"], ["/usr/libexec/at-spi-bus-launcher", "--launch-immediately"])]
    try:
        wait(enable_screen_reader, "the accessibility bus")
        wait(lambda: run("xdotool", "get_num_desktops"), "the window manager")
        unittest.main()
    finally:
        for helper in helpers:
            helper.terminate()


def enable_screen_reader() -> bool:
    call = ["dbus-send", "--session", "--print-reply", "--dest=org.a11y.Bus", "/org/a11y/bus",
            "org.freedesktop.DBus.Properties.Set", "string:org.a11y.Status"]
    return all(run(*call, f"string:{name}", "variant:boolean:true") for name in ("IsEnabled", "ScreenReaderEnabled"))
