projects:
  - name: rocket
    source: [helm:old, helm:new]
    from: 1.1.0
  - name: engine
    source: CHANGELOG.md
    from: 1.0.0
