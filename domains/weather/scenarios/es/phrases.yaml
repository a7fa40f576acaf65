# Model-written, and not yet read by a native speaker.
what's the weather like: ¿qué tiempo hace?
what about Sunday: ¿y el domingo?
and in Boston: ¿y en Boston?
in the evening: en la noche
and here: ¿y aquí?
no thanks: no, gracias
do I need an umbrella: ¿necesito llevar paraguas?
and tomorrow: ¿y mañana?
how windy and humid will it be: ¿cuánto viento y humedad va a haber?
the day after: ¿y al día siguiente?
how cold is it: ¿qué tanto frío hace?
what's that in Celsius: ¿cuánto es eso en centígrados?
how windy is it in Denver: ¿hace mucho viento en Denver?
weather in Tokyo today: el clima de hoy en Tokio
tomorrow: mañana
and in Pittsburgh: ¿y en Pittsburgh?
today: hoy
what was the weather yesterday: ¿cómo estuvo el clima ayer?
what about March 20th: ¿y para el 20 de marzo?
February 30th: el treinta de febrero
Friday: el viernes
what's the weather: ¿cómo está el clima?
what time is sunset: ¿a qué hora se pone el sol?
what's the forecast for the weekend: ¿cuál es el pronóstico para el fin de semana?
and the rest of the week: ¿y el resto de la semana?
when will it rain: ¿cuándo va a llover?
flights from Boston to Denver tomorrow: vuelos de Boston a Denver para mañana
will it rain in Denver: va a llover en Denver
will it reign in Denver: va a yover en Denver
next bus to Oakland: el próximo autobús a Oakland
how cold is it downtown: qué tanto frío hace en el centro
from Squirrel Hill: desde Squirrel Hill
rain in Squirrel Hill: lluvia en Squirrel Hill
what's the weather in Boston and Denver tomorrow: ¿cómo va a estar el tiempo mañana en Boston y en Denver?
yes: sí
is it raining: ¿está lloviendo?
what's the weather tomorrow: ¿qué tiempo hará mañana?
In Pittsburgh: En Pittsburgh
in the afternoon: por la tarde
This is: Este es
what's the weather in Portland tomorrow: ¿cómo estará el clima mañana en Portland?
Maine: Maine
no, the other one: no, el otro
Paris: París
I meant the one in Texas: me refería al de Texas
is it raining in Oakland: ¿está lloviendo en Oakland?
Oakland, CA: Oakland, California
what about O'Hare: ¿y en O'Hare?
what's the weather in Texas: ¿cómo está el tiempo en Texas?
and in Narnia: ¿y en Narnia?
Bostn: Bostn
weather in Boston: el clima en Boston
weather in Austin: el clima en Austin
the second one: la segunda
is United 109 on time on Wednesday: ¿el United 109 del miércoles sale a tiempo?
what's the weather there: ¿cómo está el clima allá?
and when I land: ¿y cuando aterrice?
what gate is it: ¿cuál es la puerta?
will it be cold there: ¿va a hacer frío allá?
next bus from downtown to McKeesport: el próximo autobús del centro a McKeesport
will it be raining when I get there: ¿estará lloviendo cuando llegue?
tell me how snowy it is there: dígame cuánta nieve hay allá
Denver: Denver
