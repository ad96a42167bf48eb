path-placeholder:
  fires:
    in place of the user:
      report: |
        Traceback (most recent call last):
          File "/home/ana/run/train.py", line 9, in main
            open(p)
        FileNotFoundError: [Errno 2] No such file or directory: '/home/<user>/x.txt'
      says: |-
        still holds a placeholder
    a variable:
      report: |
        FileNotFoundError: [Errno 2] No such file or directory: '/scratch/$USER/a.csv'
      says: |-
        does not expand `$USER`
    another script:
      report: |
        FileNotFoundError: [Errno 2] No such file or directory: '~/数据/训练.txt'
      says: |-
        `~/数据/训练.txt`
    from a README:
      report: "FileNotFoundError: [Errno 2] No such file or directory: '/path/to/images'"
      says: "still holds a placeholder"
    in angle brackets:
      report: "FileNotFoundError: [Errno 2] No such file or directory: '<input folder>/a.csv'"
      says: "still holds a placeholder"
    a tilde:
      report: "FileNotFoundError: [Errno 2] No such file or directory: '~/birds/a.csv'"
      says: "`os.path.expanduser`"
  quiet:
    beyond the cut: |
      FileNotFoundError: [Errno 2] No such file or directory: '/aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa/path/to/x'
    a dollar inside a name: |
      FileNotFoundError: [Errno 2] No such file or directory: '/mnt/c$data/x'
    a real name with a dollar: |
      FileNotFoundError: [Errno 2] No such file or directory: 'data/$RECYCLE.BIN/x.jpg'
    a console's script name: "FileNotFoundError: [Errno 2] No such file or directory: '/srv/run/<input>'"
    the standard input: "FileNotFoundError: [Errno 2] No such file or directory: '<stdin>'"
    a folder that the code runs from: |
      Traceback (most recent call last):
        File "/srv/your_data/train.py", line 9, in main
          open(path)
      FileNotFoundError: [Errno 2] No such file or directory: '/srv/your_data/a.csv'
    an ordinary path: "FileNotFoundError: [Errno 2] No such file or directory: 'data/path_tools/a.csv'"

path-stray-character:
  fires:
    a line ending:
      report: "FileNotFoundError: [Errno 2] No such file or directory: 'birds/1.png\\n'"
      says: "`.strip()`"
    an escape:
      report: "FileNotFoundError: [Errno 2] No such file or directory: 'D:\\\\birds\\train.csv'"
      says: "forward slashes"
    a byte-order mark:
      report: "FileNotFoundError: [Errno 2] No such file or directory: '\\ufeffbirds/1.png'"
      says: "utf-8-sig"
  quiet:
    escaped backslashes: "FileNotFoundError: [Errno 2] No such file or directory: 'D:\\\\birds\\\\train.csv'"

path-doubled:
  fires:
    folders:
      report: "FileNotFoundError: [Errno 2] No such file or directory: 'data/birds/data/birds/1.png'"
      says: "`data/birds/` twice"
    an extension:
      report: "FileNotFoundError: [Errno 2] No such file or directory: 'birds/1.png.png'"
      says: "`.png` twice"
  quiet:
    an unpacked archive: "FileNotFoundError: [Errno 2] No such file or directory: 'birds/birds/1.png'"

path-cut-at-space:
  fires:
    unquoted:
      report: |
        python train.py --data /srv/Bird Photos/train
        FileNotFoundError: [Errno 2] No such file or directory: '/srv/Bird'
      says: "double quotes"
  quiet:
    another option follows: |
      python train.py --data /srv/Bird --out runs/a
      FileNotFoundError: [Errno 2] No such file or directory: '/srv/Bird'

path-of-another-machine:
  fires:
    a home folder:
      report: |
        Traceback (most recent call last):
          File "/home/ana/run/train.py", line 9, in main
            open(path)
        FileNotFoundError: [Errno 2] No such file or directory: '/home/bo/birds/a.csv'
      says: "`/home/bo/` is not the home folder"
    backslashes:
      report: |
        Traceback (most recent call last):
          File "/home/ana/run/train.py", line 9, in main
            open(path)
        FileNotFoundError: [Errno 2] No such file or directory: 'birds\\a.csv'
      says: "is a Windows path"
    a drive:
      report: |
        Traceback (most recent call last):
          File "/home/ana/run/train.py", line 9, in main
            open(path)
        FileNotFoundError: [Errno 2] No such file or directory: 'D:\\birds\\a.csv'
      says: "Put this machine's path there"
  quiet:
    their own: |
      Traceback (most recent call last):
        File "/home/ana/run/train.py", line 9, in main
          open(path)
      FileNotFoundError: [Errno 2] No such file or directory: '/home/ana/birds/a.csv'

path-is-default:
  fires:
    printed and not passed:
      report: |
        python train.py --epochs 3
        Namespace(data_dir='data/birds', epochs=3, seed=1)
        FileNotFoundError: [Errno 2] No such file or directory: 'data/birds/a.csv'
      says: "set `data_dir` to that place"
  quiet:
    it is passed: |
      python train.py --data_dir data/birds
      Namespace(data_dir='data/birds', epochs=3, seed=1)
      FileNotFoundError: [Errno 2] No such file or directory: 'data/birds/a.csv'
