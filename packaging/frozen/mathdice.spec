"""What the one-folder program holds, on every system. packaging/build.py runs this."""

# ruff: noqa: F821 (PyInstaller supplies Analysis, EXE and the rest)

import re
import runpy
import sys
from importlib.metadata import distribution
from pathlib import Path

from PyInstaller.depend.bindepend import resolve_library_path
from PyInstaller.utils.hooks import collect_data_files, collect_submodules

from mathdice import __version__
from mathdice.assets import ASSETS, FONT_FILE
from mathdice.i18n import SHIPPED
from mathdice.progress.summary.fingerprint import FINGERPRINT

LINUX = sys.platform == "linux"
ICON = None if LINUX else str(Path(workpath).parent / "icon.png")

# Screen readers reach Gui through DBus. Linux has its own ways to play and speak.
SOUND = [] if LINUX else ["Multimedia", "Network", "TextToSpeech"]  # the first needs the second
QT_PARTS = "|".join(["Core", "DBus", "Gui", "PrintSupport", "Svg", "Widgets", "XcbQpa", *SOUND])
QT_PLUGINS = (
    "platforms/(lib)?q(xcb|offscreen|windows|cocoa)\\."
    "|platforminputcontexts/lib(compose|ibus)|printsupport/"
) + ("" if LINUX else "|texttospeech/(?!.*mock)")
# What Python needs, and what Qt needs that a desktop may lack. The rest is the system's.
LINUX_LIBRARIES = (
    "lib(python|bz2|crypto|expat|ffi|lzma|sqlite3"
    "|EGL|GL|ICE|SM|xkbcommon|xcb-(cursor|icccm|image|keysyms|render|shape|util|xkb))"
)
# See start.py.
SPARE = ("libglib-2.0.so.0", "libdbus-1.so.3", "libfontconfig.so.1")


def wanted(entry):
    name, source, kind = Path(entry[0]).as_posix(), Path(entry[1]), entry[2]
    languages = "|".join(f"{each.code}|{each.locale}" for each in SHIPPED.values())
    if LINUX and kind == "SYMLINK":  # a USB stick cannot hold them
        return False
    if found := re.match("PySide6/(?:Qt/)?plugins/(.*)", name):
        return re.match(QT_PLUGINS, found[1])
    if name.endswith(".qm"):
        return re.search(f"qtbase_({languages}).qm", name)
    if name.startswith("babel/locale-data/"):
        return re.fullmatch(f"root|en_001|en_GB|{languages}", source.stem)
    if re.search(r"\.pot?$|opengl32sw|(^|/)(lib)?(av(codec|format|util)|sw(resample|scale))", name):
        return False
    if found := re.search(r"(?:^|/)(?:lib)?Qt6?([A-Z]\w+)", name):
        return re.fullmatch(QT_PARTS, found[1])
    if LINUX and kind == "BINARY" and not source.is_relative_to(sys.prefix):
        return re.match(LINUX_LIBRARIES, name)
    return True


# The program has no source to take the cache's fingerprint from.
fingerprint = Path(workpath, "fingerprint.txt")
fingerprint.write_text(FINGERPRINT, "utf-8")

found = Analysis(
    ["start.py"],
    pathex=[str(ASSETS.parent)],
    datas=[
        (str(ASSETS), "mathdice/_assets"),
        (str(fingerprint), "mathdice/progress/summary"),
        *collect_data_files("chardet", includes=["**/*.bin"]),
        (str(distribution("fontpkg-lexend").locate_file(FONT_FILE.parent)), str(FONT_FILE.parent)),
    ],
    # Compiled modules hide their imports.
    hiddenimports=[*collect_submodules("chardet"), "_cffi_backend"],
    excludes=["multiprocessing", "PIL", "setuptools", "ssl", "_ssl", "tkinter", "unittest"],
)
if LINUX:
    # PyInstaller leaves these to the system. Qt links to them, but never draws with them here.
    graphics = ("libEGL.so.1", "libGL.so.1", "libGLX.so.0", "libGLdispatch.so.0")
    found.binaries += [(name, resolve_library_path(name), "BINARY") for name in graphics]
files = [entry for entry in found.binaries + found.datas if wanted(entry)]
if LINUX:
    files += [(f"spare/{name}", resolve_library_path(name), "DATA") for name in SPARE]

# Every runtime hook costs time at each start. Only Qt's is needed, to find it on other systems.
kept = ["start"] if LINUX else ["start", "pyi_rth_pyside6"]
scripts = [script for script in found.scripts if script[0] in kept]
modules = PYZ(found.pure)


def program(name, console):
    details = {"name": name, "console": console, "icon": ICON}
    if sys.platform == "win32":
        windows = runpy.run_path(Path(SPECPATH, "windows_files.py"))
        details["version"] = windows["version_information"](name, __version__)
    return EXE(modules, scripts, exclude_binaries=True, upx=False, **details)


programs = [program("mathdice", console=sys.platform != "darwin")]
if sys.platform == "win32":
    programs.append(program("Math Dice", console=False))
folder = COLLECT(*programs, files, name="mathdice", upx=False)
if sys.platform == "darwin":
    BUNDLE(
        folder, name="Math Dice.app", icon=ICON, bundle_identifier="mathdice", version=__version__
    )
