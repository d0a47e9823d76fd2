name: Vlaštovka check
description: Reviews the sets that a pull request touches. It needs no secret and no token that can write.

inputs:
  base:
    description: The branch, tag or commit to compare with.
    default: ${{ github.event.pull_request.base.sha || github.event.before }}
  paths:
    description: The folders to review, parted by spaces. By default the whole repository.
    default: ""
  games:
    description: The games for each scenario. By default as many as fit into three minutes in all.
    default: ""
  lang:
    description: The language of the report, en, cs or pl.
    default: en

runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v6
      with:
        python-version: "3.13"
        update-environment: false

    # Inputs reach the scripts only as variables, so that none can become a command.
    - name: Install
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      run: |
        "$PYTHON" -P -m venv "$RUNNER_TEMP/vlastovka"
        # Editable, so that in Vlaštovka's own repository the bundled rules are those of the pull request.
        "$RUNNER_TEMP/vlastovka/bin/pip" install --quiet --editable "$GITHUB_ACTION_PATH"

    - name: Check
      shell: bash
      env:
        BASE: ${{ inputs.base }}
        PATHS: ${{ inputs.paths }}
        GAMES: ${{ inputs.games }}
        REPORT_LANGUAGE: ${{ inputs.lang }}
      run: |
        # A shallow checkout lacks the base. If it cannot be fetched, the check says what to do.
        if ! git rev-parse --verify --quiet --end-of-options "$BASE^{commit}" >/dev/null; then
          git fetch --quiet --depth=1 --end-of-options origin "$BASE" && BASE=FETCH_HEAD
        fi
        read -ra paths <<<"$PATHS"
        "$RUNNER_TEMP/vlastovka/bin/vlastovka" check --base="$BASE" --lang="$REPORT_LANGUAGE" \
          --replays="$RUNNER_TEMP/replays" ${GAMES:+"--games=$GAMES"} -- "${paths[@]}"

    - if: failure()
      uses: actions/upload-artifact@v4
      with:
        name: replays
        path: ${{ runner.temp }}/replays
        if-no-files-found: ignore
