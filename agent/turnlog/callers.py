"""Telling one caller's sessions from another's without keeping their number."""

import contextlib
import hmac
import logging
import os
import re
import secrets
import tempfile
from pathlib import Path

from agent.errors import WaylineError
from agent.turnlog.privacy import PrivacySettings
from db.engine import default_database_path

log = logging.getLogger(__name__)


def key_path() -> Path:
    """Not among the logs: there are few enough numbers that whoever had both could try them all."""
    return default_database_path().with_name("caller.key")


def standard_number(number: str, country: str) -> str:
    """E.164, however it was written. What is no whole number, such as an extension, is its digits."""
    import phonenumbers

    with contextlib.suppress(phonenumbers.NumberParseException):
        parsed = phonenumbers.parse(number, country)
        if phonenumbers.is_possible_number(parsed):
            return phonenumbers.format_number(parsed, phonenumbers.PhoneNumberFormat.E164)
    return re.sub(r"\D", "", number)


def caller_hash(number: str, settings: PrivacySettings) -> str:
    return hmac.new(hashing_key(settings), standard_number(number, settings.country).encode(), "sha256").hexdigest()


def hash_for_the_log(number: str, settings: PrivacySettings) -> str | None:
    """A key that cannot be had costs no call."""
    try:
        return caller_hash(number, settings)
    except (OSError, WaylineError) as error:
        log.error("A call is logged without its caller's hash, so `forget` will not find it: %s", error)
        return None


def hashing_key(settings: PrivacySettings) -> bytes:
    if settings.key:
        return settings.key.get_secret_value().strip().encode()
    path = key_path()
    if not path.exists():
        _make_key(path)
    if not (key := path.read_bytes().strip()):
        raise WaylineError(f"{path} is empty. Restore it, or delete it to have a new key made.")
    return key


def _make_key(path: Path) -> None:
    """It appears whole, and of two processes that make one at once, both use the first."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile("w", dir=path.parent) as draft, contextlib.suppress(FileExistsError):
        draft.write(secrets.token_hex(32))
        draft.flush()
        os.fsync(draft.fileno())
        os.link(draft.name, path)
