format: 1
questions:
  awaw:82.11:
    - What kinds of minor country are there?
    - list of political states for small nations
    - Can a minor be in two categories at once?
    - Which countries make up the Commonwealth?
    - minor country status types
    - "what states can a small country be in: neutral, associated, allied, conquered?"
    - Is New Zealand or South Africa a Commonwealth country?
    - all the levels of relationship between a minor and a great power
  awaw:82.12:
    - Which minors are already fighting when the game opens?
    - What happens if Poland is still alive after the first turn?
    - When do Libya and Albania join the war?
    - Is Ukraine at war before the Soviets are?
    - How does a neutral get dragged into the war?
    - Poland held out in September 1939, is it now allied to the UK?
    - which small countries are belligerents on turn one
    - Italy is still neutral, so is Libya in the war?
    - are French and British colonies at war from the first turn
  awaw:82.13:
    - Are Canadian and Aussie troops the same as British ones?
    - Can I build a Canadian unit in England?
    - Do the Dominions start the game at war with Germany?
    - Do Indian troops take attrition casualties separately from the Brits?
    - What happens to Dominion forces if the UK gives up?
    - merging Australian and British air squadrons
    - Dominion units vs British units, what's the difference
    - London surrendered, do I keep the Canadians and Anzacs?
    - can South Africans and Indians be sent anywhere like Brits
    - where do Commonwealth troops get rebuilt
    - is the RAAF a separate nationality for air losses
  awaw:82.21:
    - How much money do I get from a 7 on the diplomacy roll?
    - What is an 8 result in Turkey or Spain worth?
    - economic penetration income from a neutral
    - "The Allies rolled a 0 for Sweden: how many BRPs?"
    - Does Vichy pay more than other minors on a diplomatic result?
    - get money from a neutral by diplomacy
    - Germany rolled a 7 for Romania, what does it pay?
    - Soviets got a -1 in Turkey, how much cash is that?
    - trade deal payout 5, 10 or 20 BRPs
  awaw:82.22:
    - When do I collect the cash from a successful diplomacy roll?
    - Is diplomatic income prorated mid-year?
    - Do I pay back the BRPs if my opponent flips the diplomatic result?
    - "The enemy overran a neutral that was paying me: what do I lose?"
    - lose trade income when a neutral swings back
    - got economic concessions from Sweden in fall, full value or partial?
    - Russia conquered the neutral Germany was getting BRPs from, does Germany deduct them?
    - diplomatic BRPs added immediately or next turn
  awaw:82.31:
    - What roll lets me move troops into a neutral without war?
    - military access through a minor country
    - When does hex control from an 8 take effect?
    - Do I get the hexes that enemy units are sitting in after a -1 result?
    - right of passage through a neutral
    - rolled an 8 for Spain, are its hexes mine this turn?
    - transit rights diplomacy result
    - Allies got -1 for Greece, do we control its territory now?
  awaw:82.32:
    - How many troops can I station in a neutral after an 8 result?
    - Do ships and planes count toward the 10 factor cap?
    - Does running a supply line through Sweden eat into my cap there?
    - Are Belgium and Luxembourg ten factors each or ten together?
    - Can Italians or Hungarians enter a minor whose hexes Germany controls?
    - Can I launch an attack out of a neutral that gave me access?
    - Is there a cap on Axis troops in a Vichy colony the Allies invaded?
    - how many guys can I park in a neutral that lets me in
    - Germany has hex control of Turkey, how big an army can I supply across it?
    - transit rights troop cap
    - I supplied 6 factors through Sweden at the start of the turn, how many can stay inside?
    - when is the ten factor maximum checked
    - can I stage an offensive from hex-controlled Belgium
  awaw:82.321:
    - Can I go over the cap in a controlled neutral while just passing through?
    - "Attrition forces me to retreat into a minor that is already at its limit: what happens?"
    - Who gets supply first, troops in the controlled minor or troops beyond it?
    - Does partial supply from the minor's capital count against the cap?
    - Do airfields and forts count toward the ten factors?
    - over the limit in a hex-controlled neutral at end of move, do the extras die?
    - must I kill units in Spain to supply the ones past it under the diplomatic cap?
    - railheads and rocket bases in a hex-controlled neutral, any cap?
    - do ships count when checking the diplomatic force cap at end of phase
  awaw:82.322:
    - How many Germans can I put in Finland?
    - Can two panzers go to Finland?
    - Does the Finland cap go away once the Finns join the Axis or are conquered?
    - Do Swedes count toward the five factors in Finland?
    - max Wehrmacht factors in Finland
    - Finland five factor rule
    - Dietl's army in Lapland, how large can it be?
    - do German ships based in Helsinki count against the Finland cap
  awaw:82.33:
    - "My opponent undid my access to a neutral: what happens to my troops there?"
    - How long do I have to evacuate a minor after losing hex control?
    - Are my units in supply after a neutral kicks me out?
    - Can I still attack from a minor once the diplomatic result is overturned?
    - The minor I garrisoned just joined the other side
    - lost transit rights, troops still inside
    - Sweden went back to neutral and I didn't pull my Germans out, are they dead?
    - who owns the empty hexes after a hex control result is undone
    - deadline to withdraw from a neutral that revoked access
  awaw:82.34:
    - What happens if I invade a neutral that has enemy troops stationed in it?
    - Can Russia hit Rumania with Germans in it without going to war with Germany?
    - Does a garrisoned minor become a full ally when attacked?
    - Can my other forces help defend a minor I have troops in on the invasion turn?
    - tripwire unit in a neutral
    - one British unit is in Greece and Germany attacks, does Greece join at once?
    - does a garrison protect a minor from a power I'm at peace with
    - invading a minor with another great power's troops inside, second DoW needed?
  awaw:82.35:
    - Can I backstab a neutral whose hexes I control?
    - Can Germany invade a minor where it already has troops stationed?
    - declare war on own controlled minor
    - Do I have to pull my garrison out before I DoW a friendly neutral?
    - betray a neutral that gave me passage
    - I have hex control of Yugoslavia, can I just conquer it anyway?
    - stab a friendly minor
    - is it legal to attack a country my own troops are guests in
  awaw:82.351:
    - Can a minor I attacked still join my side later?
    - If Italy declares war on Yugoslavia, can Germany still activate it?
    - DoW blocks later alliance with a minor
    - Can diplomacy win over a country we invaded?
    - burned bridges with a minor after DoW
    - Germany declared on Spain, can Franco ever join the Axis now?
    - Russia attacked Turkey, can it still associate with Russia's allies?
    - does declaring war spoil a future satellite permanently
  awaw:82.352:
    - Which rule covers setup when I turn on a minor I garrison?
    - minor army placement after a backstab
    - How does a neutral deploy when the invader is already inside?
    - attacking my own garrisoned minor, defender setup
    - betrayed host country deployment
    - Germans already in Hungary when Germany declares on it, which setup procedure?
    - neutral sets up around invader's garrison
    - where to look for deployment when I attack a minor from within
  awaw:82.36:
    - Can the Soviets subvert a minor with German troops in it?
    - Does stationing Germans in Bulgaria block communist subversion?
    - subversion versus garrison
    - How do German units in a neutral affect Russian subversion?
    - communist coup despite German troops
    - I put a German infantry in Romania, is it safe from Red subversion?
    - Comintern takeover of a garrisoned minor
    - can Stalin still subvert a country the Wehrmacht occupies by agreement
  awaw:82.41:
    - Do I need a DoW to invade a neutral?
    - Can I hit German units sitting in a neutral country without declaring on that country?
    - Must the Allies declare war to land in Vichy North Africa?
    - "The enemy controls a neutral's hexes: do I still have to declare on it?"
    - violate neutrality without declaring war
    - do I have to DoW Sweden to attack the Germans passing through it?
    - Operation Torch need a declaration on Vichy?
    - does a Soviet border war need a formal declaration on the minor
  awaw:82.42:
    - Do I have to declare war on Axis Hungary to attack it?
    - Is a DoW needed to liberate occupied Belgium?
    - attack enemy satellite without declaration
    - Do I pay to invade a country associated with my enemy?
    - free attack on an enemy's puppet
    - Russia is at war with Germany, separate DoW for allied Romania?
    - invading German-occupied Norway, declare on Norway first?
    - no DoW needed against enemy minor allies
  awaw:82.51:
    - Do I set up the neutral armies at the start of the game in Europe?
    - When do a minor's counters come on the board?
    - Do minor units get picked up again after being placed?
    - European neutral armies off map
    - are European neutral counters placed before anyone attacks them
    - when does the Hungarian army show up on the map
    - got hex control of Spain, do its units deploy yet?
    - neutral armies kept off board until war
  awaw:82.52:
    - Who places the defenders when Germany invades a neutral?
    - Who sets up Turkey's army if Russia attacks it?
    - Can Vichy units be rearranged when someone declares war on Vichy?
    - "Germany attacks Romania after the Bessarabia war: do the Romanians get to set up again?"
    - who plays the neutral I invade
    - Allies invade Spain, does the German player place the Spaniards?
    - Hitler turns on Finland after the Winter War, who repositions the Finns?
    - which player deploys the Belgians and Dutch
  awaw:82.53:
    - Does the neutral deploy before or after I finish my DoWs?
    - timing of minor setup on invasion
    - Do I see the Dutch setup before deciding to declare on Belgium?
    - At what point in the turn are an invaded country's counters placed?
    - declaring on three neutrals at once, when do they set up?
    - invaded minor deployment order after DoWs
    - can I add another declaration after seeing a minor's setup
    - defender places neutral army before the attacker moves?
  awaw:82.54:
    - Can I leave Brussels empty when I set up the Belgians?
    - Must a minor garrison its capital?
    - Can the unit in a minor's capital move out later?
    - Does an air unit satisfy the capital setup requirement?
    - mandatory capital garrison at minor setup
    - do I have to put a Yugoslav infantry in Belgrade?
    - can the Norwegians set up with nobody in Oslo
    - one ground unit in the capital when a neutral deploys
  awaw:82.55:
    - What if there is no room to place the minor's army?
    - minor setup blocked by foreign troops
    - Do a neutral's units die when all its hexes are occupied?
    - Can I overstack a minor's units at setup if the garrison is in the way?
    - no legal hex for a neutral's unit
    - Germans fill every hex of the country, where does its army go?
    - undeployable minor units lost
    - minor air unit has nowhere to be placed because of the garrison
  awaw:82.56:
    - Can I take a minor instantly by already sitting in its capital when I declare war?
    - Where do my troops go if they are in the capital of the country I betray?
    - Are my units inside a neutral supplied on the turn I attack it?
    - Does a minor already on the board get a new setup when its guest attacks?
    - coup from inside a neutral
    - my panzers are in Bucharest when I declare on Romania, do they get bumped out?
    - who chooses the hex when a garrison is pushed out of a minor's capital
    - Trojan horse attack on a minor, supply and setup
  awaw:82.61:
    - How big is the Turkish army, and does it have a navy?
    - What units does Spain, Sweden or Yugoslavia get?
    - neutral country order of battle chart
    - What do Belgium and Holland defend with?
    - When does the Canadian tank unit arrive?
    - What forces do Australia, India and South Africa start with?
    - When can I add extra Indian or Australian infantry?
    - How many partisans can be built in Greece, Poland or Yugoslavia?
    - What does 2:4 mean in the partisan column?
    - Can Japan raise guerrillas in India?
    - How many troops do Romania, Hungary, Bulgaria and Finland have?
    - minor OOB
    - how many ships do Greece, Sweden and Spain have
    - does Turkey get the Yavuz (Goeben)
    - size of the Polish and Norwegian armies
    - Anzac reinforcements Fall 1940
    - how many units do Communist China, Siam and the DEI have
    - Canadian and Australian shipbuilding points
    - when do the Chinese Reds get more partisans
  awaw:82.62:
    - Do I still pay for a DoW on a country with no army?
    - What does it cost to declare war on a minor country?
    - Does Portugal have any troops?
    - Do colonies have their own units?
    - cost to invade an undefended neutral
    - Baltic States have no army, is invading them free?
    - walkover invasion of an unarmed country still 10 BRPs?
    - native colonial troops
    - which colonies have forces of their own
  awaw:82.63:
    - How do I get the Ukrainian counters?
    - Does Ukraine's army set up when Germany invades it?
    - Ukrainian troops diplomacy requirement
    - When do Ukrainians appear on the map?
    - raise a Ukrainian army
    - I took Kiev, do Ukrainian units appear automatically?
    - Ukrainian nationalists need a diplomacy roll?
    - Ukraine counters not deployed
  awaw:82.71:
    - What can a neutral's air force do on the turn it is invaded?
    - Can the Greek fleet intercept my landing?
    - Can a just-attacked minor's ships cut my sea supply?
    - Can the Dutch plane fly defensive support on the invasion turn?
    - invaded neutral's navy and air force, first turn limits
    - can the Belgian air unit help the French on the turn Germany attacks?
    - can the Swedish fleet intercept German supply on the turn of invasion
    - minor associated immediately, can its planes fly anywhere that turn?
  awaw:82.72:
    - Can the RAF fly defensive support for Belgium on the turn Germany invades?
    - Can the Royal Navy intercept the invasion of Norway?
    - Can British planes stop a paradrop on a neutral being attacked?
    - When can a big power start helping an invaded neutral fully?
    - Allied air cover for Holland on the turn it's attacked
    - Fallschirmjager drop on Oslo, can the RAF intercept the transports?
    - what help can Britain give a neutral during the German invasion turn
    - French DAS over Belgium first turn
  awaw:82.73:
    - Do French tanks project a zone of control into Belgium on the invasion turn?
    - ZoC across the border of a just-invaded neutral
    - Will enemy armor next door slow my move through a minor I just declared on?
    - When does a ZoC start to extend into an attacked neutral?
    - French armor on the Belgian frontier, ZoC on the turn Germany declares?
    - tank zone of control into invaded neutral
    - does Soviet armor exert a ZoC into Romania as Germany attacks it
    - "Case Yellow: enemy ZoCs inside Luxembourg"
  awaw:82.81:
    - "I failed to knock out a neutral in one turn: whose side is it on now?"
    - When exactly does an invaded minor join Britain?
    - Who gets Turkey if it holds out against the Allies?
    - Can I say no to a minor joining me?
    - Who does an invaded neutral join if Britain is out of the war?
    - botched invasion, minor still standing
    - Yugoslavia survived the German attack, who runs it now?
    - decline a minor's association
    - Britain has surrendered and Spain survives an Axis attack, who does it join?
    - garrisoned neutral attacked, joins the garrison's owner when?
  awaw:82.82:
    - "Neutral Italy attacked Greece and it survived: does Greece join Britain?"
    - When does an independent minor take its move?
    - "Neutral Russia invades Turkey: who does Turkey side with?"
    - What makes a minor that is fighting alone pick a side?
    - Greco-Italian war while Italy is neutral
    - private war between a neutral great power and a minor
    - Turkey is fighting Russia alone, does it move in the Axis turn?
    - minor at war with no patron
  awaw:82.83:
    - What phases does a minor fighting on its own get?
    - Who pays for an independent minor's attacks?
    - Can an unaligned minor at war redeploy or rebuild units?
    - Can an independent minor's army leave its borders?
    - Where does an independent minor draw supply from?
    - independent minor turn sequence
    - Greece is fighting Italy on its own, are its offensives free?
    - can a lone minor SR its troops
    - does a minor with no patron get replacements
  awaw:82.91:
    - Which Asian countries belong to whom?
    - Who controls New Caledonia?
    - Are Nepal and Bhutan British?
    - Pacific minors list by category
    - Do the French Pacific islands go Vichy when France falls?
    - Which Pacific minors are independent?
    - who owns Manchukuo, Mongolia and Tannu Tuva
    - is Tahiti or Wallis Free French
    - are the Dutch East Indies independent before the Pacific war
    - status of Siam, the Philippines and Red China
    - Britain declared war on Japan, does the DEI still associate?
  awaw:82.92:
    - Do Asian minor armies set up at the start of the game?
    - Who places the Pacific minors' counters?
    - Pacific neutral units initial placement
    - Do Pacific minors wait to be attacked before deploying?
    - Asian minor setup at scenario start
    - do Thai, Dutch and Filipino counters all begin on the board
    - Pacific minor armies deployed from turn one
    - must Pacific minors set up in their home country
  awaw:82.93:
    - Which Asian minors are fighting Japan at the start?
    - When do the Pacific minors join the war?
    - Are there any unaligned countries in the Pacific?
    - Pacific minor alignment at scenario start
    - are Asian minors at war before Pearl Harbor
    - which Pacific minor is already fighting in 1939
    - do Pacific minors enter with their patron
    - any true neutrals in Asia
  awaw:82.94:
    - Where do I rebuild dead Pacific minor units?
    - Can Australian or Indian troops be built in their off-map boxes?
    - Can an Asian minor rebuild in an enemy zone of control?
    - Pacific minor replacements
    - rebuild location for Asian minor troops
    - must a Pacific minor's build hex be in supply
    - Aussie infantry built in the Australia box
    - which construction rules do Pacific minors use
  awaw:82.95:
    - Can Asian minor troops leave home?
    - Pacific minor movement limits
    - Which rules restrict where Pacific minor armies operate?
    - Do all Pacific minors have the same travel restrictions?
    - Asian minors geographic restrictions
    - how far can Pacific minor units travel
    - does a Pacific minor's status change where it can fight
    - range limits on small Asian armies
