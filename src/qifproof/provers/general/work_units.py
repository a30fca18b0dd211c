"""The work that the search's steps take, in the units of work.py.

The figures are fitted to the CPU time of false claims, with a margin. None depends on a cache
that outlives a search, so a search stops at the same step whatever ran before it.
"""

A_TERM_REWRITTEN = 50
A_FACTOR_MATCHED = 13
A_CANDIDATE = 80
A_TASK = 21
A_TERM_FACTORED = 40
