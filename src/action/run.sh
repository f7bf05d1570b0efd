#!/usr/bin/env bash
# The GitHub Action: runs a diff or a report once, then derives the step summary and the counts from its JSON.
set -euo pipefail

here=$(dirname "$0")
# shellcheck source=src/action/common.sh
. "$here/common.sh"
# shellcheck source=src/action/github.sh
. "$here/github.sh"

summary_limit=1000KB # GitHub shows nothing at all of a summary above 1 MiB.
server=${GITHUB_SERVER_URL:-https://github.com}
folder=$(mktemp -d "${RUNNER_TEMP:-${TMPDIR:-/tmp}}/relnotes.XXXXXX")
if [ -n "${INPUT_TOKEN:-}" ]; then
  export GH_TOKEN=$INPUT_TOKEN
  git_server=$server
  git_header="Authorization: Basic $(printf 'x-access-token:%s' "$INPUT_TOKEN" | base64 | tr -d '\n')"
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

# usage: keep_comment create|update-only <MARKDOWN
keep_comment() {
  comment "$1" ||
    echo "::warning::relnotes could not write its comment. That needs a pull request, gh, and the permission 'pull-requests: write', which forks do not get."
}

# Whatever stops the script early, an earlier run's comment must not go on saying that all is well.
# shellcheck disable=SC2317,SC2329
report_failure() {
  echo '**relnotes failed.** The log of this step says why.' >>"$GITHUB_STEP_SUMMARY"
  if $commenting; then
    failure_note "$server/${GITHUB_REPOSITORY:-}/actions/runs/${GITHUB_RUN_ID:-}" | keep_comment update-only
  fi
  exit 2
}

commenting=false
trap report_failure EXIT
if is_on comment; then commenting=true; fi

# Some runners default to Java 8 or 11. setup-java would change the JDK for the caller's later steps too.
for home in "${JAVA_HOME_17_X64:-}" "${JAVA_HOME_17_arm64:-}" "${JAVA_HOME_21_X64:-}" "${JAVA_HOME_21_arm64:-}"; do
  if [ -n "$home" ]; then
    export JAVA_HOME=$home
    break
  fi
done
[ -n "${JAVA_HOME:-}" ] || has_command java ||
  fail 'this runner has no Java; add a step before this one: actions/setup-java, with java-version 17 or later'

relnotes=${RELNOTES:-}
if [ -z "$relnotes" ] && [ -n "${RELNOTES_REPOSITORY:-}" ]; then
  relnotes=$(bash "$here/install.sh" "$server/$RELNOTES_REPOSITORY/releases" "$folder/release" "${INPUT_ARCHIVE_SHA256:-}")
fi
# With no release, the checkout's launcher builds the jar. The cache's key is a digest of the sources, so a jar that is
# in the cache is current, whatever the files' times say.
relnotes=${relnotes:-$GITHUB_ACTION_PATH/bin/relnotes}
built=${GITHUB_ACTION_PATH:-}/target/launcher/relnotes.jar
if [ -f "${RELNOTES_JAR_CACHE:-}/relnotes.jar" ]; then
  mkdir -p "${built%/*}"
  cp "$RELNOTES_JAR_CACHE/relnotes.jar" "$built"
fi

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

# With no input that names the upgrade, the pull request's diff says what it is, and a bot's description adds to that.
add_pull_request() {
  local base
  base=$(base_commit)
  description >"$folder/description.txt"
  if [ -n "$base" ]; then
    options+=("--base=$base")
    is_from_bot "$folder/description.txt" "$(event .pull_request.user.login)" "$(event .pull_request.head.ref)" || return 0
  else
    echo 'relnotes: warning: the pull request is not checked out, so only its description is read.' >&2
    search_whole_checkout
  fi
  options+=("--bumps=$folder/description.txt")
}

search_whole_checkout() {
  if [ -z "${INPUT_AGAINST:-}" ] && [ -e .git ]; then options+=(--against=.); fi
}

case ${INPUT_BASE:-} in
  '' | *[!0-9a-f]*) ;;
  *) fetch_merge_base "$INPUT_BASE" ;;
esac
command=report
if [ -n "${INPUT_MANIFEST:-}" ]; then
  [ ${#operands[@]} -eq 0 ] || fail "give the input 'manifest' or 'sources', not both"
  operands=("$INPUT_MANIFEST")
elif [ ${#operands[@]} -gt 0 ]; then
  command='diff'
elif [ -n "${INPUT_BASE:-}" ]; then
  # A project with a pin has no files of its own, unless the manifest names them.
  if grep -qsE '(^|[ {,])pin:' relnotes.yaml; then search_whole_checkout; fi
else
  [ -n "$(event .pull_request.number)" ] ||
    fail "give the input 'sources' or 'manifest', or run on a pull request with jq installed"
  add_pull_request
fi

json=$folder/relnotes.json
status=0
"$relnotes" "$command" ${options[@]+"${options[@]}"} -o json --out-file "$json" -- ${operands[@]+"${operands[@]}"} </dev/null || status=$?

if [ -n "${RELNOTES_JAR_CACHE:-}" ] && [ -f "$built" ] && [ ! -d "$RELNOTES_JAR_CACHE" ]; then
  mkdir -p "$RELNOTES_JAR_CACHE"
  cp "$built" "$RELNOTES_JAR_CACHE"
  echo built=true >>"$GITHUB_OUTPUT"
fi
[ -f "$json" ] || exit 2

stored() {
  "$relnotes" parse "$json" --max-input-size 2GB "$@" || exit 2
}

stored "${layout[@]}" >>"$GITHUB_STEP_SUMMARY"
# The comment comes before the annotations, because the runner shows only a step's first ten warnings.
if $commenting && [ "$command" = report ] && [ "$status" = 0 ] && upgrades_nothing "$json"; then
  nothing_note | keep_comment update-only
elif $commenting; then
  stored --summary >"$folder/comment.md"
  keep_comment create <"$folder/comment.md"
fi
stored -o annotations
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
trap - EXIT
exit "$status"
