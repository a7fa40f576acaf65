"""The prompts that a domain's Python names, as far as reading it can tell."""

import ast
import re
from collections.abc import Iterator
from pathlib import Path

ANYTHING = "*"
"""Stands for a part of a key that is only known at run time."""


def prompts_named(file: Path, domain: str) -> Iterator[tuple[int, str]]:
    """Each as its line and "domain.key"."""
    tree = ast.parse(file.read_bytes(), file)
    uses_kit = any(_is_kit_import(node) for node in ast.walk(tree))
    functions = (node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef))
    scopes = {node: function for function in functions for node in ast.walk(function)}
    for call in (node for node in ast.walk(tree) if isinstance(node, ast.Call)):
        keys = _keys(call, scopes.get(call), domain, uses_kit)
        yield from ((call.lineno, key) for key in keys if re.fullmatch(r"\w+\.[\w*]+", key))


def _is_kit_import(node: ast.AST) -> bool:
    return isinstance(node, ast.Import | ast.ImportFrom) and bool(re.search(r"\bagent\b.*\bkit\b", ast.unparse(node)))


def _keys(call: ast.Call, scope: ast.AST | None, domain: str, uses_kit: bool) -> list[str]:
    receiver, _, method = ast.unparse(call.func).rpartition(".")
    first, second = [_strings(each, scope) for each in (*call.args, None, None)][:2]
    if method == "Message":
        return first
    if uses_kit:
        keys = first if method in ("say", "tell") else []
    elif method in ("say", "ask") and receiver not in ("", "self"):  # a screen says its own words
        keys = first
    elif method == "request" and receiver.endswith("turn"):
        given = next((_strings(each.value, scope) for each in call.keywords if each.arg == "key"), second) or [""]
        keys = [key or f"ask_{slot}" for key in given for slot in first]
    else:
        keys = ["confirm", "choose"] if method == "confirm" and receiver.endswith("turn") else []
    return [f"{domain}.{key}" for key in keys]


def _strings(node: ast.expr | None, scope: ast.AST | None) -> list[str]:
    match node:
        case None:
            return []
        case ast.Constant(value=str(text)):
            return [text]
        case ast.IfExp():
            return [*_strings(node.body, scope), *_strings(node.orelse, scope)]
        case ast.JoinedStr():
            return ["".join(str(part.value) if isinstance(part, ast.Constant) else ANYTHING for part in node.values)]
        case ast.Name() if scope:
            assignments = (each for each in ast.walk(scope) if isinstance(each, ast.Assign))
            given = [each.value for each in assignments if ast.unparse(each.targets[0]) == node.id]
            return [text for value in given for text in _strings(value, None)] or [ANYTHING]
    return [ANYTHING]
