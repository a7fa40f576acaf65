name: español
locale: es_US
requests:
  - "[hola] [en] * [por favor]"
  - "[hola] [usted] (habla|hablas|hablan|hablo|hable|hábleme|háblame) [en] * [por favor]"
  - "[solo] (hablo|quiero|prefiero|necesito) [hablar] [en] * [por favor]"
  - "(puede|puedes|podemos|puedo) hablar [en] * [por favor]"
  - "(cambiar|cambie|cambia|volver) (a|al) * [por favor]"
  - "[yo] no (hablo|entiendo|sé) inglés [en|hablo|solo] * [por favor]"
own_requests:
  - "[hola|perdón|lo siento] [yo] no (hablo|entiendo|sé|sé hablar) [bien|mucho] [el] inglés"
  - no inglés
names:
  en: [inglés]
  es: [español, castellano]
  cmn: [chino, mandarín, chino mandarín]
  fr: [francés]
  pt: [portugués]
