# Résumé bullets that open with an action verb and give a figure
goal: résumé bullets in STAR form, each led by an action verb and with a quantified outcome
checks:
  - id: action-verb
    check: imperative
    past: true
    in: [bullets]
  - id: quantified
    check: count
    in: [bullets, numbers]
    each: true
    min: 1
  - id: star
    check: judge
    rubric: Every bullet gives a situation, what had to be done, the writer's action and a measured result.
    good: "- Cleared a winter backlog before the audit by retraining the night shift, cutting late orders by 60%."
    bad: "- Retrained 12 people on the night shift."
example: |
  - Rebuilt a failing search index ahead of the holiday peak, cutting query time by 70%.
  - Led a move off a closing data centre to meet its deadline, saving $200,000 a year.
