#!/bin/sh
# Put Brass Button in your applications menu. The entry is a link, which leads back to this folder.
set -eu
here=$(dirname "$(readlink -f "$0")")
data=${XDG_DATA_HOME:-$HOME/.local/share}
mkdir -p "$data/applications" "$data/icons"
ln -sf "$here/brassbutton.desktop" "$data/applications/"
ln -sf "$here/brassbutton.png" "$data/icons/"
echo "Brass Button is in your applications menu."
