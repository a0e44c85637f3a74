"""The licence notices of everything in the frozen program that is not ours."""

import re
import subprocess
import sys
import sysconfig
from importlib.metadata import distribution, requires, version
from pathlib import Path

QT = """\
Qt, PySide6 and Shiboken {version}, copyright The Qt Company Ltd and others, are used unchanged
under the GNU Lesser General Public License, version 3, which follows. They are separate library
files that you may replace. Their source is at https://download.qt.io/, and the notices of the code
within Qt, such as ICU and HarfBuzz, are at https://doc.qt.io/qt-6/licenses-used-in-qt.html.
"""


def _python():
    places = (sysconfig.get_path("stdlib"), sys.base_prefix)
    return next(path for place in places for path in Path(place).glob("LICENSE.txt"))


def _libraries():
    names = {
        re.match(r"[\w-]+", line)[0].lower()
        for line in requires("mathdice")
        if "extra ==" not in line
    }
    # PyNaCl reaches libsodium through cffi.
    for name in sorted(names - {"pyside6"} | {"cffi", "pyinstaller"}):
        package = distribution(name)
        files = [each for each in package.files if re.match("LICEN[CS]E|COPYING", each.name)]
        if not files:
            sys.exit(f"{name} has no licence file to pass on.")
        yield f"{name} {package.version}", [each.locate() for each in files]


def _system_libraries(folder):
    """Debian keeps each package's notice in /usr/share/doc."""
    names = [f"*/{path.name}" for each in ("", "spare") for path in (folder / each).glob("lib*")]
    # A Python that is not Debian's has no package, so the search may partly fail.
    owners = subprocess.run(["dpkg", "--search", *names], capture_output=True, text=True).stdout
    packages = sorted({line.split(":")[0] for line in owners.splitlines() if ": /" in line})
    for package in packages:
        yield package, [Path("/usr/share/doc", package, "copyright")]
    common = Path("/usr/share/common-licenses")
    yield "Licences named above", [common / name for name in ("Apache-2.0", "GPL-2", "LGPL-2.1")]


def notices(folder):
    texts = sorted(Path(__file__).with_name("licences").iterdir(), reverse=True)
    parts = [(QT.format(version=version("PySide6")), texts), ("Python", [_python()]), *_libraries()]
    if sys.platform == "linux":
        parts += _system_libraries(folder / "_internal")
    return "".join(
        f"{'=' * 79}\n{title}\n\n" + "".join(f"{path.read_text('utf-8')}\n" for path in paths)
        for title, paths in parts
    )
