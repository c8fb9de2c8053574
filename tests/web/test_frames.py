"""The short way of framing text agrees with wsproto."""

from wsproto.frame_protocol import FrameProtocol

from partyuno.web.engine_io.frames import framed


def test_text_of_any_size_is_framed_as_wsproto_would():
    for size in (0, 1, 125, 126, 127, 128, 4000, 65535, 65536):
        assert framed(b"x" * size) == FrameProtocol(client=False, extensions=[]).send_data("x" * size)
