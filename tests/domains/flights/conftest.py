import tarfile

import pytest

from db.importers.flights.atis import import_atis
from tests.databases import new_engine
from tests.systems import system_over


@pytest.fixture(scope="session")
def atis_tables(real_data, tmp_path_factory):
    folder = tmp_path_factory.mktemp("atis")
    with tarfile.open(real_data / "atis" / "atis-rdb4-tab.tar.xz") as archive:
        archive.extractall(folder, filter="data")
    return next(folder.rglob("FLIGHT.TAB")).parent


@pytest.fixture(scope="session")
def atis_system(atis_tables, tmp_path_factory):
    url = f"sqlite:///{atis_tables}/atis.db"
    engine = new_engine(url)
    import_atis(engine, atis_tables)
    engine.dispose()
    system = system_over(url, tmp_path_factory.mktemp("logs"))
    yield system
    system.close()
