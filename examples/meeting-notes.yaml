# Meeting notes with required sections, and an owner for each action
goal: notes with Decisions, Action items and Open questions, in which Ana, Ben or Chie owns each action
checks:
  - id: sections
    check: sections
    titles: [Decisions, Action items, Open questions]
  - id: owners
    check: contains
    in: ['section:Action items', bullets]
    words: [Ana, Ben, Chie]
    any: true
example: |
  ## Decisions
  - We launch on 4 May.

  ## Action items
  - Ana: book the venue.
  - Ben: draft the announcement.

  ## Open questions
  - Do we need a second speaker?
