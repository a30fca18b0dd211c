"""Logging what Python gave where a lemma should have a condition: a plain truth value, or none."""

import ast
from collections.abc import Sequence
from numbers import Rational
from types import FrameType

from qifproof.logic.doubts import Misstatement
from qifproof.logic.recording import active_recording
from qifproof.logic.runs import authors_frame, caller, is_called_by_author
from qifproof.logic.syntax import running
from qifproof.logic.terms import is_truth

_IDENTITY = (ast.Is, ast.IsNot)


def decided(what: str, truth: object) -> str:
    return f"Python decided {what} by itself, as {bool(truth)}"


def watch_conditions(name: str, conditions: Sequence[object]) -> None:
    """For the function of this name, which takes conditions."""
    log = active_recording()
    if not (log and is_called_by_author() and (frame := authors_frame())):
        return
    call = frame.f_code, frame.f_lasti
    if conditions:
        log.doubts.filled.add(call)
        for place, condition in enumerate(conditions):
            if is_truth(condition):
                decision = Misstatement(caller(), decided(f"a condition of {name}()", condition))
                exact_so_far = log.doubts.decisions.get(decision, True)
                log.doubts.decisions[decision] = exact_so_far and _compares_numbers(frame, place)
        return
    text = (
        f"Python gave {name}() no condition; is an iterator spent, or a range empty? "
        "If none is meant, leave the call out with an `if`."
    )
    if _takes_from_ranges(frame):
        log.doubts.empty[call] = Misstatement(caller(), text)
    else:
        log.doubts.misstatements.append(Misstatement(caller(), text))


def _compares_numbers(frame: FrameType, place: int) -> bool:
    """Whether that argument of the running call is such as `i == j`, on exact numbers."""
    call = running(ast.Call, frame)
    if not call or any(isinstance(argument, ast.Starred) for argument in call.args):
        return False
    match call.args[place : place + 1]:
        case [ast.Compare(left, [relation], [right])] if not isinstance(relation, _IDENTITY):
            return all(isinstance(_value(side, frame), Rational) for side in (left, right))
    return False


def _value(side: ast.expr, frame: FrameType) -> object:
    match side:
        case ast.Constant(value):
            return value
        case ast.Name(name):
            return frame.f_locals.get(name, frame.f_globals.get(name))
    return None


def _takes_from_ranges(frame: FrameType) -> bool:
    """Nothing can spend a range. One that is empty in some rounds only is a triangular loop."""
    match running(ast.Call, frame):
        case ast.Call(args=[ast.Starred(ast.GeneratorExp(_, loops) | ast.ListComp(_, loops))]):
            return all(ast.unparse(loop.iter).startswith("range(") for loop in loops)
    return False
