name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 75
    env:
      # The runner's Chrome, since Ubuntu's chromium package is only a pointer to a snap.
      CHROMIUM: /usr/bin/google-chrome
      RUSTUP_TOOLCHAIN: 1.95.0
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt
      - uses: actions/cache@v5
        with:
          path: ~/.cache/boulder-bop
          key: test-${{ hashFiles('Cargo.lock', 'Cargo.toml') }}
      - run: .ci/run
