name: a misheard code is the one that it sounds like
now: 2026-03-02T08:00
turns:
  - nbest: {"What is restriction at 14.": 0.8}
    domain: flights
    reply_has: [14 days]
---
name: a long sentence that is seldom exactly right still gives sure slots
now: 2026-03-02T08:00
turns:
  - nbest:
      "Could you show me all of the flights from Pittsburgh to Boston on Friday morning": 0.03
      "Would you show me all of the flights from Pittsburgh to Boston on Friday morning": 0.02
    belief: {origin: Pittsburgh, destination: Boston, date: 2026-03-06}
    reply_has: [JetBlue]
