"""Fuzz targets for what callers say. No wording may raise an error, or go without a reply."""

import re
from datetime import date, datetime
from functools import partial
from pathlib import Path

from hypothesis import strategies as st

from agent.evaluation.scenarios import read_scenarios
from agent.evaluation.translated import read_phrases
from agent.runtime.conversation import Conversation
from agent.runtime.turn_input import LONGEST_TEXT
from agent.speech.hypothesis import Hypothesis
from agent.turnlog.records import Interruption, TurnRecord
from agent.understanding.languages.language import language
from agent.understanding.when.clock_times import time_pieces
from agent.understanding.when.dates import date_pieces
from agent.understanding.words import words_of
from tests.fuzz.mutations import phrases

DOMAINS = Path(__file__).parents[2] / "domains"
_FORMS = {
    "en": "at in on the a an of to past half quarter oh one two twelve twenty ninth first last hundred thousand "
    "million billion point minus am pm oclock noon midnight minutes hours days weeks from now next this month friday "
    "february december tomorrow yesterday christmas double dollars people number flight route exit no not and",
    "es": "a al el la las de del por y con menos para una uno dos doce veinte cien mil millones coma media cuarto "
    "primero segundo dia horas minutos semanas en dentro manana noche mediodia viernes febrero proximo mes este pm",
    "cmn": "零 〇 一 幺 两 三 七 九 十 百 千 万 点 點 分 半 刻 差 到 和 年 月 号 日 天 星期 周 下 个 这 本 过 后 前 "
    "左右 小时 分钟 早上 中午 晚 明 到达",
}
_ODD = [
    "0",
    "00",
    "24:00",
    "25:61",
    "2/29",
    "2/30",
    "0/0",
    "1/1/0000",
    "12/31/9999",
    "0th",
    "31st",
    "9" * 25,
    "9" * 400,
]
_ODD += ["٣", "²", "½", "①", "፩", "৪:৩০", "$", "*", "#", "{{ x }}", "%s", "'", "\\", "\0", "İ", "ß", "😀", "1e9", "-1"]
_ASIDES = ["", "no", "yes", "go back", "start over", "repeat", "help", "the last one", "español", "中文", "English"]
_NOWS = ["2026-03-02T23:59", "2026-03-08T02:30", "2028-02-29T00:00", "2026-12-31T23:30", "1900-01-01", "9000-12-31"]


def _words(code):
    numbers = st.integers(0, 61) | st.integers(0, 10_000)
    return st.sampled_from(_FORMS[code].split()) | st.one_of(
        numbers.map(str), st.sampled_from(_ODD), st.text(max_size=3)
    )


def _forms(code, system, folder):
    forms = language(code).forms

    def check(given):
        text, today = given
        tokens = forms.tokens(text)
        pieces = list(forms.pieces(tokens))
        assert all(0 <= piece.start < piece.end <= len(tokens) for piece in pieces)
        for words in map(words_of, [text, *(piece.value for piece in pieces)]):
            assert all(word and " " not in word for word in words)
            assert all(0 <= piece.value.minutes < 1440 for piece in time_pieces(words) if piece.label == "clock")
            assert all(piece.end <= len(words) for piece in date_pieces(words, today))

    texts = phrases(_words(code), 8) | phrases(_words(code), 8, "")
    return st.tuples(texts, st.dates(date(1900, 1, 1), date(9000, 12, 31))), check


english, spanish, mandarin = (partial(_forms, code) for code in _FORMS)


class _CheckedLog:
    folder = Path("fuzz")

    def append(self, record):
        assert TurnRecord.model_validate_json(record.model_dump_json()).reply == record.reply


@st.composite
def _calls(draw, scenarios, said, tables):
    """A written call, so as to get deep into a dialogue, with odd words and other calls' turns among its own."""
    chance = draw(st.randoms(use_true_random=True))
    scenario, code = chance.choice(scenarios), chance.choice(["en", "en", "es", "cmn"])
    turns = [] if code == "en" else [{"text": language(code).name}]
    for step in scenario.turns[:10]:
        text = step.say or next(iter(step.nbest or [""]))
        text = tables[code].get(text, text)
        words = text.split() if text.isascii() or code != "cmn" else re.findall(r"[!-~]+|\S", text)
        kind, at = chance.randrange(14), chance.randrange(len(words) + 1)
        if kind == 0:
            turns.append({"text": chance.choice(said)})
        elif kind == 1:
            turns.append({"keys": draw(st.text("0123456789*#A", min_size=1, max_size=12))})
        elif kind in (2, 3):
            words[at : at + chance.randrange(2)] = [draw(phrases(_words(code), 3))]
        elif kind == 4:
            words = [draw(_words(code)) if word[0].isdigit() else word for word in words]
        elif kind == 5:
            words[at:] = chance.choice(said).split()[chance.randrange(3) :]
        elif kind == 6:
            rivals = [" ".join(words), " ".join(words[:at]), chance.choice(said)]
            turns.append({"nbest": [Hypothesis(text, 0.3) for text in dict.fromkeys(rivals)]})
            continue
        elif kind == 7:
            turns.append({"text": chance.choice(_ASIDES)})
        turns.append({"keys": step.keys} if step.keys else {"text": " ".join(words)[:LONGEST_TEXT]})
        if kind == 8:
            turns[-1]["interruption"] = Interruption(heard_s=0, heard_text="")
    return datetime.fromisoformat(chance.choice(_NOWS)) if chance.random() < 0.15 else scenario.now, turns


def turns(system, folder):
    scenarios = [each for path in sorted(DOMAINS.glob("*/scenarios/*.yaml")) for each in read_scenarios(path)]
    said = sorted({step.say for scenario in scenarios for step in scenario.turns if step.say})
    tables = {
        code: {key: text for domain in sorted(DOMAINS.iterdir()) for key, text in read_phrases(domain, code).items()}
        for code in _FORMS
    }

    def check(call):
        now, given = call
        conversation = Conversation(system, "fuzz", now, log=_CheckedLog(), caller="+14125550100", can_call_back=True)
        conversation.identity = f"fuzz-{hash(repr(call))}"
        conversation.greet()
        for turn in given:
            record = conversation.turn(**turn)
            assert not record.error, record.error
            assert record.reply
            if record.ended:
                break

    return _calls(scenarios, said, tables), check
