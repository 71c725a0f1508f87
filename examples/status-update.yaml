# A status update in three sections, with no hedging
goal: a status update for my manager with progress, blockers and next steps, under 100 words and with no hedging
checks:
  - id: sections
    check: sections
    titles: [Progress, Blockers, Next steps]
  - id: length
    check: words
    under: 100
  - id: no-hedging
    check: banned
    list: [hedges]
example: |
  Progress: The importer shipped on Monday.
  Blockers: I need access to the billing database.
  Next steps: I will finish the exporter by Friday.
