# Wounds, and the conditions that spread.
names:
  condition:
    immobilized: immobilised; pinned
    cringing:
    evil:
    grabbed:
terms:
  wound_state:
    open: open; untreated; bleeding; serious; deep
    treated: treated; bandaged; minor; light; shallow
  wound_count:
    1: |
      (#|a|an|another) [more|open|treated|minor] (wound|injury)
  wound_noun:
    one: wound; injury; cut; gash; other (wound|one)
    several: wounds; injuries; cuts; gashes
  all_wounds: all; every; everything; both; fully; full; completely; the rest
  feet:
    1: |
      # [minus] (feet|foot|ft)
    3: |
      # (yards|meters|metres|m)
    10: |
      (#|a) (storeys|stories|story|floors)
  affliction:
    bleeding: bleed; bled; blood loss; lose [more] blood
    asphyxiation: |
      asphyxiation; asphyxiate; asphyx; drown; choke; suffocate; suffocation; strangle; throttle; smothered
      (ca n't|cannot|can not) (breathe|get (his|her|any) (breath|air)); (out of|no) air; unable to breathe
      (pulled|dragged|held|go) under [water]
    corruption: corruption; corrupt; taint; rot
    exhaustion: exhaustion; exhaust; fatigue; overexert; worn out; tired; weary; knackered; spent; winded
    fire: fire; flame; on fire; ignite; alight; ablaze; aflame; burn; aflame
    hypothermia: hypothermia; hypothermic; hypo; cold; freeze; freezing; frostbite; frostbitten; chill; blizzard
    malnourishment: |
      malnourishment; malnourished; malnutrition; starve; starvation; hunger; hungry; thirst; thirsty; dehydration; dehydrated
      famished; parched
    marked: mark; terrain mark; unmark
  any_affliction: <affliction>    # also where it is denied: "no longer on fire"
  lacking:
    food: |
      (without|no) [any|enough] (food|eating|a meal|rations); (not|n't) eaten; (not|n't) had [any] food; nothing to eat
      out of (food|rations); starve; hungry; fasting
    drink: |
      (without|no) [any|enough|fresh] (water|drink|drinking|a drink); (not|n't) had [any|a] (water|drink); nothing to drink
      out of water; thirsty; dehydrated
  worsens: worsen; worse; spread; advance; deepen; progress; more; further; another; grow; creep; go up; increase
  steps: |
    # [more] (steps|marks|levels|stages|points|times)
    # [more] slots of
  relief:
    asphyxiation: |
      breathe; breath; surface; air; above water; (pulled|dragged|hauled) (out of|from) the water; gasp
    fire: |
      douse; extinguish; smother; quench; (put|stamp|beat) [@|it] out; snuff; (bucket of|throw|pour|dump) water
      (jump|dive) (in|into) the (water|river|lake|pool)
    hypothermia: warm [@] [up]; warming; thaw [out]; dry (off|out); shelter
    malnourishment: fed; feed; (eat|ate|drink|drank) (his|her|their) fill; meal; feast; eat; drink
  cure: cure; cleanse; purge; purify; clear; remove; erase; wipe; rid of
  eases: ease; improve; recede; lessen; better; reduce; fade; a (bit|little)
everyday: [wound_state]
loose: [any_affliction, all_wounds, worsens, cure, eases, wound_state, wound_noun, relief]
own: asphyxiation; malnourishment
