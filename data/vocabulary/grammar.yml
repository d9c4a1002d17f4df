# Words that give a slot its value, whatever the game.
terms:
  referring:
    he: he; him; his; himself
    she: she; her; herself
    it: it; its; itself; the (creature|monster|beast|thing)
    they: |
      they; them; those; their; themselves; (both|all|each) of them; they (both|all); both of you; you (both|two); both; the pair; each
    you: you; your; yourself; ya; u
    i: i; me; my; myself
    we: we; us; our
    party: |
      everyone; everybody; party; (whole|entire) (party|group|team); (all|each|every one|any) of (you|us); you (all|guys|lot|folks)
      y'all; we all; players; pcs; heroes; adventurers; characters; group; team; gang; crew; all round; all around; lot of you
      (each|every) (pc|hero|player|character|adventurer|party member); party members; [all] (3|4|5|6) of you; you (3|4|5); good guys; anyone; anybody; you each
    foes: foes; enemies; monsters; bad guys; baddies; opponents; villains; mobs; npcs; (every|each) (foe|enemy|monster)
    stash: |
      [party|group|shared|common|our] (stash|fund|funds|kitty|treasury|pot|pool|hoard); party (loot|inventory|purse|chest|pack|bag)
      (shared|common|group) (loot|inventory|purse|chest)
    all: both sides; all sides; all characters; everyone on both sides
  pick:
    1: first; 1st; former; nearest; closest
    2: second; 2nd
    3: third; 3rd
    4: fourth; 4th
    5: fifth; 5th
    6: sixth; 6th
    7: seventh
    8: eighth
    last: last; final; latter; newest; new (guy|one)
    other: other; another; next
    rest: rest; others; remaining; surviving; survivors; else; remainder
    same: same; that
    all: all; both; every; each
    hurt: wounded; hurt; injured; damaged; bloodied; bleeding; weaker; weakest; battered
    whole: unhurt; unwounded; uninjured; unharmed; healthy; fresh; untouched; healthier
  determiner:
    a: a; an; another; new; one; extra; second
    some: some; more
    the: the; this; that
    own: his; her; its; their; my; your; 's
  someone: number; one; the; of; guy; fellow; more; two
  through: to; through; thru; minus; --
  quantity:
    1: first; second; third; fourth; fifth; sixth; a; an; one; another; once; single; point
    2: twice; both; pair; couple; double
    3: thrice; few
    12: dozen
    0: no; none; out of; zero; nothing
    all: all; every; everything; whole; full; fully; rest
    half: half
  sounds_like:
    1: won
    2: to; too
    3: tree
    4: for; fore
    8: ate
  negative: minus; negative; penalty; less; subtract; take (off|away); deduct; malus
  denial: no; not; n't; never; without; nor; neither; excluding; ignoring; ignore
  secret: |
    (secret|hidden|private|blind|gm|dm) (roll|check|save); secretly; privately; in (secret|private); behind [the|my] screen
    for my eyes only; (don't|do not|without) (tell|show) (them|the players|anyone); keep (it|that) (secret|hidden|quiet)
  odds: |
    (what|how) (are|is|'s|'re|would be|about) (the|@|@ 's) [exact] (odds|chance|probability|likelihood)
    what [sort of|kind of] [a] (odds|chance|probability)
    (odds|chances|probability|likelihood) (on|of|for|if|that|to|at|against|with|@)
    how (likely|probable|good are)
    (give|tell|show) me (the|@|@ 's) (odds|chance)
    odds
  suppose: |
    what (happens|would happen|will happen) (if|when|to @ if)
    (what if|hypothetically); (suppose|imagine) [that] @; were @ to
  read_out: |
    (roll|got|threw|shows|show|comes up|came up|lands on|are|were); (it|that) ('s|was|is); with
  die_role:
    d20: sign (die|dice)
    any: risk (die|dice)
  on_die: (on|for) [the|a|his|her|my|their] (%|<die_role>)
  unit: point; pts; damage; dmg; hit point; hp
  again: again; once more; one more time
loose: [determiner, referring, pick, someone, through, quantity, sounds_like, negative, denial, secret, odds, suppose, read_out, on_die, unit, again]
