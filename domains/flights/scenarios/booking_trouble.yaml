name: a doubtful yes holds nothing
now: 2026-03-02T08:00
turns:
  - say: book JetBlue 105 from Pittsburgh to Boston on Thursday
  - nbest: {yes: 0.6, no: 0.3}
    answer: null
    asks: [offer hold]
  - say: yeah I guess
    answer: null
  - nbest: {yes: 0.7, yes on Friday: 0.2}
    answer: null
  - nbest: {yes: 0.8, yes please: 0.15}
    answer: {status: held, date: 2026-03-05}
---
name: a draft can be called off
now: 2026-03-02T08:00
turns:
  - say: book JetBlue 105 from Pittsburgh to Boston on Thursday
  - say: don't book it
    answer: null
    reply_has: [haven't held]
---
name: taking a turn back does not undo a booking
now: 2026-03-02T08:00
turns:
  - say: book JetBlue 105 from Pittsburgh to Boston on Thursday
  - say: yes
  - say: scratch that
    reply_has: [still held]
    reply_lacks: [going back]
  - say: start over
    reply_has: [still held]
---
name: cancel that, after a booking, asks before it cancels
now: 2026-03-02T08:00
turns:
  - say: book JetBlue 105 from Pittsburgh to Boston on Thursday
  - say: yes
  - say: cancel that
    asks: [offer cancel]
  - nbest: {yes: 0.55, no: 0.4}
    asks: [offer cancel]
  - say: yes
    answer: {status: cancelled}
  - say: scratch that
    reply_has: [stays cancelled]
---
name: each impossible day is told apart
now: 2026-03-02T08:00
turns:
  - say: book a round trip from Pittsburgh to Boston
  - say: yesterday
    reply_has: [already passed]
  - say: February 30th
    reply_has: [no such date]
  - say: Thursday, coming back March 3
    reply_has: [before you leave]
    asks: [request date]
  - say: Sunday
    answer: {origin: PIT, date: 2026-03-05}
---
name: a leg cannot leave before the last one lands
now: 2026-03-02T08:00
turns:
  - say: book JetBlue 105 from Pittsburgh to Boston on Thursday
  - say: and then on to Denver the same day on United 197
    reply_has: [before you land at 1:05 PM]
    reply_lacks: [shall I hold]
---
name: a flight that has left is not held
now: 2026-03-02T12:00
turns:
  - say: book JetBlue 105 from Pittsburgh to Boston today
    reply_has: [already left]
    reply_lacks: [shall I hold]
---
name: a reference that cannot be found ends in a way out
now: 2026-03-02T08:00
turns:
  - say: cancel my booking
    asks: [request reference]
  - say: one two three four five six seven eight
    reply_has: [valid]
  - keys: 10000009#
    reply_has: [I don't have it]
  - say: I don't have it
    asks: []
  - say: flights from Pittsburgh to Boston
    answer: {origin: PIT}
---
name: a wrong reference in the middle of a booking is asked for again
now: 2026-03-02T08:00
turns:
  - say: book JetBlue 105 from Pittsburgh to Boston on Thursday
  - say: "12345678"
  - say: look up my booking
    asks: [request reference]
