fuel:
  port: 7000
angle: 2
replicas: 1
extraArgs: []
