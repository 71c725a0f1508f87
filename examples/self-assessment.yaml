# A self-assessment that is specific, has figures and avoids the passive
goal: a self-assessment for my review that is specific and quantified, with no passive voice
checks:
  - id: no-passive
    check: passive
  - id: quantified
    check: count
    in: [paragraphs, numbers]
    each: true
    min: 1
  - id: specific
    check: judge
    rubric: Every claim names a particular piece of work and its result.
    good: I rewrote the returns form, and complaints fell by 30%.
    bad: I gave 100% to many important projects.
example: |
  I rebuilt the invoice export, which cut its run time from 50 minutes to 4.

  I mentored 2 new engineers, and both now lead their own on-call weeks.
