"""Extends Jinja's compiler, so that compiled code counts its steps and a literal text keeps its origin."""

from collections.abc import Iterable
from typing import cast

from jinja2 import nodes
from jinja2.compiler import CodeGenerator, Frame

from printkit.expressions.budget import LETTERS_PER_STEP

# A macro's call, or a loop's turn, is slower than its few nodes suggest.
_ENTRY_STEPS = 5
_NOT_INSTRUMENTED = frozenset((nodes.Const, nodes.Name, nodes.TemplateData, nodes.Getattr, nodes.Filter))


class MeteredCodeGenerator(CodeGenerator):
    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        for descendant in _walk([node]):
            if type(descendant) not in _NOT_INSTRUMENTED:
                self._instrument(descendant)
        super().visit_Template(node, frame)

    def blockvisit(self, body: Iterable[nodes.Node], frame: Frame) -> None:
        body = list(body)
        steps = _ENTRY_STEPS + _count_steps(body)
        self.writeline(f"environment.spend({steps})", body[0] if body else None)
        super().blockvisit(body, frame)

    def _apply_filter(self, name: str, value: nodes.Expr, *arguments: object) -> nodes.Expr:
        given = [nodes.Const(argument, lineno=value.lineno) for argument in arguments]
        return nodes.Filter(
            value, name, given, [], None, None, lineno=value.lineno, environment=self.environment
        )

    def _charge_for_size(self, value: nodes.Expr) -> nodes.Expr:
        return value if isinstance(value, nodes.Const) else self._apply_filter("_weighed", value)

    def _instrument(self, node: nodes.Node) -> None:
        """Route through a filter every operation that Python would carry out unseen by the sandbox."""
        if isinstance(node, nodes.Concat):
            node.nodes = [self._apply_filter("string", part) for part in node.nodes]
        elif isinstance(node, nodes.Compare):
            first, *others = node.ops
            if others or first.op in ("in", "notin") or not isinstance(first.expr, nodes.Const):
                node.expr = self._charge_for_size(node.expr)
                for operand in node.ops:
                    operand.expr = self._charge_for_size(operand.expr)
            if (last := node.ops[-1]).op in ("in", "notin"):
                last.expr = self._apply_filter("_holder", last.expr)
        elif isinstance(node, nodes.Pair):
            node.key = self._charge_for_size(node.key)
        elif isinstance(node, nodes.Getitem) and isinstance(node.arg, nodes.Slice):
            node.node = self._charge_for_size(node.node)
        elif isinstance(node, nodes.For) and node.test:
            node.test = self._apply_filter("_charged", cast(nodes.Expr, node.test), _count_steps([node.test]))
        elif isinstance(node, nodes.Include | nodes.Import | nodes.FromImport | nodes.Extends):
            node.template = self._charge_for_size(node.template)
        elif isinstance(node, nodes.Call):
            node.dyn_args = node.dyn_args and self._charge_for_size(node.dyn_args)
            node.dyn_kwargs = node.dyn_kwargs and self._charge_for_size(node.dyn_kwargs)
            if self.filename and getattr(node.node, "name", "") not in self.environment.globals:
                node.args = [self._with_origin(argument) for argument in node.args]
                for keyword in node.kwargs:
                    keyword.value = self._with_origin(keyword.value)

    def _with_origin(self, value: nodes.Expr) -> nodes.Expr:
        """Make a text that is handed to a macro keep the line at which the text is written."""
        if isinstance(value, nodes.List | nodes.Tuple):
            value.items = [self._with_origin(item) for item in value.items]
        elif (
            isinstance(value, nodes.Concat | nodes.CondExpr)
            or (isinstance(value, nodes.Const) and isinstance(value.value, str))
            or (isinstance(value, nodes.Call) and getattr(value.node, "name", "") == "_")
        ):
            return self._apply_filter("_written_at", value, self.filename, value.lineno)
        return value


def _walk(roots: Iterable[nodes.Node], without: tuple[str, ...] = ()) -> list[nodes.Node]:
    """Return the nodes and all their descendants. Jinja's own walk is several times slower."""
    found = list(roots)
    for node in found:
        for name in node.fields:
            value = None if name in without else getattr(node, name)
            if type(value) is list:
                found += [child for child in value if isinstance(child, nodes.Node)]
            elif isinstance(value, nodes.Node):
                found.append(value)
    return found


def _count_steps(roots: Iterable[nodes.Node]) -> int:
    """Count the steps that some nodes take, without their nested bodies, which are charged when they run."""
    found = _walk(roots, ("body", "else_"))
    letters = sum([len(node.data) for node in found if type(node) is nodes.TemplateData])
    letters += sum([len(str(node.value)) for node in found if type(node) is nodes.Const])
    return len(found) + letters // LETTERS_PER_STEP
