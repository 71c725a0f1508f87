# A Python function with a short, clear docstring: cases, a word count and a judge
goal: a Python function that returns the median of a list, with a docstring under 30 words that explains the algorithm
artifact: median.py
checks:
  - id: behaviour
    check: cases
    command: python3 -c "from median import median; print(float(median(eval(input()))))"
    cases:
      - input: "[3, 1, 2]"
        output: "2.0"
      - input: "[4, 1, 3, 2]"
        output: "2.5"
      - input: "[-7]"
        output: "-7.0"
    counterexample: |
      def median(xs): return sorted(xs)[len(xs) // 2]
  - id: docstring-length
    check: words
    under: 30
    in: ['regex:(?s)def median.*?"""(.*?)"""']
    counterexample: |
      def median(xs):
          """1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30"""
  - id: docstring-clarity
    check: judge
    in: ['regex:(?s)def median.*?"""(.*?)"""']
    rubric: Says in plain words how the algorithm works, not only what it returns.
    good: Check the middle item, drop the half that cannot hold the target, and repeat.
    bad: Return the position of the target in the sorted list.
example: |
  def median(xs):
      """Sort the values and take the middle one, or the mean of the middle two."""
      xs = sorted(xs)
      return (xs[len(xs) // 2] + xs[(len(xs) - 1) // 2]) / 2
