from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.browser import chromium
from tests.console import Site, samples_in


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """The four sample calls are its past."""
    with Site(samples_in(tmp_path_factory.mktemp("logs"))).running() as site:
        yield site


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def background():
    pool = ThreadPoolExecutor(1)
    yield pool.submit
    pool.shutdown(wait=False)
