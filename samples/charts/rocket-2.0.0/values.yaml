image:
  repository: acme/rocket
fuel:
  port: 7000
alarms:
  enabled: false
