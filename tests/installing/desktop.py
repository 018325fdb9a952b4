"""X servers of our own, and an environment that reaches no other desktop."""

import os
import subprocess
from contextlib import contextmanager

# Far above the numbers that Xvfb picks by itself, so none takes over from one that has stopped.
_NUMBERS = range(700 + os.getpid() % 200, 1000)


@contextmanager
def x_server():
    """Start Xvfb, and give its DISPLAY."""
    options = ["-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", "1280x720x24"]
    for number in _NUMBERS:
        command = ["Xvfb", f":{number}", *options]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
            try:
                if server.stdout.readline():
                    yield f"unix/:{number}"  # without `unix/`, a client would try TCP next
                    return
            finally:
                server.terminate()
    raise RuntimeError("Xvfb would not start.")


def bare_environment(home):
    """A user with this home folder, the C locale, no display and no sound."""
    return {
        "PATH": os.environ["PATH"],
        "HOME": str(home),
        "LC_ALL": "C",
        "XDG_RUNTIME_DIR": str(home),
        "DBUS_SESSION_BUS_ADDRESS": "disabled:",
        "DBUS_SYSTEM_BUS_ADDRESS": "disabled:",
        "SDL_AUDIODRIVER": "dummy",
        "SDL_FRAMEBUFFER_ACCELERATION": "0",
    }
