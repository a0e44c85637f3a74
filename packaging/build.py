"""Build the one-folder program and this system's downloads."""

import os
import platform
import shutil
import subprocess
import sys
from argparse import ArgumentParser
from pathlib import Path

from bootstrap import ROOT, set_up
from frozen.notices import notices
from frozen.windows_files import missing_dlls

FROZEN = ROOT / "packaging" / "frozen"
ICON = ROOT / "assets" / "icon.svg"
MOST_MEGABYTES = 60
# Debian asks for a name and an address. The project has none, and no mail can go to .invalid.
MAINTAINER = "Math Dice <nobody@mathdice.invalid>"

CONTROL = """\
Package: mathdice
Version: {version}
Architecture: {architecture}
Maintainer: {maintainer}
Section: education
Priority: optional
Installed-Size: {kilobytes}
Depends: libc6 (>= {glibc}), libstdc++6, libbrotli1, libdbus-1-3, libfontconfig1, libglib2.0-0,
 libuuid1, libbsd0, libx11-6, libx11-xcb1, libxcb-randr0, libxcb-shm0, libxcb-sync1, libxcb-xfixes0,
 libzstd1, xkb-data, zlib1g
Recommends: fonts-noto-core, fonts-noto-ui-core, libcups2, libpulse0,
 speech-dispatcher, speech-dispatcher-espeak-ng
Description: dice games in which children do the sums
 Children of 5 to 10 play dice games and do the adding and taking away.
 Parents and teachers read reports. It needs no network.
"""


def run(*command, **options):
    subprocess.run([str(word) for word in command], check=True, **options)


def afresh(folder):
    if folder.exists():
        shutil.rmtree(folder)
    return folder


def freeze(out, work):
    from PySide6.QtCore import Qt
    from PySide6.QtGui import QImage, QPainter
    from PySide6.QtSvg import QSvgRenderer

    icon = QImage(512, 512, QImage.Format.Format_ARGB32)
    icon.fill(0)
    with QPainter(icon) as painter:
        QSvgRenderer(str(ICON)).render(painter)
    icon.save(str(work / "icon.png"))
    icon.scaled(64, 64, mode=Qt.TransformationMode.SmoothTransformation).save(
        str(work / "icon.ico")
    )
    options = ["--noconfirm", "--clean", "--log-level=WARN", "--distpath", out, "--workpath", work]
    run(sys.executable, "-m", "PyInstaller", *options, FROZEN / "mathdice.spec")
    folder = out / "mathdice"
    if missing := missing_dlls(folder):
        sys.exit("\n".join(["The program would not run on every Windows:", *missing]))
    (folder / "THIRD-PARTY.txt").write_text(notices(folder), "utf-8")
    return folder


def with_data_folder(folder, work):
    """A portable copy keeps children's data beside the program; an installed one must not."""
    stage = afresh(work / "portable")
    (shutil.copytree(folder, stage / "mathdice") / "data").mkdir()
    return stage


def for_linux(folder, work, name, version):
    portable, deb = Path(f"{name}.tar.xz"), Path(f"{name}.deb")
    tar = ["tar", "--owner=0", "--group=0", "--use-compress-program=xz -T0", "-cf", portable]
    stage = with_data_folder(folder, work)
    # Desktops mount FAT sticks with showexec, which lets only .exe, .com and .bat files run.
    shutil.copy(folder / "mathdice", stage / "mathdice" / "from-stick.com")
    run(*tar, "mathdice", cwd=stage)

    stage = afresh(work / "deb")
    shutil.copytree(folder, stage / "opt/mathdice")
    for source, target in (
        (FROZEN / "mathdice.desktop", "applications/mathdice.desktop"),
        (ICON, "icons/hicolor/scalable/apps/mathdice.svg"),
        (folder / "THIRD-PARTY.txt", "doc/mathdice/copyright"),
    ):
        (stage / "usr/share" / target).parent.mkdir(parents=True)
        shutil.copyfile(source, stage / "usr/share" / target)
    (stage / "usr/bin").mkdir()
    (stage / "usr/bin/mathdice").symlink_to("/opt/mathdice/mathdice")
    control = CONTROL.format(
        version=version,
        maintainer=MAINTAINER,
        architecture=subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip(),
        kilobytes=sum(path.stat().st_size for path in folder.rglob("*")) // 1024,
        glibc=platform.libc_ver()[1],
    )
    (stage / "DEBIAN").mkdir()
    (stage / "DEBIAN/control").write_text(control, "utf-8")
    run("dpkg-deb", "--root-owner-group", "-Zxz", "--build", stage, deb)
    return [portable, deb]


def for_windows(folder, work, name, version):
    """windows.sh makes the MSI, with tools that run on Linux."""
    return [Path(shutil.make_archive(str(name), "zip", with_data_folder(folder, work)))]


def for_macos(folder, work, name, version):
    stage, image = afresh(work / "image"), Path(f"{name}.dmg")
    shutil.copytree(folder.with_name("Math Dice.app"), stage / "Math Dice.app", symlinks=True)
    shutil.copy(folder / "THIRD-PARTY.txt", stage)
    (stage / "Applications").symlink_to("/Applications")
    options = ["-ov", "-format", "ULMO", "-volname", "Math Dice", "-srcfolder", stage]
    run("hdiutil", "create", *options, image)
    return [image]


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("out", nargs="?", default=ROOT / "dist", help="by default, dist")
    parser.add_argument("--folder-only", action="store_true", help="make no downloads")
    arguments = parser.parse_args()
    out = Path(arguments.out).resolve()
    work = out / "work"
    if out == ROOT:
        sys.exit("Choose another folder: here the program would replace the source.")
    if (out / "mathdice").exists() and not work.exists():
        sys.exit(f"Choose another folder: {out / 'mathdice'} would be replaced.")
    if Path(sys.prefix).resolve() != (work / "venv").resolve():
        sys.exit(subprocess.call([set_up(work / "venv", "freeze"), __file__, *sys.argv[1:]]))

    from mathdice import __version__

    check = [sys.executable, ROOT / "packaging" / "translations.py", "--check"]
    if not arguments.folder_only and subprocess.call(check):
        sys.exit("A release needs every translation. See docs/languages.md.")
    os.umask(0o022)  # everyone who logs in must be able to run it
    folder = freeze(out, work)
    print(folder)
    if arguments.folder_only:
        return
    systems = {"Linux": for_linux, "Windows": for_windows, "Darwin": for_macos}
    system = platform.system().replace("Darwin", "macOS")
    name = out / f"mathdice-{__version__}-{system}-{platform.machine()}".lower()
    for download in systems[platform.system()](folder, work, name, __version__):
        megabytes = download.stat().st_size / 1e6
        print(f"{download}: {megabytes:.1f} MB")
        if megabytes > MOST_MEGABYTES:
            sys.exit(f"A download may be at most {MOST_MEGABYTES} MB.")


if __name__ == "__main__":
    main()
