{{- define "rocket.name" }}{{ default .Chart.Name .Values.nameOverride | trunc 63 }}{{ end }}
name: {{ include "rocket.name" . }}
port: {{ .Values.fuelPort }}
angle: {{ printf "%d" .Values.angle | quote }}
{{- if and .Values.replicas (not .Values.paused) }}
replicas: {{ .Values.replicas }}
{{- end }}
{{- range $arg := .Values.extraArgs }}
- {{ toYaml $arg }}
{{- end }}
