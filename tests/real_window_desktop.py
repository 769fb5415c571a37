#!/usr/bin/python3
"""How the real binary gets on with an X11 desktop: its start, its end, its clipboard and its file dialog.

    xvfb-run -a dbus-run-session -- /usr/bin/python3 tests/real_window_desktop.py BINARY
"""
import json
import os
import signal
import subprocess
import tempfile
from pathlib import Path

from window import BINARY, WindowTest, field_text, find, main, names, run, start_openbox, stop, wait


class Start(WindowTest):
    def assert_one_line(self, words: str, **env: str) -> None:
        ended = subprocess.run([BINARY], env={**self.env, **env}, capture_output=True, text=True, timeout=30, check=False)
        self.assertEqual((ended.returncode, len(ended.stderr.splitlines())), (1, 1), ended.stderr)
        self.assertIn(words, ended.stderr)

    def test_the_installed_fonts_are_drawn_with_from_the_start(self) -> None:
        """The built-in typeface has no Hebrew, and DejaVu has."""
        self.start("--profile שלום")
        self.assertIn("DejaVu", Path(f"/proc/{self.app.pid}/maps").read_text())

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

    def set_pixel_clock(self, megahertz: float) -> None:
        """The screen has 1,024,000 pixels, so 1.024 makes one frame a second."""
        run("xrandr", "--newmode", megahertz, megahertz, *[1280] * 4, *[800] * 4)
        run("xrandr", "--addmode", "screen", megahertz)
        self.addCleanup(run, "xrandr", "--output", "screen", "--mode", "1280x800")
        run("xrandr", "--output", "screen", "--mode", megahertz)

    def test_a_display_with_no_refresh_rate_gets_one_line(self) -> None:
        self.set_pixel_clock(0.001)
        self.assert_one_line("this display reports no refresh rate")

    def test_a_display_that_reports_hardly_any_frames_gets_them_all(self) -> None:
        self.set_pixel_clock(0.002)  # Slint alone would draw one in a quarter of an hour
        self.start("play mastermind")
        for hole in (1, 2):
            empty = self.pixels(f"Hole {hole}: empty")
            self.keys("1")
            wait(lambda hole=hole, empty=empty: self.pixels(f"Hole {hole}: blue") != empty, "the peg")

    def save_a_4k_size(self) -> None:
        self.data.mkdir(parents=True)
        (self.data / "app.json").write_text(json.dumps({"version": 4, "window": {"width": 3800, "height": 2000}}))

    def fits_the_screen(self) -> bool:
        width, height = map(int, run("xdotool", "getdisplaygeometry").split())
        lines = run("xwininfo", "-id", self.window).splitlines()
        box = {name.strip(): value for name, _, value in (line.partition(":") for line in lines)}
        left, top = int(box["Absolute upper-left X"]), int(box["Absolute upper-left Y"])
        return left >= 0 and top > 0 and left + int(box["Width"]) <= width + 2 and top + int(box["Height"]) <= height

    def test_a_size_from_a_larger_screen_is_made_to_fit(self) -> None:
        self.save_a_4k_size()
        self.start("play mastermind --seed 42")
        wait(self.fits_the_screen, "a window that fits")
        self.keys("1 1 2 2")
        find("Hole 4: red")
        self.click("Submit")
        find("Round 1: blue, blue, red, red. 1 black, 1 white")

    def test_it_is_made_to_fit_after_a_full_screen_too(self) -> None:
        self.save_a_4k_size()
        self.start("--fullscreen")
        self.keys("F11")
        wait(self.fits_the_screen, "a window that fits")


class Sound(WindowTest):
    def test_a_peg_is_heard(self) -> None:
        heard = self.home / "heard.raw"
        (self.home / ".asoundrc").write_text(f'pcm.!default {{ type file; slave.pcm null; file "{heard}" }}')
        self.start("play mastermind")
        self.keys("1")
        wait(lambda: heard.exists() and any(heard.read_bytes()), "a sound")

    def test_with_no_device_it_plays_in_silence(self) -> None:
        (self.home / ".asoundrc").write_text("pcm.!default { type hw; card none }")
        self.start("play mastermind --seed 42")
        self.keys("1 1 2 2 Return")
        find("Round 1: blue, blue, red, red. 1 black, 1 white")
        self.assertEqual(self.errors(), "")


class End(WindowTest):
    """The time played is saved only with a move or at the end, so it shows whether the end was in order."""

    def test_a_signal_saves_all(self) -> None:
        for number in [signal.SIGTERM, signal.SIGHUP, signal.SIGINT]:
            with self.subTest(number.name):
                self.data = self.home / number.name
                self.start(f"--data-dir {self.data} play mastermind")
                self.play_for_a_second()
                self.app.send_signal(number)
                self.assertEqual(self.app.wait(30), 0)
                self.assertGreaterEqual(self.seconds_saved(), 1)

    def test_under_nohup_a_closed_terminal_does_not_end_the_game(self) -> None:
        self.start("play mastermind", wrapper="nohup")
        self.app.send_signal(signal.SIGHUP)
        self.play_for_a_second()
        self.assertIsNone(self.app.poll())

    def test_when_the_x_server_ends_all_is_saved_and_one_line_says_so(self) -> None:
        """Xlib is the first to notice. But when a window manager goes too, the focus moves, and then winit is."""
        for managed in [False, True]:
            with self.subTest(managed=managed):
                self.data = self.home / f"managed-{managed}"
                server = self.helper("Xvfb", "-noreset", "-displayfd", "1", stdout=subprocess.PIPE)
                assert server.stdout
                self.env["DISPLAY"] = f":{int(server.stdout.readline())}"
                if managed:
                    self.addCleanup(stop, start_openbox(self.env))
                self.spawn(f"--data-dir {self.data} play mastermind")
                self.play_for_a_second()
                server.terminate()
                self.assert_ends_with_lost_desktop()


class Clock(WindowTest):
    def test_the_clock_stops_while_the_window_is_minimised(self) -> None:
        self.start("play mastermind")
        self.play_for_a_second()
        run("xdotool", "windowminimize", "--sync", self.window)
        self.assert_clock_stands_until(lambda: run("xdotool", "windowactivate", "--sync", self.window))


class Clipboard(WindowTest):
    def copy(self, text: str) -> None:
        xclip = self.helper("xclip", "-quiet", "-selection", "clipboard", stdin=subprocess.PIPE)
        assert xclip.stdin
        xclip.stdin.write(text.encode())
        xclip.stdin.close()
        wait(lambda: self.copied().split() == text.split(), "xclip")

    def copied(self) -> str:
        return run("xclip", "-out", "-selection", "clipboard")

    def open_a_field(self) -> None:
        self.start("")
        self.press("Options", "Game code…")
        find("Game code")

    def assert_shortcuts_work(self, word: str) -> None:
        """The keys go by their codes, which are those of A, C, V, X and Z on QWERTY."""
        self.copy(word)
        for keys, text in [("37+55", word), ("37+38 37+53", ""), ("37+52", word), ("37+38 37+54 End 37+55", 2 * word)]:
            self.keys(keys)
            wait(lambda text=text: field_text() == text, f"{text!r} after {keys}")
        self.keys("37+38 37+54")
        wait(lambda: self.copied() == 2 * word, "the copy")

    def test_shortcuts_work_with_caps_lock(self) -> None:
        self.open_a_field()
        self.keys("Caps_Lock")
        self.addCleanup(self.keys, "Caps_Lock")
        self.assert_shortcuts_work("caps")

    def test_shortcuts_work_with_a_ukrainian_layout(self) -> None:
        self.addCleanup(run, "setxkbmap", "us")
        self.open_a_field()
        self.keys("shift")  # wakes xdotool's keyboard, which would reset the layout
        run("setxkbmap", "ua")
        self.assert_shortcuts_work("їжак")
        self.keys("55")
        wait(lambda: field_text() == "м", "a letter that is typed as it is")

    def test_the_paste_button_keeps_the_words_of_several_lines_apart(self) -> None:
        self.open_a_field()
        self.copy("one\r\ntwo\nthree\tfour\rfive")
        self.click("Paste")
        wait(lambda: field_text().split() == ["one", "two", "three", "four", "five"], "the words")
        self.keys("x")
        wait(lambda: field_text().endswith("fivex"), "typing after the paste")


class FileDialog(WindowTest):
    """These need a system with no xdg-desktop-portal. The PATH holds only what the test puts there."""

    def open_the_decks(self) -> None:
        self.env["PATH"] = str(self.home)
        self.start("")
        self.press("My words")

    def test_with_no_dialog_on_the_system_the_apps_own_list_opens(self) -> None:
        (self.home / "Pets.csv").write_text("dog,Hund\ncat,Katze\n")
        self.open_the_decks()
        self.press("Add words…", "Pets.csv")
        wait(lambda: any("Katze" in name for name in names()), "the preview")

    def test_two_clicks_open_one_dialog(self) -> None:
        """This zenity notes that it was started, and answers with the line that the test gives it."""
        (self.home / "Pets.csv").write_text("dog,Hund\ncat,Katze\n")
        starts, answer = self.home / "starts", self.home / "answer"
        os.mkfifo(answer)
        pipe = self.enterContext(open(answer, "r+b", buffering=0))
        (self.home / "zenity").write_text(f'#!/bin/sh\necho >>{starts}\nread -r file <{answer} && [ "$file" ] && echo "$file"\n')
        (self.home / "zenity").chmod(0o755)
        self.open_the_decks()
        self.press("Add words…", "Add words…", "Add pictures…")
        wait(starts.exists, "the dialog")
        pipe.write(f"{self.home}/Pets.csv\n".encode())
        wait(lambda: any("Katze" in name for name in names()), "the preview")
        self.assertEqual(starts.read_text(), "\n")

        # Cancelling opens no folder list, and the next click opens a dialog again.
        self.keys("Escape")
        pipe.write(b"\n")
        wait(lambda: self.press("Add words…") or len(starts.read_text()) == 3, "a third dialog")
        self.assertNotIn("Up one folder", names())


if __name__ == "__main__":
    main()
