format: 1
questions:
  awaw:78.11:
    - Is China a major power or a minor country?
    - Does Chiang Kai-shek's China count as a Western Allied major power?
    - KMT status before Pearl Harbor
    - What kind of country is Nationalist China?
    - is China a real power in this game
    - Kuomintang major power
    - does Nationalist China follow the major power rules or the minor ones
    - Republic of China status
  awaw:78.21:
    - Which hexes belong to Nationalist China?
    - Is Hong Kong part of Nationalist China?
    - KMT territory borders
    - Does Nationalist China include Manchuria or the Communist areas?
    - what counts as Nationalist China on the map
    - Kuomintang home country
    - is Manchukuo inside Chiang's China
    - mainland China definition Nationalists
  awaw:78.31:
    - When do I check China's resistance level?
    - What is Chinese resistance at the start of the game?
    - Does the Chinese resistance result apply now or next turn?
    - China morale check timing
    - China resistance table when to consult
    - Chinese resistance starting value
    - just finished the Chinese turn, when does the new resistance level kick in?
    - how often do we work out China's will to fight
  awaw:78.41:
    - How many BRPs does China get each year?
    - Does the Chinese economy grow?
    - How much does China lose when Japan takes one of its objective cities?
    - Why does China start my scenario with less than 20 BRPs?
    - KMT income
    - China BRP base 40 but only 20 at year start, why?
    - how much money does Chiang have
    - Japan captured Chungking, what does it cost China?
    - Chinese growth rate
    - Nationalist China YSS
  awaw:78.42:
    - Can the US send money to China?
    - lend-lease to the Chinese Nationalists
    - Can Britain give BRPs to Chiang?
    - Where are the routes for aid to China?
    - Burma Road and Hump aid
    - how does China get money from the Americans
    - China is broke, can the Allies bail it out?
    - BRP grant to Chiang allowed?
  awaw:78.51:
    - When does China join the Allies?
    - Does China become an ally right after Pearl Harbor?
    - Does China join the Western Allies if Japan attacks only Britain?
    - KMT alliance faction timing
    - Japan just declared war on the US, is China part of the Western Allies yet?
    - China enters the Western alliance
    - which turn does Chiang become one of the Allies
    - is China on the Allied team from the start of the game
  awaw:78.52:
    - Are Chinese hexes friendly to the Americans and British?
    - Who counts as controlling KMT territory?
    - Nationalist hex ownership Western Allies
    - Do cities held by Chiang count as Allied-controlled?
    - does a Chinese-held hex count as ours for the Western Allies
    - Nationalist territory Allied hex control
    - Chiang recaptured Canton, is that a Western Allied hex?
    - who owns hexes taken by Nationalist troops
  awaw:78.53:
    - Can US bombers fly from China?
    - Can Allied fleets use Chinese ports?
    - Is Chinese supply enough to run an American airbase in China?
    - B-29 bases in Nationalist China
    - bomb Japan from Chinese airfields
    - Operation Matterhorn
    - China retook Shanghai, can the US Navy base there?
    - what supply do American planes in China need
  awaw:78.61:
    - When does China get the Flying Tigers?
    - At what US-Japan tension level can I build the second AVG factor?
    - Can the Flying Tigers sit in Burma or India?
    - Who pays for the Flying Tigers, China or the US?
    - Do Chennault's planes fight with the American or the Chinese air modifier?
    - Does Allied radar help the Tigers against Japanese bombers?
    - Where do the Flying Tigers get supply?
    - how many Flying Tiger counters are there
    - USJT just hit 20, does China get a plane?
    - a Flying Tiger got shot down, whose BRPs rebuild it?
    - AVG in Burma before the war
    - Flying Tigers air DRM
    - can Chennault's P-40s use British supply
  awaw:78.62:
    - Are the Flying Tigers caught on the ground on the Pearl Harbor turn?
    - Can the AVG defend Rangoon against Japan's opening attack?
    - Flying Tigers sneak attack immunity
    - Can the Tigers fly for British hexes during the Japanese surprise turn?
    - does Japanese surprise hit the AVG
    - Japan just launched its sneak attack, can my Tigers give defensive air support in Burma?
    - Flying Tigers December 1941
    - are Chennault's fighters exempt from the first-turn penalties
  awaw:78.63:
    - Can the Americans borrow the Flying Tigers?
    - loan AVG to the US
    - Can China hand its volunteer air units over to the US player?
    - What must be true before the Tigers can be lent?
    - Flying Tigers lent
    - turn the Tigers over to the USAAF
    - can the US run Chennault's planes as its own
    - AVG transfer to American command
  awaw:78.71:
    - Can Chiang's troops work with Mao's?
    - What resistance level lets the Nationalists cooperate with the Communists?
    - KMT cooperation ban with the Reds
    - When are the Nationalists free of the Chinese cooperation limits?
    - Nationalists and Communists getting along
    - resistance result is +2, can Chiang team up with the Reds?
    - Kuomintang CCP joint action
    - why can't my Nationalists cooperate with Mao
  awaw:78.81:
    - Where are the limits on Nationalist Chinese units listed?
    - KMT army restrictions reference
    - Which chapter says what Chiang's forces cannot do?
    - Are there special restrictions for the Nationalist army?
    - Nationalist restrictions cross-reference
    - which rule number limits the Kuomintang army
    - looking for the list of things Nationalist troops may not do
    - Chiang army limits chapter
  awaw:78.91:
    - Where do Nationalist Chinese units trace supply to?
    - Is Chongqing an unlimited supply source?
    - Do Beijing, Nanjing, Guangzhou and Shanghai supply the Chinese army?
    - KMT supply cities
    - Chungking fell, where else can the Nationalists get their own supply?
    - Chinese home supply sources
    - China retook Canton, is it a supply source?
    - is there a limit on how many units Chungking supplies
  awaw:78.92:
    - Can Nationalist China use another country's supply?
    - Whose supply can Chiang's army draw on besides its own?
    - KMT foreign supply options
    - How else can the Nationalists get supply if their cities fall?
    - Nationalist China outside supply overview
    - which allies can feed Chiang's troops
    - Kuomintang alternative supply sources
    - list of non-Nationalist sources that Nationalist units may use
  awaw:78.921:
    - Can the Nationalists trace supply to the Soviet Union?
    - Must Russia be at war with Japan to supply Chiang?
    - Does China lose Soviet supply after joining the Western Allies?
    - KMT supply from USSR
    - can Stalin supply the Kuomintang
    - Russia is neutral, can Nationalist units still draw from Siberia?
    - Soviet supply for Chiang
    - Nationalists tracing to a Russian source
  awaw:78.922:
    - Can the Nationalists trace supply to India?
    - Can Britain supply Chiang's troops before Pearl Harbor?
    - KMT supply from British or American sources
    - Do the Western Allies have to be fighting Japan to supply Nationalist units?
    - supply Chiang over the Burma Road in peacetime
    - Britain is not at war with Japan yet, can Nationalist units draw from India?
    - Western supply for the Kuomintang
    - Chinese Nationalists in Burma using British supply
  awaw:78.923:
    - Can Nationalist units get supply from Yan'an?
    - Can Chiang use one of his supply cities if Mao holds it?
    - What resistance level lets the KMT draw on Communist supply?
    - Nationalists supplied by the Reds
    - Yenan supply for Chiang's troops
    - resistance was +1 last turn, can my Nationalists draw from Mao's base?
    - the Communists hold Peking, can Nationalist units use it for supply?
    - Kuomintang using CCP supply
  awaw:78.93:
    - Can Nationalist supply run through Communist territory?
    - Can the KMT trace a supply path across Soviet or British hexes?
    - Do Japanese hexes cut Nationalist supply?
    - Nationalist China supply route
    - which hexes can Chiang's supply line cross
    - Mao's hexes are between my Nationalists and Chungking, am I cut off?
    - Kuomintang line of communications
    - Nationalist supply through Japanese-held ground
  awaw:78.94:
    - Do KMT guerrillas need supply?
    - Can a Nationalist partisan be out of supply?
    - Do Chiang's partisans behind Japanese lines have to trace a line?
    - Nationalist partisan supply
    - Chiang's guerrillas are surrounded, are they unsupplied?
    - Kuomintang partisans isolation
    - do I check supply for Nationalist irregulars
    - supply line for a Nationalist Chinese partisan
  awaw:78.95:
    - Do surrounded Nationalist units die from isolation?
    - Can Japan starve out a pocket of KMT infantry?
    - Are Chiang's troops safe from supply elimination outside China too?
    - Nationalist army cut off
    - Japan encircled my Nationalist infantry in China, do I remove it?
    - Kuomintang out of supply elimination
    - can Chiang's units survive forever without supply
    - unsupplied Nationalist troops in China
