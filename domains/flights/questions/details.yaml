# Model-written.
fares:
  examples:
    - how much is a flight from Boston to Denver
    - how much is it
    - what's the cheapest fare to Miami
    - show me the fares from Dallas to Atlanta
    - what does first class cost
    - round trip price please
    - what would it run me to fly to Seattle
    - airfare Chicago to Phoenix
    - how much money is ticket for Los Angeles
    - is it cheaper on a Tuesday
    - what's the price on the second one
    - I'm on a fixed income, what's the least I could pay to get to Tampa
    - what does Delta charge for that
    - one way fares to Houston
    - what's the total for the three of us
    - are tickets to London expensive in June
    - give me a ballpark cost for Pittsburgh to Orlando
    - how much more is business
    - does that price include tax
    - what's the lowest rate you have
    - list coach fares between Baltimore and San Francisco
    - can I get a quote for two to Honolulu
    - which of those costs the least
    - what's the damage
    - that's more than I can afford
    - that flight is too expensive, is there a lower fare
    - any deals to Las Vegas
    - I'd like to know what I'd be paying
    - what's the most expensive ticket from New York to Denver
    - how much is a child's ticket
    - is it under two hundred dollars
    - price difference between the nonstop and the other one
    - how much is the flight
    - how much does it cost to fly to Chicago
    - what's the fare from Boston to Miami
    - how much is a plane ticket to Denver
    - what does that flight cost
    - what's the cheapest fare
    - how much is a round trip to New York
    - what's the price in economy
airlines:
  examples:
    - which airlines fly from Boston to Denver
    - who flies to Anchorage
    - what carriers serve Pittsburgh
    - what airline is that
    - does Southwest fly to Hawaii at all
    - list the airlines at O'Hare
    - which company has planes going to Lima
    - who operates that flight
    - what airlines have first class between Dallas and Atlanta
    - is Delta the only one on that route
    - I'd like to know which carriers go nonstop to London
    - airlines out of Burbank
    - how many airlines go to Omaha
    - who would I be flying with
    - are there any budget carriers to Orlando
    - is that one United or American
    - I used to take Continental, who does the Houston route now
    - name the airlines that connect Seattle and Tokyo
    - which airlines fly to Chicago
    - what airlines go from Dallas to Miami
    - which airline is it
    - who flies from Boston to Seattle
    - what airlines fly there
    - which airlines fly out of Denver
    - what carrier is that flight on
    - list the airlines that go to Atlanta
aircraft:
  examples:
    - what kind of plane is it
    - what aircraft is used on that flight
    - is it a 737
    - is that a jet or a propeller plane
    - how many seats does the plane have
    - what type of aircraft flies from Boston to Denver
    - Boeing or Airbus
    - I don't like those little planes, is it a big one
    - what equipment does Delta use to Atlanta
    - which model is the airplane
    - is it a widebody
    - what's the seating capacity of an A320
    - aircraft type for United 512
    - tell me about the plane I'd be on
    - what's the smallest plane going to Aspen
    - it's not a Max, is it
    - how many passengers fit on a 757
    - what sort of planes does Alaska fly on that route
    - what type of plane is that
    - what kind of aircraft is it
    - what plane do they use
    - which aircraft is that flight on
    - how big is the plane
    - is it a Boeing
    - what kind of airplane flies that route
    - what type of plane is Delta 620
duration:
  follows_up: true
  examples:
    - how long is the flight
    - how many hours in the air
    - what's the total travel time
    - how long does the flight take
    - is it a long flight
    - how long will I be on the plane
    - how much of the day does that flight use up
    - what's the flying time
    - how long are we up there for
    - my legs cramp, how many hours is that plane ride
    - gate to gate, what does it take
    - the airplane is flying how many hours
    - could I get through a movie on that flight
    - takeoff to landing is how long
    - is it a long haul or a short hop by air
    - what's the second flight's length
    - I'm a nervous flyer, so how long must I be airborne
stops:
  follows_up: true
  examples:
    - does it stop anywhere
    - is that one nonstop
    - where's the layover
    - how long do I have between planes
    - how many stops does the Delta one make
    - would I have to change planes
    - is it a nonstop flight
    - how many stops does it have
    - how long is the layover
    - is it a straight shot
    - I was wondering whether the Delta plane from Miami to Seattle sets down somewhere else on its way
    - if I take United 88 out of Denver, do we land in some other town first
    - do we touch down anywhere on the way
    - any layovers on that one
    - does that plane go straight there
    - do we have to get off and find another gate somewhere
    - this flight is with escale or direct
    - I hate landing twice, does it put down anywhere
    - which city does it connect in
    - is it a milk run or a nonstop
    - how many takeoffs am I in for
    - does the cheap flight have a stopover
meals:
  follows_up: true
  examples:
    - is there a meal
    - do they feed you on that
    - in this flight they give food
    - is breakfast served on the early one
    - I'm diabetic so I need to know if there's a snack
    - do they serve a meal on that flight
    - will I get anything to eat on the plane
    - should I eat before I board
    - any grub on that flight
    - should I pack a sandwich for the plane
    - is it just pretzels or a proper dinner
    - I take my pills with food, will they bring lunch round on board
    - in airplane I can eat something, they give
    - does the flight come with breakfast
    - will the kids be fed up there
    - do we get so much as a cup of tea and a biscuit on the plane
    - what's the food situation in the air
restrictions:
  follows_up: true
  examples:
    - is it refundable
    - can I get my money back on that fare if plans change
    - does that ticket have any restrictions
    - are there strings attached to that fare
    - what are the rules on that ticket
    - do I have to stay over a Saturday
    - how far ahead must I buy that fare
    - what's the catch with that airfare
    - any fine print on that plane ticket
    - if I bail, do I eat the cost of the flight
    - my health's up and down, is that fare one you can get refunded
    - this ticket has some condition or penalty
    - am I locked in with that fare
    - is there a minimum stay on it
    - would they charge a fee if I had to alter that fare later
    - is that one of those no refund deals
times:
  follows_up: true
  examples:
    - what time does it leave
    - when does it get in
    - when does the first one land
    - read me the times for the last one again
    - is that arrival in local time
    - does it get there the same day
    - I'm writing this down, what was the departure time on the third
    - is it an overnight
    - is that am or pm
    - what time does that flight arrive
    - takeoff's when on that one
    - and that option lands at what hour
    - give me the leaving and landing times for the second flight
    - I need to line up a ride, what time does the cheaper flight get in
    - the first option is departing in which hour
    - how early does that flight go, dear
    - is it dark by the time that option lands
    - what were the times on the nonstop again
    - when's the return flight you found take off
classes:
  examples:
    - list the classes of service and what they mean
    - what classes of service does United have
    - which cabins are on that plane
    - what booking classes are there
    - what cabin is that in
fare codes:
  examples:
    - list the fare codes
    - what fare codes are there from Boston to Denver
    - show me the fare basis codes on Delta
    - which fare classes can I buy on that route
tally:
  examples:
    - which airline has the most flights
    - how many flights does each airline have to Denver
    - who flies to Atlanta the most often
    - count the flights by carrier
schedule:
  examples:
    - what's the flight schedule from Boston to Denver
    - give me Delta's timetable to Atlanta
    - list the departure and arrival times of the flights to Miami
    - show me the schedule of planes from Dallas to Houston
days:
  follows_up: true
  examples:
    - what days does that flight run
    - does it fly every day
    - which days of the week is that flight offered
    - does that flight operate on weekends too
