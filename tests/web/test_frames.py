"""The short way of framing text agrees with wsproto."""

from hypothesis import given
from hypothesis import strategies as st
from wsproto.frame_protocol import FrameProtocol

from partyuno.web.engine_io.frames import framed, unframed

SIZES = (1, 4, 125, 126, 127, 128, 4000)


def from_a_client(message, fin=True):
    return bytes(FrameProtocol(client=True, extensions=[]).send_data(message, fin))


def test_text_of_any_size_is_framed_as_wsproto_would():
    for size in (0, *SIZES, 65535, 65536):
        assert framed(b"x" * size) == FrameProtocol(client=False, extensions=[]).send_data("x" * size)


@given(st.sampled_from(SIZES), st.text(st.characters(codec="utf-8"), min_size=1))
def test_one_whole_frame_of_text_is_read(size, letters):
    text = (letters * size)[:size]
    assert unframed(from_a_client(text)) == text


def test_anything_else_is_left_to_wsproto():
    for size in SIZES:
        whole = from_a_client("x" * size)
        others = (
            b"\x81" + from_a_client(b"\xff" * size)[1:],
            from_a_client(b"x" * size),
            from_a_client("x" * size, fin=False),
        )
        for data in (b"", whole[:-1], whole + b"\x81", whole * 2, framed(b"x" * size), *others):
            assert unframed(data) is None
