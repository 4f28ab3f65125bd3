format: 1
questions:
  gst:4.11:
    - What happens to my Gathering Storm army when we switch games?
    - Do prewar counters convert one for one?
    - converting prequel units overview
    - Which kinds of Gathering Storm units get translated into the war game?
    - GS counter to AWAW counter
    - how do my prewar tanks, troops and planes become real units
    - can one GS piece turn into several counters
    - translate armed forces between the games
  gst:4.12:
    - When the transition rules say 3-6 armor, which game's counter is that?
    - Are air squadrons and AAF Gathering Storm pieces?
    - What do the two numbers on a unit in the conversion rules mean?
    - unit notation in the transition rules
    - is a 4-6 in the conversion chapter a GS or an AWAW unit
    - AAF in the transition booklet refers to what
    - units with combat and movement factors which game
    - confused about which game's pieces the force level rules name
  gst:4.13:
    - How long until mobilized tanks show up in my force pool?
    - How many turns do I wait for mobilized infantry or mech?
    - When do mobilized planes arrive?
    - Is a mobilized shipyard available immediately?
    - mobilization lead time by unit type
    - armor six turn delay
    - mobilized panzers in Spring 1939, when can I build them
    - waiting time for newly mobilized troops and aircraft
    - mech infantry delay after mobilization
  gst:4.14:
    - Can I save a spare air squadron for next turn?
    - Do leftover squadrons have to become naval air?
    - How many squadrons can I hold back to make a full army air factor?
    - Italy gets four squadrons, what do I do with the odd one?
    - bank air squadrons
    - I don't want a useless NAS from my odd squadron, can I wait
    - three squadrons make an AAF across turns
    - postpone adding mobilized squadrons to the force pool
  gst:4.15:
    - When do the bonus infantry and planes that come with a tank or shipyard arrive?
    - A conversion makes me give up infantry, which units go first?
    - Do I remove built or unbuilt units for a force pool adjustment?
    - order of removal for air and infantry deductions
    - force pool deduction priority
    - have to drop infantry to pay for a mobilized tank, pipeline or on-map units first
    - do extra squadrons from a shipyard mobilization have the usual delay
    - can a force pool adjustment take away At Start units
  gst:4.21:
    - Do my active Gathering Storm units start on the map?
    - Do I have to pay for units I already activated before the war?
    - What are At Start forces?
    - Can active prewar units fight on turn one?
    - active equals at start
    - my GS army was activated, is it free on the board at setup
    - which troops are ready on day one
    - prewar active units already built?
  gst:4.22:
    - What happens to my Gathering Storm reserves when war starts?
    - Do reserve units start built or unbuilt?
    - What are Allowable Builds?
    - Can I deploy reserves on turn one without buying them?
    - reserve equals allowable builds
    - never activated my GS reserves, do I pay BRPs for them now
    - unbuilt force pool from prewar reserves
    - are inactive prewar units lost or buildable
  gst:4.31:
    - How do I work out Germany's starting forces after Gathering Storm?
    - Wehrmacht conversion overview
    - German order of battle from the prequel
    - Where do I start when translating the German counters?
    - Germany setup after GS where to begin
    - convert Hitler's forces
    - German GS counters to AWAW section
    - which section builds the German starting army
  gst:4.32:
    - What do Germany's Gathering Storm panzers turn into?
    - Where do the two German 2-6 tanks come from, and what comes with them?
    - How many 4-6 panzers can I have with one armor research result?
    - Germany did no tank research, how strong is its armor?
    - When can Germany build 5-6 heavy panzers?
    - What does a third German armor result give me?
    - Can I take weaker 3-6 tanks on purpose for the extra infantry and planes?
    - Can Germany produce 3-6 armor during the war?
    - Which arrive first, my 3-6 or my 4-6 panzers?
    - Can Germany catch up on tank research after the war starts, and what does it cost?
    - Can I upgrade a 4-6 panzer to a 5-6?
    - maximum German armor force pool
    - Germany has 8 steps of armor, how many 4-6s
    - panzer conversion table
    - only one German tank in reserve at war's outbreak, where does the second 2-6 come from
    - light panzers bonus infantry and squadrons 24 BRP limit
    - Hitler is two levels short on tank tech, how many years of RPs until heavy panzers
    - 13th panzer unit extra 3-6
    - are 3-6 panzers compulsory under 12 steps
    - what tank research do Germany and Russia have in the historical game
  gst:4.33:
    - How many 3-3s do I get for each German prewar infantry counter?
    - Where do German 1-3 infantry come from?
    - Does getting Danzig without a fight give Germany extra infantry?
    - German foot soldiers conversion
    - Germany has six GS infantry, how many troops is that
    - Landser 3-3 conversion
    - Poland caved over the Corridor, bonus German infantry built or unbuilt
    - German one-factor infantry source
  gst:4.34:
    - How many squadrons is a German Gathering Storm air unit worth?
    - How big is the Luftwaffe at the start of the war?
    - Do German paratroops or air transports cost me planes?
    - Which tanks and shipyards give Germany bonus squadrons?
    - Does a peaceful Danzig give Germany more aircraft?
    - How much naval air can Germany start with?
    - Do I need planes for a German light carrier that is only laid down?
    - Can Germany carry odd squadrons over to a later turn?
    - Luftwaffe conversion six squadrons
    - Graf Zeppelin laid down, how many NAS must Germany take
    - Fallschirmjager and Ju 52 deducted from German air
    - Germany never did naval air training, can it have NAS at start
    - two extra AAF for the Corridor
    - German split between army air and naval air
  gst:4.35:
    - Does Germany keep the extra shipyard it built before the war?
    - Do German shipyards come with bonus planes?
    - Do Germany's starting shipyards count as mobilized?
    - Kriegsmarine dockyard capacity carry over
    - Kiel shipyard increase from GS
    - Germany mobilized a third yard, how many squadrons come with it
    - German shipbuilding rate after the transition
    - three free squadrons per German shipyard
  gst:4.36:
    - What should Germany's force pool add up to?
    - How do I check that I converted the German army correctly?
    - Do replacements, paratroops or bombers count toward Germany's 300?
    - Do shipyards count in the German force pool value?
    - Does Danzig raise the German force pool total?
    - What do I do with odd German infantry factors?
    - German 300 BRP checksum
    - my Wehrmacht adds up to 310, is that right
    - does the bonus 3-6 or the air transport count in the German total
    - 20 BRPs per German factory force pool audit
    - spare German infantry factors become 1-3s
  gst:4.41:
    - How do I work out Italy's starting forces after Gathering Storm?
    - Italian army conversion overview
    - Italian order of battle from the prequel
    - Where do I start when translating Mussolini's counters?
    - Italy setup after GS where to begin
    - convert the Duce's forces
    - Italian GS counters to AWAW section
    - which section builds the Italian starting army
  gst:4.42:
    - How strong are Italian tanks with no armor research?
    - How does Italy get 3-5 armor?
    - Italy has eight steps of tank research, which units are upgraded?
    - Can Italy produce better tanks once the war has started?
    - How many armor units does Italy have?
    - Ariete 2-5 or 3-5
    - Italian tank upgrade table
    - Italy got two armor results, are all its tanks better
    - Mussolini has ten armor steps, how many 3-5s
  gst:4.43:
    - How many factors is an Italian prewar infantry counter worth?
    - Can Italy choose between 1-3, 2-3 and 3-3 infantry?
    - Italian foot soldiers conversion
    - Is there a limit on which infantry sizes Italy picks?
    - Italy has three GS infantry, how many troops is that
    - four factors per Italian infantry
    - can I take all my Italian infantry as big units
    - Regio Esercito infantry mix
  gst:4.44:
    - How many squadrons is an Italian Gathering Storm air unit worth?
    - Regia Aeronautica starting size
    - How much naval air can Italy start with?
    - Does an Italian light carrier need its own planes?
    - Can Italy carry odd squadrons over to a later turn?
    - Italian air conversion four squadrons
    - Aquila laid down, how many NAS must Italy take
    - Italy has no naval air training, any NAS at start
    - Italian split between army air and naval air
  gst:4.45:
    - Does Italy keep the extra shipyard it built before the war?
    - Does an Italian shipyard cost me infantry?
    - Regia Marina dockyard capacity carry over
    - What is the downside of mobilizing a shipyard as Italy?
    - Italian shipyard increase from GS
    - Italy mobilized a third yard, what do I remove
    - lose an infantry factor for Italian shipbuilding
    - Italian shipbuilding rate after the transition
  gst:4.46:
    - What should Italy's force pool add up to?
    - How do I check that I converted the Italian army correctly?
    - Do tank upgrades or the paratrooper count toward Italy's 48?
    - Does the third shipyard count in the Italian force pool value?
    - Italian 48 BRP checksum
    - my Italian army totals more than 48 because of 3-5 tanks, is that ok
    - 8 BRPs per Italian factory force pool audit
    - are Italian replacements or Folgore in the total
  gst:4.51:
    - How do I work out Britain's starting forces after Gathering Storm?
    - UK army conversion overview
    - British order of battle from the prequel
    - Where do I start when translating the British counters?
    - Britain setup after GS where to begin
    - convert Chamberlain's forces
    - British GS counters to AWAW section
    - which section builds the British starting army
  gst:4.52:
    - What tanks does Britain get with no armor research?
    - Is the Canadian tank a 3-5 or a 4-5?
    - How does the UK get 4-5 armor?
    - Britain has ten steps of tank research, which units are upgraded?
    - Can Britain improve its tanks through production during the war?
    - British tank upgrade table
    - UK has 11 armor steps, how many 3-5s
    - Britain skipped tank tech, can it mobilize a fourth armor unit
    - Canadian armour strength after one research result
    - what is Britain's fifth tank unit
  gst:4.53:
    - How many 3-4s does Britain's starting infantry counter give?
    - When can the UK mobilize a second infantry unit, and what does it become?
    - Where do British 1-3 infantry come from?
    - BEF infantry conversion
    - Tommies 3-4 conversion
    - Britain's last mobilization infantry gives planes too?
    - how many troops is the UK's GS infantry worth
    - British one-factor infantry source
  gst:4.54:
    - How many squadrons is a British Gathering Storm air unit worth?
    - How big is the RAF at the start of the war?
    - Why does Britain's first air counter give fewer planes?
    - Do British tanks add or cost air squadrons?
    - Does Bomber Command's starting bomber or an air transport use up squadrons?
    - How much naval air must Britain have for its carriers?
    - What happens to Britain's odd squadrons at the end?
    - RAF conversion five squadrons
    - Fleet Air Arm six NAS at start
    - Britain mobilized a 4-5 tank, how many squadrons do I lose
    - extra squadron for each British mobilization without infantry
    - does the UK's second strategic bomber eat squadrons
    - British air transport taken from unbuilt squadrons
  gst:4.55:
    - Does Britain keep the extra shipyard it built before the war?
    - Do British shipyards add planes or cost infantry?
    - How many of the UK's starting shipyards count as mobilized?
    - Royal Navy dockyard capacity carry over
    - British shipyard increase from GS
    - Britain mobilized a fourth yard, any change to its force pool
    - UK shipbuilding rate after the transition
    - does the Royal Navy get bonus squadrons for yards like Germany
  gst:4.56:
    - What should Britain's force pool add up to?
    - How do I check that I converted the UK forces correctly?
    - Do commandos, paratroops or bombers count toward Britain's 128?
    - Do shipyards count in the British force pool value?
    - British 128 BRP checksum
    - 16 BRPs per British factory force pool audit
    - my UK total is off, do 3-5 upgrades and replacements count
    - is Britain's first bomber or its air transport in the total
  gst:4.57:
    - What does Britain have to keep in the Far East at the start?
    - Can I bring British units home from Asia before Japan attacks?
    - The war came early and my Asian garrison isn't in the force pool yet, what now?
    - Can Britain disband its Pacific units to rebuild them in Europe?
    - Indian partisans killed a British unit, must I replace it and does it affect US tensions?
    - When is the British tank in Asia a 3-3?
    - Singapore and India garrison at setup
    - can Churchill strip the Far East to defend Egypt
    - British Asia forces locked until Japan attacks
    - UK cruiser, destroyer and planes required in the Pacific
  gst:4.58:
    - Where do I find the Commonwealth setup after Gathering Storm?
    - Do Canadian, Australian and Indian troops start in play?
    - Dominion units in the British force pool at the transition
    - Are Empire forces converted from Gathering Storm counters or taken from the scenario card?
    - Anzacs and South Africans at the transition
    - Commonwealth units scenario card
    - where are the revised Commonwealth rules the transition booklet mentions
    - when do Dominion troops join Britain after GS
  gst:4.61:
    - How do I work out France's starting forces after Gathering Storm?
    - French army conversion overview
    - French order of battle from the prequel
    - Where do I start when translating the French counters?
    - France setup after GS where to begin
    - convert Daladier's forces
    - French GS counters to AWAW section
    - which section builds the French starting army
  gst:4.62:
    - How strong are French tanks with no armor research?
    - How does France get 4-5 armor?
    - France has eight steps of tank research, which units are upgraded?
    - Can France produce more tanks during the war?
    - French tank upgrade table
    - de Gaulle got two armor results, are all French tanks 4-5s
    - France armor production banned?
    - France has ten armor steps, how many Char B units are upgraded
  gst:4.63:
    - How many 2-3s do I get for each French prewar infantry counter?
    - Where do French 1-3 infantry come from?
    - French foot soldiers conversion
    - What is a French Gathering Storm infantry unit worth?
    - France has four GS infantry, how many troops is that
    - poilus 2-3 conversion
    - French one-factor infantry source
    - three 2-3s per French counter?
  gst:4.64:
    - How many air factors is a French Gathering Storm air unit worth?
    - Why does France's first air counter give only one AAF?
    - French air force starting size
    - Does a French air unit come with infantry?
    - Armee de l'Air conversion
    - France has three GS air units, how many AAF
    - first French plane counter three 1-3s
    - how many planes do the French get at setup
  gst:4.65:
    - Does extending the Maginot Line cost France troops?
    - Which French units do I remove for extra fortification research?
    - I have nine Maginot steps, what do I lose?
    - Is the first Maginot result free of infantry losses?
    - Maginot manpower cost
    - built the wall out along Belgium, how much French infantry disappears
    - odd Maginot step replacement removed
    - France has 8 Maginot steps, do I drop a 2-3
  gst:4.66:
    - What should France's force pool add up to?
    - How do I check that I converted the French army correctly?
    - Do tank upgrades count toward France's 72?
    - Are replacements part of the French force pool value?
    - French 72 BRP checksum
    - 12 BRPs per French factory force pool audit
    - my French total is over 72 because of 4-5 tanks, is that ok
    - what is left out when totting up France's units
  gst:4.71:
    - How do I work out Russia's starting forces after Gathering Storm?
    - Red Army conversion overview
    - Soviet order of battle from the prequel
    - Where do I start when translating the USSR's counters?
    - Russia setup after GS where to begin
    - convert Stalin's forces
    - Soviet GS counters to AWAW section
    - which section builds the Russian starting army
  gst:4.72:
    - What do Soviet Gathering Storm tanks turn into?
    - How does Russia get more than eight armor units before the war?
    - When can the Soviets build 5-6 heavy tanks?
    - Does Russia have to finish its tank research after the war starts?
    - How many research points does the USSR lose for unfinished armor research?
    - Do Soviet 4-5 or 5-6 tanks cost infantry?
    - Soviet tank conversion 3-5 4-5 5-6
    - Russia has nine armor steps at the outbreak, when is its research done
    - ninth Russian tank unit strength
    - T-34 mobilized, how many rifle factors do I give up
    - is Stalin's tank catch-up one RP a year or all at once
    - can the USSR opt out of finishing armor research
  gst:4.73:
    - What infantry does the Red Army start with?
    - What infantry do I get from a Soviet idle factory?
    - total Russian infantry once all idle factories are mobilized
    - What infantry comes from a Russian civilian factory?
    - Do 5-6 tanks delay Soviet 3-3s?
    - Do extra purge events give Russia more troops?
    - Soviet rifle units conversion
    - how many 1-3s, 2-3s and 3-3s does Stalin get
    - Russia's first five mobilizations infantry
    - purge bonus 3-3s built or unbuilt
    - why only two 3-3s from a Soviet civilian factory
  gst:4.74:
    - How many air factors is a Soviet Gathering Storm air unit worth?
    - Red Air Force starting size
    - Does a Russian air transport replace an AAF?
    - Do Soviet paratroops cost me planes?
    - Does a second Russian specialized unit result cost another air factor?
    - VVS conversion two AAF
    - Russia has five GS air units, how many planes
    - Soviet airborne replaces unbuilt AAF
    - USSR researched air transport, what do I swap out
  gst:4.75:
    - What should Russia's force pool add up to?
    - How do I check that I converted the Red Army correctly?
    - Do paratroops, transports or bombers count toward the Soviet 180?
    - Does bonus infantry from purges count in the Russian force pool value?
    - Russian 180 BRP checksum
    - 20 BRPs per Soviet mobilization force pool audit
    - Red Army total is over 180, which units don't count
    - is the third Soviet airborne unit in the total
  gst:4.81:
    - How do I work out my starting fleet after Gathering Storm?
    - Does the year the war starts change my navy?
    - What decides which ships I begin with?
    - naval setup at the transition overview
    - fleet setup after GS where to begin
    - do shipyard row and column matter for my starting navy
    - which naval units are fixed and which depend on the prewar game
    - how are navies carried into AWAW
  gst:4.82:
    - Do I keep the battleships I launched in Gathering Storm?
    - Do prewar capital ships come on top of my standard fleet?
    - Do carriers finished before the war carry over?
    - big ships transfer between games
    - Bismarck launched in GS, do I start with it
    - named ships at setup fixed plus launched
    - capital ships I built in the 1930s
    - are my prewar launches added to the standard named ships
  gst:4.821:
    - Which pocket battleships and battlecruisers does Germany start with?
    - Do I always get Scharnhorst and Gneisenau?
    - Royal Navy starting battleships and carriers list
    - Which battleships does Italy begin with?
    - French capital ships at the start of the war
    - What battleships does the Soviet navy have?
    - Hood Nelson Rodney at start
    - Graf Spee Scheer Lutzow
    - war came in 1936 and Dunkerque isn't launched, does France have it
    - Cavour and Doria class if launched
    - Gangut class Soviet BB2
    - are Renown and Repulse automatic
    - Courageous Furious Glorious
  gst:4.822:
    - What happens to a half-built battleship when war breaks out?
    - Do I lose ships still on the slipway at the end of Gathering Storm?
    - unfinished hulls carry over
    - Where do I put ships I laid down but never launched?
    - Tirpitz is still building when war starts, where does it go
    - GS shipyard to Naval Construction Chart
    - incomplete capital ships transfer
    - can I finish prewar keels in AWAW
  gst:4.823:
    - Can Italy put both unfinished battleships in the same shipyard?
    - How do I divide French ships under construction between the two yards?
    - Genoa or Trieste for Littorio and Vittorio Veneto
    - Do Italian hulls keep their row and season when moved to the construction chart?
    - balance hulls between two yards
    - France has two battleships building, one in each shipyard?
    - Italian ships under construction split evenly
    - Richelieu and Jean Bart in the same yard allowed?
  gst:4.83:
    - How many destroyers and cruisers does Germany start with?
    - Royal Navy starting cruiser and destroyer factors
    - Italian and French light fleet at the start of the war
    - How many small ships do the Soviets begin with?
    - Do I get fewer light ships if the war starts early?
    - starting CA and DD by nation
    - Kriegsmarine light forces at setup
    - how many tin cans does Britain get
    - Regia Marina cruiser factors on turn one
  gst:4.831:
    - What can I do with spare shipyard space at the transition?
    - Can I start the war with extra cruisers under construction?
    - Which row do bonus cruisers go on?
    - Can I put two extra cruisers in the same season?
    - empty slipways at war start free cruisers
    - CA2 on the 2 row
    - my yards have unused capacity when GS ends, can I fill it with cruisers
    - one extra cruiser per season limit
  gst:4.832:
    - What ships does a light ship research result give me?
    - Are cruisers and destroyers from prewar research already built?
    - Can Italy take the Axis light ship bonus instead of Germany?
    - Who gets the extra destroyers, Britain or France?
    - bonus CA2 and DD2 at setup
    - Allies got two light ship results, what is added to the starting fleet
    - do I pay to build the researched light ships
    - which navy receives researched cruisers and destroyers
  gst:4.91:
    - How many U-boats does Germany start with after Gathering Storm?
    - Does Italy begin with a sub?
    - How many convoy transports and escorts does Britain start with?
    - Who starts the war with a heavy bomber?
    - Can Russia or Germany begin with a strategic bomber?
    - strategic warfare starting units
    - SW units at setup
    - 34 transports plus five unbuilt
    - Bomber Command starting factor
    - does the Royal Navy begin with a submarine and an ASW
    - 18 steps of bomber research extra starting bomber
  gst:4.92:
    - How many U-boats can Germany use in the Atlantic?
    - Where is the limit on German subs raiding convoys?
    - Battle of the Atlantic submarine cap after Gathering Storm
    - Can I send all my subs to the Atlantic SW box?
    - wolfpack limit Atlantic transition rule
    - missing transition rule on German submarines
    - Doenitz has extra boats from GS, which rule says how many can hunt convoys
    - revised Atlantic U-boat rule where is it
