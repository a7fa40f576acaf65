<!--
  Sends one number to Wayline, which takes SIP calls on 127.0.0.1:5070. Put this in dialplan/public/.
  If FreeSWITCH is bound to another address of the machine, have Wayline listen on that one too.
  It has not been run on a FreeSWITCH.
-->
<include>
  <extension name="wayline">
    <condition field="destination_number" expression="^\+?1?4125550100$">
      <action application="set" data="hangup_after_bridge=false"/>
      <action application="set" data="continue_on_fail=true"/>
      <action application="set" data="call_timeout=10"/>
      <action application="export" data="force_transfer_context=public"/>
      <!-- Wayline sends audio even in silence, so a gap of media_timeout milliseconds means that it has died. -->
      <action application="bridge" data="{media_timeout=5000,absolute_codec_string=^^:G722:PCMU:PCMA}sofia/external/wayline@127.0.0.1:5070"/>
      <action application="transfer" data="wayline-after XML public"/>
    </condition>
  </extension>

  <!-- A caller is hung up on only after Wayline's own goodbye. If it is down, stopping or dead, they get a person. -->
  <extension name="wayline-after">
    <condition field="destination_number" expression="^wayline-after$"/>
    <condition field="${bridge_hangup_cause}" expression="^NORMAL_CLEARING$">
      <action application="hangup"/>
      <anti-action application="transfer" data="100 XML public"/>
    </condition>
  </extension>

  <!-- Where Wayline may send a caller, with transfer_to = "100" under [calls]. Put your own phone or queue here. -->
  <extension name="wayline-person">
    <condition field="destination_number" expression="^100$">
      <action application="bridge" data="user/1000@$${domain}"/>
    </condition>
  </extension>
</include>
