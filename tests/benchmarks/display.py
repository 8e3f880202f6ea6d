"""The window on its way to the eye: its "latency", its "pace" on a quick display, and its frames
with "gl", with "vulkan" or "scaled" up."""
import os
import shutil
import subprocess
import sys
from statistics import mean

from figures import report, skip
from sketches import floor, write_dungeon
from window import GAME, WIDGET_ENV, launched, make_720p_home, time_frames

from app.desktop import Desktop, missing_programs, wait_for

KEY_ROUNDS = 3
PRESSES = 24
FIRST_PRESSES = 2
# In either window, which is in the middle of the screen; the game has only ground there.
PATCH = (560, 520)
QUICK_HERTZ = 144
SCALE = 2


def time_keys(desktop):
    def press(count):
        timer = desktop.start(os.environ["CAVE_KEY_TIMER"], *PATCH, count, stdout=subprocess.PIPE,
                              stderr=None)
        times = list(map(float, timer.communicate()[0].split()))
        assert timer.returncode == 0, "the picture did not rest, or did not answer"
        return times

    def press_in(*command):
        with launched(desktop, *command, home=make_720p_home(desktop)):
            wait_for("the focus", lambda: desktop.xdotool("getactivewindow"))
            press(FIRST_PRESSES)
            return press(PRESSES)

    if "CAVE_KEY_TIMER" not in os.environ:
        skip("needs libXtst")

    # The camera follows the player, so the ground moves as soon as they do.
    ground = ["." * 81] * 25
    hall = write_dungeon(desktop.folder / "hall.json",
                         floor(*ground, "." * 40 + "S" + "." * 39 + "E", *ground))
    game, area = [], []
    for _ in range(KEY_ROUNDS):
        game += press_in(GAME, hall)
        area += press_in(os.environ["CAVE_KEY_WINDOW"])

    report(f"From a key to moved pixels, with {desktop.env['GSK_RENDERER']}", mean(game),
           "a drawing area that changes colour", mean(area))
    print(f"  that is {mean(game) - mean(area):.1f} ms more; "
          f"the slowest of {len(game)} take {max(game):.1f} and {max(area):.1f} ms")


def move_to_wayland(desktop, *compositor):
    if not shutil.which(compositor[0]):
        skip(f"needs {compositor[0]}")

    desktop.start(*compositor)
    socket = wait_for(compositor[0], lambda: next(desktop.folder.glob("wayland-?"), None))
    desktop.env.update(GDK_BACKEND="wayland", WAYLAND_DISPLAY=socket.name)


def follow_pace(desktop):
    """Debian 12's headless Weston has no choice of rate, so this takes Mutter."""
    move_to_wayland(desktop, "mutter", "--headless", "--wayland", "--no-x11", "--sm-disable",
                    "--virtual-monitor", f"800x450@{QUICK_HERTZ}")

    walk = desktop.start(os.environ["CAVE_PACED_WINDOW"], stdout=subprocess.PIPE, stderr=None,
                         env=WIDGET_ENV)
    seconds, frames, pictures, ticks, stray, longest, paused = map(
        float, walk.communicate()[0].split())
    report(f"Ticks at {frames / seconds:.1f} frames a second", ticks,
           "60 for each second of the display's", 60 * seconds, "ticks")
    report("Pictures", pictures, "the display's frames", frames, "pictures")
    print(f"  a pause drew {paused:.0f}; no frame's step is more than {stray:.2f} pixels from even")
    print(f"  the longest frame took {longest * 1000:.1f} ms; the game waits out any beyond 50")


def time_renderer(desktop, name):
    desktop.env["GSK_RENDERER"] = name
    time_frames(desktop)


def time_scaled(desktop):
    """Weston has only whole scales. This one is what GTK before 4.12 draws at for 150%."""
    move_to_wayland(desktop, "weston", "--backend=headless-backend.so", "--use-pixman",
                    "--no-config", "--width=1024", "--height=640", f"--scale={SCALE}")
    time_frames(desktop, SCALE)


if __name__ == "__main__":
    if missing_programs():
        skip("needs " + ", ".join(missing_programs()))
    with Desktop("1920x1080") as private:
        if sys.argv[1] in ("gl", "vulkan"):
            time_renderer(private, sys.argv[1])
        else:
            {"latency": time_keys, "pace": follow_pace, "scaled": time_scaled}[sys.argv[1]](private)
