"""Exact numbers and symbolic terms, the operations that work on both, and statements.

A lemma is ordinary Python. Run on fractions, it computes; run on terms, it leaves a log of its
hypotheses and obligations, which is lowered to a statement.

What the checker imports:
reals.py        exact real numbers; irrationals.py and integers.py have their arithmetic
spelling.py     those numbers as text
functions/      one record for each function, such as the logarithm
operators.py    the one table of operators
statement.py    a traced claim as plain data
folding.py      evaluating its nodes
instances.py    a statement at given sizes or arguments
substitution.py a statement about convex functions at particular ones, by the rules of curvature.py

Tracing:
runs.py         one run of a lemma, and the line at which its author is
expressions.py  what it builds
doubts.py       signs that it is misstated; iteration.py, decisions.py and offsets.py look for them
recording.py    the hypotheses and obligations that it leaves
terms.py        the numbers that it computes with
operations.py   maxima, quotients and connectives, on numbers and terms alike
elementary.py   the same for the functions; exponents.py has the operator `**`
axes.py         sizes, and the indices that range over them
guards.py       parts that count only where a condition holds
binders.py      sums, maxima and quantifiers over an axis
quantifiers.py  the expressions that range over a domain of numbers or tables
chains.py       `calc`, a chain of comparisons with a step for each link
lowering.py     from terms to a statement's nodes
values.py       running terms again, on other values
"""
