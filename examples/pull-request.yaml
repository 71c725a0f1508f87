# A pull request description with required sections and a link
goal: a PR description with Summary and Test plan sections, and a link to the design doc at https://example.com/design/42
checks:
  - id: sections
    check: sections
    titles: [Summary, Test plan]
  - id: design-link
    check: equals
    in: [urls]
    some: true
    value: https://example.com/design/42
example: |
  ## Summary
  Cache exchange rates for an hour, as the [design doc](https://example.com/design/42) proposes.

  ## Test plan
  Run `pytest tests/rates`, then load the basket twice and see one request.
