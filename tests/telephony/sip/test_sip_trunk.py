"""Registration, against a real registrar. The Debian packages are `kamailio` and `kamailio-tls-modules`."""

import logging
import shutil
import socket
import subprocess
import time

import pytest

from tests.sip_calls import certificate, exchange, in_loop, listen, pitch, tone
from tests.sip_phone import PATIENCE_S, Phone, free_port, until

PASSWORD = "c0rrect; <horse>"
MODULES = "tls tm sl pv usrloc registrar auth textops"
CONFIG = """#!KAMAILIO
children=1
tcp_children=1
auto_aliases=no
enable_tls=yes
listen=udp:127.0.0.1:{port}
listen=tcp:127.0.0.1:{port}
listen=tls:127.0.0.1:{tls_port}
{modules}
modparam("tls", "certificate", "{pem}")
modparam("tls", "private_key", "{pem}")
modparam("tls", "tls_method", "TLSv1.2+")
modparam("auth", "qop", "auth")
request_route {{
    if (is_method("REGISTER")) {{
        if (!pv_www_authenticate("trunk", "{password}", "0") || $au != "account7") {{
            www_challenge("trunk", "1");
            exit;
        }}
        save("location", "0x04");
    }} else if (is_method("ACK")) {{
        t_check_trans();
        t_relay();
    }} else if (lookup("location")) {{
        t_relay();
    }} else {{
        sl_send_reply("404", "Not Registered");
    }}
}}
"""


@pytest.fixture(scope="module")
def trunk(tmp_path_factory):
    program = shutil.which("kamailio") or shutil.which("kamailio", path="/usr/sbin") or pytest.skip("no kamailio")
    folder, port = tmp_path_factory.mktemp("kamailio"), free_port()
    pem, modules = certificate(folder), "\n".join(f'loadmodule "{name}.so"' for name in MODULES.split())
    config = folder / "kamailio.cfg"
    config.write_text(CONFIG.format(port=port, tls_port=port + 1, pem=pem, password=PASSWORD, modules=modules))
    with subprocess.Popen([program, "-DD", "-E", "-f", config, "-Y", folder, "-w", folder]) as process:
        try:
            for _ in range(20 * PATIENCE_S):
                with socket.socket() as probe:
                    if probe.connect_ex(("127.0.0.1", port + 1)) == 0:
                        break
                time.sleep(0.05)
            yield port, pem
        finally:
            process.terminate()


def account(port, **changes):
    ours = {"registrar": f"127.0.0.1:{port}", "user": "4125550100", "auth_user": "account7", "password": PASSWORD}
    return ours | changes


@pytest.mark.parametrize("transport", ["udp", "tcp", "tls"])
@in_loop
async def test_a_call_comes_through_the_trunk_until_we_unregister(trunk, transport, caplog):
    caplog.set_level(logging.DEBUG)
    port, pem = trunk
    secure = {"ca_file": pem, "certificate": pem} if transport == "tls" else {}
    async with exchange(**account(port + bool(secure), transport=transport, **secure)) as ours:
        await until(lambda: ours.server.problem() is None)
        async with Phone(port, host="127.0.0.5") as phone, Phone(port) as late:
            phone.through_proxy = True
            line, _ = await ours.connect(phone)
            assert line.peer_host == "127.0.0.1"
            await ours.server.stop_accepting()
            assert (await late.invite()).status == 404
            await phone.say(tone(400, 0.5).pcm)
            assert pitch((await listen(line, 0.2)).pcm) == 400
    assert "horse" not in caplog.text


@in_loop
async def test_a_wrong_password_is_a_problem_that_names_the_refusal(trunk, caplog):
    caplog.set_level(logging.DEBUG)
    async with exchange(**account(trunk[0], password="hunter2")) as ours:
        await until(lambda: "401" in ours.server.problem())
    assert "not registered with" in caplog.text
    assert "hunter2" not in caplog.text


@in_loop
async def test_a_registrar_with_an_unknown_certificate_is_not_trusted(trunk):
    async with exchange(**account(trunk[0] + 1, transport="tls")) as ours:
        await until(lambda: (ours.server.problem() or "").startswith("not registered"))
