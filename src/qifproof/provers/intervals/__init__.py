"""Inequalities in a few real variables, with logarithms, roots, exponentials and powers.

The method is MetiTarski's. A function's value is replaced by a bound on it, outermost first, until
a polynomial is left. The domain is cut into simplices, called cells, until on each the bounds are
close enough and the polynomial has Bernstein coefficients of one sign. Every bound is an instance
of a law in a function's record. Floats choose the bounds and the cuts; the checker redoes the rest.

prover.py       each obligation, by cases and then on cells
splitting.py    cutting a cell until each part is closed
signs.py        the sign of a polynomial on one cell, by eliminating its unknowns
bounds.py       the instances of laws that bound an unknown there
laws.py         the laws, read as bounds on one of their calls
bernstein.py    the sign of a polynomial in the variables alone
cells.py        the simplices, and their faces
estimates.py    terms at a cell's sample points, in floats
derivations.py  facts with their proofs
terms.py        the statement's terms and further ones, as FLINT's polynomials
writing.py      the proofs as a certificate
"""
