<?xml version="1.0"?>
<!-- Four rings of 100 on each frame. A bullet turns through a right angle, and goes after 250 frames. -->
<bulletml>
  <action label="top">
    <repeat>
      <times>100000</times>
      <action>
        <repeat>
          <times>400</times>
          <action>
            <fire>
              <direction type="sequence">3.61</direction>
              <speed>2</speed>
              <bullet>
                <action>
                  <changeDirection>
                    <direction type="sequence">0.36</direction>
                    <term>250</term>
                  </changeDirection>
                  <wait>250</wait>
                  <vanish/>
                </action>
              </bullet>
            </fire>
          </action>
        </repeat>
        <wait>1</wait>
      </action>
    </repeat>
  </action>
</bulletml>
