# A SQL query, against the rows that it must return
goal: a query for each customer's total of paid orders, highest first, ties by name
artifact: totals.sql
checks:
  - id: rows
    check: cases
    command: |
      python3 -c "
      import sqlite3, sys
      db = sqlite3.connect(':memory:')
      db.execute('create table orders (customer, amount, status)')
      db.execute('insert into orders values ' + sys.stdin.read())
      for row in db.execute(open('totals.sql').read()): print(*row)"
    cases:
      - input: ('ana', 5, 'paid'), ('ben', 4, 'paid'), ('ben', 4, 'paid'), ('ana', 9, 'refunded')
        output: |
          ben 8
          ana 5
      - input: ('cy', 3, 'paid'), ('bo', 3, 'paid'), ('al', 7, 'open')
        output: |
          bo 3
          cy 3
    counterexample: select customer, sum(amount) from orders group by 1 order by 2 desc, 1
example: select customer, sum(amount) from orders where status = 'paid' group by 1 order by 2 desc, 1
