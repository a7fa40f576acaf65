import pytest

from tests.domains.weather.services import CONTACT, HOME, MET, met_reply, nws_replies, settle
from tests.outside_service import OutsideService
from tests.systems import system_over


@pytest.fixture(scope="session")
def _service():
    with OutsideService() as service:
        yield service


@pytest.fixture
def service(_service):
    _service.replies, _service.requests = {**nws_replies(), MET: met_reply()}, []
    yield _service
    settle()


@pytest.fixture(scope="session")
def live(_private_home, _service, tmp_path_factory):
    settings = {"nws": True, "contact": CONTACT, "home": HOME, "nws_url": _service.url, "met_url": _service.url}
    system = system_over(None, tmp_path_factory.mktemp("logs"), domains={"weather": settings})
    yield system
    system.close()
