"""Inequalities in a few real variables, with logarithms, roots, exponentials and powers.

The method is MetiTarski's. A function's value is replaced by a bound on it, outermost first, until
a polynomial is left. The domain is cut into simplices, called cells, until on each the bounds are
close enough and the polynomial has Bernstein coefficients of one sign. Every bound is an instance
of a law in a function's record. Floats choose the bounds and the cuts; the checker redoes the rest.

prover.py       each obligation, by the cases of its goal and of its maxima
covering.py     one such case, on ever smaller cells
splitting.py    cutting a cell in two, or taking off a face
valleys.py      where on a cell the claim comes nearest to failing
signs.py        the sign of a polynomial on one cell
elimination.py  which unknown to remove from it next, and by which bound
division.py     removing an unknown by a bound
roots.py        removing a square root, with no loss
bernstein.py    the sign of a polynomial in the variables alone
bounds.py       the instances of laws that may bound a call on a cell
laws.py         the laws, read as bounds on one of their calls
sources.py      the facts that laws and enclosures give
cells.py        the simplices, and their faces
estimates.py    terms at a cell's sample points, in floats
derivations.py  facts with their proofs
terms.py        the statement's terms and further ones, as FLINT's polynomials
writing.py      the proofs as a certificate
"""
