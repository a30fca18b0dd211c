"""Finding the moves that expand a claim with quantifiers. Nothing here is trusted.

planning.py    a search over moves, which keeps those whose parts pass a few random inputs
screening.py   that test of a part
candidates.py  the witnesses to try for a variable
theorems.py    the theorems with quantifiers that may apply
inputs.py      points at which the claim may fail, or may meet its hypotheses
"""
