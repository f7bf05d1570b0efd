apiVersion: v2
name: rocket
version: 1.3.1
annotations:
  artifacthub.io/changes: |
    - kind: fixed
      description: Count down from ten, not from nine
