- id: python-exception
  kind: code
  title: a bug in the code, or an input that it does not expect
  default: true
  broad: true
  signatures:
    - '''NoneType'' object (?:is not|has no|does not support)'
    - 'object has no attribute'
    - 'object of type ''\w+'' has no len\(\)'
    - 'object is not (?:iterable|subscriptable)'
    - 'cannot unpack non-iterable'
    - 'unsupported operand type\(s\) for'
    - 'not supported between instances of'
    - '\bKeyError:'
    - 'IndexError: ?(?:list|tuple|string|range object) (?:assignment )?index out of range'
    - 'got multiple values for'
    - 'received an invalid combination of arguments'
    - 'indices must be integers'
    - 'unhashable type:'
    - 'can only concatenate \w+ \(not'
    - 'can.t multiply sequence by non-int'
    - 'argument must be a string'
    - 'os\.PathLike object, not'
    - 'not all arguments converted during string formatting'
    - 'dictionary update sequence element'
    - 'maximum recursion depth exceeded'
    - 'must support iteration'
    - 'invalid index to scalar variable'
    - 'an integer is required \(got type'
    - 'sequence item \d+: expected str instance'
    - 'obj must be an instance or subtype of type'
    - 'argument after \W{1,2} must be'
    - 'Object of type \S+ is not JSON serializable'
    - 'incompatible function arguments\. The following argument types'
    - 'should return >= 0'
    - 'Can.t instantiate abstract class'
    - 'signal only works in main thread'
    - 'could not get source code'
    - '^NotImplementedError$'
    - 'object does not support item (?:assignment|deletion)'
    - 'object cannot be interpreted as an integer'
    - 'I/O operation on closed file'
    - '(?:seek|read|write|flush) (?:of|to) closed file'
    - 'bad operand type for'
    - 'argument of type ''\w+'' is not iterable'
    - 'a bytes-like object is required, not'
    - 'unsupported format string passed to'
    - 'Unknown format code ''\w'' for object'
    - 'generator raised StopIteration'
    - 'event loop is (?:already running|closed)'
    - 'cannot be called from a running event loop'
    - 'object is not an iterator'
    - 'positional argument follows keyword argument'
    - '(?:EOL while scanning|unterminated) string literal'
    - '\bSyntaxError: (?:unmatched|unexpected EOF|''\w+'' outside|keyword argument repeated)'
    - 'as (?:child module|parameter|buffer) ''\w+'' \(torch\.'
    - '\bre\.error: '
  symptoms:
    - '\b(?:KeyError|UnboundLocalError|NameError|ZeroDivisionError)\b'
    - 'list index out of range'
    - 'NoneType\W? object'
    - '\b(?:RecursionError|NotImplementedError|IndentationError)\b'
    - '(?:variable|name) \S{1,40} (?:is )?(?:not defined|undefined)'
    - 'referenced before assignment'
    - '变量.{0,12}(?:未定义|没有定义)'
  steps:
    - do: 'Run the code from a `.py` file: it reads its own source, which an interactive console or a frozen program does not keep.'
      when: {message: 'could not get source code'}
      final: true
    - do: '`{{method}}` is not implemented for this class. If it is a base class, use one of its concrete subclasses, or define `{{method}}` in yours.'
      when: {message: '^NotImplementedError:?$', frames: ' in (?P<method>(?!_*init|forward|main)[a-z_]\w{1,40})\Z', not_text: '\belse:'}
    - do: Check that the data set is not empty, and not smaller than one batch with `drop_last=True`. The loader had no batch to give.
      when: {message: '^StopIteration:?$', frames: 'dataloader\.py in _*next\w{0,60}\Z'}
    - do: Load every image with three channels, as with `.convert("RGB")`. A grey image has no third axis for `shape[2]`.
      when: {message: 'tuple index out', code: '\b(?:img|im|image)\w{0,10}\.shape\[2\][^\n]{0,80}\Z'}
    - do: Restart the kernel or console, and write `super().__init__()` without arguments. A reloaded class no longer matches the name in `super(Class, self)`.
      when: {message: 'instance or subtype of type'}
    - do: Run the code as a script, or call `nest_asyncio.apply()` first. Jupyter already runs an event loop.
      when: {message: 'loop is already running|from a running event loop'}
    - do: Load the data without `streaming=True`, or set a fixed number of steps (`max_steps`). A streamed data set has no length.
      when: {message: 'IterableDataset. has no len'}
    - do: Search {{owner}} for `self.{{attribute}} =`. If only an option or another method sets it, turn that on or call it first. If nothing does, caller and class are of different versions, so update the project and install the library versions that it names.
      when: {message: '''(?P<owner>(?!NoneType|Tensor|DataFrame|Namespace|PosixPath|WindowsPath)(?-i:[A-Z])\w{1,50})'' object has no attribute .(?P<attribute>[a-z]\w{1,50})', not_frames: 'module\.py in \S{0,9}getattr_*\Z'}
    - do: A {{type}} arrives where an object with {{attribute}} is expected. Compare your call with the installed version's documentation. Usual slips are a path in place of the loaded object, an argument in the wrong position, or several results not unpacked.
      when: {message: '''(?P<type>str|list|tuple|dict|int)'' object has no attribute .(?P<attribute>\w{1,40})'}
    - do: Check the layer sizes in the model's config. A channel count arrived as text or a list, so write each as one plain integer, such as `filters=18`, with no formula or comment after it.
      when: {message: 'string formatting|operand', code: 'channels % groups'}
      final: true
    - do: Run this in the main thread or its own process, or guard the `signal.signal` call with `threading.current_thread() is threading.main_thread()`.
      when: {message: 'signal only works in main'}
    - do: Ignore this error if the run had finished, or look for an earlier one. It comes from clean-up while Python exits, and does not affect the results.
      when: {message: 'NoneType', frames: ' in _*del_*\Z'}
      final: true
    - do: '{{callee}} is `None`. If it is imported inside a `try`, run that import alone and install what it lacks. If an argument or option chooses it, pass a valid one.'
      when: {message: 'NoneType. object is not callable', code: '(?:= |return )(?P<callee>[\w.]{2,40})\([^\n]{0,80}\Z'}
    - do: Trace the `None` on the failing line back to where it is set. It is usually an option or config entry that is missing or wrongly indented, a file that did not load, or a function that returns nothing in this mode.
      topic: none-origin
      when: {message: 'NoneType', not_message: 'callable', not_stack: [vllm, sglang]}
    - do: See how long the list on the failing line is. If it is empty, nothing was found, so correct the data or checkpoint path. If it is short, a data line lacks a field, or a count in the config (classes, layers, GPUs) does not match it.
      when: {message: 'list index out of range', not_stack: [vllm, sglang], not_frames: '-packages/(?:torch|tensorflow|keras)[^\n]{1,200}\Z'}
    - do: Find where {{key}} should come from. If that is a config, data or weights file, yours may be for another model or version, so compare it with the project's own or regenerate it. If the code itself should set it, update the project.
      topic: column-name
      when: {message: 'KeyError: u?[''"](?P<key>[\w./ -]{1,60})[''"]', not_stack: [vllm, sglang]}
    - do: Print the shape of {{array}} before the failing line. It has no axis {{axis}}, so add the missing batch or channel axis, or skip the input if it is empty.
      when: {message: 'tuple index out', code: '(?P<array>\b[a-z][\w.]{0,40})\.shape\[(?P<axis>[1-4])\][^\n\[]{0,80}\Z'}
    - do: Find the function that repeats in the traceback. If it is `__getattr__` or `__getitem__` calling itself, stop that. If the data is just deeply nested, call `sys.setrecursionlimit(10000)`.
      when: {message: 'maximum recursion depth', not_frames: '-packages/[^\n]{1,120}\Z'}
    - do: If {{owner}} is your class, define each abstract method that the error lists. If it is the project's, install the version of its base class's library that the project names.
      when: {message: 'abstract class (?P<owner>\w{1,60}) with(?:out an implementation for)? abstract methods? .?(?P<method>\w{1,60})'}
    - do: Go back to the version that worked for now, and say which it was, so that the change that broke this can be found.
      when: {text: '(?:after|since) (?:a |the |I |we )?(?:git pull|pull|updat|upgrad)|recent (?:update|commit)|used to work|\bworked (?:\w+ )?(?:before|until|(?:in|on|with) (?:version |v)?\d)|(?:previous|earlier|older) (?:version|release|commit)s? (?:work|ran|was fine)|\ba regression\b|(?:更新|升级)(?:之|以)?后'}
    - do: Compare your call and config with the documentation of the `{{package}}` version that is installed, since examples for other releases often differ. If they agree, the bug is in `{{package}}`, and its main branch may have the fix.
      topic: project-version
      when: {message: '^(?:Key|Attribute|Name|UnboundLocal)Error', not_message: 'NoneType', frames: '-packages/(?!torch|tensorflow|keras|numpy|pandas|scipy|sklearn|h5py|PIL|matplotlib|paddle|mxnet|transformers|six|google|scripts)(?P<package>[a-z]\w{1,30})/[^\n]{1,120}\Z', not_text: '(?:from|on|using|with) (?:the )?(?:master|main|dev|source)\b'}
    - do: The error is raised inside {{library}}. If you are running the project's code unchanged, install the version of it that the project names.
      topic: requirements
      when: {message: '^(?:Attribute|Type|Key)Error', frames: '-packages/(?P<library>torch|torchvision|transformers|keras|tensorflow|pytorch_lightning|allennlp|mmcv)/(?!nn/|utils/data|_?tensor\.py)[^\n]{1,120}\Z', not_text: 'custom code|(?:code|steps|example) to reproduce|minimal (?:reproducible |working )?example|import tensorflow as tf|NoneType', not_stack: [vllm, sglang]}
    - do: If you have not changed this code, try the project's latest version.
      topic: project-version
      when: {not_text: '(?:after|since) (?:a |the |I )?(?:git pull|pull|updat|upgrad)|recent (?:update|commit)', not_findings: [none-from-call, converted-twice]}
  ask: [traceback, command, changes]
  examples:
    match: ["TypeError: unhashable type: 'dict'"]
    no_match: ["ModuleNotFoundError: No module named 'scores'"]

- id: name-not-defined
  kind: code
  title: a name is used before any import or assignment has defined it
  signatures:
    - '\bname\W+(?P<name>\w+)\W (?:is )?not defined'
  steps:
    - do: Add `import {{name}}` at the top of the failing file.
      topic: missing-import
      when: {message: 'name\W+(?-i:os|sys|re|math|time|json|random|glob|copy|pickle|argparse|subprocess|shutil|logging|warnings|itertools|functools|collections|datetime|csv|yaml|torch|torchvision|cv2|h5py|scipy|keras|paddle|numpy)\W '}
      final: true
    - do: 'Add the import that {{name}} stands for: `import numpy as np`, `import tensorflow as tf`, `import torch.nn as nn` or `import torch.nn.functional as F`.'
      topic: missing-import
      when: {message: 'name\W+(?-i:np|tf|nn|F)\W '}
      final: true
    - do: Add `from functools import reduce`, since Python 3 moved it there.
      when: {message: 'name\W+reduce\W '}
      final: true
    - do: '{{name}} comes from NVIDIA''s apex, which was not imported. Install apex from its repository, or turn off the option that needs it (usually `--fp16`).'
      when: {message: 'name\W+(?:amp|apex|Fused(?:Adam|LayerNorm|LAMB))\W '}
      final: true
    - do: If an earlier cell defines {{name}}, run the cells again from the top, and check that none of them fails.
      when: {frames: '(?:ipython-input|ipykernel|Cell In)[^\n]{0,100}\Z'}
    - Search the project for {{name}}. If it is imported inside a `try` or `if`, run that import alone, and install or build what it lacks. If another file defines it, import it. If nothing does, it is a typo or a leftover, so update the project.
  ask: [traceback, changes]
  examples:
    match: ["NameError: name 'scheduler' is not defined"]
    no_match: ["NameError: name 'xrange' is not defined"]

- id: variable-never-assigned
  kind: code
  title: the branch or loop that sets a variable never ran
  signatures:
    - 'local variable \W?(?P<name>\w+)\W? referenced before assignmen'
    - 'cannot access local variable \W?(?P<name>\w+)\W? where it is not associated with a value'
  steps:
    - do: Set the number of epochs higher than the epoch stored in the checkpoint. It is a total, so after resuming the training loop had nothing left to run.
      when: {text: 'variable \W?(?:epoch|ep)\b'}
      final: true
    - do: See what assigns {{name}}. If it is the loop over the data, the loader is empty, so correct the data path or lower the batch size. If it is an `if` on an option, your value matches no branch.
      when: {message: 'variable \W?(?:i|it|iter|iteration|step|batch\w{0,8}|(?:train_|val_)?loss|images|inputs|data|outputs?|logs|epoch_logs)\b'}
      final: true
    - do: See which `if` assigns {{name}}. If it tests an option, use exactly one of the values that it lists. If it tests a sample, yours lacks a file or labels, or has another format. If your case is valid, set {{name}} above it, or update the project.
      when: {not_text: 'variable \W?(?:i|j|idx)\b'}
    - do: The loop over {{name}} ran zero times. See what sets its length, and correct the empty data, or the size or count that makes it 0.
      when: {text: 'variable \W?(?:j|idx)\b'}
  ask: [traceback, command]
  examples:
    match: ["UnboundLocalError: cannot access local variable 'loss' where it is not associated with a value"]
    no_match: ["NameError: name 'loss' is not defined"]

- id: option-not-declared
  kind: code
  title: the code reads an option that this run's arguments do not hold
  signatures:
    - '''Namespace'' object has no attribute \W?(?P<option>\w{1,60})'
  steps:
    - Search the project for {{option}}. If a config file, or another model or mode, supplies it, choose the one meant for this script. If only another script declares it, copy that `add_argument("--{{option}}", ...)` line into yours.
    - do: If the arguments are restored from a checkpoint, set `args.{{option}}` after loading it. The checkpoint was saved before that option existed.
      when: {text: 'checkpoint|resum|\.pth?\b|\.ckpt'}
  ask: [traceback, command]
  examples:
    match: ["AttributeError: 'Namespace' object has no attribute 'warmup'"]
    no_match: ["AttributeError: 'Trainer' object has no attribute 'warmup'"]

- id: script-argument-missing
  kind: code
  title: the script was started without its arguments
  when: {code: '\bargv\[(?P<position>[1-9])\][^\n]{0,160}\Z'}
  signatures:
    - 'IndexError: ?list index out of range'
  steps:
    - Run the script from a terminal with its arguments after the file name, as the README shows. It reads `sys.argv[{{position}}]`, and the command gave fewer.
  ask: [command]
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "run.py", line 9, in <module>
            folder = sys.argv[1]
        IndexError: list index out of range
    no_match: ['IndexError: list index out of range']

- id: path-not-given
  kind: code
  title: a path or other string that the code needs is `None`
  broad: true
  signatures:
    - 'os\.PathLike(?: object| or integer|, integer or None)?, not \W?NoneType'
    - 'coercing to Unicode: need string or buffer, NoneType found'
    - '''NoneType'' object has no attribute ''(?:seek|endswith|rfind)'''
    - 'unsupported operand type\(s\) for [+/]: ''NoneType'' and ''str'''
    - 'can only concatenate str \(not "NoneType"\)'
  steps:
    - do: If {{option}} is not in your command or config, set it. The traceback uses it as a path, and one of the paths there is `None`.
      topic: none-origin
      when: {code: '\b(?:args|opts?|FLAGS)\.(?P<option>\w{0,30}(?:path|dir|file|root|folder|checkpoint|ckpt|weights|resume))\b'}
    - do: Point the tokenizer at a folder that holds all of its files, such as `tokenizer.model`, `vocab.txt` or `merges.txt`. One is missing, so its path is `None`.
      when: {frames: 'tokenization_\w{1,40}\.py', message: 'PathLike|endswith'}
      final: true
    - do: Follow the value on the last line of the project's code back to its option, argument or environment variable, and set that. An optional file or folder is probably needed in this mode.
      when: {not_message: 'seek'}
    - do: Set the path of the weights file in your command or config. `torch.load` was given `None`.
      when: {message: 'seek', frames: 'serialization\.py'}
  ask: [command, traceback]
  examples:
    match: ['TypeError: expected str, bytes or os.PathLike object, not NoneType']
    no_match: ['TypeError: expected str, bytes or os.PathLike object, not list']

- id: path-object-used-as-string
  kind: code
  title: a `Path` object reached code that takes only strings
  signatures:
    - '''(?:Posix|Windows)Path'' object (?:has no attribute|is not (?:iterable|subscriptable))'
    - '(?:type|for \+:|not|and) \W?(?:Posix|Windows)Path\b'
  steps:
    - Wrap the path in `str(...)` where it is passed to the failing call. Before Python 3.6, even `open` and `os.path` need that, so upgrade if yours is older.
  ask: [traceback]
  examples:
    match: ["AttributeError: 'PosixPath' object has no attribute 'endswith'"]
    no_match: ["NotImplementedError: cannot instantiate 'PosixPath' on your system"]

- id: lookup-returned-none
  kind: code
  title: a search found nothing and returned `None`
  signatures:
    - '''NoneType'' object has no attribute ''(?:groups?|groupdict|span|text|find(?:all)?)'''
  steps:
    - do: The regular expression did not match. Print the text that it is given, such as a file name, and rename or skip that item, or adapt the pattern.
      topic: none-origin
      when: {message: 'attribute .(?:group|span)'}
    - do: If an XML annotation lacks `<{{tag}}>`, add it, or use a default when `find("{{tag}}")` returns `None`. Print the file's name in the loop to find which.
      topic: none-origin
      when: {code: 'find\(.(?P<tag>\w{1,30}).\)\.(?:text|find)[^\n]{0,120}\Z'}
  ask: [traceback, data-sample]
  examples:
    match: ["AttributeError: 'NoneType' object has no attribute 'group'"]
    no_match: ["AttributeError: 'NoneType' object has no attribute 'cpu'"]

- id: value-is-none
  kind: code
  title: a value that the code needs is `None`
  broad: true
  when: {code: 'grad|\.bias|\.weight|past_key|checkpoint_path|shape|rows|\b(?:args|opts?|FLAGS|hparams)\.|transform|\bim(?:g|age|read)?\b|frame|\bdet|pred_|boxes|faces|landmarks', not_stack: [sglang]}
  signatures:
    - '''NoneType'' object (?:is not|does not support|has no attribute|cannot be interpreted)'
    - '(?:non-iterable|but got|got type|of type|not|between instances of|'' and|for \S{1,4}:) \W?NoneType'
    - 'None values not supported'
  steps:
    - do: Skip parameters whose `.grad` is `None` on the failing line. Frozen and unused parameters have no gradient, and neither has any before the first `backward()`.
      topic: none-origin
      when: {code: '\.grad\b[^\n]{0,120}\Z'}
      final: true
    - do: Guard the failing line with `if {{layer}}.{{part}} is not None`. Layers made with `bias=False` or `affine=False`, such as the default `InstanceNorm`, lack that parameter.
      topic: none-origin
      when: {code: '\b(?P<layer>m|module|layer)\.(?P<part>bias|weight)\b[^\n]{0,80}\Z', not_message: 'attribute .(?:bias|weight)'}
      final: true
    - do: Install the `transformers` release that the model's code was written for, or pass `use_cache=False`. Newer releases pass a `Cache` object where this code expects tuples.
      topic: transformers-version
      when: {code: 'past_key_value[^\n]{0,120}\Z'}
      final: true
    - do: Set the checkpoint folder to one that holds TensorFlow's `checkpoint` index file, or train first. `get_checkpoint_state` found none and returned `None`.
      topic: none-origin
      when: {message: 'model_checkpoint_path'}
      final: true
    - do: Leave out the pairs whose gradient is `None` before clipping or averaging. Those variables do not affect the loss.
      when: {message: 'None values not supported', code: 'grad|clip_by'}
      final: true
    - do: Give the model's input a fixed size, or read the size with `tf.shape(x)[i]`. `x.shape[i]` is `None` for an axis that is unknown when the graph is built.
      when: {stack: [tensorflow, keras], message: 'operand|between instances|integer|int\(\)', code: '(?:shape\[|\b(?:rows|cols|dims?|height|width)\b)[^\n]{0,100}\Z', not_code: '\b(?:img|image)\.shape'}
    - do: If {{option}} is not set in your command or config, set it. The failing line uses it, and it may default to `None`.
      topic: none-origin
      when: {code: '\b(?:args|opts?|FLAGS|hparams)\.(?P<option>\w{1,30})[^\n]{0,100}\Z', not_code: '\.to\([^\n]{0,60}\Z'}
    - do: Check that the transform is not `None`, and that each one has a `return` on every path, also for a sample with no boxes or labels.
      when: {message: 'unpack|not iterable', frames: '(?:transform|augment)[^\n]{0,60}\Z'}
    - do: Print the path just before the image or video is read, and check that this file exists and opens. OpenCV gives `None` for one that it cannot read, without an error.
      topic: none-origin
      when: {code: '(?:\b(?:img|im|image|frame)\d?(?:\[|\.\w| ?[/*-] )|imread)[^\n]{0,100}\Z', not_stack: [vllm, sglang], not_message: 'callable|unpack'}
    - do: If this happens only on some inputs, skip those with `if ... is not None` before the failing line. Many detectors return `None` when nothing passes the confidence threshold.
      when: {code: '\b(?:detections?|dets?|pred_\w{1,12}|b?boxes|faces|landmarks)\b[^\n]{0,100}\Z', not_message: 'callable', not_code: 'transform[^\n]{0,80}\Z'}
  ask: [traceback, command]
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "init.py", line 9, in reset
            m.bias.data.zero_()
        AttributeError: 'NoneType' object has no attribute 'data'
    no_match: ["TypeError: 'NoneType' object is not subscriptable"]

- id: class-list-too-short
  kind: code
  title: a class id has no entry in the list of classes
  when: {code: '(?:\b(?:names|classes|labels?_?(?:names|list|map)|colou?r(?:s|_list)|categories|category_index)|class_?names?\w{0,8}|(?:id|idx|index|label)(?:2|_to_)(?:cat|label|class|name)\w{0,10})\[[^\n]{0,100}\Z'}
  broad: true
  signatures:
    - 'IndexError: ?(?:list|tuple) index out of range'
    - 'KeyError: \d'
  steps:
    - do: Load a model that was fine-tuned for the task, with its head class such as `AutoModelForTokenClassification`. A bare `AutoModel` returns hidden states, which the pipeline takes for label scores.
      when: {frames: 'transformers/pipelines'}
      final: true
    - Compare the number of class names with the number of classes in the model's config and weights. They must agree, so pass the names file or data set option that the weights were trained with. Your own labels must run from 0 to one less than that number.
  ask: [config, command]
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "draw.py", line 9, in draw
            text = class_names[label]
        IndexError: list index out of range
    no_match:
      - |
        Traceback (most recent call last):
          File "draw.py", line 9, in draw
            text = rows[3]
        IndexError: list index out of range

- id: line-has-other-fields
  kind: code
  title: a line or file name does not split into the expected fields
  when: {code: '(?:\.r?split\([^\n]{0,100}|\b(?:line|parts|fields|row|tokens|splits?|items|cols)\[[1-9]\][^\n]{0,100})\Z', not_code: 'check_output|popen|version'}
  broad: true
  signatures:
    - 'IndexError: ?list index out of range'
    - '(?:not enough|too many) values to unpack'
    - 'need more than \d+ values? to unpack'
  steps:
    - do: Split the path with `os.path.basename` or `os.sep`. The failing line splits on `/`, and Windows paths have backslashes.
      when: {os: [windows], code: 'split\(./.\)[^\n]{0,100}\Z'}
    - do: Print the name that the failing line splits. The code takes fields from it, so name your files as in the project's example data, and move stray files out of the folder.
      when: {code: '(?:name|path|file)\w{0,6}\)?\.r?split\([^\n]{0,100}\Z'}
    - do: Make every line of the data file have the expected columns, separated by real tabs and not spaces, and delete blank lines, also at the end.
      when: {code: 'split\(.\\t'}
    - Print `repr()` of the text that is split when this fails. If it is a line of a data or list file, delete blank lines, and match the fields and separator of the project's example.
    - do: If a field can itself hold the separator, as a path with spaces does, rename it or limit the split, as in `split(sep, 1)`.
      when: {message: 'too many'}
  ask: [data-sample]
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "prepare.py", line 9, in read
            path, label = line.split(",")
        ValueError: too many values to unpack (expected 2)
    no_match:
      - |
        Traceback (most recent call last):
          File "prepare.py", line 9, in read
            a, b = model(x)
        ValueError: too many values to unpack (expected 2)

- id: list-is-empty
  kind: code
  title: a list is empty, or shorter than the code assumes
  broad: true
  when: {code: '(?:\[(?:0|-1)\]|zip\(\*|nms|\bstats\[|(?:gpus?|devices|_ids)\[)[^\n]{0,100}\Z', not_frames: '-packages/(?:tensorflow|keras|torch)[^\n]{0,120}\Z'}
  signatures:
    - 'IndexError ?: ?list index out of range'
    - 'not enough values to unpack \(expected \d+, got 0\)'
    - 'need more than 0 values to unpack'
  steps:
    - do: If the failing line picks the latest checkpoint, it found none. Point it at a folder that holds a saved model, or train first.
      when: {code: '(?:ckpt|checkpoint|snapshot|saved_model)[^\n]{0,160}\Z'}
    - do: Print the folder that is searched and the list of files found. If it is empty, correct the path from where you run the command, or the extension that the code looks for.
      when: {code: '(?:glob|listdir|files|paths|file_?names|(?:img|image|file)_list)[^\n]{0,160}\Z'}
    - do: Print the list of devices. If it is empty, the framework sees no GPU, so skip that line on a CPU. If it is only short, pass GPU ids that exist.
      when: {code: '(?:gpus?|devices|gpu_ids|device_ids)(?:\(.{0,8}\))?\[[^\n]{0,60}\Z'}
      final: true
    - do: If this fails on a sample with no detections or labels, skip such samples before the failing line. With a barely trained model, often nothing passes the confidence threshold.
      when: {code: '(?:nms|boxes|dets|detections|\bstats\[|results?\[0\])[^\n]{0,100}\Z'}
    - do: If the list on the failing line is filled from your data, print its length. When it is 0, correct the data path or the filter that dropped every sample.
      when: {code: '(?:\w\[0\]|zip\(\*)[^\n]{0,80}\Z', not_stack: [vllm, sglang]}
  ask: [traceback, command, data-sample]
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "demo.py", line 9, in main
            first = files[0]
        IndexError: list index out of range
    no_match: ['IndexError: list index out of range']

- id: count-is-zero
  kind: code
  title: the code divides by a count that is zero
  broad: true
  signatures:
    - 'ZeroDivisionError'
    - '(?:float|integer) (?:division|modulo)(?: or modulo)? by zero'
  steps:
    - do: Add a small number such as `1e-9` to the elapsed time on the failing line. The step was faster than the clock's resolution.
      when: {code: '/ ?\(?[\w.]{0,30}(?:time|elapsed|duration)[^\n]{0,60}\Z'}
      final: true
    - do: The failing line divides by a number of devices. If no GPU is visible or listed, use `max(1, ...)` there, or make one visible.
      when: {code: '[/%] ?[\w.(]{0,30}(?:gpu|device|world_size)[^\n]{0,60}\Z'}
      final: true
    - do: Add a small number such as `1e-9` to the metric's denominator. A class was never predicted or never occurs, which also suggests checking the labels and whether the model learns.
      when: {code: '(?:precision|recall|\bf1|\btp\b|confusion|\bp ?\+ ?r\b)[^\n]{0,120}\Z'}
      final: true
    - do: Make {{interval}} at least 1. If it is computed from the size of the data, there may be too few samples for it, or none were found.
      when: {code: '% ?(?P<interval>(?!len\b)[a-z][\w.]{1,40}) ?==[^\n]{0,60}\Z'}
      final: true
    - do: See what the divisor counts. With zero samples, the data path is wrong or an earlier step wrote an empty file. With zero batches, the set (often validation) is smaller than one batch, so lower the batch size. With zero labels or matches, divide by `max(count, 1)`.
      topic: no-samples
      when: {not_stack: [vllm, sglang]}
  ask: [traceback, command]
  examples:
    match: ['ZeroDivisionError: float division by zero']
    no_match: ['RuntimeWarning: divide by zero encountered in log']

- id: key-not-found
  kind: code
  title: a config, batch or mapping lacks an entry that the code needs
  broad: true
  when: {code: '(?:environ|cfg|config|conf|hyp|params|opts?|args|settings|options|_def|ckpt|checkpoint|chkpt|vocab|stoi|(?:2|_to_)i\w{0,4}|label_?(?:map|dict)|batch|sample|inputs?|data|targets?|results)\[|\[(?:args|opts?|cfg|config|FLAGS)\.', not_frames: 'pandas/|datasets/formatting'}
  signatures:
    - '\bKeyError:'
  steps:
    - do: Start the script with `torchrun --nproc_per_node=1 ...`, which sets {{variable}}. Plain `python` does not.
      when: {message: 'KeyError: .(?P<variable>(?-i:LOCAL_RANK|RANK|WORLD_SIZE))\b'}
      final: true
    - do: Set the environment variable first, with `export {{variable}}=...`.
      when: {message: 'KeyError: .(?P<variable>\w{1,60})', frames: '(?:\bos|UserDict)\.pyc? in _*getitem'}
      final: true
    - do: If the failing line reads your config file, add {{key}} to it or uncomment it, with the value from the project's own config for this script.
      when: {message: 'KeyError: u?.(?P<key>[\w./-]{1,60})[''"]', code: '(?:cfg|config|conf|hyp|hparams|opts?|params|args|settings|options|_def)\[[^\n]{0,100}\Z'}
    - do: Print the keys of the loaded checkpoint, which has no {{key}}. If they are layer names, pass the whole of it to `load_state_dict`. If not, use the key that holds what you need.
      topic: column-name
      when: {message: 'KeyError: u?.(?P<key>\w{1,60})[''"]', code: '(?:ckpt|checkpoint|chkpt|state|load\([^\n]{0,40}\))\[[^\n]{0,80}\Z'}
    - do: The vocabulary lacks this token. If it comes from your data, map it to the unknown id with `.get(token, unk_id)`, or rebuild the vocabulary. If the code names it, use the vocabulary and model that the script was written for.
      when: {code: '(?:vocab|stoi|(?:word|char|token|w|c)s?(?:2|_to_)i\w{0,4})\[[^\n]{0,100}\Z'}
      final: true
    - do: Add {{key}} to the list of labels, or correct it in the data. Labels must match that list exactly, in case and spacing too.
      when: {message: 'KeyError: u?[''"](?P<key>[^''"]{1,40})', code: '(?:label_?(?:map|dict)|(?:class|label|tag|cat|name)\w{0,3}(?:2|_to_)i\w{0,4})\[[^\n]{0,100}\Z'}
      final: true
    - do: Print the keys of the sample on the failing line. If {{key}} has another name there, rename it. If it is absent, turn on the data set option or transform that adds it.
      topic: column-name
      when: {message: 'KeyError: u?.(?P<key>\w{1,60})[''"]', code: '\b(?:batch|sample|inputs?|data|targets?|results|\w{1,12}_data)\[[''"][^\n]{0,100}\Z'}
    - do: If {{key}} is the value of your {{option}} setting, choose one of the names that the mapping on the failing line defines, or add an entry for it.
      when: {message: 'KeyError: u?.(?P<key>[\w./-]{1,60})[''"]', code: '\[(?:args|opts?|cfg|config|FLAGS)\.(?P<option>[\w.]{1,40})\][^\n]{0,80}\Z'}
  ask: [traceback, command, config]
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "train.py", line 9, in main
            steps = cfg["warmup"]
        KeyError: 'warmup'
    no_match: ["KeyError: 'scores'"]

- id: metric-not-logged
  kind: code
  title: the code looks up a metric that was not computed under that name
  signatures:
    - 'KeyError: \W?(?P<metric>val(?:id)?_(?:loss|acc|accuracy|f1)|eval_(?:loss|accuracy|f1)|acc|accuracy)\W{0,3}$'
  steps:
    - do: Write `{{metric}}uracy` in place of {{metric}}, and check that `compile` has `metrics=["accuracy"]`. Since Keras 2.3, a metric is logged under the name given there.
      when: {stack: [keras, tensorflow], text: 'KeyError: \W?(?:val_)?acc\b'}
      final: true
    - do: Write `acc` and `val_acc` in place of `accuracy` and `val_accuracy`, as Keras before 2.3 names them, and check that `compile` has `metrics=["accuracy"]`.
      when: {stack: [keras, tensorflow], text: 'KeyError: \W?(?:val_)?accuracy'}
      final: true
    - do: Set `label_names=["labels"]` in the training arguments, and check that the evaluation batches have labels. The Trainer reports {{metric}} only when it finds them.
      when: {text: 'KeyError: \W?eval_'}
    - do: Print the keys of the logged metrics, and use one of those in place of {{metric}}.
      topic: column-name
    - do: If no validation metric is logged at all, pass validation data that holds at least one full batch.
      when: {text: 'KeyError: \W?e?val'}
  ask: [traceback, config]
  examples:
    match: ["KeyError: 'val_loss'"]
    no_match: ["KeyError: 'state_dict'"]

- id: string-used-as-mapping
  kind: code
  title: the code got a string or a list where it expects a dictionary
  broad: true
  signatures:
    - 'string indices must be integers'
    - 'list indices must be integers(?: or slices)?, not (?:str|unicode)'
    - '''(?:str|list)'' object has no attribute ''(?:get|items|keys|values)'''
  steps:
    - do: Check that the annotations have COCO's layout, in which `images`, `annotations` and `categories` are each a list of objects with an `id`.
      when: {frames: 'coco\.py'}
    - Look at the value that the failing line looks a name up in. If it is a file name, load the file, or use the option that takes a file. If it is a piece of your JSON or YAML, match the nesting and indentation of the project's example.
    - do: If the failing line is in a loop over a dictionary or over a slice of a Hugging Face data set, the loop gives only the keys. Use `.values()`, or `.select(range(n))`.
      when: {message: 'string indices', text: '\bfor \w{1,30} in '}
  ask: [traceback, config]
  examples:
    match: ['TypeError: string indices must be integers']
    no_match: ['TypeError: list indices must be integers or slices, not float']

- id: number-read-as-string
  kind: code
  title: a string and a number meet in one operation
  broad: true
  signatures:
    - 'not supported between instances of (?:''(?:float|int)'' and ''str''|''str'' and ''(?:float|int)'')'
    - 'unsupported operand type\(s\) for \S{1,4}: (?:''(?:float|int)'' and ''str''|''str'' and ''(?:float|int)'')'
    - '''str'' object cannot be interpreted as an integer'
  steps:
    - do: If a YAML file sets this value in a form such as `1e-4`, write `1.0e-4`. Without the dot, PyYAML reads it as a string.
      when: {message: 'float', text: 'ya?ml|\blr\b|\d ?e-\d'}
    - do: Find the number that arrives as a string. Remove the quotes around it in your config, give its `add_argument` a `type=`, or convert it with `int()` or `float()` where it is read.
      when: {not_code: 'sort|flatten[^\n]{0,80}\Z'}
  ask: [traceback, config]
  examples:
    match: ["TypeError: '<=' not supported between instances of 'float' and 'str'"]
    no_match: ["TypeError: '<=' not supported between instances of 'float' and 'list'"]

- id: float-used-as-integer
  kind: code
  title: a float was passed where an integer is needed
  signatures:
    - '''(?:numpy\.)?float\d{0,2}'' object cannot be interpreted as an (?:integer|index)'
    - 'slice indices must be integers or None'
    - 'indices must be integers or slices, not (?:numpy\.)?float'
    - 'integer argument expected, got float'
    - '.pad_width. must be of integral type'
    - 'object of type <class ''(?:numpy\.)?float\d{0,2}''> cannot be safely interpreted as an integer'
    - 'must be tuple of ints, but found element of type float'
    - 'Can.t parse ''(?:pt1|pt2|center|org|dsize)''\. Sequence item with index \d has a wrong type'
    - 'new\(\) received an invalid combination of arguments - got \((?:int, ){0,3}float'
  steps:
    - do: Wrap the third argument of `np.linspace` in `int()`. If that line is in pycocotools, `pip install -U pycocotools`. NumPy 1.18 stopped taking a float there.
      when: {code: 'linspace\('}
      final: true
    - do: Convert the coordinates with `int()`, as in `(int(x1), int(y1))`. Newer OpenCV releases refuse floats and tensors as points and sizes.
      when: {text: 'Can.t parse .(?:pt|center|org|dsize)|cv2\.(?:rectangle|circle|line|putText|resize)\('}
      final: true
    - See where this size or index gets its value. If it is a division, use `//`, since `/` gives a float in Python 3. If it is a setting or a rounded value, make it an `int`, which newer libraries insist on.
  ask: [traceback]
  examples:
    match: ["TypeError: 'float' object cannot be interpreted as an integer"]
    no_match: ["TypeError: 'float' object is not iterable"]

- id: iterator-used-as-list
  kind: code
  title: a view or iterator is used as if it were a list
  explanation: In Python 3, `keys()`, `values()`, `map`, `filter`, `zip` and `range` no longer return lists.
  signatures:
    - '''(?P<view>o?dict_(?:keys|values|items)|map|filter|zip|range)'' object (?:is not subscriptable|does not support (?:indexing|item)|has no attribute ''(?:sort|append|remove|index|extend|pop)'')'
    - 'object of type ''(?P<view>map|filter|zip)'' has no len'
    - 'unsupported operand type\(s\) for \+: ''(?P<view>o?dict_(?:keys|values|items)|map|range)'''
    - '(?:dictionary|OrderedDict) (?:changed size|keys changed|mutated) during iteration'
  steps:
    - Wrap the call that makes the {{view}} object in `list(...)`, on the failing line or where that value is created.
    - do: Loop over a copy, as in `for key in list(d)` or `list(d.items())`, since entries are added or removed while the loop runs.
      when: {text: 'during iteration'}
  ask: [traceback]
  examples:
    match: ["TypeError: 'dict_keys' object is not subscriptable"]
    no_match: ["TypeError: 'int' object is not subscriptable"]

- id: bytes-and-text-mixed
  kind: code
  title: the code mixes bytes and text
  signatures:
    - 'a bytes-like object is required, not ''str'''
    - 'write\(\) argument must be str, not bytes'
    - 'pattern on a (?:bytes|string)-like object'
    - '''str'' object has no attribute ''decode'''
    - '''bytes'' object has no attribute ''encode'''
    - 'has type str, but expected one of: bytes'
    - 'iterator should return strings, not bytes'
    - 'can.t concat (?:str to bytes|bytes to str)'
  steps:
    - do: Run `pip install "h5py==2.10.0"`. h5py 3 returns strings where this Keras release expects bytes.
      topic: h5py-version
      when: {message: 'attribute .decode', stack: [keras, tensorflow], text: 'h5py|hdf5|keras_version|load_weights|load_model|model_config'}
      final: true
    - do: Upgrade scikit-learn to 0.24 or later. Older releases decode a message that SciPy gives as text since 1.6.
      when: {message: 'attribute .decode', frames: 'sklearn/utils/optimize\.py'}
      final: true
    - do: Remove the `.decode(...)` call on the failing line. In Python 3 the value is already text.
      when: {message: 'attribute .decode'}
      final: true
    - do: Open the file in binary mode, with `"wb"` for writing and `"rb"` for reading, as `pickle` needs in Python 3.
      when: {code: 'pickle\.(?:load|dump)\([^\n]{0,100}\Z'}
      final: true
    - do: Open the output file with `"wb"` if it holds binary data such as a pickle. If it is text, drop the `.encode(...)` before writing.
      when: {text: 'must be str, not bytes'}
      final: true
    - do: Encode the string with `.encode()` before passing it, since this call takes bytes.
      when: {text: 'expected one of: bytes|txn\.(?:put|get)|\.(?:send|sendall)\('}
      final: true
    - do: Remove the `b` prefix from the regular expression, since the input is text.
      when: {message: 'bytes pattern on a string'}
      final: true
    - Open the file in text mode (`"r"` or `"w"`, without `b`), or call `.decode()` on the bytes before the failing line uses them as text.
  ask: [traceback, versions]
  examples:
    match: ["TypeError: a bytes-like object is required, not 'str'"]
    no_match: ["TypeError: a bytes-like object is required, not 'NoneType'"]

- id: output-cannot-be-encoded
  kind: code
  title: the console or output file does not use UTF-8
  broad: true
  signatures:
    - '''(?:ascii|charmap|gbk|cp9\d\d|latin-1)'' codec can''t encode character'
  steps:
    - Set the environment variables `PYTHONUTF8=1` and `PYTHONIOENCODING=utf-8` before running, and pass `encoding="utf-8"` to `open` when writing text.
  ask: [traceback]
  examples:
    match: ["UnicodeEncodeError: 'ascii' codec can't encode character '\\u2501' in position 3: ordinal not in range(128)"]
    no_match: ["UnicodeDecodeError: 'ascii' codec can't decode byte 0xe2 in position 3"]

- id: source-file-malformed
  kind: code
  title: Python cannot read a line of the source file
  signatures:
    - '\b(?:Indentation|Tab)Error'
    - '\(unicode error\) ''unicodeescape'' codec'
    - 'SyntaxError: Non-ASCII character'
  steps:
    - do: Write the Windows path with forward slashes or as a raw string, `r"C:\Users\..."`. In a plain string, `\U` starts an escape.
      when: {text: 'unicodeescape'}
    - do: 'Run the script with Python 3, or put `# -*- coding: utf-8 -*-` on its first line for Python 2.'
      when: {text: 'Non-ASCII character'}
    - do: Re-indent the block around the reported line with spaces only. It mixes tabs and spaces, which Python 3 refuses.
      when: {text: 'TabError'}
    - do: If you edited or pasted this code, line the reported line up with its block, using spaces only. If you did not, download the file again with `git` or as a raw file.
      when: {text: 'IndentationError', not_text: 'expected an indented block'}
    - do: Indent the body under the `def`, `if` or `for` above the reported line. If that body is commented out, put `pass` there.
      when: {text: 'expected an indented block'}
  ask: [traceback]
  examples:
    match: ['TabError: inconsistent use of tabs and spaces in indentation']
    no_match: ['SyntaxError: invalid syntax']

- id: shell-command-in-python
  kind: code
  title: a shell command was typed into Python
  when: {text: 'line \d{1,4}\s{1,12}(?:python3? [\w./-]{1,80}|pip3? install|git clone|conda install)'}
  signatures:
    - 'SyntaxError: invalid syntax'
  steps:
    - Run the command in a terminal and not at the Python prompt. In a notebook cell, put `!` in front of it.
  examples:
    match: ["  File \"<stdin>\", line 1\n    python train.py --epochs 3\n           ^\nSyntaxError: invalid syntax"]
    no_match: ['SyntaxError: invalid syntax']

- id: model-output-read-as-tuple
  kind: code
  title: the code unpacks a Transformers output as if it were a tuple
  explanation: Since transformers 4, a model returns a dictionary-like object, and unpacking it gives the names of its fields.
  signatures:
    - 'argument ''\w+'' \(position \d\) must be Tensor, not str'
    - '''str'' object has no attribute ''(?:size|dim|detach|masked_select|masked_fill|view|permute|transpose|contiguous|unsqueeze|squeeze|backward|mean|float)'''
  when: {text: 'bert|transformers|huggingface|pooled|gpt|xlnet|dropout\(|linear\(|masked_'}
  steps:
    - Pass `return_dict=False` where the Transformers model is called or loaded, or read `outputs[0]` and `outputs[1]` in place of unpacking its result.
    - do: If the project was written for transformers 3 or older, you can instead install the release that it names.
      topic: transformers-version
  ask: [traceback, versions]
  examples:
    match: ["TypeError: dropout(): argument 'input' (position 1) must be Tensor, not str"]
    no_match: ["TypeError: dropout(): argument 'input' (position 1) must be Tensor, not tuple"]

- id: several-outputs-used-as-tensor
  kind: code
  title: a tuple, list or dictionary is used where one tensor is expected
  broad: true
  when: {not_text: 'torch-?summary(?![ =]{1,40}\d)|summary\[m_key\]'}
  signatures:
    - '''(?P<container>tuple|list|dict|(?:collections\.)?OrderedDict|\w{1,40}Outputs?\w{0,30})'' object has no attribute ''(?:size|shape|dim|ndim|log_softmax|softmax|data|view|reshape|detach|cpu|cuda|to|float|permute|contiguous|squeeze|unsqueeze|backward|mean|argmax|dtype|device)'''
    - 'must be Tensor, not (?P<container>tuple|list|dict|(?:collections\.)?OrderedDict|\w{1,40}Outputs?\w{0,30})'
  steps:
    - do: Take `outputs.logits` before the loss, or set `model.aux_logits = False`. In training mode, Inception and GoogLeNet also return their auxiliary outputs.
      when: {text: 'inception|googlenet', message: 'tuple|Outputs', not_stack: [tensorflow, keras]}
      final: true
    - do: Pass `outputs.logits` (or `outputs.last_hidden_state`) on, and not the model's whole output object.
      when: {message: '\wOutput', stack: [transformers]}
      final: true
    - do: Move the items to the device one by one, as in `[t.to(device) for t in batch]`. If they should be one tensor, `torch.stack` them first, or in `collate_fn`.
      when: {message: '(?:list|tuple). object has no attribute .(?:cuda|to)\b'}
      final: true
    - do: If the value comes from an `LSTM` or `GRU`, unpack it with `out, _ = rnn(x)`, outside any `nn.Sequential`. They return the output together with the state.
      when: {message: 'tuple', stack: [torch], text: '\b(?:lstm|gru)\b'}
    - do: See where the tuple comes from. If a model or layer returns several outputs, pass on the one that you need, usually `output[0]`. If it used to return one, install the library version that the project names. A stray trailing comma also makes a tuple.
      when: {message: 'tuple'}
    - do: If this dictionary came from `torch.load`, it holds only weights. Build the model first, and pass them to `model.load_state_dict(...)`.
      when: {message: 'dict. object has no attribute .(?:cuda|to|float|cpu)\b', text: 'torch\.load|\.pth?\b|checkpoint'}
    - do: Print the keys of the dictionary, and pass on the tensor under the right one, such as `output["out"]` or `output["logits"]`.
      when: {message: 'dict'}
    - do: If the list holds samples, convert it with `np.array(...)`, or `torch.stack(...)` for tensors, before the failing line. If it holds a model's several outputs, pick one.
      when: {message: '\blist\b'}
  ask: [traceback, changes]
  examples:
    match: ["AttributeError: 'tuple' object has no attribute 'log_softmax'"]
    no_match: ["AttributeError: 'tuple' object has no attribute 'append'"]

- id: array-and-tensor-confused
  kind: code
  title: NumPy arrays, PIL images and tensors are mixed up
  broad: true
  signatures:
    - '''numpy\.ndarray'' object has no attribute ''(?:cuda|cpu|to|dim|detach|numpy|unsqueeze|permute|float|contiguous|clone|numel)'''
    - 'must be Tensor, not (?:numpy\.ndarray|Image)'
    - 'expected Tensor as element \d+ in argument 0, but got numpy'
    - 'invalid combination of arguments - got \((?:Tensor, )?numpy\.ndarray'
    - 'expected np\.ndarray \(got Tensor\)'
    - '''Tensor'' object has no attribute ''(?:astype|copy)'''
    - '(?:pic|img|tensor) should be (?:a )?(?:PIL Image|Tensor|torch tensor)[^.]{0,20}\. Got'
  steps:
    - do: 'Order the transforms by the type that each takes: `ToPILImage()` first for an array, the PIL transforms next, then `ToTensor()` exactly once, and `Normalize` last.'
      when: {message: 'should be'}
      final: true
    - do: Remove the `torch.from_numpy` call on the failing line, since the value is already a tensor.
      when: {message: 'got Tensor\)'}
      final: true
    - do: Remove the `.cpu()`, `.detach()` and `.numpy()` calls on the failing line, since the value is already a NumPy array.
      topic: converted-twice
      when: {message: 'attribute .(?:cpu|detach|numpy)'}
      final: true
    - do: Convert the tensor with `.detach().cpu().numpy()` before the failing line, which is written for a NumPy array.
      when: {message: 'Tensor. object', not_stack: [tensorflow, keras]}
      final: true
    - do: Use `tf.cast(x, dtype)` in place of `x.astype(dtype)`, and `tf.identity(x)` in place of `x.copy()`. A TensorFlow tensor has neither method.
      when: {message: 'Tensor. object', stack: [tensorflow, keras]}
      final: true
    - Convert the input with `torch.from_numpy(x).float()`, or an image with `ToTensor()`, before it reaches the model or the failing call.
  ask: [traceback]
  examples:
    match: ["AttributeError: 'numpy.ndarray' object has no attribute 'unsqueeze'"]
    no_match: ["AttributeError: 'numpy.ndarray' object has no attribute 'items'"]

- id: array-not-contiguous
  kind: code
  title: an array or tensor is not laid out in one piece, as this call needs
  signatures:
    - '(?:input|tensor)s? (?:must|has to|needs to) be contiguous'
    - 'ndarray is not (?:C-)?contiguous'
    - 'Layout of the output array \w+ is incompatible with cv::Mat'
  steps:
    - do: Call `.contiguous()` on the tensor before passing it. Transposing, permuting and slicing give views, and so can `torch.from_numpy`.
      when: {text: 'be contiguous'}
    - do: Pass `np.ascontiguousarray(x)` or `x.copy()`. Slicing with `[::-1]`, flipping and transposing give views that this call cannot use.
      when: {text: 'cv::Mat|ndarray is not'}
  examples:
    match: ['RuntimeError: input must be contiguous']
    no_match: ['ValueError: negative dimensions are not allowed']

- id: array-used-as-condition
  kind: code
  title: a tensor or array with several values was used as one truth value
  signatures:
    - '(?:Boolean|bool) value of (?:Tensor with more than one value|Variable objects containing non-empty \S+) is ambiguous'
    - 'The truth value of an? (?:array with more than one element|DataFrame|Series) is ambiguous'
  steps:
    - do: 'Create the loss first and then call it: `nn.CrossEntropyLoss()(output, target)`, not `nn.CrossEntropyLoss(output, target)`.'
      when: {text: 'legacy_get_string|if size_average and'}
      final: true
    - See whether the tested value should be an array at all. If not, an argument is probably in the wrong position, so pass them by keyword. If so, test it with `x is not None`, `.any()` or `.all()`.
  ask: [traceback]
  examples:
    match: ['RuntimeError: Boolean value of Tensor with more than one value is ambiguous']
    no_match: ['RuntimeError: grad can be implicitly created only for scalar outputs']

- id: array-used-as-number
  kind: code
  title: a tensor or array with several values was used as one number
  signatures:
    - 'only (?:one element tensors|(?:size|length)-1 arrays) can be converted to Python scalars'
    - 'Tensor with \d+ elements cannot be converted to Scalar'
    - 'can only convert an array of size 1 to a Python scalar'
  steps:
    - do: If you are converting a list of tensors, join them with `torch.stack(...)`, or `torch.cat(...)` if their lengths differ. `torch.tensor(...)` takes only a list of numbers.
      when: {code: '(?:torch\.\w{0,6}tensor|np\.(?:as)?array)\([^\n]{0,100}\Z'}
    - do: Reduce the loss with `.mean()` before `.item()`. With `DataParallel` or `reduction="none"` it has one value for each GPU or sample.
      when: {code: 'loss\w{0,12}(?:\.item\(|\))[^\n]{0,100}\Z'}
      final: true
    - do: Use the NumPy or PyTorch function in place of `math.{{function}}`, which takes only one number.
      when: {code: '\bmath\.(?P<function>\w{1,12})\([^\n]{0,100}\Z'}
      final: true
    - do: Look at the shape of the converted value. If it has one entry for each sample or GPU, loop over it, take `.mean()`, or run with a batch of 1. If labels have an extra axis, flatten them, or `argmax` one-hot ones.
      when: {not_code: 'torch\.\w{0,6}tensor\([^\n]{0,100}\Z'}
  ask: [traceback]
  examples:
    match: ['ValueError: only one element tensors can be converted to Python scalars']
    no_match: ['RuntimeError: grad can be implicitly created only for scalar outputs']

- id: value-not-json-serializable
  kind: code
  title: a NumPy value or a tensor was written to JSON
  signatures:
    - 'Object of type \W?(?:float16|float32|int32|int64|uint8|bool_|ndarray|Tensor|EagerTensor)\W? is not JSON serializable'
  steps:
    - 'Convert the value with `.item()` for one number or `.tolist()` for an array, or pass `default=lambda value: value.tolist()` to `json.dump`.'
  ask: [traceback]
  examples:
    match: ['TypeError: Object of type float32 is not JSON serializable']
    no_match: ['json.decoder.JSONDecodeError: Expecting value: line 1 column 1 (char 0)']

- id: unpacked-count-differs
  kind: code
  title: the number of values differs from the number of names that unpack them
  broad: true
  signatures:
    - '(?:not enough|too many) values to unpack'
    - 'need more than \d+ values? to unpack'
  steps:
    - do: Convert every image to three channels when loading it, with `.convert("RGB")` or `cv2.IMREAD_COLOR`. A grey image has no channel axis.
      when: {code: '= (?:img|im|image)\w{0,10}\.shape\Z', message: 'expected 3, got 2|more than 2'}
      final: true
    - do: Pass `input_ids` with the shape `(batch, length)`. Use `.squeeze(0)` in the data set after `return_tensors="pt"`, or `.unsqueeze(0)` for a single text.
      when: {code: 'seq_len\w{0,4} = input_(?:shape|ids)[^\n]{0,40}\Z'}
      final: true
    - do: Look at `{{tensor}}.shape`, which needs one axis for each name on the left. If it is empty or flat, the input did not load, so check its path. If one axis is missing or extra (batch, grey or colour), fix that where the input is prepared.
      when: {code: '= (?P<tensor>[\w.]{1,40})\.(?:shape|size\(\))\Z'}
      final: true
    - do: Make the loop unpack as many items as the data set yields for this input. If you swapped the data set or mode, its `__getitem__` or `collate_fn` may return other fields.
      when: {code: '(?:\bfor [^\n]{1,60} in [^\n]{0,30}loader[^\n]{0,30}|= (?:batch|data|sample))\Z'}
    - do: Take the outputs that you need by index, as in `outputs[0]`. If this is a BERT model, install the package and version that the project names, since releases return different numbers of values.
      when: {code: '= [\w.]{0,20}(?:bert|encode|transformer)\w{0,10}\([^\n]{0,100}\Z'}
    - do: Compare the names on the left with each `return` in {{callee}}, which can differ by mode, model or version. If it builds its result from a data file, check that file's columns.
      when: {code: ', ?\w{1,30} ?= ?(?P<callee>(?!zip|list|tuple|map)[\w.]{2,40})\([^\n]{0,100}\Z', not_message: 'got 0', not_code: 'split\([^\n]{0,60}\Z'}
  ask: [traceback, changes]
  examples:
    match: ['ValueError: too many values to unpack (expected 2)']
    no_match: ['ValueError: too many dimensions']

- id: argument-count-differs
  kind: code
  title: a call and the function's definition do not agree on the arguments
  broad: true
  signatures:
    - 'missing \d+ required (?:positional|keyword-only) argument'
    - 'takes (?:exactly |at most |at least |from \d+ to )?\d+ (?:positional )?arguments?'
    - 'takes no (?:parameters|arguments)'
  steps:
    - do: Check that the class defines `__init__`, with two underscores on each side and indented inside the class. Python found no constructor that takes arguments.
      when: {message: '(?:object|(?-i:[A-Z])\w{1,40})\(\) takes no (?:parameters|arguments)'}
      final: true
    - do: Replace `self.apply(self.init_weights)` with `self.init_weights()`. Since pytorch-transformers 1.2, that method takes no module.
      when: {text: '\bapply\(self\.init_weights\)', not_text: 'missing \d required|takes [2-9] positional'}
      final: true
    - do: Create an instance first, as in `model = Model(...)`, and use that. The method was called on the class itself.
      when: {text: 'argument: .self\b|\bapply\(\) missing 1 required positional argument: .fn\b'}
      final: true
    - do: Use transforms that take the image together with its target, such as the project's own `Compose`. The one in use takes the image alone, as torchvision's classic ones do.
      when: {message: 'call_*\(\) takes 2 positional arguments but [34]', code: 'transform'}
      final: true
    - do: Give the summary or FLOP counter one input for each argument of `forward`, including {{argument}}.
      when: {message: 'forward\(\) missing \d required positional arguments?: .(?P<argument>\w{1,40})', frames: 'summary|thop|flops'}
      final: true
    - do: Count the inputs that the module is called with. Its `forward` takes {{taken}}, counting `self`, and gets {{given}}. Drop the extra one, or choose the model or loss that takes it. An `nn.Sequential` takes only one, so call its layers one by one.
      when: {message: 'forward\(\) takes (?P<taken>\d+) positional arguments? but (?P<given>\d+)'}
    - do: See whose call lacks {{argument}}. In your own, add it. In the project's call to a library, install the release that the project was written for. Between two parts of the project, it is a bug, so update, or copy the argument from another call.
      when: {message: 'missing \d required [\w-]{1,12} arguments?: .(?P<argument>\w{1,40})'}
    - do: See where the called {{function}} is defined. If in a library or compiled extension, install the release that the project names, or rebuild it. If in the project, update it, and take the config and weights from the same version. In your own call, match its parameters.
      when: {message: '(?P<function>\b(?!forward)\w{1,40})\(\) takes (?!no)'}
  ask: [traceback, changes]
  examples:
    match: ["TypeError: fit() missing 1 required positional argument: 'epochs'"]
    no_match: ["TypeError: fit() got an unexpected keyword argument 'epochs'"]

- id: forward-argument-unknown
  kind: code
  title: the model is called with an argument that its `forward` or `call` does not take
  broad: true
  signatures:
    - '\b(?:forward|call)\(\) got an unexpected keyword argument .(?P<argument>\w+)'
  steps:
    - do: If you load a bare `AutoModel`, which takes no `labels`, use a class with a task head, such as `AutoModelForSequenceClassification`. If the model is your own, give `forward` a `labels` parameter.
      when: {text: 'keyword argument .labels'}
      topic: keyword
      final: true
    - do: Tokenize with `return_token_type_ids=False`, or use the model's own tokenizer. This model has no token types.
      when: {text: 'keyword argument .token_type_ids'}
      final: true
    - do: Rename {{argument}} in the call. Since transformers 4, `masked_lm_labels` and `lm_labels` are `labels`, and `past` is `past_key_values`.
      when: {text: 'keyword argument .(?:masked_lm_labels|lm_labels|past)\b'}
      final: true
    - do: Leave `task_type` out of the `LoraConfig` for a vision or speech model. With it, PEFT passes `input_ids`, which the model does not take.
      when: {stack: [peft], text: 'keyword argument .input_ids'}
    - If the call or the model is yours, drop {{argument}} from the call or batch, or add it to the method's parameters. With `model(**batch)`, every key must be one.
    - If a library passes {{argument}}, install the version of it that the model's code was written for.
  ask: [traceback, versions]
  examples:
    match: ["TypeError: BertModel.forward() got an unexpected keyword argument 'labels'"]
    no_match: ["TypeError: read_csv() got an unexpected keyword argument 'squeeze'"]

- id: wrong-object-called
  kind: code
  title: a name that the code calls holds something other than a function
  broad: true
  signatures:
    - '''(?!NoneType)(?P<type>[\w.]{1,40})'' object is not callable'
  steps:
    - do: '{{callee}} names a module here. Import the function or class from inside it, which is often `from {{callee}} import {{callee}}`.'
      when: {message: '''module''', code: '(?:\bin |= |enumerate\()(?P<callee>(?!enumerate|range)\w{2,30})\([^\n]{0,100}\Z', not_code: 'torch\.fft\('}
      final: true
    - do: If the value is a NumPy array, its `size` is a number and cannot be called. Convert it with `torch.from_numpy(...)` for code that expects a tensor, or use `.shape`.
      when: {message: '''int''', code: '\.size\([^\n]{0,120}\Z'}
      final: true
    - do: Wrap the list of transforms in `transforms.Compose([...])`.
      when: {message: '''(?:list|tuple)''', code: 'transform[^\n]{0,80}\Z'}
      final: true
    - do: Build the model and call `model.load_state_dict(torch.load(path))`. The file holds only weights, so what `torch.load` returns cannot be called.
      when: {message: 'OrderedDict'}
      final: true
    - do: Pass the second argument of `torch.load` as `map_location="cpu"` or a device. A misplaced bracket or argument, such as `strict`, has taken its place.
      when: {code: 'map_location\([^\n]{0,80}\Z'}
      final: true
    - do: '{{callee}} holds a value of type {{type}}. If an earlier assignment replaced the function, rename that variable. If it is meant to be a value, drop the call''s brackets.'
      when: {code: '(?:[ (\n]|^)(?P<callee>(?!self\.)[a-z][\w.]{1,30})\([^\n(]{0,100}\Z', not_message: 'module'}
  ask: [traceback, changes]
  examples:
    match: ["TypeError: 'module' object is not callable"]
    no_match: ["TypeError: 'NoneType' object is not callable"]

- id: model-lacks-attribute
  kind: code
  title: the model has no attribute of that name at this point
  broad: true
  when: {not_message: 'DataParallel', frames: 'module\.py in (?:Module\.)?_*getattr_*\s*\Z'}
  signatures:
    - '''(?P<owner>\w{1,60})'' object has no attribute \W?(?P<attribute>\w{1,60})'
  steps:
    - do: Remove `.module` from the failing line, or write `getattr(model, "module", model)`. Only a model wrapped for several GPUs has it.
      when: {message: 'attribute .module\b'}
      final: true
    - do: If `forward` sets {{attribute}}, it is lost under `DataParallel`, which runs on copies of the model. Run on one GPU or with `DistributedDataParallel`.
      when: {text: '\bDataParallel\(|\.module\.'}
    - do: Turn gradient checkpointing off, or adapt that line to your model. The code that enables it assumes an architecture with {{attribute}}.
      when: {frames: 'gradient_checkpointing'}
      final: true
    - do: If you loaded a whole pickled model, another PyTorch version saved it without {{attribute}}. Build the model anew and load only its `state_dict()`, or use the version that saved it.
      when: {code: 'self\.', frames: 'torch/nn/modules/(?!module)\w{1,20}\.py in \w{1,30}\n[^\n]{1,140}\Z'}
      final: true
    - Search {{owner}} for `self.{{attribute}} =`. If only some option or a first `forward` sets it, turn that on or run it first. If nothing does, take the name from `print(model)`. If the model was loaded whole with `torch.load`, rebuild it and load only its `state_dict()`.
  ask: [traceback, changes]
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "torch/nn/modules/module.py", line 9, in __getattr__
            raise AttributeError(
        AttributeError: 'Net' object has no attribute 'fc'
    no_match: ["AttributeError: 'Logger' object has no attribute 'fc'"]

- id: module-definition-incomplete
  kind: code
  title: a PyTorch module is defined incompletely
  signatures:
    - 'cannot assign (?:module|parameters?|buffer) before Module\._*init_*\(\) call'
    - 'is missing the required "forward" function'
    - 'object has no attribute ''_(?:modules|parameters|backward_hooks|forward_pre_hooks)'''
    - 'cannot assign ''[\w.]{1,60}'' as parameter ''(?P<parameter>\w{1,60})'''
  steps:
    - do: Call `super().__init__()` as the first line of the module's `__init__`.
      when: {text: 'before Module\.|no attribute ._'}
    - do: Check that the class has a method named `forward`, indented as part of the class. A `ModuleList` or `ModuleDict` has none, so call its items one by one.
      when: {text: 'missing the required'}
    - Wrap the value for {{parameter}} in `nn.Parameter(...)`, or copy it in with `.data.copy_(...)`.
  ask: [traceback]
  examples:
    match: ['AttributeError: cannot assign module before Module.__init__() call']
    no_match: ["AttributeError: 'Net' object has no attribute 'forward_features'"]

- id: forward-not-defined
  kind: code
  title: a module that has no `forward` method was called
  when: {frames: 'nn/modules/module\.py in _?forward\w{0,14}\Z'}
  signatures:
    - '^NotImplementedError:?$'
  steps:
    - Check that your module's method is spelled `forward` and indented at the level of `__init__`. A `ModuleList` has none, so loop over its items or use `nn.Sequential`.
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "torch/nn/modules/module.py", line 9, in forward
            raise NotImplementedError
        NotImplementedError
    no_match: [NotImplementedError]

- id: nothing-to-optimise
  kind: code
  title: the optimizer was given no trainable parameters
  signatures:
    - 'optimizer got an empty parameter list'
    - 'No variables to optimize'
  steps:
    - do: If you wrote the model, keep its layers in `nn.ModuleList` and tensors in `nn.Parameter`, as attributes set in `__init__`. A plain list hides them from `model.parameters()`.
      when: {text: 'empty parameter list'}
    - Check that the freezing or name filter leaves at least one trainable parameter, and create the optimizer after the model is built.
    - do: If you keep `model.parameters()` in a variable, wrap it in `list(...)`. It is a generator, and is empty after its first use.
      when: {text: 'empty parameter list'}
  ask: [traceback, changes]
  examples:
    match: ['ValueError: optimizer got an empty parameter list']
    no_match: ['ValueError: loaded state dict has a different number of parameter groups']

- id: scheduler-cannot-step
  kind: code
  title: the learning-rate scheduler does not fit the optimizer or the length of the run
  when: {text: 'scheduler|Tried to step'}
  signatures:
    - '''function'' object has no attribute ''_*(?:self|func)_*'''
    - 'Tried to step \d+ times\. The specified number of total steps'
  steps:
    - do: If you use apex, reinstall it from NVIDIA's repository, or create the scheduler before `amp.initialize`. Old apex builds replace `optimizer.step` in a way that PyTorch 1.3 and later reject.
      when: {text: 'function. object has no'}
    - do: Give `OneCycleLR` a `total_steps` of `epochs * len(loader)`, and step it once a batch. To train on after it ends, create a new scheduler.
      when: {text: 'Tried to step'}
  examples:
    match: ['ValueError: Tried to step 502 times. The specified number of total steps is 500']
    no_match: ["AttributeError: 'function' object has no attribute 'close'"]

- id: summary-hook-unsupported
  kind: code
  title: torchsummary cannot describe this model
  explanation: Its hooks assume that every layer takes and returns plain tensors, passed by position.
  when: {text: 'torchsummary(?![ =]{1,40}\d)|summary\[m_key\]', not_frames: ' in forward\Z'}
  signatures:
    - '''torch\.device'' object has no attribute ''lower'''
    - 'object has no attribute \W(?:size|numpy)\W'
    - 'IndexError: tuple index out of range'
    - 'can.t multiply sequence by non-int'
  steps:
    - do: Pass the device as the string `"cuda"` or `"cpu"`, as with `device=device.type`. The release on PyPI takes no `torch.device`.
      when: {text: 'no attribute .lower'}
    - do: Pass the inputs of submodules by position, not by keyword, since a forward hook does not see keyword arguments.
      when: {message: 'tuple index'}
    - Use `torchinfo.summary` (`pip install torchinfo`) in place of torchsummary. It handles recurrent layers, tuples, dictionaries and layers without weights.
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "torchsummary/torchsummary.py", line 9, in hook
            shape = list(output.size())
        AttributeError: 'tuple' object has no attribute 'size'
    no_match: ["AttributeError: 'tuple' object has no attribute 'size'"]

- id: attribute-is-read-only
  kind: code
  title: the code assigns to a read-only property
  broad: true
  signatures:
    - 'can.t set attribute'
    - 'property ''\w+'' of ''\w+'' object has no setter'
  steps:
    - do: If you saved or merged this model, load the tokenizer from the original model, or delete {{attribute}} and the other special tokens from the saved `tokenizer_config.json`. This tokenizer makes them read-only.
      when: {message: '(?P<attribute>\b(?:pad|eos|unk|bos)_token)\b', frames: 'from_pretrained'}
    - do: Download the model's newest tokenizer code, or remove the line of your script that assigns {{attribute}}.
      when: {message: '(?P<attribute>\b(?:pad|eos|unk|bos)_token\w{0,3})'}
      final: true
    - do: Rename `self.{{attribute}}` to `self._{{attribute}}` throughout the class, or install the older release of the library that it inherits from, in which that name was free.
      when: {code: 'self\.(?P<attribute>\w{1,40}) ?=[^\n]{0,100}\Z'}
    - do: If the object is a named tuple, make a changed copy with `._replace(...)`. If it is a library's, pass the value to its constructor, or install the release that the project names.
      when: {not_code: 'self\.\w{1,40} ?=[^\n]{0,100}\Z'}
  ask: [traceback, versions]
  examples:
    match: ["AttributeError: can't set attribute"]
    no_match: ["AttributeError: can't delete attribute"]

- id: tokenizer-input-not-text
  kind: code
  title: something other than a string arrived where text is expected
  signatures:
    - 'TextEncodeInput must be Union'
    - 'TextInputSequence must be str'
    - '''(?:float|int)'' object has no attribute ''(?:lower|strip|split|translate)'''
    - 'text input must (?:be )?of type .str'
    - 'is not valid\. Should be a string, a list/tuple of strings'
  steps:
    - Look for empty cells (`None` or `NaN`) or numbers in the text column. Drop those rows, as with `df.dropna()`, or convert the column with `.astype(str)`.
    - do: Give the tokenizer a string or a plain list of strings. Convert a pandas column or an array with `.tolist()`, and a data set's column with `list(...)`.
      when: {text: 'tokeniz'}
  ask: [traceback, data-sample]
  examples:
    match: ['TypeError: TextEncodeInput must be Union[TextInputSequence, Tuple[InputSequence, InputSequence]]']
    no_match: ['ValueError: Asking to pad but the tokenizer does not have a padding token.']

- id: trainer-got-no-loss
  kind: code
  title: the trainer found no loss or no labels for this batch
  when: {text: 'did not return a loss|transformers[/\\]trainer|whisper|\bTrainingArguments', not_text: 'lightning', not_frames: 'data_?sets?|pandas'}
  signatures:
    - 'The model did not return a loss from the inputs'
    - 'KeyError: ''(?:loss|labels)'''
  steps:
    - do: If the model is a bare `AutoModel`, which takes no labels and computes no loss, load it with its task class, such as `AutoModelForSequenceClassification` or `AutoModelForSeq2SeqLM`.
      when: {text: 'last_hidden_state|AutoModel\.from|KeyError: .labels'}
    - Name the target column `labels`, and check that it is still in the batch after tokenizing. For language modelling, use `DataCollatorForLanguageModeling`, which creates it.
  ask: [traceback]
  examples:
    match: ['ValueError: The model did not return a loss from the inputs, only the following keys: logits.']
    no_match: ["KeyError: 'eval_loss'"]

- id: tensor-has-no-value-yet
  kind: code
  title: '`.numpy()` was called on a TensorFlow tensor in graph mode'
  signatures:
    - '''Tensor'' object has no attribute ''numpy'''
  steps:
    - do: Call `tf.enable_eager_execution()` right after importing TensorFlow 1, or get the value with `sess.run(tensor)`.
      when: {stack: [tf1]}
    - If the line runs inside `Dataset.map` or `tf.function`, where tensors have no values yet, wrap that code in `tf.py_function`, or use TensorFlow operations in place of `.numpy()`.
    - do: Pass `run_eagerly=True` to `model.compile`, which makes `.numpy()` work in losses, metrics and layers.
      when: {stack: [keras], not_text: 'run_eagerly ?= ?True'}
    - do: If the code calls `disable_eager_execution()` or `disable_v2_behavior()`, remove that, or get the value with `sess.run(tensor)`.
      when: {text: 'disable_(?:eager|v2)|compat\.v1'}
  ask: [traceback, versions]
  examples:
    match: ["AttributeError: 'Tensor' object has no attribute 'numpy'"]
    no_match: ["AttributeError: 'int' object has no attribute 'numpy'"]

- id: tf1-placeholder-not-fed
  kind: code
  title: an operation that was run depends on a placeholder outside `feed_dict`
  signatures:
    - 'You must feed a value for placeholder tensor(?: .(?P<placeholder>[\w/]{1,80}))?'
  steps:
    - do: Call `K.set_learning_phase(0)` before building the model for inference, or feed `K.learning_phase()` too. Dropout and batch normalisation depend on it.
      when: {text: 'placeholder tensor .[\w/]{0,60}learning_phase'}
      final: true
    - do: If the model was built twice in this process, as by rerunning a cell, call `tf.reset_default_graph()` (in Keras, `clear_session()`) before building it. Summaries still use the other copy.
      when: {text: 'placeholder tensor .(?!input_1\b)[\w/]{1,60}_\d\b|merge_all|jupyter|ipython|spyder'}
    - If you call `sess.run` or `.eval()` yourself, add {{placeholder}} to `feed_dict` in every call that depends on it, including those for summaries.
  ask: [traceback, versions]
  examples:
    match: ["InvalidArgumentError (see above for traceback): You must feed a value for placeholder tensor 'x' with dtype float"]
    no_match: ["AttributeError: module 'tensorflow' has no attribute 'placeholder'"]

- id: tf1-variable-not-initialized
  kind: code
  title: a TensorFlow variable was created after the initialiser ran, or in another session
  signatures:
    - 'Attempting to use uninitialized value'
    - 'Error while reading resource variable \S+ from Container'
    - 'FailedPreconditionError.{0,40}Table not initialized'
  steps:
    - do: Run `sess.run(tf.local_variables_initializer())` too. Streaming metrics and epoch counters keep their state in local variables.
      when: {text: 'uninitialized value \S{0,80}(?:/count|/total|_positives|_negatives|/epochs|matching_filenames)'}
      final: true
    - do: 'Keep to one Keras session: call `set_session(sess)` before loading the model, and again inside `with graph.as_default():` in each thread or request that uses it.'
      when: {text: 'flask|django|thread', stack: [keras]}
    - Run `sess.run(tf.global_variables_initializer())` after the whole graph is built, optimizer included, and before restoring weights. Lookup tables also need `tf.tables_initializer()`.
  ask: [traceback, versions]
  examples:
    match: ['FailedPreconditionError: Attempting to use uninitialized value dense/kernel']
    no_match: ["UnboundLocalError: local variable 'kernel' referenced before assignment"]

- id: tf1-graph-misused
  kind: code
  title: tensors, variables or sessions of a TensorFlow graph are used out of place
  signatures:
    - 'must be from the same graph as'
    - 'is not an element of this graph'
    - 'Graph is finalized and cannot be modified'
    - 'Attempted to use a closed Session'
    - 'already exists, disallowed\. Did you mean to set reuse'
    - 'does not exist, or was not created with tf\.get_variable\(\)'
    - 'Fetch argument None has invalid type'
    - 'GraphDef cannot be larger than 2GB'
  steps:
    - do: If you predict from another thread, as in Flask, keep `graph = tf.get_default_graph()` right after loading the model, and run each prediction inside `with graph.as_default():`.
      when: {text: 'not an element of this graph'}
    - do: Create every tensor, variable and metric in the same graph as the model. With an Estimator, that means inside `input_fn` or `model_fn`.
      when: {text: 'from the same graph'}
    - do: Do not call `tf.reset_default_graph()` or `clear_session()` while an earlier model is still in use.
      when: {text: 'from the same graph|not an element of this graph', not_frames: 'estimator'}
    - do: Create every `tf.*` operation once, before the session starts, and only run it in the loop or generator. Each such call adds nodes to the graph.
      when: {text: 'Graph is finalized|larger than 2GB'}
    - do: Feed large arrays such as embeddings through a placeholder, so that they do not become constants in the graph.
      when: {text: 'larger than 2GB'}
    - do: Keep every `sess.run` inside the `with tf.Session()` block.
      when: {text: 'closed Session'}
    - do: Call `tf.reset_default_graph()` (or restart the notebook) before building the model again. To share the variables, open their scope with `reuse=tf.AUTO_REUSE`.
      when: {text: 'already exists, disallowed'}
    - do: Wrap the code that calls `reuse_variables()` in `with tf.variable_scope(tf.get_variable_scope()):`, and create the optimizer and moving averages outside it. Reuse is still on when they make their variables.
      when: {text: '(?:Adam|RMSProp|Momentum|MovingAverage|biased)\S{0,40} does not exist, or was not'}
    - do: Open the variable scope with `reuse=tf.AUTO_REUSE`, which creates a variable on first use. With `reuse=True`, it must already exist under exactly that name.
      when: {text: 'not created with tf\.get_variable'}
    - do: Find the `None` among what `sess.run` fetches. Look for a function with no `return`, a missing gradient, `merge_all()` with no summaries, or an operation's name reused for its result.
      when: {text: 'Fetch argument None'}
  ask: [traceback, versions]
  examples:
    match: ['ValueError: Tensor Tensor("dense/Softmax:0", shape=(?, 10), dtype=float32) is not an element of this graph.']
    no_match: ['RuntimeError: Trying to backward through the graph a second time']

- id: keras-model-misused
  kind: code
  title: a Keras model was built or called in a way that Keras does not accept
  signatures:
    - 'Graph disconnected: cannot obtain value for tensor'
    - 'Output tensors (?:to a Model|of a Functional model) must be the output of a'
    - 'You must compile (?:your|a) model before'
    - 'You must call .compile\(\). before using the model'
    - 'Failed to find data adapter that can handle input'
    - 'Inputs to a layer should be tensors'
    - 'This model has not yet been built'
    - 'The first argument to .Layer\.call. must always be passed'
    - '''NoneType'' object has no attribute ''_inbound_nodes'''
    - 'Output of generator should be a tuple'
    - 'No such layer: (?P<layer>\w{1,60})'
  steps:
    - do: List every `Input` that the outputs depend on in `Model(inputs=...)`, and check that the variable holding the `Input` was not overwritten.
      when: {text: 'Graph disconnected'}
    - do: Wrap each plain operation between input and output (`+`, slicing, `tf.*`, `K.*`) in a `Lambda` layer, and do not mix `keras` with `tensorflow.keras`.
      when: {text: 'must be the output of a|_inbound_nodes'}
    - do: Call `model.compile(...)` on this model object before `fit` or `evaluate`. A `Sequential` model also needs `input_shape` on its first layer for that to take effect.
      when: {text: 'You must (?:compile|call .compile)'}
    - do: Convert both inputs and labels with `np.array(...)`, or pass a `tf.data.Dataset`. A `Sequence` must come from the same Keras package as the model.
      when: {text: 'Failed to find data adapter'}
    - do: Check that each layer is called on a tensor, as in `Dense(8)(x)`, and not on another layer, a list of numbers or nothing.
      when: {text: 'Inputs to a layer should be tensors|must always be passed'}
    - do: Call `model.build(input_shape)`, or run the model on one batch, before `summary` or loading weights.
      when: {text: 'has not yet been built'}
    - do: Make the generator yield the tuple `(inputs, targets)`, with several inputs as one list inside it.
      when: {text: 'Output of generator should'}
    - Take the name for {{layer}} from `model.summary()`, or set it with `name=`. Automatic names change with the Keras version and with each model built in the same process.
  ask: [traceback, versions]
  examples:
    match: ['ValueError: Graph disconnected: cannot obtain value for tensor Tensor("input_1:0", shape=(?, 32), dtype=float32) at layer "input_1".']
    no_match: ['ValueError: Input 0 of layer "dense" is incompatible with the layer']

- id: version-string-not-parsed
  kind: code
  title: the code reads a version string as plain numbers
  explanation: Versions such as `2.1.0+cu121` or `2.0.0rc1` hold more than digits and dots.
  signatures:
    - 'invalid literal for int\(\) with base 10: ''\d{1,2}(?:\+|a\d|b\d|-?rc\d|dev)'
    - 'could not convert string to float: ''\d{1,2}\.\d{1,2}\.\d{1,2}(?:\+|''|a\d|rc\d)'
  steps:
    - Cut the suffix off on the failing line with `version.split("+")[0]`, or compare versions with `packaging.version.parse`.
  ask: [traceback, versions]
  examples:
    match: ["ValueError: invalid literal for int() with base 10: '2+cu121'"]
    no_match: ["ValueError: invalid literal for int() with base 10: 'cat'"]

- id: kv-pool-accounting
  kind: code
  title: the server's own count of its KV cache does not add up
  explanation: This is a check inside SGLang's scheduler, and not a lack of RAM. Some cache slots were never given back.
  signatures:
    - '\b(?:token_to_kv_pool|req_to_token_pool)\w* memory leak detected'
    - 'KV cache pool leak detected'
  steps:
    - Turn optional features off one at a time (speculative decoding, disaggregation, the hierarchical cache), and say which one triggers it.
  ask: [command, versions]
  examples:
    match:
      - 'ValueError: token_to_kv_pool_allocator memory leak detected! available_size=90, protected_size=0'
    no_match:
      - 'There seems to be a memory leak in the data loader.'

- id: bash-script-run-by-sh
  kind: code
  title: a script written for bash was run by another shell
  explanation: On Debian and Ubuntu, `sh` is dash, which lacks arrays and other bash syntax.
  signatures:
    - 'Syntax error: "\(" unexpected'
    - '\d: Bad substitution'
    - 'Syntax error: (?:Bad for loop variable|redirection unexpected)'
    - '\d: (?:source|\[\[|pushd): not found'
    - 'set: Illegal option -o pipefail'
  steps:
    - Run it with `bash script.sh` in place of `sh script.sh`, or make `#!/bin/bash` its first line.
  ask: [command]
  examples:
    match: ['get_data.sh: 12: get_data.sh: Syntax error: "(" unexpected']
    no_match: ['SyntaxError: unexpected EOF while parsing']

- id: zsh-expands-argument
  kind: code
  title: zsh took an argument for a file pattern
  signatures:
    - 'zsh: no matches found: '
  steps:
    - Put quotes around the argument that holds `[...]`, `*` or `?`, as in `pip install "package[extra]"`. zsh stops when such a pattern matches no file.
  ask: [command]
  examples:
    match: ['zsh: no matches found: sizes=[64,64]']
    no_match: ['zsh: killed python train.py']

- id: tensor-used-as-key
  kind: code
  title: a tensor was used as a dictionary key
  signatures:
    - 'KeyError: tensor\('
  steps:
    - Call `.item()` on the index before the lookup, as in `names[index.item()]`. Since PyTorch 0.4, one element of a tensor is still a tensor, which matches no integer key.
  ask: [traceback]
  examples:
    match: ['KeyError: tensor(7, device=''cuda:0'')']
    no_match: ['KeyError: ''tensor''']

- id: tensor-compared-with-none
  kind: code
  title: a tensor was compared with `None` by `==` or `!=`
  signatures:
    - '\b(?:ne|eq)\(\) received an invalid combination of arguments - got \(NoneType\)'
  steps:
    - Write `is not None` in place of `!= None` on the failing line, and `is None` in place of `== None`. Older PyTorch releases refuse the comparison.
  ask: [traceback]
  examples:
    match: ['TypeError: eq() received an invalid combination of arguments - got (NoneType), but expected one of:']
    no_match: ['TypeError: eq() received an invalid combination of arguments - got (str), but expected one of:']

- id: tk-used-from-thread
  kind: code
  title: Tkinter was used outside the main thread
  signatures:
    - 'main thread is not in main loop'
    - 'Tcl_AsyncDelete: async handler deleted by the wrong thread'
  steps:
    - If the code plots with Matplotlib, call `matplotlib.use("Agg")` before importing `pyplot`, or set `MPLBACKEND=Agg`. Its Tk backend fails when another thread draws or frees a figure.
  ask: [traceback]
  examples:
    match: ['RuntimeError: main thread is not in main loop']
    no_match: ['ValueError: signal only works in main thread']

- id: graph-node-not-found
  kind: code
  title: the TensorFlow graph has no node of that name
  signatures:
    - '(?:FetchOutputs|FeedInputs)[: ][^\n]{0,120}not found|FeedInputs: unable to find feed output'
    - 'refers to an? (?:Tensor which does not exist|Operation not in the graph)'
    - 'AssertionError: \S{1,120} is not in graph'
  steps:
    - List the real names with `[n.name for n in graph.as_graph_def().node]`, and use one of those. A Keras layer's output has a longer name, such as `dense/Softmax`.
    - If the graph was loaded with `tf.import_graph_def`, pass `name=""`, or put `import/` before each name.
  ask: [traceback]
  examples:
    match: ['KeyError: "The name ''logits:0'' refers to a Tensor which does not exist."']
    no_match: ['KeyError: ''logits''']

- id: sequence-indexed-as-array
  kind: code
  title: a tuple or list is indexed as if it were an array
  signatures:
    - '(?:tuple|list) indices must be integers(?: or slices)?, not tuple'
  steps:
    - If the value is a model's result, it holds several outputs. Pick the tensor first, as in `output = model(x)[0]`, and check that the model is in `eval()` mode for inference.
    - do: If it is a plain list of rows, convert it with `np.array(...)` before indexing it as `[:, 0]`.
      when: {text: 'list indices'}
  ask: [traceback]
  examples:
    match: ['TypeError: tuple indices must be integers or slices, not tuple']
    no_match: ['TypeError: tuple indices must be integers or slices, not str']
