none-from-call:
  fires:
    an origin that is cut off:
      report: |
        ```python
        pic = cv2.imread(name,  # grey
        ```
        Traceback (most recent call last):
          File "/home/ana/run/train.py", line 9, in main
            pic.shape
        AttributeError: 'NoneType' object has no attribute 'shape'
      says: |-
        comes from `cv2.imread(name,
    literals stay as written:
      report: |
        Traceback (most recent call last):
          File "/home/ana/run/train.py", line 9, in main
            cv2.imread("图/" "\x61.png").shape
        AttributeError: 'NoneType' object has no attribute 'shape'
      says: |-
        `cv2.imread("图/" "\x61.png")` is None
    one of two suspects:
      report: |
        Traceback (most recent call last):
          File "/home/ana/run/train.py", line 9, in main
            p = join(os.getenv("A"), b)
        TypeError: expected str, bytes or os.PathLike object, not NoneType
      says: |-
        `os.getenv("A")` is probably None
    in place:
      report: |
        ```python
        names = files.sort()
        ```
        Traceback (most recent call last):
          File "/home/ana/run/train.py", line 9, in main
            names.pop()
        AttributeError: 'NoneType' object has no attribute 'pop'
      says: |-
        works in place
    on the line itself:
      report: |
        Traceback (most recent call last):
          File "/home/ana/run/train.py", line 9, in main
            home = os.getenv("DATA").rstrip("/")
        AttributeError: 'NoneType' object has no attribute 'rstrip'
      says: "environment variable is not set"
    assigned in the pasted script:
      report: |
        ```python
        ok, frame = capture.read()
        frame = frame[::2]
        ```
        Traceback (most recent call last):
          File "/home/ana/run/train.py", line 9, in main
            h, w = frame.shape[:2]
        AttributeError: 'NoneType' object has no attribute 'shape'
      says: "`frame` comes from `capture.read()` and is None"
    a line that is cut off:
      report: |
        ```python
        state = tf.train.get_checkpoint_state(logs)
        ```
        Traceback (most recent call last):
          File "/home/ana/run/train.py", line 9, in main
            saver.restore(sess, state.model_checkpoint_path,
        AttributeError: 'NoneType' object has no attribute 'model_checkpoint_path'
      says: "no file named `checkpoint`"
    an image by its name:
      report: |
        Traceback (most recent call last):
          File "/home/ana/run/train.py", line 9, in main
            if img.shape[0] > 64:
        AttributeError: 'NoneType' object has no attribute 'shape'
      says: "`img` is None, so an image was probably not read"
    assigned in a code span:
      report: |
        I load it with `src = cv2.imread(path)` and get:
        Traceback (most recent call last):
          File "/home/ana/run/train.py", line 9, in main
            rows = src.shape[0]
        AttributeError: 'NoneType' object has no attribute 'shape'
      says: |-
        `src` comes from `cv2.imread(path)` and is None
    an LMDB without a named transaction:
      report: |
        Traceback (most recent call last):
          File "/home/ana/run/train.py", line 9, in main
            n = int(self.env.begin().get(b"count"))
        TypeError: int() argument must be a string or a number, not 'NoneType'
      says: |-
        the LMDB has no such key
    another database:
      report: |
        Traceback (most recent call last):
          File "/home/ana/run/train.py", line 9, in main
            keys = pickle.loads(db.get(b"keys"))
        TypeError: a bytes-like object is required, not 'NoneType'
      says: |-
        the database has no such key
    a query:
      report: |
        Traceback (most recent call last):
          File "/home/ana/run/train.py", line 9, in main
            text = cursor.fetchone()[0]
        TypeError: 'NoneType' object is not subscriptable
      says: |-
        the query found no row
    a name that a registry lacks:
      report: |
        Traceback (most recent call last):
          File "/home/ana/run/train.py", line 9, in main
            net = MODELS.get(name)(width=8)
        TypeError: 'NoneType' object is not callable
      says: |-
        `MODELS.get(name)` is None: `get` gives None for a missing key
  quiet:
    a get that takes no key: |
      Traceback (most recent call last):
        File "/home/ana/run/train.py", line 9, in main
          x = jobs.get()[0]
      TypeError: 'NoneType' object is not subscriptable
    a get that is no look-up: |
      Traceback (most recent call last):
        File "/home/ana/run/train.py", line 9, in main
          x = ray.get(task)[0]
      TypeError: 'NoneType' object is not subscriptable
    a sort among other suspects: |
      Traceback (most recent call last):
        File "/home/ana/run/train.py", line 9, in main
          p = join(x.sort(), name)
      TypeError: expected str, bytes or os.PathLike object, not NoneType
    a library's function: |
      ```python
      net = torch.compile(base)
      ```
      Traceback (most recent call last):
        File "/home/ana/run/train.py", line 9, in main
          net.train()
      AttributeError: 'NoneType' object has no attribute 'train'
    an argument where an operator fails: |
      Traceback (most recent call last):
        File "/home/ana/run/train.py", line 9, in main
          n = int(os.environ.get("RANK")) * gpus
      TypeError: unsupported operand type(s) for *: 'int' and 'NoneType'
    a default: |
      Traceback (most recent call last):
        File "/home/ana/run/train.py", line 9, in main
          p = join(os.getenv("A", "1"), b)
      TypeError: expected str, bytes or os.PathLike object, not NoneType
    the origin is not shown: |
      Traceback (most recent call last):
        File "/home/ana/run/train.py", line 9, in main
          n = table.shape[0]
      AttributeError: 'NoneType' object has no attribute 'shape'
    two origins: |
      ```python
      m = re.match(p, s)
      m = lookup(s)
      ```
      Traceback (most recent call last):
        File "/home/ana/run/train.py", line 9, in main
          m.group(1)
      AttributeError: 'NoneType' object has no attribute 'group'
    the line is no Python: |
      Traceback (most recent call last):
        File "/home/ana/run/train.py", line 9, in main
          **kw), ]] = (
      AttributeError: 'NoneType' object has no attribute 'shape'

none-layer-parameter:
  fires:
    a bias:
      report: |
        Traceback (most recent call last):
          File "/home/ana/run/train.py", line 9, in main
            layer.bias.data.zero_()
        AttributeError: 'NoneType' object has no attribute 'data'
      says: "`if layer.bias is not None:`"
  quiet:
    too long to quote: |
      Traceback (most recent call last):
        File "/home/ana/run/train.py", line 9, in main
          net.encoder_block.encoder_block.encoder_block.encoder_block.encoder_block.encoder_block.encoder_block.encoder_block.encoder_block.encoder_block.encoder_block.encoder_block.bias.data.zero_()
      AttributeError: 'NoneType' object has no attribute 'data'
    the layer itself is None: |
      Traceback (most recent call last):
        File "/home/ana/run/train.py", line 9, in main
          layer.bias.data.zero_()
      AttributeError: 'NoneType' object has no attribute 'bias'

none-option:
  fires:
    the only suspect:
      report: |
        Traceback (most recent call last):
          File "/home/ana/run/train.py", line 9, in main
            ids = args.gpus.split(",")
        AttributeError: 'NoneType' object has no attribute 'split'
      says: "with `--gpus`"
    shown as None:
      report: |
        Namespace(root=None, split='val', seed=1)
        Traceback (most recent call last):
          File "/home/ana/run/train.py", line 9, in main
            path = os.path.join(args.root, args.split)
        TypeError: expected str, bytes or os.PathLike object, not NoneType
      says: "`args.root` is None"
  quiet:
    one of several: |
      Traceback (most recent call last):
        File "/home/ana/run/train.py", line 9, in main
          path = os.path.join(args.root, name)
      TypeError: expected str, bytes or os.PathLike object, not NoneType
    the command sets it: |
      python train.py --gpus 0,1
      Traceback (most recent call last):
        File "/home/ana/run/train.py", line 9, in main
          ids = args.gpus.split(",")
      AttributeError: 'NoneType' object has no attribute 'split'
