format: 1
questions:
  awaw:68.11:
    - Which hexes are in Ukraine?
    - How much is Ukraine worth?
    - Is Kyiv the Ukrainian capital?
    - Is Ukraine a colony or a minor country?
    - Ukraine BRPs
    - Ukraine boundaries rows and the Don
    - how much money does Germany get from Ukraine
    - what's the capital of the Ukraine
  awaw:68.21:
    - When can I roll diplomacy for Ukraine?
    - Does Germany need Kyiv before trying to win over the Ukrainians?
    - Can the Allies target Ukraine with diplomacy?
    - Ukraine diplomatic roll prerequisite
    - Germans haven't taken Kiev yet, can I put DPs in Ukraine?
    - who may name Ukraine as a target
    - Russia retook Kiev, is Ukrainian diplomacy still possible?
    - Kiev requirement diplomacy
  awaw:68.22:
    - How does occupation policies research help with Ukraine?
    - What is the biggest bonus Germany can get on the Ukraine roll from occupation policies?
    - Ukraine diplomacy modifier
    - Does treating the Soviet population better make the Ukrainians likelier to join?
    - I have four occupation policies results, is that +4 for Ukraine?
    - Ukraine roll +3 cap
    - hearts and minds bonus for the Ukrainian roll
    - what does each Russian occupation policies result add in Ukraine
  awaw:68.23:
    - Where do I look up what the Ukraine roll does?
    - Ukrainian diplomacy outcome chart
    - How do I apply a diplomatic result for Ukraine?
    - Does Ukraine have its own results table?
    - rolled for Ukraine, where are the results?
    - Ukraine diplomatic table
    - what does my Ukrainian diplomacy number mean
    - implementing the Ukraine roll
  awaw:68.31:
    - Does Germany get all the Ukrainian hexes on a good diplomatic roll?
    - Do Soviet-held hexes flip when Ukraine goes over to the Axis?
    - Ukraine diplomacy hex ownership
    - Do I still have to capture Ukrainian territory after winning the roll?
    - Ukraine went pro-German, do the hexes behind Russian lines become mine?
    - does Ukrainian diplomacy give territory
    - hex control from a Ukraine result
    - can the Soviets win Ukrainian hexes back with a diplomatic roll
  awaw:68.32:
    - Where do Ukrainian troops appear?
    - Who places the Ukrainian infantry?
    - Can new Ukrainian units arrive in an unsupplied hex?
    - Ukrainian collaborator units setup
    - I just got Ukrainian units from diplomacy, where do they go on the map?
    - can the new Ukrainians start in a Soviet-held hex
    - Ukrainian volunteers initial placement
    - do Ukrainian recruits have to show up in Kiev
  awaw:68.33:
    - Where can I rebuild dead Ukrainian infantry?
    - Can the Soviets still build units in Ukraine?
    - Can I build in a Ukrainian hex that I captured this turn?
    - Can Ukrainian units be rebuilt in Germany?
    - Ukrainian unit got killed, where does it come back?
    - can Russia raise troops in Kharkov after Ukraine turns pro-Axis
    - Ukraine construction supply requirement
    - rebuild Ukrainians in a hex I only just took
  awaw:68.34:
    - What happens to Soviet partisans when Ukraine goes pro-Axis?
    - Can I build guerrillas in Ukraine?
    - Which diplomatic result clears partisans out of Ukraine?
    - Can Russian partisans move back into Ukraine?
    - Axis rolled a 6 for Ukraine, do my partisans there die?
    - Ukraine partisan ban
    - Ukraine result dropped back to 5, can Soviet guerrillas return?
    - getting rid of Red partisans in Ukraine by diplomacy
  awaw:68.35:
    - Does Russian winter still hit a pro-German Ukraine?
    - Can British or American units enter Ukraine after it sides with the Axis?
    - Is an independent Ukraine still Soviet territory for builds?
    - Does Ukraine count as Russia for US tensions?
    - is a breakaway Ukraine still Russia
    - Ukraine weather after Axis diplomacy
    - Western Allies entering the Ukraine
    - does Ukraine stop being Soviet home territory when it goes over to Germany
  awaw:68.36:
    - Do the Soviets get Ukraine's income back when they liberate it?
    - Can partisans return once Russia retakes a pro-Axis Ukraine?
    - Red Army recaptures Ukraine after it defected
    - What does Russia gain by reconquering Ukraine?
    - liberated Kiev after the Axis got a 6 for Ukraine, do I get the 10 BRPs?
    - Soviet liberation of Ukraine
    - partisans still banned after Russia reconquers Ukraine
    - Russia takes back a collaborating Ukraine, what changes
