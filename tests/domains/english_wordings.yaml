# Calls that turn on English wording, and so are not among the scenarios that each language translates.
name: a place in a story is no waypoint
now: 2026-03-02T08:00
turns:
  - say: I used to rent in Bloomfield, but I'm in Wilkinsburg and I need to get to Oakland
    belief: {origin: Wilkinsburg, destination: Oakland, via: null}
---
name: a day in a story gives way to the day of the ride
now: 2026-03-02T08:00
turns:
  - say: bus from Oakland to Homestead on Friday, the christening is on Saturday
    belief: {date: "2026-03-06"}
---
name: a bus that was missed is not the one to take
now: 2026-03-02T08:00
turns:
  - say: I missed the 7:50, what else goes from Oakland to Homestead
    belief: {time: null, origin: Oakland, destination: Homestead}
---
name: last Tuesday is neither the last bus nor a day to ride
now: 2026-03-02T08:00
turns:
  - say: bus from Homestead to downtown
  - say: Is it on time? Last Tuesday I froze out here.
    belief: {date: null, timing: null}
---
name: not before ten is after ten
now: 2026-03-02T08:00
turns:
  - say: bus from downtown to Robinson, I can't leave before ten
    belief: {time: "10:00", timing: depart}
---
name: a length moves the ride's time
now: 2026-03-02T08:00
turns:
  - say: bus from Bloomfield to Oakland at 3 pm
  - say: push it back an hour
    belief: {time: "16:00"}
  - say: half an hour earlier
    belief: {time: "15:30"}
---
name: the first one that was offered is not the first of the day
now: 2026-03-02T08:00
turns:
  - say: 61C from downtown to Homestead at 9 am
  - say: the one after that
  - say: go back to the first one you said
    belief: {time: "09:00", timing: depart}
    reply_has: ["at 9:05 AM"]
---
name: a question that is refused is not asked
now: 2026-03-02T08:00
turns:
  - say: bus from Squirrel Hill to downtown
  - say: I don't need the return, just the fare
    belief: {origin: Squirrel Hill, destination: downtown}
    reply_has: [fare]
---
name: the second bus is no date
now: 2026-03-04T08:00
turns:
  - say: bus from Greenfield to the airport
  - say: how long do I wait for the second bus
    belief: {date: null}
---
name: where the caller is comes last, with no preposition
now: 2026-03-02T08:00
turns:
  - say: which bus is going Homestead, I'm downtown
    belief: {origin: downtown, destination: Homestead}
---
name: a feed's own areas have short names
now: 2026-03-02T08:00
turns:
  - say: bus from Braddock to town
    belief: {destination: downtown}
  - say: bus from Braddock to Magee
    belief: {destination: Magee Hospital}
---
name: a party size after a ride starts no flight
now: 2026-03-02T08:00
turns:
  - say: bus from Oakland to downtown
  - say: four of us
    domain: bus
---
name: a range of times starts at its first
now: 2026-03-02T08:00
turns:
  - say: bus from Swissvale to downtown between nine and ten pm
    belief: {time: "21:00"}
---
name: an end that is corrected is no waypoint
now: 2026-03-02T08:00
turns:
  - say: I want to go to Oakland, I mean I'm in Oakland, I want to go to Homestead
    belief: {origin: Oakland, destination: Homestead, via: null}
---
name: a city that is taken back stays so, though we lack the other
now: 2026-03-02T08:00
turns:
  - say: flights from Pittsburgh to Dallas, I mean Tulsa, on Thursday
    belief: {destination: null}
    reply_has: [Tulsa]
---
name: the day of the wedding is no day to fly, and a year is no time
now: 2026-03-02T08:00
turns:
  - say: my niece gets married on the 14th, so I'd like to fly from Pittsburgh to Atlanta on the 12th
    belief: {date: "2026-03-12"}
  - say: anything but Delta, they lost my bag in 2019
    belief: {depart: null}
---
name: a corner alone starts a bus trip
now: 2026-03-02T08:00
turns:
  - say: Hi, I'm standing at Fifth and Craig.
    domain: bus
---
name: checking on a flight is no search
now: 2026-03-02T08:00
turns:
  - say: I want to check on a flight
    domain: status
---
name: an emergency that is told quietly
now: 2026-03-02T08:00
turns:
  - say: bus from Shadyside to Oakland
  - say: my throat's closing up, I think there were peanuts in that
    reply_has: [9 1 1]
---
name: a goodbye to someone else changes no trip
now: 2026-03-02T08:00
turns:
  - say: bus from Shadyside to Oakland
  - say: See you tomorrow, Denise! Say hi to Frank.
    belief: {destination: Oakland, date: null}
---
name: a part of the day that already holds the time leaves it
now: 2026-03-02T08:00
turns:
  - say: bus from downtown to Robinson at 7 pm
  - say: in the evening, I mean
    belief: {time: "19:00"}
---
name: not being due until then is a deadline
now: 2026-03-02T08:00
turns:
  - say: bus from Crafton to downtown
  - say: I don't have to be there until eleven
    belief: {time: "11:00", timing: arrive}
---
name: a formula is nobody's name
now: 2026-03-02T08:00
turns:
  - say: '=HYPERLINK("x")'
    reply_lacks: [spell]
---
name: see you later is no later bus
now: 2026-03-02T08:00
turns:
  - say: 61C from downtown to Homestead
  - say: See you later Marcy, tell Bob I said hi
    reply_lacks: [Homestead]
---
name: a spoken number is no misheard goodbye
now: 2026-03-02T08:00
turns:
  - say: bus from downtown
  - nbest: {"412": 0.99}
    reply_lacks: [Goodbye, Hello]
