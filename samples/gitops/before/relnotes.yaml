# A real repository needs no manifest. This one points at local charts, so that the sample works offline.
projects:
  - name: rocket
    source: [helm:charts/rocket-1.3.1, helm:charts/rocket-2.0.0]
