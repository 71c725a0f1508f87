# Passes when the test suite runs to its end and every test passes.
goal: make the failing tests pass, without changing or skipping any
{{scope}}
checks:
  # Under a lock, each test that ran at the start must still run.
  - id: tests
    check: tests
    command: {{test}}
    timeout: 10m
    # `vcheck prove` calls the verifier broken if the tests pass before any work.
    starts: failing
