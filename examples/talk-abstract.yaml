# A talk abstract of an exact length, which names its audience, a takeaway and an example
goal: a conference abstract of exactly 150 words that names its audience, a takeaway and one concrete example
checks:
  - id: length
    check: words
    exactly: 150
  - id: content
    check: judge
    rubric: Says who the talk is for and what they will take away, and gives one concrete example.
    good: For new managers. Using the week our launch slipped, I show how to break bad news. You leave with a script.
    bad: For new managers. I discuss many aspects of breaking bad news. You leave with a script.
example: |
  Every team has a test that fails on Tuesdays. People press retry, the build turns green, and trust in the suite
  drains away a little more. This talk is for backend engineers who look after a large test suite and have started to
  ignore it.

  We follow one real case from start to finish. Our checkout test failed once in every forty runs for nearly a year. We
  blamed the network, then the database, then each other. The cause was a coupon that expired at midnight in one time
  zone and was checked in another. Finding it took ten minutes, once we knew how to make the failure happen on demand.

  You will leave with a method in three steps for any flaky test: record what varies, pin each source in turn, and
  replay the failure until it is boring. No special tools are needed, and you can begin tomorrow.
