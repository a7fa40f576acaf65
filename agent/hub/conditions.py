"""A rule's condition: keys, constants, comparisons, `and`, `or` and `not`. It is never run as code."""

import ast
import operator
from collections.abc import Callable, Mapping
from typing import Any

Test = Callable[[Mapping[str, Any]], Any]
LONGEST = 500
DEEPEST = 50

_COMPARISONS: dict[type[ast.cmpop], Callable[[Any, Any], Any]] = {
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}


class Condition:
    """A bare key holds when the token has it with a true value. A comparison with a missing key fails."""

    def __init__(self, source: str) -> None:
        if len(source) > LONGEST:
            raise ValueError(f"the condition is longer than {LONGEST} characters")
        try:
            tree = ast.parse(source.strip(), mode="eval").body
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            raise ValueError(f"cannot read the condition {source!r}") from error
        if _depth(tree) > DEEPEST:
            raise ValueError(f"the condition is nested more than {DEEPEST} deep")
        self.keys = frozenset(node.id for node in ast.walk(tree) if isinstance(node, ast.Name))
        self._test = _compile(tree)

    def holds(self, token: Mapping[str, Any]) -> bool:
        return bool(self._test(token))


def _depth(tree: ast.AST) -> int:
    depth, level = 0, [tree]
    while level := [child for node in level for child in ast.iter_child_nodes(node)]:
        depth += 1
    return depth


def _compile(node: ast.expr) -> Test:
    match node:
        case ast.Name(id=key):
            return lambda token: token.get(key)
        case ast.Constant(value=str() | int() | float() as constant):
            return lambda token: constant
        case ast.UnaryOp(op=ast.Not(), operand=operand):
            inner = _compile(operand)
            return lambda token: not inner(token)
        case ast.BoolOp(op=joiner, values=values):
            parts = [_compile(value) for value in values]
            combine = all if isinstance(joiner, ast.And) else any
            return lambda token: combine(part(token) for part in parts)
        case ast.Compare(left=left, ops=[comparison], comparators=[right]) if type(comparison) in _COMPARISONS:
            return _comparison(_COMPARISONS[type(comparison)], _compile(left), _compile(right))
    raise ValueError(f"{ast.unparse(node)!r} is not allowed in a condition")


def _comparison(compare: Callable[[Any, Any], Any], left: Test, right: Test) -> Test:
    def test(token: Mapping[str, Any]) -> Any:
        first, second = left(token), right(token)
        try:
            return first is not None and second is not None and compare(first, second)
        except TypeError:
            return False

    return test
