# A rewrite for a reading level, which keeps the meaning
goal: rewrite the dosage advice at Flesch-Kincaid grade 6 or lower
checks:
  - id: grade
    check: readability
    metric: grade
    max: 6
  - id: same-meaning
    check: judge
    rubric: Keeps every instruction of the source.
    source: Administer the medication twice daily with food, and discontinue use should dizziness occur.
    example-source: Occupants must evacuate via the stairwell and assemble in the car park.
    good: Leave by the stairs. Meet in the car park.
    bad: Leave by the stairs.
example: Take this drug twice a day with food. Stop if you feel dizzy.
