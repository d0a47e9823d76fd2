- id: vlastovka
  name: Validate the sets
  description: Checks every set and ruleset in the repository.
  entry: vlastovka validate
  language: python
  # A fault may lie in a file that has not changed, or come from one that was deleted.
  pass_filenames: false
  always_run: true
