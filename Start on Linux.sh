#!/bin/sh
# Run this file to open printkit's studio. It only finds a terminal and a Python; run.py does the rest.
cd "$(dirname "$0")" || exit

# A file manager may give it no window, in which to read a message or stop the studio.
if [ $# = 0 ] && [ ! -t 0 ] && [ ! -t 1 ] && [ -n "$DISPLAY$WAYLAND_DISPLAY" ]; then
    for terminal in "x-terminal-emulator -e" "gnome-terminal --" "ptyxis --" "konsole -e" "xfce4-terminal -x" "xterm -e"; do
        command -v "${terminal% *}" >/dev/null && exec $terminal sh "$PWD/${0##*/}"
    done
fi

fail() {
    printf '%s\n' "$@" "Press Enter to finish."
    read -r _
    exit 1
}

[ -f run.py ] || fail "This file needs the rest of printkit's folder beside it."
for python in python3 python3.14 python3.13 python3.12 python3.11; do
    if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
        "$python" run.py start "$@" || fail
        exit
    fi
done
fail "printkit needs Python 3.11 or newer, a free program, and did not find it." \
    "Install it with your system's package manager, and then run this file again." \
    "On Debian 12 or Ubuntu 24.04 and later, type: sudo apt install python3 python3-venv"
