# How people ask about flights. Cities, airports, airlines and aircraft come from the database, never from here.
# Where two labels match the same words, the later one wins.
include: [day_parts]
filler:
  - (list|lists|listing|listings|display|provide|name|names|look|look up|search|searching|find out|determine|inform)
  - (available|possible|scheduled|offered|offer|offers|provided|provides|used|use|uses|using|run|runs|operate|operates)
  - (all|every|various|different|only|both|either|each|such|still|currently|possibly|preferably|hopefully|kindly|very)
  - (take|taking|catch|make|making|makes|go|goes|come|comes|travel|travels|traveling|travelling|carry|carries|having)
  - (interested|prefer|preferred|preference|rather|wish|wanted|wants|plan|plans|planning|arrange|requesting|able|must|may)
  - (arrangements|options|choices|itinerary|trip|trips|journey|vacation|upcoming|details|database|service|services)
  - (serve|serves|served|serving|include|includes|including|class|type|types|kind|kinds|sort|day|days|date|number)
  - (the|a|some|that|this|same|departing|period of) time
  - time (of day|frame|period)
  - (city|area|home|local time|sometime|anytime|during|as|well|as well|being|theyre|whatre|youve|their|our|itll|wed)
  - (regarding|concerning|whether|because|since|might|something|anything|somewhere|thing|way|help|assist|great|good)
  - (want|wanna|need|like|love|trying|have|got|going|wish|able|plan|planning|prefer|possible|hoping|looking) to
  - (help me|help us|to help|to find|to know|to see|to make|to take|to get|to go|to travel|to have|to be|to do|to use)
  - (one way and round trip|round trip and one way|one way or round trip|round trip or one way)
  - (sounds|seems|looks|works) [good|great|fine|perfect|for me]
  - (hate|dislike|sick of|tired of|cant stand|nor|cant|cannot|wont|never)
  - (regular|full|total|actual|for business|person)
aside:
  - (business (trip|travel|meeting|conference|lunch|dinner|partner)|on business)
  - (breakfast|lunch|dinner) (meeting|date|party|appointment)
  - (im|i am|were|we are) running late
  - "[to] (book|reserve|buy|purchase)"
  - (booking|reservation|reservations)
affirm:
  - (this|that|the) flight (works|will work|would work|should work|will do|suits me|suits my needs|meets my needs) [for me|for us]
  - (this|that|the) flight (is|sounds|looks|seems) (good|great|fine|perfect|wonderful|acceptable)
  - (i|we) (like|love|accept) (this|that) flight
  - (thats|that is|this is) [just|exactly] the flight (i|we) (want|need)
and:
  - and
then:
  - (and then|then|then on|and on)
or:
  - (or|and or|or else|or maybe)
in:
  - (in|near)
not:
  - (other than|besides|except|except for|except on|anything but|anyone but|anybody but|apart from|excluding|avoid|avoiding)
  - (dont|do not) (want|like) to (fly|take|use|go)
from:
  - "[coming|going|starting|traveling|travelling] from"
  - (departure city|departure airport|origin|origin city|starting point) (is|to|should be|will be)
  - (out of|i live in|im in|i am in|we are in)
to:
  - (to|into|toward|towards|bound for|headed for|heading for|destination|final destination|visit|visiting)
  - (leave|leaves|leaving|depart|departing|heading) for
  - (go|goes|going|get|getting|head|heading|headed|travel|traveling|travelling) (to|into)
  - (want|need|like|have) to (go|get|travel) to
leave:
  - "[to] (leave|depart|start|begin|take off|set off|originate)"
  - (leaves|leaving|departs|departing|departure|departures|starts|starting|begins|beginning|takeoff|takes off)
  - (originates|originating|taking off)
arrive:
  - "[to] (arrive|land|reach|get in|get there|be there|be in|show up)"
  - (arrives|arriving|arrival|arrivals|lands|landing|landings|reaches|reaching|gets in|getting in|gets there)
  - (get|gets|getting) me (in|into|there|to)
back:
  - "[to] (return|come back|go back|get back|fly back|be back|head back)"
  - (returns|returning|coming back|going back|flying back|heading back|back|inbound|way back)
  - (come|coming|get|getting|fly|flying|head|heading) home
via:
  - (via|through|thru|by way of)
  - "[with|make|makes|making|has|have] [a|one] (stop|stopover|stop over|layover|connection) (in|at)"
  - "[with|make|makes|making] (stops|stopovers|layovers|connections) (in|at)"
  - (stop|stops|stopping|connect|connects|connecting) [over|off] (in|at|through)
  - (laying over|change planes|changing planes) (in|at)
between:
  - between
until:
  - (until|till)
relation.at:
  - (at|at exactly|exactly at)
relation.around:
  - "[at] (around|round about|approximately|roughly)"
  - (at about|close to|ish|in the vicinity of|near to)
relation.after:
  - (after|later than|past|later flights than)
relation.since:
  - (no earlier than|not before|not earlier than|at or after|on or after)
relation.before:
  - (before|earlier than|prior to)
relation.by:
  - (by|no later than|not later than|not after|at or before|in time for)
onward:
  - (or later|or after|and later|onwards|and afterwards|or afterwards)
backward:
  - (or earlier|or before|or sooner|at the latest)
part.midday:
  - midday
part.daytime:
  - (daytime|day time|during the day)
part.overnight:
  - (overnight|red eye|redeye|red eyes|redeyes)
half.am:
  - (am flight|am flights|in the am|the am)
half.pm:
  - (pm|in the pm)
part.early morning:
  - early am
edge.early:
  - early
edge.late:
  - late
days.weekdays:
  - (weekday|weekdays|week day|week days|during the week)
days.daily:
  - (daily|every day|everyday)
shift.0:
  - "[the|that] same (day|date)"
shift.1:
  - "[the] (next day|following day|day after|day after that|day later)"
shift.-1:
  - "[the] (previous day|day before|day before that|day earlier)"
shift.7:
  - (a|one|the) week (later|after)
cabin.first:
  - first class
cabin.business:
  - business [class]
cabin.coach:
  - coach [economy] [class]
cabin.economy:
  - (economy|economic) [class]
cabin.premium economy:
  - premium economy [class]
cabin.thrift:
  - (thrift|thrift economy|economy thrift) [class]
trip.one way:
  - (one way|oneway|1 way|one ways)
trip.round trip:
  - (round trip|round trips|roundtrip|roundtrips|there and back|return ticket|return fare|2 way)
stops.0:
  - (nonstop|nonstops|non stop|non stops|no stops|without stops|without stopping|without a stop|without any stops)
  - (no|without|without a|without any|dont want any|dont want a) (layover|layovers|stopover|stopovers)
  - (no|without) [any] stop
stops.direct:
  - (no|without) [a|any] (connection|connections|transfer|transfers|plane change|plane changes)
  - (direct|directly|straight|no connections|without changing planes|no change of planes)
stops.connecting:
  - (change|changing|switch|switching) planes
  - (connecting|connection|connections)
stops.>=1:
  - (via|through) other cities
  - (with|make|makes|making|has|have) [a] (stop|stops|stopover|stopovers|layover|layovers)
meal.meal:
  - (meal|meals|food|meal service|something to eat)
meal.breakfast:
  - breakfast [meal]
meal.lunch:
  - lunch [meal]
meal.dinner:
  - (dinner|supper) [meal]
meal.snack:
  - (snack|snacks)
propulsion.jet:
  - (jet|jets)
propulsion.turboprop:
  - (turboprop|turboprops|turbo prop|propeller plane)
rank.cheapest:
  - (cheapest|cheap|cheaper|least expensive|less expensive|inexpensive|lowest|lowest cost|lowest priced|least costly)
  - (most economical|most affordable|best deal|low cost|costs the least|cost the least|least cost|lowest price of)
  - too (expensive|pricey|costly)
rank.dearest:
  - (most expensive|highest|dearest|priciest|highest priced)
rank.earliest:
  - (earliest|first|soonest|as early as possible|as early as i can|as soon as possible)
rank.latest:
  - (latest|last|as late as possible)
rank.shortest:
  - (shortest|fastest|quickest)
rank.longest:
  - (longest|slowest)
rank.smallest:
  - (smallest|fewest seats|least capacity)
  - (smallest|least|lowest|fewest) (number of passengers|number of seats|seating capacity)
rank.largest:
  - (largest|biggest|most seats)
  - (largest|greatest|highest|most) (number of passengers|number of seats|seating capacity)
rank.fewest stops:
  - (fewest|least) [number of|amount of] (stops|layovers)
rank.most stops:
  - (most|maximum) [number of] stops
rank.closest:
  - (closest|nearest)
less.<:
  - (less than|under|below|cheaper than|fewer than|lower than)
less.<=:
  - (at most|no more than|not more than|up to|less than or equal to|a maximum of|within)
less.>:
  - (more than|over|above|greater than)
less.>=:
  - (at least|no less than|a minimum of)
transport.rental car:
  - (need a car|get a car|rental car|rental cars|car rental|car rentals|rent a car|hire a car|car hire|rent car|rentals)
transport.limousine:
  - (limousine|limousines|limo|limos)
transport.taxi:
  - (taxi|taxis|cab|cabs)
transport.air taxi operation:
  - air taxi [operation]
transport.rapid transit:
  - (rapid transit|train|trains|subway)
downtown:
  - (downtown|down town|city center|town|the city)

# A `noun` is what is asked for if it comes first. An `ask` is, wherever it stands.
noun.flights:
  - (flight|flights|plane|planes|airplane|air travel)
fly:
  - "[to] fly"
  - (flies|flying|by air)
noun.tickets:
  - "[plane|airline|air] (ticket|tickets|seat|seats)"
noun.fares:
  - (fare|fares|fair|fairs|airfare|airfares|air fare|air fares|air fair|price|prices|cost|costs|rate|rates|charges)
noun.airlines:
  - (airline|airlines|air lines|carrier|carriers|companies)
noun.airports:
  - (airport|airports)
noun.cities:
  - (cities|city served)
noun.classes:
  - (classes|classes of service|class of service|service class|booking class|booking classes|flight classes)
noun.restrictions:
  - (restriction|restrictions|restriction code|restriction codes)
noun.fare codes:
  - (fare|fair|class|fare basis|booking|class of service) (code|codes)
  - (fare|fair) (class|basis)
noun.codes:
  - (code|codes|abbreviation|abbreviations|symbol|symbols)
noun.aircraft:
  - (aircraft|aircrafts|air craft|airplanes|equipment)
noun.times:
  - "[flight] times"
noun.schedule:
  - "[flight] (schedule|schedules|timetable)"
ask.flights:
  - (and|and the|me the|the) flight (number|numbers)
ask.fares:
  - know the (cost|price|fare)
  - how (much|expensive)
  - (flight|ticket|tickets) (cost|costs|price|prices|fare|fares)
  - what (does|would|will) (it|that) (cost|run|come to|set me back)
ask.airlines:
  - (which|what) (airline|airlines|carrier|carriers)
  - who (flies|operates)
ask.aircraft:
  - (type|types|kind|kinds|sort) of (aircraft|aircrafts|air craft|airplane|airplanes|plane|planes)
  - (which|what) (aircraft|airplane|airplanes|plane|planes)
ask.capacity:
  - "[seating] (capacity|capacities)"
  - how many (seats|people|passengers)
ask.airports:
  - (where is|wheres|located|time zone|minimum connection time)
  - (which|what) (airport|airports)
  - where does (it|that|that one|the flight|this flight) (leave|depart|land|arrive|take off)
ask.cities:
  - (which|what) (city|cities)
ask.times:
  - what (time|times)
  - when (does|do|will|would)
  - (departure|arrival) (time|times)
  - time of (arrival|departure)
ask.duration:
  - how (long|much time)
  - (duration|flying time|travel time|transportation time)
ask.stops:
  - where do (they|those) stop
  - how many (stops|layovers|stopovers|connections)
  - (where|does) [does] (it|that|that one|the flight) (stop|connect)
  - (is|are) (it|that|that one|this|they|those) [a] (nonstop|non stop|direct)
  - (number of|any) (stops|layovers)
ask.restrictions:
  - (is|are) (it|that|they|the ticket|the tickets|the fare|this ticket) [a] refundable
  - (is|are|will) [the|my|our|this|that|these] (ticket|tickets|flight|fare) [be] refundable
  - (is|are) (this|these|those) [a] refundable
  - (if|whether|whether or not) (its|it is|theyre|they are|the ticket is|the tickets are|my ticket is) refundable
  - get a refund
  - "[to] refund (it|the ticket|my ticket)"
ask.days:
  - (which|what) days [of the week]
ask.ground:
  - (ground|grounds) (transportation|transport|travel|service|services|fare|fares)
ask.distance:
  - (how far|distance|how many miles)
transportation:
  - (transportation|transport)
define:
  - (mean|means|meaning|stand for|stands for|explain|define|describe|definition|designate|short for|difference)
count:
  - (how many|total number of|the number of)
tally:
  - (each airline|the most flights|the most|more flights than|than any other [airline])
refundable:
  - (refundable|flexible|unrestricted|no restrictions|without restrictions)
alone_traveller:
  - (just me|just be me|for myself|the only one|just myself|only me|by myself|alone|on my own|solo)
  - the only (person|passenger|traveler|traveller)
any.airline:
  - (any|all|whichever|whatever) [other] (airline|airlines|carrier)
  - "[the] airline (doesnt|does not) matter"
  - "[i] (dont|do not) [really] (care|mind) (about|about the|which|what) (airline|airlines|carrier)"
  - "[it] (doesnt|does not) matter (which|what) (airline|airlines|carrier)"
  - (no|dont have a|dont have an|do not have a|do not have an) (airline preference|preferred airline)
  - (no preference|not picky|not fussy|not particular) (on|for|about|of|in|regarding) [the] (airline|airlines|carrier)
any.cabin:
  - (any|whichever|whatever) (class|cabin|seating class|ticket class)
  - "[it] (doesnt|does not) matter (which|what) (class|cabin)"
  - "[i] (dont|do not) (care|mind) (about|about the|which|what) [seating] (class|cabin)"
  - (no preference|not picky|not fussy|not particular) (on|for|about|of|in) [the] (class|cabin|seating)
  - any (type|kind) of (seat|seats|seating)
  - (class|seating) (doesnt|does not) matter
  - (no|dont have a|do not have a) (seat|seating|class|cabin) preference
any.date:
  - (any|whichever|whatever) (day|date)
any.depart:
  - (any time|anytime|all day|any time of day|whenever)
any.stops:
  - (direct|nonstop|non stop) (and|or) connecting
  - (any number of stops|stops are (fine|ok|okay)|connections are (fine|ok|okay))
  - (doesnt|does not) (have|need) to be (nonstop|non stop|direct)
  - (dont|do not) mind [a] (stop|stops|stopping|connecting|connection|layover)
  - (dont|do not) need [a] (nonstop|non stop|direct)
any.price:
  - (any price|whatever the price|whatever it costs)
anywhere:
  - (anywhere|everywhere|any city|all cities|various cities|all airports|any airport|other cities|any other city)
  - (other airports|another city)

# Talk about what was last said.
query.it:
  - (it|that one|this one|that flight|this flight|that fare)
query.those:
  - (those|these|them|they|their|of those|of these|of them|which one|which ones|ones)
query.same:
  - (what about|how about|the same|same thing|instead)
query.more:
  - (more|others|the rest|what else|anything else|something else|keep going|go on|next|next one|next ones)
  - (other|another|more|different) (one|ones|flight|flights|option|options|choices)
query.all:
  - (read|list|hear|show) [me] (them|all of them|them all)
query.out:
  - (onward|outbound|outgoing|way out|way there)
query.later:
  - (later|too early)
query.earlier:
  - (earlier|sooner|too late)
pick.1:
  - "[the] first (one|option)"
  - the first
pick.2:
  - "[the] second (one|option|flight)"
  - the second
pick.3:
  - "[the] third (one|option|flight)"
  - the third
pick.last:
  - the last (one|option)
