#!/usr/bin/python3
"""On the way through the real binary's screens, AT-SPI lists no child that does not exist.

    xvfb-run -a dbus-run-session -- /usr/bin/python3 tests/real_window_tree.py BINARY
"""
import json
import re
import time

from window import Atspi, WindowTest, find, main, names, wait, walk


def is_whole(node: Atspi.Accessible | None) -> bool:
    if node is None:
        return False
    node.clear_cache()
    count = node.get_child_count()
    return count >= 0 and node.get_role() != Atspi.Role.INVALID and all(is_whole(node.get_child_at_index(i)) for i in range(count))


class Tree(WindowTest):
    def start_at(self, width: int, height: int, arguments: str = "") -> None:
        self.data = self.home / f"{width}x{height}"
        self.data.mkdir()
        (self.data / "app.json").write_text(json.dumps({"version": 4, "window": {"width": width, "height": height}}))
        self.start(f"--data-dir {self.data} {arguments}")

    def tour(self, *buttons: str) -> None:
        for name in buttons:
            self.press(name)
            time.sleep(0.3)  # the tree before the press is whole too
            wait(lambda: is_whole(find("Pegs & Pairs")), f"a whole tree after {name}")

    def test_every_screen(self) -> None:
        for size in [(800, 480), (480, 800), (480, 320)]:
            self.start_at(*size)
            self.tour("Options", "Settings", "Close", "Options", "How to play", "Card Match", "Keys", "Close")
            self.tour("Options", "Statistics", "Close", "Levels", "Close", "Together", "Guest", "Cards…", "Close", "Close")
            self.tour("Duel", "More rules…", "Back", "Next", "Change Guest", "Cancel", "Close", "Close", "Switch profile", "Edit Player", "Done", "Done")
            self.tour("Lessons", "Reading marks", "Show me", "Go on", "Close", "Today", "Done")
            self.tour("Puzzles", "Easy", "Hint", "Tell me", "Hide", "Notes", "blue", "Notes", "Close")
            self.tour("Options", "Hall of fame", "Options", "Settings", "Options", "How to play", "Close", "Close", "Close")
            self.tour("Choose a Card Match game…", "My words", "Close", "More rules…", "Start", "Options", "Settings", "Close", "Close")
            self.app.terminate()
            self.app.wait(30)

    def test_the_review_of_a_game_with_a_deck_of_two_columns(self) -> None:
        words = self.home / "words.csv"
        words.write_text("".join(f"word {number},Wort {number}\n" for number in range(15)))
        self.start_at(800, 480, f"--touch play card-match --deck {words} --tries 15 --seed 1")
        for tries_left in range(14, -1, -1):
            wait(lambda: all("face down" in name or "matched" in name for name in names() if re.match(r"Card \d", name)), "closed cards")
            self.press(*[name for name in names() if name.endswith("face down")][tries_left % 7:][:2])
            find(f"Tries left: {tries_left}")
        self.tour("Review", "Close", "Next game")

    def test_my_words_and_a_long_deck_that_is_scrolled(self) -> None:
        self.start_at(800, 480)
        (self.data / "decks").mkdir(exist_ok=True)
        (self.data / "decks/Week.csv").write_text("".join(f"word {number},Wort {number}\n" for number in range(200)) + "lone,\n")
        self.tour("My words", "Look over Week", "Looks right", "Edit Week")
        for _ in range(8):
            self.keys("Next")
            time.sleep(0.3)
            wait(lambda: is_whole(find("Pegs & Pairs")), "a whole tree after a page of scrolling")
        self.assertNotIn("Pair 1, first card: word 0", names())
        self.tour("Language of the second card", "German", "Close", "Practise Week", "Both ways", "Next", "Close")
        self.tour("More of Week: test, print, progress", "Test date", "Cancel", "Test me", "I don't know", "Next", "Close", "Close")

    def test_a_second_sitting_after_one_with_many_misses(self) -> None:
        words = self.home / "words.csv"
        words.write_text("".join(f"word {number},Wort {number}\n" for number in range(20)))
        self.start_at(960, 680, f"play practice --deck {words} --exercise match")
        self.keys("Shift_L")
        missed: set[str] = set()
        while "Practise more" not in (shown := wait(lambda: {node.get_name(): node for node in walk(find("Pegs & Pairs"))}, "the cards")):
            left, right = ([name for name in shown if re.fullmatch(rf"{side} \d+", name)] for side in ("word", "Wort"))
            for word in left:
                right.remove(partner := word.replace("word", "Wort"))
                for card in [word, right[0], word, partner] if right and word not in missed else [word, partner]:
                    shown[card].do_action(0)
                missed.add(word)
            time.sleep(1.5)  # the next round comes after a pause
        self.click("Practise more")
        wait(lambda: sum(bool(re.fullmatch(r"(word|Wort) \d+", name)) for name in names()) == 10, "ten cards")
        self.assertTrue(is_whole(find("Pegs & Pairs")))


if __name__ == "__main__":
    main()
