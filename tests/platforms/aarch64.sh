#!/usr/bin/env bash
# Runs the tests of the rules, the coach and the golden deals as aarch64 code.
# Needs Rust's aarch64-unknown-linux-gnu target, gcc-aarch64-linux-gnu, libc6-dev-arm64-cross and qemu-user.
set -euo pipefail
cd "$(dirname "$0")/../.."
export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc
export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER="qemu-aarch64 -L /usr/aarch64-linux-gnu"
cargo test --locked --target aarch64-unknown-linux-gnu --lib "$@" -- \
  mastermind:: card_match:: rng:: game_code:: --skip app::
