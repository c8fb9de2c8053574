"""Arbitrary JSON, salted with words that the app knows so that it gets past the first check."""

from hypothesis import strategies as st

from partyuno.party.commands.types import BY_TYPE, Envelope

WORDS = (
    *("s1", "s2", "s9", "host", "Ann", "Bob", "red", "red-5", "red-7", "wild", "wild-draw4", "{name}", "{0}"),
    *("no_match", "called_out", "rules_asked", "card_played", "when", "sips", "stacking", "same", "drunk"),
    *("tracked", "moments", "digital", "easy", "clockwise"),
)
words = st.sampled_from(WORDS)
scalars = (
    words
    | st.none()
    | st.booleans()
    | st.integers(-2, 12)
    | st.integers()
    | st.floats()
    | st.text(max_size=30)
)
values = st.recursive(
    scalars,
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(words | st.text(max_size=5), inner, max_size=3)
    ),
    max_leaves=8,
)


def objects_with(*keys):
    return st.fixed_dictionaries({}, optional=dict.fromkeys(keys, words | values))


def _command(type):
    own = dict.fromkeys(BY_TYPE[type].__struct_fields__, words | st.booleans() | st.integers(-1, 9) | values)
    extras = st.dictionaries(st.sampled_from(Envelope.__struct_fields__), scalars, max_size=1)
    fields = st.fixed_dictionaries({}, optional=own)
    return st.builds(lambda own, extra: {"type": type} | own | extra, fields, st.just({}) | extras)


# Not those that would end the party or the sender's part in it, since the rest would then test nothing.
commands = st.one_of([_command(type) for type in BY_TYPE if type not in ("delete_party", "leave")])
