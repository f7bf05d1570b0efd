#!/usr/bin/env bash
# Functions that the GitHub Action (run.sh) and the GitLab job (gitlab.sh) share. This file is sourced, not run.

# The first line of the comment. It finds the comment again, and a reader does not see it.
# shellcheck disable=SC2034
marker='<!-- relnotes comment -->'

fail() {
  echo "relnotes: error: $1" >&2
  exit 2
}

has_command() {
  command -v "$1" >/dev/null
}

# usage: fetch GIT-FETCH-ARGUMENTS...
# A job may have checked out without keeping its credentials. The second try sends $git_header to $git_server alone.
fetch() {
  GIT_TERMINAL_PROMPT=0 git fetch --quiet --no-tags "$@" 2>/dev/null && return
  [ -n "${git_header:-}" ] && GIT_TERMINAL_PROMPT=0 GIT_CONFIG_COUNT=1 \
    GIT_CONFIG_KEY_0="http.${git_server:?}/.extraheader" GIT_CONFIG_VALUE_0=$git_header \
    git fetch --quiet --no-tags "$@"
}

# usage: fetch_merge_base COMMIT
# Fetches as little history as it takes for the clone to know where HEAD left COMMIT. If that fails, relnotes says so.
fetch_merge_base() {
  local head depth
  head=$(git rev-parse HEAD)
  for depth in --depth=2 --depth=100 --unshallow; do
    if git merge-base "$1" HEAD >/dev/null 2>&1; then return; fi
    if [ "$(git rev-parse --is-shallow-repository)" = true ]; then
      fetch "$depth" origin "$1" "$head" || fetch "$depth" origin "$1" || return 0
    else
      fetch origin "$1" || return 0
    fi
  done
}

# usage: is_from_bot DESCRIPTION-FILE AUTHOR BRANCH
# A person's description lists no upgrades. A bot's must be read, and is a gap if it cannot be. A bot that runs under a
# person's account is known by its branch or by its opening words.
is_from_bot() {
  case $2 in *renovate* | *dependabot*) return 0 ;; esac
  case $3 in renovate/* | dependabot/*) return 0 ;; esac
  grep -qE '^This [PM]R contains the following updates|^Bumps \[.*\]\(.*\) from ' "$1"
}

# usage: upgrades_nothing JSON-FILE
upgrades_nothing() {
  jq -e '[.diffs[]? | select(.from != .to or .complete == false)] == [] and .releases == []' "$1" >/dev/null
}

# usage: failure_note ADDRESS-OF-THE-RUN
failure_note() {
  echo "**relnotes failed on the latest commit, so this upgrade has not been reviewed.** [The log]($1) says why."
}

nothing_note() {
  echo 'relnotes found no upgrade in the latest commit.'
}
