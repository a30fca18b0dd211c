"""Looking for examples and counterexamples of a claim, by sampling and by local search.

Random testing draws exact rational points, with a bias towards zeros, ties and boundaries. It is
rejection sampling, helped by Gaussian elimination where the hypotheses are equations. For failures
that chance misses, stochastic hill climbing with restarts works in floats, and its results are
rounded to rationals. Floats only suggest points: each is evaluated exactly before it counts, and a
counterexample is then shrunk, as in property-based testing. All draws are seeded.

points.py      drawing exact points that meet the hypotheses
networks.py    drawing a law that has some independences, by construction
kinks.py       drawing convex functions that bend where they are called
inputs.py      the seeded points of a test, each with what the statement says there
testing.py     the lemma's own function on those, beside its trace
coercion.py    fractions that stay exact beside NumPy's and sympy's numbers
shrinking.py   simplifying a counterexample
slack.py       how near a condition is to equality
edges.py       exact points beside a tight point, or at the edge of a domain
functions.py   laws in which each random variable is a function of a few bits
estimates.py   a statement at many points at once, in floats
moves.py       the starts and steps of the random walks
descent.py     hill climbing towards a counterexample
projection.py  Newton's method, which keeps the walks on the equations
limits.py      an evolutionary search near the extreme cases, for constants that are slightly off
extremes.py    those cases, and the families of points between them
tightening.py  moving along a family until the hypotheses only just hold
relative.py    comparisons in floats, relative to the size of their sides
optimum.py     the greatest value of a term, by walks and then SLSQP
pieces.py      the smooth piece of a statement around a point, for SLSQP
"""
