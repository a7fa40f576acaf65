# How people ask about a flight's status in Spanish, under the English that the parser knows. `_` means nothing.
_:
  - (va|van|viene|vienen|anda|sigue|todavía|aún|ha|han|va a|trae|lleva|toca|programado|previsto|prevista|estimada|supone)
  - (revisar|checar|chequear|verificar|averiguar|preguntar por|llamo por|estoy esperando)
  - (esposo|esposa|marido|mujer|hijo|hija|mamá|madre|papá|padre|hermano|hermana|amigo|amiga|abuela|abuelo|tío|tía|novio|novia)
  - (aerolínea|aeropuerto|número|cuánto|cuántos minutos|mucho)
  - de mi (esposo|esposa|marido|mujer|hijo|hija|mamá|madre|papá|padre|hermano|hermana|amigo|amiga|abuela|abuelo|tío|tía)
was: [(era|fue|estuvo|estaba|pasado)]
flight: ["(vuelo|avión) [número]", número de vuelo]
a flight: [(un vuelo|algún vuelo)]
flights: [vuelos]
ticket: [(boleto|boletos|pasaje|pasajes|billete|tarifa|tarifas|precio|reservar|volar|cuesta|barato)]
from: ["(viene|procedente|proveniente) (de|del|desde)"]
to: ["con (destino|rumbo) (a|al)", "(va|vuela) (a|al|para|hacia)"]
leave: [(sale|saliendo|salir|saldrá|salga|salida|despega|despegar|despegará|despegue)]
arrive: ["(llega|llegar|llegará|llegue|llegada|aterriza|aterrizar|aterrizará|aterrizaje|arriba) [en]"]
arrive in: ["(llega|llegar|llegará|llegue|llegada|llegando) (a|al)"]
will it leave: ["va a (salir|despegar)"]
soon: [(pronto|dentro de poco)]
around: [(como|por ahí de|cerca de|sobre)]
when: ["[la] hora [estimada] de", para cuándo]
when did it leave: ["(cuándo|a qué hora|qué hora) (salió|despegó)"]
when did it arrive: ["(cuándo|a qué hora|qué hora) (llegó|aterrizó)"]
when does it arrive: ["(cuánto falta|cuánto le falta) para (llegar|que llegue|aterrizar|que aterrice)"]
where is: ["[por|en] dónde (está|va|viene|anda|se encuentra)"]
status:
  - (estado|estatus|situación|novedades|noticias|rastrear)
  - (cómo (va|viene)|qué (pasó|pasa) con)
on time:
  - "[viene|va|está|anda|llega] (a tiempo|en horario|en hora|puntual|a su hora|a la hora prevista|a la misma hora)"
  - (viene|va|está|anda|llega) a la hora
  - (algún cambio|cambió de hora|cambio de horario|cambiaron la hora)
was on time: ["(salió|despegó) (a tiempo|en horario|en hora|puntual)"]
delayed:
  - "[viene|va|está|anda] (retrasado|retrasada|atrasado|atrasada|demorado|demorada)"
  - "[con|trae|lleva] (retraso|retrasos|atraso|demora|demoras)"
  - (retrasó|atrasó|demoró|retrasar|atrasar|demorar|retrasaron|atrasaron)
  # "Está tarde" is written as "esta tarde" is.
  - (viene|va|anda) tarde
this afternoon: [esta tarde]
arrive late: ["(llega|llegará|llegar) tarde"]
leave late: ["(sale|saldrá|salir) tarde"]
early: [(adelantado|antes de tiempo)]
cancelled: [(cancelado|cancelada|cancelaron|canceló|se canceló|cancelación|suspendido|suspendieron|sigue en pie)]
diverted: [(desviado|desviaron|desvió)]
departed: [(salió|salido|despegó|despegado|se fue|en el aire|abordando|embarcando)]
landed: ["(aterrizó|aterrizado|llegó|llegado) [en]", en tierra]
gate: ["[qué|cuál] puerta [de embarque|de abordaje]", (sala de abordar|sala de abordaje|qué sala)]
what gate does it leave: ["(de|por|desde) (qué|cuál) puerta", "[por|en] dónde [se] (abordo|aborda|abordar|embarco|embarca|embarcar)"]
what gate does it arrive: ["a (qué|cuál) puerta", "puerta de llegada", "por (qué|cuál) puerta (llega|llegará)"]
terminal: ["[a|de|en|por] [qué|cuál] terminal"]
pick up: ["[voy a|tengo que|debo] (recoger a|recogerlo|recogerla|recogerlos|recogerlas)"]
drop off: ["[voy a|tengo que|debo] (dejar a|dejarlo|dejarla|dejarlos|dejarlas)"]
aboard: ["[viene|va|está] a bordo"]
why: [(por qué|motivo|razón|causa|a qué se debe)]
the next flight:
  - (siguiente|próximo) vuelo
  - (vuelo siguiente|vuelo más tarde)
the next one: ["el (siguiente|próximo|que sigue|de después)", "[hay] (uno|otro) (más tarde|después)"]
the previous one: ["[el] [vuelo] anterior", el de antes, uno más temprano]
another flight: [(otro vuelo|un vuelo diferente)]
i dont know: ["no [lo|me lo] (tengo|recuerdo|sé) [el número|el número de vuelo|el número del vuelo|la hora]", "no me acuerdo [del número]"]
last night: ["[de] anoche"]
# Of a bus to the flight that was just asked about.
to catch it: ["para (alcanzarlo|no perderlo)"]
