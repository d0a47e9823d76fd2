name: Vlaštovka check
description: Reviews the sets that a pull request touches, or makes a site of all sets. It needs no secret and no token that can write.

inputs:
  base:
    description: >-
      The branch, tag or commit to compare with. By default it is what a pull request is merged into,
      or what the branch was before a push.
    default: ""
  paths:
    description: The folders to review, parted by spaces. By default the whole repository.
    default: ""
  games:
    description: The games for each scenario. By default from 8 to 100, and fewer where they take more thought.
    default: ""
  lang:
    description: The language of the report, en, cs or pl.
    default: en
  site:
    description: A folder to publish the sets to, in place of the review. `paths` is then one set or one folder of sets.
    default: ""

runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v7
      with:
        python-version: "3.13"
        update-environment: false

    # Inputs reach the scripts only as variables, so that none can become a command.
    - id: install
      name: Install
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      run: |
        "$PYTHON" -P -m venv "$RUNNER_TEMP/vlastovka"
        programs="$RUNNER_TEMP/vlastovka/bin"
        if [ "$RUNNER_OS" = Windows ]; then programs="$RUNNER_TEMP/vlastovka/Scripts"; fi
        # Editable, so that in Vlaštovka's own repository the bundled rules are those of the pull request.
        "$programs/python" -P -m pip install --quiet --editable "$GITHUB_ACTION_PATH"
        echo "program=$programs/vlastovka" >>"$GITHUB_OUTPUT"

    - id: base
      name: Find the base
      if: inputs.site == ''
      shell: bash
      env:
        BASE: ${{ inputs.base }}
        EVENTS_BASE: ${{ github.event.pull_request.base.sha || github.event.merge_group.base_sha || github.event.before }}
        DEFAULT_BRANCH: ${{ github.event.repository.default_branch }}
        TOKEN: ${{ github.token }}
        GIT_TERMINAL_PROMPT: "0"
        GCM_INTERACTIVE: never
      run: |
        found() { echo "ref=$1" >>"$GITHUB_OUTPUT"; exit; }
        fetch() {
          depth=$([ "$(git rev-parse --is-shallow-repository)" = false ] || echo --depth=1)
          git fetch --quiet --no-tags ${depth:+"$depth"} --end-of-options origin "$BASE"
        }

        head=$(git rev-parse HEAD)
        if [ -z "$BASE" ]; then
          BASE=$EVENTS_BASE
          # The event's base can lag behind HEAD^1 of GitHub's merge. A shallow checkout has that only in the commit's text.
          read -ra parents <<<"$(git cat-file commit HEAD | sed -n '1,/^$/s/^parent //p' | tr '\n' ' ')"
          if [[ $GITHUB_REF = refs/pull/*/merge && $head = "$GITHUB_SHA" && ${#parents[@]} = 2 ]]; then
            BASE=${parents[0]}
          fi
        fi
        # A new branch, or a run by hand, has no commit before it. On the default branch, all is then new.
        if [[ $BASE =~ ^0*$ ]]; then
          if [[ -z $DEFAULT_BRANCH || $GITHUB_REF = "refs/heads/$DEFAULT_BRANCH" ]]; then
            empty=$(git -c user.name=nobody -c user.email= commit-tree -m Empty "$(git mktree </dev/null)")
            found "$empty"
          fi
          BASE=$DEFAULT_BRANCH
        fi

        for ref in "$BASE" "origin/$BASE"; do
          if git rev-parse --verify --quiet --end-of-options "$ref^{commit}" >/dev/null; then found "$ref"; fi
        done
        if fetch 2>/dev/null; then found FETCH_HEAD; fi
        # A private repository whose checkout kept no credentials. The token goes only to GitHub, and into no file.
        export GIT_CONFIG_COUNT=1 GIT_CONFIG_KEY_0="http.$GITHUB_SERVER_URL/.extraheader"
        GIT_CONFIG_VALUE_0="Authorization: Basic $(printf 'x-access-token:%s' "$TOKEN" | base64 | tr -d '\r\n')"
        export GIT_CONFIG_VALUE_0
        if fetch; then found FETCH_HEAD; fi
        echo "::error::The base cannot be fetched. Check the input 'base', and that the job has 'contents: read'."
        exit 2

    - name: Publish
      if: inputs.site != ''
      shell: bash
      env:
        VLASTOVKA: ${{ steps.install.outputs.program }}
        PATHS: ${{ inputs.paths }}
        SITE: ${{ inputs.site }}
      run: |
        "$VLASTOVKA" publish --output="$SITE" -- "${PATHS:-.}"

    - name: Check
      if: inputs.site == ''
      shell: bash
      env:
        VLASTOVKA: ${{ steps.install.outputs.program }}
        BASE: ${{ steps.base.outputs.ref }}
        PATHS: ${{ inputs.paths }}
        GAMES: ${{ inputs.games }}
        REPORT_LANGUAGE: ${{ inputs.lang }}
      run: |
        read -ra paths <<<"$PATHS"
        "$VLASTOVKA" check --base="$BASE" --lang="$REPORT_LANGUAGE" \
          --replays="$RUNNER_TEMP/replays" ${GAMES:+"--games=$GAMES"} -- "${paths[@]}"

    - if: failure()
      uses: actions/upload-artifact@v7
      with:
        name: replays
        path: ${{ runner.temp }}/replays
        if-no-files-found: ignore
