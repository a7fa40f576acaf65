# How people book, and ask after a booking. Routes, days and flights are left to the flight grammar.
# A `wish` counts anywhere. A `reaction` counts once flights have been offered. The rest need a booking under way.
wish.book:
  - (book|reserve|buy|purchase)
  - (make|making|get|need|want|like) (a|an|my|new|a new|another) [flight|airline] (booking|reservation)
  - make (reservations|bookings)
  - (booking|reserving) (a|an|the)
wish.decline:
  - (dont|do not|not to|no need to) (book|reserve|buy) [it|that|anything|a flight|a ticket] [yet]
  - (dont|do not) (want|need) to (book|reserve|buy) [it|that|anything|a flight|a ticket|any flights] [yet]
  - not (ready|going|looking|trying) to (book|reserve|buy) [it|that|anything|a flight|a ticket] [yet]
  - not (booking|buying) [it|that|anything|a flight|a ticket] [yet]
wish.look_up:
  - (my|our) [flight] (booking|reservation|itinerary)
  - (look up|check|check on|find|pull up|retrieve|have|about) (a|an|the) [existing] (booking|reservation|itinerary)
  - "[booking|confirmation|reservation] reference [number|code]"
  - (booking|confirmation|reservation|itinerary) number
  - (confirmation code|record locator)
  - what (did|have) (i|we) (book|booked)
wish.change:
  - (change|modify|move|reschedule|rebook|amend) (my|our|a) (flight|flights|trip|ticket|tickets)
  - (change|modify|move|reschedule|rebook|amend) [my|our|a|an|the|this|that] [flight] (booking|reservation|itinerary)
wish.cancel:
  - cancel (my|our|a|the|this|that) [whole|entire] (flight|flights|trip|ticket|tickets)
  - cancel [my|our|a|an|the|this|that] [whole|entire|flight] (booking|reservation|itinerary)
  - (want|need|like|have) to cancel
  - (booking|reservation|itinerary) (cancelled|canceled)
# With a `leg` after it, this is about a held itinerary even at the start of a call.
verb.change:
  - (change|modify|move|switch|reschedule|rebook) [it|that]
verb.cancel:
  - cancel [it|that|everything|the whole thing]
verb.drop:
  - (drop|remove|delete|skip|forget|take off|leave out|dont need|do not need|without)
reaction.book:
  - (ill|i will|well|we will|lets|let me) (take|go with|go for)
  - (hold|take) (it|that|that one|this one)
  - (i want|id like|i would like) (that|this) (one|flight)
  - (put|get) (me|us) on (it|that|that one|that flight)
reaction.add_leg:
  - add (a|an|another|one more) [more|extra|second|third] (leg|flight|city|destination)
under_way.resume:
  - "[go|get|going] back to (my|the|our) (booking|reservation|flight|flights|trip|itinerary)"
  - (continue|finish|resume|carry on with|go on with) [with] [my|the|our] (booking|reservation)
  - (where were we|the booking|the reservation|the itinerary)
  - read (it|that|everything) back
under_way.decline:
  - (dont|do not|not to) (hold|cancel|change) [it|that|anything] [yet]
  - (dont|do not) want to (hold|cancel|change) [it|that|anything] [yet]
  - (not yet|not now|forget it|keep it|leave it|leave it as it is|nothing|ive changed my mind|i changed my mind)
  - (have to|need to|got to|gotta|let me|better|should) (check with|talk to|talk with|speak to|speak with|ask) (my|our)
  - (hold off|sleep on it)
under_way.hedge:
  - (maybe|perhaps|probably|possibly|i guess|i think|i think so|i suppose|not sure|but|wait|if|unless)
under_way.payment:
  - (pay|paying|payment|credit card|debit card|card|charged|charge me)
under_way.no_reference:
  - (dont|do not) (have|know|remember) [it|one|that]
  - (lost|forgot|forgotten|cant find|cant remember) [it]
# What to change, with no new value yet.
part.day:
  - (a different|another|different|change the|wrong) (day|date|dates)
  - not [on] (that day|today|tomorrow|monday|tuesday|wednesday|thursday|friday|saturday|sunday)
part.flight:
  - (a different|another|different|change the|wrong) (time|airline)
  - (a different|different|change the|wrong) (flight|one)
part.passengers:
  - "[change] [the] number of (people|passengers|travelers|travellers)"
# The same, in answer to "what would you like to change?".
answer.day:
  - the (day|date|dates)
answer.flight:
  - the (time|airline|flight)
leg.1:
  - "[on|for] [the|my|our] (outbound|outgoing|outward|departing) [flight|leg|trip|one]"
  - "[on|for] the (way out|way there|flight out|flight there)"
  - "[on|for] [the|my] first leg"
  - going (out|there)
leg.2:
  - "[on|for] [the|my] second leg"
leg.3:
  - "[on|for] [the|my] third leg"
leg.last:
  - "[on|for] [the|my] (last|final) leg"
leg.back:
  - "[on|for] [the|my|our|a] (return|returning|inbound) [flight|leg|trip|one]"
  - "[on|for] [the|my|a] (way back|way home|flight back|flight home|trip back|one back)"
  - "[then] [come|coming|fly|flying|go|going|head|heading] (back|home|back home)"
# Followed by "to" or "from", this starts the next leg.
onward:
  - "[and] then [i want to|i need to|id like to|ill] [fly|go|continue|flying|going|a flight] [on|onward|onwards]"
  - (and|and fly|and go|continue|continuing|and continue) (on|onward|onwards)
  - "[and] [then] (from there|after that) [fly|go] [on]"
# Words that only look like the above.
asking:
  - (how much|booking class|booking classes|in advance|how far ahead|how early)
  - what (does|would|will) it cost
other:
  - (change planes|change of planes|no change|go back|back up)
