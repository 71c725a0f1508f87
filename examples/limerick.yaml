# Verse with a metre and a rhyme scheme; for a sonnet, change the two
goal: a good limerick about a cat
checks:
  - id: metre
    check: syllables
    per-line: [8-9, 8-9, 5-6, 5-6, 8-9]
  - id: rhyme
    check: rhyme
    scheme: AABBA
  - id: cat
    check: contains
    words: [cat]
    inflect: true
  - id: wit
    check: judge
    rubric: Comic verse that sets up a situation and ends on a twist.
    good: The knight was brave, his sword was bright. He'd fight at dawn, but slept till night.
    bad: The knight was brave, his sword was bright. His horse was tall, his horse was white.
example: |
  A cat who was fond of a nap
  Would sleep on my keys or my lap
  She rolled in her dream
  And wrote to my team
  And now she's in charge of the app
