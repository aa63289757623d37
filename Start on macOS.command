#!/bin/sh
# Double-click this file to open printkit's studio. It only finds a Python; run.py does the rest.
cd "$(dirname "$0")" || exit

fail() {
    printf '%s\n' "$@" "Press Return to finish."
    read -r _
    exit 1
}

[ -f run.py ] || fail "This file needs the rest of printkit's folder beside it."
for python in python3 /Library/Frameworks/Python.framework/Versions/3.*/bin/python3 /opt/homebrew/bin/python3; do
    # Apple's own is too old, and trying it may offer to install the developer tools.
    [ "$(command -v "$python")" = /usr/bin/python3 ] && continue
    if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
        "$python" run.py start "$@" || fail
        exit
    fi
done
fail "printkit needs Python 3.11 or newer, a free program. The one that comes with macOS is too old." \
    "Install it from https://www.python.org/downloads/ and then double-click this file again."
