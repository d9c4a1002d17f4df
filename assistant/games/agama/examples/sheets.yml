parts:
  arm: <weapon>; <weapon>; <weapon>; <unarmed>; cleaver; rusty <weapon>; war pick; flame breath
  does: "% <damage_type>; <damage_type> %; % <damage_type> damage; %"
  knack: <feat>; tumble; leg lock; triple combo; sleight of hand; smoke screen; {thing} lore
  trade: <calling>; <calling>; pirate; alchemist; scout
  some: "plus # d; minus # d; +#d; -#d; # dice; #; <die_modifier>"
examples:
  set_field: |
    {who} is (down|back) to # (hp|hit points)
    {who} has # (hp|hit points|pow) left
    {who}'s (<calling>|<ability>|agility|attack) is %
    {who} has (<calling>|<ability>|agility|attack) %
    {who} has (walk|swim|fly) #
    {who} has # mojo
  look: |
    how (many hit points|much pow|much mojo|many wounds) (does|has) {who} (have|got) [left]?
  add: |
    add (an orc|a goblin|# bandits|# wolves|an ogre|Brunna) with attack %, AC #, # hp and a <weapon> [for] {does}
    add (Brunna|Tobin|Mirelle), [a <calling>,] <ability> %, <ability> %, agility %, attack %
    add (# orcs|# guards|a troll) with <weapon>, {does}
  whole_modifier: |
    {who} (gets|gains|takes|suffers|picks up) <whole> {some}
    {who} (gets|gains|takes) {some} [of] <whole>
    give ({who}|{group}) <whole> {some}
    <whole> {some} (for|to|on) ({who}|{group})
    {group} (get|gain) <whole> {some}
    the (spell|ale|{thing}|blessing) gives {who} <whole> {some}
    {who} (blesses|inspires) {who} (for|with) zeal {some}
    {who} has <whole> (+|-)#d
    {who} (gets|gains) [some] <whole>
    {who} is (encumbered|delirious) [, {some}]
    {who} sobers up
    {who} (loses|sheds|shakes off) (his|her|{some}) <whole>
    {who}'s <whole> (wears off|is gone|fades)
    (clear|remove) {who}'s <whole>
  arm: |
    (give|hand) {who} a {arm} [,] {does}
    give {who} a {arm}, {does}, <aspect> [, <aspect>]
    (give|hand) {who} a <weapon>
    {who} (has|carries|wields|buys|finds|picks up|gets) a <weapon>
    {who} (has|carries|wields|gets) a {arm} (,|that does|doing|for) {does} [with <aspect>]
    {who} is armed with a {arm} [, {does}]
    {group} (have|carry) <weapon> [, {does}]
    (arm|equip) {who} with a {arm} [{does}]
    {who} (has|gets|knows) a [new] (weapon|attack|spell) called {arm}, {does} [, <calling> <die_modifier>]
    {who} (has|gets|knows|learns) a [new] (weapon|attack|spell) (called|named) {arm}
    give {who} a [new] (weapon|attack|spell) (called|named) {arm} [, {does}]
    {who}'s <weapon> (does|is) {does}
    {who}'s <weapon> (has|is) <aspect>
    add a {arm} [{does}] to {who}['s sheet]
  learn: |
    {who} (learns|has|gets|knows) the feat {knack} [, <calling>] [at] [<die_modifier>]
    {who} learns {knack} [, a <calling> feat] [at <die_modifier>]
    give {who} the feat {knack} [at <die_modifier>] [, <extra_damage>]
    {who} has (a|an assist) feat called {knack}, <die_modifier> [, <extra_damage>]
    new feat for {who}: {knack} [<die_modifier>]
    {who} (has|gets|takes) the calling {trade} [at] [%]
    give {who} (the|a) {trade} calling [at] %
    {who} (has|gets) (the|a) <gear_word=vantage> [in|called] {knack} <die_modifier>
    give {who} the (advantage|disadvantage|vantage) {knack} [at] <die_modifier>
  discard: |
    {who} (loses|sells|discards|throws away|breaks) (his|her|the) <weapon>
    {who}'s <weapon> (breaks|shatters|is broken)
    (take away|remove) {who}'s (<weapon>|<feat>|<vantage>)
    remove the <weapon> from {who}
    {who} no longer has (a|his|her) <weapon>
    {who} (forgets|loses) [the feat] <feat>
chatter: |
  that was quite a feat
  I think I missed my calling
  so much teenage angst
  you learn something new every session
  the smith has a fine <weapon> for sale
  {who} picks up the {thing}
  a <size> {thing} blocks the road
  they have the advantage of numbers
