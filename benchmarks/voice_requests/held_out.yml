# Requests that hearing was not tuned on, in the form of tuned.yml (model-labelled). Keep it so: don't tune on them.
plain:
- {say: "Henchman, Zitto needs a hard spirit check to keep his nerve.", rulings: [{kind: check, who: Zitto, tested: spirit}]}
- {say: "Megan swings at orc two, Henchman.", rulings: [{kind: attack, who: Megan, against: Orc 2}]}
- {game: agama, say: "Henchman, Grudge makes an easy reflex check.", rulings: [{kind: check, who: Grudge, tested: reflex}]}
- {game: agama, say: "Henchman, the fire giant is hit for twenty sharp.", rulings: [{kind: damage, who: Fire Giant}]}
- {game: dragonbane, say: "Henchman, Tilda rolls sneaking with a bane.", rulings: [{kind: check, who: Tilda, tested: sneaking}]}
- {game: dragonbane, say: "Brenna attacks the troll with a boon, Henchman.", rulings: [{kind: attack, who: Brenna, against: Troll}]}
- {game: loot, say: "Henchman, Odo needs a terrain check for the ledge.", rulings: [{kind: check, who: Odo}]}
- {game: dragon, say: "Henchman, Jin rolls dexterity with climbing.", rulings: [{kind: check, who: Jin}]}
terse:
- {say: "Henchman, roll two d six.", rulings: [{kind: roll, total: 4}]}
- {game: agama, say: "Henchman, sense check, Zitto.", rulings: [{kind: check, who: Zitto, tested: sense}]}
- {game: dragonbane, say: "Henchman, Oswin is dazed.", rulings: [{who: Oswin}]}
- {game: dragon, say: "Henchman, bandit one takes eleven.", rulings: [{kind: damage, who: Bandit 1}]}
corrected:
- {say: "Henchman, the giant takes twelve, sorry, fourteen piercing.", rulings: [{kind: damage, who: Giant, damage: 14}]}
- {game: dragonbane, say: "Henchman, awareness roll for Tilda, no, Brenna.", rulings: [{kind: check, who: Brenna, tested: awareness}]}
compound:
- game: dragonbane
  say: "Henchman, goblin one takes four damage and Oswin rolls healing."
  rulings: [{kind: damage, who: Goblin 1}, {who: Oswin, tested: healing}]
- game: loot
  say: "Henchman, Brom and Odo make a terrain check."
  rulings: [{kind: check, who: Brom}, {kind: check, who: Odo}]
