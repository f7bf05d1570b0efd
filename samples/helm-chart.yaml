apiVersion: v2
name: rocket
version: 4.10.0
appVersion: v1.4.1
annotations:
  artifacthub.io/changes: |
    - kind: removed
      description: The `agent.fuelPort` value
      links:
        - name: Pull request
          url: https://github.com/acme/charts/pull/93
    - kind: fixed
      description: "probes: quote the path"
