# A to-do list of small tasks, each with a verb and a finish line
goal: rewrite my to-do list so that each item starts with a verb, fits one sitting and has an acceptance criterion
checks:
  - id: verb-led
    check: imperative
    in: [bullets]
  - id: acceptance-criterion
    check: contains
    in: [bullets]
    words: [done when]
  - id: one-sitting
    check: judge
    rubric: Every task could be finished in one sitting, and someone else could see that it is done.
    good: "- Book the van. Done when the confirmation arrives."
    bad: "- Renovate the house. Done when it feels right."
unchecked: [that no item of the old list is lost]
example: |
  - Email the landlord about the boiler. Done when the message is sent.
  - Scan this month's receipts. Done when all are in the tax folder.
