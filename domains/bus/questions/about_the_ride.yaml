# Model-written.
duration:
  follows_up: true
  examples:
    - how long does the ride take
    - how long is it
    - travel time
    - how many minutes is that trip
    - is it a long ride
    - how long will I be on the bus
    - how much time should I allow
    - does it take more than an hour
    - what's the journey time door to door
    - how long does the bus take from Elm Park to Elm Street
    - it takes how much time
    - I get carsick so I'd like to know how long I'm riding
    - roughly how long are we talking
    - is that a quick trip
    - will it take long
    - how many hours on the coach
    - what's the total time including the transfer
    - I'm wondering whether I'll have time to read on the way
    - how long is the crossing
    - about twenty minutes or more like forty
    - tell me the duration
    - how long to get there
    - start to finish, how long
    - am I going to be sitting on that thing all day
    - what's the running time of the train to Elm Park
    - how much of my morning will the trip eat up
    - how many minutes I stay inside the bus
    - does it usually take a while to get downtown on that one
    - how long does it take
    - how long will it take
    - how long is the ride
    - how long is the trip
    - how long does that take
    - how much time does it take
    - how many minutes does it take
    - what's the travel time
    - how long will it take me to get there
    - how long is the bus ride
    - how long does the whole trip take
    - how long is the journey
    - about how long would that be
    - how long does that one take altogether
    - oh no, is it a long ride, my back gets achy
    - my kid can't sit still, how long are we on there
    - wait, is it under half an hour, I haven't eaten
    - oh my god, it's not two hours, is it, how long's the trip
    - my knees lock up sitting down, how many minutes is the ride
    - I can't be gone all day, how long does it take
    - help me plan, I've got a roast on, what's the travel time
    - I get a bit carsick, is it over forty minutes
    - should I bring a book, how long a ride is it
    - I'm carrying a birthday cake, how long will I be riding
    - oh dear, I had three cups of tea, is it a long trip
    - my phone's nearly dead and I'll be bored, how long does the journey last
    - how long's the haul on that bus
    - is it a slog or a quick hop
    - from getting on to getting off is how many minutes
    - could I fit a nap in on that ride
    - the bus journey is during how long
    - I need to tell the sitter how long the ride lasts
    - what am I in for, an hour on the bus
    - how many hours is that coach on the road
    - does that bus take forever
    - how much time does the ride chew up
    - my hip seizes, so how long would I be sat on it
    - ballpark the ride time for me
    - is it the best part of an hour, that trip
    - end to end, that bus takes what
distance:
  follows_up: true
  prompts:
    en:
      distance: In a straight line, it's about {{ miles }} miles, or {{ km }} kilometers.
    es:
      distance: En línea recta son unas {{ miles }} millas, o {{ km }} kilómetros.
    cmn:
      distance: 直线距离大约 {{ km }} 公里，也就是 {{ miles }} 英里。
  examples:
    - how far is that trip
    - how many miles is it
    - what's the distance
    - how far is it
    - is it a long way
    - how many kilometers does the bus go
    - how far will I be riding
    - what's the mileage on that ride
    - how far apart are those two stops
    - I need the miles for my expense report
    - is it more than ten miles
    - it is very far or near
    - how much ground does that cover
    - distance from Elm Park to Elm Street on the bus
    - just curious how far away that is
    - how long is the trip in miles
    - about how many miles are we talking
    - how far does the train travel to get there
    - what's that in kilometers
    - total distance please
    - I mean in distance, not in minutes
    - would you say it's only a couple of miles
    - how far is that
    - how many miles
    - how many miles is that
    - how far is the trip
    - how far is the ride
    - what distance is that
    - how many kilometers is it
    - how far does it go
    - how many miles is the ride
    - is it far
    - how far is it in miles
    - what's the distance of the trip
    - how far am I going
    - how many miles does the bus travel
    - how many miles does that bus ride clock up
    - as the crow flies, how far is that ride
    - mileage wise, what's that bus trip
    - how much kilometer is this bus travel
    - my grandson wants to know how many miles we'll ride
    - is that ride like five miles or like twenty
    - never mind the time, what distance does the bus cover
    - how far a ride is it, in miles I mean
    - work pays me by the mile, how many is that bus trip
    - what sort of distance is it from my stop to the last
    - are we riding a great many miles
    - how many k's is that ride
changes:
  follows_up: true
  prompts:
    en:
      changes: >-
        {% if changes | length > 1 %} You change {{ prompt("bus.times", count=changes | length) }}:
        {% for leg in changes %} {{ "and" if loop.last }} at {{ leg.from_stop }} to the {{ prompt("bus.route", route=leg.route) }}{{ "." if loop.last else "," }} {% endfor %}
        {% elif changes %} You change once. Get off at {{ ride.change_stop }} at {{ ride.change_arrives | clock }},
        and take the {{ prompt("bus.route", route=ride.second_route) }}
        {% if ride.second_stop != ride.change_stop %} from {{ ride.second_stop }} {% endif %} at {{ ride.second_departs | clock }}.
        You have {{ prompt("meta.minutes", minutes=minutes) }} for that.
        {% elif ride.legs | length > 1 %} You don't need to change. {{ prompt("bus.stay_aboard", legs=ride.legs) }}
        {% else %} You don't need to change. The {{ prompt("bus.route", route=ride.route) }} goes all the way. {% endif %}
    es:
      changes: >-
        {% if changes | length > 1 %} Hace {{ prompt("bus.times", count=changes | length) }}:
        {% for leg in changes %} {{ "y" if loop.last }} en {{ leg.from_stop }} al {{ leg.route }}{{ "." if loop.last else "," }} {% endfor %}
        {% elif changes %} Hay un transbordo. Baje en {{ ride.change_stop }} a {{ ride.change_arrives | clock }},
        y tome el {{ ride.second_route }} en {{ ride.second_stop }} a {{ ride.second_departs | clock }}.
        Tiene {{ prompt("meta.minutes", minutes=minutes) }} para hacerlo.
        {% elif ride.legs | length > 1 %} No tiene que hacer transbordo. {{ prompt("bus.stay_aboard", legs=ride.legs) }}
        {% else %} No tiene que hacer transbordo. El {{ ride.route }} va directo. {% endif %}
    cmn:
      changes: >-
        {% if changes | length > 1 %}要{{ prompt("bus.times", count=changes | length) }}：
        {% for leg in changes %}在 {{ leg.from_stop }} 换 {{ prompt("bus.route", route=leg.route) }}{{ "。" if loop.last else "，" }}{% endfor %}
        {% elif changes %}要换乘一次。{{ ride.change_arrives | clock }}在 {{ ride.change_stop }} 下车，{{ ride.second_departs | clock }}在
        {{ ride.second_stop }} 换乘 {{ prompt("bus.route", route=ride.second_route) }}。中间有{{ prompt("meta.minutes", minutes=minutes) }}。
        {% elif ride.legs | length > 1 %}不用换车。{{ prompt("bus.stay_aboard", legs=ride.legs) }}
        {% else %}不用换车，{{ prompt("bus.route", route=ride.route) }}直达。{% endif %}
  examples:
    - do I have to change buses
    - is it direct
    - how many transfers
    - where do I change
    - what is the second bus
    - how long is the wait between the buses
    - is that one bus all the way
    - any connections
    - does it go straight through
    - which route do I switch to
    - how much time do I have to make the connection
    - can I stay on the same bus
    - tell me about the transfer
    - is it two buses or just the one
    - I must change or no
    - where do I pick up the connecting bus
    - what time does the second one leave
    - is it a tight connection
    - how many buses does that involve
    - will I be standing around long at the transfer point
    - do I need to switch trains anywhere
    - after I get off the first bus what do I take
    - is the change at Elm Park
    - I get muddled with transfers, are there any on this trip
    - how long is the layover downtown
    - does the other bus leave from the same stop I get off at
    - so no changing then
    - transfer where
    - is that a through service
    - how many times do I have to get off and on again
    - what do I connect to at Elm Street
    - I'd like to know if there's a change involved
    - is it a straight shot
    - how many minutes between getting off one and boarding the other
    - do I have to transfer
    - do I need to change
    - is there a transfer
    - are there any transfers
    - is that direct
    - is it a direct bus
    - do I have to switch buses
    - will I need to transfer
    - any changes on the way
    - how many changes are there
    - how many times do I transfer
    - how many buses do I take
    - where do I transfer
    - where is the transfer
    - where do I switch
    - what stop do I change at
    - which bus do I change to
    - what do I transfer to
    - what's the connecting bus
    - when is the connection
    - how long is the transfer
    - how long do I wait at the transfer
    - how much time is there to change
    - is it just one bus
    - does it go there directly
    - do I stay on the whole way
    - does that trip have a transfer
    - do I change anywhere
    - is there a connection to make
    - do I have to take two buses
    - oh no, I've got the stroller, do I have to switch
    - wait, I can't juggle all these bags, is it just one bus
    - my knees don't like the steps, how many transfers is that
    - oh my god, please tell me it goes straight through
    - help, I got mixed up, where do I change
    - my kid will be asleep on me, do we need to change buses
    - I get so nervous about connections, how long do I have between them
    - I'm eighty one, dear, is there any switching
    - last time I missed the second bus, ugh, where's the transfer
    - I can't follow all that, which bus do I change to
    - I want to do my knitting in peace, is it direct
    - sorry, the kettle was whistling, did you say I transfer
    - how long am I stuck between the two buses
    - is there much hanging about at the changeover
    - would I have time for a coffee before the second bus
    - what's the gap from getting off the first till the connection comes
    - between bus one and bus two I wait how many minute
    - do I have to sprint for the connecting bus
    - there's no bench there, so how long's the wait in the middle
    - how much slack is there at the transfer
    - does the second bus come right away
    - am I swapping buses on that one
    - how many transfers does that coach trip have
    - is it one and done or do I hop on another
    - how long do we cool our heels waiting on the other bus
    - if the first runs five minutes behind, do I still make the connection
    - I'd like the restroom in between, how many minutes have I got at the change
    - any bus switching involved
    - is that the same coach right through, dear
    - what kind of wait am I looking at where I switch
    - number of transfers on that
    - they make you get off and board another, do they
arrival:
  follows_up: true
  examples:
    - when will I get there
    - what time does it arrive
    - arrival time
    - when does that get in
    - will I be there by nine
    - what time does it reach Elm Park
    - that puts me there when
    - my sister's meeting me and wants to know what time to expect me
    - what's my eta
    - do I make it in time for my appointment
    - at what hour I am arriving
    - when does the train pull in
    - so I'd be downtown at what time
    - and it gets to Elm Street when
    - will it be dark by the time I arrive
    - I need to tell my boss when I'll be in
    - what time does it drop me off
    - when's it due at the other end
    - does that get me there before noon
    - when does the ferry dock
    - if I take that one when am I there
    - say again what time we get in
    - getting there at
    - what time will the trip be over
    - how soon would I be at Elm Park
    - what time will I get there
    - when do I get there
    - when does it arrive
    - what time do I arrive
    - when does it get there
    - what time does it get there
    - when would I arrive
    - what's the arrival time
    - what time will I be there
    - when does it get to Elm Park
    - what time does that bus get in
    - will I get there by ten
    - and arriving when
    - when do we arrive at Elm Street
    - oh no, my boss is texting, what time do I get in
    - wait, my kid's recital is at six, when does it arrive
    - oh my god, I'm so late, when will I be there
    - I can't do the math, what time does that get me there
    - help, my mother keeps asking, when do we arrive
    - my knees slow me down at the other end, so when does it pull in
    - my friend's putting the kettle on, what time shall I say I'll get there
    - sorry, I sneezed, it arrives when
    - what time's that bus land me there
    - so I roll in around when
    - I clock in at eight, does that bus have me there by then
    - they're holding supper, what hour will the bus get me in
    - in what time this bus is reaching there
    - I've got when it leaves, when's it get to the far end
    - would I be off the bus by half past two
    - that has me walking in the door at what o'clock
    - when do we hit Elm Park
    - I need to text my ride what time the bus gets in
    - will that bus beat the nine o'clock bell
    - and it's there when, roughly
    - the clinic's fussy about lateness, what time am I dropped there
    - what's the clock going to say when I step off
    - is it still morning when that bus gets there
    - when's the coach due in at my destination
    - taking that one, I'd show up at what time
    - give me the time at the other end, love
alighting:
  follows_up: true
  prompts:
    en:
      alighting: >-
        Get off at {% if change_stops %} {{ change_stops | all_of }} to change, and then at {% endif %} {{ ride.to_stop }},
        at {{ ride.arrives | clock }}.
    es:
      alighting: >-
        Baje en {% if change_stops %} {{ change_stops | all_of }} para el transbordo, y luego en {% endif %} {{ ride.to_stop }},
        a {{ ride.arrives | clock }}.
    cmn:
      alighting: >-
        {% if change_stops %}先在 {{ change_stops | all_of }} 下车换乘，{% endif %}{{ ride.arrives | clock }}在 {{ ride.to_stop }} 下车。
  examples:
    - where do I get off
    - which stop is mine
    - where does it let me out
    - what stop should I ask the driver for
    - when do I pull the cord
    - where I must go down from the bus
    - do I stay on until Elm Park
    - what's the name of the stop at the other end
    - I don't want to miss my stop, what's it called
    - where will it drop me
    - which station do I exit at
    - do I ride it to the end of the line
    - drop off point
    - and I hop off where
    - where should I get off
    - what stop do I get off at
    - which stop do I get off
    - where does it drop me off
    - where do I get off the bus
    - what's my stop
    - when do I get off
    - where does it let me off
    - do I get off at Elm Park
    - tell me where to get off
    - what stop do I ride to
    - where will I be dropped off
    - which stop should I exit at
    - where am I getting off again
    - oh no, I always miss my stop, where do I get off
    - wait, I've never been out that way, which stop is mine
    - I can't read the signs without my glasses, what stop do I want to get off at
    - my knees need some warning, when do I pull the cord
    - oh my god, last time I rode to the end of the line, where do I hop off
    - help, I'm hopeless with streets, where does it drop me
    - my kid will ask, so what stop does he get off at
    - I tend to doze off, what stop should the driver call out for me
    - sorry, the dog barked, get off where
    - please, I am not knowing this area, where I must go down from bus
    - my niece is meeting me, bless her, where will it let me out
    - oh dear, it's all changed since my day, where do I step off
    - which stop do I leave the bus at, I'm a stranger over there
    - hold on, I dropped my pencil, what was the stop at the other end
    - which bus station does it come into
    - what station does that coach drop us at
    - what's the arrival station for the bus
    - at which depot do I end up
    - this bus is leaving me in which station at the end
    - my cousin's fetching me, which stop should she meet me off at
    - where's it dump me out
    - and I ring the bell for which stop
    - what stop do I bail at
    - is it the downtown terminal it lets us off at
    - name of the stop where my ride finishes, please
    - I've got where to get on, now where to get off
    - where does the driver set me down, dear
    - what corner do I climb off at
    - which station will I be arriving at on that bus
    - I want to count the stops, which one do I come off at
    - so I stay aboard as far as where
    - when we pull into town, what station is it we get out at
boarding:
  follows_up: true
  examples:
    - where do I get on
    - which bus do I take
    - where do I catch it
    - what time does it leave again
    - which stop do I wait at
    - what number bus was that
    - where does it pick up
    - when should I be at the stop
    - what does it say on the front of the bus
    - I didn't catch the route number
    - where do I board
    - which platform is it leaving from
    - where I must stand for this bus
    - remind me when it departs
    - so I go to which stop
    - what bus am I looking for
    - is it Elm Street where I get on
    - let me get a pencil, now which bus was it and what time
    - where does that one start from for me
    - what's the first bus I get on
    - pickup spot
    - which line is that
    - when does it come by for me
    - I'm not sure where I'm supposed to wait
    - where do I hop on the tram
    - where do I catch the bus
    - where do I get on it
    - where does it leave from
    - which stop does it leave from
    - where should I wait
    - what stop do I get on at
    - where is the stop
    - which bus is it
    - what number is it
    - what route is that
    - when does it leave
    - what time does that one leave
    - where does it pick me up
    - which stop do I go to
    - oh no, I'm still tying my shoes, how long until it comes
    - wait, how many minutes before it shows up, I want a coffee
    - my kid's getting antsy, how long till the bus is here
    - oh my god, it's so cold, how much longer do I have to wait
    - I can't see my watch, how soon does it come
    - my knees hate this bench, how long until it picks me up
    - help me out, how many minutes do I have before it leaves
    - I've got ice cream melting, how long before it gets here
    - oh dear, my pen quit, where do I get on again
    - wait, the kids were yelling, which bus was it
    - I can't remember a thing these days, where do I catch it
    - oh my god, I wasn't listening, what time does it leave
    - help, I'm new around here, which stop do I wait at
    - my knees are no good for wandering, where exactly do I board
    - my kid's riding alone for once, what number does she take
    - oh no, I wrote it on my hand and it smeared, where does it pick up
    - which bus station does it go out of
    - what's the departure station for that bus
    - that coach sets off from which depot
    - from which station is starting this bus
    - my son's dropping me off, so which stop does he take me to to catch it
    - what terminal do I get the bus at
    - name of the stop it leaves from, please
    - where's it picking us up at
    - was that the 61B or the 61D
    - did you say B as in boy or D as in dog for the bus
    - sorry love, my ears are bad, was it bus fifteen or fifty
    - the seventy one what, which letter
    - is it the 13 or the 30 I'm to get on
    - what number do I flag down
    - I've got the time written but not the bus, which one was it
    - bus number is what, one six or six zero
    - there's two bus stations in town, which is it leaving out of
    - whereabouts do I go to get on the thing
    - so I'm watching for which number
    - what's the boarding point
    - I don't want to climb on the wrong one, what's the route called
    - and I'd be getting on at what corner
    - was there a letter after that bus number
    - tell me the station I depart from on that bus
