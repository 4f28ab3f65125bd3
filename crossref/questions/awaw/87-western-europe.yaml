format: 1
questions:
  awaw:87.11:
    - How much is Belgium worth?
    - Belgian BRP value
    - What is Belgium's capital?
    - Does Belgium start neutral?
    - get money from Belgium
    - what does taking Brussels pay
    - Belgium 15 BRPs
    - Antwerp or Brussels to conquer Belgium
  awaw:87.12:
    - How much is Luxembourg worth?
    - Does Luxembourg have a capital?
    - Luxemburg BRP value
    - Does Luxembourg give its own income apart from Belgium?
    - get money from Luxembourg
    - Luxembourg 5 BRPs
    - is Luxembourg neutral at the start
    - Grand Duchy income
  awaw:87.13:
    - Does one DoW cover both Belgium and Luxembourg?
    - Can I attack Luxembourg and leave Belgium neutral?
    - Is there a separate diplomacy roll for Luxembourg?
    - Belgium Luxembourg shared troop cap
    - Ardennes attack, one declaration or two for Belgium and Luxembourg?
    - Belux treated as one
    - do DPs in Belgium cover Luxembourg
    - declare on Luxembourg alone
  awaw:87.21:
    - Is Northern Ireland British home territory?
    - Is Belfast part of neutral Ireland?
    - Ulster status
    - Does landing in Ulster count as invading Britain?
    - Northern Ireland counts as UK
    - can British units be in Ulster without a DoW
    - six counties British soil
    - is Ulster a colony or home country
  awaw:87.22:
    - Is Ireland worth any money?
    - Can British troops walk into the Irish Republic?
    - cost to invade Eire
    - Does Germany need a DoW to land in southern Ireland?
    - Irish Free State neutrality
    - Operation Green declaration of war
    - get money from Dublin
    - Republic of Ireland BRPs
  awaw:87.23:
    - How does Germany get Irish guerrillas?
    - Can the IRA be built in Northern Ireland?
    - How much do Irish partisans cost Britain each turn?
    - Can Britain attack IRA units across the border without declaring war?
    - What happens to the IRA if Germany invades Ireland?
    - What is the downside of the Allies attacking Ireland?
    - Irish Republican Army rules
    - rolled an 8 for Ireland, how many partisans?
    - Britain conquered Eire, can Germany still build rebels there?
    - guerrillas raiding Ulster drain British BRPs
  awaw:87.24:
    - Does Irish diplomacy help my U-boats?
    - Do I get the sub bonus if I conquer Ireland?
    - How do the Allies cancel the Irish submarine modifier?
    - Ireland Battle of the Atlantic bonus
    - de Valera helps the wolfpacks
    - rolled a 7 for Ireland, what do my subs get?
    - Irish +1 SW roll
    - Britain took Dublin, is the U-boat bonus gone?
  awaw:87.31:
    - How much is Holland worth?
    - Which city is the Dutch capital in the game?
    - Netherlands BRP value
    - Is it Amsterdam or The Hague that I need?
    - get money from Holland
    - Dutch homeland income
    - Netherlands 10 BRPs
    - Holland starts neutral?
  awaw:87.41:
    - How much is Portugal worth?
    - Is there a Portuguese army?
    - Portugal capital
    - income for taking Lisbon
    - get money from Portugal
    - Portugal 5 BRPs
    - is Salazar neutral at the start
    - which city do I need for Portugal
  awaw:87.42:
    - Does holding Lisbon help the U-boats?
    - Portuguese port submarine bonus
    - Must Lisbon be in full supply for the Atlantic modifier?
    - Why would Germany want Portugal?
    - U-boat base in Portugal
    - Axis took Lisbon, any SW benefit?
    - wolfpacks from Lisbon
    - Portugal Atlantic modifier
  awaw:87.43:
    - Is it safe for the Allies to land in Portugal?
    - consequence of an Allied DoW on Portugal
    - Does seizing Lisbon bring Spain into the war?
    - How soon does Spain react when Britain attacks Portugal?
    - Americans invade Portugal, what happens?
    - Peninsular landing at Lisbon, political risk
    - Portugal attacked while Spain is neutral
    - downside of a British attack on Portugal
  awaw:87.51:
    - How much is Spain worth?
    - Must a Spanish unit set up in Tangier?
    - Can Spanish troops draw supply from Tangier?
    - What are Spain's capitals?
    - Is Madrid enough to collect Spanish income?
    - get money from Spain
    - Spain 30 BRPs
    - is Tangier a real capital or only for conquest
    - Franco's Spain starting status
  awaw:87.52:
    - Do Spanish ports help the U-boats?
    - Cadiz, Vigo or La Coruna submarine bonus
    - Which Iberian harbors give the Atlantic modifier?
    - Do I need all the Spanish ports for the sub bonus or just one?
    - U-boat bases in Spain
    - Axis hold Vigo, any SW benefit?
    - Corunna wolfpack modifier
    - does Cadiz need full supply for the sub bonus
  awaw:87.53:
    - Can Spain join Germany without a diplomacy roll?
    - Does Franco stay neutral when his neighbor is invaded by the Allies?
    - Spain automatic association trigger
    - What if the Axis roll 10+ for Spain right after Portugal is attacked?
    - Franco reacts to Portugal invasion
    - Spain joins Hitler because of Portugal
    - Spain full ally or only associated after Portugal is hit
    - neutral Spain's answer to an Allied DoW on its neighbor
