apiVersion: v2
name: rocket
version: 2.0.0
