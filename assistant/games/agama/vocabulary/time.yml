# Recovery and movement.
terms:
  fully: fully; completely; full; all the way; good as new; all; everything
  comfort:
    food: |
      eat; ate; meal; food; dinner; supper; feast; dine; fed; lunch; breakfast; tea; bite to eat; rations; stew; grub; cook
    sleep: sleep; slept; bed down; turn in; go to bed
    both: |
      (rest|camp|stay|stop) (for the|through the|the|all) night; (rest|camp) (overnight|until morning|till morning)
      (make|set up|pitch) camp; (long|full|night 's|overnight) rest; night of rest; spend the night; bed and board
    no food: hungry; empty stomach; nothing to eat; skip (dinner|supper|the meal); out of (food|rations); unfed; fasting
    no sleep: |
      (stay|be|is|are) (up|awake) all night; stay (awake|up); (keep|kept|stand|stood) watch all night; sleepless; march all night
      (nobody|no one) sleeps; no time (for|to) sleep
  pace:
    running: run; at a run; while running; jog
    sprinting: sprint; at a sprint; while sprinting
  pacing: (per|a|each|every|/) circle; pacing
modifiers: [pace]
everyday: [pace]
loose: [fully]
