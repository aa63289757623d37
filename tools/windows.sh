#!/usr/bin/env bash
# Runs a Windows program under Wine in a clone of HEAD, with Windows' Python on the path. Commit first.
#   tools/windows.sh python run.py test tests/sharing
#   tools/windows.sh cmd /c "Start on Windows.bat" --no-browser
# It needs micromamba and Debian's wine, wine64 and gcc-mingw-w64-x86-64-win32.
set -euo pipefail
cd "$(dirname "$0")/.."
home=${TMPDIR:-/tmp}/printkit-windows
# The space and the accent are there to be tripped over, as they are in people's names.
clone="$home/Zoé's files/printkit"
export WINEPREFIX=$home/wine WINEDEBUG=-all LC_ALL=C.UTF-8
mkdir -p "$home"

if [ ! -e "$home/ready" ]; then
    # Debian 12's Wine 8 cannot run Python 3.12 or later, and lacks one function that Rust libraries call.
    micromamba create -y -q -p "$home/python" --platform win-64 -c conda-forge python=3.11 pip >/dev/null
    wine winecfg -v win10 </dev/null >/dev/null 2>&1
    x86_64-w64-mingw32-gcc -shared -x c - -ladvapi32 \
        -o "$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll" <<'C'
#include <windows.h>
BOOLEAN NTAPI SystemFunction036(PVOID, ULONG);
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE data, SIZE_T size) { return SystemFunction036(data, (ULONG)size); }
C
    # Wine links Documents and the like to the real home folder, where the launcher would then write.
    find "$WINEPREFIX/drive_c/users" -type l -exec sh -c 'rm "$1" && mkdir "$1"' - {} \;
    touch "$home/ready"
fi

if ! cmp -s requirements.lock "$home/lock"; then
    download() {
        python3 -m pip download -qq --platform win_amd64 --python-version 3.11.13 --only-binary :all: \
            -d "$home/wheels" "$@"
    }
    download --no-deps -r <(grep -v ';' requirements.lock)
    # pip would judge a line's condition by this machine, so fetch each such line whatever it says.
    for wanted in $(grep -v '^ *#' requirements.lock | sed -n 's/ *;.*//p'); do
        download --no-deps "$wanted" || true
    done
    download hatchling editables colorama tzdata
    cp requirements.lock "$home/lock"
fi

[ -d "$clone" ] || git init -q "$clone"
git -C "$clone" fetch -q "$PWD" HEAD
git -C "$clone" checkout -q -f FETCH_HEAD
cd "$clone"

unset PIP_INDEX_URL PIP_EXTRA_INDEX_URL PYTHONPATH CI
export PIP_NO_INDEX=1 PIP_CONFIG_FILE=nul PIP_FIND_LINKS="Z:$home/wheels"
export WINEPATH="Z:$home/python;Z:$home/python/Library/bin"
# Python under Wine needs pipes for its output.
wine "$@" </dev/null 2>&1 | cat
