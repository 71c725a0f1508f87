# Passes when the type checker finds no error, and none was silenced.
goal: fix every type error, without silencing the checker
{{scope}}
checks:
  - id: types
    check: run
    command: {{types}}
    timeout: 10m
    # The number of errors left shows progress.
    count: {{type-error}}
    # The proof is the tree as it stands, and it must fail with a real type error.
    starts: failing
    fails-with: {{type-error}}
{{type-guards}}
