format: 1
questions:
  awaw:81.11:
    - How much is Manchuria worth to Japan?
    - Does Manchukuo count as China?
    - Is Manchuria a colony or a minor ally?
    - Manchukuo puppet state income
    - Manchuria BRPs
    - do rules about China also cover Manchuria
    - how much money does Japan get from Manchukuo
    - who owns Manchuria
  awaw:81.21:
    - What is the capital of Manchuria?
    - How much does Japan lose if the Soviets take Harbin or Mukden?
    - Manchurian key economic areas
    - Is Shenyang worth any BRPs?
    - Mukden value
    - Harbin key economic area
    - does Manchuria have one capital or two
    - Russians captured Mukden but not Harbin, how many BRPs is that city?
  awaw:81.31:
    - What does Japan have to set up in Manchuria?
    - Kwantung Army starting units
    - What if Japan does not have enough tanks for Manchuria at the start?
    - Can infantry stand in for missing Japanese armor in Manchukuo?
    - Can I swap the armor counters in the Kwantung Army for different ones?
    - How do Nomonhan border clash results change the force Japan needs to deter the Soviets?
    - Can Japan put extra troops in Manchuria?
    - how many troops must Japan leave in Manchuria at setup
    - Kwantung Army 45 BRPs
    - Japan came out of Storm Over Asia with four armor factors, what do I owe Manchuria?
    - Khalkhin Gol results and the 30 BRP Manchurian threshold
    - classic Manchurian garrison exact counters
    - trade two small Japanese tank units for a bigger one in Manchuria
  awaw:81.32:
    - Can I use the Kwantung Army to fight in China?
    - Is there a penalty for pulling Japanese troops out of Manchuria?
    - Do flipped planes that flew a mission weaken the Manchurian garrison?
    - Does Japanese armor in Manchuria project a zone of control into China or Korea?
    - borrowing Manchurian air for an attack in China
    - what do I risk by stripping the Kwantung Army
    - inverted Japanese AAF redeployed back to Manchuria
    - Manchurian tanks ZoC over the border
  awaw:81.33:
    - How much can Japan pull out of Manchuria in a Pacific-only game?
    - When is part of the Kwantung Army released in the Pacific scenario?
    - Pacific scenario Manchuria withdrawal date
    - Can Japan strip Manchuria when we are not playing Europe?
    - Pacific scenario 15 BRPs out of Manchuria
    - it's Summer 1941 in our Pacific game, can Japan take troops from Manchukuo?
    - does an early war with Britain free Manchurian units in the Pacific scenario
    - Kwantung Army release Pacific-only
  awaw:81.41:
    - Which Soviet units start in Siberia?
    - How do military counters from Storm Over Asia set the Far East army?
    - What are the smallest and largest sizes of the Siberian force?
    - Does Russia have to build up Siberia before spending on anything else?
    - Can I shift units between an understrength Siberian and European garrison?
    - Must I finish filling Siberia if Germany attacks first?
    - When can the USSR put more than 45 BRPs of troops in the Far East?
    - Can Siberian units set up in Mongolia or Tuva?
    - Soviet Far East setup
    - how many troops does Russia start with facing Japan
    - Russia has two military counters, what goes in Siberia?
    - Siberian garrison 30 minimum 45 maximum
    - does Khalkhin Gol change the minimum Siberian garrison
    - classic Siberian garrison counters
    - first civilian factory mobilized, can I add to Siberia now?
  awaw:81.42:
    - When can I bring the Siberians west to defend Moscow?
    - How long after Barbarossa before Far East troops can go to Europe?
    - If Japan thins out Manchuria, what can the Soviets send west?
    - "Japan removed one armor factor from Manchuria: can Russia move a whole tank unit?"
    - What must Japan keep in Manchuria to pin the Siberian army?
    - Do marines or naval air in Manchuria stop Soviet transfers?
    - Can Japan use Manchurian troops in China when Siberia is under strength?
    - Can extra reinforcements sent to Siberia go back to Europe?
    - Siberian divisions transfer west
    - Germany attacked in Summer, which turn can Zhukov's Siberians leave?
    - Japan pulled three infantry factors out of Manchuria, what may Russia move?
    - Japan swapped Manchurian tanks for extra infantry, does that free Soviet armor?
    - Japan starts the war short in Manchuria, can Stalin withdraw units?
    - when is the Kwantung Army counted for Soviet withdrawals
  awaw:81.43:
    - Can Russia empty Siberia completely?
    - How much must the Soviets always leave facing Japan?
    - Does a Russian tank have to stay in the Far East?
    - Siberia minimum force before war with Japan
    - Moscow is about to fall, can I take everything out of Siberia?
    - Siberia 30 BRP floor
    - last Soviet armor unit in the Far East
    - does the Siberian minimum still apply once Russia and Japan are fighting
  awaw:81.44:
    - When can Russia send troops from Europe to the Far East?
    - Can I move Soviet units east for August Storm before Germany surrenders?
    - Can Russia reinforce Siberia from the Urals if Japan attacks?
    - Does a German-held Saaremaa block Soviet transfers to the Pacific?
    - shipping the Red Army east to fight Japan
    - Germans still hold Riga, can I redeploy Soviets to the Pacific?
    - Russia is at peace with everyone, can it move European units to Siberia?
    - Trans-Siberian transfer eastbound conditions
    - Saare island
  awaw:81.51:
    - Can Japan attack the USSR before Barbarossa?
    - When are the Soviets allowed to invade Manchuria?
    - How weak must the Kwantung Army be for Russia to attack it?
    - Can Russia declare war on Japan while still fighting Germany?
    - Japan strike north conditions
    - Does winning the border clashes let Japan attack a neutral Soviet Union?
    - Hokushin-ron Japan attacks Siberia
    - August Storm when is it legal
    - Manchurian garrison dropped to 28 BRPs, can Stalin declare war?
    - Germany has surrendered, may the Soviets attack Japan now?
    - classic game Japanese DoW on neutral Russia
  awaw:81.52:
    - Do ships count toward the Manchurian or Siberian garrison?
    - Do flipped air units count when I add up the garrison's value?
    - Can carrier planes pad the Kwantung Army total?
    - units excluded from Far East garrison value
    - what counts when valuing the Kwantung Army
    - does the Vladivostok fleet add to the Siberian garrison
    - inverted AAF garrison BRP value
    - adding up Manchurian and Siberian garrison size
  awaw:81.53:
    - How much does Japan pay to declare war on the Soviet Union?
    - What does it cost Russia to declare war on Japan?
    - Is the DoW cheaper against a small Manchurian or Siberian garrison?
    - Does Japan get a discount for border clash wins when attacking a neutral Russia?
    - Siberia has only 30 BRPs of units, what does Japan's DoW cost?
    - Russo-Japanese war declaration price
    - is it always 35 BRPs for Stalin to declare on Japan
    - classic cost of war between Japan and the USSR
  awaw:81.54:
    - What happens if Japan attacks the USSR while it is still neutral?
    - Where are the consequences of an early Japanese invasion of Siberia?
    - Japan strikes north before Barbarossa effects
    - early Soviet-Japanese war rules reference
    - Japan hit Russia before Germany did, which rules apply?
    - Storm Over Asia rules for Japan attacking neutral Soviets
    - consequences of going north early
    - fallout of a Japanese DoW on peacetime Russia
  awaw:81.61:
    - What does the Urals box represent?
    - Where is the part of the USSR between the two maps?
    - off-map Russia
    - Is the Urals box part of the Soviet Union?
    - what is that Urals box on the map for
    - Urals box definition
    - Soviet interior between Europe and the Pacific board
    - where are central Siberia and the Soviet hinterland represented
  awaw:81.62:
    - How many planes can sit in the Urals?
    - Is there an air stacking limit in the Urals box?
    - Do Soviet aircraft need an airbase in the Urals?
    - Urals air capacity
    - can I park the whole Red Air Force in the Urals
    - Urals box basing limit
    - overstacking aircraft in the Urals
    - max AAF in the Urals box
  awaw:81.63:
    - Which hexes connect to the Urals box?
    - Where do Soviet units leave the European map going east?
    - Can I reach the Urals from the Pacific map through Communist China?
    - Urals entry hexes map edge
    - which edge hexes lead to the Urals
    - A62 to Z53
    - can I get into the Urals box from any east edge hex
    - Siberian side access to the Urals box
  awaw:81.631:
    - Can Soviet infantry walk off the map into the Urals?
    - Can Russian planes stage to the Urals box?
    - moving into the Urals during normal movement
    - How do I fly my air force back to the Urals in the movement phase?
    - march ground units into the Urals box
    - staging Soviet air to the Urals
    - my Russians are on the east edge, can they just step off into the Urals?
    - Urals entry movement phase
  awaw:81.632:
    - Can Soviet tanks exploit into the Urals box?
    - Can any unit enter the Urals during combat?
    - breakthrough movement off the map edge to the Urals
    - Russian armor exploitation Urals
    - exploiting into the Urals
    - Urals entry combat phase
    - Soviet armor broke through near the east edge, can it carry on into the box?
    - can infantry go into the Urals box in the combat phase
  awaw:81.633:
    - Can I rail units into the Urals?
    - strategic redeployment to the Urals box
    - Can Soviet units tactically redeploy off the map to the Urals?
    - How do I get troops to the Urals after combat is over?
    - SR to the Urals
    - TR into the Urals box
    - Urals entry redeployment phase
    - evacuating Soviet units to the Urals by rail
  awaw:81.634:
    - Can German panzers drive into the Urals?
    - Can Japan invade the Urals box from Siberia?
    - Can the Axis capture off-map Russia?
    - Axis entry Urals forbidden
    - Germany reached the east edge, can it keep going into the box?
    - conquering the Urals
    - can Axis troops chase the Russians off the map
    - Japanese units in the Urals box
  awaw:81.64:
    - Can the Luftwaffe counterair Soviet planes in the Urals?
    - Can Russian fighters in the Urals defend against bombers?
    - Which front is the Urals box on when I pay for a bombing raid?
    - Can Japan bomb the Urals?
    - Ural bomber raids
    - can Germany attack Russian aircraft hiding in the Urals
    - bombing the Urals eastern or Asian front offensive
    - air combat over the Urals box
  awaw:81.641:
    - What does bombing the Urals do to Soviet builds?
    - How much do rockets fired at the Urals cut Russian construction?
    - V-1 and V-2 attacks on the Urals factories
    - What is the most that air raids on the Urals can take off the Russian build limit?
    - bombed the Urals for 9 BRPs, how far does the Russian build limit drop?
    - Urals strategic bombing construction limit
    - rockets vs bombers against the Urals
    - 15 BRP cap Urals bombing
  awaw:81.65:
    - How do Soviet units get from the Urals back onto the map?
    - Can I rail troops through the Urals from one map to the other?
    - Can Russians come out of the Urals into an empty German-held edge hex?
    - How many factors must stay behind in the Urals when I move out into enemy hexes?
    - bringing reserves out of the Urals
    - Germans hold the east edge hexes, can I still exit the Urals box?
    - staging Soviet planes from the Urals onto the board
    - SR out of the Urals
  awaw:81.66:
    - Can Soviet planes in the Urals fly ground support onto the map?
    - Can aircraft based in the Urals intercept over the board?
    - Can German air fly anything but bombing raids into the Urals?
    - Urals air missions onto mapboard
    - can Russian bombers strike from the Urals box
    - defensive air support from the Urals
    - do planes in the Urals have to stage out before they can fly missions
    - Axis air missions into the Urals box
  awaw:81.67:
    - Can I attack out of the Urals box?
    - Can German troops on the map edge assault Soviet units in the Urals?
    - ground combat across the Urals map edge
    - Are Russian units in the Urals safe from a normal ground attack?
    - Soviet counterattack from the Urals onto an edge hex
    - offensive attack into the Urals
    - German stack is next to the box, can my Urals units assault it?
    - Urals box ground assault prohibited
  awaw:81.68:
    - Can Germans on the map edge attrition the Russians in the Urals?
    - Do Soviet units in the Urals add to an attrition roll?
    - Which attrition zone is the Urals box in?
    - Can I take hexes by attrition from or against the Urals?
    - Urals attrition zone
    - got a hex result in attrition against the Urals, do I get anything?
    - can Japan attrition Soviet troops in the Urals box
    - attrition advance out of the Urals
  awaw:81.71:
    - What does Russia lose when Germans reach the east edge of the map?
    - How many factors must I keep in the Urals to avoid losing money?
    - Do Japanese troops next to the Urals cost the Soviets BRPs?
    - maximum BRP loss Axis units beside the Urals
    - Germany has 12 factors beside the Urals and I have 5 inside, what do I lose?
    - Axis at the gates of the Urals BRP drain
    - why keep a garrison in the Urals box
    - when is the Russian loss for enemy troops by the Urals counted
  awaw:81.72:
    - Do Axis troops on the map edge by the Urals reduce Soviet builds?
    - How much construction does Russia lose when the enemy reaches the Urals?
    - Does the build penalty for adjacent enemy units stack with bombing the Urals?
    - Soviet build limit reduction Urals ground threat
    - lost 9 BRPs to Germans next to the Urals, how far does my build limit drop?
    - Urals adjacency construction limit
    - combined cap on Urals bombing, rockets and adjacent troops
    - can panzers on the east edge choke Soviet production
