# A port or polyfill, whose output must equal the original's on the same inputs
goal: basename.py, which prints for each line of its input what `basename` prints
artifact: basename.py
checks:
  - id: same-output
    check: snapshot
    command: printf '%s\n' a/b.txt a/b/ a//b// / . .hidden | python3 basename.py
    reference: printf '%s\n' a/b.txt a/b/ a//b// / . .hidden | xargs -n 1 basename
    counterexample: |
      import sys
      for path in sys.stdin.read().splitlines(): print(path.split("/")[-1])
example: |
  import sys
  for path in sys.stdin.read().splitlines():
      print(path.rstrip("/").split("/")[-1] or path[:1])
