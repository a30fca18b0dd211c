"""The usual names of the kernel's measures, and which of them a claim mentions."""

from collections.abc import Collection, Iterator
from functools import cache
from types import CodeType, FunctionType, ModuleType
from typing import TypeGuard

from qifproof.kernel.matrices import Gain
from qifproof.lemmas.lemma import Claim
from qifproof.lemmas.surroundings import surroundings_of

# Those that make a function another measure.
OPTIONS = ("additive", "gain", "given", "max_case")

_HOMES = ("qifproof.kernel.", "qifproof.lemmas.optima", "qifproof.lemmas.copies")

_ENTROPY = "entropy; Shannon entropy"
_CONDITIONAL_ENTROPY = "conditional entropy; equivocation"
_INFORMATION = "mutual information; MI; Shannon leakage; Shannon flow"
_LDP = "local differential privacy; locally differentially private; LDP; ε-LDP; DP"

# By a function and its options. The first name is the one that is shown.
_NAMES = {
    "vulnerability": "Bayes vulnerability; prior vulnerability; min-entropy; guessing probability",
    "vulnerability gain": "g-vulnerability; prior vulnerability; gain function",
    "posterior_vulnerability": "posterior Bayes vulnerability; conditional min-entropy; "
    "Bayes risk; Bayes error; guessing probability",
    "posterior_vulnerability gain": "posterior g-vulnerability; gain function",
    "max_case_vulnerability": "max-case Bayes vulnerability; worst-case vulnerability",
    "max_case_vulnerability gain": "max-case g-vulnerability; worst-case vulnerability",
    "bayes_flow": "Bayes flow; multiplicative Bayes leakage; min-entropy leakage",
    "bayes_flow additive": "additive Bayes flow; additive Bayes leakage",
    "bayes_flow max_case": "max-case Bayes flow; worst-case Bayes leakage",
    "bayes_flow additive max_case": "additive max-case Bayes flow",
    "g_flow": "g-flow; multiplicative g-leakage; gain function",
    "g_flow additive": "additive g-flow; additive g-leakage",
    "g_flow max_case": "max-case g-flow; worst-case g-leakage",
    "g_flow additive max_case": "additive max-case g-flow",
    "capacity": "multiplicative capacity; Bayes capacity; min-capacity; maximal leakage; ML",
    "capacity additive": "additive capacity; Doeblin coefficient",
    "shannon_capacity": "Shannon capacity; channel capacity",
    "entropy": _ENTROPY,
    "H": _ENTROPY,
    "conditional_entropy": _CONDITIONAL_ENTROPY,
    "H given": _CONDITIONAL_ENTROPY,
    "mutual_information": _INFORMATION,
    "I": _INFORMATION,
    "I given": "conditional mutual information; CMI",
    "kl_divergence": "Kullback–Leibler divergence; KL divergence; KLD; relative entropy",
    "total_variation": "total variation; total variation distance; TV; TVD; statistical distance; "
    "variational distance",
    "chi_squared": "χ² divergence; Pearson divergence",
    "hockey_stick": "hockey-stick divergence; E-gamma divergence",
    "squared_hellinger": "squared Hellinger distance; Bhattacharyya coefficient",
    "jensen_shannon": "Jensen–Shannon divergence; JS; JSD",
    "f_divergence": "f-divergence; Csiszár divergence",
    "renyi_entropy": "Rényi entropy",
    "renyi_divergence": "Rényi divergence",
    "sibson_information": "Sibson information; Sibson's α-mutual information",
    "dobrushin": "Dobrushin coefficient; contraction coefficient; ergodicity coefficient",
    "is_dominated": "domination; absolute continuity; absolutely continuous; support",
    "is_ldp": _LDP,
    "ldp_ratio": f"LDP ratio; {_LDP}",
    "is_dp": "differential privacy; differentially private; DP",
    "randomized_response": "randomised response; RR",
    "bayes_security": "Bayes security",
    "lift": "lift; information density",
    "pointwise_leakage": "pointwise maximal leakage; PML",
    "parity_gap": "parity gap; statistical parity; demographic parity; fairness",
    "conditional_parity_gap": "conditional parity gap; conditional statistical parity; fairness",
    "equal_opportunity_gap": "equal opportunity gap; equality of opportunity; fairness",
    "equalized_odds_gap": "equalized odds gap; equality of odds; separation; fairness",
    "sufficiency_gap": "sufficiency gap; calibration; fairness",
    "false_negative_rate": "false negative rate; FNR",
    "false_positive_rate": "false positive rate; FPR",
    "negative_predictive_value": "negative predictive value; NPV",
    "positive_predictive_value": "positive predictive value; PPV; precision",
    "independent": "independence",
    "independent given": "conditional independence",
    "markov_chain": "Markov chain",
    "cascade": "cascade",
    "parallel": "parallel composition",
    "parallel_power": "repeated runs; parallel composition",
    "tensor": "tensor product",
    "tensor_power": "tensor power; independent copies; iid; tensorization",
    "mix": "mixture",
    "refines": "refinement; Blackwell order; degradation; garbling",
    "E": "expectation; expected value",
    "P": "probability",
}


def usual_name(function: str, options: Collection[str] = ()) -> str:
    """Of a function of the kernel, called with these options. By default, its own name in words."""
    variants = _variants(function, options)
    return variants[max(variants, key=len)][0]


def _variants(function: str, options: Collection[str]) -> dict[frozenset[str], list[str]]:
    known = _all_variants(function)
    found = {needed: names for needed, names in known.items() if needed.issubset(options)}
    # A vulnerability with a gain function is not also Bayes's.
    return {needed: names for needed, names in found.items() if "gain" in needed} or found


@cache
def _all_variants(function: str) -> dict[frozenset[str], list[str]]:
    """By the options that each needs."""
    found = {frozenset[str](): [function.replace("_", " ")]}
    for key, names in _NAMES.items():
        name, *needed = key.split()
        if name == function:
            found[frozenset(needed)] = names.split("; ")
    return found


def names_mentioned(claim: Claim) -> list[str]:
    """All the names of the measures that its code calls, or that of its author's helpers.

    The claim is not run, so a search is quick, and finds even a lemma that has a mistake.
    """
    functions, options = dict[str, None](), set[str]()
    for helper, outer in surroundings_of(claim.function).items():
        codes = list(_with_inner_code(helper.__code__))
        values = list(outer.values())
        for module in (value for value in outer.values() if _is_our_module(value)):
            values += [vars(module).get(name) for code in codes for name in code.co_names]
        functions |= {value.__name__: None for value in values if is_of_the_kernel(value)}
        # The keywords of a call are a constant of its code.
        keywords = (each for code in codes for each in code.co_consts if isinstance(each, tuple))
        options.update(name for each in keywords for name in each if name in OPTIONS)
    if any(domain.kind is Gain for domain in claim.domains.values()):
        options.add("gain")
    variants = (names for each in functions for names in _variants(each, options).values())
    return list(dict.fromkeys(name for names in variants for name in names))


def is_of_the_kernel(value: object) -> TypeGuard[FunctionType]:
    """Whether it is one of the kernel's functions, or is defined from those by a quantifier."""
    return isinstance(value, FunctionType) and value.__module__.startswith(_HOMES)


def _is_our_module(value: object) -> bool:
    return isinstance(value, ModuleType) and value.__name__.partition(".")[0] == "qifproof"


def _with_inner_code(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _with_inner_code(constant)
