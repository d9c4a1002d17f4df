parts:
  height: 10; 15; 20; 30; 40; 25; twenty; sixty
  ill: |
    bleeding; exhaustion; corruption; hypothermia; asphyxiation; malnourishment; fire; exhaustion; corruption; hunger
examples:
  condition: |
    {foe} is destroyed
  look: |
    how long (until|before) {who} (bleeds out|dies|bleeds to death)
    how long (does|has) {who} (have|got) [left|to live]
    how (bad|badly hurt|badly wounded) is {who}
    (what|which) wounds does {who} have
    where is {who} (wounded|hurt)
    is {who} [still] (bleeding|wounded|on fire)
  take_wound: |
    {who} (takes|suffers|gets) (a|an open|a treated|another) wound {where}
    {who} takes (a|an open|a treated) wound to (the <part>|slot {s})
    {who} takes a wound [from the {thing}]
    {who} (is|gets) (wounded|injured) [{where}]
    {who} has (a|an open|a treated) wound {where}
    give {who} (a|an open|a treated) wound [{where}]
    (wound|injure) {who} {where}
    the {thing} wounds {who} {where}
    (a|an open|a treated) wound (for|on|to) {who} [, slot {s}]
    {who} takes # wounds [in slots {s} and {s}]
    {group} (take|takes) a wound {where}
    (mark|put|add) a wound (in|on) {who}'s (slot {s}|<part>)
    {who} (takes|suffers|loses) (#|{dice}) [damage|hit points]
    # damage to {who}
    {who} takes #
    {who} takes # (damage|points of damage|more)
  fall: |
    {who} (falls|drops|plummets|tumbles|plunges) {height} (feet|ft) [into the {thing}|down the shaft]
    {who} (falls|tumbles) (off|from|down|into) the {thing} [, {height} feet]
    {who} slips and falls {height} feet
    {who} takes a {height} foot (fall|drop)
    (a|roll a) {height} foot (fall|drop) for {who}
    {group} fall {height} feet
    (a|the) (boulder|statue|{thing}) (falls|drops) {height} feet (on|onto) {who}
    (a|the) (boulder|{thing}) (falls|lands) on {who} from {height} feet [up]
    fall damage for {who}, {height} feet
    {who} falls <feet>
  treat: |
    (treat|bandage|bind|dress|stitch|tend) {who}'s (wound|wounds|<part>|<part> wound)
    (treat|bandage) {who}'s wound {where}
    {who} (treats|bandages|binds|dresses|stitches up|tends to) {name}'s (wound|wounds|<part>)
    {who} (treats|bandages|patches up|tends to) {name}
    {who} (treats|bandages|binds) (himself|herself|{his} own wound|{his} wound|{his} <part>)
    {who} patches {name} up
    {who} gives {name} first aid
    first aid (on|for) {who}
    {who}'s wound [{where}] (is|gets) (treated|bandaged)
    (treat|bandage) (all|both) [of] {who}'s wounds
    (treat|bandage) (everyone|everyone's wounds|slot {s})
    {who} stops {name}'s bleeding
  heal: |
    (heal|cure|mend) {who}'s (wound|wounds|<part>) [{where}]
    the (potion|spell|priest|{thing}) (heals|mends|cures) {who}['s wound] [{where}]
    {who}'s (wound|<part>) [{where}] (heals|is healed|has healed|closes up)
    {who} heals [{name}] [completely|fully]
    heal (all|both) [of] {who}'s wounds
    heal {group} [fully]
    {who} drinks a potion and heals {his} (wound|<part>)
    (remove|erase|clear) {who}'s wound [{where}]
    {who} heals # [hit points]
  reopen: |
    {who}'s (wound|<part> wound) [{where}] <reopen>
    {who} (reopens|tears open) {his} wound [{where}]
    reopen {who}'s wound [{where}]
    {who}'s stitches (tear|burst)
  afflict: |
    {who} is (drowning|choking|suffocating|being strangled|starving|freezing|exhausted|on fire|dehydrated)
    {who} (starts|begins) (to drown|choking|to suffocate|drowning|to freeze|to starve)
    {who} (can't breathe|runs out of air|is dragged under)
    {foe} (chokes|strangles) {who}
    {who} (takes|gains|gets|suffers|marks) [more|another|a level of|# levels of|a slot of] (exhaustion|corruption|fatigue|hypothermia)
    {who} (takes|marks|gets) {ill} {where}
    {group} (take|takes|gain|gets) (a level|a point|# levels|a mark) of {ill}
    {who} takes # {ill}
    {group} (take|takes) exhaustion [from the {thing}]
    (mark|give) {who} [with] {ill} [{where}]
    mark {ill} (on|for) {who} [{where}]
    {who}'s {ill} (worsens|gets worse|spreads) [again|by #]
    (worsen|advance|spread) {who}'s {ill}
    the {ill} (spreads|worsens) [on {who}|for {who}]
    {who} (bleeds|keeps bleeding|loses more blood|gets worse)
    {who} (is|gets) (corrupted|tainted) [{where}]
    the {thing} corrupts {who}['s <part>]
    ({who}'s|the) <item> (catches fire|ignites|is on fire|bursts into flames|is set alight|starts burning)
    {who} (catches fire|is set on fire|goes up in flames) [{where}]
    the {thing} (sets fire to|ignites) {who}'s <item>
    {who} (is|are) exposed to [the] [extreme|bitter|freezing] cold
    {group} (is|are) (exposed to extreme cold|out in the cold|caught in a blizzard|freezing)
    {who} (goes|has gone|spends) <days> <lacking>
    {who} (hasn't eaten|has had no water|has no food|goes hungry) for <days>
    <days> <lacking> for {group}
    mark {who}'s slot {s}
    add [a level of|one] {ill} to {who}
    add {ill} to {who}['s slot {s}]
    {who} hasn't had (food|water|a drink) (for|in) <days>
  relieve: |
    {who} (can breathe|can breathe again|surfaces|comes up for air|stops choking|is pulled out of the water)
    {who} is no longer (drowning|choking|on fire|burning|freezing|exhausted|corrupted|starving|cold)
    {who} (is|gets) (doused|extinguished|put out) [with water]
    {name} (douses|smothers|extinguishes|puts out) ({name}|the fire on {name}|{name}'s <item>)
    (put out|douse|smother) (the fire on {who}|{who}|the flames|{who}'s <item>)
    {name} (throws|pours|dumps) water (on|over) {name}
    the (fire|flames) [on {who}] (is out|goes out|are put out)
    {who} (warms up|is warming up|gets out of the cold|is out of the cold|finds shelter) [by the fire]
    {group} (warm up|get out of the cold|are out of the cold)
    (clear|remove|cure|cleanse|lift|erase) {who}'s {ill} [{where}]
    (clear|remove) (#|a) (mark|slot|level) of {ill} from {who}
    {who} (recovers from|is cured of|is cleansed of|is rid of) {his} {ill}
    the (priest|{thing}) (cures|cleanses|purges) {who}'s {ill}
    {who}'s {ill} (eases|improves|fades|recedes|is gone|is cured)
    (clear|erase|remove|wipe) {who}'s [terrain] marks
    unmark {who}'s slot {s}
    {who} (recovers|sheds|loses|shakes off|sleeps off) (#|one|a level of|some) {ill}
    {who} (is not|isn't) (cold|freezing|on fire|drowning|choking) (any more|anymore|now)
    {who} gets {his} head above water
    {who} (is fed|eats {his} fill|gets a proper meal)
  roll_on_ground: |
    {who} <roll_out>
    {who} rolls on the (ground|floor) [to put (out the fire|the flames out|(himself|herself) out)]
    {who} (stops, drops and rolls|drops and rolls)
    {who} spends {his} turn rolling (on the ground|around)
    {who} rolls on the ground and (gets|rolled) {s}, {s} and {s}
    I roll on the ground
chatter: |
  it's freezing in here, can we shut the window
  I'm starving, when is the food coming
  I'm exhausted, long week at work
  I'm drowning in emails
  I have a bit of a cold
  the fire crackles in the hearth
  you're on fire tonight
  my tea has gone cold
  the mayor is corrupt
  my brother fell off his bike
  night falls over the {thing}
  the room falls silent
  the ceiling is # feet high
  the pit is {height} feet deep
  time heals all wounds, says the old man
  my treat, I'll pay
  that wound looks nasty
  bleeding is brutal in this game
  my <part> hurts from the gym
  {who} shakes {his} head
  {who} lends a hand
  the rumor spreads through town
  this keeps getting worse
  Mark is running late
