# How riders ask about buses. Stops and routes come from the database, never from here.
include: [day_parts]
filler:
  - "[for] (my|a|our|the) (trip|journey)"
  - (route|number|line|stop|stop number|bus stop|side|area|time|what time|schedule|timetable|times|service)
  - (take|taking|catch|catching|ride|riding|board|go|goes|run|runs|running|come|comes|coming|travel|be|due|gets|get on)
  - (want|wanna|need|like|trying|have|got|going|gonna) to (go|get|take|catch|know|ride|travel|find out)
  - "[the] (corner|intersection) of"
  - (near|nearby|close to|over|down|along|there|available|scheduled|possible)
affirm:
  - (this|that|the) bus (works|will work|is fine|is good)
  - (ill|i will|well|we will) take (it|that|that one|this one|that bus|this bus)
  - "[to] (book|reserve) (this|that) (bus|one|trip|ride)"
# Words that would otherwise lead to a place, or pass for a route or an hour.
aside:
  - (want|need|like|love|wish|trying|hoping|looking|ready|have|able|plan|planning|intend) to
  - to (book|reserve|buy|purchase|pay)
  - (wanted|want you|need you|like you) to
  - (destination|arrival|departure) [bus] (station|stations|stop|stops)
  - departing [bus] (station|stop)
  - (this|that) one
  - (one|1|2|3|4|5|6|7|8|9) (seat|seats)
  - (seats for|room for) (one|1|2|3|4|5|6|7|8|9)
query.ride:
  - "[go|get] back to (the|my) (bus|buses)"
  - (want|wanted|need|like) to (take|catch|ride)
  - (bus|buses|busses|a ride|bus times|bus schedule|directions|transit)
from:
  - "[leave|leaves|leaving|depart|departs|departing|start|starting|coming|going|calling|traveling|travelling] from"
  - (leave|leaves|leaving|depart|departs|departing|out of)
  - (start|starting|board|boarding|board the bus|get on|getting on|waiting|standing|pick me up) (at|in|on)
  - (im|i am|were|we are) [currently|now|right now|still|already|just] [over|here|down|up|out|staying|stuck] (at|in|on|near|by)
  - (i|we) (live|stay) (at|in|on|near|by)
to:
  - "[go|goes|going|get|getting|head|heading|headed|travel|traveling|travelling|take me|get me] (to|toward|towards|into)"
  - (want|wanna|need|like|trying|have|got) to (go|get|travel) to
  - (bound for|headed for|heading for|destination [is]|get off at|getting off at)
  - (leave|leaves|leaving|depart|departs|departing) for
  - (want|need|like|plan|planning|going) to (visit|reach)
# Leads to a destination if a place follows, but as often to something else.
for:
  - for
at:
  - (at|around|at about|at around|round about|stop at|stops at|stopping at)
after:
  - (after|no earlier than|not before|nothing before|nothing earlier than|later than|from about)
  - (leave|leaves|leaving|depart|departs|departing) (at|around|after)
  - (cant|cannot|can not|wont|will not|dont want to|not) [be] (leave|leaving|go|start|ready|free|done) (before|until|till)
by:
  - (by|before|no later than|in time for)
  - (dont|do not) (need|have) to (be in|be there|get there|arrive) (till|until)
leave_by:
  - (leave|leaves|leaving|depart|departs|departing) (by|before)
arrive:
  - "[to] (arrive|arrives|arriving) [at|in]"
  - "[to] (get|gets|getting|be|make it) there"
  - "[to] be (at|in)"
via:
  - (via|by way of)
  - (go|goes|going|pass|passes|passing|run|runs) (through|past)
# Rules out a route, if one follows.
avoid:
  - (avoid|avoiding|without|except|except for|anything but|any bus but|other than|not on|stay off|skip)
now:
  - "[right|just] now"
  - (as soon as possible|as soon as i can|asap|a s a p|immediately|right away|soon|soonest)
timing.first:
  - (first|earliest) [one|bus]
timing.last:
  - (last|latest|final) [one|bus]
  - how late can (i|we) (leave|stay at|stay in|stay on)
query.next:
  - next [one]
query.later:
  - "[the] [one|bus] after (that|this|it) [one]"
  - "[a|the|any|anything|something] (later|following) [one|bus]"
  - (the second one|another one|another bus|what else|anything else|too early|too soon)
  - (ill|i will|i might|i wont|i cant|i will not) (miss|make|catch) (it|that|that one)
  - (i|we) [just] missed (it|that|that one|the bus|my bus|that bus)
  - (it|the bus|my bus|that bus) (never|didnt|did not) (came|come|showed|show|arrived|arrive|turned|turn|stopped) [up]
  - (it|the bus|my bus|that bus) (was full|went past|drove past|drove by|passed me|passed me by|just left)
query.earlier:
  - "[the] [one|bus] before (that|this|it) [one]"
  - "[a|an|the|any|anything|something] (earlier|previous|sooner) [one|bus]"
  - too late
query.original:
  - "[no] [go back to] the (first|original) (one|bus) (you said|you gave me|you mentioned|you told me|again|was better|was fine)"
  - "[no] [go back to] the original (one|bus)"
  - "[no] go back to the first (one|bus)"
query.back:
  - "[on] [the] (way back|way home|return trip|return journey|return)"
  - (coming|come|going|get|getting|head|heading|bus|trip|ride|take|catch|and) back
  - (back again|home again|returning|round trip)
  - (and|then|back|coming|come|going|heading|get|getting|be|bus|ride|trip|journey|return|returning) home
  - (then|be|one|journey|travel|what about|how about) back
  - (to|i) go back
query.reverse:
  - "[the] (other way|other way around|other way round|other direction|reverse|opposite direction)"
query.routes:
  - (which|what) (buses|busses|bus|routes|route|lines|line) (stop|stops|serve|serves|come|comes|pass|passes) [here|there|by]
  - (which|what) (buses|busses|routes|lines) [are there|are|can i (get|take|catch)|leave|run|go] [here|there]
  - what (stops|comes|runs) (here|there|by)
  - what stops
query.departures:
  - (departures|next departures|whats coming|whats leaving)
query.code:
  - (whats|what is|tell me|give me) [the|its|my|that] (stop|stops) (number|code) [for|of|at]
  - (whats|what is) the (number|code) (of|for|on) (that|the|my|this) stop
query.duration:
  - how long [does it take|is it|will it take|is the (ride|trip)]
query.arrival:
  - (when|what time) (does|will|would|do) (it|that|that one|i|the bus) (arrive|get there|get in)
query.boarding:
  - where (do|can|should) i (catch|get|board|get on|wait for) [it|that|the bus]
  - where does (it|that) (leave|stop) [from]
  - "[from] where (is it leaving|will it leave|does it depart) [from]"
  - (where|what|which) is the (departure|boarding) (stop|station)
  - (which|what) stop [is that]
  - (which|what) (street|corner) is (that|it) [on]
  - (which|what) corner
  - (when|what time) does (it|that) leave
  - (which|what) (bus|route|number) (is|was) (it|that)
query.changes:
  - do i (have|need) to (change|transfer)
  - (is it|is that) direct
query.alighting:
  - where (do|should) i get off
query.next_step:
  - "[whats|what is] [the] next (step|leg|part)"
  - (then what|and then what|what then|what next)
query.previous_step:
  - "[the] previous (step|leg|part)"
  - (back a step|back one step|the step before)
query.steps:
  - (step by step|one step at a time|a step at a time)
query.frequency:
  - how (often|frequently) [does it run|does it come|do they run|do they come]
query.contact:
  - who (do|can|should) i (call|phone|ring|contact)
# Asks for the number only of an agency that is named.
phone:
  - "[whats|what is] [the] (phone|telephone|contact) number [for|of]"
query.earliest:
  - how early [does|do|is|are] [it|they] [start|begin] [running]
  - (start|starts|begin|begins) (running|service|operating)
query.latest:
  - how late (does|do|will|can) [it|they|i]
  - (until|till|up to) (what time|when|how late)
  - (stop|stops|quit|finish) (running|service|operating)
query.runs:
  - (does it|do they|will it) (run|operate)
  - (operate|operates|operating|in service)
query.stops:
  - (what|which) (stops|stations) (does|do|are on|is on) [it] [make]
  - (list|read|read me|tell me|what are) [all] (the|its) (stops|stations) [on|of|for]
days.weekdays:
  - "[on] [a] (weekday|weekdays|week day|week days|workdays)"
  - (during the week|monday to friday|monday through friday)
days.weekend:
  - (weekend|weekends)
days.holidays:
  - "[on] [a|the] [public|bank] (holiday|holidays)"
query.time_now:
  - (what time is it|whats the time) [now|right now]
query.faster:
  - "[a|an|anything|something] (faster|quicker|express) [one|bus|way|route]"
  - "[the] (fastest|quickest) [one|bus|way|route]"
  - "[thats|that is|that takes|it takes] too (long|slow)"
query.shortest_ride:
  - "[whichever] [bus|one] [has|with] (a shorter|the shortest|shortest) (one|ride|trip)"
query.walking:
  - "[with] [the] (less|least|minimal) walking"
query.slow_walker:
  - (i walk slowly|slow walker)
query.with_wheelchair:
  - (i use|im in|i am in|im using|using|in|with) [a|my] wheelchair
query.with_bike:
  - (i have|ive got|im bringing|im taking|with) (a|my) (bike|bicycle)
query.no_preferences:
  - (no|forget my|clear my) preferences
query.no_changes:
  - "[the] (fewest|fewer|least) (transfers|changes)"
  - "[is there] one (without|with no) (changing|a change|changes|a transfer|transfers)"
  - (no|without|without any|without a) (transfer|transfers|transferring|changes|changing)
query.fare:
  - (how much|fare|fares|price|cost|ticket|tickets) [is it|does it cost]
query.live:
  - (is it|is that|is the bus|is my bus) (late|on time|delayed|running late|running on time)
query.booking:
  - (book|reserve) (it|that|a seat|seats|me a seat|a ticket|tickets|me a ticket|me tickets|my seat)
  - (buy|purchase) (a ticket|tickets|the tickets)
  - (make|need) a (reservation|booking)
query.facilities:
  - (stroller|strollers)
query.access:
  - (wheelchair|wheelchairs|wheelchair accessible|accessible|ramp)
query.bikes:
  - (bike|bikes|bicycle|bicycles|bike rack|bike racks)
query.payment:
  - "[how much is] [a|the] (day|daily|weekly|monthly|annual|bus) (pass|passes)"
query.transfer_fare:
  - (is|are) [the|a] (transfer|transfers) (free|extra|included)
  - how much (is|are|does) [the|a] (transfer|transfers) [cost]
query.on_demand:
  - (on demand|dial a ride|microtransit|flex) [service|bus|van]
# A feed's categories of rider are matched by these words too.
rider.adult:
  - "[for] [a|an] (adult|adults|regular|standard|general|full fare)"
rider.senior:
  - "[for|as] [a] (senior|seniors|senior citizen|senior citizens|elderly|pensioner|pensioners|retiree|retirees|older adults)"
rider.child:
  - "[for] [a|my] (child|children|childs|childrens|kid|kids|toddler|toddlers|youth|youths|teen|teens|teenager|teenagers)"
rider.student:
  - "[for|as] [a] (student|students)"
rider.disabled:
  - "[for|with] [a] (disabled|disability|disabilities|handicapped|medicare)"
rider.veteran:
  - "[for|as] [a] (veteran|veterans|military)"
rider.reduced:
  - (reduced|discount|discounted|discounts|concession|concessions|low income)
direction.north: ["(northbound|north bound|going north|heading north|headed north)"]
direction.south: ["(southbound|south bound|going south|heading south|headed south)"]
direction.east: ["(eastbound|east bound|going east|heading east|headed east)"]
direction.west: ["(westbound|west bound|going west|heading west|headed west)"]
direction.in: ["(inbound|in bound)"]
direction.out: ["(outbound|out bound)"]
query.side:
  - (which|what) side [of the (street|road)]
query.any_route:
  - (any|another|a different|some other|any other|other) (route|routes|line)
  - (any bus|any other bus|other buses)
query.catch:
  - "[in time] (to catch|to make|for) (that|this|the|my) (flight|plane)"
  - (to catch|in time for|in time to catch) (it|that)
query.meet:
  - (when|after|once) (i|we|it|my flight|the flight|that flight|the plane) (land|lands|get in|gets in)
  - (my|our) (flight|plane) (lands|gets in|arrives)
# These count as questions only where live_cues.py finds that they are.
cue.live:
  - "[running] (late|early|on time|on schedule|behind|behind schedule)"
  - (delayed|held up|cancelled|canceled)
  - "[any] [a] (delay|delays|cancellations)"
  - how (late|far behind)
  - (is|are) (it|that|they|the bus|my bus|the buses) still (running|coming)
cue.where:
  - (where is|wheres)
cue.whereabouts:
  - (where is|wheres) (it|my bus|the bus|that bus|my ride) [now|right now|at]
  - where (my|the) bus is [now|right now]
  - how (far|far away|far off|close|near|many stops away) is (it|my bus|the bus)
  - how many stops away
  - has (it|my bus|the bus) (left|gone|come|passed|been) [yet|already]
  - is (it|my bus|the bus) (coming|on its way|close|nearby|almost here|nearly here) [yet]
  - (did i miss|have i missed) (it|my bus|the bus)
  - (track|locate) (it|my bus|the bus)
cue.alerts:
  - "[any] [service] (detour|detours|detoured|diversion|diversions|diverted|rerouted|reroutes)"
  - "[any] [service|rider] (alert|alerts|notice|notices|advisory|advisories|disruption|disruptions)"
  - "[any] (service changes|stop closures|closed stops)"
cue.trouble:
  - any (problems|issues|trouble)
  - "[any] closures"
  - closed
cue.more:
  - "[tell me|hear|say] more"
  - (go on|keep going|continue)
  - "[the] (next|other) (notice|notices|alert|alerts)"
cue.details:
  - "[more|the] (detail|details)"
  - more (information|info|about that|about it)
  - (why|why is that|how come)
