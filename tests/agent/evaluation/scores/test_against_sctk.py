"""NIST's own sclite and sc_stats are the judges here."""

import csv
import math
import random
import re
import subprocess
from collections import Counter

import pytest

from agent.evaluation.scores.comparison import compare_trn
from agent.evaluation.scores.trn import write_trn
from agent.evaluation.scores.words import WordScores, spoken_words, trn_utterances
from agent.runtime.config import Config
from agent.speech.audio import read_audio
from agent.speech.hypothesis import Priming

COUNTS = ("utterances", "words", "correct", "substituted", "deleted", "inserted")


def sctk(folder, *arguments, stdin=None):
    subprocess.run(["sctk", *arguments], cwd=folder, input=stdin, text=True, capture_output=True, check=True)


def check_words(folder, name):
    sctk(folder, "sclite", "-r", "ref.trn", "trn", "-h", name, "trn", name, "-i", "spu_id", "-o", "sgml", "rsum")
    paths = re.findall(r'<PATH id="\((.*?)\)".*?>\n(.*?)</PATH>', (folder / f"{name}.sgml").read_text(), re.S)
    utterances = list(trn_utterances(folder / "ref.trn", folder / name, Counter()))
    theirs = {key: "".join(step[:1] for step in steps.strip().split(":")) for key, steps in paths}
    assert {each.name: each.steps for each in utterances} == theirs
    scores = WordScores(["speaker"])
    for utterance in utterances:
        scores.add_utterance(utterance)
    ours = scores.result()["by"]["speaker"] | {"Sum": scores.result()["all"]}
    table = re.findall(r"\|\s*(\S+)\s*\|([\d ]+)\|([\d ]+)\|", (folder / f"{name}.raw").read_text())
    assert len(table) == len(ours)
    for speaker, sizes, counts in table:
        *numbers, _, wrong = map(int, f"{sizes} {counts}".split())
        assert [ours[speaker][key] for key in COUNTS] == numbers
        assert ours[speaker]["utterance_error"] == pytest.approx(100 * wrong / numbers[0])


def check_agreement(folder, utterances):
    """Each utterance is its id, its reference, and two systems' words."""
    for column, name in enumerate(("ref.trn", "a", "b"), 1):
        write_trn([(each[0], each[column]) for each in utterances], folder / name)
    check_words(folder, "a")
    check_words(folder, "b")
    alignments = (folder / "a.sgml").read_text() + (folder / "b.sgml").read_text()
    sctk(folder, "sc_stats", "-p", "-t", "mcn", "mapsswe", "-v", "-n", "out", "-O", ".", stdin=alignments)
    measures = compare_trn(folder / "ref.trn", folder / "a", folder / "b")["measures"]

    report, ours = (folder / "out.stats.mapsswe").read_text("latin-1"), measures["word_error"]["matched_pairs"]
    theirs = dict(re.findall(r"\(([\w #]+): *([^)]+)\)", re.search("MTCH_PR_RESULTS.*", report)[0]))
    assert ours["segments"] == int(theirs["# segs"]) > 0
    for key, name in (("mean", "mean"), ("deviation", "std dev"), ("z", "Z Stat")):
        assert ours[key] == pytest.approx(float(theirs[name]), abs=6e-4)
    assert (ours["p"] < 0.05) == (theirs["Stat Diff"] == "Yes")

    report, ours = (folder / "out.stats.mcn").read_text("latin-1"), measures["utterance_error"]["mcnemar"]
    only_a, only_b = re.search(r"corr +\d+ +(\d+)\s+incorr +(\d+)", report).groups()
    assert (ours["only_a_right"], ours["only_b_right"]) == (int(only_a), int(only_b))
    fewer, total = min(int(only_a), int(only_b)), int(only_a) + int(only_b)
    assert ours["p"] == pytest.approx(min(1, 2 * sum(math.comb(total, k) for k in range(fewer + 1)) / 2**total))
    # Past 20, sc_stats 1.3 leaves the exact test for a faulty approximation, by which 38 against 40 has p = 0.000.
    if total <= 20:
        assert (ours["p"] < 0.05) == ("REJECTED" in report)
        assert ours["p"] == pytest.approx(float(re.search(r"Conf=\(([\d.]+)", report)[1]), abs=6e-4)


@pytest.mark.parametrize("seed", range(12))
def test_random_word_strings_with_many_ties(seed, tmp_path):
    chance = random.Random(seed)
    vocabulary = "abcdefgh"[: 2 + seed % 4]

    def garbled(words, rate):
        pieces = (
            [word] if chance.random() > rate else chance.choices(vocabulary, k=chance.randrange(3)) for word in words
        )
        return [word for piece in pieces for word in piece] + ["a"] * (chance.random() < rate / 3)

    rates = chance.choice([(0.1, 0.1), (0.1, 0.2), (0.3, 0.3), (0.9, 0.5)])
    said = [chance.choices(vocabulary, k=chance.randrange(14)) for _ in range(chance.choice([30, 200]))]
    check_agreement(
        tmp_path,
        [(f"s_{n % 7}-{n}", words, *(garbled(words, rate) for rate in rates)) for n, words in enumerate(said)],
    )


def test_our_recognizer_and_the_corpus_s_own_on_real_speech(real_data, tmp_path):
    from agent.speech.recognizer import load_recognizer

    folder, recognizer = real_data / "speech/harper-valley", load_recognizer(Config().speech)
    with (folder / "manifest.tsv").open() as manifest:
        rows = list(csv.DictReader(manifest, delimiter="\t", quoting=csv.QUOTE_NONE))
    # Clips that the corpus's recognizer got wrong, so that a few are enough to have errors to align.
    hard = [row for row in rows if row["transcript"] != row["machine_transcript"]][::3][:12]
    utterances = []
    for number, row in enumerate(hard):
        nbest = recognizer.recognize(read_audio(folder / row["file"]), Priming())
        texts = row["transcript"], nbest[0].text if nbest else "", row["machine_transcript"]
        utterances.append((f"{row['speaker']}-{number}", *map(spoken_words, texts)))
    check_agreement(tmp_path, utterances)
