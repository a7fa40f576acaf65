"""Paths as users type them, and outputs on a full disk."""

import os
import resource
from pathlib import Path
from typing import get_args

import pytest
from pydantic import BaseModel

from agent.dialogue.tracking.parameters import write_parameters
from agent.dialogue.tracking.tracker import TrackerSettings, load_tracker
from agent.errors import WaylineError
from agent.evaluation.calibration import plot_reliability
from agent.evaluation.dstc.files import write_json
from agent.evaluation.labels import Labeller, Labels, write_labels
from agent.evaluation.scores.trn import write_trn
from agent.files import write_output
from agent.runtime.config import Config, load_config
from agent.speech.audio import Audio, write_audio
from agent.speech.models import cache_folder
from tests.console import samples_in
from tests.systems import wayline


def holds_a_path(annotation):
    return annotation is Path or any(map(holds_a_path, get_args(annotation)))


def path_settings(model=Config, prefix=""):
    for name, field in model.model_fields.items():
        if isinstance(field.default, BaseModel):
            yield from path_settings(type(field.default), f"{prefix}{name}.")
        elif holds_a_path(field.annotation):
            yield prefix + name, isinstance(field.default, dict)


@pytest.mark.parametrize(("name", "is_table"), list(path_settings()))
def test_a_tilde_in_any_path_setting_is_the_home_folder(name, is_table, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    (tmp_path / "file").touch()
    (tmp_path / "wayline.toml").write_text(f'{name}{".es" * is_table} = "~/file"')
    value = load_config(Path("~/wayline.toml")).model_dump()
    for part in name.split(".") + ["es"] * is_table:
        value = value[part]
    assert value == tmp_path / "file"


def test_a_tilde_in_the_caches_variable_is_the_home_folder(monkeypatch):
    monkeypatch.setenv("WAYLINE_CACHE", "~/models")
    assert cache_folder() == Path.home() / "models"


WRITERS = {
    "track.json": lambda path: write_json({"sessions": list(range(99))}, path),
    "hyp.trn": lambda path: write_trn([("a-1", ["word"] * 99)], path),
    "call.wav": lambda path: write_audio(Audio(bytes(999 * 2), 8000), path),
    "plot.png": lambda path: plot_reliability({"all": [(0.5, True)]}, "Title", path),
    "own.json": lambda path: write_parameters(load_tracker(TrackerSettings()).parameters, path),
    "labels.json": lambda path: write_labels(Labels(labelled_by=Labeller(kind="model", name="a")), path.parent),
}


@pytest.mark.parametrize("name", WRITERS)
def test_a_full_disk_keeps_the_old_output(name, tmp_path):
    WRITERS[name](tmp_path / name)
    old, limits = (tmp_path / name).read_bytes(), resource.getrlimit(resource.RLIMIT_FSIZE)
    with pytest.raises(WaylineError, match=f"cannot write .*{name}"):
        resource.setrlimit(resource.RLIMIT_FSIZE, (16, limits[1]))
        try:
            WRITERS[name](tmp_path / name)
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == {name: old}


def test_an_output_keeps_its_link_and_its_mode_and_may_be_a_pipe(tmp_path):
    write_output(tmp_path / "real", "old", private=True)
    assert (tmp_path / "real").stat().st_mode & 0o777 == 0o600
    (tmp_path / "real").chmod(0o640)
    (tmp_path / "link").symlink_to("real")
    write_output(tmp_path / "link", "new", private=True)
    assert ((tmp_path / "real").read_text(), (tmp_path / "real").stat().st_mode & 0o777) == ("new", 0o640)
    reading, writing = os.pipe()
    with os.fdopen(reading, "rb") as pipe, os.fdopen(writing, "wb"):
        write_output(Path(f"/dev/fd/{writing}"), "piped")
        assert pipe.read(5) == b"piped"


@pytest.mark.slow
@pytest.mark.parallel
def test_a_report_goes_to_the_home_folder_and_outlives_a_full_disk(tmp_path):
    def fill_the_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (60_000, 60_000))

    samples_in(tmp_path / "calls")
    command, options = ("report", "~/calls", "--out=~/report.html"), {"env": os.environ | {"HOME": str(tmp_path)}}
    assert wayline(*command, cwd=tmp_path, **options).returncode == 0
    old = (tmp_path / "report.html").read_bytes()
    assert "cannot write" in wayline(*command, cwd=tmp_path, preexec_fn=fill_the_disk, **options).stderr
    assert (tmp_path / "report.html").read_bytes() == old
