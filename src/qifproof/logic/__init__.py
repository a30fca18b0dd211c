"""Exact numbers and symbolic terms, the operations that work on both, and statements.

reals.py        exact values of logarithms and roots; enclosures.py bounds them, spelling.py prints
operators.py    the one table of operators
statement.py    a traced claim as plain data
instances.py    a statement at given sizes or arguments. The checker imports nothing below here
terms.py        what a lemma computes with while it is traced
recording.py    the hypotheses and obligations that it leaves
operations.py   maxima, quotients and connectives, on numbers and terms alike
logarithms.py   the same for logarithms and roots
axes.py         sizes, and the indices that range over them
binders.py      sums, maxima and quantifiers over an axis
lowering.py     from terms to a statement's nodes
expressions.py  walking, rebuilding and running terms
"""
