"""The licence notices of everything in the frozen program that is not ours."""

import json
import re
import subprocess
import sys
import sysconfig
from importlib.metadata import distribution, requires, version
from pathlib import Path

LICENCES = Path(__file__).with_name("licences")
QT = """\
Qt, PySide6 and Shiboken {version}, copyright The Qt Company Ltd and others, are used unchanged
under the GNU Lesser General Public License, version 3, which follows. They are separate library
files that you may replace. Their source is at https://download.qt.io/.
"""


def _python():
    places = (sysconfig.get_path("stdlib"), sys.base_prefix)
    return next(path for place in places for path in Path(place).glob("LICENSE.txt"))


def _packages():
    names = {
        re.match(r"[\w-]+", line)[0].lower()
        for line in requires("mathdice")
        if "extra ==" not in line
    }
    # PyNaCl reaches libsodium through cffi.
    return sorted(names - {"pyside6"} | {"cffi", "pyinstaller"})


def _libraries(names):
    for name in names:
        package = distribution(name)
        files = [each for each in package.files if re.match("LICEN[CS]E|COPYING", each.name)]
        if not files:
            sys.exit(f"{name} has no licence file to pass on.")
        yield f"{name} {package.version}", [each.locate() for each in files]


def _crates():
    """The Rust code within python-calamine, from the list of it that its wheel carries."""
    lists = [f for f in distribution("python-calamine").files if f.name.endswith(".cyclonedx.json")]
    if not lists:
        sys.exit("python-calamine does not list what is within it.")
    lines, used = [], set()
    for crate in json.loads(lists[0].read_text("utf-8"))["components"]:
        if crate.get("scope") != "excluded":  # used only to build it
            terms = " AND ".join(each["expression"] for each in crate["licenses"])
            holders = crate.get("author") or "its authors"
            lines.append(f"{crate['name']} {crate['version']}, copyright {holders}: {terms}")
            used |= texts_for(terms)
    return "\n".join(["Within python-calamine\n", *lines]), sorted(used)


def texts_for(terms):
    """The texts that terms such as "(MIT OR Unlicense) AND Zlib" call for."""
    texts = set()
    for part in terms.split(" AND "):
        choices = [LICENCES / f"{name.strip('() ')}.txt" for name in part.split(" OR ")]
        if not (ours := [path for path in choices if path.exists()]):
            sys.exit(f"{LICENCES} has no text for {part}.")
        texts.update(ours)
    return texts


def _conda_libraries(folder):
    """Conda's Python takes SQLite, OpenSSL and the like from packages with their own notices."""
    shipped = {path.name.lower() for path in folder.glob("*.dll")}
    for record in sorted(Path(sys.prefix).glob("conda-meta/*.json")):
        package = json.loads(record.read_text("utf-8"))
        if shipped & {Path(name).name.lower() for name in package["files"]}:
            kept = Path(package["extracted_package_dir"], "info/licenses").rglob("*")
            texts = sorted(p for p in kept if p.is_file() and p.suffix not in (".DOCX", ".RTF"))
            yield f"{package['name']} {package['version']}: {package['license']}", texts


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
    parts = [
        (QT.format(version=version("PySide6")), [LICENCES / "LGPL-3.txt", LICENCES / "GPL-3.txt"]),
        ("Within Qt", [LICENCES / "within-qt.txt"]),
        ("Python", [_python()]),
        *_conda_libraries(folder / "_internal"),
        *_libraries(_packages()),
        _crates(),
    ]
    if sys.platform == "linux":
        parts += _system_libraries(folder / "_internal")
    return "".join(
        f"{'=' * 79}\n{title}\n\n"
        + "".join(f"{path.read_text('utf-8', 'replace')}\n" for path in paths)
        for title, paths in parts
    )
