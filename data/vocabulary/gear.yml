# What is carried. A game adds its own `coin` and `supply` names, and to `resource` what it counts with no field.
names:
  coin:
    gold: gp; g; gold piece; gold coin; piece of gold; gold crown
    silver: sp; silver piece; silver coin; piece of silver
    copper: cp; copper piece; copper coin
    platinum: platinum piece; platinum coin
    electrum: electrum piece
    coins: coin; money; cash; funds
    crowns:
    shillings:
    pennies: pence
    ducats:
    doubloons:
    florins:
    dinars:
    thalers:
    taels:
    credits:
    dollars: bucks
  supply: |    # kept as counters, whatever word comes before them
    arrows; bolts; quarrels; bullets; darts; sling stones; ammo; ammunition; rations; torches; candles; potions; gems
    spikes; bandages; food; water; oil
terms:
  uncounted: gold; silver; copper; platinum; electrum; ammo; ammunition; food; water; oil; armor; armour; mail; chainmail; plate; leather; gear; clothing
  pair: boots; gloves; gauntlets; greaves; bracers; claws; talons; fangs; teeth; jaws; fists; hooves; horns; tusks; tools; robes; clothes; rags; manacles; lockpicks; furs; pincers; mandibles; tentacles; nails
  lasting: crown; lantern; lamp; key; rope; crowbar; wand; staff; rod; map; book; tool; lockpick; horn; whistle; mirror; ring; amulet; tinderbox; spyglass; compass; hook; hammer; shovel; pole; ladder; waterskin; sword; axe; dagger; knife; bow; shield; flint; symbol; pipe; lute
  any_gear: gear; stuff; thing; item; equipment; kit; loot; treasure; inventory; pack; backpack; bag; pocket; weapon; belonging; supply
  getting:
    has: |
      has; have; (has|have|'s|'ve) got; carry; own; start with; (down|up) to; left; set; is at; on (him|her|them)
      (is|are|'s|'re|run|ran) out of
    gains: |
      find; found; get; got; gain; earn; receive; pick up; loot; win; won; collect; recover; retrieve; pocket; steal; stole
      take; took; grab; more; extra; another; scavenge; forage; paid; given; handed; awarded; rewarded; inherit
      scoop; dig; dug; fish; pry; pull; snatch; swipe; salvage; gather; nab; bag; lift; nick; pinch; pilfer; help (himself|herself|themselves)
  apiece: each; apiece; a piece; per (person|head|player); everyone; everybody; a head; every; both; all round; all (three|four|five|six)
  portion:
    all: all; everything; whole; the rest; the lot; every
    half: half
  thing_weight: |
    (weigh|weight|wt) [of|is|:|about] # [pounds|lbs|lb|kilos|kg]; # (pounds|lbs|lb|kilos|kg)
  thing_length: "# [-] (feet|foot|ft)"
  worth: (worth|valued at) [about] #
  remedy: |
    (heal|restore|cure|give back) [you] [for] #; (heal|restore|cure|give back) [you] [for] %
  ways: "# ways"
  anyone: who; whose; anyone; anybody; someone; total; altogether; between (them|us)
everyday: [portion, coin, supply, uncounted, pair, lasting, any_gear]
loose: [apiece, portion, anyone, uncounted, pair, lasting, any_gear, coin, thing_length, remedy]
ordinary: [getting, supply]
