"""A whole bus query with keys alone: on a real feed, and typed ahead of the prompts on a phone line."""

import asyncio
from datetime import datetime

import pytest

from agent.runtime.conversation import Conversation
from agent.turnlog.reader import read_session, session_folders
from telephony.audiosocket_wire import encode
from telephony.line import HangUp, Key
from tests.phone_service import ANY_PORT, Phone, next_frame, until
from tests.systems import converse, system_over, wayline

IN_SERVICE = datetime(2020, 4, 13, 8)


@pytest.mark.parametrize("keys", ["7045#7003#", "1#7045#7003#", "17045#7003#", "*17045#7003#"])
def test_keys_typed_ahead_of_every_prompt_get_the_ride(tmp_path, keys):
    phone = Phone(tmp_path, audiosocket={"listen": ANY_PORT})

    def rides():
        return [
            turn.answer[0] for each in session_folders(tmp_path) for turn in read_session(each).turns if turn.answer
        ][1:]  # After the first stop's departures.

    async def call():
        async with phone.running():
            reader, writer = await phone.call(1)
            writer.write(b"".join(encode(Key(key)) for key in keys))
            while b'"bus.ride"' not in b"".join(path.read_bytes() for path in tmp_path.rglob("turns.jsonl")):
                await next_frame(reader)
            writer.write(encode(HangUp("")))
            await until(lambda: not phone.switchboard.conversations)

    asyncio.run(call())
    assert [(ride["from_stop"], ride["to_stop"]) for ride in rides()] == [("Forbes and Murray", "Liberty and Wood")]


def test_menus_stop_codes_and_words_give_the_same_ride_on_a_real_feed(real_data, tmp_path):
    db = f"sqlite:///{tmp_path}/bus.db"
    wayline("import", "gtfs", next((real_data / "gtfs/big-blue-bus").glob("*.zip")), "--db", db)
    system = system_over(db, tmp_path / "logs")

    def press(*runs):
        conversation = Conversation(system, "test", IN_SERVICE)
        conversation.greet()
        return [conversation.turn(keys=keys) for keys in runs]

    by_menus = press("#", "7#", "1", "2", "1", "1", "#", "2", "4", "1", "1")
    codes = [m.values["code"] for record in by_menus for m in record.frame.messages if m.key == "bus.code_to_note"]
    ride = by_menus[-1].answer[0]
    by_codes = press(f"{codes[0]}#", f"{codes[1]}#", "6", "7#", "1")[-1]
    by_words = converse(system, f"the 7 from {ride['from_stop']} to {ride['to_stop']}", now=IN_SERVICE)[-1]
    system.close()
    assert ride["route"] == "7" and by_codes.answer[0] == ride
    assert (by_words.answer[0]["trip_id"], by_words.answer[0]["departs"]) == (ride["trip_id"], ride["departs"])
