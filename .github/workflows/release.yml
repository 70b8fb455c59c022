name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: 1.95.0

defaults:
  run:
    shell: bash

jobs:
  archive:
    strategy:
      matrix:
        include:
          - { name: macos-arm, os: macos-latest }
          - { name: macos-intel, os: macos-15-intel }
          - { name: windows, os: windows-latest }
          # In older systems than the runner's, so that the programs run on older C libraries too.
          - { name: linux, os: ubuntu-24.04, container: "buildpack-deps:bookworm" }
          - { name: headless, os: ubuntu-24.04, container: "almalinux:8", kind: headless }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    steps:
      - if: matrix.kind == 'headless'
        run: dnf install -y gcc git
      - uses: actions/checkout@v7
      - uses: dtolnay/rust-toolchain@1.95.0
      - name: Check that this system plays the same games
        run: cargo test --locked --no-default-features --features commands --test suite -- simulation hash_is_pinned
      - run: scripts/package ${{ matrix.kind }}
      - uses: actions/upload-artifact@v7
        with:
          name: archive-${{ matrix.name }}
          path: target/archives/boulder-bop-*

  publish:
    needs: archive
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: archive-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" ./boulder-bop-* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
