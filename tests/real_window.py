#!/usr/bin/python3
"""Plays the real binary in a real X window, as a screen reader sees it.

    xvfb-run -a dbus-run-session -- /usr/bin/python3 tests/real_window.py BINARY

`.ci/run` installs what this needs. Input is real: xdotool presses keys and buttons.
"""
import json
import os
import random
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


class RealWindow(unittest.TestCase):
    def setUp(self) -> None:
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.env = {key: value for key, value in os.environ.items() if not key.startswith(("XDG_DATA", "LC_", "WAYLAND"))}
        self.env.update(HOME=str(self.home), LANG="C.UTF-8")

    def start(self, arguments: str, until: str = "Options") -> None:
        self.app = subprocess.Popen([BINARY, *arguments.split()], env=self.env)
        self.addCleanup(self.app.wait)
        self.addCleanup(self.app.kill)
        self.window = wait(lambda: run("xdotool", "search", "--onlyvisible", "--pid", self.app.pid), "a window")
        run("xdotool", "windowactivate", "--sync", self.window)
        find(until)

    def keys(self, keys: str) -> None:
        run("xdotool", "key", *keys.split())

    def click(self, name: str) -> None:
        box = find(name).get_extents(Atspi.CoordType.WINDOW)
        run("xdotool", "mousemove", "--window", self.window, box.x + box.width // 2, box.y + box.height // 2, "click", 1)

    def test_mastermind_is_won_by_keys_and_clicks(self) -> None:
        self.start("play mastermind --seed 42")
        self.keys("1 1 2 2 Return")
        find("Round 1: blue, blue, red, red. 1 black, 1 white")
        for name in ["yellow", "blue", "brown", "blue", "Submit"]:
            self.click(name)
        find("You won!")
        find("Secret: yellow, blue, brown, blue")
        self.keys("ctrl+q")
        self.assertEqual(self.app.wait(30), 0)

    def test_card_match_hides_a_mismatch_and_is_won(self) -> None:
        self.start("play card-match --grid 2x3 --deck fruits --seed 42")
        self.keys("space Right Return")
        find("Tries left: 9")
        find("Card 6: face down").grab_focus()
        wait(lambda: find("Card 6: face down").get_state_set().contains(Atspi.StateType.FOCUSED), "the focus")
        self.assertNotIn("unknown", [node.get_role_name() for node in walk(Atspi.get_desktop(0))])
        for card in [1, 4, 2, 5, 3, 6]:
            self.click(f"Card {card}: face down")
        find("You won!")
        find("Card 5: durian, matched")

    def test_a_dialog_hides_the_board_from_the_screen_reader(self) -> None:
        self.start("play mastermind")
        self.click("Give up")
        find("Keep playing")
        self.assertNotIn("Submit", names())
        self.keys("Escape 2")
        find("Your guess: red, empty, empty, empty")

    def test_azerty_and_cyrillic_keys_work(self) -> None:
        self.addCleanup(run, "setxkbmap", "us")
        self.start("play mastermind")
        self.keys("shift")  # wakes xdotool's keyboard, which would reset the layout
        run("setxkbmap", "fr")
        self.keys("ampersand eacute quotedbl apostrophe")
        find("Your guess: blue, red, yellow, green")
        run("setxkbmap", "ua")
        self.keys("Cyrillic_de")
        find("Hole 4: green, locked")

    def test_closing_the_window_keeps_the_game_and_the_size(self) -> None:
        self.start("play mastermind")
        run("xdotool", "windowsize", "--sync", self.window, 700, 500)
        self.keys("1 2")
        find("Hole 2: red")
        self.keys("alt+F4")
        self.assertEqual(self.app.wait(30), 0)
        self.start("", until="Continue")
        self.keys("Return")
        find("Your guess: blue, red, empty, empty")
        self.assertIn("700x500", run("xdotool", "getwindowgeometry", self.window))

    def test_200_kills_lose_no_move_and_count_no_game_twice(self) -> None:
        """A series of games of one hole and one round takes three keys a game, so many kills
        fall on the end of a game, which is the one move with several writes."""
        keys = ["1", "Return", "ctrl+n"]
        chance = random.Random(1)

        def moves_shown() -> int | None:
            shown = names()
            games = [int(name.split()[1]) for name in shown if name.startswith("Game ") and " of " in name]
            if "Your guess: empty" in shown or "Your guess: blue" in shown or "Next game" in shown:
                return 3 * games[0] - (1 if "Next game" in shown else 2 if "Your guess: blue" in shown else 3)
            return None

        self.start("play mastermind --holes 1 --colours 2 --rounds 1 --games 99 --seed 1")
        self.keys("1 Return")
        find("Next game")
        time.sleep(1)
        moves, kept = 2, 0
        for _ in range(200):
            typist = subprocess.Popen(["xdotool", "key", "--delay", "0", keys[moves % 3]])
            time.sleep(chance.uniform(0, 0.05))
            self.app.kill()
            self.app.wait()
            typist.wait()
            self.start("", until="Continue")
            self.keys("Return")
            after = wait(moves_shown, "the board")
            self.assertIn(after - moves, (0, 1))
            self.assertFalse([name for name in names() if "damaged" in name])
            moves, kept = after, kept + after - moves
            stats = subprocess.run([BINARY, "stats", "--json"], env=self.env, capture_output=True, check=True)
            self.assertEqual(len(json.loads(stats.stdout)["games"]), (moves + 1) // 3)
        print(f"{kept} of 200 moves were saved before their kill", file=sys.stderr)
        self.assertGreater(kept, 0)

    def assert_one_line(self, words: str, **env: str) -> None:
        ended = subprocess.run([BINARY], env={**self.env, **env}, capture_output=True, text=True, timeout=30)
        self.assertEqual((ended.returncode, len(ended.stderr.splitlines())), (1, 1), ended.stderr)
        self.assertIn(words, ended.stderr)

    def test_no_fonts_get_one_line(self) -> None:
        (self.home / "fonts.conf").write_text("<fontconfig></fontconfig>")
        self.assert_one_line("no fonts are installed", FONTCONFIG_FILE=str(self.home / "fonts.conf"))

    def test_a_missing_library_gets_one_line(self) -> None:
        for library, package in [("libxkbcommon-x11.so.0", "libxkbcommon-x11-0"), ("libXcursor.so.1", "libxcursor1")]:
            with tempfile.TemporaryDirectory() as folder:
                # An empty file in front of the library fails to load, as a missing one does.
                for name in (library, library.rsplit(".", 1)[0]):
                    Path(folder, name).touch()
                self.assert_one_line(package, LD_LIBRARY_PATH=folder)

    def test_a_display_that_is_none_gets_one_line(self) -> None:
        self.assert_one_line("DISPLAY", DISPLAY=":nonsense")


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


if __name__ == "__main__":
    main()
