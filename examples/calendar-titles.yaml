# Calendar titles that say who, what about and to what end
goal: calendar event titles that each give the attendees, the topic and the outcome wanted
checks:
  - id: three-parts
    check: count
    in: [lines, 'split:|']
    each: true
    exactly: 3
  - id: who-what-why
    check: judge
    rubric: Every title names who attends, a specific topic, and a decision or result to reach.
    good: Jo, Raj | Office lease | Decide whether to renew
    bad: Jo, Raj | Office lease | Chat
example: |
  Ana, Ben | Q3 budget | Approve the hiring plan
  Design team | Checkout page | Choose one of two layouts
