"""Logged calls for tests, and the commands that read them, run in this process."""

from datetime import timedelta

from typer.testing import CliRunner

from agent.cli.main import app
from agent.evaluation.labels import Labeller, Labels, write_labels
from agent.runtime.conversation import Conversation
from agent.speech.hypothesis import Hypothesis
from agent.turnlog.reader import read_session
from tests.systems import MONDAY_MORNING


def heard(*texts_and_shares):
    return {"nbest": [Hypothesis(*each) for each in texts_and_shares]}


def log_call(system, logs, name, *turns, labels=None, now=MONDAY_MORNING, **options):
    """A turn is a text, or the arguments of `Conversation.turn`. The clock moves on a minute for each."""
    conversation = Conversation(system, name, now, **options)
    conversation.greet()
    for turn in turns:
        conversation.fixed_time += timedelta(minutes=1)
        conversation.turn(**{"text": turn} if isinstance(turn, str) else turn)
    conversation.close("hung up")
    logs.mkdir(exist_ok=True)
    folder = conversation.log.folder.rename(logs / name)
    if labels:
        write_labels(Labels(labelled_by=Labeller(kind="model", name="a test"), turns=labels), folder)
    return read_session(folder)


def command(*arguments, **options):
    return CliRunner().invoke(app, [*map(str, arguments)], catch_exceptions=False, **options)
