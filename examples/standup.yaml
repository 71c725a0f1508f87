# A daily stand-up note in three sections, with no vague verbs
goal: a stand-up note with yesterday, today and blockers, under 60 words and with no vague verbs such as "worked on"
checks:
  - id: sections
    check: sections
    titles: [Yesterday, Today, Blockers]
    ordered: true
  - id: length
    check: words
    under: 60
  - id: no-vague-verbs
    check: banned
    list: [vague-verbs]
example: |
  Yesterday: Fixed the rounding bug in refunds.
  Today: Ship the fix, and write its migration.
  Blockers: None.
