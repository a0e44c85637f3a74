import gettext
import os
import runpy
import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

from mathdice.i18n import SHIPPED

PACKAGING = Path(__file__).parent.parent / "packaging"
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="apt is Linux's")


@pytest.fixture
def install(tmp_path, monkeypatch, capfd):
    """Asks for packages as an ordinary user on a pretend Debian, and returns what was said."""
    installed = "ii  libone \\nii  libtwot64 libtwo (= 1)\\nrc  libgone \\n"
    scripts = {"dpkg-query": f"printf '{installed}'", "apt-get": "", "sudo": 'echo "sudo $*"'}
    for name, script in scripts.items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(os, "geteuid", lambda: 1000)

    def install(names):
        runpy.run_path(PACKAGING / "bootstrap.py")["install_system_packages"](names)
        return capfd.readouterr().err.splitlines()

    return install


@linux_only
def test_packages_that_are_there_under_any_name_are_not_asked_for(install):
    assert install("libone libtwo") == []


@linux_only
def test_missing_packages_are_named_before_sudo_is_used(install):
    first, warning, _update, last = install("libone libgone libnew")
    assert first.endswith(": libgone libnew")
    assert "password" in warning
    assert last.startswith("sudo ") and last.endswith("recommends libgone libnew")


@linux_only
def test_without_sudo_the_command_is_given_instead(install, tmp_path):
    (tmp_path / "sudo").unlink()
    assert install("libnew")[-1].endswith("apt install libnew")


def test_a_new_translation_is_noticed_and_compiled(tmp_path):
    has_changed = runpy.run_path(PACKAGING / "bootstrap.py")["has_changed"]
    source = tmp_path / "assets/locale/de/LC_MESSAGES/mathdice.po"
    source.parent.mkdir(parents=True)
    source.write_text('msgid "Roll"\nmsgstr "Würfeln"\n', "utf-8")
    assert has_changed(source)
    (tmp_path / "packaging").mkdir()
    script = shutil.copy(PACKAGING / "hatch_build.py", tmp_path / "packaging")
    subprocess.run([sys.executable, script], check=True)
    assert not has_changed(source)
    compiled = gettext.translation("mathdice", tmp_path / "assets/locale", ["de"])
    assert compiled.gettext("Roll") == "Würfeln"


def test_a_dll_that_is_neither_shipped_nor_part_of_windows_is_found(tmp_path):
    needs = {
        "_sqlite3.pyd": ["sqlite3.dll", "KERNEL32.dll", "api-ms-win-crt-heap-l1-1-0.dll"],
        "mathdice.exe": ["QT6CORE.dll"],
        "PySide6/Qt6Core.dll": ["MSVCP140.dll"],
    }
    (tmp_path / "PySide6").mkdir()
    for name in needs:
        (tmp_path / name).touch()
    missing_dlls = runpy.run_path(PACKAGING / "frozen/windows_files.py")["missing_dlls"]
    found = missing_dlls(tmp_path, lambda path: needs[path.relative_to(tmp_path).as_posix()])
    assert set(found) == {"Qt6Core.dll needs MSVCP140.dll", "_sqlite3.pyd needs sqlite3.dll"}


def test_an_upgrade_on_windows_installs_every_file_whatever_its_version():
    """windows.sh checks the tables that are made from this."""
    installer = ElementTree.parse(PACKAGING / "frozen/mathdice.wxs")
    assert installer.find(".//{*}Property[@Id='REINSTALLMODE']").get("Value") == "amus"


def test_a_download_is_tried_in_every_language():
    assert f"for language in {' '.join(SHIPPED)};" in (PACKAGING / "smoke.sh").read_text("utf-8")


def test_the_notices_cover_what_is_within_calamine_and_pynacl():
    notices = runpy.run_path(PACKAGING / "frozen/notices.py")
    crates, texts = notices["_crates"]()
    assert "\ncalamine " in crates and "\nquick-xml " in crates
    assert {"MIT", "BSD-3-Clause"} <= {path.stem for path in texts}
    pynacl = next(files for title, files in notices["_libraries"](["pynacl"]))
    assert any("libsodium" in path.name for path in pynacl)


def test_a_licence_that_we_have_no_text_for_stops_the_build():
    texts_for = runpy.run_path(PACKAGING / "frozen/notices.py")["texts_for"]
    assert {path.stem for path in texts_for("(Unlicense OR MIT) AND Zlib")} == {"MIT", "Zlib"}
    with pytest.raises(SystemExit, match="EUPL"):
        texts_for("MIT AND EUPL-1.2")
