# Model-written, and not yet read by a native speaker. The name before any slash is the one that is said.
# Countries come from Babel, cities from domains/shared/city_names.yaml, and airports from the flights domain.
es:
  # The words of these names would otherwise be taken as Spanish, and put into English.
  kept_whole: [
    El Paso, El Cajon, El Monte, El Alto, Las Vegas, North Las Vegas, Las Cruces, La Crosse, La Paz, La Plata, La Romana,
    La Ceiba, La Serena, La Vega, Los Alamos, Los Gatos, Los Mochis, Del Rio, Mar del Plata, Playa del Carmen,
    Ciudad del Carmen, Ciudad del Este, Punta del Este, Viña del Mar, Pinar del Río, San José del Cabo, Santiago de Cuba,
    Santiago de los Caballeros, Santiago de Compostela, Santa Cruz de la Sierra, Santa Cruz de Tenerife,
    San Miguel de Allende, San Cristóbal de las Casas, Las Palmas de Gran Canaria, Buenos Aires
  ]
  regions:
    British Columbia: Columbia Británica
    District of Columbia: Distrito de Columbia
    England: Inglaterra
    Hawaii: Hawái
    Louisiana: Luisiana
    Mississippi: Misisipi
    Missouri: Misuri
    New Brunswick: Nuevo Brunswick
    New Hampshire: Nuevo Hampshire
    New Jersey: Nueva Jersey
    New Mexico: Nuevo México
    New South Wales: Nueva Gales del Sur
    Newfoundland: Terranova
    North Carolina: Carolina del Norte
    North Dakota: Dakota del Norte
    Northern Ireland: Irlanda del Norte
    Northwest Territories: Territorios del Noroeste
    Nova Scotia: Nueva Escocia
    Oregon: Oregón
    Pennsylvania: Pensilvania
    Prince Edward Island: Isla del Príncipe Eduardo
    Scotland: Escocia
    South Australia: Australia del Sur
    South Carolina: Carolina del Sur
    South Dakota: Dakota del Sur
    Texas: Texas / Tejas
    Wales: Gales
    West Virginia: Virginia Occidental
    Western Australia: Australia Occidental
cmn:
  kept_whole: []
  regions:
    Alabama: 阿拉巴马州
    Alaska: 阿拉斯加州
    Alberta: 艾伯塔省
    Arizona: 亚利桑那州
    Arkansas: 阿肯色州
    Australia: 澳大利亚 / 澳洲
    British Columbia: 不列颠哥伦比亚省 / 卑诗省
    California: 加州 / 加利福尼亚州
    Colorado: 科罗拉多州
    Connecticut: 康涅狄格州 / 康州
    Delaware: 特拉华州
    District of Columbia: 哥伦比亚特区
    England: 英格兰
    Florida: 佛罗里达州 / 佛州
    Georgia: 佐治亚州 / 乔治亚州
    Hawaii: 夏威夷州
    Hong Kong: 香港
    Idaho: 爱达荷州
    Illinois: 伊利诺伊州 / 伊州
    Indiana: 印第安纳州
    Iowa: 艾奥瓦州 / 爱荷华州
    Kansas: 堪萨斯州
    Kentucky: 肯塔基州
    Louisiana: 路易斯安那州
    Macao: 澳门
    Maine: 缅因州
    Manitoba: 马尼托巴省
    Maryland: 马里兰州
    Massachusetts: 马萨诸塞州 / 麻州
    Michigan: 密歇根州 / 密西根州
    Minnesota: 明尼苏达州
    Mississippi: 密西西比州
    Missouri: 密苏里州
    Montana: 蒙大拿州
    Nebraska: 内布拉斯加州
    Nevada: 内华达州
    New Brunswick: 新不伦瑞克省
    New Hampshire: 新罕布什尔州
    New Jersey: 新泽西州 / 纽泽西州
    New Mexico: 新墨西哥州
    New South Wales: 新南威尔士州
    New York: 纽约州
    Newfoundland: 纽芬兰省
    North Carolina: 北卡罗来纳州 / 北卡
    North Dakota: 北达科他州
    Northern Ireland: 北爱尔兰
    Northwest Territories: 加拿大西北地区
    Nova Scotia: 新斯科舍省
    Nunavut: 努纳武特地区
    Ohio: 俄亥俄州
    Oklahoma: 俄克拉荷马州
    Ontario: 安大略省 / 安省
    Oregon: 俄勒冈州 / 奥勒冈州
    Pennsylvania: 宾州 / 宾夕法尼亚州
    Prince Edward Island: 爱德华王子岛省
    Quebec: 魁北克省
    Queensland: 昆士兰州
    Rhode Island: 罗得岛州 / 罗德岛州
    Saskatchewan: 萨斯喀彻温省
    Scotland: 苏格兰
    South Australia: 南澳大利亚州
    South Carolina: 南卡罗来纳州 / 南卡
    South Dakota: 南达科他州
    Tasmania: 塔斯马尼亚州
    Tennessee: 田纳西州
    Texas: 得州 / 德州 / 得克萨斯州 / 德克萨斯州
    Utah: 犹他州
    Vermont: 佛蒙特州
    Victoria: 维多利亚州
    Virginia: 弗吉尼亚州 / 维吉尼亚州
    Wales: 威尔士
    Washington: 华盛顿州
    West Virginia: 西弗吉尼亚州
    Western Australia: 西澳大利亚州
    Wisconsin: 威斯康星州
    Wyoming: 怀俄明州
    Yukon: 育空地区
