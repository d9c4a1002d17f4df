# The channels that `rasa run` opens. REST needs no secret; keep any that do out of version control.
rest:
