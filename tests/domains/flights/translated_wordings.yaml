# Model-written sentences, each with an English one that means the same, under the talk that comes before them.
es:
  opening:
    Hola, ando buscando un vuelo barato de Miami a Nueva York para pasado mañana: the cheapest flight from Miami to New York the day after tomorrow
    ¿Tienen vuelos directos de Chicago a Los Ángeles el sábado en la tarde?: nonstop flights from Chicago to Los Angeles on Saturday afternoon
    Necesito llegar a Dallas antes del mediodía, salgo de Atlanta en avión el miércoles: I need to fly from Atlanta to Dallas on Wednesday arriving before noon
    ¿En cuánto me sale un pasaje de ida y vuelta de Orlando a Boston?: how much is a round trip ticket from Orlando to Boston
    ¿Qué aerolíneas vuelan de Denver a San Francisco?: which airlines fly from Denver to San Francisco
    Quiero volar a Seattle: I want to fly to Seattle
    Vuelos de Delta que salgan de Atlanta para Miami después de las seis de la tarde: Delta flights from Atlanta to Miami after 6 pm
    ¿Hay algún vuelo de Boston a Seattle con escala en Denver?: flights from Boston to Seattle with a stop in Denver
    Un vuelo de Washington a Chicago entre las ocho y las once de la mañana: flights from Washington to Chicago between 8 and 11 am
    Me urge un vuelo para hoy en la noche de Filadelfia a Miami: flights from Philadelphia to Miami tonight
    ¿A qué hora sale el primer avión de Charlotte a Orlando?: what time does the first flight from Charlotte to Orlando leave
    Somos cuatro y queremos volar de Newark a Orlando el 15 de abril: flights for 4 people from Newark to Orlando on April 15
    ¿Qué tan lejos queda el aeropuerto de Denver del centro?: how far is Denver airport from downtown
    Vuelos del aeropuerto Kennedy a Los Ángeles en clase ejecutiva: flights from JFK to Los Angeles in business class
    ¿Cuánto tarda el vuelo de Nueva York a San Francisco?: how long is the flight from New York to San Francisco
    Llamo para cambiar la fecha de mi vuelo: I want to change my booking
    ¿Qué aeropuertos hay en Nueva York?: which airports are there in New York
    Un boleto de avión sencillo de Dallas a Denver que no pase de 200 dólares: a one way plane ticket from Dallas to Denver for at most 200 dollars
    Salgo de Boston el viernes y regreso el lunes, vuelo a Chicago: flights from Boston to Chicago on Friday coming back Monday
  search:
    ¿Cuál es el más económico?: which is the cheapest
    Mejor en la tarde: in the afternoon instead
    ¿Y si me voy el viernes?: what about Friday
    Que no sea JetBlue: anything but JetBlue
    ¿Cuánto sale el segundo?: how much is the second one
    ¿El primero hace escala?: how many stops does the first one have
    ¿A qué hora llega el segundo?: what time does the second one arrive
    ¿No hay nada más temprano?: anything earlier
    ¿Y saliendo desde Filadelfia?: what about from Philadelphia
    Apárteme el primero para dos adultos: book the first one for two adults
    ¿Qué avión es el primero?: what type of aircraft is the first one
    Quisiera volver el domingo en la noche: coming back Sunday evening
    ¿Puedo rentar un carro allá?: can I rent a car there
  booking:
    Sí, hágame la reserva: yes book it
    No, mejor no: "no"
    Vamos a ser tres personas: three people
    ¿Me lo puede poner para el sábado?: make it Saturday
    Agrégueme el regreso para el lunes: coming back Monday
    Prefiero otro horario: a different time
    ¿Tengo que pagar ahora?: do I have to pay
cmn:
  opening:
    你好，我想查一下后天从迈阿密到纽约最便宜的机票: the cheapest flight from Miami to New York the day after tomorrow
    周六下午芝加哥到洛杉矶有没有直飞的: nonstop from Chicago to Los Angeles on Saturday afternoon
    星期三从亚特兰大飞达拉斯，中午之前要到: I need to fly from Atlanta to Dallas on Wednesday arriving before noon
    奥兰多到波士顿往返机票大概要多少钱: how much is a round trip ticket from Orlando to Boston
    有哪些航空公司从丹佛飞旧金山: which airlines fly from Denver to San Francisco
    我想坐飞机去西雅图: I want to fly to Seattle
    达美晚上六点以后从亚特兰大去迈阿密的航班: Delta flights from Atlanta to Miami after 6 pm
    波士顿到西雅图在丹佛转机的航班有吗: flights from Boston to Seattle with a stop in Denver
    上午八点到十一点之间华盛顿飞芝加哥的班机: flights from Washington to Chicago between 8 and 11 am
    我急着今晚从费城飞迈阿密: flights from Philadelphia to Miami tonight
    夏洛特到奥兰多最早一班飞机几点起飞: what time does the first flight from Charlotte to Orlando leave
    我们一家四口四月十五号从纽瓦克飞奥兰多: flights for 4 people from Newark to Orlando on April 15
    丹佛机场离市区有多远: how far is Denver airport from downtown
    肯尼迪机场到洛杉矶的商务舱航班: flights from JFK to Los Angeles in business class
    波士顿飞迈阿密，三月十号去，十七号回: flights from Boston to Miami on March 10 coming back March 17
    纽约飞三藩市要几个钟头: how long is the flight from New York to San Francisco
    我的机票想改签: I want to change my booking
    纽约有哪几个机场: which airports are there in New York
    达拉斯到丹佛两百块以内的单程机票: a one way plane ticket from Dallas to Denver for at most 200 dollars
    我周五从波士顿出发飞芝加哥，下周一回来: flights from Boston to Chicago on Friday coming back Monday
  search:
    哪一班最便宜: which is the cheapest
    还是下午的吧: in the afternoon instead
    要是周五走呢: what about Friday
    我不想坐捷蓝: anything but JetBlue
    第二班票价多少: how much is the second one
    第一班要转机吗: how many stops does the first one have
    第二班几点到: what time does the second one arrive
    没有更早的了吗: anything earlier
    从费城走的话呢: what about from Philadelphia
    帮我订第一班，两个大人: book the first one for two adults
    第一班是什么机型: what type of aircraft is the first one
    我打算周日晚上回来: coming back Sunday evening
    到了那边可以租车吗: can I rent a car there
  booking:
    好，就订这个: yes book it
    不用了，谢谢: "no"
    我们一共三位: three people
    能不能帮我挪到周六: make it Saturday
    再加个周一的回程: coming back Monday
    我想换个时间: a different time
    现在就要付钱吗: do I have to pay
