name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        include:
          - { runner: ubuntu-22.04, target: x86_64-unknown-linux-gnu }
          - { runner: ubuntu-22.04-arm, target: aarch64-unknown-linux-gnu }
          - { runner: macos-15, target: aarch64-apple-darwin }
          - { runner: macos-15-intel, target: x86_64-apple-darwin }
    runs-on: ${{ matrix.runner }}
    env:
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v5
      - name: Build
        run: |
          rustup toolchain install stable --profile minimal
          cargo +stable build --release --locked
      - name: Take the binary through a task
        run: |
          echo 'checks: [{check: words, max: 3}]' | target/release/vcheck task start
          target/release/vcheck task attempt --text "it runs"
      - name: Pack
        run: |
          mkdir -p "vcheck-$TARGET/licences"
          cp target/release/vcheck README.md LICENSE "vcheck-$TARGET"
          git ls-files -z 'crates/*LICENSE*' | xargs -0 -I{} cp {} "vcheck-$TARGET/licences"
          tar -czf "vcheck-$TARGET.tar.gz" "vcheck-$TARGET"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: "*.tar.gz"

  publish:
    needs: build
    runs-on: ubuntu-22.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          sha256sum ./*.tar.gz > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes ./*.tar.gz SHA256SUMS
