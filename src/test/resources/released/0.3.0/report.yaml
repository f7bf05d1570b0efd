schemaVersion: 1
releases:
  - project: "rocket"
    version: "v1.4.1"
    appVersion: null
    tag: null
    title: null
    previous: "v1.4.0"
    prerelease: false
    yanked: false
    date: null
    dateText: null
    publisher: null
    commit: null
    url: null
    format: "karmada"
    source: "samples/karmada.md"
    entries:
      - id: "d007a127"
        kind: "fix"
        kindInferred: false
        breaking: false
        security: false
        risks: []
        subjects: []
        reason: null
        evidence: "notes"
        notable: false
        components:
          - "rocket-scheduler"
        audience: null
        section: "Bug Fixes"
        text: "Honour --max-burn after a restart."
        details: []
        markdown: "Honour `--max-burn` after a restart."
        prs:
          - number: 431
            repo: "acme/rocket"
            url: "https://github.com/acme/rocket/pull/431"
            linkedUrl: null
        authors:
          - "ada"
        references: []
        commits: []
        advisories: []
        dependency: null
        hits: []
        accepted: false
        line: 17
    notes: []
    artifacts: []
  - project: "rocket"
    version: "v1.4.0"
    appVersion: null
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
    format: "karmada"
    source: "samples/karmada.md"
    entries:
      - id: "56cd3ab0"
        kind: "api"
        kindInferred: false
        breaking: false
        security: false
        risks: []
        subjects: []
        reason: null
        evidence: "notes"
        notable: false
        components: []
        audience: null
        section: "API Changes"
        text: "Introduced Stages to the Launch API."
        details: []
        markdown: "Introduced `Stages` to the `Launch` API."
        prs:
          - number: 401
            repo: "acme/rocket"
            url: "https://github.com/acme/rocket/pull/401"
            linkedUrl: null
        authors:
          - "ada"
        references: []
        commits: []
        advisories: []
        dependency: null
        hits: []
        accepted: false
        line: 40
      - id: "7e1ad684"
        kind: "feature"
        kindInferred: false
        breaking: false
        security: false
        risks:
          - "default"
        subjects:
          - "AutoAbort"
        reason: "AutoAbort is now disabled by default."
        evidence: "notes"
        notable: false
        components:
          - "rocket-agent"
        audience: null
        section: "Features & Enhancements"
        text: "AutoAbort is now disabled by default."
        details: []
        markdown: "`AutoAbort` is now disabled by default."
        prs:
          - number: 412
            repo: "acme/rocket"
            url: "https://github.com/acme/rocket/pull/412"
            linkedUrl: null
        authors:
          - "bo"
        references: []
        commits: []
        advisories: []
        dependency: null
        hits: []
        accepted: false
        line: 43
      - id: "5aa32bb9"
        kind: "feature"
        kindInferred: false
        breaking: false
        security: false
        risks: []
        subjects: []
        reason: null
        evidence: "notes"
        notable: false
        components:
          - "rocketctl"
          - "rocket-agent"
        audience: null
        section: "Features & Enhancements"
        text: "Added --dry-run to every launch command."
        details: []
        markdown: "Added `--dry-run` to every launch command."
        prs:
          - number: 405
            repo: "acme/rocket"
            url: "https://github.com/acme/rocket/pull/405"
            linkedUrl: null
          - number: 406
            repo: "acme/rocket"
            url: "https://github.com/acme/rocket/pull/406"
            linkedUrl: null
        authors:
          - "cy"
          - "bo"
        references: []
        commits: []
        advisories: []
        dependency: null
        hits: []
        accepted: false
        line: 44
      - id: "95c97ac9"
        kind: "deprecation"
        kindInferred: false
        breaking: false
        security: false
        risks:
          - "removal"
        subjects:
          - "--fuel-port"
        reason: "These flags were deprecated in v1.2.0 and now have been removed: --fuel-port"
        evidence: "notes"
        notable: false
        components:
          - "rocket-agent"
        audience: null
        section: "Deprecation"
        text: "These flags were deprecated in v1.2.0 and now have been removed: --fuel-port"
        details: []
        markdown: "These flags were deprecated in `v1.2.0` and now have been removed: --fuel-port"
        prs:
          - number: 408
            repo: "acme/rocket"
            url: "https://github.com/acme/rocket/pull/408"
            linkedUrl: null
        authors:
          - "cy"
        references: []
        commits: []
        advisories: []
        dependency: null
        hits:
          - subject: "--fuel-port"
            file: "samples/deploy/agent.yaml"
            line: 20
        accepted: false
        line: 48
      - id: "20d6e0bf"
        kind: "deprecation"
        kindInferred: false
        breaking: false
        security: false
        risks:
          - "removal"
        subjects:
          - "--pad-port"
        reason: "These flags were deprecated in v1.2.0 and now have been removed: --pad-port"
        evidence: "notes"
        notable: false
        components:
          - "rocket-scheduler"
        audience: null
        section: "Deprecation"
        text: "These flags were deprecated in v1.2.0 and now have been removed: --pad-port"
        details: []
        markdown: "These flags were deprecated in `v1.2.0` and now have been removed: --pad-port"
        prs:
          - number: 409
            repo: "acme/rocket"
            url: "https://github.com/acme/rocket/pull/409"
            linkedUrl: null
        authors:
          - "cy"
        references: []
        commits: []
        advisories: []
        dependency: null
        hits: []
        accepted: false
        line: 49
      - id: "44261c07"
        kind: "security"
        kindInferred: false
        breaking: false
        security: true
        risks: []
        subjects: []
        reason: "Refuse plans that unpack outside their folder (CVE-2026-10001)."
        evidence: "notes"
        notable: false
        components:
          - "rocketctl"
        audience: null
        section: "Security"
        text: "Refuse plans that unpack outside their folder (CVE-2026-10001)."
        details: []
        markdown: "Refuse plans that unpack outside their folder (CVE-2026-10001)."
        prs:
          - number: 415
            repo: "acme/rocket"
            url: "https://github.com/acme/rocket/pull/415"
            linkedUrl: null
        authors:
          - "ada"
        references: []
        commits: []
        advisories:
          - "CVE-2026-10001"
        dependency: null
        hits: []
        accepted: false
        line: 55
      - id: "1f931520"
        kind: "dependency"
        kindInferred: false
        breaking: false
        security: false
        risks: []
        subjects: []
        reason: null
        evidence: "notes"
        notable: false
        components: []
        audience: null
        section: "Dependencies"
        text: "Bump gauge from 2.1.0 to 2.2.0."
        details: []
        markdown: "Bump `gauge` from 2.1.0 to 2.2.0."
        prs:
          - number: 410
            repo: "acme/rocket"
            url: "https://github.com/acme/rocket/pull/410"
            linkedUrl: null
        authors: []
        references: []
        commits: []
        advisories: []
        dependency:
          name: "gauge"
          from: "2.1.0"
          to: "2.2.0"
        hits: []
        accepted: false
        line: 59
    notes:
      - id: "fcb38924"
        section: "Urgent Update Notes"
        text: "Back up the launch queue first: its layout changes on the first start."
        markdown: "Back up the launch queue first: its layout changes on the first start."
        urgent: true
        security: false
        risks: []
        subjects: []
        reason: "Back up the launch queue first: its layout changes on the first start."
        hits: []
        accepted: false
        line: 29
      - id: "5b91a092"
        section: "Staged launches"
        text: "A launch can now be split into stages that start one after another."
        markdown: "A launch can now be split into stages that start one after another."
        urgent: false
        security: false
        risks: []
        subjects: []
        reason: null
        hits: []
        accepted: false
        line: 34
      - id: "cab709b9"
        section: "Staged launches"
        text: "Each stage has its own abort rule."
        markdown: "- Each stage has its own abort rule."
        urgent: false
        security: false
        risks: []
        subjects: []
        reason: null
        hits: []
        accepted: false
        line: 36
    artifacts: []
  - project: "rocket"
    version: "v1.4.0-rc.1"
    appVersion: null
    tag: null
    title: null
    previous: "v1.3.0"
    prerelease: true
    yanked: false
    date: null
    dateText: null
    publisher: null
    commit: null
    url: null
    format: "karmada"
    source: "samples/karmada.md"
    entries:
      - id: "42cb13bf"
        kind: "dependency"
        kindInferred: false
        breaking: false
        security: false
        risks: []
        subjects: []
        reason: null
        evidence: "notes"
        notable: false
        components: []
        audience: null
        section: "Dependencies"
        text: "Bump gauge from 2.0.0 to 2.1.0."
        details: []
        markdown: "Bump `gauge` from 2.0.0 to 2.1.0."
        prs:
          - number: 402
            repo: "acme/rocket"
            url: "https://github.com/acme/rocket/pull/402"
            linkedUrl: null
        authors: []
        references: []
        commits: []
        advisories: []
        dependency:
          name: "gauge"
          from: "2.0.0"
          to: "2.1.0"
        hits: []
        accepted: false
        line: 83
    notes: []
    artifacts: []
  - project: "beacon"
    version: "v0.6.0"
    appVersion: null
    tag: null
    title: null
    previous: "v0.5.1"
    prerelease: false
    yanked: false
    date: "2026-05-04"
    dateText: "2026-05-04"
    publisher: null
    commit: null
    url: null
    format: "whats-changed"
    source: "samples/whats-changed.md"
    entries:
      - id: "b87d342d"
        kind: "feature"
        kindInferred: false
        breaking: true
        security: false
        risks:
          - "restriction"
        subjects: []
        reason: "require a name for every channel"
        evidence: "notes"
        notable: false
        components:
          - "relay"
        audience: null
        section: "What's Changed"
        text: "require a name for every channel"
        details: []
        markdown: "require a name for every channel"
        prs:
          - number: 75
            repo: "acme/beacon"
            url: "https://github.com/acme/beacon/pull/75"
            linkedUrl: null
        authors:
          - "fay"
        references: []
        commits: []
        advisories: []
        dependency: null
        hits: []
        accepted: false
        line: 4
      - id: "7ce697ea"
        kind: "feature"
        kindInferred: false
        breaking: false
        security: false
        risks: []
        subjects: []
        reason: null
        evidence: "notes"
        notable: false
        components:
          - "night mode"
        audience: null
        section: "What's Changed"
        text: "dim the lamp after dusk"
        details: []
        markdown: "dim the lamp after dusk"
        prs:
          - number: 72
            repo: "acme/beacon"
            url: "https://github.com/acme/beacon/pull/72"
            linkedUrl: null
        authors:
          - "gus"
          - "eli"
        references: []
        commits: []
        advisories: []
        dependency: null
        hits: []
        accepted: false
        line: 5
      - id: "a6105846"
        kind: "dependency"
        kindInferred: false
        breaking: false
        security: false
        risks: []
        subjects: []
        reason: null
        evidence: "notes"
        notable: false
        components:
          - "deps"
        audience: null
        section: "What's Changed"
        text: "bump morse from 1.5.0 to 1.6.0"
        details: []
        markdown: "bump morse from 1.5.0 to 1.6.0"
        prs:
          - number: 74
            repo: "acme/beacon"
            url: "https://github.com/acme/beacon/pull/74"
            linkedUrl: null
        authors:
          - "dependabot"
        references: []
        commits: []
        advisories: []
        dependency:
          name: "morse"
          from: "1.5.0"
          to: "1.6.0"
        hits: []
        accepted: false
        line: 6
    notes: []
    artifacts: []
  - project: "beacon"
    version: "v0.5.1"
    appVersion: null
    tag: null
    title: null
    previous: "v0.5.0"
    prerelease: false
    yanked: false
    date: null
    dateText: null
    publisher: null
    commit: null
    url: null
    format: "whats-changed"
    source: "samples/whats-changed.md"
    entries:
      - id: "8616844e"
        kind: "fix"
        kindInferred: false
        breaking: false
        security: false
        risks: []
        subjects: []
        reason: null
        evidence: "notes"
        notable: false
        components: []
        audience: null
        section: "What's Changed"
        text: "stop the blink caused by #64"
        details: []
        markdown: "stop the blink caused by #64"
        prs:
          - number: 70
            repo: "acme/beacon"
            url: "https://github.com/acme/beacon/pull/70"
            linkedUrl: null
        authors:
          - "fay"
        references:
          - number: 64
            repo: "acme/beacon"
            url: "https://github.com/acme/beacon/pull/64"
            linkedUrl: null
        commits: []
        advisories: []
        dependency: null
        hits: []
        accepted: false
        line: 16
      - id: "b218b1fc"
        kind: "dependency"
        kindInferred: false
        breaking: false
        security: false
        risks: []
        subjects: []
        reason: null
        evidence: "notes"
        notable: false
        components:
          - "deps"
        audience: null
        section: "What's Changed"
        text: "bump morse from 1.4.2 to 1.5.0"
        details: []
        markdown: "bump morse from 1.4.2 to 1.5.0"
        prs:
          - number: 69
            repo: "acme/beacon"
            url: "https://github.com/acme/beacon/pull/69"
            linkedUrl: null
        authors:
          - "dependabot"
        references: []
        commits: []
        advisories: []
        dependency:
          name: "morse"
          from: "1.4.2"
          to: "1.5.0"
        hits: []
        accepted: false
        line: 17
      - id: "52398ab7"
        kind: "change"
        kindInferred: true
        breaking: false
        security: false
        risks: []
        subjects: []
        reason: null
        evidence: "notes"
        notable: false
        components: []
        audience: null
        section: "What's Changed"
        text: "Explain the lamp colours"
        details: []
        markdown: "Explain the lamp colours"
        prs:
          - number: 68
            repo: "acme/beacon"
            url: "https://github.com/acme/beacon/pull/68"
            linkedUrl: null
        authors:
          - "eli"
        references: []
        commits: []
        advisories: []
        dependency: null
        hits: []
        accepted: false
        line: 18
    notes: []
    artifacts: []
  - project: "sundial"
    version: "1.10.0"
    appVersion: null
    tag: null
    title: null
    previous: "1.9.1"
    prerelease: false
    yanked: false
    date: "2026-06-21"
    dateText: "2026-06-21"
    publisher: null
    commit: null
    url: null
    format: "changelog"
    source: "samples/changelog.md"
    entries:
      - id: "8912cf11"
        kind: "change"
        kindInferred: false
        breaking: false
        security: false
        risks:
          - "default"
        subjects: []
        reason: "The default face changed from Roman to Arabic numerals."
        evidence: "notes"
        notable: false
        components: []
        audience: null
        section: "Changed"
        text: "The default face changed from Roman to Arabic numerals."
        details: []
        markdown: "The default face changed from Roman to Arabic numerals."
        prs:
          - number: 52
            repo: "acme/sundial"
            url: "https://github.com/acme/sundial/pull/52"
            linkedUrl: null
        authors: []
        references: []
        commits: []
        advisories: []
        dependency: null
        hits: []
        accepted: false
        line: 15
      - id: "41040c9f"
        kind: "removal"
        kindInferred: false
        breaking: false
        security: false
        risks:
          - "removal"
        subjects:
          - "--candle"
        reason: "The --candle fallback."
        evidence: "notes"
        notable: false
        components: []
        audience: null
        section: "Removed"
        text: "The --candle fallback."
        details: []
        markdown: "The `--candle` fallback."
        prs:
          - number: 50
            repo: "acme/sundial"
            url: "https://github.com/acme/sundial/pull/50"
            linkedUrl: null
        authors: []
        references: []
        commits: []
        advisories: []
        dependency: null
        hits: []
        accepted: false
        line: 19
      - id: "2cd719ab"
        kind: "security"
        kindInferred: false
        breaking: false
        security: true
        risks: []
        subjects: []
        reason: "Limit the size of a shadow file (GHSA-aaaa-bbbb-cccc)."
        evidence: "notes"
        notable: false
        components:
          - "parser"
        audience: null
        section: "Security"
        text: "Limit the size of a shadow file (GHSA-aaaa-bbbb-cccc)."
        details: []
        markdown: "Limit the size of a shadow file (GHSA-aaaa-bbbb-cccc)."
        prs:
          - number: 53
            repo: "acme/sundial"
            url: "https://github.com/acme/sundial/pull/53"
            linkedUrl: null
        authors: []
        references: []
        commits: []
        advisories:
          - "GHSA-aaaa-bbbb-cccc"
        dependency: null
        hits: []
        accepted: false
        line: 23
    notes: []
    artifacts: []
  - project: "sundial"
    version: "1.9.1"
    appVersion: null
    tag: null
    title: null
    previous: "1.9.0"
    prerelease: false
    yanked: true
    date: "2026-02-03"
    dateText: "2026-02-03"
    publisher: null
    commit: null
    url: null
    format: "changelog"
    source: "samples/changelog.md"
    entries:
      - id: "baf2b305"
        kind: "fix"
        kindInferred: false
        breaking: false
        security: false
        risks:
          - "behavior"
        subjects: []
        reason: "Noon is no longer an hour late in summer."
        evidence: "notes"
        notable: false
        components: []
        audience: null
        section: "Fixed"
        text: "Noon is no longer an hour late in summer."
        details: []
        markdown: "Noon is no longer an hour late in summer."
        prs:
          - number: 47
            repo: "acme/sundial"
            url: "https://github.com/acme/sundial/pull/47"
            linkedUrl: null
        authors: []
        references: []
        commits: []
        advisories: []
        dependency: null
        hits: []
        accepted: false
        line: 29
    notes: []
    artifacts: []
  - project: "harbour"
    version: "v1.9.0"
    appVersion: null
    tag: null
    title: null
    previous: "v1.8.0"
    prerelease: false
    yanked: false
    date: null
    dateText: null
    publisher: null
    commit: null
    url: null
    format: "kubernetes"
    source: "samples/kubernetes.md"
    entries:
      - id: "c6b54677"
        kind: "change"
        kindInferred: true
        breaking: true
        security: false
        risks:
          - "restriction"
        subjects: []
        reason: "Berths must now declare their depth."
        evidence: "notes"
        notable: false
        components:
          - "Docks"
          - "Storage"
        audience: null
        section: "Urgent Upgrade Notes"
        text: "Berths must now declare their depth."
        details:
          - "Run harbourctl migrate before you restart the master."
        markdown: "Berths must now declare their depth.\n\nRun `harbourctl migrate` before you restart the master."
        prs:
          - number: 2210
            repo: "acme/harbour"
            url: "https://github.com/acme/harbour/pull/2210"
            linkedUrl: null
        authors:
          - "hal"
        references: []
        commits: []
        advisories: []
        dependency: null
        hits: []
        accepted: false
        line: 15
      - id: "eff37e76"
        kind: "feature"
        kindInferred: false
        breaking: false
        security: false
        risks: []
        subjects: []
        reason: null
        evidence: "notes"
        notable: false
        components:
          - "Docks"
          - "Instrumentation"
          - "Node"
        audience: null
        section: "Feature"
        text: "Added two crane metrics:"
        details:
          - "crane_lifts_total"
          - "crane_idle_seconds"
        markdown: "Added two crane metrics:\n- `crane_lifts_total`\n- `crane_idle_seconds`"
        prs:
          - number: 2195
            repo: "acme/harbour"
            url: "https://github.com/acme/harbour/pull/2195"
            linkedUrl: null
        authors:
          - "hal"
        references: []
        commits: []
        advisories: []
        dependency: null
        hits: []
        accepted: false
        line: 27
      - id: "2bd74f3b"
        kind: "fix"
        kindInferred: false
        breaking: false
        security: false
        risks: []
        subjects: []
        reason: null
        evidence: "notes"
        notable: false
        components:
          - "Scheduling"
        audience: null
        section: "Bug or Regression"
        text: "Fixed a race between two tugs that claim one ship."
        details: []
        markdown: "Fixed a race between two tugs that claim one ship."
        prs:
          - number: 2201
            repo: "acme/harbour"
            url: "https://github.com/acme/harbour/pull/2201"
            linkedUrl: null
        authors:
          - "ivy"
        references: []
        commits: []
        advisories: []
        dependency: null
        hits: []
        accepted: false
        line: 33
      - id: "d8cd42b5"
        kind: "dependency"
        kindInferred: false
        breaking: false
        security: false
        risks: []
        subjects: []
        reason: null
        evidence: "notes"
        notable: false
        components: []
        audience: null
        section: "Added"
        text: "Added example.com/knots: v0.3.0"
        details: []
        markdown: "Added example.com/knots: v0.3.0"
        prs: []
        authors: []
        references: []
        commits: []
        advisories: []
        dependency:
          name: "example.com/knots"
          from: null
          to: "v0.3.0"
        hits: []
        accepted: false
        line: 38
      - id: "485e83c4"
        kind: "dependency"
        kindInferred: false
        breaking: false
        security: false
        risks: []
        subjects: []
        reason: null
        evidence: "notes"
        notable: false
        components: []
        audience: null
        section: "Changed"
        text: "example.com/charts: v1.1.0 → v1.2.0"
        details: []
        markdown: "example.com/charts: v1.1.0 → v1.2.0"
        prs: []
        authors: []
        references: []
        commits: []
        advisories: []
        dependency:
          name: "example.com/charts"
          from: "v1.1.0"
          to: "v1.2.0"
        hits: []
        accepted: false
        line: 41
    notes: []
    artifacts: []
  - project: "tug"
    version: "1.2.0"
    appVersion: null
    tag: "tug-1.2.0"
    title: "tug-1.2.0"
    previous: null
    prerelease: false
    yanked: false
    date: "2026-04-02"
    dateText: "2026-04-02T10:00:00Z"
    publisher: "jo"
    commit: null
    url: "https://github.com/acme/fleet/releases/tag/tug-1.2.0"
    format: "github-release"
    source: "samples/github-api.json@tug-1.2.0"
    entries:
      - id: "116cc2b4"
        kind: "feature"
        kindInferred: false
        breaking: false
        security: false
        risks: []
        subjects: []
        reason: null
        evidence: "notes"
        notable: false
        components: []
        audience: null
        section: "Features"
        text: "Tow two barges at once"
        details: []
        markdown: "Tow two barges at once"
        prs:
          - number: 33
            repo: "acme/fleet"
            url: "https://github.com/acme/fleet/pull/33"
            linkedUrl: null
        authors: []
        references: []
        commits: []
        advisories: []
        dependency: null
        hits: []
        accepted: false
        line: 2
      - id: "e4e8c236"
        kind: "fix"
        kindInferred: false
        breaking: false
        security: false
        risks: []
        subjects: []
        reason: null
        evidence: "notes"
        notable: false
        components: []
        audience: null
        section: "Fixes"
        text: "Slow down in fog"
        details: []
        markdown: "Slow down in fog"
        prs:
          - number: 35
            repo: "acme/fleet"
            url: "https://github.com/acme/fleet/pull/35"
            linkedUrl: null
        authors: []
        references: []
        commits: []
        advisories: []
        dependency: null
        hits: []
        accepted: false
        line: 5
    notes: []
    artifacts: []
diffs:
  - project: "rocket"
    from: "v1.3.1"
    to: "v1.4.1"
    verdict: "affected"
    complete: true
    gaps: []
    major: null
    skipped: []
    notices:
      - "Searched: 1 file in samples/deploy"
    lossless: null
    alreadyHad:
      - project: "rocket"
        version: "v1.4.0"
        id: "dbf48190"
        kind: "fix"
        kindInferred: false
        breaking: false
        security: false
        risks: []
        subjects: []
        reason: null
        evidence: "notes"
        notable: false
        components:
          - "rocket-agent"
        audience: null
        section: "Bug Fixes"
        text: "Fixed an issue where telemetry stopped after a clock change."
        details: []
        markdown: "Fixed an issue where telemetry stopped after a clock change."
        prs:
          - number: 403
            repo: "acme/rocket"
            url: "https://github.com/acme/rocket/pull/403"
            linkedUrl: null
        authors:
          - "bo"
        references: []
        commits: []
        advisories: []
        dependency: null
        hits: []
        accepted: false
        line: 52
    onlyInFrom:
      - project: "rocket"
        version: "v1.3.1"
        id: "72c449f4"
        kind: "fix"
        kindInferred: false
        breaking: false
        security: false
        risks: []
        subjects: []
        reason: null
        evidence: "notes"
        notable: false
        components:
          - "rocketctl"
        audience: null
        section: "Bug Fixes"
        text: "Print the pad's name on 32-bit machines."
        details: []
        markdown: "Print the pad's name on 32-bit machines."
        prs:
          - number: 407
            repo: "acme/rocket"
            url: "https://github.com/acme/rocket/pull/407"
            linkedUrl: null
        authors:
          - "cy"
        references: []
        commits: []
        advisories: []
        dependency: null
        hits: []
        accepted: false
        line: 90
    reported: true
    error: null
    gate:
      failOn:
        - "risky"
      allowGaps: false
  - project: "beacon"
    from: "v0.5.0"
    to: "v0.6.0"
    verdict: "breaking"
    complete: true
    gaps: []
    major: null
    skipped: []
    notices: []
    lossless: null
    alreadyHad: []
    onlyInFrom: []
    reported: true
    error: null
    gate:
      failOn:
        - "risky"
      allowGaps: false
  - project: "sundial"
    from: "1.9.0"
    to: "1.10.0"
    verdict: "clear"
    complete: true
    gaps: []
    major: null
    skipped: []
    notices: []
    lossless: null
    alreadyHad: []
    onlyInFrom: []
    reported: true
    error: null
    gate:
      failOn:
        - "risky"
      allowGaps: false
  - project: "harbour"
    from: "v1.8.0"
    to: "v1.9.0"
    verdict: "breaking"
    complete: true
    gaps: []
    major: null
    skipped: []
    notices:
      - "filters left out 1, of which 1 would need attention"
    lossless: null
    alreadyHad: []
    onlyInFrom: []
    reported: true
    error: null
    gate:
      failOn:
        - "risky"
      allowGaps: false
  - project: "tug"
    from: "1.1.0"
    to: "1.2.0"
    verdict: "clear"
    complete: true
    gaps: []
    major: null
    skipped: []
    notices: []
    lossless: null
    alreadyHad: []
    onlyInFrom: []
    reported: true
    error: null
    gate:
      failOn:
        - "risky"
      allowGaps: false
doubts: []
