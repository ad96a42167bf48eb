- id: python-exception
  kind: code
  title: a bug in the code, or an input that it does not expect
  default: true
  broad: true
  signatures:
    - '''NoneType'' object (?:is not|does not support)'
    - '''NoneType'' object has no attribute'
    - '(?:''(?P<owner>\w{1,60})'' )?object has no attribute(?: ''(?P<attribute>\w{1,60})'')?'
    - 'object of type ''\w+'' has no len\(\)'
    - 'object is not (?:callable|iterable|subscriptable)'
    - 'cannot unpack non-iterable'
    - 'unsupported operand type\(s\) for'
    - 'not supported between instances of'
    - '\bKeyError:(?: (?:[ub]?["'']|(?=\d+\b))(?P<key>[\w./-]{1,60})["'']?(?!\S))?'
    - 'IndexError: ?(?:list|tuple|string|range object) (?:assignment )?index out of range'
    - '(?:not enough|too many) values to unpack'
    - 'need more than \d+ values? to unpack'
    - 'missing \d+ required (?:positional|keyword-only) argument'
    - 'takes (?:exactly |at most |at least |from \d+ to )?\d+ (?:positional )?arguments?'
    - 'got multiple values for'
    - 'received an invalid combination of arguments'
    - 'indices must be integers'
    - 'unhashable type:'
    - 'can only concatenate \w+ \(not'
    - 'can.t multiply sequence by non-int'
    - 'argument must be a string'
    - 'os\.PathLike object, not'
    - 'not all arguments converted during string formatting'
    - 'changed size during iteration'
    - 'dictionary update sequence element'
    - 'maximum recursion depth exceeded'
    - 'pattern on a (?:bytes|string)-like object'
    - 'must support iteration'
    - 'invalid index to scalar variable'
    - 'ZeroDivisionError'
    - 'an integer is required \(got type'
    - 'write\(\) argument must be str, not'
    - 'sequence item \d+: expected str instance'
    - 'obj must be an instance or subtype of type'
    - 'argument after \W{1,2} must be'
    - 'Object of type \S+ is not JSON serializable'
    - 'incompatible function arguments\. The following argument types'
    - 'should return >= 0'
    - 'takes no (?:parameters|arguments)'
    - 'Can.t instantiate abstract class'
    - 'signal only works in main thread'
    - 'could not get source code'
    - '^NotImplementedError$'
    - 'can.t set attribute'
    - '\b(?:Indentation|Tab)Error'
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
    - do: If the divisor is a count of samples, batches or labels, none were found. Check the data path.
      when: {text: 'ZeroDivisionError', frames: 'train|eval|test|valid|data', not_text: '/ ?\(?[\w.\[\]"\x27]{0,40}(?:time|elapsed|duration)'}
    - do: '`DataParallel` runs `forward` on copies of the model, so attributes that `forward` sets are lost. Return them instead, or run on one GPU.'
      when: {stack: [data-parallel], frames: 'module\.py in _*getattr_*\s*\Z', text: 'multi\w{0,4}[ _-]?gpus?|多卡'}
    - do: The loader gave no batch. Check that the data set is not empty, and not smaller than one batch with `drop_last=True`.
      when: {text: '\bStopIteration\s*\n', frames: 'dataloader\.py in _*next\w{0,60}\Z'}
    - do: Run the code from a `.py` file. It reads its own source, which an interactive prompt or a frozen program does not keep.
      when: {text: 'could not get source code'}
    - do: Find which value on the failing line is `None`, and the setting, file or call that should have supplied it.
      when: {text: 'NoneType. object|non-iterable NoneType|not .?NoneType'}
    - do: Find where the key {{key}} should come from. If that is a config, data or weights file, compare yours with the project's own, since it may be meant for another model or version.
    - do: Check that this {{owner}} is the type of object that the line expects. If it is, the code that defines it and the code that asks for {{attribute}} are probably of different versions.
      when: {not_text: 'NoneType. object'}
    - do: Print the list that the failing line indexes. If it is empty or short, trace it back to the folder, file or line of data that should have filled it.
      when: {text: 'IndexError: ?list index out of range'}
    - do: A dictionary was expected and a string came. If it was read from a YAML or JSON file, check that the file is in that format and has the expected nesting.
      when: {text: 'string indices must be integers'}
    - do: If you have not changed this code, try the project's latest version.
      when: {not_text: '(?:latest|newest|current) (?:code|commit|master|main|version|release)|(?:after|since) (?:a |the |I )?(?:git pull|pull|updat|upgrad)|recent (?:update|commit)|up.?to.?date|最新'}
      tried: 'latest (?:version|master|main|commit|code)|git pull'
    - do: Go back to the version that worked for now, and say which it was.
      when: {text: '(?:after|since) (?:a |the |I |we )?(?:git pull|pull|updat|upgrad)|recent (?:update|commit)|used to work|\bworked (?:\w+ )?(?:before|until|(?:in|on|with) (?:version |v)?\d)|(?:previous|earlier|older) (?:version|release|commit)s? (?:work|ran|was fine)|\ba regression\b|(?:更新|升级)(?:之|以)?后'}
    - do: The error is raised inside a library. If you are running unchanged code, install the version of that library that it was written for.
      when: {frames: '-packages/(?:torch|torchvision|transformers|keras|tensorflow\w*|pytorch_lightning|lightning|allennlp|mmcv)/(?!nn/modules/module\.py)[^\n]{1,200}\Z', not_text: 'custom code|(?:code|steps|example) to reproduce|minimal (?:reproducible |working )?example|import tensorflow as tf|(?:latest|newest|current) (?:code|commit|master|main|version|release)|(?:after|since) (?:a |the |I )?(?:git pull|pull|updat|upgrad)|recent (?:update|commit)|最新|NoneType. object', not_stack: [vllm, sglang]}
  ask: [traceback, command, changes]
  examples:
    match:
      - "TypeError: 'NoneType' object is not subscriptable"
      - "KeyError: 'scores'"
    no_match:
      - "ModuleNotFoundError: No module named 'scores'"

- id: name-not-defined
  kind: code
  title: the code uses a name that was never defined or imported
  explanation: Nothing has defined {{name}} when this line runs.
  signatures:
    - '\bname\W+(?P<name>\w+)\W is not defined'
  steps:
    - do: 'If an import inside `try` or `if` should define {{name}}, run that import alone: an optional package may be missing.'
      when: {frames: '-packages/[^\n]{1,200}\Z'}
      final: true
    - do: Search the code for {{name}}. If it is defined or imported somewhere, import it here too, or see why that import fails. If not, it is misspelled or belongs to another version or branch.
    - do: In a notebook, run the earlier cells again, in order.
      when: {stack: [notebook, colab], not_frames: '-packages/[^\n]{1,200}\Z'}
  ask: [traceback, changes]
  examples:
    match:
      - "NameError: name 'scheduler' is not defined"
    no_match:
      - "NameError: name 'xrange' is not defined"

- id: variable-never-assigned
  kind: code
  title: a variable is read although the code that sets it never ran
  explanation: '{{name}} is set only in a branch or loop that this run skipped.'
  signatures:
    - 'local variable \W?(?P<name>\w+)\W? referenced before assignment'
    - 'cannot access local variable \W?(?P<name>\w+)\W? where it is not associated with a value'
  steps:
    - 'Find where it is assigned, and why that was skipped: often a loop with nothing to do (no data, or no epochs left after resuming), or an input or option that no branch handles.'
  ask: [traceback, command]
  examples:
    match:
      - "UnboundLocalError: cannot access local variable 'loss' where it is not associated with a value"
    no_match:
      - "NameError: name 'loss' is not defined"

- id: float-used-as-integer
  kind: code
  title: a float was passed where an integer is needed
  explanation: In Python 3, `/` gives a float even for two integers. Code from Python 2 often trips over this.
  signatures:
    - '''float'' object cannot be interpreted as an integer'
    - 'slice indices must be integers or None'
    - 'indices must be integers or slices, not float'
    - 'integer argument expected, got float'
    - '.pad_width. must be of integral type'
  steps:
    - Use `//` for the division that makes this value, or wrap the value in `int()`.
  ask: [traceback]
  examples:
    match:
      - "TypeError: 'float' object cannot be interpreted as an integer"
    no_match:
      - "TypeError: 'float' object is not iterable"

- id: value-not-json-serializable
  kind: code
  title: a NumPy value or a tensor was written to JSON
  signatures:
    - 'Object of type \W?(?:float16|float32|int32|int64|uint8|bool_|ndarray|Tensor|EagerTensor)\W? is not JSON serializable'
  steps:
    - 'Convert it first, with `.item()` for one number or `.tolist()` for an array, or pass `default=lambda value: value.tolist()` to `json.dump`.'
  ask: [traceback]
  examples:
    match:
      - 'TypeError: Object of type float32 is not JSON serializable'
    no_match:
      - 'json.decoder.JSONDecodeError: Expecting value: line 1 column 1 (char 0)'

- id: array-used-as-condition
  kind: code
  title: a tensor or array with several values was used as one truth value
  signatures:
    - '(?:Boolean|bool) value of Tensor with more than one value is ambiguous'
    - 'The truth value of an? (?:array with more than one element|DataFrame|Series) is ambiguous'
  steps:
    - 'Say what the condition means: `x is not None`, `x.any()` or `x.all()`.'
    - do: 'If the line builds a loss, create it first and then call it: `nn.CrossEntropyLoss()(output, target)`, not `nn.CrossEntropyLoss(output, target)`.'
      when: {text: 'legacy_get_string|size_average'}
  ask: [traceback]
  examples:
    match:
      - 'RuntimeError: Boolean value of Tensor with more than one value is ambiguous'
    no_match:
      - 'RuntimeError: grad can be implicitly created only for scalar outputs'

- id: module-definition-incomplete
  kind: code
  title: a PyTorch module is defined incompletely
  signatures:
    - 'cannot assign (?:module|parameters?|buffer) before Module\._*init_*\(\) call'
    - 'is missing the required "forward" function'
  steps:
    - do: Call `super().__init__()` as the first line of the module's `__init__`.
      when: {text: 'before Module\.'}
    - do: Check that the class has a method named `forward`, indented as part of the class. A `ModuleList` or `ModuleDict` has none, so call its items one by one.
      when: {text: 'missing the required'}
  ask: [traceback]
  examples:
    match:
      - 'AttributeError: cannot assign module before Module.__init__() call'
    no_match:
      - "AttributeError: 'Net' object has no attribute 'forward_features'"

- id: metric-not-logged
  kind: code
  title: the code looks up a metric that was not computed
  explanation: The results have no entry called {{metric}}.
  signatures:
    - 'KeyError: \W?(?P<metric>val_(?:loss|acc|accuracy)|eval_(?:loss|accuracy|f1)|acc|accuracy)\W?$'
  steps:
    - do: Print the keys that exist, and use one of those. Keras calls accuracy `acc` before version 2.3 and `accuracy` after.
      when: {stack: [keras, tensorflow]}
    - do: Print the keys that exist, and use one of those.
      when: {not_stack: [keras, tensorflow]}
    - do: Validation metrics exist only when there is validation data and at least one batch of it ran. Without it, monitor a training metric.
      when: {text: 'KeyError: \W?(?:val|eval)_'}
    - do: The Trainer reports `eval_loss` only when the batches have labels. With PEFT or a custom model, set `label_names=["labels"]`.
      when: {text: 'KeyError: \W?eval_loss'}
  ask: [traceback, config]
  examples:
    match:
      - "KeyError: 'val_loss'"
    no_match:
      - "KeyError: 'state_dict'"

- id: tf1-placeholder-not-fed
  kind: code
  title: a placeholder in the graph was given no value
  signatures:
    - 'You must feed a value for placeholder tensor'
  steps:
    - Add the placeholder that the message names to `feed_dict`, in every `sess.run` that depends on it, including those for summaries.
    - If the graph was built more than once in this process, `tf.summary.merge_all()` also picks up the old copy. Call `tf.reset_default_graph()` (in Keras, `clear_session()`) before building.
  ask: [traceback, versions]
  examples:
    match:
      - "InvalidArgumentError (see above for traceback): You must feed a value for placeholder tensor 'x' with dtype float"
    no_match:
      - "AttributeError: module 'tensorflow' has no attribute 'placeholder'"

- id: tf1-variable-not-initialized
  kind: code
  title: a TensorFlow variable was used before it was initialised in this session
  signatures:
    - 'Attempting to use uninitialized value'
    - 'Error while reading resource variable \S+ from Container'
    - 'FailedPreconditionError.{0,40}Table not initialized'
  steps:
    - Run `tf.global_variables_initializer()` after the whole graph is built, optimizer included, and before restoring weights. Metrics also need `tf.local_variables_initializer()`, and lookup tables `tf.tables_initializer()`.
    - do: 'With Keras, use the session in which the model was built or loaded: call `set_session(sess)` before loading it, and again in each thread that uses it.'
      when: {text: 'keras'}
  ask: [traceback, versions]
  examples:
    match:
      - 'FailedPreconditionError: Attempting to use uninitialized value dense/kernel'
    no_match:
      - "UnboundLocalError: local variable 'kernel' referenced before assignment"

- id: tf1-graph-misused
  kind: code
  title: tensors, variables or sessions of a TensorFlow graph are mixed up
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
    - do: Build the model and run it in the same graph. In another thread, wrap the call in `with graph.as_default():`; with an Estimator, create all tensors inside `input_fn` or `model_fn`.
      when: {text: 'from the same graph|not an element of this graph'}
    - do: Do not call `tf.reset_default_graph()` or `clear_session()` while an earlier model is still in use.
      when: {text: 'from the same graph|not an element of this graph'}
    - do: Create every operation, savers and initializers included, before the session starts, and none in the loop.
      when: {text: 'Graph is finalized|larger than 2GB'}
    - do: Feed large arrays through a placeholder or read them from files, so that they do not become constants in the graph.
      when: {text: 'larger than 2GB'}
    - do: Keep every `sess.run` inside the `with tf.Session()` block.
      when: {text: 'closed Session'}
    - do: To share variables, use `tf.variable_scope(name, reuse=tf.AUTO_REUSE)`. To build the model anew, call `tf.reset_default_graph()` first.
      when: {text: 'Did you mean to set reuse|not created with tf\.get_variable'}
    - do: One of the values passed to `sess.run` is `None`. Look for a function with no `return`, a gradient that does not exist, or `merge_all()` with no summaries.
      when: {text: 'Fetch argument None'}
  ask: [traceback, versions]
  examples:
    match:
      - 'ValueError: Tensor Tensor("dense/Softmax:0", shape=(?, 10), dtype=float32) is not an element of this graph.'
    no_match:
      - 'RuntimeError: Trying to backward through the graph a second time'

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
  steps:
    - do: List every `Input` that the outputs depend on in `Model(inputs=...)`, and check that the variable holding the `Input` was not overwritten.
      when: {text: 'Graph disconnected'}
    - do: Make every step from input to output a layer, with `Lambda` around plain operations, and do not mix `keras` with `tensorflow.keras`.
      when: {text: 'must be the output of a|_inbound_nodes'}
    - do: Call `model.compile(...)` on this model object before `fit` or `evaluate`.
      when: {text: 'You must (?:compile|call .compile)'}
    - do: Pass both inputs and labels as NumPy arrays or as a `tf.data.Dataset`. A `Sequence` must come from the same Keras package as the model.
      when: {text: 'Failed to find data adapter'}
    - do: Call each layer on a tensor, as in `Dense(8)(x)`. One of the lines passes a layer or nothing in its place.
      when: {text: 'Inputs to a layer should be tensors|must always be passed'}
    - do: Give the model an `Input`, or call it on one batch, before using it this way.
      when: {text: 'has not yet been built'}
  ask: [traceback, versions]
  examples:
    match:
      - 'ValueError: Graph disconnected: cannot obtain value for tensor Tensor("input_1:0", shape=(?, 32), dtype=float32) at layer "input_1".'
    no_match:
      - 'ValueError: Input 0 of layer "dense" is incompatible with the layer'

- id: version-string-not-parsed
  kind: code
  title: the code reads a version string as plain numbers
  explanation: Versions such as `2.1.0+cu121` or `2.0.0rc1` hold more than digits and dots.
  signatures:
    - 'invalid literal for int\(\) with base 10: ''\d{1,2}(?:\+|a\d|b\d|-?rc\d|dev)'
    - 'could not convert string to float: ''\d{1,2}\.\d{1,2}\.\d{1,2}(?:\+|''|a\d|rc\d)'
  steps:
    - Compare versions with `packaging.version.parse` at the failing line, or update the package that holds it.
  ask: [traceback, versions]
  examples:
    match:
      - "ValueError: invalid literal for int() with base 10: '2+cu121'"
    no_match:
      - "ValueError: invalid literal for int() with base 10: 'cat'"

- id: forward-argument-unknown
  kind: code
  title: the model is called with an argument that it does not take
  explanation: Its `forward` or `call` method has no parameter called {{argument}}.
  broad: true
  signatures:
    - '\b(?:forward|call)\(\) got an unexpected keyword argument .(?P<argument>\w+)'
  steps:
    - Compare the call with the method's signature. With `model(**batch)`, every key of the batch must be a parameter, so drop the others.
    - do: For `labels`, load the class with a task head, such as `AutoModelForSequenceClassification`, in place of the bare `AutoModel`.
      when: {stack: [transformers], text: 'keyword argument .labels'}
    - If a library makes the call, install the version of it that the model's code was written for.
  ask: [traceback, versions]
  examples:
    match:
      - "TypeError: BertModel.forward() got an unexpected keyword argument 'labels'"
    no_match:
      - "TypeError: read_csv() got an unexpected keyword argument 'squeeze'"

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
