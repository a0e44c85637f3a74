# What windows.sh and newest.sh share. Each sets $checkout and $work before it calls these.

afresh() { rm -rf "$1" && mkdir -p "$1"; }

# Tracked and new files, as they are now.
copy_checkout() {
    afresh "$1"
    git -C "$checkout" ls-files -z --cached --others --exclude-standard |
        tar -C "$checkout" --null --ignore-failed-read -T - -c | tar -C "$1" -x
}

# Makes Debian 13 in $work/root, and $work/debian, which runs a command there with $work in sight.
# The mounts are private to each command, so none is ever left behind.
make_debian() {
    rm -rf "$work/root"
    unshare --mount debootstrap --variant=minbase trixie "$work/root" >/dev/null
    cat >"$work/debian" <<'END'
#!/bin/bash
exec unshare --mount bash -ec '
    root=$0/root
    mkdir -p "$root$0" "$root/tmp/.X11-unix"
    mount --bind "$0" "$root$0"
    mount --types proc proc "$root/proc"
    for each in /dev /sys; do mount --rbind $each "$root$each"; done
    exec chroot "$root" env --chdir="$PWD" "$@"' "$(dirname "$(realpath "$0")")" "$@"
END
    chmod +x "$work/debian"
}
