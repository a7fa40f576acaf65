# What callers say in the scenarios, and the stretches of replies that they cut in after. Model-written.
bus from Oakland: un autobús desde Oakland
help: ayuda
say that again: ¿me lo puede repetir?
Homestead: Homestead
61C from downtown to Homestead: el 61C del centro a Homestead
to McKeesport: a McKeesport
scratch that: borre eso
start over, bus from Oakland: empecemos de nuevo, un camión desde Oakland
hi, I need help getting from Oakland to the Waterfront by bus, thanks: hola, necesito ayuda para ir de Oakland al Waterfront en autobús, gracias
I need a bus: necesito un autobús
fnord blurp: fnord blurp
zzz: zzz
hello: hola
the one after that: el que sigue
the one after that at five: el que sigue a las cinco
Starr Tover: en pesar de nuevo
when is the next 61C from downtown to McKeesport: ¿cuándo pasa el próximo 61C del centro a McKeesport?
Murray Avenue at Forbes Avenue: la avenida Murray esquina con la avenida Forbes
the sixty one see from squirrel hell to mickey's port: el sesenta y uno ce de escuirel gil a maquisport
next 61 from Oakland to McKeesport: el siguiente 61 de Oakland a McKeesport
from Forbes Avenue to downtown: de la avenida Forbes al centro
Murray: Murray
from Oakland to East Liberty: de Oakland a East Liberty
61C from downtown to Homestead tomorrow at half past five: el 61C del centro a Homestead mañana a las cinco y media
no, in the morning: no, de la mañana
I have to be at CMU by nine, from Kennywood: tengo que estar en CMU antes de las nueve, saliendo de Kennywood
last 61C from downtown to Homestead tonight: el último 61C del centro a Homestead esta noche
and the first one: ¿y el primero?
which buses stop here: ¿qué camiones pasan por aquí?
Forbes and Murray: Forbes y Murray
I'm at Forbes and Murray: estoy en Forbes con Murray
I don't know: no sé
does the 61C go to the airport: ¿el 61C va al aeropuerto?
from Forbes and Murray to the airport: de Forbes y Murray al aeropuerto
next 28X from downtown to McKeesport: el próximo 28X del centro a McKeesport
61C from downtown to McKeesport tomorrow, arriving by 4:45 am: el 61C del centro a McKeesport mañana, para llegar antes de las 4:45 de la mañana
the 99 from Narnia to Oakland: el 99 de Narnia a Oakland
next bus from Oakland to Narnia: el próximo autobús de Oakland a Narnia
downtown on February 30: del centro, el 30 de febrero
Friday: el viernes
from Oakland to Oakland: de Oakland a Oakland
next 61C from downtown to Homestead: el próximo 61C del centro a Homestead
The next 61C leaves: El próximo 61C sale
next: el siguiente
8:05 AM,: las 8 y 5 de la mañana
The next: El siguiente
repeat: repita
Eighth and Amity.: Eighth y Amity.
'no': 'no'
departures from Forbes and Murray: las próximas salidas de Forbes y Murray
at 8 AM, the number 64: de la mañana, el 64
at 8:01 AM, the 61A: a las 8 y 1 de la mañana, el 61A
the last one: el último
from Oakland: desde Oakland
from Homestead: desde Homestead
Are you leaving: ¿Sale
'yes': sí
Homestead or: Homestead o
the second one: el segundo
that one: ese mismo
Are you: ¿Sale
the 61C from Oakland: el 61C desde Oakland
blah blah: bla bla
The: El
The 61C: El 61C
Oakland.: Oakland.
Oakland: Oakland
Shadyside: Shadyside
the 61D from downtown to McKeesport: el 61D del centro a McKeesport
the 61C from downtown to McKeesport: el 61C del centro a McKeesport
from Oakland to Homestead: de Oakland a Homestead
from Oakland to Shadyside: de Oakland a Shadyside
leaving from Oakland: salgo de Oakland
leaving from Homestead: salgo de Homestead
no, McKeesport: no, McKeesport
not downtown, Oakland: del centro no, de Oakland
from Oakland, I mean Shadyside, to downtown: de Oakland, digo, Shadyside, al centro
what about the one after that: ¿y el que viene después?
the previous one: el anterior
how long does it take: ¿cuánto tarda?
and coming back at five pm: y de regreso a las cinco de la tarde
61C from downtown to Homestead tomorrow at noon: el 61C del centro a Homestead mañana al mediodía
when is the next bus from Oakland to the airport: ¿a qué hora sale la próxima guagua de Oakland para el aeropuerto?
from downtown to Homestead: del centro a Homestead
what about to Narnia: ¿y a Narnia?
61C from McKeesport to downtown: el 61C de McKeesport al centro
what time is it: ¿qué hora es?
how many stops: ¿cuántas paradas son?
how often does it run: ¿cada cuánto pasa?
is there a faster one: ¿hay uno más rápido?
no transfers: sin transbordos
at 25 o'clock: a las 25 en punto
wait: espere
does it run on weekends: ¿pasa los fines de semana?
no the other way: no, al revés
the 64 from the zoo to Squirrel Hill: el 64 del zoológico a Squirrel Hill
downtown: al centro
what's the stop number for Forbes and Murray: ¿cuál es el número de la parada de Forbes y Murray?
seven oh oh three: siete cero cero tres
next bus from Oakland: el próximo bus desde Oakland
operator: operadora
zzz qqq: zzz qqq
next 61C from Forbes and Murray to Homestead: el próximo 61C de Forbes y Murray a Homestead
is it on time: ¿viene a tiempo?
where is my bus: ¿por dónde viene mi camión?
any detours on the 54: ¿hay desvíos en la ruta 54?
is the 61A late from Forbes and Shady to downtown: ¿viene retrasado el 61A de Forbes y Shady al centro?
I'm running late, when is the next bus from downtown to Homestead: voy tarde, ¿cuándo sale el próximo autobús del centro a Homestead?
how late does the 61C run: ¿hasta qué hora pasa el 61C?
where is the bus stop: ¿dónde está la parada del autobús?
any problems on the Parkway: ¿hay problemas en el Parkway?
is the bus stop at Forbes and Shady closed: ¿está cerrada la parada de autobús de Forbes y Shady?
I need a bus to downtown: necesito un bus al centro
F-O-R-B-E-S: efe, o, erre, be, e, ese
M U double R A Y: eme, u, doble erre, a, i griega
hum sted uh fnord: jom sted eh fnord
Kennywood: Kennywood
bus from Oakland to Homestead: autobús de Oakland a Homestead
bus from Oakland to Kennywood: autobús de Oakland a Kennywood
bus to downtown: un camión al centro
my sister finally bought herself an apartment, Shadyside apparently, lovely kitchen: mi hermana por fin se compró un departamento, Shadyside parece, con una cocina preciosa
hold the dog's leash while I dig out my wallet: agarra la correa del perro mientras saco la cartera
bus from Uptown: autobús desde Uptown
Uptown: Uptown
I'm going to Uptown: voy a Uptown
Fifth and Ross: la Quinta y Ross
bus from downtown to Homestead: autobús del centro a Homestead
on the sixty one: en el sesenta y uno
no the sixty one: no, el sesenta y uno
the sixty one a from downtown to Oakland: el sesenta y uno a del centro a Oakland
arriving by seven thirteen pm: para llegar antes de las siete y trece de la noche
arriving by seven thirty pm: para llegar antes de las siete y treinta de la noche
no by seven thirty pm: no, antes de las siete y treinta de la noche
no by seven thirteen pm: no, antes de las siete y trece de la noche
bus to Homestead: un autobús a Homestead
fnord wibble: fnord wibble
less: mis
flight leaving from Pittsburgh on Friday umm in morning: un vuelo que salga de Pittsburgh el viernes, este, por la mañana
to Pittsburgh International Airport: al Aeropuerto Internacional de Pittsburgh
Bloomfield: Bloomfield
at five fifteen pm: a las cinco y quince de la tarde
at five fifty pm: a las cinco cincuenta de la tarde
is it raining: ¿está lloviendo?
bus from downtown to the Zorblat Center: autobús del centro al Zorblat Center
from downtown to the zoo: del centro al zoológico
Hi, I want to catch a bus: Hola, quiero tomar un autobús
can you help me find a bus for my trip: ¿me puede ayudar a encontrar un autobús para mi viaje?
please book it: resérvelo, por favor
is the P3 running on Saturday: ¿el P3 circula el sábado?
what about the 71A: ¿y el 71A?
and Sunday: ¿y el domingo?
how late does it run: ¿hasta qué hora pasa?
how early: ¿desde qué hora?
does the P3 run on weekends: ¿el P3 pasa los fines de semana?
does the 54 run on holidays: ¿el 54 funciona los días festivos?
Thanksgiving: el 26 de noviembre
how often do the buses run: ¿cada cuánto pasan los autobuses?
the 61C: el 61C
and on Sunday: ¿y los domingos?
which stops does the 28X make: ¿qué paradas hace el 28X?
how late does the 71A run: ¿hasta qué hora pasa el 71A?
the next one: el siguiente
how much is it: ¿cuánto cuesta?
and for children: ¿y para niños?
is it wheelchair accessible: ¿es accesible en silla de ruedas?
can I bring my bike: ¿puedo llevar mi bicicleta?
how much is the bus from Kennywood to the airport: ¿cuánto cuesta el autobús de Kennywood al aeropuerto?
what do students pay: ¿cuánto cuesta para estudiantes?
does the 91 take bikes: ¿el 91 admite bicicletas?
what about the P3: ¿y el P3?
is Forbes and Jumonville wheelchair accessible: ¿la parada de Forbes y Jumonville es accesible?
stop 7070: parada 7070
when is the next eastbound 61C at Forbes and Murray: ¿cuándo pasa el próximo 61C hacia el este en Forbes y Murray?
later: más tarde
when is the next bus: ¿cuándo pasa el próximo autobús?
