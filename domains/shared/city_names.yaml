# Model-written, and not yet read by a native speaker. The name before any slash is the one that is said.
# A city that is not here keeps its English name.
es:
  Abu Dhabi: Abu Dabi
  Addis Ababa: Adís Abeba
  Adelaide: Adelaida
  Algiers: Argel
  Amsterdam: Ámsterdam
  Antwerp: Amberes
  Asuncion: Asunción
  Athens: Atenas
  Baghdad: Bagdad
  Basel: Basilea
  Beijing: Pekín
  Belgrade: Belgrado
  Belize City: Ciudad de Belice
  Berlin: Berlín
  Bern: Berna
  Bogota: Bogotá
  Bordeaux: Burdeos
  Brussels: Bruselas
  Bucharest: Bucarest
  Buffalo: Búfalo
  Cairo: El Cairo
  Cancun: Cancún
  Cape Town: Ciudad del Cabo
  Ciudad Juarez: Ciudad Juárez / Juárez
  Cologne: Colonia
  Copenhagen: Copenhague
  Damascus: Damasco
  Dhaka: Daca
  Dubai: Dubái
  Dublin: Dublín
  Edinburgh: Edimburgo
  Florence: Florencia
  Frankfurt: Fráncfort
  Geneva: Ginebra
  Guangzhou: Cantón
  Guatemala City: Ciudad de Guatemala
  Hamburg: Hamburgo
  Hanoi: Hanói
  Havana: La Habana / Habana
  Ho Chi Minh City: Ciudad Ho Chi Minh
  Honolulu: Honolulú
  Indianapolis: Indianápolis
  Istanbul: Estambul
  Jakarta: Yakarta
  Jerusalem: Jerusalén
  Johannesburg: Johannesburgo
  Kansas City: Kansas City / Ciudad de Kansas
  Kathmandu: Katmandú
  Key West: Cayo Hueso
  Kolkata: Calcuta
  Krakow: Cracovia
  Kyiv: Kiev
  Kyoto: Kioto
  Lisbon: Lisboa
  London: Londres
  Los Angeles: Los Ángeles
  Luxembourg: Luxemburgo
  Marseille: Marsella
  Medellin: Medellín
  Merida: Mérida
  Mexico City: Ciudad de México / CDMX / México DF / Distrito Federal
  Milan: Milán
  Minneapolis: Mineápolis
  Moscow: Moscú
  Mumbai: Bombay
  Munich: Múnich
  Naples: Nápoles
  New Delhi: Nueva Delhi
  New Orleans: Nueva Orleans
  New York: Nueva York / Ciudad de Nueva York
  Nice: Niza
  Oklahoma City: Oklahoma City / Ciudad de Oklahoma
  Panama City: Ciudad de Panamá
  Paris: París
  Philadelphia: Filadelfia
  Port of Spain: Puerto España
  Port-au-Prince: Puerto Príncipe
  Porto: Oporto
  Prague: Praga
  Quebec: Quebec / Ciudad de Quebec
  Reykjavik: Reikiavik
  Rio de Janeiro: Río de Janeiro
  Riyadh: Riad
  Rome: Roma
  Rotterdam: Róterdam
  Salt Lake City: Salt Lake City / Ciudad del Lago Salado
  San Jose: San José
  Sao Paulo: São Paulo / San Pablo
  Seoul: Seúl
  Seville: Sevilla
  Shanghai: Shanghái
  Singapore: Singapur
  St. Augustine: San Agustín
  St. Louis: San Luis / San Luis Misuri
  St. Petersburg: San Petersburgo
  Stockholm: Estocolmo
  Strasbourg: Estrasburgo
  Sydney: Sídney
  Taipei: Taipéi
  Tehran: Teherán
  The Hague: La Haya
  Tokyo: Tokio
  Tunis: Túnez
  Turin: Turín
  Venice: Venecia
  Vienna: Viena
  Warsaw: Varsovia
  Zurich: Zúrich
cmn:
  Abu Dhabi: 阿布扎比
  Akron: 阿克伦
  Albany: 奥尔巴尼
  Albuquerque: 阿尔伯克基
  Allentown: 阿伦敦
  Amsterdam: 阿姆斯特丹
  Anaheim: 阿纳海姆
  Anchorage: 安克雷奇 / 安克拉治
  Ann Arbor: 安娜堡
  Arlington: 阿灵顿
  Asheville: 阿什维尔
  Aspen: 阿斯彭
  Athens: 雅典
  Atlanta: 亚特兰大
  Atlantic City: 大西洋城
  Auckland: 新西兰奥克兰 / 纽西兰奥克兰
  Austin: 奥斯汀
  Bakersfield: 贝克斯菲尔德
  Baltimore: 巴尔的摩
  Bangkok: 曼谷
  Barcelona: 巴塞罗那 / 巴塞隆纳
  Baton Rouge: 巴吞鲁日
  Beijing: 北京
  Bengaluru: 班加罗尔
  Berkeley: 伯克利 / 柏克莱
  Berlin: 柏林
  Birmingham: 伯明翰
  Bogota: 波哥大
  Boise: 博伊西
  Boston: 波士顿
  Brisbane: 布里斯班
  Brooklyn: 布鲁克林
  Brussels: 布鲁塞尔
  Budapest: 布达佩斯
  Buenos Aires: 布宜诺斯艾利斯
  Buffalo: 布法罗 / 水牛城
  Burbank: 伯班克
  Burlington: 伯灵顿
  Busan: 釜山
  Cairo: 开罗
  Calgary: 卡尔加里
  Cancun: 坎昆
  Cape Town: 开普敦
  Caracas: 加拉加斯
  Casablanca: 卡萨布兰卡
  Changchun: 长春
  Changsha: 长沙
  Charleston: 查尔斯顿
  Charlotte: 夏洛特
  Chattanooga: 查塔努加
  Chengdu: 成都
  Chiang Mai: 清迈
  Chicago: 芝加哥
  Chongqing: 重庆
  Cincinnati: 辛辛那提
  Cleveland: 克利夫兰 / 克里夫兰
  Cologne: 科隆
  Colorado Springs: 科罗拉多斯普林斯 / 科罗拉多泉
  Columbus: 哥伦布
  Copenhagen: 哥本哈根
  Corpus Christi: 科珀斯克里斯蒂
  Dalian: 大连
  Dallas: 达拉斯
  Dayton: 代顿
  Delhi: 德里
  Denver: 丹佛
  Des Moines: 得梅因
  Detroit: 底特律
  Dhaka: 达卡
  Doha: 多哈
  Dongguan: 东莞
  Dubai: 迪拜 / 杜拜
  Dublin: 都柏林
  Durham: 达勒姆
  Edinburgh: 爱丁堡
  Edmonton: 埃德蒙顿
  El Paso: 埃尔帕索
  Erie: 伊利
  Eugene: 尤金
  Fairbanks: 费尔班克斯
  Fargo: 法戈
  Florence: 佛罗伦萨
  Fort Lauderdale: 劳德代尔堡 / 罗德岱堡
  Fort Myers: 迈尔斯堡
  Fort Wayne: 韦恩堡
  Fort Worth: 沃斯堡
  Foshan: 佛山
  Frankfurt: 法兰克福
  Fremont: 弗里蒙特
  Fresno: 弗雷斯诺
  Fukuoka: 福冈
  Fuzhou: 福州
  Geneva: 日内瓦
  Grand Rapids: 大急流城
  Green Bay: 绿湾
  Greensboro: 格林斯伯勒
  Guadalajara: 瓜达拉哈拉
  Guangzhou: 广州
  Guilin: 桂林
  Guiyang: 贵阳
  Haikou: 海口
  Halifax: 哈利法克斯
  Hamburg: 汉堡
  Hangzhou: 杭州
  Hanoi: 河内
  Harbin: 哈尔滨
  Harrisburg: 哈里斯堡
  Hartford: 哈特福德
  Havana: 哈瓦那
  Hefei: 合肥
  Helsinki: 赫尔辛基
  Ho Chi Minh City: 胡志明市 / 西贡
  Hohhot: 呼和浩特
  Hong Kong: 香港
  Honolulu: 檀香山 / 火奴鲁鲁
  Houston: 休斯敦 / 休斯顿 / 休士顿
  Hsinchu: 新竹
  Huntsville: 亨茨维尔
  Indianapolis: 印第安纳波利斯
  Irvine: 尔湾
  Istanbul: 伊斯坦布尔 / 伊斯坦堡
  Jackson: 杰克逊
  Jacksonville: 杰克逊维尔
  Jakarta: 雅加达
  Jersey City: 泽西城
  Jerusalem: 耶路撒冷
  Jinan: 济南
  Johannesburg: 约翰内斯堡
  Juneau: 朱诺
  Kansas City: 堪萨斯城 / 堪萨斯市
  Kaohsiung: 高雄
  Karachi: 卡拉奇
  Kathmandu: 加德满都
  Key West: 基韦斯特
  Knoxville: 诺克斯维尔
  Kolkata: 加尔各答
  Kuala Lumpur: 吉隆坡
  Kunming: 昆明
  Kyiv: 基辅
  Kyoto: 京都
  Lagos: 拉各斯
  Lanzhou: 兰州
  Las Vegas: 拉斯维加斯 / 赌城
  Lexington: 列克星敦
  Lhasa: 拉萨
  Lima: 利马
  Lisbon: 里斯本
  Little Rock: 小石城
  London: 伦敦
  Long Beach: 长滩
  Los Angeles: 洛杉矶
  Louisville: 路易斯维尔 / 路易维尔
  Lyon: 里昂
  Macau: 澳门
  Madison: 麦迪逊
  Madrid: 马德里
  Manchester: 曼彻斯特
  Manhattan: 曼哈顿
  Manila: 马尼拉
  Marseille: 马赛
  Melbourne: 墨尔本
  Memphis: 孟菲斯 / 曼菲斯
  Mexico City: 墨西哥城
  Miami: 迈阿密
  Milan: 米兰
  Milwaukee: 密尔沃基 / 密尔瓦基
  Minneapolis: 明尼阿波利斯 / 明尼亚波利斯
  Monterrey: 蒙特雷
  Montgomery: 蒙哥马利
  Montreal: 蒙特利尔 / 蒙特娄
  Moscow: 莫斯科
  Mumbai: 孟买
  Munich: 慕尼黑
  Myrtle Beach: 默特尔比奇
  Nagoya: 名古屋
  Nairobi: 内罗毕
  Nanchang: 南昌
  Nanjing: 南京
  Nanning: 南宁
  Naples: 那不勒斯
  Nashville: 纳什维尔
  New Delhi: 新德里
  New Haven: 纽黑文
  New Orleans: 新奥尔良 / 纽奥良
  New York: 纽约
  Newark: 纽瓦克 / 纽华克
  Ningbo: 宁波
  Norfolk: 诺福克
  Oakland: 奥克兰 / 屋仑
  Oklahoma City: 俄克拉荷马城 / 俄克拉何马城
  Omaha: 奥马哈
  Ontario: 安大略
  Orlando: 奥兰多
  Osaka: 大阪
  Oslo: 奥斯陆
  Ottawa: 渥太华
  Palm Springs: 棕榈泉
  Panama City: 巴拿马城
  Paris: 巴黎
  Pasadena: 帕萨迪纳
  Pensacola: 彭萨科拉
  Perth: 珀斯
  Philadelphia: 费城
  Phnom Penh: 金边
  Phoenix: 凤凰城 / 菲尼克斯
  Pittsburgh: 匹兹堡
  Portland: 波特兰
  Prague: 布拉格
  Princeton: 普林斯顿
  Providence: 普罗维登斯
  Qingdao: 青岛
  Quanzhou: 泉州
  Quebec: 魁北克城
  Queens: 皇后区
  Raleigh: 罗利
  Reno: 里诺 / 雷诺
  Reykjavik: 雷克雅未克
  Richmond: 里士满
  Rio de Janeiro: 里约热内卢 / 里约
  Riyadh: 利雅得
  Rochester: 罗切斯特
  Rome: 罗马
  Sacramento: 萨克拉门托 / 沙加缅度
  Salt Lake City: 盐湖城
  San Antonio: 圣安东尼奥
  San Diego: 圣迭戈 / 圣地亚哥 / 圣地牙哥
  San Francisco: 旧金山 / 三藩市 / 圣弗朗西斯科
  San Jose: 圣何塞 / 圣荷西
  San Juan: 圣胡安
  Santa Ana: 圣安娜
  Santa Barbara: 圣巴巴拉
  Santa Fe: 圣菲
  Santiago: 智利圣地亚哥
  Santo Domingo: 圣多明各
  Sanya: 三亚
  Sao Paulo: 巴西圣保罗
  Sapporo: 札幌
  Sarasota: 萨拉索塔
  Savannah: 萨凡纳
  Seattle: 西雅图
  Seoul: 首尔
  Shanghai: 上海
  Shantou: 汕头
  Shenyang: 沈阳
  Shenzhen: 深圳
  Shijiazhuang: 石家庄
  Singapore: 新加坡
  Sioux Falls: 苏福尔斯
  Spokane: 斯波坎
  Springfield: 斯普林菲尔德
  St. Louis: 圣路易斯 / 圣路易
  St. Paul: 圣保罗
  St. Petersburg: 圣彼得堡
  Stockholm: 斯德哥尔摩
  Suzhou: 苏州
  Sydney: 悉尼 / 雪梨
  Syracuse: 锡拉丘兹 / 雪城
  Tacoma: 塔科马
  Taichung: 台中
  Tainan: 台南
  Taipei: 台北
  Taiyuan: 太原
  Tallahassee: 塔拉哈西
  Tampa: 坦帕
  Tehran: 德黑兰
  Tel Aviv: 特拉维夫
  Tianjin: 天津
  Tijuana: 蒂华纳
  Tokyo: 东京
  Toledo: 托莱多
  Toronto: 多伦多
  Tucson: 图森 / 土桑
  Tulsa: 塔尔萨
  Urumqi: 乌鲁木齐
  Vancouver: 温哥华
  Venice: 威尼斯
  Vienna: 维也纳
  Virginia Beach: 弗吉尼亚海滩
  Warsaw: 华沙
  Washington: 华盛顿 / 华府 / 华盛顿特区
  Wellington: 惠灵顿
  Wenzhou: 温州
  West Palm Beach: 西棕榈滩
  Wichita: 威奇托
  Winnipeg: 温尼伯
  Wuhan: 武汉
  Wuxi: 无锡
  Xi'an: 西安
  Xiamen: 厦门
  Yangon: 仰光
  Zhengzhou: 郑州
  Zhuhai: 珠海
  Zurich: 苏黎世
