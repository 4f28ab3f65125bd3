format: 1
questions:
  awaw:83.11:
    - What do I need to take to knock out a minor?
    - Does a small country get a chance to counterattack its capital before it falls?
    - Can partisans conquer a country?
    - "I built a guerrilla in an empty capital: does the minor fall right away?"
    - At what point in the turn does a minor country fall?
    - took the capital, is the country dead?
    - Germany holds Warsaw after combat, does Poland get a last turn?
    - knock out a small country
    - Tito's guerrillas hold a minor's capital at end of combat, is it conquered?
  awaw:83.12:
    - How do I conquer a place with no capital city?
    - Which cities do I need for the Baltics or east Poland?
    - How many hexes must I hold to own Bessarabia?
    - How do I take Luxembourg or Hong Kong?
    - conquest requirements Nepal Bhutan Arabia
    - Russia has Riga and Tallinn but not Parnu, are the Baltics conquered?
    - key cities for eastern Poland
    - Lithuania Latvia Estonia conquest cities
    - do I need all three Karelian border hexes to conquer them
    - hexes needed for Nepal or Bhutan
  awaw:83.13:
    - Does Spain fall when I take Madrid?
    - Do I need Tangier to knock out Franco?
    - Spain two capitals conquest
    - Does Spain fight on from Morocco?
    - Germany took Madrid but not Tangier, what happens?
    - Spain won't surrender after Madrid
    - both Spanish capitals needed
    - do I have to cross to Africa to finish off Spain
  awaw:83.14:
    - Does Australia fall like an ordinary minor?
    - Where are the rules for knocking India out?
    - Australia India conquest exception
    - Can Japan conquer India just by taking a capital?
    - Australia surrender special case
    - does India use the normal capital conquest rule
    - Japan conquering the Raj or Australia, which rules
    - Commonwealth countries in the Pacific not conquered like minors
  awaw:83.21:
    - What happens to the Romanian troops in Russia when Bucharest falls?
    - Does a minor's army come back if I retake its capital?
    - When are a beaten minor's counters removed?
    - Do a conquered country's ships and planes survive?
    - Budapest fell, do Hungarians abroad vanish?
    - government in exile troops for a conquered minor
    - Greek fleet after Athens falls
    - liberated a minor right away, is its army still gone
  awaw:83.22:
    - Do I get the whole country when I take a neutral's capital in one turn?
    - Can I redeploy through hexes of a minor I conquered this turn but never entered?
    - Does Crete become mine when Athens falls?
    - "A British unit is on Crete: who gets the island when Greece is conquered?"
    - Who gets the hexes if a neutral holds out for a turn before falling?
    - Majorca, Gotland and Saare after conquest
    - took Belgrade on the first turn, when do the other Yugoslav hexes flip?
    - do I have to invade Crete separately
    - Greece conquered, who gets Lesbos, Chios and Andros
    - British troops in Bergen when Oslo falls, do they keep their hex?
    - one turn blitz of a neutral gives all its territory
  awaw:83.23:
    - Do I get all of Belgium when I liberate Brussels?
    - Does taking an enemy satellite's capital flip all its hexes?
    - hex ownership after recapturing a capital
    - Do I have to walk through every hex of a minor ally I knocked out?
    - Soviets took Bucharest from allied Romania, do all hexes flip?
    - liberating Oslo doesn't give the rest of Norway?
    - no automatic hex control on reconquest of a minor
    - capital of an associated minor captured, what about the countryside
  awaw:83.31:
    - When do I start getting income from a country I conquered?
    - Do I lose the money right away when the enemy takes Brussels?
    - How long do I have to retake a minor's capital before I lose its BRPs?
    - Who collects Spain's income if I hold Madrid but not Tangier?
    - Is retaking one of the Baltic cities enough to keep the BRPs?
    - Do I get prorated income for a winter conquest?
    - get money from a conquered minor
    - conquered Holland in spring, when is the payout?
    - lost a minor's capital and took it straight back, any BRP change?
    - grace turn to counterattack before losing a minor's income
    - do I need all the key cities to gain the BRPs
  awaw:83.32:
    - "The Allies grabbed Brussels in winter: who counts Belgium at year start?"
    - Do I get diplomatic points for a capital I lost on the last turn of the year?
    - minor capital changes hands just before the YSS
    - When do the Allies get paid for a minor they liberated in winter?
    - lost Athens in the Allied winter turn, do I still count Greece in the YSS?
    - year end capture of a minor capital, who gets the income
    - Axis failed to retake Brussels in spring after losing it in winter
    - DPs for a minor capital lost in winter
  awaw:83.33:
    - When does Britain lose the money for Egypt or Malaya?
    - When does Japan start collecting for Burma?
    - "Italy took Tunis: what does France lose?"
    - colony income changing hands
    - Which colonies are included in the British BRP total?
    - Rommel took Cairo, when does Britain deduct the BRPs?
    - lose money for a lost colony
    - Japan captured Hong Kong, when is the income added?
    - colony recaptured next turn, any BRP loss
  awaw:83.41:
    - How do I conquer a colony?
    - How does Japan take Singapore?
    - Are colonies treated like other minors?
    - What must I capture to get an enemy overseas possession?
    - fall of Singapore, just occupy the hex?
    - colony conquest procedure
    - is taking Tripoli enough to conquer Libya
    - colonies treated as already conquered
  awaw:83.42:
    - Do I get all of Libya by taking Tripoli?
    - Does capturing Cairo flip the rest of Egypt?
    - colony hexes after the capital is captured
    - Why doesn't a colony hand over all its hexes like a neutral does?
    - Japan took Rangoon, does all of Burma flip?
    - colony hex control
    - must I walk through every hex of Algeria after taking Algiers
    - captured colonial capital, remaining territory stays enemy
  awaw:83.43:
    - Are colonies part of my BRP base?
    - Do I get colony income at the start of the game?
    - Is Korea in Japan's economic base?
    - Which powers have colonial income?
    - colonial income in starting BRPs
    - does Egypt count in Britain's base for growth
    - Manchuria part of Japan's BRP base?
    - does conquered France get its colony BRPs in a later scenario
  awaw:83.44:
    - Where is the list of all colonies?
    - colony values table
    - Which overseas possessions does each power own?
    - colonial capitals in both theaters
    - index of colonies
    - who owns which colony and what it pays
    - colonial empires overview
    - all colony BRP values
  awaw:83.441:
    - What are the British Empire's possessions worth?
    - How many BRPs is Burma or Malaya?
    - What is the capital of Sarawak?
    - value of Singapore, Hong Kong, Calcutta and Dacca
    - Which UK colonies in the Middle East give income?
    - British Empire colony chart
    - Rangoon and Kuala Lumpur are capitals of what
    - how much money does Japan get for Singapore
    - is Sarawak worth anything
  awaw:83.442:
    - Which colonies does Holland own?
    - What is Borneo worth?
    - capitals of the Dutch possessions
    - Netherlands overseas empire BRPs
    - Dutch empire colony chart
    - Holland's colonies and their capitals
    - is Java a colony of the Netherlands
    - Dutch colonial income
  awaw:83.443:
    - What is French North Africa worth?
    - What is the capital of Morocco or Syria?
    - list of France's overseas possessions
    - How many BRPs for Algeria or Tunisia?
    - French empire colony chart
    - how much money is Syria and Lebanon
    - Casablanca or Rabat, which is Morocco's capital
    - France's Asian colony
  awaw:83.444:
    - What is Libya worth?
    - Which colonies does Mussolini have?
    - Albania capital and BRP value
    - Italian empire income
    - Italian colony chart
    - how much money for taking Tripoli
    - is Tirana worth BRPs
    - Libya capital Tripoli or Tobruk
  awaw:83.445:
    - What is Korea worth?
    - How many BRPs is Taiwan?
    - Which colonies does Japan own?
    - Are Japan's possessions key economic areas?
    - Japanese empire colony chart
    - how much money is Manchukuo
    - Manchuria capitals Harbin and Mukden
    - what do I get for Seoul or Taipei
  awaw:83.446:
    - How much is Ukraine worth if I take Kyiv?
    - Does Mongolia give any income?
    - Soviet colonies list
    - What is the capital of Tannu Tuva?
    - Ukraine BRP value
    - is the Ukraine a Russian colony
    - Outer Mongolia capital
    - USSR colonies in Asia worth anything
  awaw:83.447:
    - Can Spanish troops set up in Morocco?
    - Is Tangier worth any money?
    - Does Spain have a colony?
    - Spanish Morocco capital and value
    - Spanish Morocco BRPs
    - can I deploy Franco's infantry in Tangier at setup
    - Army of Africa placement
    - is Spanish Morocco part of Spain
  awaw:83.51:
    - "Germany and Italy took Yugoslavia together: who gets it?"
    - Who gets the BRPs when Americans and British liberate a country together?
    - Can allies split the spoils of a shared conquest?
    - seniority order among alliance partners
    - who gets the loot from a combined attack
    - French and British both attacked Libya, whose is it?
    - Italy helped conquer France, does it get a share?
    - joint conquest goes to Germany or Italy
  awaw:83.52:
    - How can Italy keep a conquest for itself?
    - Does German help in an earlier turn cost Italy the conquest?
    - Does joining an attrition count as helping conquer a minor?
    - junior ally shut out of conquest
    - Germans joined the attrition against Greece, can Italy still claim it?
    - what makes a conquest cooperative
    - US paid for an offensive on the turn Britain took Tripoli, who owns Libya?
    - senior partner participation test
  awaw:83.53:
    - Is one German air factor enough to steal Italy's conquest?
    - minimum spend for the senior ally to claim a country
    - How much must the U.S. contribute to get a joint conquest?
    - Does a token offensive give Germany the spoils?
    - Germany spent just 1 BRP on Italy's attack, who gets the country?
    - any direct spending takes the conquest
    - a single Stuka helped take Athens, is Greece German?
    - threshold for senior partner's share of a conquest
  awaw:83.54:
    - Does Germany get the conquest if it only gave Italy the money?
    - Does attacking nearby enemy units outside the country count as helping conquer it?
    - Does indirect counterair make it a joint conquest?
    - What help can the senior ally give without taking the spoils?
    - indirect help that leaves the conquest with Italy
    - US granted BRPs to Britain, does the US get Britain's conquest?
    - Luftwaffe counteraired Malta to protect supply, does Germany take the conquest?
    - hitting a relief force outside the minor, does that count as participation
  awaw:83.61:
    - Can Germany give a conquered country to Italy?
    - Does a hex become German when Germans walk into Italian territory?
    - Can allies swap objectives or conquest income?
    - "Germans cleared partisans out of Italian-held Belgrade: who owns it?"
    - gift territory to an ally
    - can Britain hand Libya to the Americans
    - transfer ownership of a conquered minor
    - can Germany take over Albania from Italy
