# Learning the rules.
terms:
  more: |
    tell me more; more (detail|about|on); go on; elaborate; (in|the) detail; go deeper; what else; and then; more
    (full|whole|long) (rule|version); keep going; expand
  show_me: |
    show (me|us); (an|for|worked|another) example; for instance; demonstrate; demo; in action
    (look|play out) (like|in play|in practice); let (me|us) see (it|that|how)
  teach_me: |
    teach (me|us); tutorial; (a|the|first) lesson; learn (to|how to|the); (practice|practise|first|guided) (scene|game|run)
    (let 's|let us|to|i|we) (practice|practise); (never|not) played; (i 'm|i am|we 're|we are) new; the ropes
  lesson_way:
    stop: |
      stop; (end|quit|exit|leave|finish|close|cancel) [the|this|my] (lesson|tutorial|practice|practise)
      enough [practice|for now]; (done|finished) (practising|practicing|learning); (done|finished) with (the|this) (lesson|tutorial)
      back to (the|my|our) (game|real|campaign)
    skip: skip; next step
  thanks: thanks; thank you; cheers
  help_heading:
    Rolls: roll; check; dice
    Fights: fight; combat; attack; magic; spell
    Harm and rest: harm; damage; healing; rest
    Time: time; timer; round
    Sheets: sheet; character; editing; note; counter; gear; prep
    Second thoughts: undo; correction; mistake; second thoughts
    Rules: rules
    More: more
  tuition: |
    (talk|walk|run|take|lead) (me|us) through; (go|run) (over|through) (how|the rules); (tell|teach) (me|us) (about|how)
    help (me|us) understand; (don't|do not) (get|understand|know) (how|what|when|why); (don't|do not) understand
    (confused|unsure|curious) (about|by|how); (was|am|'m) wondering; i wonder (how|what|if|whether); rules (for|on|about)
    (fill me in|brief me|refresher|lowdown|rundown) on
  what_then: |
    what now; now what; then what; what then; what happens [now|next|then]; what (do|should|can) (i|we) do
    how does (that|it) work; what does (that|it) mean; (is|'s) (that|it) (allowed|legal|possible); does (that|it) (count|matter|help)
  weigh: |
    should @; (is it|is that|would it be|is @) (worth|better|wise|smart|a good idea); worth (it|the|trying|pushing|playing)
    better off; (how much|does it|would it) help
loose: [thanks, help_heading, more, show_me, teach_me, lesson_way, tuition, what_then, weigh]
