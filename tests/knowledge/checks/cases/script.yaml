converted-twice:
  fires:
    literals stay as written:
      report: |
        Traceback (most recent call last):
          File "/home/ana/run/train.py", line 9, in main
            out["a" "b"].cpu()
        AttributeError: 'numpy.ndarray' object has no attribute 'cpu'
      says: |-
        `out["a" "b"]` is already
    an array:
      report: |
        Traceback (most recent call last):
          File "/home/ana/run/train.py", line 9, in main
            out = pred.cpu().numpy().cpu().numpy()
        AttributeError: 'numpy.ndarray' object has no attribute 'cpu'
      says: "`pred.cpu().numpy()` is already a NumPy array. Remove `.cpu().numpy()`"
    a number:
      report: |
        Traceback (most recent call last):
          File "/home/ana/run/train.py", line 9, in main
            log(total.item())
        AttributeError: 'float' object has no attribute 'item'
      says: "Write `float(total)` in place of `total.item()`"
  quiet:
    either of two: |
      Traceback (most recent call last):
        File "/home/ana/run/train.py", line 9, in main
          f(a.cpu(), b.cpu())
      AttributeError: 'numpy.ndarray' object has no attribute 'cpu'

own-function-lacks-keyword:
  fires:
    a header of two lines:
      report: |
        ```python
        def score(outputs,
                  labels=None):
            return 0
        ```
        TypeError: score() got an unexpected keyword argument 'step'
      says: "Your function `score` is called with `step`, which it does not take. Add that parameter, or `**kwargs`"
  quiet:
    it is not pasted: "TypeError: score() got an unexpected keyword argument 'step'"
    the pasted one takes any: |
      ```python
      def score(outputs, **rest):
          return 0
      ```
      TypeError: score() got an unexpected keyword argument 'step'

method-lacks-self:
  fires:
    a method:
      report: |
        ```python
        class Model:
            def fit(rows):
                pass
        ```
        Traceback (most recent call last):
          File "/home/ana/run/train.py", line 9, in main
            model.fit(rows)
        TypeError: fit() takes 1 positional argument but 2 were given
      says: "Add `self` as the first parameter of `fit`"
  quiet:
    it has self: |
      ```python
      class Model:
          def fit(self):
              pass
      ```
      Traceback (most recent call last):
        File "/home/ana/run/train.py", line 9, in main
          model.fit(rows)
      TypeError: fit() takes 1 positional argument but 2 were given

module-not-imported:
  fires:
    a usual alias:
      report: |
        Traceback (most recent call last):
          File "/home/ana/run/train.py", line 9, in main
            x = np.zeros(3)
        NameError: name 'np' is not defined
      says: "Add `import numpy as np` at the top of `train.py`"
  quiet:
    a variable: |
      Traceback (most recent call last):
        File "/home/ana/run/train.py", line 9, in main
          print(time)
      NameError: name 'time' is not defined
    it is imported: |
      ```python
      import numpy as np
      ```
      Traceback (most recent call last):
        File "/home/ana/run/train.py", line 9, in main
          x = np.zeros(3)
      NameError: name 'np' is not defined

key-not-among-those-shown:
  fires:
    a near miss:
      report: |
        Dataset({features: ['sentence', 'labels'], num_rows: 9})
        KeyError: 'label'
      says: "your data has `labels`"
    other names:
      report: |
        dict_keys(['net', 'epoch'])
        KeyError: 'weights'
      says: "has only `net`, `epoch`"
    another separator:
      report: |
        Index(['id;review'], dtype='object')
        KeyError: 'review'
      says: "read as one column"
  quiet:
    it is there: |
      dict_keys(['net', 'epoch'])
      KeyError: 'net'
    no keys are shown: "KeyError: 'net'"
