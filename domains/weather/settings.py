"""The table `[domains.weather]`."""

import re
from typing import Annotated, Literal, Self

from pydantic import BaseModel, HttpUrl, field_validator, model_validator

from agent.turnlog.logged_settings import Logged, only_the_host

Units = Literal["fahrenheit", "celsius"]


class WeatherSettings(BaseModel, extra="forbid", frozen=True, str_strip_whitespace=True):
    nws: bool = False
    """Use the US National Weather Service, for places in the US."""
    met: bool = False
    """Use MET Norway, for other places and when the NWS fails."""
    contact: Annotated[str, Logged(lambda _: "withheld.invalid")] = ""
    """The operator's e-mail address or web site, which both services ask for with every request."""
    home: Annotated[str | tuple[float, float] | None, Logged()] = None
    """What "here" means: a city, or a latitude and longitude. The default is the middle of the bus network."""
    units: Units | None = None
    """The default is what the home's country uses."""
    nws_url: Annotated[HttpUrl, Logged(only_the_host)] = HttpUrl("https://api.weather.gov")
    met_url: Annotated[HttpUrl, Logged(only_the_host)] = HttpUrl("https://api.met.no")

    @field_validator("units", mode="before")
    @classmethod
    def _in_any_case(cls, units: object) -> object:
        return units.lower() if isinstance(units, str) else units

    @field_validator("home", mode="before")
    @classmethod
    def _read_position(cls, home: object) -> object:
        """A position may also be written as text, as it is copied from a map."""
        numbers = re.fullmatch(r"\s*(-?[\d.]+)\s*,\s*(-?[\d.]+)\s*", home) if isinstance(home, str) else None
        return numbers.groups() if numbers else home

    @model_validator(mode="after")
    def _is_usable(self) -> Self:
        has_contact = "." in self.contact and self.contact.isascii() and self.contact.isprintable()
        if (self.nws or self.met) and not has_contact:
            raise ValueError("contact must be your e-mail address or web site, in ASCII: the services require one")
        if isinstance(self.home, tuple) and not (abs(self.home[0]) <= 90 and abs(self.home[1]) <= 180):
            raise ValueError("home must be a latitude from -90 to 90, and then a longitude from -180 to 180")
        return self
