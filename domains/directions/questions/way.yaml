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
