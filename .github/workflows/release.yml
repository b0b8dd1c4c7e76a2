# Builds the stand-alone apps and the wheel for a tag such as v1.0.0, and drafts a release.
#
# UNTRIED: this workflow has never been run, and nobody has built or opened the Windows or macOS
# app. Only packaging/build_app.py on Linux has been tried. Open each app before publishing.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  app:
    strategy:
      fail-fast: false
      matrix:
        # The app runs on no Linux older than the one that built it.
        system: [ubuntu-22.04, windows-latest, macos-latest, macos-15-intel]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Install the libraries that go into the app
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y libegl1 libgl1 libdbus-1-3 libfontconfig1 libglib2.0-0 \
            libx11-xcb1 libxkbcommon-x11-0 libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 \
            libxcb-randr0 libxcb-shape0 libxcb-sync1 libxcb-xfixes0
      - run: python -m pip install uv
      - run: uv run --no-dev --group app python packaging/build_app.py
      - if: runner.os == 'Linux'
        run: uv build
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: dist/hotstove-*
          if-no-files-found: error

  draft:
    needs: app
    if: github.ref_type == 'tag'
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          NOTES: >-
            docs/install.md says which file to take, and how to open it.
            The Windows and macOS apps are unsigned, and have not been tried by a person.
        run: gh release create "$GITHUB_REF_NAME" hotstove-* --draft --notes "$NOTES"
