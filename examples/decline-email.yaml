# An email of three sentences that declines without apologising
goal: a 3-sentence email that declines a Friday meeting, polite but not apologetic
checks:
  - id: three-sentences
    check: sentences
    in: [body]
    exactly: 3
  - id: names-friday
    check: contains
    words: [Friday]
  - id: no-apology
    check: banned
    list: [apologies]
  - id: tone
    check: judge
    rubric: Clearly declines, is polite, and shows no guilt or regret.
    good: Thanks for thinking of me. I won't be reviewing this paper, and I hope it does well.
    bad: Thanks for thinking of me. I feel terrible about it, but I won't be reviewing this paper.
example: |
  Hi Sam,

  Thanks for the invitation. I won't be at Friday's meeting. Send me the notes, and I'll reply on Monday.

  Best,
  Alex
