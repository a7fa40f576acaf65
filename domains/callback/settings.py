"""The operator's rules: which numbers may be called, and how often."""

import re
from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, field_validator

from agent.turnlog.logged_settings import Logged
from db.watches import Limits


def _area(text: str) -> str:
    import phonenumbers

    area = re.sub(r"[\s().-]", "", text).upper()
    if area in phonenumbers.SUPPORTED_REGIONS:
        return area
    if not re.fullmatch(r"\+[0-9]{1,15}", area) or not _regions_of(area):
        raise ValueError(f"{text!r} is neither a country, such as US, nor the start of a number, such as +1412")
    return area


def _narrow(area: str) -> str:
    if area == "+1":
        raise ValueError("+1 takes in costly Caribbean numbers. Name the countries, such as US and CA")
    return area


def _regions_of(prefix: str) -> list[str]:
    """The countries that share its country code, the main one first."""
    import phonenumbers

    codes = (int(prefix[1:end]) for end in (2, 3, 4))
    regions = (region for code in codes for region in phonenumbers.region_codes_for_country_code(code))
    return [region for region in regions if region in phonenumbers.SUPPORTED_REGIONS]


def _without_numbers(areas: list[str]) -> list[str]:
    """A whole number is somebody's. Its first four digits are not."""
    return list(dict.fromkeys(area[:5] for area in areas))


Area = Annotated[str, AfterValidator(_area)]


class CallbackSettings(BaseModel):
    """The `[domains.callback]` table of the config."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    allow: Annotated[tuple[Annotated[Area, AfterValidator(_narrow)], ...], Logged(_without_numbers)] = ()
    """Countries, and the starts of numbers. The first says how a number without a country code is read."""
    deny: tuple[Area, ...] = ()
    other_numbers: bool = False
    """Take a number that is said or keyed, besides the one that is calling."""
    pending_per_number: int = Field(default=3, ge=1)
    most_pending: int = Field(default=500, ge=1)
    calls_per_number_per_day: int = Field(default=10, ge=1)
    calls_per_hour: int = Field(default=120, ge=1)
    most_tries: int = Field(default=3, ge=1, le=10)
    retry_after_s: float = Field(default=120, ge=30, le=3600)

    @field_validator("allow", "deny", mode="before")
    @classmethod
    def _as_list(cls, given: object) -> object:
        """A variable holds the list as text: `US, CA` or `["US", "CA"]`."""
        return [each for each in re.split(r'[][",]', given) if each.strip()] if isinstance(given, str) else given

    @property
    def limits(self) -> Limits:
        return Limits(**self.model_dump(include=set(Limits.__annotations__)))

    def e164(self, digits: str | None) -> str | None:
        """None unless it is a whole, real number."""
        if not (digits and self.allow):
            return None
        import phonenumbers

        home = self.allow[0]
        try:
            number = phonenumbers.parse(digits, _regions_of(home)[0] if home.startswith("+") else home)
        except phonenumbers.NumberParseException:
            return None
        is_real = phonenumbers.is_valid_number(number)
        return phonenumbers.format_number(number, phonenumbers.PhoneNumberFormat.E164) if is_real else None

    def allows(self, e164: str) -> bool:
        """Whatever the rules, only an ordinary line or a mobile: never a premium, shared-cost or personal number."""
        import phonenumbers

        number, kinds = phonenumbers.parse(e164), phonenumbers.PhoneNumberType
        region = phonenumbers.region_code_for_number(number)

        def is_in(areas: tuple[str, ...]) -> bool:
            return any(area == region or e164.startswith(area) for area in areas)

        is_ordinary = phonenumbers.number_type(number) in (kinds.FIXED_LINE, kinds.MOBILE, kinds.FIXED_LINE_OR_MOBILE)
        return is_ordinary and is_in(self.allow) and not is_in(self.deny)
