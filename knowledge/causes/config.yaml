- id: setting-invalid
  kind: config
  default: true
  broad: true
  title: a setting is invalid or conflicts with another
  signatures:
    - 'MisconfigurationException'
    - '\b\d+ validation errors? for \w*(?:Config|Arg|Setting|Param)'
    - '(?:jsonschema|marshmallow)\.exceptions\.ValidationError'
    - 'omegaconf\.errors\.'
    - 'hydra\.errors\.(?!InstantiationException)'
    - 'IllegalFlagValueError'
    - 'ConfigurationError:'
    - '(?:ValueError|AssertionError): .{0,120}(?:is|are) mutually exclusive'
    - '(?:ValueError|AssertionError): .{0,100}(?:cannot|can''t|can not) be (?:used|set|enabled) (?:together|at the same time|with)'
    - '(?:ValueError|AssertionError): .{0,60}(?:specify|set|use|pass) both'
    - '(?:ValueError|AssertionError): .{0,60}(?:must|should) be one of'
    - 'Only one of the parameters'
    - 'Invalid (?:learning rate|beta parameter|epsilon value|weight_decay value|momentum value)'
    - 'dropout probability has to be between 0 and 1'
    - 'rate.? must be a scalar tensor or a float in the range'
    - 'Seed must be between 0 and'
    - 'must be divisible by (?:num_heads|num_groups|groups)'
    - 'is not a multiple of the number of attention heads'
    - 'Config name is missing'
    - 'BuilderConfig .{1,80} not found'
    - 'Undefined dataset \S+ in'
    - 'Quantization method specified in the model config'
    - 'Output directory \(.{1,300}\) already exists and is not empty'
    - 'Attempted to change value of key'
    - 'parallelism cannot be modified after initialization'
    - 'ValueError: (?:Unsupported|Unknown|Invalid|Incorrect|Unrecognized) (?:optimizer|scheduler|lr.scheduler|sampler|task|backbone|architecture|strategy|precision|option|mode)\b'
    - 'ValueError: .{0,120}available (?:options|ones|choices|metrics)'
    - 'ValueError: .{0,120}(?:supported|valid|allowed) (?:values|options|choices) are'
    - 'ValueError: .{0,120}either .{1,120}but not both'
    - 'ArgumentTypeError:'
    - 'ValidationError: .{1,120} is not (?:of type|one of)'
    - 'is greater than the derived max_model_len'
    - 'cutoffs should be a sequence of unique, positive integers'
    - 'Number of places must be 1 in dygraph mode'
    - '(?:ValueError|AssertionError|NotImplementedError|Exception): .{0,30}(?:Unsupported|Unknown|Invalid|Unrecognized) (?:model[ _](?:type|name)|architectures?|backend|dataset(?:[ _]name)?|loss(?:[ _](?:type|function))?|activation|quantization|template|metric|policy|method)\b'
    - '(?:ValueError|AssertionError|Error): .{0,120}requires? (?:setting |that )?[`''"]?(?:--[a-z][\w-]+|\w+=(?:True|False))'
    - '(?:ValueError|AssertionError): .{0,120}(?:please|must|need to) (?:set|specify|pass|provide|enable|disable) (?:the |an? )?[`''"]?--[a-z]'
    - '(?:ValueError|AssertionError|Error): [`''"]?--[a-z][\w-]+[`''"]? (?:must|should|is required|requires|cannot|is not|is only|can only)'
    - '(?:ValueError|AssertionError): .{0,120}must be (?:specified|provided|set) (?:when|if|for)'
    - 'InvalidParameterError: The ''\w+'' parameter'
    - 'ConfigValidationError'
    - 'Layer before \w+ layer must output image'
    - 'Unknown bottom blob '''
    - 'illegal value ''.{0,80}'' specified for \w+ flag'
    - 'Invalid Parameter format for \w+ expect'
    - 'Required parameter \w+ of .{1,40} is not presented'
    - 'Expected one of cpu, cuda.{0,200}device type at start of device string'
    - 'Invalid device string'
    - 'You passed both a ref_model and a peft_config'
  steps:
    - do: Remove the empty (`null`) entry that the error names, or give it a value. If the library wrote this config itself, edit the saved copy, or try a newer release.
      when: {text: 'ValidationError: None is not of type'}
      final: true
    - do: Run from the project's root, or set `dataset_dir` to the folder whose `dataset_info.json` lists that data set.
      when: {text: 'Undefined dataset \S+ in'}
      final: true
    - do: Choose an empty output folder, or pass `--overwrite_output_dir` (before transformers 5) if the earlier run may be overwritten.
      id: 'a6cdb47e'
      when: {text: 'already exists and is not empty'}
      final: true
    - do: Lower the context length to the limit that the message derives from the model's config.
      when: {text: 'greater than the derived (?:max_model_len|context_length)'}
      final: true
    - do: Pass one of the configuration names that the message lists, as the second argument of `load_dataset`.
      when: {text: 'Config name is missing|BuilderConfig .{1,80} not found'}
      final: true
    - do: 'Pass `ref_model=None` when you pass a `peft_config`: the base model without its adapter serves as the reference.'
      when: {text: 'both a ref_model and a peft_config'}
      final: true
    - do: Remove the `quantization` argument, so that the method is read from the model's own config.
      when: {text: 'Quantization method specified in the model config'}
      final: true
    - do: 'Set `CUDA_VISIBLE_DEVICES=0`: in dygraph mode, Paddle''s loader takes only one device for each process.'
      when: {text: 'Number of places must be 1'}
      final: true
    - do: Make the hidden size a multiple of the number of attention heads, as in 768 with 12.
      when: {text: 'divisible by num_heads|multiple of the number of attention heads'}
      final: true
    - do: 'Lower the adaptive softmax''s `cutoffs` to below the number of classes, or use a plain softmax: this data has fewer classes than the largest cutoff.'
      when: {text: 'cutoffs should be a sequence'}
      final: true
    - do: Set the thread counts right after importing TensorFlow, before any other TensorFlow call.
      when: {text: 'parallelism cannot be modified after'}
      final: true
    - do: Write the device as `cuda:0` or `cpu`, with one index and no spaces. Choose several GPUs with `CUDA_VISIBLE_DEVICES`.
      when: {text: 'at start of device string|Invalid device string'}
      final: true
    - do: Make each `bottom` in the prototxt match the `top` of an earlier layer, and give the data layers a phase that includes this run, `TRAIN` or `TEST`.
      when: {text: 'Unknown bottom blob'}
      final: true
    - do: Use the Darknet fork that the cfg file was written for, and give the file Unix line endings and a valid `width`, `height` and `channels`.
      when: {text: 'layer must output image'}
      final: true
    - do: If this architecture is newer than your release of the library, upgrade it. If the latest release does not list it either, it is not supported yet.
      when: {message: 'Unsupported architectures?:'}
      final: true
    - do: 'Set {{setting}} explicitly in the config or command: it arrived as `None`, which is not one of its choices.'
      when: {message: '(?:Unsupported|Unknown|Invalid) (?P<setting>\w{1,30}):? None\b'}
    - do: Use one of the values that the message lists. If yours comes from the documentation, it belongs to another release, or only to another type of model, feature or task, so change the setting that selects that type.
      when: {message: 'must be one of|should be one of|available (?:options|ones|choices|metrics)|(?:values|options|choices) are'}
    - do: Give the dropout as a number from 0 to below 1, such as `0.1`. A value of `true` counts as 1.
      when: {message: 'rate.? must be a scalar tensor|dropout probability has to be'}
      final: true
    - do: 'Put a space after every `:` in the YAML, and a `-` before each item of a list: `type:text` is read as one word and not as a key with a value.'
      when: {message: 'KeyError|indices must be integers', text: '\b(?:name|type):[a-z]'}
      final: true
    - do: Compare the nesting of your YAML with the example config. Each item of a list needs a `-` before it, and a block of named settings must have none.
      when: {message: 'KeyError: 0\b|list indices must be integers', text: 'ya?ml'}
    - do: If {{key}} is a setting that your config lacks, copy it from the project's example config for this script, at the same nesting.
      when: {message: '(?:KeyError: u?|has no attribute )''(?P<key>\w{1,60})''', not_frames: 'registry'}
    - do: If the command or config comes from a tutorial or another release, compare it with the example of the version that you have installed, since settings and defaults change.
      when: {message: 'config|setting|option|argument|parameter|--[a-z]', text: 'tutorial|blog|upgrad|教程', not_message: 'wandb|available'}
  ask: [command, config]
  examples:
    match:
      - 'ValueError: Invalid learning rate: -0.01'
    no_match:
      - 'ValueError: Expected more than 1 value per channel when training'

- id: argument-not-recognised
  kind: config
  title: the script does not know part of the command
  signatures:
    - 'error: unrecognized arguments'
    - 'Some specified arguments are not used by the HfArgumentParser'
    - 'Some keys are not used by the HfArgumentParser'
    - 'Unknown command line flag'
    - 'Error: No such option'
    - 'error: ambiguous option'
    - 'is not a valid YOLO argument'
    - 'Could not consume arg'
    - 'Got unexpected extra argument'
    - '\W--?[a-z][^\W_]*_\w{1,60}'' is not recognized as an internal or external command'
    - '(?<![\w-])--[a-z][\w-]+: command not found'
  symptoms:
    - 'unrecogni[sz]ed arguments?'
  steps:
    - do: The shell took an option for a command. Put the whole command on one line, or end each line with `\` (`^` in cmd) and nothing after it.
      when: {text: '\W--?[a-z][\w-]{1,100}(?:'' is not recognized|: command not found)'}
      final: true
    - do: In a notebook, call `parser.parse_args([])` or `parse_known_args()`, because the kernel passes its own `-f` option.
      when: {text: 'ipykernel_launcher|kernel_launcher|kernel-[\w-]{1,100}\.json'}
      final: true
    - do: In a notebook, define a dummy flag with `flags.DEFINE_string("f", "", "")`, because the kernel passes its own `-f` option.
      when: {text: 'Unknown command line flag ''f'''}
      final: true
    - do: Rename `evaluation_strategy` to `eval_strategy`, as newer transformers releases call it.
      when: {text: '(?:arguments|HfArgumentParser)[^\n]{0,300}evaluation_strategy'}
      final: true
    - do: 'Type the dashes and quotes of the command again by hand: pasting turned some into typographic ones.'
      when: {message: 'arguments: .{0,200}[–—“”‘’]'}
      final: true
      topic: option-name
    - do: 'Remove the value {{word}}: the option before it is a switch that takes none.'
      when: {message: 'unrecognized arguments: (?P<word>True|False)\b'}
      final: true
    - do: Remove the `\` characters and put the command on one line. They continue a line only in a Unix shell, and only with nothing after them.
      when: {message: 'unrecognized arguments: \\(?: |$)'}
      final: true
      topic: option-name
    - do: If {{word}} continues a value that has spaces, put that whole value in quotes. If it is a value of its own, add its option name before it, or remove it.
      when: {message: 'unrecognized arguments: (?P<word>[^\s-]\S{0,60}(?: [^\s-]\S{0,20})?)'}
      final: true
      topic: option-name
    - do: Look for {{option}} in the script's `--help`. If it is spelled differently there (`_` and `-` differ), use that spelling; if it is absent, the command is for another script or version, so remove it or use the code that the instructions came with.
      topic: option-name
      when: {text: '(?:unrecognized arguments: |command line flag ''|such option:? |HfArgumentParser: \['')(?P<option>-{0,2}\w[\w-]{0,60})'}
      final: true
    - Take the command from the README of the version that you have installed, since options are renamed between versions.
  ask: [command]
  examples:
    match:
      - 'train.py: error: unrecognized arguments: --epoch 3'
    no_match:
      - 'gcc: error: unrecognized command line option ''-std=c++17'''

- id: local-rank-argument
  kind: config
  title: the script does not accept the launcher's local rank option
  explanation: Since PyTorch 2.0, `torch.distributed.launch` passes `--local-rank` with a hyphen. Older versions and DeepSpeed pass `--local_rank`.
  when: {text: '--local.rank'}
  signatures:
    - 'unrecognized arguments:.{0,200}--local.rank'
    - 'not used by the HfArgumentParser: \[.--local.rank'
  steps:
    - Accept both spellings with `parser.add_argument("--local-rank", "--local_rank", type=int, default=0)`.
    - Launch with `torchrun`, which passes no such option, and read the rank from `int(os.environ["LOCAL_RANK"])`.
  link: https://docs.pytorch.org/docs/stable/elastic/run.html
  examples:
    match:
      - 'train.py: error: unrecognized arguments: --local-rank=0'
    no_match:
      - 'train.py: error: unrecognized arguments: --rank=0'

- id: argument-missing-or-invalid
  kind: config
  title: an argument is missing, or has a value that the parser refuses
  signatures:
    - 'the following arguments are required'
    - 'error: argument \S+: (?:invalid|expected|not allowed with)'
    - 'argument --\S+: (?:invalid|expected)'
    - 'error: argument \S+ is required'
    - 'one of the arguments .{1,120} is required'
    - 'error: too few arguments(?! to| in| for)'
    - 'Error: (?:Missing (?:option|argument)|Invalid value for) [''"]'
    - 'Flag --\w+ must (?:be specified|have a value other than None)'
    - 'MissingMandatoryValue'
    - 'Missing mandatory value'
  steps:
    - do: Give {{option}} a value, and check that any shell variable after it is set. For an empty one, write `=` after the option with nothing more, since some shells drop `''`.
      when: {text: 'argument (?P<option>-[\w/-]{1,60}): expected one argument'}
      final: true
    - do: Give {{option}} one of the choices that `--help` lists. If the README shows your value, it was written for another version of the code.
      when: {text: 'argument (?P<option>[\w/-]{1,60}): invalid choice'}
      final: true
    - do: Separate the values of {{option}} with spaces and not commas, as in `0 1`. If `--help` shows that it takes only one, pass a single number.
      when: {text: 'argument (?:-\w{1,9}/)?(?P<option>-[\w-]{1,60}): invalid (?:int|float) value: ''\[?[\d.]{1,20},'}
      final: true
    - do: Give {{option}} a value of the type that the message names, with no brackets, typographic quotes or placeholder, and check that any shell variable in it is set.
      when: {text: 'argument (?:-\w{1,9}/)?(?P<option>[\w-]{1,60}): invalid \w{1,30} value'}
      final: true
    - do: Pass only one of the two options that the message names.
      when: {text: 'not allowed with argument'}
      final: true
    - do: In a notebook, pass the arguments as a list, as in `parser.parse_args(["--name", "value"])`, or run the script with `!python`.
      when: {text: 'ipykernel_launcher|kernel_launcher'}
      final: true
    - do: 'Compare your command with the usage line: the parser got nothing for {{names}}. If you left it out, add it (in an IDE, to the run configuration); if you gave it, an earlier positional argument is missing, or a line break or unset shell variable cut the command short.'
      when: {text: 'arguments are required: (?P<names>[\w/-]{1,40}(?:, [\w/-]{1,40}){0,3})'}
      final: true
    - do: Pass every argument that the usage line shows without brackets, positional ones in that order.
      when: {not_text: 'arguments are required: '}
    - 'If the command already has them, put it on one line: a missing `\`, or a space or comment after one, cuts off the rest, and an unset shell variable leaves a gap.'
  ask: [command]
  examples:
    match:
      - 'train.py: error: the following arguments are required: --data'
    no_match:
      - 'TypeError: train() missing 1 required positional argument: ''data'''

- id: config-file-missing
  kind: config
  title: the config file is not at the path given
  when: {not_text: 'No such file or directory: .{0,200}(?:site|dist)-packages'}
  signatures:
    - 'No such file or directory: u?[''"][^''"]{0,300}\.(?:ya?ml|cfg|ini|toml|gin|prototxt)[''"]'
    - 'No such file or directory: u?[''"](?:[^''"]{0,200}[/\\])?configs?[/\\]'
    - 'Is a directory: ''[^'']{0,200}configs?/?'''
    - 'Config(?:uration)? file .{1,300}(?:not found|does not exist)'
    - 'file "(?=[^"]*configs?[/\\])[^"]*\.py" does not exist'
    - 'Cannot find primary config'
    - 'Primary config (?:directory|module) .{0,200}not found'
    - 'MissingConfigException'
    - 'Expected a string path to an existing deepspeed config'
    - 'Couldn''t open file: \S{0,300}\.cfg'
    - 'File not found: \S{0,300}\.prototxt'
  symptoms:
    - '找不到.{0,30}\.ya?ml'
  steps:
    - do: The option names a folder. Give it one config file in that folder.
      when: {text: 'Is a directory'}
      final: true
    - Search your checkout for the config's file name. If it is there, run from the project's root or pass its absolute path, with the exact spelling and extension; if not, it was renamed in this version or comes with the model's download, so use the closest one or fetch it.
  ask: [command]
  examples:
    match:
      - 'FileNotFoundError: [Errno 2] No such file or directory: ''configs/small.yaml'''
    no_match:
      - 'FileNotFoundError: [Errno 2] No such file or directory: ''data/train.csv'''

- id: config-syntax-error
  kind: config
  title: the config cannot be parsed
  signatures:
    - 'yaml\.(?:scanner|parser|composer|constructor)\.\w+Error'
    - 'ScannerError:'
    - 'expected <block end>, but found'
    - 'mapping values are not allowed (?:here|in this context)'
    - 'could not find expected '':'''
    - 'found character .{1,8} that cannot start any token'
    - 'TOMLDecodeError'
    - 'MissingSectionHeaderError'
    - 'ParseError: \d+:\d+ : (?:Expected|Couldn''t parse|String missing)'
    - 'Error parsing text-format caffe\.\w+: \d+:\d+: (?:Expected|Invalid|String)'
    - 'OverrideParseException'
    - 'LexerNoViableAltException'
  steps:
    - do: 'Download the raw config file again: this one is a saved web page.'
      when: {text: '<!DOCTYPE|Expected identifier or number, got <'}
      final: true
    - do: Replace the tabs in the YAML file with spaces.
      when: {text: 'character .\\t. that cannot start'}
      final: true
    - do: Write the paths in the config with forward slashes, and put values that hold `\`, `!` or `:` in single quotes.
      when: {text: 'unknown escape|expected escape sequence|expected URI'}
      final: true
    - do: 'Correct the YAML at or just above line {{line}}: indent keys of one level equally, with spaces, and put a space after each `:` and `-`.'
      when: {message: '(?:\.ya?ml|string>)", line (?P<line>\d+)'}
      final: true
    - do: Put the override in single quotes, and quote a value that has spaces, `=`, commas or brackets once more, as in `'key="a=b"'`. Leave no spaces around the first `=`.
      when: {text: 'OverrideParse|LexerNoViable'}
      final: true
    - 'Correct the config at the line that the error gives or just above: look for uneven indentation, a missing colon or bracket, and curly quotes from copying.'
    - If that line looks right, check that the path names the text config, and not a weights file, a saved web page or a config in another format.
  ask: [config]
  examples:
    match:
      - 'yaml.scanner.ScannerError: mapping values are not allowed here'
    no_match:
      - 'SyntaxError: invalid syntax'

- id: config-key-unknown
  kind: config
  title: the config and the code disagree about a key
  signatures:
    - '''(?:EasyDict|ConfigDict|Munch|AttrDict|DotMap|CfgNode)'' (?:object|instance) has no attribute'
    - 'Non-existent (?:config )?key:'
    - 'Key ''\S+'' (?:is )?not in (?:struct|'')'
    - 'ConfigAttributeError'
    - 'ConfigKeyError'
    - 'Could not override '''
    - 'Interpolation key ''\S+'' not found'
    - 'has no field named "'
    - 'Unsupported fields \['
    - 'Extra inputs are not permitted'
  symptoms:
    - '\bNo(?:Section|Option)Error'
  steps:
    - do: This Caffe has no field {{field}} there. Check its spelling and nesting; if the model came with a Caffe fork, build that, and make sure that it is the one in use.
      when: {text: 'Message type "caffe\.\w{1,60}" has no field named "(?P<field>\w{1,60})'}
      final: true
    - do: Write `+{{key}}=VALUE` to add a key that the config lacks, or correct its spelling and nesting.
      when: {message: 'Could not override ''(?P<key>[\w.]{1,60})'}
      final: true
    - do: If your config lacks {{key}}, copy it from the project's current example config for this script. If it has it, check its spelling and nesting.
      when: {text: '(?:has no attribute|Missing key|Interpolation key) ''?(?P<key>[\w.]{1,60})', not_text: 'Non-existent (?:config )?key|Unsupported fields|Extra inputs'}
    - do: Search the project's code for {{key}}. If it is defined, correct its nesting in your config, or make sure that Python imports this checkout; if not, the config was written for another version or fork, so use that code or a config that ships with yours.
      when: {text: '(?:Non-existent (?:config )?key: |Unsupported fields \[''|has no field named "|Key '')(?P<key>[\w.]{1,60})'}
    - do: If the project is also installed as a package, reinstall it from this checkout with `pip install -e .`, since Python may be importing an older copy.
      when: {text: 'Non-existent (?:config )?key'}
    - do: If the config was made for another script, model or version, start from the one for this script, and carry your changes over to it.
      when: {not_message: 'Unsupported fields|Non-existent'}
  ask: [config, command, versions]
  examples:
    match:
      - 'omegaconf.errors.ConfigAttributeError: Key ''warmup'' is not in struct'
    no_match:
      - 'AttributeError: ''Tensor'' object has no attribute ''warmup'''

- id: name-not-registered
  kind: config
  title: nothing is registered under that name in the running process
  signatures:
    - 'is not in the [\w:. ]{1,60} registry'
    - 'No object named ''\S+'' found in ''.{1,40}'' registry'
    - 'Dataset ''\S+'' is not registered'
    - 'not in acceptable choices for'
    - 'is not a registered name for'
    - 'Unknown layer type:'
    - 'RuntimeError: Unknown model \('
    - 'Could not interpret (?:optimizer|loss|metric|activation)(?: function)? identifier'
    - 'is not a valid (?:SchedulerType|OptimizerNames|IntervalStrategy)'
    - 'Error locating target '''
    - 'Could not infer task from'
    - 'ValueError: Template \S+ does not exist'
    - 'the module \w+ is not registered'
    - 'Cannot find (?:optimizer|initializer|metric) \w+'
    - 'NameNotFound: Environment'
    - 'No registered env with id'
    - 'Architecture ''?\w+''? not (?:found|recognized)'
  steps:
    - do: Set `WITH_PYTHON_LAYER := 1` in `Makefile.config`, and rebuild Caffe and pycaffe from clean.
      when: {text: 'Unknown layer type: Python'}
      final: true
    - do: This Caffe has no layer {{layer}}. If the model came with a Caffe fork, build that, and make sure that it is the one in use. If it is a standard layer, update Caffe.
      when: {text: 'Unknown layer type: (?P<layer>\w{1,60})'}
      final: true
    - do: If you import from both `keras` and `tensorflow.keras`, take the model, optimizer and loss from one of them. If you pass a name as a string, check its spelling.
      when: {text: 'Could not interpret'}
      final: true
    - do: Check the name against `timm.list_models()`. If the project defines the model, import its module before `create_model`; otherwise install the `timm` version in its requirements.
      when: {text: 'RuntimeError: Unknown model \('}
      final: true
    - do: Register the data set before it is used, as with `register_coco_instances`, in the same script and under exactly the name in `DATASETS.TRAIN` and `DATASETS.TEST`.
      when: {text: 'Dataset ''\S+'' is not registered'}
      final: true
    - do: Import the package that registers the environment before `gym.make`, and use a version suffix that the installed `gym` or `gymnasium` has.
      when: {text: 'NameNotFound: Environment|No registered env with id'}
      final: true
    - do: Install the `allennlp` version in the project's requirements, and pass `--include-package` with the project's package so that its classes are registered.
      when: {text: 'not in acceptable choices for|is not a registered name for'}
      final: true
    - do: 'Import the `_target_` module by hand, with `python -c "import MODULE"` from the project''s root: Hydra hides the real import error.'
      when: {text: 'Error locating target'}
      final: true
    - do: Check the spelling and case of the name. If it comes from newer documentation or another fork, install the release that has it.
      when: {text: 'is not a valid (?:SchedulerType|OptimizerNames|IntervalStrategy)|Template \S+ does not exist|Could not infer task|Cannot find (?:optimizer|initializer|metric)'}
      final: true
    - If the component belongs to this project, install its checkout with `pip install -e .`, after uninstalling any other copy of the framework, which Python may be importing instead.
    - do: If you added the component, import its module through `custom_imports` in the config or its package's `__init__.py`, so that its `register_module` runs.
      when: {stack: [mmcv]}
    - do: If you added the component, import its module before the config is built, so that it registers itself.
      when: {not_stack: [mmcv]}
    - If it is built in, check the name's spelling and case, and that the config was written for your installed version.
  ask: [config, versions]
  examples:
    match:
      - 'KeyError: ''PetHead is not in the models registry'''
    no_match:
      - 'KeyError: ''pet_head'''

- id: loader-options-conflict
  kind: config
  title: the `DataLoader` refuses an option, or a pair of them
  signatures:
    - 'sampler option is mutually exclusive with'
    - 'DataLoader with IterableDataset: expected unspecified'
    - 'expected unspecified shuffle option'
    - 'prefetch_factor option could only be specified in multiprocessing'
    - 'persistent_workers option needs num_workers > 0'
    - 'multiprocessing_context can only be used with multi-process loading'
    - 'batch_size should be (?:a positive intege\w+|None or a positive) value'
  steps:
    - do: 'Leave `shuffle` off when you pass a sampler, as with `shuffle=(sampler is None)`: the sampler does the shuffling. A `batch_sampler` also replaces `batch_size` and `drop_last`.'
      when: {text: 'mutually exclusive'}
    - do: Pass `shuffle=False` and no sampler for an `IterableDataset`, and shuffle inside the data set.
      when: {text: 'expected unspecified'}
    - do: Raise {{workers}} above 0, or remove `prefetch_factor`, `persistent_workers` and `multiprocessing_context`.
      when: {text: 'only be specified in multiprocessing|needs num_workers|only be used with multi-process'}
    - do: Make {{batch_size}} a whole number of at least 1, also after it is divided by the number of GPUs. If it follows the number of samples, no data was found.
      when: {text: 'batch_size should be'}
  link: https://docs.pytorch.org/docs/stable/data.html
  examples:
    match:
      - 'ValueError: sampler option is mutually exclusive with shuffle'
    no_match:
      - 'ValueError: num_samples should be a positive integer value, but got num_samples=0'

- id: deepspeed-batch-sizes
  kind: config
  title: DeepSpeed's batch sizes do not multiply out
  explanation: '`train_batch_size` must equal the micro batch size times the accumulation steps times the number of data-parallel processes.'
  signatures:
    - 'Check batch related parameters'
    - 'train_batch_size is not equal to micro_batch_per_gpu'
    - 'Either train_batch_size or train_micro_batch_size_per_gpu needs to be provided'
  steps:
    - do: Set `train_batch_size`, `train_micro_batch_size_per_gpu` and `gradient_accumulation_steps` to `"auto"` in the DeepSpeed config, so that the trainer fills them in.
      when: {stack: [transformers, trl, accelerate], not_text: 'train_batch_size": ?"auto'}
    - do: 'If you meant to use several GPUs, start the script with `deepspeed` or `torchrun`: the error shows a world size of 1.'
      when: {message: '!= \d+ \* \d+ \* 1\b'}
    - Remove `train_batch_size` from the DeepSpeed config, and set only `train_micro_batch_size_per_gpu` and `gradient_accumulation_steps`.
  ask: [config, command]
  link: https://www.deepspeed.ai/docs/config-json/
  examples:
    match:
      - 'AssertionError: Check batch related parameters. train_batch_size is not equal to micro_batch_per_gpu * gradient_acc_step * world_size 64 != 4 * 2 * 4'
    no_match:
      - 'ValueError: Expected input batch_size (4) to match target batch_size (8).'

- id: deepspeed-config-conflict
  kind: config
  title: the DeepSpeed config conflicts with the script's own settings
  signatures:
    - 'Please correct the following DeepSpeed config values that mismatch'
    - 'Do not set .?gradient_accumulation_steps.? in the DeepSpeed config'
    - 'You cannot specify an? (?:optimizer|scheduler) in the config file and in the code'
    - 'You cannot create a .?Dummy(?:Optim|Scheduler).? without specifying'
    - 'When using .?deepspeed_config_file.?, the following accelerate config variables'
    - 'You are using ZeRO-Offload with a client provided optimizer'
    - 'You are using an untested ZeRO Optimizer'
    - 'Client LR Scheduler is instantiated'
  steps:
    - do: Set the values that the error lists to `"auto"` in the DeepSpeed config.
      when: {text: 'config values that mismatch'}
    - do: Remove `gradient_accumulation_steps` from the DeepSpeed config, and set `accumulate_grad_batches` on the Lightning `Trainer`.
      when: {text: 'Do not set .?gradient_accumulation_steps'}
    - do: Remove the `optimizer` and `scheduler` blocks from the DeepSpeed config, so that those made in the code are used.
      when: {text: 'in the config file and in the code'}
    - do: Define the scheduler in the DeepSpeed config too, or pass your own optimizer along with it. Newer DeepSpeed refuses a ready-made scheduler without one, so the project's pinned version may also work.
      when: {text: 'Client LR Scheduler is instantiated'}
    - do: Add `optimizer` and `scheduler` blocks to the DeepSpeed config, or create a real optimizer and scheduler in place of the dummy ones.
      when: {text: 'You cannot create a .?Dummy'}
    - do: Remove the variables that the error lists, such as `mixed_precision`, from the accelerate config, and set them in the DeepSpeed file.
      when: {text: 'following accelerate config variables'}
    - do: 'Set `"zero_force_ds_cpu_optimizer": false` in the DeepSpeed config, or use `deepspeed.ops.adam.DeepSpeedCPUAdam`, which is faster with offload.'
      when: {text: 'client provided optimizer'}
    - do: 'Set `"zero_allow_untested_optimizer": true` in the DeepSpeed config, or use Adam or AdamW.'
      when: {text: 'untested ZeRO'}
  ask: [config, command]
  link: https://www.deepspeed.ai/docs/config-json/
  examples:
    match:
      - 'ValueError: Please correct the following DeepSpeed config values that mismatch TrainingArguments values:'
    no_match:
      - 'RuntimeError: Error building extension ''cpu_adam'''

- id: fp16-and-bf16-both-set
  kind: config
  title: both fp16 and bf16 are switched on
  explanation: A run can use only one of the two half-precision types.
  signatures:
    - 'At most one of fp16 and bf16 can be True'
    - 'bfloat16 and fp16 modes cannot be simultaneously enabled'
    - 'bf16 and fp16 modes cannot be simultaneously enabled'
  steps:
    - Keep `bf16` on Ampere or newer GPUs and `fp16` on older ones, and set the other to false explicitly, since it may be on by default.
    - do: 'Set `"enabled": "auto"` under both `fp16` and `bf16` in the DeepSpeed config, so that it follows the script.'
      when: {stack: [deepspeed]}
  ask: [config]
  examples:
    match:
      - 'ValueError: At most one of fp16 and bf16 can be True, but not both'
    no_match:
      - 'ValueError: Attempting to unscale FP16 gradients.'

- id: trainer-arguments-conflict
  kind: config
  title: the trainer's evaluation, saving or length settings do not fit together
  signatures:
    - 'load_best_model_at_end requires the sav'
    - 'max_steps has to be specified'
    - 'max_steps must be set to a positive value if dataloader does not have a length'
    - 'evaluation requires an eval_dataset'
    - 'but you didn''t pass an .?eval_dataset'
    - 'requires either non-zero --eval_steps'
    - 'EarlyStoppingCallback requires'
  steps:
    - do: Give evaluation and saving the same strategy, and make `save_steps` a multiple of `eval_steps`.
      when: {text: 'load_best_model_at_end requires'}
    - do: Set `max_steps`, because a streaming data set has no length from which to count epochs.
      when: {text: 'max_steps (?:has to|must) be'}
    - do: Pass an `eval_dataset`, or set the evaluation strategy to `"no"`.
      when: {text: '(?:requires|pass) an .?eval_dataset'}
    - do: Set `eval_steps` to a positive number.
      when: {text: 'non-zero --eval_steps'}
    - do: Set `load_best_model_at_end=True`, `metric_for_best_model` and an evaluation strategy.
      when: {text: 'EarlyStoppingCallback requires'}
  link: https://huggingface.co/docs/transformers/main_classes/trainer
  examples:
    match:
      - 'ValueError: --load_best_model_at_end requires the save and eval strategy to match, but found'
    no_match:
      - 'TypeError: TrainingArguments.__init__() got an unexpected keyword argument ''evaluation_strategy'''

- id: monitored-metric-missing
  kind: config
  title: a callback watches a metric that was not logged
  signatures:
    - 'Early stopping conditioned on metric .{1,80} which is not available'
    - 'could not find the monitored key in the returned metrics'
    - 'ModelCheckpoint\(monitor=.{1,80} not found in the returned metrics'
    - 'ReduceLROnPlateau conditioned on metric'
    - 'metric_for_best_model.? training argument is set to'
    - 'value is not available by the epoch end'
  steps:
    - do: 'If `eval_loss` is missing, set `label_names=["labels"]` in the training arguments, and give the evaluation data labels: without them it is not computed.'
      when: {stack: [transformers, peft, trl], text: 'metric_for_best_model'}
    - Set the monitored name to one that is really logged, spelled exactly so, or log a metric under that name in the validation step.
    - do: 'If the name is right, check that validation runs before the callback does: it needs a validation loader with at least one batch.'
      when: {text: 'val_|val/'}
  ask: [config]
  examples:
    match:
      - 'RuntimeError: Early stopping conditioned on metric `val_loss` which is not available.'
    no_match:
      - 'KeyError: ''loss_weight'''

- id: lora-targets-not-found
  kind: config
  title: the LoRA target modules do not fit this model
  explanation: '`target_modules` must name supported layers of this architecture, and the names differ between model families.'
  signatures:
    - 'Target modules .{1,400} not found in the base model'
    - 'not found in the base model\. Please check the target modules'
    - 'Please specify .?target_modules.? (?:or .?target_parameters.? )?in .?peft_config'
    - 'is not supported\. Currently, only (?:the following modules|.?torch\.nn\.Linear)'
    - 'No modules were targeted for adaptation'
  steps:
    - do: Pass the module names as a list, or separated by spaces on the command line. They arrived as one string, which is read as a regular expression.
      when: {text: 'Target modules \w+,\w'}
      final: true
    - do: 'Set `target_modules="all-linear"`, or `["c_attn"]`: GPT-2 has no `q_proj` or `v_proj`.'
      when: {text: 'gpt-?2'}
      final: true
    - do: Name only linear layers in `target_modules`, not the blocks that hold them. If the model already has an adapter, do not wrap it again.
      when: {text: 'Currently, only'}
    - Set `target_modules="all-linear"`, or list the names of the linear layers that `print(model)` shows, such as `query_key_value` or `c_attn`.
  ask: [config, the name of the base model]
  link: https://huggingface.co/docs/peft/package_reference/lora
  examples:
    match:
      - 'ValueError: Target modules {''q_proj'', ''v_proj''} not found in the base model. Please check the target modules and try again.'
    no_match:
      - 'ModuleNotFoundError: No module named ''peft'''

- id: quantized-model-without-adapter
  kind: config
  title: the trainer sees a quantized model with no trainable adapter
  explanation: Its 4-bit or 8-bit weights are frozen, so there is nothing to update.
  signatures:
    - 'You cannot perform fine-tuning on purely quantized models'
    - 'Quantization is only compatible with the LoRA'
    - 'but that quantization method do(?:es)? not support training'
  steps:
    - do: 'Unset `WANDB_LOG_MODEL`: its callback builds a second trainer around the quantized model when training ends.'
      when: {text: 'WANDB_LOG_MODEL|in on_train_end'}
      final: true
    - do: 'If you merge or compile the model before training, pass the plain `PeftModel` instead: `merge_and_unload` and `torch.compile` hide the adapter.'
      when: {text: 'merge_and_unload|torch\.compile\('}
    - do: Unset `WANDB_LOG_MODEL`, if the error comes only when training ends. If it comes at the start, make sure that the LoRA config really reaches the trainer.
      when: {text: 'qlora|get_peft_model'}
    - do: Add an adapter with `get_peft_model(prepare_model_for_kbit_training(model), LoraConfig(...))`, or choose LoRA in the config.
      when: {not_text: 'qlora|get_peft_model'}
    - do: For full fine-tuning, load an unquantized model and leave out `load_in_4bit`, `load_in_8bit` and `quantization_config`.
      when: {not_text: 'qlora'}
  link: https://huggingface.co/docs/peft/developer_guides/quantization
  examples:
    match:
      - 'ValueError: You cannot perform fine-tuning on purely quantized models. Please attach trainable adapters on top of the quantized model'
    no_match:
      - 'ImportError: Using `bitsandbytes` 4-bit quantization requires the latest version of bitsandbytes'

- id: tokenizer-setting-missing
  kind: config
  title: the tokenizer lacks a setting that this run needs
  explanation: Many base models come without a padding token or a chat template.
  signatures:
    - 'Asking to pad but the tokenizer does not have a padding token'
    - 'Cannot handle batch sizes > 1 if no padding token is defined'
    - 'tokenizer\.chat_template is not set'
    - 'default chat template is no longer allowed'
  steps:
    - do: 'Set `model.config.pad_token_id = tokenizer.pad_token_id`, after `tokenizer.pad_token = tokenizer.eos_token`: the model needs the id as well as the tokenizer.'
      when: {text: 'Cannot handle batch sizes > 1'}
      final: true
    - do: Set `tokenizer.pad_token = tokenizer.eos_token` right after loading the tokenizer.
      when: {text: 'padding token'}
      final: true
    - do: Give the tokenizer a chat template, with `SFTConfig(chat_template_path=...)` (TRL 0.19 and later) naming an instruct model or a Jinja file, or train the model's instruct version.
      id: '9f2ad7f4'
      when: {frames: 'sft_trainer'}
      final: true
    - do: Use the model's instruct version, or copy its template to `tokenizer.chat_template`. A server takes one with `--chat-template`.
      when: {text: 'chat.template'}
  examples:
    match:
      - 'ValueError: Asking to pad but the tokenizer does not have a padding token.'
    no_match:
      - 'OSError: Can''t load tokenizer for ''out/run1''.'

- id: remote-code-not-trusted
  kind: config
  title: the model or data set needs its own code, which was not allowed to run
  signatures:
    - 'Please pass the argument .?trust_remote_code=True'
    - 'set the option .?trust_remote_code=True'
  steps:
    - Pass `trust_remote_code=True`, or the script's flag for it, once you have read the repository's Python files and trust them.
    - do: Upgrade transformers, which may support this model without custom code by now.
      when: {not_text: 'load_dataset'}
      topic: transformers-version
  examples:
    match:
      - 'ValueError: The repository for acme/tiny contains custom code which must be executed to correctly load the model. Please pass the argument `trust_remote_code=True` to allow custom code to be run.'
    no_match:
      - 'OSError: You are trying to access a gated repo.'

- id: darknet-filters-mismatch
  kind: config
  title: '`filters` does not fit `classes` in the cfg file'
  explanation: The convolution before each `[yolo]` layer must output as many channels as that layer expects.
  signatures:
    - 'l\.outputs == params\.inputs'
    - 'filters= in the \[convolutional\]-layer doesn''t correspond to classes='
  steps:
    - Set `filters` to (classes + 5) × 3 in the `[convolutional]` section just before every `[yolo]` section, where 3 is the number of entries in `mask`. Before `[region]`, multiply by `num`.
    - Give every `[yolo]` section, and the `.data` file, the same `classes`.
  ask: [config]
  examples:
    match:
      - 'darknet: ./src/parser.c:315: parse_yolo: Assertion `l.outputs == params.inputs'' failed.'
    no_match:
      - 'darknet: ./src/cuda.c:36: check_error: Assertion `0'' failed.'

- id: config-tag-unknown
  kind: config
  title: the config file uses a YAML tag that this code does not know
  explanation: The file's syntax is fine, but nothing has registered {{tag}} with the loader.
  signatures:
    - 'ConstructorError: could not determine a constructor for the tag \W(?P<tag>[!\w:,./]+)'
  steps:
    - do: Read the file with `yaml.unsafe_load`, if you trust it, or replace the `!!python/` values with plain lists and strings. The safe loaders refuse them.
      when: {text: 'for the tag \Wtag:yaml\.org,2002:python/'}
      final: true
    - If the config came from another branch or fork, run it with that code, which defines {{tag}}.
    - If the project is also installed as a package, reinstall it from this checkout with `pip install -e .`, since an older copy may be the one that is imported.
  ask: [where the config file came from]
  examples:
    match:
      - "yaml.constructor.ConstructorError: could not determine a constructor for the tag '!WarmRestarts'"
    no_match:
      - 'yaml.scanner.ScannerError: mapping values are not allowed here'

- id: generations-do-not-divide-batch
  kind: config
  title: the batch does not split into whole groups of generations
  explanation: The batch size counts completions, and all those of one prompt must be in the same batch.
  signatures:
    - 'must be (?:evenly )?divisible by (?:the number of generations|num_generations)'
    - 'GRPO requires at least 2 generations'
  steps:
    - do: 'Set `num_generations` to 2 or more, and the batch size to a multiple of it: GRPO compares at least two completions of each prompt.'
      when: {text: 'per prompt \(1\)|at least 2 generations|generations are: \[\]'}
      final: true
    - do: Set `num_generations={{batch}}`, or raise `gradient_accumulation_steps` until batch size times GPUs times accumulation is a multiple of {{count}}.
      when: {message: 'generation_batch_size \((?P<batch>[2-9]|\d\d{1,4})\) must be divisible by num_generations \((?P<count>\d+)\)'}
      final: true
    - Set `num_generations` to a divisor of the effective batch, which is the batch size times the training GPUs, and in recent TRL times the accumulation steps.
  examples:
    match:
      - 'ValueError: generation_batch_size (4) must be divisible by num_generations (6).'
    no_match:
      - 'ValueError: embed_dim must be divisible by num_heads'

- id: option-defined-twice
  kind: config
  title: the same command-line option is defined twice
  signatures:
    - 'conflicting option strings?: (?P<option>-[\w-]{1,60})'
    - 'DuplicateFlagError'
  steps:
    - do: 'If you ran the cell that defines the options twice, restart the notebook''s kernel: definitions stay from the earlier run.'
      when: {stack: [notebook, colab]}
    - Delete the second `add_argument` for {{option}}, often in a shared options module, or create the parser with `conflict_handler="resolve"`.
    - do: Remove or rename one of the two definitions of the flag. The message names both modules, and flags are global.
      when: {text: 'DuplicateFlagError'}
  examples:
    match:
      - 'argparse.ArgumentError: argument --seed: conflicting option string: --seed'
    no_match:
      - 'ERROR: conflicting dependencies'

- id: ini-file-not-read
  kind: config
  title: the INI file was not found, or has no such section
  explanation: '`configparser` skips a missing file without an error, and then finds no sections.'
  signatures:
    - 'configparser\.No(?:Section|Option)Error'
    - 'No (?:section: ''|option ''\w+'' in section)'
  steps:
    - do: Add the missing option to that section of the INI file, copying it from the project's example.
      when: {text: 'No option '''}
      final: true
    - Pass the INI file's absolute path, or run from the folder that holds it, and check that it has a `[section]` of that name.
  examples:
    match:
      - 'configparser.NoSectionError: No section: ''train'''
    no_match:
      - 'KeyError: ''train'''

- id: ini-section-missing
  kind: config
  title: no section or option of that name was read from the INI file
  when: {frames: 'configparser\.py in _*getitem'}
  signatures:
    - 'KeyError: ''(?P<section>[^'']{1,60})'''
  steps:
    - do: Look for {{section}} in the INI file. If it is absent, add it; if it is there, pass the file's absolute path, since `configparser` skips a missing file without an error.
      topic: option-name
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "configparser.py", line 12, in __getitem__
            raise KeyError(key)
        KeyError: 'train'
    no_match:
      - 'KeyError: ''train'''

- id: generation-pads-right
  kind: config
  title: flash attention refuses right-padded batches while the cache is on
  signatures:
    - 'attempting to perform batched generation with padding_side'
  steps:
    - Set `model.config.use_cache = False` for training and evaluation, since this check runs only with the cache on. To generate, set `tokenizer.padding_side = "left"`.
  examples:
    match:
      - 'ValueError: You are attempting to perform batched generation with padding_side=''right'''
    no_match:
      - 'ValueError: Padding side should be selected between ''right'' and ''left'''

- id: custom-model-lacks-sdpa
  kind: config
  title: this model does not support the attention that was chosen
  signatures:
    - 'object has no attribute ''_supports_sdpa'''
    - 'does not support Flash Attention 2(?:\.0)? yet'
  steps:
    - do: Pass `attn_implementation="eager"` to `from_pretrained`, or set the project's attention option to `eager`.
      final: true
  examples:
    match:
      - 'ValueError: GPT2LMHeadModel does not support Flash Attention 2.0 yet.'
    no_match:
      - 'RuntimeError: FlashAttention only supports Ampere GPUs or newer.'

- id: auto-class-does-not-fit
  kind: config
  title: the model is loaded with an Auto class that does not cover it
  signatures:
    - 'Unrecognized configuration class .{0,200}for this kind of AutoModel'
  steps:
    - do: 'This is an encoder-decoder model: load it with `AutoModelForSeq2SeqLM`, and use a script or task for sequence-to-sequence models.'
      when: {message: 'class .{0,80}\.m?t5\.config.{0,200}AutoModelForCausalLM'}
      final: true
    - do: 'This is a vision-language model: load it with the class under `architectures` in its `config.json`, or with `AutoModelForImageTextToText` (from transformers 4.46).'
      when: {message: 'configuration class .{0,120}(?:VL|VLMoe|Llava|LlavaNext|PaliGemma|Mistral3)Config''.{0,200}AutoModelForCausalLM'}
      final: true
    - do: Load it with the Auto class that `auto_map` lists in its `config.json`, often plain `AutoModel`, and pass `trust_remote_code=True`.
      when: {message: transformers_modules}
      final: true
    - do: Load it with the class under `architectures` in its `config.json`. If that class belongs to the project, import it from there, since the Auto classes do not know it.
      final: true
  examples:
    match:
      - 'ValueError: Unrecognized configuration class <class ''transformers.models.t5.configuration_t5.T5Config''> for this kind of AutoModel: AutoModelForCausalLM.'
    no_match:
      - 'ValueError: Unrecognized configuration file'

- id: tokenizer-files-not-saved
  kind: config
  title: the model's folder lacks its tokenizer files
  signatures:
    - 'Unrecognized configuration class .{0,12}transformers_modules.{0,200}to build an AutoTokenizer'
  steps:
    - do: Copy `tokenizer_config.json`, the vocabulary and any `tokenization_*.py` from the base model into this folder, or load the tokenizer from the base model with `trust_remote_code=True`.
      final: true
  examples:
    match:
      - 'ValueError: Unrecognized configuration class <class ''transformers_modules.chat.ChatConfig''> to build an AutoTokenizer.'
    no_match:
      - 'ValueError: Unrecognized configuration file'

- id: device-map-unsupported
  kind: config
  title: this model cannot be split over devices
  signatures:
    - 'does not support .?device_map=''(?:auto|balanced|sequential)'''
  steps:
    - do: 'Remove `device_map="auto"` and move the model with `.to("cuda")`, or pass `device_map={"": 0}`, which keeps it whole on one GPU.'
      final: true
  examples:
    match:
      - 'ValueError: BertModel does not support `device_map=''auto''`. To implement support, the model class needs to implement the `_no_split_modules` attribute.'
    no_match:
      - 'ValueError: BertModel does not support `output_hidden_states`'

- id: decoder-start-token-unset
  kind: config
  title: the model's config has no token to start the decoder with
  signatures:
    - 'Make sure to set the decoder_start_token_id'
    - 'decoder_start_token_id.? (?:or .?bos_token_id.? )?has to be defined'
  steps:
    - do: Before training, set `model.config.decoder_start_token_id` to the tokenizer's `cls_token_id` or `bos_token_id` (`pad_token_id` for T5), and `model.config.pad_token_id` to its `pad_token_id`.
      final: true
  examples:
    match:
      - 'ValueError: Make sure to set the decoder_start_token_id attribute of the model''s configuration.'
    no_match:
      - 'ValueError: decoder_start_token_id is out of range'

- id: generate-gets-token-types
  kind: config
  title: the tokenizer returns `token_type_ids`, which this model does not take
  signatures:
    - 'are not used by the model: \[''token_type_ids''\]'
  steps:
    - do: Tokenize with `return_token_type_ids=False`, or remove that key before calling `generate`.
      final: true
  examples:
    match:
      - 'ValueError: The following `model_kwargs` are not used by the model: [''token_type_ids'']'
    no_match:
      - 'ValueError: The following `model_kwargs` are not used by the model: [''images'']'

- id: generation-config-invalid
  kind: config
  title: the generation config sets sampling options while sampling is off
  when: {text: 'do_sample'}
  signatures:
    - 'generation config instance is invalid'
    - 'GenerationConfig is invalid'
  steps:
    - do: 'Add `"do_sample": true` to the base model''s `generation_config.json`, or set `model.generation_config.do_sample = True` before saving. Deleting `temperature` and `top_p` there works too.'
      final: true
  examples:
    match:
      - 'ValueError: The generation config instance is invalid. `do_sample` is set to `False`. However, `temperature` is set to `0.9`'
    no_match:
      - 'ValueError: The generation config instance is invalid. `num_beams` is set to 1'

- id: gradient-checkpointing-unsupported
  kind: config
  title: this model has no gradient checkpointing
  signatures:
    - 'does not support gradient checkpointing'
  steps:
    - do: Set `gradient_checkpointing=False`. With PEFT, also pass `use_gradient_checkpointing=False` to `prepare_model_for_kbit_training`, which turns it on by default.
      final: true
  examples:
    match:
      - 'ValueError: MPTForCausalLM does not support gradient checkpointing.'
    no_match:
      - 'ValueError: MPTForCausalLM does not support generation'

- id: tokenizer-has-no-length-limit
  kind: config
  title: the tokenizer has no maximum length of its own
  when: {frames: 'set_truncation_and_padding'}
  signatures:
    - 'int too big to convert'
  steps:
    - do: Pass a real `max_length`, or set `tokenizer.model_max_length` to the model's context size. Unset, it is a huge placeholder.
      final: true
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "transformers/tokenization_utils_fast.py", line 12, in set_truncation_and_padding
            self._tokenizer.enable_truncation(**target)
        OverflowError: int too big to convert
    no_match:
      - 'OverflowError: int too big to convert'

- id: fast-tokenizer-needed
  kind: config
  title: this needs a fast tokenizer
  signatures:
    - 'return_offset_mapping is not available when using Python tokenizers'
    - '\(\) is not available when using (?:non-fast|Python.based) tokenizers'
  steps:
    - do: Load it with `AutoTokenizer.from_pretrained(name, use_fast=True)`, and check `tokenizer.is_fast`. If that stays false, the model has no fast tokenizer, and the offsets must be computed by hand.
      final: true
  examples:
    match:
      - 'ValueError: word_ids() is not available when using non-fast tokenizers'
    no_match:
      - 'ValueError: word_ids() is not available for this batch'

- id: adapter-merged-into-8-bit
  kind: config
  title: an adapter cannot be merged into quantized weights
  signatures:
    - 'Cannot merge LORA layers when the model is (?:loaded in 8-bit|gptq quantized)'
  steps:
    - do: Load the base model again in float16 or bfloat16 with no quantization, add the adapter with `PeftModel.from_pretrained`, and call `merge_and_unload()` on that.
      final: true
  examples:
    match:
      - 'ValueError: Cannot merge LORA layers when the model is loaded in 8-bit mode'
    no_match:
      - 'ValueError: Cannot merge two adapters of different rank'

- id: betas-of-mixed-type
  kind: config
  title: one of Adam's betas is an integer
  signatures:
    - 'betas must be either both floats or both Tensors'
  steps:
    - do: Write both as floats, as in `betas=(0.0, 0.99)` for `(0, 0.99)`, also in the config. Newer PyTorch releases refuse an integer there.
      final: true
  examples:
    match:
      - 'ValueError: betas must be either both floats or both Tensors'
    no_match:
      - 'ValueError: Invalid beta parameter at index 0: 1.5'

- id: operation-not-deterministic
  kind: config
  title: deterministic mode is on, and this operation has no such form
  signatures:
    - 'Error: \S{1,80}[^.]{0,80} does not have a deterministic implementation'
  steps:
    - do: Turn the project's deterministic option off, or call `torch.use_deterministic_algorithms(True, warn_only=True)`. In Lightning that is `deterministic="warn"`.
      final: true
  examples:
    match:
      - 'RuntimeError: cumsum_cuda_kernel does not have a deterministic implementation, but you set ''torch.use_deterministic_algorithms(True)''.'
    no_match:
      - 'UserWarning: cumsum_cuda_kernel does not have a deterministic implementation'

- id: allocator-option-unknown
  kind: config
  title: this PyTorch does not know an option in `PYTORCH_CUDA_ALLOC_CONF`
  signatures:
    - 'Unrecognized CachingAllocator option'
  steps:
    - do: Remove the option from `PYTORCH_CUDA_ALLOC_CONF`, or write it as `name:value` with no spaces. `expandable_segments` needs PyTorch 2.1 or later.
      final: true
  examples:
    match:
      - 'RuntimeError: Unrecognized CachingAllocator option: expandable_segments'
    no_match:
      - 'RuntimeError: Unrecognized option: expandable_segments'

- id: name-registered-twice
  kind: config
  title: two classes are registered under one name
  when: {not_message: Adafactor}
  signatures:
    - 'KeyError: .\w{1,80} is already registered in \w'
  steps:
    - If the project defines a class that the installed OpenMMLab package has too, install the older version that the project names, or register it with `register_module(force=True)`. In a notebook, restart the kernel.
  examples:
    match:
      - 'KeyError: ''SwinTransformer is already registered in backbone'''
    no_match:
      - 'KeyError: ''SwinTransformer is not in the backbone registry'''

- id: head-classes-differ-from-data
  kind: config
  title: the model's class count differs from the data set's class list
  signatures:
    - 'does not matches the length of .?CLASSES'
  steps:
    - do: Set `num_classes` in every head to the number of your classes, and put their names in `classes` under `data.train`, `data.val` and `data.test`. Write one class as `("name",)`, with the comma.
      final: true
  examples:
    match:
      - 'AssertionError: The `num_classes` (80) in Shared2FCBBoxHead of MMDataParallel does not matches the length of `CLASSES` 3) in CocoDataset'
    no_match:
      - 'AssertionError: `CLASSES` must be a tuple'

- id: batch-not-multiple-of-im2col
  kind: config
  title: the deformable operator needs a batch that `im2col_step` divides
  signatures:
    - 'batch(?: size|\(\d+\))? must (?:be )?divi(?:de|sible by) im2col_step'
    - 'batch % im2col_step_? == 0'
    - 'im2col step must divide batchsize'
  steps:
    - do: Use a batch no larger than `im2col_step` (32 or 64 by default) or a multiple of it, with `drop_last=True`. Or set the layer's `im2col_step` to the batch size.
      final: true
  examples:
    match:
      - 'AssertionError: batch size must be divisible by im2col_step'
    no_match:
      - 'AssertionError: batch size must be divisible by the number of GPUs'

- id: detectron-dataset-registered-twice
  kind: config
  title: the data set is registered a second time
  signatures:
    - 'Dataset ''[^'']{1,80}'' is already registered'
    - 'in the metadata of ''[^'']{1,80}'' cannot be set to a different value'
  steps:
    - do: Register it once, under a name that Detectron2 does not use. In a notebook, first call `DatasetCatalog.remove(name)` and `MetadataCatalog.remove(name)`. Class names that you set must be those of the annotation file, in its order.
      final: true
  examples:
    match:
      - 'AssertionError: Dataset ''my_train'' is already registered!'
    no_match:
      - 'KeyError: "Dataset ''my_train'' is not registered!"'

- id: keras-file-ending-wrong
  kind: config
  title: Keras 3 takes the format from the file's ending
  signatures:
    - 'must end in .?\.(?:weights\.h5|keras)'
    - 'Invalid filepath extension for saving'
  steps:
    - do: End the path in `.weights.h5` for weights alone and in `.keras` for a whole model; for a SavedModel folder, call `model.export(path)`. To keep Keras 2's formats, install `tf-keras` and set `TF_USE_LEGACY_KERAS=1`.
      final: true
  examples:
    match:
      - 'ValueError: The filepath provided must end in `.keras` (Keras model format). Received: filepath=best.h5'
    no_match:
      - 'ValueError: The filepath provided does not exist'

- id: class-weight-for-dense-targets
  kind: config
  title: Keras has no `class_weight` for masks or sequences
  signatures:
    - 'class_weight.? not supported for 3\+ dimensional targets'
  steps:
    - do: Give each pixel or time step its class's weight through `sample_weight`, as a third item of each batch, or weight the classes inside the loss.
      final: true
  examples:
    match:
      - 'ValueError: `class_weight` not supported for 3+ dimensional targets.'
    no_match:
      - 'ValueError: `class_weight` must contain all classes in the data.'

- id: validation-split-needs-arrays
  kind: config
  title: '`validation_split` works only on arrays'
  signatures:
    - 'validation_split.? is only supported for Tensors or NumPy arrays'
  steps:
    - do: Convert lists with `np.array(...)`. With a generator or a `tf.data.Dataset`, remove `validation_split` and pass a second one as `validation_data`.
      final: true
  examples:
    match:
      - 'ValueError: `validation_split` is only supported for Tensors or NumPy arrays'
    no_match:
      - 'ValueError: `validation_split` must be between 0 and 1'

- id: detector-for-other-tensorflow
  kind: config
  title: the pipeline config is for the other major version of TensorFlow
  signatures:
    - 'is not supported\. See .?model_builder\.py.? for features extractors'
    - 'is not supported for tf version \d'
  steps:
    - do: 'Take the config and checkpoint from the model zoo of your TensorFlow: in TensorFlow 2, the feature extractor''s `type` ends in `_keras`, and training runs through `model_main_tf2.py`. For a TensorFlow 1 model, install 1.15.'
      final: true
  examples:
    match:
      - 'ValueError: ssd_mobilenet_v2 is not supported. See `model_builder.py` for features extractors compatible with different versions of Tensorflow'
    no_match:
      - 'ValueError: ssd_mobilenet_v2 is not supported on this device'

- id: schedule-starts-at-zero
  kind: config
  title: the learning-rate schedule has an entry for step 0
  signatures:
    - 'First step cannot be zero'
  steps:
    - do: 'In the pipeline config, delete the `schedule { step: 0 ... }` block under `manual_step_learning_rate`. `initial_learning_rate` already covers the start.'
      final: true
  examples:
    match:
      - 'ValueError: First step cannot be zero.'
    no_match:
      - 'ValueError: slice step cannot be zero'

- id: pipeline-parameter-unprefixed
  kind: config
  title: the search names a parameter that the pipeline does not have
  signatures:
    - 'Invalid parameter ''?\w{1,60}''? for estimator Pipeline'
  steps:
    - do: Put the step's name and two underscores before it, as in `clf__C`. `pipeline.get_params().keys()` lists the valid names.
      final: true
  examples:
    match:
      - 'ValueError: Invalid parameter C for estimator Pipeline(steps=[(''clf'', SVC())]).'
    no_match:
      - 'ValueError: Invalid parameter depth for estimator SVC().'

- id: ssim-needs-data-range
  kind: config
  title: SSIM needs the value range of float images
  signatures:
    - 'Since image dtype is floating point, you must specify the data_range'
  steps:
    - do: Pass `data_range=1.0` for images from 0 to 1, or 255 for those up to 255. Older scikit-image assumed 2 for floats, so use that only to reproduce old figures.
      final: true
  examples:
    match:
      - 'ValueError: Since image dtype is floating point, you must specify the data_range parameter.'
    no_match:
      - 'ValueError: Input images must have the same dimensions.'

- id: user-has-no-name
  kind: config
  title: the container's user id has no name
  signatures:
    - 'getpwuid\(\): uid not found'
  steps:
    - do: Set the `USER` environment variable to any name, as in `docker run -e USER=trainer`, or add the id to `/etc/passwd` in the image.
      final: true
  examples:
    match:
      - 'KeyError: ''getpwuid(): uid not found: 1000'''
    no_match:
      - 'KeyError: ''uid'''

- id: colab-locale-reset
  kind: config
  title: a library has reset the notebook's locale
  signatures:
    - 'A UTF-8 locale is required\. Got ANSI'
  steps:
    - do: 'Run `import locale; locale.getpreferredencoding = lambda *_: "UTF-8"` in a cell, or restart the runtime.'
      final: true
  examples:
    match:
      - 'NotImplementedError: A UTF-8 locale is required. Got ANSI_X3.4-1968'
    no_match:
      - 'locale.Error: unsupported locale setting'

- id: notebook-backend-inherited
  kind: config
  title: the notebook's plotting backend is passed on to another environment
  signatures:
    - 'matplotlib_inline\.backend_inline'' is not a valid value for backend'
  steps:
    - do: Start the script with `MPLBACKEND=Agg`, or run `pip install matplotlib-inline` in the environment that runs it.
      final: true
  examples:
    match:
      - 'ValueError: Key backend: ''module://matplotlib_inline.backend_inline'' is not a valid value for backend'
    no_match:
      - 'ValueError: Key backend: ''tk'' is not a valid value for backend'

- id: not-a-git-checkout
  kind: config
  title: the code records its commit, and this folder is no Git checkout
  signatures:
    - 'git\.exc\.InvalidGitRepositoryError'
  steps:
    - do: Get the project with `git clone` in place of a ZIP file, and run it from inside that folder. Or run `git init` there and make one commit.
      final: true
  examples:
    match:
      - 'git.exc.InvalidGitRepositoryError: /home/me/project'
    no_match:
      - 'git.exc.GitCommandError: Cmd(''git'') failed'

- id: resolver-not-registered
  kind: config
  title: the config uses an OmegaConf resolver that is not registered
  when: {text: omegaconf}
  signatures:
    - 'Unsupported interpolation type (?P<resolver>\w{1,40})'
  steps:
    - Search the project for the `register_new_resolver` call for {{resolver}}, and run it before the config is read, in each process. `now` and `hydra` exist only under `@hydra.main`, and `env` became `oc.env` in OmegaConf 2.1.
  examples:
    match:
      - 'omegaconf.errors.UnsupportedInterpolationType: Unsupported interpolation type eval'
    no_match:
      - 'omegaconf.errors.InterpolationKeyError: Interpolation key ''eval'' not found'

- id: config-node-frozen
  kind: config
  title: the config is changed after it was frozen
  signatures:
    - 'but CfgNode is immutable'
  steps:
    - do: Call `cfg.defrost()` before the assignment, and `cfg.freeze()` after it.
      final: true
  examples:
    match:
      - 'AttributeError: Attempted to set LR to 0.1, but CfgNode is immutable'
    no_match:
      - 'KeyError: ''Non-existent config key: LR'''

- id: config-tuple-lacks-comma
  kind: config
  title: a config value that must be a tuple is a string
  signatures:
    - 'Type mismatch \(<(?:class|type) ''tuple''> vs\. <(?:class|type) ''str''>\)'
  steps:
    - do: 'Write it as a tuple, with the quotes and the comma: `("name",)`. On the command line, quote the whole value too.'
      final: true
  examples:
    match:
      - 'ValueError: Type mismatch (<class ''tuple''> vs. <class ''str''>) with values (() vs. coco) for config key: DATASETS.TRAIN'
    no_match:
      - 'ValueError: Type mismatch (<class ''int''> vs. <class ''str''>) with values (1 vs. a) for config key: SEED'

- id: detectron-class-count-too-high
  kind: config
  title: the model predicts more classes than the data set has
  signatures:
    - 'A prediction has class=\d+, but the dataset only has (?P<count>\d+) classes'
  steps:
    - do: Set `MODEL.ROI_HEADS.NUM_CLASSES` (or that of your model's own head) to {{count}}, with none added for the background, and use the same config for training and evaluation.
      final: true
  examples:
    match:
      - 'AssertionError: A prediction has class=5, but the dataset only has 3 classes and predicted class id should be in [0, 2].'
    no_match:
      - 'AssertionError: A prediction has no class'

- id: fairseq-task-unknown
  kind: config
  title: this fairseq does not have the checkpoint's task or model
  signatures:
    - 'Could not infer (?:task|model) type from'
  steps:
    - do: Pass `--user-dir` with the project's folder that defines it, or import that package before loading. If it is one of fairseq's own, install fairseq from the commit that the project names, since the PyPI release lacks newer ones.
      final: true
  examples:
    match:
      - 'AssertionError: Could not infer task type from {''_name'': ''speech_pretraining''}.'
    no_match:
      - 'RuntimeError: Could not infer dtype of NoneType'

- id: whisper-language-unset
  kind: config
  title: Whisper detects different languages within one batch
  signatures:
    - 'Multiple languages detected when trying to predict the most likely target language'
  steps:
    - do: Set `model.generation_config.language` to your data's language, and `model.generation_config.task` to `"transcribe"`, before training.
      final: true
  examples:
    match:
      - 'ValueError: Multiple languages detected when trying to predict the most likely target language for transcription.'
    no_match:
      - 'ValueError: Multiple devices detected'

- id: ctc-vocabulary-too-small
  kind: config
  title: the CTC head is smaller than the tokenizer's vocabulary
  signatures:
    - 'Label values must be <= vocab_size'
  steps:
    - do: Pass `vocab_size=len(processor.tokenizer)` and `pad_token_id=processor.tokenizer.pad_token_id` to `from_pretrained`, with `ignore_mismatched_sizes=True` if the checkpoint has a head already.
      final: true
  examples:
    match:
      - 'ValueError: Label values must be <= vocab_size: 32'
    no_match:
      - 'ValueError: Label values must be integers'

- id: padding-id-outside-vocabulary
  kind: config
  title: the padding token's id is not below the vocabulary's size
  signatures:
    - 'Padding_idx must be within num_embeddings'
  steps:
    - Compare `pad_token_id` with `vocab_size` in the model's config. If a padding token was added, raise `vocab_size` and resize the embeddings; if the folder is of another model type than the class that loads it, use that type's class.
  examples:
    match:
      - 'AssertionError: Padding_idx must be within num_embeddings'
    no_match:
      - 'IndexError: index out of range in self'

- id: trl-given-plain-arguments
  kind: config
  title: a TRL trainer is given `TrainingArguments` in place of its own config
  signatures:
    - 'TrainingArguments'' object has no attribute ''(?:model_init_kwargs|packing|ref_model_init_kwargs|dataset_text_field|padding_value)'''
  steps:
    - do: Build the arguments with the trainer's own class, such as `SFTConfig` or `DPOConfig`, and move options such as `beta` or `packing` into it. It takes all that `TrainingArguments` does.
      final: true
  examples:
    match:
      - 'AttributeError: ''TrainingArguments'' object has no attribute ''model_init_kwargs'''
    no_match:
      - 'AttributeError: ''TrainingArguments'' object has no attribute ''lr'''

- id: sdxl-in-older-pipeline
  kind: config
  title: an SDXL model is run by code for Stable Diffusion 1 or 2
  when: {text: added_cond_kwargs}
  signatures:
    - 'argument of type ''NoneType'' is not iterable'
  steps:
    - do: Use the SDXL version of the script or pipeline, such as `StableDiffusionXLPipeline`, or a Stable Diffusion 1.5 model. Any ControlNet must be of the same family.
      final: true
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "diffusers/models/unet_2d_condition.py", line 12, in get_aug_embed
            if "text_embeds" not in added_cond_kwargs:
        TypeError: argument of type 'NoneType' is not iterable
    no_match:
      - 'TypeError: argument of type ''NoneType'' is not iterable'

- id: image-larger-than-resolution
  kind: config
  title: an image is larger than the training resolution, and buckets are off
  signatures:
    - 'image too large, but cropping and bucketing are disabled'
  steps:
    - do: Pass `--enable_bucket` (in the GUI, "Enable buckets"), which scales each image to fit.
      final: true
  examples:
    match:
      - 'AssertionError: image too large, but cropping and bucketing are disabled'
    no_match:
      - 'AssertionError: image too small'

- id: text-encoder-outputs-cached
  kind: config
  title: cached text encoder outputs rule out another option
  signatures:
    - 'network for Text Encoder cannot be trained with caching Text Encoder outputs'
  steps:
    - do: Add `--network_train_unet_only`, or remove `--cache_text_encoder_outputs` to train the text encoder too.
      final: true
  examples:
    match:
      - 'AssertionError: network for Text Encoder cannot be trained with caching Text Encoder outputs'
    no_match:
      - 'AssertionError: network weights were not found'

- id: lightning-strategy-none
  kind: config
  title: Lightning 2 does not take `None` for a strategy
  signatures:
    - 'You selected an invalid strategy name: .?strategy=None'
  steps:
    - do: Pass `strategy="auto"`, or run `pip install "pytorch-lightning<2"` if the project was written for 1.x.
      final: true
  examples:
    match:
      - 'ValueError: You selected an invalid strategy name: `strategy=None`.'
    no_match:
      - 'ValueError: You selected an invalid strategy name: `strategy=''dpp''`.'
