"""The four checks: a certificate found with sympy, z3, cvc5, and hypothesis."""
