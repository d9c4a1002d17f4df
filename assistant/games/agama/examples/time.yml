parts:
  while: |
    a minute; # minutes; an hour; # hours; half an hour; a day; # days; # rounds; <span>
  weeks: "a week; a week; # weeks; another week; <span=604800>; a fortnight; a month"
  folk: "{who}; {group}; we; they; the party; everyone"
examples:
  recover: |
    {who} recovers
    {who} (recovers|tries to recover|wants to recover) [some] (hit points|hp|damage)
    {who} (spends|takes|uses) (the round|his action|her turn|a round) (to recover|recovering) [hit points]
    {who} (makes|rolls|attempts) a recovery [check|roll]
    recovery (check|roll) [for {who}]
    {who}, (roll to recover|roll recovery|give me a recovery check)
    {who} <recover>
    {who} <pow_spent> (to recover|and recovers) [hit points]
    {who} (recovers|tries to recover), (trying hard|playing it safe|<die_modifier>)
    vitality check for {who} to recover [hit points]
    {group} (recover|catch their breath|make recovery checks) [hit points]
    {who} recovers and (rolled|got) # and #
  rest: |
    {folk} (eat|eats) and (sleep|sleeps)
    {folk} <comfort=both>
    {folk} <comfort=sleep> [for the night|all night|until dawn]
    {folk} (has|have|gets|get) a (hot|decent|big) meal [and a night's sleep]
    {folk} (gets|get) a (good|full) night's sleep [and some food]
    {folk} (sleeps|sleep) (but|and) (has no food|doesn't eat|<comfort=no food>)
    {folk} (sleeps|sleep) without (food|eating|supper)
    {folk} (eats|eat) but (doesn't sleep|gets no sleep|<comfort=no sleep>)
    {folk} (has|have) (dinner|supper) and (goes|go) to bed
    {folk} (gets|get) (no|neither) food (or|nor|and no) sleep
    {folk} (eats|eat) [a meal]
    {folk} (goes|go|settle down|lies down) to (sleep|bed)
    we (sleep|eat|go to bed|get some sleep|have a meal)
    {folk} (rests|rest)
    {folk} (takes|take) a long rest
    (a night's rest|food and sleep|a meal and a bed) [for {folk}]
  recuperate: |
    {weeks} of (rest|downtime|recovery|bed rest) [for {folk}]
    {folk} (rests|rest|rests up|rest up|hole up|recuperates|recuperate|takes it easy|lie low) for {weeks}
    {folk} (spends|spend|takes|take) {weeks} (resting|recuperating|recovering|healing|in bed|to heal)
    {folk} (recuperates|convalesces)
    {who} (recovers|heals) [his|her] wounds (for|over) {weeks}
    {weeks} (passes|goes by) while {folk} (rests|recuperate)
    {folk} (rest|rests) [up] [in town|at the inn] for {weeks}
    {folk} (take|takes) {weeks} (off|of downtime|of rest)
    roll {weeks} of (healing|recovery) for {who}
  spend_pow: |
    {who} (spends|burns|uses|drains) (a|#) <pow> [point|points]
    {who} spends (a|#) pow [point] (on|for|to power) the {thing}
    (spend|mark off|drain) (a|#) pow [point] (for|from) {who}
    {group} spend a pow point
    I spend (a|#) pow
  next_round: |
    <next_round>
    (next|new) round
    (on to|let's go to|time for|start|begin|move to) the next round
    that's (it for|the end of) the round, next round
    round #
    (on to|it's|start|begin) round #
  time_passes: |
    {while} (passes|pass|goes by|go by|elapses|have passed)
    {while} later
    {folk} (wait|waits|travel|march|search) [for] {while}
    (skip|advance|fast forward|move forward) [ahead|time|the clock] [by] {while}
    let {while} (pass|go by)
    {folk} spend {while} (searching|talking|on the road|in the {thing})
    # hours and # minutes pass
    {weeks} (passes|go by)
  end_fight: |
    [the] <fight_over>
    the (fight|battle|encounter) is over
    (end|that's the end of) the (fight|encounter|combat)
    we're out of combat
  speed: |
    how (fast|far|quickly) (can|does) {who} (<locomotion>|run|sprint|move|go) [now]?
    how fast is {who} [running|sprinting|moving]?
    how far can {who} (<locomotion>|run|sprint) in {while}?
    (what is|what's|tell me) {who}'s [walking|swimming|running|current] speed?
    how many steps (can|does) {who} (take|move|get|run) [a round|per circle]?
    how many steps per circle [for {who}] <at_speed>?
    (what is|what's) {who}'s pacing?
    how fast can {group} (move|walk|run)?
  run: |
    {who} (runs|sprints) for {while}
    {group} (run|sprint) for {while}
    {who} (keeps|has been|is) (running|sprinting) for {while}
    {who} spends {while} (running|sprinting)
    {while} of (running|sprinting) for {who}
    {who} (sprints|is running|is sprinting|breaks into a run)
    {who} (swims|flies) at a sprint for {while}
  super_sprint: |
    {who} super sprints
    {who} super sprints (with|using|on) (spirit|vitality)
    {who} (tries|makes|goes for|breaks into) a super sprint [, trying hard]
    super sprint [check] for {who} [, spirit|, vitality]
    {who} <pow_spent> to super sprint
    {who}, (give me|roll) (a|spirit for a|vitality for a) super sprint
    {who} super sprints (to|after|away from) (the {thing}|{foe})
chatter: |
  I barely slept last night
  shall we eat first
  let's (eat|get some food|order dinner) [soon|now]
  I'm (off|going) to bed [soon|after this]
  (let me|let's|I'll) sleep on (it|that)
  I (need|should get|could use) some (sleep|food|rest)
  we (should|could|ought to) (eat|sleep|rest) [soon|at some point]
  is there any food left
  dinner is nearly ready
  the rest of you stay quiet
  give it a rest
  see you all next week
  I was off sick for a week
  give me a minute
  wait a minute
  hang on a minute, I'm reading
  I'll be back in # minutes
  we have an hour left
  the next round of drinks is on me
  pass the crisps
  we're running late
  I'm running out of pencils
  a stream runs past the {thing}
  {who} runs to the {thing}
  {who} walks over to the {thing}
  {who} climbs onto the {thing}
  the guard is fast asleep
  I'm still recovering from the weekend
  how far is the shop
