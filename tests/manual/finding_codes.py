"""Reads from the source's syntax trees every code that a finding can have.

A carrier is a class with a `code`, or a function that hands one of its parameters to a carrier as the code.
"""

import ast
from typing import NamedTuple


class Carrier(NamedTuple):
    module: str
    name: str
    parameter: str
    position: int


class Codes:
    """`found` has each code. `unresolved` has the place of each that is neither written out nor another's `.code`."""

    def __init__(self, sources: dict[str, str]) -> None:
        self.found: set[str] = set()
        self.unresolved: set[str] = set()
        self._sources, self._trees, self._parents = sources, {}, {}
        self._followed: set[Carrier] = set()
        for module in (module for module, source in sources.items() if "code" in source):
            for node in self._nodes(module):
                self._start_at(node, module)

    def _nodes(self, module):
        if module not in self._trees:
            self._trees[module] = nodes = list(ast.walk(ast.parse(self._sources[module])))
            self._parents |= {child: node for node in nodes for child in ast.iter_child_nodes(node)}
        return self._trees[module]

    def _start_at(self, node, module):
        match node:
            case ast.ClassDef():
                fields = [ast.unparse(one.target) for one in node.body if isinstance(one, ast.AnnAssign)]
                if "code" in fields:
                    self._follow(Carrier(module, node.name, "code", fields.index("code")))
            case ast.Attribute(attr="code", ctx=ast.Store()):
                self._resolve(self._assigned_to(node), module, node)
            case ast.Call(func=ast.Name(id="replace") | ast.Attribute(attr="replace" | "_replace")):
                for keyword in (one for one in node.keywords if one.arg == "code"):
                    self._resolve(keyword.value, module, node)

    def _follow(self, carrier):
        if carrier in self._followed:
            return
        self._followed.add(carrier)
        for module in (module for module, source in self._sources.items() if carrier.name in source):
            nodes = self._nodes(module)
            names = {carrier.name} if module == carrier.module else set()
            for one in (one for one in nodes if isinstance(one, ast.ImportFrom) and one.module == carrier.module):
                names |= {alias.asname or alias.name for alias in one.names if alias.name == carrier.name}
            for node in nodes:
                if getattr(node, "id", None) in names or getattr(node, "attr", None) == carrier.name:
                    self._read_use(node, carrier, module)

    def _read_use(self, mention, carrier, module):
        match use := self._parents[mention]:
            case ast.Call() if use.func is mention:
                self._resolve(_argument(use, carrier), module, use)
            case ast.Call() if not ast.unparse(use.func).endswith(("isinstance", "suppress")):
                self._resolve(None, module, use)
            case ast.ClassDef():
                calls = [one for one in ast.walk(use) if isinstance(one, ast.Call)]
                if starts := [one for one in calls if ast.unparse(one.func) == "super().__init__"]:
                    for call in starts:
                        self._resolve(_argument(call, carrier), module, call)
                else:
                    self._follow(carrier._replace(module=module, name=use.name))
            case ast.Assign() if use.value is mention:
                self._resolve(None, module, use)

    def _resolve(self, value, module, at):
        match value:
            case ast.Constant(value=str()):
                self.found.add(value.value)
            case ast.IfExp() | ast.BoolOp():
                for branch in getattr(value, "values", None) or (value.body, value.orelse):
                    self._resolve(branch, module, at)
            case ast.Attribute(attr="code"):
                pass
            case ast.Name():
                self._resolve_name(value, module)
            case _:
                self.unresolved.add(f"{module}:{at.lineno}")

    def _resolve_name(self, name, module):
        scope = name
        while scope := self._parents.get(scope):
            if not isinstance(scope, ast.FunctionDef | ast.Module):
                continue
            own = ast.walk(scope) if isinstance(scope, ast.FunctionDef) else _outside_definitions(scope)
            stores = [one for one in own if isinstance(one, ast.Name) and one.id == name.id]
            stores = [one for one in stores if isinstance(one.ctx, ast.Store)]
            for store in stores:
                self._resolve(self._assigned_to(store), module, store)
            if self._follow_parameter(scope, name.id, module) or stores:
                return
        self._resolve(None, module, name)

    def _follow_parameter(self, scope, name, module):
        """Whether the name is a parameter. If so, the scope is a carrier."""
        if not isinstance(scope, ast.FunctionDef):
            return False
        names = [one.arg for one in (*scope.args.args, *scope.args.kwonlyargs) if one.arg not in ("self", "cls")]
        if name not in names:
            return False
        owner = self._parents[scope] if scope.name == "__init__" else scope
        self._follow(Carrier(module, owner.name, name, names.index(name)))
        return True

    def _assigned_to(self, target):
        """None if that is not plain to see, as in a loop."""
        match parent := self._parents[target]:
            case ast.Assign() | ast.AnnAssign() | ast.NamedExpr():
                return parent.value
            case ast.Tuple() if isinstance(whole := self._assigned_to(parent), ast.Tuple):
                return whole.elts[parent.elts.index(target)]
        return None


def _outside_definitions(module):
    statements = (one for one in module.body if not isinstance(one, ast.FunctionDef | ast.ClassDef))
    return (node for statement in statements for node in ast.walk(statement))


def _argument(call, carrier):
    """None if it is unpacked or left out."""
    before = call.args[: carrier.position + 1]
    if len(before) > carrier.position and not any(isinstance(one, ast.Starred) for one in before):
        return before[-1]
    return next((one.value for one in call.keywords if one.arg == carrier.parameter), None)
