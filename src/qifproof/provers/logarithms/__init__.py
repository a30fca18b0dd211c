"""Choosing the laws of logarithms and other functions, so that the rest is a polynomial problem.

The searches for a certificate take each value of a function for an unknown. This package chooses
the instances of laws that they are given, for every function: standing.py reads the laws in the
records of logic/functions/, and instantiates them by E-matching. Logarithms also have Gibbs's
inequality, w·log(w/v) ≥ w − v, and its sharper forms from Padé approximants. A sum of logarithms is
regrouped into terms of that shape, and each is replaced by its lower bound. This gives a stronger
inequality with no logarithm. A choice of laws for one obligation is called a plan. Plans are tested
at sample points, and then searched with iterative deepening on the work. The checker redoes it all.

prover.py         trying one plan after another
entries.py        the chosen laws, as a certificate has them
plans.py          the plans for one obligation, in order
standing.py       instances of the laws in the functions' records
exponents.py      those that bring powers and exponentials to a normal form
selection.py      which instances of the laws of powers are needed, by z3
inequalities.py   finding and replacing the inequalities with logarithms in a condition
strengthening.py  conditions without logarithms that imply one such inequality
bounds.py         lower bounds on a sum of logarithms, by Gibbs's inequality
cells.py          that sum, regrouped with one weight and one ratio in each cell
factors.py        that ratio in lowest terms
terms.py          a statement's terms as polynomials, and back
probing.py        terms and conditions at sample points, in floats
"""
