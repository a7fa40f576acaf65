# What simulated riders say. `_` stands for the rest of the request, or for a slot's value.
subject:
  - (I need a bus|I'd like some bus times|buses|hi I want to catch a bus|bus schedule please)
opening:
  - "[hi|um] (I need|I want|I'm looking for|I'd like to get) a bus _ [please]"
  - (when's|when is|what time is) (there a|the) bus _
  - (can I get|is there) a bus _
  - (bus|a bus) _
slot.route: [on the _, on route _]
slot.origin: [from _, from _, (leaving|starting) from _]
slot.destination: [to _, to _, going to _]
slot.date: [_]
slot.time: [_]
alone.route: ["[the] _"]
alone.origin: [_, _, (I'm at|from) _]
alone.destination: [_, _, (I'm going to|to) _]
any.route: [(any bus|any route|no any route is fine)]
any.time: [(no right now|I want to leave now|now)]
any.date: [(no today|today)]
