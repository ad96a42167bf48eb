- id: checkpoint-problem
  kind: checkpoint
  default: true
  broad: true
  title: the model could not be saved or loaded
  signatures:
    - 'Error\(s\) in loading state_dict'
    - 'MetaGraphDef associated with tags'
    - 'Could not find matching (?:concrete )?function to call loaded from the SavedModel'
    - 'Tried to export a function which references (?:an )?''?untracked'
    - 'cannot be saved (?:either )?because the input shapes?'
    - 'Checkpoint.? was expecting (?:\w+ to be )?a trackable object'
    - '''_UserObject'' object has no attribute'
    - 'Checkpoint version should be V2'
    - 'Invalid checkpoint state loaded from'
    - 'No variables to save'
    - 'Unable to (?:synchronously )?create (?:link|group|dataset) \(name already exists\)'
    - 'Restoring from checkpoint failed'
    - 'Unexpected running stats buffer'
    - 'CheckpointException'
    - 'Streaming restore not supported from name-based checkpoints'
    - 'Attempted to save a function .{0,300}which references a symbolic Tensor'
    - 'names_to_saveables must be a dict'
    - 'This model does not contain associated files'
    - 'google\.protobuf\.message\.DecodeError'
    - 'Cannot parse file .{0,200}saved_model\.pb'
    - 'No model (?:config )?found in (?:config|the) file'
    - 'There is no item named ''\S+\.(?:pth?|pkl|bin|h5|json)'' in the archive'
    - 'Cannot parse tensor desc'
    - 'please check whether the model file is complete or damaged'
    - 'The model is not a valid Flatbuffer'
    - 'Model provided has model identifier'
    - 'Failed to load model (?:with error|because protobuf)'
  symptoms:
    - '(?:can.?t|can ?not|unable to|fail(?:ed|s)? to|error (?:when|while|on|in)) (?:re)?(?:load|restor|resum|sav)(?:e|ing)? (?:the |a |my |from )?(?:pre-?trained |trained |saved )?model'
    - '(?:can.?t|can ?not|unable to|fail(?:ed|s)? to|error (?:when|while|on|in)) (?:re)?(?:load|restor|resum|sav)(?:e|ing)? (?:the |a |my |from )?(?:pre-?trained |trained |saved )?weights'
    - '(?:can.?t|can ?not|unable to|fail(?:ed|s)? to|error (?:when|while|on|in)) (?:re)?(?:load|restor|resum|sav)(?:e|ing)? (?:the |a |my |from )?(?:pre-?trained |trained |saved )?checkpoint'
    - '加载(?:预训练)?(?:模型|权重).{0,6}(?:失败|报错|出错)'
    - '保存(?:模型|权重).{0,6}(?:失败|报错|出错)'
    - '(?:模型|权重)加载.{0,4}(?:失败|报错|出错)'
    - '(?:无法|不能|没法).{0,6}续训'
    - '(?:无法|不能|没法).{0,6}恢复训练'
    - '(?:can.?t|can ?not|unable to|not able to|fail(?:ed|s)? to|error (?:when|while|on|in)) resum(?:e|ing)\b'
    - '\bresum(?:e|ing)(?: training| from (?:a |the )?checkpoint)? (?:fails|failed|crashes|error)'
    - '(?:errors?|problems?|crash(?:es)?|fail(?:s|ed|ure)?) (?:when |while |in |on |with )?(?:I )?(?:load|restor|sav)(?:e|ing)? (?:the |a |my )?(?:pre-?trained |trained |saved )?(?:checkpoint|ckpt|weights|state.dict)'
    - '(?:checkpoint|ckpt|weights|model) (?:load|loading|saving) (?:error|fail)'
    - '(?:checkpoints?|weights?|model)(?: files?)? (?:is |are |seems? |was )?(?:corrupt|damaged)'
    - '(?:无法|不能)加载[^。\n，]{0,8}(?:模型|权重)'
    - '断点续训[^。\n，]{0,8}(?:失败|报错|出错)'
  steps:
    - do: The model is in a newer ONNX format than this runtime reads. Upgrade `onnxruntime`, or export again with an older `onnx`.
      when: {text: 'Unknown model file format version|Unsupported model IR version'}
      final: true
    - do: A SavedModel accepts only the calls that were traced before saving. Match one of the listed options exactly, in shape, type and nesting (a tuple is not a list), or rebuild the model in code and load its weights.
      when: {text: 'Could not find matching (?:concrete )?function'}
      final: true
    - do: This checkpoint stores variables by name, as TensorFlow 1's `Saver` does. Read them with `tf.train.load_checkpoint`, and give them to the matching layers with `set_weights`.
      when: {text: 'not supported from name-based checkpoints'}
      final: true
    - do: Check that the file is at that very path, and readable. If the project expects you to download or convert it first, do that step.
      when: {text: '(?:cannot|can.t|could not) be opened|(?:cannot|can.t|could not|unable to|failed to) open', not_text: 'signature not found|truncated|corrupt', not_phase: [saving]}
      final: true
    - do: Check that the file is complete, and in the format that this loader expects.
      when: {text: 'DecodeError|Cannot parse|complete or damaged|valid Flatbuffer|model identifier|protobuf|in the archive|corrupt|damaged', not_phase: [saving]}
    - do: Create the `Saver` after the model is built and in the same graph, and check that the scope or list given to it matches some variables.
      when: {text: 'No variables to save'}
      final: true
    - do: The weights are from PyTorch 0.3 or older. Delete the `running_mean` and `running_var` entries that the error lists, or build the `InstanceNorm` layers with `track_running_stats=True`.
      when: {text: 'Unexpected running stats buffer'}
      final: true
    - do: If the checkpoint is sharded (ZeRO-3 or FSDP), save through the trainer on every rank, and resume on the same number of GPUs with the whole checkpoint folder.
      when: {stack: [deepspeed, fsdp]}
    - do: Two layers or weights have the same name, which HDF5 does not allow. Give each its own `name`, or save in another format.
      when: {text: 'create \w+ \(name already exists\)'}
      final: true
    - do: Check that the output folder exists and is writable. With several machines, it must be on a disk that they all share.
      when: {phase: [saving], text: 'No such file|NotFoundError|Failed to (?:rename|create)'}
    - do: As a way round, save only the weights, and rebuild the model in code when you load them.
      when: {phase: [saving], not_text: 'No such file|NotFoundError|No variables to save|Unexpected running stats buffer|name already exists|Failed to (?:rename|create)', not_stack: [deepspeed, fsdp, megatron, caffe, darknet]}
    - do: Load it with the model config, code and library versions that saved it.
      when: {not_phase: [saving], not_text: 'Could not find matching (?:concrete )?function|from name-based checkpoints|No variables to save|Unexpected running stats buffer|name already exists|(?:error|fail\w{0,12}|crash\w{0,12}) (?:\w+ )?saving|(?:cannot|can.t|unable to) save'}
    - do: Check that the output folder exists and is writable.
      when: {text: '(?:error|fail\w{0,12}|crash\w{0,12}) (?:\w+ )?saving|(?:cannot|can.t|unable to) save', not_phase: [saving], not_text: 'No variables to save|Unexpected running stats buffer|name already exists|h5py'}
    - do: Check whether the path option expects one file, the model's folder or the whole run's folder.
      when: {text: 'No such file|FileNotFound|NotFoundError|Is a directory', not_phase: [saving], not_text: '(?:error|fail\w{0,12}|crash\w{0,12}) (?:\w+ )?saving|(?:cannot|can.t|unable to) save'}
    - do: If Keras cannot rebuild a SavedModel that you only need for inference, load it with `tf.saved_model.load`.
      when: {stack: [tensorflow, keras], text: 'load_model\(', not_text: 'saved_model\.load\b'}
  ask: [traceback, versions, command]
  examples:
    match:
      - 'ValueError: Model <Net> cannot be saved because the input shapes have not been set.'
      - 'I can''t resume after the third epoch.'
    no_match:
      - 'ValueError: Input 0 of layer dense is incompatible with the layer'

- id: checkpoint-not-found
  kind: checkpoint
  title: the weights file is not where the code looks for it
  when: {not_frames: 'serialization\.py in save|in save_(?:checkpoint|model|weights)'}
  signatures:
    - 'No such file or directory: u?[''"][^''"]{0,300}(?<!optimizer|scheduler)\.(?:pth?|ckpt|safetensors|weights|caffemodel|pdparams|pdmodel|params|onnx|keras|pth\.tar)[''"]'
    - 'No such file or directory: u?[''"][^''"]{0,300}(?:model|weights?|checkpoint)[^''"/\\]{0,60}\.(?:bin|h5|hdf5|pkl|tar|pb)[''"]'
    - 'No such file or directory: [''"]?\S{0,300}\.safetensors'
    - 'No such file or directory: u?[''"](?:[^''"]{0,200}[/\\])?(?:checkpoints?|ckpts?|weights|pretrained(?:_models?)?|snapshots?)[/\\]'
    - '\S is not a checkpoint file'
    - '\.(?:pth|ckpt|pt) can not be found'
    - '\.(?:pt|pth|weights|ckpt) missing, (?:try )?download'
    - 'Checkpoint .{1,300} not found!'
    - 'Checkpoint (?:file not found|at .{1,300} not found)'
    - 'Can''t load save_path when it is None'
    - 'The passed save_path is not a valid checkpoint'
    - 'Failed to find any matching files for'
    - 'Could(?:n''t| not) find trained model'
    - 'Couldn''t find ''checkpoint'' file or checkpoints in'
    - 'SavedModel file does not exist at'
    - 'No file or directory found at'
    - 'File not found: filepath='
    - 'Unable to (?:synchronously )?open file \(unable to open file: name = ''[^'']{0,300}(?:model|weight|\.h5'')[^)]{0,300}errno = 2,'
    - 'Parameter file \[.{1,300}\] not exists'
    - 'Model pretrain path .{1,300} does not exist'
    - 'Cannot open file .{0,300}(?:\.pdmodel|\.pdiparams|model|for load op)'
    - 'Couldn''t open file: \S{0,300}\.(?:weights|conv\.\d+)'
    - '(?:Prototxt|trained model) file not found'
    - 'File not found: \S{0,300}\.caffemodel'
    - '(?:cannot|can.t|could not|couldn.t|fail(?:ed)? to|unable to) (?:open|find) (?:file )?(?:\W? \W?)?\S+(?:\.params|-symbol\.json|\.caffemodel|\.ckpt|\.pth|\.pdparams|\.tflite)\b'
    - '\.(?:pth|ckpt|pdparams|caffemodel|safetensors|onnx|tflite|gguf)[''"]? (?:does not exist|doesn.t exist|not found|is not found)'
    - 'No such file or directory: u?[''"][^''"]{0,300}\.(?:t7|pdiparams|pdopt|tflite|gguf|engine|nemo|meta)[''"]'
    - '\.(?:ckpt|meta|index|pb); No such file or directory'
    - '\bno checkpoints? found (?:at|in)'
    - 'NO_SUCHFILE : Load model from'
  steps:
    - Check the path from the folder where you run the command, and pass an absolute one if in doubt.
    - Download the weights as the README describes, or finish the training run that writes them. If an automatic download broke off, delete its folder and let it run again.
    - do: For a TensorFlow checkpoint, give the prefix, such as `model.ckpt-1000`, without `.index` or `.data-*`. `latest_checkpoint` also needs the file named `checkpoint` in that folder.
      when: {stack: [tensorflow, tf1], not_text: 'find trained model|save_path when it is None'}
    - Check whether the option expects one file, the model's folder or the whole run's folder.
    - do: Move the files to a path that holds only ASCII characters.
      when: {os: [windows], text: '[A-Z]:[\\/][^\s"]{0,120}[^\x00-\x7f]'}
  ask: [command, a listing of the model folder]
  examples:
    match:
      - 'FileNotFoundError: [Errno 2] No such file or directory: ''runs/best.pth'''
      - 'ValueError: Can''t load save_path when it is None.'
    no_match:
      - 'FileNotFoundError: [Errno 2] No such file or directory: ''data/train.csv'''

- id: checkpoint-path-wrong
  kind: checkpoint
  title: the checkpoint is not at the path given
  explanation: The loader could not open the file that it was asked for.
  when: {frames: 'torch/serialization\.py in load|in load_(?:checkpoint|weights|model|pretrained)|in _?load_ckpt|in from_(?:pretrained|archive)', not_frames: '_utils/fetch\.py|in _*getitem|data_?sets?\w{0,12}\.py'}
  signatures:
    - '\[Errno 2\] No such file or directory'
    - '\[Errno 21\] Is a directory'
  steps:
    - Check the path from the folder where you run the command, and pass an absolute one if in doubt.
    - Download the weights as the README describes, or finish the training run that writes them.
    - Check whether the option expects one file, the model's folder or the whole run's folder.
  ask: [command, a listing of the model folder]
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "predict.py", line 12, in main
          File "/venv/lib/python3.10/site-packages/torch/serialization.py", line 69, in load
          File "/venv/lib/python3.10/site-packages/torch/serialization.py", line 126, in _open_file_like
        FileNotFoundError: [Errno 2] No such file or directory: 'runs/latest'
    no_match:
      - |
        Traceback (most recent call last):
          File "train.py", line 12, in main
          File "pets/dataset.py", line 69, in __getitem__
          File "/venv/lib/python3.10/site-packages/torch/serialization.py", line 126, in load
        FileNotFoundError: [Errno 2] No such file or directory: 'features/17'

- id: pretrained-folder-incomplete
  kind: checkpoint
  title: '`from_pretrained` did not find the model''s files'
  explanation: The path does not lead to a folder with the config, weights and tokenizer files. A local path that does not exist is taken for a Hub name.
  when: {not_text: 'Max retries exceeded|ConnectionError|couldn.t connect to|gated repo'}
  signatures:
    - 'does not appear to have a file named'
    - 'Error no file named .{1,200} found in directory'
    - 'Can''t load (?:tokenizer|the model|weights|image processor|feature extractor|the configuration) (?:for|of) '''
    - 'Can''t find ''?adapter_config\.json''? at'
    - 'Repo id must be in the form'
    - 'Repo id must use alphanumeric chars'
    - 'Incorrect path_or_model_id'
    - 'Unrecognized model in .{1,300}Should have a .?model_type'
    - 'Cannot find any model weights with'
    - 'No such file or directory: u?[''"][^''"]{0,300}[/\\](?:tokenizer_config|tokenizer|adapter_config|preprocessor_config|model_index|\w+\.(?:bin|safetensors)\.index)\.json'
    - 'was not found in (?:\w+ )?model name list'
  steps:
    - List the folder and pass its absolute path. It should directly hold `config.json` (`model_index.json` for a pipeline), the weights and the tokenizer files.
    - If it holds only `adapter_config.json` and adapter weights, load the base model first and then `PeftModel.from_pretrained(base, folder)`, or merge the adapter and save that.
    - For your own checkpoint, call `save_pretrained(folder)` on the tokenizer or processor too, or load that from the base model.
    - For a Hub model, check the `owner/name` spelling and your connection, and that no local folder has the same name.
  ask: [command, a listing of the model folder]
  link: https://huggingface.co/docs/transformers/main_classes/model
  examples:
    match:
      - 'OSError: out/run1 does not appear to have a file named config.json.'
    no_match:
      - 'OSError: You are trying to access a gated repo.'

- id: checkpoint-file-damaged
  kind: checkpoint
  title: the weights file is incomplete or not in the expected format
  explanation: Usually a download or save was interrupted, or the file is a Git LFS pointer, an archive or another framework's format.
  signatures:
    - 'PytorchStreamReader failed (?:reading|locating)'
    - 'failed finding central directory'
    - 'unexpected EOF, expected \d+ more bytes'
    - 'unexpected EOF\. The file might be corrupted'
    - 'UnpicklingError: invalid load key'
    - 'Invalid magic number; corrupt file'
    - 'Unsupported operand (?:118|60|123)\b'
    - 'storage has wrong (?:byte )?size'
    - 'Error while deserializing header'
    - 'Unable to load weights from (?:pytorch )?checkpoint file'
    - 'You seem to have cloned a repository without having git-lfs installed'
    - 'invalid hash value \(expected'
    - 'SHA256 checksum does not (?:not )?match'
    - 'Unable to open table file'
    - 'not an sstable \(bad magic number\)'
    - 'Checksum does not match: stored'
    - 'Failed to parse NetParameter file: \S{0,300}\.caffemodel'
    - 'Can''t parse message of type "caffe\.NetParameter"'
    - 'Invalid NDArray file format'
    - 'INVALID_PROTOBUF'
  steps:
    - do: An `.h5` file holds Keras weights, which `torch.load` cannot read. Load it with Keras, or get the PyTorch weights.
      when: {text: 'invalid load key, ''H'''}
      final: true
    - do: The file is a gzip archive. Extract it, and load the model file inside.
      when: {text: 'invalid load key, .\\x1f'}
      final: true
    - do: The file is a Git LFS pointer. Run `git lfs install` and `git lfs pull` in its repository.
      when: {text: 'invalid load key, ''v'''}
      final: true
    - do: The file is a saved web page, such as a login or warning page. Download it again in a browser.
      when: {text: 'invalid load key, ''<'''}
      final: true
    - do: For a TensorFlow checkpoint, pass the prefix, such as `model.ckpt-1000`, and not its folder or a `.data-*` file.
      when: {text: 'open table file|not an sstable'}
    - Compare the file's size or checksum with its source. If they differ, delete it, also from any download cache, and fetch it again.
    - do: A file of a few hundred bytes is a Git LFS pointer or an error page. For a pointer, run `git lfs install` and `git lfs pull`.
      when: {not_text: 'invalid load key, .(?:\\x1f|v|<).|unexpected EOF, expected \d+ more bytes'}
    - do: 'Run `file FILE` to see what it is. Extract a `.tar.gz` first, and give each format to its own loader: `torch.load` cannot read `.h5`, JSON or TensorFlow files.'
      when: {not_stack: [caffe, tensorflow, tf1], not_text: 'invalid load key, .(?:\\x1f|v|<).|unexpected EOF, expected \d+ more bytes'}
    - do: If your own run wrote it, use the checkpoint before it, and check that the disk was not full and that only one process writes the file.
      when: {not_text: 'invalid load key, .(?:\\x1f|v|<).'}
  ask: ['the file''s name and size, and where it came from']
  examples:
    match:
      - 'RuntimeError: PytorchStreamReader failed reading zip archive: failed finding central directory'
      - 'safetensors_rust.SafetensorError: Error while deserializing header: HeaderTooLarge'
    no_match:
      - 'RuntimeError: PytorchStreamWriter failed writing file data/4: file write failed'

- id: checkpoint-cut-short
  kind: checkpoint
  title: the model file is empty, cut short or in another format
  explanation: The loader could not make sense of the file, which is typical after an interrupted download or save.
  when: {frames: 'torch/serialization\.py in (?:_legacy_)?_?load|in load_(?:model|weights|checkpoint|graph)', not_frames: '_utils/fetch\.py|in _*getitem|data_?sets?\w{0,12}\.py'}
  signatures:
    - 'EOFError'
    - 'pickle data was truncated'
    - 'file signature not found'
    - 'truncated file: eof'
    - 'BadZipFile'
    - 'DecodeError: (?:Error parsing message|Truncated message)'
    - 'unpickling stack underflow'
  steps:
    - Compare the file's size or checksum with its source. If they differ, delete it and fetch it again; in a Git clone, run `git lfs pull`.
    - Run `file FILE` to check that it is in the format that this loader reads, and not an archive or a saved web page.
    - If your own run wrote it, use the checkpoint before it, and make sure that no process reads the file while another writes it.
  ask: ['the file''s name and size, and where it came from']
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "predict.py", line 12, in main
          File "/venv/lib/python3.10/site-packages/torch/serialization.py", line 69, in load
          File "/venv/lib/python3.10/site-packages/torch/serialization.py", line 126, in _legacy_load
        EOFError: Ran out of input
    no_match:
      - |
        Traceback (most recent call last):
          File "/usr/lib/python3.10/multiprocessing/spawn.py", line 12, in spawn_main
          File "/usr/lib/python3.10/multiprocessing/spawn.py", line 69, in _main
        EOFError: Ran out of input

- id: weights-only-refusal
  kind: checkpoint
  title: '`torch.load` refused objects in the checkpoint that are not plain weights'
  explanation: Since PyTorch 2.6, `torch.load` defaults to `weights_only=True`, and rejects other Python objects because unpickling them can run code.
  when: {not_text: 'Unsupported operand (?:118|60|123)\b'}
  signatures:
    - 'Weights only load failed'
    - 'Unsupported global: GLOBAL'
    - 'WeightsUnpickler error'
    - 'Cannot use .{0,2}weights_only=True.{0,2} with (?:files saved in the legacy|TorchScript archives)'
  steps:
    - Update the library that loads the checkpoint, if the call is not your own. Many have adapted to the new default.
    - Allow the classes that the error names with `torch.serialization.add_safe_globals([...])` before loading.
    - do: Only if you trust the file, pass `weights_only=False`, or set `TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD=1` where you cannot change the call.
      tried: 'weights_only ?= ?False'
  ask: [versions]
  link: https://docs.pytorch.org/docs/stable/notes/serialization.html
  examples:
    match:
      - '_pickle.UnpicklingError: Weights only load failed. This file can still be loaded, to do so you have two options'
    no_match:
      - '_pickle.UnpicklingError: invalid load key, ''v''.'

- id: state-dict-prefix
  kind: checkpoint
  title: the checkpoint's keys differ from the model's by a wrapper's prefix
  explanation: '`DataParallel` and DDP put `module.` before every key, and `torch.compile` puts `_orig_mod.`. One side has such a prefix and the other does not.'
  when: {text: 'key(?:\(s\) in state_dict:)? .(?:module|_orig_mod)\.', not_text: '(?s)\A(?=.*Missing key\(s\) in state_dict: .module\.).*Unexpected key\(s\) in state_dict: .module\.'}
  signatures:
    - '(?:Missing|Unexpected) key\(s\) in state_dict: .?(?:module|_orig_mod)\.'
    - 'Missing key\(s\) in state_dict'
    - 'unexpected key .module\.'
  steps:
    - do: Strip the prefix before loading, with `torch.nn.modules.utils.consume_prefix_in_state_dict_if_present(state, "module.")`, or `"_orig_mod."`.
      when: {text: 'unexpected key(?:\(s\) in state_dict:)? .(?:module|_orig_mod)\.'}
    - do: Load the weights before wrapping or compiling the model, or into `model.module`.
      when: {text: 'Missing key\(s\) in state_dict: .(?:module|_orig_mod)\.'}
    - If the names still differ, build the model with the same config as the run that saved it. Avoid `strict=False`, which would silently load nothing here.
  ask: [where the checkpoint came from]
  link: https://docs.pytorch.org/tutorials/beginner/saving_loading_models.html
  examples:
    match:
      - |
        RuntimeError: Error(s) in loading state_dict for Net:
            Missing key(s) in state_dict: "fc.weight".
            Unexpected key(s) in state_dict: "module.fc.weight".
    no_match:
      - |
        RuntimeError: Error(s) in loading state_dict for Net:
            Missing key(s) in state_dict: "head.weight".

- id: state-dict-keys-mismatch
  kind: checkpoint
  title: the checkpoint and the model have different parameter names
  explanation: The weights were probably saved from another architecture, config or version of the code.
  signatures:
    - 'Missing key\(s\) in state_dict'
    - 'Unexpected key\(s\) in state_dict'
    - 'unexpected key ".{1,200}" in state_dict'
    - 'missing keys in state_dict'
    - 'Missing key in checkpoint state_dict'
    - 'KeyError: [''"][\w.]{1,200}\.(?:weight|bias|running_mean|qweight|weight_scale|input_scale|g_idx)[''"]'
    - 'KeyError: [''"](?:model\.)?layers\.\d+\.'
    - 'Following weights were not initialized from checkpoint'
    - 'There is no module or parameter named'
    - '\.pt is not compatible with \S+\.(?:cfg|yaml)'
    - 'KeyError: [''"][\w.]{1,200}\.(?:weight_(?:orig|u|v|g)|running_var|num_batches_tracked|in_proj_weight)[''"]'
  symptoms:
    - 'missing keys.{0,40}(?:load|state.dict)'
  steps:
    - do: '`total_ops` and `total_params` are counters that `thop` leaves on a model. Profile a `copy.deepcopy` of the model, or load with `strict=False`.'
      when: {text: '"(?:[\w.]+\.)?total_ops"'}
      final: true
    - do: '`num_batches_tracked` came with PyTorch 0.4.1. Update PyTorch, or delete those keys before loading.'
      when: {text: 'unexpected key[^\n]{0,100}num_batches_tracked'}
    - Use the config, model options and code version that belong to these weights.
    - do: Print a few keys of the checkpoint and of the model side by side. If they differ only by a prefix, rename them; if the weights sit under a key such as `"model"` or `"state_dict"`, load that entry.
      when: {not_stack: [vllm, sglang], not_text: 'unexpected key[^\n]{0,100}num_batches_tracked'}
    - do: Check that the checkpoint is the full model, and not an adapter or a quantized export that this loader does not support.
      when: {stack: [peft, vllm, sglang, bitsandbytes], text: 'lora|adapter|quantiz|awq|gptq|[48].?bit'}
    - do: If you changed the model on purpose, load the matching part with `load_state_dict(state, strict=False)` and check the keys that it reports. The other layers stay untrained.
      when: {not_stack: [vllm, sglang], not_frames: 'convert'}
      tried: 'strict ?= ?False'
  ask: [command, where the checkpoint came from]
  link: https://docs.pytorch.org/tutorials/beginner/saving_loading_models.html
  examples:
    match:
      - |
        RuntimeError: Error(s) in loading state_dict for Net:
            Missing key(s) in state_dict: "head.weight", "head.bias".
    no_match:
      - 'KeyError: ''weight_decay'''

- id: checkpoint-shape-mismatch
  kind: checkpoint
  title: a layer has another size in the checkpoint than in the model
  explanation: The model was probably built with other settings or another version of the code than the saved one.
  signatures:
    - 'Incorrect weights shape for'
    - 'size mismatch for \S+: copying a param'
    - 'copying a param (?:with shape|of) torch\.Size'
    - 'While copying the parameter named'
    - 'Trying to set a tensor of shape .{1,200} this looks? incorrect'
    - 'You set .?ignore_mismatched_sizes.? to .?False'
    - 'Cannot load .{0,200}because \S+ expected shape'
    - 'Assign requires shapes of both tensors to match'
    - 'is not compatible with supplied shape'
    - 'Received incompatible tensor with shape .{1,100} when attempting to restore'
    - 'Cannot assign (?:value )?to variable .{1,200}shape'
    - 'Shape mismatch in layer #\d+'
    - 'Layer #\d+ \(named .{1,200}has shape'
    - 'Cannot copy param \d+ weights from layer'
    - 'target_blobs\[j\]->\w+\(\) == source_layer\.blobs'
    - 'Variable Shape not match'
    - 'Shape not matching: the Program requires a parameter'
    - 'Failed loading Parameter .{1,200}shape incompatible'
  steps:
    - do: The vocabularies differ. Add the same tokens as in training, and resize the embedding before loading (in transformers, `model.resize_token_embeddings(len(tokenizer))`).
      when: {text: 'size mismatch for \S*(?:wte|embed_tokens|word_embeddings|lm_head)\b', not_stack: [vllm, sglang]}
    - To use the model as it was trained, build it with the config and code version that belong to the checkpoint. Check the setting that sizes the layer in the message, such as the classes or the vocabulary.
    - do: To fine-tune a model that you changed on purpose, delete the mismatched entries from the state dict and load the rest with `strict=False`, so that those layers start afresh.
      when: {not_stack: [tensorflow, tf1, keras, caffe, paddle, mxnet, jax, vllm, sglang]}
    - do: If tokens were added, call `model.resize_token_embeddings(len(tokenizer))` before loading. For a new head, pass `ignore_mismatched_sizes=True` to `from_pretrained`.
      when: {stack: [transformers, peft, diffusers], not_text: 'size mismatch for \S*(?:wte|embed_tokens|word_embeddings|lm_head)\b', not_stack: [vllm, sglang, diffusers], text: 'token|embed|classifier|num_labels'}
    - do: To start a new model, use an empty output folder, so that no old checkpoint is restored. To fine-tune, leave the changed layers out of the restore.
      when: {stack: [tensorflow, tf1, keras, paddle, mxnet, jax], text: '(?<!pre)(?<!pre-)train(?!ed)|fine.?tun|backward|训练|微调'}
    - do: To fine-tune, rename the changed layer in the prototxt, so that Caffe starts it afresh. Check the input's channels and size too.
      when: {stack: [caffe]}
  ask: [config]
  examples:
    match:
      - |
        RuntimeError: Error(s) in loading state_dict for Net:
            size mismatch for fc.weight: copying a param with shape torch.Size([1000, 512]) from checkpoint, the shape in current model is torch.Size([10, 512]).
    no_match:
      - 'RuntimeError: size mismatch, m1: [4 x 512], m2: [256 x 10]'

- id: checkpoint-holds-empty-shards
  kind: checkpoint
  title: sharded weights were saved or loaded without being gathered
  explanation: Under ZeRO-3 or FSDP each process holds only a slice of every parameter, and the parameter itself looks empty.
  when: {text: 'torch\.Size\(\[0\]\)'}
  signatures:
    - 'copying a param with shape torch\.Size\(\[0\]\)'
    - 'the shape in current model is torch\.Size\(\[0\]\)'
    - 'Trying to set a tensor of shape torch\.Size\(\[0\]\)'
  steps:
    - do: If the checkpoint folder has `zero_to_fp32.py` and a `global_step*` folder, run that script to rebuild the full weights.
      when: {not_text: 'current model is torch\.Size\(\[0\]\)'}
    - do: Save with `trainer.save_model()` on every rank, with `stage3_gather_16bit_weights_on_model_save` set to true for ZeRO-3, or a full state dict for FSDP.
      when: {not_text: 'current model is torch\.Size\(\[0\]\)'}
    - do: Load extra weights inside `deepspeed.zero.GatheredParameters(params, modifier_rank=0)`, or before the model is partitioned.
      when: {text: 'current model is torch\.Size\(\[0\]\)'}
    - If the model fits, use ZeRO stage 2, which keeps parameters whole.
  ask: [config, versions]
  link: https://deepspeed.readthedocs.io/en/latest/model-checkpointing.html
  examples:
    match:
      - |
        RuntimeError: Error(s) in loading state_dict for LlamaForCausalLM:
            size mismatch for lm_head.weight: copying a param with shape torch.Size([0]) from checkpoint, the shape in current model is torch.Size([32000, 4096]).
    no_match:
      - 'RuntimeError: size mismatch for fc.bias: copying a param with shape torch.Size([5]) from checkpoint, the shape in current model is torch.Size([2]).'

- id: checkpoint-device-absent
  kind: checkpoint
  title: the checkpoint was saved on a GPU that this run does not have
  explanation: '`torch.load` puts each tensor back on the device that it was saved from, unless told otherwise.'
  signatures:
    - 'Attempting to deserialize object on (?:a )?CUDA device'
    - 'don''t know how to restore data location of'
  steps:
    - do: Load with `torch.load(path, map_location="cpu")`, then move the model to the device that you want.
      tried: 'map_location'
    - If you meant to use a GPU, check `torch.cuda.is_available()` and `CUDA_VISIBLE_DEVICES`.
  link: https://docs.pytorch.org/docs/stable/generated/torch.load.html
  examples:
    match:
      - 'RuntimeError: Attempting to deserialize object on a CUDA device but torch.cuda.is_available() is False.'
    no_match:
      - 'RuntimeError: No CUDA GPUs are available'

- id: checkpoint-needs-original-code
  kind: checkpoint
  title: the checkpoint refers to code that cannot be imported here
  explanation: A file that holds a whole pickled model stores only the names of its classes, so loading it needs the same modules as saving did.
  when: {frames: 'torch/serialization\.py in (?:_legacy_load|_load|load|find_class)'}
  signatures:
    - 'No module named'
    - 'Can''t get attribute '''
  steps:
    - Load it from the root of the project that saved it, at the same version, or add that folder to `PYTHONPATH`. If the missing name belongs to a library, install the version that saved the file.
    - For a portable file, load it there once and save `model.state_dict()` instead.
  ask: [where the checkpoint came from, versions]
  link: https://docs.pytorch.org/tutorials/beginner/saving_loading_models.html
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "predict.py", line 12, in main
          File "/venv/lib/python3.10/site-packages/torch/serialization.py", line 69, in load
          File "/venv/lib/python3.10/site-packages/torch/serialization.py", line 126, in _load
        ModuleNotFoundError: No module named 'networks'
    no_match:
      - |
        Traceback (most recent call last):
          File "predict.py", line 12, in <module>
        ModuleNotFoundError: No module named 'networks'

- id: checkpoint-layout-unexpected
  kind: checkpoint
  title: the checkpoint is laid out differently from what the code expects
  explanation: A PyTorch file may hold a whole model, a bare state dict, or a dictionary with the weights under a key, and each is loaded differently.
  signatures:
    - '''(?:collections\.)?OrderedDict'' object has no attribute ''(?:eval|to|cuda|float|half|train|parameters|state_dict|load_state_dict|modules)'''
    - '''dict'' object has no attribute ''(?:eval|state_dict|load_state_dict|parameters)'''
    - '''collections\.OrderedDict'' object is not callable'
    - 'Expected state_dict to be dict-like'
    - '''(?:DataParallel|DistributedDataParallel|Model|Sequential|ResNet)'' object has no attribute ''copy'''
    - 'KeyError: ''(?:state_dict|\w{1,30}(?<!optimizer)_state_dict|model_state|pytorch-lightning_version)'''
  steps:
    - 'See what the file holds: print its `type` after `torch.load`, and its keys if it is a dictionary.'
    - For a state dict, build the model first and call `model.load_state_dict(state)`, taking `state` from its key if it is nested. For a whole model, use it directly or take its `.state_dict()`.
    - Check that the file was made for this script and this version of the project.
  ask: [where the checkpoint came from]
  link: https://docs.pytorch.org/tutorials/beginner/saving_loading_models.html
  examples:
    match:
      - 'AttributeError: ''collections.OrderedDict'' object has no attribute ''eval'''
    no_match:
      - 'AttributeError: ''collections.OrderedDict'' object has no attribute ''append'''

- id: checkpoint-format-version
  kind: checkpoint
  title: the model file is in a format that this loader or version does not read
  explanation: It was saved by another version of the library, or is meant for another loading function.
  signatures:
    - 'is a zip archive ?\(did you mean to use torch\.jit\.load'
    - 'Attempted to read a PyTorch file with version'
    - 'PytorchStreamReader failed locating file constants\.pkl'
    - 'File format not supported: filepath='
    - 'Keras 3 only supports V3'
    - 'bad marshal data \(unknown type code\)'
    - 'Unrecognized keyword arguments:? (?:passed to \w+: )?.{0,3}(?:batch_shape|groups|time_major)'
    - 'appears to be an Ultralytics YOLOv5 model originally trained'
    - 'Unsupported model IR version'
  steps:
    - do: PyTorch before 1.6 cannot read the zip format. Upgrade, or save again with `torch.save(obj, path, _use_new_zipfile_serialization=False)`.
      when: {text: 'is a zip archive'}
    - do: '`torch.jit.load` reads only TorchScript. Use `torch.load` for an ordinary checkpoint, and `torch.export.load` for an exported program.'
      when: {text: 'constants\.pkl'}
    - do: For a Keras 2 model under Keras 3, install `tf-keras` and set `TF_USE_LEGACY_KERAS=1`, or wrap a SavedModel in `keras.layers.TFSMLayer` for inference.
      when: {text: 'File format not supported|Keras 3 only|time_major|to \w+: ..groups'}
    - Load it with the library version that saved it, or save it again there in a form that this version reads.
  ask: [versions, where the checkpoint came from]
  examples:
    match:
      - 'RuntimeError: best.pth is a zip archive (did you mean to use torch.jit.load()?)'
    no_match:
      - 'zipfile.BadZipFile: File is not a zip file'

- id: optimizer-state-mismatch
  kind: checkpoint
  title: the saved optimizer state does not fit this run
  explanation: Resuming needs the same optimizer over the same trainable parameters as the run that saved it.
  signatures:
    - 'loaded state dict contains a parameter group that doesn''t match'
    - 'loaded state dict has a different number of parameter groups'
    - 'KeyError: ''(?:exp_avg|exp_avg_sq|momentum_buffer)'''
    - 'param ''initial_lr'' is not specified in param_groups'
    - 'If capturable=False, state_steps should not be CUDA tensors'
    - 'Optimizer weight shape .{1,80} not compatible with provided'
    - 'You are trying to restore a checkpoint from a legacy Keras optimizer'
    - 'The checkpoint being loaded used a DP world size of'
  steps:
    - do: Resume with the same optimizer, frozen layers and parameter groups as before, and load the optimizer's state before creating the scheduler.
      when: {not_text: 'capturable=False|DP world size'}
    - do: This is a bug of PyTorch 1.12.0. Upgrade to 1.12.1 or later.
      when: {text: 'capturable=False'}
    - do: Resume on the same number of GPUs, or convert the checkpoint with DeepSpeed's `ds_to_universal.py`.
      when: {text: 'DP world size'}
    - do: If you changed the setup on purpose, load only the model's weights and start with a fresh optimizer.
      when: {not_text: 'capturable=False'}
  ask: [changes, command]
  examples:
    match:
      - 'ValueError: loaded state dict contains a parameter group that doesn''t match the size of optimizer''s group'
    no_match:
      - 'ValueError: optimizer got an empty parameter list'

- id: resume-state-missing
  kind: checkpoint
  title: the path holds no training state to resume from
  explanation: Resuming needs the optimizer and trainer state as well as the weights, and a final or exported model does not have them.
  signatures:
    - 'Can''t find a valid checkpoint at'
    - 'No valid checkpoint found in output directory'
    - 'Trying to restore (?:optimizer|training|learning rate scheduler) state but checkpoint contains only the model'
    - 'No such file or directory: .{0,300}(?:trainer_state\.json|optimizer\.(?:pt|bin)|scheduler\.(?:pt|bin))'
    - 'is finished, nothing to resume'
    - 'KeyError: ''(?:optimizer|optimizer_state_dict|optimizer_states)'''
  symptoms:
    - 'no valid checkpoint'
  steps:
    - Point the resume option at a checkpoint written during training, such as `checkpoint-500`, and check that its files are complete.
    - To go on from the weights alone, pass them as the starting model and leave the resume option out. Leave it out on a first run too.
    - do: Keep `save_only_model` off. With DeepSpeed, the checkpoint must hold its `global_step*` folder.
      when: {stack: [transformers, trl, deepspeed]}
  ask: [command, a listing of the checkpoint folder]
  examples:
    match:
      - 'ValueError: Can''t find a valid checkpoint at out/final'
      - 'FileNotFoundError: [Errno 2] No such file or directory: ''out/checkpoint-5/optimizer.pt'''
    no_match:
      - 'ValueError: The passed save_path is not a valid checkpoint: out/model.ckpt'

- id: saved-variables-mismatch
  kind: checkpoint
  title: the checkpoint does not hold the variables that this model has
  explanation: The model was built with other layers, names or options than the one that was saved.
  signatures:
    - 'Key \S+ not found in checkpoint'
    - 'Tensor name "\S+" not found in checkpoint'
    - 'not found in checkpoint files?'
    - 'Some objects had attributes which were not restored'
    - 'Nothing except the root object matched a checkpointed value'
    - 'You are trying to load a weight file containing \d+ layers into a model with'
    - 'Layer count mismatch when loading weights'
    - 'Weight count mismatch for layer'
    - 'expects \d+ weights?(?:\(s\))?, but the saved weights have'
    - 'with a weight list of length \d+, but the layer was expecting'
    - 'expected \d+ variables, but received \d+ variables during loading'
    - 'objects could not be loaded'
    - 'Unable to load weights saved in HDF5 format into a subclassed Model'
    - 'Parameter ''?\S+ is missing in file'
  steps:
    - Build the model with the same config, code and library version as the run that saved it. For a new model, use an empty output folder, so that no old checkpoint is picked up.
    - do: List what was saved with `tf.train.list_variables(path)` and compare the names. If only optimizer slots such as `/Adam` or new layers are missing, restore just the other variables.
      when: {text: 'not found in checkpoint|not restored|checkpointed value'}
    - do: Call `tf.compat.v1.reset_default_graph()` before building the model again in one process, or its names get suffixes such as `_1`.
      when: {text: '_\d+/\S{1,200} not found in checkpoint|ipython|jupyter|spyder', not_text: 'not restored|checkpointed value'}
    - do: Build the model, or call it once on a batch, before loading its weights.
      when: {not_text: 'not found in checkpoint', text: 'not restored|not (?:yet )?(?:been )?(?:built|created)|subclass|expecting 0|0 layers'}
  ask: [config, where the checkpoint came from]
  examples:
    match:
      - 'tensorflow.python.framework.errors_impl.NotFoundError: Key dense_1/bias not found in checkpoint'
    no_match:
      - 'tensorflow.python.framework.errors_impl.NotFoundError: Op type not registered ''Foo'' in binary'

- id: keras-custom-object-unknown
  kind: checkpoint
  title: the saved Keras model uses a custom object that is not registered
  explanation: The file stores only the names of custom layers, losses and metrics, so they must be supplied when it is loaded.
  when: {not_stack: [caffe]}
  signatures:
    - 'Unknown (?:layer|metric function|loss function|activation function|initializer|regularizer) ?: ?[''{]{0,2}\w'
    - 'Please ensure this object is passed to the .?custom_objects'
    - 'Could not locate (?:class|function) '''
    - 'Unable to restore (?:custom object of|a layer of class)'
  steps:
    - 'Pass it when loading, as in `load_model(path, custom_objects={"Name": Name})`, under the name that the error gives.'
    - do: If it is a loss or metric and you only need predictions, load with `compile=False`.
      when: {not_text: 'Unknown layer'}
    - If the name is one of Keras's own, load with the same Keras package and version that saved the file.
  ask: [versions]
  link: https://keras.io/guides/serialization_and_saving/
  examples:
    match:
      - 'ValueError: Unknown loss function:dice_loss'
    no_match:
      - 'F0101 10:00:00.000000 100 layer_factory.hpp:81] Check failed: registry.count(type) == 1 (0 vs. 1) Unknown layer type: Dice'

- id: keras-config-not-serializable
  kind: checkpoint
  title: Keras could not write the model's architecture
  explanation: Saving a whole model stores every layer's config as JSON, and one layer has no config or holds something that JSON cannot express.
  signatures:
    - 'Not JSON Serializable:'
    - 'TypeError: [''"(]{0,2}Not JSON Serializable'
    - 'must override .?get_config'
    - 'Unable to serialize .{1,300} to JSON\. Unrecognized type'
    - 'Saving the model to HDF5 format requires the model to be a Functional model'
  steps:
    - Save only the weights, with `model.save_weights(...)` or `save_weights_only=True` in `ModelCheckpoint`, and rebuild the model in code.
    - Give each custom layer a `get_config` that returns its constructor's arguments as plain Python values, not tensors or NumPy types.
  ask: [versions, traceback]
  link: https://keras.io/guides/serialization_and_saving/
  examples:
    match:
      - 'NotImplementedError: Layers with arguments in `__init__` must override `get_config`.'
    no_match:
      - 'TypeError: Object of type float32 is not JSON serializable'

- id: safetensors-cannot-store-tensor
  kind: checkpoint
  title: safetensors cannot store tensors that share memory or are not contiguous
  explanation: Tied weights and views need special handling in this format.
  signatures:
    - 'Some tensors share memory'
    - 'The weights trying to be saved contained shared tensors'
    - 'You are trying to save a non contiguous tensor'
    - 'Error while trying to find names to remove to save state dict'
  steps:
    - Use `safetensors.torch.save_model(model, path)` instead of `save_file`, or save `.clone().contiguous()` copies of the tensors.
    - 'With transformers 4, save in PyTorch''s format instead: `save_safetensors=False` for the trainer, or `safe_serialization=False` in `save_pretrained`.'
  ask: [versions]
  link: https://huggingface.co/docs/safetensors/torch_shared_tensors
  examples:
    match:
      - 'RuntimeError: Some tensors share memory, this will lead to duplicate memory on disk and potential differences when loading them again'
    no_match:
      - 'RuntimeError: unable to open shared memory object </torch_12_34> in read-write mode'

- id: checkpoint-folder-missing
  kind: checkpoint
  title: the checkpoint path has no existing folder or no file name
  explanation: Saving does not create folders, and the file needs a name before its extension.
  signatures:
    - 'Parent directory .{1,300} does not exist'
    - 'Parent directory of .{1,300} doesn''t exist, can''t save'
    - 'invalid file name:'
    - 'NotFoundError: Could not find directory \S{0,200}(?:model|checkpoint|ckpt|train|log|output|export|sav)'
    - 'Unable to (?:synchronously )?create file \(unable to open file: .{0,400}errno = 2,'
  steps:
    - Create the folder first, for example with `os.makedirs(folder, exist_ok=True)`, or pass the absolute path of an existing one.
    - Print the path before it is used, and check that no setting in it, such as the run's name, is empty.
  ask: [command]
  examples:
    match:
      - 'RuntimeError: Parent directory runs/exp1 does not exist.'
    no_match:
      - 'FileNotFoundError: [Errno 2] No such file or directory: ''runs/exp1/notes.txt'''

- id: darknet-weights-mismatch
  kind: checkpoint
  title: the Darknet weights do not fit the cfg file
  explanation: A `.weights` file is a bare list of numbers, and it ran out before the network was filled.
  when: {frames: 'in load_(?:darknet_)?weights|in load_conv(?:_bn)?', text: 'darknet|yolo'}
  signatures:
    - 'is invalid for input (?:of size|with) \d+'
    - 'cannot reshape array of size \d+ into shape'
    - 'buffer is too small for requested array'
  steps:
    - Use the very cfg that the weights were trained with, including `classes` and `filters`. Backbone-only weights need their cutoff layer.
    - Compare the file's size with its source, and download it again if it is short.
    - If the weights came from another Darknet version or a converter, check that both sides use the same header length.
  ask: [command, where the checkpoint came from]
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "yolo/detect.py", line 12, in main
          File "yolo/models.py", line 69, in load_darknet_weights
        RuntimeError: shape '[256, 128, 3, 3]' is invalid for input of size 5120
    no_match:
      - |
        Traceback (most recent call last):
          File "yolo/detect.py", line 12, in main
          File "yolo/models.py", line 69, in forward
        RuntimeError: shape '[1, 3, 85, 13, 13]' is invalid for input of size 5120
