parts:
  x_toxin: poison; poison; venom; <poison_kind=paralytic> (poison|venom); deadly poison; <poison_kind=other>
  x_item: <item>; wand; ring; wand of fireballs; <item> of (light|flying|frost)
examples:
  fall: |
    {who} (falls|drops|plummets|tumbles) <feet> [<surface>]
    {who} falls (off|from) the {thing}, <feet> [<surface>]
    {who} falls [<surface>]
    {who} takes a {x_feet} (fall|drop) [<surface>]
    {who} falls (into|down) (a|the) {x_feet} (pit|shaft|well) [<surface>]
    (roll|do) (falling|fall) damage for {who} [, <feet>] [<surface>]
    {x_feet} fall for {who} [<surface>]
    {who} (falls|plummets) <flying> [, <high_up>]
    {who} is stunned while flying and (falls|plummets)
    {name} and {name} fall <feet> [<surface>]
    {who} slips and falls <feet> [, landing <surface>]
    {who} falls <feet>, it's <damage_type> [damage]
  catch_fire: |
    (see|check|roll to see) (if|whether) {who} catches [on] fire
    does {who} catch [on] fire?
    {who} catches fire
    {who}'s (cloak|beard|hair) catches (fire|alight)
    (fire save|save against catching fire|luck save against catching fire) for {who}
    {who}, (save|roll) (against|versus) catching fire
    do {name} and {name} catch fire?
    {who} makes a (fire save|luck save to avoid catching fire)
    roll for {who} catching fire
  burn: |
    roll {whose} (fire|burn|burning) damage
    roll [the] (fire|burn) damage [for {who}]
    end of [the] round, [roll] [{whose}] fire damage
    {who} (keeps burning|burns for another round|burns again)
    the flames (keep burning|do their damage to) {who}
    (fire|burn) damage for (everyone who is burning|{who})
    {who} takes (his|her) (fire|burning) damage [for the round]
  put_out: |
    {who} stops, drops and rolls
    {who} {x_try} (stop, drop and roll|beat out the flames|smother the flames|put out the fire)
    {who} (drops and rolls|rolls on the ground) [to put out the fire]
    {who} <douse> [to put out the flames]
    stop drop and roll for {who}
    {who} puts (himself|herself) out
    {who} douses {name}
  poison: |
    {who} (drinks|swallows|eats|sips|breathes in|takes) [a|some] [<potency>] {x_toxin}
    {who} (drinks|swallows|gets) a <size> dose of [a] [<potency>] {x_toxin}
    {who} (is|gets) (stung|bitten|injected|pricked|dosed) [by a {creature}], [it's] [a] <potency> {x_toxin}
    {who} is poisoned, <potency> [, <poison_kind>]
    poison (save|check) for {who}, <potency>
    {who}, (save|constitution save) against [a] <potency> {x_toxin}
    {who} saves against {x_toxin} #
    the (wine|dart|needle|stew) (is|has|carries) [a] {x_toxin}, <potency>, {who} (drinks it|gets it)
    {group} (drink|breathe|eat) [a] <potency> {x_toxin}
    the {creature} (stings|bites) {name}, {x_toxin} #
    the {creature} poisons {name}, <potency>
    {who} (sips|swigs|eats) the (wine|stew|ale), it's (laced|spiked|dosed) with [a] {x_toxin} [of] <potency>
    a (dart|needle|barb) (hits|pricks) {name}, save (versus|against) poison, <potency>
    {x_toxin} # (on|for|against) {who}
    {who} drinks a <size> {x_toxin}, <potency>
  antidote: |
    {who} gives {name} (a|an|the) [<potency>] <antidote>
    {who} (administers|uses|tries) (a|an|the) [<potency>] <antidote> [on {name}|to {name}] [using <ability>]
    {who} (drinks|takes) (an|the) <antidote> [, <potency>]
    antidote for {name}, <potency>, {name} gives it
    {who} pours the <antidote> down {name}'s throat [, <potency>]
  convalesce: |
    {who} (convalesces|recuperates) [for a week|for <weeks>|at the {place}]
    {who} spends (a week|<weeks>) (convalescing|in bed|recovering|recuperating|healing)
    (roll|do) [the] (long term healing|convalescence) for {who}
    {group} (convalesce|rest for a week|take a week off|spend a week in bed)
    {who} (rests|heals up|stays in bed) for (a week|# weeks)
    a week of (bed rest|rest|convalescence) for {who}
    {who}, convalescence (save|roll)
    {who} gets a week of bed rest
  activate: |
    {who} activates (the|a|his|her) [<modifier>] ({x_item}|<weapon>) [{option}]
    {who} {x_try} (activate|use) (the|a|his|her) [+ #] [magic] {x_item}
    {who} (uses|tries to use) (the|his|her) (magic|magical) <item>
    {who} (uses|waves|points|triggers) (the|a|his|her) [+ #] wand [at {foe}]
    {who} (drinks|quaffs|downs|gulps) (a|the|his|her) [+ #] [healing] potion [of {thing}]
    {who} reads (a|the|his|her) scroll [aloud|of {thing}]
    activation (check|roll) for {who} [, it's a + # {x_item}]
    {who} speaks the command word [for the {x_item}]
    {who}, roll to activate [it|the {x_item}]
  identify: |
    {who} (identifies|tries to identify|wants to identify) (the|this) ({x_item}|{thing}|<arms>) [{option}]
    {who} tries to (work|figure) out what (it is|it does|the <item> does)
    (identify|identification) (check|roll) for {who}
    {who}, roll to identify it [{training}]
    have {who} identify the [magic] {x_item}
  identify_fee: |
    roll the (time and cost|cost|fee|price) (to identify|of identifying) (it|the {x_item})
    (how long|what does it cost|what's the fee) to (identify|get) (it|the {x_item}) [identified]?
    roll the identifier's (fee|price) [and time]
    identification (cost|fee) [and time], roll it
  heal: |
    {who} drinks a [healing] potion (and|, it) (heals|recovers|restores) (#|{dice}) [<damage_type>]
    a (potion|scroll|wand) heals {who} [for] #
  damage: |
    {who} takes (#|{dice}) (fire|poison|falling) damage
    {who} takes (#|{dice}) [<damage_type>] from the (fall|trap|poison|fire|pit)
    the trap (hits|does # to) {who} for # <damage_type>
chatter: |
  {who} falls (silent|behind|in love|in line|for it|to {his} knees|back); {who} (reads the sign|drinks the ale|puts the <item> away|picks up the <item>)
  night falls; the (rain|snow) is falling; I nearly fell off my chair; don't fall for it; the curtain falls; silence falls over the {place}
  the (barn|tavern|{thing}) catches fire; I burned the pizza; the torches are still burning; that's a sick burn
  is the (wine|stew) poisoned?; I bet it's poison; pick your poison; we should buy an antidote; the (wand|ring|scroll|potion) (glows|is in the chest|looks old)
  you find a (wand|potion|scroll|ring); the phone is ringing; scroll down a bit; see you next week; I had a week off work
