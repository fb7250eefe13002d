#!/bin/sh
# Put Brass Button in your applications menu, with an entry that leads back to this folder.
set -eu
here=$(dirname "$(readlink -f "$0")")
menu=${XDG_DATA_HOME:-$HOME/.local/share}/applications
mkdir -p "$menu"
{
    grep -v -e '^#' -e '^Exec=' -e '^Icon=' "$here/brassbutton.desktop"
    printf 'Path=%s\nExec=env ./brassbutton\nIcon=%s/brassbutton.png\n' "$here" "$here"
} >"$menu/brassbutton.desktop"
echo "Brass Button is in your applications menu."
