name: a flight is found and held by keys alone
now: 2026-03-02T08:00
turns:
  - {keys: "2", domain: flights}
  - {keys: 748#, belief: {origin: PIT}}
  - {keys: 267#, belief: {destination: BOS}, reply_has: ["For morning, press 1"]}
  - {keys: "1", belief: {depart: morning}}
  - {keys: "2", answer: {designator: B6105}}
  - {keys: "7", asks: [request date]}
  - {keys: 2#, answer: {designator: B6105, date: 2026-03-03, status: offered}, reply_has: [Press 1 for yes]}
  - {keys: "2", asks: [request correction]}
  - {keys: "3", asks: [request passengers]}
  - {keys: 2#, answer: {passengers: 2}}
  - {keys: "2"}
  - {keys: "1", asks: [request date]}
  - {keys: "0306#", answer: {date: 2026-03-06}}
  - {keys: "1", answer: {status: held}}
  - {keys: "9", domain: null}
  - {keys: "2"}
  - {keys: "#", asks: [request reference]}
