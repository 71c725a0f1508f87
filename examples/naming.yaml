# A list of short names that are easy to say and fit a theme
goal: 5 names for a sailing app, each under 9 letters, easy to pronounce and to do with the sea
checks:
  - id: five-names
    check: count
    in: [lines]
    exactly: 5
  - id: all-different
    check: unique
    in: [lines]
  - id: short
    check: chars
    in: [lines]
    under: 9
  - id: sayable-and-on-theme
    check: judge
    rubric: Every name can be pronounced at first sight, and suggests the sea or sailing.
    good: Coral, Wavelet, Brine
    bad: Coral, Wvxlt, Brine
example: |
  Keel
  Tidewise
  Jibe
  Marina
  Leeward
