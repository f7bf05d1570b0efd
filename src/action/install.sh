#!/usr/bin/env bash
# usage: install.sh RELEASES-ADDRESS FOLDER [SHA-256]
# Unpacks this checkout's released archive into FOLDER and prints the path of its launcher. It prints nothing if no
# release was built from the sources in this checkout; the caller then builds them.
#
# A release has a file named DIGEST.sha256, where DIGEST is what source-digest.sh prints, and that file has the
# archive's SHA-256. So a tag, a commit and a branch all find the release, as long as their sources are its sources.
set -euo pipefail
here=$(dirname "$0")
# shellcheck source=src/action/common.sh
. "$here/common.sh"
releases=$1 folder=$2 expected=${3:-}

download() {
  curl --fail --silent --location --proto-redir =https --retry 2 --max-time 120 \
    --output "$folder/$1" "$releases/download/v$version/$1"
}

version=$(sed -n 's|^  <version>\(.*\)</version>$|\1|p' "$here/../../pom.xml")
archive=relnotes-$version.tar.gz
mkdir -p "$folder"
if [ -z "$expected" ]; then
  sums=$(bash "$here/source-digest.sh").sha256
  download "$sums" || exit 0
  read -r expected _ <"$folder/$sums"
  download "$archive" || exit 0
else
  download "$archive" || fail "cannot download $archive from $releases"
fi

if has_command sha256sum; then actual=$(sha256sum <"$folder/$archive"); else actual=$(shasum -a 256 <"$folder/$archive"); fi
[ "${actual%% *}" = "$expected" ] || fail "$archive has the SHA-256 ${actual%% *}, but should have $expected; it was not run"
(cd "$folder" && tar -xzf "$archive")
echo "$folder/relnotes-$version/bin/relnotes"
