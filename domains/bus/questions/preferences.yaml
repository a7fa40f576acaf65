# Model-written.
faster:
  follows_up: true
  prompts:
    en:
      already_best: >-
        {{ {"fewest_changes": "That one already has the fewest changes.", "least_walking": "That one already has the least walking.",
        "shortest_ride": "That's already the shortest ride around then."}.get(aim, "That's already the quickest way I have.") }}
      much_quicker: >-
        The {{ prompt("bus.route", route=route) }}{{ ", with a change," if has_changes }} gets you there
        {{ prompt("meta.minutes", minutes=minutes) }} sooner. For that, say fastest.
      still_avoiding: I'm still leaving out the {{ routes | all_of }}.
      limits: >-
        That's {% set parts = [] %}
        {% if limits.via is defined %} {% set _ = parts.append("by way of " ~ limits.via) %} {% endif %}
        {% if limits.avoided %} {% set _ = parts.append("without the " ~ limits.avoided | all_of) %} {% endif %}
        {% if limits.wheelchair %} {% set _ = parts.append("with a wheelchair") %} {% endif %}
        {% if limits.bike %} {% set _ = parts.append("with a bike") %} {% endif %} {{ parts | all_of }}.
      not_stated_to_suit: >-
        The timetable doesn't say if all of that {{ "is wheelchair accessible" if wheelchair else "takes bikes" }}.
    es:
      already_best: >-
        {{ {"fewest_changes": "Ese ya es el de menos transbordos.", "least_walking": "Ese ya es el de menos caminata.",
        "shortest_ride": "Ese ya es el viaje más corto a esa hora."}.get(aim, "Ese ya es el más rápido que tengo.") }}
      much_quicker: >-
        Con el {{ route }}{{ " y un transbordo" if has_changes }} llega {{ prompt("meta.minutes", minutes=minutes) }} antes.
        Si lo prefiere, diga más rápido.
      still_avoiding: Sigo sin contar el {{ routes | all_of }}.
      limits: >-
        Eso es {% set parts = [] %}
        {% if limits.via is defined %} {% set _ = parts.append("pasando por " ~ limits.via) %} {% endif %}
        {% if limits.avoided %} {% set _ = parts.append("sin el " ~ limits.avoided | all_of) %} {% endif %}
        {% if limits.wheelchair %} {% set _ = parts.append("con silla de ruedas") %} {% endif %}
        {% if limits.bike %} {% set _ = parts.append("con bicicleta") %} {% endif %} {{ parts | all_of }}.
      not_stated_to_suit: >-
        El horario no dice si todo el viaje {{ "es accesible en silla de ruedas" if wheelchair else "admite bicicletas" }}.
    cmn:
      already_best: >-
        {{ {"fewest_changes": "这已经是换乘最少的了。", "least_walking": "这已经是走路最少的了。",
        "shortest_ride": "这已经是那个时间车程最短的了。"}.get(aim, "这已经是我能查到的最快的了。") }}
      much_quicker: >-
        坐 {{ prompt("bus.route", route=route) }}{{ "再换乘" if has_changes }}，可以早到{{ prompt("meta.minutes", minutes=minutes) }}。需要的话，请说最快。
      still_avoiding: 还是不坐 {{ routes | all_of }}路。
      limits: >-
        我查的条件是：{{ ["经过 " ~ limits.via if limits.via is defined, "不坐 " ~ limits.avoided | all_of ~ "路" if limits.avoided,
        "坐轮椅" if limits.wheelchair, "带自行车" if limits.bike] | select | join("、") }}。
      not_stated_to_suit: 时刻表没有说明全程是否{{ "有无障碍设施" if wheelchair else "可以带自行车" }}。
  examples:
    - is there a faster way
    - anything quicker
    - that takes too long
    - is there an express
    - what's the quickest route
    - would the train be faster
    - I'm in a hurry, is that really the best you can do
    - more fast please
    - isn't there one that doesn't stop at every corner
    - that's awfully slow
    - can I shave some time off that
    - I don't mind changing if it saves time
    - is that the fastest option
    - there's got to be a speedier way than that
    - is there anything faster
    - is there a quicker way
    - is there a faster one
    - what's the fastest way
    - can I get there faster
    - something quicker please
    - I need a faster trip
    - that's too slow
    - is there a faster bus
    - which one is quickest
    - is that the quickest
    - I want the fastest one
    - anything that takes less time
    - what's the fastest way from Elm Park to Elm Street
    - get me there as early as you can
shortest_ride:
  follows_up: true
  examples:
    - I don't want to spend an hour on the bus
    - can you find a shorter ride
    - give me the one with the least travel time
    - fifty minutes is too much, find something under thirty
    - do you have a shorter trip
    - whichever bus has the shortest ride
    - I don't mind leaving later if the ride is shorter
    - I want the least time on the bus
    - which one spends the least time on the road
    - I get carsick, so keep the ride as short as you can
    - the shortest ride from Elm Park to Elm Street
    - fewest minutes on board please
no_changes:
  follows_up: true
  prompts:
    en:
      no_direct_ride: I have no ride then without a change.
    es:
      no_direct_ride: A esa hora no tengo un viaje sin transbordo.
    cmn:
      no_direct_ride: 那个时间没有直达的车。
  examples:
    - I want a ride with no transfers
    - direct buses only
    - I'd rather not change buses
    - find me one that goes straight there
    - is there another one where I don't have to switch
    - one bus the whole way please
    - I don't mind if it's slower as long as I can stay on
    - without changing
    - transfers confuse me, can we avoid them
    - I no want two bus, only one
    - got anything direct instead
    - I've too many bags to be getting on and off, give me a through bus
    - fewest changes please
    - as few transfers as possible
    - is there one with fewer buses
    - that's too many changes
    - is there one without changing
    - I'm not doing two buses, find me a single one
    - give me one where I sit down once and stay put
    - with my walker I can't be swapping, so a through bus only
    - skip anything with a transfer
    - only straight bus please, change is difficult for me
    - nah, no switching, what else you got
    - I'd wait longer for one that doesn't make me change
    - look for a zero transfer trip
    - I got lost changing last time, so keep me on the one bus
    - can you redo it with no connection in the middle
    - it has to be a one seat ride
    - we've a sleeping baby, pick a bus we needn't get off
    - I'd much prefer a direct coach, dear
    - cut out the changeover, would you
walking:
  follows_up: true
  prompts:
    en:
      noted_walking: I'll keep the walking short.
    es:
      noted_walking: Buscaré que camine lo menos posible.
    cmn:
      noted_walking: 我会尽量让您少走路。
  examples:
    - I can't walk very far
    - less walking please
    - is there a closer stop
    - that's too far to walk
    - I have a bad knee so keep the walk short
    - find a trip with the least walking
    - I'm on crutches and can't do ten minutes on foot
    - can it drop me nearer the door
    - my legs is no good for long walk
    - I can only manage a block or two
    - I'd rather ride longer than walk
    - half a mile is more than I can handle
    - isn't there one that picks up closer to my house
    - I get out of breath if I have to walk much
    - no long walks
    - I'm carrying groceries and don't want to hike to the stop
    - I can't walk far
    - I don't want to walk much
    - is there one with less walking
    - that's too much walking
    - I need a shorter walk
    - as little walking as possible
    - I have trouble walking
    - is there a stop closer to me
    - I can't walk that far
    - can you cut down the walking
    - that walk is too long
    - I'd prefer not to walk
    - anything with a shorter walk to the stop
slow_walker:
  follows_up: true
  prompts:
    en:
      noted_slow_walker: I'll allow more time for walking.
    es:
      noted_slow_walker: Dejaré más tiempo para caminar.
    cmn:
      noted_slow_walker: 我会多留一些走路的时间。
  examples:
    - I walk slowly
    - give me extra time to get to the stop, I'm not quick on my feet
    - at my age I don't move so fast
    - I use a cane, so allow for that
    - I'm a slow walker
    - it takes me a while to get to the stop
    - I need longer between buses
    - allow me more time on foot
    - I can't hurry
    - I'm walking with a toddler, so we won't be quick
    - I can't run for a connection
    - I move slowly these days
    - leave me plenty of time for the walk
with_wheelchair:
  follows_up: true
  prompts:
    en:
      noted_wheelchair: I'll leave out buses and stops that don't take a wheelchair.
    es:
      noted_wheelchair: Dejaré fuera los autobuses y paradas que no admiten silla de ruedas.
    cmn:
      noted_wheelchair: 我会避开轮椅不能上的车和车站。
  examples:
    - I use a wheelchair
    - I'm in a wheelchair
    - I need an accessible bus
    - plan it for a wheelchair
    - my husband is in a wheelchair and he's coming too
    - only accessible buses and stops please
    - I'll be on my mobility scooter
    - I can't do steps, so it has to be step free
    - I'm traveling with a power chair
    - find me an accessible trip from Elm Park to Elm Street
    - it needs to be a low floor bus
    - I'm a wheelchair user
with_bike:
  follows_up: true
  prompts:
    en:
      noted_bike: I'll leave out buses that don't take bikes.
    es:
      noted_bike: Dejaré fuera los autobuses que no admiten bicicletas.
    cmn:
      noted_bike: 我会避开不能带自行车的车。
  examples:
    - I have a bike with me
    - I'm bringing my bicycle
    - I'll have my e-bike with me
    - only buses that take bikes please
    - plan it with a bike
    - I'm cycling part of the way and need to put it on the bus
    - find one I can take my bike on
    - we've got two bicycles with us
    - I need a bus with a bike rack
    - from Elm Park to Elm Street with my bike
no_preferences:
  follows_up: true
  prompts:
    en:
      noted_no_preferences: I've dropped all your preferences.
    es:
      noted_no_preferences: He quitado todas sus preferencias.
    cmn:
      noted_no_preferences: 已经取消您所有的偏好。
  examples:
    - forget my preferences
    - I don't mind changing after all
    - I don't mind walking
    - never mind about the wheelchair
    - I won't have the bike after all
    - drop all those conditions
    - transfers are fine now
    - just plan it the normal way
    - walking is no problem
    - no special requirements any more
