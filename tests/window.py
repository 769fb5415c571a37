"""Starts the binary that the command line names in a real X window, and drives it."""
import json
import os
import re
import subprocess
import sys
import tempfile
import time
import unittest
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack
from pathlib import Path
from typing import TypeVar

import gi

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi, GLib

BINARY = os.path.abspath(sys.argv.pop(1))
T = TypeVar("T")


def run(*command: object) -> str:
    return subprocess.run(list(map(str, command)), capture_output=True, text=True, timeout=30, check=False).stdout.strip()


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


def field_text() -> str:
    """What the one text field holds."""
    field = next(node for node in walk(Atspi.get_desktop(0)) if node.get_role() == Atspi.Role.ENTRY)
    return Atspi.Text.get_text(field, 0, -1)


def seconds_shown() -> int:
    clock = wait(lambda: next(filter(None, (re.fullmatch(r"Time: (\d+):(\d+)", name) for name in names())), None), "the clock")
    return 60 * int(clock[1]) + int(clock[2])


class WindowTest(unittest.TestCase):
    def setUp(self) -> None:
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.env = {key: value for key, value in os.environ.items() if not key.startswith(("XDG_DATA", "XDG_CACHE", "LC_", "LANGUAGE", "WAYLAND"))}
        self.env.update(HOME=str(self.home), LANG="C.UTF-8")
        self.data = self.home / ".local/share/pegs-and-pairs"

    def helper(self, *command: str, stdin: int | None = None, stdout: int = subprocess.DEVNULL) -> subprocess.Popen[bytes]:
        """Another program, which ends with the test."""
        helper = self.enterContext(subprocess.Popen(command, env=self.env, stdin=stdin, stdout=stdout, stderr=subprocess.DEVNULL))
        self.addCleanup(helper.terminate)
        return helper

    def spawn(self, arguments: str, wrapper: str = "") -> None:
        # A shell starts a background job with SIGINT ignored.
        command = ["/usr/bin/env", "--default-signal", *wrapper.split(), BINARY, *arguments.split()]
        with open(self.home / "stderr", "w") as errors:
            self.app = subprocess.Popen(command, env=self.env, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, stderr=errors)
        self.addCleanup(lambda: self.assertNotIn("panicked", self.errors()))
        self.addCleanup(self.app.wait)
        self.addCleanup(self.app.kill)

    def errors(self) -> str:
        return (self.home / "stderr").read_text()

    def start(self, arguments: str, until: str = "Options", wrapper: str = "") -> None:
        self.spawn(arguments, wrapper)
        self.window = wait(lambda: run("xdotool", "search", "--onlyvisible", "--pid", self.app.pid), "a window")
        run("xdotool", "windowactivate", "--sync", self.window)
        find(until)

    def keys(self, keys: str) -> None:
        run("xdotool", "key", *keys.split())

    def click(self, name: str) -> None:
        box = find(name).get_extents(Atspi.CoordType.WINDOW)
        run("xdotool", "mousemove", "--window", self.window, box.x + box.width // 2, box.y + box.height // 2, "click", 1)

    def pixels(self, name: str) -> str:
        """A hash of what is drawn where this thing is."""
        box = find(name).get_extents(Atspi.CoordType.WINDOW)
        return run("import", "-window", self.window, "-crop", f"{box.width}x{box.height}+{box.x}+{box.y}", "-format", "%#", "info:")

    def press(self, *buttons: str) -> None:
        """As a screen reader does, with no pointer and no focus."""
        for name in buttons:
            find(name).do_action(0)

    def play_for_a_second(self) -> None:
        self.press("blue", "blue", "red", "red", "Submit")
        wait(lambda: seconds_shown() >= 1, "the clock")

    def seconds_saved(self) -> float:
        [game] = self.data.glob("profiles/*/mastermind.json")
        return json.loads(game.read_text())["table"]["milliseconds"] / 1000

    def assert_ends_with_lost_desktop(self) -> None:
        self.assertEqual(self.app.wait(30), 1)
        ours = re.sub(r"(?m)^Io error: .*\n", "", self.errors())  # wayland-backend prints these itself
        self.assertRegex(ours, r"\Aerror: the connection to the desktop was lost.*\n\Z")
        self.assertGreaterEqual(self.seconds_saved(), 1)

    def assert_clock_stands_until(self, come_back: Callable[[], object]) -> None:
        wait(lambda: not find("Pegs & Pairs").get_state_set().contains(Atspi.StateType.ACTIVE), "the focus to go")
        before = seconds_shown()
        time.sleep(3)
        self.assertEqual(seconds_shown(), before)
        come_back()
        wait(lambda: seconds_shown() > before, "the clock to go on")


def stop(process: subprocess.Popen[bytes]) -> None:
    process.terminate()
    process.wait()


def start_openbox(env: Mapping[str, str]) -> subprocess.Popen[bytes]:
    """Openbox announces itself before it is ready, and can miss a window that opens in between."""
    with tempfile.TemporaryDirectory() as folder:
        ready = Path(folder, "ready")
        openbox = subprocess.Popen(["openbox", "--sm-disable", "--startup", f"touch {ready}"], env=env, stderr=subprocess.DEVNULL)
        wait(ready.exists, "the window manager")
    return openbox


def main() -> None:
    GLib.log_set_handler("dbind", GLib.LogLevelFlags.LEVEL_WARNING, lambda *_: None)
    launcher = ["/usr/libexec/at-spi-bus-launcher", "--launch-immediately"]
    with ExitStack() as helpers:
        helpers.callback(stop, subprocess.Popen(launcher, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL))
        helpers.callback(stop, start_openbox(os.environ))
        wait(enable_screen_reader, "the accessibility bus")
        unittest.main()


def enable_screen_reader() -> bool:
    call = ["dbus-send", "--session", "--print-reply", "--dest=org.a11y.Bus", "/org/a11y/bus",
            "org.freedesktop.DBus.Properties.Set", "string:org.a11y.Status"]
    return all(run(*call, f"string:{name}", "variant:boolean:true") for name in ("IsEnabled", "ScreenReaderEnabled"))
