# Subjects whose rules this edition lacks. When one fits a query better than our rules do, search
# says so. Each is named from what our chapters cite or mention, and `in` gives a chapter only
# where they cite one. The questions are model-written, and say nothing of how the game is played.
# A line with no question mark lists other names for the subject.
format: 1
topics:
  Sequence of play:
    in: awaw
    questions:
      - What is the order of the phases in a player turn?
      - Which side moves first each turn?
      - Does movement come before or after the supply check?
      - When in the turn do I declare war, roll for research and build?
      - Do I redeploy before or after I build?
      - Can I build units and then attack with them in the same turn?
      - Do the Axis or the Allies go first this turn?
      - At what point in the turn do naval missions sail?
      - turn order, turn sequence, initiative
      - Can one side get two turns in a row?
      - turn phases
  Scenarios and set-up:
    in: awaw:7
    questions:
      - Where do my units start in the 1939 campaign game?
      - Which scenarios are there, and how long is each?
      - Who sets up first in the classic game?
      - What are the starting forces and the opening deployment for a scenario?
      - How do I set up the 1941 or 1942 scenario?
      - Which units does each side get in the Barbarossa or Pacific scenario?
      - Where do the British and French fleets set up?
      - What are the victory conditions of the campaign game?
      - scenarios
  Terrain and the mapboard:
    in: awaw
    questions:
      - What does a forest, mountain, swamp or jungle hex do?
      - Can ground units cross a lake or an all-water hexside?
      - How do crossing arrows work?
      - Which hexes are beaches, ports, cities or objectives?
      - My unit is on a hex that is part land and part sea, can it be attacked from there?
      - Does a city give the defender anything?
      - Can armor cross a strait or a river without stopping?
      - Do mountains and jungle slow my units?
      - terrain effects chart
      - How do one-hex islands and island groups work?
      - Where are the boundaries between the fronts?
      - Can I move through the desert or the Qattara Depression?
      - terrain, terrain effects, mountains, forests, swamps, jungle, rivers
  Off-map boxes:
    in: awaw:5
    questions:
      - How do units move between the mapboard and an off-map box?
      - How long does it take to sail from the Atlantic to the Pacific?
      - What can be kept in the U.S. box or the South Africa box?
      - Can a mapboard box be attacked?
      - How do ships move between theaters, around the Cape or by canal?
      - How many turns until my ships from the U.S. reach Britain or Pearl Harbor?
      - Can I send a fleet from one ocean to the other?
      - Which ports connect to the Atlantic box or the Australia box?
      - mapboard boxes
  Offensive operations:
    in: awaw
    questions:
      - How much does an offensive option cost?
      - What is the difference between a full and a limited offensive?
      - How many BRPs do I pay to attack with a few units?
      - Do I pay for an offensive on each front?
      - Can allies share one offensive?
      - Which actions are free, and which count as offensive operations?
      - I only want to attack with two units and some air, what do I pay?
      - Does flying a mission or sailing a patrol cost BRPs?
      - Can I attrition and attack on the same front?
      - I paid for a full offensive, does it cover the next front too?
      - offensives, full offensive, limited offensive
  Ground unit types:
    in: awaw
    questions:
      - What do the numbers on a counter mean?
      - What can mechanized infantry do that ordinary infantry cannot?
      - What are replacements good for?
      - Can I break down or combine armor and infantry units?
      - How do marines and commandos work?
      - What can Chindits do?
      - What does a flak unit do?
      - Can I merge two 1-3s or split a big infantry unit?
      - Can a replacement attack or move?
      - What is special about a 5-6 or a 2-5 in combat?
      - marines, commandos, replacements, Chindits
  Airdrops:
    in: awaw
    questions:
      - How far can paratroops drop?
      - What do I need to make an airdrop?
      - What happens to an airborne unit that is eliminated after dropping?
      - Can paras drop onto an enemy unit?
      - Can enemy fighters intercept my air transport?
      - Do paratroopers cancel the river bonus?
      - My paratroops landed behind his line, are they in supply?
      - Can an airborne unit move and then jump?
      - Does the defender get a penalty against a paradrop?
      - Can paras jump to help a landing or an exploitation attack?
      - paratroops, paradrops, airborne units
  Partisans in general:
    in: awaw:11
    questions:
      - How do partisans move and fight?
      - How many partisans can I build each turn?
      - How many BRPs does the enemy lose to partisans?
      - Do partisans control hexes or block supply?
      - How do I get rid of partisans?
      - Can partisans attack a German unit or be attritioned?
      - Where on the map can a new partisan appear?
      - Can my troops walk past a partisan?
      - partisans
  Ground movement and ZoCs:
    in: awaw
    questions:
      - How many hexes can my infantry or armor move?
      - What does it cost to leave an enemy zone of control?
      - Which units have a ZoC?
      - Can I move through or past enemy tanks?
      - Do ZoCs reach across rivers or into forts?
      - My infantry starts next to his armor, can it slip away?
      - Does moving from one ZoC hex to another cost extra?
      - Can I give unused movement points to another unit?
      - Can units advance into an empty enemy hex?
      - movement points, movement factor, movement allowance
      - movement, ground movement, zones of control
  Stacking:
    in: awaw
    questions:
      - How many ground units can be in one hex?
      - What is the stacking limit?
      - What happens if a hex is overstacked?
      - Do airborne units and other specialists count towards stacking?
      - Can I put a third unit in a hex?
      - Can I pile more units on a bridgehead or a breakthrough hex?
      - Do air units and fleets count against the ground limit?
      - When do I have to fix an overstack?
      - stacking limits, overstacking
  Overruns:
    in: awaw
    questions:
      - How does an overrun work?
      - What ratio is needed to overrun a weak unit?
      - How many units can join an overrun, and what movement does it use?
      - Can I take losses when overrunning?
      - Can aircraft help an overrun?
      - Can my panzers roll over a lone infantry unit during movement?
      - Do I roll a die for an overrun at 6:1?
      - Can infantry overrun without armor?
  Attrition combat:
    in: awaw:14
    questions:
      - How do I resolve attrition?
      - I have 41 factors in contact, what do I roll on and what does he lose?
      - Can I take a city, a capital or a fortress with an attrition result?
      - Do unsupplied units count for attrition?
      - Must the units that I lose be next to the enemy?
      - attrition table, attrition results
      - Which units count towards my attrition total?
      - Which hexes can be captured by attrition, and who picks them?
      - What modifies the attrition die roll?
      - How many counters does the defender lose to attrition?
      - Where do units retreat after attrition?
      - What are attrition zones?
      - attrition, attrition roll
  Ground combat and combat results:
    in: awaw:15
    questions:
      - How do I work out the odds of a ground attack?
      - I am attacking a stack from three hexes, what is its defense worth?
      - I rolled an exchange, how many factors must I remove?
      - He is dug in behind a river in a city, what multiplier does he get?
      - Can air factors be taken as losses in a ground battle?
      - What does a small a or a small d result mean?
      - My attack failed, can I bring in fresh units and go again?
      - Can I attack at 1:2 as a soak-off?
      - Which of my units may occupy the hex after I win?
      - combat results table, CRT
      - What happens on an exchange?
      - What does a 2:1 or 3:1 attack give on each die roll?
      - Are defenders doubled or tripled behind a river or in mountains?
      - Which defense multipliers apply, and how do DMs add up?
      - Can I attack again for another round of combat?
      - Who chooses the losses in a land battle?
      - Can I advance after combat?
      - What does my combat training level, CTL, do in battle?
      - What are the lowest odds at which I may attack?
      - Can the defender retreat?
      - combat, ground combat, land combat, combat odds, defense multipliers, retreats
  Exploitation:
    in: awaw
    questions:
      - How do I make a breakthrough?
      - Which armor units can exploit, and how far?
      - Can exploiting tanks attack again?
      - Are exploiting units in supply next turn?
      - Does infantry defend worse against exploitation?
      - Can I exploit after a landing or through bad terrain?
      - I cleared the hex with armor, which tanks may now pour through the gap?
      - Must exploiting panzers form a chain?
      - Can armor that attacked in regular combat also exploit?
      - Can air support my exploitation attacks?
      - Can I keep driving after a breakthrough and encircle his army?
      - blitzkrieg, armored spearhead
      - breakthrough and exploitation
  Air bases, staging and range:
    in: awaw
    questions:
      - How many air factors can base in a city, a port or an airbase?
      - What is the range of my planes?
      - How far can air units stage?
      - How do I place or move an airbase counter?
      - What happens to aircraft when their base is overrun?
      - When are inverted air units turned face up?
      - Can I rebase my planes across the sea and then fly a mission?
      - His ground units took my airfield, where do the planes go?
      - How many hexes can army air reach in the Pacific?
      - Can naval air base on land?
      - air bases, airbases, staging
  Air missions and defensive air support:
    in: awaw
    questions:
      - How do aircraft add to a ground attack?
      - How much air support can an attack or a defense get?
      - Can my planes fly defensive air support?
      - How do I counterair enemy planes on the ground?
      - Can I intercept his air mission with my fighters?
      - Can an air unit fly twice in one turn?
      - What can air transports carry, and how does air supply work?
      - He is attacking my stack, how many air factors can I send to help?
      - Can planes that were counteraired still intercept?
      - Can the Luftwaffe hit his airfields before my ground attack?
      - Can I fly supplies or troops into a pocket?
      - air cover over a fleet
      - air missions, air operations, ground support, defensive air support, counterair
  Air combat:
    in: awaw:19
    questions:
      - How is a dogfight resolved?
      - My five air factors meet his eight, what do we roll?
      - Do aborted planes come back?
      - Do German pilots get a bonus over Russian ones?
      - Can I break off an air battle?
      - air combat table, air combat results
      - What is my Air Nationality DRM?
      - How many rounds does an air battle last?
      - Who takes the losses in air combat?
      - How do jets and interceptors fight?
  Naval units and bases:
    in: awaw
    questions:
      - How many naval factors can base in a port?
      - How do I form a task force, and how big can a TF be?
      - Are the ships in my task forces hidden?
      - How many hits does it take to damage or sink a battleship or cruiser?
      - How many naval air squadrons does a carrier hold?
      - What is the difference between fast and slow ships?
      - What happens to a fleet when its port is captured?
      - How many factors is a destroyer, a cruiser or a battleship?
      - Can I make change with destroyers and cruisers?
      - What does a carrier do when it has lost its planes?
      - Must I show him what is in my TF?
      - naval units, naval bases, task forces
  Naval movement and missions:
    in: awaw:21
    questions:
      - How far can a fleet sail, and how does it change base?
      - How do I put ships on patrol?
      - How does shore bombardment work?
      - Can my ships pass Gibraltar or another strait?
      - What is the range of a naval mission in the Pacific?
      - How do fast carriers strike a land base?
      - Can ships do two things in one turn?
      - Can the Italian fleet sail out past Gibraltar or Malta?
      - Can battleships shell a beach to help a landing?
      - How long does a patrol stay at sea?
      - Can my fleet move to a new port and then sail on a mission?
      - Can I abort a naval mission?
      - naval movement, naval missions, patrols, shore bombardment
  Sea transport:
    in: awaw
    questions:
      - How do I ship troops from one port to another?
      - How many destroyers does it take to carry a unit by sea?
      - Can a unit move or attack after sea transport?
      - What happens to the cargo if the ships are sunk?
      - Can I evacuate an army by sea?
      - How do I get the Afrika Korps across to Libya?
      - Can I pull my army out of a port by ship?
      - Can troops be shipped into a bridgehead?
      - Does an armor unit need more ships than infantry?
  Seaborne invasions:
    in: awaw
    questions:
      - How do I make an amphibious landing?
      - Which hexes can be invaded from the sea?
      - How many destroyers do I need to land on a beach?
      - What bonus does the defender get against an invasion?
      - When do I place a bridgehead, and what does it do?
      - How do I invade an island?
      - Can I land on an undefended beach?
      - How many units can hit one beach in the first wave?
      - Do marines have to take the first losses in a landing?
      - My landing failed, what happens to the troops and the ships?
      - Can I invade a port or a hex that has no beach?
      - Can follow-up units land once the beach is taken?
      - D-Day, Sea Lion
      - invasions, amphibious landings, bridgeheads
  Raiders:
    in: awaw:21
    questions:
      - How do I send surface raiders into the Atlantic?
      - How many ships may raid together?
      - Which ships catch a raider, and what do I roll?
      - How many transports does a raider sink?
      - Can the Bismarck or a pocket battleship go commerce raiding?
      - Can the Royal Navy hunt a raider on its way home?
  Naval interception:
    in: awaw
    questions:
      - How does my fleet intercept an enemy naval mission?
      - How many dice do I roll to intercept at sea?
      - His convoy is sailing past my base, can my fleet go out and stop it?
      - How far from port can a TF intercept?
      - I failed my interception roll, can another force try?
      - Can submarines intercept a fleet?
      - naval interception table, interception range
      - Can I counter-intercept his ships?
      - Can I intercept sea supply or an invasion force?
      - Do planes help to spot an enemy fleet?
      - interception
  Naval combat:
    in: awaw
    questions:
      - How is a sea battle fought?
      - How do I form combat groups and roll for search?
      - How do carriers launch air strikes on enemy ships?
      - What does the surprise level do in a carrier battle?
      - We found each other's carriers, who strikes first?
      - Can my battleships pick which of his ships to shoot at?
      - How many hits sink a carrier?
      - Can light ships screen my damaged battleship?
      - I did not find his combat group, can I still attack it?
      - fleet combat, naval attack table, gunnery, screening
      - When can my fleet withdraw from a battle?
      - What is my Naval Nationality DRM?
      - What is a critical hit?
      - How do submarines attack warships?
      - naval battles
  Air attacks on ships:
    in: awaw:23
    questions:
      - How do land-based planes attack ships at sea?
      - How do I bomb a fleet in port?
      - How does air defense, or anti-aircraft fire, work?
      - How many squadrons does an air factor break into?
      - How does combat air patrol protect my carriers?
      - How do kamikazes attack?
      - How is a harbor attack resolved?
      - His fleet is passing within range of my bombers, can they hit it?
      - How many sorties can a land-based squadron fly against ships?
      - Can I raid his ships at anchor in Taranto or Truk?
      - Do ships shoot back at the planes?
      - kamikazes, air defense
  Submarine warfare:
    in: awaw:25
    questions:
      - How do U-boats sink convoys?
      - How is SW combat resolved, and what modifies it?
      - I have subs in the Atlantic box against his escorts, how many transports go down?
      - How do torpedo and ASW results change the SW dice roll?
      - How many U-boats are sunk or driven off?
      - Can American subs strangle Japanese shipping?
      - When can I move subs into or out of an SW box?
      - strategic warfare table, SW box
      - What do ASW and escort carriers do against submarines?
      - What happens if I have too few transports?
      - How many transports must the Allies or Japan keep?
      - How many BRPs are lost to submarine warfare?
      - wolfpacks, merchant shipping losses
      - strategic warfare, convoys
  Strategic bombing:
    in: awaw:26
    questions:
      - How do I bomb enemy cities and industry?
      - What is the range of strategic bombers, and which targets can they hit?
      - How many BRPs does a bombing raid destroy?
      - How do flak and interceptors defend against bombers?
      - What causes a firestorm?
      - How do flying bombs and rockets attack?
      - Can fighters escort my bombers?
      - My bombers got through to the Ruhr, how much damage do they do?
      - Can I bomb an oil center or a shipyard?
      - How many bombers are shot down on a raid?
      - Can army air bomb London?
      - bombing, firestorms
  Unit construction and its costs:
    in: awaw:27
    questions:
      - What does it cost to build a unit?
      - How much is an infantry, armor or air factor?
      - What does a fleet, a carrier or a submarine cost?
      - I lost a lot of units this turn, how many BRPs of them can I put back?
      - Do bombing and oil losses cut my construction limit?
      - Does rebuilding an isolated unit cost double?
      - Can I build in a hex next to the enemy?
      - unit cost chart, price of units
      - Where can I place newly built units?
      - How is my construction limit, or UCL, worked out?
      - Can I rebuild a unit in the turn that it was lost?
      - unit construction, construction, building units, unit costs
  Shipbuilding and repair:
    in: awaw:27
    questions:
      - How many turns does it take to build a battleship or a carrier?
      - How do I repair a damaged ship, and for how much?
      - How do ships advance on the Naval Construction Chart?
      - Can I speed up or put off the launch of a ship?
      - What happens to ships in a shipyard that is captured or bombed?
      - How many naval air squadrons can I train in a year?
      - How many shipbuilding points does a destroyer or a sub take?
      - My carrier is damaged, which yard can fix it and when is it back?
      - How many ships can one shipyard work on?
      - Can I raise a battleship sunk in port?
      - ship repair, naval construction
  Redeployment:
    in: awaw:28
    questions:
      - How many units can I strategically redeploy?
      - What is the difference between TR, SR and NR?
      - How far can a tactical redeployment go?
      - Can I redeploy next to an enemy unit?
      - How much sea escort does a unit need?
      - What do railheads do?
      - Can I eliminate my own units voluntarily?
      - Can I rail units from France to the eastern front in one turn?
      - Does an SR have to end in an objective?
      - Can a unit that attacked still redeploy?
      - Can enemy air stop my redeployment by sea?
      - rail movement
      - strategic redeployment, tactical redeployment, naval redeployment
  Hex control:
    in: awaw:29
    questions:
      - How do I take control of a hex?
      - Does a ZoC give control of hexes?
      - Which ally controls a hex that both took?
      - Do isolated hexes change hands?
      - Who controls an empty island?
      - My armor drove past these hexes, are they mine now?
      - Can I use a port or a city in the turn that I capture it?
  Supply and isolation:
    in: awaw:30
    questions:
      - How do I trace a supply line?
      - What happens to units that are out of supply?
      - When are cut off, isolated or surrounded units eliminated?
      - What is the difference between full and partial supply?
      - Which cities are unlimited supply sources?
      - How does sea supply work, and how is it protected or disrupted?
      - Can unsupplied units move or attack?
      - How do I supply an island or an army in North Africa?
      - My army is pocketed, how long does it last and does it defend at full strength?
      - Can I trace supply through an enemy ZoC?
      - How many transports and escorts does a sea supply line to Tobruk or Tripoli need?
      - He broke my sea supply, what happens to the units?
      - When in the turn is supply checked?
      - Can armor exploit with only partial supply?
      - supply, isolation, supply lines, tracing supply, sea supply
  Fortifications:
    in: awaw
    questions:
      - What does a fort or a fortress do for the defender?
      - How do I build a fortification, and where?
      - How do the Maginot Line and the West Wall work?
      - Can a fortress be besieged?
      - What do beach defenses do?
      - How strong are Gibraltar, Singapore and Sevastopol?
      - Does a fortress keep its defenders in supply?
      - Does a fort lose strength when it is cut off?
      - Can I use a fortification that I captured?
      - Can I fortify Leningrad, Malta or a Pacific island?
      - forts, fortresses
  Oil:
    in: awaw:33
    questions:
      - How many oil counters do I use each turn?
      - What happens when I run out of oil?
      - What are the air, naval, army, construction and economic oil effects?
      - How much does each oil center produce?
      - How big can my oil reserve be?
      - How are oil centers damaged and repaired?
      - How do I ship oil to Britain, or give it to an ally?
      - What do synthetic oil plants produce?
      - What does an oil embargo do to Japan?
      - I captured an oil center, when does it start to produce for me?
      - I am short of oil this turn, which effects must I take?
      - Does it take oil to uninvert air and naval units or to exploit?
      - How much oil does Ploesti or the Caucasus give?
      - Does Japan need transports to bring oil home?
      - oil effects, oil counters
  Weather:
    in: awaw:34
    questions:
      - What are the effects of winter on attacks and movement?
      - How bad is the Russian winter, and how is its level set?
      - It is winter on the eastern front, what penalty do German attackers and defenders get?
      - Are Finns and Russians immune to winter?
      - Can I attack in the spring thaw or the rainy season?
      - Do lakes and swamps freeze?
      - winter table, winter level
      - What does winter preparation do?
      - When do mud and monsoons apply?
      - Can I invade or exploit in winter?
      - Does weather ground my planes?
      - winter effects, Russian winter, mud, monsoons
  The year start sequence and BRPs:
    in: awaw:35
    questions:
      - How do I calculate my BRPs at the start of the year?
      - What happens in the YSS?
      - How do unspent BRPs grow my BRP base?
      - What is my growth rate?
      - Can I spend more BRPs than I have?
      - What does deficit spending do to my economy?
      - How are BRPs prorated when I lose a conquest?
      - Is there a limit on spending in one turn?
      - I ended the year with BRPs in hand, how much does my base go up?
      - I ended the year below zero, what happens to my base?
      - Do conquests and colonies add to my base or only to my total?
      - year start sequence, deficit spending, BRP growth
  Mobilization:
    in: awaw:36
    questions:
      - When do the U.S., Japan and Russia mobilize in the classic game?
      - How many units does a mobilization add to my force pool?
      - How long until mobilized units can be built?
      - Can a mobilization raise my shipbuilding?
      - Which units can I pick when I mobilize?
      - How long is the delay for mobilized armor and air?
  Industrial centers:
    in: awaw:37
    questions:
      - What happens when Germany captures a Russian IC?
      - Can Russia move or destroy its factories?
      - Where are new ICs placed?
      - Can an IC be bombed?
      - What is an IC worth in each year?
      - Do ICs give supply or let Russia build?
  Key economic areas:
    in: awaw:38
    questions:
      - What do I lose when a key economic area falls?
      - Which cities are key economic areas?
      - What are the Ruhr, Leningrad or Manchester worth to whoever takes them?
      - How many BRPs does Russia lose with Moscow, Leningrad or Stalingrad?
      - Do I get the BRPs back if I retake the area?
  BRP grants:
    in: awaw:40
    questions:
      - How many BRPs can I give to an ally?
      - How do Murmansk convoys work?
      - How does the U.S. send aid to Britain or Russia?
      - How much can go through Alaska, over the Hump or along the Burma Road?
      - Can Germany grant BRPs to Italy?
      - Can a convoy of lend-lease be intercepted?
      - How many transports does it take to ship BRPs to Russia?
      - Can German ships and planes attack the Arctic convoy?
      - When do granted BRPs arrive?
      - lend-lease, Murmansk convoys
  Research in the war:
    in: awaw:41
    questions:
      - How do I roll for a research project?
      - How many RPs may go into one project or category?
      - What does a general research breakthrough give?
      - I rolled badly on a project, do my RPs stay in it for next year?
      - How many research rolls can I make in a turn?
      - How many RPs do I get each year of the war?
      - What does a result of 8 or more give?
      - research tables and results
      - How do code names work?
      - What do I need to roll for radar, jets, torpedoes or air range?
      - Can I reassign RPs, or share results with an ally?
  Production:
    in: awaw:42
    questions:
      - How many RPs does it take to add units to my force pool?
      - How often can I use a production project?
      - How do I produce more aircraft, tanks or ships during the war?
      - When do produced units arrive?
      - How many RPs buy one more air factor or armor unit?
      - Can I use RPs to add shipbuilding, forts or railheads?
  Atomic weapons:
    in: awaw
    questions:
      - How do I drop an atomic bomb, and what does it do?
      - What happens to a city or an army hit by a nuke?
      - How many bombs do uranium plants and plutonium reactors make?
      - Can an atomic attack fail?
      - What can deliver the bomb?
      - What must I research before I can test and build the bomb?
      - What does a nuclear strike do to Japanese resistance?
      - atomic attacks, nukes
  Vlasov units and Moslem unrest:
    in: awaw:44
    questions:
      - How many Vlasovs does a result give?
      - What does a Moslem unrest result do?
      - How do I raise the Indian National Army or Wang units?
  Spy rings and intelligence:
    in: awaw:46
    questions:
      - What does a spy ring do?
      - How do I eliminate an enemy spy ring with counter-intelligence?
      - How does a covert operation work?
      - How do I play Ultra and Magic codebreaking cards?
      - What does a wild card, a tactical card or a strategic card do?
      - Can I cancel his codebreaking card with one of mine?
      - How many Magic cards do I draw each turn?
      - spy rings, covert operations
  Diplomacy and its tables:
    in: awaw:49
    questions:
      - How do I make a diplomatic die roll?
      - How many DPs can I put into one country?
      - When are DPs revealed, and how often can a country be named?
      - What does each result on the diplomatic table for Spain, Turkey or Sweden mean?
      - What is a reaction die roll?
      - Can I choose a lesser diplomatic result?
      - How does Russian subversion work?
      - I put DPs in a country and so did he, how do they change the roll?
      - Which modifiers apply when I roll for Turkey, Hungary or Spain?
      - How many diplomatic rolls may I make in a turn?
      - diplomatic die rolls
  American tensions:
    in: awaw:49
    questions:
      - What raises USAT or USJT during the war?
      - At what tension level can the U.S. declare war?
      - Does attacking a neutral or sinking transports bring America in sooner?
      - How much does tension go up each turn by itself?
      - Does taking Indochina raise tension with the U.S.?
      - tension tables, tension events, tension status modifiers
      - What may the U.S. do while it is neutral?
      - How do I roll for the effective tension level?
      - When can America embargo Japan?
  Declarations of war:
    in: awaw:50
    questions:
      - When in the turn is war declared?
      - Can I take back a declaration of war?
      - Do I have to attack a country after declaring war on it?
      - Can I declare war in the middle of my turn?
  Japanese surprise effects:
    in: awaw:51
    questions:
      - How is the attack on Pearl Harbor resolved?
      - Where are the American carriers when Japan strikes?
      - What penalties do the Allies suffer in the turn that Japan attacks?
      - How do I roll for surprise at Pearl Harbor?
      - How many strikes can the Japanese force launch at Hawaii?
      - Which battleships are in port on the day of the attack?
      - Can the Americans intercept in the turn that Japan strikes?
      - Pearl Harbor
  Lending units:
    in: awaw:52
    questions:
      - How do I lend units to an ally?
      - Who pays to rebuild a lent unit?
      - Can Italy lend its forces to Germany?
      - How many units can be lent at one time?
      - Who moves lent units, and whose offensive do they use?
      - lent units
  Cooperation restrictions:
    in: awaw:53
    questions:
      - Can British and French units stack together?
      - Can the British enter Paris or the Maginot Line?
      - Can Western Allied and Russian units attack together?
      - Can Germany and Japan help each other?
      - Can British planes support a French attack?
      - Can American troops enter Russia or trace supply through it?
  Italian surrender:
    in: awaw:56
    questions:
      - When does Italy surrender?
      - What happens to the Italian army and fleet when Italy gives up?
      - Does losing Sicily, Rome or Africa knock Italy out?
      - Can Italy change sides?
      - The Allies hold Sicily and all of North Africa, does Italy drop out?
      - Who gets the Italian hexes and ships afterwards?
  Surrender of Germany, Japan or Russia:
    in: awaw
    questions:
      - When does Germany surrender?
      - Does the fall of Berlin end the war?
      - How is the Japanese resistance level worked out, and when does Japan surrender?
      - How is Russian resistance worked out, and what happens when Russia surrenders?
      - Does taking Moscow knock Russia out?
      - Can the U.S. be forced out of the war by an election?
      - Can Russia offer peace, and what does Germany get?
      - How many islands and cities can Japan lose before it gives up?
  French surrender:
    in: awaw
    questions:
      - When does France fall?
      - How is the French surrender level worked out?
      - What happens when Paris is captured, and can I retake it?
      - What becomes of the French army and fleet after the surrender?
      - The Germans are in Paris, does France get one more turn?
      - What happens to British units in France when it falls?
      - fall of France
  British surrender:
    in: awaw:59
    questions:
      - When does Britain surrender?
      - How is the British resistance level worked out?
      - What happens if London falls?
      - What does losing Gibraltar, Suez or Malta do to British resistance?
      - Can Britain come back into the war?
      - Germany has landed in England, how close is Britain to giving up?
      - Which forces in Britain count towards its resistance?
      - Do lost transports lower British resistance?
  Chinese resistance level:
    in: awaw:61
    questions:
      - What changes the Chinese resistance level?
      - Does losing Chungking or the Burma Road lower Chinese resistance?
      - Chinese Resistance Table
      - When does China collapse or surrender?
  Commonwealth forces:
    in: awaw:70
    questions:
      - Which Canadian and South African units are there, and who pays for them?
      - Where may Commonwealth units go?
      - British Commonwealth Table
  Australia:
    in: awaw:71
    questions:
      - When does Australia surrender?
      - Which units must stay in Australia?
      - Can Japan invade Australia?
      - What garrison must stay home to defend Australia?
  India:
    in: awaw:72
    questions:
      - When does India surrender?
      - Where can Indian units be used?
      - What happens if Japan takes Calcutta, Dacca or Colombo?
      - What does Britain lose if India falls?
  French colonies and the Free French:
    in: awaw:75
    questions:
      - Who gets the French colonies when France falls?
      - How do Free French units come into play?
      - Which forces start in French North Africa or Syria?
      - Do I roll for each French colony after the surrender?
      - Which side do Morocco, Tunisia and Syria join?
      - Free French
  French Indochina:
    in: awaw:76
    questions:
      - When can Japan occupy Indochina?
      - What does Japan gain from Saigon and Haiphong?
      - Who controls the French Pacific islands?
  Vichy France:
    in: awaw:77
    questions:
      - How is Vichy France set up?
      - Must Germany establish Vichy?
      - What forces does Vichy have?
      - What happens if the Allies attack a Vichy colony?
      - When does Vichy activate or collapse?
      - What happens to the French fleet at Marseilles?
      - Can Germany march into Vichy later?
      - Vichy
  Playing Gathering Storm:
    in: gs
    questions:
      - How do crises work in the pre-war game?
      - How do I play a turn of Gathering Storm?
      - How are random events drawn?
      - How do I place diplomatic counters and flags before the war?
      - How do civil wars work?
      - What do I pay to maintain units before the war?
  Playing Storm Over Asia:
    in: soat
    questions:
      - How do I play a turn of Storm Over Asia?
      - How do Japanese and Chinese forces convert from Storm Over Asia?
      - What is the starting USJT level after Storm Over Asia?
