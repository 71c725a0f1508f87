# A haiku: code counts the syllables, and a judge weighs the mood
goal: a haiku about a quiet morning
checks:
  - id: five-seven-five
    check: syllables
    per-line: [5, 7, 5]
  - id: atmosphere
    check: judge
    rubric: Evokes a quiet morning through things that can be seen or heard, and never names a feeling.
    good: First light on the pier. One rope creaks, and the gulls still sleep.
    bad: First light on the pier. I feel so calm and happy.
example: |
  Mist on the still pond
  one heron lifts a slow foot
  the sun not yet up
