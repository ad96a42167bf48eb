option-near-miss:
  fires:
    a typo in the rank:
      report: |
        usage: train.py [-h] [--local_rank N]
        train.py: error: unrecognized arguments: --local_rnak 3
      says: |-
        Write `--local_rank` in place of `--local_rnak`
    an underscore:
      report: |
        usage: train.py [-h] [--batch-size N] [--epochs N]
        train.py: error: unrecognized arguments: --batch_size 4
      says: "Write `--batch-size` in place of `--batch_size`"
    the launcher's rank:
      report: |
        usage: train.py [-h] [--local_rank N]
        train.py: error: unrecognized arguments: --local-rank=0
      says: "Declare both spellings"
  quiet:
    nothing like it: |
      usage: train.py [-h] [--batch-size N] [--epochs N]
      train.py: error: unrecognized arguments: --resume last.pt

option-mistyped:
  fires:
    a typographic dash:
      report: |
        usage: train.py [-h] [--batch-size N] [--epochs N]
        train.py: error: unrecognized arguments: –epochs 3
      says: "typographic dash"
    a value with spaces:
      report: |
        usage: train.py [-h] [--batch-size N] [--epochs N]
        train.py: error: unrecognized arguments: Bird Photos/train
      says: "double quotes"
  quiet:
    a dash without a name: |
      usage: train.py [-h] [--local_rank N]
      train.py: error: unrecognized arguments: — 3
    an option: |
      usage: train.py [-h] [--batch-size N] [--epochs N]
      train.py: error: unrecognized arguments: --resume last
