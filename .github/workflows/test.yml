name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 20
          cache: npm
      - run: npm ci
      # VS Code needs a display and a Bangla font, which the Linux runner lacks.
      - run: sudo apt-get update && sudo apt-get install -y --no-install-recommends fonts-noto-core
        if: runner.os == 'Linux'
      - run: xvfb-run --auto-servernum --server-args='-screen 0 1920x1080x24' npm test
        if: runner.os == 'Linux'
      - run: npm test
        if: runner.os != 'Linux'
