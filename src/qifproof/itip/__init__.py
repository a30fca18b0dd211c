"""Claims about entropies in the notation of ITIP and its successors, for `qifproof prove`.

The text is parsed into records, and all else is made from those. It is never run as Python.

syntax.py   the records: measures, comparisons, Markov chains and so on
grammar.py  the notation, and what to say when a text departs from it
slips.py    an error that points at its place in the text
reading.py  from a text to its records, within limits
names.py    the names that could be misread, and a Python identifier for each other one
claims.py   the records as a claim
"""
