# A goal as subtasks of two hours at most, each with a "done when" line
goal: break "publish my site" into subtasks of at most 2 hours, each with a "done when" line
checks:
  - id: one-estimate-each
    check: matches
    in: [bullets]
    regex: '\([\d.]+ h\)'
    exactly: 1
    counterexample: "- Write the home page (2 days)"
  - id: two-hours
    check: number
    in: [bullets, 'regex:\(([\d.]+) h\)']
    max: 2
    counterexample: "- Write the home page (2.5 h)"
  - id: done-when
    check: matches
    in: [bullets]
    regex: '(?im)^\s*done when:? +\w'
    counterexample: "- Write the home page (2 h)\n  Done when:"
unchecked: [whether the estimates are realistic, whether the subtasks add up to the goal]
example: |
  - Write the home page (2 h)
    Done when it shows my name, work and email address.
  - Point the domain at the host (0.5 h)
    Done when the page loads at my address.
