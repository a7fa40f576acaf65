# Written by a language model, and not yet read by a native speaker.
I'd like a one-way flight for 2 passengers in economy: 我想要一张单程机票，两位乘客，经济舱
Philly: 费城
LA, next Thursday: 洛杉矶，这个星期四
can you find me a first class flight: 能帮我找个头等舱的航班吗
from Pittsburgh to NYC on the 9th of this month: 这个月九号从匹兹堡到纽约
flights from Pittsburgh to Chicago on Thursday: 星期四从匹兹堡到芝加哥的航班
morning: 上午
flights from Pittsburgh to New York tomorrow: 明天匹兹堡飞纽约有哪些航班
I don't mind: 都可以
'yes': 是的
nonstop flights from Pittsburgh to Seattle before 4 am: 凌晨四点以前从匹兹堡到西雅图的直飞航班
yes please: 好的，麻烦你
flights from Pittsburgh to Seattle for under 25 dollars: 从匹兹堡到西雅图低于25美元的机票
'no': 不要
nonstop flights from Pittsburgh to Seattle: 匹兹堡直飞西雅图的航班
what ground transportation is there: 有什么地面交通
what about in Boston: 那波士顿呢
which flight is the earliest: 哪个航班最早
fares from Pittsburgh to Boston: 匹兹堡到波士顿的机票价格
what does fare code Y mean: 票价代码Y是什么意思
flights from Pittsburgh to Boston on Friday: 周五从匹兹堡去波士顿的飞机
next bus from downtown to the airport: 从市中心到机场的下一班公交车
leaving from Oakland: 从Oakland出发
what about flights on Saturday: 那星期六的航班呢
the last flight from Pittsburgh to Boston on Friday: 星期五从匹兹堡到波士顿的最后一班飞机
and a bus from downtown to the airport to catch it: 还要一班从市中心到机场的公交车，赶这趟飞机
flights from Boston to Denver tomorrow: 明天从波士顿到丹佛的航班
read them: 都念一下
next: 下一个
United 197 leaves: 美联航197航班，
the second one: 第二个
A connection: 的转机航班
the last one: 最后一个
that one: 就这个
There are: 明天从
book a flight from Pittsburgh to Boston tomorrow morning: 订一张明天上午从匹兹堡到波士顿的机票
JetBlue 105 leaves: 捷蓝航空105航班，
from Pittsburgh: 从匹兹堡
book it: 帮我订吧
zzz qqq: zzz qqq
hold on: 等一下
the total is: 总价是
make it two people: 改成两个人
Shall I hold: 要为您预订
goodbye: 再见
It's held,: 已经订好了，
the first one: 第一个
on Tuesday: 星期二
flights from Pittsburgh to Boston on Thursday morning: 星期四上午从匹兹堡飞波士顿的航班
book the second one: 订第二班
I want to book a round trip: 我想订往返机票
Pittsburgh: 匹兹堡
Boston: 波士顿
Thursday morning: 周四上午
Tuesday evening: 星期二晚上
I'll take that: 我就要这班
I'd like to reserve a flight from Pittsburgh to Boston: 我想预订从匹兹堡到波士顿的航班
book United 197 from Boston to Denver on Thursday and then on to Chicago on Friday and back on Sunday: 订星期四从波士顿到丹佛的美联航197，然后星期五去芝加哥，星期天回来
I'll take the earliest: 我就要最早的那班
book the first one: 订第一个
book JetBlue 104 from Pittsburgh to Boston tomorrow: 帮我订明天匹兹堡到波士顿的捷蓝104
add a leg: 再加一段
Denver: 丹佛
the next day: 第二天
United 197: 美联航197
drop the last leg: 去掉最后一段
book JetBlue 105 from Pittsburgh to Boston on Thursday for two people: 订星期四匹兹堡到波士顿的捷蓝105，两个人
no, Friday: 不对，是星期五
make it first class: 换成头等舱
three people: 三个人
I'd like to go on Sunday instead: 我想改成星期天走
book JetBlue 105 from Pittsburgh to Boston on Thursday coming back Sunday: 订星期四匹兹堡到波士顿的捷蓝105航班，星期天回来
JetBlue 102: 捷蓝102
make it Saturday: 改成星期六
the return: 回程
book JetBlue 105 from Pittsburgh to Boston on Thursday: 预订周四从匹兹堡到波士顿的捷蓝航空105航班
how much is the way back in first class: 回程头等舱多少钱
can I pay by card: 可以刷卡吗
book a flight from Pittsburgh to Boston on Thursday at 3 am: 订星期四凌晨三点从匹兹堡到波士顿的航班
how much is JetBlue 104 from Pittsburgh to Boston tomorrow: 明天匹兹堡到波士顿的捷蓝104多少钱
make it March 20: 改到三月二十号
book a flight from Pittsburgh to Narnia on Friday morning: 订星期五上午从匹兹堡到Narnia的航班
book JetBlue 105: 我要订捷蓝105
Thursday: 星期四
not Thursday: 不是星期四
Friday: 礼拜五
book JetBlue 105 from Pittsburgh to Boston tomorrow coming back Sunday: 订明天匹兹堡到波士顿的捷蓝105航班，周日返回
is it on time: 准点吗
and a bus from Oakland to the airport to catch it: 还要一班从Oakland到机场的公交车，赶这趟飞机
what gate: 在哪个登机口
flights from Pittsburgh to Boston tomorrow morning: 明天早上匹兹堡到波士顿的航班
and coming back Sunday: 那星期天回来呢
is United 197 on time: 美联航197准点吗
book a flight from Pittsburgh to Boston for two people: 买两张从匹兹堡到波士顿的机票
when is the next 61C from downtown to Homestead: 下一班从市中心到Homestead的61C是几点
back to my booking: 继续我的预订
Thursday at 4 pm: 星期四下午四点
next bus from Oakland to downtown: 从Oakland到市中心的下一班公交车
is JetBlue 105 on time tomorrow: 明天的捷蓝105准点吗
yeah I guess: 应该可以吧
yes on Friday: 是的，星期五
don't book it: 先别订
scratch that: 撤销
start over: 重新开始
cancel that: 取消吧
book a round trip from Pittsburgh to Boston: 订匹兹堡到波士顿的来回机票
yesterday: 昨天
February 30th: 二月三十号
Thursday, coming back March 3: 星期四去，三月三号回
Sunday: 星期天
and then on to Denver the same day on United 197: 然后当天坐美联航197去丹佛
book JetBlue 105 from Pittsburgh to Boston today: 订今天匹兹堡到波士顿的捷蓝105
cancel my booking: 取消我的预订
one two three four five six seven eight: 一二三四五六七八
I don't have it: 我没有预订号
flights from Pittsburgh to Boston: 从匹兹堡到波士顿的航班
'12345678': '12345678'
look up my booking: 查一下我的订单
morning flights from Pittsburgh to Chicago on Thursday: 周四早上匹兹堡到芝加哥的航班
on United: 要美联航的
what about Friday: 那星期五呢
any airline: 哪家航空公司都行
nonstop flights from Pittsburgh to Seattle on Friday: 星期五从匹兹堡到西雅图的直飞航班
how much is it: 多少钱
does it serve a meal: 有飞机餐吗
how long does it take: 要飞多久
what about Saturday: 星期六呢
how long do those take: 这些航班要飞多长时间
earliest flight from Pittsburgh to Seattle: 从匹兹堡到西雅图最早的航班
the third one: 第三个
morning flights from Pittsburgh to Boston on Wednesday: 星期三上午从匹兹堡到波士顿的班机
and coming back Friday: 星期五回来
and the outbound flights: 那去程的航班呢
flights from Pittsburgh to Boston on March 12th: 三月十二号从匹兹堡到波士顿的航班
what about the way back: 那回程呢
Tuesday: 周二
United flights from Pittsburgh to Chicago on Friday morning: 星期五上午美联航从匹兹堡到芝加哥的航班
show me flights from Boston to Denver: 给我查一下波士顿到丹佛的航班
flights from Pittsburgh to Chicago on Friday morning: 周五上午从匹兹堡到芝加哥的航班
what about Boston to Denver: 那波士顿到丹佛呢
how much is it to fly from Pittsburgh to Denver: 从匹兹堡飞丹佛要多少钱
in first class: 头等舱呢
the first nonstop flight from Pittsburgh to Seattle: 从匹兹堡到西雅图的第一班直飞航班
anything later: 有晚一点的吗
morning flights from Pittsburgh to Chicago: 上午从匹兹堡到芝加哥的航班
anything but United: 不要美联航
the earliest flight from Pittsburgh to Seattle on Friday: 星期五从匹兹堡到西雅图最早的一班飞机
is that a red-eye: 这是红眼航班吗
are the tickets refundable: 机票能退吗
which airline has the most flights to Atlanta: 哪家航空公司到亚特兰大的航班最多
how many flights leave Boston on Sunday: 星期天有多少航班从波士顿起飞
What is restriction at 14.: 限制代码AT14是什么
Could you show me all of the flights from Pittsburgh to Boston on Friday morning: 能不能 给 我 看看 星期五 上午 从 匹兹堡 到 波士顿 的 所有 航班
Would you show me all of the flights from Pittsburgh to Boston on Friday morning: 可不可以 给 我 看看 星期五 上午 从 匹兹堡 到 波士顿 的 所有 航班
flights from Boston on Tuesday: 星期二从波士顿出发的航班
going to Dulles: 去杜勒斯
going too dull is: 去都乐思
I said to Dallas: 我说的是去达拉斯
I sit who and the last: 我说的是去打啦四
may said calling new polish: 每色靠林牛破例
flights from Atlanta: 从亚特兰大出发的航班
no, to Atlanta: 不是，是去亚特兰大
flights from Denver to Orlando on Tuesday: 星期二从丹佛到奥兰多的航班
flights from Denver to Orlando Saturday or Tuesday: 星期六或星期二从丹佛到奥兰多的航班
flights from Boston to Timbuktu on Friday: 星期五从波士顿到Timbuktu的航班
Denver then: 那就丹佛吧
flights from Boston to Denver on February 30th: 二月三十号从波士顿到丹佛的航班
March 5th: 三月五号
flights from Boston to Denver yesterday: 昨天从波士顿到丹佛的航班
tomorrow: 明天
fly from Boston to Denver on March 9th and come back on March 5th: 三月九号从波士顿飞丹佛，三月五号回来
the 12th: 十二号
flights from Boston to Boston: 从波士顿到波士顿的航班
sorry, Miami: 不好意思，是迈阿密
flights from Boston to Miami on Zephyr Airlines: Zephyr航空从波士顿到迈阿密的航班
flights from Pittsburgh to Denver: 从匹兹堡到丹佛的航班
the cheapist flight from Pits burg to Sea attle.: 从皮兹堡到西亚图最便宜的航班。
What's the fair for that one.: 那班的票家是多少？
flights from Pittsburgh to Boston on gribbly zorkum: 格里布利佐昆从匹兹堡到波士顿的航班
no, on Friday: 不是，星期五
flights from Pittsburgh to Chicago on Friday: 星期五从匹兹堡到芝加哥的航班
not Pittsburgh, Boston: 不是匹兹堡，是波士顿
