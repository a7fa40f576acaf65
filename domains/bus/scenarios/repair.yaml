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
---
name: a rider who insists on the destination is asked for the origin
now: 2026-03-02T08:00
turns:
  - say: bus from Uptown
  - say: Uptown
    asks: [request destination]
  - say: I'm going to Uptown
    asks: [request origin]
  - say: Fifth and Ross
    belief: {origin: Fifth and Ross, destination: Uptown}
---
name: a route whose letter keeps getting lost is offered by its letters
now: 2026-03-02T08:00
turns:
  - say: bus from downtown to Homestead
  - nbest: {"on the sixty one": 0.9}
  - nbest: {"no the sixty one": 0.9}
    reply_has: [61C]
    reply_lacks: [61A, number 61]
---
name: the A of a route is no article
now: 2026-03-02T08:00
turns:
  - nbest: {"the sixty one a from downtown to Oakland": 0.95}
    answer: {route: 61A}
---
name: a time that may have been misheard is said back, and can be put right
now: 2026-03-02T08:00
turns:
  - say: bus from downtown to Homestead
  - nbest: {"arriving by seven thirteen pm": 0.85, "arriving by seven thirty pm": 0.13}
    reply_has: ["Arriving by 7:13 PM"]
  - nbest: {"no by seven thirty pm": 0.9, "no by seven thirteen pm": 0.08}
    belief: {time: "19:30", timing: arrive}
---
name: a misheard yes changes no other slot, and loses nothing
now: 2026-03-02T08:00
turns:
  - say: bus to Homestead
  - nbest: {"from Oakland": 0.6, "fnord wibble": 0.39}
    asks: [confirm origin]
  - nbest: {"less": 0.9}
    asks: [confirm origin]
  - say: yes
    belief: {origin: Oakland, destination: Homestead}
---
name: a question about flights is not taken for an answer about buses
now: 2026-03-02T08:00
turns:
  - say: I need a bus
  - nbest: {"flight leaving from Pittsburgh on Friday umm in morning": 0.8}
    domain: flights
---
name: two names for the same stops are no choice
now: 2026-03-02T08:00
turns:
  - say: bus from Oakland
  - nbest: {"to Pittsburgh International Airport": 0.95}
    answer: {route: 28X}
---
name: after two wrong guesses the rider is asked again
now: 2026-03-02T08:00
turns:
  - say: bus from Oakland
  - nbest: {Homestead: 0.56, Kennywood: 0.26, Shadyside: 0.08, Bloomfield: 0.03}
  - say: no
  - say: no
    asks: [request destination]
---
name: the second one, of two times, is not one o'clock
now: 2026-03-02T08:00
turns:
  - say: bus from Oakland to Homestead
  - nbest: {"at five fifteen pm": 0.48, "at five fifty pm": 0.46}
    asks: [choose time]
  - say: the second one
    belief: {time: "17:50"}
---
name: a denied place that the rider keeps on plainly saying is taken after all
now: 2026-03-02T08:00
turns:
  - say: bus from Oakland
  - nbest: {Homestead: 0.45, "fnord wibble": 0.5}
    asks: [confirm destination]
  - say: no
  - nbest: {Homestead: 0.5, Kennywood: 0.04, "is it raining": 0.4}
    reply_lacks: [Homestead]
  - nbest: {Homestead: 0.8, "is it raining": 0.15}
    belief: {destination: Homestead}
---
name: the last word of an unknown name is not taken for a street
now: 2026-03-02T08:00
turns:
  - say: bus from downtown to the Zorblat Center
    reply_has: [Zorblat Center]
    asks: [request destination]
---
name: a trip that takes two buses is a bus trip without the word
now: 2026-03-02T08:00
turns:
  - say: from downtown to the zoo
    domain: bus
    belief: {origin: downtown, destination: the zoo}
---
name: a hello does not hide the request after it
now: 2026-03-02T08:00
turns:
  - say: Hi, I want to catch a bus
    asks: [request origin]
