"""What each place in a sentence is for: where the caller is, where they are going, or the road that they ask about."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from agent.dialogue.domain import Context
from agent.understanding.acts import Act, of_type
from agent.understanding.chart import Cover, Piece
from agent.understanding.words import Words
from domains.directions.traffic.roads import written

PLACES = ("landmark", "corner", "address", "street")
SLOTS = ("origin", "destination", "road", "area")
_LEADS = ("from", "to", "near", "on")
_INTENTS = {"where": "where", "near": "near", "nearest": "near", "far": "route", "long": "route", "route": "route"}
_INTENTS |= {"way": "route", "traffic": "traffic", "closed": "traffic", "lost": "lost"}
# "Carnegie Hall" is not the Carnegie that we know.
_BESIDE_STRANGE_WORDS = 0.55
_LONGEST_UNKNOWN = 5


@dataclass
class Reading:
    words: Words
    cover: Cover
    context: Context

    @cached_property
    def questions(self) -> set[str]:
        return set(self._values("query"))

    @property
    def mode(self) -> str | None:
        return next(reversed(self._values("mode")), None)

    @property
    def kind(self) -> str | None:
        """In "Kendall station", it is part of the name."""
        names_end = {piece.end for piece in self.cover.pieces if piece.label == "landmark"}
        kinds = (p for p in self.cover.pieces if p.label == "kind" and p.start not in names_end)
        return next((piece.value for piece in kinds if self._lead(piece) != "not"), None)

    @property
    def seeks(self) -> bool:
        return bool(self.kind and self._values("seek"))

    def acts(self) -> list[Act]:
        acts = [Act("query", "", question) for question in sorted(self.questions)]
        acts += [Act("query", slot, value) for slot, value in (("mode", self.mode), ("kind", self.kind)) if value]
        acts += [Act("query", "day", piece.value.isoformat()) for piece in self.cover.pieces if piece.label == "date"]
        acts += [Act("query", "side", side) for side in self._values("side") if self._intent == "traffic"]
        if self._values("unsure"):
            acts.append(Act("query", "", "unsure"))
        taken: set[str] = set()
        mentions = sorted(self._mentions(), key=lambda piece: piece.label not in (*PLACES, "road", "no_corner"))
        for piece in mentions:
            lead = self._lead(piece)
            slot = self._slot(piece, lead, taken)
            if lead == "not" and piece.label in PLACES:
                held = (s for s in SLOTS for name in piece.value if name in self.context.topic.belief.slots.get(s, ()))
                acts += [Act("deny", denied, name) for denied in dict.fromkeys(held) for name in piece.value]
            elif slot and slot not in taken and (meant := list(self._meaning(piece, slot, lead))):
                taken.add(slot)
                acts += meant
        return acts

    def _values(self, label: str) -> list[str]:
        return [piece.value for piece in self.cover.pieces if piece.label == label]

    @cached_property
    def _asked(self) -> str | None:
        asked = of_type(self.context.topic.asked, "request", "confirm", "choose") if self._is_active else []
        return next((act.slot for act in asked if act.slot in SLOTS), None)

    @property
    def _is_active(self) -> bool:
        return self.context.active == "directions"

    @cached_property
    def _said_intent(self) -> str | None:
        intents = {_INTENTS.get(question) for question in self.questions}
        if self.kind and "traffic" not in intents:
            return "route" if self.mode or "route" in intents else "near"
        ranked = (intent for intent in ("traffic", "lost", "route", "near", "where") if intent in intents)
        return next(ranked, "route" if self.mode else None)

    @property
    def _intent(self) -> str | None:
        return self._said_intent or (self.context.topic.memory.get("intent") if self._is_active else None)

    @cached_property
    def _strange(self) -> set[int]:
        return set(range(len(self.words))) - {at for p in self.cover.pieces for at in range(p.start, p.end)}

    def _mentions(self) -> Iterator[Piece]:
        is_choosing = of_type(self.context.topic.asked, "choose")
        for piece in self.cover.pieces:
            is_pick = piece.label == "ordinal" and self.context.topic.memory.get("listed") and not is_choosing
            if piece.label in (*PLACES, "road", "point", "no_corner") or is_pick:
                yield piece
        places = [piece for piece in self.cover.pieces if piece.label in PLACES]
        for start in sorted(at for at in self._strange if at - 1 not in self._strange):
            end = next(at for at in range(start, len(self.words) + 1) if at not in self._strange)
            if end - start <= _LONGEST_UNKNOWN and not any(p.end == start or p.start == end for p in places):
                yield Piece(start, end, "unknown", " ".join(self.words[start:end]))

    def _lead(self, mention: Piece) -> str | None:
        """The word of role before it, past any filler."""
        for piece in reversed([each for each in self.cover.pieces if each.end <= mention.start]):
            if piece.label in (*_LEADS, "not", "query", "mode"):
                return piece.label
            if piece.label != "filler":
                break
        return None

    def _slot(self, piece: Piece, lead: str | None, taken: set[str]) -> str | None:
        intent = self._intent
        following = next((each for each in self.cover.pieces if each.start >= piece.end), None)
        is_name = piece.label in (*PLACES, "no_corner")
        if piece.value == "here":
            return "area" if intent == "traffic" else "origin"
        if lead == "from" or (is_name and lead != "to" and following and following.label == "to" and intent != "near"):
            return "origin"
        if intent == "traffic" and (self._said_intent or self._asked not in ("origin", "destination")):
            if lead == "to" or "origin" in taken:
                return "destination"
            is_road = piece.label in ("road", "street") or (piece.label == "unknown" and lead != "near")
            return "road" if is_road and "road" not in taken else "area"
        if self._said_intent in ("near", "lost"):
            return "origin"
        if lead == "to":
            return "origin" if self.kind and is_name else "destination"
        if self._asked and not self._said_intent and self._asked not in taken:
            return self._asked
        if lead in ("near", "on"):
            return "area" if "destination" in taken else "origin"
        if intent == "near" and is_name and not self._is_listed(piece):
            return "origin"
        return "destination"

    def _is_listed(self, piece: Piece) -> bool:
        return any(spot["name"] in piece.value for spot in self.context.topic.memory.get("listed", ()))

    def _meaning(self, piece: Piece, slot: str, lead: str | None) -> Iterator[Act]:
        if piece.label in PLACES:
            share = _BESIDE_STRANGE_WORDS if {piece.start - 1, piece.end} & self._strange else 1.0
            yield from (Act("inform", slot, name, p * share) for name, p in piece.value.items())
        elif piece.label == "road":
            yield Act("inform", "road", written(piece.value))
        elif piece.label == "no_corner":
            yield Act("unknown", slot, piece.value)
        elif piece.label == "unknown":
            if lead or (self._asked == slot and not self.questions):
                # The feeds know roads and towns that the map does not.
                is_for_feeds = slot in ("road", "area") and self._intent == "traffic"
                yield Act("inform", slot, written(piece.value)) if is_for_feeds else Act("unknown", slot, piece.value)
        elif piece.value != "there" or self._points(piece, slot, lead):
            yield Act("query", slot, piece.value)

    def _points(self, piece: Piece, slot: str, lead: str | None) -> bool:
        """ "Is there" and "does it take" point at nothing."""
        before = next((each for each in self.cover.pieces if each.end == piece.start), None)
        if before and (before.label in _LEADS or before.value == "near"):
            return True
        return slot == "destination" and not self.kind and self._said_intent in ("route", "where")
