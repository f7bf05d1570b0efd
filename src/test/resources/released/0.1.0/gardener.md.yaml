schemaVersion: 1
releases:
  - project: "acme/greenhouse"
    version: "v0.8.0"
    tag: null
    title: null
    previous: null
    prerelease: false
    yanked: false
    date: null
    dateText: null
    publisher: null
    commit: null
    url: null
    format: "gardener"
    source: "samples/gardener.md"
    entries:
      - kind: "change"
        kindInferred: true
        breaking: true
        risks:
          - "removal"
        notable: false
        components:
          - "acme/greenhouse"
        audience: "operator"
        section: "Breaking Changes"
        text: "The mist setting is removed; use humidity."
        details: []
        markdown: "The `mist` setting is removed; use `humidity`."
        prs:
          - number: 61
            repo: "acme/greenhouse"
            url: "https://github.com/acme/greenhouse/pull/61"
        authors:
          - "dee"
        references: []
        commits: []
        advisories: []
        dependency: null
        accepted: false
        line: 4
      - kind: "feature"
        kindInferred: false
        breaking: false
        risks: []
        notable: false
        components:
          - "acme/greenhouse"
        audience: "user"
        section: "New Features"
        text: "A bed can now have several sensors:"
        details:
          - "soil moisture"
          - "leaf temperature"
        markdown: "A bed can now have several sensors:\n- soil moisture\n- leaf temperature"
        prs:
          - number: 58
            repo: "acme/greenhouse"
            url: "https://github.com/acme/greenhouse/pull/58"
        authors:
          - "eli"
        references: []
        commits: []
        advisories: []
        dependency: null
        accepted: false
        line: 7
      - kind: "fix"
        kindInferred: false
        breaking: false
        risks: []
        notable: false
        components:
          - "acme/greenhouse"
        audience: "operator"
        section: "Bug Fixes"
        text: "Vents close again after a storm warning ends."
        details: []
        markdown: "Vents close again after a storm warning ends."
        prs:
          - number: 60
            repo: "acme/greenhouse"
            url: "https://github.com/acme/greenhouse/pull/60"
        authors:
          - "dee"
        references: []
        commits: []
        advisories: []
        dependency: null
        accepted: false
        line: 12
      - kind: "change"
        kindInferred: true
        breaking: false
        risks: []
        notable: true
        components:
          - "acme/sprinkler"
        audience: "developer"
        section: "Noteworthy"
        text: "Valves report their state over gRPC."
        details: []
        markdown: "Valves report their state over gRPC."
        prs:
          - number: 17
            repo: "acme/sprinkler"
            url: "https://github.com/acme/sprinkler/pull/17"
        authors:
          - "fay"
        references: []
        commits: []
        advisories: []
        dependency: null
        accepted: false
        line: 17
    notes: []
    artifacts:
      - name: "greenhouse"
        ref: "registry.example/acme/greenhouse:v0.8.0"
diffs: []
