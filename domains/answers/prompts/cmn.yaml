# With no Mandarin text, `text` fails, and is said in English.
subject: 其他问题
opening: 请问您想了解什么？
help: 我可以回答有关我们的问题，也可以为您留言。
contact: ""
text: "{{ texts.cmn }}"
welcome: 欢迎致电 {{ names.cmn if 'cmn' in names else names.values() | first }}。
sample: 以下是示例回答。
closest: 最接近的问题是：{{ question.rstrip("?？.。") }}？
confirm: 您是想问：{{ question.rstrip("?？.。") }}，对吗？
choose: >-
  您想问哪一个？第一个：{{ questions[0].rstrip("?？.。") }}？{{ item_end }}
  还是第二个：{{ questions[1].rstrip("?？.。") }}？{{ item_end }}
back: 我们接着刚才的说。
what_else: 还有什么可以帮您？
cannot: >-
  {{ {"complaint": "很抱歉。这条自动热线无法处理投诉。",
  "compliment": "很高兴听到这些，应该让工作人员知道。",
  "injury": "很抱歉。这条自动热线无法处理受伤或索赔。",
  "lost_property": "抱歉，这条自动热线无法查找失物。",
  "paratransit": "抱歉，这条自动热线无法安排辅助公交。",
  "payment": "抱歉，这条自动热线无法处理乘车卡或付款。",
  "jobs": "抱歉，这条自动热线无法处理求职。"}.get(matter, "抱歉，这个问题我没有答案。") }}
offer_transfer: 要为您转接 {{ desk or "人工服务" }} 吗？
transferring: 正在为您转接 {{ desk or "人工服务" }}，请不要挂机。
closed: >-
  {{ desk or "人工服务" }} 现在没有人接听。
  {% if opens %} {{ prompt("meta.day", days=days, date=opens) }} {{ opens | clock }} 开始服务。 {% endif %}
number: "{{ desk }} 的电话是 {{ number }}。"
offer_message: 您要留言吗？
dictate: 请讲。如果需要回复，请留下姓名和电话。
read_back: '{{ "已补充" if is_more else "已保存您的留言" }}：{{ words }}。'
as_it_is: 对吗？
add: 请说要补充或更正的内容。
passed_on: 谢谢。您的留言会交给工作人员。
kept: 您的留言仍然保存着。
