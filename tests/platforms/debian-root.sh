#!/usr/bin/env bash
# Makes a minimal Debian root in FOLDER, with some more packages. Needs root and debootstrap.
#
#     debian-root.sh FOLDER [PACKAGE]...
set -euo pipefail
root=$1
shift
if [ ! -e "$root/etc/debian_version" ]; then
  debootstrap --variant=minbase bookworm "$root" >/dev/null
  cp /etc/hosts /etc/resolv.conf "$root/etc/"
fi
if [ $# -gt 0 ]; then
  chroot "$root" apt-get update -qq
  DEBIAN_FRONTEND=noninteractive chroot "$root" apt-get install -y -qq --no-install-recommends \
    -o Dpkg::Options::=--force-unsafe-io "$@" >/dev/null
fi
