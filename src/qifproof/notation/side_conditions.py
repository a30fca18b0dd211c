"""What a claim must meet to be defined, without the parts that say nothing."""

from qifproof.logic.expressions import Expression, Formula, value_of_constant


def says_something(condition: Expression | None) -> bool:
    """Whether it has a variable, and comparisons of constants do not make it true."""
    return condition is not None and condition.degree > 0 and _simplified(condition) is not True


def simplified(condition: Expression) -> Expression:
    """Without comparisons of constants. One that these decide is left as it is."""
    found = _simplified(condition)
    return condition if isinstance(found, bool) else found


def _simplified(condition: Expression) -> Expression | bool:
    op, args = condition.op, condition.args
    if not condition.degree and all(arg.op == "const" for arg in args):
        return bool(value_of_constant(condition))
    if op == "for_all":
        return simplified(args[0]).under(op, condition.value)
    if op == "implies":
        premise, result = _simplified(args[0]), simplified(args[1])
        if isinstance(premise, bool):
            return result if premise else True
        return Formula(op, args[0], result, value=condition.value)
    if op not in ("and", "or"):
        return condition
    each = list(map(_simplified, args))
    if any(part is (op == "or") for part in each):
        return op == "or"
    parts = [part for part in each if not isinstance(part, bool)]
    parts = [part for part in parts if op == "and" or not any(_is_covered(part, p) for p in parts)]
    if len(parts) < 2:
        return parts[0] if parts else op == "and"
    return Formula(op, *parts, value=condition.value)


def _is_covered(strict: Expression, weak: Expression) -> bool:
    """Whether they are x > 0 and x ≥ 0."""
    if (strict.op, weak.op) != ("gt", "ge") or strict.args[0] is not weak.args[0]:
        return False
    return all(each.args[1].op == "const" and not each.args[1].value for each in (strict, weak))
