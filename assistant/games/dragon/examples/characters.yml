parts:
  craft: <skill>; tea ceremony; juggling; sailing; carpentry; {thing} lore; forgery; dancing
  arm: <weapon>; <weapon>; war fan; chain whip; iron flute; {thing}; short <weapon>; heavy <weapon>
  trick: <shtick>; <shtick>; iron shirt; drunken master; light step; eyes of the hawk
examples:
  add: |
    add {newcomer} with <stat> #, <skill> # and a <weapon>
    add # {creature}s with [<stat> # and] <weapon>s
    add a {creature} with a <weapon>
  set_field: |
    {who} has (dodge|<skill>) # [and <skill> #]
    {who} has <skill> #, dodge # and <skill> #
    {group} (have|has|get) (dodge|<skill>) #
    give {who} (dodge|first aid|death check|<skill>) #
    (set|raise|change) {who}'s (dodge|<skill>) to #
    {who}'s (dodge|first aid|<skill>) is #
  learn: |
    {who} learns {craft} [at|with] [#]
    {who} (has|gets|gains) (a|the) [new] skill [called] {craft} [at #]
    {who} has {craft} skill #
    give {who} (a|the) {craft} skill [at #]
    give {who} the skill {craft} [with # points]
    (give {who}|{who} has|{who} puts) # points in {craft}
    (set|raise|change|lower) {who}'s <skill> skill (to|by) #
    {who}'s <skill> skill (is|is now|goes up by) #
    teach {who} {craft} [#]
    {who} is (trained|skilled) in {craft} [, # points]
    add (a|the) skill {craft} [#] (to|for) {who}
    new skill for {who}, {craft} #
    {who} (forgets|loses) [the] {craft} skill
    {who} (forgets|unlearns) <skill>
    (remove|take away) {who}'s {craft} skill
  arm: |
    (give|hand) {who} a {arm}
    give {who} a {arm}, <multiplier> [, <reach>]
    {who} (has|carries|wields|buys|finds|picks up|gets|fights with) a <weapon>
    {who} (has|carries|wields) a {arm} [,] <multiplier> [, using <skill>]
    {who} is armed with a <weapon>
    {group} (have|carry) <weapon>
    (arm|equip) {who} with a {arm} [<multiplier>]
    {who} (has|gets) a [new] weapon called {arm} [, <multiplier>] [, <reach>]
    {who} has a <reach> {arm}, <multiplier>
    {who}'s <weapon> (is|does) <multiplier>
    {who}'s <weapon> is <reach>
    add a <weapon> to {who}['s sheet]
  disarm: |
    {who} (drops|loses|sells|discards|throws away|breaks) (his|her|the) <weapon>
    {who}'s <weapon> (breaks|shatters|is broken|snaps)
    (take away|remove) {who}'s <weapon>
    remove the <weapon> from {who}
    {who} no longer has (a|his|her) <weapon>
  draw: |
    {who} (draws|unsheathes|readies|pulls out|whips out) (his|her|a|the) <weapon>
    {who} (switches|swaps|changes) to (his|her|the) <weapon>
    I draw my <weapon>
  grant_shtick: |
    give {who} (the|a) <shtick_word> [called] {trick}
    {who} (has|gets|gains|learns|takes) (the|a new) <shtick_word> {trick}
    {who} (has|gets) the {trick} <shtick_word>
    {who} (has|gets|learns) <shtick>
    new <shtick_word> for {who}: {trick}
    add the <shtick_word> <shtick> to {who}
    {who} (loses|forgets|no longer has) the <shtick_word> {trick}
    remove {who}'s <shtick> <shtick_word>
chatter: |
  that's his whole shtick
  it takes real skill to roll that badly
  you learn something every day
  I draw the line at spiders
  let me draw the map
  {who} learns that the {thing} is empty
  {who} drops the {thing}
  {who} picks up the {thing} and sniffs it
  there is a rusty <weapon> on the wall
  the smith sells a fine <weapon>
