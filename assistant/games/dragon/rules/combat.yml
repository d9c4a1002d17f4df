damage:
  title: Attacks and damage
  names: [damage, attack, attacks, attacking, multiplier, weapon multiplier, cover, resistance, weapons, armor]
  asks:
  - does a sturdy character take less from each blow?
  - what cuts down the harm that I take?
  - do I wear armor?
  - how do I hit someone?
  - how is damage worked out?
  - how much does a sword do?
  - what does Resistance do?
  - do I add my Strength to a bow shot?
  - does hiding behind a wall help?
  - is a staff better than my bare hands?
  - what do I roll to attack?
  - what does times three on my weapon mean?
  - can a blow land and still do nothing?
  - is there anything that soaks up a hit?
  answer: >-
    Roll Accuracy with your weapon's skill, and take off the target's successes from defense and cover. Multiply what
    is left by the weapon: 1 for a fist, 2 for a club or staff, 3 for a blade. Add your Strength in melee, subtract
    their Resistance, and the rest comes off their hit points.
  detail: >-
    With no successes left the attack misses, and Strength adds nothing. Resistance can bring a hit down to 0, never
    lower. Cover is a number of successes that the DM sets. Our copy of the book gives no multiplier for bows and has no
    armor. Say that someone "takes 8" for final damage, or "is hit for 8" to have Resistance taken off first.
  try: Mei attacks the Warlord
  related: [defending, range, death-checks]
  simple: >-
    Count your successes and multiply by the weapon. Two with a blade make 6, plus Strength 4, less their Resistance
    3, for 7.
  facts:
  - say: With no successes left after their defense, you miss and do nothing.
    asks: what if I miss? | what if I fail?
  - say: Strength adds to melee damage only.
    asks: what about bows?
    no_to: do I add strength to ranged attacks?
    after: range
  - say: Resistance comes off every hit, and our copy has no armor.
    asks: what does resistance do? | what about armor?

defending:
  title: Dodging and parrying
  names: [dodge, dodging, parry, parrying, defense, defence, defending, block, blocking, defensive action]
  asks:
  - how do I avoid getting hit?
  - what is the difference between a dodge and a parry?
  - can I block an arrow with my sword?
  - what do I roll to get out of the way?
  - can I dodge without the skill?
  - do I get to defend automatically?
  - what do my dodge successes do?
  - can I parry with bare hands?
  - someone is shooting at me, how do I protect myself?
  - what happens if my defense ties his attack?
  answer: >-
    Say that you dodge or parry, and roll Dexterity: each success cancels one of the attacker's. Dodging needs the
    Dodge skill and works against anything. Parrying needs a melee skill and stops only melee attacks.
  detail: >-
    A defense is never automatic. It is an action that meets one attack, paid for with this round's phase, a held one,
    or by aborting your next. Cancel every success and the attack misses. I parry with the skill of your first melee
    weapon, or Brawling if you have none; a skill at 0 points will do. Parrying arrows takes a shtick.
  try: The Warlord attacks Mei, who dodges
  related: [aborting, damage, shticks]
  simple: Spend a phase and roll Dexterity to cancel their successes. They get 3 and you get 2, so only 1 counts.
  facts:
  - say: A defense costs a phase, which may be this round's, a held one or your next.
    asks: what does it cost?
    yes_to: does it use my action? | does it cost a phase?
    no_to: is it automatic? | is it free?
  - say: You can dodge arrows, but parrying them takes a shtick.
    asks: what about arrows?
    yes_to: can I dodge arrows?
    no_to: can I parry arrows?
  - say: Any successes that you do not cancel still hit you.
    asks: what if I fail? | what if I don't roll enough?
  - say: A target can spend a phase to dodge or parry, and each success cancels one of the attacker's.
    asks: how do I avoid being hit? | what can I do when I'm attacked?
    yes_to: can they defend? | can I defend myself?
    after: damage

range:
  title: Range
  names: [range, ranged attacks, range penalty, distance, long range, range bands]
  asks:
  - how far can I shoot?
  - is it harder to hit someone far away?
  - what are the range penalties?
  - what is the modifier at twenty hexes?
  - how close do I need to be for a clean shot?
  - does distance matter with a bow?
  - is there a maximum range?
  - why was my target eight on that shot?
  - can I snipe him from across the valley?
  - what happens when I throw something a long way?
  answer: >-
    A shot within 8 hexes has no penalty. The target number goes up by 1 out to 16 hexes, by 2 out to 32, and by 3 out
    to 64. Tell me the distance with the attack, or I take it to be close.
  detail: >-
    Our copy of the book trails off after 64 hexes, so we keep doubling: out to 128 adds 4, and so on. Once the target
    passes 10, only skill points can lift a die high enough. Ranged attacks add no Strength to their damage.
  try: Jin shoots the Warlord at 24 hexes
  related: [damage, movement, skills]
  simple: Far targets need higher dice. At 12 hexes, a 7 is no longer enough and you need 8.

splitting-dice:
  title: Splitting dice
  names: [split, splitting, splitting dice, split pool, split dice, multiple actions, multiattack]
  asks:
  - can I attack two enemies at once?
  - how does splitting dice work?
  - can I do two things that both need a roll?
  - can I hit the same guy twice in one phase?
  - do I get my skill on both halves?
  - which stat do I use when the two rolls differ?
  - can I divide my pool three ways?
  - I'm surrounded, can I swing at several of them?
  - do the halves have to be equal?
  - can I fight and keep an eye out in the same go?
  answer: >-
    To make two rolls in one phase, divide one pool between them however you like. If they use different stats, the
    pool is the smaller stat. Each part gets your full skill points, but they cannot both go at the same target.
  detail: >-
    Two parts is the limit, and both that and the rule about one target can be lifted by a shtick. I divide evenly
    unless told otherwise, and an odd die goes to the first action. The whole split is one action and costs one phase,
    plus one more if either part is outside your speed's category.
  try: Mei splits her dice between Bandit 2 and the Warlord
  related: [actions, shticks, skills]
  simple: Share your dice between two things at once. Six dice can be three at each of two bandits.
  facts:
  - say: Without a shtick, the two parts cannot go at the same target.
    no_to: can I hit the same guy twice? | can I attack the same target twice?
  - say: Without a shtick, you can split only two ways.
    no_to: can I split three ways?

death-checks:
  title: Falling down and death checks
  names: [death check, death checks, dying, death, unconscious, falling down, knocked out, death save]
  asks:
  - what happens when I run out of hit points?
  - am I down at exactly zero?
  - how do I make a death check?
  - can my character be killed?
  - what if I get hit while I'm on the ground?
  - how long until I bleed out?
  - what is the difference between unconscious and dying?
  - I'm at minus six, now what?
  - what do I roll to stay alive?
  - do I need a skill to survive going down?
  answer: >-
    At 0 hit points you are still standing; below that you fall unconscious and make a death check. Roll Health
    against 7 and count 5 for each success. If that comes to less than how far below 0 you are, you are dying too.
  detail: >-
    Every new wound while you are down brings another check, against the whole amount below 0. The Death Check skill
    lifts dice as usual, but the target is 7 even without it. The book leaves a tie open, and we count it as only
    unconscious. It has no clock for dying either, only that a bigger shortfall is faster, so the DM says who is dead.
    A later good check does not end dying; healing back to 0 does.
  try: Jin takes 34
  related: [hit-points, damage]
  simple: >-
    Below zero you drop, and roll Health to see how bad it is. At minus 8, two successes cover 10, so you are only out
    cold.
  facts:
  - say: At exactly 0 hit points you are still standing, and below that you fall.
    asks: what happens at zero? | what if I run out?
    no_to: am I dead at zero?
    after: hit-points
  - say: If five times your successes is less than how far below 0 you are, you are dying.
    asks: what if I fail? | when do I actually die?
  - say: By our ruling, you wake and stop dying when you are healed back to 0.
    asks: how do I wake up?
    yes_to: can my friends help?
