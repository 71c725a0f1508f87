# Passes when the program prints exactly what the golden file holds.
goal: make the program print what the golden file holds
{{scope}}
checks:
  - id: output
    check: snapshot
    command: {{program}}
    timeout: 10m
    # Write this file yourself; a lock protects it. To compare with another program, give `reference: COMMAND` instead.
    golden: {{golden}}
    # For a refactoring, whose output is right already and must stay so, write `starts: passing`.
    starts: failing
