"""An answer laid out for the eye: cards on a map, or a table. All of it is plain text."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import BaseModel, PlainSerializer, WithJsonSchema

from agent.dialogue.pointing import Selection, Tap, Target


class Handle(BaseModel):
    """Something that can be selected or tapped, by its `id`."""

    id: str
    label: str
    suggestions: list[str]
    """Things that may be said of it once it is selected."""


def handle(target: Target) -> Handle:
    suggestions = list(target.suggestions) if isinstance(target, Selection) else []
    return Handle(id=target.id, label=target.label, suggestions=suggestions)


# A client gets only handles, so it can hand back nothing that we did not offer.
_AS_HANDLE = PlainSerializer(lambda target: handle(target).model_dump())
Selectable = Annotated[Selection, _AS_HANDLE, WithJsonSchema(Handle.model_json_schema())]
Tappable = Annotated[Tap, _AS_HANDLE, WithJsonSchema(Handle.model_json_schema())]


class Point(BaseModel):
    lat: float
    lon: float
    label: str
    selection: Selectable | None = None


class Card(BaseModel):
    badge: str
    """A few characters, such as a route's number."""
    title: str
    lines: list[str] = []
    aside: str = ""
    """The figure that cards are compared by, such as a fare."""
    selection: Selectable | None = None
    legs: list[list[Point]] = []
    """Its way on the map."""


class Table(BaseModel):
    columns: list[str]
    rows: list[list[str]]


class Display(BaseModel):
    title: str
    total: int
    """How many rows there are. Only the first may be shown."""
    reference: str | None = None
    """Of a record that the traveller will need again, such as a booking."""
    cards: list[Card] = []
    table: Table | None = None
    backdrop: list[list[tuple[float, float]]] = []
    """Lines and lone points to draw faintly behind the cards' ways, as latitude and longitude."""

    def selections(self) -> Iterator[Selection]:
        for card in self.cards:
            points = (point for leg in card.legs for point in leg)
            yield from filter(None, (card.selection, *(point.selection for point in points)))
