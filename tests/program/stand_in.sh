#!/bin/sh
# Stands in for a package manager or a build tool, by the name under which it is run. It keeps its state in $HOME.
# RUST and QT give the versions of the tools that are there at first, and WEB_RUST that of Debian's rustc-web.
# CLASHES names a package that cannot be installed.

is_installed() {
    grep -qxF "$1" "$HOME/installed"
}

provide() {
    for tool; do
        [ -e "$HOME/bin/$tool" ] || ln -s "$(realpath "$0")" "$HOME/bin/$tool"
    done
}

install_packages() {
    case " $* " in *" ${CLASHES:-none} "*) exit 1 ;; esac
    for package; do
        case $package in
        -* | install) continue ;;
        rust | rustc-web) provide cargo rustc ;;
        qmake6 | qt6-base | qt6-qtbase-devel) provide qmake6 ;;
        esac
        echo "$package" >>"$HOME/installed"
    done
}

case "${0##*/} ${1:-}" in
"sudo "*) exec "$@" ;;
"apt-get install" | "dnf install" | "pacman -S") install_packages "$@" ;;
"dpkg-query "*) is_installed "$3" && echo installed ;;
"rpm "*) is_installed "$3" ;;
"pacman --deptest") is_installed "$2" ;;
"qmake6 -query") echo "${QT:-6.4.2}" ;;
"cargo --version" | "rustc --version")
    is_installed rustc-web && RUST=${WEB_RUST:-}
    echo "${0##*/} ${RUST:-1.96.0} (a stand-in)"
    ;;
"cargo build")
    # The failure ends scripts/play, which would otherwise start the game.
    echo >"$HOME/built"
    exit 1
    ;;
esac
