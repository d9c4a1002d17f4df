# Not training data: `rasa test nlu` scores these, on the sample Dragonhead party. They are model-written.
# The examples that teach are the templates in examples/, here and in each game's folder.
version: "3.1"
nlu:
  - intent: check
    examples: |
      - Megan squeezes through the bars, easy dexterity check
      - could I have a wisdom check from Zitto please
      - Ralph tries his hardest on a muscle check
      - everybody make a constitution save
      - the ledge crumbles, so that's a luck check for Megan
      - let's see a hard intellect check
  - intent: damage
    examples: |
      - the falling beam does 6 damage to Ralph
      - Zitto takes four points
      - Megan takes 2d6 from the blast
  - intent: roll
    examples: |
      - throw three d8 and add two
      - I need a d100
      - 4d6 please
  - intent: edit
    examples: |
      - add Hilda, she has 14 hit points
      - change Zitto's luck to 13
      - rename Ralph to Rolf
  - intent: look
    examples: |
      - pull up Megan's sheet
      - how is Zitto doing
      - who have we got at the table
  - intent: ask_rule
    examples: |
      - what is the difference between wear and tear
      - how does a saving throw work
      - what does the risk die do
  - intent: revisit
    examples: |
      - undo that please
      - how did you get that number
      - sorry, say that again
  - intent: chatter
    examples: |
      - has anyone seen my pencil
      - the innkeeper wipes a mug and says nothing
      - we should order food before nine
