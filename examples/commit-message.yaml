# A commit message: a short imperative subject, and the right ticket
goal: a commit message whose subject is imperative and under 72 characters, and which cites PAY-412
checks:
  - id: imperative
    check: imperative
    in: [lines, 'nth:1']
  - id: subject-length
    check: chars
    in: [lines, 'nth:1']
    under: 72
  - id: ticket
    check: contains
    words: [PAY-412]
    case-sensitive: true
example: |
  Retry a declined card once

  Banks often decline the first charge on a new card. Fixes PAY-412.
