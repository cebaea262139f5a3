#!/usr/bin/env bash
# A Russian 64-bit Windows with Python, under Debian's Wine.
#
#   packaging/wine.sh build             dist/Druzhina-VERSION-setup.exe, from the last commit
#   packaging/wine.sh setup             only make the Windows
#   packaging/wine.sh run PROGRAM ...   start a Windows program in it
#
# It needs micromamba, for conda-forge's Python for Windows, and root if a Debian package is missing.
# Everything goes in $DRUZHINA_WINE (by default in ~/.cache). .ci/windows sources this file for its functions.
set -euo pipefail

CHECKOUT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
BASE=${DRUZHINA_WINE:-${XDG_CACHE_HOME:-$HOME/.cache}/druzhina-wine}
export WINEPREFIX=$BASE/prefix
DRIVE=$WINEPREFIX/drive_c
SYSTEM=$DRIVE/windows/system32
ACCOUNT='Мастер Игры'
PROFILE=$DRIVE/users/$ACCOUNT
VERSION=$(git -C "$CHECKOUT" show HEAD:gui/druzhina_gui/__init__.py | sed -n 's/^__version__ = "\(.*\)"/\1/p')
DEBIAN_PACKAGES=(wine wine64 nsis xvfb binutils locales fonts-dejavu-core git)

# The locale gives Windows its code pages, 1251 and 866, and USER names its account.
# Wine drops variables that start with QT_, and passes on those that start with WINEQT_.
# With its debugger on, a crash would wait for ever in a dialog.
in_windows() {
    env -u PYTHONPATH -u PYTHONDONTWRITEBYTECODE -u PYTHONUNBUFFERED -u DRUZHINA_HOME -u PIP_CERT -u PIP_FIND_LINKS \
        LOCPATH="$BASE/locales" LC_ALL=ru_RU.UTF-8 USER="$ACCOUNT" WINEDEBUG=-all \
        WINEDLLOVERRIDES='mscoree,mshtml=;winemenubuilder.exe,winedbg.exe=d' \
        WINEPATH='C:\Python;C:\Python\Library\bin' WINEQT_QPA_FONTDIR='C:\Fonts' "$@"
}

# Python under Wine 8 cannot start with a plain file for its output, so it always gets a pipe.
windows() {
    in_windows timeout 3600 /usr/lib/wine/wine64 "$@" </dev/null 2>&1 | cat
}

start_windows() {
    install_debian_packages
    mkdir -p "$WINEPREFIX" "$BASE/locales"
    [ -d "$BASE/locales/ru_RU.UTF-8" ] || localedef -i ru_RU -f UTF-8 "$BASE/locales/ru_RU.UTF-8"
    local number
    exec {screen}< <(exec Xvfb ${DRUZHINA_DISPLAY:-} -displayfd 1 -screen 0 1366x768x24 -noreset -nolisten tcp 2>/dev/null)
    XVFB=$!
    trap stop_windows EXIT
    read -r number <&"$screen"
    export DISPLAY=:$number
    # Wine's services outlive the program that starts them, and would hold its pipe open.
    in_windows wineserver --persistent >/dev/null 2>&1
    in_windows /usr/lib/wine/wine64 wineboot </dev/null >/dev/null 2>&1
}

stop_windows() {
    wineserver --kill || true
    kill "$XVFB"
}

install_debian_packages() {
    if [ "$(dpkg-query -W -f '${Status}\n' "${DEBIAN_PACKAGES[@]}" 2>/dev/null | grep -c 'ok installed')" != ${#DEBIAN_PACKAGES[@]} ]; then
        apt-get update -qq
        DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${DEBIAN_PACKAGES[@]}" >/dev/null
    fi
}

from_conda_forge() {
    rm -rf "$1"
    MAMBA_ROOT_PREFIX=$BASE/conda micromamba create -q -y --platform win-64 --override-channels -c conda-forge -p "$@"
}

# A DLL with no code, whose exports ("name = library.name" lines on standard input) lead to another DLL.
# These stand in for parts of Windows that Wine lacks, and build.py refuses a build that holds one.
forwarder() {
    { printf 'LIBRARY %s\nEXPORTS\n' "$1" && cat; } >"$BASE/forwarder.def"
    ld -m i386pep --shared --entry 0 -o "$SYSTEM/$1" "$BASE/forwarder.def"
}

furnish_windows() {
    windows winecfg -v win10
    # Python 3.12 copies files with CopyFile2, which Wine 8 lacks.
    from_conda_forge "$DRIVE/Python" python=3.11
    rm -rf "$DRIVE/Python/lib" "$DRIVE/Python/bin" # micromamba's Linux habits, which would hide Lib.

    # Qt uses the ICU of Windows, whose functions have no version in their names.
    from_conda_forge "$BASE/icu" --no-deps icu=78
    cp "$BASE"/icu/Library/bin/icu{uc,dt}78.dll "$SYSTEM"
    objdump -p "$SYSTEM/icuuc78.dll" | sed -nE 's/.*\] (ucnv_\w+)_78$/\1 = icuuc78.\1_78/Ip' | sort -u | forwarder icuuc.dll
    # Rust's standard library, in python-calamine, takes its random numbers from here.
    forwarder bcryptprimitives.dll <<<'ProcessPrng = advapi32.SystemFunction036'
    # Given a colour profile, Qt calls a function that Wine 8 lacks.
    rm -f "$SYSTEM"/spool/drivers/color/*

    # Qt's offscreen platform reads fonts from a folder, and the real one asks for the system's message font.
    mkdir -p "$DRIVE/Fonts"
    cp /usr/share/fonts/truetype/dejavu/DejaVuSans{,-Bold}.ttf "$DRIVE/Fonts"
    local logfont
    logfont=$(python3 -c 'import struct; print(struct.pack("<5i8B64s", -12, 0, 0, 0, 400, 0, 0, 0, 1, 0, 0, 0, 0, "DejaVu Sans".encode("utf-16-le")).hex())')
    windows reg add 'HKCU\Control Panel\Desktop\WindowMetrics' /v MessageFont /t REG_BINARY /d "$logfont" /f >/dev/null
}

set_up_windows() {
    local recipe
    recipe=$(declare -f furnish_windows forwarder | sha256sum)
    if [ "$(cat "$WINEPREFIX/furnished" 2>/dev/null)" != "$recipe" ]; then
        furnish_windows
        echo "$recipe" >"$WINEPREFIX/furnished"
    fi
}

# The last commit, in the folder $1. Its .venv is kept, if it has one.
unpack_commit() {
    mkdir -p "$1"
    find "$1" -mindepth 1 -maxdepth 1 ! -name .venv -exec rm -rf {} +
    git -C "$CHECKOUT" archive HEAD | tar -x -C "$1"
}

build_installer() {
    local source=$PROFILE/Сборка
    unpack_commit "$source"
    (cd "$source" && windows python packaging/launch.py build --folder)
    # NSIS for Windows is a 32-bit program, so Debian's own packs the folder.
    python3 -B "$source/packaging/installer.py" "$source/dist/Druzhina" "$VERSION" "$source/build/icon.ico" "$CHECKOUT/dist"
}

if [ "${BASH_SOURCE[0]}" = "$0" ]; then
    case ${1:-} in
    setup) start_windows; set_up_windows ;;
    build) start_windows; set_up_windows; build_installer ;;
    run) start_windows; set_up_windows; windows "${@:2}" ;;
    *) sed -n '2,9s/^# \?//p' "$0" >&2 && exit 2 ;;
    esac
fi
