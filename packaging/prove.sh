#!/usr/bin/env bash
# Prove both Linux downloads in a minimal Debian with no Python and no network, as an ordinary
# user: sudo packaging/prove.sh [FOLDER_OF_DOWNLOADS [DEBIAN_RELEASE]]. Needs debootstrap.
set -euo pipefail
trap 'echo "prove.sh failed at line $LINENO: $BASH_COMMAND" >&2' ERR
here=$(dirname "$(realpath "$0")")
out=$(realpath "${1:-$here/../dist}")
release=${2:-bookworm}
clean=$out/work/$release
root=$out/work/proof

if [[ ! -e $clean/ready ]]; then
    rm -rf "$clean"
    debootstrap --variant=minbase --include=xvfb,xauth,xdotool "$release" "$clean" >/dev/null
    # Fetch what any desktop has and the .deb asks for, to be installed later with no network.
    chroot "$clean" apt-get -qq update
    chroot "$clean" apt-get -qq clean
    chroot "$clean" apt-get -qq satisfy --download-only --no-install-recommends \
        "$(dpkg-deb --field "$out"/*.deb Depends)"
    chroot "$clean" useradd --create-home pupil
    touch "$clean/ready"
fi
rm -rf "$root"
cp -a "$clean" "$root"
cp "$here/smoke.sh" "$out"/*.deb "$out"/*.tar.xz "$root/srv"
xz --decompress "$root"/srv/*.tar.xz # a minimal Debian has no xz

# as USER SCRIPT: in the root, with an empty network, and with no process left afterwards.
as() {
    unshare --net --pid --fork --mount-proc="$root/proc" chroot "$root" \
        env -i PATH=/usr/sbin:/usr/bin su --login "$1" --command "set -e; $2"
}
smoke='xvfb-run -s "-screen 0 1366x768x24" bash /srv/smoke.sh'
own_data=/home/pupil/.local/share/mathdice

echo "== The portable folder"
as pupil "tar -xf /srv/*.tar; mkdir portable; cd portable; $smoke ~/mathdice/mathdice"
[[ -n $(ls "$root/home/pupil/mathdice/data") && ! -e $root$own_data ]]
as pupil 'tar -xf /srv/*.tar; mathdice/mathdice export | cmp - portable/tries.csv'

echo "== As on a FAT stick: no links, one case, and only .exe, .com and .bat files can be run"
as pupil "mkdir stick; tar -xf /srv/*.tar -C stick"
stick=$root/home/pupil/stick
[[ -z $(find "$stick" -type l -o -type f -links +1 -o -name '*[<>:"\\|?*]*') ]]
[[ -z $(find "$stick" | sort --ignore-case | uniq --ignore-case --repeated) ]]
find "$stick" -type f ! -name '*.com' -exec chmod a-x {} +
as pupil "cd stick; $smoke ~/stick/mathdice/from-stick.com"
[[ -n $(ls "$stick/mathdice/data") && ! -e $root$own_data ]]

echo "== The .deb"
apt='DEBIAN_FRONTEND=noninteractive apt-get -qq -o Dpkg::Use-Pty=0'
install="$apt install --reinstall --no-install-recommends /srv/*.deb >/dev/null"
as root "$install"
as pupil "mkdir installed; cd installed; $smoke mathdice"
[[ -f $root/usr/share/applications/mathdice.desktop && ! -e $root/opt/mathdice/data ]]
as root "$install; mkdir /opt/mathdice/data; cp $own_data/*.* /opt/mathdice/data"
as root 'dpkg --purge mathdice >/dev/null'
[[ ! -e $root/opt/mathdice/mathdice && -n $(ls "$root/opt/mathdice/data") ]]
as root "rm -r /opt/mathdice; $install"
as pupil 'mathdice export | cmp - installed/tries.csv'

[[ -z $(find "$root/usr/bin" "$root/usr/lib" -iname '*python*' -type f) ]]
echo "Both downloads work. Their PDFs are in $root/home/pupil."
