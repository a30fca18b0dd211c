"""SMT-LIB scripts in nonlinear real arithmetic (QF_NRA), and the two solvers that answer them.

An obligation holds if its negation is unsatisfiable, given the earlier steps. On the direct route,
a script states that node for node, and owes nothing to the search. z3 and cvc5 each try a portfolio
of decision procedures: those based on cylindrical algebraic decomposition, and incremental
linearization. Where a solver stalls, the guided route gives it the certificate's case splits, and
an instance of a law of signs for each product of its Positivstellensatz identities. What is left
is linear arithmetic over the monomials. The script checks this help itself, apart from the laws of
functions and the theorems that a certificate cites. A function that SMT-LIB cannot define, such as
the logarithm, is an unconstrained constant, so a model alone then refutes nothing.

A proof by citation has the cited route in place of the guided one. A solver checks each of the
certificate's own lemmas, and that the claim follows from the lemmas with its measures closed.

script.py          a claim's script, with a section of queries for each obligation
queries.py         the routes, and the form in which a solver gets a script
sections.py        the sections on the direct and the guided route
cited.py           those on the cited route; closed.py writes its queries on closed measures
direct.py          the direct encoding
tasks.py           which steps of a certificate belong to each obligation
guided.py          the guide at a fixed size
instance_guide.py  the guide for one instance of a claim about every size
general_guide.py   the guide for a fixed size that a proof for every size certifies
portfolio.py       trying each query under several configurations
z3_solver.py       z3, as a worker runs it
cvc5_solver.py     cvc5, as a worker runs it
forking.py         a time limit on a call that cannot be interrupted
"""
