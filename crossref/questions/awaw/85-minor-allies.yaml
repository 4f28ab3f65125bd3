format: 1
questions:
  awaw:85.11:
    - What do I need to roll to make a minor a full ally?
    - How does a country become a minor ally?
    - What does a 10 or a -3 do in diplomacy?
    - Can I activate a Pacific minor with diplomacy?
    - get a minor to join the Axis outright
    - Russia rolled -3 for Bulgaria, what does that give?
    - full alliance diplomacy number
    - how do Asian minors become allies
  awaw:85.21:
    - Which countries can join which side?
    - possible European satellites by power
    - Where is the list of recruitable minors?
    - Can every power recruit the same minor allies?
    - who can recruit whom in Europe
    - potential minor allies overview
    - eligible satellites for each great power
    - minor ally lists
  awaw:85.211:
    - Which minors can join Germany?
    - Can Sweden or Turkey become an Axis ally?
    - German satellites list
    - Can Ukraine or Vichy ally with Hitler?
    - Tripartite Pact candidates
    - can Norway or Belgium become a German ally
    - can Greece join the Axis
    - who can Hitler recruit
  awaw:85.212:
    - Can Italy have minor allies?
    - Can Spain ally with Mussolini instead of Germany?
    - Italian satellites
    - Can I activate a minor for Italy?
    - Mussolini's own satellites
    - can Hungary be Italy's minor ally
    - Italy gets no minors?
    - does an Axis minor ever ally with Rome
  awaw:85.213:
    - Which minors can join Britain or the U.S.?
    - Can Turkey become a British ally?
    - Can Vichy France ally with the Western Allies?
    - Western Allied recruitable countries
    - can Sweden or Spain join the Western Allies
    - can Hungary become a British ally
    - who can Churchill recruit
    - can the Ukraine ally with Britain or America
  awaw:85.214:
    - Which minors can join the Soviets?
    - Can Spain or Norway become a Russian ally?
    - USSR satellites list
    - Can Stalin activate Bulgaria or Yugoslavia?
    - can Turkey or Finland join the USSR
    - who can Stalin recruit
    - Soviet bloc candidates
    - can Belgium or Vichy be a Russian minor ally
  awaw:85.215:
    - Is a minor ally mine for good once activated?
    - Can the enemy steal my satellite with diplomacy?
    - Is a diplomatic result permanent?
    - Can Axis Romania later join the Allies?
    - can an activated ally still be flipped
    - is my satellite safe from enemy diplomacy
    - Hungary is already Axis, is it pointless for the Allies to target it?
    - minor alliance reversible
  awaw:85.216:
    - Can Holland or Denmark become a minor ally?
    - Can Portugal or Ireland be activated?
    - Is the list of possible allies complete?
    - countries that can never ally
    - can the Netherlands join the Axis
    - minor not on any ally list
    - can Persia or the Baltic States be activated
    - is Poland allowed to be a minor ally
  awaw:85.31:
    - Does a minor join right away when I roll a 10?
    - Is there a delay before a new ally activates?
    - minor ally activation phase
    - In which part of the turn does a satellite enter the war?
    - rolled a 10 for Spain, is it in the war this turn?
    - European ally activation timing
    - does a new satellite wait until next turn
    - activation happens in the diplomacy phase
  awaw:85.32:
    - Do I get money immediately when Hungary activates?
    - Do I collect again when an associate upgrades to ally?
    - prorated income on activation
    - "I already had the minor's BRPs from diplomacy: do I get more when it allies?"
    - Romania just activated, how much do I add now?
    - activation payout
    - no double BRPs when upgrading a minor to ally
    - get money when a minor joins me
  awaw:85.33:
    - Does activating Hungary give me a modifier for Romania in the same phase?
    - Can I chain diplomacy rolls off a new ally?
    - When do modifiers from a newly activated minor kick in?
    - domino effect in one diplomatic phase
    - Spain activated, does that help my Turkey roll right now?
    - same phase diplomacy modifiers from activation
    - order of diplomacy rolls matter for new allies?
    - bandwagon modifier delayed
  awaw:85.34:
    - Can Germany activate Finland while the Finns are fighting neutral Russia?
    - Must I declare war on my new ally's enemy?
    - ally with a minor that is in a war I am not in
    - What can block a minor from activating?
    - Greece is fighting neutral Italy, can Britain activate it?
    - activating a minor drags me into its war
    - already at war with the minor's attacker, can I ally with it
    - first opportunity DoW after activation
  awaw:85.341:
    - What if I activate a minor at war and then don't declare on its enemy?
    - Can I take a lower diplomatic result to stay out of a war?
    - activation cancelled for no DoW
    - I rolled a 10 but can't legally declare war on the minor's attacker
    - back out of an activation
    - failed to declare war for my new ally, is the alliance void?
    - downgrade a 10 to avoid a required DoW
    - activation negated
  awaw:85.41:
    - What does being a minor ally mean?
    - active minor ally rules overview
    - What changes when a minor activates?
    - Which rules govern my satellites?
    - consequences of activation
    - minor ally status explained
    - my minor is a full ally, now what
    - section on what minor allies can do
  awaw:85.42:
    - Who is my minor ally at war with?
    - Does a satellite need its own declaration of war?
    - Is Axis Bulgaria at war with Russia when Germany is?
    - minor ally enemies
    - is allied Hungary at war with America too
    - satellite inherits my wars
    - can my minor ally stay out of the war with Russia
    - does a full ally fight all my enemies
  awaw:85.43:
    - Can I send more Germans once Finland is a full ally?
    - activated Finland troop cap
    - Do Swedes count toward the limit in allied Finland?
    - How much can I supply through Finland after it activates?
    - Finland allied, still five factors?
    - rolled a 10 for Finland, can I ship in a whole army
    - Axis limit in Finland after alliance
    - do allied Finns count against the cap themselves
  awaw:85.44:
    - Can I use a new ally's hexes on the turn it activates?
    - Are Germans automatically supplied in allied Turkey or Spain?
    - Who owns a satellite's territory?
    - minor ally hex control timing
    - Spain activated this turn, are its hexes mine from the start of the turn?
    - full supply for my troops inside a minor ally
    - do I control the hexes my satellite holds
    - need a supply line into an allied minor
  awaw:85.45:
    - Where do I set up a newly activated ally?
    - Can Romanians stack with Italians or Germans?
    - Can I SR minor ally units?
    - Who moves a satellite's army, and who pays for its attacks?
    - "Enemy troops are in my new ally's capital: where do they go?"
    - Hungarians and Romanians in the same hex
    - satellite stacking
    - do allied Romanians attack as part of the German offensive
    - redeploy Axis minor troops by rail
    - does a minor ally move in my turn
  awaw:85.46:
    - Can Bulgarians fight in Russia?
    - Can Hungarian troops enter Romania or Bessarabia?
    - Can I send Romanians to garrison France or Greece?
    - Where can allied Spanish or Turkish units go?
    - How far into Russia can the Finns advance as an ally?
    - Can Belgian, Greek or Ukrainian allies leave home?
    - Are Vichy units limited to certain fronts?
    - Where do I build and use Vlasov's Russian collaborators?
    - satellite army deployment limits
    - can Hungarians go to Stalingrad
    - can Yugoslav allies fight in Russia
    - Turkish allies into the Caucasus
    - can Spaniards garrison France or ship through the western front
    - can Greek allies go to Tunisia or Egypt
    - Belgian ally western front only
    - where can the ROA be raised
    - can Bulgarians walk through allied Romania
  awaw:85.461:
    - Can a minor ally's planes fly over a country they can't enter?
    - Can Spanish or Vichy ships go commerce raiding?
    - Can I rail Hungarians through territory that is off limits to them?
    - Can the Romanian navy sail into the Med?
    - Can a Turkish cruiser be repaired in a German yard?
    - Can a satellite's fleet operate outside its allowed zone?
    - where can satellite air units base
    - Spanish fleet in the Atlantic
    - can Swedish cruisers raid
    - can Spanish volunteers redeploy across areas they can't stay in
    - stage Romanian air over Hungary
  awaw:85.462:
    - Can allied Finns attack a hex they are not allowed to enter?
    - Can satellite troops advance after combat beyond their zone?
    - minor ally attack over the boundary
    - Can Bulgarians join an attack just outside their permitted area?
    - satellite attacks out of its zone, no advance
    - allied Finns attacking a hex beyond the border strip
    - can Ukrainian allies attack a hex just outside the Ukraine
    - minor ally at the edge of its restricted area
  awaw:85.47:
    - Do units a minor lost before it allied come back?
    - Whose force pool holds satellite units?
    - Does a new ally get its sunk ships back?
    - minor ally dead pile on activation
    - associate upgraded to ally, are its dead air and armor buildable again?
    - minor ally counters added to my force pool
    - does the Turkish navy stay in play on activation
    - earlier losses of a new satellite
  awaw:85.48:
    - Where do I rebuild dead Hungarians?
    - Can Romanian units be built in Germany?
    - Can a minor ally build in an enemy zone of control?
    - satellite replacements placement
    - Axis minor rebuild location
    - can I rebuild Finns at the front in Russia
    - must a satellite's build hex be supplied
    - minor ally units built at home only
  awaw:85.481:
    - Is minor ally infantry free?
    - How many Romanian infantry can I bring back per turn?
    - Can I pay to build a second satellite infantry unit?
    - How much infantry can Mao rebuild as a Russian ally?
    - one free satellite infantry per turn
    - lost three Hungarian infantry, how fast do they return?
    - can allied Finland rebuild a 2-3 for nothing
    - Red Chinese ally builds one 2-2 or two 1-2s
  awaw:85.482:
    - Who pays to rebuild the Spanish or Turkish tank?
    - How many satellite planes can I rebuild in a turn?
    - Does minor ally air count against my build limit?
    - Can I rebuild a minor's air unit that died before it allied?
    - satellite tank and plane replacements cost
    - does Germany pay for the Romanian air factor
    - can allied Spain rebuild both its AAF in one turn
    - minor ally armor against UCL
  awaw:85.483:
    - Can I build new ships for a minor ally?
    - Where do I fix a damaged Spanish cruiser?
    - rebuild sunk satellite destroyers
    - Can an allied minor's navy be replaced?
    - minor ally shipbuilding
    - Turkish ally's destroyer sunk, gone for good?
    - repair a satellite's warship
    - can Germany lay down ships for Spain
  awaw:85.49:
    - Do I get a satellite's income every year?
    - When is a minor ally's money added?
    - When do I stop collecting for a minor ally?
    - minor ally BRPs at year start
    - annual income from satellites
    - does Germany count Hungary and Romania in the YSS
    - satellite knocked out, still get its BRPs next year?
    - get money from a minor ally each year
  awaw:85.491:
    - How much less do I get for Romania after the Soviets take Bessarabia?
    - allied Rumania income reduction
    - Does losing Moldova lower what Romania pays Germany?
    - Bessarabia deduction from minor ally BRPs
    - Romania minus five BRPs
    - Stalin grabbed Bessarabia, what's my Romanian ally worth?
    - rump Romania value
    - Rumanian ally pays less
  awaw:85.492:
    - How much less do I get for Finland after the Winter War?
    - allied Finland income reduction
    - Does losing Karelia lower what the Finns pay Germany?
    - border hex deduction from minor ally BRPs
    - Finland minus five BRPs
    - Stalin grabbed the border hexes, what's my Finnish ally worth?
    - rump Finland value
    - Finnish ally pays less
  awaw:85.493:
    - What is Vichy worth after losing North Africa?
    - Does a colony going Free French cut Vichy's income?
    - Vichy BRP reduction per colony
    - "The Allies took Syria: does allied Vichy pay less?"
    - Vichy minus five BRPs per lost colony
    - Algeria and Morocco went to de Gaulle, what's Vichy worth?
    - Torch reduces Vichy's value
    - Petain's income after losing colonies
  awaw:85.51:
    - What roll knocks an Axis satellite out of the war?
    - What do I need to flip Romania to the Allies?
    - Can the Axis make a British minor ally quit by diplomacy?
    - Can I pick a weaker result instead of a defection?
    - King Michael's coup, what result is needed
    - Allies rolled a 0 on Axis Hungary, does it drop out?
    - Axis rolled a 9 on British-allied Greece, does it change sides?
    - satellite defection numbers
    - Finland armistice diplomacy result
  awaw:85.52:
    - "Hungary just quit the war: what happens to its army?"
    - Who owns the empty hexes of a minor that surrendered by diplomacy?
    - Who gets the money when a satellite capitulates?
    - Are Germans stranded in a surrendered minor out of supply?
    - Do partisans keep their hexes when a minor ally surrenders?
    - Finland sued for peace, are its units removed?
    - minor ally drops out, order of steps
    - Romania surrendered on a -1, who gets the vacant hexes?
    - Germans hold Budapest when Hungary surrenders, keep the BRPs?
  awaw:85.53:
    - "Romania defected: does it go to Russia or the Western Allies?"
    - What happens to turncoat units stacked with Germans?
    - "Germans still hold the capital of a minor that changed sides: what now?"
    - Are my troops supplied inside a country that just flipped?
    - Who gets the hexes and income of a defecting minor?
    - Can a defector's dead units be rebuilt?
    - Romania 1944 turncoat procedure
    - Britain and Russia tied on DPs, who gets the defector?
    - does a defecting minor's army fight for me
    - Bulgaria changed sides but I failed to take Sofia, are its units lost?
  awaw:85.61:
    - When does Mao ally with the Soviets?
    - Can Japan get a minor ally?
    - Which Pacific countries can activate as allies?
    - Are Australia and India minor allies?
    - Russia declares on Japan, do the Chinese Reds join?
    - CCP activation
    - can Thailand or the Philippines become a full ally
    - only Pacific minor ally
  awaw:85.62:
    - Can Soviet troops enter Red Chinese territory while at peace with Japan?
    - Are the Chinese Communists at war before Russia is?
    - Mao's status before activation
    - Can Russia reinforce Communist China early?
    - can Russians go to Yenan before war with Japan
    - Red China independent until Soviet entry
    - Soviet troops barred from Mao's hexes
    - Chinese Reds fight alone before activation
  awaw:85.63:
    - Can Mao's troops go into Manchuria?
    - Can Communist units move through Nationalist territory?
    - Red Chinese movement limits
    - Can the Chinese Communists take Hong Kong?
    - can the CCP enter KMT hexes
    - resistance level needed for Mao to cross Chiang's territory
    - Chinese Reds confined to China
    - Eighth Route Army into Manchukuo
