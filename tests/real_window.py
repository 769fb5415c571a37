#!/usr/bin/python3
"""Plays the real binary in a real X window, as a screen reader sees it.

    xvfb-run -a dbus-run-session -- /usr/bin/python3 tests/real_window.py BINARY

`.ci/run` installs what this needs. Input is real: xdotool presses keys and buttons.
"""
import json
import random
import subprocess
import sys
import time

from window import BINARY, Atspi, WindowTest, find, main, names, run, wait, walk


class RealWindow(WindowTest):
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

    def test_the_language_comes_from_the_system_or_the_flag(self) -> None:
        self.env["LANG"] = "de_DE.UTF-8"
        self.start("", until="Mastermind spielen")
        self.keys("ctrl+q")
        self.assertEqual(self.app.wait(30), 0)
        self.start("--lang uk", until="Грати: Mastermind")

    def test_a_name_is_typed_on_the_screen_when_it_is_full(self) -> None:
        self.start("--touch --fullscreen")
        wait(lambda: "1280x800" in run("xdotool", "getwindowgeometry", self.window), "the full screen")
        wait(lambda: find("Options").get_extents(Atspi.CoordType.WINDOW).x > 1000, "its layout")
        for name in ["Switch profile", "New profile", "J", "o", "Save"]:
            self.click(name)
        wait(lambda: find("Switch profile").get_description() == "Jo", "the new name")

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


if __name__ == "__main__":
    main()
