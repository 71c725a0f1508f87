# A regular expression, against lists that it must match and must reject
goal: a regex that matches an IPv4 address, but no part above 255 and no leading zero
artifact: ipv4.regex
checks:
  - id: must-match
    check: cases
    command: grep -Excf ipv4.regex || test $? = 1
    cases:
      - input: |
          0.0.0.0
          1.2.3.4
          8.8.8.8
          10.0.0.1
          99.100.101.9
          127.0.0.1
          192.168.1.1
          199.200.249.250
          203.0.113.7
          255.255.255.255
        output: "10"
    counterexample: ([0-9]{1,2}\.){3}[0-9]{1,2}
  - id: must-reject
    check: cases
    command: grep -Exf ipv4.regex || test $? = 1
    cases:
      - input: |
          256.1.1.1
          1.1.1.256
          300.1.1.1
          01.2.3.4
          1.2.3.00
          1.2.3
          1.2.3.4.5
          1..2.3
          1.2.3.4.
          1a2b3c4
        output: ""
    counterexample: ([0-9]{1,3}\.){3}[0-9]{1,3}
example: ((25[0-5]|2[0-4][0-9]|1[0-9]{2}|[1-9]?[0-9])\.){3}(25[0-5]|2[0-4][0-9]|1[0-9]{2}|[1-9]?[0-9])
