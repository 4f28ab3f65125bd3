format: 1
questions:
  gst:10.11:
    - How do I calculate American tension at the start of the war after Gathering Storm?
    - Does a longer prewar game bring the US in sooner?
    - USAT for Anschluss, Rhineland, Ethiopia, Czechoslovakia
    - Does the aggression that started the war count toward US tension?
    - War broke out over Danzig, is that +1 or +4 USAT?
    - Is the aggression index added to starting US tension?
    - What does a preemptive declaration of war do to opening USAT?
    - USAT starts at minus 50 in 1935
    - how angry is Roosevelt when the war begins
    - Germany went for all of Poland but settled for the Corridor, how much US tension?
    - +2 US tension per prewar turn
    - The Allies pre-empted with EAI 3, what is the USAT adjustment?
    - Why is historical opening USAT zero?
    - Italy took Greece and Yugoslavia prewar, how much does America care?
  gst:10.12:
    - Does US tension rise while no major power is fighting Germany or Italy?
    - Italy fought alone and surrendered, does the +3 USAT apply?
    - What happens to American tension if the Soviets take central Poland?
    - extra wartime USAT modifiers in a Gathering Storm game
    - Hitler is only fighting minors, does America get +3 tension?
    - Red Army in Warsaw lowers USAT
    - -3 US tension central Poland
    - Do the normal USAT increases still run once the war is on?
  gst:10.13:
    - Does a pre-emptive war change how America mobilizes?
    - Which US tension rules apply if Gathering Storm ended in a German-Soviet war?
    - The Allies struck first and now the USSR is in, what changes for the US?
    - preemptive war American entry revisions
    - Allied first strike followed by war in the east, US entry revised?
    - Stalin pre-empted Hitler, does Roosevelt use different rules?
    - United States after Russo-German pre-emptive war
    - Is American tension handled differently when the prewar game ended pre-emptively?
  gst:10.21:
    - When does the American player start taking turns?
    - War broke out in 1938, is the US in play yet?
    - What does America do in Fall 1939 if Europe is still at peace?
    - USA first turn after Gathering Storm
    - US start date fixed Fall 1939
    - War began in 1940, did America already start in 1939?
    - Does Uncle Sam come into play earlier with an early war?
    - US only builds and tracks money at first
  gst:10.22:
    - What units does America start with after Gathering Storm?
    - US Atlantic force pool Fall 1939 and Spring 1940 builds
    - How much US naval air starts in the Pacific?
    - American Pacific order of battle marines and Filipino troops
    - how many troops does the US Army begin with
    - American starting bomber and mech infantry
    - When can the US build its first Atlantic marine and naval air?
    - Philippine army starting counters
    - US replacements at start each theater
  gst:10.23:
    - Where do the American Atlantic units set up?
    - What starts in the Atlantic US box?
    - Where do I find the US Pacific setup?
    - USA initial placement restrictions
    - Can I place the starting US bomber outside the Atlantic box?
    - American mech infantry and replacements starting location
    - US setup limits transition game
    - Is the US Pacific deployment in the scenario?
  gst:10.24:
    - Does America have to build its units in Fall 1939?
    - When does the US start building ships?
    - US shipyards starting position after Gathering Storm
    - Do the Americans pay BRPs for their first builds?
    - Can the US skip its first builds to save money?
    - America mandatory construction 1939
    - lay down US ships first turn
    - Which shipyard position does the US Navy begin from?
  gst:10.25:
    - How many BRPs does America start with after Gathering Storm?
    - Can the US mobilize in the Atlantic in 1939 if Europe is at peace?
    - USAT is already over 20 at the outbreak, does America mobilize twice?
    - BRPs per prewar US mobilization in 1940
    - Do US Pacific mobilizations count before the European war begins?
    - Is there a 1940 year start for America and Japan if war has not broken out?
    - What is the US growth rate in 1940?
    - What happens to American research and diplomacy points earned before the war?
    - War did not start until 1941, what does the US get?
    - US starting money 150 base 160 level
    - Does America's economy grow in 1940 if Europe is still at peace?
    - US growth uses USAT or USJT, whichever is higher?
    - peacetime US mobilization +25 BRPs
    - War starts in Summer 1940, when do I assign the American RPs?
    - Do the Allies get two years of US research for a 1941 war?
  gst:10.31:
    - What does American tension with Japan start at in a Global War game?
    - opening USJT Fall 1939
    - We played Storm Over Asia, where does US-Japan tension begin?
    - Does the US Pacific tension track start at zero?
    - US-Japan tension marker setup Global War
    - Is Roosevelt already annoyed with Tokyo at the start?
    - USJT zero unless Storm Over Asia
    - both theaters after Gathering Storm, initial American tension with Japan
