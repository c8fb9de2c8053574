from partyuno.web.checkpoints import CHANGES_AT_ONCE, LONGEST_SECONDS, Checkpoints


def test_checkpoints_come_sooner_while_much_is_saved_and_slow_down_again(evening):
    night = evening("Ann")
    checkpoints = Checkpoints(night.store, lambda job: job())
    checkpoints.make()
    assert checkpoints.seconds_to_next == LONGEST_SECONDS
    for number in range(3 * CHANGES_AT_ONCE):
        night.host.do("lock", on=number % 2 == 0)
    checkpoints.make()
    assert (checkpoints.seconds_to_next, night.store.changes_to_checkpoint) == (LONGEST_SECONDS / 3, 0)
    checkpoints.make()
    assert checkpoints.seconds_to_next == LONGEST_SECONDS
