name: roadworks on a road, on another day and near a place
now: 2026-03-02T08:00
turns:
  - {say: is Craig Street closed, answer: {road: Craig Street, impact: closed}, reply_has: [made-up roadworks]}
  - {say: what about Liberty, answer: [], reply_has: [Coming up, 9 PM]}
  - {say: and on Sunday, answer: []}
  - {say: any roadworks near Beeler and Wilkins, answer: {road: Craig Street}}
  - {say: on Forbes westbound, answer: []}
  - {say: no, ended: true}
---
name: a driver goes round a closure, which a walker need not
now: 2026-03-02T08:00
turns:
  - {say: drive from Forbes and Craig to Fifth and Craig, reply_has: [around a closure on Craig Street, Bellefield]}
  - {say: walk instead, answer: {street: Craig Street}, reply_lacks: [closure]}
---
name: only the side of the road that is driven counts
now: 2026-03-02T08:00
turns:
  - {say: driving directions from Phipps to Forbes and Murray, reply_has: [a lane closed, until 7 PM]}
  - {say: any roadworks on my way, answer: {road: Forbes Avenue, lanes_closed: 1}}
  - {say: next, reply_has: [Turn right onto Forbes]}
  - {say: the way back, reply_lacks: [lane closed]}
