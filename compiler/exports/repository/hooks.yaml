# Validates all sets before each commit. Switch it on with `pre-commit install`.
repos:
  - repo: local
    hooks:
      - id: vlastovka
        name: Validate the sets
        entry: vlastovka validate
        language: system
        pass_filenames: false
        always_run: true
