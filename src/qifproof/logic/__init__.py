"""Exact numbers and symbolic terms, the operations that work on both, and statements.

reals.py        exact real numbers; irrationals.py has their arithmetic, and spelling.py prints them
functions/      one record for each function, such as the logarithm
operators.py    the one table of operators
statement.py    a traced claim as plain data
folding.py      evaluating its nodes
instances.py    a statement at given sizes or arguments. The checker imports nothing below here
terms.py        what a lemma computes with while it is traced
recording.py    the hypotheses and obligations that it leaves
operations.py   maxima, quotients and connectives, on numbers and terms alike
elementary.py   the same for the functions
axes.py         sizes, and the indices that range over them
binders.py      sums, maxima and quantifiers over an axis
lowering.py     from terms to a statement's nodes
expressions.py  walking, rebuilding and running terms
"""
