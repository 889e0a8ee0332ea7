# A tag such as v1.2.0 gets the wheels and the tarball. Started by hand on a branch, this only builds
# and tries them. cibuildwheel's settings are in pyproject.toml.
name: Release

on:
  push:
    tags: ["v[0-9]*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  wheel:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-15-intel, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - name: Build the wheel, install it and try it
        uses: pypa/cibuildwheel@v4.2.0
      - uses: actions/upload-artifact@v7
        with:
          name: wheel-${{ matrix.os }}
          path: wheelhouse/*.whl
          if-no-files-found: error

  linux-wheel:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, ubuntu-24.04-arm]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
          generate-run-shell: false
      - run: make setup wheel
      - name: Install it and try it
        run: |
          python3 -m venv "$RUNNER_TEMP/venv"
          "$RUNNER_TEMP/venv/bin/pip" install build/wheel/*.whl
          "$RUNNER_TEMP/venv/bin/gpuenum" CUDA_ERROR_ILLEGAL_ADDRESS
          "$RUNNER_TEMP/venv/bin/gpuenum-gen" dump tests/fixtures/numbers.h
      - uses: actions/upload-artifact@v7
        with:
          name: wheel-${{ matrix.os }}
          path: build/wheel/*.whl
          if-no-files-found: error

  release:
    needs: [wheel, linux-wheel]
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v8
        with:
          pattern: wheel-*
          path: dist
          merge-multiple: true
      - run: pipx run twine check --strict dist/*.whl
      - name: Write the tarball and try it
        run: |
          make dist
          tar -xzf gpuenum-*.tar.gz -C "$RUNNER_TEMP"
          cd "$RUNNER_TEMP"/gpuenum-*/
          make -j"$(nproc)"
          build/gpuenum CUDA_ERROR_ILLEGAL_ADDRESS
      - name: Fetch the sources that the LGPL requires beside the Linux wheels
        run: awk '$4 ~ /^LGPL/ { print $5 }' packaging/wheel/carried.txt | xargs -n 1 curl -fsSLO --output-dir dist
      - name: Attach them to the tag
        if: github.ref_type == 'tag'
        run: |
          tarball=gpuenum-${GITHUB_REF_NAME#v}.tar.gz
          [ -f "$tarball" ] || { echo "::error::The tag is not the version in runtime/gpuenum.h." && exit 1; }
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --notes ''
          gh release upload "$GITHUB_REF_NAME" --clobber "$tarball" dist/*
        env:
          GH_TOKEN: ${{ github.token }}
