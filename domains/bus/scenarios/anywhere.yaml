name: help and repeat leave the question standing
now: 2026-03-02T08:00
turns:
  - say: bus from Oakland
  - say: help
    asks: [request destination]
  - say: say that again
    reply_has: [where are you going]
  - say: Homestead
    belief: {origin: Oakland, destination: Homestead}
---
name: scratch that goes back one turn
now: 2026-03-02T08:00
turns:
  - say: 61C from downtown to Homestead
  - say: to McKeesport
  - say: scratch that
    belief: {destination: Homestead}
    reply_has: [Homestead]
---
name: start over forgets, and may carry the new request
now: 2026-03-02T08:00
turns:
  - say: 61C from downtown to Homestead
  - say: start over, bus from Oakland
    belief: {route: null, origin: Oakland, destination: null}
---
name: a greeting or a plea for help in passing is no command
now: 2026-03-02T08:00
turns:
  - say: hi, I need help getting from Oakland to the Waterfront by bus, thanks
    belief: {origin: Oakland, destination: the Waterfront}
---
name: nonsense gets simpler prompts, then a goodbye
now: 2026-03-02T08:00
turns:
  - say: I need a bus
  - say: fnord blurp
    reply_has: [corner or a landmark]
  - nbest: {}
    reply_has: [one street at a time]
  - {}
    # silence
  - say: zzz
    ended: true
  - say: hello
    ended: true
---
name: a misheard command is known by its sound
now: 2026-03-02T08:00
turns:
  - say: 61C from downtown to Homestead
  - nbest: {"the one after that": 0.8, "the one after that at five": 0.02}
    answer: {departs: 2026-03-02T08:25:00}
  - nbest: {"Starr Tover": 0.9}
    belief: {origin: null, destination: null}
