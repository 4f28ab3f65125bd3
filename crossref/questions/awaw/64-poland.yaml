format: 1
questions:
  awaw:64.11:
    - Does Germany have to declare war on Poland in 1939?
    - Is the opening attack on Poland a free offensive?
    - Who is at war when the campaign starts?
    - Do Britain and France pay to declare war on Germany at the start?
    - Does invading Poland on turn one change US tensions?
    - Case White cost
    - September 1939 do I pay for the attack on Poland
    - Fall Weiss DoW needed?
    - first turn of the campaign, are France and Britain already fighting Germany
  awaw:64.21:
    - Who sets up the Poles?
    - Which player moves the Polish army?
    - Does France or Britain run Poland?
    - Polish setup player
    - who plays Poland
    - Does the Russian player get to place the Polish counters?
    - I'm the British player, do I deploy the Polish army?
    - Polish forces controller
  awaw:64.31:
    - Is eastern Poland its own territory?
    - Is Poland split if there was no Molotov-Ribbentrop pact?
    - Which part of Poland is the Soviet half?
    - Do the two halves of Poland ever rejoin?
    - partition of Poland
    - Kresy separate area
    - no pact was signed, is Poland one country or two
    - is Poland already partitioned in the classic game
    - Does the land east of the partition line count as part of Poland proper?
  awaw:64.32:
    - How much is eastern Poland worth?
    - Which cities do I need to take eastern Poland?
    - Vilnius, Brest and Lviv conquest
    - Can eastern Poland fall while Warsaw holds out?
    - Is the Soviet half included in Poland's 20 BRPs?
    - I hold Lvov and Brest but not Vilna, have I conquered eastern Poland?
    - eastern Poland BRPs
    - how much money does Stalin get from his slice of Poland
    - what is the rest of Poland worth without the east
  awaw:64.33:
    - Do I lose eastern Poland's income if the enemy takes only Lvov?
    - Who gets the money when the eastern Polish cities are split between us?
    - Do I get a turn to counterattack before losing eastern Poland's BRPs?
    - Is retaking Vilna alone enough to keep the eastern Poland income?
    - Germany took Brest and Lvov but Russia still has Vilna, who collects?
    - when does Russia stop getting paid for eastern Poland
    - eastern Poland income flips
    - lost all three east Polish cities then took one back next turn, do I keep the BRPs
  awaw:64.34:
    - Can my panzers cross the pact line to encircle the Poles?
    - What happens to German units stuck in the Soviet half of Poland at the end of the turn?
    - Does driving through eastern Poland raise tensions with Russia?
    - Does Germany keep the eastern Polish hexes it passes through?
    - Fall 1939 German movement east of the partition line
    - can Germany attack Warsaw from the east side of the line
    - my panzer ended the Polish campaign turn in the Russian zone, is it dead?
    - German trespass in eastern Poland
    - Classic 1939, may Guderian drive through Brest-Litovsk and back out?
  awaw:64.35:
    - When do the Soviets get their half of Poland?
    - Does Stalin have to declare war or pay to occupy eastern Poland?
    - Can Russia decline to take eastern Poland?
    - Can Soviet units move into western Poland while at peace with Germany?
    - Soviet invasion of Poland 17 September
    - does Russia get east Poland for free
    - Germany just attacked Poland, at what point do the eastern hexes turn Russian?
    - can Stalin leave eastern Poland alone as a buffer
    - Russia occupies eastern Poland in the classic game
  awaw:64.41:
    - What happens if Germany fails to take Warsaw on the first turn?
    - Can the Poles counterattack into Germany, and who pays?
    - Can Poland attack the Soviets who took its eastern half?
    - Can Polish units cross the pact line?
    - Whose ally is Poland if it holds out?
    - Germany botched the Warsaw attack, now what?
    - Poland still alive in Winter 1939
    - does Britain pay for Polish offensives
    - Can surviving Polish cavalry march on Berlin?
  awaw:64.42:
    - Can the Soviets attrition Polish units left in the east?
    - Can Russia come to Poland's rescue?
    - Does entering western Poland while fighting Germany count as Soviet intervention?
    - Can Russian and Polish units work together?
    - Polish unit is sitting east of the line next to my Russians, can I roll attrition on it?
    - Stalin helps Poland against Hitler
    - Russia fighting leftover Poles
    - do the Soviet-Western cooperation limits cover a Poland that held out
