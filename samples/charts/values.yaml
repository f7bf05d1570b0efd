image: acme/rocket-slim
fuelPort: 7100
