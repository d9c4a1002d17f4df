parts:
  his: his; her; the; his; her; their; its
  new: |
    {thing}; {thing}; <gear>; <garment>; <trait> {thing}; <trait> <gear>; torch; lantern; coil of rope; bag of marbles
    healing potion; <item>; <trait>, <trait> {thing}; silver {thing}; spellbook; crowbar
  old: <item>; <item>; <item>; <gear>
  spot: in slot {s}; in slot {s}; into slot {s}; <stowage>; in {s}
  s: 1; 2; 3; 4; 5; 6; 7; 8; 9; 10; 11
examples:
  add: |
    add {newcomer} with a {new} [{spot}] [and a {new} {spot}]
    add {newcomer} with a <gear>, a <garment> and a {new}
    add {newcomer}, (he|she) (has|carries|wears) a <gear> [and a <garment>]
    (add|create|bring in) (a {creature}|# {creature}s) (with|carrying|wielding|wearing) [a] <gear> [and <gear>]
    add a {creature} (that hunts by <sense>|with a d8|with <sense>)
    new character {newcomer}, with a <gear> in slot {s}
  stow: |
    {who} puts a {new} {spot}
    {who} (stows|stashes|packs|tucks|places|stores|slips|sticks) (a {new}|{his} {old}) [{spot}]
    (put|add|place|stow) a {new} (in|to) {who}'s slot {s}
    (put|add) a {new} {spot} [for {who}]
    add a {new} to {who}'s (inventory|pack|sheet)
    give {who} a {new} [{spot}]
    give {who} a {new} and a {new}
    give {who} a <gear>, a <garment> and a {new}
    {who} (has|carries|gets|keeps) a {new} {spot}
    {who} (has|carries|starts with) a {new} {spot}, a {new} {spot} and a {new} {spot}
    {who} (has|carries) a <gear> [and a <gear>]
    {group} (have|carry|get) (a <gear>|<gear>) [{spot}]
    {who} (picks up|finds|buys|pockets|loots|takes) a {new} [and puts it {spot}]
    {who} (picks up|pockets|loots|takes) the (<gear>|<item>) [and puts it {spot}]
    {who}'s slot {s} (is|holds|has|contains) a {new}
    slot {s} (is|holds|gets) a {new}
    a {new} (goes|is) in {who}'s slot {s}
    a {new} in slot {s}
    {who} (moves|shifts|puts) {his} {old} (to|into) slot {s}
    move {who}'s {old} [from slot {s}] to slot {s}
    {who} (sheathes|puts away|unequips|takes off) {his} (<gear>|<garment>|<item>)
    {who} (goes back to|switches to|wields) {his} <gear> and (shield|<gear>)
    {who} puts {his} {old} (away|<stowage>)
    {who} <wields> ({his}|a) (<gear>|{old})
    {who} (wields|draws|pulls out|switches to) {his} {old} [<stowage=grips>]
    {who} (holds|takes) {his} {old} <stowage=grips>
    {who} <wears> [a|{his}] [<trait>] <garment> [and <garment>]
    {who} is wearing [a] (<garment>|<gear>) [on {his} <part>]
    {who} (gives|hands|passes|lends) {his} {old} to {name}
    {who} (gives|hands|passes|lends) {name} {his} {old}
    {who} (takes|loots|steals|grabs) the {old} (from|off) {name}
    {who} (takes|loots|picks up) {foe}'s {old}
    I (put|stow) (a {new}|my {old}) {spot}
    I draw my <gear>
    give {who} a (potion|key|scroll|torch|blanket|flask|whistle|candle|wand)
    give {who} a {thing}
    {who} takes the (<item>|<gear>) from {foe}
    {who} takes the (cleaver|club|dagger|javelin|mace) (from|off) {name}
    {who} (takes|grabs|gets) the <item> from {name}['s body]
    {who} loots the (<item>|<gear>) [from {foe}]
    {who} takes {foe}'s (<item>|<gear>)
    {who} has a {thing} in slot {s}
    {who} (gives|hands|passes|tosses) {name} the <item>
    {who} gives {name} the (<item>|<gear>)
    {who} hands [over] the <item> to {name}
    give (the|{who}'s) <item> to {name}
    give {who} the <item>
    {who} (keeps|stores|has) the <item> {spot}
    {who} (equips|readies|grabs|unsheathes) the (<item>|<gear>)
    {who} puts on {his} (<item>|<garment>)
    {who} (gets|receives|is given|acquires) a {new}
    {who} puts a {new} in slot {s}
  discard: |
    {who} (drops|loses|discards|sells|throws away|ditches|uses up|gets rid of) {his} {old}
    {who} (drops|loses) {his} {old} and {his} {old}
    {who} leaves {his} {old} behind
    {who} (eats|drinks) {his} <item>
    ({who}'s|the) {old} (breaks|snaps|shatters|is destroyed|is broken|is gone|is ruined|is stolen|burns out)
    (remove|take away|destroy) {who}'s {old}
    remove the {old} from {who}['s sheet|'s inventory]
    (empty|clear) {who}'s slot {s}
    {who} (empties|drops what is in|loses the item in) slot {s}
    {who}'s slot {s} is [now] empty
    the item in slot {s} (breaks|is destroyed)
    {who} no longer has {his} {old}
    the <item> (snaps|breaks|shatters|is lost)
    the <item> (snaps|breaks)
    {who}'s (shield|<gear>|<item>) (breaks|is broken|shatters)
    {who} gets rid of (the|{his}) <item>
    get rid of (the|{who}'s) <item>
    (remove|delete) (the|{who}'s) (<item>|<gear>)
    take the <item> off {who}'s sheet
  swap_items: |
    {who} <swap> [the items in|the contents of|what's in] slots {s} and {s}
    <swap> {who}'s slots {s} and {s}
    <swap> slot {s} (with|and|for) slot {s} [for {who}]
    {who} <swap> {his} {old} (for|with|and) {his} {old}
    {who} <swap> {his} {old} with slot {s}
    {who} swaps {s} and {s}
  describe_item: |
    ({who}'s|the|his|her) {old} (is|are) [now|also] <trait> [and <trait>]
    ({who}'s|the) {old} (is not|isn't|is no longer) <trait>
    (make|mark) ({who}'s|the) {old} [as] <trait>
    ({who}'s|the) {old} counts as [a] (<trait>|magical|holy|metal|wet)
    ({who}'s|the) <item> is [now] (magical|cursed|holy|metal|wooden|silver|fragile|waterproof|valuable)
    the item in [{who}'s] slot {s} is <trait>
    give ({who}'s|the) {old} the trait (<trait>|cursed|shiny)
  pack: |
    {who} <pack>
    {who} (drops|ditches|takes off|shrugs off|sets down|dumps) {his} (pack|backpack|bag)
    {who} (picks up|shoulders|grabs|retrieves|puts on) {his} (pack|backpack) [again]
    {who} (puts|takes|gets) {his} (pack|backpack) (back on|off|back)
    {who} picks {his} (pack|backpack) back up
    {who} leaves {his} (pack|backpack) (behind|by the {thing})
    {group} (drop|pick up) their (packs|backpacks)
    drop {who}'s (pack|backpack)
    {who}'s (pack|backpack) (is back on|comes off|is dropped)
    I drop my (pack|backpack)
  rummage: |
    what's in {who}'s slot {s}
    what (is|does {who} have|has {who} got) in slot {s}
    what (is|does {who} have) in slots {s} and {s}
    (show|read) [me] {who}'s slot {s}
    what's (in {who}'s pack|in {who}'s backpack|on {who}'s <part>)
    what does {who} have (<stowage>|on {his} <part>)
    what's {who} (carrying|got on {his} <part>)?
    what is {who} (holding|wearing|carrying|wielding)
    (show|list|what's in) {who}'s (inventory|gear|items)
    where's (the|my|{who}'s) {old}?
    what's in my (pack|backpack|slot {s})?
    what (am I|is he|is she) (carrying|holding|wearing)?
    who (has|is carrying|'s got) (the|a) {old}
    (where is|which slot is|what slot has) ({who}'s|the) {old}
    does {who} (have|carry) (a {old}|anything <trait>)
    is ({who}'s|the) {old} <trait>
    which of {who}'s (items|slots) are (<trait>|empty|free)
    does {who} have (room|any free slots)
  anatomy: |
    {foe}'s die is [a] (d8|d6|d20|d10)
    {foe} (uses|is rolled on|has) a (d8|d6|d20|d10) (for its slots|as its die)
    {foe} uses a (d8|d6|d20)
    (set|change) {foe}'s die to a (d8|d6|d20)
    {foe}'s body is slots {s} to {s}
    {foe} can be wounded in slots {s} (to|and) {s}
    {foe} (hunts|tracks|senses|notices) [only] by <sense> [and <sense>]
    {foe}'s senses are <sense> [and <sense>]
    {foe} (can|can also|can only|can't|cannot) (smell|hear|see)
    {foe} has (a keen nose|a good sense of smell|tremorsense|echolocation|no hearing)
chatter: |
  I left my backpack in the car
  can you put the kettle on
  pass the crisps
  put it on the table over there
  I have a free slot on Thursday
  that <gear> mini looks great
  there is a rusty <gear> on the wall
  the smith sells a fine <gear>
  {who} polishes (his|her) <gear>
  {who} takes a seat by the {thing}
  {who} takes a deep breath
  {who} gives {name} a dirty look
  {who} has a bad feeling about this
  {who} draws closer to the {thing}
  {who} drops a hint
  why would anyone carry a <item>
  that <item> is going to get us killed
  this box is so heavy
  let me draw it for you
  can we swap seats
  we never get any good loot
  the merchant wears a fine <garment>
  my phone screen broke
  I could eat a horse
  the <item> is (on the floor|under the {thing}|over there|a nice touch|a problem)
  {who} gives {name} a (hug|nod|wink|nudge|smile|warning)
  {who} draws a (picture|map|breath|crowd|line)
  {who} has a (point|plan|idea|question|look|think)
