"""Which tests are slow, and which of those may share the machine. A test can also mark itself.

`./test` runs the rest, on every core. `./test --slow` runs the `parallel` ones so, and then the others one at a time.
"""

from pathlib import Path

import pytest

# Real-time audio, SIP and browsers fail on a busy machine, and the speech models use every core themselves.
ALONE = (
    "agent/calls/test_microphone_call.py",
    "agent/calls/test_spoken_turns.py",
    "agent/cli/test_serve_and_call.py",
    "agent/cli/test_speech_in_reply_out.py",
    "agent/dialer/",
    "agent/hub/remote/",
    "agent/hub/test_second_hearing.py",
    "agent/kit/test_tutorial.py",
    "agent/understanding/languages/test_in_a_call.py",
    "agent/speech/test_languages.py",
    "agent/speech/test_noise.py",
    "agent/speech/test_other_voices.py",
    "agent/speech/test_piper_conversion.py",
    "agent/speech/test_voices.py",
    "agent/speech/test_vosk_model.py",
    "agent/speech/test_whisper.py",
    "agent/runtime/test_reloading.py",
    "agent/web/",
    "domains/callback/test_over_sip.py",
    "telephony/sip/",
    "telephony/test_audiosocket.py",
    "telephony/test_microphone.py",
    "telephony/test_twilio.py",
)
ALONE_WITH = {"browser", "whisper"}

# These start many commands, or read real feeds and corpora.
PARALLEL = (
    "agent/cli/test_commands.py",
    "agent/evaluation/scores/test_against_sctk.py",
    "agent/evaluation/scores/test_score_commands.py",
    "agent/evaluation/test_dstc_commands.py",
    "agent/evaluation/test_replay.py",
    "agent/evaluation/test_report.py",
    "agent/evaluation/test_sessions.py",
    "agent/evaluation/test_simulation.py",
    "agent/kit/test_check.py",
    "db/on_postgres/",
)
PARALLEL_WITH = {"postgres", "real_data"}


def pytest_ignore_collect(collection_path, config):
    """The quick suite need not import the files that are slow throughout."""
    path = collection_path.as_posix().removeprefix(f"{Path(__file__).parent.as_posix()}/")
    return (config.option.markexpr == "not slow" and path.startswith((*ALONE, *PARALLEL))) or None


@pytest.hookimpl(tryfirst=True)  # before -m selects
def pytest_collection_modifyitems(items):
    for item in items:
        path, fixtures = item.nodeid.removeprefix("tests/"), set(item.fixturenames)
        on_postgres = hasattr(item, "callspec") and item.callspec.params.get("new_database") == "postgresql"
        if item.get_closest_marker("slow"):
            continue
        if path.startswith(ALONE) or fixtures & ALONE_WITH:
            item.add_marker("slow")
        elif path.startswith(PARALLEL) or fixtures & PARALLEL_WITH or on_postgres:
            item.add_marker("slow")
            item.add_marker("parallel")
