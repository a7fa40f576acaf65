import random

from rapidfuzz.distance import Indel

from agent.understanding.gazetteer import Outlines


def test_outlines_are_measured_as_rapidfuzz_does():
    chance = random.Random(1)
    texts = ["".join(chance.choices("VPTKZ", k=chance.randrange(40))) for _ in range(200)]
    outlines = Outlines(texts)
    for text in (*texts[:30], "", "QVQ"):
        assert outlines.distances(text).tolist() == [Indel.distance(text[:32], other[:32]) for other in texts]
