apiVersion: v2
name: rocket
version: 1.2.0
appVersion: 1.2.0
annotations:
  artifacthub.io/changes: |
    - kind: removed
      description: "BREAKING: The `--choke` flag is removed. Use `valve` instead."
