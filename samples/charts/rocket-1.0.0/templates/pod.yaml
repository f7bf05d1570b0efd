apiVersion: v1
kind: Pod
metadata:
  name: {{ .Release.Name }}
spec:
  containers:
    - name: rocket
      image: {{ .Values.image }}
      args:
        - --fuel-port={{ .Values.fuelPort }}
        {{- if .Values.alarms.enabled }}
        - --alarms
        {{- end }}
