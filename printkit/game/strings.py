"""Jinja's ways to make text of a value, mended so that none prints `None` or hides a faulty placeholder."""

from collections.abc import Callable, Iterable
from functools import wraps
from typing import Any

from jinja2 import nodes, pass_eval_context
from jinja2.compiler import CodeGenerator, Frame
from jinja2.filters import make_attrgetter, sync_do_join

from printkit.game.values import Text

_TEXT_FILTERS = "capitalize format lower replace string title trim truncate upper wordwrap".split()


def _checked(value: Any) -> Any:
    if isinstance(value, Text) and value.faults:
        raise value.faults[0]
    return "" if value is None else value


def _guarded(function: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(function)
    def guarded(*arguments: Any, **named: Any) -> Any:
        return function(*map(_checked, arguments), **named)

    return guarded


@pass_eval_context
def _join(context: nodes.EvalContext, items: Iterable[Any], d: str = "", attribute: str | None = None) -> str:
    if attribute is not None:
        items = map(make_attrgetter(context.environment, attribute), items)
    return sync_do_join(context, map(_checked, items), d)


def guard_filters(filters: dict[str, Any]) -> None:
    filters.update({name: _guarded(filters[name]) for name in _TEXT_FILTERS}, join=_join)


class Generator(CodeGenerator):
    """Sends each side of `~` through the `string` filter."""

    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        for concat in list(node.find_all(nodes.Concat)):
            concat.nodes = [
                nodes.Filter(
                    part, "string", [], [], None, None, lineno=part.lineno, environment=self.environment
                )
                for part in concat.nodes
            ]
        super().visit_Template(node, frame)
