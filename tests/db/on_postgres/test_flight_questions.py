from tests.domains.flights.test_flight_questions import *  # noqa: F403
