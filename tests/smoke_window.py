"""Plays a few keys in the real window, in three keyboard set-ups. Needs an X server, xdotool and setxkbmap.

xvfb-run -a -s "-screen 0 1366x768x24 -noreset" .venv/bin/python tests/smoke_window.py [command that starts the app]
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from druzhina_core.storage.campaign import Campaign

LAUNCH = [sys.executable, str(Path(__file__).parent.parent / "packaging" / "launch.py")]
# X key codes name physical keys, whatever the layout.
N, D, Z, ONE, TWO, ENTER, CONTROL, DOWN = 57, 40, 52, 10, 11, 36, 37, 116


def xdotool(*arguments):
    return subprocess.run(["xdotool", *map(str, arguments)], capture_output=True, text=True, timeout=30).stdout


def wait_for(what, condition):
    deadline = time.monotonic() + 30
    while not (result := condition()):
        if time.monotonic() > deadline:
            sys.exit(f"smoke test: gave up waiting for {what}")
        time.sleep(0.1)
    return result


def play(layout, folder):
    subprocess.run(["setxkbmap", layout], check=True)
    path = folder / f"{layout}.druzhina"
    environment = {**os.environ, "DRUZHINA_HOME": str(folder), "QT_QPA_PLATFORM": "xcb"}
    app = subprocess.Popen([*(sys.argv[1:] or LAUNCH), "--demo", "--file", path, "--lang", "en"], env=environment)

    def state():
        with Campaign(path) as campaign:
            return campaign.open(1).state

    def total_health():
        return sum(one.health for one in state().combatants.values())

    try:
        window = wait_for(
            "the window", lambda: xdotool("search", "--onlyvisible", "--name", "Ambush at the ford").split()
        )
        xdotool("windowfocus", "--sync", window[0])
        time.sleep(0.5)
        actor, health = state().actor, total_health()
        xdotool("key", N)
        wait_for(f"the next turn ({layout})", lambda: state().actor != actor)
        xdotool("key", "--delay", 100, DOWN, D, ONE, TWO, ENTER)
        wait_for(f"12 damage ({layout})", lambda: total_health() == health - 12)
        xdotool("keydown", CONTROL, "key", Z, "keyup", CONTROL)
        wait_for(f"undo ({layout})", lambda: total_health() == health)
    finally:
        app.terminate()
        app.wait()
    print(f"smoke test: next turn, damage and undo work with the layout {layout}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        for keyboard in ("us", "ru", "ru,us"):
            play(keyboard, Path(scratch))
