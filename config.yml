recipe: default.v1
assistant_id: henchman
language: en

importers:
  - name: assistant.language.importer.GameImporter

pipeline:
  - name: assistant.language.components.SpacyWords
  - name: assistant.language.components.MentionFinder
  - name: assistant.language.components.RequestClassifier

policies:
  - name: RulePolicy
    enable_fallback_prediction: false
