parts:
  x_class: fighter; ranger; cleric; thief; elf; halfling; barbarian; bard; <class>
  x_skill: swimming; riding; elvish; tracking; stealth; read and write
  x_xp: "(#|100|250|500|1,000|2000) (xp|XP|experience|experience points)"
  x_bought: <ability>; <ability>; <skill> [skill]; <class> [level]
  x_setting: |
    rests (recover|heal|give back) {dice} [per success|wear]; the (rest|initiative|trip|tackle|throw|direction|scarring) (die|dice) is {dice}
    (trips|tackles|throws) do {dice} [damage|per success]; (light|heavy|small|large) bursts (are|roll|use) {dice}; convalescence heals {dice} [tear]
    fire does {dice} on a (half fail|full fail|crash); deadly poison kills in {dice} hours; # on the dice table is {dice}; ties (use|are broken with) {dice}
    (classes cost # xp|base move is #); identifying (takes|costs) {dice} (minutes|silver); (initiative|a silent reaction|a flying fall) (is|uses) {dice}
examples:
  roll_up: |
    roll up a [new] [<level>] {x_class} (called|named) {newcomer} [, [with a] {dice} hit die]
    roll [me] up a [new] character [called {newcomer}] [, a {x_class}] [, hit die {dice}]
    (generate|roll up) {newcomer}, a [<level>] [<size>] {x_class} [with a {dice} hit die] [, <pronoun>]
    (create|make) a [new] {x_class} (called|named) {newcomer} with a {dice} hit die [and <combat_bonus>]
    let's roll up (a {x_class}|{newcomer} the {x_class}) [, {dice} hit die]
    roll (stats|abilities) for a new {x_class} named {newcomer}
    make [me] a {x_class} (called|named) {newcomer}, {dice} hit die [, <pronoun>]
    (make|create) a new character, {newcomer}, a {x_class}, hit die {dice}
    (add|create|new character,) {newcomer}, [a] {x_class}, (hit die {dice}|{dice} hit die)
    new character [called] {newcomer}, [a] [<level>] {x_class} with (a {dice} hit die|hit die {dice})
    roll a new character [named {newcomer}]
  condition: |
    {who} is [now] (poisoned|burning|on fire|paralyzed)
  set_field: |
    <ability> #
    [and] <ability> # [and <ability> #]
  reroll_score: |
    reroll {whose} <ability> [score]
    {who} rerolls (his|her) [low|poor] <ability> score
    reroll the <ability> score [for {who}]
    reroll <ability> for {who}
  award_xp: |
    {who} (gains|gets|earns|receives|loses|is awarded|is drained of) {x_xp} [for the {thing}]
    (give|award|grant|dock) ({who}|{group}) {x_xp} [each]
    {group} (gain|gains|get|gets|earn|lose) {x_xp} [each]
    (add|award|give) {x_xp} to ({who}|{group})
    (split|divide|share) {x_xp} (between|among) {group}
    {who} loses {x_xp}
    {who} (loses|forfeits|is docked) # (xp|experience) [to the {creature}]
    {who} (takes|receives|gets) # (xp|experience)
    {group} (lose|loses) # xp
    take {x_xp} (from|off) {who}
    (take away|deduct|subtract) {x_xp} from {who}
    the {creature} drains {x_xp} from {who}
  advance: |
    {who} (spends|uses) [his|her|some] (xp|experience) to (raise|increase|improve|boost) [his|her] {x_bought} [by # [more]|to #]
    {who} spends (xp|{x_xp}) on [his|her] {x_bought}
    {who} spends xp to take (his|her) {x_bought} to (+ #|level #|#)
    {who} buys (a point of|# points of|another point in) <ability> with xp
    {who} (levels up|goes up a level|gains a level|buys a level) [in <class>|as a <class>] [, {dice} hit die]
    level up {who} [to level #]
    {who} advances to <level> [<class>]
    {who} spends xp to (level up|go up a level|reach <level>) [in <class>]
    {who} (learns|spends xp to learn) {x_skill} [for {x_xp}]
    {who} learns {thing}
    {who} (learns|is learning|picks up the skill of) {deed}ing
    {who} (multiclasses into|multiclasses as a|takes a level in|takes a second class,) {x_class} [, {dice} hit die]
    raise {whose} <ability> [by #] (with|using) xp
    {who} (puts|wants to put|sinks|invests) (his|her|some) xp (into|in) {x_bought}
    {who} buys (a|another|#) (point|points) (of|in) <ability>
    {who} learns to (read and write|swim|ride)
    {who} (raises|improves|increases) (his|her) {x_bought} [by #] (with|using) xp
    {who} buys + # <ability>
    {who} trains (his|her) {x_bought}
  drop_training: |
    {who} (drops|abandons|gives up) (his|her|the) (<skill> skill|<class> class|<class> calling)
    drop {whose} (<skill> skill|<class> class)
  ability_modifier: |
    what's the [ability] (modifier|mod) (for|of|at) [a] [score of|<ability> of|<ability>] #?
    what (modifier|mod) (does|is) [a] [score of] # [give|get]?
    what is {whose} <ability> modifier?
    modifier for [a score of] #
  character_level: |
    what [character] level is {who}?
    (what's|what is|tell me) {whose} character level?
    what level is (a character|someone) (who has spent|with|at) {x_xp} [spent]?
    (what|which) level (is|does) {x_xp} [make you|get you]?
    character level for {x_xp}
  xp_price: |
    how much (xp|experience) (does|would) a + # (to|in) (an ability|<ability>|<skill>) cost [in total]?
    what does <level> [in a class|<class>] cost [in xp]?
    how much xp (is|for) (+ # <ability>|<level>|<skill> + #)?
    what (would|does) it cost {who} to (raise|improve) [his|her] {x_bought} [by #]?
    how much xp does {who} need (to level up|for the next level)?
    (what does|how much does|what would) <level> (in|of) (a class|a calling|<class>) cost?
    what (does|will) level # [in (a|my|this) class] cost [in xp]?
    how much is level # in a class going to cost?
    xp (cost|price) (of|for) (+ #|<level>)
  body_size: |
    (what does|how much does|how much wear does) trying (harder|hardest) cost (a <size> (creature|character|monster)|{who})?
    what's the <size_figure> (for|of) (a <size> [creature]|{who})?
    what are the multipliers for [a] <size> [size|creature]?
    how much (damage|distance) is # for a <size> creature?
    <size> size multipliers
    what does a # pound {thing} weigh for a <size> creature?
  coins: |
    what's the (move penalty|penalty|encumbrance) (for|from|of) [carrying] <coins>?
    (how much do|what do) <coins> weigh?
    how heavy (is|are) <coins>?
    (what is|what are|how much is) <coins> [and <coins>] worth [<in_coin>]?
    (what is|what's|what are) <coins> and <coins> worth [altogether|in all]?
    (convert|what's|how much is) <coins> <in_coin>
    how much (do|would) <coins> slow (you|{who}) down?
    how many (iron|silver|copper) [pieces] (is|in) <coins>?
  warmth: |
    what (does|do) # [points of] warmth (do|give|get you)?
    how many climates (is|does) # warmth [cover]?
    how cold can you go with # warmth [points]?
  dice_row: |
    what (is|does|'s) # [become] on the dice table?
    (look up|run) # (on|through) the dice table
    (turn|convert) # into (a die roll|dice)
    dice table [for] #
    what's # as a die roll?
  derive: |
    what's the combat score (for|with) muscle #, dexterity # and spirit #?
    what (is|'s) the dc (for|with) [a] luck [of] #?
    (how many hit points|what stun point|what hp) (for|with) a {dice} hit die, muscle #, constitution # and spirit #?
    (work out|calculate) [the] (combat|ac|dc|stun|hit points) (for|from) <ability> # [and <ability> #]
    (what's|work out) {whose} spell [level] limit?
    how many spell levels (can {who} memorize|for a <level> caster with <ability> #)?
  house_rule: |
    [new] house rule[:|,] {x_setting}
    (set|change|make) [a|the] house rule[:|,| so| that] {x_setting}
    <from_now_on>[,] {x_setting}
    {x_setting} [as a house rule|from now on|, house rule]
    (let's|we) house rule that {x_setting}
    (change|set) the (rest|trip|burst|fire|initiative) house rule to {dice}
    (reset|restore|clear|drop) (the|all|all the) [rest|trip|fire] house (rule|rules)
    (change|set|switch) the (rest|trip|initiative|fire|tackle) die to {dice}
    [let's say|we'll say] {x_setting}, [that's a|as a|new] house rule
    (reset|restore|clear) [the|our|my] house rules
    reset the house rule for (rests|trips|fire)
    (put|set) the house rules back to (default|normal)
    house rule: {creature}s {deed} the {thing}
  list_house_rules: |
    (list|show|show me|read me|tell me) (the|our|all|my) house rules
    what (are|'re) (the|our|my) house rules?
    (what|which) house rules (are we using|do we have|have I changed|are set)?
    house rules
    what's (the|our) house rule (for|on) (rests|trips|fire|bursts|poison)?
chatter: |
  (roll up|he rolls up|I roll up) (the|my|his) (map|carpet|sleeves|scroll|bedroll) [and put it away]; a cart rolls up to the {thing}
  {who} learns (the truth|a lesson|that the {thing} is gone|his name); {who} advances (on the {creature}|down the hall); {who} drops the {thing}
  I can't wait to level up; I need more xp; we'll do xp at the end; you never learn; I want to roll up something new one day
  that's next level; we go down to the second level of the dungeon; the warmth of the fire is lovely; it costs # gold
  my old group had so many house rules; from now on I'm bringing snacks; in my game the elves are tall; that's worth a lot
