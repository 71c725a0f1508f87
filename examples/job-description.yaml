# A job description with required sections, no buzzwords and inclusive wording
goal: an inclusive job description with Responsibilities, Requirements and Benefits, and no buzzwords
checks:
  - id: sections
    check: sections
    titles: [Responsibilities, Requirements, Benefits]
  - id: no-buzzwords
    check: banned
    list: [buzzwords]
    words: [rockstar, ninja, guru]
    inflect: true
  - id: inclusive
    check: judge
    rubric: Asks only for skills that the job needs, and favours no age, gender, origin or family situation.
    good: We need a bookkeeper who knows payroll. You choose your hours.
    bad: We need a bookkeeper who knows payroll. He will fit in with our young team.
example: |
  ## Responsibilities
  You keep our booking service running, and review changes to it.

  ## Requirements
  You have run a Python service in production. No degree is needed.

  ## Benefits
  Flexible hours, 30 days of leave, and paid leave for every parent or carer.
