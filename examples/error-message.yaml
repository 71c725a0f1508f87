# An error message that helps, blames no one and leaks nothing
goal: an error message for a failed upload that is specific, actionable and blameless, with no path or stack frame
checks:
  - id: names-the-upload
    check: contains
    words: [upload]
    inflect: true
  - id: no-path
    check: matches
    regex: '\B[~.]*/[\w.-]+|[\w.-]+/[\w.-]+[/.]\w|\w:\\|\\\w+\\'
    max: 0
    counterexample: Could not write /var/uploads/a.png.
  - id: no-stack-frame
    check: matches
    regex: 'Traceback|File ".+", line \d+|\bat \S+ ?\(.*\)|\.\w+:\d+'
    max: 0
    counterexample: The upload failed at Uploader.save(Uploader.java:41).
  - id: helpful
    check: judge
    rubric: Says exactly what went wrong and what to do next, and does not blame the user.
    good: This link expired on 3 May. Select Resend to get a new one.
    bad: You waited too long and let this link expire. Select Resend to get a new one.
example: The photo wasn't uploaded because it is larger than 10 MB. Choose a smaller one and try again.
