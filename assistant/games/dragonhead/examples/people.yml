parts:
  x_help: guide; porter; fighter; torchbearer; mercenary; scout; hireling; {stranger}
  x_mojo: a mojo; a mojo; one mojo; mojo; another mojo; a point of mojo
  x_payer: "{who}; {who}; {who}; the DM; I; {name} and {name}"
  x_rise: "(spends|spending|uses|burns|with) # mojo [to rise above|for a bonus|on it]; rises above [for # mojo]; (spends|spending) a mojo to rise above"
examples:
  reaction: |
    reaction (roll|check) (for|from) {who} [{option}]
    {who} (greets|talks to|hails|approaches|speaks to) the {creature}, [give me a|roll|make a] reaction [roll]
    roll [a|the|for] reaction [for {who}|of the {creature}]
    how (do|does) the {creature} react [to {who}]?
    {who} (makes|rolls) a [<difficulty>] reaction (roll|check)
    {who} {x_try} parley [with {foe}]
    <no_parley>, [roll] [the] reaction [roll]
    (silent reaction roll|reaction roll, <no_parley>)
    roll {foe}'s reaction to {name}
    what's their reaction to {who}?
  hire: |
    {who} (hires|recruits|tries to hire|wants to hire) (a|the) [<level>] {x_help} [(with|who has) intellect #] [{option}]
    {who} (hires|tries to hire|recruits) {foe} [as a {x_help}] [, <level>]
    hiring (roll|check) for {who}, [a] <level> {x_help}, intellect #
    {who} (negotiates|bargains) with a <level> (hireling|mercenary) [, intellect #]
    {who} haggles over the wages of a <level> {x_help}
    {who} offers to hire the {x_help}, [he's] <level> [, intellect #]
  loyalty: |
    <loyalty> for {whose} {x_help} [, wisdom #]
    loyalty (check|challenge|roll) [for|,] {name} (against|versus|and) {foe}
    (roll|test|check) {foe}'s loyalty [to {name}]
    does (the {x_help}|{foe}) stay loyal to {name} [, he has wisdom #]?
    {who} makes a loyalty (challenge|save) [against the {x_help}] [with wisdom #]
    (test|roll) the {x_help}'s loyalty [to {name}] [, wisdom #]
  rebellion: |
    {foe} (leads|starts|stirs up) a (rebellion|mutiny|revolt) against {name}
    the (hirelings|men|porters) (rebel|mutiny|revolt) against {name} [, their leader has charisma #]
    (rebellion|mutiny)[,|:] {name} against ({foe}|a leader with charisma #)
    roll [for] the (rebellion|mutiny) [against {name}]
    {who} faces a (rebellion|mutiny) [led by {foe}]
  pick_pocket: |
    {who} picks {foe}'s pocket [{option}]
    {who} {x_try} (pickpocket|pick the pocket of|steal from) ({foe}|a {stranger} with wisdom #)
    {who} picks the {stranger}'s pocket [, he has wisdom #]
    {who} (steals|lifts|swipes|filches) (the|a) (purse|key|pouch) (from|off) {foe}
    {who} (pickpockets|robs and pickpockets) {foe}
    pickpocket (roll|check) for {who} (against|on) {foe}
    {who} (lifts|cuts|nicks) {foe}'s purse
  distract: |
    {who} distracts ({foe}|the {stranger}) [with a song|with small talk] [{option}]
    {who} {x_try} distract ({foe}|the {stranger})
    {who} (makes|creates|causes) a (distraction|diversion) [for {foe}]
    distraction (roll|check) for {who} [on {foe}]
    {who} keeps {foe} (busy|talking)
  roll_mojo: |
    roll [the|for|everyone's|our] mojo [for (the table|everyone|{who}|the party|me|the DM)]
    mojo (roll|rolls) [for (the table|everyone|{who})] [, <head_count>]
    roll mojo for everyone [including me|and me|and the DM], (we have|there are) <head_count> [tonight]
    {group} (roll|rolls) [their|for] mojo
    {who} rolls (his|her|for) mojo
    (new session|let's start the session), [roll|hand out] mojo
    (hand|deal) out [the] mojo [to everyone]
    time for the mojo roll
    roll ({whose}|the DM's|my) mojo
    <head_count> tonight, roll mojo
    {who} rolled #, #, # and # for mojo
  count_mojo: |
    how (much|many) mojo (does|has) {who} (have|got) [left]?
    how much mojo (is left|do I have|do we have|does the DM have|does everyone have)?
    (what's|show|show me|check) {whose} mojo [pool]
    (show|list) [the|everyone's] mojo [pools]
    mojo (count|left|status|totals)
    does {who} have any mojo [left]?
    who has mojo left?
    what (have we got|do we have|is) left (in|for|of our) mojo?
    where (are we|is everyone) (on|with) mojo?
  set_mojo: |
    {x_payer} (has|have|'s got|has got|starts with|is down to|now has) # mojo [left]
    set {whose} mojo to #
    {whose} mojo is [now] #
    (give|award) {who} (#|a) [more] mojo
    {who} (gains|gets|loses) (#|a) mojo
    {group} (has|have|gets) # mojo [each]
    {who} (has no|is out of) mojo
  miracle: |
    {x_payer} (spends|uses|pays|burns) [#|his|her] mojo (on|for) [a|an] <miracle> [for {name}]
    {x_payer} (buys|calls for|wants|invokes|calls down) (a|an) <miracle>
    {name} and {name} pool their mojo for (a|an) <miracle>
    <miracle> (for|from) {who}
    # mojo from {who} for a <miracle>
    spend mojo on a <miracle>
  divine_wind: |
    {x_payer} (spends|uses|pays) [#] mojo (on|for) [a] divine wind [(for|on) (herself and {name}|{name}|the party|himself|{name} and {name})]
    {x_payer} (calls|summons|buys|uses|casts|invokes) (a|the) divine wind [(for|on|to heal) ({name}|everyone)]
    divine wind (for|on) ({name}|{group})
    {who} heals {name} with a divine wind
    a divine wind blows over {name}
  resurrect: |
    {x_payer} (spends|uses|pays) [#] mojo to (resurrect|revive) {name}
    {x_payer} (spends|uses) mojo to bring {name} back [to life|from the dead]
    {x_payer} resurrects {name} [with mojo]
    {x_payer} (buys|spends mojo on) a resurrection [for {name}]
    resurrect {name} [with {name}'s mojo]
    {name} and {name} pool their mojo to resurrect {name}
  fudge: |
    {x_payer} (spends|uses|burns|pays) {x_mojo} (to|and) (reroll|re-roll|fudge|roll again|try again) [that|it|the dice|his roll|{name}'s check]
    {who} fudges [it|that|the dice|the roll] [again]
    {who} (rerolls|wants to reroll|wants to fudge) [that|it] [with {x_mojo}]
    (fudge|reroll) (that|it|the dice) [for {x_mojo}|with mojo|for {who}]
    (spend|use) {x_mojo} (to reroll|on a reroll|to fudge it)
    mojo, (reroll|fudge) (it|that)
    mojo reroll [for {who}]
    {who} spends {x_mojo} (on|for) a (reroll|second try|fudge)
    {who} fudges it and (rolls|gets) # and #
    {who} rerolls (his|her) (<ability> check|attack|save)
  rise_above: |
    {x_payer} (spends|uses|burns) (# mojo|{x_mojo}) to rise above [on that|on (his|her) next roll|it]
    {who} spends (#|a) mojo for + #
    {who} rises above [for # mojo|with # mojo]
    rise above [for {who}] [, # mojo]
    {who} spends # mojo (so|to let|to help) {name} rise above
    {who} spends # mojo to (boost|bump) (that|it|the roll)
  spend_mojo: |
    {x_payer} (spends|uses|burns|pays) ({x_mojo}|# mojo)
    (spend|use) ({x_mojo}|# mojo) [for {who}]
    {who} (wants to|would like to) spend [some] mojo
  check: |
    {who} makes a [<difficulty>] <ability> (check|save) [and|,] {x_rise}
    {who} spends (#|a) mojo (to rise above|) on a [<difficulty>] <ability> (check|save)
    {who} rises above on a <ability> check [, # mojo]
    {who}, <ability> check, {x_rise}
    {who} spends # mojo to rise above and (makes|rolls) a <ability> check
  attack: |
    {who} attacks {foe} [and|,] {x_rise}
    {who} spends # mojo [to rise above] (on an attack on|and attacks) {foe}
chatter: |
  they (hire|recruit) their (guards|mercenaries|sailors) from the {place}; I hear the guild hires anyone
  {who} (steals a glance|pockets the {thing}|reacts badly|is distracted by the {thing}|looks in his pocket)
  I've lost my mojo; he's got his mojo back; pass the mojo bowl; I'm saving my mojo; you should have spent mojo; mojo is great
  we could hire someone in town; they're hiring at my work; his reaction was priceless; sorry, I got distracted; it's in my pocket
  who stole my dice; that was a steal; the {stranger} is loyal to the king; the rebels hold the {place}; is there any fudge left
  I had a premonition about this; the DM is evil; the DM needs a drink; I wish I could reroll that; we cross the desert
