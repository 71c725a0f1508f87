# Legal text in plain English, with every defined term kept
goal: put the clause into plain English, keeping the defined terms Tenant, Premises and Deposit
checks:
  - id: defined-terms
    check: contains
    words: [Tenant, Premises, Deposit]
    case-sensitive: true
  - id: clear
    check: judge
    rubric: Keeps every duty and condition of the source, in everyday words that need no legal training.
    source: The Deposit shall be remitted to the Tenant within 14 days of vacation of the Premises, absent damage thereto.
    example-source: The Buyer shall forthwith notify the Seller of any defect.
    good: The Buyer must tell the Seller about any fault straight away.
    bad: The Buyer shall forthwith give the Seller notice of defects therein.
example: The Tenant gets the Deposit back within 14 days of leaving the Premises, unless the Premises are damaged.
