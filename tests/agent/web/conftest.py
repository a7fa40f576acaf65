from types import SimpleNamespace

import pytest

from tests.web_service import served


@pytest.fixture(scope="package")
def site(tmp_path_factory):
    """One server on the sample. Pages that are closed keep their lines for a while, so it has many."""
    folder = tmp_path_factory.mktemp("site")
    (folder / "wayline.toml").write_text("[serve]\nmost_calls = 200\n")
    with served(folder, "--config", folder / "wayline.toml") as url:
        yield SimpleNamespace(url=url, logs=folder / "logs")
