recipe: default.v1
assistant_id: henchman
language: en

importers:
  - name: assistant.dialogue.importer.CorpusImporter

pipeline:
  - name: assistant.dialogue.components.SpacyWords
  - name: assistant.dialogue.components.LexiconMatcher
  - name: assistant.dialogue.components.FrameReader

policies:
  - name: RulePolicy
    enable_fallback_prediction: false
