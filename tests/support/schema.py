"""The shape of what is stored, by tags and field names alone, so that classes may be renamed and moved."""

import msgspec
from msgspec import inspect

REQUIRED = "required"


def schema_of(events):
    return {info.tag: _fields(info) for info in inspect.multi_type_info(events)}


def structs_in(info):
    """Every struct class that a value of this type can hold."""
    if isinstance(info, inspect.StructType):
        yield info.cls
    for part in _parts(info):
        yield from structs_in(part)


def breaks(pinned, present, where=""):
    """Each way in which data of the pinned shape would now be refused, or mean something else."""
    for name, field in pinned.items():
        if name not in present:
            yield f"{where}{name} is gone"
            continue
        if field["default"] not in (REQUIRED, present[name]["default"]):
            yield f"{where}{name} has another default"
        yield from _type_breaks(field["type"], present[name]["type"], where + name)
    for name in present.keys() - pinned.keys():
        if present[name]["default"] == REQUIRED:
            yield f"{where}{name} is new, and has no default"


def _type_breaks(pinned, present, where):
    """A type is a table of the kinds of value that it allows, so a wider one has more rows."""
    for kind, inner in pinned.items():
        if kind not in present:
            yield f"{where} no longer takes {kind}"
        elif kind == "struct":
            yield from breaks(inner, present[kind], f"{where}.")
        elif kind in ("list", "dict"):
            yield from _type_breaks(inner, present[kind], f"{where}[]")


def _parts(info):
    match info:
        case inspect.StructType():
            return [field.type for field in info.fields]
        case inspect.UnionType():
            return info.types
        case inspect.DictType():
            return [info.value_type]
        case inspect.CollectionType():
            return [info.item_type]
    return []


def _fields(info):
    return {
        field.encode_name: {"type": _type(field.type), "default": _default(field)} for field in info.fields
    }


def _default(field):
    if field.required:
        return REQUIRED
    default = field.default_factory() if field.default is msgspec.NODEFAULT else field.default
    return msgspec.json.encode(default).decode()


def _type(info):
    match info:
        case inspect.Metadata():
            return _type(info.type)
        case inspect.StructType():
            return {"struct": _fields(info)}
        case inspect.UnionType():
            return {kind: inner for member in info.types for kind, inner in _type(member).items()}
        case inspect.LiteralType():
            return dict.fromkeys(map(repr, info.values))
        case inspect.DictType():
            return {"dict": _type(info.value_type)}
        case inspect.CollectionType():
            return {"list": _type(info.item_type)}
    return {repr(info) if _is_constrained(info) else type(info).__name__.removesuffix("Type").lower(): None}


def _is_constrained(info):
    return any(limit is not None for limit in msgspec.structs.astuple(info))


def leaves(family):
    return {leaf for kind in family.__subclasses__() for leaf in leaves(kind)} or {family}
