# Prose as an exact number of bullets, each led by a verb
goal: turn the paragraph into exactly 3 bullets, each led by an action verb
checks:
  - id: three-bullets
    check: count
    in: [bullets]
    exactly: 3
  - id: verb-led
    check: imperative
    in: [bullets]
  - id: faithful
    check: judge
    rubric: The bullets cover every step of the source.
    source: After a backup of the database, the update gets installed, and then the server needs a restart.
    example-source: The oven is heated first, and then the bread bakes for an hour.
    good: "- Heat the oven.\n- Bake the bread for an hour."
    bad: "- Heat the oven."
example: |
  - Back up the database.
  - Install the update.
  - Restart the server.
