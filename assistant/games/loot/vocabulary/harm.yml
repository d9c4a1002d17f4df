# Wounds, and the conditions that spread.
terms:
  wound: wound; injury; gash; (is|'s|are|gets|got|was) (wounded|injured|hurt)
  dies: |
    @ (is|'s|are) (destroyed|finished off)
  look: how long (until|before|does|has) @
  wounds_someone: (wound|injure|hurt) @
  wound_state:
    open: open; untreated
    treated: treated; bandaged; minor
  wound_count: |
    # [more|open|treated] (wounds|injuries)
  suffers: take; took; suffer; lose; lost; deal
  falls: fall; fell; plummet; plunge; tumble; topple; drop
  falls_on: (fall|fell|drop|land|crash|come down) [# (feet|foot|ft)] (on|onto|on top of)
  feet:
    1: |
      # (feet|foot|ft)
    3: |
      # (yards|meters|metres)
    10: |
      # (storeys|stories|story|floors)
  treat: |
    treat; bandage; bind; bound; dress; stitch; patch; tend; first aid; staunch; stanch; splint; sew up; see to
    (stop|halt) (the|his|her|@ 's) bleeding
  heal: heal; cure; mend; (close|knit) up; regenerate; (is|'s|are) gone; (remove|erase|clear) (the|his|her|@ 's) wound
  reopen: reopen; (open|tear open|burst open|split open) (again|up); (tear|rip|break|burst) open; (stitches|bandage) (tear|burst|come off)
  all_wounds: all; every; both; fully; completely
  affliction:
    bleeding: bleed; bled; blood loss; lose [more] blood
    asphyxiation: |
      asphyxiation; asphyxiate; drown; choke; suffocate; suffocation; strangle; throttle; (ca n't|cannot|can not) breathe
      (run|is|'s) out of (air|breath); unable to breathe; (pulled|dragged|held) under [water]
    corruption: corruption; corrupt; taint
    exhaustion: exhaustion; exhaust; fatigue; overexert; worn out; tired; forced march
    fire: |
      fire; flame; (catch|caught) [on] fire; on fire; ignite; alight; ablaze; aflame; burn; (burst|go) (into|up in) flames
      set fire to
    hypothermia: hypothermia; hypothermic; cold; freeze; freezing; frostbite; blizzard
    malnourishment: malnourishment; malnourished; malnutrition; starve; starvation; hunger; thirst; dehydration; dehydrated
    marked: mark; terrain mark
  going_without:
    malnourishment: go hungry; go thirsty
  lacking:
    food: (without|no) [any|enough] (food|eating|a meal|rations); (not|n't) eaten; (not|n't) had [any] food; nothing to eat; out of (food|rations)
    drink: (without|no) [any|enough] (water|drink|drinking|a drink); (not|n't) drunk; (not|n't) had [any|a] (water|drink); nothing to drink; out of water
  days:
    1: |
      (a|another|#) [more|whole|full] day
    7: |
      (a|another|#) [more|whole|full] week
  worsens: worsen; (get|grow|is|'s) worse; spread; advance; deepen; progress; more; further
  steps: |
    # [more] (steps|marks|levels|stages|points|times)
    # [more] slots of
    by #
    # [more] <affliction>
  relief:
    asphyxiation: |
      can breathe; breathe again; breathing again; surface; come up for air; above water; (get|reach) [some] air
      stop (choking|drowning|suffocating); (pulled|dragged|hauled) (out of|from) the water; (catch|get) (his|her) breath back
    fire: |
      douse; extinguish; smother; quench; (put|stamp|beat) [@|it] out; (fire|flames) (is|'s|are|goes|go) out; stop burning
      (bucket of|throw|pour|dump) water; (jump|dive) (in|into) the (water|river|lake|pool)
    hypothermia: warm [@] up; warming; out of the (cold|snow|wind|blizzard); thaw; (not|n't|no longer) (cold|freezing); (get|is|'s) warm; (find|reach) shelter
    malnourishment: (is|'s|are|gets) [well] fed; (eat|ate) (his|her|their) fill; (a|a good|a proper|a full) meal
    marked: unmark
  cure: cure; cleanse; purge; purify; clear; remove; erase; wipe; lift; rid of; recover from
  eases: ease; improve; recede; lessen; (get|is|'s) better; reduce; fade; recover; shed; shake off; lose; sleep off
  roll_out: |
    roll (on|around on|about on|over on|in) the (ground|floor|dirt|grass|mud|snow|sand); roll (around|about)
    (stop|stops) [,] (drop|drops) [,] and roll; drop and roll; roll to put
loose: [suffers, all_wounds, worsens, cure, wound_state, steps]
own: asphyxiation; malnourishment
