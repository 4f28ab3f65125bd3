format: 1
questions:
  awaw:66.11:
    - When can the Soviets demand Bessarabia from Romania?
    - Does Russia need a tension level to claim Moldova?
    - Can Stalin ask for Bessarabia if Germany has hex control of Romania?
    - Can I claim Bessarabia without a pact concession?
    - Soviet ultimatum to Romania timing
    - June 1940 Bessarabia ultimatum
    - can Stalin demand Bessarabia on turn one
    - in which phase do I tell Romania to hand over Bessarabia
    - Axis hold a Romanian hex, is the Soviet demand blocked?
    - is Bessarabia available to Russia in the classic game
  awaw:66.12:
    - What do I roll when Russia demands Bessarabia?
    - Does Romania give in or fight over Bessarabia, and who decides?
    - What do the Soviets get if Romania collapses on a very low roll?
    - What happens if the roll for the Bessarabia ultimatum is 8 or higher?
    - Does a Romanian border war need a DoW or affect US tensions?
    - Can Germany take a lower result and let Romania hand over Bessarabia?
    - Bessarabia demand results table
    - Russia demanded Bessarabia and we rolled a 5, what now?
    - Romania rolls 1 or 2 on the Soviet ultimatum
    - can demanding Bessarabia backfire and push Romania to Germany
    - can Romania end up a Soviet ally from the Bessarabia roll
    - who chooses whether the Romanians resist
  awaw:66.13:
    - Can Russia take back its ultimatum to Romania?
    - Can we skip the diplomatic roll after Bessarabia is demanded?
    - cancel Bessarabia demand before the roll
    - Am I stuck with Romania's answer once I ask for Bessarabia?
    - I announced the Bessarabia demand and changed my mind, can I undo it?
    - bluffing a demand on Romania
    - is the Romanian response roll mandatory
    - withdraw Soviet claim before Romania answers
  awaw:66.14:
    - Which hexes are Bessarabia?
    - How much is Bessarabia worth?
    - How big is Moldova on the map?
    - Where is the line between Bessarabia and the rest of Romania?
    - Bessarabia BRPs
    - how many hexes is Bessarabia
    - what part of Romania does Stalin get in the Bessarabia deal
    - Moldavia definition
  awaw:66.21:
    - Where does the Romanian army set up in a border war?
    - Must Chisinau and Chernivtsi be garrisoned?
    - Can Romania hold troops back in Bucharest when fighting for Bessarabia?
    - Bessarabia border war setup
    - Romania chose to resist, where do I put its counters?
    - how many Romanian factors go in Kishinev and Cernauti
    - do all eight Romanian units have to start in Bessarabia
    - forced Romanian deployment against the Soviet ultimatum
  awaw:66.22:
    - Can Soviet units push on to Ploesti during the Bessarabia border war?
    - Does Russian armor's zone of control reach past Bessarabia into Romania?
    - Can I counterair the Romanian plane in a border war?
    - Soviet restrictions Bessarabia fighting
    - can Russian tanks go around through Romania proper to surround Bessarabia
    - Romanian air is based at Bucharest, can the Soviets hit it in the border war?
    - Russian ZoC Bessarabia border war
    - how far into Romania may the Red Army go without a real war
  awaw:66.23:
    - Can the Romanians counterattack in Bessarabia, and who pays?
    - Can Romania invade the USSR during a border war?
    - Does winter affect the fight for Bessarabia?
    - free Romanian offensive border war
    - does Germany pay for Romanian attacks in the Bessarabia fight
    - can the Romanians attack Odessa during the border war
    - Bessarabia border war snow
    - Romania attrition against Russia while neutral
  awaw:66.24:
    - When is the fight for Bessarabia over?
    - Does the border war stop once Russia holds all the Bessarabian hexes?
    - How do I end the Soviet-Romanian border conflict?
    - Bessarabia ceasefire
    - Russia just took the fifth Bessarabian hex in combat, is the war over?
    - how long does the Romanian border war last
    - ways to stop the fighting over Bessarabia
    - Soviet-Romanian border war end conditions
  awaw:66.25:
    - When can Romania give up Bessarabia once fighting has begun?
    - When does Romania take its turn in a border war?
    - Can Romanian units retreat out of Bessarabia and keep fighting?
    - What if Romania has no troops left in Bessarabia?
    - Can Russia call off the border war in the middle of its turn?
    - Who gets Bessarabia when Romania yields?
    - Romania wants to surrender Bessarabia, when can it say so?
    - all the Romanians in Bessarabia are dead, does Romania automatically give up?
    - can Romania attack on the turn it concedes
    - does neutral Romania move during the Axis turn in the border war
    - evacuate Romanian army from Bessarabia
  awaw:66.26:
    - What happens to units left in Bessarabia after their side gives up?
    - Can I still attack on the turn I drop my claim to Bessarabia?
    - Can Russia try for Bessarabia a second time?
    - Soviets back out of the Romanian border war consequences
    - Russia gave up on Bessarabia with troops still inside, do they die?
    - second Bessarabia demand
    - Romania yielded, must its units get out of Bessarabia this turn?
    - penalty for dropping the claim to Bessarabia
  awaw:66.27:
    - Does Romania get its border war losses back?
    - How fast does neutral Romania rebuild infantry?
    - Do Romanian units stay on the map after the border war, and who moves them?
    - Who sets up Romania if Germany attacks it after a border war?
    - Romanian casualties from the Bessarabia fight, do they come back?
    - Romania replacements one a turn
    - do we pick up the Romanian counters once the border war is done
    - Axis invade Romania after it fought Russia, does Britain reposition its army?
  awaw:66.28:
    - What if Germany wins Romania by diplomacy while it is fighting Russia for Bessarabia?
    - Does allying with Romania in the middle of a border war force me to attack the USSR?
    - Can Germany take a lower Romanian result to stay out of war with Russia?
    - Romania joins Axis during border war
    - rolled an 8 for Romania while the Bessarabia war is still going
    - German hex control of Romania mid border war, is that war with Stalin?
    - Can Romania drop Bessarabia so that Germany keeps its diplomatic result without fighting Russia?
    - Romanian diplomacy success during Soviet border fighting
  awaw:66.31:
    - What do I need to capture to conquer Bessarabia?
    - Is taking Kishinev and Cernauti enough to win Bessarabia?
    - Do I need every hex of Moldova?
    - Bessarabia conquest condition
    - I hold four of the five Bessarabian hexes, is it conquered?
    - when does Bessarabia count as taken
    - Bessarabia all hexes or just cities
    - what must the Axis hold to win Bessarabia back
  awaw:66.32:
    - How much is Romania worth without Bessarabia?
    - Does Bessarabia go back to Romania when the Axis retake it?
    - Who gets Bessarabia's income if Germany recaptures it while Romania is neutral?
    - Do Romania and Bessarabia merge if the Soviets conquer both?
    - What happens to Bessarabia if Russia has not taken it before Barbarossa?
    - Romania 10 or 15 BRPs
    - Axis liberated Bessarabia and Romania is my ally, does its value go back up?
    - where is Romania's border after Stalin takes Bessarabia
    - rump Romania value
    - Bessarabia reunited with Romania
  awaw:66.41:
    - Can the Soviets invade the whole of Romania?
    - What does it cost Russia to attack Romania itself?
    - Can Romanians set up in Bessarabia against a full invasion?
    - Russia goes for Ploesti declaration of war
    - full Soviet invasion of Romania
    - can Stalin skip the Bessarabia demand and just declare war on Romania
    - do tensions have to be high enough for Russia to march on Bucharest
    - Russia declared on Romania without owning Bessarabia, may the defenders start there?
  awaw:66.42:
    - Does Romania join the Axis when Russia demands Bessarabia?
    - Does a border war push Romania into Germany's camp?
    - What happens to Romania's allegiance if the Soviets declare war on it?
    - Romania automatic association
    - Russia only took Bessarabia, does Romania go Axis for free?
    - what makes Romania side with Hitler without a roll
    - Soviet DoW on Romania drives it to Germany
    - does Romania auto-join Germany after losing Bessarabia
