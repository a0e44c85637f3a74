"""Programs that some tests drive or check with."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager

import pytest


def needs(*programs):
    """Skip where a program is not to be had. CI installs them all, so there it is a failure."""
    if missing := [program for program in programs if not shutil.which(program)]:
        in_ci = os.environ.get("CI") and sys.platform == "linux"
        (pytest.fail if in_ci else pytest.skip)(f"not installed: {', '.join(missing)}")


def pdf_pages(path):
    """The text of each page of a sound PDF."""
    needs("qpdf", "pdftotext")
    subprocess.run(["qpdf", "--check", path], check=True, capture_output=True)
    text = subprocess.check_output(["pdftotext", "-raw", path, "-"]).decode()
    return [" ".join(page.split()) for page in text.split("\f")[:-1]]


@contextmanager
def x_display(size="1024x600"):
    """A screen of our own, as the environment for programs that should open on it."""
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", f"{size}x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            display = f":{int(server.stdout.readline())}"
            unset = ("QT_QPA_PLATFORM", "WAYLAND_DISPLAY")
            # Without an address, D-Bus would start a daemon that outlives the screen.
            ours = {"DISPLAY": display, "DBUS_SESSION_BUS_ADDRESS": "disabled:"}
            yield {k: v for k, v in os.environ.items() if k not in unset} | ours
        finally:
            server.terminate()
