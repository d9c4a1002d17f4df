parts:
  roll: roll; check; test
  with: |
    (with|using|plus) <skill>
    with (his|her|your) <skill> [skill]
    with <skill> and <skill>
  tweak: |
    with <bonus_dice>
    , <bonus_dice>
    at <difficulty>
    , <difficulty>
    , <bare_difficulty>
    at <target_number>
    , (he|she|you) needs # successes
    , <needed>
    and needs # successes
  faces: |
    #, #, # and #
    # # # # #
    #, #, #
    a #, a # and a #
  stat: <stat>; <stat>; <stat>; <primary>
  deed: |
    climb the {thing}; spot the {thing}; lift the {thing}; notice anything; talk them round; keep (his|her) footing
    sneak past the {thing}; jump the gap; remember the legend; force the {thing} open
examples:
  check: |
    {who} rolls {stat}
    {who} rolls {stat} {with}
    {who} rolls {stat} [{with}] {tweak}
    {who}, roll {stat} [{with}] [{tweak}]
    {who}, (make|give me) a {stat} {roll} [{with}] [{tweak}]
    {who} makes a {stat} {roll} [{with}] [to {deed}]
    {who}, {stat} {roll} [{with}] [{tweak}]
    {stat} {roll} for {who} [{with}] [{tweak}]
    {stat} {roll} [{with}] (for|from) {who}
    {stat} {with} [for {who}]
    (give me|make|roll me|I need|let's have|let's see) a {stat} {roll} [{with}] [from {who}]
    roll {stat} [{with}] [for {who}] [{tweak}]
    roll {who}'s {stat} [{with}]
    roll your {stat} [and <skill>]
    {who} {stat} [<skill>]
    {who} <stat> <skill> {tweak}
    {group} (roll|rolls|give me|make) [a] {stat} [{roll}] [{with}]
    can I get a {stat} {roll} [{with}] from {group}
    {who} tries to {deed}, {stat} [{with}]
    {who} (uses|tests|tries) (his|her) {stat} [{with}] to {deed}
    have {who} roll {stat} to {deed}
    that's a {stat} {roll} [{with}]
    {who} needs # successes on {stat} [{with}]
    {who} gets [at least] # successes on {stat} [{with}]
    # successes (on|with) {who}'s {stat}
    [at least] # successes for {who} on {stat} [{with}]
    {who} on a {stat} {roll} [{with}]
    (make|give me) a <skill> {roll} [for {who}]
    {who} (rolls|makes a) <skill> [{roll}]
    {who} makes a <vague> {stat} {roll}
    {who} rolled {faces} (on|for) {stat} [{with}]
    {stat} {roll} for {who}, (he|she) (got|rolled) {faces}
    {who} <scored> on {stat}
    {who} (makes|gets|takes) a (free|diceless) {stat} {roll} [{with}]
    (free|diceless) {stat} {roll} [{with}] [for {who}]
    {who} (glances about|listens|has a look), (free|as a diceless action), {stat} {with}
    {who} (uses|spends) (his|her) <diced> (on|for) a {stat} {roll} [{with}]
    {who} <trade> [phases] to roll {stat} [{with}] [now]
    {who} <break_hold> to roll {stat}
    {who} rolls <stat> (for|to get) <extra_movement>
    {who} (sprints|dashes|runs flat out) [for the {thing}]
    {who} (wants|goes for|needs) extra movement [, <stat>]
    {who} tries to {deed} with <skill>
    <check_word> [for {who}]
  roll_pool: |
    roll # dice [at <target_number>] [with <skill_points>]
    roll a pool of # [, <unskilled>]
    # dice (against|versus) # [, <skill_points>]
    give me # dice, <target_number>, <needed>
    throw # dice <unskilled>
    # successes on # dice
    a pool of # dice with <skill_points>
  walk: |
    how (far|fast) (can|does) {who} (move|go|walk|run|get) [in a phase]
    how many hexes (can|does) {who} (move|get|cover|have)
    what is {who}'s (move|movement)
    {who} <move_word> # hexes [toward the {thing}]
    {who} (moves|runs|steps) [back|up|forward] # hexes
    move {who} # hexes [closer]
    {who} moves # hexes (to|towards|away from) {foe}
    can {who} move # hexes
  damage: |
    {who} takes # [damage]
    {who} takes (#|{dice}) [more|points of damage|hit points] [from the {thing}]
    {who} takes another # [damage]
    {who} (suffers|loses) (#|{dice}) [hp|hit points|damage]
    {group} (take|takes) (#|{dice}) [damage] [each]
    {who} (is|gets) (hit|struck|slashed|stabbed|burned|shot|clubbed|crushed) for (#|{dice}) [damage]
    {who} is hit for #
    {who} (is|gets) hit by the {thing} for #
    the {thing} <struck> {who} for (#|{dice})
    {foe} <struck> {who} for # [damage]
    (hit|hurt) {who} for #
    {who} takes a hit for #
    (deal|inflict|do) # [damage] (to|on) {who}
    the {thing} (deals|does) (#|{dice}) [damage] to {who}
    # damage (to|for|on) {who}
    {who}, # damage
    (that's|it's) # [points of] damage [to {who}]
    (knock|take) # [hp] off {who}
    you take # [damage]
    {who} takes # [damage] <resisted>
    {who} is hit for #, <resisted>
    {who} takes [some] damage
  death_check: |
    <death_check> for {who}
    {who} (makes|rolls|needs) (a|another|his|her) <death_check>
    {who}, [make a|give me a] <death_check>
    (roll|make|give me) (a|another) <death_check> [for {who}] [{tweak}]
    roll {who}'s <death_check>
    {who} rolled {faces} (on|for) (his|her|the) <death_check>
    {who} (passes|survives) (a|his|her) <death_check>
  heal: |
    {who} heals (#|{dice}) [hp|hit points|damage]
    {who} (regains|recovers|gets back) (#|{dice}) [hp|hit points]
    {who} gets # [hit points] back
    (heal|cure) {who} [for|by] (#|{dice})
    {who} is healed (for|by) #
    the {thing} (heals|restores) {who} [for] #
    {who} heals {who} for #
    restore # [hp|hit points] to {who}
    {group} (heal|heals|recover) # [each]
    {who} drinks a potion and heals {dice}
    (heal|restore) {group} <fully>
    {who} is (back to full|fully healed|good as new)
    {group} (rest|rests) and (heal|heals) <fully>
    {who} heals
    {group} (rest|rests|sleep|recuperates|make camp) [for the night|until morning]
  first_aid: |
    {who} gives {who} [some] first aid [{tweak}]
    {who} (does|uses|tries|performs|rolls) first aid on {who} [with <skill>]
    {who} gives first aid to {who}
    first aid (from|by) {who} (on|for|to) {who}
    first aid on {who}
    {who} (bandages|treats|tends|tends to|patches up|stitches up) {who} [{tweak}]
    {who} (patches|fixes) {who} up
    {who} (binds|dresses|tends) {who}'s wounds
    {who} (bandages|treats) (himself|herself)
    {who} tries to (bandage|treat|patch up) {who}
    {who} <trade> phases to give {who} first aid
    {who} rolls <stat=intelligence> (for|to give) first aid (on|to) {who}
    {who} gives {who} first aid and (rolls|got) {faces}
chatter: |
  my character has way more <stat> than yours
  I should have put more points into <skill>
  <stat> is such a dump stat
  I never roll well on <stat>
  these dice hate me tonight
  that was a lot of successes
  has anyone seen my other d10
  I don't mind, you pick
  never mind the body, what's in the chest
  give me strength
  the rest of you can wait
  I didn't sleep well
  he has the grace of a drunken ox
  I have no energy today
  to your health, everyone
  I'm at my wit's end with this printer
  we did tai chi in the park
  the monks teach the balance of yin and yang
  what's the status on the pizza
  let's resolve this after the break
  there's a first aid kit in my car
  I'm dying for a cup of tea
  {who} has a lot of <stat> for a scholar
  {who} takes a seat by the {thing}
  {who} takes # steps toward the {thing}
  {who} takes a deep breath
  let's take # minutes
  time heals all wounds, says the old man
  the village is # days away
  the innkeeper treats you to dinner
  {who} is good at <skill>
  they meet a lot of resistance at the gate
  I'm not very social this week
