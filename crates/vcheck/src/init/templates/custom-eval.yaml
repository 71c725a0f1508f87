# Passes when a script of your own does. Edit the criteria in {{script}}; a lock protects it.
goal: split every source file that is longer than 400 lines
{{scope}}
checks:
  - id: eval
    check: run
    command: python3 {{script}} {{eval-arguments}}
    # Exit 0 is not enough: code under test can end the script early. Its last line shows that it got through.
    prints: '^0 of [1-9]\d* items fail$'
    count: '^(\d+) of \d+ items fail$'
    # The proof must be a failed criterion, not a crash of the script.
    fails-with: '^FAIL '
    starts: failing
