#!/usr/bin/env bash
# Functions for the pull request that the Action runs on. This file is sourced by run.sh, after common.sh.

# usage: event JQ-FILTER
# Prints a field of the event that started the workflow, or nothing.
event() {
  if [ -f "${GITHUB_EVENT_PATH:-}" ] && has_command jq; then jq -r "$1 // empty" "$GITHUB_EVENT_PATH"; fi
}

# usage: api METHOD PATH [GH-ARGUMENTS...]
# gh does not read GITHUB_API_URL. Left alone, it would send an Enterprise Server's token to api.github.com.
api() (
  address=${GITHUB_API_URL:-https://api.github.com}
  host=${address#*://}
  host=${host%%/*}
  case $host in
    api.github.com | api.*.ghe.com) export GH_HOST=${host#api.} ;;
    *)
      export GH_HOST=$host GH_ENTERPRISE_TOKEN=${GH_TOKEN:-${GITHUB_TOKEN:-}}
      unset GH_TOKEN GITHUB_TOKEN
      ;;
  esac
  GH_NO_UPDATE_NOTIFIER=1 GH_TELEMETRY=false gh api --method "$1" "$address/$2" "${@:3}"
)

# Prints the title and the description as they are at this moment. Renovate pushes first and edits the description
# afterwards, so the event's copy may be about the version before.
description() {
  local text='.title + "\n\n" + (.body // "")' current
  if current=$(api GET "repos/$GITHUB_REPOSITORY/pulls/$(event .pull_request.number)" 2>/dev/null); then
    jq -r "$text" <<<"$current"
  else
    echo "relnotes: warning: the current description could not be fetched, so the event's copy is used." \
      "That needs gh and the permission 'pull-requests: read'." >&2
    event ".pull_request | $text"
  fi
}

# Prints the commit to compare the work tree with. It prints nothing if the pull request is not what is checked out,
# as under pull_request_target, where a comparison would find no change and pass.
base_commit() {
  local head base parents
  git rev-parse --verify --quiet HEAD >/dev/null 2>&1 || return 0
  head=$(event .pull_request.head.sha)
  base=$(event .pull_request.base.sha)
  [ -n "$head" ] && [ -n "$base" ] || return 0
  # By default the checkout is a merge of the pull request into its target, whose first parent is that target.
  parents=$(git cat-file -p HEAD | sed -n '/^$/q; s/^parent //p' | tr '\n' ' ')
  if [ "${parents#* }" = "$head " ]; then
    base=${parents%% *}
  elif [ "$(git rev-parse HEAD)" != "$head" ] && ! git merge-base --is-ancestor "$head" HEAD 2>/dev/null; then
    return 0
  fi
  fetch_merge_base "$base" >&2
  echo "$base"
}

# Prints the id of the comment that an earlier run wrote, or nothing.
own_comment() {
  local login
  # The token of a job or of an App cannot ask who it is. Both write under a name that ends in [bot].
  login=$(api GET user 2>/dev/null | jq -er .login) || login=
  # Anyone can write the marker, so the author must match too.
  api GET "repos/$GITHUB_REPOSITORY/issues/$(event .pull_request.number)/comments" --paginate |
    jq -rs --arg login "$login" --arg marker "${marker:?}" '
      def is_own: if $login == "" then endswith("[bot]") else . == $login end;
      [.[][] | select((.user.login // "" | is_own) and (.body // "" | startswith($marker)))][0].id // empty'
}

# usage: comment create|update-only <MARKDOWN
# Keeps one comment on the pull request up to date. With update-only it adds none.
comment() {
  local body id number
  body=$(jq -Rs --arg marker "$marker" '{body: ($marker + "\n" + .)}') || return
  number=$(event .pull_request.number)
  [ -n "$number" ] && id=$(own_comment) || return
  if [ -n "$id" ]; then
    api PATCH "repos/$GITHUB_REPOSITORY/issues/comments/$id" --input - <<<"$body" >/dev/null
  elif [ "$1" = create ]; then
    api POST "repos/$GITHUB_REPOSITORY/issues/$number/comments" --input - <<<"$body" >/dev/null
  fi
}
