from tests.domains.test_scenarios import *  # noqa: F403
