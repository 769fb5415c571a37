#!/usr/bin/python3
"""Real fonts, the editor under a real keyboard, and spoken words through a real Speech Dispatcher with espeak-ng.

    xvfb-run -a dbus-run-session -- /usr/bin/python3 tests/real_window_words.py BINARY
"""
import json
import os
import random
import re
import subprocess
import time

from window import BINARY, Atspi, WindowTest, find, main, names, run, stop, wait


class Fonts(WindowTest):
    def drawn_in(self, language: str) -> str:
        """Where the word lies is drawn at random, and does not change its pixels."""
        [deck] = self.data.glob("library/*.json")
        deck.write_text(json.dumps({**json.loads(deck.read_text()), "languages": {"first": "en", "second": language}}))
        self.start("play practice --deck Han --exercise match", until="直骨海")
        drawn = wait(lambda: (first := self.pixels("直骨海")) == self.pixels("直骨海") and first, "a picture at rest")
        stop(self.app)
        return drawn

    def test_chinese_and_japanese_draw_the_same_characters_each_in_its_own_way(self) -> None:
        (self.home / "Han.csv").write_text("straight bone sea,直骨海\ncow,牛\n")
        run(BINARY, "--data-dir", self.data, "deck", "add", self.home / "Han.csv", "--heading", "no")
        self.assertNotEqual(self.drawn_in("zh"), self.drawn_in("ja"))
        self.assertEqual(self.drawn_in("zh"), self.drawn_in("zh"))


class Editor(WindowTest):
    def saved(self) -> list[list[str]]:
        decks = [json.loads(deck.read_text()) for deck in self.data.glob("library/*.json")]
        return [[pair["first"], pair["second"]] for deck in decks for pair in deck["pairs"]]

    def type_a_deck(self) -> None:
        self.start("")
        self.press("My words", "Type a list")
        wait(lambda: "Type a list" not in names(), "the question for a name")
        run("xdotool", "type", "Pets\n")
        find("Pair 1, first card")
        for word in ("dog", "Hund", "cat", "Katze"):
            run("xdotool", "type", "--delay", 60, word + "\n")
        wait(lambda: self.saved() == [["dog", "Hund"], ["cat", "Katze"]], "the saved pairs")

    def test_40_kills_while_typing_cost_no_more_than_the_last_key(self) -> None:
        self.type_a_deck()
        chance = random.Random(1)
        for _ in range(40):
            before = self.saved()
            typist = subprocess.Popen(["xdotool", "key", "--delay", "0", "x"])
            time.sleep(chance.uniform(0, 0.05))
            self.app.kill()
            self.app.wait()
            typist.wait()
            self.assertIn(self.saved(), (before, [*before, ["x", ""]]))
            self.start("")
            self.press("My words", "Edit Pets", "Add a pair")
            row = f"Pair {len(self.saved()) + 1}, first card"
            wait(lambda row=row: find(row).get_state_set().contains(Atspi.StateType.FOCUSED), "the new row")
            self.assertFalse([name for name in names() if "damaged" in name])
        self.assertGreater(len(self.saved()), 2)

    def test_a_second_start_says_that_a_window_is_open_and_ends(self) -> None:
        self.type_a_deck()
        first = self.app
        self.spawn("")
        find("Pegs & Pairs is already open")
        self.assertEqual(self.app.wait(30), 1)
        self.assertIn("error: Pegs & Pairs is already open", self.errors())
        self.assertIsNone(first.poll())


class Speech(WindowTest):
    def start_speech_dispatcher(self) -> None:
        """One of this test's own, which plays to no device."""
        (self.home / "speechd.conf").write_text('AudioOutputMethod "libao"\nAddModule "espeak-ng" "sd_espeak-ng" "espeak-ng.conf"\n')
        (self.home / ".libao").write_text("default_driver=null\n")
        socket = self.home / "speech.sock"
        self.env.update(SPEECHD_ADDRESS=f"unix_socket:{socket}", XDG_RUNTIME_DIR=str(self.home))
        self.helper("speech-dispatcher", "--run-single", "--timeout", "0", "--log-level", "5", "--log-dir", str(self.home),
                    "--config-dir", str(self.home), "--communication-method", "unix_socket", "--socket-path", str(socket),
                    "--pid-file", str(self.home / "speech.pid"))
        wait(socket.exists, "Speech Dispatcher")

    def log(self) -> str:
        return (self.home / "speech-dispatcher.log").read_text(errors="replace")

    def practise(self, rows: str) -> None:
        (self.home / "Pets.tsv").write_text(rows)
        self.start(f"play practice --deck {self.home}/Pets.tsv --exercise match")
        self.press("Spoken words")

    def test_a_word_is_spoken_in_its_language(self) -> None:
        self.start_speech_dispatcher()
        self.start("play practice --deck animals --languages en,de --exercise match")
        self.press("Spoken words")
        word = wait(lambda: next(filter(None, self.right_column()), None), "a German word")
        self.press(word)
        wait(lambda: f"<speak> {word}" in self.log(), "the word")
        self.assertTrue(re.search(r"(?i)language[ =]de", self.log()))

    def right_column(self) -> list[str]:
        return [name for name in names() if name and find(name).get_description().startswith("Right, ")]

    def test_a_word_is_no_option_and_no_markup(self) -> None:
        self.start_speech_dispatcher()
        self.practise("--stop\ta < b & c\ndog\tHund\n")
        for word, heard in [("--stop", "--stop"), ("a < b & c", "a &lt; b &amp; c")]:
            self.press(word)
            wait(lambda heard=heard: f"<speak> {heard}" in self.log(), heard)

    def test_without_a_voice_it_says_what_to_install_and_plays_on(self) -> None:
        self.env.update(PATH=os.devnull)
        self.practise("cat\tKatze\ndog\tHund\n")
        self.press("dog")
        wait(lambda: any("install speech-dispatcher" in name for name in names()), "the notice")
        self.press("Hund")
        find("Hund, found")


if __name__ == "__main__":
    main()
