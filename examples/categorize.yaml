# A list without its repeats, each item with one label from a fixed set
goal: a CSV that gives each distinct ticket one label of bug, feature and question
checks:
  - id: table
    check: csv
    columns: [ticket, label]
  - id: each-ticket-once
    check: same-items
    in: ['column:ticket']
    items: [Login fails, Add dark mode, Where is my invoice]
    counterexample: |
      ticket,label
      Login fails,bug
      Login fails,question
      Add dark mode,feature
      Where is my invoice,question
  - id: known-label
    check: equals
    in: ['column:label']
    one-of: [bug, feature, question]
    counterexample: |
      ticket,label
      Login fails,bug/question
unchecked: [whether each label is the best one]
example: |
  ticket,label
  Login fails,bug
  Add dark mode,feature
  Where is my invoice,question
