# Builds and tests a tag such as v0.3.0, and attaches the archives to its release.
name: release
on:
  push:
    tags: ['v*']
permissions:
  contents: write
jobs:
  release:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
      - run: mvn -B verify -Dthorough
      - run: bash .ci/release-files "$GITHUB_REF_NAME"
      - name: Attach the archives
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          if gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1; then
            gh release upload "$GITHUB_REF_NAME" target/release/*
          else
            gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes target/release/*
          fi
