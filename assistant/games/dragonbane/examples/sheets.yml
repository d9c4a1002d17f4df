parts:
  arm: <weapon>; <weapon>; <weapon>; rusty <weapon>; heavy <weapon>; {thing}
  figures: |
    , % [damage]
    , % <damage_type> [, <durability>]
    (that does|doing|with|for) % damage
    , %, <weapon_range>
    , % damage, (using|uses|skill) <skill>
    , % <damage_type> damage, <durability>, <needs_strength>
  charm: fireball; lightning bolt; gust of wind; treat wound; healing touch; {thing}; {thing} ward; <spell>
  workings: |
    , % damage [, <per_level>]
    , <skill=elementalism>, % damage [, <no_armor>]
    , (heals|which heals) % [, <per_level>]
    , an <skill=animism> spell [that <lasts>]
    (as|,) a [magic] trick
    , a reaction [, <no_levels>]
  maul: bite; tail swipe; acid spit; roar; crushing hug; {thing}; <monster_attack>
examples:
  add: |
    add {newcomer} [,|with] <attribute> #, <attribute> #, <attribute> #, <skill> # [,|and] <skill> # [, armor #]
    add {newcomer}, <attribute> # <attribute> # <attribute> # <skill> # <skill> #
    add # {creature}s, # hp, armor #, <skill> #, <skill> #
    add a monster called {newcomer} [,|with] # hp, armor #, ferocity #
  set_field: |
    {who} has <skill> #, <skill> # and <skill> #
    {who} has <skill> [at|of] #
    {who}'s <skill> is [now] #
  arm: |
    (give|hand) {who} a {arm} {figures}
    give {who} a <weapon>
    {who} (has|carries|wields|buys|finds|picks up|gets|fights with) a <weapon> [{figures}]
    {who} (has|carries|wields) a {arm} {figures}
    {who} is armed with a <weapon> [{figures}]
    {group} (have|carry) <weapon> [{figures}]
    give {group} <weapon> {figures}
    (arm|equip) {who} with a <weapon> [{figures}]
    {who}'s <weapon> (does|is) % [damage]
    {who}'s <weapon> has (<durability>|<weapon_range>)
    add a <weapon> to {who}['s sheet] [{figures}]
    {who} gets a weapon called {thing} {figures}
  give_shield: |
    give {who} a [small|large] shield [, <durability>]
    {who} (has|carries|buys|picks up|gets) a shield [with <durability>]
    {who}'s shield has <durability>
  handle: |
    {who} <handles> (his|her|the) (<weapon>|shield)
    {who} (draws|drops|loses|breaks|repairs|switches to) (his|her|the) <weapon>
    {who}'s (<weapon>|shield) (breaks|is broken|is repaired|is fixed|is mended|is no longer broken)
    (repair|fix|mend|remove|take away|break) {who}'s (<weapon>|shield)
    the smith (repairs|fixes) {who}'s <weapon>
    I draw my <weapon>
  set_metal: |
    {who} <metal>
    {who} (puts|stows) (the|his|her) metal away
    {who} (has|is wearing|is holding) metal [at hand|armor]
    {who} has no metal [on him|at hand]
  armor_banes: |
    {who}'s (armor|armour|chainmail|helmet) gives [him|her] a bane (on|to) <skill> [and <skill>]
    {who} has an armor bane on <skill>
    {who}'s armor banes are <skill> and <skill>
    {who}'s armor gives no banes
  mark_skill: |
    (mark|tick) <skill> [for advancement] for {who}
    mark {who}'s <skill> [for advancement]
    {who} (marks|ticks) <skill> [and <skill>]
    (give {who}|{who} gets) (a|an advancement) mark (in|on) <skill>
    unmark {who}'s <skill>
    (remove|erase) the mark (on|from) {who}'s <skill>
  learn_spell: |
    {who} (learns|knows) {charm} {workings}
    {who} learns [the spell|the trick] {charm}
    {who} (knows|learns|has) a (spell|trick) called {charm} [{workings}]
    teach {who} the spell {charm} [{workings}]
    give {who} (the spell|a spell called) {charm} [{workings}]
    new spell for {who}: {charm} [{workings}]
  forget: |
    {who} (forgets|unlearns|no longer knows) <spell>
    (remove|delete) {who}'s (<spell>|<monster_attack>) [spell|attack]
    remove (<spell>|<monster_attack>) from {who}
  add_entry: |
    give {foe} (a monster|an|another) attack [called|,] {maul}, % [damage] [, <condition>] [, <allows>]
    {foe} (has|gets) (a monster|an|a new) attack called {maul} [, % damage] [, <allows>]
    new [monster] attack for {foe}: {maul}, (%|<condition>) [, <allows>]
    add (an|a monster) attack to {foe} called {maul} (for|that does) % [and leaves them <condition>]
chatter: |
  <skill> #
  <attribute> #
  (and|with) <skill> #
  you learn something every day
  {who} learns that the {thing} is empty
  {who} knows the innkeeper
  I know, right
  let me draw the map
  {who} drops the {thing}
  {who} picks up the {thing} and sniffs it
  there is a rusty <weapon> on the wall
  the smith sells a fine shield
  I listen to a lot of metal
  the door is made of iron
  mark my words
  that's a neat trick
