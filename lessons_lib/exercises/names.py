"""Which names a piece of a learner's code sets, and which it needs from elsewhere."""

import ast


def parse(source: str) -> ast.Module:
    """The code of a cell, without any lines such as `%time`. Broken code counts as empty."""
    lines = [line for line in source.splitlines() if not line.startswith(("%", "!"))]
    try:
        return ast.parse("\n".join(lines))
    except (SyntaxError, ValueError):
        return ast.Module([], [])


def names_set(code: ast.AST) -> set[str]:
    """The names that this code gives a value, leaving out those inside its functions."""
    match code:
        case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
            return {name}
        case ast.Name(id=name, ctx=ast.Store()):
            return {name}
        case ast.alias(name=name, asname=nickname):
            return {nickname or name.partition(".")[0]}
        case ast.comprehension() | ast.Lambda():
            return set()
    return {name for part in ast.iter_child_nodes(code) for name in names_set(part)}


def names_needed(code: ast.AST) -> list[str]:
    """The names that this code reads but never sets, in any of its parts.

    >>> names_needed(parse("def f(a): return a + b\\nc = f(d)"))
    ['b', 'd']
    """
    nodes = list(ast.walk(code))
    own = {name for node in nodes for name in names_set(node)}
    own |= {node.arg for node in nodes if isinstance(node, ast.arg)}
    return sorted({node.id for node in nodes if isinstance(node, ast.Name)} - own)
