name: a question about a route is asked again for another day or route
now: 2026-03-02T08:00
turns:
  - say: is the P3 running on Saturday
    reply_has: [doesn't run on Saturday, starts again on Monday]
  - say: what about the 71A
    reply_has: ["Yes, the 71A runs on Saturday"]
  - say: and Sunday
    reply_has: [71A runs on Sunday]
  - say: how late does it run
    reply_has: [On Sunday, last 71A, 12:02 AM]
  - say: how early
    reply_has: [first 71A, 6:02 AM]
---
name: a weekend is both its days
now: 2026-03-02T08:00
turns:
  - say: does the P3 run on weekends
    reply_has: [doesn't run on Saturday, doesn't run on Sunday]
---
name: a holiday has to be named
now: 2026-03-02T08:00
turns:
  - say: does the 54 run on holidays
    asks: [request date]
  - say: Thanksgiving
    reply_has: [runs on Thursday, November 26]
---
name: how often needs a route, and goes by the day
now: 2026-03-02T08:00
turns:
  - say: how often do the buses run
    asks: [request route]
  - say: the 61C
    reply_has: [every 20 minutes]
  - say: and on Sunday
    reply_has: [every 40 minutes]
---
name: a route's stops come a few at a time
now: 2026-03-02T08:00
turns:
  - say: which stops does the 28X make
    reply_has: [has 11 stops, Forbes and Morewood]
    reply_lacks: [Sheraden]
  - say: "yes"
    reply_has: [Sheraden]
  - say: "no"
    ended: false
---
name: a question about another route leaves the trip as it was
now: 2026-03-02T08:00
turns:
  - say: 61C from McKeesport to downtown
  - say: how late does the 71A run
    reply_has: [last 71A]
    belief: {route: 61C, origin: McKeesport, destination: downtown}
  - say: the next one
    reply_has: [61C, 8:25 AM]
---
name: the fare of a ride, for a child, and what it carries
now: 2026-03-02T08:00
turns:
  - say: 61C from McKeesport to downtown
  - say: how much is it
    reply_has: [2 dollars and 75 cents]
  - say: and for children
    reply_has: [1 dollar and 35 cents]
    reply_lacks: [75 cents]
  - say: is it wheelchair accessible
    reply_has: [61C takes wheelchairs, stops are wheelchair accessible]
  - say: can I bring my bike
    reply_has: [61C takes bikes]
---
name: a free transfer is in the fare
now: 2026-03-02T08:00
turns:
  - say: how much is the bus from Kennywood to the airport
    reply_has: [2 dollars and 75 cents, including the transfer]
  - say: what do students pay
    reply_has: [no lower fare for students, regular fare]
---
name: what the feed does not say of access is not stated
now: 2026-03-02T08:00
turns:
  - say: does the 91 take bikes
    reply_has: [not stated]
  - say: what about the P3
    reply_has: [doesn't take bikes]
  - say: is Forbes and Jumonville wheelchair accessible
    reply_has: [is not wheelchair accessible]
---
name: a stop's number gives its departures, and a trip can follow
now: 2026-03-02T08:00
turns:
  - say: stop 7070
    reply_has: [61C, 8:17 AM]
    reply_lacks: [McKeesport]
  - say: when is the next bus
    reply_has: [8:17 AM]
  - say: downtown
    belief: {destination: downtown}
    reply_has: [8:17 AM, 8:54 AM]
---
name: a keyed stop number gives its departures
now: 2026-03-02T08:00
turns:
  - keys: 7070#
    reply_has: [61C, 8:17 AM]
    reply_lacks: [McKeesport]
---
name: departures go the way that was asked, and so do the later ones
now: 2026-03-02T08:00
turns:
  - say: when is the next eastbound 61C at Forbes and Murray
    reply_has: [McKeesport, 8:05 AM]
    reply_lacks: [Liberty]
  - say: later
    reply_has: [9:05 AM]
    reply_lacks: [Liberty]
---
name: keys lead to the fare, access and the route's service
now: 2026-03-02T08:00
turns:
  - keys: 7070#
  - keys: 7003#
  - keys: "#"
    reply_has: [For the fare]
  - keys: "1"
    reply_has: [2 dollars and 75 cents]
  - keys: "#"
  - keys: "4"
    reply_has: [every 20 minutes]
  - keys: "#"
  - keys: "6"
    reply_has: [61C, stops]
  - keys: "1"
    reply_has: [Then]
