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
    - 'must be (?:evenly )?divisible by (?:the number of generations|num_generations)'
    - 'Config name is missing'
    - 'BuilderConfig .{1,80} not found'
    - 'Undefined dataset \S+ in'
    - 'Quantization method specified in the model config'
    - 'Output directory \(.{1,300}\) already exists and is not empty'
    - 'conflicting option string'
    - 'DuplicateFlagError'
    - 'Attempted to change value of key'
    - 'parallelism cannot be modified after initialization'
    - 'You requested gpu:'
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
  steps:
    - do: The setting named in the error is empty, and the schema does not allow that. If the library wrote this config itself, remove that entry from the saved copy, or try a newer release.
      when: {text: 'ValidationError: None is not of type'}
    - do: Run from the project's root, or set `dataset_dir` to the folder whose `dataset_info.json` lists that data set.
      when: {text: 'Undefined dataset \S+ in'}
    - do: Choose an empty output folder, or resume from the checkpoint in it.
      when: {text: 'already exists and is not empty'}
    - do: Make the effective batch (batch size times GPUs, and in recent TRL times accumulation) a multiple of `num_generations`.
      when: {text: 'divisible by (?:the number of generations|num_generations)'}
    - do: Lower `max_model_len` to the limit in the message.
      when: {text: 'greater than the derived max_model_len'}
    - do: Pass one of the configuration names that the message lists, as the second argument of `load_dataset`.
      when: {text: 'Config name is missing|BuilderConfig .{1,80} not found'}
    - do: Find the setting that the error points to, and check the value that really reaches the code.
      when: {not_text: 'Undefined dataset \S+ in|already exists and is not empty|Config name is missing|BuilderConfig .{1,80} not found|divisible by (?:the number of generations|num_generations)|greater than the derived max_model_len'}
    - do: Compare it with an example config or command of the version that you have installed.
      when: {not_text: 'Undefined dataset \S+ in|already exists and is not empty|Config name is missing|BuilderConfig .{1,80} not found|divisible by (?:the number of generations|num_generations)|greater than the derived max_model_len'}
  ask: [command, config]
  examples:
    match:
      - 'ValueError: Invalid learning rate: -0.01'
    no_match:
      - 'ValueError: Expected more than 1 value per channel when training'

- id: argument-not-recognised
  kind: config
  title: the script does not know an option that it was given
  explanation: The option is misspelled, belongs to another version, or was split wrongly by the shell.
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
    - do: 'The shell took an option for a command. Put the whole command on one line, or end each line with `\` (`^` in cmd) and nothing after it.'
      when: {text: '\W--?[a-z][\w-]{1,100}(?:'' is not recognized|: command not found)'}
      final: true
    - do: In a notebook, call `parser.parse_args([])` or `parse_known_args()`, because the kernel passes its own `-f` option.
      when: {text: 'ipykernel_launcher|kernel_launcher|kernel-[\w-]{1,100}\.json'}
      final: true
    - do: Newer transformers releases call `evaluation_strategy` `eval_strategy`.
      when: {text: 'evaluation_strategy'}
    - Compare the option with the script's `--help`. Instructions for another version may use names that have since changed.
    - Quote values with spaces, type dashes by hand instead of pasting them, and leave no space or comment after a `\` at the end of a line.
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
    - Or launch with `torchrun`, which passes no such option, and read `int(os.environ["LOCAL_RANK"])`.
  link: https://docs.pytorch.org/docs/stable/elastic/run.html
  examples:
    match:
      - 'train.py: error: unrecognized arguments: --local-rank=0'
    no_match:
      - 'train.py: error: unrecognized arguments: --rank=0'

- id: argument-missing-or-invalid
  kind: config
  title: a command-line argument is missing or has an invalid value
  explanation: The script stopped while reading its arguments.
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
    - do: That option got no value. To pass an empty one, write `--option=` with nothing after it, since some shells drop `""`.
      when: {text: 'expected one argument'}
    - Run the script with `--help`, and supply every required argument, positional ones in the order shown, with a value that it allows.
    - Check that shell variables in the command are set, and that every continued line ends in `\` with nothing after it.
  ask: [command]
  examples:
    match:
      - 'train.py: error: the following arguments are required: --data'
    no_match:
      - 'TypeError: train() missing 1 required positional argument: ''data'''

- id: config-file-missing
  kind: config
  title: the config file is not at the path given
  explanation: A relative path starts from the folder in which the command was run.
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
    - do: Run the command from the project's root, or pass the config file's absolute path.
      when: {not_text: 'Is a directory'}
    - do: Check the name against your checkout, since configs are moved and renamed between versions.
      when: {not_text: 'Is a directory'}
  ask: [command]
  examples:
    match:
      - 'FileNotFoundError: [Errno 2] No such file or directory: ''configs/small.yaml'''
    no_match:
      - 'FileNotFoundError: [Errno 2] No such file or directory: ''data/train.csv'''

- id: config-syntax-error
  kind: config
  title: a config file has a syntax error
  explanation: The parser stopped at the line and column that the error gives. The mistake is there or just before.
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
    - Check that place for wrong indentation, tabs, a missing colon or bracket, and curly quotes from copying.
    - Quote values that hold special characters, and write Windows paths with forward slashes.
    - Check that the path names the text config, and not a binary file or a saved web page.
  ask: [config]
  examples:
    match:
      - 'yaml.scanner.ScannerError: mapping values are not allowed here'
    no_match:
      - 'SyntaxError: invalid syntax'

- id: config-key-unknown
  kind: config
  title: the config and the code disagree about a key
  explanation: One of them has a key that the other lacks, which is typical of a config from another version, fork or task.
  signatures:
    - '''(?:EasyDict|ConfigDict|Munch|AttrDict|DotMap|CfgNode)'' (?:object|instance) has no attribute'
    - 'Non-existent (?:config )?key:'
    - 'Key ''\S+'' (?:is )?not in (?:struct|'')'
    - 'ConfigAttributeError'
    - 'ConfigKeyError'
    - 'Could not override '''
    - 'Interpolation key ''\S+'' not found'
    - 'configparser\.No(?:Section|Option)Error'
    - 'has no field named "'
    - 'Unsupported fields \['
    - 'Extra inputs are not permitted'
    - 'No (?:section: ''|option ''\w+'' in section)'
  symptoms:
    - '\bNo(?:Section|Option)Error'
  steps:
    - do: Fields added by a Caffe fork need that fork, built from its own `caffe.proto`.
      when: {text: 'Message type "caffe\.'}
    - Use a config from the same version of the code, made for this script, and carry your changes over to it.
    - Check the key's spelling and nesting. Add it if the code needs it, or remove it if the code does not know it.
    - do: To add a new key on Hydra's command line, write `+key=value`.
      when: {text: 'hydra'}
  ask: [config, command, versions]
  examples:
    match:
      - 'omegaconf.errors.ConfigAttributeError: Key ''warmup'' is not in struct'
    no_match:
      - 'AttributeError: ''Tensor'' object has no attribute ''warmup'''

- id: name-not-registered
  kind: config
  title: the config names a component that is not registered
  explanation: The name is misspelled, or the code that defines it is missing from this version or was never imported.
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
    - do: Build the Caffe fork that has this layer. Python layers need `WITH_PYTHON_LAYER := 1`.
      when: {text: 'Unknown layer type'}
    - do: 'Import the model and the optimizer from the same package: do not mix `keras` with `tensorflow.keras`.'
      when: {text: 'Could not interpret'}
    - Check the name's spelling and case, and that your installed version has it.
    - If it comes from the project or a plug-in, make sure that its module is imported first, and that Python uses your checkout and not another installed copy.
    - do: List the module under `custom_imports` in the config, and check `default_scope`.
      when: {stack: [mmcv]}
  ask: [config, versions]
  examples:
    match:
      - 'KeyError: ''PetHead is not in the models registry'''
    no_match:
      - 'KeyError: ''pet_head'''

- id: loader-options-conflict
  kind: config
  title: the `DataLoader` was given options that do not go together
  explanation: It checks its arguments when it is created.
  signatures:
    - 'sampler option is mutually exclusive with'
    - 'DataLoader with IterableDataset: expected unspecified'
    - 'expected unspecified shuffle option'
    - 'prefetch_factor option could only be specified in multiprocessing'
    - 'persistent_workers option needs num_workers > 0'
    - 'multiprocessing_context can only be used with multi-process loading'
    - 'batch_size should be (?:a positive intege\w+|None or a positive) value'
  steps:
    - do: Leave `shuffle` off when you pass a sampler, and shuffle in the sampler instead. A `batch_sampler` also replaces `batch_size` and `drop_last`.
      when: {text: 'mutually exclusive'}
    - do: An `IterableDataset` takes no `shuffle` or sampler. Remove them, and shuffle inside the data set.
      when: {text: 'expected unspecified'}
    - do: Raise {{workers}} above 0, or remove `prefetch_factor`, `persistent_workers` and `multiprocessing_context`.
      when: {text: 'only be specified in multiprocessing|needs num_workers|only be used with multi-process'}
    - do: Make {{batch_size}} a whole number of at least 1, also after it is divided by the number of GPUs.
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
    - Set only `train_micro_batch_size_per_gpu` and `gradient_accumulation_steps`, and let DeepSpeed work out `train_batch_size`.
    - do: With the transformers trainer, set all three to `"auto"` in the DeepSpeed config.
      when: {stack: [transformers, trl, accelerate]}
    - If the error shows a world size of 1 though you have more GPUs, start the script with `deepspeed` or `torchrun`.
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
  explanation: Something is set both in the DeepSpeed config and by the training code, or in a way that the other cannot use.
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
    - do: 'Keep the setting that the error names in one place only: remove it from the DeepSpeed config, or from the script and launcher config.'
      when: {not_text: 'client provided optimizer|untested ZeRO'}
    - do: 'Use `deepspeed.ops.adam.DeepSpeedCPUAdam` with optimizer offload, or set `"zero_force_ds_cpu_optimizer": false`.'
      when: {text: 'client provided optimizer'}
    - do: 'Use Adam or AdamW, or set `"zero_allow_untested_optimizer": true`.'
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
    - do: Make the same choice in the DeepSpeed or accelerate config.
      when: {stack: [deepspeed, accelerate]}
  ask: [config]
  examples:
    match:
      - 'ValueError: At most one of fp16 and bf16 can be True, but not both'
    no_match:
      - 'ValueError: Attempting to unscale FP16 gradients.'

- id: trainer-arguments-conflict
  kind: config
  title: the trainer's evaluation, saving or length settings do not fit together
  explanation: The trainer needs one more setting, or two of them to agree, before it can plan the run.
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
  explanation: Checkpointing, early stopping and schedulers look the metric up by its exact name.
  signatures:
    - 'Early stopping conditioned on metric .{1,80} which is not available'
    - 'could not find the monitored key in the returned metrics'
    - 'ModelCheckpoint\(monitor=.{1,80} not found in the returned metrics'
    - 'ReduceLROnPlateau conditioned on metric'
    - 'metric_for_best_model.? training argument is set to'
  steps:
    - Set the monitored name to one of the metrics that are really logged, or log one under that name.
    - Check that validation runs, with labels, before the callback does.
    - do: If `eval_loss` is missing, set `label_names=["labels"]` in the training arguments.
      when: {stack: [transformers, peft, trl]}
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
    - do: The names arrived as one string, which is read as a regular expression. Pass them as a list, or separated by spaces on the command line.
      when: {text: 'Target modules \w+,\w'}
    - Print the model and put the names of its linear layers in `target_modules`, or use `target_modules="all-linear"`.
    - do: Pass several names as a list, or separated by spaces on the command line. One string is read as a regular expression.
      when: {not_text: 'Target modules \w+,\w'}
  ask: [config, the name of the base model]
  link: https://huggingface.co/docs/peft/package_reference/lora
  examples:
    match:
      - 'ValueError: Target modules {''q_proj'', ''v_proj''} not found in the base model. Please check the target modules and try again.'
    no_match:
      - 'ModuleNotFoundError: No module named ''peft'''

- id: quantized-model-without-adapter
  kind: config
  title: a quantized model cannot be trained without an adapter
  explanation: Its 4-bit or 8-bit weights are frozen, so there is nothing to update.
  signatures:
    - 'You cannot perform fine-tuning on purely quantized models'
    - 'Quantization is only compatible with the LoRA'
    - 'but that quantization method do(?:es)? not support training'
  steps:
    - Add an adapter with `get_peft_model(prepare_model_for_kbit_training(model), LoraConfig(...))`, or choose LoRA in the config.
    - For full fine-tuning, load an unquantized model and leave out `load_in_4bit`, `load_in_8bit` and `quantization_config`.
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
    - do: Set `tokenizer.pad_token = tokenizer.eos_token` and `model.config.pad_token_id = tokenizer.pad_token_id`.
      when: {text: 'padding token'}
    - do: Use the model's instruct version, or set `tokenizer.chat_template` to the template that you want.
      when: {text: 'chat.template'}
  examples:
    match:
      - 'ValueError: Asking to pad but the tokenizer does not have a padding token.'
    no_match:
      - 'OSError: Can''t load tokenizer for ''out/run1''.'

- id: remote-code-not-trusted
  kind: config
  title: the model or data set needs its own code, which was not allowed to run
  explanation: Code from a Hub repository runs only when you opt in.
  signatures:
    - 'Please pass the argument .?trust_remote_code=True'
    - 'set the option .?trust_remote_code=True'
  steps:
    - Read the repository's Python files. If you trust them, pass `trust_remote_code=True` or the script's flag for it.
    - For a model, try a newer transformers, which may support it without custom code.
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
    - In the `[convolutional]` section just before every `[yolo]` section, set `filters` to (classes + 5) times the number of entries in `mask`. For a `[region]` layer, multiply by `num`.
    - Give every such section, and the `.data` file, the same `classes`.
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
    - do: Python wrote its own objects into the file. Replace them with plain lists and strings, or, if you trust the file, read it with `yaml.unsafe_load`.
      when: {text: 'for the tag \Wtag:yaml\.org,2002:python/'}
      final: true
    - Use the code that this config came with. It may belong to another branch, version or fork.
    - If the project is also installed as a package, reinstall it from this checkout, since an older copy may be the one that is imported.
  ask: [where the config file came from]
  examples:
    match:
      - "yaml.constructor.ConstructorError: could not determine a constructor for the tag '!WarmRestarts'"
    no_match:
      - 'yaml.scanner.ScannerError: mapping values are not allowed here'
