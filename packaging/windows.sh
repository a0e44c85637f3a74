#!/usr/bin/env bash
# Build the Windows downloads on Debian, and try them under Wine, as root:
#     packaging/windows.sh FOLDER [STEP...]
# With no STEP it takes them all, in the order below. docs/packaging.md says what each does.
set -Eeuo pipefail
trap 'echo "windows.sh failed at line $LINENO: $BASH_COMMAND" >&2' ERR
all_steps=(wine python build portable install upgrade tests)
last_release=1173410

steps=("${@:2}")
[[ $# -gt 1 ]] || steps=("${all_steps[@]}")
for step in "${steps[@]}"; do
    if [[ $# == 0 || $EUID != 0 || " ${all_steps[*]} " != *" $step "* ]]; then
        echo "As root: windows.sh FOLDER [STEP...], where the steps are: ${all_steps[*]}" >&2
        exit 2
    fi
done
checkout=$(dirname "$(dirname "$(realpath "$0")")")
out=$(realpath -m "$1")
if [[ $out == *[[:space:]]* ]]; then
    echo "Choose another folder: debootstrap takes no path with a space." >&2
    exit 2
fi
work=$out/wine-work # all that is ever deleted is in here, older downloads aside
wine=$work/wine
installed="$work/prefix/drive_c/Program Files/Math Dice"
own_data=$work/prefix/drive_c/users/root/AppData/Local/mathdice

source "$checkout/packaging/debian.sh"
version_in() { sed -n 's/^__version__ = "\(.*\)"/\1/p' "$1/mathdice/__init__.py"; }
name=mathdice-$(version_in "$checkout")-windows-amd64

step_wine() {
    local emulator=box64
    [[ $(uname -m) != x86_64 ]] || emulator=
    rm -rf "$work/prefix"
    make_debian # 13, for Wine 10
    # Wine's speech libraries are stubs that crash or hang. Its add-ons, menus and sound are unwanted.
    cat >"$wine" <<END
#!/bin/bash
work=\$(dirname "\$(realpath "\$0")")
export HOME=\$work WINEPREFIX=\$work/prefix WINEDEBUG=\${WINEDEBUG:--all} BOX64_LOG=0 BOX64_NOBANNER=1
export WINEDLLOVERRIDES=sapi,windows.media.speech,mscoree,mshtml,winemenubuilder.exe,winealsa.drv,winepulse.drv=
exec "\$work/debian" -u LANGUAGE -u TMPDIR LANG=C.UTF-8 LC_ALL="\${WINE_LOCALE:-C.UTF-8}" \\
    $emulator /usr/lib/wine/wine64 "\$@"
END
    chmod +x "$wine"
    "$work/debian" dpkg --add-architecture amd64
    "$work/debian" apt-get -qq update
    "$work/debian" DEBIAN_FRONTEND=noninteractive apt-get -qq install --no-install-recommends \
        $emulator wine64:amd64 msitools wixl fonts-{dejavu-core,wine} \
        lib{cups2t64,fontconfig1,gnutls30t64} \
        libx{11-6,composite1,cursor1,ext6,fixes3,i6,inerama1,randr2,render1,xf86vm1} >/dev/null
    sed -i "s/^exec /exec $emulator /" "$work/root/usr/lib/wine/wineserver"
    "$wine" wineboot --init
}

# pip reads markers as for Linux, so what only Windows needs is named by the callers.
pip_into() {
    python3.11 -m pip install --quiet --upgrade --target "$1/Lib/site-packages" \
        --platform win_amd64 --only-binary=:all: --root-user-action=ignore "${@:2}"
}

step_python() {
    rm -rf "$work/python"
    micromamba create --quiet --yes --root-prefix "$work/conda" --prefix "$work/python" \
        --platform win-64 --channel conda-forge python=3.11
    rm -rf "${work:?}"/python/{bin,lib} # made for Linux; Wine would take lib for Lib
    copy_checkout "$work/source"
    pip_into "$work/python" "$work/source[freeze]" pefile pywin32-ctypes
    rm -r "$work"/python/Lib/site-packages/mathdice{,-*}
}

# python_for SOURCE FOLDER: a Python that has the source's metadata, and compiled translations there.
python_for() {
    rm -rf "$2"
    cp -al "$work/python" "$2"
    pip_into "$2" --no-deps "$1"
    rm -r "$2/Lib/site-packages/mathdice"
}

# run_python SOURCE FOLDER ARGUMENTS...
run_python() {
    (cd "$1" && WINEPATH=Z:$2/Library/bin PYTHONPATH=Z:$1 "$wine" "$2/python.exe" "${@:3}")
}

# build_msi SOURCE FOLDER [OPTION]: FOLDER gets what build.py makes, and mathdice.msi.
build_msi() {
    afresh "$2/work"
    python_for "$1" "$2/work/venv" # build.py keeps an environment that it finds itself in
    cp "$2"/work/venv/LICENSE{_PYTHON,}.txt
    run_python "$1" "$2/work/venv" packaging/build.py "Z:$2" "${@:3}" 2>&1 | cat
    cd "$2"
    find mathdice -type f | sort | "$work/debian" wixl-heat --win64 --prefix mathdice/ \
        --var var.Folder --directory-ref INSTALLDIR --component-group Program >work/files.wxs
    "$work/debian" wixl --arch x64 --output mathdice.msi -D Win64=yes -D Folder=mathdice \
        -D Version="$(version_in "$1")" -D Icon="$work/new/work/icon.ico" \
        "$1/packaging/frozen/mathdice.wxs" work/files.wxs
}

# cell TABLE KEY COLUMN, in this folder's mathdice.msi
cell() {
    "$work/debian" msiinfo export mathdice.msi "$1" | tr -d '\r' |
        awk -F '\t' -v key="$2" -v column="$3" '$1 == key { print $column }'
}

# Wine upgrades well without these, so trying it there proves nothing about them.
check_upgrade_tables() {
    local action order=()
    [[ $(cell Property REINSTALLMODE 2) == amus ]]
    [[ $(cell Upgrade '{400A8F59-988E-47BF-A9C1-1E245CDFF791}' 7) == *WIX_UPGRADE_DETECTED* ]]
    for action in FindRelatedProducts InstallValidate RemoveExistingProducts InstallInitialize; do
        order+=("$(cell InstallExecuteSequence $action 3 | grep .)")
    done
    printf '%s\n' "${order[@]}" | sort --check --numeric-sort --unique
}

step_build() {
    rm -rf "$work/new" "$out"/mathdice-*-windows-amd64.{msi,zip}
    copy_checkout "$work/source"
    build_msi "$work/source" "$work/new"
    check_upgrade_tables
    (($(stat --format %s mathdice.msi) <= 60000000)) # as build.py asks of the others
    cp mathdice.msi "$out/$name.msi"
    cp "$name.zip" "$out"
    ls -l "$out/$name".*
}

msi() { "$wine" msiexec "$1" "Z:${2//\//\\}" /qn; }
mathdice() { "$wine" "$installed/mathdice.exe" "$@"; }
shortcuts() { find "$work/prefix/drive_c" -path '*/Start Menu/Programs/Math Dice.lnk'; }

# smoke SOURCE PROGRAM_FOLDER: that version's smoke.sh, in the current folder.
smoke() {
    printf '#!/bin/bash\nexec %q %q "$@"\n' "$wine" "$2/mathdice.exe" >console
    printf '#!/bin/bash\nexec %q %q "$@"\n' "$wine" "$2/Math Dice.exe" >windowed
    chmod +x console windowed
    bash "$1/packaging/smoke.sh" "$PWD/console" "$PWD/windowed"
}

# A step that failed may have left Math Dice installed.
start_clean() {
    for each in "$work"/{new,last}/mathdice.msi; do
        [[ ! -e $installed/mathdice.exe ]] || msi /x "$each" || true
    done
    rm -rf "$installed" "$own_data"
    afresh "$work/tried/$step"
    cd "$work/tried/$step"
}

step_portable() {
    start_clean
    python3.11 -m zipfile --extract "$out/$name.zip" .
    smoke "$work/source" "$PWD/mathdice"
    [[ -f mathdice/data/mathdice.sqlite && ! -e $own_data ]]
}

step_install() {
    start_clean
    local old_setup='HKLM\Software\Microsoft\Windows\CurrentVersion\Uninstall\mathdice_is1'
    "$wine" reg add "$old_setup" /f /v UninstallString /d unins000.exe >/dev/null
    msi /i "$work/new/mathdice.msi" || true
    "$wine" reg delete "$old_setup" /f >/dev/null
    [[ ! -e $installed ]] # it must refuse to share a folder with version 1.0's setup program

    msi /i "$work/new/mathdice.msi"
    diff --recursive "$work/new/mathdice" "$installed"
    [[ $(shortcuts) ]]
    smoke "$work/source" "$installed"
    for program in "$installed"/*.exe; do # its version information, which is in UTF-16
        tr -d '\0' <"$program" | grep -ac "ProductVersion$(version_in "$checkout")" >/dev/null
    done
    # Wine takes the system's language from LC_ALL, which the program must not see.
    printf '@%s\r\n' 'set LANG=' 'set LC_ALL=' \
        '"%ProgramFiles%\Math Dice\mathdice.exe" report --data-dir demo' >report.bat
    WINE_LOCALE=de_DE.UTF-8 "$wine" cmd /c report.bat | cmp - de.txt
    msi /x "$work/new/mathdice.msi"
    [[ ! -e $installed && ! $(shortcuts) && -f $own_data/mathdice.sqlite ]]
}

step_upgrade() {
    local last=$work/$last_release
    if [[ ! -d $last || ! -f $work/last/mathdice.msi ]]; then
        rm -rf "$work/last"
        afresh "$last"
        git -C "$checkout" archive "$last_release" | tar -C "$last" -x
        build_msi "$last" "$work/last" --folder-only
    fi
    start_clean
    msi /i "$work/last/mathdice.msi"
    smoke "$last" "$installed"
    mv demo "$installed/data" # a class's record, shared by all logins
    mathdice export >class.csv

    msi /i "$work/new/mathdice.msi"
    diff --recursive --exclude data "$work/new/mathdice" "$installed"
    [[ $("$wine" uninstaller --list 2>&1 | grep -c 'Math Dice') == 1 ]]
    mathdice export | same_tries class.csv
    mathdice export --data-dir "Z:$own_data" | same_tries tries.csv
    mathdice report --output upgraded.pdf
    msi /i "$work/last/mathdice.msi" || true # going back is refused
    cmp "$work/new/mathdice/mathdice.exe" "$installed/mathdice.exe"

    msi /x "$work/new/mathdice.msi"
    [[ $(ls "$installed") == data && -f $installed/data/mathdice.sqlite ]]
    [[ -f $own_data/mathdice.sqlite ]]
}

# Who answered what, and when. Later columns are added, or worked out afresh, by later versions.
same_tries() {
    diff <(cut -d, -f1-9 "$1") <(cut -d, -f1-9)
    echo "$1: all $(($(wc -l <"$1") - 1)) tries came through"
}

step_tests() {
    copy_checkout "$work/tested"
    python_for "$work/tested" "$work/testing"
    pip_into "$work/testing" colorama hypothesis psutil pytest pytest-qt xlwt
    rm "$work"/testing/Lib/site-packages/PySide6/plugins/texttospeech/*_{sapi,winrt}.dll
    # Wine keeps QT_ variables from Windows programs, but passes on those that begin WINEQT_.
    WINEQT_QPA_FONTDIR=Z:/usr/share/fonts/truetype/dejavu \
        run_python "$work/tested" "$work/testing" -m pytest 2>&1 </dev/null | cat
}

mkdir -p "$work"
exec {screen}< <(exec Xvfb -displayfd 1 -nolisten tcp -noreset -screen 0 1366x768x24 2>/dev/null)
screen_process=$!
trap 'kill $screen_process' EXIT
read -ru "$screen" display
export DISPLAY=:$display
unset MATHDICE_DATA_DIR
for step in "${steps[@]}"; do
    echo "== $step, after $SECONDS s"
    cd "$work"
    "step_$step"
done
echo "== Passed in $SECONDS s: ${steps[*]}"
