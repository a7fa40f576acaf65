# How people ask about the weather. Places come from the table of cities and the database, never from here.
include: [day_parts]
filler:
  - (supposed|suppose|expected|likely|predicted|set) [to]
  - (look|looks|looking|feel|feels|doing|happening|getting|gets|being|stay|still|much|very|quite|lot|current|currently)
  - (wonder|wondering|curious|wish|require|plan|planning|expect|expecting|expectation|expectations|prediction|opinion)
  - (update|report|conditions|level|levels|speed|chance|chances|odds|probability|risk|percent|percentage|amount)
  - (look|looking) (at|into|up)
  - take a look [at]
  - (check|checking|find out|hear|bring|take|wear|pack|carry|use|switch to|kind of|sort of|might|may|shall|itll|hows)
  - (in the|for the|at the) (park|beach|city|game|stadium|mountains|world|future)
  - (in|at|for) (general|fact|all|least|sure|example|work|school|once|advance)
  - (city|town|area|region|location|metro|the city of|the town of|over|down|by|before|after|around|during|all day|day|whether)
  - (that|the same|same) (day|date|time|place|city)
  - (good|nice|bad|ok|okay) (day|out|outside)
  - (be|it) (nice|bad)
  - (last|past|ago|fell)
  - "[any] (better|worse|nicer|different|improvement)"
# A "there" that is no place, unless it comes after the question: "how cold it is there".
existential:
  - (is|are|was|were|will|would|could|might|isnt|arent|hi|hey|hello) there [any|a|an|be|going to be|gonna be]
  - (if|whether|when|think) there (is|are|will be|might be)
at:
  - (in|at|for|near|around)
  - (what|how) about
toward:
  - (to|from|of|about|through|thru|till|until|than)
# The weather is only a cause here.
aside:
  - (because of|due to|despite) [the|this|bad|all this|all the] (weather|snow|rain|storm|fog|wind)
here:
  - "[right|around|over|out] here"
  - (outside|outdoors|local|locally|downtown|in town|at home|back home|near me|where i am|my area|this area|my city)
there:
  - "[over|out|down|up] there"
  - (at|in|for) (my|the|our) destination
  - where (im|i am|were|we are) (going|headed|flying)
  - for (my|the|that|our) (trip|flight)
arrival:
  - (when|by the time) (i|we|it|he|she|they) (land|lands|arrive|arrives|get in|gets in|get there|gets there|get off)
  - (when|by the time) (my|the|that|our) (flight|plane|bus) (lands|arrives|gets in|gets there)
  - (on|upon|at) [my|our] arrival
airport:
  - "[international] airport"
query.general:
  - (weather|weathers|weatherman|weather wise|weatherwise|the whether)
  - (whats|what is|hows|how is) it [like|looking|doing] (outside|out there)
  - (whats|what is) it like (out|there|over there)
  - (is it|will it|itll) [going to|gonna|supposed to] be (nice|a nice day|nice out|nice outside)
  - is it nice (out|outside)
query.forecast:
  - (forecast|forecasts|outlook|4 cast|for cast)
query.temperature:
  - (temperature|temperatures|temp|temps|how many degrees|wind chill|windchill|heat index)
  - (how|it|its|be|get|getting|very|too|that) (hot|cold|warm|chilly|freezing)
  - (how cool|be cool|below freezing|below 0|above freezing|hotter|colder|warmer|cooler|warm up|cool down|cool off)
query.high:
  - (the|todays|tomorrows) (high|highs|maximum) [temperature]
query.low:
  - (the|todays|tonights|tomorrows) [overnight] (low|lows|minimum) [temperature]
query.coat:
  - (a|my) [warm|winter|heavy] (coat|jacket|sweater)
  - (what should i|what to) wear
  - how should i dress
query.rain:
  - (rain|rained|rains|raining|rainy|rainfall|showers|drizzle|drizzling|precipitation|pouring)
  - (be|stay|it|get) (wet|dry)
  - (it|to|gonna|any|of) (reign|rein|reigning)
# A label may ask several things. `present` goes back to now from whatever day was last asked about.
query.rain+present:
  - (is it|its) [still] raining
  - "[when will it|when is it going to|when does it] stop raining"
  - when (will|does) the rain (stop|end|let up)
query.snow+present:
  - (is it|its) [still] snowing
  - "[when will it|when is it going to|when does it] stop snowing"
  - when (will|does) the snow (stop|end|let up)
query.umbrella:
  - (umbrella|umbrellas|raincoat|rain coat|rain jacket|brolly)
query.snow:
  - (snow|snowed|snows|snowing|snowy|snowfall|snowstorm|sleet|flurries|blizzard|icy|freezing rain)
query.thunder:
  - (thunder|thunderstorm|thunderstorms|thunder storm|thunder storms|lightning|storm|storms|stormy)
query.wind:
  - (wind|winds|windy|breezy|gusts|gusty)
query.humidity:
  - (humid|humidity|muggy)
query.sky:
  - (sunny|sunshine|cloudy|clouds|overcast|fog|foggy|any sun|be clear|clear up)
query.warnings:
  - (warning|warnings|advisory|advisories|watches|severe weather|tornado|tornadoes|hurricane|hurricanes|flooding)
  - "[severe] (weather|storm|winter storm|flood|tornado|hurricane|heat|wind|snow|thunderstorm) (alert|alerts|watch|watches)"
  - "[severe] (weather|storm|winter storm|flood|tornado|hurricane|heat|wind|snow|thunderstorm) (warning|warnings|advisory|advisories)"
query.unsupported:
  - (sunrise|sunset|sun rise|sun set|pollen|air quality|uv|uv index|tide|tides|air pressure|barometric pressure|visibility)
# Questions cut down to one word, which they can be only once the weather is the subject.
elliptical.temperature:
  - (hot|cold|warm|chilly|freezing|degrees)
elliptical.high:
  - (high|highs)
elliptical.low:
  - (low|lows)
elliptical.warnings:
  - (alert|alerts)
query.next_day:
  - "[the] (next|following) day"
  - "[the] day after [that]"
query.previous_day:
  - "[the] (day before|previous day)"
query.retry:
  - (try|check|ask) [it|that] again
  - (retry|any luck|anything yet)
query.elsewhere:
  - (another|a different|some other) (city|place|town)
  - (somewhere|someplace) else
query.namesake:
  - (the|an) other one
query.celsius:
  - "[degrees] (celsius|centigrade|celcius|metric)"
  - (kilometers|kilometres) (an|per) hour
query.fahrenheit:
  - "[degrees] (fahrenheit|farenheit|imperial)"
  - miles (an|per) hour
# With no day named, these point ahead, where "is it raining" points at now.
ahead:
  - (will|wont|itll|going to|gonna|later|later on|supposed to|suppose to|expected|expect|chance|chances)
onset:
  - when (will|is|does|should|do)
  - (which|what) (day|days)
time.now:
  - (right now|now|at the moment|currently|current|at present)
part.night:
  - overnight
days.+0:
  - (todays|later today|rest of the day)
days.+1:
  - tomorrows
days.-1:
  - (last night|last week|yesterdays)
days.weekend:
  - "[this|the|this coming] (weekend|weekends)"
days.next_weekend:
  - next weekend
days.week:
  - (this|the|rest of the|the coming) (week|weeks) [ahead]
  - "[the] (next|coming) (few|couple of|several|3|4|5|6|7|10) days"
  - "[the] (this|next|coming) (1 week|1 weeks|2 days)"
  - (3|5|7|10) day
  - (extended|weekly|long range)
days.next_week:
  - next (week|weeks)
command.goodbye:
  - (thats|that is|thatll be|that will be|thatll do|that will do) it [for now|for today]
