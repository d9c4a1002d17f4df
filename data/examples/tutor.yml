# Learning the rules. Every topic's `asks` are examples of `rule` too.
examples:
  more: |
    tell me more [about that|please|about it]
    more [please|detail|details|on that]
    (go on|keep going|go deeper|elaborate|expand on that)
    (can you|could you) (elaborate|tell me more|go into more detail)
    (give me|what's) the (full rule|details|long version)
    what else
  rule: |
    how (does|do) {topic} work [again|in this game|exactly]
    what (is|'s|are) [a|the] {topic}
    (explain|describe|define|tell me about|remind me about) {topic} [to me|please]
    what (are the rules|is the rule|does the book say) (for|on|about) ({topic}|{deed}ing|{thing}s)
    what does ({topic}|{any_term}|<condition>) (mean|do)
    (remind me|tell me|explain) how {topic} works
    I don't (get|understand) {topic}
    (is there a rule|are there rules) (for|about) ({topic}|{deed}ing)
    rules (for|on) {topic}
    how do (I|you|we) ({deed}|use {topic}|{deed} a {thing})
    (can|may) I {deed} (twice|again|in a fight|while {deed}ing|and {deed})
    what happens (if|when) (I|you|someone) ({deed}|run out of {any_field}|am <condition>)
    when (do|can) (I|you) (use|roll|get) {topic}
    what's the difference between {topic} and {topic}
    (talk me through|run me through|help me understand|I'm confused about|fill me in on) {topic}
    how (is|are) {topic} (calculated|worked out|decided|determined|used)
    (is there|does this game have) (a|an|any) ({topic}|{thing}) (system|mechanic|rule)
    teach me (about {topic}|how {topic} works|the {topic} rules)
  example: |
    [okay,|yes,] show me [please]
    show (me|us) (how|that|how that works|how it works|how that goes|an example|what you mean)
    (can|could) you show (me|us) [how|an example|that]
    (give me|can I have|can I see|got|I'd like) (an|another|a worked) example [please|of that]
    (for example|for instance)?
    demonstrate [it|that]
    (let me see|show me) (it|that) (in action|with my sheet|with my character)
    what (does|would) that look like [in play]
    show me how {topic} works
    (show|give) me an example of {topic}
  lesson: |
    teach (me|us) [please]
    teach (me|us) (to play|how to play|the game|this game|the basics|the ropes)
    (can|could|will) you teach (me|us) [to play|how to play|the game]
    (start|run|begin|give me|let's do|restart) (the|a) (tutorial|lesson|practice scene|first scene)
    tutorial
    (I'm new [here|to this]|I've never played [this|before]|we're new), (teach me|show me the ropes|walk me through it)
    I (want|would like) to (learn to play|learn the game|learn how to play|practise|practice)
    (let's|can we) (practice|practise)
  steer_lesson: |
    [okay,] stop [please|now]
    (stop|end|quit|exit|leave|finish|cancel) [the|this] (lesson|tutorial|practice)
    stop (teaching [me]|practising|practicing)
    (I want to|can we|let's) stop [the lesson|the tutorial]
    (that's enough [practice|for now]|I'm done (practising|practicing|with the lesson))
    [go|take me] back to (the real|my|our) (game|campaign)
    skip [this|that|this step|this one|ahead|the step]
    [go to the|on to the] next step
chatter: |
  {name} (stops|skips) [at the door|ahead|for a moment|dinner|short]
  (stop|skip) (it, you two|the small talk|right there, thief)
  (the old monk|my master|she) (teaches|shows) (me|us) (a song|the way|a scar)
