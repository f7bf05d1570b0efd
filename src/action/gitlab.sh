#!/usr/bin/env bash
# usage: gitlab.sh [OPTIONS-OF-RELNOTES-REPORT...]
# Reviews a merge request in a GitLab job, and writes upgrade.html. It exits as relnotes does. With a token in
# RELNOTES_COMMENT_TOKEN it keeps one comment with the summary on the merge request.
set -euo pipefail
here=$(dirname "$0")
# shellcheck source=src/action/common.sh
. "$here/common.sh"

[ -n "${CI_MERGE_REQUEST_IID:-}" ] || fail 'this job must run in a merge request pipeline'
request=projects/${CI_MERGE_REQUEST_PROJECT_ID:-$CI_PROJECT_ID}/merge_requests/$CI_MERGE_REQUEST_IID
folder=$(mktemp -d)
# The header is in a file so that the token is not among curl's arguments, which other processes can see.
if [ -n "${RELNOTES_COMMENT_TOKEN:-}" ]; then
  echo "PRIVATE-TOKEN: $RELNOTES_COMMENT_TOKEN"
else
  echo "JOB-TOKEN: ${CI_JOB_TOKEN:-}"
fi >"$folder/header"

# usage: api METHOD PATH [CURL-ARGUMENTS...]
api() {
  curl --fail --silent --show-error --max-time 60 --header "@$folder/header" --request "$1" "$CI_API_V4_URL/$2" "${@:3}"
}

# Prints the id of the comment that an earlier job wrote, or nothing. Anyone can write the marker, so the author must
# match too.
own_comment() {
  local author page=1 notes id
  author=$(api GET user | jq -e .id) || return
  while :; do
    notes=$(api GET "$request/notes?per_page=100&page=$page") || return
    id=$(jq -r --argjson author "$author" --arg marker "$marker" \
      '[.[] | select(.author.id == $author and (.body | startswith($marker)))][0].id // empty' <<<"$notes")
    if [ -n "$id" ] || [ "$(jq length <<<"$notes")" -lt 100 ]; then break; fi
    page=$((page + 1))
  done
  echo "$id"
}

# usage: comment create|update-only <MARKDOWN
comment() {
  local id send=(--header 'Content-Type: application/json' --data-binary "@$folder/comment.json" --output /dev/null)
  # GitLab runs a line that starts with a slash, such as /merge, as a command. A backslash makes it text.
  sed 's|^\([[:space:]]*\)/|\1\\/|' | jq -Rs --arg marker "$marker" '{body: ($marker + "\n" + .)}' >"$folder/comment.json"
  [ -n "${RELNOTES_COMMENT_TOKEN:-}" ] || return 0
  id=$(own_comment) || return
  if [ -n "$id" ]; then
    api PUT "$request/notes/$id" "${send[@]}"
  elif [ "$1" = create ]; then
    api POST "$request/notes" "${send[@]}"
  fi
}

keep_comment() {
  comment "$1" || echo "relnotes: warning: the comment could not be written. Its token needs the scope 'api'." >&2
}

# Whatever stops the script early, an earlier job's comment must not go on saying that all is well.
finish() {
  if [ -z "${finished:-}" ]; then
    failure_note "${CI_JOB_URL:-}" | keep_comment update-only
    status=2
  fi
  rm -rf "$folder"
  exit "$status"
}
trap finish EXIT

relnotes=${RELNOTES:-}
if [ -z "$relnotes" ]; then
  origin=$(git -C "$here" remote get-url origin)
  relnotes=$(bash "$here/install.sh" "${origin%.git}/releases" "$folder/release" "${RELNOTES_ARCHIVE_SHA256:-}")
fi
relnotes=${relnotes:-$here/../../bin/relnotes}

# A pipeline for merged results has a merge into the target checked out, and names that target. Others do not.
base=${CI_MERGE_REQUEST_TARGET_BRANCH_SHA:-$CI_MERGE_REQUEST_DIFF_BASE_SHA}
fetch_merge_base "$base"
options=("--base=$base")

# The variable has the description as it was when the pipeline began, and only its first part.
if ! api GET "$request" | jq -r '.title + "\n\n" + (.description // "")' >"$folder/description.txt"; then
  [ "${CI_MERGE_REQUEST_DESCRIPTION_IS_TRUNCATED:-}" != true ] || fail 'the description is long, and could not be fetched'
  echo "relnotes: warning: the current description could not be fetched, so the pipeline's copy is used." >&2
  printf '%s\n\n%s\n' "${CI_MERGE_REQUEST_TITLE:-}" "${CI_MERGE_REQUEST_DESCRIPTION:-}" >"$folder/description.txt"
fi
if is_from_bot "$folder/description.txt" "${GITLAB_USER_LOGIN:-}" "${CI_MERGE_REQUEST_SOURCE_BRANCH_NAME:-}"; then
  options+=("--bumps=$folder/description.txt")
fi

json=$folder/relnotes.json
status=0
"$relnotes" report "${options[@]}" "$@" -o json --out-file "$json" </dev/null || status=$?
[ -f "$json" ] || exit
"$relnotes" parse "$json" --max-input-size 2GB -o html --out-file upgrade.html
"$relnotes" parse "$json" --max-input-size 2GB --summary | tee "$folder/comment.md"
if [ "$status" = 0 ] && upgrades_nothing "$json"; then
  nothing_note | keep_comment update-only
else
  keep_comment create <"$folder/comment.md"
fi
finished=true
