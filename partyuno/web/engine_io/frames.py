"""The one kind of WebSocket frame that every message is sent in: whole, and text."""

import struct

_WHOLE_TEXT = 0x81
_TWO_BYTE_SIZE, _EIGHT_BYTE_SIZE = 126, 127


def framed(text: bytes) -> bytes:
    """Frames UTF-8 text as it is. Through wsproto, a view would be decoded only to be encoded again."""
    size = len(text)
    if size < _TWO_BYTE_SIZE:
        return struct.pack("!BB", _WHOLE_TEXT, size) + text
    if size < 65536:
        return struct.pack("!BBH", _WHOLE_TEXT, _TWO_BYTE_SIZE, size) + text
    return struct.pack("!BBQ", _WHOLE_TEXT, _EIGHT_BYTE_SIZE, size) + text
