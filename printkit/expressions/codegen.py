"""Jinja's compiler, made to count the steps that its code takes and to keep the place of a literal text."""

from collections.abc import Iterable
from typing import cast

from jinja2 import nodes
from jinja2.compiler import CodeGenerator, Frame

from printkit.expressions.budget import LETTERS_PER_STEP

# A macro's call, or a loop's turn, is slower than its few nodes suggest.
_ENTRY_STEPS = 5
_LEAVES = frozenset((nodes.Const, nodes.Name, nodes.TemplateData, nodes.Getattr, nodes.Filter))


class MeteredCodeGenerator(CodeGenerator):
    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        for each in _unfolded([node]):
            if type(each) not in _LEAVES:
                self._amend(each)
        super().visit_Template(node, frame)

    def blockvisit(self, body: Iterable[nodes.Node], frame: Frame) -> None:
        body = list(body)
        steps = _ENTRY_STEPS + _steps(body)
        self.writeline(f"environment.spend({steps})", body[0] if body else None)
        super().blockvisit(body, frame)

    def _through(self, name: str, value: nodes.Expr, *arguments: object) -> nodes.Expr:
        given = [nodes.Const(each, lineno=value.lineno) for each in arguments]
        return nodes.Filter(
            value, name, given, [], None, None, lineno=value.lineno, environment=self.environment
        )

    def _weighed(self, value: nodes.Expr) -> nodes.Expr:
        return value if isinstance(value, nodes.Const) else self._through("_weighed", value)

    def _amend(self, node: nodes.Node) -> None:
        """What Python would do by itself, unseen by the sandbox, is sent through a filter."""
        if isinstance(node, nodes.Concat):
            node.nodes = [self._through("string", part) for part in node.nodes]
        elif isinstance(node, nodes.Compare):
            first, *others = node.ops
            if others or first.op in ("in", "notin") or not isinstance(first.expr, nodes.Const):
                node.expr = self._weighed(node.expr)
                for operand in node.ops:
                    operand.expr = self._weighed(operand.expr)
            if (last := node.ops[-1]).op in ("in", "notin"):
                last.expr = self._through("_holder", last.expr)
        elif isinstance(node, nodes.Pair):
            node.key = self._weighed(node.key)
        elif isinstance(node, nodes.Getitem) and isinstance(node.arg, nodes.Slice):
            node.node = self._weighed(node.node)
        elif isinstance(node, nodes.For) and node.test:
            node.test = self._through("_charged", cast(nodes.Expr, node.test), _steps([node.test]))
        elif isinstance(node, nodes.Include | nodes.Import | nodes.FromImport | nodes.Extends):
            node.template = self._weighed(node.template)
        elif isinstance(node, nodes.Call):
            node.dyn_args = node.dyn_args and self._weighed(node.dyn_args)
            node.dyn_kwargs = node.dyn_kwargs and self._weighed(node.dyn_kwargs)
            if self.filename and getattr(node.node, "name", "") not in self.environment.globals:
                node.args = [self._placed(each) for each in node.args]
                for keyword in node.kwargs:
                    keyword.value = self._placed(keyword.value)

    def _placed(self, value: nodes.Expr) -> nodes.Expr:
        """A text that is handed to a macro keeps the line at which it is written."""
        if isinstance(value, nodes.List | nodes.Tuple):
            value.items = [self._placed(each) for each in value.items]
        elif (
            isinstance(value, nodes.Concat | nodes.CondExpr)
            or (isinstance(value, nodes.Const) and isinstance(value.value, str))
            or (isinstance(value, nodes.Call) and getattr(value.node, "name", "") == "_")
        ):
            return self._through("_written_at", value, self.filename, value.lineno)
        return value


def _unfolded(roots: Iterable[nodes.Node], without: tuple[str, ...] = ()) -> list[nodes.Node]:
    """The nodes with all that they hold. Jinja's own walk is several times slower."""
    found = list(roots)
    for node in found:
        for name in node.fields:
            value = None if name in without else getattr(node, name)
            if type(value) is list:
                found += [each for each in value if isinstance(each, nodes.Node)]
            elif isinstance(value, nodes.Node):
                found.append(value)
    return found


def _steps(roots: Iterable[nodes.Node]) -> int:
    """Without the bodies inside them, which pay when they run."""
    found = _unfolded(roots, ("body", "else_"))
    letters = sum([len(each.data) for each in found if type(each) is nodes.TemplateData])
    letters += sum([len(str(each.value)) for each in found if type(each) is nodes.Const])
    return len(found) + letters // LETTERS_PER_STEP
