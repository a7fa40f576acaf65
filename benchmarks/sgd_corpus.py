"""The flight and bus dialogues of the Schema-Guided Dialogue corpus, in our slots and acts."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from agent.discourse.acts import Act, of_type

SPLITS = ("train", "dev", "test")
Frame = dict[str, Any]

_DOMAINS = {"Flights": "flights", "Buses": "bus"}
_THEIR_NAMES = {
    "flights": {
        "origin": ("origin_city", "origin", "origin_airport"),
        "destination": ("destination_city", "destination", "destination_airport"),
        "date": ("departure_date",),
        "return_date": ("return_date",),
        "depart": ("outbound_departure_time",),
        "return_depart": ("inbound_departure_time",),
        "passengers": ("passengers", "number_of_tickets"),
        "cabin": ("seating_class", "flight_class"),
        "airline": ("airlines",),
        "refundable": ("refundable",),
    },
    "bus": {
        "origin": ("from_location", "origin", "from_city"),
        "destination": ("to_location", "destination", "to_city"),
        "date": ("leaving_date", "departure_date"),
        "time": ("leaving_time", "departure_time"),
    },
}


@dataclass(frozen=True)
class Service:
    domain: str
    slots: Mapping[str, str]
    """From their name to ours, for the slots that their state can hold and that we have too."""


@dataclass(frozen=True)
class UserTurn:
    """Values are the corpus's canonical ones."""

    text: str
    asked: tuple[Act, ...]
    state: Mapping[str, str]
    taken_over: frozenset[str]
    """The slots whose present value the system proposed, and the user never said."""


@dataclass(frozen=True)
class Dialogue:
    service: Service
    turns: tuple[UserTurn, ...]


def read_dialogues(folder: Path, split: str) -> list[Dialogue]:
    return [Dialogue(service, tuple(_user_turns(turns, service))) for service, turns in _raw_dialogues(folder, split)]


def read_weather_dialogues(folder: Path, split: str) -> list[Dialogue]:
    service = Service("weather", {})
    with (folder / f"{split}.jsonl").open(encoding="utf-8") as lines:
        dialogues = [each for each in map(json.loads, lines) if each["services"] == ["Weather_1"]]
    return [Dialogue(service, tuple(_user_turns(each["turns"], service))) for each in dialogues]


def service_results(folder: Path) -> Iterator[tuple[Service, Mapping[str, str]]]:
    """Every row that the corpus's own databases returned, in any split."""
    for split in SPLITS:
        for service, turns in _raw_dialogues(folder, split):
            yield from ((service, row) for turn in turns for row in turn["frames"][0].get("service_results", ()))


def _raw_dialogues(folder: Path, split: str) -> Iterator[tuple[Service, list[Frame]]]:
    schemas = json.loads((folder / f"{split}.schema.json").read_text(encoding="utf-8"))
    services = {schema["service_name"]: _service(schema) for schema in schemas}
    with (folder / f"{split}.jsonl").open(encoding="utf-8") as lines:
        for dialogue in map(json.loads, lines):
            if len(dialogue["services"]) == 1 and (service := services[dialogue["services"][0]]):
                yield service, dialogue["turns"]


def _service(schema: Frame) -> Service | None:
    domain = _DOMAINS.get(schema["service_name"].partition("_")[0])
    if domain is None:
        return None
    tracked = {slot for intent in schema["intents"] for slot in (*intent["required_slots"], *intent["optional_slots"])}
    names = _THEIR_NAMES[domain]
    return Service(domain, {theirs: ours for ours in names for theirs in names[ours] if theirs in tracked})


def _user_turns(turns: list[Frame], service: Service) -> Iterator[UserTurn]:
    canonical: dict[tuple[str, str], str] = {}
    said: dict[str, str] = {}
    asked: tuple[Act, ...] = ()
    for turn in turns:
        frame = turn["frames"][0]
        for action in frame["actions"]:
            pairs = zip(action["values"], action["canonical_values"], strict=True)
            canonical |= {(action["slot"], words): value for words, value in pairs}
        if turn["speaker"] == "SYSTEM":
            asked = _system_acts(frame["actions"], service, asked)
            continue
        said |= {act.slot: act.value for act in _with_values(frame["actions"], service, "INFORM")}
        state = {
            service.slots[slot]: next(canonical[slot, words] for words in wordings if (slot, words) in canonical)
            for slot, wordings in frame["state"]["slot_values"].items()
            if slot in service.slots
        }
        taken_over = frozenset(slot for slot, value in state.items() if said.get(slot) != value)
        yield UserTurn(turn["utterance"], asked, state, taken_over)


def _system_acts(actions: list[Frame], service: Service, before: tuple[Act, ...]) -> tuple[Act, ...]:
    """Only the system's own acts decide this: nothing of how the user answered is looked at."""
    kinds = {action["act"] for action in actions}
    if "REQUEST" in kinds:
        # A slot that we lack keeps their name, so that its answer is not taken for one of ours.
        wanted = (action["slot"] for action in actions if action["act"] == "REQUEST")
        return tuple(Act("request", service.slots.get(slot, slot)) for slot in wanted)
    if "OFFER" in kinds:
        return tuple(_with_values(actions, service, "OFFER"))
    if "CONFIRM" in kinds:
        # After a correction, only what changed is read back, and the rest still awaits a yes.
        standing = (*of_type(before, "confirm"), *_with_values(actions, service, "CONFIRM"))
        return tuple({act.slot: act for act in standing}.values())
    if kinds == {"INFORM"}:
        # An offer stands while questions about it are answered.
        return before
    return (Act("offer", value=min(kinds).lower()),)


def _with_values(actions: list[Frame], service: Service, kind: str) -> Iterator[Act]:
    for action in actions:
        if action["act"] == kind and action["slot"] in service.slots:
            yield Act("confirm", service.slots[action["slot"]], action["canonical_values"][0])
