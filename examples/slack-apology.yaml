# A short apology that owns the mistake and does not grovel
goal: a Slack apology for breaking the build, accountable but not grovelling, in 3 sentences at most
checks:
  - id: length
    check: sentences
    max: 3
  - id: accountable
    check: judge
    rubric: Apologises once, owns the mistake with no excuse, says what happens next, and does not run the writer down.
    good: I missed our call, and I'm sorry. I've booked a new one for 3 pm.
    bad: I missed our call, and I'm so, so sorry, I'm hopeless. I've booked a new one for 3 pm.
  - id: names-the-build
    check: contains
    words: [build]
example: Sorry, all, I broke the build by merging without running the tests. I've reverted it, and I'll run them before I try again.
