# Rules that our chapters cite and this edition does not hold.
# Each topic is inferred from the citing rule; it is not the absent rule's own title.
format: 1
rules:
  awaw:5.77A: Moving or staging out of the Urals box
  awaw:5.77C: Redeploying out of or through the Urals box
  awaw:7.31: Set-up for the first turn of war
  awaw:11.23: Minor Country Forces Table
  awaw:11.33C: Russian partisans in eastern Poland
  awaw:11.51: Partisans need no supply
  awaw:11.71A: British BRP losses to Irish partisans
  awaw:14.521: Russian winter zone for attrition
  awaw:14.522: Attrition losses by nationality
  awaw:15.33B: The -1 DM for minor country units defending abroad
  awaw:19.61A: Allocating air losses by nationality
  awaw:21.211D: Naval movement through the Kattegat
  awaw:21.532C: Axis raiders sailing from Suez
  awaw:21.5331: Raiders in the first turn of war
  awaw:23.14: Recombining air squadrons into factors
  awaw:25.13: How many German submarines may conduct SW in the Atlantic
  awaw:25.723: Submarine warfare modifier for Spanish and Portuguese ports
  awaw:25.725: Submarine warfare modifier for Irish assistance
  awaw:26.462: Bombing the Urals box
  awaw:27.44: Hexes where units may be built, supply and enemy ZoCs
  awaw:27.45: Hex control needed for unit construction
  awaw:27.473: Building units in the Australia or India box
  awaw:27.474: Building units in the Australia or India box
  awaw:27.7266C: Repairing minor country cruisers
  awaw:27.91A: Producing and using a strategic bomber factor
  awaw:28.753: NRs between Suez and the South Africa box
  awaw:28.754: NRs between Suez and the India box
  awaw:28.755: NRs between Suez and the Australia box
  awaw:28.91: Voluntary elimination of units
  awaw:29.2: Normal hex control
  awaw:29.54: Hex control after Japan conquers the Dutch East Indies or the Philippines
  awaw:30.24: Supply from a minor country capital
  awaw:30.265: Colonial capitals as limited supply sources
  awaw:30.542D: Chinese ground units survive lack of supply
  awaw:33.22B: The Mosul oil center
  awaw:34.12: Russian winter zone for weather
  awaw:34.32C: No winter effects in a border war for Bessarabia
  awaw:35.62: Prorated BRPs for conquests
  awaw:35.64: BRPs in the YSS for a conquest lost in winter
  awaw:36: Mobilization
  awaw:36.11B: Russian mobilization schedule
  awaw:36.11D: Russia starts to mobilize civilian factories
  awaw:36.11G: American mobilizations in Europe
  awaw:36.2: Effects of mobilization on BRPs, force pools and shipbuilding
  awaw:36.21B: ICs and BRPs from Russian mobilization
  awaw:36.3: Effects of mobilization on BRPs, force pools and shipbuilding
  awaw:37.14: Russian IC values after Russia declares war on Germany
  awaw:37.62: BRPs from a new Russian IC
  awaw:38.36: Japanese key economic areas
  awaw:38.37: BRP value of Chinese objectives
  awaw:40.524: Opening the Persian route and NRs to Abadan
  awaw:40.8: BRP grants to Nationalist China
  awaw:41.21: RPs from BRP totals
  awaw:42.21: Cited for basic RP allotments
  awaw:42.22B: Producing and using a strategic bomber factor
  awaw:42.26D: Russian occupation policies production result
  awaw:42.26G: Moslem unrest production result
  awaw:42.333A: German production of 5-6 armor units
  awaw:42.333G: Russian 4-5 and 5-6 armor units
  awaw:44.32: Building and using Vlasov units
  awaw:44.35: Building Moslem partisans
  awaw:46.411A: Spy rings reveal DPs in a minor country
  awaw:46.411B: Diplomatic modifier from a spy ring
  awaw:46.412A: Spy rings reveal research codenames
  awaw:46.412B: Research modifier from a spy ring
  awaw:49.12: Basic DP allotments
  awaw:49.14: DPs from BRP totals
  awaw:49.152: DPs for capitals controlled at the end of the year
  awaw:49.16: American DPs never fall below zero
  awaw:49.411A: Which countries are Balkan for diplomacy
  awaw:49.423: Naming Finland as a diplomatic target
  awaw:49.434: Limit on Russian diplomatic die rolls for Croatia and Serbia
  awaw:49.58: Diplomatic results for a minor country at war with Russia
  awaw:49.851A: Die roll for the effective USAT level
  awaw:50.22: Declarations of war on minor countries
  awaw:50.22A: One declaration of war on Belgium and Luxembourg
  awaw:50.22B: One declaration of war on Denmark and Norway
  awaw:50.24: German support for a minor country that Russia attacks
  awaw:50.31A: No war between potential allies
  awaw:50.31B: No joint wars by potential enemies
  awaw:50.33: Declarations of war on minor countries by neutral major powers
  awaw:51.7: Japanese surprise effects
  awaw:52.62: Lending the Flying Tigers to the U.S.
  awaw:53.2: Anglo-French cooperation restrictions
  awaw:53.4: Russo-Allied cooperation restrictions
  awaw:53.47: Western Allied units barred from Russia
  awaw:53.5: Nationalist-Communist Chinese cooperation restrictions
  awaw:53.51A: Joint Chinese attacks at resistance level +2
  awaw:53.57E: Joint Chinese attacks after a second National Unity result
  awaw:56.11B: Axis units in Africa and Italian surrender
  awaw:56.3: Removing Italian units when Italy surrenders
  awaw:59.513B: Commonwealth units after a British surrender
  awaw:61: Chinese resistance level and the Chinese Resistance Table
  awaw:70: Commonwealth forces
  awaw:71: Australia
  awaw:71.5: Surrender of Australia
  awaw:72: India
  awaw:72.5: Surrender of India
  awaw:75.61: Forces of French colonies in Europe
  awaw:76: French Indochina and the French Pacific islands
  awaw:76.51: French Pacific islands become Free French
  awaw:77.21: BRP value of Vichy France
  awaw:77.42: Vichy France reinforces its colonies
  awaw:77.6: Western Allied attacks on Vichy colonies
  awaw:77.61: Attacking a Vichy colony without a declaration of war
  awaw:77.64: Axis units in an attacked Vichy colony
  gs:4.16E: Albania as a Balkan country before the war
  gs:19.75: Saved shipbuilding points
  gs:22.31C: Russian cohesion adjustment for Poland
  gs:22.31D: Russian cohesion adjustment for the Nazi-Soviet Pact
  gs:22.73E: Russian infantry from excess purge events
  gs:24.54A: Activity counters from civil wars
  gs:25.55A: Activity counters from civil wars
  gs:28.51: Polish resistance level and resistance draw
  gs:29.22A: Aggression that conquers Poland
  gs:29.22B: Aggression that makes Poland a German minor ally
  gs:29.22C: Aggression that takes only Danzig and the Polish Corridor
  gs:31.33: Rounding the Nazi-Soviet Pact concession level
  gs:31.4: Nazi-Soviet Pact concessions, secret protocols and the Pact line
  gs:33.2: Completing research when war breaks out
  soat:1.12: Storm Over Asia ends when war breaks out in Europe
  soat:6.87: Chinese National Unity research
  soat:6.810: The Sinkiang Road result
  soat:9.52: Communist Chinese supply sources
  soat:9.53: Communist Chinese unit construction
  soat:11.5: Communist Chinese unit construction
  soat:14.32: Cost of a Japanese declaration of war on a neutral Russia
  soat:14.4: Effects of a Japanese declaration of war on a neutral Russia
  soat:14.41F: Japanese resistance and a Russian declaration of war on Germany
  soat:14.5: Effects of a Japanese declaration of war on a neutral Russia
  soat:14.6: Effects of a Japanese declaration of war on a neutral Russia
  soat:15.1: Starting USJT level
  soat:15.5: Effects of a Japanese declaration of war on a neutral Russia
