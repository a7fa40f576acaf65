# How people ask about a flight's status. Airlines and places come from the database, never from here.
include: [day_parts]
filler:
  - (still|yet|already|currently|supposed to|scheduled|expected|due|running|right now|time|number|going to be|gonna be)
  - (hes|shes|theyre|he|she|they|his|her|their|our|whether|had|hasnt|isnt|airport|mine|should be)
  - (moms|dads|mothers|fathers|wifes|husbands|sons|daughters|friends)
  - (booked on|check on|checking on|checking|find out|look up|calling about)
  - (last|past)
  - the (first|second|third|last) one
flight:
  - (flight|plane) [number|no]
from:
  - (from|out of)
  - (coming|coming in|comes|originating|starting) from
leave.departure:
  - (leave|leaves|leaving|depart|departs|departing|departure|takes off|take off|taking off)
to:
  - "[going|goes|headed|heading] (to|into)"
  - (bound for|headed for)
arrive.arrival:
  - (arrive|arrives|arriving|arrival|land|lands|landing) [in|at|into]
  - (get|gets|getting|come|comes|coming|due) in
  - (get|gets|getting) (there|here)
# Someone who meets a flight means its arrival, and someone who brings a passenger its departure.
query.arrival:
  - (pick|picking) [him|her|them|someone|somebody] up
  - (pickup|collect|collecting|fetch|fetching|meet|meeting)
query.departure:
  - (drop|dropping) [him|her|them|someone|somebody] off
at:
  - (at|around|about|at about|at around|round about)
part.night:
  - (red eye|redeye|overnight)
yesterday.night:
  - last (night|nights)
query.when:
  - (when|whens|what time|eta|e t a)
query.where:
  - (where is|wheres)
query.status:
  - (status|update|news|on time|on schedule|delayed|delay|delays|held up|behind schedule)
  - (running|how) late
  - (cancelled|canceled|cancellation|called off|diverted|rerouted)
  - (is|was|been|got) cancel
  - still (on|going|flying|operating)
  - what (happened|is happening) (to|with)
  - (whats|what is) (happening|going on) with
  - (track|tracking)
  - (late|early)
leave.left:
  - (left|departed|taken off|took off|in the air|airborne|boarding|boarded)
arrive.landed:
  - (landed|arrived|touched down|on the ground|got in|gotten in|in yet) [in|at]
query.gate:
  - "[what|which|whats the|what is the] (gate|gates) [number] [is it|is that|was it|was that]"
query.terminal:
  - "[what|which|whats the|what is the] (terminal|concourse) [is it|is that|was it|was that]"
query.why:
  - (why|how come|the reason)
query.later:
  - "[the] next (one|flight)"
  - "[the] (one|flight) after (that|it)"
  - "[a|the] later (one|flight)"
query.earlier:
  - "[the] (one|flight) before (that|it)"
  - "[an|the] (earlier|previous) (one|flight)"
query.another:
  - (another|a different|one more) (flight|one)
unsure:
  - "[i] (dont|do not) (know|have|remember) [it|that|the number|the flight number|a number|the time]"
