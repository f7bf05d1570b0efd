name: relnotes
description: Says what an upgrade changes, from upstream release notes, and can fail the job on it.
branding:
  icon: list
  color: blue

inputs:
  sources:
    description: "Where the notes are, one a line: files, folders, github:OWNER/REPO. With no `from`, two sources: OLD and NEW. With none, the pull request's diff says what is upgraded."
  from:
    description: The version or tag that you have.
  to:
    description: The one that you want. Default is the latest stable.
  manifest:
    description: A manifest to report on, instead of `sources`, `from` and `to`.
  base:
    description: The git revision to compare the work tree with. On a pull request the default is its target.
  comment:
    description: If true, keep one comment with the summary on the pull request.
  fail-on:
    description: Fail the step on these kinds or risks, or on breaking, risky, mentioned or any.
  accept:
    description: PR numbers and ids that you have dealt with.
  allow-gaps:
    description: If true, the gate may pass although notes are missing.
  against:
    description: Your own configuration, a file or folder a line, besides the files that the diff gives. Each place that the notes name gets a warning annotation.
  baseline:
    description: The file of what you have reviewed.
  update-baseline:
    description: If true, add all that trips to the baseline, and pass.
  summary:
    description: If true, the step summary has only what needs attention, a line an item.
  mentioned:
    description: If true, keep only what your files mention.
  security:
    description: If true, keep only security fixes.
  as-version:
    description: The version of notes that state none.
  kind:
    description: Keep these kinds.
  exclude-kind:
    description: Drop these kinds.
  component:
    description: Keep these components.
  author:
    description: Keep these authors.
  audience:
    description: Keep these audiences.
  pr:
    description: Keep these PR numbers.
  grep:
    description: Keep entries that match this regular expression.
  breaking:
    description: If true, keep only breaking entries and urgent notes.
  risky:
    description: If true, keep only those and entries worded as a risk.
  no-bots:
    description: If true, drop entries that only bots wrote.
  group-by:
    description: Group the summary by kind, component or release.
  tag-prefix:
    description: One product of a repository that tags several.
  project:
    description: OWNER/REPO, if the notes do not say.
  format:
    description: Skip detection and read the notes in this format.
  strict:
    description: If true, warnings are errors.
  token:
    description: The token for github sources, for the pull request's description and for the comment.
    default: ${{ github.token }}
  archive-sha256:
    description: The SHA-256 that the released archive must have. The default is the one that its release states.

outputs:
  json:
    description: The path of the JSON document.
    value: ${{ steps.relnotes.outputs.json }}
  changes:
    description: How many changes the upgrade brings.
    value: ${{ steps.relnotes.outputs.changes }}
  breaking:
    description: How many are breaking.
    value: ${{ steps.relnotes.outputs.breaking }}
  risky:
    description: How many are breaking or worded as a risk.
    value: ${{ steps.relnotes.outputs.risky }}
  security:
    description: How many are security fixes.
    value: ${{ steps.relnotes.outputs.security }}
  mentioned:
    description: How many are mentioned in your files.
    value: ${{ steps.relnotes.outputs.mentioned }}
  features:
    description: How many are features.
    value: ${{ steps.relnotes.outputs.features }}
  fixes:
    description: How many are fixes.
    value: ${{ steps.relnotes.outputs.fixes }}
  complete:
    description: Whether the notes of the whole range were seen (true or false).
    value: ${{ steps.relnotes.outputs.complete }}

runs:
  using: composite
  steps:
    - id: source
      shell: bash
      run: echo "digest=$(bash "$GITHUB_ACTION_PATH/src/action/source-digest.sh")" >>"$GITHUB_OUTPUT"
    # The cache serves only sources that have no release, and so have to be built.
    - uses: actions/cache/restore@v5
      with:
        path: ${{ runner.temp }}/relnotes-jar
        key: relnotes-jar-${{ steps.source.outputs.digest }}
    - id: relnotes
      shell: bash
      run: bash "$GITHUB_ACTION_PATH/src/action/run.sh"
      # Inputs reach the shell through the environment only, so none can become code.
      env:
        RELNOTES_JAR_CACHE: ${{ runner.temp }}/relnotes-jar
        RELNOTES_REPOSITORY: ${{ github.action_repository }}
        INPUT_SOURCES: ${{ inputs.sources }}
        INPUT_FROM: ${{ inputs.from }}
        INPUT_TO: ${{ inputs.to }}
        INPUT_MANIFEST: ${{ inputs.manifest }}
        INPUT_BASE: ${{ inputs.base }}
        INPUT_COMMENT: ${{ inputs.comment }}
        INPUT_FAIL_ON: ${{ inputs.fail-on }}
        INPUT_ACCEPT: ${{ inputs.accept }}
        INPUT_ALLOW_GAPS: ${{ inputs.allow-gaps }}
        INPUT_AGAINST: ${{ inputs.against }}
        INPUT_BASELINE: ${{ inputs.baseline }}
        INPUT_UPDATE_BASELINE: ${{ inputs.update-baseline }}
        INPUT_SUMMARY: ${{ inputs.summary }}
        INPUT_MENTIONED: ${{ inputs.mentioned }}
        INPUT_SECURITY: ${{ inputs.security }}
        INPUT_AS_VERSION: ${{ inputs.as-version }}
        INPUT_KIND: ${{ inputs.kind }}
        INPUT_EXCLUDE_KIND: ${{ inputs.exclude-kind }}
        INPUT_COMPONENT: ${{ inputs.component }}
        INPUT_AUTHOR: ${{ inputs.author }}
        INPUT_AUDIENCE: ${{ inputs.audience }}
        INPUT_PR: ${{ inputs.pr }}
        INPUT_GREP: ${{ inputs.grep }}
        INPUT_BREAKING: ${{ inputs.breaking }}
        INPUT_RISKY: ${{ inputs.risky }}
        INPUT_NO_BOTS: ${{ inputs.no-bots }}
        INPUT_GROUP_BY: ${{ inputs.group-by }}
        INPUT_TAG_PREFIX: ${{ inputs.tag-prefix }}
        INPUT_PROJECT: ${{ inputs.project }}
        INPUT_FORMAT: ${{ inputs.format }}
        INPUT_STRICT: ${{ inputs.strict }}
        INPUT_TOKEN: ${{ inputs.token }}
        INPUT_ARCHIVE_SHA256: ${{ inputs.archive-sha256 }}
    # A step of its own saves the jar even when the gate has failed the job.
    - if: always() && steps.relnotes.outputs.built
      uses: actions/cache/save@v5
      with:
        path: ${{ runner.temp }}/relnotes-jar
        key: relnotes-jar-${{ steps.source.outputs.digest }}
