"""The everyday run has every kind of check. CI runs it again with more cases of the slow ones."""

import os

IS_THOROUGH = bool(os.environ.get("THOROUGH"))


def cases(everyday, more):
    return [*everyday, *more] if IS_THOROUGH else list(everyday)
