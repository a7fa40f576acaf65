# How people ask the way. Streets and places come from the database, never from here.
filler:
  - (located|exactly|right now|currently|at the moment|away|over|still|around here|way|best way|route|step by step)
  - (go|going|get|getting|take|takes|head|heading|be|place|places|things|anything|something|good|instead)
  - "[the] (corner|intersection|junction) of"
  - (reported|reports|problems|planned|expected|bad|looking)
aside:
  - (want|need|like|wanted) to (know|see|check|hear|find out)
  - (is there|are there|find|find me|need|want|looking for) (a|an|any|some)
# Before a way of travelling, these rule it out.
unable:
  - (cant|cannot|can not|unable to|rather not|without|too far to|too tired to)
from:
  - "[starting|start|coming|leaving] from"
  - (im|i am|were|we are) [now|standing|currently|parked] (at|in|on|near|by|outside|in front of|next to)
  - (starting at|start at|between|i can see|i see)
to:
  - (to|toward|towards|as far as)
near:
  - (near|near to|close to|next to|around|by|at|in|outside)
on:
  - (on|along)
query.where:
  - (where is|wheres|where are|whereabouts is|where can i (find|get|buy)|where would i find|location of)
  - "[whats|what is] the address [of|for]"
  - (what|which) (street|neighborhood|neighbourhood|part of town|corner) is
query.near:
  - (whats|what is|what else is|anything|is there anything) (near|nearby|around|close to|close by|next to)
  - (nearby|close by|in the area|within walking distance)
query.nearest:
  - "[where is the|wheres the] (nearest|closest)"
query.far:
  - how far [away] [is|is it|are we]
  - "[whats|what is] the distance"
  - how many (miles|kilometers|blocks) [is|is it]
  - how long (a|is the) (walk|drive)
  - is (it|that) (far|walkable)
  - how long [does it take|will it take|would it take|is it]
query.route:
  - (directions|direction to|guide me|direct me|navigate|which way is|which way|the way to)
  - how (do|can|would|should) (i|we|you) (get|go)
  - (how to get|take me|get me|lets go)
mode.walk:
  - (walk|walking|on foot|by foot)
mode.drive:
  - (drive|driving|drove|by car)
  - (in|take|took|taking|with) (the|my) car
query.reverse:
  - "[the] (way back|return trip|other way round|other way around|reverse)"
  - (and|get|getting|directions|take me|me) back
  - back to where (i|we) started
query.traffic:
  - "[hows|how is] [the] (traffic|congestion)"
  - (roadworks|roadwork|road works|road work|construction|work zones|road conditions|road report|road reports)
  - "[road|lane|street] (closure|closures)"
  - (accident|accidents|crash|crashes|incident|incidents)
  - (roads|streets|lanes) [are] (closed|blocked)
  - (how are|hows) the roads
query.closed:
  - (closed|open|blocked|clear)
query.on_way:
  - (on|along) (the|my|our|that|this) (way|route) [there]
query.more:
  - (more|any more|anymore|what else|anything else|others|any others|the others|another|another one|the rest)
  - "[the] next (nearest|closest) [one]"
query.next:
  - "[whats|what is] [the] next [step|one|turn]"
  - (then what|now what|what now|and then|what then|go on|continue|carry on|keep going|ready|done|got it|after that)
  - (im|i am|were|we are) (there|here|ready)
  - (i did that|did that|done that|i made the turn|i turned)
  - (what|where) do i (do|go) (now|next|then)
  - "[go] back to (the|my) directions"
query.previous:
  - (back|go back|back up|previous|previous step|previous one|last step|step before|one before|before that)
  - "[go] back (a|one) step"
query.first:
  - (from the top|from the start|from the beginning|first step)
query.current:
  - (where was i|where were we|which street|what street|which street was that|what street was that|left or right)
query.all:
  - (all of it|all of them|all at once|all the steps|every step|the whole thing|the whole route|the whole way|it all)
  - all [of] the directions
query.remaining:
  - how (much|far) (further|farther|longer|more|is left|to go|left)
  - how many (more steps|steps|more turns|turns) [left|are left|to go]
  - (are we|am i) (nearly|almost) there [yet]
  - are we there yet
query.lost:
  - (im|i am|were|we are|i got|i think im) lost
  - (lost|wrong turn|wrong way|i missed the turn|i missed it|i missed my turn|i went too far|where am i)
  - i (cant|cannot|dont|do not) (find|see) (it|that|that street|the street)
side.north:
  - (northbound|north bound|going north|heading north|north)
side.south:
  - (southbound|south bound|going south|heading south|south)
side.east:
  - (eastbound|east bound|going east|heading east|east)
side.west:
  - (westbound|west bound|going west|heading west|west)
point.there:
  - (there|it|that|that place)
point.here:
  - (here|where i am|my location)
  - (near|around|close to|to|from) (me|us)
point.stop:
  - (my|the|that|our) [bus] stop
kind.stop:
  - (bus stop|bus stops)
  - (what|which|any) stops
kind.library:
  - (library|libraries)
kind.cafe:
  - (cafe|cafes|coffee|coffee shop|coffee shops|cup of coffee)
kind.food:
  - (restaurant|restaurants|food|lunch|dinner|breakfast)
  - (somewhere|something|place|places|anywhere) to eat
kind.bar:
  - (bar|bars|pub|pubs)
kind.bank:
  - (bank|banks)
kind.atm:
  - (atm|atms|a t m|cash machine|cashpoint)
kind.pharmacy:
  - (pharmacy|pharmacies|drugstore|drug store|chemist)
kind.hospital:
  - (hospital|hospitals|emergency room)
kind.groceries:
  - (supermarket|supermarkets|groceries|grocery|grocery store|grocery stores|convenience store)
kind.post_office:
  - post (office|offices)
kind.park:
  - (park|parks)
kind.parking:
  - (parking|parking lot|parking garage|car park)
  - (somewhere|anywhere|place|where) to park
  - (can|do) i park
kind.fuel:
  - (gas|gas station|gas stations|petrol station|fuel)
kind.toilets:
  - "[public] (toilet|toilets|restroom|restrooms|bathroom)"
kind.hotel:
  - (hotel|hotels|somewhere to stay|place to stay)
kind.museum:
  - (museum|museums|gallery)
kind.school:
  - (school|schools)
kind.university:
  - (university|universities|college|colleges)
kind.station:
  - "[subway|metro|train|railway] (station|stations)"
kind.police:
  - police [station]
kind.place_of_worship:
  - (church|churches|place of worship)
kind.theatre:
  - (theater|theaters|theatre|theatres)
kind.cinema:
  - (cinema|cinemas|movie theater|movies)
