import pytest


@pytest.fixture
def set_off(evening):
    """A table of three, at which Ann has just set these rules off."""

    def start(*rules, before=lambda night: None, **settings):
        listed = [{"when": "jumped_in"} | rule for rule in rules]
        night = evening(
            "Ann", "Bob", "Cy", table="moments", pace="as_written", drinking_rules=listed, **settings
        )
        night.host.do("start_round")
        before(night)
        night.again = lambda: night.phones[0].do("report", moment="jumped_in", again=True)
        night.again()
        return night

    return start
