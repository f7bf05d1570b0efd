apiVersion: v2
name: rocket
version: 2.0.0
annotations:
  artifacthub.io/changes: |
    - kind: removed
      description: "BREAKING: The `--pad-port` flag has been removed"
    - kind: added
      description: Show the weather at the pad
