# Checks, saves and challenges, and what can be said about any risk roll.
names:
  difficulty:
    easy: simple; trivial; easy peasy; very easy; ez
    normal: regular; ordinary; average; standard; straight; plain; moderate
    hard: difficult; tough; tricky; challenging; hrd
    heavy: very hard; really hard; very difficult; super hard; hvy
    horrendous: extremely hard
    herculean: nearly impossible
    impossible:
terms:
  knack:    # what other games call a skill, by the ability that it falls under
    muscle: |
      athletics; athletic; swim; lift; lifting; mussel; brute force; power; bend bars; open doors; rowing; wrestling; brawling; grapple
    constitution: |
      vigour; vigor; health; poison; disease; concentration; death; fort; hardiness; grit; stomach; physique; drinking; vitality
    dexterity: |
      acrobatics; acrobatic; balance; stealth; sneak; sleight of hand; sleight; climb; riding; ride; lockpicking; pick locks; deftness
      nimbleness; thieves ['] tools; tinker 's tools; tools; speed; quickness; decks; move silently; tumbling; evade; dodge; thievery
      ref; coordination; finesse; initiative; crafting; disable device; disarm traps; breath
    intellect: |
      arcana; history; investigation; investigate; nature; religion; lore; knowledge; brains; reason; navigation; memory; appraise
      languages; decipher; logic; occultism; engineering; alchemy; education; research; idea; intel; myths; herbalism; recall
    wisdom: |
      insight; survival; medicine; healing; first aid; animal handling; awareness; notice; listen; spot [hidden]; track; wits
      search; sense motive; intuition; observation; hunting; foraging; bushcraft; alertness; hearing; streetwise; perceive
    charisma: |
      persuasion; persuade; deception; bluff; intimidation; intimidate; performance; perform; charm; diplomacy; presence; haggle
      storytelling; barter; bartering; negotiation; leadership; etiquette; seduction; fast talk; disguise; social
    spirit: will; composure; courage; nerve; bravery; fear; sanity; faith; discipline; horror
    magic: spell; spellcraft; spellcasting; sorcery; wand
    luck: fortune; fate; chance
  save_word: save; saving (throw|roll)
  defence: |
    (against|versus) [a|an|that] [fixed|flat] #
    (against|versus) [a|an] (break|defence|defense|strength|target|difficulty|dc|ac) [of] #
    (dc|difficulty|target|defence|defense) [number] [is|of|'s] [a] #
  harder:
    1: |
      harder; # (step|rung|level|notch) (harder|tougher|worse); (a|one) (step|rung|level|notch) (harder|tougher|worse)
      tougher; more difficult; harden; disadvantage; disadv; dis; (a|one) bane; bane; inside (its|his|her) reach
    -1: |
      easier; # (step|rung|level|notch) (easier|better); (a|one) (step|rung|level|notch) (easier|better)
      less difficult; eased; advantage; adv; (a|one) boon; boon; inspiration
  modifier:
    1: "plus [a|another] # [bonus|modifier]; bonus of [plus] #; # [point] bonus; an extra #"
    -1: "minus [a|another] # [penalty|modifier]; penalty of [minus] #; # [point] penalty; negative #"
  training:
    class: (add|count|use) (his|her|your|my|their) class [bonus|level]; class [bonus|level]; (his|her|its|your|my|their) level; level bonus; proficiency [bonus]; proficient
    skill: skill bonus; (his|her|its|your|my|their) skill
  half: half; halved; partial credit; half value
  effort:
    1: |
      try [a bit|a little|even] harder; try [really|extra|very] hard; (push|exert) (himself|herself|itself|themselves|yourself|myself)
      (extra|more|some) effort; (an extra|a second|two|2) sign (die|dice); (dig|dug) deep; really try; strain; reckless; recklessly
      (give|gave) it some welly; (put|puts) (his|her|your|my|their) back into it
    2: |
      try [his|her|its|their|your|my|the] [very] hardest; [try] as hard as (he|she|it|they|you|i) (can|possibly can); hardest
      (give|gave) it (everything|all|his all|her all|its all|their all|your all|my all); all out; (maximum|max|full) effort
      with all (his|her|its|their|your|my) (might|strength); (three|3) sign dice; strain every (sinew|muscle|nerve)
      (all|everything) (he|she|it|they|you|i) ('s|'ve|has|have) [got]
  risk:
    slacker: slacker [roll|die|dice]; play it safe; smallest risk die
    reaper: |
      reaper [roll|dice]; all [of] [the] [five|5] risk dice; (every|each) risk die; all (the|five|5) dice; (maximum|max|full) risk
  light:
    daylight: daylight; sunlight; broad daylight; (bright|full|midday|noon) sun; in the sun
    normal: torchlight; lamplight; candlelight; (torch|lantern|candle|lamp|normal|good) light; by (torch|lantern|candle); well lit
    dim: |
      (dim|low|poor|faint|bad|half) (light|lighting); dimly lit; moonlight; starlight; twilight; in the (gloom|dusk); dim; near darkness
    dark: |
      in [the|total|complete|utter|pitch] (dark|darkness); pitch (black|dark); (total|complete|utter) darkness
      (it|room) ('s|is) [completely|totally] dark; (with no|without a|without any|without) light
  sense:
    sight: to (see|spot|look|read|notice); by sight
    other: to (hear|listen|smell|feel|taste); by (ear|hearing|smell|touch|sound)
    blind: blindfolded; while (blind|blinded); with (his|her|your|their) eyes (shut|closed)
  running: (while|whilst|after) (running|sprinting); (on|at) (the|a) [full|dead] (run|sprint)
  middle: (take|took|use|go with|with) the (middle|average); (take|took) middle; (middle|average) (roll|result|damage)
  one_roll: |
    (one|1|single|the same|shared) [risk] roll [between|for|among] [them|them all|all|all of them|both|the lot|everyone]
    roll [just] once [for] [them|them all|all|all of them|both]; share (a|one|1|the) [risk] roll
  each: quietly; carefully; each; ea; apiece; a piece; a head; per (person|head|player|character); all round; separately; individually; together
  surface:
    none: water; snow; hay; haystack; snowdrift; lake; river; pond; pool; sea; moat; straw; net; mattress; something soft; canal; stream; creek
    impact: grass; dirt; mud; sand; earth; turf; lawn; soil; moss; bushes; ground; muck; leaf; leaves; field
    blunt: |
      stone; slate; cobblestone; cobble; flagstone; flags; pavement; marble; brick; tile; deck; floor; floorboards; planks; boards
      street; road; ice; stairs; steps; rock floor; hard ground
    mixed: timber; rock; rubble; debris; scree; boulder; crate
    sharp: glass; weapons; blades
    piercing: spike; stalagmite; stake; spears; railings
modifiers: [difficulty, harder, modifier, effort, risk, light, running, middle, defence, one_roll]
everyday: [difficulty, harder, knack, surface]
loose: [sense, each, surface]
own: [reaper roll, slacker roll, try harder, try hardest, risk die, sign die]
