format: 1
questions:
  awaw:84.11:
    - How does a minor become associated?
    - What diplomacy roll do I need for association?
    - What does a 9 or a -2 result do?
    - Can Pacific minors associate through diplomacy?
    - ways to get a minor associated
    - Germany rolled a 9 for Hungary, what status is that?
    - half ally, how does it happen
    - can an event make a minor associate automatically
    - minor attacked by a neutral power associates with whoever declares war on it
  awaw:84.21:
    - "Norway survived the German invasion turn: does it join Britain?"
    - Does a minor that held out associate before the diplomacy rolls?
    - Does Romania join Germany because of a border war with the Soviets?
    - When does an invaded country not associate?
    - Greece held out against Germany, when does it associate with Britain?
    - exceptions to automatic association in Europe
    - does attacking Vichy Syria make Vichy associate with Germany
    - Spain survived an Allied invasion, does Germany get it?
    - association postponed or refused after an invasion
  awaw:84.22:
    - "Italy attacked Yugoslavia before joining the war: when does Yugoslavia associate?"
    - minor fighting alone against a neutral great power
    - Does a Soviet victim join Germany once Barbarossa starts?
    - Who does an independent minor move with?
    - Turkey survived neutral Russia's attack, is it associated yet?
    - delayed association until the attacker enters the war
    - Italy joins the war, does the Greece it was fighting now go British?
    - victim of a neutral power stays independent
  awaw:84.23:
    - Do the Finns join Barbarossa automatically after the Winter War?
    - Does Finland still associate if its border war already ended?
    - Continuation War trigger
    - Do I need a diplomacy roll for Finland if Russia fought it earlier?
    - Finns want revenge, auto join Germany
    - Winter War still going when Germany invades Russia, does Finland associate?
    - Finland co-belligerent without DPs
    - "Russo-Finnish war escalated, then Barbarossa: Finland's status"
  awaw:84.24:
    - What does Spain do if Britain invades Portugal?
    - Does an Allied DoW on Portugal push Franco into the Axis?
    - Iberian pact automatic association
    - Can the Axis still roll for a full Spanish alliance after Portugal is attacked?
    - Allied DoW on Portugal, Spain associated
    - Salazar and Franco treaty
    - does Spain associate if it is Germany that attacks Portugal
    - which phase does Spain associate after Portugal is invaded
  awaw:84.31:
    - Whose side are the Philippines on?
    - Are the Philippines a colony or an associated minor?
    - Do Filipino troops start on the map?
    - Does America get Philippine income while at peace?
    - Philippines political status
    - are the Filipinos an American associate from the start
    - MacArthur's Filipino units on board at setup
    - US associated minor in Asia
  awaw:84.32:
    - When does Siam join Japan?
    - Can Japanese troops enter Thailand before the war with Britain?
    - Does Japan need Indochina to get Thailand?
    - Can the British move into neutral Thailand?
    - Siam association timing
    - Japan occupied Indochina the same turn it attacked Britain, when does Thailand associate?
    - is Thailand off limits while neutral
    - Britain declared war on Japan, does Siam still join?
  awaw:84.33:
    - When does the DEI join the British?
    - Can I send Australians to Java right after Japan attacks?
    - Indonesia association timing
    - Are the Dutch units in the Indies set up at game start?
    - ABDA command, when can it form
    - DEI association with Britain second turn
    - can US units go to Sumatra on the first Allied turn of the Pacific war
    - Dutch East Indies closed to Allies until when
  awaw:84.41:
    - What does being associated mean?
    - associated minor rules overview
    - What changes when a minor associates with me?
    - Which rules govern an associate?
    - consequences of association
    - associated status explained
    - my minor is associated, now what
    - section on what associates can do
  awaw:84.42:
    - Who is my associated minor at war with?
    - Does an associate need its own declaration of war?
    - Is a German associate at war with Britain as well as Russia?
    - associated minor enemies
    - associated Finland at war with the US too?
    - associate inherits my wars
    - does my associated minor fight all my enemies
    - can an associated minor stay at peace with one of my opponents
  awaw:84.43:
    - Can I send more Germans once Finland associates?
    - associated Finland troop cap
    - Do the Finns' own units count toward the limit after association?
    - How much can I supply through associated Finland?
    - Finland associated, still five factors?
    - Finns are co-belligerents now, can I ship in a whole army
    - Swedes in associated Finland count against cap?
    - Axis limit in Finland after a 9 result
  awaw:84.44:
    - Can I use an associate's hexes on the turn it joins?
    - Are my troops automatically supplied in an associated minor?
    - Who owns the territory of an associated country?
    - associate hex control timing
    - Turkey associated this turn, are its hexes mine from the start of the turn?
    - full supply for Germans in an associated country
    - do I control the hexes my associate holds
    - need a supply line into an associated minor
  awaw:84.45:
    - Where do I set up a minor that just associated through diplomacy?
    - Can associated troops stack with mine?
    - Can I SR an associated minor's units?
    - Who moves an associate's army, and who pays for its attacks?
    - "Enemy units are in the capital of my new associate: what happens?"
    - Can the Spanish Blue Division redeploy to Russia?
    - associated minor strategic redeployment not allowed
    - can Italians stack with a German associate
    - do associated Finns attack as part of my offensive
    - can Vichy ship reinforcements to its colonies
    - does an associated minor move in my turn
  awaw:84.46:
    - Can an associated minor's troops leave their country?
    - Can associated Finns attack across the border into Russia?
    - Can associated Romanians enter Bessarabia?
    - Can an associate's planes and ships fly or sail missions abroad?
    - Can the Dutch fleet or Filipino infantry be evacuated?
    - associated Hungarians stuck at home?
    - can an associate's infantry advance after combat over the border
    - can an associated minor's air unit rebase abroad
    - can associated Finns go into the border hexes
    - how far from Siam can associated Thai troops move
  awaw:84.47:
    - How many units can an associated minor rebuild per turn?
    - Do I pay for an associate's infantry replacements?
    - Can I rebuild an associated country's plane or tank?
    - Can an associate's damaged cruiser be fixed?
    - Can an associated minor build in a hex it just recaptured?
    - free infantry for an associated minor
    - associated Spain lost its armor, can it come back?
    - associate replacements in enemy ZoC
    - can an associated minor replace sunk ships
    - Red Chinese and Dutch exceptions to the associate rebuild rate
  awaw:84.48:
    - When do I get an associated minor's money?
    - Does Britain collect for a neutral that survived invasion?
    - Do I get paid twice if the minor was already giving me BRPs before it associated?
    - associate income at year start
    - Do I get the BRPs on the same turn I roll a 9?
    - get money from an associated minor
    - Norway survived and joined Britain, when are the BRPs added?
    - does an associate pay every year
    - income timing when a minor associates through subversion or an Asian event
  awaw:84.51:
    - Can an associated minor defect?
    - Where are the rules for an associate quitting the war?
    - associated minor surrender
    - Do associates change sides the same way as minor allies?
    - flip an associated minor
    - can diplomacy knock my associate out of the war
    - associate changes sides, which rule
    - associated country capitulation
