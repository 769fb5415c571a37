#!/usr/bin/python3
"""Plays both games with Orca running, by the keyboard and by what Orca says alone.

    xvfb-run -a dbus-run-session -- /usr/bin/python3 tests/screen_reader.py BINARY

Needs orca, beside what `.ci/run` installs. Prints each key, and the speech that it caused.
"""
import itertools
import re
import subprocess
import time

from window import WindowTest, main, wait

COLOURS = ["blue", "red", "yellow", "green", "pink", "brown"]
Code = tuple[str, ...]

# Orca's own log file is buffered, and it has no switch for a silent voice.
CUSTOMIZATIONS = """
import os
from orca import debug, settings
debug.debugFile = open(os.path.expanduser("~/orca.log"), "w", buffering=1)
debug.debugLevel = debug.LEVEL_INFO
settings.enableKeyEcho = False
"""


def marks(secret: Code, guess: Code) -> tuple[int, int]:
    black = sum(a == b for a, b in zip(secret, guess))
    return black, sum(min(secret.count(colour), guess.count(colour)) for colour in COLOURS) - black


def both(one: str, other: str) -> str:
    return f"(?=.*{one})(?=.*{other})"


class WithOrca(WindowTest):
    def setUp(self) -> None:
        super().setUp()
        folder = self.home / ".local/share/orca"
        folder.mkdir(parents=True)
        (folder / "orca-customizations.py").write_text(CUSTOMIZATIONS)
        silent = {**self.env, "SPEECHD_CMD": "/bin/false"}
        orca = subprocess.Popen(["orca"], env=silent, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        self.addCleanup(orca.wait)
        self.addCleanup(orca.kill)
        wait((self.home / "orca.log").exists, "Orca")
        self.log = self.enterContext((self.home / "orca.log").open())
        self.hear("Screen reader on")

    def hear(self, pattern: str) -> re.Match[str]:
        """Waits for these words, and for the rest of what is being said."""
        speech: list[str] = []

        def listen() -> re.Match[str] | None:
            for line in re.findall(r"SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+ ?)?\{", self.log.read(), re.DOTALL):
                print(f"        {line}", flush=True)
                speech.append(line)
            return re.search(pattern, " ".join(speech).replace("\n", " "))
        found = wait(listen, f"Orca to say {pattern}")
        time.sleep(0.7)  # the end of a game takes no key sooner
        listen()
        return found

    def press(self, keys: str, pattern: str) -> re.Match[str]:
        print(f"{keys}:", flush=True)
        self.keys(keys)
        return self.hear(pattern)

    def tab_to(self, pattern: str) -> None:
        for _ in range(40):
            if re.search(pattern, self.press("Tab", ".+").string):
                return
        self.fail(f"Tab never reaches {pattern}")

    def test_mastermind_is_won_and_reviewed(self) -> None:
        self.start("")
        self.hear("Play Mastermind")
        self.press("Return", "4 holes, 6 colours, 12 rounds")
        self.press("Return", "Hole 1 is empty")
        codes: list[Code] = list(itertools.product(COLOURS, repeat=4))
        for number in itertools.count(1):
            guess = codes[len(codes) // 3]
            for hole, colour in enumerate(guess, 1):
                self.press(str(COLOURS.index(colour) + 1), f"Hole {hole}: {colour}")
            said = self.press("Return", rf"Round {number}: {', '.join(guess)}. (\d) black, (\d) white( *\. You won!)?")
            if said[3]:
                break
            codes = [code for code in codes if marks(code, guess) == (int(said[1]), int(said[2]))]
        self.tab_to("Review")
        self.press("Return", r"Accuracy: \d+")
        self.press("Tab", r"Round 1: .* of 1296 codes")
        self.press("Escape", "You won!")
        self.tab_to("Share")
        self.press("Return", both("A friend who enters this code", "P, 0, "))
        self.press("Escape", "Share")
        self.tab_to("Home")
        self.press("Return", "Play Mastermind")
        self.tab_to("Hall of fame")
        self.press("Return", "Hall of fame")
        self.tab_to("Rank 1: Player")
        self.press("Escape", "Play Mastermind")
        self.tab_to("Statistics")
        self.press("Return", "Statistics")
        self.tab_to("Win rate: 100")
        self.tab_to("Wins by rounds")
        self.press("Right", r"Rounds: 1.*, \d wins?")

    def test_card_match_is_won(self) -> None:
        self.start("play card-match --grid 2x4")
        self.hear(both("2 rows, 4 columns", "Card 1: face down"))
        self.cursor = 0
        words: dict[int, str] = {}
        for first in range(0, 8, 2):
            words[first] = self.turn(first, "$")[1].strip()
            words[first + 1] = self.turn(first + 1, r"(, matched)?\. (No match|Score|You won)")[1]
            time.sleep(1)
        left = sorted((card for card in words if words[card] != words[card ^ 1]), key=words.__getitem__)
        for first, second in zip(left[::2], left[1::2]):
            self.turn(first, "$")
            self.turn(second, ", matched\\. " + ("You won!" if second == left[-1] else "Score"))
        self.tab_to("Review")
        self.press("Return", "Perfect recall needs")

    def turn(self, card: int, then: str) -> re.Match[str]:
        while self.cursor != card:
            rows, columns = card // 4 - self.cursor // 4, card % 4 - self.cursor % 4
            key, step = ("Down", 4) if rows > 0 else ("Up", -4) if rows else ("Right", 1) if columns > 0 else ("Left", -1)
            self.cursor += step
            self.press(key, f"Card {self.cursor + 1}: ")
        return self.press("space", rf"Card {card + 1}: (?!face down)([^:.,]+?){then}")

    def test_hints_rows_and_a_loss_are_said(self) -> None:
        self.start("play mastermind --seed 42")
        self.hear("Your guess")
        self.press("1 1 2 2 Return", "Round 1")
        self.press("4 4 5 5 Return", "Round 2")
        self.press("shift+Tab", "Round 2: green, green, pink, pink")
        self.press("Down", "Round 1: blue, blue, red, red")
        self.press("h", "Look at round 2")
        self.press("h", "Green and pink are out")
        self.press("n", "Notes for hole 1")
        self.press("2", "Red is not in hole 1")
        self.press("n", "Your guess")
        self.press("h", "At least two pegs")
        self.tab_to("Best guess")
        self.press("Return", "(The best guess|A probe).* Your guess: ")
        self.tab_to("Give up")
        self.press("Return", both("Give up this game", "Keep playing"))
        self.press("Escape", "Give up")
        self.press("Return", "Keep playing")
        self.press("Tab Return", "You lose!.* yellow, blue, brown, blue")

    def test_an_expert_puzzle_is_solved_by_its_hints(self) -> None:
        self.start("play puzzle --grade expert --seed 1", until="Hint")
        self.hear("Only one code fits")
        for _ in range(100):
            if code := re.search("The code is (.*?)[.]", self.press("h", r"\w[.?]").string):
                break
        assert code
        self.keys(" ".join(str(COLOURS.index(colour) + 1) for colour in code[1].split(", ")))
        self.press("Return", "You won!")

    def test_words_are_shown_and_typed(self) -> None:
        (self.home / "Pets.csv").write_text("dog,Hund\nhound,Hund\n")
        self.start(f"play practice --deck {self.home}/Pets.csv")
        self.hear("Next")
        self.press("Return", "New word.*hound.*Hund")
        self.press("Return", both("Word: (dog|hound)", "Your answer"))
        self.press("h a n d Return", "Wrong.*Hund")
        self.press("Return", "Your answer")
        self.press("h u n d Return", "Right")
        self.press("Return", "Your answer")
        self.press("h u n d Return", "Right")
        self.press("Return", "1 of 2 known")

    def test_a_series_is_resumed_and_summed_up(self) -> None:
        self.start("play mastermind --holes 1 --colours 2 --rounds 1 --games 2")
        self.hear("Your guess")
        self.press("h", "No hint this time")
        self.press("Escape", "Your guess")
        self.press("1 Return", "You (won|lose)!")
        self.press("ctrl+n", "Your guess")
        self.keys("ctrl+q")
        self.app.wait(30)
        self.start("", until="Continue")
        self.hear(both("Continue", "Mastermind"))
        self.press("Return", "Your guess")
        self.press("1 Return", "You (won|lose)!")
        self.tab_to("Summary")
        self.press("Return", r"You won \d of 2 games")
        self.tab_to("Game 2")

    def test_the_computer_is_heard_in_both_games(self) -> None:
        self.start("")
        self.hear("Play Mastermind")
        self.tab_to("Duel")
        self.press("Return", "Next")
        self.tab_to("Take turns")
        self.press("Right", both("Test the computer", "You make the code"))
        self.press("Return", "Set your code")
        self.press("Return", both("Round 1: ", "Press 1 for black"))
        self.press("1", "1 black")
        self.press("Escape", "Play Mastermind: Continue")
        self.tab_to("Together")
        self.press("Return", "Start")
        self.tab_to("Forgetful computer")
        self.press("Return", "Player 2: Forgetful computer")
        self.tab_to("Cards")
        self.press("Return", "Start")
        self.tab_to("Surprise")
        self.press("Right Right Right", "Fruits")
        self.press("Return", "Card 1: face down")
        self.press("space", "Card 1: ")
        self.press("Right space", r"Card 2: .*(Player: 1 pair|Next: .*Card \d+: .*Card \d+: )")

    def test_a_duel_says_whose_turn_it_is_and_the_score(self) -> None:
        self.start("")
        self.hear("Play Mastermind")
        self.tab_to("Duel")
        self.press("Return", "Next")
        self.press("Return", "Who plays")
        self.press("Return", "Player sets a code")
        self.press("Return", "Your code")
        self.press("1 2 3 4 Return", "Guest may look now")
        self.press("Return", "Your guess")
        self.press("1 2 3 4 Return", "Player scores 1 point")
        self.press("Return", "Guest sets a code")

    def test_the_lock_counts_its_digits_and_says_when_they_are_wrong(self) -> None:
        self.start("")
        self.hear("Play Mastermind")
        self.tab_to("Options")
        self.press("Return", "Statistics")
        self.tab_to("Settings")
        self.press("Return", "Language")
        self.tab_to("Lock for grown-ups")
        self.press("space", "Choose four digits")
        self.press("1", "1 of 4 digits")
        self.press("2 3 4", "same four digits again")
        self.press("1 2 3 4", "The lock is on")
        self.press("Return", "Lock for grown-ups")
        self.press("space", "Ask a grown-up")
        self.press("0 0 0 0", "not right")

    def test_every_other_screen_and_dialog_is_said(self) -> None:
        self.start("")
        self.hear("Play Mastermind")
        for opener, opened, inside in [
            ("Choose a Mastermind game", "Start", "Normal.*4 holes"),
            ("Choose a Card Match game", "Start", "30 cards"),
            ("Levels", "Start", "Level 2, locked"),
            ("Puzzles", "Some rows are given", "Expert"),
            ("Lessons", "Reading marks", "Supposing"),
            ("Today", "Everyone gets the same", "Calendar"),
            ("Switch profile", "Who is playing", "Edit Player"),
        ]:
            self.tab_to(opener)
            self.press("Return", opened)
            self.tab_to(inside)
            self.press("Escape", opener)
        self.tab_to("My words")
        self.press("Return", "Add words")
        self.tab_to("Add a word list or a folder")
        self.press("Escape", "Play Mastermind")
        self.press("F1", "How to play")
        self.tab_to("Fill the row with colours")
        self.tab_to("1 black, 1 white.* One blue is in its hole")
        self.press("Escape", "Play Mastermind")
        for entry, opened, keys, answer in [
            ("Settings", both("Language", "System"), "Tab Right", "125"),
            ("Game code", "Type the code", "x Return", "mistyped"),
            ("About", "Two games of the mind", "Tab", "MIT licence"),
        ]:
            self.tab_to("Options")
            self.press("Return", "Statistics")
            self.tab_to(entry)
            self.press("Return", opened)
            self.press(keys, answer)
            self.press("Escape", ".")
            self.press("Tab", ".")


if __name__ == "__main__":
    main()
