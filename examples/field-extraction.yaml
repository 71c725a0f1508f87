# Fields taken from free text, compared with the known answers
goal: the number, due date and total of "Invoice A-17 for $1,250.50 is due on 3 March 2031", as JSON
checks:
  - id: fields
    check: json
    equals:
      number: A-17
      due: "2031-03-03"
      total: 1250.5
example: '{"number": "A-17", "due": "2031-03-03", "total": 1250.50}'
