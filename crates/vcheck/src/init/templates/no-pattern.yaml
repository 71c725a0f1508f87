# Passes when no source file matches the pattern: the verifier of a migration.
goal: resolve every TODO and FIXME in the source
{{scope}}
checks:
  - id: none-left
    check: no-pattern
    # Put here what must go, such as: require\(\s*["']express["']
    # `\s` crosses line ends, so wrapping a call does not hide it.
    regex: '\b(TODO|FIXME)\b'
    # The files that the work may change. For a migration that reaches the tests, add them here and to `artifact`.
    glob: {{glob}}
    starts: failing
  # Deleting the code would pass too. Keep it honest with a guard:
  # - check: tests
  #   command: {{test-or-example}}
  #   starts: passing
