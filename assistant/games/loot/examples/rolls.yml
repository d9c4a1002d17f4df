parts:
  roll: check; check; roll; test
  edge: |
    with <advantage>
    with <disadvantage>
    (with|at) (advantage|disadvantage)
    , (he|she) has (advantage|disadvantage)
    with # advantages and # disadvantage
  obstacle: the wall; the cliff; the river; the gap; the chasm; the {thing}; across the {thing}; up the {thing}; to shore
  feat: |
    charm the {thing}; force the {thing} open; bluff; lift the {thing}; keep calm; spot the trap; persuade them
    resist the spell; hold on; calm the horse
  test: |
    fails on anything <trait>
    fails on slot {s}
    fails on slots {s} and {s}
    fails if it's <trait>
    only succeeds on something <trait>
    needs something <trait>
    fails on anything (metal|magical|shiny)
  hits: |
    attacks; attacks; hits; strikes [at]; swings at; slashes [at]; stabs; lunges at; goes for; charges; smashes; bites
    shoots [at]; fires at; takes a swing at; takes a shot at; grabs; tackles; blasts; claws [at]; lashes out at
  hit: attack; hit; strike; shoot; stab; grab; tackle; shove; swing at; bite; grapple
  armed: (with|using) {his} <gear>; with {his} <item>
  reacts: parries; parries; evades; dodges; tries to parry; tries to evade; blocks; dives aside; parries {armed}
  reacted: |
    , (he|she) {reacts}
    (and|but) (he|she) {reacts}
    , who {reacts}
    and {name} {reacts}
    , (he|she) evades, <no_cover>
    , roll {his} defense
  where: in slot {s}; in slot {s}; in the <part>; on the <part>; in {his} <part>
examples:
  check: |
    <tested> {roll} for {who} [{edge}]
    (terrain|stealth) {roll} [for {who}] [{edge}]
    (another|one more) (terrain|stealth|disguise|corruption) {roll} [for {who}]
    {who}, (make|give me|roll) a (terrain|stealth|smuggling|disguise) {roll} [{edge}]
    {who} (makes|rolls|needs) (a|another) (terrain|stealth|corruption) {roll} [{edge}]
    {who} rolls (terrain|stealth) [again] [{edge}]
    {who}, (roll|roll for) (terrain|stealth) [again]
    (give me|I need|let's have|can I get) a [terrain|stealth] check (from|for) {who}
    (give me|make|roll) (a|an inventory) check [for {who}] [{edge}]
    {who} makes a (check|save) [{edge}] [to {feat}]
    (check|save|inventory check) for {who} [{edge}]
    {who} tries to {feat}, (give me a check|roll for it|check|make a save)
    {who} makes a check, (he|she|it) {test}
    (disguise|stealth|terrain) check for {who}, (he|she|it) {test}
    check for {who}, (anything <trait> fails|only <trait> items succeed|slot {s} fails)
    {who} (climbs|swims|leaps|jumps|scrambles|scales|wades|vaults) {obstacle} [{edge}]
    {who} (edges|runs|swings|dashes) (along|across|over) the {thing}
    {who} (tries|wants|attempts) to <deed=terrain> {obstacle}
    {who} (climbs|swims|leaps|jumps) {obstacle}, [give me a] [terrain] check
    terrain check for {who}, (he|she)'s (climbing|swimming|running) {obstacle}
    {who} (sneaks|creeps|tiptoes|slips) (past|by|up on|behind) ({foe}|the {thing}|the guards) [{edge}]
    {who} (tries to|wants to) <deed=stealth> [past {foe}] [again]
    {who} (hides|tries sneaking|sneaks on|sneaks in|picks the guard's pocket) [, <din>]
    {who} sneaks past the (dog|{thing}), (it goes by|against|it has) <sense>
    stealth check for {who} against (<sense>|{foe})
    {group} (sneak|hide|climb|swim across|jump) [past {foe}|the {thing}]
    {group} (make|give me|roll) a (stealth|terrain) check
    {who} (smuggles|conceals|tries to smuggle) {his} {old} [in|past the guards|through the {thing}] [, <dim>]
    smuggling check for {who}'s {old}
    {who} (disguises (himself|herself) as|poses as|tries to pass as|is disguised as) a {thing} [, <dim>]
    {who} is (disguised|dressed up) as a {creature}, (roll it|check|roll for it)
    {who} is exposed to (more|further) corruption
    {who} (rolls|checks|saves) (for|against) corruption
    {who} (rolled|got) a {s} (on|for) {his} (terrain|stealth|corruption) {roll}
    {who} rolled {s} and {s} on (terrain|stealth) {edge}
    (terrain|stealth) check for {who}, (he|she) rolled a {s}
    {who} (on|with) a (terrain|stealth) check [{edge}]
    {who} (passes|makes) a (terrain|stealth) check
    I (sneak|climb|swim|jump) (past|over|up) the {thing}
  attack: |
    {who} {hits} {foe} [again]
    {foe} {hits} {who} [again]
    {who} <strike> {name}
    {who} {hits} {foe} {armed} [{edge}]
    {who} {hits} {foe} {edge}
    {foe} {hits} {who} {reacted}
    {foe} {hits} {who} {armed} {reacted}
    {who} (swings|thrusts|throws|hurls|fires) ({his}|a) <gear> at {name} [{reacted}]
    {who} (tries|wants|is going) to {hit} {name} [{reacted}]
    {who}, {hit} {foe}
    {who} (brains|decks|belts|spears|guts|lamps|pokes|batters) {foe} {armed}
    {hit} {foe} [{armed}]
    I {hit} {foe} [with my <gear>]
    {who} (attacks|shoots|swings|strikes) [{armed}] [again]
    {who} (aims|takes aim|stands still, aims) and (shoots|fires at|throws {his} <gear> at) {foe}
    {who} (aims|takes aim|draws a bead) (at|on) {foe} and (fires|shoots|lets fly)
    {who} takes a (swing|shot) [at {foe}]
    {who} brings {his} <gear> down on {foe}
    {who} shoots {foe} (without aiming|<unaimed>)
    {foe} (breathes fire|spits acid|throws a bomb|sprays venom|spits a blast of {thing}) (at|on) {who} [{reacted}]
    (a blast|an explosion|a fireball|the dragon's breath) (catches|hits|engulfs) {who} [, <spread>] [{reacted}]
    {foe} blasts {who} [, roll # slots]
    (a|the) {thing} {hits} {who} [{reacted}]
    an arrow (flies at|comes at) {who}
    {who} is attacked [by {foe}] [{reacted}]
    {group} (attack|shoot|rush) {name}
    (attack roll|roll an attack|roll to hit) for {who} (against|on) {foe}
    {who} (counterattacks|ripostes|strikes back|counters|takes the counterattack) [{foe}]
    counterattack [for {who}]
    {who} <forgo> to (attack|strike) [{foe}] with <both_weapons>
    {who} (has advantage and attacks|attacks) {foe} with <both_weapons>
    {who} attacks {foe} (and rolls|, (he|she) rolled|and gets) a {s}
    {who} (rolled|got) a {s} to hit {foe}
    {who} (wounds|hits|hitting) {foe}
  defend: |
    (defense|defence) (roll|check) for {who} [{edge}]
    {who}, (roll|make a|give me a) defense [check|roll]
    {who} (rolls|makes a) defense [check] [against {foe}] [and {reacts}]
    roll {who}'s defense [against (an arrow|a blast|a grab|{foe})]
    {who} defends [against {foe}]
    {who} {reacts}
    (he|she) {reacts}
    {who} (blocks|parries|deflects it|fends it off) with {his} (shield|<gear>)
    (wait|actually|no), {who} {reacts}
    {who} (evades|dodges|tries to evade) the (blast|grab|explosion|fireball) [, <no_cover>]
    {who} parries {foe}['s attack]
    {group} (evade|roll defense against) the (blast|explosion)
    {who} (rolled|got) a {s} (on|for) [{his}] defense
    I (parry|evade|dodge)
  hit: |
    {who} <is_hit> {where}
    {who} is hit {where} [by {foe}|by an arrow|by a blast]
    {who} takes a (hit|blow) (to the <part>|in slot {s})
    the (arrow|blow|{thing}|blast) (hits|strikes|catches) {who} {where}
    {who} (is|gets) hit
    {who} is hit {where} and parries
    hit {who} in slot {s}
  overrule: |
    no, (that|it|he|she) (fails|succeeds|passes|misses|makes it)
    [no,|actually] (that's|it's|call it|make that|count that as) a (fail|success|failure|miss|pass|hit)
    <overrule> [that|it]
    (overrule|override) (that|it), (he|she|it|{who}) (fails|succeeds|passes)
    I (rule|say) (that|it) (fails|succeeds|misses|is blocked)
    (actually|no,) {who} (fails|succeeds|makes it) [anyway|after all]
    (nah|no), that (shouldn't work|isn't a fail|doesn't hit|shouldn't succeed)
    that (fails|succeeds|misses|should fail|should succeed|doesn't work)
    no, the {old} (is too loud|gives her away|helps), (she|he) (fails|succeeds)
    [no,] it (hits|lands on|lands in|goes to) (slot {s}|the <part>) instead
    no, (slot {s}|the <part>) [instead]
    (make it|make that|I pick|I choose|put it in) (slot {s}|the <part>)
    no, the {old} (blocks|stops|softens) it
    (no|actually), (that's|it's|make it) [only|just] (a treated wound|an open wound|no wound|blocked|parried)
    (I'll|let's) (say|rule) (it|that|he|she) (succeeds|fails|passes)
    (take|use|keep) the {s}
    change (that|it) to a (fail|success|miss|failure)
    (no|actually|sorry), (it's|that's|that was|make it) (a treated|an open) wound
    {who} (uses|takes|keeps|picks|goes with|wants) the {s} [instead]
    (use|take|keep|count) the ({s}|other die|other one) [instead]
  swap_dice: |
    {name} and {name} <swap_dice>
    {who} (swaps|trades|exchanges) (dice|{his} die|rolls) with {name}
    (swap|trade|switch) {name}'s and {name}'s (dice|rolls)
    (swap|exchange) {name}'s die (with|for) {name}'s
    {name} and {name} (swap|trade)
    {name} swaps with {name}
    (they|we) swap dice
    swap [the] dice [between {name} and {name}]
chatter: |
  let me check my notes
  I'll check on the pizza
  save me a slice
  that was a brutal hit
  nice parry
  what a shot
  stop dodging the question
  shoot, I forgot my sheet
  that joke hit hard
  it strikes me as a bad idea
  I went climbing at the weekend
  my kids have swimming on Saturday
  I snuck out of work early
  let's jump ahead a bit
  we should take advantage of the sale
  I always fail these
  stealth is not our strong point
  the terrain here is mostly hills
  that's a terrible disguise
  I'll grab a drink
  can you throw me a pencil
  it's on the kitchen counter
  {who} glares at {foe}
  {foe} sneers at {who}
  {who} shouts at {foe} to give up
  should we attack or talk to them
  the keep was attacked years ago
  I miss our old group
  in my defense, it was dark
  I hate rolling twelves
