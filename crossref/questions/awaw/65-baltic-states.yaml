format: 1
questions:
  awaw:65.11:
    - How much are the Baltics worth?
    - Are Estonia, Latvia and Lithuania one country or three?
    - Which cities do I need to conquer the Baltic States?
    - Is taking Riga enough to get the Baltics?
    - Baltics BRPs
    - I have Riga and Tallinn but not Parnu, are the Baltic States mine?
    - how much money does annexing Estonia, Latvia and Lithuania bring in
    - do I declare on each Baltic country separately or are they a single minor
  awaw:65.12:
    - Does Russia keep the Baltic income while it still holds Tallinn?
    - Who gets the money when the Baltic cities are split between us?
    - Do I get a turn to retake Riga before losing the Baltic BRPs?
    - Baltic States income changes hands
    - Germany took Riga and Parnu but not Tallinn, who collects?
    - when does Russia stop getting paid for the Baltics
    - lost all three Baltic cities then took one back next turn, do I keep the BRPs
    - contested Baltic States income
  awaw:65.21:
    - What does it cost to annex the Baltics?
    - Do Estonia, Latvia and Lithuania have an army?
    - Do I need to pay for an offensive to take the Baltic States?
    - Can Russia just walk into the Baltics without a DoW?
    - Baltic States defenders
    - do the Latvians and Estonians fight back
    - Soviet annexation of the Baltics 1940 how do I do it
    - is a full offensive needed to grab Riga, Parnu and Tallinn
  awaw:65.211:
    - "Nobody took the Baltics before Barbarossa: must I still declare war on them?"
    - Do the Baltic States lose their neutrality when Germany and the USSR go to war?
    - Baltics still neutral in 1941
    - Can I occupy Latvia without a DoW once the eastern war is on?
    - Russia forgot to annex the Baltics and now Germany has attacked it, are they fair game?
    - unoccupied Baltics at the start of the Russo-German war
    - does declaring war on Russia also cover the neutral Baltic States
    - occupy neutral Estonia mid-war DoW
  awaw:65.22:
    - Can Germany grab the Baltics on turn one?
    - When can the Soviets take the Baltic States?
    - Does Russia need a tension level to annex Estonia, Latvia and Lithuania?
    - Fall 1939 German attack on the Baltics
    - can Hitler double-cross Stalin and take Lithuania on the opening turn
    - no pact was signed, can Germany declare on the Baltics immediately?
    - earliest turn Russia can annex the Baltics
    - German first turn Baltic ban
  awaw:65.23:
    - What if Stalin does not take the Baltics right away?
    - Can Germany beat Russia to the Baltic States on turn two?
    - Can both Germany and the USSR have units in the Baltics while at peace?
    - Can I enter Lithuania after the other side has already invaded it?
    - Russia skipped the Baltics in Fall 1939, can Germany take them in Winter?
    - race for the Baltic States
    - Germany declared on the Baltics and moved in, can the Soviets move in too?
    - Baltics up for grabs after turn one
