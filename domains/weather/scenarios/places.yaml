name: namesakes are told apart
now: 2026-03-02T08:00
turns:
  - say: what's the weather in Portland tomorrow
    asks: [choose region]
    reply_has: [Oregon, Maine]
  - say: Maine
    answer: {place: Portland, region: Maine, date: 2026-03-03}
  - say: no, the other one
    answer: {place: Portland, region: Oregon}
  - say: Paris
    answer: {region: France}
  - say: I meant the one in Texas
    answer: {place: Paris, region: Texas}
---
name: a neighborhood at home comes before a city far away
now: 2026-03-02T08:00
turns:
  - {say: is it raining in Oakland, answer: {place: Oakland, region: Pennsylvania}}
  - {say: "Oakland, CA", answer: {place: Oakland, region: California}, reply_has: [California]}
  - {say: what about O'Hare, answer: {region: Illinois}}
---
name: a state is too wide, and an unknown place is named
now: 2026-03-02T08:00
turns:
  - {say: what's the weather in Texas, asks: [request place], reply_has: [Texas]}
  - {say: Paris, answer: {region: Texas}}
  - {say: and in Narnia, asks: [request place], reply_has: [Narnia], answer: null}
  - {say: Bostn, asks: [confirm place]}
  - {say: yes, answer: {place: Boston}}
---
name: two cities that may have been said are offered
now: 2026-03-02T08:00
turns:
  - nbest: {weather in Boston: 0.5, weather in Austin: 0.45}
    asks: [choose place]
  - say: the second one
    answer: {place: Austin, region: Texas}
---
name: there is where the flight lands, on that day and at that hour
now: 2026-03-02T08:00
turns:
  - say: is United 109 on time on Wednesday
  - say: what's the weather there
    domain: weather
    answer: {place: Boston, date: 2026-03-04, part: day}
  - say: and when I land
    answer: {place: Boston, date: 2026-03-04, part: 13:55}
  - say: what gate is it
    domain: status
  - say: what's the weather
    answer: {place: Pittsburgh, part: now}
---
name: there is where a search goes, though no flight is chosen
now: 2026-03-02T08:00
turns:
  - say: flights from Boston to Denver tomorrow
  - say: will it be cold there
    answer: {place: Denver, date: 2026-03-03}
  - say: next bus from downtown to McKeesport
    domain: bus
  - say: will it be raining when I get there
    answer: {place: McKeesport, date: 2026-03-02, part: 08:55}
---
name: there with nowhere to point at is asked about
now: 2026-03-02T08:00
turns:
  - {say: tell me how snowy it is there, asks: [request place]}
  - {say: Denver, answer: {place: Denver}, reply_has: [snow]}
