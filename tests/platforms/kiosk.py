#!/usr/bin/python3
"""Boots a kiosk build in QEMU, plays both games by touch, cuts the power, and looks for them again.

    sudo tests/platforms/kiosk.py BINARY FOLDER

Needs QEMU 8.1 or later, debootstrap, e2fsprogs, mtools and python3-pil. FOLDER keeps the Debian root, and
gets the screenshots and the consoles' logs. The guest has no network, X, Wayland or font.
The first boot draws through DRM, the second on the framebuffer, beside a fontconfig with no font,
and the third is turned by 90 degrees as docs/kiosk.md says. One more has a USB stick and a keyboard.
"""
import json
import shutil
import subprocess
import sys
import time
import zipfile
from collections.abc import Callable
from pathlib import Path
from typing import Self

from PIL import Image, ImageChops

HERE = Path(__file__).resolve().parent
BINARY, FOLDER = Path(sys.argv[1]).resolve(), Path(sys.argv[2]).resolve()
ROOT, DISK, STICK = FOLDER / "root", FOLDER / "disk.img", FOLDER / "stick.img"
WIDTH, HEIGHT = 800, 480
Point = tuple[int, int]

# A kiosk has no accessibility tree, so controls are found by their place.
PLAY_BOARD, PLAY_CARDS, CLOSE, PROFILE = (123, 284), (513, 284), (38, 30), (680, 30)
BLUE, RED, GREEN, SUBMIT = (483, 239), (600, 239), (483, 301), (600, 438)
CARD, OTHER_CARD, CONTINUE = (80, 98), (335, 262), (580, 300)
NEW_PROFILE, KEY, TURNED_CONTINUE = (388, 332), (80, 212), (340, 390)
MY_WORDS, ADD, DRIVE, UP, LIST, ADD_DECK = (716, 349), (159, 103), (400, 242), (400, 216), (400, 264), (644, 342)
EDIT, EXPORT, SAVE_HERE, OPTIONS, SETTINGS, LOCK = (730, 258), (593, 445), (464, 296), (762, 30), (291, 234), (400, 416)
DIALOG = (130, 100, 670, 380)
BOARD, CARDS = (100, 60, 420, 464), (0, 60, 800, 480)


def make_disk() -> None:
    subprocess.run([HERE / "debian-root.sh", ROOT, "linux-image-amd64", "systemd-sysv", "udev",
                    "libinput10", "libxkbcommon0", "libasound2"], check=True)
    assert not list(ROOT.glob("usr/share/fonts/**/*.*")) and not list(ROOT.glob("usr/lib/*/libX11*"))
    shutil.copy(BINARY, ROOT / "usr/local/bin/pegs-and-pairs")
    shutil.copy(HERE.parent.parent / "packaging/pegs-and-pairs.service", ROOT / "etc/systemd/system")
    shutil.copy(HERE.parent.parent / "packaging/90-pegs-and-pairs.rules", ROOT / "etc/udev/rules.d")
    subprocess.run(["chroot", ROOT, "systemctl", "--quiet", "enable", "pegs-and-pairs"], check=True)
    # For the second boot: the library alone, without the font that its package brings.
    spare = ROOT / "opt/fontconfig"
    spare.mkdir(exist_ok=True)
    (spare / "fonts.conf").write_text("<fontconfig></fontconfig>")
    for name in ["fontconfig.so.1", "freetype.so.6", "expat.so.1", "png16.so.16", "brotlidec.so.1", "brotlicommon.so.1"]:
        shutil.copy(f"/usr/lib/x86_64-linux-gnu/lib{name}", spare)
    (ROOT / "etc/udev/rules.d/90-touch.rules").write_text(
        'IMPORT{cmdline}="turned"\n'
        'ENV{turned}=="1", ENV{ID_INPUT_TOUCHSCREEN}=="1", ENV{LIBINPUT_CALIBRATION_MATRIX}="0 1 0 -1 0 1"\n')
    DISK.unlink(missing_ok=True)
    subprocess.run(["mkfs.ext4", "-q", "-d", ROOT, DISK, "2G"], check=True)


class Device:
    def __init__(self, name: str, *variables: str, devices: tuple[str, ...] = ()) -> None:
        kernel = ["root=/dev/vda rw console=ttyS0 systemd.journald.forward_to_console=1", name,
                  *(f"systemd.setenv={variable}" for variable in variables)]
        self.qemu = subprocess.Popen([
            "qemu-system-x86_64", "-accel", "tcg", "-m", "512", "-nodefaults", "-display", "none", "-qmp", "stdio",
            "-kernel", max(ROOT.glob("boot/vmlinuz-*")), "-initrd", max(ROOT.glob("boot/initrd.img-*")),
            "-append", " ".join(kernel), "-serial", f"file:{FOLDER / name}.log",
            "-drive", f"file={DISK},format=raw,if=virtio", "-device", f"VGA,xres={WIDTH},yres={HEIGHT}",
            "-device", "virtio-multitouch-pci", *devices], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        self.ask("qmp_capabilities")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        """Cuts the power: what the guest has not written to its disk is gone."""
        self.qemu.kill()
        self.qemu.wait()

    def ask(self, command: str, **arguments: object) -> None:
        assert self.qemu.stdin and self.qemu.stdout
        print(json.dumps({"execute": command, "arguments": arguments}), file=self.qemu.stdin, flush=True)
        answer = next(line for line in map(json.loads, self.qemu.stdout) if "return" in line or "error" in line)
        assert "return" in answer, answer

    def screen(self, name: str = "last") -> Image.Image:
        self.ask("screendump", filename=f"{FOLDER / name}.png", format="png")
        return Image.open(f"{FOLDER / name}.png").convert("RGB")

    def wait(self, check: Callable[[Image.Image], bool], seconds: int = 30) -> None:
        deadline = time.monotonic() + seconds
        while not check(self.screen()):
            assert time.monotonic() < deadline, f"waited in vain: see last.png in {FOLDER}"
            time.sleep(0.5)

    def boot(self) -> None:
        self.wait(lambda screen: screen.size == (WIDTH, HEIGHT) and screen.getpixel((2, HEIGHT - 2)) != (0, 0, 0), 600)
        time.sleep(15)  # for udev to find the touch screen

    def contact(self, slot: int, at: Point | None) -> None:
        def event(kind: str, axis: str = "x", value: int = 0) -> dict[str, object]:
            data = {"type": kind, "slot": slot, "tracking-id": slot if at else -1, "axis": axis, "value": value}
            return {"type": "mtt", "data": data}
        events = [event("end")] if at is None else [
            event("begin"), {"type": "btn", "data": {"button": "touch", "down": True}},
            event("data", "x", at[0] * 0x7FFF // WIDTH), event("data", "y", at[1] * 0x7FFF // HEIGHT)]
        self.ask("input-send-event", events=events)

    def tap(self, *places: Point) -> None:
        for place in places:
            before = self.screen()
            self.contact(0, place)
            self.contact(0, None)
            self.wait(lambda screen, before=before: screen != before)
            time.sleep(3)

    def press(self, *chords: str) -> None:
        for chord in chords:
            self.ask("send-key", keys=[{"type": "qcode", "data": key} for key in chord.split("+")])
            time.sleep(1)
        time.sleep(3)


def same(one: Image.Image, other: Image.Image, box: tuple[int, int, int, int]) -> bool:
    """But for a focus ring, or an edge that is smoothed differently."""
    return sum(ImageChops.difference(one.crop(box), other.crop(box)).convert("L").histogram()[48:]) < 50


def make_stick() -> None:
    (FOLDER / "Pets.csv").write_text("dog,Hund\ncat,Katze\ncow,Kuh\n")
    STICK.unlink(missing_ok=True)
    subprocess.run(["mformat", "-C", "-T", "32768", "-v", "SCHOOL", "-i", STICK, "::"], check=True)
    subprocess.run(["mcopy", "-i", STICK, FOLDER / "Pets.csv", "::"], check=True)


def use_a_stick_and_the_lock() -> None:
    def has_quit() -> bool:
        return "pegs-and-pairs.service: Deactivated" in (FOLDER / "stick.log").read_text(errors="replace")

    make_stick()
    devices = ("-blockdev", f"file,node-name=file,filename={STICK}", "-blockdev", "raw,node-name=stick,file=file", "-device", "qemu-xhci",
               "-device", "usb-storage,id=plug,drive=stick,removable=on", "-device", "virtio-keyboard-pci")
    with Device("stick", devices=devices) as device:
        device.boot()
        device.tap(MY_WORDS, ADD)
        drives = device.screen("10-drives")
        device.tap(DRIVE, UP)
        assert same(device.screen(), drives, DIALOG), "the way up leads somewhere else than to the list of drives"
        device.tap(DRIVE, LIST, ADD_DECK, EDIT)
        device.ask("device_del", id="plug")
        time.sleep(10)
        device.tap(EXPORT)
        device.screen("11-no-stick")
        device.press("esc")
        device.ask("device_add", driver="usb-storage", id="plug", drive="stick", removable=True)
        time.sleep(20)
        device.tap(EXPORT, DRIVE, SAVE_HERE)
        device.screen("12-exported")
        device.tap(CLOSE, CLOSE, OPTIONS, SETTINGS)
        device.press("end")
        device.tap(LOCK)
        device.press(*"12341234", "ret", "ctrl+q", *"0000")
        device.screen("13-quit-is-locked")
        assert not has_quit()
        device.press(*"1234")
        device.wait(lambda _: has_quit())
    subprocess.run(["mcopy", "-n", "-i", STICK, "::Pets.zip", FOLDER], check=True)
    assert zipfile.ZipFile(FOLDER / "Pets.zip").read("words.xlsx")


def cut_the_power() -> None:
    with Device("drm") as device:
        device.boot()
        device.screen("1-home")
        device.tap(PLAY_BOARD)
        empty_board = device.screen()
        device.tap(BLUE, BLUE, RED, RED, SUBMIT, GREEN)
        board = device.screen("2-mastermind")
        device.tap(CLOSE, PLAY_CARDS)
        closed_cards = device.screen()
        device.contact(1, OTHER_CARD)  # a palm
        time.sleep(3)
        device.tap(CARD)
        device.contact(1, None)
        time.sleep(3)
        cards = device.screen("3-card-match")
        assert not same(board, empty_board, BOARD) and not same(cards, closed_cards, CARDS)
        assert cards.getpixel(OTHER_CARD) == closed_cards.getpixel(OTHER_CARD), "the palm turned a card"
    with Device("framebuffer", "SLINT_BACKEND_LINUXFB=1", "LD_LIBRARY_PATH=/opt/fontconfig",
                "FONTCONFIG_FILE=/opt/fontconfig/fonts.conf") as device:
        device.boot()
        device.screen("4-after-the-power-cut")
        device.tap(CONTINUE)
        assert same(device.screen("5-card-match-again"), cards, CARDS)
        device.tap(CLOSE, PLAY_BOARD)
        assert same(device.screen("6-mastermind-again"), board, BOARD)
        device.tap(CLOSE, PROFILE, NEW_PROFILE, KEY)
        device.screen("7-keyboard")
    with Device("turned", "SLINT_KMS_ROTATION=90") as device:
        device.boot()
        device.screen("8-turned")
        device.tap(TURNED_CONTINUE)
        assert device.screen("9-turned-game").getpixel((2, 2)) == board.getpixel((2, 2)), "the dialog is still open"


def main() -> None:
    for part in [use_a_stick_and_the_lock, cut_the_power]:
        make_disk()
        part()
    print(f"The stick has its deck, and both games came back. The screenshots are in {FOLDER}")


if __name__ == "__main__":
    main()
