"""Prove or refute lemmas about quantitative information flow, privacy and fairness.

The names in `__all__` are the public interface. Importing them loads no solver.

PYTEST_DONT_REWRITE, or pytest would warn whenever this package is imported before it.
"""

# This file imports nothing, not even `typing`: it runs before the command can catch Ctrl-C.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from qifproof.audit.fixes import erratum, misprint
    from qifproof.audit.showing import show
    from qifproof.data.interface import measure
    from qifproof.errors import QifproofError
    from qifproof.kernel.composition import mix, parallel, pushforward, tensor
    from qifproof.kernel.confusion import (
        false_negative_rate,
        false_positive_rate,
        negative_predictive_value,
        positive_predictive_value,
    )
    from qifproof.kernel.divergences import (
        chi_squared,
        dobrushin,
        f_divergence,
        hockey_stick,
        is_dominated,
        overlaps,
        squared_hellinger,
        total_variation,
    )
    from qifproof.kernel.fairness import (
        conditional_parity_gap,
        equal_opportunity_gap,
        equalized_odds_gap,
        parity_gap,
        sufficiency_gap,
    )
    from qifproof.kernel.flow import (
        bayes_flow,
        capacity,
        g_flow,
        max_case_vulnerability,
        posterior_vulnerability,
        vulnerability,
    )
    from qifproof.kernel.information import (
        conditional_entropy,
        entropy,
        jensen_shannon,
        kl_divergence,
        mutual_information,
    )
    from qifproof.kernel.matrices import (
        Channel,
        Gain,
        Hyper,
        Joint,
        Prior,
        StratifiedJoint,
        Vector,
        cascade,
        is_distribution,
    )
    from qifproof.kernel.privacy import (
        bayes_security,
        is_dp,
        is_ldp,
        ldp_ratio,
        lift,
        pointwise_leakage,
        randomized_response,
    )
    from qifproof.kernel.refining import refinement
    from qifproof.kernel.renyi import renyi_divergence, renyi_entropy, sibson_information
    from qifproof.lemmas.copies import parallel_power, tensor_power
    from qifproof.lemmas.domains import (
        channels,
        convex_functions,
        distributions,
        events,
        gains,
        joints,
        mappings,
        naturals,
        reals,
        stratified_joints,
        vectors,
    )
    from qifproof.lemmas.lemma import lemma
    from qifproof.lemmas.loading import bundled
    from qifproof.lemmas.observation import Comparison, observation
    from qifproof.lemmas.optima import refines, shannon_capacity
    from qifproof.lemmas.quantifiers import for_all, for_some, infimum, supremum
    from qifproof.lemmas.region import exact_region
    from qifproof.lemmas.sources import Work
    from qifproof.lemmas.steps import assume, use
    from qifproof.logic.binders import argmax_over, max_over, min_over, sum_over
    from qifproof.logic.chains import calc
    from qifproof.logic.elementary import exp, log, power, sqrt, xlogy
    from qifproof.logic.operations import (
        Condition,
        Scalar,
        all_of,
        any_of,
        iff,
        implies,
        maximum,
        minimum,
        named,
        not_,
        ratio,
        require,
        where,
    )
    from qifproof.repairs.interface import repair
    from qifproof.report.figures import region_figure, shape_figure
    from qifproof.verification.runner import verify

__all__ = [
    "Channel",
    "Comparison",
    "Condition",
    "Gain",
    "Hyper",
    "Joint",
    "Prior",
    "QifproofError",
    "Scalar",
    "StratifiedJoint",
    "Vector",
    "Work",
    "all_of",
    "any_of",
    "argmax_over",
    "assume",
    "bayes_flow",
    "bayes_security",
    "bundled",
    "calc",
    "capacity",
    "cascade",
    "channels",
    "chi_squared",
    "conditional_entropy",
    "conditional_parity_gap",
    "convex_functions",
    "distributions",
    "dobrushin",
    "entropy",
    "equal_opportunity_gap",
    "equalized_odds_gap",
    "erratum",
    "events",
    "exact_region",
    "exp",
    "f_divergence",
    "false_negative_rate",
    "false_positive_rate",
    "for_all",
    "for_some",
    "g_flow",
    "gains",
    "hockey_stick",
    "iff",
    "implies",
    "infimum",
    "is_distribution",
    "is_dominated",
    "is_dp",
    "is_ldp",
    "jensen_shannon",
    "joints",
    "kl_divergence",
    "ldp_ratio",
    "lemma",
    "lift",
    "log",
    "mappings",
    "max_case_vulnerability",
    "max_over",
    "maximum",
    "measure",
    "min_over",
    "minimum",
    "misprint",
    "mix",
    "mutual_information",
    "named",
    "naturals",
    "negative_predictive_value",
    "not_",
    "observation",
    "overlaps",
    "parallel",
    "parallel_power",
    "parity_gap",
    "pointwise_leakage",
    "positive_predictive_value",
    "posterior_vulnerability",
    "power",
    "pushforward",
    "randomized_response",
    "ratio",
    "reals",
    "refinement",
    "refines",
    "region_figure",
    "renyi_divergence",
    "renyi_entropy",
    "repair",
    "require",
    "shannon_capacity",
    "shape_figure",
    "show",
    "sibson_information",
    "sqrt",
    "squared_hellinger",
    "stratified_joints",
    "sufficiency_gap",
    "sum_over",
    "supremum",
    "tensor",
    "tensor_power",
    "total_variation",
    "use",
    "vectors",
    "verify",
    "vulnerability",
    "where",
    "xlogy",
]

# Loaded together, on first use of any of their names.
_LIGHT = (
    "qifproof.logic.operations",
    "qifproof.lemmas.domains",
    "qifproof.lemmas.lemma",
    "qifproof.lemmas.loading",
    "qifproof.lemmas.observation",
    "qifproof.lemmas.region",
    "qifproof.lemmas.sources",
    "qifproof.lemmas.steps",
    "qifproof.logic.binders",
    "qifproof.logic.chains",
    "qifproof.logic.elementary",
    "qifproof.errors",
    "qifproof.kernel.composition",
    "qifproof.kernel.divergences",
    "qifproof.kernel.confusion",
    "qifproof.kernel.fairness",
    "qifproof.kernel.flow",
    "qifproof.kernel.information",
    "qifproof.kernel.matrices",
    "qifproof.kernel.privacy",
    "qifproof.kernel.refining",
    "qifproof.kernel.renyi",
    "qifproof.lemmas.copies",
    "qifproof.lemmas.optima",
    # Last, since its `for_all` and `for_some` take domains as well as axes.
    "qifproof.lemmas.quantifiers",
)
# Loaded one by one, since they bring solvers or data libraries with them.
_HEAVY = {
    "erratum": "qifproof.audit.fixes",
    "measure": "qifproof.data.interface",
    "misprint": "qifproof.audit.fixes",
    "region_figure": "qifproof.report.figures",
    "repair": "qifproof.repairs.interface",
    "shape_figure": "qifproof.report.figures",
    "show": "qifproof.audit.showing",
    "verify": "qifproof.verification.runner",
}


def _as_latex(value: object) -> str | None:
    from qifproof.notation.notebook import as_latex

    return as_latex(value)


def _open_part(traced: object, part: object) -> list[str]:
    from qifproof.notation.open_parts import notes

    return list(notes(traced, part))  # type: ignore[arg-type]


def _condition(*arguments: object, **options: object) -> str:
    from qifproof.notation.proofs.conditions import condition

    return condition(*arguments, **options)  # type: ignore[arg-type]


def __getattr__(name: str) -> object:
    from importlib import import_module

    if name not in __all__:
        raise AttributeError(f"module 'qifproof' has no attribute {name!r}")
    homes = [vars(import_module(home)) for home in ([_HEAVY[name]] if name in _HEAVY else _LIGHT)]
    displayed = import_module("qifproof.notebooks").Displayed
    displayed.as_latex, displayed.open_part = _as_latex, _open_part
    displayed.condition = _condition
    for home in homes:
        globals().update({public: home[public] for public in home.keys() & __all__})
    return globals()[name]


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
