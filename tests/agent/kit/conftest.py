import sys
from contextlib import closing

import pytest

from tests.agent.kit.packages import install, write_examples
from tests.systems import system_over


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """Three domains from other packages, installed for this module alone, with a default database of their own."""
    folder = tmp_path_factory.mktemp("site")
    install(folder, write_examples(folder))
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(folder)
        patch.setenv("WAYLINE_HOME", str(tmp_path_factory.mktemp("home")))
        yield folder
    for name in [name for name in sys.modules if name.startswith("wayline_")]:
        del sys.modules[name]


@pytest.fixture(scope="module")
def line(site, tmp_path_factory):
    with closing(system_over(None, tmp_path_factory.mktemp("logs"))) as system:
        yield system
