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
    - do: '`{{method}}` is only a stub in the base class. Use one of its concrete subclasses, or define `{{method}}` in yours.'
      when: {message: '^NotImplementedError:?$', frames: ' in (?P<method>(?!_*init|forward|main)[a-z_]\w{1,40})\Z', not_text: '\belse:'}
    - do: Check that the data set is not empty, and not smaller than one batch with `drop_last=True`. The loader had no batch to give.
      when: {message: '^StopIteration:?$', frames: 'dataloader\.py in _*next\w{0,60}\Z'}
    - do: Delete the `.cache` file beside the labels, so that it is rebuilt. One written by another version of the code has another layout.
      when: {code: '\bcache\b[^\n]{0,80}\Z', text: '\w\.cache\b'}
    - do: Load every image with three channels, as with `.convert("RGB")`. A grey image has no third axis for `shape[2]`.
      when: {message: 'tuple index out', code: '\b(?:img|im|image)\w{0,10}\.shape\[2\][^\n]{0,80}\Z'}
    - do: Restart the kernel or console, and write `super().__init__()` without arguments. A reloaded class no longer matches the name in `super(Class, self)`.
      when: {message: 'instance or subtype of type'}
    - do: Run the code as a script, or call `nest_asyncio.apply()` first. Jupyter already runs an event loop.
      when: {message: 'loop is already running|from a running event loop'}
    - do: Load the data without `streaming=True`, or set a fixed number of steps (`max_steps`). A streamed data set has no length.
      when: {message: 'IterableDataset. has no len'}
    - do: Find where {{owner}} assigns `self.{{attribute}}`. It is probably set only under an option that you have off, or by a method that has to be called first.
      when: {message: '''(?P<owner>(?!NoneType|Tensor|DataFrame|Namespace|PosixPath|WindowsPath)(?-i:[A-Z])\w{1,50})'' object has no attribute .(?P<attribute>[a-z]\w{1,50})', code: '\bself\.\w{1,40}[^\w(][^\n]{0,80}\Z'}
    - do: Ignore this error if the run had finished, or look for an earlier one. It comes from clean-up while Python exits, and does not affect the results.
      when: {message: 'NoneType', frames: ' in _*del_*\Z'}
      final: true
    - do: Find where {{callee}} is set. It stays `None` when an optional import fails or the configured name matches no known choice, so install that package or correct the name.
      when: {message: 'NoneType. object is not callable', code: '(?:= |return )(?P<callee>[\w.]{2,40})\([^\n]{0,80}\Z'}
    - do: Compare your data with the project's example files, line by line. A blank line, a missing column or another separator is the usual reason for this error on custom data.
      when: {message: 'list index out of range|values? to unpack', text: '(?:own|custom|my) (?:training )?data|自己的数据|自定义|\.(?:tsv|csv|txt)\b', not_stack: [vllm, sglang]}
    - do: Define {{method}} in {{owner}}. The installed version of its base class requires that method, which an older one may not have done.
      when: {message: 'abstract class (?P<owner>\w{1,60}) with(?:out an implementation for)? abstract methods? .?(?P<method>\w{1,60})'}
    - do: Go back to the version that worked for now, and say which it was, so that the change that broke this can be found.
      when: {text: '(?:after|since) (?:a |the |I |we )?(?:git pull|pull|updat|upgrad)|recent (?:update|commit)|used to work|\bworked (?:\w+ )?(?:before|until|(?:in|on|with) (?:version |v)?\d)|(?:previous|earlier|older) (?:version|release|commit)s? (?:work|ran|was fine)|\ba regression\b|(?:更新|升级)(?:之|以)?后'}
    - do: This fails inside the installed `{{package}}` package. Install it from its main branch, which may have a fix that your release lacks.
      topic: project-version
      when: {frames: '-packages/(?!torch|tensorflow|keras|numpy|pandas|scipy|sklearn|h5py|PIL|matplotlib|paddle|mxnet|transformers|six|google)(?P<package>[a-z]\w{1,30})/[^\n]{1,120}\Z', not_text: '(?:from|on|using|with) (?:the )?(?:master|main|source)\b'}
    - do: Install the release of {{library}} that this code was written for. The error is raised inside that library, whose behaviour has changed between releases.
      topic: requirements
      when: {frames: '-packages/(?P<library>torch|torchvision|transformers|keras|tensorflow|pytorch_lightning|allennlp|mmcv)/(?!nn/|_?tensor\.py)[^\n]{1,120}\Z', not_text: 'custom code|(?:code|steps|example) to reproduce|minimal (?:reproducible |working )?example|import tensorflow as tf|NoneType', not_stack: [vllm, sglang]}
    - do: If you have not changed this code, try the project's latest version.
      topic: project-version
      when: {not_text: '(?:after|since) (?:a |the |I )?(?:git pull|pull|updat|upgrad)|recent (?:update|commit)'}
  ask: [traceback, command, changes]
  examples:
    match: ["TypeError: unhashable type: 'dict'"]
    no_match: ["ModuleNotFoundError: No module named 'scores'"]

- id: name-not-defined
  kind: code
  title: a name was never imported or defined
  signatures:
    - '\bname\W+(?P<name>\w+)\W (?:is )?not defined'
  steps:
    - do: Add `import {{name}}` at the top of the failing file.
      when: {message: 'name\W+(?-i:os|sys|re|math|time|json|random|glob|copy|pickle|argparse|subprocess|shutil|logging|warnings|itertools|functools|collections|datetime|csv|yaml|torch|torchvision|cv2|h5py|scipy|keras|paddle|numpy)\W '}
      final: true
    - do: 'Add the import that {{name}} stands for: `import numpy as np`, `import tensorflow as tf`, `import torch.nn as nn` or `import torch.nn.functional as F`.'
      when: {message: 'name\W+(?-i:np|tf|nn|F)\W '}
      final: true
    - do: Add `from functools import reduce`, since Python 3 moved it there.
      when: {message: 'name\W+reduce\W '}
      final: true
    - do: Install NVIDIA's apex from its repository, or turn off the option that needs it (usually `--fp16`). Its import failed silently, which left {{name}} undefined.
      when: {message: 'name\W+(?:amp|apex|Fused(?:Adam|LayerNorm|LAMB))\W '}
      final: true
    - do: Find the `try` or `if` that imports {{name}} at the top of the failing file, and install the optional package that it comes from. That import was skipped silently.
      when: {frames: '-packages/[^\n]{1,200}\Z', not_message: 'logger'}
      final: true
    - do: Restart the notebook and run all cells in order, so that the cell that defines {{name}} runs first and without an error.
      when: {frames: '(?:ipython-input|ipykernel|Cell In)[^\n]{0,100}\Z'}
    - do: Import {{name}} in the failing file from the module that defines it (`grep -rnw {{name}} .` finds it), or correct it to the name that the code uses now.
      when: {message: 'not defined'}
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
      when: {message: 'variable \W?(?:epoch|ep)\b'}
      final: true
    - do: Check that the data path yields samples, at least one full batch of them. {{name}} is set inside the loop over the data, which ran zero times.
      when: {message: 'variable \W?(?:i|step|it|iter|iteration|batch\w{0,8}|(?:train_|val_)?loss|images|inputs|data|targets?|labels|outputs?|logs|epoch_logs)\b', not_code: '\.backward\('}
    - do: Check the spelling and case of the option that chooses {{name}}. Its value matches none of the `if`/`elif` branches that assign it.
      when: {message: 'variable \W?(?:\w{0,20}(?:model|net|network|optimizer|scheduler|criterion|data_?set|loader|transform|backbone|encoder|decoder|tokenizer|config|classes)|train_?set|loss)\b'}
    - do: Pass the image as a path or an array of a supported type and channel count. No branch handled this input, so {{name}} was never set.
      when: {message: 'variable \W?(?:img|image)\b'}
    - do: Give {{name}} a starting value above the `if` or loop that assigns it. With your options or data that block was skipped.
      when: {message: 'local variable'}
  ask: [traceback, command]
  examples:
    match: ["UnboundLocalError: cannot access local variable 'loss' where it is not associated with a value"]
    no_match: ["NameError: name 'loss' is not defined"]

- id: option-not-declared
  kind: code
  title: the code reads an option that this script's parser does not declare
  explanation: Shared code often gains an option that only one of the scripts was given.
  signatures:
    - '''Namespace'' object has no attribute \W?(?P<option>\w{1,60})'
  steps:
    - Add `parser.add_argument("--{{option}}", ...)` to the script that you run, with the type and default that the project's other scripts give it.
    - do: If the arguments are restored from a checkpoint, set `args.{{option}}` after loading it. The checkpoint was saved before that option existed.
      when: {text: 'checkpoint|pre-?trained|resum|\.pth?\b|\.ckpt'}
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
  title: a path option was left unset
  broad: true
  signatures:
    - 'os\.PathLike(?: object| or integer|, integer or None)?, not \W?NoneType'
    - 'coercing to Unicode: need string or buffer, NoneType found'
    - '''NoneType'' object has no attribute ''(?:seek|endswith|rfind)'''
    - 'unsupported operand type\(s\) for [+/]: ''NoneType'' and ''str'''
    - 'can only concatenate str \(not "NoneType"\)'
  steps:
    - do: Pass `--{{option}}` on the command line, or set it in the config. It is unset, so `None` reached the code in place of a path.
      when: {code: '\b(?:args|opts?|FLAGS)\.(?P<option>\w{0,30}(?:path|dir|file|root|folder|checkpoint|ckpt|weights|resume))\b'}
      final: true
    - do: Point the tokenizer at a folder that holds all of its files, such as `tokenizer.model`, `vocab.txt` or `merges.txt`. One is missing, so its path is `None`.
      when: {frames: 'tokenization_\w{1,40}\.py'}
      final: true
    - Pass the file or folder option that your command leaves out (see `--help`). An option whose default is `None` reached code that needs a path.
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
    - Wrap the path in `str(...)` where it is passed to the failing call.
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
    - do: Compare the text that is searched with the regular expression on the failing line. It did not match, usually because a file is named differently or a newer library prints another format.
      when: {message: 'attribute .(?:group|span)'}
    - do: Add the `<{{tag}}>` element to the XML annotations that lack it, or use a default when `find("{{tag}}")` returns `None`. Some labelling tools leave it out.
      when: {code: 'find\(.(?P<tag>\w{1,30}).\)\.(?:text|find)[^\n]{0,120}\Z'}
  ask: [traceback, data-sample]
  examples:
    match: ["AttributeError: 'NoneType' object has no attribute 'group'"]
    no_match: ["AttributeError: 'NoneType' object has no attribute 'cpu'"]

- id: value-is-none
  kind: code
  title: a value that was never filled in is `None`
  broad: true
  when: {code: 'grad|\.bias|\.weight|past_key|checkpoint_path|shape|rows|\b(?:args|opts?|FLAGS|hparams)\.|transform|\bim(?:g|age|read)?\b|frame|\bdet|pred_|boxes|faces|landmarks', not_stack: [sglang]}
  signatures:
    - '''NoneType'' object (?:is not|does not support|has no attribute|cannot be interpreted)'
    - '(?:non-iterable|but got|got type|of type|not|between instances of|'' and|for \S{1,4}:) \W?NoneType'
    - 'None values not supported'
  steps:
    - do: Skip parameters whose `.grad` is `None` on the failing line. Frozen and unused parameters have no gradient, and neither has any before the first `backward()`.
      when: {code: '\.grad\b[^\n]{0,120}\Z'}
      final: true
    - do: Guard the failing line with `if {{layer}}.{{part}} is not None`. Layers made with `bias=False` or `affine=False`, such as the default `InstanceNorm`, lack that parameter.
      when: {code: '\b(?P<layer>m|module|layer)\.(?P<part>bias|weight)\b[^\n]{0,80}\Z'}
      final: true
    - do: Install the `transformers` release that the model's code was written for, or pass `use_cache=False`. Newer releases pass a `Cache` object where this code expects tuples.
      topic: transformers-version
      when: {code: 'past_key_value[^\n]{0,120}\Z'}
      final: true
    - do: Set the checkpoint folder to one that holds TensorFlow's `checkpoint` index file, or train first. `get_checkpoint_state` found none and returned `None`.
      when: {message: 'model_checkpoint_path'}
      final: true
    - do: Leave out the pairs whose gradient is `None` before clipping or averaging. Those variables do not affect the loss.
      when: {message: 'None values not supported', code: 'grad|clip_by'}
      final: true
    - do: Give the model's input a fixed size, or read the size with `tf.shape(x)[i]`. `x.shape[i]` is `None` for an axis that is unknown when the graph is built.
      when: {stack: [tensorflow, keras], message: 'operand|between instances|integer|int\(\)', code: '(?:shape|rows|cols|dims?\b|height|width)[^\n]{0,100}\Z', not_code: '\b(?:img|image)\.shape'}
    - do: Set {{option}} in the command or config. The failing line uses it, and it is probably still at its default of `None`.
      when: {code: '\b(?:args|opts?|FLAGS|hparams)\.(?P<option>\w{1,30})[^\n]{0,100}\Z', not_code: '\.to\([^\n]{0,60}\Z'}
    - do: Make every transform `return` its result on every path, also for a sample with no boxes or labels. One of them returned nothing.
      when: {message: 'unpack|not iterable', frames: '(?:transform|augment)[^\n]{0,60}\Z'}
    - do: Check that the image path exists and the file opens. `cv2.imread` and `VideoCapture.read` give `None` for an unreadable file, and the failure shows only later.
      when: {code: '(?:\b(?:img|im|image|frame)\d?(?:\[|\.\w| ?[/*-] )|imread)[^\n]{0,100}\Z', not_stack: [vllm, sglang], not_message: 'callable|unpack'}
    - do: Handle the case of no detections before the failing line, with `if ... is not None`. The detector returns `None` when nothing passes its confidence threshold.
      when: {code: '\b(?:detections?|dets?|pred_\w{1,12}|b?boxes|faces|landmarks)\b[^\n]{0,100}\Z', not_message: 'callable'}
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
  title: the model predicts a class that the list of classes lacks
  explanation: The model's number of classes and the class names probably belong to different data sets.
  when: {code: '(?:\b(?:names|classes|labels?_?(?:names|list|map)|colou?r(?:s|_list)|categories|category_index)|class_?names?\w{0,8}|(?:id|idx|index|label)(?:2|_to_)(?:cat|label|class|name)\w{0,10})\[[^\n]{0,100}\Z'}
  broad: true
  signatures:
    - 'IndexError: ?(?:list|tuple) index out of range'
    - 'KeyError: \d'
  steps:
    - do: Load a model that was fine-tuned for the task, with its head class such as `AutoModelForTokenClassification`. A bare `AutoModel` returns hidden states, which the pipeline takes for label scores.
      when: {frames: 'transformers/pipelines'}
      final: true
    - Set the number of classes in the model's config to that of your data set, and pass the class list (names file or data set option) that the weights were trained with.
    - do: Check whether this model counts the background as a class. If it does, the class list needs an entry for it, and the count is one higher.
      when: {not_stack: [darknet], not_text: 'yolo'}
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
      final: true
    - do: Name the files as in the project's example data, and move stray files out of the folder. The code takes fields from each file name.
      when: {code: '(?:name|path|file)\w{0,6}\)?\.r?split\([^\n]{0,100}\Z'}
      final: true
    - do: Make every line of the data file have the expected columns, separated by real tabs and not spaces, and delete blank lines, also at the end.
      when: {code: 'split\(.\\t'}
      final: true
    - Delete blank lines from the data or list file, and give every line the same fields and separator as the project's example file.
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
  title: a list that the code takes an item from came out empty
  broad: true
  when: {code: '(?:\[(?:0|-1)\]|zip\(\*|nms|\bstats\[|(?:gpus?|devices|_ids)\[)[^\n]{0,100}\Z', not_frames: '-packages/(?:tensorflow|keras|torch)[^\n]{0,120}\Z'}
  signatures:
    - 'IndexError ?: ?list index out of range'
    - 'not enough values to unpack \(expected \d+, got 0\)'
    - 'need more than 0 values to unpack'
  steps:
    - do: Check that the checkpoint folder holds a saved model, or train first. The code picks the latest file from it, and found none.
      when: {code: '(?:ckpt|checkpoint|snapshot|saved_model)[^\n]{0,160}\Z'}
      final: true
    - do: Check that the folder exists from where you run the command, and that its files have the extension that the code looks for. The search for files came back empty.
      when: {code: '(?:glob|listdir|files|paths|file_?names|(?:img|image|file)_list)[^\n]{0,160}\Z'}
      final: true
    - do: Check that the GPU is visible (`nvidia-smi`), and that the GPU ids in the command exist. The list of devices is shorter than the code assumes.
      when: {code: '(?:gpus?|devices|gpu_ids|device_ids)(?:\(.{0,8}\))?\[[^\n]{0,60}\Z'}
      final: true
    - do: Skip samples with no detections before the failing line. When nothing passes the confidence threshold, as with a barely trained model, the result is empty.
      when: {code: '(?:nms|boxes|dets|detections|\bstats\[|results?\[0\])[^\n]{0,100}\Z'}
      final: true
    - do: Check that the data path is right and that at least one sample is loaded. The failing line takes an item from a list that came out empty.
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
    - do: Check that a GPU is visible and that the list of GPUs is not empty. The failing line divides by their number.
      when: {code: '[/%] ?[\w.(]{0,30}(?:gpu|device|world_size)[^\n]{0,60}\Z'}
      final: true
    - do: Add a small number such as `1e-9` to the metric's denominator. A class was never predicted or never occurs, which also suggests checking the labels and whether the model learns.
      when: {code: '(?:precision|recall|\bf1|\btp\b|confusion|\bp ?\+ ?r\b)[^\n]{0,120}\Z'}
      final: true
    - do: Set {{interval}} to at least 1. If it is computed from the size of the data, there are fewer samples than one batch, or none were found.
      when: {code: '% ?(?P<interval>(?!len\b)[a-z][\w.]{1,40}) ?==[^\n]{0,60}\Z'}
      final: true
    - do: Check that the validation or test set is found and holds at least one full batch. With no batches, the average over them divides by zero.
      when: {frames: ' in \w{0,20}(?:eval|test|valid)\w{0,20}\Z'}
      final: true
    - do: Check that the data path yields samples, and more of them than the batch size. With none, the count of samples or batches that the code divides by is zero.
      when: {not_stack: [vllm, sglang], not_frames: '(?:loss|optim)[^\n]{0,40}\Z'}
    - do: Skip the failing division for a batch with no labelled targets, or divide by `max(count, 1)`.
      when: {frames: 'loss[^\n]{0,40}\Z'}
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
    - do: Add {{key}} to your config file, or uncomment it, with the value from the project's own config for this script. Yours may be for another task or version.
      when: {message: 'KeyError: u?.(?P<key>[\w./-]{1,60})[''"]', code: '(?:cfg|config|conf|hyp|hparams|opts?|params|args|settings|options|_def)\[[^\n]{0,100}\Z'}
      final: true
    - do: Load the checkpoint that was made for this script. The script reads `["{{key}}"]` from it, and this file is laid out differently, perhaps as bare weights.
      when: {message: 'KeyError: u?.(?P<key>\w{1,60})[''"]', code: '(?:ckpt|checkpoint|chkpt|state|load\([^\n]{0,40}\))\[[^\n]{0,80}\Z'}
      final: true
    - do: Rebuild the vocabulary from your data, or map unknown tokens to the unknown id with `.get(token, unk_id)`. The input holds a token that the vocabulary lacks.
      when: {code: '(?:vocab|stoi|(?:word|char|token|w|c)s?(?:2|_to_)i\w{0,4})\[[^\n]{0,100}\Z'}
      final: true
    - do: Add {{key}} to the list of labels, or correct it in the data. Labels must match that list exactly, in case and spacing too.
      when: {message: 'KeyError: u?[''"](?P<key>[^''"]{1,40})', code: '(?:label_?(?:map|dict)|(?:class|label|tag|cat|name)\w{0,3}(?:2|_to_)i\w{0,4})\[[^\n]{0,100}\Z'}
      final: true
    - do: Use the data set class and transforms that belong to this model, since they must put {{key}} into each sample. A reader config from another model or from test mode leaves it out.
      when: {message: 'KeyError: u?.(?P<key>\w{1,60})[''"]', code: '\b(?:batch|sample|inputs?|data|targets?|results|\w{1,12}_data)\[(?!key\])[^\n]{0,100}\Z'}
    - do: Choose one of the names that the mapping on the failing line defines. {{key}} comes from your {{option}} setting and is not among them.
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
    - do: Write `{{metric}}uracy` in place of {{metric}}. Since Keras 2.3, a metric is logged under the name given to `compile`.
      when: {stack: [keras, tensorflow], text: 'KeyError: \W?(?:val_)?acc\b'}
      final: true
    - do: Write `acc` and `val_acc` in place of `accuracy` and `val_accuracy`, as Keras before 2.3 names them, and check that `compile` has `metrics=["accuracy"]`.
      when: {stack: [keras, tensorflow], text: 'KeyError: \W?(?:val_)?accuracy'}
      final: true
    - do: Set `label_names=["labels"]` in the training arguments, and check that the evaluation batches have labels. The Trainer reports {{metric}} only when it finds them.
      when: {text: 'KeyError: \W?eval_'}
      final: true
    - do: Pass validation data that holds at least one full batch. {{metric}} is logged only when validation has run.
      when: {text: 'KeyError: \W?val'}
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
    - do: Rewrite the annotations in COCO's layout, in which `images`, `annotations` and `categories` are each a list of objects with an `id`.
      when: {frames: 'coco\.py'}
      final: true
    - do: Pass a parsed dictionary, or a file that is really YAML or JSON with the same nesting as the project's example. A file in another format loads as one plain string.
      when: {message: 'string indices|''str'''}
    - do: Give your data or config the same nesting as the project's example. The failing line looks up a name, and at that level yours has a list.
      when: {message: '\blist\b', text: '\.json|\.ya?ml|(?:own|custom|my) data'}
  ask: [traceback, config]
  examples:
    match: ['TypeError: string indices must be integers']
    no_match: ['TypeError: list indices must be integers or slices, not float']

- id: number-read-as-string
  kind: code
  title: a number from the config or command line arrived as a string
  broad: true
  signatures:
    - 'not supported between instances of (?:''(?:float|int)'' and ''str''|''str'' and ''(?:float|int)'')'
    - 'unsupported operand type\(s\) for \S{1,4}: (?:''(?:float|int)'' and ''str''|''str'' and ''(?:float|int)'')'
    - '''str'' object cannot be interpreted as an integer'
  steps:
    - do: Write numbers such as `1e-4` as `1.0e-4` in the YAML file. Without the dot, PyYAML reads them as strings.
      when: {message: 'float', text: 'ya?ml|\blr\b|\d ?e-\d'}
    - Convert the setting used on the failing line with `int()` or `float()`, or give its `add_argument` a `type=`. Values from a command line or a text file are strings.
  ask: [traceback, config]
  examples:
    match: ["TypeError: '<=' not supported between instances of 'float' and 'str'"]
    no_match: ["TypeError: '<=' not supported between instances of 'float' and 'list'"]

- id: float-used-as-integer
  kind: code
  title: a float was passed where an integer is needed
  explanation: In Python 3, `/` gives a float even for two integers. Older NumPy, OpenCV and Python releases also rounded floats silently.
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
    - Use `//` in place of `/` where this size or index is computed, or wrap the value in `int()`.
  ask: [traceback]
  examples:
    match: ["TypeError: 'float' object cannot be interpreted as an integer"]
    no_match: ["TypeError: 'float' object is not iterable"]

- id: iterator-used-as-list
  kind: code
  title: the code relies on Python 2's lists and generators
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
  title: the code mixes bytes and text, as Python 2 allowed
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
      when: {message: 'attribute .decode', text: 'h5py|hdf5|keras_version|load_weights|load_model|model_config'}
      final: true
    - do: Remove the `.decode(...)` call on the failing line. In Python 3 the value is already text.
      when: {message: 'attribute .decode'}
      final: true
    - do: Open the file in binary mode, with `"wb"` for writing and `"rb"` for reading, as `pickle` needs in Python 3.
      when: {text: 'must be str, not bytes|pickle\.(?:load|dump)\('}
      final: true
    - do: Encode the string with `.encode()` before passing it, since this call takes bytes.
      when: {text: 'expected one of: bytes|txn\.(?:put|get)|\.(?:send|sendall)\('}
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
    - do: Re-indent the block around the reported line with spaces only, four to a level. Editing or pasting often mixes in tabs.
      when: {text: '(?:Indentation|Tab)Error'}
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
    - do: To run the code unchanged, `pip install "transformers<4"`.
      topic: transformers-version
  ask: [traceback, versions]
  examples:
    match: ["TypeError: dropout(): argument 'input' (position 1) must be Tensor, not str"]
    no_match: ["TypeError: dropout(): argument 'input' (position 1) must be Tensor, not tuple"]

- id: several-outputs-used-as-tensor
  kind: code
  title: a tuple, list or dictionary is used where one tensor is expected
  broad: true
  signatures:
    - '''(?P<container>tuple|list|dict|(?:collections\.)?OrderedDict|\w{1,40}Outputs?\w{0,30})'' object has no attribute ''(?:size|shape|dim|ndim|log_softmax|softmax|data|view|reshape|detach|cpu|cuda|to|float|permute|contiguous|squeeze|unsqueeze|backward|mean|argmax|dtype|device)'''
    - 'must be Tensor, not (?P<container>tuple|list|dict|(?:collections\.)?OrderedDict|\w{1,40}Outputs?\w{0,30})'
  steps:
    - do: Take `outputs.logits` before the loss, or set `model.aux_logits = False`. In training mode, Inception and GoogLeNet also return their auxiliary outputs.
      when: {text: 'inception|googlenet'}
      final: true
    - do: Pass `outputs.logits` (or `outputs.last_hidden_state`) on, and not the model's whole output object.
      when: {message: '\wOutput'}
      final: true
    - do: Move the items to the device one by one, as in `[t.to(device) for t in batch]`, or stack them in `collate_fn`. The loader gave a {{container}}, not a tensor.
      when: {message: '(?:list|tuple). object has no attribute .(?:cuda|to)\b'}
      final: true
    - do: Unpack the recurrent layer's result with `out, _ = rnn(x)`, outside any `nn.Sequential`. `LSTM` and `GRU` return the output together with the state.
      when: {message: 'tuple', stack: [torch], text: '\b(?:lstm|gru)\b'}
    - do: Pick the main tensor out of the model's result, such as `output[0]`, before the failing line. This model returns several values, for instance auxiliary heads or features.
      when: {message: 'tuple'}
    - do: Pick the tensor out of the dictionary before the failing line, such as `output["out"]` for torchvision's segmentation models.
      when: {message: 'dict'}
    - do: Convert the list with `np.array(...)` or `torch.stack(...)` before the failing line, or pick one item if it holds a model's several outputs.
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
      when: {message: 'attribute .(?:cpu|detach|numpy)'}
      final: true
    - do: Convert the tensor with `.detach().cpu().numpy()` before the failing line, which is written for a NumPy array.
      when: {message: 'Tensor. object'}
      final: true
    - Convert the input with `torch.from_numpy(x).float()`, or an image with `ToTensor()`, before it reaches the model or the failing call.
  ask: [traceback]
  examples:
    match: ["AttributeError: 'numpy.ndarray' object has no attribute 'unsqueeze'"]
    no_match: ["AttributeError: 'numpy.ndarray' object has no attribute 'items'"]

- id: array-not-contiguous
  kind: code
  title: a flipped or transposed array was passed on without a copy
  signatures:
    - 'strides? (?:of a|in the) given numpy array (?:is|are) negative'
    - 'Layout of the output array \w+ is incompatible with cv::Mat'
  steps:
    - Pass `np.ascontiguousarray(x)` or `x.copy()`. Slicing with `[::-1]`, flipping and transposing give views that PyTorch and OpenCV cannot use.
  examples:
    match: ['ValueError: At least one stride in the given numpy array is negative, and tensors with negative strides are not currently supported.']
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
    - Write `x is not None` (or `x is None`) where the condition asks whether a value was given, and `x.any()` or `x.all()` where it compares elements.
  ask: [traceback]
  examples:
    match: ['RuntimeError: Boolean value of Tensor with more than one value is ambiguous']
    no_match: ['RuntimeError: grad can be implicitly created only for scalar outputs']

- id: array-used-as-number
  kind: code
  title: a tensor or array with several values was used as one number
  broad: true
  signatures:
    - 'only (?:one element tensors|(?:size|length)-1 arrays) can be converted to Python scalars'
    - 'Tensor with \d+ elements cannot be converted to Scalar'
    - 'can only convert an array of size 1 to a Python scalar'
  steps:
    - do: Join the list of tensors with `torch.stack(...)`, since `torch.tensor(...)` takes only a list of numbers.
      when: {code: '(?:torch\.\w{0,6}tensor|np\.array)\([^\n]{0,100}\Z'}
      final: true
    - do: Reduce the loss with `.mean()` before `.item()`. With `DataParallel` or `reduction="none"` it has one value for each GPU or sample.
      when: {code: 'loss\w{0,12}(?:\.item\(|\))[^\n]{0,100}\Z'}
      final: true
    - do: Give each sample one class index as its label, with `argmax` if the labels are one-hot. The failing line got a whole row.
      when: {code: 'int\([\w.]{0,12}(?:label|target)[^\n]{0,100}\Z'}
      final: true
    - Use `.tolist()` or index one element in place of `.item()`, `int()` or `float()` on the failing line. Code written for a batch of one fails like this on larger batches.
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
  title: a call returns more or fewer values than the line unpacks
  broad: true
  signatures:
    - '(?:not enough|too many) values to unpack'
    - 'need more than \d+ values? to unpack'
  steps:
    - do: Write `contours, hierarchy = cv2.findContours(...)[-2:]`. OpenCV 3 returns three values, and OpenCV 2 and 4 return two.
      when: {code: 'findContours[^\n]{0,160}\Z'}
      final: true
    - do: Run `pip install "gym<0.26"`, or adapt the code to the newer API, in which `step` returns five values and `reset` returns `(obs, info)`.
      topic: gym-version
      when: {code: 'env\w{0,4}\.(?:step|reset)\([^\n]{0,120}\Z'}
      final: true
    - do: Convert every image to three channels when loading it, with `.convert("RGB")` or `cv2.IMREAD_COLOR`. A grey image has no channel axis.
      when: {code: '= (?:img|im|image)\w{0,10}\.shape\Z', message: 'expected 3, got 2|more than 2'}
      final: true
    - do: Pass `input_ids` with the shape `(batch, length)`. Use `.squeeze(0)` in the data set after `return_tensors="pt"`, or `.unsqueeze(0)` for a single text.
      when: {code: 'seq_len\w{0,4} = input_(?:shape|ids)[^\n]{0,40}\Z'}
      final: true
    - do: Give {{tensor}} one axis for each name on the left of the failing line. Usually a batch or channel axis is missing (`unsqueeze`) or extra (`squeeze`).
      when: {code: '= (?P<tensor>[\w.]{1,40})\.(?:shape|size\(\))\Z'}
      final: true
    - do: Make the data set's `__getitem__` (or `collate_fn`) return exactly the items that the loop unpacks. This data set class returns a different number, so it may be meant for another script.
      when: {code: '(?:\bfor [^\n]{1,60} in [^\n]{0,30}loader[^\n]{0,30}|= (?:batch|data|sample))\Z'}
      final: true
    - do: Take the outputs that you need by index, as in `outputs[0]`, or install the BERT package and version that the project names. Its releases return different numbers of values.
      when: {code: '= [\w.]{0,20}(?:bert|encode|transformer)\w{0,10}\([^\n]{0,100}\Z'}
      final: true
    - do: Make the names on the left of the failing line match what {{callee}} returns. Its `return` differs with the mode or model chosen, or changed between versions.
      when: {code: ', ?\w{1,30} = (?P<callee>(?!zip)[\w.]{2,40})\([^\n]{0,100}\Z', not_message: 'got 0'}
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
    - do: Create an instance first, as in `Model().method(...)`. The method was called on the class itself.
      when: {message: 'argument: .self.'}
      final: true
    - do: Use the project's own `Compose` and transforms, which take the image together with its target. Those of torchvision take the image alone.
      when: {message: 'call_*\(\) takes 2 positional arguments but [34]', code: 'transform'}
      final: true
    - do: Give the summary or FLOP counter one input for each argument of `forward`, including {{argument}}.
      when: {message: 'forward\(\) missing \d required positional arguments?: .(?P<argument>\w{1,40})', frames: 'summary|thop|flops'}
      final: true
    - do: Check that the model, loss and data set are the ones meant for each other. One module's `forward` is given {{given}} arguments, counting `self`, where it takes {{taken}}.
      when: {message: 'forward\(\) takes (?P<taken>\d+) positional arguments? but (?P<given>\d+)'}
      final: true
    - do: Pass {{argument}} in the failing call, or give it a default in the definition. The function probably gained that parameter after this caller was written.
      when: {message: 'missing 1 required [\w-]{1,12} argument: .(?P<argument>\w{1,40})'}
    - do: Rebuild or reinstall the package that defines {{function}}, so that it is of the same version as the code that calls it.
      when: {message: '(?P<function>\b(?!_*init|forward)\w{1,40})\(\) takes', text: '\.pyx|\.so\b|_ext\b|kernel|extension'}
  ask: [traceback, changes]
  examples:
    match: ["TypeError: fit() missing 1 required positional argument: 'epochs'"]
    no_match: ["TypeError: fit() got an unexpected keyword argument 'epochs'"]

- id: forward-argument-unknown
  kind: code
  title: the model is given an input that belongs to another kind of model
  broad: true
  signatures:
    - '\b(?:forward|call)\(\) got an unexpected keyword argument .(?P<argument>\w+)'
  steps:
    - do: Load the class with a task head, such as `AutoModelForSequenceClassification` or `AutoModelForCausalLM`. The bare `AutoModel` takes no `labels`.
      when: {text: 'keyword argument .labels'}
      final: true
    - do: Tokenize with `return_token_type_ids=False`, or use the model's own tokenizer. This model has no token types.
      when: {text: 'keyword argument .token_type_ids'}
      final: true
    - do: Rename {{argument}} in the call. Since transformers 4, `masked_lm_labels` and `lm_labels` are `labels`, and `past` is `past_key_values`.
      when: {text: 'keyword argument .(?:masked_lm_labels|lm_labels|past)\b'}
      final: true
    - do: Leave `task_type` out of the `LoraConfig` for a vision or speech model. With it, PEFT passes `input_ids`, which the model does not take.
      when: {stack: [peft], text: 'keyword argument .input_ids'}
      final: true
    - Remove {{argument}} from the call or batch, or add it to the model's `forward`. If a library passes it, the model's code was written for another version of that library.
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
    - do: Import the function or class from its module, as in `from {{callee}} import {{callee}}`. At present {{callee}} names the module itself.
      when: {message: '''module''', code: '(?:\bin |= |enumerate\()(?P<callee>(?!enumerate|range)\w{2,30})\([^\n]{0,100}\Z', not_code: 'torch\.fft\('}
      final: true
    - do: Convert the NumPy array with `torch.from_numpy(...)` before passing it. An array's `size` is a number, and the code calls a tensor's `size()`.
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
    - do: Look for an earlier assignment to {{callee}}, and rename that variable. It replaced the function with a value of type {{type}}.
      when: {code: '(?:[ (\n]|^)(?P<callee>(?!self\.)[a-z][\w.]{1,30})\([^\n(]{0,100}\Z', not_message: 'module'}
  ask: [traceback, changes]
  examples:
    match: ["TypeError: 'module' object is not callable"]
    no_match: ["TypeError: 'NoneType' object is not callable"]

- id: model-lacks-attribute
  kind: code
  title: the code asks the model for a part that this model does not have
  broad: true
  when: {not_message: 'DataParallel', frames: 'module\.py in (?:Module\.)?_*getattr_*\s*\Z'}
  signatures:
    - '''(?P<owner>\w{1,60})'' object has no attribute \W?(?P<attribute>\w{1,60})'
  steps:
    - do: Remove `.module` from the failing line, or write `getattr(model, "module", model)`. Only a model wrapped for several GPUs has it.
      when: {message: 'attribute .module\b'}
      final: true
    - do: Run on one GPU or with `DistributedDataParallel`. `DataParallel` runs `forward` on copies, so {{attribute}} is lost if `forward` sets it.
      when: {code: '\.module\.[^\n]{0,160}\n[^\n]{0,160}\Z'}
    - do: Turn gradient checkpointing off, or adapt that line to your model. The code that enables it assumes an architecture with {{attribute}}.
      when: {frames: 'gradient_checkpointing'}
      final: true
    - do: Save the model's `state_dict()` in the environment that made the checkpoint, and load that. A whole pickled model lacks attributes that newer code added, such as {{attribute}}.
      when: {code: 'self\.', frames: 'torch/nn/modules/(?!module)\w{1,20}\.py in \w{1,30}\n[^\n]{1,140}\Z'}
      final: true
    - do: Check that `__init__` of {{owner}} creates `self.{{attribute}}` under exactly that name, and with your options too. It may be set only in a branch that they skip.
      when: {code: '\bself\.\w[^\n]{0,140}(?:\n[^\n]{0,12}(?:raise Attr|type\(self\))[^\n]{0,120})?\Z', frames: ' in forward\n[^\n]{1,160}\Z'}
      final: true
    - Use `print(model)` to find what {{owner}} calls the part, and write that in place of {{attribute}}. The failing line was written for another architecture or wrapper.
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
    - do: Keep layers in `nn.ModuleList` and tensors in `nn.Parameter`, as attributes set in `__init__`. A plain list hides them from `model.parameters()`.
      when: {text: 'empty parameter list'}
    - Check that the freezing or name filter leaves at least one trainable parameter, and create the optimizer after the model is built.
  ask: [traceback, changes]
  examples:
    match: ['ValueError: optimizer got an empty parameter list']
    no_match: ['ValueError: loaded state dict has a different number of parameter groups']

- id: scheduler-cannot-step
  kind: code
  title: the learning-rate scheduler is set up or stepped wrongly
  when: {text: 'scheduler|Tried to step'}
  signatures:
    - '''function'' object has no attribute ''_*(?:self|func)_*'''
    - 'Tried to step \d+ times\. The specified number of total steps'
  steps:
    - do: Reinstall apex from NVIDIA's repository, or create the scheduler before `amp.initialize`. Old apex builds replace `optimizer.step` in a way that PyTorch 1.3 and later reject.
      when: {text: 'function. object has no'}
    - do: Give `OneCycleLR` a `total_steps` of `epochs * len(loader)`, and step it once a batch. To train on after it ends, create a new scheduler.
      when: {text: 'Tried to step'}
  examples:
    match: ['ValueError: Tried to step 502 times. The specified number of total steps is 500']
    no_match: ["AttributeError: 'function' object has no attribute 'close'"]

- id: sequence-lengths-not-packable
  kind: code
  title: the lengths given to `pack_padded_sequence` are unsorted or zero
  signatures:
    - 'lengths\W? array (?:must|has to) be sorted in decreasing order'
    - 'Length of all samples has to be greater than 0'
  steps:
    - do: Pass `enforce_sorted=False` to `pack_padded_sequence`, or before PyTorch 1.1 sort the batch by length, longest first.
      when: {text: 'decreasing order'}
    - do: Remove empty sequences from the data, such as blank lines or texts with nothing left after tokenizing.
      when: {text: 'greater than 0'}
  examples:
    match: ['RuntimeError: `lengths` array must be sorted in decreasing order when `enforce_sorted` is True.']
    no_match: ['ValueError: All arrays must be of the same length']

- id: summary-hook-unsupported
  kind: code
  title: torchsummary cannot describe this model
  explanation: Its hooks assume that every layer takes and returns plain tensors, passed by position.
  when: {text: 'torchsummary(?![ =]{1,40}\d)', not_frames: ' in forward\Z'}
  signatures:
    - 'object has no attribute ''(?:size|numpy)'''
    - 'IndexError: tuple index out of range'
    - 'can.t multiply sequence by non-int'
  steps:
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
  title: the code assigns to a name that the base class now defines as a read-only property
  broad: true
  signatures:
    - 'can.t set attribute'
    - 'property ''\w+'' of ''\w+'' object has no setter'
  steps:
    - do: Install the `transformers` release that the model's card names, or remove the assignment to {{attribute}}. This tokenizer's code makes it read-only, and newer releases assign to it.
      topic: transformers-version
      when: {message: '(?P<attribute>\b(?:pad|eos|unk|bos)_token\w{0,3})'}
      final: true
    - do: Rename `self.{{attribute}}` to `self._{{attribute}}` throughout the class, or install the older release of the library that it inherits from, in which that name was free.
      when: {code: 'self\.(?P<attribute>\w{1,40}) ?=[^\n]{0,100}\Z'}
  ask: [traceback, versions]
  examples:
    match: ["AttributeError: can't set attribute"]
    no_match: ["AttributeError: can't delete attribute"]

- id: tokenizer-input-not-text
  kind: code
  title: a text in the data is missing or is not a string
  signatures:
    - 'TextEncodeInput must be Union'
    - 'TextInputSequence must be str'
    - '''(?:float|int)'' object has no attribute ''(?:lower|strip|split|translate)'''
    - 'text input must (?:be )?of type .str'
    - 'is not valid\. Should be a string, a list/tuple of strings'
  steps:
    - Drop the rows whose text is empty (`None` or `NaN`), as with `df.dropna()`, and pass a plain list of strings, as with `df["text"].astype(str).tolist()`.
  ask: [traceback, data-sample]
  examples:
    match: ['TypeError: TextEncodeInput must be Union[TextInputSequence, Tuple[InputSequence, InputSequence]]']
    no_match: ['ValueError: Asking to pad but the tokenizer does not have a padding token.']

- id: trainer-got-no-loss
  kind: code
  title: the model returned no loss, because it got no labels or has no task head
  when: {text: 'did not return a loss|transformers[/\\]trainer|whisper|\bTrainingArguments', not_text: 'lightning', not_frames: 'data_?sets?|pandas'}
  signatures:
    - 'The model did not return a loss from the inputs'
    - 'KeyError: ''(?:loss|labels)'''
  steps:
    - do: Load the model with its task class, such as `AutoModelForSequenceClassification` or `AutoModelForSeq2SeqLM`. The bare `AutoModel` takes no labels and computes no loss.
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
    - Use TensorFlow operations in place of `.numpy()`, or wrap that code in `tf.py_function`. Inside `Dataset.map`, `tf.function` and Keras losses, tensors have no values yet.
    - do: Pass `run_eagerly=True` to `model.compile`, which makes `.numpy()` work in losses, metrics and layers.
      when: {stack: [keras], not_text: 'run_eagerly ?= ?True'}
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
    - do: Call `tf.reset_default_graph()` (in Keras, `clear_session()`) before building the model. The numbered name {{placeholder}} suggests that it was built twice, and summaries still use the other copy.
      when: {text: 'placeholder tensor .(?!input_1\b)[\w/]{1,60}_\d\b'}
    - Add {{placeholder}} to `feed_dict` in every `sess.run` or `.eval()` that depends on it, including those for summaries.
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
  title: TensorFlow's graph was built twice, or is used outside its session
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
    - do: Keep `graph = tf.get_default_graph()` right after loading the model, and run each prediction inside `with graph.as_default():`. Other threads, as in Flask, have their own default graph.
      when: {text: 'not an element of this graph'}
    - do: Create every tensor, variable and metric in the same graph as the model. With an Estimator, that means inside `input_fn` or `model_fn`.
      when: {text: 'from the same graph'}
    - do: Do not call `tf.reset_default_graph()` or `clear_session()` while an earlier model is still in use.
      when: {text: 'from the same graph|not an element of this graph'}
    - do: Create every `tf.*` operation once, before the session starts, and only run it in the loop or generator. Each such call adds nodes to the graph.
      when: {text: 'Graph is finalized|larger than 2GB'}
    - do: Feed large arrays such as embeddings through a placeholder, so that they do not become constants in the graph.
      when: {text: 'larger than 2GB'}
    - do: Keep every `sess.run` inside the `with tf.Session()` block.
      when: {text: 'closed Session'}
    - do: Call `tf.reset_default_graph()` (or restart the notebook) before building the model again. To share the variables, open their scope with `reuse=tf.AUTO_REUSE`.
      when: {text: 'already exists, disallowed'}
    - do: Wrap the code that calls `reuse_variables()` in `with tf.variable_scope(tf.get_variable_scope()):`, and create the optimizer and moving averages outside it. Reuse is still on when they make their variables.
      when: {text: 'not created with tf\.get_variable'}
    - do: Remove the `None` from what `sess.run` fetches. It comes from a function with no `return`, `merge_all()` with no summaries, or an operation's name reused for its result.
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
    - do: Call each layer on a tensor, as in `Dense(8)(x)`. One of the lines passes a layer or nothing in its place.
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
