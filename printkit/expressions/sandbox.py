"""Runs Jinja as a game may use it: no Python code runs, and a name that does not exist is an error."""

from collections.abc import Callable, ItemsView, Iterable, Iterator, KeysView, Mapping, ValuesView
from functools import partial
from itertools import islice
from types import BuiltinMethodType, MethodType
from typing import Any, cast

from jinja2 import (
    BaseLoader,
    StrictUndefined,
    Template,
    TemplateSyntaxError,
    Undefined,
    UndefinedError,
    pass_context,
)
from jinja2.environment import TemplateModule
from jinja2.exceptions import SecurityError
from jinja2.runtime import Context, LoopContext, Macro
from jinja2.sandbox import SandboxedEnvironment
from jinja2.utils import Cycler, Namespace, missing

from printkit.codes import Code
from printkit.dependencies import Trace, note, replay, tracing
from printkit.expressions.budget import Budget
from printkit.expressions.codegen import MeteredCodeGenerator
from printkit.expressions.coercion import as_number, guard_filters
from printkit.expressions.compiled import KeptBytecode
from printkit.expressions.dice import Holder, holds
from printkit.expressions.functions import FUNCTIONS
from printkit.expressions.growth import check_operator, metered_filter, metered_method
from printkit.files.cell_lists import items_in
from printkit.findings import Fault, suggest
from printkit.tables.records import Cells, Lazy, Reads, Record, Row, Store, Table
from printkit.tables.values import LocatedList, Roll, Spelled, untyped
from printkit.wording.language import roman
from printkit.wording.text import Text

_PLAIN_TYPES = (str, int, float, list, tuple, dict, range)
_JINJA_TYPES = (TemplateModule, LoopContext, Namespace, Cycler)
_HIDDEN_ATTRIBUTES = frozenset(("faults", "map", "origin", "origins", "parse", "path", "text"))
# One call of any of these methods could fill the memory, and a game has no use for them.
_UNBOUNDED = frozenset("center encode expandtabs ljust rjust striptags to_bytes translate".split())
# These filters and tests take no longer for a large value, so they are not metered.
_FREE_FILTERS = frozenset(("count", "d", "default", "first", "last", "length"))
_FREE_TESTS = frozenset("defined undefined none string number mapping iterable sequence".split())
# These names are neither functions nor records, which would note their own use.
_VARYING_NAMES = frozenset(("row", "players"))
_NUMBERS = (int, float)
_CALL_STEPS = 30
_LONGEST_NAME = 100
_LARGEST = 1e18


class Absent(StrictUndefined):
    """Absent stands for a field that only other rows have.

    An `if` may test the field, but printing it is an error.
    """

    __slots__ = ()

    def __bool__(self) -> bool:  # type: ignore[override]
        return False


class _Namespace(Namespace):
    def __repr__(self) -> str:
        """Leave the contents out, since no step has been charged for their size."""
        return "namespace"


def _listed(value: Any) -> Any:
    """Return a cell as a list, for a table that has no schema."""
    if not isinstance(value, str):
        return value if isinstance(value, list) else [] if value is None else [value]
    origin, path = getattr(value, "origin", None), getattr(value, "path", "")
    return [untyped(Text(item, origin, path)) for item in items_in(value)]


def _of_numbers(test: Callable[..., bool]) -> Callable[..., bool]:
    def tested(value: Any, *arguments: Any, **named: Any) -> bool:
        return test(as_number(value) + 0, *arguments, **named)

    return tested


def _is_cause_of(value: object, error: Exception) -> bool:
    """Return whether `value` is the undefined value that an error is about."""
    try:
        if isinstance(value, Undefined):
            value._fail_with_undefined_error()
    except (Fault, UndefinedError) as own:
        return str(own) == str(error)
    return False


def undefined_name(value: object) -> str | None:
    """Return the name that was looked for, if the value is undefined."""
    return value._undefined_name if isinstance(value, Undefined) else None


class _UnknownName(UndefinedError):
    """This is Jinja's error for a name that does not exist, with that name kept beside the message."""

    def __init__(self, name: str, message: str) -> None:
        super().__init__(message)
        self.name = name


class _Unknown(StrictUndefined):
    __slots__ = ()

    def __init__(
        self, hint: str | None = None, obj: Any = missing, name: str | None = None, **more: Any
    ) -> None:
        if hint is None and obj is missing and name is not None:
            more.setdefault("exc", partial(_UnknownName, name))
        super().__init__(hint, obj, name, **more)


def unknown_name(error: Exception) -> str | None:
    """Return the variable that does not exist, if that is what the error is about."""
    return error.name if isinstance(error, _UnknownName) else None


def _undefined_field_fault(name: str, owner: Cells, _message: str) -> Fault:
    """Make the fault for a missing field. Jinja calls this as an exception class, with its own message."""
    return owner.store.missing(f"{owner.path}.{name}", _explain_missing_field(name, owner))


def _explain_missing_field(name: str, owner: Cells) -> Fault:
    if isinstance(owner, Row) and any(name in row for row in owner.table):
        message = f"{owner.path.removeprefix('tables.')} has no '{name}'"
        return Fault(Code.MISSING_FIELD, message, f"add '{name}:' to this row", owner.origin)
    if isinstance(owner, Row):
        message = f"the table '{owner.table.path.removeprefix('tables.')}' has no column '{name}'"
        columns = dict.fromkeys(key for row in owner.table for key in row)
        return Fault(Code.UNKNOWN_NAME, message, suggest(name, columns))
    if isinstance(owner, Record) and owner.keyed_by and name in owner.store.names["tables"][owner.keyed_by]:
        message = f"{owner.path.removeprefix('tables.')} has no '{name}'"
        return owner.lost_entry or Fault(Code.MISSING_FIELD, message, f"add '{name}:' here", owner.origin)
    return Fault(Code.UNKNOWN_NAME, f"{owner.path} has no '{name}'", suggest(name, owner.names()))


class _Context(Context):
    def resolve_or_missing(self, key: str) -> Any:
        if key in _VARYING_NAMES:
            note(("name", key))
        if key in self.vars:
            return self.vars[key]
        return self.parent[key] if key in self.parent else missing  # noqa: SIM401 - A test is quicker.


class _Template(Template):
    def _get_default_module(self, ctx: Context | None = None) -> TemplateModule:
        """Run an imported file once for each piece, where Jinja would run it once for all.

        Otherwise only the first piece would depend on what the file reads, and might leave the next a value.
        """
        modules = cast("Sandbox", self.environment).modules
        if self not in modules:
            modules[self] = self.make_module()
        return modules[self]


class Sandbox(SandboxedEnvironment):
    context_class, template_class = _Context, _Template
    intercepted_binops = frozenset(("+", "-", "*", "/", "//", "%", "**"))
    code_generator_class = MeteredCodeGenerator

    def __init__(
        self,
        store: Store,
        loader: BaseLoader | None = None,
        check_include: Callable[[str, str], None] = lambda *_: None,
    ) -> None:
        # `{#` is turned off as a comment opener, since CSS has it.
        super().__init__(
            loader=loader,
            autoescape=loader is not None,
            undefined=_Unknown,
            comment_start_string="\0{#",
            auto_reload=True,  # The loader is then told of every use of a template.
            bytecode_cache=KeptBytecode(),
            optimized=False,  # The optimiser would spend steps while compiling, where a fault has no line.
        )
        self.store, self.check_include = store, check_include
        # Random output would make two builds differ.
        del self.globals["lipsum"], self.filters["random"]
        # Padding means nothing in proportional type, and one call could fill the memory.
        del self.filters["center"], self.filters["indent"]
        # These filters write HTML or Python, at a cost that is hard to foresee.
        for name in ("pprint", "striptags", "tojson", "urlize"):
            del self.filters[name]
        self.budget = budget = Budget()
        self.spend = budget.spend
        self.offer({**FUNCTIONS, "dict": dict, "namespace": _Namespace})
        self.globals.update(store.names)
        self.filters["signed"] = lambda value: store.language.number(value, signed=True)
        self.filters["percent"] = store.language.percent
        self.filters.update(factor=store.language.factor, roman=roman)
        self.filters["decimals"] = lambda value, places: store.language.number(value, places=places)
        self.filters["values"] = lambda mapping: [mapping[key] for key in mapping]
        self.filters["listed"] = _listed
        guard_filters(self.filters)
        for name in self.filters.keys() - _FREE_FILTERS:
            self.filters[name] = metered_filter(budget, name, self.filters[name])
        tests: dict[str, Any] = self.tests
        tests["in"] = lambda value, seq: holds(seq, value)
        self.tests.update({name: budget.metered(tests[name]) for name in self.tests.keys() - _FREE_TESTS})
        # These tests use `%`, which would format a text.
        self.tests.update({name: _of_numbers(tests[name]) for name in ("divisibleby", "even", "odd")})
        self.filters.update(
            _weighed=budget.charge_for_size,
            _holder=Holder,
            _charged=pass_context(lambda _, *given: self._charged(*given)),
        )
        self._expressions: dict[str, Callable[..., Any]] = {}
        self.modules: dict[Template, TemplateModule] = {}

    def offer(self, names: Mapping[str, Any]) -> None:
        """Make functions and values known to every template."""
        self.globals.update(
            {name: self.budget.metered(value) if callable(value) else value for name, value in names.items()}
        )

    def render(self, template: str, names: Mapping[str, Any]) -> str:
        self.modules.clear()
        compiled = self.get_template(template)
        # Jinja copies the globals for each piece, which its own ChainMap makes slow.
        compiled.globals = self.globals
        return compiled.render(names)

    def join_path(self, template: str, parent: str) -> str:
        """Jinja calls this hook for every include and import."""
        self.check_include(template, parent)
        return template

    def _charged(self, value: Any, steps: int) -> Any:
        self.spend(abs(steps))
        return value

    def getattr(self, obj: Any, attribute: str) -> Any:
        if isinstance(obj, Cells):
            return self.getitem(obj, attribute)
        # Most attributes are a macro of an imported file or a number of a point, and need no closer look.
        if type(obj) is TemplateModule and type(macro := vars(obj).get(attribute)) is Macro:
            return macro
        if isinstance(obj, tuple) and attribute in ("x", "y") and attribute in getattr(obj, "_fields", ()):
            return getattr(obj, attribute)
        if isinstance(obj, Text) and attribute in Text.__slots__:
            return self.undefined(obj=obj, name=attribute)
        return super().getattr(obj, attribute)

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        """Only plain values have attributes: any other object could lead to the engine, and so to files."""
        if isinstance(obj, LocatedList | Spelled | Text) and attr in _HIDDEN_ATTRIBUTES:
            return False
        if isinstance(obj, _JINJA_TYPES):
            return not attr.startswith("_")
        return isinstance(obj, _PLAIN_TYPES) and not attr.startswith("_") and attr not in _UNBOUNDED

    def wrap_str_format(self, value: Any) -> Callable[..., Any] | None:
        """Jinja shows every attribute to this hook, so here each method of a plain value is metered."""
        if not isinstance(value, BuiltinMethodType | MethodType):
            return None
        owner, name = value.__self__, value.__name__
        if not isinstance(owner, _PLAIN_TYPES) or not self.is_safe_attribute(owner, name, value):
            return None
        return metered_method(self.budget, owner, name, super().wrap_str_format(value) or value)

    def getitem(self, obj: Any, argument: Any) -> Any:
        if type(argument) is not str or len(argument) > _LONGEST_NAME:
            self.budget.charge_for_size(argument)
        if isinstance(obj, Text) and isinstance(argument, str):
            return self.getattr(obj, argument)
        if not isinstance(obj, Cells):
            return super().getitem(obj, argument)
        if obj.key(argument, "cell") is not None:
            return obj[argument]
        name = str(argument)
        others_have_it = isinstance(obj, Row) and any(name in row for row in obj.table)
        fault: Any = partial(_undefined_field_fault, name, obj)
        return (Absent if others_have_it else StrictUndefined)(name=name, exc=fault)

    def call(self, context: Context, function: Any, /, *arguments: Any, **named: Any) -> Any:
        self.budget.spent += _CALL_STEPS
        if isinstance(function, MethodType):  # A method such as loop.changed compares its arguments.
            self.budget.charge_for_size(arguments)
        try:
            return context.call(function, *arguments, **named)
        except (Fault, UndefinedError) as error:
            if isinstance(function, Macro) and any(
                _is_cause_of(argument, error) for argument in (*arguments, *named.values())
            ):
                # Without the macro's own frames, the fault is placed at this call.
                raise error.with_traceback(None) from None
            raise

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if type(left) in _NUMBERS and type(right) in _NUMBERS and operator != "**":
            result = self.binop_table[operator](left, right)
            return result if -_LARGEST < result < _LARGEST else self.budget.charge_for_size(result)
        if operator != "%" and (isinstance(left, int | float) or isinstance(right, int | float)):
            left, right = as_number(left), as_number(right)
        check_operator(self.budget, operator, left, right)
        return self.budget.charge_for_size(self.binop_table[operator](left, right))

    def evaluate(self, expression: Text, **names: object) -> Any:
        """Return the value of an expression. Any failure is raised as a Fault at the expression's line."""
        try:
            with self.budget.task(expression):
                if expression not in self._expressions:
                    self._expressions[expression] = self.compile_expression(
                        expression, undefined_to_none=False
                    )
                return _plain_data(self.budget.charge_for_size(self._expressions[expression](**names)))
        except Exception as error:
            raise self.fault_for(error, names).at(expression.origin) from None

    def _is_column(self, name: str) -> bool:
        tables = map(self.store.names["tables"].stored, self.store.names["tables"])
        return any(name in row for table in tables if isinstance(table, Table) for row in islice(table, 1))

    def fault_for(self, error: Exception, names: Iterable[str]) -> Fault:
        if isinstance(error, Fault):
            return error
        if isinstance(error, TemplateSyntaxError):
            hint = "check its brackets, quotes and spelling, and that every block has its end tag"
            if str(error.message).endswith("got '='"):
                hint = "write == to compare two values"
            return Fault(Code.EXPRESSION, f"this is not valid Jinja: {error.message}", hint)
        if isinstance(error, UndefinedError):
            message = str(error.message)
            if name := unknown_name(error):
                hint = f"a column is written row.{name}"
                if not self._is_column(name):
                    hint = suggest(name, [*names, *self.globals], hint)
            else:
                hint = "check the name; a column leads to another row only if the schema calls it a ref"
            return Fault(Code.UNKNOWN_NAME, message, hint)
        if isinstance(error, SecurityError):
            return Fault(Code.EXPRESSION, f"this is not allowed: {error}", "use the game's own data only")
        if isinstance(error, MemoryError):
            return Fault(Code.LIMIT, "this needs more memory than there is", "use smaller numbers")
        if isinstance(error, RecursionError):
            return Fault(Code.LIMIT, "this refers to itself without end", "break the loop")
        return Fault(Code.EXPRESSION, f"this cannot be worked out: {error}", "check the values that it uses")


def _plain_data(value: Any) -> Any:
    """Return a result as plain data, with no lazy filter or undefined name left in it."""
    if isinstance(value, Undefined):
        value._fail_with_undefined_error()
    if isinstance(value, int | float) and not -_LARGEST < value < _LARGEST:
        raise Fault(Code.LIMIT, "the result is too large, or is no number", "use smaller numbers")
    if isinstance(value, Row | Table | Record | Roll | str | int | float | None):
        return value
    if isinstance(value, Mapping):
        return {key: _plain_data(item) for key, item in value.items()}
    if isinstance(value, list | tuple | range | Iterator | ItemsView | KeysView | ValuesView):
        return [_plain_data(item) for item in value]
    raise Fault(Code.EXPRESSION, "this gives no number, text or list", "a function needs brackets: sum(...)")


def derived(sandbox: Sandbox, name: str, expression: Text) -> Lazy:
    """Return a value that is computed once, and that records its reads each time the value is used."""
    outcome: tuple[Any, Reads] | Fault | None = None
    trace = Trace()

    def compute() -> Any:
        nonlocal outcome
        if outcome is None:
            # An expression that reads its own value meets this fault while it is being worked out.
            message = f"values.{name} is derived from itself"
            outcome = Fault(Code.EXPRESSION, message, "derive it from other values", expression.origin)
            try:
                with tracing(trace), sandbox.store.tracing() as reads:
                    outcome = sandbox.evaluate(expression), reads
            except Fault as fault:
                outcome = fault
        replay(trace)
        if isinstance(outcome, Fault):
            raise outcome
        sandbox.store.reads.update(outcome[1])
        # A list is copied, so that what one template appends to it cannot reach another.
        return _plain_data(outcome[0])

    return Lazy(compute, expression)
