"""The booking tests that write to the database and read it back."""

from tests.domains.flights.test_booking import (  # noqa: F401
    test_a_change_is_stored_only_once_it_is_confirmed,
    test_a_change_loses_to_a_cancellation_on_another_call,
    test_a_leg_that_is_not_changed_keeps_its_advance_fare,
    test_a_misheard_reference_is_found_further_down_the_list,
    test_a_replay_gets_the_same_reference_and_another_caller_does_not,
    test_one_turn_run_in_several_threads_holds_once,
)
