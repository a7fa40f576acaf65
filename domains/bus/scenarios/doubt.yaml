name: the second hypothesis wins when only it names a trip that exists
now: 2026-03-02T08:00
turns:
  - nbest: {"the 61D from downtown to McKeesport": 0.5, "the 61C from downtown to McKeesport": 0.4}
    belief: {route: 61C}
---
name: a doubtful place is confirmed, and yes settles it
now: 2026-03-02T08:00
turns:
  - nbest: {"from Oakland to Homestead": 0.62, "from Oakland to Shadyside": 0.3}
    asks: [confirm destination]
    answer: null
  - say: yes
    belief: {destination: Homestead}
    asks: []
---
name: a denial lets the runner-up through
now: 2026-03-02T08:00
turns:
  - nbest: {"from Oakland to Homestead": 0.62, "from Oakland to Shadyside": 0.3}
  - say: no
    belief: {origin: Oakland, destination: Shadyside}
---
name: close rivals are offered as a choice, which keys can answer
now: 2026-03-02T08:00
turns:
  - nbest: {"from Oakland to Homestead": 0.5, "from Oakland to Shadyside": 0.45}
    asks: [choose destination]
  - keys: "2"
    belief: {destination: Shadyside}
---
name: a likely place is said back in passing
now: 2026-03-02T08:00
turns:
  - nbest: {"leaving from Oakland": 0.85, "leaving from Homestead": 0.14}
    asks: [request destination]
    reply_has: [Oakland]
  - say: no
    belief: {origin: Homestead}
---
name: a name that only sounds a little like one of ours gets no ride unconfirmed, however sure the recognizer is
now: 2026-03-02T08:00
turns:
  - nbest: {"next bus from Oakland to Narnia": 1.0}
    belief: {origin: Oakland}
    answer: null
