# A privacy notice with its required clauses, in readable words
goal: a readable privacy notice that says what we collect, how long we keep it, how to have it deleted and whom to contact
checks:
  - id: collection
    check: matches
    regex: '(?i)\bwe\s+collect\s+\w'
    counterexample: We respect your data.
  - id: retention
    check: matches
    regex: '(?i)\b(keep|retain|store)\b[^.]*\b\d+\s+(day|month|year)'
    counterexample: We keep your data for a while.
  - id: deletion
    check: matches
    regex: '(?i)\byou\s+(can|may)\b[^.]*\b(delete|erase)'
    counterexample: We may delete your data.
  - id: contact
    check: matches
    regex: '[\w.+-]+@[\w-]+\.\w+'
    counterexample: Write to our privacy team.
  - id: readable
    check: judge
    rubric: Speaks to the reader in short sentences and everyday words, with no legal jargon.
    good: You can return any item within 30 days. We pay the postage.
    bad: Items may be returned within 30 days, subject to the provisions hereinafter set forth.
example: |
  We collect your name and email address to send your orders. We keep them for 12 months. You can ask us to delete them
  at any time: write to privacy@example.com.
