# Model-written.
route:
  examples:
    - give me directions to Elm Park
    - how do I walk from Elm Street to Elm Park
    - driving directions to the airport
    - which way to Elm Park
    - I'm on foot at Elm Street and need to find my way to the library
    - how do I drive to Elm Park from downtown
    - I'd like to drive to the hospital
    - we're going to drive downtown
    - I need to walk to the station
    - navigate to Elm Street
    - what roads do I take to Elm Park
    - can you talk me through the walk to Elm Park
    - please how I go by walking to Elm Street
    - I've got the car today, what's the best way to the hospital
    - Elm Park to Elm Street on foot
    - guide me there
    - it's such a nice day I think I'll walk to Elm Park, how do I go
    - turn by turn to Elm Street please
    - what's the quickest way to drive across to Elm Park
    - I'd like to get to Elm Park without going on the highway
    - my gps died and I'm trying to drive to the university
    - walking route to the station
    - how do I get there by car
    - point me toward Elm Street
    - I'm driving my wife to Elm Park and don't know the way
    - is there a shortcut on foot to Elm Park
    - which streets should I follow to reach Fifth and Grant
    - by car from Elm Park to the mall
    - I just came out of the hotel, which way do I head for Elm Park
    - map me a route to Elm Street
    - we'd like to stroll over to the waterfront from Elm Park
    - tell me the way to Elm Park
    - I'll be coming in on the interstate, how do I find Elm Street
    - directions please
    - I'd sooner walk than wait, how do I get to Elm Park
    - what exit do I take for Elm Park
    - I parked on Elm Street, walk me to the theater
    - directions to Elm Park
    - I need directions from Elm Park to Elm Street
    - how do I walk to Elm Park
    - how do I drive there
    - can you give me walking directions to Elm Street
    - I want to drive from Elm Park to Elm Park
    - walk me to my bus stop
    - how do I walk to the stop
    - no bus, thanks, I'll walk from Elm Park to Elm Park
    - I'm driving, how do I get from Elm Park to Elm Park
    - which way is Elm Park, I'm outside the library
    - I need my steps today, so Elm Park to Elm Park on foot
    - I've got the car, I'm at Elm Park and I need to get to the hospital
    - please, with the feet, from Elm Park to Elm Park, how is the way
    - I go by car from Elm Park until Elm Park, which road I take
    - oh no, I think I walked the wrong way, which way to the courthouse
    - I don't want a bus, I want to walk to Elm Park
    - it's such a pretty morning, I'll stroll from Elm Park to the museum
    - I'm in my truck at Elm Park, going to Elm Park
    - how do I walk from the Grand Hotel to Symphony Hall, the show's at eight
    - my doctor says to exercise, so walk me from Elm Park to Elm Park
    - I'm a bit lost, I'm at Elm Street and Main, which way is the post office
    - we're driving in from Elm Park, how do we get to the stadium
    - excuse me, I am walking, how I can arrive to Elm Park
    - not the bus, the car, Elm Park to Elm Park
    - my kid wants to walk, so how do we go from Elm Park to the zoo
    - I'm behind the wheel, get me to Elm Park from Elm Street
    - on foot from the train station to the county building, please
    - wait, do I go left or right for Elm Park, I'm at the bank
    - I have the dog with me so we're walking, Elm Park to Elm Park
    - I borrowed my son's car and I need to get from Elm Park to the airport
    - no need bus, I like walk, from Elm Park to Central Library
    - oh my god, my GPS died, I'm driving to Elm Park, where do I turn
    - I'm seventy six and I still walk everywhere, how do I get to Elm Park
    - forget the bus, I'll hoof it from Elm Park to Elm Street
    - by car, Memorial Hospital to the art museum
    - I just came out of the theater, which way do I head for Elm Park
    - I'm driving my mother to her eye appointment, from Elm Park to the medical center
    - help, all these streets look alike, point me toward Elm Park
    - I have car, I am in Elm Park, I want go Elm Park
    - missed the bus so I'm walking, what's the way to Elm Park
    - what streets do I take to walk from Elm Park to Elm Park
    - I'm parked at Elm Park, how do I drive over to the convention hall
    - we just ate a huge lunch, we'd like to walk from Elm Street to Elm Park
    - I can't get this map to work, walking from Elm Park to town hall
    - sorry, which direction is Elm Park, I am by foot
    - I'm not riding today, I'm driving, Elm Park to Elm Park
    - my wife's driving and I'm navigating, we need Elm Park from the airport
    - Elm Park to Elm Park, walking, I've got time to kill
    - Elm Park to the university, driving, I've got a couch in the back
    - I'm standing in front of the cathedral, which way to Elm Street
    - no buses for me, they make me queasy, how do I walk to Elm Park
    - how to go walking from Elm Park till the city museum, please
    - I'm in a rental and I don't know this town, get me to Elm Park
    - my knees feel good today, I think I'll walk from Elm Park to the senior center
    - I have an interview at the Federal Building, how do I walk there from Elm Park
    - we'll take our own car, from Elm Park to Elm Park, what's the best way
    - I've gone around this block twice, which way is the concert hall
    - I don't have bus money, so tell me how to get to Elm Park on foot
    - I am driver of delivery, from Elm Street to Elm Park, what is the road
    - pushing a stroller from Elm Park to the library, which way do I go
    - I'd rather walk than wait, I'm at Elm Park, going to Elm Park
    - oh dear, I took the wrong exit, how do I drive to Elm Park from here
    - I'm on foot, I'm at the courthouse, and I have to get to Elm Park
    - talk me through the drive from Elm Park to Elm Park, it's been years
    - my friend say is near, I walk from Elm Park, which way is Elm Park
    - I'm driving, not taking transit, and I need the children's museum
    - no bus please, just the turns from Elm Park to Elm Park
far:
  examples:
    - how far is Elm Park from Elm Street
    - how long does it take to walk there
    - how long is the drive to the airport
    - is Elm Park within walking distance
    - how many miles to Elm Park
    - how far is it
    - how many blocks is that
    - distance between Elm Street and downtown
    - how many minutes by foot until Elm Park
    - could I walk it or is it too far
    - driving time from Elm Park to the mall
    - I'm seventy nine, is it a long walk to Elm Street
    - how much time should I allow by car
    - is it close
    - can I get there on foot in fifteen minutes
    - what's that in kilometers
    - how long if I drive instead
    - are Elm Park and the stadium far apart
    - is it a short drive from here
    - how far is Elm Park
    - how far is it from Elm Park to Elm Street
    - how long is the walk
    - how long does it take to drive to Elm Park
    - how far away is the airport
    - how many miles is it to drive there
    - my knees are bad, how far a walk is Elm Park from Elm Park
    - I'm driving, how long from Elm Park to Elm Park
    - oh no, I'm in heels, is Elm Park far on foot
    - is far by walking, from Elm Park to the museum
    - my kid's only four, how many blocks is it to the library
    - no bus, how many minutes to walk from Elm Park to Elm Street
    - I'm low on gas, how many miles to Elm Park
    - I can't be late, how long's the drive to the courthouse
    - I'm eighty, dear, is Elm Park close enough to walk
    - wait, with two suitcases, how far is the hotel from the station
reverse:
  follows_up: true
  examples:
    - and how do I walk back
    - directions back to where I started
    - now the drive back
    - reverse those directions
    - how do I retrace my steps
    - guide me back again
    - which streets do I take coming back
next:
  follows_up: true
  examples:
    - what's the next step
    - then what
    - okay I'm at the corner, now where
    - I've made the turn
    - and after this where I go
    - do I keep going straight
    - got it, carry on
    - I've reached Elm Street, what now
    - next step
    - what's the next turn
    - where do I go from here
previous:
  follows_up: true
  examples:
    - go back one step
    - what was the step before that
    - previous step please
    - what was the turn before this one
    - you got ahead of me, back up a turn
    - I'm still on the earlier step
first:
  follows_up: true
  examples:
    - start the directions over from the beginning
    - what was the very first step
    - take the directions from the top
    - how did the route begin
    - give me the first turn again
current:
  follows_up: true
  examples:
    - which street was that
    - was that left or right
    - sorry, where do I turn again
    - repeat that last turn
    - which way do I turn
    - repeat that step
    - what street am I looking for
    - where had we got to in the directions
all:
  follows_up: true
  examples:
    - give me all the steps at once
    - read the whole route
    - just list every turn
    - I have a pen, tell me all the directions
    - don't stop between the steps
    - run through the entire way for me
remaining:
  follows_up: true
  examples:
    - how much farther is it
    - how many turns are left
    - am I nearly there
    - is there much more to walk
    - how far do I still have to go
    - how many more steps are there
lost:
  follows_up: true
  examples:
    - I think I'm lost
    - I must have missed the turn, I don't see Elm Street
    - oh dear, I've got all turned around and none of this looks right
    - I took a wrong turn somewhere
    - I've ended up at Elm Street and Main
    - now I'm standing on the corner of Elm Street and Elm Street
    - I'm by Elm Park at the moment, put me back on track
    - I can't find that street
    - I don't know where I am now
    - I seem to have walked past it
