"""The source of the functions that a card names, and of the helpers that they call."""

import inspect
from collections.abc import Callable
from functools import cache

Function = Callable[..., object]


@cache
def source(functions: tuple[Function, ...]) -> str:
    return "\n\n".join(map(inspect.getsource, functions))


@cache
def helpers(functions: tuple[Function, ...]) -> tuple[Function, ...]:
    """The core's other functions that these call, directly or through each other."""
    found = list(functions)
    for function in found:  # the list grows while it is read
        found += [called for called in _called_by(function) if called not in found]
    return tuple(found[len(functions) :])


def _called_by(function: Function) -> list[Function]:
    names, known = function.__code__.co_names, function.__globals__
    modules = [known[name] for name in names if inspect.ismodule(known.get(name))]
    scopes = [known, *(vars(m) for m in modules if m.__name__.startswith("pca_core"))]
    return list(
        dict.fromkeys(
            scope[name]
            for name in names
            for scope in scopes
            if inspect.isfunction(scope.get(name)) and scope[name].__module__.startswith("pca_core")
        )
    )
