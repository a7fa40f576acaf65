# What simulated travellers say. `_` stands for the rest of the request, or for a slot's value.
subject:
  - (I need a flight|flights|hi I'd like to look for a flight|flight information please)
opening:
  - "[hi|um] (I need|I want|I'm looking for|I'd like) a flight _ [please]"
  - (show me|list|what are) the flights _
  - (are there any flights|I'd like to fly|I want to fly) _
  - flights _
slot.origin: [from _, from _, leaving from _]
slot.destination: [to _, to _, going to _]
slot.date: [_]
slot.depart: [in the _, leaving in the _]
slot.airline: [on _]
slot.stops: [(nonstop|nonstop only|with no stops)]
alone.origin: [_, _, from _]
alone.destination: [_, _, to _]
alone.depart: ["[in the] _"]
alone.airline: [_]
any.depart: [(any time|no any time of day)]
any.arrive: [(any time|no any time of day)]
any.airline: [(any airline|no on any airline)]
any.date: [(any day|no any day)]
