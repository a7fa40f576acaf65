"""Which numbers may be called."""

import pytest
from pydantic import ValidationError

from domains.callback.settings import CallbackSettings


@pytest.mark.parametrize(
    ("digits", "is_allowed"),
    [
        ("4125550123", True),
        ("14125550123", True),
        ("+442079460123", True),
        ("4125550199", False),  # denied
        ("9005550123", False),  # premium rate
        ("8005550123", False),  # toll free
        ("8765550123", False),  # Jamaica
        ("+441614960123", False),
        ("911", False),
        ("5550123", False),
        (None, False),
    ],
)
def test_only_ordinary_numbers_inside_the_rules_are_allowed(digits, is_allowed):
    settings = CallbackSettings(allow=["us", "+44 20"], deny=["+1 (412) 555-0199"])
    number = settings.e164(digits)
    assert bool(number and settings.allows(number)) == is_allowed


@pytest.mark.parametrize("text", ["US, +44 20", '["US", "+4420"]'])
def test_a_variable_can_hold_the_list(text):
    assert CallbackSettings(allow=text).allow == ("US", "+4420")


def test_nothing_is_allowed_by_default():
    assert not CallbackSettings().allows("+14125550123")


@pytest.mark.parametrize("area", ["+1", "412", "USA", "+", "+999", "*"])
def test_a_rule_that_is_unclear_or_too_wide_is_refused(area):
    with pytest.raises(ValidationError, match="countr"):
        CallbackSettings(allow=[area])
