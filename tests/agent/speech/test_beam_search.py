"""The search over a table of probabilities, and the tree of tokens over the real decoder."""

import itertools

import numpy as np
import pytest

from agent.speech.models import WHISPERS, ensure_model
from agent.speech.whisper.beam_search import HOPELESS, BeamSearch
from agent.speech.whisper.fusion import Fusion, Position, Weights
from agent.speech.whisper.model import WhisperModel
from agent.speech.whisper.pieces import Pieces
from tests.voices import spoken

END, NOTHING = 0, np.array([], int)
UNFUSED = Fusion(
    Pieces({f"Ġ{token}": token for token in range(30)}, False), Position(None), 1, 1, weights=Weights(0, 0, 0, 0)
)


class Chain:
    """A decoding in which a token depends on the one before it alone, so a node can be its token."""

    def __init__(self, probabilities):
        self.log_p, self.steps = np.log(np.array(probabilities, np.float32)), 0

    def add(self, tokens, after):
        return tokens[-1]

    def predict(self, nodes):
        self.steps += 1
        return self.log_p[nodes]

    def search(self, width, most_tokens=9, never=NOTHING):
        beams = BeamSearch(width, END, never, NOTHING).run(self, END, self.log_p[END], most_tokens, UNFUSED)
        return {beam.tokens: beam.log_p for beam in beams}

    def log_p_of(self, tokens):
        return sum(self.log_p[pair] for pair in itertools.pairwise([END, *tokens, END]))


@pytest.mark.parametrize("seed", range(10))
def test_a_wide_search_finds_the_likeliest_wording_and_scores_each_rightly(seed):
    chain = Chain(np.random.default_rng(seed).dirichlet(np.ones(4), 4))
    found = chain.search(width=200, most_tokens=5)
    every = [tokens for size in range(5) for tokens in itertools.product([1, 2, 3], repeat=size)]
    assert max(every, key=chain.log_p_of) in found
    assert all(found[tokens] == pytest.approx(chain.log_p_of(tokens), abs=1e-4) for tokens in every if tokens in found)


def test_a_sure_answer_stops_the_search_before_the_list_is_full():
    chain = Chain([[1e-5, 1, 1e-5], [1, 1e-5, 1e-5], [0.1, 0.1, 0.8]])
    assert list(chain.search(width=5)) == [(1,)] and chain.steps == 1


def test_a_long_wording_outlives_a_likelier_one_that_stopped_early():
    table = np.full((30, 30), 1e-9)
    table[np.arange(30), np.arange(1, 31) % 30] = 1
    table[1, END] = np.exp(HOPELESS - 1)
    table[10, 29] = table[15, 29] = 3
    found = Chain(table).search(width=5, most_tokens=40)
    assert found[tuple(range(1, 30))] < found[1,] - HOPELESS


def test_what_is_ruled_out_gives_its_probability_to_the_rest():
    found = Chain([[1e-9, 0.1, 0.9], [1, 1e-9, 1e-9], [1, 1e-9, 1e-9]]).search(width=2, never=np.array([2]))
    assert found == {(1,): pytest.approx(0, abs=1e-4)}


def test_a_wording_that_never_ends_is_cut():
    assert list(Chain([[1e-9, 1], [1e-9, 1]]).search(width=1, most_tokens=4)) == [(1, 1, 1, 1)]


def test_a_branch_of_the_tree_sees_nothing_of_the_others():
    model = WhisperModel(ensure_model(WHISPERS["base.en"]))
    heard, start = model.encode(spoken("I need a bus").samples()), [50257, 50362]
    alone, crowded = model.decoding(heard), model.decoding(heard)
    [expected] = alone.predict([alone.add([*start, 314, 761])])
    root = crowded.add(start)
    crowded.predict([crowded.add([3363, 13], root), branch := crowded.add([314], root)])
    other, found = crowded.predict([crowded.add([1400], root), crowded.add([761], branch)])
    assert np.abs(np.exp(found) - np.exp(expected)).sum() < 0.05 < np.abs(np.exp(other) - np.exp(expected)).sum()
