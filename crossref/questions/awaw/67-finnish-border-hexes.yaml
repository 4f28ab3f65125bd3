format: 1
questions:
  awaw:67.11:
    - When can Russia start the Winter War?
    - Can the Soviets demand Karelia on the first turn?
    - Does Stalin need a tension level to make demands on Finland?
    - Can Russia claim the border hexes if Germany has hex control of Finland?
    - Soviet ultimatum to Finland timing
    - earliest turn for the Winter War
    - can Stalin demand the Finnish border in Fall 1939
    - in which phase does Russia make its claim on the Karelian Isthmus
    - pact didn't give me the Finnish border hexes, can I still demand them?
    - is the Finnish demand allowed in the classic game
  awaw:67.12:
    - Do I roll for Finland's answer to the Soviet ultimatum?
    - Can Finland hand over Karelia without a fight?
    - What happens right after Russia demands the Finnish border?
    - Winter War automatic refusal
    - do the Finns ever just say yes to Stalin
    - Finnish response die roll
    - is a border war guaranteed if I demand Karelia
    - can Germany make Finland accept the Soviet ultimatum peacefully
  awaw:67.21:
    - Where do the Finns set up in the Winter War?
    - How many Finnish units go in Helsinki in a border war?
    - Where does the Finnish plane start?
    - What if Finland has too few infantry to cover the whole border?
    - Where does Finland's sixth infantry unit go?
    - Mannerheim Line setup
    - Finland has four infantry, where do they go against the Soviet demand?
    - Winter War Finnish starting positions
    - classic game Finns three on the border two in Helsinki
    - can I stack the Finns however I like in the border war
    - Finland has only two 2-3s, is a border hex left empty?
  awaw:67.22:
    - When does the Winter War end?
    - How many hexes must the Soviets take before Finland has to decide?
    - Does Russia need all three border hexes to force Finland's hand?
    - Finnish border war length
    - Russia took just one Finnish border hex, does the fighting go on?
    - Winter War start and finish
    - is there a time limit on the Russo-Finnish border war
    - Soviets hold two Karelian hexes, when must the Finns answer?
  awaw:67.23:
    - Can Soviet troops march on Helsinki during the border war?
    - Can I counterair the Finnish plane in the Winter War?
    - Do Russian zones of control reach past the border hexes into Finland?
    - Can the Finns counterattack for free, or raid Leningrad?
    - Does Finland replace losses while the border war is going on?
    - Winter War restrictions on the Red Army
    - can Russia outflank the Mannerheim Line through Finland proper
    - does Germany pay for Finnish attacks in the border war
    - Finnish air factor was shot down in the border war, can it be rebuilt?
    - can the Finns cross into Russia in the Winter War
  awaw:67.24:
    - What happens when Finland gives up Karelia?
    - Is the Finnish unit in the last border hex lost when Finland sues for peace?
    - Does Finland rebuild its army after the Winter War ends?
    - Does Russia get the third border hex when the Finns concede?
    - Winter War peace terms
    - Moscow Peace Treaty 1940
    - Finns concede, what happens to the survivor in the third hex?
    - Finland throws in the towel after losing two hexes
    - does Finland get its plane back after ceding the border
  awaw:67.25:
    - What happens if Finland refuses to give up after losing two border hexes?
    - Does Russia pay for a DoW when the Winter War escalates?
    - Can Finland make peace later once it has chosen all-out war?
    - Can Sweden send volunteers to help the Finns, and how many?
    - Can the Soviet fleet or planes stop Swedish troops sailing to Helsinki?
    - What happens to Swedish units killed in Finland, and when do the survivors go home?
    - Can Germany ally with Finland during an all-out Soviet-Finnish war without fighting Russia?
    - Does Finland rebuild and attack for free in the escalated war?
    - Winter War escalation
    - Swedish volunteers
    - the Finns won't quit, can the Red Army now go for Helsinki?
    - do Swedish losses in Finland affect the Sweden diplomacy roll
    - does Finland go Axis when the Winter War turns into total war
    - how does an all-out Russo-Finnish war end
    - Finland joined Germany, do the Swedes go home?
  awaw:67.26:
    - Which player decides if Finland surrenders Karelia or keeps fighting?
    - Can Russia make the Finns fight on so that it can conquer them?
    - Who chooses for Finland when the whole country is in the Soviet sphere?
    - Does Germany control Finland's decision in the Winter War?
    - who speaks for the Finns when two border hexes fall
    - Axis or Soviet player picks Finnish surrender
    - pact gave Stalin all of Finland, who says whether it concedes?
    - classic game who chooses to escalate the Winter War
  awaw:67.31:
    - What do I need to capture to conquer Karelia?
    - Are two of the Finnish border hexes enough for a conquest?
    - Finnish border conquest condition
    - How does Germany retake the Finnish border area?
    - I hold two of the three Finnish border hexes, are they conquered?
    - when does Karelia count as taken
    - Karelian Isthmus all three hexes needed
    - what must the Axis hold to win the Finnish border back
  awaw:67.32:
    - How much is Finland worth after losing the Winter War?
    - Does Karelia go back to Finland when the Axis retake it?
    - Who gets the income if Germany recaptures the border hexes while Finland is neutral?
    - Do Finland and its border hexes merge if the Soviets conquer both?
    - What happens to the Finnish border if Russia has not taken it before Barbarossa?
    - Finland 5 or 10 BRPs
    - Axis liberated Karelia and Finland is my ally, does its value go back up?
    - where is Finland's frontier after Stalin takes the border hexes
    - rump Finland value
    - Karelia reunited with Finland
  awaw:67.41:
    - Can the Soviets skip the border war and invade all of Finland?
    - What does it cost Russia to declare war on Finland?
    - Can Russia attack Finland when there is no pact?
    - Can the Finns set up on the border against a full invasion?
    - Does Finland get Swedish or German help if it survives the first turn of a Soviet invasion?
    - full Soviet invasion of Finland
    - can Stalin just declare war and go straight for Helsinki
    - do tensions have to be high enough for Russia to invade Finland proper
    - Russia declared on Finland and failed to finish it in one turn, what help do the Finns get?
    - Finnish setup against a Soviet declaration of war
  awaw:67.51:
    - Does Finland join the Axis when Barbarossa starts?
    - Continuation War automatic entry
    - Do I need a diplomatic roll to get Finland after the Winter War?
    - Does Finland still side with Germany if it already made peace with Russia?
    - does Germany get Finland for free in 1941
    - there was no Winter War, do the Finns still come in automatically?
    - Finland revenge joins Hitler
    - Winter War is still going when Germany attacks Russia, whose side is Finland on?
  awaw:67.52:
    - Does Finland joining Germany automatically raise tensions with Russia?
    - Exactly when does Finland come in after war with the USSR begins?
    - Finnish association Russo-German tension increase
    - Is there a delay before the Finns join Barbarossa?
    - RGT for Finland auto-joining
    - do I add tension when the Finns side with Germany at the start of Barbarossa
    - automatic Finnish association timing
    - Finland comes in free, does the Russo-German tension track move?
  awaw:67.53:
    - Can I still roll for Finland in the year it joins automatically?
    - Can Germany try to upgrade Finland to a full ally in the Barbarossa year?
    - Does automatic association use up Finland's diplomacy roll?
    - Can the Allies target Finland with diplomacy the year it sides with Germany?
    - Finland already associated for free this year, can I put DPs there too?
    - second chance Finnish diplomacy 1941
    - can Russia roll for Finland after it auto-joins Germany
    - Finland diplomatic roll same year as Barbarossa
