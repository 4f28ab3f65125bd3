format: 1
questions:
  gst:5.11:
    - How do I work out my starting BRP base after Gathering Storm?
    - How much is a military factory worth?
    - Do civilian or idle factories count toward my starting economy?
    - factories to income conversion
    - base equals military factories times ten
    - Germany has 11 military factories, what's its base
    - starting economy size after GS
    - how is my yearly income set when the war begins
  gst:5.12:
    - Does Britain get extra base for the Empire?
    - How much are India and the Dominions worth to the UK's starting economy?
    - Why is the British base bigger than its factories?
    - Commonwealth bonus to BRP base
    - UK plus 40 base
    - does Britain get money from Canada, Australia and India at setup
    - Empire contribution to British income
    - Britain has five military factories, is its base 50 or 90
  gst:5.13:
    - Where do Russia's industrial centers go at setup?
    - In what order are Soviet ICs placed?
    - Do Russian factories add to the base or become ICs?
    - Where does the IC from a Soviet civilian factory go?
    - Can I choose the city for a new IC after the Urals are full?
    - What do the two Siberian key economic areas represent?
    - Soviet IC setup order Moscow Leningrad Stalingrad
    - Kuibyshev Magnitogorsk Sverdlovsk
    - Russia has six military factories, which cities get ICs
    - why is the Soviet base only 20
  gst:5.21:
    - How many factories does Germany start Gathering Storm with?
    - How can Germany get more factories?
    - Does the Anschluss give Germany a factory?
    - Czech and Rhineland industry for Germany
    - German factory count twelve plus three
    - what industry does Hitler gain by expanding
    - Skoda works extra factory
    - most factories Germany can have
  gst:5.22:
    - War started before I remilitarized the Rhineland, do I still get its factory?
    - The Allies fought over the Rhineland, what happens to it?
    - Is the Rhineland factory idle or mobilized when Germany gets it in wartime?
    - automatic Rhineland remilitarization first turn
    - France called Hitler's bluff on the Rhineland and war began, does Germany lose that factory
    - Rhineland free factory at outbreak
    - never got round to reoccupying the Rhineland before the war
    - do I need to do anything to remilitarize the Rhineland once fighting starts
  gst:5.23:
    - Can Germany still get the Austrian factory after the war has started?
    - What diplomatic roll gives Germany the Czech industry?
    - What units do I gain from a wartime Anschluss?
    - How long until the Austrian or Czech units reach the German force pool?
    - Does a 10 on Austria raise the German base right away?
    - missed the Anschluss in GS, can diplomacy still get it
    - rolled a 10 for Czechoslovakia in the war, what do I add
    - late Austria 4-6 armor two AAF two 3-3s
    - Vienna joins the Axis by diplomacy base increase
  gst:5.24:
    - If I invade Austria, do I get its factory?
    - Does conquering the Czechs raise Germany's base?
    - Do I get extra units for taking Prague by force?
    - Austria Czechoslovakia conquest versus alliance
    - overran Czechoslovakia after Munich failed, do I get Skoda
    - Austria taken by force no factory
    - does a military conquest of Vienna grow the German force pool
    - why bother with diplomacy on Austria or the Czechs instead of invading
  gst:5.31:
    - How much does my base grow when I mobilize a factory?
    - Does mobilizing raise my yearly income permanently?
    - Do idle and civilian factories add the same to the base?
    - mobilization base increase
    - plus ten base per factory
    - converted a civilian factory, does my base go up
    - permanent economic growth from mobilizing
    - BRP base after two more mobilizations
  gst:5.32:
    - Do I get cash right away when I mobilize?
    - How many BRPs go into my treasury per factory mobilized?
    - Does mobilizing an idle factory give spendable BRPs?
    - mobilization BRP level increase
    - plus ten BRPs on hand per factory
    - get money from mobilizing
    - converted a factory this turn, do I add to my current BRP total
    - immediate cash boost mobilization
  gst:5.33:
    - Does mobilizing a factory give me more units?
    - Which rule covers force pool growth from mobilization?
    - new allowable builds from mobilizing
    - Does my army get bigger along with my economy when I mobilize?
    - mobilization force pool increase rule
    - do I add counters when a factory converts
    - more troops from mobilizing
    - which AWAW chapter governs the units a mobilization adds
  gst:5.41:
    - How much money do I start the war with after Gathering Storm?
    - Are starting BRPs reduced if the war begins in fall or winter?
    - Which parts of my starting treasury are prorated?
    - Do colonies, trade pacts and prewar conquests count toward starting BRPs?
    - Are leftover tile points and the support bonus prorated?
    - When do Britain and France start counting their Asian colonies?
    - opening treasury calculation
    - war starts in Summer, do I get 75% of my income
    - get money from Libya, Egypt, Algeria or the Ukraine at setup
    - Indochina and Malaya BRPs before 1940
    - first turn is Fall 1940, are British and French Pacific colonies halved
    - does Albania add to Italy's starting cash
  gst:5.42:
    - How much is Poland worth when it is split?
    - What is Danzig worth, and which hexes are the Polish corridor?
    - Does taking Danzig without a war add to the German base?
    - How many BRPs is Lithuania, Latvia or Estonia alone?
    - Which hexes belong to each Baltic state?
    - value of central and eastern Poland
    - Poland gave up the Corridor, what are the remaining pieces worth
    - Germany took Lithuania but not Latvia or Estonia, how many BRPs
    - partitioned Poland BRP split
    - is Saare part of Estonia
    - Danzig conquered versus annexed value
    - does the map overlay cover a split of the Baltics
  gst:5.43:
    - How many BRPs does Germany get from Russia under the pact?
    - How does rounding the concession level affect German trade with the Soviets?
    - Is Germany's economic interest in Russia prorated at the start?
    - When does Germany get nothing from the Molotov-Ribbentrop deal?
    - concession level 42 German economic interest
    - Soviet grain and oil deliveries to Germany BRPs
    - concession level 23 rounds up to 25, what does Hitler get
    - get money from Russia through the pact
    - concessions came out at an exact multiple of five, German economic interest
    - Russia took 45 BRPs of land at level 47, does Germany get any trade
  gst:5.44:
    - Can Russia get BRPs from Germany under the pact?
    - What can Stalin do with surplus concessions?
    - maximum Soviet economic interest in Germany
    - Does Germany pay for Russia's economic interest?
    - When does Russia lose its economic interest in Germany?
    - concession level 43 or more Russian options
    - Stalin gets money from Germany
    - RGT hit 45, do the Soviets keep their BRPs from Germany
    - take central Poland or cash with extra pact concessions
    - five BRPs per concession up to four
  gst:5.45:
    - How does popular support change my starting money?
    - Do neutral powers get a support adjustment?
    - I am fighting two enemies, whose support level do I compare with?
    - Is there a cap on the BRP bonus or penalty for support?
    - How do I round half a support level?
    - home front morale BRP penalty at outbreak of war
    - Germany support 8 against Britain 6 and France 7, how many BRPs
    - public opinion bonus 3 BRPs per level
    - unpopular war costs Italy money at setup
    - support difference maximum 15
    - is Italy's loss in the support example 9 or 12
  gst:5.51:
    - When does the Axis start tracking oil if there is no pact?
    - Do the normal fuel rules apply after Gathering Storm?
    - Does skipping the Nazi-Soviet Pact affect German oil?
    - oil usage at the start of the war
    - no Molotov-Ribbentrop pact Axis fuel
    - does Germany burn oil from turn one without a deal with Stalin
    - oil bookkeeping after GS
    - Axis oil tracking exception
  gst:5.52:
    - How many synthetic oil plants does Germany start with?
    - War broke out in 1938, how many synth fuel plants do I have?
    - What is the number in brackets on the oil plant chart?
    - Do I look up the last Gathering Storm turn or the first war turn for oil plants?
    - Can Germany spend research points to finish an oil plant in the first year?
    - synth oil table by outbreak date
    - coal to oil plants in a Summer 1939 war
    - war in 1935, does Germany have any synthetic fuel
    - credits toward the next German oil plant
    - half-built Leuna plant, can I finish it in a Fall start
