apiVersion: v1
kind: Pod
metadata:
  name: {{ .Release.Name }}
spec:
  containers:
    - name: rocket
      image: acme/rocket
      args: {{ toJson .Values.extraArgs }}
      ports:
        - containerPort: {{ .Values.fuelPort }}
