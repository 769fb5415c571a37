#!/usr/bin/env bash
# Installs the last commit in three ways into FOLDER, and plays a move with each.
# Needs root, debootstrap, and what .ci/run installs and packaging/deb.sh needs.
#
#     install.sh FOLDER [OPTION OF CARGO INSTALL]...
set -euo pipefail
folder=$(realpath -m "$1")
shift
source=$(realpath "$(dirname "$0")/../..")
name=pegs-and-pairs
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$source/target}
mkdir -p "$folder/crate"
cd "$folder"

XDG_RUNTIME_DIR=$(mktemp -d /tmp/$name.XXXXXX)
export XDG_RUNTIME_DIR
trap 'rm -r "$XDG_RUNTIME_DIR"' EXIT

play() {
  GSETTINGS_BACKEND=memory xvfb-run -a -s "-screen 0 1280x800x24 -noreset" dbus-run-session -- \
    /usr/bin/python3 "$source/tests/real_window.py" "$1" -k test_mastermind_is_won -k test_card_match
}

"$source/packaging/deb.sh"
"$source/tests/platforms/debian-root.sh" root
cp "$CARGO_TARGET_DIR/${name}_"*.deb root/tmp/$name.deb
"$source/tests/platforms/debian-root.sh" root /tmp/$name.deb
# The root sees no library or font of this machine, only the folders where the test's sockets lie.
cat >in-root <<'SCRIPT'
#!/bin/sh
exec unshare --mount sh -ec 'for lent in /dev /proc /tmp /run; do mount --rbind $lent "$0$lent"; done
  exec chroot "$0" /usr/bin/pegs-and-pairs "$@"' "$(dirname "$0")/root" "$@"
SCRIPT
chmod +x in-root
play in-root

cargo install --locked --force --root from-git --git "file://$source" "$@"
play from-git/bin/$name

cargo package --locked --no-verify --manifest-path "$source/Cargo.toml"
tar -xzf "$CARGO_TARGET_DIR/package/$name-"*.crate -C crate --strip-components 1
cargo install --locked --force --root from-crate --path crate "$@"
play from-crate/bin/$name
