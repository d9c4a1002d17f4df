# Slots, items and the pack.
terms:
  slot: |
    (slot|location) [number] #
    slot # (and|,) [slot] #
    slot # , # [,] [and] #
    slot # , # , # [,] [and] #
  slot_span: |
    slot # (to|through|thru|-) #
  part:
    1: head; skull; face; neck; throat
    2: chest; torso; ribs; shoulder; upper torso
    3: belly; stomach; gut; abdomen; lower torso
    4: leg; foot; feet; knee; thigh; shin; ankle; calf
    5: arm; hand; wrist; forearm; elbow
  slot_answer:    # what answers "which slot?", beside a bare number
    1: first slot; head
    2: second slot; chest
    3: third slot; belly; stomach; gut
    4: fourth slot; leg; foot; feet
    5: fifth slot; arm; hand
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
  trait:
    heavy: heavy; weighty; heavyweight
    light: light; lightweight
    noisy: noisy; jangly; clanky; rattly
    rigid: rigid
    bundled: bundled
    smelly: smelly; stinky; pungent; fragrant; reeking
    flammable: flammable; inflammable; combustible; burnable
    warm: warm
    armor: armor; armour
    shield: shield
    melee: melee [weapon]
    thrown: thrown [weapon]; throwable
    bow: bow; ranged [weapon]
    small: small
    medium: medium [sized]
    bulky: bulky; two handed
  # The book lists no equipment. These are the traits that a new weapon or piece of armor gets, unless others are given.
  gear:
    melee small rigid: dagger; knife; dirk; cleaver; hatchet; hand axe; handaxe; sickle; stiletto
    melee medium rigid: |
      sword; short sword; shortsword; longsword; long sword; broadsword; rapier; scimitar; saber; sabre; cutlass; blade
      mace; axe; battleaxe; hammer; warhammer; flail; morningstar
    melee medium: club; cudgel; spear; whip
    melee bulky: staff; quarterstaff; pike
    melee bulky heavy: greataxe; great axe; greatsword; great sword; maul; halberd; glaive; poleaxe
    thrown medium: javelin
    thrown small: dart; throwing (knife|axe|star); shuriken
    bow bulky: bow; longbow; shortbow; crossbow
    bow small: sling
    shield: shield; buckler
    armor: armor; armour; leather (armor|armour|jerkin|cap); gambeson; jerkin; hide vest; bracers
    armor heavy noisy: chainmail; chain mail; mail; chain shirt; hauberk
    armor heavy rigid: helm; helmet; breastplate; plate; plate (armor|armour|mail); cuirass; greaves; gauntlets
  garment:
    "1": hat; helm; helmet; hood; cap; crown; circlet; mask; coif
    2 3: |
      armor; armour; mail; chainmail; hauberk; breastplate; plate; cuirass; gambeson; jerkin; vest; shirt; tunic; robe
      coat; cloak; cape; scarf; tabard; dress; jacket
    "4": boots; shoes; sandals; greaves; trousers; slippers
    "5": gloves; gauntlets; bracers; mittens
  stowage:
    pack: (in|into|to|inside) [his|her|its|their|my|your|the|@ 's] (pack|backpack|bag|rucksack)
    grip: (in|into|to) [his|her|its|their|my|your|a|one|@ 's] [other|free|off|left|right] (hand|grip)
    grips: (in|into|with) both (hands|grips); (in|with) two (hands|grips)
  stows:
    put: |
      put; stow; stash; store; place; pack; tuck; slip; stuff; stick; pocket; move; shift; add; goes in; goes into
      pick up; find; found; buy; bought; get; has; have; carry; own; acquire; receive; sheathe; put away; starts with
      holds; contains; keep; unequip; take off
    give: give; hand; hand over; pass; lend; toss
  loots: loot; take; grab; steal; swipe; snatch; help (himself|herself|themselves) to
  wields: |
    wield; draw; unsheathe; ready; equip; brandish; (switch|change|go back|switch back) to; (pull|take|get|whip) out; (is|'s|are) armed with
    (is|'s|are) holding; take up; grip
  wears: wear; don; (put|pull|strap|buckle) on; (is|'s|are) dressed in
  discards: |
    drop; lose; lost; discard; sell; sold; remove; break; broke; broken; shatter; snap; destroy; ruin; ditch; abandon
    (throw|give|toss|take) away; (leave|left) behind; use up; eat; drink; empty; clear; get rid of; no longer has
    is gone; burn out; (is|'s) (stolen|disarmed); leave
  swap: swap; switch; exchange; trade
  counts_as: count as; trait; tag
  pack:
    "off": |
      (drop|ditch|dump|shed|leave|remove|abandon|unsling|lose) [his|her|its|their|my|your|our|the|@ 's] (pack|backpack|bag|rucksack)
      (take|shrug|throw|slip) off [his|her|its|their|my|your|our|the] (pack|backpack|bag|rucksack)
      (put|set|lay|throw) down [his|her|its|their|my|your|our|the] (pack|backpack|bag|rucksack)
      (pack|backpack|rucksack) [comes|is] (off|down|dropped)
    "on": |
      (pick up|put on|put back on|take up|shoulder|grab|retrieve|recover|don|collect|fetch) [his|her|its|their|my|your|our|the] (pack|backpack|bag|rucksack)
      (pack|backpack|bag|rucksack) [is|goes] (back|back on|back up|on again)
      (put|puts) (his|her|its|their|my|your|our|the) (pack|backpack|bag|rucksack) on
  carried:
    grip: (is|'s|are) @ (holding|wielding); what (weapon|weapons)
    body: (is|'s|are) @ wearing
    all: (is|'s|are) @ carrying; (does|do) @ carry; who (has|is carrying|'s got|carries); @ 's (inventory|gear|stuff|items)
    empty: (empty|free|open) slots; slots (are|is) (empty|free); (have|has|got) (room|space)
  own_die: die; (is|'s) rolled on; use; own die
  own_body: body (is|slots|covers|takes); as (its|his|her) body; can be wounded in
  senses_by:
    only: (hunt|track|notice|sense|navigate) [only] (by|through|with); senses (are|is); only
    also: can [also]; has [a] [keen|good|sharp]
names:
  condition:
    immobilized: immobilised; pinned
    cringing:
    evil:
loose: [slot_answer, stows, loots, discards, garment, own_die, senses_by, counts_as]
own: terrain check; backpack slot
