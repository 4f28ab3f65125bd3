format: 1
questions:
  gst:8.11:
    - What is Poland's status when we switch over from Gathering Storm?
    - Poland survived the first German attack, can anyone roll diplomacy for it?
    - What does Germany get for annexing Danzig?
    - Which hexes make up the Polish Corridor?
    - Polish army and BRP value as a German puppet
    - Does satellite Poland get the Czech tank unit?
    - Can German units set up inside Poland if it was conquered before the war?
    - Who gets eastern Poland if Germany took Poland and there is no pact?
    - Germany took only Danzig, what is left of Poland and its army?
    - How many BRPs is an untouched neutral Poland worth?
    - Poland caved in and became Hitler's vassal, what do I set up?
    - Germany overran Poland in the prewar game, how much money is it worth?
    - Danzig annexed free German planes and infantry
    - War broke out over Poland and Warsaw held, does it join the Allies?
    - Can the Allies roll diplomacy on a satellite Poland?
    - Hitler never touched Poland, is it just a neutral?
    - Can I deploy Germans in eastern Poland on turn one?
  gst:8.21:
    - How can the pact partition Poland?
    - Which split of Poland is the historical one?
    - Molotov-Ribbentrop line through Poland options
    - If the Soviets get central Poland in the pact, what is the German piece worth?
    - fourth partition of Poland two possible lines
    - Stalin gets everything but the Corridor, is Danzig its own 5 BRP area?
    - where does the demarcation line cross Poland
    - historical pact line, value of the Soviet slice of Poland
  gst:8.22:
    - Can the Soviets get all of Poland in the pact?
    - Can Stalin claim Danzig as a concession?
    - Could the pact leave the whole of Poland to Germany?
    - minimum pact concession level
    - Can the pact line sit on the prewar Soviet-Polish frontier?
    - Russia takes Danzig in pact allowed?
    - Can Stalin come out of the pact with none of Poland?
    - Can the concession level drop under 10?
  gst:8.23:
    - Does eastern Poland stay a separate territory all game?
    - When is the Polish Corridor its own area?
    - Do my troops in Danzig count for the Polish diplomacy roll?
    - Soviet units in east Poland diplomatic modifier
    - Is east Poland ever merged back with the west?
    - Germany got Danzig before the war, is it separate from Poland?
    - Russia was given central Poland, what is the Corridor's status?
    - Does stacking Germans in the Corridor help sway Poland?
  gst:8.31:
    - Can the Soviets fight Poland just for the east?
    - Soviet-Polish border war conditions
    - Germany only took Danzig and Poland is neutral, how does Stalin get his share?
    - Is there a Polish border war without a pact?
    - Polish version of the Winter War, when is it possible?
    - Can Stalin pick a limited fight for the Kresy?
    - Poland is already conquered, can there still be a Soviet border war?
    - "Pact signed, historical line, Poland still neutral: can Russia go for the east?"
  gst:8.32:
    - In which phase do the Soviets demand eastern Poland?
    - Do I need a certain tension to demand eastern Poland?
    - Can Poland just give in to the Soviet ultimatum?
    - die roll for Polish response to Soviet demand
    - Stalin ultimatum to Warsaw timing
    - RGT is negative, can I still demand east Poland?
    - Do the Poles always say no to the Soviet demand?
    - how to kick off the Russo-Polish border war
  gst:8.33:
    - How do the Poles set up against the Soviet demand for the east?
    - Who places the Polish units in the border war?
    - Poland has only two 2-3s for three cities, what do I do?
    - Polish air force placement border war
    - Must Lvov, Vilna and Brest be garrisoned when the Soviets come?
    - Polish setup vs Russia border fight
    - Can I stack extra Poles in the disputed east?
    - Do the Polish planes have to start in Warsaw against the Soviets?
    - Does the German player deploy the Poles when Russia demands the east?
  gst:8.34:
    - When does the Soviet-Polish border war end?
    - Which cities do the Soviets need to force Poland to give up the east?
    - Can Poland quit the border war before losing any city?
    - Can the Poles fight on after Vilnius, Brest and Lviv fall?
    - Russia took Lvov and Vilna but not Brest, must Poland give up?
    - Poland throw in the towel border war timing
    - how many turns can the Poles hold out against the Soviet demand
    - all three east Polish cities captured, is the border war over?
  gst:8.35:
    - Can the Red Army march on Warsaw during the border war?
    - Can the Soviets counterair the Polish planes?
    - Soviet tank zone of control into central Poland
    - Do Polish counterattacks cost BRPs in the border war, and can they cross into the USSR?
    - How many Polish losses come back each turn of the border war?
    - Can Poland rebuild its air force?
    - Can Russian units chase the Poles into central Poland in the border fight?
    - Polish free offensives against Russia
    - Can the Poles raid into Soviet territory?
    - Polish replacements per turn border war
  gst:8.36:
    - What happens when Poland concedes the east to the Soviets?
    - Where do Polish units in the ceded area go?
    - Does Poland reunite if I later hold both halves after the border war?
    - BRP value of eastern Poland after Poland gives in
    - Poles surrendered the Kresy, are their stranded troops lost?
    - Polish units repatriated after ceding the east
    - Who owns east Poland once the border war is settled?
    - Germany later overruns both parts after Poland ceded the east, one area or two?
  gst:8.41:
    - When can the Soviets invade neutral Poland if the pact is signed?
    - tension needed for Soviet attack on Poland in the German sphere
    - Central Poland is in my sphere as the USSR, can I attack right away?
    - Who gets Danzig if Stalin invades Poland?
    - RGT is 20 and Warsaw is on Hitler's side of the line, can Russia invade?
    - Does Germany get the Corridor for free when the Red Army attacks Poland?
    - Soviet invasion of neutral Poland under Molotov-Ribbentrop
    - Does Germany need a DoW to pick up Danzig after the Soviet attack?
  gst:8.42:
    - When can the USSR invade Poland if there is no pact?
    - Do the Soviets need all idle factories mobilized to attack Poland?
    - Can Stalin attack an Axis-controlled Poland in a no-pact game?
    - no pact Soviet invasion of Poland requirement
    - No deal with Hitler and I have one idle factory left, can Russia hit Poland?
    - fourth idle factory Poland attack
    - Red Army into Poland without Molotov-Ribbentrop
    - Germany has hex control of Poland and there is no pact, can the Soviets go in?
  gst:8.43:
    - What does it cost the Soviets to declare war on Poland?
    - Does the USSR need a DoW to invade central Poland?
    - Soviet DoW Poland BRP cost
    - Is a full Soviet invasion of Poland free?
    - price of Stalin going to war with Poland
    - 10 BRPs Russia declare on Poland
    - "I want Warsaw as Russia, not just the east: must I pay for a declaration?"
    - Can the Red Army attack Poland proper undeclared?
  gst:8.51:
    - Poland diplomacy roll modifiers and results
    - What do I need to roll to make Poland a German ally?
    - Can the Allies win Poland over by diplomacy, and how many BRPs does it give?
    - Does taking Danzig hurt Germany's roll for Poland?
    - Do Soviet moves in the Baltics or Bessarabia push Poland toward the Axis?
    - If I use the war with the USSR bonus on Poland, must I then declare war?
    - How many Polish volunteers can fight on the eastern front, and can they return after dying?
    - What does Germany gain when Poland joins the Axis on a 10?
    - Poland diplo chart
    - rolled a 7 or 8 for Poland, how much money does Germany get?
    - Polish legion against Bolshevism
    - Polish inertia modifier toward zero
    - Do Prague and Bucharest matter for the Polish roll?
    - France is still standing, what penalty do the Axis take rolling for Poland?
    - Does an Axis-allied Poland get the Czech armor on a 10?
