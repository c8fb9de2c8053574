"""A view is sent after every move, but most of what is in it has not changed."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast

Function = TypeVar("Function", bound=Callable[..., Any])


def remembered(work_out: Function) -> Function:
    """Keeps the latest result on the first argument, a frozen struct with `dict=True`.

    The two then go together, where a cache of the module's would outlive the party.
    """
    name = work_out.__name__

    @wraps(work_out)
    def result(owner: object, *others: object) -> object:
        kept = owner.__dict__.get(name)
        if kept is None or kept[0] != others:
            kept = owner.__dict__[name] = others, work_out(owner, *others)
        return kept[1]

    return cast(Function, result)
