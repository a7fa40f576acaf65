"""The directory with thousands of generated people: speed, and how often a caller ends with the right one.

    python benchmarks/directory.py --people 5000 --typed 300 --spoken 40

Names are drawn at their US frequencies (Faker's lists), so there are many namesakes. A scripted caller asks for a
person by full name, and answers whatever is asked. Spoken calls use synthetic voices (flite), at phone bandwidth.
"""

import argparse
import csv
import random
import statistics
import tempfile
import time
from collections import Counter
from datetime import datetime
from pathlib import Path

from faker import Faker
from speech_clips import _on_the_phone

from agent.hub.script import SHIPPED
from agent.runtime.config import Config
from agent.runtime.conversation import Conversation
from agent.runtime.system import System
from agent.turnlog.records import TurnRecord
from db.directory import Entry
from db.engine import open_database
from db.importers.directory import import_directory
from tests.voices import speak

DEPARTMENTS = """Payroll, Maintenance, Operations, Scheduling, Safety, Legal, Marketing, Procurement, Engineering,
Finance, Human Resources, Lost Property, Security, Training, Facilities, Planning, Signals, Track, Paratransit,
Revenue"""
TITLES = "Clerk, Mechanic, Analyst, Dispatcher, Inspector, Engineer, Planner, Accountant, Electrician, Driver"
SITES = "Main Office, North Garage, South Garage, Rail Center"
REQUESTS = (
    "What's the phone number for {}?",
    "I need the email address of {}",
    "Put me through to {}, please",
    "Call {}",
)
VOICES, MOST_TURNS, NOW = ("slt", "awb", "rms"), 7, datetime(2026, 3, 2, 8)


def write_people(path: Path, count: int, fake: Faker, choice: random.Random) -> None:
    groups = [[name.strip() for name in names.split(",")] for names in (DEPARTMENTS, TITLES, SITES)]
    with path.open("w", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["First Name", "Last Name", "Department", "Job Title", "Site", "Room", "Extension", "Email"])
        for at in range(count):
            names = fake.first_name(), fake.last_name()
            writer.writerow([*names, *map(choice.choice, groups), at % 900 + 100, 10_000 + at, f"p{at}@example.org"])


def answer(record: TurnRecord, key: str, entry: Entry) -> str:
    acts = [act for act in record.system_acts if act.type != "echo"]
    if not acts or record.domain != "directory":
        return f"Phone number for {entry.name}"
    values = [act.value for act in acts]
    if acts[0].type == "confirm":
        return "yes" if values == [key] else "no"
    if acts[0].type == "choose":
        return f"the {('first', 'second', 'third')[values.index(key)]} one" if key in values else "none of those"
    if acts[0].slot == "spelled":
        return ", ".join(entry.family.upper())
    return str(getattr(entry, acts[0].slot, "no"))


def call(system: System, key: str, entry: Entry, request: str, voice: str, scratch: Path) -> tuple[str, list[float]]:
    """How it ended, and the CPU seconds of each turn."""
    conversation = Conversation(system, "benchmark", NOW, can_put_through=True)
    conversation.greet()
    said, costs = request.format(entry.name), []
    while len(costs) < MOST_TURNS:
        given = {"audio": _on_the_phone(speak(said, scratch / "said.wav", voice), scratch)} if voice else {"text": said}
        start = time.process_time()
        record = conversation.turn(**given)
        costs.append(time.process_time() - start)
        assert not record.error, record.error
        if record.domain == "directory" and record.answer:
            kind = "put through" if record.ended else "told"
            return f"{kind}, {'right' if record.answer[0]['entry_id'] == key else 'wrong'}" if key else "wrong", costs
        if record.ended or (record.answer == [] and not key):
            return "nobody found", costs
        said = answer(record, key, entry)
    return "unfinished", costs


def report(label: str, calls: list[tuple[str, list[float]]]) -> None:
    costs = sorted(cost * 1000 for _, turns in calls for cost in turns)
    if costs:
        print(
            f"{label}: {dict(Counter(end for end, _ in calls))}; {len(costs) / len(calls):.2f} turns a call; ", end=""
        )
        print(f"CPU a turn: median {statistics.median(costs):.0f} ms, p95 {costs[int(0.95 * len(costs))]:.0f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name, default in (("people", 5000), ("typed", 300), ("spoken", 40), ("seed", 1)):
        parser.add_argument(f"--{name}", type=int, default=default)
    parser.add_argument("--logs", type=Path, help="Keep the calls' logs here.")
    options = parser.parse_args()
    choice, fake = random.Random(options.seed), Faker("en_US")
    fake.seed_instance(options.seed)
    with tempfile.TemporaryDirectory() as folder:
        scratch, url = Path(folder), f"sqlite:///{folder}/directory.db"
        write_people(scratch / "staff.csv", options.people, fake, choice)
        engine, start = open_database(url, create=True), time.process_time()
        import_directory(engine, scratch / "staff.csv")
        print(f"Import: {time.process_time() - start:.1f} s of CPU")
        config = Config(db=url, domains={"directory": {"dial_extensions": True}, "callback": {"enabled": False}})
        system = System(config, SHIPPED / "batch.toml", options.logs or scratch / "logs", lambda: NOW)
        people = list(system.domains["directory"].roster.entries.items())
        print(f"First turn: {call(system, *people[0], REQUESTS[0], '', scratch)[1][0]:.1f} s of CPU")
        listed = {entry.name for _, entry in people}
        strangers = (Entry(given=fake.first_name(), family=fake.last_name()) for _ in range(options.typed // 3))
        trials = {
            "Typed": [(*each, "") for each in choice.sample(people, options.typed)],
            "Typed, not listed": [("", entry, "") for entry in strangers if entry.name not in listed],
            "Spoken": [(*each, choice.choice(VOICES)) for each in choice.sample(people, options.spoken)],
        }
        for label, callers in trials.items():
            report(label, [call(system, k, e, choice.choice(REQUESTS), voice, scratch) for k, e, voice in callers])
        system.close()


if __name__ == "__main__":
    main()
