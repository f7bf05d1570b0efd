schemaVersion: 1
releases:
  - project: null
    version: "v1.4"
    appVersion: null
    tag: null
    title: "Upgrading rocket from v1.3 to v1.4"
    previous: "v1.3"
    prerelease: false
    yanked: false
    date: null
    dateText: null
    publisher: null
    commit: null
    url: null
    format: "upgrade-guide"
    source: "samples/upgrade-guide.md"
    entries:
      - id: "a6860921"
        kind: "change"
        kindInferred: true
        breaking: true
        security: false
        risks:
          - "removal"
        subjects:
          - "--fuel-port"
        notable: true
        components: []
        audience: null
        section: "Breaking changes"
        text: "The fuel port is removed"
        details:
          - "The --fuel-port flag no longer exists."
          - "Detection"
          - "Look for the flag in the agent's arguments."
          - "Remediation"
          - "rocketctl migrate --fuel"
        markdown: "The fuel port is removed\n\nThe `--fuel-port` flag no longer exists.\n\nDetection\n\nLook for the flag in the agent's arguments.\n\nRemediation\n\n```\nrocketctl migrate --fuel\n```"
        prs: []
        authors: []
        references: []
        commits: []
        advisories: []
        dependency: null
        hits: []
        accepted: false
        line: 9
      - id: "beb481f0"
        kind: "change"
        kindInferred: true
        breaking: false
        security: false
        risks: []
        subjects: []
        notable: true
        components: []
        audience: null
        section: null
        text: "Telemetry is batched"
        details:
          - "Metrics now arrive once a minute."
        markdown: "Telemetry is batched\n\nMetrics now arrive once a minute."
        prs: []
        authors: []
        references: []
        commits: []
        advisories: []
        dependency: null
        hits: []
        accepted: false
        line: 23
    notes:
      - id: "181aaf80"
        section: null
        text: "Read this page before you change the image's tag."
        markdown: "Read this page before you change the image's tag."
        urgent: false
        security: false
        risks: []
        subjects: []
        hits: []
        accepted: false
        line: 5
    artifacts: []
diffs: []
