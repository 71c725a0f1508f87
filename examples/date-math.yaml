# A pure function with awkward edge cases, one of which must raise an error
goal: add_months(day, n) for ISO dates, which keeps to the end of a shorter month and raises ValueError on a bad date
artifact: months.py
checks:
  - id: edge-cases
    check: cases
    command: |
      python3 -c "
      from months import add_months
      day, n = input().split()
      try: print(add_months(day, int(n)))
      except ValueError: print('ValueError')"
    cases:
      - input: 2024-01-31 1
        output: "2024-02-29"
      - input: 2100-01-31 1
        output: "2100-02-28"
      - input: 2023-12-15 1
        output: "2024-01-15"
      - input: 2024-01-31 -2
        output: "2023-11-30"
      - input: 2023-02-30 1
        output: ValueError
    counterexample: |
      from datetime import date, timedelta
      def add_months(day, n): return date.fromisoformat(day) + timedelta(30 * n)
example: |
  from calendar import monthrange
  from datetime import date

  def add_months(day, n):
      start = date.fromisoformat(day)
      year, month = divmod(start.year * 12 + start.month - 1 + n, 12)
      return date(year, month + 1, min(start.day, monthrange(year, month + 1)[1])).isoformat()
