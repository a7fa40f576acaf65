"""An installed copy, away from the checkout. It borrows this environment's packages, so it needs no network."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import sysconfig
import tomllib
import venv
import zipfile
from importlib.metadata import distribution, packages_distributions
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from agent.extras import EXTRAS
from tests.systems import wayline

ROOT = Path(__file__).parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
PACKAGES = ("agent", "db", "domains", "telephony")
QUESTION = "next 61C from downtown to McKeesport"


def slow(test):
    return pytest.mark.slow(pytest.mark.parallel(test))


def run(*command, **options):
    return subprocess.run(list(map(str, command)), check=True, capture_output=True, text=True, **options).stdout


def required_by(requirements, found):
    for requirement in map(Requirement, requirements):
        name = canonicalize_name(requirement.name)
        if name not in found and (not requirement.marker or requirement.marker.evaluate({"extra": ""})):
            found[name] = distribution(name)
            required_by(found[name].requires or (), found)
    return found


class Installed:
    """A new environment with Wayline and only what its plain install requires."""

    def __init__(self, folder, wanted):
        self.folder, self.python = folder, folder / "venv/bin/python"
        venv.create(folder / "venv", symlinks=True)
        self._environment = {key: value for key, value in os.environ.items() if key != "PYTHONPATH"}
        self._environment |= {"WAYLINE_HOME": str(folder / "home"), "WAYLINE_LOGS": str(folder / "logs")}
        site = Path(sysconfig.get_path("purelib", "venv", {"base": folder / "venv"}))
        for package in required_by([*PROJECT["dependencies"], "hatchling", "pip"], {}).values():
            for top in {file.parts[0] for file in package.files} - {"..", "__pycache__"}:
                if not (site / top).exists():
                    (site / top).symlink_to(package.locate_file(top))
        pip = (self.python, "-m", "pip", "install", "--no-index", "--no-deps", "--no-build-isolation", "--no-compile")
        run(*pip, wanted, cwd=folder, env=self._environment)

    def __call__(self, *arguments, stdin=""):
        command = [self.folder / "venv/bin/wayline", *map(str, arguments)]
        options = {"cwd": self.folder, "env": self._environment, "capture_output": True, "text": True}
        done = subprocess.run(command, input=stdin, timeout=300, **options)
        assert "Traceback" not in done.stderr, done.stderr
        return done


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """The working tree's files, in a repository of their own."""
    folder = tmp_path_factory.mktemp("source")
    for name in PACKAGES:
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, folder)
    git = ("git", "-C", folder, "-c", "user.name=Test", "-c", "user.email=test@example.org")
    for step in (("init",), ("add", "."), ("commit", "--no-gpg-sign", "--message", "All")):
        run(*git, *step)
    return folder


@pytest.fixture(scope="module")
def wheel(source, tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    run(sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", folder, cwd=source)
    return next(folder.glob("*.whl"))


@pytest.fixture(scope="module")
def from_wheel(wheel, tmp_path_factory):
    return Installed(tmp_path_factory.mktemp("from-wheel"), wheel)


def test_every_extra_can_be_named_when_it_is_missing():
    extras = PROJECT["optional-dependencies"]
    assert set(EXTRAS) == set(extras) - {"dev"}
    providers = packages_distributions()
    for name, extra in EXTRAS.items():
        assert Requirement(extras[name][0]).name in map(canonicalize_name, providers[extra.module])


def test_every_dependency_has_its_licence_listed():
    page = (ROOT / "docs/licences.md").read_text()
    extras = [each for name in EXTRAS for each in PROJECT["optional-dependencies"][name]]
    names = {Requirement(each).name for each in PROJECT["dependencies"] + extras}
    assert [name for name in sorted(names) if f"`{name}`" not in page] == []


@pytest.mark.parametrize("lock", ["requirements.txt", "requirements-dev.txt"])
def test_a_lock_names_no_host_and_asks_nothing_of_the_kernels_name(lock):
    """pip 24.1 to 25.3 take that name for a version, and crash on one like 6.8.0-1014-aws."""
    lines = (ROOT / "deploy" / lock).read_text().splitlines()
    assert [line for line in lines if re.search("platform_release|platform_version|://", line)] == []


@slow
def test_the_wheel_has_every_file(source, wheel):
    files = {
        str(path.relative_to(source)) for name in PACKAGES for path in (source / name).rglob("*") if path.is_file()
    }
    with zipfile.ZipFile(wheel) as archive:
        names = set(archive.namelist())
    assert files - names == set()
    assert any(name.endswith("licenses/LICENSE") for name in names)


@slow
def test_a_plain_install_answers_in_each_domain_and_language_and_scores_its_logs(from_wheel):
    questions = [
        ("bus", QUESTION),
        ("flights", "flights from Pittsburgh to Boston tomorrow"),
        ("weather", "what's the weather in Pittsburgh"),
        ("directions", "how do I drive from Oakland to downtown"),
        ("bus", "¿Cuándo pasa el próximo 61C del centro a McKeesport?"),
        ("bus", "从市中心到McKeesport的下一班61C什么时候来"),
    ]
    lines = (json.dumps({"session": text, "now": "2026-03-02T08:00", "text": text}) for _, text in questions)
    done = from_wheel("batch", "--languages", "en,es,cmn", stdin="\n".join(lines))
    turns = [json.loads(line) for line in done.stdout.splitlines()]
    assert [(turn["domain"], turn["error"], bool(turn["answer"])) for turn in turns] == [
        (domain, None, True) for domain, _ in questions
    ]
    assert from_wheel("score", from_wheel.folder / "logs").returncode == 0


@slow
def test_a_plain_install_speaks_and_hears(from_wheel):
    assert "heard “When is the next bus" in from_wheel("doctor", "--fetch").stdout


@slow
@pytest.mark.parametrize(
    ("extra", "command"),
    [
        ("nats", "worker"),
        ("postgres", "feeds list --db postgresql+psycopg://wayline@127.0.0.1:1/wayline"),
        ("reports", "report"),
        ("sip", "serve --sip 127.0.0.1:0"),
        ("system-voice", "serve --audiosocket 127.0.0.1:0 --voice system"),
        ("twilio", "serve --config twilio.toml"),
        ("vosk", "serve --audiosocket 127.0.0.1:0 --recognizer vosk --vosk-model ."),
    ],
)
def test_a_missing_extra_is_named_with_its_command(from_wheel, wheel, extra, command):
    twilio = '[twilio]\nlisten = "127.0.0.1:0"\npublic_url = "https://bus.example.org"\nauth_token = "token"'
    (from_wheel.folder / "twilio.toml").write_text(twilio)
    (from_wheel.folder / "final.mdl").touch()
    done = from_wheel(*command.split())
    assert done.returncode == 1
    remedy = shlex.split(done.stderr.partition(f"needs the `{extra}` extra. Install it with: ")[2])
    assert remedy == [str(from_wheel.python), "-m", "pip", "install", f"wayline[{extra}] @ {wheel.as_uri()}"], done


@slow
def test_a_git_url_installs_and_chats(source, tmp_path):
    installed = Installed(tmp_path, f"git+{source.as_uri()}")
    assert "8:05 AM" in installed("chat", "--now", "2026-03-02T08:00", stdin=QUESTION).stdout
    commit = run("git", "-C", source, "rev-parse", "HEAD").strip()
    assert f"'wayline[nats] @ git+{source.as_uri()}@{commit}'" in installed("worker").stderr


@slow
def test_a_missing_system_library_is_named_with_its_package(tmp_path):
    """The loader's own words, as on a slim image."""
    failure = "libexpat.so.1: cannot open shared object file: No such file or directory"
    (tmp_path / "osmium.py").write_text(f"raise ImportError({failure!r})")
    environment = os.environ | {"PYTHONPATH": str(tmp_path), "WAYLINE_HOME": str(tmp_path / "home")}
    done = wayline("chat", "--logs", tmp_path / "logs", env=environment)
    assert (done.returncode, "apt-get install libexpat1" in done.stderr) == (1, True), done.stderr
    assert "libexpat1" in (ROOT / "deploy/Dockerfile").read_text()
