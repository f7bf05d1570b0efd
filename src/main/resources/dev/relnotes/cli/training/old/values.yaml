fuelPort: 7000
angle: 1
replicas: 1
extraArgs: []
