import gc

from druzhina_core.garbage import garbage_collector_paused, hold_collector, release_collector


def test_the_collector_runs_again_only_when_the_last_holder_lets_go():
    with garbage_collector_paused():
        hold_collector("a thread")
    still_held = not gc.isenabled()
    release_collector("a thread")
    assert (still_held, gc.isenabled()) == (True, True)
