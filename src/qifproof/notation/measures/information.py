"""Entropies, informations and divergences."""

from qifproof.notation.layout import Atom, Script, infix, joined, row, words
from qifproof.notation.measures.forms import (
    AGAINST,
    Arguments,
    Measure,
    applied,
    as_function,
    indexed,
    letter,
    marked,
)
from qifproof.notation.pieces import Binds, Piece


def _hockey_stick(given: Arguments) -> Piece:
    return applied(marked("E", row(given["k"].layout)), given, "p", "q", between=infix("‖"))


def _dominated(given: Arguments) -> Piece:
    operands = (each.within(Binds.SUM).layout for each in given.values())
    return Piece(joined(infix("≪"), operands), Binds.RELATION)


def _overlapping(given: Arguments) -> Piece:
    p, q = (each.within(Binds.SUM).layout for each in given.values())
    return Piece(row(p, words(" overlaps "), q), Binds.RELATION)


_OF_AN_ORDER = "in nats unless a base is named. The order is positive, and is 1 only as a constant"

MEASURES = {
    "entropy": as_function(
        "H",
        "Shannon entropy: −Σ_x π[x]·log π[x], with 0·log 0 = 0, in nats unless a base is named. Of "
        "a joint, it is that of the pair.",
    ),
    "conditional_entropy": as_function(
        "H",
        "Conditional entropy of the row X given the column Y, in nats unless a base is named.",
        marked("H", row(letter("X"), Atom("tight", "|"), letter("Y"))),
    ),
    "mutual_information": as_function(
        "I", "Mutual information of row and column, in nats unless a base is named."
    ),
    "shannon_capacity": as_function(
        "Cap",
        "Shannon capacity: the supremum over all priors π of I(π ▷ C), in nats unless a base is "
        "named.",
    ),
    "kl_divergence": as_function(
        "KL",
        "Kullback–Leibler divergence: Σ_x p[x]·log(p[x]/q[x]), over the x with p[x] > 0, in nats "
        "unless a base is named. It is undefined where it would be infinite.",
        between=AGAINST,
    ),
    "chi_squared": as_function(
        "chi",
        "The χ² divergence: Σ_x (p[x] − q[x])²/q[x], over the x with q[x] > 0. It is undefined if "
        "p[x] > 0 for any other x.",
        Script(letter("χ"), Atom("number", "2"), raised=True),
        AGAINST,
    ),
    "hockey_stick": Measure(
        "E", _hockey_stick, lambda given: "The hockey-stick divergence: Σ_x max(p[x] − k·q[x], 0)."
    ),
    "total_variation": as_function("TV", "Total variation: half of Σ_x |p[x] − q[x]|."),
    "squared_hellinger": as_function(
        "",
        "The squared Hellinger distance: 1 − Σ_x √(p[x]·q[x]).",
        Script(letter("Hel"), Atom("number", "2"), raised=True),
    ),
    "is_dominated": Measure("", _dominated, lambda given: "p is 0 wherever q is."),
    "dobrushin": as_function(
        "eta", "Dobrushin's coefficient: the largest total variation between two rows.", letter("η")
    ),
    "overlaps": Measure("", _overlapping, lambda given: "Some value is possible under both."),
    "f_divergence": indexed(
        "D",
        "f",
        "The f-divergence: Σ_x q[x]·f(p[x]/q[x]), over the x with q[x] > 0. It is undefined if "
        "p[x] > 0 for any other x.",
        AGAINST,
    ),
    "jensen_shannon": as_function(
        "JS",
        "The Jensen–Shannon divergence: H(m) − (H(p) + H(q))/2, where m is the even mixture of p "
        "and q, in nats unless a base is named.",
    ),
    "renyi_entropy": indexed(
        "H",
        "order",
        f"Rényi's entropy of order α: log(Σ_x π[x]^α)/(1 − α), {_OF_AN_ORDER}, which gives "
        "Shannon's entropy.",
    ),
    "renyi_divergence": indexed(
        "D",
        "order",
        "Rényi's divergence of order α: log(Σ_x p[x]^α·q[x]^(1−α))/(α − 1), over the x that are "
        f"possible under both, {_OF_AN_ORDER}, which gives KL. It is undefined where it would be "
        "infinite: unless p is 0 wherever q is, or α < 1 and some x is possible under both.",
        AGAINST,
    ),
    "sibson_information": indexed(
        "I",
        "order",
        "Sibson's information of order α, from the rows to the columns of J = π ▷ C: "
        f"α/(α − 1)·log Σ_y (Σ_x π[x]·C[x,y]^α)^(1/α), {_OF_AN_ORDER}, which gives the mutual "
        "information.",
    ),
}
