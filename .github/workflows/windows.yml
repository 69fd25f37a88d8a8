# This workflow has been checked by actionlint, and has not yet been run.
name: Windows

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  windows:
    runs-on: windows-latest
    timeout-minutes: 120
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95.0 --profile minimal --component clippy && rustup default 1.95.0
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cargo/registry
            target
          key: windows-${{ hashFiles('Cargo.lock') }}
      - run: cargo clippy --locked --workspace --all-targets -- -D warnings
      - run: cargo test --locked --workspace
      - run: cargo run --locked -p editor -- export --target windows --out out
      - name: Play each game from the zip
        run: |
          unzip -q out/*.zip -d "$RUNNER_TEMP/Jeux vidéo"
          cd "$RUNNER_TEMP"
          for id in mansion shell-shot pathlight ricochet survivors; do
            "Jeux vidéo/Shutter Manor/shutter-manor.exe" --game "$id" --headless --autoplay skilled --seed 1 --seconds 60 --report - |
              jq -e '.errors == 0 and .ticks > 0'
          done
      - uses: actions/upload-artifact@v4
        with:
          name: shutter-manor-windows
          path: out/*.zip
