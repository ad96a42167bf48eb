name: trainmedic
description: Answers training-crash reports in issues, with no server
branding:
  icon: activity
  color: red

inputs:
  token:
    description: "Needs `issues: write`, `contents: read` and `pull-requests: read`"
    default: ${{ github.token }}
  preview:
    description: With `true`, replies go to the job's summary and nothing is posted
    default: "false"
  last:
    description: How many of the newest issues a manual run replays
    default: "30"
  hand-over:
    description: With `true`, `/medic repro` is checked here and left to a later job, through the output `runs`
    default: "false"
  runs:
    description: For that later job, on a self-hosted runner, the output `runs`
    default: ""
  runner-config:
    description: The absolute path, on a self-hosted runner, of the TOML file that says what a run may ask for
    default: ""
  python:
    description: Python 3.11 or later, with its venv module
    default: python3

outputs:
  runs:
    description: The runs that a maintainer has asked for. Empty when there are none
    value: ${{ steps.trainmedic.outputs.runs }}

runs:
  using: composite
  steps:
    - name: Look at the event
      id: event
      if: inputs.runs == ''
      continue-on-error: true
      shell: bash
      env:
        GITHUB_TOKEN: ${{ inputs.token }}
        PYTHON: ${{ inputs.python }}
      run: |
        cd "$GITHUB_ACTION_PATH"
        "$PYTHON" -E -S -m bot.action.skipping

    # GitHub's own runners do not have it, and most reports hold no picture.
    - name: Install tesseract
      if: >-
        steps.event.outputs.skip != 'true' && runner.environment == 'github-hosted' && runner.os == 'Linux'
        && (contains(github.event.issue.body, '![') || contains(github.event.issue.body, '<img')
        || contains(github.event.comment.body, '![') || contains(github.event.comment.body, '<img'))
      continue-on-error: true
      shell: bash
      run: |
        command -v tesseract && exit
        sudo apt-get update --quiet
        sudo apt-get install --yes --quiet --no-install-recommends tesseract-ocr

    # With -I, Python takes nothing from the working directory, PYTHONPATH or the user's own packages.
    - name: Install trainmedic
      if: steps.event.outputs.skip != 'true'
      shell: bash
      env:
        PYTHON: ${{ inputs.python }}
      run: |
        if ! "$PYTHON" -I -c 'import sys; sys.exit(sys.version_info < (3, 11))'; then
          echo "::error::trainmedic needs Python 3.11 or later: name one in the input 'python'"
          exit 1
        fi
        mkdir -p "$RUNNER_TEMP/trainmedic"
        cd "$RUNNER_TEMP/trainmedic"
        unset PYTHONPATH PYTHONHOME
        # Giving the environment a pip of its own takes seconds, so the machine's is used if it is new enough.
        if "$PYTHON" -I -c 'import pip, sys; sys.exit(int(pip.__version__.split(".")[0]) < 23)' 2>/dev/null; then
          "$PYTHON" -I -m venv --clear --without-pip venv
          pip=("$PYTHON" -I -m pip --python venv/bin/python)
        else
          "$PYTHON" -I -m venv --clear venv
          pip=(venv/bin/python -I -m pip)
        fi
        site=$(venv/bin/python -I -c 'import sysconfig; print(sysconfig.get_path("purelib"))')
        echo "$GITHUB_ACTION_PATH" > "$site/trainmedic.pth"
        venv/bin/python -I -m bot.action.requirements > requirements.txt
        "${pip[@]}" install --quiet --disable-pip-version-check --no-compile --requirement requirements.txt

    - name: Restore the archive
      if: inputs.runs == '' && steps.event.outputs.skip != 'true'
      continue-on-error: true
      uses: actions/cache/restore@v5
      with:
        path: ${{ runner.temp }}/trainmedic/cache
        key: trainmedic-archive-${{ github.run_id }}-${{ github.run_attempt }}
        restore-keys: trainmedic-archive-

    # With exec, the signal of a cancelled job reaches trainmedic, which then ends the run and its comment.
    - name: Run trainmedic
      id: trainmedic
      if: steps.event.outputs.skip != 'true'
      shell: bash
      env:
        GITHUB_TOKEN: ${{ inputs.token }}
        TRAINMEDIC_PREVIEW: ${{ inputs.preview }}
        TRAINMEDIC_ACTION_LAST: ${{ inputs.last }}
        TRAINMEDIC_ACTION_HAND_OVER: ${{ inputs.hand-over }}
        TRAINMEDIC_ACTION_RUNS: ${{ inputs.runs }}
        TRAINMEDIC_RUNNER_CONFIG: ${{ inputs.runner-config }}
      run: |
        cd "$RUNNER_TEMP/trainmedic"
        exec venv/bin/python -I -m bot action --cache cache

    - name: Save the archive
      if: ${{ !cancelled() && steps.trainmedic.outputs.archive-changed == 'true' }}
      continue-on-error: true
      uses: actions/cache/save@v5
      with:
        path: ${{ runner.temp }}/trainmedic/cache
        key: trainmedic-archive-${{ github.run_id }}-${{ github.run_attempt }}
