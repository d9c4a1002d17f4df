# Checks, saves and challenges, and what can be said about any risk roll.
names:
  difficulty:
    easy: simple
    normal: regular; ordinary; average; standard
    hard: difficult; tough; tricky
    heavy: very hard; really hard
    horrendous:
    herculean:
    impossible:
terms:
  check_word: check; test; risk roll; ability roll
  save_word: save; saving (throw|roll)
  challenge_word: challenge; contest; opposed; contested; pit @; arm wrestle
  versus: beat @; against; versus; opposed by; contested by; resisted by; (oppose|resist|counter|defend) [it] with
  defence: |
    (against|versus) [a|an|that] [fixed|flat] #
    (against|versus) [a|an] (break|defence|defense|strength|target|difficulty|dc|ac) [of] #
    (beat|top|exceed) [a|an] #
    (dc|difficulty|target|defence|defense|break) [number] [is|of|'s] [a] #
  score: |
    <ability> [score] [of|is] #
    (with|has|have) [a|an] # [in] <ability>
    score (of|is) #
  harder:
    1: |
      harder; # (step|rung|level|notch) (harder|tougher|worse); (a|one) (step|rung|level|notch) (harder|tougher|worse)
      (made|make it|make that|make things|it is|it 's|that 's|but|a bit|a little) (harder|tougher)
      tougher; more difficult; harden; (with|at) [a] disadvantage
    -1: |
      easier; # (step|rung|level|notch) (easier|better); (a|one) (step|rung|level|notch) (easier|better)
      (made|make it|make that|make things|it is|it 's|that 's|but|a bit|a little) easier
      less difficult; eased; (with|at) [an] advantage
  modifier:
    1: |
      plus [a|another] # [bonus|modifier]; (add|adding) [a|another] #; bonus of [plus] #; # [point] bonus
      an extra #
    -1: |
      minus [a|another] # [penalty|modifier]; (subtract|take off|take away|deduct) #; penalty of [minus] #
      # [point] penalty; negative #
  bonus_word:
    class: class [bonus|level]; level; level bonus
    skill: skill [bonus]
    any: bonus; training
  claim: (add|count|include|apply) [in|half|half of] (his|her|its|their|your|my); (can|may|get to) add
  half: half; halved; partial credit; half value
  effort:
    1: |
      try [a bit|a little|even] harder; try [really|extra|very] hard; (push|exert) (himself|herself|itself|themselves|yourself|myself)
      (with|put in) [some] extra effort; extra effort; (an extra|a second|two|2) sign (die|dice); (dig|dug) deep
    2: |
      try [his|her|its|their|your|my|the] [very] hardest; try as hard as (he|she|it|they|you|i) (can|possibly can)
      (give|gave) it (everything|all|his all|her all|its all|their all|your all|my all); all out; (maximum|max|full) effort
      with all (his|her|its|their|your|my) (might|strength); (three|3) sign dice
  risk:
    slacker: slacker [roll|die|dice]
    reaper: |
      reaper [roll|dice]; all [of] [the] [five|5] risk dice; (every|each) risk die; all (the|five|5) dice; (maximum|max|full) risk
  risking: risk; (as|for) [his|her|its|their|your|my|the|a] risk [die|dice]
  light:
    daylight: daylight; sunlight; broad daylight; (bright|full|midday|noon) sun; in the sun
    normal: torchlight; lamplight; candlelight; (torch|lantern|candle|lamp|normal) light; by (torch|lantern|candle); well lit
    dim: |
      (dim|low|poor|faint|bad|half) (light|lighting); dimly lit; moonlight; twilight; in the (gloom|dusk); (it|light) ('s|is) [pretty|quite] dim
    dark: |
      in [the|total|complete|utter|pitch] (dark|darkness); pitch (black|dark); (total|complete|utter) darkness
      (it|room) ('s|is) [completely|totally] dark; (with no|without a|without any|without) light
  sense:
    sight: to (see|spot|look|read|notice); by sight
    other: to (hear|listen|smell|feel|taste); by (ear|hearing|smell|touch|sound)
    blind: blindfolded; while (blind|blinded); with (his|her|your|their) eyes (shut|closed)
  running: |
    (while|whilst|after) (running|sprinting); (on|at) (the|a) [full|dead] (run|sprint); (he|she|it|they|you) (is|'s|are|'re) running
  middle: |
    (take|took|use|go with|with) the (middle|average); (take|took) middle; middle (roll|result)
  one_roll: |
    (one|1|a single|the same|a shared|a group) [risk] roll [between|for|among] [them|them all|all|all of them|both|the lot|everyone]
    roll [just] once [for] [them|them all|all|all of them|both]; share (a|one|1|the) [risk] roll
  surface:
    none: (onto|on|into|in) [a|the|deep] (water|snow|hay|haystack|snowdrift|lake|river|pond|pool|sea|moat|straw)
    impact: (onto|on|into|in|to) [the|soft] (grass|dirt|mud|sand|earth|turf|lawn|soil)
    blunt: |
      (onto|on|to) [the|hard|bare] (stone|slate|cobblestone|cobble|flagstone|pavement|marble|brick|tile)
      (onto|on|to) [a|the] (hard|wooden|rock|dungeon|stone|slate|marble) floor
    mixed: (onto|on|into) [the|some] [broken|jagged] (timber|rocks|rubble|debris)
    sharp: (onto|on|into) [the|some|a pile of] (broken glass|glass|weapons|blades)
    piercing: (onto|on|into) [the|some|iron|a bed of|a pit of|a pit full of] (spikes|stalagmites|stakes); (spiked|spike) pit
modifiers: [difficulty, harder, modifier, effort, risk, light, running, middle, defence, one_roll]
everyday: [difficulty, harder]
loose: [versus, half, sense, risking]
own: [reaper roll, slacker roll, try harder, try hardest, risk die, sign die]
