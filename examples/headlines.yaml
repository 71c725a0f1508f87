# Headline variants that are short, have a verb and have punch
goal: 3 punchy headlines about a faster checkout, each under 60 characters and with a verb
checks:
  - id: three-variants
    check: count
    in: [lines]
    exactly: 3
  - id: all-different
    check: unique
    in: [lines]
  - id: length
    check: chars
    in: [lines]
    under: 60
  - id: verb-and-punch
    check: judge
    in: [lines]
    rubric: A headline that has a verb, makes one concrete point and wastes no word.
    good: Library Scraps Late Fees
    bad: Some Information About Recent Library Fee Changes
unchecked: [that each headline is about the faster checkout]
example: |
  Pay in One Tap
  Checkout Drops From Six Steps to One
  New Checkout Beats the Queue
