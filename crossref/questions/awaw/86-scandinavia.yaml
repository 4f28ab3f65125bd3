format: 1
questions:
  awaw:86.11:
    - How much is Denmark worth?
    - Do the Danes have an army?
    - Danish BRP value
    - Does Denmark start neutral?
    - get money from Denmark
    - any Danish units to fight
    - Denmark income
    - what does taking Copenhagen pay
  awaw:86.12:
    - How do I invade Denmark?
    - Denmark DoW rules
    - Is there anything special about declaring on the Danes?
    - attacking Denmark overview
    - going to war with Denmark
    - Danish invasion special rules
    - what to read before attacking the Danes
    - declaring on Denmark, summary
  awaw:86.121:
    - Do I pay twice to attack Denmark and Norway?
    - Can I take Denmark and leave Norway neutral?
    - Weserübung declaration cost
    - combined DoW on the Danes and Norwegians
    - two for one DoW Denmark
    - 10 BRPs for both Denmark and Norway?
    - declare on Denmark only
    - can Britain also declare on Denmark and Norway together
  awaw:86.122:
    - Does Germany have to move a unit into Copenhagen to take Denmark?
    - Can the Luftwaffe fly from Denmark on the turn I declare war?
    - When do I get Denmark's money?
    - Can I put an airbase in Jutland on the invasion turn?
    - Denmark surrenders instantly
    - free occupation of Denmark
    - can I use Danish bases for the Norway invasion the same turn
    - are Danish hexes supplied on the turn Germany declares
  awaw:86.13:
    - Can my fleet sail between the Baltic and the North Sea?
    - Who needs to hold Copenhagen for ships to pass the Danish straits?
    - Can I invade the Oslo beach from Kiel?
    - Kattegat blocked
    - Skagerrak passage for fleets
    - can the Royal Navy enter the Baltic
    - enemy holds H33, can my ships get out of the Baltic?
    - sea invasion of southern Norway from a Baltic port
  awaw:86.21:
    - How much is Finland worth?
    - Finnish BRP value
    - Do the Finns start neutral?
    - income for taking Finland
    - get money from Finland
    - what does taking Helsinki pay
    - Finland starting status
    - Finland 10 BRPs
  awaw:86.22:
    - Can Germany roll for Finland without spending diplomatic points?
    - When can I make the Finland diplomacy roll?
    - Finland zero DP roll
    - Do I have to have DPs in Finland to call it?
    - no DPs in Finland, can Germany still roll?
    - free diplomacy attempt on the Finns
    - Finland diplomatic target exception
    - call Finland in any season
  awaw:86.23:
    - How big a German force can attack Leningrad from Finland?
    - How many tanks can the Axis base in Finland?
    - Does the Luftwaffe count toward the cap in Finland?
    - Does the Finland limit still apply after Russia conquers it?
    - Germans in Lapland supply cap
    - second panzer unit in Finland allowed?
    - Axis supply traced into Finland limit
    - Murmansk offensive from Finland, how many factors
  awaw:86.24:
    - Where are the Winter War rules?
    - Can the Soviets fight Finland for Karelia?
    - Finnish frontier dispute chapter
    - Which chapter covers the Finnish border hexes?
    - Russo-Finnish border war pointer
    - Mannerheim Line hexes dispute
    - Stalin wants the Finnish border hexes, where's the rule
    - Karelian isthmus fight
  awaw:86.25:
    - Do Finns get the minor country defense penalty in Russia?
    - Finnish toughness
    - Are Finnish troops weaker outside Finland?
    - Finns defense multiplier abroad
    - Finns no -1 DM
    - sisu rule
    - Finnish infantry defending on Soviet soil, full strength?
    - are Finns penalized like Romanians away from home
  awaw:86.31:
    - How much is Norway worth?
    - Norwegian BRP value
    - Does Norway start neutral?
    - income for taking Norway
    - get money from Norway
    - what does taking Oslo pay
    - Norway starting status
    - Norway 10 BRPs
  awaw:86.32:
    - How do the Allies cut German iron ore through Norway?
    - Why does Bergen matter?
    - Does mining Norway do anything in summer?
    - Narvik ore route winter and spring
    - Do the mines still block the ore if Germany holds Bergen?
    - British hold Bergen in winter, what does Germany lose?
    - Norwegian leads ore traffic
    - which seasons does the ore go via Norway
    - Norway mined in spring, is the ore cut?
  awaw:86.33:
    - When can Britain lay mines off Norway?
    - Can I mine the Norwegian coast in spring?
    - Can the Allies remove their Norway minefields?
    - Operation Wilfred how to
    - how to mine the Leads
    - which phase do I announce mining Norway
    - Germany owns Norway, can I still mine it?
    - Churchill's Norwegian minefield
  awaw:86.34:
    - How do I mine Norway without a penalty?
    - What result makes the Norwegians agree to mines?
    - Norway permission for minefields
    - Does Norway consent to mining after Germany invades it?
    - rolled a 0 for Norway, is mining free of consequences?
    - Oslo agrees to mines
    - no USAT hit for mining
    - associated Norway and minelaying consent
  awaw:86.35:
    - What is the penalty for mining Norway without permission?
    - Does laying mines off Norway upset the Americans?
    - Does Germany get a free roll for Norway after the mining?
    - Norway diplomacy modifier for mines
    - mined Norway anyway, consequences
    - US tensions drop for mining neutral waters
    - German reaction roll Norway
    - violating Norwegian neutrality with mines
  awaw:86.36:
    - How does Germany get rid of the Norwegian mines?
    - Do the mines off Norway expire?
    - "I rolled an 8 for Norway in winter: do I still lose builds for iron ore?"
    - end of Norway minefield effect
    - sweep the Norwegian minefields
    - Germany conquered Norway, are the mines gone?
    - Norway mining duration
    - does hex control of Norway lift the mining
  awaw:86.37:
    - Does losing Oslo hurt the German A-bomb?
    - heavy water penalty
    - How can the Allies slow German nuclear research through Norway?
    - Norway diplomacy effect on the reactor roll
    - Telemark Vemork raid effect
    - Norsk Hydro heavy water
    - German controlled reaction -2
    - Allies got a 1-2 in Norway, does it hurt Hitler's bomb?
  awaw:86.38:
    - What does it cost to declare war on Norway?
    - Can I attack Norway without attacking Denmark?
    - Is Denmark included in a DoW on Norway?
    - Norway invasion declaration price
    - Norway only DoW
    - one declaration for Norway plus Denmark
    - invading Norway, do I pay 10 or 20 BRPs
    - Norwegian campaign declaration of war
  awaw:86.41:
    - How much is Sweden worth?
    - Swedish BRP value
    - Do the Swedes start neutral?
    - income for taking Sweden
    - get money from Sweden
    - what does conquering Sweden pay
    - Sweden starting status
    - Sweden 15 BRPs
  awaw:86.42:
    - How can the Allies stop Swedish ore reaching Germany?
    - Does Germany lose the iron if it attacks Sweden and fails?
    - What diplomacy result makes Sweden cut off the ore?
    - Does taking Stockholm stop the iron shipments?
    - Swedish ore embargo
    - all the ways to cut Germany's iron
    - Allies rolled a 0 for Sweden, does the ore stop?
    - Kiruna iron mines shipments interrupted
  awaw:86.421:
    - What does Germany lose when the iron ore is cut?
    - Does the ore penalty stack from turn to turn?
    - When in the turn do I check for Swedish iron?
    - Does the German build limit recover when the ore flows again?
    - iron ore UCL penalty
    - ore cut in two ways, is it 10 BRPs?
    - no Swedish iron, how much less can Germany build
    - five BRP construction loss from ore
  awaw:86.43:
    - Can Sweden help the Finns against the Soviets?
    - Swedish volunteers Winter War
    - When can Swedish troops enter Finland while neutral?
    - Does Sweden react if the Finnish border war turns into a full war?
    - Sweden intervenes for Finland
    - Swedes in the Winter War
    - Russia escalated against Finland, can Swedish infantry come?
    - Swedish aid to Helsinki
  awaw:86.44:
    - Do Swedes get the minor country defense penalty in Finland?
    - Swedish toughness
    - Are Swedish troops weaker outside Sweden?
    - Swedes defense multiplier abroad
    - Swedes no -1 DM
    - Swedish infantry defending in Norway, full strength?
    - are Swedes penalized away from home
    - Sweden exempt from minor defense penalty
  awaw:86.51:
    - Can allied Swedes fight in Germany or Denmark?
    - How deep into Russia can Finnish units go?
    - Can Nordic troops be shipped across the Baltic?
    - Can Norwegian allies leave Scandinavia?
    - can allied Finns go to Moscow
    - Nordic allies area of operations
    - NR Swedish air along the Norwegian coast
    - Scandinavian minor ally restrictions
