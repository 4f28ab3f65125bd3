# Rules that govern one matter. Record a pair once; each of its rules shows it.
format: 1

conflicts:
  # Russian garrisons
  - title: Which garrison Russia fills first
    readings:
      - rules: [awaw:63.51, awaw:81.41D]
        says: >-
          Once the starting Siberian units are placed, Russia chooses whether Europe or Siberia
          reaches full strength first. Both requirements apply from the start.
      - rules: [gst:9.82, gst:9.81B]
        says: >-
          Siberia comes first. The European requirement does not apply until the Siberian
          garrison is at full strength.
    note: It matters only when Russia starts with too few units for both.
  - title: Where Russia's European ground garrison must stand
    readings:
      - rules: [awaw:63.51A]
        says: >-
          The four-hex zone is measured from any hex of Germany, from Axis-controlled Baltic
          hexes, and from Polish or Rumanian hexes that are Axis-controlled, neutral or
          independent. Independent Finnish hexes count for the two-hex zone.
      - rules: [gst:9.82A]
        says: >-
          The four-hex zone is measured from East Prussian, Baltic or Polish hexes that the Axis
          control, and from Axis-controlled or neutral Rumanian hexes. The rest of Germany, a
          neutral Poland and independent countries are not listed.
    note: The units required are the same. The zones differ most while Poland is unconquered.
  - title: How large the Siberian garrison is at the start
    readings:
      - rules: [awaw:81.41A]
        says: >-
          From 12 to 30 BRPs of units, set by Russia's Storm Over Asia military counters. Nothing
          more may start there; Russia builds up to 45 BRPs afterwards.
      - rules: [gst:9.81, gst:9.81A]
        says: 45 BRPs of units are required from the outbreak of war.
    note: >-
      Without Storm Over Asia there are no military counters to count, and the Classic case of
      AWAW 81.41 also starts at 45 BRPs. With it, we suggest AWAW 81.41A.
  - title: Sending units from Europe to Siberia in peacetime
    readings:
      - rules: [awaw:81.41D]
        says: Russia may shift units either way between its garrisons, to one that is under strength.
      - rules: [awaw:81.44]
        says: >-
          No unit may go from Europe to the Pacific theater in peacetime. Every case that allows
          it needs a declaration of war, and filling the garrison is not among them.
    note: We suggest treating AWAW 81.41D as an exception that lasts until Siberia is at full strength.

  # Russian surprise
  - title: When Russia is surprised by a German invasion
    readings:
      - rules: [awaw:63.52A]
        says: >-
          Only the RGT level counts. Below 40, surprise applies in both the Axis and the Russian
          player turn. At 40 or more, with no upper limit, it applies in the Axis player turn only.
      - rules: [gst:9.83A, gst:9.93A, gst:9.95A]
        says: >-
          Both player turns are affected only with a Pact and RGT below 40. With no Pact, or at
          RGT 40 to 49, only the Axis player turn is. Once RGT has reached 50 there is no surprise.
    note: With a Pact and RGT below 50, the two books give the same answer.
  - title: Whether RGT 40 ends all surprise
    readings:
      - rules: [gst:9.35]
        says: From RGT 40 Russia is on alert, and suffers no impairment in the first turn of an invasion.
      - rules: [gst:9.83A, gst:9.95A, awaw:63.52A]
        says: At RGT 40 to 49 surprise still applies in the Axis player turn. Only the Russian player turn is spared.
    note: GST 9.35 is a summary, and the three detailed rules agree on this point. We suggest following them.
  - title: What ends surprise when there is no Pact
    readings:
      - rules: [gst:9.93A]
        says: Russia escapes surprise once it is fully mobilized. No RGT level is named.
      - rules: [gst:9.83A]
        says: Russia escapes surprise once RGT has reached 50. Mobilization is not mentioned.
    note: It matters when one has happened without the other. We suggest GST 9.83A, the general rule.

  # Russian declarations of war
  - title: When Russia may declare war on Germany with no Pact
    readings:
      - rules: [gst:2.21D]
        says: From the turn in which Russia mobilizes its fifth civilian factory. RGT 50 is the test only under a Pact.
      - rules: [gst:9.51A, gst:9.35, awaw:63.53D]
        says: From RGT 50, Pact or no Pact.
    note: >-
      We suggest GST 9.51A. It also allows war when Germany backs a minor country that Russia has
      attacked, a case that GST 2.21D omits.
  - title: Attacking on the Russian side of the Pact line while RGT is negative
    readings:
      - rules: [awaw:65.22, gst:2.31C, gst:8.41B]
        says: >-
          RGT does not matter. Russia may declare war on the Baltic States, on Poland if central
          Poland is on its side, and on any other minor country wholly on its side.
      - rules: [awaw:63.53B, gst:9.52B, gst:9.35]
        says: Russia needs RGT 0 or more, even on its own side of the line.
    note: Purges can start RGT below zero (GST 9.32A). Agree on a reading before play if they have.
  - title: Attacking Finland or another neutral with no Pact while RGT is negative
    readings:
      - rules: [awaw:67.41, gst:2.31C]
        says: >-
          With no Pact, no RGT level is needed to attack Finland, or any eligible minor country
          that the Axis do not control.
      - rules: [gst:9.52D]
        says: With no Pact, neutrals lie on the Russian side of the line, where an attack needs RGT 0 or more.
    note: The RGT 0 requirement is in GST 9.52B. The rule for Rumania (AWAW 66.41) has no exception for a game with no Pact.
  - title: When Russia may attack Poland with no Pact
    readings:
      - rules: [gst:8.42]
        says: Once Russia has mobilized its fourth idle factory, unless the Axis control Poland.
      - rules: [gst:9.52D, gst:2.31C]
        says: Factories do not matter. A neutral Poland may be attacked like any other eligible minor country.
    note: The citation in GST 8.42 leads to no rule. We suggest GST 9.52, which asks for RGT 0 or more.
  - title: Attacking a minor country on the Russian side in which Germany has an economic interest
    readings:
      - rules: [awaw:69.21]
        says: A German economic interest protects a minor country until RGT 35. The Pact line is not mentioned.
      - rules: [gst:9.52B, gst:2.31C]
        says: >-
          Russia need not wait for RGT 35 on its own side of the line. An economic interest is
          named as a bar only on the German side.
    note: >-
      A German trade pact gives such an interest (GST 7.22C), and with no Pact every neutral is on
      the Russian side (GST 9.52D).
  - title: When Russia may declare war on Japan
    readings:
      - rules: [awaw:81.51B]
        says: >-
          At RGT 50 or more while not at war with Germany; or when the Manchurian garrison is
          worth less than 30 BRPs, as adjusted by Storm Over Asia combat.
      - rules: [gst:9.51B]
        says: >-
          When the Siberian garrison is worth at least double the Manchurian; or the Manchurian
          garrison is worth less than a flat 30 BRPs; or Germany has surrendered. RGT plays no part.
    note: GST 9.51B cites AWAW 81.51B, which has no garrison ratio. Only AWAW 81.51B takes account of Storm Over Asia.
  - title: The cost of a declaration of war between Russia and Japan
    readings:
      - rules: [awaw:81.53]
        says: >-
          The BRP value of the enemy's garrison or 35 BRPs, whichever is less. Japan may pay less
          still against a neutral Russia.
      - rules: [gst:2.221]
        says: 35 BRPs, as against any major power. Russia and Japan are not among the exceptions.
    note: The Classic cost is also 35 BRPs. After Storm Over Asia we suggest AWAW 81.53, the specific rule.

  # Border wars
  - title: Whether Finland can fight a border war with no Pact
    readings:
      - rules: [awaw:67.26A]
        says: It provides for one. With no Pact, the Axis decide whether Finland concedes or fights on.
      - rules: [awaw:67.11, gst:7.33]
        says: There can be none. Russia may demand the border hexes only if a Pact has granted them.
    note: We suggest that there is none, since no rule lets Russia start it.
  - title: Whether Bessarabia is a separate area when the Pact gives Russia all of Rumania
    readings:
      - rules: [gst:9.34A]
        says: It is not a distinct part of Rumania, and the Balkan diplomatic modifiers change to match.
      - rules: [gst:7.33B, gst:9.72B]
        says: >-
          It is separate if Russia demands it. Under a Pact, only a Rumania wholly on the German
          side, or the lack of a demand, prevents that.
    note: >-
      The excerpts do not settle it. GST 9.72B is read here without its stray "not". A Finland
      wholly on the Russian side can still fight for its border hexes (AWAW 67.26B).

  # After Russia declares war
  - title: How fast Russia mobilizes after declaring war with no Pact
    readings:
      - rules: [gst:9.94B]
        says: At the pace that its cohesion level allows, as in peacetime.
      - rules: [gst:9.41A, gst:9.42B]
        says: A Russia at war mobilizes every turn, even when it made the declaration.
    note: We suggest every turn, as after a Russian pre-emptive war (GST 9.92C).
  - title: U.S. effects of an early Russian declaration under the Pact
    readings:
      - rules: [gst:9.96C]
        says: >-
          Under the Pact, a Russian declaration of war brings in the revised USAT and American
          mobilization rules only if Gathering Storm ended in an Allied pre-emptive war on Germany.
      - rules: [gst:9.98]
        says: >-
          They also apply if Russia, not yet fully mobilized, declared war because Germany backed
          a minor country. This is not limited to games with no Pact.
    note: For that case GST 9.98 cites only the no-Pact rule (GST 9.94D), so it may mean no more than that.

  # China
  - title: Whether Communist China must become a Russian minor ally
    readings:
      - rules: [awaw:79.11]
        says: >-
          When Russia and Japan go to war it may choose to stay independent, if the full
          Nationalist-Communist cooperation restrictions are not in force.
      - rules: [awaw:85.61, awaw:79.51, awaw:82.91C]
        says: It is a Russian minor ally as soon as Russia and Japan are at war. No choice is given.
    note: We suggest AWAW 79.11, the fuller rule.
  - title: How much infantry Communist China builds each turn
    readings:
      - rules: [awaw:79.41A]
        says: One factor for each region that it held at the start, and one more with a Sinkiang Road result.
      - rules: [awaw:85.481B, awaw:84.47A]
        says: Two factors.
    note: Two factors is the Classic rate of AWAW 79.41. After Storm Over Asia we suggest counting regions.
  - title: Who pays for Communist Chinese infantry
    readings:
      - rules: [awaw:79.52]
        says: A region's builds are free only while Communist China holds its supply source. Otherwise Russia pays.
      - rules: [awaw:85.481B, awaw:84.47A]
        says: The builds are free, with no condition.
    note: >-
      We suggest AWAW 79.52, which AWAW 79.72 supports. In the Classic game the builds are free
      while Communist China or Russia holds Yenan. In Pacific scenarios they always are (AWAW 79.53).
  - title: What lets Nationalist and Communist China cooperate
    readings:
      - rules: [awaw:78.71]
        says: A Chinese resistance result of +2 is enough.
      - rules: [awaw:79.81]
        says: Resistance must be +2 or more, and Storm Over Asia must also have ended with the United Front in being.
    note: The Classic game has the United Front, so there the rules agree. Otherwise we suggest AWAW 79.81.
  - title: When the Flying Tigers may base outside China
    readings:
      - rules: [awaw:78.61A]
        says: They may use Burma and India at any time, even before Japan fights the Western Allies.
      - rules: [awaw:80.31B]
        says: >-
          They may use the Southeast Asian front from the Allied player turn after Japan and
          Britain go to war. Before that, leaving China takes a resistance level of +3 or more.
    note: The excerpts do not settle it. AWAW 80.31B is the more detailed rule.

  # Minor countries
  - title: Whether supplying units inside a controlled minor country uses up its limit
    readings:
      - rules: [awaw:82.32B]
        says: No. Only supply traced through the country into another one counts.
      - rules: [awaw:82.321A]
        says: Yes. The limit covers supply both in and through the country, and units inside are supplied first.
    note: AWAW 82.32B may mean only that a unit inside is not counted twice, once for being there and again for its supply.
  - title: Which countries can become minor allies
    readings:
      - rules: [awaw:85.216]
        says: >-
          In Europe, only those on the lists, which leave out Poland, Austria, Czechoslovakia,
          Albania, Croatia and Serbia.
      - rules: [awaw:64.41, gst:7.42, gst:7.52, gst:7.62C, gst:7.82, gst:7.92, gst:8.11, gst:8.51]
        says: Each of those six can become a minor ally by diplomacy; the first three also by surviving the German attack that began the war.
    note: We suggest that each country's own rule overrides the lists.
  - title: BRPs from a diplomatic result for Poland
    readings:
      - rules: [awaw:82.21]
        says: 5 BRPs on a 7 or 0, and 10 on an 8 or -1. Only Spain, Turkey and Vichy France yield more.
      - rules: [gst:8.51]
        says: Poland yields 10 BRPs on a 7 or 0, and 20 on an 8 or -1.
    note: We suggest the Polish table, since AWAW 82.21 itself refers to the diplomatic tables.
  - title: Whether an allied Czechoslovakia gives Germany its factory
    readings:
      - rules: [gst:5.23]
        says: Any result of 10 for Czechoslovakia brings the factory, with its 10 BRPs of base and its units.
      - rules: [gst:7.52C]
        says: On a 10 Germany chooses alliance or annexation. The base and the units come only with annexation.
    note: We suggest the table, so that Germany gets either the Czech army or the factory.
  - title: Whether Thailand joins Japan if Britain declares the war
    readings:
      - rules: [awaw:84.32, awaw:82.91D]
        says: Yes. Any war between Japan and Britain will do, once Japan holds all of French Indochina.
      - rules: [awaw:89.51A]
        says: No. Unless Japan makes the declaration, Thailand stays neutral until attacked.

  # Starting forces
  - title: Whether British shipbuilding changes the British force pool
    readings:
      - rules: [gst:4.15]
        says: Britain is named, with Germany and Italy, as a power whose shipbuilding can add or remove infantry and air units.
      - rules: [gst:4.55A]
        says: The British force pool is not adjusted for any shipyard.
    note: We suggest GST 4.55A. No rule gives an amount for Britain, as GST 4.35B and GST 4.45B do for the other two.
  - title: Whether starting cruisers and destroyers depend on the year
    readings:
      - rules: [gst:4.81]
        says: The year in which the war begins sets their number.
      - rules: [gst:4.83]
        says: Each power has the same basic number, whenever the war begins.
    note: We suggest GST 4.83. No rule gives figures by year.

counterparts:
  # Eastern Europe and the Pact line
  - rules: [awaw:63.11, gst:5.42]
    note: Both value eastern Poland at 10 BRPs and the Baltic States at 15; GST also values the parts of a divided Poland or Baltic States.
  - rules: [awaw:63.21B, gst:9.62]
    note: After Gathering Storm, Russia's concessions decide where the actual Pact line runs.
  - rules: [awaw:63.21C, gst:9.65, gst:9.33E, gst:9.52D]
    note: With no Pact, what the Axis control is on their side of the line; Russian and neutral territory is on Russia's.
  - rules: [awaw:63.42, awaw:65.211]
    note: Neutral Baltic States need their own declaration of war, even when Germany and Russia are fighting.
  - rules: [awaw:63.42, gst:9.33D]
    note: Entering the Baltic States takes a declaration of war; GST covers a Pact line that splits them.
  - rules: [awaw:63.43, gst:9.72]
    note: GST says when the border areas become separate; AWAW says that they stop being so if Russia has not taken them before war with Germany.
  - rules: [awaw:63.43, awaw:66.32]
    note: Bessarabia stays Rumanian for good if Russia has not conquered it before war with Germany.
  - rules: [awaw:63.43, awaw:67.32]
    note: The border hexes stay Finnish for good if Russia has not conquered them before war with Germany.

  # Russian garrisons and surprise
  - rules: [awaw:63.51, awaw:81.41D]
    note: In both, the construction spending that fills the two garrisons comes before any other.
  - rules: [awaw:63.51B, gst:9.82B]
    note: Both keep 15 AAF within three hexes of the same territory.
  - rules: [awaw:63.51C, gst:9.82C]
    note: Both make Russia build what is missing; GST waits for a full Siberian garrison, and AWAW also gives these units priority in transfers from Siberia.
  - rules: [awaw:63.51D, gst:9.82D]
    note: GST lists produced and Pacific units as exempt; AWAW frees them only if the garrison does not need them.
  - rules: [awaw:63.52, gst:9.83]
    note: The books give the same surprise effects, but not the same conditions for them.
  - rules: [awaw:63.52B, gst:9.83B]
    note: The effects in the Axis player turn are identical.
  - rules: [awaw:63.52C, gst:9.83C]
    note: The effects in the Russian player turn are identical.
  - rules: [gst:9.83A, gst:9.95A]
    note: Under the Pact both give surprise in two player turns below RGT 40, in the Axis one at 40 to 49, and none from 50.
  - rules: [gst:9.83A, gst:9.91B]
    note: After a German pre-emptive declaration of war, surprise applies in the Axis player turn only.
  - rules: [awaw:81.41C, gst:9.81]
    note: Both list the same units for the full 45 BRP Siberian garrison.
  - rules: [awaw:81.51A, gst:11.31]
    note: Japan must meet both before attacking Russia; GST adds that war must have begun in Europe.

  # RGT levels and economic interests
  - rules: [awaw:63.53, gst:9.35]
    note: Two lists of what each RGT level allows; only GST has entries for 10 and 40.
  - rules: [awaw:63.53A, gst:9.35]
    note: Subversion opens at RGT 15, against a neutral Balkan country in AWAW and any eligible minor country in GST.
  - rules: [awaw:63.53B, gst:9.52B]
    note: Both open the Russian side of the Pact line at RGT 0; GST adds that Germany must not have declared war on the country.
  - rules: [awaw:63.53B, gst:9.35, gst:9.52C]
    note: The German side opens at RGT 25, and from 35 an economic interest no longer protects; AWAW's print repeats its 25 text for 35 by mistake.
  - rules: [awaw:63.53B, awaw:69.21]
    note: From RGT 35 Russia may attack despite a German economic interest, which the misprinted AWAW 63.53B fails to say.
  - rules: [awaw:63.53C, gst:9.35]
    note: From RGT 45, holding Ploesti or a minor country on its route blocks German oil; AWAW makes that Russia's choice, and GST automatic.
  - rules: [awaw:63.53D, gst:9.51A]
    note: Both set RGT 50; GST adjusts for a war with Japan and adds the case of Germany backing a minor country.
  - rules: [awaw:65.22, gst:2.31C]
    note: Both let Russia attack the Baltic States at any RGT level; GST extends this to every country wholly on its side.
  - rules: [awaw:69.11, gst:5.43]
    note: Germany's interest in Russia is 10 BRPs in the Classic game, and 0 to 20 after Gathering Storm.
  - rules: [awaw:69.11, gst:5.44C]
    note: A German interest in Russia and a Russian interest in Germany end in the same way.
  - rules: [awaw:69.11, gst:9.35]
    note: RGT 45 ends Germany's interest in Russia; AWAW gives the timing, the turn after.
  - rules: [awaw:69.21, gst:9.52C]
    note: Both need RGT 35 against an economic interest; GST counts an Italian interest too.
  - rules: [awaw:69.21, gst:9.51A]
    note: If Germany backs the minor country, Russia may declare war on Germany below RGT 50.
  - rules: [awaw:69.23, gst:9.52C]
    note: Attacking a minor country that the Axis control takes a declaration of war on Germany.
  - rules: [gst:5.43C, gst:5.44A]
    note: If Russia took only 40 BRPs of territory, Germany gets no interest in Russia from concession level 42, but Russia's own option starts at 43.
  - rules: [gst:5.44, gst:9.62A]
    note: From concession level 43, when GST 5.43C denies Germany an interest, Russia may spend its surplus on an interest in Germany or on central Polish hexes.

  # Poland
  - rules: [awaw:64.11, gst:2.11]
    note: AWAW fixes who is at war in 1939; after Gathering Storm, that game's declarations decide.
  - rules: [awaw:64.31, gst:8.23A]
    note: AWAW separates eastern Poland when the Pact line runs along its western edge; GST does so unless the concession level is too low, which GST 8.22 rules out.
  - rules: [awaw:64.31, gst:9.71]
    note: Eastern Poland is a separate area when the Pact gives it to Russia.
  - rules: [awaw:64.31, gst:8.21A]
    note: The historical Pact line divides eastern from central Poland.
  - rules: [awaw:64.32, gst:5.42A]
    note: Eastern Poland is worth 10 BRPs; GST splits the other 20 into 15 for central Poland and 5 for Danzig and the Corridor.
  - rules: [awaw:64.32, awaw:83.12A]
    note: Conquering eastern Poland takes Vilna, Brest-Litovsk and Lvov.
  - rules: [awaw:64.35, gst:8.31]
    note: Under the Pact, Russia gets eastern Poland automatically when Germany attacks Poland, but must fight a neutral Poland for it.
  - rules: [awaw:64.35, gst:8.41B]
    note: A German attack on Poland hands Russia the east; a Russian attack, when central Poland is on Russia's side, hands Germany Danzig and the Corridor.
  - rules: [awaw:64.35, awaw:64.42]
    note: The takeover is automatic, yet AWAW 64.42 speaks of Russia entering and fighting; we read it as covering Polish units left east of the line.
  - rules: [awaw:64.41, gst:8.11A]
    note: A Poland that survives Germany's first attack becomes a minor ally.
  - rules: [awaw:82.12, gst:8.11]
    note: Poland is at war in Fall 1939; after Gathering Storm it starts in one of five states.

  # The Baltic States
  - rules: [awaw:65.11, gst:9.73]
    note: The Baltic States are one country, or three if the Pact line runs through them.
  - rules: [awaw:65.11, gst:5.42B]
    note: They are worth 15 BRPs together, or 5 each when divided.
  - rules: [awaw:65.11, awaw:83.12B]
    note: Conquering the Baltic States takes Riga, Parnu and Tallinn.

  # Border wars
  - rules: [awaw:66.11, gst:7.33B, gst:9.72B]
    note: Bessarabia is a separate area only if the Pact gives it to Russia and Russia demands it; a stray "not" reverses this in the printed GST 9.72B.
  - rules: [awaw:66.22, awaw:67.23A]
    note: Russia may counterair the Rumanian air factor if it bases in Bessarabia, but never the Finnish one in a border war.
  - rules: [awaw:66.27, awaw:82.52]
    note: Britain redeploys the units if Germany attacks after a border war; only AWAW 82.52 says so for Finland as well.
  - rules: [awaw:66.28, awaw:69.32]
    note: To keep hex control won during a border war, Germany must declare war on Russia.
  - rules: [awaw:66.31, awaw:83.12D]
    note: Conquering Bessarabia takes all five hexes.
  - rules: [awaw:66.32, awaw:85.491]
    note: Rumania is worth 5 BRPs less without Bessarabia.
  - rules: [awaw:66.41, gst:9.52]
    note: GST gives the RGT levels at which Russia may attack Rumania proper.
  - rules: [awaw:67.11, gst:7.33A, gst:9.72A]
    note: The Finnish border hexes are a separate area only if the Pact gives them to Russia and Russia demands them.
  - rules: [awaw:67.12, gst:8.32B]
    note: Finland and Poland both refuse Russia's demand with no die roll.
  - rules: [awaw:67.21, gst:7.31]
    note: Finland has two to six infantry units because flags can change its basic four by up to two.
  - rules: [awaw:67.22, gst:8.34]
    note: Finland may fight on after losing two border hexes; Poland must concede once all three cities fall.
  - rules: [awaw:67.23, gst:8.35]
    note: The same limits bind both wars, but Finland rebuilds one infantry unit a turn and Poland two factors.
  - rules: [awaw:67.24, gst:8.36]
    note: When Finland or Poland concedes, its units in the ceded area go home unharmed.
  - rules: [awaw:67.31, awaw:83.12E]
    note: Conquering the Finnish border hexes takes all three.
  - rules: [awaw:67.32, awaw:85.492]
    note: Finland is worth 5 BRPs less without its border hexes.
  - rules: [awaw:67.51, awaw:84.23]
    note: After any border war, Finland associates with Germany when Germany and Russia go to war.

  # China
  - rules: [awaw:78.11, awaw:78.51]
    note: Nationalist China joins the Western Allies in the Allied player turn after Japan and the U.S. go to war.
  - rules: [awaw:78.923, awaw:79.623]
    note: Each China needs resistance +2 to use the other's supply sources; we take last turn's level and the current one to be the same (AWAW 78.31).
  - rules: [awaw:78.923, awaw:79.61]
    note: Yenan is the Classic Communist supply source; after Storm Over Asia there can be several.
  - rules: [awaw:79.31B, awaw:79.81B]
    note: A second National Unity result allows joint Chinese attacks without resistance +2.
  - rules: [awaw:79.41A, awaw:79.42]
    note: Communist China may always build one partisan a turn; we read the Sinkiang Road partisan as a second.
  - rules: [awaw:80.32, awaw:85.63]
    note: Communist Chinese units stay in China, even as a Russian minor ally.

  # Minor country diplomacy, forces and status
  - rules: [awaw:82.21A, gst:7.22C]
    note: A Gathering Storm trade pact counts as a diplomatic result of 7 or 0.
  - rules: [awaw:82.32, awaw:82.321B]
    note: The ten-factor limit includes naval factors, though the test in AWAW 82.321B names only ground and air.
  - rules: [awaw:82.322, awaw:86.23]
    note: Both limit the Axis to five factors in Finland; AWAW 86.23 counts supply traced into the country as well as through it.
  - rules: [awaw:84.43, awaw:85.43]
    note: The five-factor limit in Finland outlasts both association and alliance.
  - rules: [awaw:82.61, gst:7.31]
    note: The tables differ by design; GST gives Finland, Greece and Yugoslavia before their historical flag adjustments, and adds five countries.
  - rules: [awaw:82.61, gst:4.52]
    note: The Canadian armor unit is a 4-5, but only a 3-5 if Britain had no Gathering Storm armor research result.
  - rules: [awaw:82.61, gst:4.58]
    note: GST gives no Commonwealth figures; the AWAW table does.
  - rules: [awaw:82.81, awaw:84.21]
    note: A minor country that survives the first turn of attack associates; AWAW 84.21 adds that border wars and Vichy colonies do not count.
  - rules: [awaw:82.81, gst:7.42B]
    note: An Austria that survives the aggression that began the war becomes a minor ally, not just associated.
  - rules: [awaw:82.81, gst:7.52B]
    note: A Czechoslovakia that survives the aggression that began the war becomes a minor ally, not just associated.
  - rules: [awaw:82.81, gst:7.62B]
    note: An Albania that survives Italy's first attack associates, as the general rule provides.
  - rules: [awaw:82.81, gst:7.72B]
    note: Greece or Yugoslavia, surviving the aggression that began the war, becomes a minor ally, not just associated.
  - rules: [awaw:82.82, awaw:84.22]
    note: A minor country attacked by a neutral major power fights alone until the attacker is at war with an opposing faction.
  - rules: [awaw:85.11, gst:7.72B]
    note: Diplomacy is the only way to a European alliance that AWAW 85.11 lists; GST adds surviving the aggression that began the war.
  - rules: [awaw:82.21B, gst:7.62C]
    note: An 8 or -1 usually gives 10 BRPs, but for Albania it gives the country's own value, which is 5 (AWAW 83.444).
  - rules: [awaw:85.216, gst:7.21]
    note: GST gives alignments for Albania, Austria, Croatia, Czechoslovakia, Poland and Serbia, which AWAW's lists of possible allies omit.
  - rules: [gst:7.51A, gst:7.51D]
    note: The fortified hexes include P29 where the Sudetenland has P31; they may be meant to match, so check the map.

  # Colonies
  - rules: [awaw:82.91E, awaw:83.441B]
    note: Bhutan and Nepal are British colonies that the list of values omits; we read them as worth no BRPs.
  - rules: [awaw:83.43, gst:5.41C]
    note: After Gathering Storm, Britain and France get nothing for their Pacific colonies before the 1940 YSS.
  - rules: [awaw:83.44, gst:5.41A]
    note: AWAW gives the values of the European colonies that GST prorates into starting BRPs.
  - rules: [awaw:83.441B, gst:5.41C]
    note: Britain's Asian colonies add up to 40 BRPs.
  - rules: [awaw:83.443B, gst:5.41C]
    note: France's 10 Pacific BRPs are French Indochina.
  - rules: [awaw:83.444, gst:7.62]
    note: After Gathering Storm, Albania is an Italian colony only if Italy's aggression succeeded.

  # Scandinavia and Iberia
  - rules: [awaw:85.46D, awaw:86.51]
    note: Both keep Scandinavian minor allies to Norway, Sweden, Finland and Russian hexes on the Finnish border.
  - rules: [awaw:86.121, awaw:86.38]
    note: One 10 BRP declaration of war can cover Denmark and Norway.
  - rules: [awaw:86.32, awaw:86.42D]
    note: Bergen and the mining of Norwegian waters affect iron ore in winter and spring only.
  - rules: [awaw:83.13, awaw:87.51]
    note: Conquering Spain takes Madrid and Tangier; for all else Madrid is the only capital.
  - rules: [awaw:84.24, awaw:87.43, awaw:87.53]
    note: A Western Allied declaration of war on Portugal drives a neutral Spain to associate with Germany, unless the Axis roll 10 or more for it in that diplomatic phase.
  - rules: [awaw:87.42, awaw:87.52]
    note: The same submarine warfare modifier is stated under both Portugal and Spain.

  # The Middle East and the Far East
  - rules: [awaw:88.33, gst:6.76A]
    note: Moslem unrest results, including those from Gathering Storm, allow Axis partisans.
  - rules: [awaw:88.33, awaw:88.57, awaw:88.63]
    note: Moslem unrest is called a production result for Egypt and a research result elsewhere; the force table (AWAW 82.61) says production.
  - rules: [awaw:88.41, gst:7.32A]
    note: Italy starts with three 1-3 infantry units in Ethiopia; if its conquest is unfinished, that is a minimum.
  - rules: [awaw:88.43, gst:7.32A]
    note: Two-to-one in ground factors, kept up long enough, conquers Ethiopia for the Allies, and advances an unfinished conquest for Italy.
  - rules: [awaw:82.91B, awaw:82.91D, awaw:84.33, awaw:89.24]
    note: The Dutch East Indies associate in the second Allied player turn of war between Britain and Japan; only AWAW 82.91 counts from a Japanese declaration, as its erratum explains.
  - rules: [awaw:83.442, awaw:89.22]
    note: Java, Sumatra and Borneo are worth 10 BRPs each.
  - rules: [awaw:84.31, awaw:89.42]
    note: The U.S. gets the Philippine BRPs only once it is at war with Japan.
  - rules: [awaw:89.44, gst:10.22B]
    note: Both start the Philippines with two 1-2 infantry units.
  - rules: [awaw:82.93, awaw:84.32]
    note: Every Pacific minor country is said to start aligned, but Thailand is neutral until it associates with Japan.
  - rules: [awaw:84.32, awaw:89.51B]
    note: AWAW 89.51B gives Japan the Thai hexes without the Indochina condition; we read it as applying only when Thailand associates that turn.
  - rules: [awaw:84.46B, awaw:89.51C]
    note: Thai units may enter hexes next to Thailand, but never attack the Western Allies.

  # The transition from Gathering Storm
  - rules: [gst:1.12, gst:2.41]
    note: The war's first turn is the season after Gathering Storm ends.
  - rules: [gst:2.21C, gst:9.42B]
    note: Neutral Axis and Allied powers must finish mobilizing before they declare war, but GST 9.42B has cases in which Russia declares sooner.
  - rules: [gst:2.51, gst:5.22]
    note: Any outbreak of war remilitarizes the Rhineland; GST 2.51 states only the case of an Italian war.
  - rules: [gst:3.21A, gst:9.41A]
    note: Cohesion sets how often Russia mobilizes an idle factory; GST 9.41A has the intervals.
  - rules: [gst:3.21B, gst:9.42]
    note: RGT and war set when Russia mobilizes a civilian factory; GST 9.42 has the details.
  - rules: [gst:9.41D, gst:9.95B]
    note: An attacked Russia mobilizes every turn; for an attack under the Pact, GST 9.95B only points to AWAW 36.11B, which is not in this edition.
  - rules: [gst:4.32C, gst:6.51B]
    note: Both set when Germany may produce 5-6 armor units, one by results and the other by steps.
  - rules: [gst:4.32D, gst:7.42C, gst:7.52C]
    note: GST 4.32D bars producing 3-6 armor units, yet both tables allow for one; the note to GST 4.32 bars it only beyond the pool of twelve.
  - rules: [gst:4.72D, gst:6.51B]
    note: Russia spends a military RP a year on unfinished armor research, and has no 5-6 units until it is done.
  - rules: [gst:4.91, gst:6.33C]
    note: Both give one bomber for 18 steps. Only GST 6.33C says that it is unbuilt; the starting forces of GST 4.91 include other unbuilt units too, so the two agree.
  - rules: [gst:4.832, gst:6.47A]
    note: Each light ship result adds a CA2 and a DD2, already built.
  - rules: [gst:6.23, gst:6.73E]
    note: Gathering Storm spy rings are lost when war breaks out.
  - rules: [awaw:68.22, gst:6.75A]
    note: Occupation policies results carry over from Gathering Storm, and each adds 1 to the Ukraine roll, up to 3.
  - rules: [awaw:85.46I, gst:6.75A]
    note: Occupation policies results allow Vlasov units.
  - rules: [gst:9.98, gst:10.13]
    note: >-
      Both list what triggers the revised U.S. rules. GST 10.13 omits an early Russian declaration over a minor
      country, and after an Allied pre-emptive war it speaks only of a Russo-German war that follows.
  - rules: [gst:10.31, gst:11.21]
    note: USJT starts at 0 in Fall 1939, unless Storm Over Asia was played.
