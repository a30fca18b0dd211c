"""Claims, counterexamples and certificates as mathematics. Nothing here decides a verdict.

layout.py       formulas as trees of symbols, fractions and matrices
text.py, latex.py, mathml.py   those trees in three formats
graph.py        a claim's expressions as they were written, with measures kept by name
symbols.py      how each name of a claim looks, so that no two look alike
calls.py        which functions are written by name, and which are unfolded
formulas.py     one operation as a layout, with the brackets that it needs
names.py        the names that a lemma's author gave to its terms
abbreviations.py  whole expressions, with names for long or repeated parts
statements.py   a whole claim, and a point on which it fails, line by line
derivation.py   a certificate, line by line
notebook.py     what a notebook displays
"""
