"""Set Math Dice up in .venv, then open it or test it.

    python3 packaging/bootstrap.py [mathdice arguments]
    python3 packaging/bootstrap.py test [pytest arguments]

Standard library only, in syntax that an old Python can read far enough to be turned away.
"""

import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

# Debian and Ubuntu packages. Qt opens no window without the first list.
QT_PACKAGES = """
    libdbus-1-3 libegl1 libfontconfig1 libgl1 libglib2.0-0 libice6 libsm6 libx11-xcb1
    libxcb-cursor0 libxcb-icccm4 libxcb-image0 libxcb-keysyms1 libxcb-randr0 libxcb-render-util0
    libxcb-shape0 libxcb-sync1 libxcb-xfixes0 libxcb-xkb1 libxkbcommon-x11-0
"""
SOUND_PACKAGES = " libpulse0 "
FONT_PACKAGES = " fonts-noto-core fonts-noto-ui-core "  # for Cyrillic, Arabic and Devanagari
EXTRA_PACKAGES = {
    "": "",
    "freeze": "binutils xz-utils",
    "test": FONT_PACKAGES
    + """
        at-spi2-core dbus fonts-dejavu-core poppler-utils python3-pyatspi qpdf x11-xkb-utils xauth
        xdotool xvfb libbrotli1 libgssapi-krb5-2 libva2 libxrandr2
    """,
}

NO_QT = """\
No release of PySide6 (the Qt library that draws the game) fits Python {python} on {system}.
It needs a 64-bit Python on Windows 10, macOS 11, or Linux with glibc 2.28 (on Arm, 2.31).
Python 3.11 fits the most systems: on Arm Linux before glibc 2.39, only 3.11 and 3.12 do.
Get it from your system's packages or from python.org, and run this script with it."""


def say(words):
    print(words, file=sys.stderr, flush=True)  # stdout belongs to `mathdice export`


def succeeds(*command):
    return subprocess.call([str(word) for word in command], stdout=sys.stderr) == 0


def install_system_packages(names):
    """Install those that are missing. Failing is not fatal: the game says what it lacks."""
    if not (shutil.which("apt-get") and shutil.which("dpkg-query")):
        return
    # Provides counts too: newer releases have libglib2.0-0t64 in place of libglib2.0-0.
    query = ["dpkg-query", "--show", "--showformat=${db:Status-Abbrev} ${Package} ${Provides}\n"]
    lines = subprocess.check_output(query).decode().replace(",", " ").splitlines()
    present = {name for line in lines if line[1] == "i" for name in line.split()}
    missing = [name for name in dict.fromkeys(names.split()) if name not in present]
    if not missing:
        return
    sudo = ["sudo"] if os.geteuid() else []
    say(f"Math Dice needs these system packages: {' '.join(missing)}")
    if not sudo or shutil.which("sudo"):
        say(
            "Installing them with " + ("sudo, which may ask for your password." if sudo else "apt.")
        )
        apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
        apt += ["-o", "DPkg::Lock::Timeout=120"]
        succeeds(*apt, "update")
        if succeeds(*apt, "install", "--yes", "--no-install-recommends", *missing):
            return
    say(f"They are not installed. Ask an administrator to run: apt install {' '.join(missing)}")


def make_environment(folder):
    from importlib.util import find_spec

    if not find_spec("ensurepip"):  # Debian ships it apart from Python
        install_system_packages(f"python3.{sys.version_info[1]}-venv")
    if not succeeds(sys.executable, "-m", "venv", "--clear", folder):
        sys.exit(f"Cannot make {folder}. The lines above say why.")


def install_project(python, extra):
    say("Installing Math Dice and its libraries. This needs the network, once.")
    project = f".[{extra}]" if extra else "."
    command = [str(python), "-m", "pip", "install", "--only-binary=:all:", "--editable", project]
    pip = subprocess.run(command, cwd=ROOT, stdout=sys.stderr, stderr=subprocess.PIPE)
    if pip.returncode:
        errors = pip.stderr.decode(errors="replace")
        if "no matching distribution found for pyside6" in errors.lower():
            sys.exit(NO_QT.format(python=platform.python_version(), system=platform.platform()))
        sys.exit(f"{errors}\nThe install failed. Check the network and the disk, then try again.")


def has_changed(catalogue):
    compiled = catalogue.with_suffix(".mo")
    return not compiled.exists() or compiled.stat().st_mtime < catalogue.stat().st_mtime


def set_up(folder, extra):
    """Bring the environment in `folder` up to date, and return its Python."""
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(
            f"Math Dice needs Python 3.11 or later, and this is {platform.python_version()}."
            " Get it from your system's packages or from python.org, and run this script with it."
        )
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    # An environment stops working when its folder moves or its Python goes.
    home = folder / "made-for"
    if not (python.exists() and holds(home, str(ROOT))):
        make_environment(folder)
    stamp = folder / f"installed-{extra}"
    recipe = (ROOT / "pyproject.toml").read_text("utf-8")
    ready = holds(stamp, recipe)
    # Sound and fonts are asked for once only, so that someone without sudo can go on without them.
    once = "" if ready else SOUND_PACKAGES + FONT_PACKAGES
    install_system_packages(f"{QT_PACKAGES} {EXTRA_PACKAGES[extra]} {once}")
    if not ready:
        install_project(python, extra)
        home.write_text(str(ROOT), "utf-8")
        for done in (stamp, folder / "installed-"):  # an extra includes the game itself
            done.write_text(recipe, "utf-8")
    changed = any(map(has_changed, ROOT.glob("assets/locale/*/LC_MESSAGES/*.po")))
    if changed and not succeeds(python, ROOT / "packaging" / "hatch_build.py"):
        sys.exit("Cannot compile the translations. The lines above say why.")
    return python


def holds(path, text):
    return path.exists() and path.read_text("utf-8") == text


def main(arguments):
    testing = arguments[:1] == ["test"]
    python = str(set_up(ROOT / ".venv", "test" if testing else ""))
    if testing:
        os.chdir(ROOT)
        # A few tests at a time, or one worker would be handed all the long ones.
        command = [python, "-m", "pytest", "-n", "auto", "--maxschedchunk", "8", *arguments[1:]]
    else:
        command = [python, "-P", "-m", "mathdice", *arguments]
    if os.name == "nt":  # there, exec would return to the prompt at once
        sys.exit(subprocess.call(command))
    os.execv(python, command)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
