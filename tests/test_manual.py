"""The README and the pages under docs/ show only what works."""

import itertools
import os
import re
import shlex
import shutil
import subprocess
import tomllib
from pathlib import Path

import pytest
import typer

from agent.cli.main import app
from agent.installed import load
from agent.runtime.config import load_config
from tests.systems import WAYLINE, system_over

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "logs/README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^```(\w*)\n(.*?)^```", re.MULTILINE | re.DOTALL)
COMMAND = re.compile(r"(?:^|\| |/bin/|:/data )(?:\./run|wayline)((?: .*)?)$")


def blocks(language):
    for page in PAGES:
        yield from ((page, text) for kind, text in BLOCK.findall(page.read_text()) if kind == language)


def lines_shown():
    for page, text in blocks("sh"):
        yield from ((page, line) for line in text.replace("\\\n", "").splitlines() if COMMAND.search(line))


def arguments_of(line):
    """Without comments and redirections. What is shown as [optional] is given."""
    words = shlex.split(re.sub(r"\[(--[^]]*)\]", r"\1", COMMAND.search(line)[1]), comments=True)
    return list(itertools.takewhile(lambda word: word not in (">", ">>", "<", "|", "&&"), words))


def parse(arguments):
    """Commands, options and their counts. Values are not converted, since many name the reader's own files."""
    command, context = typer.main.get_command(app), None
    if not arguments or arguments[0].startswith("-"):
        arguments = ["talk", *arguments]
    while hasattr(command, "commands"):
        is_named = arguments and command.get_command(context, arguments[0])
        name, *arguments = arguments if is_named or command.name != "score" else ["all", *arguments]
        command = command.get_command(context, name)
        assert command, f"no command {name}"
    context = typer.Context(command)
    given, extra, _ = command.make_parser(context).parse_args(arguments)
    assert not extra
    assert not [each.name for each in command.params if each.required and not given.get(each.name)]


@pytest.mark.parametrize("line", [pytest.param(line, id=f"{page.name}: {line[:50]}") for page, line in lines_shown()])
def test_a_command_that_is_shown_parses(line):
    parse(arguments_of(line))


@pytest.mark.parametrize("line", ["./run serv", "./run chat --colour", "wayline import gtfs", "./run feeds list all"])
def test_a_wrong_command_would_be_caught(line):
    with pytest.raises(Exception, match=r"no command|No such option|assert not"):
        parse(arguments_of(line))


@pytest.mark.parametrize("text", [pytest.param(text, id=page.name) for page, text in blocks("toml")])
def test_settings_that_are_shown_are_valid(text, tmp_path, monkeypatch):
    if "programs" in tomllib.loads(text):
        (tmp_path / "own.toml").write_text(text)
        system_over(None, tmp_path, str(tmp_path / "own")).close()
        return
    if "[twilio]" in text:
        monkeypatch.setenv("WAYLINE_TWILIO__AUTH_TOKEN", "token")
    if "[sip]" in text:
        monkeypatch.setenv("WAYLINE_SIP__PASSWORD", "password")
    (tmp_path / "wayline.toml").write_text(text)
    # Validated only: opening a domain with these would reach for the services that they name.
    for name, table in load_config(tmp_path / "wayline.toml").domains.items():
        load(name).Settings.model_validate({key: value for key, value in table.items() if key != "enabled"})


def anchors(page):
    headings = re.findall(r"^#+ (.*)", BLOCK.sub("", page.read_text()), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_lead_somewhere(page):
    broken = []
    for link in re.findall(r"\]\((?!\w+:)([^)\s]+)\)", BLOCK.sub("", page.read_text())):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append(link)
    assert broken == []


# The pages' other commands need the reader's own files, labels, addresses or devices, or serve until stopped.
# test_tutorial.py runs new-domain.md, and test_api_examples.py runs api.md.
RUNS_ON_THE_SAMPLE = re.compile(
    r"(batch|chat|paraphrase|feeds list|sources list|sessions|replay logs|compare logs|report|label logs .*--from"
    r"|score (\w+ )?logs|dstc export|train tracker --logs|simulate(?!.*--audio)|recognize \w+\.wav)\b"
    r"(?!.*(--play|--subdialogue))"
)


def runs(line):
    return RUNS_ON_THE_SAMPLE.match(" ".join(arguments_of(line)))


@pytest.mark.slow
@pytest.mark.parallel
@pytest.mark.parametrize(
    "page", sorted({page for page, line in lines_shown() if runs(line)}), ids=lambda page: page.name
)
def test_the_commands_that_need_only_the_sample_run_in_order(page, tmp_path):
    shutil.copytree(ROOT / "logs/synthetic-samples", tmp_path / "logs")
    shutil.copy(tmp_path / "logs/bus-corrected/turn-001.flac", tmp_path / "question.wav")
    (tmp_path / "new.toml").write_text("[dialogue]\nmost_failures = 3\n")
    (tmp_path / "run").symlink_to(WAYLINE)
    environment = os.environ | {"WAYLINE_LOGS": "logs", "PATH": f"{Path(WAYLINE).parent}:{os.environ['PATH']}"}
    for line in [line for where, line in lines_shown() if where == page and runs(line)]:
        line = re.sub(r"\[(--[^]]*)\]", r"\1", line).replace("/tmp/", "")
        if "simulate" in line:
            line = re.sub(r" --calls \d+", "", line).replace("simulate", "simulate --calls 3")
        options = {"cwd": tmp_path, "env": environment, "input": "", "capture_output": True, "text": True}
        done = subprocess.run(["bash", "-c", line], timeout=300, **options)
        # A replay exits 1 to say that a turn differs.
        assert done.returncode in ((0, 1) if " replay " in line else (0,)), f"{line}\n{done.stderr}"
        assert not re.search(r"^(Traceback|wayline: )", done.stderr, re.MULTILINE), f"{line}\n{done.stderr}"
