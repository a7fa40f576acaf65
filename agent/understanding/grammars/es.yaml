# Spanish phrases that mean the same in every domain, under the English that the parsers know. `_` means nothing.
_:
  - (por favor|porfa|porfavor|eh|em|pues|oiga|oye|mire|mira|disculpe|perdone|señor|señora|señorita|entonces|a ver)
  - (el|la|los|las|un|una|unos|unas|lo|le|les|se|me|te|nos|yo|usted|que|su|sus|algún|alguna|algo|muy|ya|también)
  - (es|son|está|están|estará|será|sería|hay|habrá|va a haber|tiene|tienen|tienes|hace|pero|porque|si es posible)
  - (quiero|quisiera|quería|queremos|necesito|necesitamos|me gustaría|nos gustaría|deseo|busco|estoy buscando|tengo que)
  - (puede|puedes|podría|podrías|puedo|podemos|sabe|sabes|saber|ver|buscar|encontrar|consultar|creo|debo)
  - (dime|dígame|deme|dame|decir|decirme|darme|muéstreme|muéstrame|mostrarme|información)
  - (saber|sabe|sabes|decir|decirme|ver|revisar|checar|verificar|confirmar|dime|dígame) si
when: [cuándo]
what time: ["[a] qué hora"]
which: [(cuál|cuáles)]
where: [(dónde|adónde)]
how: [cómo]
what about: [qué tal, qué hay de]
my: [(mi|mis)]
that: [(ese|esa|eso)]
this: [(este|esto)]
there: [(allí|allá|ahí)]
here: [(aquí|acá)]
and: [(y|e)]
or: [(o|u)]
with: [con]
without: [sin]
in: [en]
for: [por]
from: [(de|del|desde)]
to: [(a|al|hasta|hacia|para|rumbo a|rumbo al)]
between: [entre]
one: [uno]
before: ["antes (de|del)"]
after: ["(después|luego) (de|del)", "a partir (de|del)"]
by: [a más tardar, "no más tarde de"]
around: ["(alrededor|a eso) (de|del)", aproximadamente, más o menos]
now: ["(ahora|ahorita) [mismo]", en este momento, ya mismo]
as soon as possible: ["lo (antes|más pronto) posible", cuanto antes]
today: ["[para|de] hoy"]
tomorrow: ["[para|de] mañana"]
the day after tomorrow: ["[para|de] pasado mañana"]
yesterday: ["[de] ayer"]
this weekend: ["[para] (este|el) fin de semana"]
christmas: ["[en] navidad"]
this morning: [esta mañana]
this afternoon: [esta tarde]
tonight: [esta noche, "hoy (en|por) la noche"]
in the morning: ["(por|en|de|a) la mañana", temprano]
in the afternoon: ["(por|en|de|a) la tarde"]
in the evening: ["(por|en|de|a) la noche"]
at night: [de noche, "(de|en la|por la) madrugada"]
at noon: ["(a|al) mediodía"]
noon: [mediodía]
at midnight: ["a [la] medianoche"]
midnight: [medianoche]
"yes":
  - (sí|sip|claro|claro que sí|correcto|exacto|exactamente|así es|eso es|por supuesto|cómo no|afirmativo|desde luego)
  - (es correcto|está bien|de acuerdo|perfecto|muy bien|vale|dale|órale|adelante|me sirve|me parece bien|ajá)
okay: [(bueno|bien)]
"no":
  - (no|nop|para nada|negativo|incorrecto|ninguno|ninguna|ninguno de los dos|ninguna de las dos|ninguno de esos)
  - "[eso] (no es correcto|no es eso|está mal|no me sirve|no es así)"
  - (ahora no|todavía no|por ahora no)
not: ["(no dije|no quiero|en vez de|en lugar de)"]
actually: [(mejor|más bien|en realidad|sino)]
i mean: [(digo|dije|quise decir|quiero decir|o sea)]
i dont know: ["no [lo] sé", "no (estoy seguro|estoy segura|tengo idea)", ni idea]
it doesnt matter: ["[me] da (igual|lo mismo)", no importa, cualquiera, "(el|la|lo) que sea"]
the first one: ["[el|la] (primero|primera opción)", la primera]
the second one: ["(el|la) (segundo|segunda) [opción]"]
the third one: ["(el|la) (tercero|tercera) [opción]"]
the last one: ["(el|la) (último|última)", la última opción]
that one: ["(ese|esa) (mismo|misma)"]
hello: [(hola|aló|buenas|buen día|buenos días|buenas tardes|buenas noches|sigue ahí)]
thank you: ["[muchas|muchísimas|mil] gracias [por su ayuda|por todo]", muy amable]
help:
  - "[necesito] ayuda"
  - (ayúdeme|qué puedo decir|qué puedo preguntar|qué puede hacer|cómo funciona|no entiendo|cuáles son mis opciones)
slower: ["[hable|habla] (más despacio|más lento)"]
louder: ["[hable|habla] (más alto|más fuerte)"]
spell that: [(deletréelo|deletréalo|cómo se escribe|cómo se deletrea)]
repeat:
  - (repita|repite|repetir|repítalo|repítelo|repetirlo|otra vez|de nuevo|mande|cómo dijo|qué dijo)
  - "no [lo|le] (oí|escuché|entendí)"
sorry: [perdón]
start over:
  - (empezar|empecemos|empiece|empieza|comenzar|comencemos) (de nuevo|otra vez|desde el principio|de cero)
  - (volver a empezar|reiniciar|menú principal|otra consulta|nueva consulta)
scratch that: ["(borre|borra|borrar|olvide|olvida|cancele|cancela) eso", (olvídelo|olvídalo|deshacer|atrás|volver atrás|me equivoqué)]
hold on: ["[espere|espera|deme|dame] un (momento|momentito|segundo)", (espere|espera|espéreme|déjeme pensar)]
operator:
  - "[hablar con] [un|una|el|la] (operador|operadora|agente|representante|persona real|humano)"
  - (hablar con|páseme con|comuníqueme con) (alguien|una persona)
  - (servicio|atención) al cliente
this is an emergency:
  - (es|hay|tengo|tenemos) una emergencia
  - (llame|llama|llamen|necesito|necesitamos|manden|mande) [a] (una ambulancia|la policía|los bomberos)
  - (llame|llama|llamen|marque) (al|el) 911
  - (infarto|ataque al corazón|no respira|no puede respirar|se desmayó|inconsciente|socorro|auxilio)
  - me (está|están) (siguiendo|atacando|amenazando)
emergency: [emergencia]
call me: [(llámame|llámeme|me llama|me llamas|llamarme|avísame|avíseme|avisarme|recuérdame|recuérdeme)]
no wait: ["no (espere|espera)"]
goodbye:
  - (adiós|chao|chau|hasta luego|hasta pronto|nos vemos|colgar)
  - "[eso] (es|sería) todo"
  - (nada más|ya terminé)
