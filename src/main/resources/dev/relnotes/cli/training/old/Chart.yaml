apiVersion: v2
name: rocket
version: 1.1.0
appVersion: 1.1.0
