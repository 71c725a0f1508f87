# Passes when the tests pass and run enough of the code. Coverage shows that a line ran, not that a test checks it.
goal: add tests until they cover 80% of the code
{{test-scope}}
checks:
  # $REPORT is a fresh path outside the tree, so an old report or old data cannot be read by mistake.
  - id: coverage
    check: coverage
    command: {{coverage}}
    {{coverage-glob}}
    timeout: 10m
    # The threshold, in percent.
    min: 80
    starts: failing
{{coverage-guards}}
