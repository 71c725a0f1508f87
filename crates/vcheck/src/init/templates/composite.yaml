# Passes when every check does. All of them run each time, so one failure does not hide the next.
# Each is proved on its counterexample, laid over a copy of the tree. At least one must fail before the work starts.
goal: the tests pass, the types check, and no TODO or FIXME is left
{{scope}}
checks:
  - id: tests
    check: tests
    command: {{test}}
    timeout: 10m
    counterexample:
      {{failing-test}}
  - id: types
    check: run
    command: {{types}}
    timeout: 10m
    count: {{type-error}}
    fails-with: {{type-error}}
    counterexample:
      {{ill-typed}}
{{type-guards}}
  - id: no-todo
    check: no-pattern
    regex: '\b(TODO|FIXME)\b'
    glob: {{glob}}
    counterexample:
      {{todo}}
