# Slots, items and the pack.
terms:
  slot:
    0: |
      (slot|location) [number] #
      slot # [,] [and|or|&] #
      slot # [,] # [,] [and|or] #
      slot # (to|through|thru|-) #
    1: first slot; slot one
    2: second slot
    3: third slot
    4: fourth slot
    5: fifth slot
    6: sixth slot
    7: seventh slot
    8: eighth slot
    9: ninth slot
    10: tenth slot
    11: eleventh slot; last slot
    12: twelfth slot
  part:
    1: head; skull; face; neck; throat; ear; eye; jaw; nose; scalp; temple; forehead
    2: chest; torso; ribs; shoulder; upper torso; back; breast; collarbone
    3: belly; stomach; gut; abdomen; lower torso; side; hip; waist; groin; midriff; belt
    4: leg; foot; feet; knee; thigh; shin; ankle; calf; toe; heel; trousers; boot
    5: arm; hand; wrist; forearm; elbow; finger; sleeve
  slot_answer:    # what answers "which slot?", beside a bare number
    1: first; head; skull; face
    2: second; chest; torso; shoulder; ribs
    3: third; belly; stomach; gut; side
    4: fourth; leg; foot; feet; knee; thigh
    5: fifth; arm; hand; wrist
    6: sixth slot
    7: seventh slot
    8: eighth slot
    9: ninth slot
    10: tenth slot
    11: eleventh slot
    12: twelfth slot
    13: thirteenth slot
    14: fourteenth slot
    15: fifteenth slot
    16: sixteenth slot
    17: seventeenth slot
    18: eighteenth slot
    19: nineteenth slot
  through: until; till
  trait:
    heavy: heavy; weighty; heavyweight; weigh a ton
    light: light; lightweight
    noisy: noisy; jangly; clanky; rattly; loud; rattle; jingle; clank; squeaky
    rigid: rigid; stiff; metal; metallic
    bundled: bundled
    smelly: smelly; stinky; stink; pungent; fragrant; reek; smell; whiffy
    flammable: flammable; inflammable; combustible; burnable
    warm: warm
    armor: armor; armour
    shield: shield
    melee: melee [weapon]; weapon
    thrown: thrown [weapon]; throwable; throwing weapon
    bow: bow; ranged [weapon]
    small: small
    medium: medium [sized]
    bulky: bulky; two handed; two-handed; (take|need) (two|both) hands; two hands
    lit: lit; burning; alight; glowing
    damaged: damaged; cracked; chipped; bent; dented; torn; frayed; broken
    fragile: fragile; delicate; breakable
    magic: magic; magical; enchanted
    cursed: cursed
    wet: wet; soaked; sodden
  mended: repaired; mended; fixed; good as new
  # The book lists no equipment. These are the traits that a new weapon or piece of armor gets, unless others are given.
  gear:
    melee small rigid: dagger; knife; dirk; cleaver; hatchet; hand axe; handaxe; sickle; stiletto; shiv
    melee medium rigid: |
      sword; short sword; shortsword; longsword; long sword; broadsword; rapier; scimitar; saber; sabre; cutlass; blade
      mace; axe; battleaxe; hammer; warhammer; flail; morningstar; pickaxe; pick; falchion
    melee medium: club; cudgel; spear; whip; truncheon; cosh; trident
    melee bulky: staff; quarterstaff; pike; lance; pitchfork; scythe
    melee bulky heavy: greataxe; great axe; greatsword; great sword; maul; halberd; glaive; poleaxe
    thrown medium: javelin; harpoon
    thrown small: dart; throwing (knife|axe|star); shuriken
    bow bulky: bow; longbow; shortbow; crossbow
    bow small: sling
    shield: shield; buckler
    armor: armor; armour; leather (armor|armour|jerkin|cap); gambeson; jerkin; hide vest; bracers; brigandine; leathers; studded leather
    armor heavy noisy: chainmail; chain mail; mail; chain shirt; mail shirt; scale mail; ring mail; hauberk
    armor heavy rigid: helm; helmet; breastplate; plate; plate (armor|armour|mail); cuirass; greaves; gauntlets
  garment:
    "1": hat; helm; helmet; hood; cap; crown; circlet; mask; coif; bonnet; cowl; tricorn; turban; veil
    2 3: |
      armor; armour; mail; chainmail; hauberk; breastplate; plate; cuirass; gambeson; jerkin; vest; shirt; tunic; robe
      coat; cloak; cape; scarf; tabard; dress; jacket; gown; smock; apron; furs; jumper; habit; parka; brigandine; leathers
    "4": boots; shoes; sandals; trousers; slippers; clogs; waders; stockings; socks; leggings; breeches; leg (armor|armour)
    4 5: greaves
    "5": gloves; gauntlets; bracers; mittens; vambraces; arm (armor|armour); bracelets
  stowage:
    pack: pack; backpack; bag; rucksack; satchel; knapsack; pocket
    grip: "[right|left|off|main|other|free|one] (hand|grip); holding; wielding; drawn"
    grips: (both|two|his|her|its|their|my) (hands|grips); hands; grips
    body: wearing; worn; body
    empty: empty; free; room; space; place; open slots; spare
  vacancy: (free|empty|open|spare) slots; slots [are] (free|empty|left); how full; (any|got|have|has) (room|space)
  manner:
    body: wear; wore; don; (put|pull|buckle) on; dressed in; clad in
    grip: wield; draw; unsheathe; brandish; hold in; heft; (pull|take|get|whip) out; armed with
  uncounted: chalk; tar; lard; wine; gin; cider; garlic; straw; tinder; fur; flour; bread; cheese; soap; salt
  slotted: torch; candle; potion; ration; spike; gem    # supplies that take a slot, and so are never counters
  lamp: torch; candle; lantern; lamp; taper; brand
  lights: light; lit; ignite; kindle; spark; strike
  resource: wound; slot
  no_name:
    "": it; them; that; this; those; that one; thing
  pack:
    "off": drop; ditch; dump; shed; leave; left; remove; abandon; unsling; lose; off; down; (take|shrug|fling|throw) off
    "on": |
      pick up; pick (his|her|its|their|my|your|our|the) (pack|backpack|bag|rucksack) [back] up; shoulder; grab; retrieve; recover
      don; collect; fetch; back [on|up]; put [it|them] [back] on; on again; take up; hoist; sling on
  own_die: die; dice; rolled on
  own_body: body; can be (wounded|hurt)
  senses_by: (hunt|track|notice|navigate|go|goes) [only] (by|through|with); senses; only; alone; find (its|their) prey by
  as_well: also; too; as well; keen
everyday: [part, trait, own_trait, stowage, no_name, slot_answer, garment]
loose: [manner, slotted, lamp, lights, resource, slot, part, slot_answer, garment, stowage, no_name, pack, own_die, own_body, senses_by, as_well]
own: terrain check; backpack slot
