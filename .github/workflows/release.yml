# On a tag such as v1.2.3: builds and tries the archives, and puts them in a draft release.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  archive:
    strategy:
      matrix:
        include:
          - { step: linux, runner: ubuntu-24.04 }
          - { step: windows, runner: ubuntu-24.04 }
          - { step: macos, runner: macos-15 }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 90
    env:
      RUSTUP_TOOLCHAIN: 1.95.0
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - if: runner.os == 'Linux'
        uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: ${{ runner.temp }}/bin/micromamba
          init-shell: none
      - if: runner.os == 'Linux'
        name: Allow the network namespace in which the binary is tried
        run: |
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
          echo "$RUNNER_TEMP/bin" >>"$GITHUB_PATH"
      - run: scripts/release ${{ matrix.step }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.step }}
          path: target/archives/*
          if-no-files-found: error

  publish:
    needs: archive
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: archives
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" archives/* --draft --verify-tag --title "Parlour $GITHUB_REF_NAME"
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
