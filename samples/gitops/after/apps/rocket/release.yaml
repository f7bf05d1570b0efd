apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata:
  name: rocket
spec:
  interval: 1h
  chart:
    spec:
      chart: rocket
      version: 2.0.0
      sourceRef:
        kind: HelmRepository
        name: acme
  values:
    fuelPort: 7100
    extraArgs:
      - --pad-port=9000
