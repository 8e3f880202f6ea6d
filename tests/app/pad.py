"""A virtual gamepad inside the game; see pad-preload.c."""
import os
import time

from desktop import wait_for

# The game reads a pad every 8 ms, and looks for one every 400.
HEARD_WITHIN = 0.05
FOUND_WITHIN = 0.5


class Pad:
    def __init__(self, home):
        self.log = home / "log"
        self.sent = 0
        os.mkfifo(home / "pad")
        self.fifo = os.open(home / "pad", os.O_RDWR)
        self.env = {"CAVE_PAD_FIFO": str(home / "pad")}

    def close(self):
        os.close(self.fifo)

    def send(self, *lines):
        os.write(self.fifo, "".join(line + "\n" for line in lines).encode())
        self.sent += len(lines)
        wait_for("the pad", lambda: self.log.read_text().count("The pad did") == self.sent)
        time.sleep(FOUND_WITHIN if "plug" in lines else HEARD_WITHIN)

    def set(self, **values):
        self.send(*(f"{name} {value}" for name, value in values.items()))

    def press(self, *buttons):
        for button in buttons:
            self.send(f"{button} 1", f"{button} 0")

    def count_rumbles(self, number=1):
        return self.log.read_text().count(f"The pad rumbles: product {number - 1}")
