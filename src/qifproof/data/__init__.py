"""Measuring real classifiers: rows are counted, and the kernel does the rest, exactly.

`arrays` and `files` count the rows, and `table` makes one table of the counts. `figures` evaluates
the `definitions` on it, which gives the findings that `display`, `plot` and `thresholds` read.
`measurement` joins these steps, and `interface` has the function that a user calls.
"""
