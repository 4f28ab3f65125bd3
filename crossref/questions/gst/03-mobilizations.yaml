format: 1
questions:
  gst:3.11:
    - How fast do I mobilize my leftover factories once the war starts?
    - Can Germany mobilize two factories in one turn?
    - Does neutral Italy keep mobilizing after Gathering Storm ends?
    - Do Britain and France mobilize on the very first turn?
    - war economy conversion rate idle civilian factories
    - one factory per turn?
    - France has three factories left to convert, how long until it is fully mobilized
    - wartime mobilization schedule Germany Italy Britain France
    - can the Western Allies or Axis speed up gearing for war after GS
  gst:3.12:
    - What do I get for mobilizing a factory during the war?
    - Is the 10 BRPs from a mobilization prorated in fall or winter?
    - How many BRPs of units does Italy or France add per mobilization?
    - German and British unit value per factory
    - Can I pick any units I like when I finish mobilizing after war starts?
    - Do Gathering Storm mobilization limits still apply in A World at War?
    - Britain just converted a factory in wartime, how much cash and how many troops
    - 20 8 16 12 mobilization unit values
    - Italy mobilizes in Winter, full ten BRPs or a quarter
    - unfinished GS mobilizations, do I pick GS counters or AWAW units
    - force pool limits on what a wartime German mobilization adds
  gst:3.21:
    - What decides how fast the Soviets mobilize?
    - Does Russia mobilize a factory every turn like the other powers?
    - Does the pact change Soviet mobilization speed?
    - Does cohesion matter for Russia's idle factories after Gathering Storm?
    - what triggers Soviet civilian factory conversion
    - Soviet gearing up speed overview
    - do purges slow Stalin's mobilization once AWAW begins
    - idle versus civilian factory timing for the USSR
    - does war with Japan or rising tension affect how quickly Russia mobilizes
  gst:3.22:
    - What does Russia get when it mobilizes?
    - Do the Soviets gain an industrial center with each mobilization?
    - Does a new Soviet IC add money right away?
    - Which units can Russia add from an idle factory as opposed to a civilian one?
    - Soviet mobilization new IC
    - USSR just converted a factory, what do I put on the map and add to my cash
    - Red Army force pool additions by factory type
    - does Stalin get the value of the new industrial center when he mobilizes
