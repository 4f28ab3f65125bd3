format: 1
questions:
  awaw:69.11:
    - When does Germany lose its trade income from the Soviet Union?
    - Does the German-Soviet trade deal cost Russia any BRPs?
    - How much does Germany lose from its Russian economic interest when Barbarossa starts?
    - At what tension level does Stalin stop the deliveries to Germany?
    - German starting income from Russia
    - Nazi-Soviet trade agreement income
    - RGT just hit 45, does Germany lose its Russian BRPs?
    - does Germany get money from Russia before the war, and how much in classic
    - Soviet grain and raw material shipments end
    - do I subtract the German economic interest from the Russian total
  awaw:69.21:
    - Can the Soviets attack a minor that Germany gets BRPs from?
    - What happens if Germany backs a minor that Russia has just declared war on?
    - Do I get my 10 BRPs back if Russia backs down?
    - What does it cost Russia to press on when Germany supports the victim?
    - Does a German economic interest in Romania or Finland block the border demands?
    - Germany has an economic interest in Turkey and tensions are 30, can Stalin invade?
    - Hitler calls Stalin's bluff over a minor
    - RGT 35 economic interest
    - German guarantee of a minor attacked by Russia
    - does buying into a Balkan minor keep the Soviets out
  awaw:69.22:
    - What does Germany lose by letting Russia invade a minor it trades with?
    - Do I lose my Finnish or Romanian income if I stay out of the border war?
    - Germany abandons a minor to the Soviets penalty
    - When do I deduct the BRPs after refusing to back a minor?
    - Russia invaded my trading partner and I stayed out, do I keep the money?
    - German economic interest lost to Soviet attack
    - prorated loss for not supporting a minor
    - does the Winter War cost Germany its Finnish BRPs
  awaw:69.23:
    - Can Russia attack a minor where Germany has hex control?
    - How can Germany stop the Soviets from taking Bessarabia or Karelia?
    - Does invading a minor with German hex control mean war with Germany?
    - economic interest plus hex control protection
    - Germany has Romanian hex control, can Stalin still demand Bessarabia?
    - German hex control of Finland prevents Winter War
    - Soviets want a minor where Germany has both BRPs and the hexes
    - does Russia have to DoW Germany to hit a German-controlled neutral
  awaw:69.31:
    - Can Germany take BRPs from a minor that is fighting the Soviets?
    - Does an economic interest in Finland during the Winter War drag me into war with Russia?
    - Must I lower my diplomatic result when the minor is at war with the USSR?
    - economic interest only, minor already invaded by Russia
    - Russia is invading Turkey and I just rolled an economic interest there, what now?
    - getting money from a minor under Soviet attack
    - German economic interest result during the Bessarabia border war
    - declare on Russia or downgrade the economic interest
  awaw:69.32:
    - Can Germany take hex control of a minor that is fighting the Soviets and stay at peace?
    - "I rolled hex control for Finland during the Winter War: must I attack Russia?"
    - Does a Polish or Romanian border war count when Germany gains the minor's hexes?
    - Can there be a Soviet-Polish border war in the classic game?
    - Russia is invading Turkey and I just rolled hex control there, what now?
    - German hex control of a minor under Soviet attack
    - declare on Russia or downgrade the hex control result
    - Russo-Polish border war classic
