format: 1
questions:
  gst:1.11:
    - Can we keep playing after war breaks out in Gathering Storm?
    - Do we have to play A World at War after finishing Gathering Storm?
    - which game do we use to fight the war from the prequel
    - Clausewitz quote war and politics
    - We finished the prewar game, is that the end or do we fight it out?
    - GS and AWAW linked campaign
    - is AWAW the sequel to Gathering Storm
    - shooting started, can we carry on into World War II with the big game
  gst:1.12:
    - Do we replay the last Gathering Storm turn when we switch games?
    - Is there a gap between the two games?
    - War came at the end of summer 1939, so what season do we pick up in?
    - calendar carry over from prequel
    - GS ended in Fall 1938, what date does the calendar show next?
    - skip a season when changing games?
    - turn track continuity GS to AWAW
    - does the clock reset to September 1939 when we swap boxes
  gst:1.21:
    - What carries over from Gathering Storm into the main game?
    - How does the prewar game change the setup?
    - Do tension levels and minor country leanings transfer from Gathering Storm?
    - Does the prequel affect my starting money, army and tech?
    - checklist of things to convert between games
    - what stuff from GS actually matters in AWAW
    - prewar outcome effects list
    - Does how we played the 1930s change who is fighting and how fast they gear up?
    - are borders and small country sympathies inherited from the prewar game
  gst:1.31:
    - What happens to half-finished research when the war starts?
    - Do I have to show my Gathering Storm tech to my opponent?
    - Does prewar research stay secret in A World at War?
    - reveal partial research results at transition
    - war just broke out and I have tech still in progress, do I get to wrap it up
    - flip over hidden prewar research
    - final research step before switching to AWAW
    - do both sides lay their GS research sheets on the table at the end
  gst:1.41:
    - What happens to my leftover tile points?
    - Can I spend tile points in A World at War?
    - Are saved tiles wasted when the war starts?
    - cash in unspent tiles
    - still holding tiles when the shooting starts, use them or lose them?
    - tile points in AWAW
    - turn spare GS tiles into money
    - is there any point in not spending my tiles on the last prewar turn
  gst:1.42:
    - How much money do I get for a leftover tile point?
    - tile point to BRP exchange rate
    - I have four tile points left, what are they worth?
    - value of one unspent tile
    - BRPs per tile
    - Britain has 7 tiles unspent, how much cash is that
    - tile conversion ratio
    - is a tile point worth three or five BRPs
  gst:1.43:
    - What happens to shipbuilding points I banked in Gathering Storm?
    - Can I use saved shipyard points to build ships after the war starts?
    - Do leftover naval construction points turn into money?
    - stored shipbuilding carry over
    - banked shipbuilding points refund
    - Italy saved up dockyard points and war came, are they gone?
    - do unspent GS ship points give extra naval builds on turn one
    - are saved shipbuilding points lumped in with my tiles
  gst:1.44:
    - Is there a cap on cashing in tile points?
    - I ended with 14 tile points, do they all count?
    - maximum BRPs from leftover tiles
    - Is it worth hoarding more than ten tiles before the war?
    - ten tile cap
    - Russia is sitting on a dozen tiles, does it get 36 BRPs?
    - most cash I can get out of unspent tiles
    - what happens to the eleventh tile point
  gst:1.45:
    - Do converted tile points increase my BRP base?
    - Is the money from leftover tiles a one-off or permanent income?
    - When do I get the BRPs for my unused tiles?
    - tile bonus base or level
    - tile money goes to treasury or base?
    - will I get the tile BRPs again next year
    - Germany cashed in its tiles, does its economy grow for good
    - leftover tiles one time windfall
  gst:1.51:
    - I won activity counters from a civil war on the last turn, do I keep them?
    - Do unused activity points convert to BRPs?
    - leftover activity counters when war starts
    - Does a last-turn civil war reward carry into A World at War?
    - Spanish Civil War activity counters final turn
    - unspent activity points worthless?
    - my side won the civil war just as the real war began, any payoff
    - do activity chits from a civil war advantage survive the transition
