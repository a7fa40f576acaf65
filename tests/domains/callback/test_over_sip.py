"""A request by SIP, a restart, and the call back to a scripted trunk, with the real `wayline serve`."""

import asyncio

from agent.dialogue.domain import open_domains
from db.engine import open_database
from db.importers.flights.status import import_status
from tests.sip_callee import Callee, NumberedPhone
from tests.sip_calls import in_loop
from tests.sip_phone import until
from tests.sip_service import serving
from tests.systems import wayline

NUMBER = "+14125550123"


async def key_in(phone, service, *runs):
    """Each run of keys once the reply to the last has been heard out. Returns the last reply."""
    for keys in runs:
        turns, said = len(service.session().turns), len(phone.packets)
        await until(lambda: any(each.loud for each in phone.packets[said:]))  # noqa: B023
        if service.session().turns[-1].system_acts:
            await until(lambda: not any(each.loud for each in phone.packets[-60:]))
        for key in keys:
            await phone.press(key)
            await asyncio.sleep(0.1)
        await until(lambda: len(service.session().turns) > turns, 0.1)  # noqa: B023
    return service.session().turns[-1].reply


@in_loop
async def test_a_watch_outlives_a_restart_and_rings_once(sample_copy, tmp_path):
    engine = open_database(sample_copy)
    menu_key = str(list(open_domains(engine)).index("callback") + 1)
    async with Callee() as trunk:
        config = f'db = "{sample_copy}"\n[sip]\ngateway = "127.0.0.1:{trunk.port}"\n'
        config += '[serve]\ndrain_s = 0\n[calls]\ndead_peer_timeout_s = 120\n[domains.callback]\nallow = ["+1412"]\n'
        with serving(tmp_path, config) as service:
            async with NumberedPhone(service.port, NUMBER) as phone:
                await phone.invite()
                await until(lambda: any(each.loud for each in phone.packets))
                await until(lambda: service.session().turns)
                # A call back, about a flight, number 109, the United one, if it is delayed, yes.
                assert "I will" in await key_in(phone, service, f"{menu_key}#", "1", "2", "109#", "4", "1", "1")
                await phone.request("BYE")
        assert not trunk.invites
        (tmp_path / "status.csv").write_text("date,airline,flight,departure_delay\n2026-03-02,UA,109,45\n")
        import_status(engine, tmp_path / "status.csv")
        engine.dispose()
        with serving(tmp_path, config) as service:
            await trunk.answered()
            await until(lambda: any(each.loud for each in trunk.packets))
            await until(lambda: service.session().header.occasion and service.session().turns)
            assert "delayed by 45 minutes" in service.session().turns[0].reply
            assert "gate" in await key_in(trunk, service, "1")
        (invite,) = trunk.invites
    assert invite.text.startswith(f"INVITE sip:{NUMBER}@") and NUMBER[-7:] not in service.messages()
    assert wayline("replay", service.session().folder, "--db", sample_copy).returncode == 0
