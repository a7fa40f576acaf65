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
---
name: a place that is plainly said again takes the place of a misheard one
now: 2026-03-02T08:00
turns:
  - say: flights from Boston on Tuesday
  - nbest: {"going to Dulles": 0.8, "going too dull is": 0.1}
  - nbest: {"I said to Dallas": 0.7, "I sit who and the last": 0.25}
    reply_has: [Dallas]
    reply_lacks: [Dulles]
---
name: garble in answer to a question does not change the subject
now: 2026-03-02T08:00
turns:
  - say: flights from Boston on Tuesday
  - nbest: {"may said calling new polish": 0.6}
    domain: flights
---
name: a caller who insists on the destination is asked for the origin
now: 2026-03-02T08:00
turns:
  - say: flights from Atlanta
  - say: no, to Atlanta
    asks: [request origin]
  - say: Boston
    belief: {origin: Boston, destination: Atlanta}
---
name: a day is not offered against a pair of days that holds it
now: 2026-03-02T08:00
turns:
  - nbest: {"flights from Denver to Orlando on Tuesday": 0.48, "flights from Denver to Orlando Saturday or Tuesday": 0.44}
    reply_has: [from Denver to Orlando]
    reply_lacks: [Did you mean]
