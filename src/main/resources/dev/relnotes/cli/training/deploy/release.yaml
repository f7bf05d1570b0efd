apiVersion: source.toolkit.fluxcd.io/v1
kind: HelmRepository
metadata: {name: acme}
spec: {url: "https://charts.example"}
---
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: {name: rocket}
spec:
  chart:
    spec:
      chart: rocket
      version: 1.2.0
      sourceRef: {kind: HelmRepository, name: acme}
  values:
    fuelPort: 7100
    replicas: many
    extraArgs: [--choke=1]
