name: test
on:
  push:
    branches: [main]
  pull_request:
permissions:
  contents: read
jobs:
  verify:
    runs-on: ubuntu-latest
    strategy:
      matrix:
        java: [17, 21]
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: ${{ matrix.java }}
          cache: maven
      - run: mvn -B verify -Dthorough
      - run: bash .ci/exit-statuses
      - name: The Action's comment, with the runner's own gh
        run: bash .ci/real-gh
      - run: shellcheck --external-sources bin/* .ci/* src/action/*.sh
