"""How a command's id is stored, so that a resend is recognised."""

import re

_WHOLE_NUMBER = re.compile(r"-?[0-9]+")


def stored_id(sender: str, id: str | int) -> str:
    """Text that looks like a number follows a colon, so that "7" is not 7."""
    if isinstance(id, str) and _WHOLE_NUMBER.fullmatch(id):
        return f"{sender}:{id}"
    return stored_id_in_format_1(sender, id)


def stored_id_in_format_1(sender: str, id: str | int) -> str:
    return f"{sender} {id}"
