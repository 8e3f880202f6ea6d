"""The window in other languages, and under Wayland."""
import os
import re
import shutil

import tap
from driver import COMPLAINT
from locales import LANGUAGES, make_locale, read_catalogue
from window_case import WindowCase, wait_for


class DesktopsTest(WindowCase):
    def test_every_language_fits_a_small_window(self):
        def click(english, role="button"):
            game.click(re.escape(words.gettext(english)), role)

        def assert_fits(view):
            game.settle()
            size = self.desktop.xdotool("getwindowgeometry", game.window).split()[-1]
            self.assertEqual(size, "800x600", (language, view))

        self.write_settings("window-size=(800, 600)")
        for language in LANGUAGES:
            words = read_catalogue(language)
            game = self.launch(env=make_locale(self.desktop.folder, language))
            assert_fits("home")
            click("New Run…")
            assert_fits("new run")
            click("The Abyss")
            click("Start")
            game.find(re.escape(words.gettext("Begin")))
            assert_fits("the card")
            self.desktop.start(os.environ["CAVE_AGED"], "expedition", "--edit").wait()
            click("Gallery of Seeds")
            assert_fits("the editor")
            game.close()
            shutil.rmtree(self.slots)

    def test_it_plays_under_headless_weston(self):
        if not shutil.which("weston") and not os.environ.get("CI"):
            self.skipTest("needs weston")
        self.desktop.start("weston", "--backend=headless-backend.so", "--use-pixman",
                           "--socket=wayland-cave", "--no-config")
        wait_for("Weston", (self.desktop.folder / "wayland-cave").exists)

        log = self.home / "log"
        with log.open("w") as output:
            game = self.desktop.start(
                os.environ["CAVE_AGED"], "--play", stdout=output, stderr=output,
                env={"GDK_BACKEND": "wayland", "WAYLAND_DISPLAY": "wayland-cave", "DISPLAY": "",
                     "XDG_DATA_HOME": str(self.home / "data"), "G_MESSAGES_DEBUG": "cave-aged",
                     "ASAN_OPTIONS": "detect_leaks=0"})
        wait_for("frames", lambda: log.read_text().count("Drew a frame") >= 30)
        game.terminate()
        self.assertEqual(game.wait(), 0)
        self.assertIsNone(COMPLAINT.search(log.read_text()), log.read_text())
        self.assertEqual(self.state_of(1)["status"], "playing")


if __name__ == "__main__":
    tap.main()
