#!/usr/bin/env bash
# Prints a digest of all that the archive's program is built from. Two checkouts with one digest build the same program.
set -euo pipefail
cd "$(dirname "$0")/../.."

files=$(find pom.xml bin/relnotes src/build src/main -type f | LC_ALL=C sort)
{
  echo "$files"
  git hash-object --no-filters --stdin-paths <<<"$(while read -r file; do echo "$PWD/$file"; done <<<"$files")"
} | git hash-object --stdin
