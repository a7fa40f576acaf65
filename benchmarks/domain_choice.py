"""How often a user turn of the Schema-Guided Dialogue corpus goes to the right domain, with every domain on.

.venv/bin/python benchmarks/domain_choice.py DATA_FOLDER [--split dev]

The turns are typed. The parsers, the gatherer and the tracker run; the turn managers do not. The active domain is
the one that we chose last, right or wrong, and the corpus's system asks the questions while that is the right one.
A turn that goes to no domain counts as wrong.
"""

import argparse
import tempfile
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from sgd_corpus import SPLITS, Dialogue, read_dialogues, read_weather_dialogues, service_results
from sgd_travel import NOW, our_acts
from sgd_world import World

from agent.dialogue.confirmation import DialogueSettings
from agent.dialogue.domain import Domains, open_domains
from agent.dialogue.tracking.tracker import TrackerSettings, load_tracker
from agent.discourse.state import DialogueState, Discourse, Message, OpenQuestion
from agent.hub.servers.dialogue import TrackerServer
from agent.hub.servers.understanding import GathererServer, ParserServer
from agent.speech.hypothesis import Hypothesis
from db.engine import open_database

RIGHT = ("bus", "flights", "weather")


class Chooser:
    def __init__(self, domains: Domains, world: World) -> None:
        settings, self._world = DialogueSettings(), world
        self._parser, self._gatherer = ParserServer(domains, settings), GathererServer(settings)
        self._tracker = TrackerServer(load_tracker(TrackerSettings()), settings)

    def choices(self, dialogue: Dialogue, active: str | None = None) -> Iterator[str | None]:
        state, right = DialogueState(Discourse(active)), dialogue.service.domain
        for turn in dialogue.turns:
            if state.discourse.domain == right:
                question = OpenQuestion(Message("system"), tuple(our_acts(turn, right, self._world)))
                topic = replace(state.discourse.topic(), question=question)
                state = replace(state, discourse=state.discourse.with_topic(right, topic))
            nbest = [Hypothesis(turn.text, 1.0)]
            parses = self._parser.parse(nbest, state, NOW, typed=True)["parses"]
            gathered = self._gatherer.gather(nbest, parses, state)
            if gathered["domain"]:
                state = self._tracker.track(state, **gathered)["state"]
            yield gathered["domain"]


def report(split: str, dialogues: list[Dialogue], chooser: Chooser, show_misses: bool) -> None:
    right, total = Counter[str](), Counter[str]()
    for number, dialogue in enumerate(dialogues):
        wanted = dialogue.service.domain
        for at, (turn, chosen) in enumerate(zip(dialogue.turns, chooser.choices(dialogue), strict=True)):
            for group in ("all turns", wanted, *["first turns"] * (at == 0)):
                total[group] += 1
                right[group] += chosen == wanted
            if show_misses and chosen != wanted:
                print(f"{wanted} -> {chosen}, turn {at}: {turn.text}")
        before = [name for name in RIGHT if name != wanted][number % 2]
        chosen = next(chooser.choices(dialogue, before))
        total["first turns, after another domain"] += 1
        right["first turns, after another domain"] += chosen == wanted
        if show_misses and chosen != wanted:
            print(f"{wanted} -> {chosen}, after {before}: {dialogue.turns[0].text}")
    for group in sorted(total):
        print(f"{split}, {group}: {right[group] / total[group]:.1%} of {total[group]}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--split", choices=SPLITS, nargs="+", default=["test"])
    parser.add_argument("--every", type=int, default=1, metavar="N", help="score only every Nth dialogue")
    parser.add_argument("--misses", action="store_true", help="print each turn that goes to the wrong domain")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        world = World(service_results(arguments.folder), Path(scratch), aliases=True)
        # Buses and flights know the corpus's cities. The other domains are on their samples.
        domains = {**open_domains(open_database(None)), **world.domains}
        print("Domains:", ", ".join(domains))
        for split in arguments.split:
            dialogues = read_dialogues(arguments.folder, split) + read_weather_dialogues(arguments.folder, split)
            report(split, dialogues[:: arguments.every], Chooser(domains, world), arguments.misses)


if __name__ == "__main__":
    main()
