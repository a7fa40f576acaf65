# How a name is said in another language where the feed has no translation of it.
es:
  tags: [es, spa]
  corner: "{} y {}"
  names:
    downtown: el centro
    airport: el aeropuerto
    zoo: el zoológico
    mall: el centro comercial
    library: la biblioteca
    hospital: el hospital
    university: la universidad
  endings:
    Station: la estación {}
    Terminal: la terminal {}
    Street: la calle {}
    Avenue: la avenida {}
    Boulevard: el bulevar {}
    Hospital: el hospital {}
    International Airport: el aeropuerto internacional de {}
    Airport: el aeropuerto de {}
    Transit Center: la terminal de {}
    Transportation Center: la terminal de {}
  bays:
    bay: andén {}
    platform: andén {}
    stand: andén {}
    berth: muelle {}
    dock: muelle {}
    gate: puerta {}
    stop: parada {}
cmn:
  tags: [cmn, zh, zho, chi]
  corner: "{} 和 {} 路口"
  names:
    downtown: 市中心
    airport: 机场
    zoo: 动物园
    mall: 商场
    library: 图书馆
    hospital: 医院
    university: 大学
  endings:
    Station: "{} 站"
    Terminal: "{} 总站"
    Street: "{} 街"
    Avenue: "{} 大道"
    Boulevard: "{} 大道"
    Hospital: "{} 医院"
    International Airport: "{} 国际机场"
    Airport: "{} 机场"
    Transit Center: "{} 交通中心"
    Transportation Center: "{} 交通中心"
  bays:
    bay: "{} 号站台"
    platform: "{} 号站台"
    stand: "{} 号站台"
    berth: "{} 号码头"
    dock: "{} 号码头"
    gate: "{} 号门"
    stop: "{} 号站"
