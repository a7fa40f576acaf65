"""What clients send: over HTTP, and as text on the WebSocket."""

from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, TypeAdapter, model_validator

from agent.runtime.turn_input import BAD_KEYS, LONGEST_TEXT, Guess

Id = Annotated[str, Field(max_length=64)]
Words = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=LONGEST_TEXT)]


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Location(_Strict):
    lat: float = Field(ge=-90, le=90)
    lon: float = Field(ge=-180, le=180)


class TurnRequest(_Strict):
    """Exactly one of `text`, `nbest`, `keys` and `tap`."""

    model_config = ConfigDict(json_schema_extra={"examples": [{"text": "next 61C from downtown to Homestead"}]})

    text: Words | None = None
    nbest: Annotated[list[Guess], Field(max_length=20)] | None = Field(None, description="From your own recognizer.")
    keys: Annotated[str, Field(pattern=r"^[0-9A-D*#]{1,64}$"), BAD_KEYS] | None = None
    tap: Id | None = Field(None, description="The id of one of the last turn's choices, or of a slot's options.")
    select: Id | None = Field(None, description='The id of a selection in the display, for "here" or "this one".')
    location: Location | None = Field(None, description='From now on, "here" is the place nearest to this.')

    @model_validator(mode="after")
    def _one_kind_of_input(self) -> Self:
        if sum(given is not None for given in (self.text, self.nbest, self.keys, self.tap)) != 1:
            raise ValueError("give exactly one of text, nbest, keys and tap")
        return self


class Start(_Strict):
    type: Literal["start"]
    session: Id | None = None
    voice: bool = True


class Text(_Strict):
    type: Literal["text"]
    text: Words


class Tapped(_Strict):
    type: Literal["tap"]
    id: Id


class Suggestion(_Strict):
    type: Literal["suggestion"]
    words: Words


class Correct(_Strict):
    type: Literal["correct"]
    slot: Id
    text: Words


class Select(_Strict):
    type: Literal["select"]
    id: Id | None


class Locate(Location):
    type: Literal["locate"]


class Voice(_Strict):
    type: Literal["voice"]
    on: bool


class Signal(_Strict):
    type: Literal["press", "release", "hush", "ping", "end"]


Command = Text | Tapped | Suggestion | Correct | Select | Locate | Voice | Signal
COMMANDS: TypeAdapter[Command] = TypeAdapter(Annotated[Command, Field(discriminator="type")])
