apiVersion: v2
name: rocket
version: 1.0.0
