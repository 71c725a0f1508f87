# Passes when a full build succeeds and prints no warning.
goal: fix every build error and warning, without switching a warning off
{{scope}}
checks:
  - id: build
    check: run
    command: {{build}}
    timeout: 10m
    # Read from standard output and standard error.
    never-prints: {{build-fault}}
    count: {{build-fault}}
    starts: failing
    fails-with: {{build-fault}}
{{build-guards}}
