#!/usr/bin/env bash
# Run the README's test command as a newcomer would, in a bare Debian 13 with the newest Python
# and PySide6. As root, with debootstrap, git and micromamba:
#     packaging/newest.sh FOLDER [PYTEST_ARGUMENT...]
# Debian and Python are kept in FOLDER/newest-work; the libraries are installed anew each time.
set -Eeuo pipefail
trap 'echo "newest.sh failed at line $LINENO: $BASH_COMMAND" >&2' ERR
if [[ $# == 0 || $EUID != 0 || $(realpath -m -- "$1") == *[[:space:]]* ]]; then
    echo "As root: newest.sh FOLDER [PYTEST_ARGUMENT...], with no space in the folder's path." >&2
    exit 2
fi
checkout=$(dirname "$(dirname "$(realpath "$0")")")
work=$(realpath -m -- "$1")/newest-work # all that is ever deleted is in here
source "$checkout/packaging/debian.sh"

if [[ ! -x $work/python/bin/python3 ]]; then
    afresh "$work"
    make_debian
    # Debian's own Python is a release or two behind.
    micromamba create --quiet --yes --root-prefix "$work/conda" --prefix "$work/python" \
        --channel conda-forge python
fi
copy_checkout "$work/source"
cd "$work/source"
# pip trusts whom it trusts outside, as it must behind a proxy.
cp /etc/ssl/certs/ca-certificates.crt "$work"
inside() {
    "$work/debian" env -i HOME=/root LANG=C.UTF-8 PIP_CERT="$work/ca-certificates.crt" \
        PATH="$work/python/bin:/usr/sbin:/usr/bin" "$@"
}

result=0
inside python3 packaging/bootstrap.py test "${@:2}" || result=$?
inside .venv/bin/python -c 'import PySide6, sys; print("PySide6", PySide6.__version__, sys.version)'
exit $result
