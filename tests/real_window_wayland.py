#!/usr/bin/python3
"""The real binary on Wayland, with no XWayland. Weston runs in an X window, which gives it a keyboard.

    xvfb-run -a dbus-run-session -- /usr/bin/python3 tests/real_window_wayland.py BINARY
"""
import json

from window import Atspi, WindowTest, find, main, run, wait


class Wayland(WindowTest):
    def start_in_weston(self, shell: str = "kiosk-shell.so") -> None:
        self.env["XDG_RUNTIME_DIR"] = str(self.home)
        # Weston 10 crashes in pixman if a window larger than its screen opens while the desktop fades in.
        config = self.home / "weston.ini"
        config.write_text("[shell]\nanimation=none\nstartup-animation=none\nclose-animation=none\n")
        options = ["--backend=x11-backend.so", "--use-pixman", f"--shell={shell}", "--socket=test", f"--config={config}"]
        self.weston = self.helper("weston", *options)
        self.window = wait(lambda: run("xdotool", "search", "--onlyvisible", "--class", "Weston"), "Weston's window")
        wait((self.home / "test").exists, "Weston")
        run("xdotool", "windowactivate", "--sync", self.window)
        del self.env["DISPLAY"]
        self.env["WAYLAND_DISPLAY"] = "test"
        self.spawn("play mastermind --seed 42")
        self.wait_for_focus("Your guess: empty, empty, empty, empty")

    def wait_for_focus(self, name: str) -> None:
        wait(lambda: find(name).get_state_set().contains(Atspi.StateType.FOCUSED), "the focus")

    def test_a_move_is_played_on_wayland(self) -> None:
        self.start_in_weston()
        self.keys("1 1 2 2 Return")
        find("Round 1: blue, blue, red, red. 1 black, 1 white")
        run("xdotool", "mousemove", 0, 0, "sleep", 0.2)  # Weston learns where the pointer is when it comes in
        self.click("green")
        find("Hole 1: green")

    def test_share_does_not_say_copied_where_there_is_no_clipboard(self) -> None:
        """Slint needs XWayland or the data-control protocol, and this Weston has neither."""
        self.start_in_weston()
        self.keys("3 1 6 1 Return")
        self.press("Share")
        find("A friend who enters this code gets the same game.")

    def test_the_clock_stops_while_the_window_has_no_focus(self) -> None:
        self.start_in_weston()
        self.play_for_a_second()
        # Not by minimising Weston's own window: after that, Weston often gives no client the focus.
        other = self.helper("weston-simple-shm")
        self.assert_clock_stands_until(other.terminate)

    def test_a_size_from_a_larger_screen_is_made_to_fit(self) -> None:
        self.data.mkdir(parents=True)
        (self.data / "app.json").write_text(json.dumps({"version": 4, "window": {"width": 3800, "height": 2000}}))
        self.start_in_weston("desktop-shell.so")

        def submit_is_on_westons_screen() -> bool:
            box = find("Submit").get_extents(Atspi.CoordType.WINDOW)
            return box.x + box.width <= 1024 and box.y + box.height <= 600

        wait(submit_is_on_westons_screen, "a window that fits")

    def test_when_the_compositor_ends_all_is_saved_and_the_player_is_told(self) -> None:
        self.start_in_weston()
        self.play_for_a_second()
        self.weston.terminate()
        self.assert_ends_with_lost_desktop()


if __name__ == "__main__":
    main()
