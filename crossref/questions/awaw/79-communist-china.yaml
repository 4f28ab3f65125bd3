format: 1
questions:
  awaw:79.11:
    - Is Mao's China a major power or a minor?
    - When do the Chinese Communists become a Soviet ally?
    - Can Red China stay independent when Russia fights Japan?
    - Can Communist China change its mind about joining Russia later?
    - Are the Communists already at war with Japan?
    - Mao joins Stalin
    - Russia just declared war on Japan, what happens to Red China?
    - CCP status
    - can the Chinese Communists refuse to be a Russian satellite
  awaw:79.12:
    - When do Mao's units take their turn?
    - Do the Chinese Communists move with Russia or with the Nationalists?
    - Red China turn order
    - Does the CCP have a player turn of its own?
    - when do I move the Red Chinese
    - do both Chinas go at once
    - Eighth Route Army turn sequence
    - Mao moves before or after Chiang
  awaw:79.21:
    - Which hexes belong to Communist China?
    - Where is the border of Mao's territory?
    - Can Storm Over Asia change the Communist area?
    - Red China map extent
    - where does Red China start on the map
    - Communist China hex row M
    - Yenan base area boundaries
    - how much of China does Mao hold at the start
  awaw:79.31:
    - Can the Communists attack while the Nationalists attrition?
    - Does Mao have to pick the same option as the other Allies on the Asian front?
    - Must Red China match Russia's choice of offensive or attrition?
    - When do the two Chinas have to take the same combat option?
    - Chiang is doing attrition, can Mao still launch an offensive?
    - Hundred Regiments Offensive independent attack
    - Communist Chinese actions must conform
    - does a second National Unity result tie Mao's attacks to Chiang's
    - resistance is +2, can the Reds still pick their own combat option?
  awaw:79.41:
    - How many infantry can Mao build each turn?
    - Where can I place new Communist Chinese troops?
    - Can the Reds build next to Japanese armor?
    - What does the Xinjiang Road do for Communist builds?
    - Can I save up a turn of builds to bring back a Communist 2-2?
    - Communist Chinese build rate
    - how many troops does Red China get back per turn
    - classic game Mao two infantry factors
    - can Communist infantry be raised in a Russian-held Chinese hex
    - I captured a hex this turn, can Mao build there?
    - Sinkiang Road extra infantry and partisan
  awaw:79.42:
    - How many guerrillas can Mao build a turn?
    - Where can Communist Chinese partisans be placed?
    - Can I put a Red partisan behind Japanese lines?
    - CCP partisan build rate
    - Red Chinese guerrilla placement
    - can Mao drop two partisans in one turn
    - does a Communist partisan have to be built near Yenan
    - raising CCP guerrillas in occupied China
  awaw:79.43:
    - Can Mao build partisans in Manchuria?
    - Can Communist units appear in Nationalist territory?
    - Can the Reds build in Hong Kong?
    - Communist Chinese forbidden build locations
    - can I put a Red Chinese guerrilla in Manchukuo
    - Mao building in Chiang's hexes
    - where can't the CCP raise troops
    - Communist partisan Hong Kong
  awaw:79.51:
    - Are Communist Chinese attacks free?
    - Who pays for Mao's offensives?
    - Does Russia pay for Red Chinese attacks once it is at war with Japan?
    - CCP offensive cost
    - does anybody spend BRPs when the Red Chinese attack
    - Mao is now a Soviet ally, who foots the bill for his offensive?
    - independent Communist China free offensives
    - price of an Eighth Route Army attack
  awaw:79.52:
    - Do Communist Chinese units cost anything to build?
    - Who pays for Mao's builds if Yan'an falls?
    - Do Red Chinese builds use up the Soviet build limit?
    - free Communist infantry condition
    - does Stalin pay for Mao's infantry
    - CCP build cost
    - classic game, Russia holds Yenan, are Communist builds still free?
    - Communist Chinese units Russian construction limit
  awaw:79.53:
    - Who pays for the Communists in a Pacific-only game?
    - Does losing Yan'an matter for builds in the Pacific scenario?
    - Are Mao's attacks free when we play without Europe?
    - Pacific scenario Red China costs
    - no Russian player in our Pacific game, who pays for Mao?
    - Pacific-only scenario Yenan lost
    - Communist Chinese builds free in the Pacific scenario
    - CCP BRP costs single theater game
  awaw:79.61:
    - Where do Mao's units trace supply to?
    - Is Yan'an an unlimited supply source?
    - Does every city in a Communist region give supply?
    - CCP supply cities
    - Yenan supply
    - Red China's own supply sources
    - how many Communist units can Yenan feed
    - Communist supply source in Eastern China
  awaw:79.62:
    - Can Communist China use another country's supply?
    - Whose supply can Mao's army draw on besides its own?
    - CCP foreign supply options
    - How else can the Reds get supply if their cities fall?
    - Communist China outside supply overview
    - which allies can feed Mao's troops
    - Red Chinese alternative supply sources
    - list of non-Communist sources that CCP units may use
  awaw:79.621:
    - Can the Chinese Communists trace supply to the Soviet Union?
    - Must Russia be at war with Japan to supply Mao?
    - CCP supply from USSR
    - Can a neutral Russia keep Red Chinese units supplied?
    - can Stalin supply Mao
    - Yenan fell, can the Reds draw from Siberia?
    - Soviet supply for Red China in peacetime
    - Communist Chinese tracing to a Russian source
  awaw:79.622:
    - Can the Americans or British supply Mao?
    - Do the Communists lose Western supply after allying with Russia?
    - CCP supply from India
    - Can Red Chinese units trace to a Western Allied source?
    - American supply for Red China
    - Mao is a Soviet ally now, can he still draw from India?
    - independent Communists using British supply
    - Western Allies feeding the CCP
  awaw:79.623:
    - Can Communist units get supply from Chongqing?
    - What resistance level lets Mao use Nationalist supply?
    - Reds supplied by the KMT
    - Will Chiang's cities supply the Chinese Communists?
    - Chungking supply for Mao's troops
    - resistance is +1, can my Communists draw from Chiang's cities?
    - CCP using Kuomintang supply
    - Red Chinese tracing to a Nationalist source
  awaw:79.63:
    - Can Communist supply run through Nationalist territory?
    - Can Mao trace a supply path across Soviet or British hexes?
    - Do Japanese hexes cut Communist Chinese supply?
    - Red China supply route
    - which hexes can Mao's supply line cross
    - Chiang's hexes are between my Communists and Yenan, am I cut off?
    - CCP line of communications
    - Communist Chinese supply through Japanese-held ground
  awaw:79.64:
    - Do Mao's guerrillas need supply?
    - Can a Communist Chinese partisan be out of supply?
    - Do Red partisans behind Japanese lines have to trace a line?
    - CCP partisan supply
    - Mao's guerrillas are surrounded, are they unsupplied?
    - Red Chinese partisans isolation
    - do I check supply for Communist irregulars
    - supply line for a Communist Chinese partisan
  awaw:79.65:
    - Do surrounded Communist Chinese units die from isolation?
    - Can Japan starve out a pocket of Mao's infantry?
    - Red Chinese army cut off
    - Do I remove unsupplied CCP troops at the end of the turn?
    - Japan encircled my Red Chinese infantry, do I remove it?
    - CCP out of supply elimination
    - can Mao's units survive forever without supply
    - unsupplied Eighth Route Army
  awaw:79.71:
    - Can Japan knock Mao out of the war?
    - Does Communist China surrender if Yan'an falls?
    - How do I conquer the Chinese Communists?
    - Red China surrender
    - Japan took every Communist city, is Mao finished?
    - can the CCP be wiped out for good
    - Yenan captured conquest
    - will the Chinese Reds ever capitulate
  awaw:79.72:
    - What does Japan gain by taking all the cities of a Communist region?
    - Can Mao still build for a region that Japan has overrun?
    - Who pays for Communist units after their home region is lost?
    - Communist base area captured effect
    - Japan overran one of Mao's regions, does Stalin get the bill?
    - is it worth it for Japan to clear a Communist base area
    - lost Red Chinese region build cost
    - every city in a Communist region is Japanese-held, what changes
  awaw:79.73:
    - Who scores objectives held by the Chinese Communists?
    - Does Russia get income if Mao takes Beijing?
    - Who gets the BRPs for a city held by an independent Red China?
    - Communist Chinese hexes victory count
    - do Mao's hexes count for the Soviets at game end
    - Red Chinese took Nanking, who gets the money?
    - Communist-held objective 5 BRPs
    - Russia income from Chinese Communist conquests
  awaw:79.81:
    - When can Mao's troops work with Chiang's?
    - Do the two Chinas need the United Front to cooperate?
    - Is a +2 resistance level enough for the Communists to cooperate with the Nationalists?
    - Does National Unity research ease the Chinese cooperation limits?
    - Is there a United Front in the classic game?
    - Second United Front
    - Storm Over Asia ended without the United Front, can the two Chinas ever cooperate?
    - what do Mao and Chiang need before they can fight together
    - lifting the Communist-Nationalist cooperation ban
  awaw:79.91:
    - Where are the limits on Communist Chinese units listed?
    - CCP army restrictions reference
    - Which chapter says what Mao's forces cannot do?
    - Are there special restrictions for the Red Chinese army?
    - Communist Chinese restrictions cross-reference
    - which rule number limits the Red Chinese army
    - looking for the list of things CCP troops may not do
    - Mao army limits chapter
