fuel:
  port: 7000
extraArgs: []
