"""Choosing laws of logarithms and roots, so that what is left is for the usual searches.

prover.py    trying one choice after another
plans.py     the steps that could go before one obligation
standing.py  the steps that a root or a constant brings with it
bounds.py    the ways to bound the logarithms of one inequality from below
cells.py     a sum of logarithms, with one ratio in each cell
factors.py   that ratio in lowest terms
terms.py     a statement's terms as polynomials, and back
probing.py   conditions at sample points, in floats
"""
