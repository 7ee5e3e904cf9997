nodeLinker: node-modules
enableTelemetry: false
enableScripts: false
npmMinimalAgeGate: 3d
