apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata:
  name: fins
spec:
  interval: 1h
  chart:
    spec:
      chart: fins
      version: 0.4.0
      sourceRef:
        kind: HelmRepository
        name: acme
  values:
    # The rocket chart has these names too, but its upgrade is not held against this file.
    fuelPort: 7100
    extraArgs:
      - --pad-port=9000
