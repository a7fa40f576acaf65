"""Fuzz targets for files and frames. Each gives a strategy, and a check that fails on anything but a clear refusal."""

import json
import re
from contextlib import suppress
from pathlib import Path

from hypothesis import strategies as st

from agent.errors import WaylineError
from agent.hub.conditions import Condition
from agent.hub.script import SHIPPED, load_script
from agent.turnlog.reader import SAMPLES, read_session
from agent.turnlog.records import FILE_NAME
from agent.understanding.grammar import expand
from db.engine import open_database
from db.errors import DataError
from db.importers.flights.ssim import import_ssim
from telephony import audiosocket_wire
from telephony.line import HangUp
from tests.flight_files import ssim_file, ssim_leg, ssim_segment
from tests.fuzz.mutations import ODD_VALUES, damaged, json_lines, phrases, with_odd_values

_CODE = "a b not and or == != < >= ( ) 1 2.5 'x' True None - . [ ] , if in is lambda : 1e999 \\ f'{a}' 1if # \n \0"


def conditions(system, folder):
    scraps = st.sampled_from(_CODE.split(" ")) | st.text(max_size=3)
    nested = st.builds(lambda scrap, times, end: scrap * times + end, scraps, st.integers(1, 499), scraps)

    def check(given):
        source, token = given
        try:
            condition = Condition(source)
        except ValueError:
            return
        assert condition.holds(token) == condition.holds({key: token[key] for key in condition.keys & token.keys()})

    return st.tuples(phrases(scraps) | nested, st.dictionaries(st.sampled_from("ab"), ODD_VALUES)), check


def scripts(system, folder):
    servers = {name: type(server) for name, server in system._servers(system.domains, system.generator).items()}
    texts = [path.read_text() for path in sorted(SHIPPED.glob("*.toml"))]
    lines = sorted({f"\n{line}\n" for text in texts for line in text.splitlines()})
    odd = ['"', "[", "]", "=", ".", "\\u0000", "[" * 2000, '\ninclude = ["script.toml"]\n', "9" * 5000]

    def check(text):
        (folder / "script.toml").write_text(text)
        with suppress(WaylineError):
            script = load_script(folder / "script.toml", servers)
            assert all(rule.run in script.programs for rules in script.programs.values() for rule in rules if rule.run)

    return damaged(st.sampled_from(texts), st.sampled_from(lines) | st.sampled_from(odd)), check


def templates(system, folder):
    parts = st.recursive(
        st.sampled_from(["a", "next bus", "b ", " 到", ""]),
        lambda inner: st.one_of(
            phrases(inner, 4), phrases(inner, 3, "|").map("({})".format), phrases(inner, 3, "|").map("[{}]".format)
        ),
        max_leaves=25,
    )
    repeated = st.builds(str.__mul__, parts, st.integers(1, 1500))

    def check(template):
        try:
            sentences = expand(template)
        except (ValueError, WaylineError):
            return
        assert len(set(sentences)) == len(sentences) > 0
        # A template is a regular expression in other brackets.
        pattern = re.sub(r"\s", "", template).replace("[", "(").replace("]", ")?")
        assert len(template) > 200 or all(re.fullmatch(pattern, each.replace(" ", "")) for each in sentences[:20])

    return damaged(parts, st.sampled_from("()[]| ")) | repeated, check


def ssim(system, folder):
    engine = open_database(f"sqlite:///{folder / 'ssim.db'}", create=True)
    records = [
        ssim_leg("UA 10", "PIT 0800 -0500", "ORD 0845 -0600", dates="00"),
        ssim_segment("UA 10", "010", "LH 7010 /AC 3010"),
        ssim_leg("UA 10", "ORD 2330 -0600", "SFO 0200 -0800", leg=2, dates="01"),
        ssim_leg("UA 22", "SFO 1100 -0800", "NRT 1500 +0900", rate="2", days="1 3    "),
        ssim_leg("UA 23", "NRT 0030 +0900", "SFO 1700 -0800", period="02MAR2600XXX00"),
    ]
    texts = [ssim_file(folder / "clean.ssim", *records, mode=mode).read_text() for mode in "LU"]
    scraps = st.sampled_from([*"0123459AJU +-/\n\0²٣é", "2400", "00XXX00", "31DEC69", "29FEB26", "PIT", "+1959"])

    def check(text):
        (folder / "schedule.ssim").write_text(text)
        with suppress(DataError):
            assert import_ssim(engine, folder / "schedule.ssim", name="fuzz").counts["flight"] > 0

    return damaged(st.sampled_from(texts), scraps), check


def audiosocket(system, folder):
    def check(frame):
        kind, payload = frame
        try:
            message = audiosocket_wire.decode(kind, payload)
        except audiosocket_wire.MalformedFrame:
            return
        again, header = audiosocket_wire.encode(message), audiosocket_wire.HEADER
        assert isinstance(message, HangUp) or again.upper() == (header.pack(kind, len(payload)) + payload).upper()

    kinds = st.sampled_from([0x00, 0x01, 0x03, 0x10, 0x12, 0xFF]) | st.integers(0, 255)
    return st.tuples(kinds, st.binary(max_size=2) | st.binary(min_size=15, max_size=17) | st.binary()), check


def logs(system, folder):
    files = sorted((Path(__file__).parents[2] / "logs" / SAMPLES).glob(f"*/{FILE_NAME}"))
    texts = [file.read_bytes() for file in files]
    records = [[json.loads(line) for line in text.splitlines()] for text in texts]
    scraps = st.sampled_from([b"\n", b'"', b"\xff", b"\0", b"\\ud800", b"null", b"[", b"9" * 5000])

    def check(content):
        (folder / FILE_NAME).write_bytes(content)
        with suppress(WaylineError):
            session = read_session(folder)
            assert len(session.turns) <= content.count(b"\n")
            for turn in session.turns:
                assert isinstance(turn.heard, str)
                assert (session.audio_of(turn) or folder / "none").parent == folder

    # Drawn by number, to keep hypothesis from printing whole logs.
    which = st.integers(0, len(files) - 1)
    return damaged(which.map(texts.__getitem__), scraps) | with_odd_values(which.map(records.__getitem__)).map(
        json_lines
    ), check
