# What callers say in the scenarios, and the stretches of replies that they cut in after. Model-written.
bus from Oakland: 从Oakland出发的公交车
help: 帮助
say that again: 请再说一遍
Homestead: Homestead
61C from downtown to Homestead: 61C从市中心到Homestead
to McKeesport: 去McKeesport
scratch that: 撤销
start over, bus from Oakland: 重新开始，从Oakland坐公交
hi, I need help getting from Oakland to the Waterfront by bus, thanks: 你好，请帮我查一下怎么坐公交车从Oakland到Waterfront，谢谢
I need a bus: 我要坐公交车
fnord blurp: fnord blurp
zzz: zzz
hello: 你好
the one after that: 再下一班
the one after that at five: 再下一班五点的
Starr Tover: 从新开始
when is the next 61C from downtown to McKeesport: 下一班从市中心到McKeesport的61C是几点？
Murray Avenue at Forbes Avenue: Murray大道和Forbes大道的路口
the sixty one see from squirrel hell to mickey's port: 六十一C从斯奎勒尔希尔到麦基斯波特
next 61 from Oakland to McKeesport: 下一班61路，从Oakland到McKeesport
from Forbes Avenue to downtown: 从Forbes大道到市中心
Murray: Murray
from Oakland to East Liberty: 从Oakland去East Liberty
61C from downtown to Homestead tomorrow at half past five: 明天五点半从市中心到Homestead的61C
no, in the morning: 不是，是早上
I have to be at CMU by nine, from Kennywood: 我九点以前要到CMU，从Kennywood出发
last 61C from downtown to Homestead tonight: 今晚从市中心到Homestead的61C末班车
and the first one: 那头班车呢？
which buses stop here: 这里有哪些公交车？
Forbes and Murray: Forbes和Murray路口
I'm at Forbes and Murray: 我在Forbes和Murray路口
I don't know: 我不知道
does the 61C go to the airport: 61C到机场吗？
from Forbes and Murray to the airport: 从Forbes和Murray路口去机场
next 28X from downtown to McKeesport: 下一趟28X从市中心到McKeesport
61C from downtown to McKeesport tomorrow, arriving by 4:45 am: 明天61C从市中心到McKeesport，凌晨4点45分之前到达
the 99 from Narnia to Oakland: 99路从Narnia到Oakland
next bus from Oakland to Narnia: 从Oakland到Narnia的下一班公交车
downtown on February 30: 市中心，2月30号
Friday: 星期五
from Oakland to Oakland: 从Oakland到Oakland
next 61C from downtown to Homestead: 下一班61C从市中心到Homestead
The next 61C leaves: 下一班61C路
next: 下一班
8:05 AM,: 早上8点05分
The next: 下一班
repeat: 重复一遍
Eighth and Amity.: Eighth 和 Amity 路口下车。
'no': 不是
departures from Forbes and Murray: Forbes和Murray路口的发车时间
at 8 AM, the number 64: 早上8点；64路
at 8:01 AM, the 61A: 早上8点01分；61A
the last one: 最后那个
from Oakland: 从Oakland出发
from Homestead: 从Homestead出发
Are you leaving: 您是从
'yes': 对
Homestead or: Homestead，还是
the second one: 第二个
that one: 就是那个
Are you: 您是
the 61C from Oakland: 从Oakland出发的61C
blah blah: 巴拉巴拉
The: 坐
The 61C: 坐61C路
Oakland.: Oakland 出发。
Oakland: Oakland
Shadyside: Shadyside
the 61D from downtown to McKeesport: 61D从市中心到McKeesport
the 61C from downtown to McKeesport: 61C从市中心到McKeesport
from Oakland to Homestead: 从Oakland到Homestead
from Oakland to Shadyside: 从Oakland到Shadyside
leaving from Oakland: 我从Oakland走
leaving from Homestead: 我从Homestead走
no, McKeesport: 不对，是McKeesport
not downtown, Oakland: 不是市中心，是Oakland
from Oakland, I mean Shadyside, to downtown: 从Oakland，我是说Shadyside，到市中心
what about the one after that: 那后面一班呢？
the previous one: 上一班
how long does it take: 要坐多久？
and coming back at five pm: 下午五点回来呢？
61C from downtown to Homestead tomorrow at noon: 明天中午61C从市中心到Homestead
when is the next bus from Oakland to the airport: 从Oakland到机场的下一班公车什么时候来？
from downtown to Homestead: 从市中心到Homestead
what about to Narnia: 那去Narnia呢？
61C from McKeesport to downtown: 61C从McKeesport到市中心
what time is it: 现在几点了？
how many stops: 有几站？
how often does it run: 多久一班？
is there a faster one: 有没有更快的？
no transfers: 我不想换车
at 25 o'clock: 25点
wait: 等一下
does it run on weekends: 周末开吗？
no the other way: 不对，反方向
the 64 from the zoo to Squirrel Hill: 64路从动物园到松鼠山
downtown: 市中心
what's the stop number for Forbes and Murray: Forbes和Murray路口的站号是多少？
seven oh oh three: 七零零三
next bus from Oakland: 从Oakland出发的下一班车
operator: 转人工
zzz qqq: zzz qqq
next 61C from Forbes and Murray to Homestead: 下一班61C从Forbes和Murray路口到Homestead
is it on time: 车准点吗？
where is my bus: 我的车到哪儿了？
any detours on the 54: 54路有没有绕行？
is the 61A late from Forbes and Shady to downtown: 从Forbes和Shady路口到市中心的61A晚点了吗？
I'm running late, when is the next bus from downtown to Homestead: 我快迟到了，从市中心到Homestead的下一班车是几点？
how late does the 61C run: 61C最晚开到几点？
where is the bus stop: 公交车站在哪里？
any problems on the Parkway: Parkway上有什么问题吗？
is the bus stop at Forbes and Shady closed: Forbes和Shady路口的公交车站关闭了吗？
I need a bus to downtown: 我要坐公交去市中心
F-O-R-B-E-S: F-O-R-B-E-S
M U double R A Y: M U 两个R A Y
hum sted uh fnord: hum sted 呃 fnord
Kennywood: Kennywood
bus from Oakland to Homestead: 从Oakland到Homestead的公交车
bus from Oakland to Kennywood: 从Oakland到Kennywood的公交车
bus to downtown: 去市中心的公交车
my sister finally bought herself an apartment, Shadyside apparently, lovely kitchen: 我姐姐终于买了一套公寓，好像是Shadyside，厨房特别漂亮
hold the dog's leash while I dig out my wallet: 你牵一下狗，我掏一下钱包
bus from Uptown: 从Uptown出发的公交
Uptown: Uptown
I'm going to Uptown: 我要去Uptown
Fifth and Ross: 第五大道和Ross街路口
bus from downtown to Homestead: 从市中心到Homestead的巴士
on the sixty one: 坐六十一路
no the sixty one: 不对，六十一路
the sixty one a from downtown to Oakland: 六十一A从市中心到Oakland
arriving by seven thirteen pm: 晚上七点十三分之前到
arriving by seven thirty pm: 晚上七点三十分之前到
no by seven thirty pm: 不对，晚上七点三十分之前
no by seven thirteen pm: 不对，晚上七点十三分之前
bus to Homestead: 去Homestead的公交车
fnord wibble: fnord wibble
less: 退
flight leaving from Pittsburgh on Friday umm in morning: 星期五，嗯，早上从匹兹堡出发的航班
to Pittsburgh International Airport: 去匹兹堡国际机场
Bloomfield: Bloomfield
at five fifteen pm: 下午五点十五分
at five fifty pm: 下午五点五十分
is it raining: 在下雨吗
bus from downtown to the Zorblat Center: 从市中心到Zorblat中心的公交车
from downtown to the zoo: 从市中心到动物园
Hi, I want to catch a bus: 你好，我想搭公车
can you help me find a bus for my trip: 你能帮我找一趟公交车吗？
please book it: 请帮我预订
is the P3 running on Saturday: P3路星期六有车吗？
what about the 71A: 那71A路呢？
and Sunday: 那星期天呢？
how late does it run: 最晚开到几点？
how early: 几点开始发车？
does the P3 run on weekends: P3路周末运营吗？
does the 54 run on holidays: 54路节假日运营吗？
Thanksgiving: 11月26日
how often do the buses run: 公交车多久一班？
the 61C: 61C路
and on Sunday: 星期天呢？
which stops does the 28X make: 28X路停哪些站？
how late does the 71A run: 71A路最晚开到几点？
the next one: 下一班
how much is it: 多少钱？
and for children: 儿童呢？
is it wheelchair accessible: 可以坐轮椅吗？
can I bring my bike: 可以带自行车吗？
how much is the bus from Kennywood to the airport: 从 Kennywood 坐公交车到机场多少钱？
what do students pay: 学生多少钱？
does the 91 take bikes: 91路可以带自行车吗？
what about the P3: 那P3路呢？
is Forbes and Jumonville wheelchair accessible: Forbes 和 Jumonville 车站有无障碍设施吗？
stop 7070: 7070号站
when is the next eastbound 61C at Forbes and Murray: 我在 Forbes 和 Murray，下一班往东的61C路是几点？
later: 晚一点
when is the next bus: 下一班公交车什么时候来？
