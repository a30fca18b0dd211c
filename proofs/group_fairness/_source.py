"""The work that this folder audits."""

from qifproof import Work

EXCERPT = Work(
    "Group fairness excerpt",
    "The background section on group fairness of a paper about attribute inference attacks. "
    "Only that section was seen, without title or authors",
    contents=["Demographic parity", "Remarks on demographic parity", "Equality of odds"],
)
