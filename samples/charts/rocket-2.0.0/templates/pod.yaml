apiVersion: v1
kind: Pod
metadata:
  name: {{ .Release.Name }}
spec:
  containers:
    - name: rocket
      image: {{ .Values.image.repository }}
      args:
        - --fuel-port={{ .Values.fuel.port }}
        {{- if .Values.alarms.enabled }}
        - --alarms
        {{- end }}
