confirm: &yes_or_no '{{ spoken() }} {{ prompt("meta.yes_no_keys") }}'
offer_transfer: *yes_or_no
offer_message: *yes_or_no
as_it_is: *yes_or_no
choose: '{{ prompt("meta.menu", names=questions, can_refuse=true) }}'
dictate: 请输入您的电话号码，然后按井号键。
