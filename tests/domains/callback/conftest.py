import pytest

from tests.systems import copy_of_the_sample


@pytest.fixture(scope="module")
def sample_copy(_private_home, tmp_path_factory):
    """The URL of a copy of the sample that tests may import into."""
    return copy_of_the_sample(tmp_path_factory.mktemp("db"))
