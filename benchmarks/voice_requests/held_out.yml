# Requests that hearing was not tuned on, in the form of tuned.yml (model-labelled). After tuning on one, move it there.
plain:
- {say: "Henchman, give Ralph an easy charisma check.", rulings: [{kind: check, who: Ralph, tested: charisma}]}
- {say: "Orc one attacks Zitto, Henchman.", rulings: [{kind: attack, who: Orc 1, against: Zitto}]}
- {game: agama, say: "Henchman, Zitto needs a hard intellect check.", rulings: [{kind: check, who: Zitto, tested: intellect}]}
- {game: dragonbane, say: "Henchman, Brenna rolls persuasion with a bane.", rulings: [{kind: check, who: Brenna, tested: persuasion}]}
- {game: loot, say: "Henchman, Wren attacks goblin two.", rulings: [{kind: attack, who: Wren, against: Goblin 2}]}
terse:
- {game: dragon, say: "Henchman, the warlord takes thirteen.", rulings: [{kind: damage, who: Warlord}]}
- {game: dragonbane, say: "Henchman, Oswin, spot hidden.", rulings: [{kind: check, who: Oswin, tested: spot hidden}]}
corrected:
- {say: "Henchman, Megan takes nine, no wait, seven sharp.", rulings: [{kind: damage, who: Megan, damage: 7}]}
- {game: agama, say: "Henchman, luck check for Ralph, I mean Grudge.", rulings: [{kind: check, who: Grudge, tested: luck}]}
compound:
- say: "Henchman, the giant takes eight blunt, then Ralph makes a muscle check."
  rulings: [{kind: damage, who: Giant, damage: 8}, {kind: check, who: Ralph, tested: muscle}]
