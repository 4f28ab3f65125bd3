format: 1
questions:
  awaw:89.11:
    - Whose side is Mao on?
    - Where are the Red China rules?
    - Is Communist China at war with Japan on its own?
    - Chinese Communists potential ally
    - CCP status
    - Chinese Reds overview
    - is Mao a Soviet ally from the start
    - Yenan communists at war with Japan
  awaw:89.21:
    - Which islands belong to the DEI?
    - Is Timor or Sulawesi Dutch?
    - Indonesia island list
    - Is western New Guinea part of the Netherlands East Indies?
    - is Bali part of the DEI
    - NEI territory
    - Moluccas, Ceram and Halmahera owner
    - what counts as the Dutch East Indies
  awaw:89.22:
    - How much is the DEI worth?
    - Do I get income for Sumatra without taking Java?
    - What are the capitals of the East Indies?
    - Indonesia BRPs by island
    - get money from the East Indies
    - Japan took Balikpapan only, does it get 10 BRPs?
    - NEI 30 BRPs
    - Jakarta Batavia Java income
  awaw:89.23:
    - Do I get the small Dutch islands automatically?
    - Does taking Palembang give Japan all of Sumatra?
    - When do the DEI hexes flip to Japan?
    - Do Allied-held hexes in Indonesia surrender too?
    - Japan took Java and Sumatra but not Borneo, what hexes does it get?
    - NEI capitulation hex control
    - do I have to land on Celebes and Timor
    - Australians on Timor when the DEI falls, keep the hex?
  awaw:89.24:
    - When can the Allies reinforce Java?
    - Can British units enter the DEI before Japan attacks?
    - Netherlands East Indies joins Britain
    - Who controls the Dutch in the Pacific once war starts?
    - NEI becomes British associate
    - two turn wait before helping the Dutch Indies
    - British fleet to Batavia, when allowed
    - DEI status after war with Japan begins
  awaw:89.25:
    - Can I rebuild Dutch troops in the DEI?
    - When does the Dutch army in Indonesia surrender?
    - Do Dutch units survive the fall of Batavia alone?
    - Are the East Indies forces on the map from the start?
    - KNIL replacements
    - Japan holds Batavia, Palembang and Balikpapan, is the Dutch fleet gone?
    - Doorman's ships after the Indies fall
    - Dutch Pacific losses permanent
  awaw:89.26:
    - Where does Japan get its oil?
    - Which East Indies hexes are oilfields?
    - Why do Brunei and Palembang matter?
    - southern resource area oil centers
    - Japanese oil supply sources
    - Sumatra and Borneo oil wells
    - which hexes must Japan grab for fuel
    - Pacific oil centers
  awaw:89.31:
    - How much is Vietnam worth?
    - Is Indochina's capital Hanoi or Saigon?
    - Who owns Indochina?
    - FIC BRP value
    - get money from Indochina
    - what does Saigon pay
    - is Vietnam a French colony
    - Indochina 10 BRPs
  awaw:89.41:
    - Which islands make up the Philippines?
    - Is Palawan Filipino territory?
    - Philippine island list
    - Do Luzon and Mindanao belong to the same country?
    - is Leyte part of the Philippines
    - Philippine archipelago extent
    - Visayas Cebu Panay Samar Negros owner
    - what counts as the Philippines
  awaw:89.42:
    - How much are the Philippines worth?
    - When does America start collecting for the Philippines?
    - Manila income
    - Does the U.S. get Philippine BRPs before Pearl Harbor?
    - get money from the Philippines
    - Philippines 10 BRPs
    - Japan attacked the US, when are the Philippine BRPs added?
    - PI income timing
  awaw:89.43:
    - Does taking Manila give Japan all the Philippines?
    - Can U.S. troops hold out on Bataan or Mindanao after Manila falls?
    - What happens to American ships when the Philippines fall?
    - Can U.S. units that surrendered in the Philippines be rebuilt?
    - Corregidor last stand possible?
    - Manila fell, what about US troops on Leyte?
    - Wainwright's surrender
    - Asiatic Fleet displaced from the Philippines
  awaw:89.44:
    - What troops do the Philippines start with?
    - Can I rebuild Filipino infantry for free?
    - Philippine army replacements
    - Can Filipino units come back after Manila falls?
    - Philippine Scouts setup
    - how many Filipino counters
    - free 1-2 in the Philippines each turn
    - lost both Filipino infantry, how fast do they return?
  awaw:89.51:
    - How does Japan get Siam on its side?
    - Can Japanese planes fly from Thailand on the first turn of the war?
    - "What if Japan attacks Britain before taking Indochina: does Thailand join?"
    - Can Thai troops attack into Burma or Malaya?
    - What army does Thailand have, and can it be rebuilt?
    - Can Japan build an airfield in Thailand right away?
    - attack Malaya from Siam on the opening turn
    - are Thai hexes supplied for Japan when it declares on Britain
    - Japan attacks only the US, does Thailand stay neutral?
    - Siamese infantry free rebuild
    - Japan holds only northern Indochina, does Siam join?
