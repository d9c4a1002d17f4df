# The requests that hearing was tuned on, and the rulings that they call for (model-labelled). The game is Dragonhead
# unless another is named, with its test party. Every die shows 2. `after` is typed first.
plain:
- {say: "Henchman, give Ralph an easy charisma check.", rulings: [{kind: check, who: Ralph, tested: charisma}]}
- {say: "Orc one attacks Zitto, Henchman.", rulings: [{kind: attack, who: Orc 1, against: Zitto}]}
- {game: agama, say: "Henchman, Zitto needs a hard intellect check.", rulings: [{kind: check, who: Zitto, tested: intellect}]}
- {game: dragonbane, say: "Henchman, Brenna rolls persuasion with a bane.", rulings: [{kind: check, who: Brenna, tested: persuasion}]}
- {game: loot, say: "Henchman, Wren attacks goblin two.", rulings: [{kind: attack, who: Wren, against: Goblin 2}]}
- {say: "Henchman, hard dexterity check for Ralph.", rulings: [{kind: check, who: Ralph, tested: dexterity, strength: 10}]}
- {say: "Henchman, Megan makes an easy wisdom check.", rulings: [{kind: check, who: Megan, tested: wisdom, strength: 14}]}
- {say: "Zitto needs a constitution save, Henchman.", rulings: [{kind: save, who: Zitto, tested: constitution, strength: 10}]}
- {say: "Henchman, Ralph tries harder on a spirit check.", rulings: [{kind: check, who: Ralph, tested: spirit, strength: 15}]}
- {say: "Henchman, give Megan an intellect check at plus three.", rulings: [{kind: check, who: Megan, tested: intellect, strength: 17}]}
- {say: "Henchman, the giant makes a heavy muscle check.", rulings: [{kind: check, who: Giant, tested: muscle, strength: 24}]}
- {say: "Henchman, Megan takes six sharp.", rulings: [{kind: damage, who: Megan, damage: 6}]}
- {say: "Henchman, orc one takes five piercing damage.", rulings: [{kind: damage, who: Orc 1, damage: 5}]}
- {say: "The giant takes fifteen blunt, Henchman.", rulings: [{kind: damage, who: Giant, damage: 15}]}
- {say: "Henchman, Ralph is hit for nine impact.", rulings: [{kind: damage, who: Ralph, damage: 7}]}
- {say: "Henchman, the giant takes three d8 sharp.", rulings: [{kind: damage, who: Giant, damage: 6}]}
- {say: "Henchman, Zitto takes a rest.", after: Zitto takes 2, rulings: [{kind: rest, who: Zitto}]}
- {say: "Henchman, undo the last one.", after: Megan takes 4, rulings: [{kind: undo}]}
- {say: "Henchman, Zitto needs a hard spirit check to keep his nerve.", rulings: [{kind: check, who: Zitto, tested: spirit}]}
- {say: "Megan swings at orc two, Henchman.", rulings: [{kind: attack, who: Megan, against: Orc 2}]}
- {game: agama, say: "Henchman, Grudge makes an easy reflex check.", rulings: [{kind: check, who: Grudge, tested: reflex}]}
- {game: agama, say: "Henchman, the fire giant is hit for twenty sharp.", rulings: [{kind: damage, who: Fire Giant}]}
- {game: dragonbane, say: "Henchman, Tilda rolls sneaking with a bane.", rulings: [{kind: check, who: Tilda, tested: sneaking}]}
- {game: dragonbane, say: "Brenna attacks the troll with a boon, Henchman.", rulings: [{kind: attack, who: Brenna, against: Troll}]}
- {game: loot, say: "Henchman, Odo needs a terrain check for the ledge.", rulings: [{kind: check, who: Odo}]}
- {game: dragon, say: "Henchman, Jin rolls dexterity with climbing.", rulings: [{kind: check, who: Jin}]}
terse:
- {game: dragon, say: "Henchman, the warlord takes thirteen.", rulings: [{kind: damage, who: Warlord}]}
- {game: dragonbane, say: "Henchman, Oswin, spot hidden.", rulings: [{kind: check, who: Oswin, tested: spot hidden}]}
- {say: "Henchman, Zitto, dex.", rulings: [{who: Zitto, tested: dexterity, strength: 16}]}
- {say: "Henchman, Megan, luck save.", rulings: [{kind: save, who: Megan, tested: luck, strength: 15}]}
- {say: "Henchman, Ralph takes four.", rulings: [{kind: damage, who: Ralph, damage: 4}]}
- {say: "Henchman, seven sharp to orc two.", rulings: [{kind: damage, who: Orc 2, damage: 7}]}
- {say: "Megan rests, Henchman.", after: Megan takes 3, rulings: [{kind: rest, who: Megan}]}
- {say: "Henchman, undo that.", after: Ralph takes 5 sharp, rulings: [{kind: undo}]}
- {say: "Henchman, roll two d six.", rulings: [{kind: roll, total: 4}]}
- {game: agama, say: "Henchman, sense check, Zitto.", rulings: [{kind: check, who: Zitto, tested: sense}]}
- {game: dragonbane, say: "Henchman, Oswin is dazed.", rulings: [{who: Oswin}]}
- {game: dragon, say: "Henchman, bandit one takes eleven.", rulings: [{kind: damage, who: Bandit 1}]}
corrected:
- {say: "Henchman, Megan takes nine, no wait, seven sharp.", rulings: [{kind: damage, who: Megan, damage: 7}]}
- {game: agama, say: "Henchman, luck check for Ralph, I mean Grudge.", rulings: [{kind: check, who: Grudge, tested: luck}]}
- {say: "Henchman, Ralph takes three, no, five blunt.", rulings: [{kind: damage, who: Ralph, damage: 5}]}
- {say: "Henchman, wisdom check for Megan, I mean Zitto.", rulings: [{kind: check, who: Zitto, tested: wisdom, strength: 15}]}
- {say: "Henchman, Ralph makes a luck save, sorry, a spirit save.", rulings: [{kind: save, who: Ralph, tested: spirit, strength: 15}]}
- {say: "Henchman, the giant takes twelve, sorry, fourteen piercing.", rulings: [{kind: damage, who: Giant, damage: 14}]}
- {game: dragonbane, say: "Henchman, awareness roll for Tilda, no, Brenna.", rulings: [{kind: check, who: Brenna, tested: awareness}]}
compound:
- say: "Henchman, the giant takes eight blunt, then Ralph makes a muscle check."
  rulings: [{kind: damage, who: Giant, damage: 8}, {kind: check, who: Ralph, tested: muscle}]
- say: "Henchman, Megan takes two sharp and Ralph takes six blunt."
  rulings: [{kind: damage, who: Megan, damage: 2}, {kind: damage, who: Ralph, damage: 6}]
- say: "Henchman, Zitto makes a magic check, then the giant takes ten impact."
  rulings: [{kind: check, who: Zitto, tested: magic, strength: 19}, {kind: damage, who: Giant, damage: 10}]
- say: "Henchman, Megan and Ralph make a hard charisma save."
  rulings: [{kind: save, who: Megan, strength: 13}, {kind: save, who: Ralph, strength: 6}]
- game: dragonbane
  say: "Henchman, goblin one takes four damage and Oswin rolls healing."
  rulings: [{kind: damage, who: Goblin 1}, {who: Oswin, tested: healing}]
- game: loot
  say: "Henchman, Brom and Odo make a terrain check."
  rulings: [{kind: check, who: Brom}, {kind: check, who: Odo}]
