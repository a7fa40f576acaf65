name: an unserved city is named, and the rest is kept
now: 2026-03-02T08:00
turns:
  - say: flights from Boston to Timbuktu on Friday
    answer: null
    asks: [request destination]
    reply_has: [Timbuktu]
  - say: Denver then
    answer: {origin: BOS, destination: DEN, date: 2026-03-06}
---
name: a day that no calendar has is asked for again
now: 2026-03-02T08:00
turns:
  - say: flights from Boston to Denver on February 30th
    answer: null
    asks: [request date]
    reply_has: [February 30]
  - say: March 5th
    answer: {date: 2026-03-05}
---
name: a day that has passed is asked for again
now: 2026-03-02T08:00
turns:
  - say: flights from Boston to Denver yesterday
    answer: null
    reply_has: [passed]
  - say: tomorrow
    answer: {date: 2026-03-03}
---
name: a return before the departure is pointed out
now: 2026-03-02T08:00
turns:
  - say: fly from Boston to Denver on March 9th and come back on March 5th
    answer: null
    asks: [request return_date]
    reply_has: [before you leave]
  - say: the 12th
    belief: {date: 2026-03-09, return_date: 2026-03-12}
---
name: a trip from a city to itself asks for another end
now: 2026-03-02T08:00
turns:
  - say: flights from Boston to Boston
    asks: [request destination]
  - say: sorry, Miami
    answer: {origin: BOS, destination: MIA}
---
name: an unknown airline has no flights, and the others are offered
now: 2026-03-02T08:00
turns:
  - say: flights from Boston to Miami on Zephyr Airlines
    answer: []
    reply_has: [Zephyr]
  - say: yes
    answer: {origin: BOS, destination: MIA}
---
name: a list split between two cities gets a choice
now: 2026-03-02T08:00
turns:
  - nbest: {flights from Pittsburgh to Boston: 0.47, flights from Pittsburgh to Denver: 0.45}
    answer: null
    asks: [choose destination]
  - say: the second one
    answer: {destination: DEN}
---
name: misheard names and key words are put back
now: 2026-03-02T08:00
turns:
  - nbest: {"the cheapist flight from Pits burg to Sea attle.": 0.9}
    belief: {origin: Pittsburgh, destination: Seattle, rank: cheapest}
  - nbest: {"What's the fair for that one.": 0.9}
    belief: {subject: fares}
---
name: a question with a garbled stretch is checked before it is answered
now: 2026-03-02T08:00
turns:
  - nbest: {flights from Pittsburgh to Boston on gribbly zorkum: 0.95}
    answer: null
    asks: [offer as_heard]
  - say: no, on Friday
    answer: {destination: BOS, date: 2026-03-06}
---
name: a correction replaces the city that it denies
now: 2026-03-02T08:00
turns:
  - say: flights from Pittsburgh to Chicago on Friday
  - say: not Pittsburgh, Boston
    belief: {origin: Boston, destination: Chicago, date: 2026-03-06}
