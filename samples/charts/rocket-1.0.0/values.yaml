image: acme/rocket
fuelPort: 7000
alarms:
  enabled: true
