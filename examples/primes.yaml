# An exact JSON value: parse and compare, with no judge
goal: a JSON array of the first 10 prime numbers
checks:
  - id: primes
    check: json
    equals: [2, 3, 5, 7, 11, 13, 17, 19, 23, 29]
example: "[2, 3, 5, 7, 11, 13, 17, 19, 23, 29]"
