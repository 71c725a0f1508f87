# A support reply that names the problem, gives a next step and sounds human
goal: a reply to a customer who was charged twice, which acknowledges that, gives a concrete next step and is warm, not corporate
checks:
  - id: no-stock-phrases
    check: banned
    words: [valued customer, any inconvenience, rest assured]
  - id: substance
    check: judge
    rubric: Restates the customer's problem, and gives a concrete next step with a time.
    source: I was charged twice for my March subscription.
    example-source: My kettle came with a cracked lid.
    good: Your kettle's lid came cracked. I'm posting a new one this afternoon.
    bad: Your kettle's lid came cracked. We will look into it.
  - id: warm
    check: judge
    rubric: Sounds like one kind person writing to another, with no corporate formula.
    good: A cracked lid is no way to start the day. Let me put that right for you.
    bad: Your feedback has been noted and will be processed in line with our policy.
example: You were charged twice for March, and that's a rotten surprise. I'll refund the extra payment today, then write to tell you it's done.
