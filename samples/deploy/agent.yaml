# An invented user's deployment of the agent that ../karmada.md tells of.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: rocket-agent
spec:
  selector:
    matchLabels:
      app: rocket-agent
  template:
    metadata:
      labels:
        app: rocket-agent
    spec:
      containers:
        - name: agent
          image: example.com/acme/rocket-agent:v1.3.1
          args:
            - --pad=north
            - --fuel-port=9040
