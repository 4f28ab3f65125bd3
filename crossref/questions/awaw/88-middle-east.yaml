format: 1
questions:
  awaw:88.11:
    - Which countries count as the Middle East?
    - Is Libya or Turkey in the Middle East?
    - Mideast definition
    - Does Ethiopia count as Middle East?
    - Near East countries list
    - is Iran part of the Middle East for the rules
    - are Egypt and Syria Middle East
    - Middle East region boundaries
  awaw:88.21:
    - Can I drive through Saudi Arabia without declaring war?
    - Is Arabia worth anything?
    - Which towns do I need to conquer Arabia?
    - cost to enter Arabia
    - Saudi neutrality
    - Kaf and Jauf
    - flank through the Arabian desert, need a DoW?
    - get money from Saudi Arabia
  awaw:88.31:
    - How much is Egypt worth?
    - Is Egypt's capital Cairo or Alexandria?
    - Who owns Egypt at the start?
    - Egyptian BRP value
    - get money from Egypt
    - what does taking Cairo pay
    - Egypt 5 BRPs
    - is Egypt neutral or a British colony
  awaw:88.32:
    - What does Britain lose if Rommel takes Alexandria?
    - Does losing Suez cost BRPs?
    - Do Egyptian rebels in Suez change U.S. tensions?
    - Alexandria diplomatic points effect
    - Afrika Korps captured Alex, effects?
    - fall of Suez and USAT
    - Wafdists in Alexandria, do the Italians gain DPs?
    - British DPs after losing Egyptian ports
  awaw:88.33:
    - How does Germany get Egyptian guerrillas?
    - How many Wafdists can there be?
    - Can I build both Egyptian partisans in one turn?
    - Muslim unrest uprising in Egypt
    - Wafd party revolt
    - Egyptian nationalists for the Axis
    - anti-British rebels in Cairo
    - what result unlocks partisans in Egypt
  awaw:88.34:
    - Where are the Suez canal rules?
    - Suez canal overview
    - How does the canal work?
    - canal between the Med and the Red Sea
    - Suez canal section
    - canal rules summary
    - who may use the Suez waterway
    - Egyptian canal topics
  awaw:88.341:
    - Do defenders get a river bonus behind the Suez canal?
    - Which hexsides are the canal?
    - Can ground troops cross the Suez canal?
    - Can ships sail through Suez?
    - attacking across the Suez canal
    - canal counts as river
    - where exactly is the Suez canal on the map
    - Sinai crossing defense
  awaw:88.342:
    - What do I need to hold to send ships through Suez?
    - Where can a fleet be intercepted in the canal?
    - Is the Gulf of Suez open water?
    - canal transit requirements
    - fleet passing Suez, which hexes does it enter for air attack?
    - must I own both banks of the canal to sail through
    - two hexes south of Suez sea or land
    - naval mission through the canal allowed?
  awaw:88.343:
    - Where can destroyers in Suez escort troops?
    - Can ships at Suez convoy a unit to India?
    - Can Suez-based ships escort into the Med?
    - Suez escort destinations
    - escort troopships from Suez to Australia
    - canal closed, can Suez destroyers still escort to Basra?
    - Red Sea convoy protection
    - fleet based at Suez covering an NR
  awaw:88.344:
    - How does the Axis shut the Suez canal?
    - Can an Egyptian partisan block the canal?
    - Is one hex on the bank enough to close Suez?
    - Can the British deny a captured canal to the Axis?
    - Italians reached the canal bank, can British ships still pass?
    - Suez blocked
    - Wafdist next to the canal
    - canal closure conditions
  awaw:88.35:
    - Where does my fleet go when Port Said is overrun?
    - "Rommel took Suez with British ships in it: where do they flee?"
    - Can a displaced fleet escape through the canal?
    - Can the Luftwaffe bomb ships evicted from Suez?
    - Royal Navy kicked out of Port Said
    - Suez overrun, can the fleet run to Alexandria?
    - ships flee Suez to India or the Persian Gulf
    - Egyptian canal port displacement
  awaw:88.36:
    - Where can I ship troops from Suez?
    - Can a unit from India go through Suez to Malta in one turn?
    - Is there a delay shipping from Egypt to Basra?
    - naval redeployment via the Red Sea
    - ship Anzacs from Australia through Suez into the Med same turn
    - Suez to Abadan NR delay
    - need destroyers in Suez to continue an NR
    - sea lift from Egypt to South Africa
  awaw:88.37:
    - What can the Axis do with Suez once they take it?
    - Can neutral Italy ship troops through the canal to East Africa?
    - How many raiders can sail from Suez?
    - How do U-boats get into the Indian Ocean?
    - What happens to an Italian fleet in Suez when the British retake the port?
    - Can the Axis ship troops from Suez to Basra?
    - Regia Marina into the Red Sea
    - Monsun U-boats via Suez
    - Britain surrendered, can the Axis ship units to Ethiopia?
    - Axis captured the canal but lost Ethiopia, can they raid?
  awaw:88.41:
    - What does Italy start with in East Africa?
    - Is Abyssinia worth any BRPs?
    - Where is Ethiopia on the map?
    - Italian East Africa garrison setup
    - AOI starting units
    - Duke of Aosta's army
    - how many Italians in Abyssinia
    - who owns Ethiopia at the start
  awaw:88.42:
    - When can units move into the Ethiopia box?
    - Can I march into East Africa in the movement phase?
    - Abyssinia entry timing
    - In which phase do troops leave Ethiopia?
    - Ethiopia box redeployment only
    - can I sea transport into Abyssinia during movement
    - getting in and out of East Africa
    - when do troops arrive in Ethiopia
  awaw:88.421:
    - How does Italy reinforce East Africa?
    - Can I pull the Italians out of Ethiopia before the war?
    - Can Germans get to Ethiopia overland from Egypt?
    - How many Axis units can go to Abyssinia per turn?
    - Axis SR down the Nile to Ethiopia
    - evacuate Italian East Africa
    - Axis hold NN28, can they send a unit to Abyssinia?
    - can the Axis enter Ethiopia after the Allies conquer it
  awaw:88.422:
    - How do the British get troops into East Africa?
    - Can South Africans go straight to Ethiopia?
    - How do I bring my units back from Abyssinia to Egypt?
    - Which transports carry Allied units to Ethiopia?
    - East African campaign, moving Allied troops in
    - British SR via Sudan to Ethiopia
    - how many Allied units can NR to Abyssinia
    - South Africa box to Ethiopia by SR
  awaw:88.423:
    - Can planes or ships base in Ethiopia?
    - Can a unit pass through Ethiopia from South Africa to Egypt in one turn?
    - tactical redeployment into East Africa
    - Can Britain enter Ethiopia while Italy is neutral?
    - RAF in Abyssinia allowed?
    - TR to Ethiopia
    - in and out of the Ethiopia box in the same phase
    - pre-position British troops in Ethiopia before Italy is at war
  awaw:88.424:
    - Can I disband the Italians in East Africa and rebuild them at home?
    - scrap units in Ethiopia
    - Can I suicide my Abyssinian garrison?
    - Can Britain remove its own troops from the Ethiopia box by killing them?
    - self-destruct Ethiopia garrison
    - can Italy voluntarily remove its Abyssinian infantry
    - Ethiopia units stuck, can I just take them off
    - disbanding banned in East Africa
  awaw:88.43:
    - How do the British conquer Italian East Africa?
    - How many factors do I need in Ethiopia, and for how long?
    - Can Italy rebuild the units lost in Ethiopia?
    - Abyssinia surrender two to one
    - Can the Axis still raid the Indian Ocean after Ethiopia falls?
    - six British factors against three Italian in Ethiopia, when does it fall?
    - liberate Abyssinia
    - restore Haile Selassie
    - Italian units in Ethiopia permanently lost on its surrender?
  awaw:88.431:
    - Who gets East Africa when Italy quits?
    - Can Germans hold Ethiopia after the Italian surrender?
    - "Ethiopia is empty after Italy gives up: whose is it?"
    - tie in Abyssinia after Italy surrenders
    - Italian armistice and Ethiopia
    - Italy quit with one German and two British factors in Ethiopia, who has it?
    - Abyssinia ownership after Mussolini falls
    - uncontrolled Ethiopia
  awaw:88.432:
    - Can Italy get East Africa back?
    - Do I need to garrison Ethiopia against an Axis return?
    - Abyssinia reconquest
    - Is the Allied conquest of Ethiopia permanent?
    - Axis return to Abyssinia
    - Rommel took Egypt, can he win Ethiopia back?
    - Ethiopia lost forever
    - retaking Italian East Africa not allowed
  awaw:88.44:
    - Can I attack the Italians in East Africa?
    - Do units in Ethiopia roll attrition?
    - fighting in the Ethiopia box
    - Can I run an offensive in Abyssinia?
    - battle of Keren, do I roll dice?
    - no attacks in Abyssinia
    - can the Italians in Ethiopia attack the British there
    - Ethiopia attrition banned
  awaw:88.45:
    - Are the Italians in East Africa out of supply?
    - Do I need a supply line to Ethiopia?
    - Abyssinia isolation
    - Are British troops supplied in the Ethiopia box?
    - Ethiopia garrison cut off, does it starve?
    - unlimited supply in East Africa
    - Suez closed, are the Italians in Abyssinia still supplied?
    - Ethiopia box supply status
  awaw:88.46:
    - Why should the Axis bother holding Ethiopia?
    - Does Italian East Africa block British shipping in the Red Sea?
    - Do troops in Ethiopia count as Axis units in Africa for Italian surrender?
    - Does Abyssinia matter for the Spain or Vichy roll?
    - benefit of keeping Abyssinia
    - Libya lost but Ethiopia held, are the Axis still in Africa?
    - does Italian Ethiopia stop Allied Indian Ocean convoys
    - Ethiopia needed for raiding from Suez
  awaw:88.51:
    - Is Iraq neutral or British?
    - How much is Iraq worth?
    - Iraqi capital
    - Do I get BRPs for taking Baghdad?
    - get money from Iraq
    - who owns Mesopotamia at the start
    - Iraq colony status
    - Baghdad or Basra, which is the capital
  awaw:88.52:
    - Can I draw supply from Baghdad?
    - How do the British supply Iraq if Egypt falls?
    - Basra sea supply
    - Can the Axis use Baghdad as a supply source?
    - Baghdad limited supply
    - supply line via the Persian Gulf to Iraq
    - Germans took Baghdad, are they supplied from it?
    - Paiforce supply through Basra
  awaw:88.53:
    - How much oil does Mosul give?
    - Iraqi oilfields
    - Is there an oil center in Iraq?
    - What do I gain by capturing Mosul?
    - Mosul oil center capacity
    - Kirkuk oil
    - how many oil effects does Iraq cover
    - northern Iraq petroleum
  awaw:88.54:
    - Can I ship Indian troops to Iraq?
    - Where can units sail from Basra?
    - naval redeployment to the Persian Gulf
    - How do the British reinforce Iraq by sea?
    - sea lift Basra to Australia
    - troopships from South Africa to Iraq
    - Basra NR destinations
    - move units Basra to Suez by sea
  awaw:88.55:
    - Does Germany pay for a DoW on Iraq?
    - Can the Axis grab Mosul after Britain surrenders?
    - Does entering Iraq mean war with America?
    - Axis entry into Iraq
    - panzers into Iraq, need a declaration?
    - Britain is out and the US is neutral, can Germany enter Iraq?
    - Iraq DoW
    - American protection of Iraq after British surrender
  awaw:88.56:
    - How much is Palestine worth?
    - Who owns Jordan and Kuwait?
    - capital of Transjordan
    - Do I get BRPs for Jerusalem or Kuwait?
    - get money from Palestine
    - is Israel or Jordan British
    - Amman and Al Kuwait capitals
    - Kuwait colony value
  awaw:88.57:
    - How does Germany start an Iraqi revolt?
    - Where can Arab guerrillas be built?
    - How many partisans can the Axis have in Syria and Palestine?
    - Muslim unrest in Iraq build rate
    - Rashid Ali uprising
    - Grand Mufti's rebels in Palestine
    - pro-Axis Arab revolt
    - is Moslem Unrest research or production for Arab partisans
  awaw:88.61:
    - Is Iran worth any BRPs?
    - Does Persia start neutral?
    - Persian capital
    - Who owns Iran at the start?
    - get money from Persia
    - Iran neutrality
    - Teheran capital
    - what does conquering Iran pay
  awaw:88.62:
    - Can I move troops into Iran without declaring war?
    - When can Soviet or British units enter Persia?
    - Can Axis guerrillas operate in neutral Iran?
    - Persia entry conditions
    - Anglo-Soviet invasion of Iran
    - Germans from the Caucasus into Persia, DoW needed?
    - is Iran off limits
    - does opening the aid route let units into Persia
  awaw:88.63:
    - How does Germany get guerrillas in Iran?
    - How many Persian partisans are allowed?
    - Can I build two Iranian partisans at once?
    - Muslim unrest in Persia
    - Iranian tribal revolt
    - pro-German rebels in Persia
    - what result unlocks partisans in Iran
    - Persian guerrilla build rate
  awaw:88.64:
    - What does it cost to open Lend-Lease through Iran?
    - When can I open the Persian corridor?
    - Is the Persian route cheaper after a DoW on Persia?
    - Can the southern aid route to Russia open before Barbarossa?
    - Persian corridor 25 BRPs
    - send aid to Russia through Iran, setup cost
    - Germany declared on Persia, is the route 15 now?
    - earliest turn for the Iran lend lease route
  awaw:88.641:
    - Who controls Iran once the aid route opens?
    - Do the Soviets keep their Persian hexes when the corridor opens?
    - Can I SR through Persia on the turn I open the route?
    - When can I ship units to Abadan?
    - Persian corridor opened, who gets the hexes
    - US paid for the Persian route, is Iran American-controlled?
    - Abadan NRs unlocked
    - Axis-occupied hexes when the Persian route opens
  awaw:88.642:
    - Does Germany need a DoW on Iran after the Allies open the corridor?
    - Are my Axis troops in Persia cut off when the route opens?
    - Axis entry into Persia after Lend-Lease starts
    - supply for Germans caught in Iran
    - corridor is open, can panzers roll into Iran for free?
    - Germans already in Persia when the Allies open the route
    - partial supply in Persia after route opening
    - no DoW on Persia once the route exists
  awaw:88.643:
    - Can Allied units draw supply from Tehran?
    - Is Teheran a full or limited supply source?
    - supply in Iran
    - Which side can use the Persian capital for supply?
    - Tehran limited supply
    - British in Iran cut off from the sea, supplied from the capital?
    - does Tehran supply the Axis
    - Soviets tracing supply to Teheran
