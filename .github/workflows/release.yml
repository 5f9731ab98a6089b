name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

defaults:
  run:
    shell: bash

env:
  # Players need not install Visual C++'s runtime.
  CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -Ctarget-feature=+crt-static

jobs:
  build:
    strategy:
      matrix:
        include:
          - { system: linux, runner: ubuntu-22.04 }
          - { system: windows, runner: windows-latest }
          - { system: macos, runner: macos-latest }
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
      - run: scripts/package
      - name: Play the exported demo to its end
        run: |
          target/release/smallkey test
          "$(target/release/smallkey export --for desktop -o demo)" --headless --replay games/lantern/tests/playthrough.replay
      - name: Compile and test the game in C
        if: matrix.system == 'windows'
        run: target/release/smallkey test games/duel
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: dist/*.tar.gz

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
      - name: Give each archive every system's player
        run: |
          mkdir dist
          for system in linux windows macos; do
            tar -xzf "$system"/*.tar.gz -C "$system" && rm "$system"/*.tar.gz
            mkdir -p "players/$system" && cp "$system"/*/smallkey-player* "players/$system"
          done
          for folder in {linux,windows,macos}/smallkey-*; do
            cp -R players "$folder"
            tar -czf "dist/${folder#*/}.tar.gz" -C "${folder%/*}" "${folder#*/}"
          done
      - if: github.ref_type == 'tag'
        run: gh release create "$GITHUB_REF_NAME" dist/* --draft --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
