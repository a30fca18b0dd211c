"""SMT-LIB scripts, and the two solvers that answer them."""
