"""The modules here take over the domains' own tests, and these fixtures put PostgreSQL under them."""

import pytest

from db.engine import open_database
from db.importers.flights.atis import import_atis
from db.sample import import_bus_sample
from db.sample.flights import ensure_flight_sample
from db.sample.sources import ensure_source_samples
from tests.domains.flights.conftest import atis_tables  # noqa: F401
from tests.systems import system_over


def system_with(postgres, logs, *imports):
    url = postgres.new_database()
    engine = open_database(url)
    for load in imports:
        load(engine)
    engine.dispose()
    system = system_over(url, logs)
    yield system
    system.close()


@pytest.fixture(scope="session")
def sample_system(postgres, tmp_path_factory):
    yield from system_with(
        postgres, tmp_path_factory.mktemp("logs"), import_bus_sample, ensure_flight_sample, ensure_source_samples
    )


@pytest.fixture(scope="session")
def atis_system(postgres, atis_tables, tmp_path_factory):  # noqa: F811
    yield from system_with(postgres, tmp_path_factory.mktemp("logs"), lambda engine: import_atis(engine, atis_tables))
