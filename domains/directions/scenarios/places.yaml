name: where a place is, and then the way there
now: 2026-03-02T08:00
turns:
  - say: where is the Carnegie Museum
    domain: directions
    answer: {address: 4400 Forbes Avenue, corner: Forbes & Craig, district: Oakland}
    reply_has: [sample map]
    asks: [offer directions]
  - {say: yes, asks: [request origin], reply_lacks: [sample]}
  - {say: Phipps, answer: {step: 1, street: Schenley Drive, mode: walk}}
---
name: what is near, and the way to the second one
now: 2026-03-02T08:00
turns:
  - {say: what's near Pitt, answer: {name: Cathedral of Learning}}
  - {say: more, answer: {name: Carnegie Library}}
  - {say: to the second one, belief: {destination: Lantern Noodle House}}
  - {say: what's near there, belief: {origin: Lantern Noodle House}, answer: {name: Juniper Pharmacy}}
  - {say: how far is it to CMU, reply_has: [on foot], asks: [offer directions]}
  - {say: what about driving, reply_has: [by car]}
  - {say: yes, reply_has: [Head], reply_lacks: [by car]}
---
name: the nearest of a kind
now: 2026-03-02T08:00
turns:
  - {say: where's the nearest library, asks: [request origin]}
  - {say: I'm on Grant Street, reply_has: [cross street]}
  - {say: Fifth, answer: {name: Downtown Library}}
  - {say: another one, answer: {name: Carnegie Library}}
  - {say: is there a cafe near Heinz Hall, answer: {name: Copper Kettle Coffee}}
  - {say: nearest cinema, answer: []}
  - {say: walk to the nearest pharmacy, belief: {destination: Incline Drugstore}}
---
name: addresses, and places that are not there
now: 2026-03-02T08:00
turns:
  - {say: where is 4420 Forbes, answer: {corner: Forbes & Craig}}
  - {say: where is 17 Murray Avenue, reply_has: [house number], asks: [request destination]}
  - {say: the Louvre, reply_has: [can't find louvre]}
  - {say: Murray and Grant, reply_has: [can't find murray and grant]}
  - {say: Murray and Wilkins, answer: {district: Squirrel Hill}}
---
name: names are matched by sound, and a doubtful one is asked about
now: 2026-03-02T08:00
turns:
  - nbest: {walk from fips conservatory to forbs and craig: 0.9}
    answer: {origin: Phipps Conservatory, destination: Forbes & Craig}
  - {say: where is the Carnegie, asks: [choose destination]}
  - {say: the library, answer: {name: Carnegie Library}}
---
name: that one is the last place that was heard
now: 2026-03-02T08:00
turns:
  - say: what's near Pitt
  - {heard: "Schenley Plaza,", say: that one, belief: {destination: Schenley Plaza}}
---
name: part of a longer name is asked about, and an unknown kind is not passed over
now: 2026-03-02T08:00
turns:
  - {say: walk from CMU to Heinz Field, asks: [confirm destination]}
  - {say: what's near the Louvre, reply_has: [can't find louvre], asks: [request origin]}
  - {say: nearest laundromat to Pitt, reply_has: [laundromat, left it out]}
---
name: the question says what each place is for
now: 2026-03-02T08:00
turns:
  - {say: how far is Pitt from CMU, belief: {origin: Carnegie Mellon University, destination: University of Pittsburgh}}
  - {say: Phipps to Pitt on foot, belief: {origin: Phipps Conservatory, destination: University of Pittsburgh}}
  - {say: nearest cafe to Pitt, belief: {origin: University of Pittsburgh}}
  - {say: any roadworks on Forbes near Craig, belief: {road: Forbes Avenue, area: Craig Street}}
  - {say: walk from the bank to Pitt, asks: [request origin], belief: {destination: University of Pittsburgh}}
