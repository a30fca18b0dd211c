"""Numbering the expressions that a lemma wrote, in the few operations that a statement has."""

from collections.abc import Mapping, Sequence
from typing import Any

from qifproof.errors import QifproofError
from qifproof.logic.axes import ESCAPED
from qifproof.logic.expressions import Expression
from qifproof.logic.operators import BINDERS, OPERATORS
from qifproof.logic.quantifiers import OVER_DOMAINS, WHOLE
from qifproof.logic.recording import Recording, fault_of_kept
from qifproof.logic.statement import NodeTable

# For each index by its id: the number of binders around its own, or a term and that term's scope.
Bindings = Mapping[int, Any]
_KEPT = "a term from another lemma was kept and reused"


class Lowering:
    """`positions` has the node of each expression that no binder's index is free in."""

    def __init__(self, log: Recording, sizes: Sequence[str]) -> None:
        self.table, self._log, self._sizes = NodeTable(), log, sizes
        self.positions: dict[Expression, int] = {
            variable: self.table.add("var", value=index)
            for index, variable in enumerate(log.variables)
        }
        # The same by id, which is quicker to look up.
        self._closed_nodes = {id(variable): node for variable, node in self.positions.items()}
        self._open: dict[tuple[int, int, int], tuple[int, Bindings]] = {}

    def position(self, root: Expression, indices: Sequence[Expression] = ()) -> int:
        """Its node, under a binder for each of the indices, from the outside in."""
        return self._under(root, {id(x): level for level, x in enumerate(indices)}, len(indices))

    def _closed(self, root: Expression) -> int:
        # A loop rather than recursion: terms may be deeper than Python's stack.
        known, pending = self._closed_nodes, [root]
        while pending:
            expression = pending.pop()
            if id(expression) in known:
                continue
            if expression.op == "var":
                raise QifproofError(_KEPT)
            if expression.log is not self._log and (fault := fault_of_kept(expression)):
                raise QifproofError(fault)
            args = () if expression.op == "let" else expression.args
            if missing := [arg for arg in args if not arg.free and id(arg) not in known]:
                pending += [expression, *reversed(missing)]
            else:
                known[id(expression)] = self.positions[expression] = self._node(expression, {}, 0)
        return known[id(root)]

    def _under(self, expression: Expression, scope: Bindings, depth: int) -> int:
        if not expression.free:
            node = self._closed_nodes.get(id(expression))
            return self._closed(expression) if node is None else node
        if (key := (id(expression), id(scope), depth)) not in self._open:
            # The scope is kept, so that no other takes its id.
            self._open[key] = self._node(expression, scope, depth), scope
        return self._open[key][0]

    def _node(self, expression: Expression, scope: Bindings, depth: int) -> int:
        op, value, add = expression.op, expression.value, self.table.add
        if op == "bound":
            if (meaning := scope.get(id(expression))) is None:
                raise QifproofError(ESCAPED)
            if isinstance(meaning, int):
                return add(op, value=depth - 1 - meaning)
            return self._under(meaning[0], meaning[1], depth)
        if op == "let":
            body, *terms = expression.args
            given = {id(x): (term, scope) for x, term in zip(value, terms, strict=True)}
            return self._under(body, {**scope, **given}, depth)
        if op in BINDERS:
            inner = self._under(expression.args[0], {**scope, id(value): depth}, depth + 1)
            return add(op, inner, value=self._size(value.value))
        if op in ("size", "first", "const"):
            return add(op, value=value if op == "const" else self._size(value))
        args = [self._under(arg, scope, depth) for arg in expression.args]
        if op == "named":
            return args[0]
        if op in (*OVER_DOMAINS, WHOLE):
            return add(op, *args, value=value.code if value else 0)
        lowered = OPERATORS[op].lowered
        return lowered(add, *args, *[value] * (op == "pow")) if lowered else add(op, *args)

    def _size(self, name: str) -> int:
        if name not in self._sizes:
            raise QifproofError(_KEPT)
        return self._sizes.index(name)
