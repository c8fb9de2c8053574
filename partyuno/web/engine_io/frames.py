"""The one kind of WebSocket frame that nearly every message is: whole, and text. wsproto has the rest."""

import struct

_WHOLE_TEXT, _MASKED = 0x81, 0x80
_TWO_BYTE_SIZE, _EIGHT_BYTE_SIZE = 126, 127


def framed(text: bytes) -> bytes:
    """Frames UTF-8 text as it is. Through wsproto, a view would be decoded only to be encoded again."""
    size = len(text)
    if size < _TWO_BYTE_SIZE:
        return struct.pack("!BB", _WHOLE_TEXT, size) + text
    if size < 65536:
        return struct.pack("!BBH", _WHOLE_TEXT, _TWO_BYTE_SIZE, size) + text
    return struct.pack("!BBQ", _WHOLE_TEXT, _EIGHT_BYTE_SIZE, size) + text


def unframed(data: bytes) -> str | None:
    """A client's message, if these bytes are exactly one frame of text."""
    size = len(data) - 6
    if 0 < size < _TWO_BYTE_SIZE:
        head = struct.pack("!BB", _WHOLE_TEXT, _MASKED | size)
    elif _TWO_BYTE_SIZE <= (size := size - 2) < 65536:
        head = struct.pack("!BBH", _WHOLE_TEXT, _MASKED | _TWO_BYTE_SIZE, size)
    else:
        return None
    if not data.startswith(head):
        return None
    mask = data[len(head) : -size] * (size // 4 + 1)
    text = (int.from_bytes(data[-size:]) ^ int.from_bytes(mask[:size])).to_bytes(size)
    try:
        return text.decode()
    except UnicodeDecodeError:
        return None
