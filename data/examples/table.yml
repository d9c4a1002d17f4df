# Plain dice, going back over what was done, help, and answers.
parts:
  detail: "{name}; {name}; #; #; {any_term}; {any_term}; # {any_term}; {any_modifier}; {any_modifier}; {dice}"
  sorry: no,; no; no wait,; sorry,; oops,; wait,; actually; actually,; nope,; my mistake,; hang on,; oh,; correction,
examples:
  roll_dice: |
    roll {dice}
    {dice}
    (roll|throw|toss) [me] {dice} [for me|please]
    (give me|gimme|I need|let's have|can I get|can you roll|could you roll) {dice}
    roll {dice} for ({name}|the {thing}|the weather|treasure|luck)
    {who} rolls {dice}
    {name}, roll {dice}
    roll {dice} (and|then) {dice}
    (roll|throw) {dice} and (add|subtract) #
    roll {dice} (twice|# times)
    roll (percentile|percentiles|percentile dice)
    (just|quick,) roll {dice}
    roll {dice} to see (how many|who|what|if it) (there are|goes first|happens|rains)
    what are the (odds|chances) of [rolling|getting] (at least|over|under) # (on|with) {dice}
    what's the chance of [a] # [or more|or less] on {dice}
  undo: |
    undo [that|it|the last one|the last roll|please|again|that one|the damage|that change]
    undo
    undo the last # [turns|things]
    (take|roll) (that|it) back
    [{sorry}] take all [of] that back
    {sorry} (scrap|cancel|forget|strike) [all] that
    (scratch|strike|cancel|revert|reverse|forget|scrap|erase|rewind|ignore) (that|the last one|that last roll|all that|all of that)
    {sorry} (undo|undo that|take that back|scratch that|go back)
    [{sorry}] put (that|it) back (how|the way|as) it was
    go back [one|a step]
    that (didn't|never) happen
    (can you|please|let's) (undo|take back|rewind|revert) that
    that was (wrong|a mistake), undo [it]
  redo: |
    redo [that|it|please|the last one]
    redo
    (put|bring) (that|it) back
    (restore|reapply|reinstate) (that|it)
    undo the undo
    {sorry} (redo|redo it|put it back)
  why: |
    why [though|is that|was that|so|not]?
    why?
    how come?
    explain [that|the roll|that roll|that result|the last roll|please]
    how did (you get|you work out|you reach|that come to) (that|#)
    why did ({who}|that|it|I) (fail|miss|succeed|hit|crash|pass|only take #|take #|get #)
    why (is|was) (that|it) [only] (#|a fail|a miss|a success|so low)
    show (me the|your|us the) (math|maths|work|working|arithmetic|numbers)
    break (that|it) down [for me]
    walk me through (that|it|the roll)
    where did that (#|number) come from
    what (were the dice|did {who} roll)
  repeat: |
    say (that|it) again [please]
    (can|could) you (repeat that|say that again|read that back)
    repeat [that|the result|please|the last one]
    (come again|pardon|say again|what was that)?
    [sorry,] what did you [just] say
    [sorry,] I (didn't hear|didn't catch|missed) that
    what was the (result|last roll) [again]
    read (that|it) (back|again|out)
  again: |
    again
    [and|do it|do that|roll|roll it|roll that|try|same thing|same] again
    (once more|one more time|another one)
    (it|he|she) (goes|tries|does it) again
    [the] same (for|with|to|goes for) ({name}|{group})
    same (thing|roll|check|again|deal) (for|to) ({name}|{group})
    (do|now) the same (for|to) {name}
    ({name}|and {name}) (too|as well|also)
    (likewise|ditto) [for] {name}
    so does {name}
    [and] (what|how) about {name}?
    {name}, (same thing|you too|same for you)
    (again|same again|once more), (but|this time|now) {detail}
    again (for|with|at) {detail}
    [okay,] (roll|do|try) it
    go for it
  correct: |
    {sorry} (that|it) was {detail}
    {sorry} (that|it) was (for|on|against|meant for) {name}
    [{sorry}] (that|it) (was|'s) {detail}, not {detail}
    [{sorry}] make (that|it) [a] {detail}
    [{sorry}] (that|it) should (have been|'ve been|be) [a] {detail}
    [{sorry}] I (meant|mean) [to say] {detail}
    [{sorry}] change (that|it) to {detail}
    {sorry} {detail}
    {sorry} {detail}, not {detail}
    [{sorry}] not {detail}, {detail}
    (that|it) was {detail}
    {detail}, not {detail}
    {sorry} (against|at|on|for|to) {name}
    [{sorry}] {detail} instead
    that was supposed to be {detail}
    {sorry} (he|she) was {any_modifier}
    [{sorry}] I forgot, {any_modifier}
    {sorry} (it|that) was only #
    {sorry} wrong (one|person|number), (it was|I meant) {detail}
  help: |
    help [me|please]
    help (with|on) (fights|combat|rolls|sheets|characters|damage|time|rules|more|undo|notes|second thoughts)
    what can (I say|you do|I ask|I do here|we say to you)
    how do I (use|talk to) (this|you|this thing)
    how does this [thing] work
    (list|show me) [the|some] (commands|examples)
    I'm (lost|stuck)
    where do I start
    I need help
  greet: |
    (hello|hi|hey|good evening|good morning) [there|henchman]
    (thanks|thank you|cheers) [henchman|a lot|very much]
    are you there
  answer: |
    <answer=yes>
    <answer=no>
    (<answer=yes>|<answer=no>) [please|thanks]
    <answer=yes>, <answer=yes>
    [oh,|no,] (never mind|nevermind|nobody|neither|none|skip it|leave it)
    the (first|second|third|last|other|wounded|hurt|same|<condition>) one
    both [of them]
    all of them
    #
    (use|on) {any_term}
    {any_modifier} [please]
    (uh|oh|um), #
    number #
