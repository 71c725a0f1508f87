# A README with required headings, which a newcomer can follow
goal: a README with Install, Usage and License headings that is clear to someone new
checks:
  - id: sections
    check: sections
    titles: [Install, Usage, License]
  - id: clear
    check: judge
    rubric: A newcomer learns what the tool is for, and gets exact commands to install and use it.
    good: Shrink makes photos smaller. Install it with `brew install shrink`, then run `shrink cat.jpg`.
    bad: Shrink makes photos smaller. Install it in the usual way, then pass the right flags.
example: |
  # Tally
  Tally adds up a column of a CSV file.

  ## Install
  Run `pipx install tally`.

  ## Usage
  `tally sales.csv price` prints the total of the `price` column.

  ## License
  MIT.
