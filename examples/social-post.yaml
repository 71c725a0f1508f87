# A LinkedIn post or tweet that opens with a hook and ends on a question
goal: a LinkedIn post under 600 characters, with a hook in its first line and a question at its end
checks:
  - id: length
    check: chars
    under: 600
  - id: ends-on-question
    check: matches
    regex: '\?\s*$'
    counterexample: Why meet at all? We stopped.
  - id: hook
    check: judge
    in: [lines, 'nth:1']
    rubric: An opening line with a specific, surprising fact or tension that makes a reader want the next line.
    good: Our best hire failed the interview twice.
    bad: I would like to share some thoughts on hiring.
example: |
  We cancelled every meeting for a month, and shipped a week early.

  Only two of them came back. Which of yours would you miss?
