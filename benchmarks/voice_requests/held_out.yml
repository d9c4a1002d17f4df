# Requests that hearing was not tuned on, in the form of tuned.yml (model-labelled). After tuning on one, move it there.
plain:
- {say: "Henchman, Zitto needs to make a spirit save.", rulings: [{kind: save, who: Zitto, tested: spirit}]}
- {say: "Megan attacks the giant with her sword, Henchman.", rulings: [{kind: attack, who: Megan, against: Giant}]}
- {say: "Henchman, orc two takes six piercing damage.", rulings: [{kind: damage, who: Orc 2, damage: 6}]}
- {game: agama, say: "Henchman, give me an agility check for Grudge.", rulings: [{kind: check, who: Grudge, tested: agility}]}
- {game: dragonbane, say: "Henchman, Tilda rolls acrobatics with a boon.", rulings: [{kind: check, who: Tilda, tested: acrobatics}]}
- {game: loot, say: "Henchman, give me a terrain check for Odo.", rulings: [{kind: check, who: Odo, tested: terrain}]}
terse:
- {say: "Henchman, Ralph, heavy wisdom.", rulings: [{kind: check, who: Ralph, tested: wisdom}]}
- {game: dragon, say: "Henchman, bandit one takes twelve.", rulings: [{kind: damage, who: Bandit 1}]}
corrected:
- {say: "Henchman, Ralph takes three, sorry, five blunt.", rulings: [{kind: damage, who: Ralph, damage: 5}]}
- {say: "Henchman, charisma check for Zitto, no wait, for Megan.", rulings: [{kind: check, who: Megan, tested: charisma}]}
compound:
- say: "Henchman, Megan makes a constitution save and Ralph takes two sharp."
  rulings: [{kind: save, who: Megan, tested: constitution}, {kind: damage, who: Ralph, damage: 2}]
