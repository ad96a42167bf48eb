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
    the one of two that the script converted:
      report: |
        ```python
        guess = logits.cpu().numpy()
        ```
        Traceback (most recent call last):
          File "/home/ana/run/train.py", line 9, in main
            f(y.cpu(), guess.cpu())
        AttributeError: 'numpy.ndarray' object has no attribute 'cpu'
      says: |-
        `guess` is already a NumPy array
    the data of an array:
      report: |
        Traceback (most recent call last):
          File "/home/ana/run/train.py", line 9, in main
            a = boxes.data.cpu().numpy()
        AttributeError: 'memoryview' object has no attribute 'cpu'
      says: |-
        `boxes` is already a NumPy array. Remove `.data.cpu().numpy()`
    a whole number:
      report: |
        Traceback (most recent call last):
          File "/home/ana/run/train.py", line 9, in main
            k = best.cpu()
        AttributeError: 'numpy.int64' object has no attribute 'cpu'
      says: |-
        Write `int(best)`
  quiet:
    a memoryview of something else: |
      Traceback (most recent call last):
        File "/home/ana/run/train.py", line 9, in main
          view.cpu()
      AttributeError: 'memoryview' object has no attribute 'cpu'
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
    annotations and comments:
      report: |
        ```python
        def reward(
            prompts: list[str],  # one (or more
        ) -> list[float]:
            pass
        ```
        Traceback (most recent call last):
          File "/home/ana/run/train.py", line 9, in main
            f(**batch)
        TypeError: reward() got an unexpected keyword argument 'prompt_ids'
      says: |-
        Your function `reward` is called with `prompt_ids`, which it does not take. Add that
    a method of the class that the error names:
      report: |
        ```python
        class Net(nn.Module):
            def __init__(self, n_classes):
                pass
            def forward(self, ids):
                pass
        ```
        Traceback (most recent call last):
          File "/home/ana/run/train.py", line 9, in main
            f(**batch)
        TypeError: Net.forward() got an unexpected keyword argument 'mask'
      says: |-
        Your function `Net.forward` is called with `mask`
    the class that the failing line builds:
      report: |
        ```python
        class Net(nn.Module):
            def __init__(self, n_classes):
                pass
            def forward(self, ids):
                pass
        ```
        Traceback (most recent call last):
          File "/home/ana/run/train.py", line 9, in main
            net = Net(num_classes=3)
        TypeError: __init__() got an unexpected keyword argument 'num_classes'
      says: |-
        If that is its `n_classes`, use one name
  quiet:
    a method of another class: |
      ```python
      class Net(nn.Module):
          def __init__(self, n_classes):
              pass
          def forward(self, ids):
              pass
      ```
      Traceback (most recent call last):
        File "/home/ana/run/train.py", line 9, in main
          f(**batch)
      TypeError: Encoder.forward() got an unexpected keyword argument 'mask'
    a method of any class: |
      ```python
      class Net(nn.Module):
          def __init__(self, n_classes):
              pass
          def forward(self, ids):
              pass
      ```
      Traceback (most recent call last):
        File "/home/ana/run/train.py", line 9, in main
          f(**batch)
      TypeError: forward() got an unexpected keyword argument 'mask'
    a header that is cut off: |
      ```python
      def reward(prompts,
      ```
      Traceback (most recent call last):
        File "/home/ana/run/train.py", line 9, in main
          f(**batch)
      TypeError: reward() got an unexpected keyword argument 'answers'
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
