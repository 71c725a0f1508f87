# A migration that does its job, and changes nothing when it runs again
goal: migrate.py FILE, which adds the line `retries=3` to a settings file that has no `retries`, and is idempotent
artifact: migrate.py
checks:
  - id: migrates
    check: cases
    command: f=$(mktemp); trap 'rm "$f"' EXIT; cat > "$f"; python3 migrate.py "$f"; cat "$f"
    cases:
      - input: "port=80\n"
        output: "port=80\nretries=3"
      - input: "retries=9\n"
        output: retries=9
    counterexample: pass
  - id: idempotent
    check: run
    command: |
      f=$(mktemp); trap 'rm "$f"' EXIT; echo port=80 > "$f"
      python3 migrate.py "$f"; once=$(cat "$f")
      python3 migrate.py "$f"; diff - "$f" <<< "$once"
    fails-with: '> retries=3'
    counterexample: |
      import sys
      print("retries=3", file=open(sys.argv[1], "a"))
example: |
  import sys
  with open(sys.argv[1], "r+") as file:
      if not any(line.startswith("retries=") for line in file.readlines()):
          file.write("retries=3\n")
