#!/usr/bin/env bash
# The GitHub Action: runs a diff or a report once, then derives the step summary and the counts from its JSON.
set -euo pipefail

relnotes=${RELNOTES:-$GITHUB_ACTION_PATH/bin/relnotes}
summary_limit=1000KB # GitHub shows nothing at all of a summary above 1 MiB.

fail() {
  echo "relnotes: error: $1" >&2
  exit 2
}

# Some runners default to Java 8 or 11. setup-java would change the JDK for the caller's later steps too.
for home in "${JAVA_HOME_17_X64:-}" "${JAVA_HOME_17_arm64:-}" "${JAVA_HOME_21_X64:-}" "${JAVA_HOME_21_arm64:-}"; do
  if [ -n "$home" ]; then
    export JAVA_HOME=$home
    break
  fi
done
[ -n "${JAVA_HOME:-}" ] || command -v java >/dev/null ||
  fail 'this runner has no Java; add a step before this one: actions/setup-java, with java-version 17 or later'
[ -z "${INPUT_TOKEN:-}" ] || export GH_TOKEN=$INPUT_TOKEN

# The cache's key is a digest of the source, so a jar that is there is current, whatever the files' times say.
built=${GITHUB_ACTION_PATH:-}/target/launcher/relnotes.jar
if [ -f "${RELNOTES_JAR_CACHE:-}/relnotes.jar" ]; then
  mkdir -p "${built%/*}"
  cp "$RELNOTES_JAR_CACHE/relnotes.jar" "$built"
fi

variable_of() {
  printf 'INPUT_%s' "$1" | tr 'a-z-' 'A-Z_'
}

is_on() {
  local variable
  variable=$(variable_of "$1")
  case ${!variable:-false} in
    true | True | TRUE) return 0 ;;
    false | False | FALSE) return 1 ;;
    *) fail "the input '$1' must be true or false" ;;
  esac
}

options=()
for name in from to fail-on accept kind exclude-kind component author audience pr grep tag-prefix project as-version format baseline base; do
  variable=$(variable_of "$name")
  value=${!variable:-}
  value=${value%$'\n'}
  # A list may be written one item a line.
  [ "$name" = grep ] || value=${value//$'\n'/,}
  [ -z "$value" ] || options+=("--$name=$value")
done
for name in allow-gaps breaking risky security mentioned update-baseline no-bots strict; do
  if is_on "$name"; then options+=("--$name"); fi
done
while read -r path; do
  path=${path%$'\r'}
  [ -z "$path" ] || options+=("--against=$path")
done <<<"${INPUT_AGAINST:-}"

layout=(--max-output-size "$summary_limit")
[ -z "${INPUT_GROUP_BY:-}" ] || layout+=("--group-by=$INPUT_GROUP_BY")
if is_on summary; then layout+=(--summary); fi

operands=()
while read -r source; do
  source=${source%$'\r'}
  [ -z "$source" ] || operands+=("$source")
done <<<"${INPUT_SOURCES:-}"
folder=$(mktemp -d "${RUNNER_TEMP:-${TMPDIR:-/tmp}}/relnotes.XXXXXX")
pull_request=
[ ! -f "${GITHUB_EVENT_PATH:-}" ] || ! command -v jq >/dev/null || pull_request=$(jq -r '.pull_request.number // empty' "$GITHUB_EVENT_PATH")
command='diff'
if [ -n "${INPUT_MANIFEST:-}" ]; then
  [ ${#operands[@]} -eq 0 ] || fail "give the input 'manifest' or 'sources', not both"
  command=report
  operands=("$INPUT_MANIFEST")
elif [ ${#operands[@]} -eq 0 ]; then
  [ -n "$pull_request" ] || fail "give the input 'sources' or 'manifest', or run on a pull request with jq installed"
  command=report
  if [ -z "${INPUT_BASE:-}" ]; then
    jq -r '.pull_request | .title + "\n\n" + (.body // "")' "$GITHUB_EVENT_PATH" >"$folder/description.txt"
    options+=("--bumps=$folder/description.txt")
  fi
  # With no checkout there is nothing to search.
  [ -n "${INPUT_AGAINST:-}" ] || [ ! -e .git ] || options+=(--against=.)
fi
comment=false
if is_on comment; then comment=true; fi

json=$folder/relnotes.json
status=0
"$relnotes" "$command" ${options[@]+"${options[@]}"} -o json --out-file "$json" -- ${operands[@]+"${operands[@]}"} </dev/null || status=$?
if [ ! -f "$json" ]; then
  echo '**relnotes failed.** The log of this step says why.' >>"$GITHUB_STEP_SUMMARY"
  exit 2
fi

if [ -n "${RELNOTES_JAR_CACHE:-}" ] && [ -f "$built" ]; then
  mkdir -p "$RELNOTES_JAR_CACHE"
  cp "$built" "$RELNOTES_JAR_CACHE"
fi

stored() {
  "$relnotes" parse "$json" --max-input-size 2GB "$@" || exit 2
}

stored "${layout[@]}" >>"$GITHUB_STEP_SUMMARY"
stored -o annotations
if $comment; then
  stored --summary >"$folder/comment.md"
  bash "$(dirname "$0")/comment.sh" "$pull_request" "$folder/comment.md" ||
    echo "::warning::relnotes could not write its comment. That needs a pull request, gh, and the permission 'pull-requests: write', which forks do not get."
fi
stored -o jsonl >"$folder/entries.jsonl"

# A quote inside a string is escaped, so these patterns can only match keys.
count() {
  grep -cE "$1" "$folder/entries.jsonl" || true
}

{
  echo "json=$json"
  echo "changes=$(count .)"
  echo "breaking=$(count ',"breaking":true,')"
  echo "risky=$(count ',"breaking":true,|,"risks":\["')"
  echo "security=$(count ',"security":true[,}]')"
  echo "mentioned=$(count ',"hits":\[\{')"
  echo "features=$(count ',"kind":"feature",')"
  echo "fixes=$(count ',"kind":"fix",')"
  if grep -q '^ *"complete": false' "$json"; then echo complete=false; else echo complete=true; fi
} >>"$GITHUB_OUTPUT"
exit "$status"
