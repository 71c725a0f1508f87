"""One file of rows for each area. Each defines `rows(kit)`."""
