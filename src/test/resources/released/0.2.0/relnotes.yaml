projects:
  - name: rocket
    source: karmada.md          # or github:OWNER/REPO, or a list; paths are relative to this file
    from: v1.3.1                # `to` defaults to the latest stable release
    against: deploy             # your own configuration
  - name: beacon
    source: whats-changed.md
    from: v0.5.0
  - name: sundial
    source: changelog.md
    from: 1.9
    to: 1.10
  - name: harbour
    source: kubernetes.md
    from: v1.8.0
    components: [Docks, Scheduling]
  - name: tug
    source: github-api.json
    from: tug-1.1.0
