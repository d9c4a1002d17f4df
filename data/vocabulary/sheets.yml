# Making, changing and looking at characters. A game adds its own `field` and `condition` names.
terms:
  add: |
    add; create; introduce; bring in; spawn; new (character|foe|enemy|monster|npc|player|hero|pc)
    make [me] a [new] character; (joins|enters) the (party|fight|group); there (are|'s|is) # [more]
  copy: |
    more (like|of); (another|one) [just] like; (copy|copies|clone|duplicate); # more @
    (another|a second|a third) @
  set: set; change; update; put; correct; make; is; are; has; have; 's; now; to; at; should be; becomes; reset
  raise:
    1: |
      (raise|increase|bump|boost|add); goes up; up by
    -1: |
      (lower|reduce|decrease|subtract|knock); (goes|drops) (down|by); down by
  remove: |
    remove; delete; get rid of; take @ (off|out of) the (table|list|game|campaign|roster)
    (leaves|quits) the (party|campaign|game); drop @ from the
  rename: |
    rename; (is|'s) now (called|named|known as); change (@|@ 's) name; name (is|to|should be)
    should be (called|named)
  nickname: |
    call @; nickname; (is|'s) also (called|known as); goes by; aka; refer to @ as; answers to
  tidy: |
    (clear|remove|delete|tidy|clean|sweep|get rid of|drop) [up|away|out|off] [all] [of] [the] (dead|bodies|corpses|fallen|slain)
    (tidy|clean) up
  becomes: |
    is; are; 's; 're; becomes; gets; goes; falls; drops; now; mark; has been; ends up; turns; knocked; lies; make
    left; leaves
  briefly: how
  roster: |
    who; anyone; anybody; list; roster; all
    at a glance; overview; roll call; status
loose: [briefly, add, copy, set, raise, remove, nickname, becomes, up, look, roster, sheet_field, sheet_trait]
