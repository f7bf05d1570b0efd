fuelPort: 7000
extraArgs: []
