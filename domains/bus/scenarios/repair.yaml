name: after two failures, one street at a time, and it may be spelled
now: 2026-03-02T08:00
turns:
  - say: I need a bus to downtown
  - nbest: {}
  - nbest: {}
    reply_has: [one street at a time]
  - nbest: {"F-O-R-B-E-S": 0.9}
    belief: {origin: Forbes Avenue}
    reply_has: [cross street]
  - nbest: {"M U double R A Y": 0.9}
    belief: {origin: Forbes and Murray, destination: downtown}
---
name: a denied place is not offered again when the same mistake is made
now: 2026-03-02T08:00
turns:
  - say: bus from Oakland
  - nbest: {"Homestead": 0.55, "hum sted uh fnord": 0.05, "Shadyside": 0.25}
    reply_has: [Homestead]
  - say: no
    reply_lacks: [Homestead]
  - say: no
  - nbest: {"Homestead": 0.5, "Kennywood": 0.3}
    reply_has: [Kennywood]
    reply_lacks: [Homestead]
---
name: yes to a choice becomes a question that yes can answer
now: 2026-03-02T08:00
turns:
  - nbest: {"bus from Oakland to Homestead": 0.5, "bus from Oakland to Kennywood": 0.45}
    asks: [choose destination]
  - say: yes
    asks: [confirm destination]
---
name: talk on the side fills no slot unconfirmed
now: 2026-03-02T08:00
turns:
  - say: bus to downtown
  - nbest: {"my sister finally bought herself an apartment, Shadyside apparently, lovely kitchen": 0.9}
    answer: null
  - nbest: {"hold the dog's leash while I dig out my wallet": 0.9}
    answer: null
