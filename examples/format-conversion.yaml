# A format conversion, checked by converting back and comparing with the source
goal: stock.csv as a Markdown table in stock.md, with no cell lost or changed
artifact: stock.md
checks:
  - id: round-trip
    check: snapshot
    command: sed -E '2d; s/^\| *//; s/ *\|$//; s/ *\| */,/g' stock.md
    reference: cat stock.csv
    # In a project that has stock.csv, the samples need only the text of stock.md.
    counterexample:
      stock.csv: "item,count\nbolt,007\n"
      stock.md: "| item | count |\n|---|---|\n| bolt | 7 |\n"
  - id: is-a-table
    check: count
    in: ['column:item']
    min: 1
    counterexample: "| item | count |\n|---|---|\n"
example:
  stock.csv: "item,count\nbolt,007\n"
  stock.md: "| item | count |\n|---|---|\n| bolt | 007 |\n"
