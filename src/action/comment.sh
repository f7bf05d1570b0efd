#!/usr/bin/env bash
# usage: comment.sh PULL-REQUEST-NUMBER MARKDOWN-FILE
# Keeps one comment on a pull request up to date.
set -euo pipefail
[ -n "$1" ]

marker='<!-- relnotes comment -->'
issues=repos/$GITHUB_REPOSITORY/issues
# A job's own token cannot ask who it is.
author=$(gh api user 2>/dev/null | jq -er .login) || author='github-actions[bot]'

# Anyone can write the marker, so the author must match too.
id=$(gh api --paginate "$issues/$1/comments" | jq -rs --arg author "$author" --arg marker "$marker" \
  '[.[][] | select(.user.login == $author and (.body | startswith($marker)))][0].id // empty')
if [ -n "$id" ]; then request=(PATCH "$issues/comments/$id"); else request=(POST "$issues/$1/comments"); fi
jq -Rs --arg marker "$marker" '{body: ($marker + "\n" + .)}' "$2" | gh api --method "${request[@]}" --input - >/dev/null
