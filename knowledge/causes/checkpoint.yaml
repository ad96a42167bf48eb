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
    - 'Requested the deserialization of a .?Lambda.? layer'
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
    - do: '`No training configuration found` is only a warning, and the model predicts as it is. To train it further, call `model.compile(...)` after loading.'
      when: {text: 'No training configuration found in', not_message: 'Error|Exception'}
      final: true
    - do: If you trust the file, load it with `load_model(path, safe_mode=False)`. Its `Lambda` layer holds Python code, which Keras refuses by default.
      when: {text: 'Requested the deserialization of a .?Lambda'}
      tried: 'safe_mode'
      final: true
    - do: The model is in a newer ONNX format than this runtime reads. Upgrade `onnxruntime`, or export again with an older `onnx`.
      when: {text: 'Unknown model file format version|Unsupported model IR version'}
      final: true
      topic: onnxruntime-version
    - do: A SavedModel accepts only the calls that were traced before saving. Match one of the listed options exactly, in shape, type and nesting (a tuple is not a list), or rebuild the model in code and load its weights.
      when: {text: 'Could not find matching (?:concrete )?function'}
      final: true
    - do: This checkpoint stores variables by name, as TensorFlow 1's `Saver` does. Read them with `tf.train.load_checkpoint`, and give them to the matching layers with `set_weights`.
      when: {text: 'not supported from name-based checkpoints'}
      final: true
    - do: Create the `Saver` after the model is built and in the same graph, and check that the scope or list given to it matches some variables.
      when: {text: 'No variables to save'}
    - do: 'Delete the `running_mean` and `running_var` entries that the error lists, or use PyTorch 0.3, which saved these weights: `InstanceNorm` stopped keeping them in 0.4.'
      when: {text: 'Unexpected running stats buffer'}
      final: true
    - do: Two layers or weights have the same name, which HDF5 does not allow. Give each its own `name`, or save in another format.
      when: {text: 'create \w+ \(name already exists\)'}
      final: true
    - do: Load it with `tf.keras.models.load_model`, not `tf.saved_model.load`, whose result has no Keras methods.
      when: {message: '_UserObject. object has no attribute .(?:predict|summary|fit|compile|evaluate|layers)'}
      final: true
    - do: Call the model once on a batch of real input before saving it, so that its input shapes are known.
      when: {text: 'because the input shapes?'}
      final: true
    - do: Run `saved_model_cli show --dir MODEL`, and pass the tags that it lists to the loader. A TF Hub module has none, so pass `tags=[]`.
      when: {text: 'MetaGraphDef associated with tags'}
      final: true
    - do: The model file does not parse. Compare its size with the source and download it again if it is smaller; a few hundred bytes mean a Git LFS pointer.
      when: {message: '\bDecodeError|Cannot parse|complete or damaged|valid Flatbuffer|model identifier|protobuf|in the archive', not_phase: [saving]}
      topic: download-again
    - do: If the file was downloaded, compare its size with the source, and fetch it again if it is smaller. Check that the disk has room for it.
      when: {text: 'corrupt|damaged|损坏', not_frames: '\.py', not_phase: [saving]}
      topic: download-again
    - do: The file ends early. Download or copy it again, wait until that has finished, and compare its size with the source.
      when: {text: 'truncated file: eof|in load_darknet_weights[\s\S]{0,300}invalid for input of size 0\b'}
      topic: download-again
    - do: Set `save_safetensors=False` in the training arguments (transformers 4), since safetensors cannot store tied weights.
      when: {text: 'tied (?:weights|embeddings)|shared tensors', not_text: 'save_safetensors|tensors share memory', versions: {transformers: '>=4.28,<5'}}
    - do: If the checkpoint is sharded by ZeRO-3 or FSDP, save through the trainer on every rank, and resume on the same number of GPUs with the whole checkpoint folder.
      when: {stack: [deepspeed, fsdp], not_message: 'size mismatch|weights.only', not_text: 'weights_only'}
    - do: Create the folder that the checkpoints go to before the run, or set that option to the absolute path of an existing one.
      when: {message: 'Could not find directory|Failed to (?:rename|create)'}
    - do: As a way round, save only the weights, with `model.save_weights(...)` or `save_weights_only=True` in `ModelCheckpoint`, and rebuild the model in code to load them.
      when: {stack: [keras], phase: [saving], not_message: 'No such file|NotFoundError|get_config|JSON'}
    - do: Pass the config and model options that these weights were trained with, including the backbone and the number of classes. If the listed keys differ only by `module.`, strip that prefix before `load_state_dict`.
      when: {text: 'in loading state_dict|size mismatch', not_text: 'key\(s\)|copying|running stats'}
      topic: same-config
    - do: The folder to resume from holds no checkpoint. Delete what an earlier run left there, or pass one that holds a saved checkpoint.
      when: {message: 'empty sequence|list index out of range', frames: 'in \w{0,20}(?:restore|resume|latest|last)_(?:checkpoint|ckpt)'}
    - do: Pass the path as a string, with `str(path)`. Python 3.5 and some loaders do not take `pathlib` paths.
      when: {message: '(?:Posix|Windows)Path'}
    - do: If Keras cannot rebuild a SavedModel that you only need for inference, load it with `tf.saved_model.load`.
      when: {text: 'saved_?model', frames: 'keras/saving/\S{1,40} in load', not_message: 'No such file|not exist'}
    - do: Try the same command with weights that this very code has just saved, or with the project's current release of them. If those load, yours come from other model options or another version of the code or framework, so load them with that.
      when: {not_phase: [saving], not_message: 'key\(s\)|size mismatch|copying|NotFound|No such file|Decode|EOF|(?:Posix|Windows)Path|empty sequence', not_text: 'key\(s\)|size mismatch|corrupt|损坏', text: 'load|restor|resum|加载'}
      topic: same-config
    - do: List the folder that the error names. If the file is missing, download it as the README describes or train first; if it is there, check its size, and whether the option takes the file, its folder or the whole run's folder.
      when: {text: '\bno (?:model|checkpoint|weights)(?: file)? (?:was )?found|(?:model|checkpoint|weights) file [^\n]{0,150}(?:cannot be opened|not found|not exist)|No such file or directory', not_phase: [saving]}
    - do: Check that the output folder exists and is writable. With several machines, it must be on a disk that they all share.
      when: {phase: [saving], message: 'No such file|NotFound'}
  ask: [traceback, versions, command]
  examples:
    match:
      - 'ValueError: Model <Net> cannot be saved because the input shapes have not been set.'
      - 'I can''t resume after the third epoch.'
    no_match:
      - 'ValueError: Input 0 of layer dense is incompatible with the layer'

- id: checkpoint-not-found
  kind: checkpoint
  title: no weights are at the path that the loader was given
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
    - '''NoneType'' object has no attribute ''(?:all_)?model_checkpoint_paths?'''
  steps:
    - do: If the file is there, move the project and its weights to a path that holds only ASCII characters. Many native loaders on Windows cannot open others.
      when: {os: [windows], message: '[A-Z]:[\\/][^\s"]{0,120}[^\x00-\x7f]'}
    - do: Look in the checkpoint folder for the text file `checkpoint` and the `.index` and `.data-*` files that it names. If they are missing, download the pretrained model or train first; if they are there, correct the folder option or the paths inside `checkpoint`.
      when: {message: 'save_path when it is None|model_checkpoint_path|Couldn.t find .checkpoint. file'}
      topic: get-weights
    - do: If {{folder}} is empty or half downloaded, delete it and fetch or train the model again. The loader found no trained checkpoint in it.
      when: {message: 'find trained model (?:at|in model_dir:) (?P<folder>[^\s,]{0,150}[\w/])'}
      topic: get-weights
    - do: List the checkpoint's folder. If it holds files such as `model.ckpt-1000.index`, pass their prefix `model.ckpt-1000`, with the step number and no extension; if it does not, correct the path, download the weights or train first.
      when: {message: 'not a valid checkpoint|any matching files'}
    - do: If this is the first training run, turn off the option that restores or resumes, since no checkpoint exists yet.
      when: {frames: '\btrain\w{0,20}\.py|in train\b', text: 'resum|restore|continue.train', not_message: 'pre.?train|imagenet|vgg|resnet'}
    - do: See whether {{file}} is at that path, seen from the folder where you run the command. If it is elsewhere or named differently, pass its absolute path; if it is nowhere, download it from the README's link or run the training that writes it.
      when: {message: '(?<![\w.-])(?P<file>\w[\w.-]{0,80}\.(?:pth\.tar|pth?|ckpt|safetensors|weights|caffemodel|pdparams|params|onnx|h5|hdf5|pkl|t7|bin|npy))\b'}
      topic: get-weights
    - do: List the folder that the error names, from where you run the command. If the weights are elsewhere or named differently, pass their absolute path; if there are none, download them as the README describes or finish the training that writes them.
      when: {not_message: '\.(?:pth?|ckpt|safetensors|weights|caffemodel|pdparams|params|onnx|h5|hdf5|pkl|t7|bin|npy)\b|is None|model_checkpoint_path|valid checkpoint|matching files|trained model (?:at|in)'}
      topic: get-weights
    - do: If your own training was to write the file, list its output folder and pass the exact name that is there. The run name or epoch may differ, or nothing was saved yet.
      when: {not_message: 'pre.?train|imagenet', not_text: '\bdownloaded\b|下载了|下下来|下载好'}
      topic: list-folder
  ask: [command, a listing of the model folder]
  examples:
    match:
      - 'FileNotFoundError: [Errno 2] No such file or directory: ''runs/best.pth'''
      - 'ValueError: Can''t load save_path when it is None.'
    no_match:
      - 'FileNotFoundError: [Errno 2] No such file or directory: ''data/train.csv'''

- id: checkpoint-path-wrong
  kind: checkpoint
  title: no weights file is at the path that the loader was given
  when: {frames: 'torch/serialization\.py in load|in load_(?:checkpoint|weights|model|pretrained)|in _?load_ckpt|in from_(?:pretrained|archive)', not_frames: '_utils/fetch\.py|in _*getitem|data_?sets?\w{0,12}\.py'}
  signatures:
    - '\[Errno 2\] No such file or directory'
    - '\[Errno 21\] Is a directory'
  steps:
    - do: Pass the weights file itself, such as `model.pth`, and not the folder that holds it. Do not unpack a `.pth` or `.pth.tar` file.
      when: {message: 'Is a directory'}
      final: true
    - do: Set the option that names the checkpoint. It is empty, so the loader was given no path.
      when: {message: 'directory: u?[''"]{2}'}
      final: true
    - See whether that file exists, from the folder where you run the command. If it is elsewhere, correct the path or pass an absolute one; if it is nowhere, download the weights as the README describes, or check that training got as far as saving.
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
  title: '`from_pretrained` did not find all of the model''s files under that name, locally or on the Hub'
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
    - do: Pass the absolute path of the model's folder, and check that it exists. A local path that does not exist is taken for a Hub name, which gives this error.
      when: {message: 'Repo id must|Incorrect path_or_model_id'}
      final: true
    - do: If the folder is your own checkpoint, load the tokenizer or processor from the base model, or add its files with `save_pretrained(folder)`. Training often saves only the model.
      when: {message: 'load (?:tokenizer|image processor|feature extractor)|(?:tokenizer|preprocessor)(?:_config)?\.json'}
    - do: If the folder holds only a LoRA adapter, load the base model and then `PeftModel.from_pretrained(base, folder)`, or save a full model after `merge_and_unload()`.
      when: {text: '\blora|peft|adapter', not_message: 'adapter_config|tokenizer'}
    - do: Point the adapter path at the folder that directly holds `adapter_config.json`, often a `checkpoint-N` subfolder. A fully fine-tuned model has none, and loads without PEFT.
      when: {message: 'adapter_config'}
    - For a local model, pass the absolute path of the folder that directly holds `config.json`, the weights and the tokenizer files, and download any of them that is missing.
    - do: For a Hub model, check the `owner/name` spelling and that no local folder has that name. If huggingface.co cannot be reached, download the model by hand and pass its folder.
      when: {not_message: '''(?:\.|/|[A-Z]:)'}
  ask: [command, a listing of the model folder]
  link: https://huggingface.co/docs/transformers/main_classes/model
  examples:
    match:
      - 'OSError: out/run1 does not appear to have a file named config.json.'
    no_match:
      - 'OSError: You are trying to access a gated repo.'

- id: checkpoint-file-damaged
  kind: checkpoint
  title: the file is incomplete, or not in the format that this loader reads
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
    - do: Run `git lfs install` and `git lfs pull` in the repository that holds the weights, or download them directly. Your file is only a Git LFS pointer.
      when: {text: 'invalid load key, ''v''|Unsupported operand 118|without having git-lfs'}
      final: true
    - do: Download the weights again in a browser. Your file is a saved web page, such as Google Drive's warning or a GitHub preview.
      when: {text: 'invalid load key, ''<''|Unsupported operand 60'}
      final: true
    - do: Pass the model's folder to `from_pretrained`, or the weights file to `torch.load`. The file that was given starts with `{`, so it is a JSON config.
      when: {text: 'invalid load key, ''\{''|Unsupported operand 123'}
      final: true
    - do: Convert the TensorFlow checkpoint to PyTorch first, or download PyTorch weights. `torch.load` cannot read `.ckpt.data-*` or `.ckpt.index` files, even renamed.
      when: {message: 'invalid load key', text: '\.ckpt\.(?:data-|index)'}
      final: true
    - do: Pass the checkpoint's prefix, such as `model.ckpt-1000`, and not its folder or one of the `.data-*`, `.index` and `.meta` files.
      when: {text: 'open table file|not an sstable'}
    - do: If the file is complete, upgrade to PyTorch 1.6 or later. Older releases cannot read the zip format in which most Hub weights are saved.
      when: {text: '\btorch\W{1,3}(?:0\.4|1\.[0-5])\b', message: 'Unable to load weights'}
      topic: torch-version
    - Compare the file's size with its source. If it is smaller, delete it, also from a download cache, and fetch it again (in a Git clone, `git lfs pull`). If it is whole, read it with the library and version that wrote it.
    - do: If your own run wrote the file, use the checkpoint before it. A save that is interrupted or meets a full disk leaves a short file, which cannot be repaired.
      when: {not_message: 'invalid load key|hash value|SHA256|table file|sstable', not_text: 'download|下载|\bwget |\bcurl '}
      topic: earlier-checkpoint
    - do: If downloading again changes nothing, see what the file is with `file PATH`. It may be an archive, a text file or another framework's format, or need the library version in the project's requirements.
      when: {message: 'invalid load key|magic number;'}
  ask: ['the file''s name and size, and where it came from']
  examples:
    match:
      - 'RuntimeError: PytorchStreamReader failed reading zip archive: failed finding central directory'
      - 'safetensors_rust.SafetensorError: Error while deserializing header: HeaderTooLarge'
    no_match:
      - 'RuntimeError: PytorchStreamWriter failed writing file data/4: file write failed'

- id: checkpoint-cut-short
  kind: checkpoint
  title: the model file was cut short while it was downloaded or saved
  when: {frames: 'torch/serialization\.py in (?:_legacy_)?_?load|in load_(?:model|weights|checkpoint|graph)|in from_pretrained', not_frames: '_utils/fetch\.py|in _*getitem|data_?sets?\w{0,12}\.py'}
  signatures:
    - 'EOFError'
    - 'pickle data was truncated'
    - 'file signature not found'
    - 'truncated file: eof'
    - 'BadZipFile'
    - 'DecodeError: (?:Error parsing message|Truncated message)'
    - 'unpickling stack underflow'
  steps:
    - do: Delete the model file, also from any download cache, and fetch it again; in a Git clone, run `git lfs pull`. Its size must equal that of the source.
      tried: 're-?download|download\w{0,3} (?:\w+ ){0,3}again|重新下载'
    - do: If your own run wrote the file, use the checkpoint before it. An interrupted save leaves a short file, which cannot be repaired.
      when: {not_frames: 'download|fetch|tarfile'}
      topic: earlier-checkpoint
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
  symptoms:
    - 'weights_only ?= ?True\W{1,3}(?:is now|by default|the default)'
  steps:
    - do: Upgrade `deepspeed`, whose newer releases load their checkpoints with `weights_only=False`.
      when: {stack: [deepspeed], text: 'deepspeed/runtime|deepspeed checkpoint', not_frames: '_load_rng_state'}
      topic: deepspeed-version
    - do: Upgrade `transformers`. Older releases cannot read their own `rng_state.pth` under PyTorch 2.6 and later.
      when: {frames: '_load_rng_state'}
      topic: transformers-version
    - do: If you trust the file, pass `weights_only=False` to `torch.load`, or set `TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD=1` where you cannot change the call.
      tried: 'weights_only ?= ?False'
    - do: To keep the safe loader, allow the classes that the error names with `torch.serialization.add_safe_globals([...])` before loading.
      when: {versions: {torch: '>=2.4'}}
    - do: Install `"torch<2.6"`, which loads such checkpoints by default.
      topic: torch-version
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
    - do: 'The weights were saved from `DataParallel` or DDP. Strip the prefix before loading: `{k.replace("module.", "", 1): v for k, v in state.items()}`, or `consume_prefix_in_state_dict_if_present(state, "module.")`.'
      when: {text: 'unexpected key(?:\(s\) in state_dict:)? .module\.'}
      final: true
      topic: key-prefix
    - do: 'The weights were saved from a compiled model. Strip the prefix before loading: `{k.replace("_orig_mod.", ""): v for k, v in state.items()}`.'
      when: {text: 'unexpected key(?:\(s\) in state_dict:)? ._orig_mod\.'}
      final: true
      topic: key-prefix
    - do: Load the weights before wrapping the model in `DataParallel`, DDP or `torch.compile`, or call `model.module.load_state_dict(...)`. They were saved without the wrapper's prefix.
      when: {text: 'Missing key\(s\) in state_dict: .(?:module|_orig_mod)\.'}
      topic: key-prefix
    - do: Load the entry that holds the weights, `torch.load(path)["{{entry}}"]`, and not the whole checkpoint.
      when: {text: 'Unexpected key\(s\) in state_dict: [^.]{0,150}"(?P<entry>\w{0,12}state_dict|model|net)"'}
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
  title: the names in the weights file differ from those in the model that was built
  when: {not_text: 'Unexpected key\(s\) in state_dict: [^.]{0,150}"(?:\w{0,12}state_dict|model|net|params|params_ema|model_state)"'}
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
    - do: Load with `strict=False`, or uninstall `thop`. `total_ops` and `total_params` are only counters that this profiler leaves on a model.
      when: {text: '"(?:[\w.]+\.)?total_ops"'}
      final: true
    - do: Upgrade to PyTorch 0.4.1 or later, or load with `strict=False`. The extra `num_batches_tracked` entries are only counters that older releases do not know.
      when: {text: 'unexpected key(?:\(s\) in state_dict:)? .[\w.]{1,100}num_batches_tracked'}
      final: true
    - do: Delete the `position_ids` entry before loading, or install `"transformers<4.31"`. Later releases no longer store that buffer, and it holds nothing learned.
      when: {text: 'Unexpected key\(s\) in state_dict: .[\w.]{0,100}position_ids'}
      final: true
    - do: Load with `strict=False`, or install the `transformers` release that saved the weights. `position_ids` is a buffer that only releases 3.1 to 4.30 store, and it holds nothing learned.
      when: {text: 'Missing key\(s\) in state_dict: .[\w.]{0,100}position_ids"\.'}
      final: true
    - do: Upgrade to PyTorch 1.0 or later. The weights come from a newer `spectral_norm`, which stores `weight_v` and not `weight`.
      when: {text: 'Unexpected key\(s\) in state_dict: .[\w.]{1,100}weight_v"', not_text: 'weight_g"|parametrizations|Missing key\(s\) in state_dict: .[\w.]{1,100}weight_orig'}
      topic: torch-version
      final: true
    - do: Pass the cfg file that belongs to these weights (`yolov3-spp` weights need the `-spp` cfg), or start without them, with `--weights ''`. Default weights do not fit a changed cfg.
      when: {message: 'KeyError.{0,20}module_list|is not compatible with \S+\.cfg'}
      topic: same-config
    - do: Look for {{key}} in `torch.load(path).keys()`. If it is there under another prefix or name, the script and the weights are of different versions, so rename it in the script; if nothing like it is there, the script is for another model variant.
      when: {text: 'convert|转换', message: 'KeyError: .(?P<key>[\w.]{1,100})'}
      final: true
    - do: If these weights come from a LoRA run, wrap the model with the same LoRA config before loading them, or merge the adapter first with `merge_and_unload()`.
      when: {message: 'lora_[AB]|base_model\.model|base_layer'}
    - do: Check that this engine's release supports the checkpoint's architecture and quantization, and that the checkpoint is a full model, not an adapter.
      when: {stack: [vllm, sglang]}
      final: true
    - do: The file has {{extra}}, and the model does not. If the names differ only by a prefix, rename the keys; if whole layers differ, pass the model options that the weights were trained with, or use weights and code of the same release.
      when: {text: 'Unexpected key(?:\(s\) in state_dict:)? "(?P<extra>[\w.]{1,80})"'}
      topic: same-config
    - do: The model has {{absent}}; look for it among the file's keys. If it is there with another prefix, rename the keys; if not, the weights are for other model options or an older version of the code, so use the matching config or weights.
      when: {text: 'Missing key\(s\) in state_dict: "(?P<absent>[\w.]{1,80})"', not_text: 'Unexpected key\(s\) in state_dict: "'}
      topic: same-config
    - do: Compare the file's keys with `model.state_dict().keys()`. If the names differ only by a prefix such as `module.`, rename the keys; if whole layers differ, pass the model options that the weights were trained with, or use weights and code of the same release.
      when: {not_text: 'key(?:\(s\) in state_dict:)? "\w', not_message: 'module_list|\.cfg'}
      topic: same-config
    - do: If the layers listed are ones that you added, changed or do not use, load the rest with `load_state_dict(state, strict=False)`. Missing layers stay untrained.
      when: {text: 'key(?:\(s\) in state_dict:)? "', not_text: '(?:"[\w.]{1,100}", ){12}|size mismatch', not_message: 'KeyError'}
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
  title: a layer has one size in the checkpoint and another in the model
  when: {not_text: 'torch\.Size\(\[0\]\)'}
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
    - do: Set the LoRA rank back to `r={{saved}}`, with which this adapter was trained, or start a new run without the checkpoint. The model now has rank {{built}}.
      when: {message: 'lora_(?:A|down)[\w.]{0,30}: copying a param (?:with shape|of) torch\.Size\(\[(?P<saved>\d+)\b[\d, ]{0,24}\]\) from checkpoint, (?:the shape in current model is|where the shape is) torch\.Size\(\[(?!(?P=saved)\b)(?P<built>\d+)'}
      final: true
      topic: lora-rank
    - do: Load the adapter onto the very base model that it was trained on, named in its `adapter_config.json`. This one has layers of another width.
      when: {message: 'for \w{1,40}: size mismatch for [\w.]{1,100}lora_[AB]', not_findings: [checkpoint-lora-rank]}
      final: true
    - do: The checkpoint has {{saved}} tokens, and the model {{built}}. If tokens were added in training, call `model.resize_token_embeddings({{saved}})` before loading the weights; if not, use the vocabulary, config and library version that came with them.
      when: {message: '(?:wte|embed_tokens|word_embeddings|lm_head)\.weight: copying a param (?:with shape|of) torch\.Size\(\[(?P<saved>\d+)\b[\d, ]{0,24}\]\) from checkpoint, (?:the shape in current model is|where the shape is) torch\.Size\(\[(?!(?P=saved)\b)(?P<built>\d+)', not_stack: [vllm, sglang]}
      topic: vocabulary
    - do: Use the vocabulary or label file that this checkpoint was trained with, not one rebuilt from other data. Its embedding has {{saved}} entries, and yours has {{built}}.
      when: {message: 'emb(?:ed|edding|eddings|eds)?\.weight: copying a param (?:with shape|of) torch\.Size\(\[(?P<saved>\d+)\b[\d, ]{0,24}\]\) from checkpoint, (?:the shape in current model is|where the shape is) torch\.Size\(\[(?!(?P=saved)\b)(?P<built>\d+)', not_message: 'pos\w{0,10}emb|wte|embed_tokens|word_embeddings|(?:segment|type)_emb'}
      topic: vocabulary
    - do: Use the input size or maximum length that the checkpoint was trained with, or interpolate its position embedding, whose size depends on it.
      when: {message: 'for \w{1,40}: size mismatch for [\w.]{0,60}(?:pos_emb|position_emb|positional_emb|relative_position|attn_mask)'}
    - do: These are 80-class COCO weights (255 filters), and your cfg has another class count. Test with the weights that your own training wrote; to fine-tune, leave the detection layers out when loading.
      when: {message: 'copying a param (?:with shape|of) torch\.Size\(\[255\b'}
      topic: drop-head
    - do: '{{layer}} has {{saved}} outputs in the checkpoint and {{built}} in the model, which usually follows the number of classes. To test, set the class count that it was trained with; to fine-tune, delete the mismatched entries from the state dict and load with `strict=False`.'
      when: {message: 'state_dict for \w{1,40}: size mismatch for (?=[\w.]{0,60}(?:fc8?\.|cls|class|head\.|logit|output_layer|pred|scor|conf\.|final|last))(?P<layer>[\w.]{1,80}): copying a param (?:with shape|of) torch\.Size\(\[(?P<saved>\d{1,7})\b(?P<rest>[\d, ]{0,16})\]\) from checkpoint, (?:the shape in current model is|where the shape is) torch\.Size\(\[(?P<built>\d{1,7})\b(?P=rest)\]', not_message: 'lm_head|embedding|key\(s\)'}
      topic: same-config
    - do: If you want a new head with your own number of labels, pass `ignore_mismatched_sizes=True` to `from_pretrained`. That head then needs training.
      when: {frames: 'transformers/modeling_utils', text: 'classifier|num_labels|class_embed'}
      tried: 'ignore_mismatched'
    - do: '{{name}} is {{was}} in the file and {{now}} in the model. For your own checkpoint, pass the options that you trained with, and check that the path names that run; for published weights, use the config, code and framework version that they were released with.'
      when: {message: 'size mismatch for (?P<name>[\w.]{1,80}): copying a param (?:with shape|of) torch\.Size\((?P<was>\[[\d, ]{1,24}\])\) from checkpoint, (?:the shape in current model is|where the shape is) torch\.Size\((?P<now>\[[\d, ]{1,24}\])'}
      topic: same-config
    - do: See which setting gives the two sizes in the error, usually the number of classes, the vocabulary or a layer width. To use these weights, set it as in their training; to train with your own value, leave that layer out when loading, or start in an empty checkpoint folder.
      when: {not_message: 'size mismatch for', not_stack: [caffe]}
      topic: same-config
    - do: If you changed the number of classes in order to fine-tune, delete the mismatched entries from the state dict and load the rest with `strict=False`, which by itself does not skip them.
      when: {message: 'state_dict for \w{1,40}: size mismatch for [\w.]{1,80}: copying a param (?:with shape|of) torch\.Size\(\[(?P<saved>\d{1,7})\b(?P<rest>[\d, ]{0,16})\]\) from checkpoint, (?:the shape in current model is|where the shape is) torch\.Size\(\[(?P<built>\d{1,7})\b(?P=rest)\]', not_message: 'emb|weight_[ih]h|lora[_.]', not_text: '\b(?:infer|detect|predict|demo|test|eval|sample|generate)\w{0,20}\.py', not_stack: [vllm, sglang]}
      topic: drop-head
    - do: 'To fine-tune with other classes, skip the changed layers: `model.load_weights(path, by_name=True, skip_mismatch=True)`.'
      when: {stack: [keras], text: '(?<!pre)(?<!pre-)train(?!ed)|fine.?tun|backward|训练|微调', not_message: 'Assign requires|copying', not_text: '\b(?:infer|detect|predict|demo|test|eval|sample|generate)\w{0,20}\.py'}
      tried: 'skip_mismatch'
    - do: Compare the failing layer in your prototxt with the one that this `.caffemodel` was trained from. If you changed `num_output` or the input's size or channels on purpose, rename the layer so that Caffe starts it afresh; if not, use the prototxt and weights that belong together.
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
    - do: If the checkpoint folder holds `zero_to_fp32.py` and a `global_step*` folder, run that script to rebuild the full weights.
      when: {not_text: 'current model is torch\.Size\(\[0\]\)'}
      tried: 'zero_to_fp32'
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
    - do: Add `map_location="cpu"` to the `torch.load` call in {{script}}, which lets weights saved on a GPU load on any machine.
      when: {frames: '(?<![\w.-])(?P<script>[\w-]{1,60}\.py) in \S{1,60}\n[^\n]{0,200}torch/serialization\.py in load\b'}
      tried: 'map_location'
      topic: map-location
    - do: Change the call to `torch.load(path, map_location="cpu")`, which lets weights saved on a GPU load on any machine.
      when: {not_frames: '\.py in \S{1,60}\n[^\n]{0,200}torch/serialization\.py in load\b'}
      tried: 'map_location'
      topic: map-location
    - do: If the machine has a GPU, install a CUDA build of PyTorch that fits its driver, and check `CUDA_VISIBLE_DEVICES`. PyTorch sees no GPU now.
      when: {message: 'is_available|device_count\(\) is 0', not_text: '\bon (?:the |a )?cpu|cpu machine'}
      topic: gpu-driver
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
    - do: Upgrade PyTorch. The checkpoint was saved by a newer release than yours, which lacks {{helper}}.
      when: {message: '(?P<helper>_rebuild_\w{1,30})'}
      topic: torch-version
      final: true
    - do: Upgrade to NumPy 1.26.1 or later, or to NumPy 2 if it still fails. The checkpoint was saved under NumPy 2, which has `numpy._core`.
      when: {message: 'numpy\._core'}
      topic: numpy-version
      final: true
    - do: 'Make {{module}} importable where you load the file: run from the root of the project that saved it, or add that folder to `sys.path`. If it is a library, install it.'
      when: {message: 'No module named .?(?P<module>(?<![\w.])[\w.]{1,80})'}
    - do: Define or import the class {{name}} in the script that calls `torch.load`. The file was saved from a script that defined it, and holds only its name.
      when: {message: 'attribute .(?P<name>\w{1,60}). on <module ._*main'}
    - do: Use the version of {{home}} that saved the checkpoint. Your copy has no {{name}}, so it may be older, newer or from another branch or project.
      when: {message: 'attribute .(?P<name>\w{1,60}). on <module .(?!_*main)(?P<home>[\w.]{1,60})'}
    - For a file that loads anywhere, open it once in the project that saved it, and save `model.state_dict()` instead of the whole model.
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
  when: {not_code: '\b(?:batch|data|input|output|sample|target|feature)\w{0,12}\.(?:to|cuda|cpu|float|half)\([^\n]{0,80}\Z'}
  signatures:
    - '''(?:collections\.)?OrderedDict'' object has no attribute ''(?:eval|to|cuda|cpu|float|half|train|parameters|named_parameters|state_dict|load_state_dict|modules|yaml|fuse|names|stride|module)'''
    - '''dict'' object has no attribute ''(?:eval|state_dict|load_state_dict|parameters)'''
    - '''collections\.OrderedDict'' object is not callable'
    - 'Expected state_dict to be dict-like'
    - '''(?:DataParallel|DistributedDataParallel|Model|Sequential|ResNet)'' object has no attribute ''copy'''
    - 'KeyError: ''(?:state_dict|\w{1,30}(?<!optimizer)_state_dict|model_state|pytorch-lightning_version)'''
  steps:
    - do: The file holds a whole model where the code expects a state dict. If it was saved by another branch or version of the project, load it with that one; if the architecture is the same, pass its `.state_dict()` to `load_state_dict`.
      when: {message: 'no attribute .copy.|to be dict-like'}
      final: true
    - do: The file holds a state dict where the code expects a whole model. If the loading code is the project's, use weights made for this version of it; if it is yours, build the model first and call `model.load_state_dict(...)`.
      when: {message: 'dict. object'}
      final: true
    - do: This file has no {{entry}} entry; `torch.load(path).keys()` shows what it holds. If those are layer names, pass the loaded dictionary straight to `load_state_dict`.
      when: {message: 'KeyError: .(?P<entry>[\w-]{1,50})'}
    - do: If the script needs more than the weights, as when it resumes, pass a full checkpoint that this project's training wrote, not an exported or third-party one.
      when: {message: 'KeyError'}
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
    - 'filename ''storages'' not found'
    - 'version_ <= kMaxSupportedFileFormatVersion'
  steps:
    - do: Upgrade to PyTorch 1.6 or later, or save the file again there with `torch.save(obj, path, _use_new_zipfile_serialization=False)`. Older releases cannot read the zip format.
      when: {text: 'is a zip archive|storages. not found|PyTorch file with version 3\b'}
      topic: torch-version
      final: true
    - do: '`torch.jit.load` reads only TorchScript. Use `torch.load` for an ordinary checkpoint, and `torch.export.load` for an exported program.'
      when: {text: 'constants\.pkl'}
      final: true
    - do: Load it under the Python version that saved it, or rebuild the model in code and call `load_weights`. `Lambda` layers are stored as bytecode, which differs between Python versions.
      when: {text: 'bad marshal data'}
      final: true
    - do: If the model was saved by Keras 2, install `tf-keras` and set `TF_USE_LEGACY_KERAS=1`, or wrap a SavedModel in `keras.layers.TFSMLayer` for inference.
      when: {text: 'File format not supported|Keras 3 only|time_major|to \w+: ..groups'}
    - do: Upgrade to TensorFlow 2.16 or later. The model was saved by Keras 3, whose `batch_shape` Keras 2 does not know.
      when: {message: 'batch_shape'}
      topic: tensorflow-version
    - Load the model with the library version that saved it, or save it again there in a form that your version reads.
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
    - do: Upgrade to PyTorch 1.12.1 or later, or go back to 1.11. Resuming Adam is broken in 1.12.0.
      when: {text: 'capturable=False'}
      topic: torch-version
      final: true
    - do: Resume on the same number of GPUs, or convert the checkpoint with DeepSpeed's `ds_to_universal.py`.
      when: {text: 'DP world size'}
      final: true
    - do: Load the optimizer's state before creating the scheduler, or create the scheduler with `last_epoch=-1`. Any other value needs the `initial_lr` of a resumed optimizer.
      when: {message: 'initial_lr'}
      final: true
    - do: Use `tf.keras.optimizers.legacy.Adam` (or the legacy form of your optimizer), since the checkpoint is from before Keras 2.11.
      when: {message: 'legacy Keras optimizer'}
      final: true
    - 'If you are fine-tuning or changed the model, load only its weights: leave out the resume option or the `optimizer.load_state_dict` call.'
    - To resume, use the same optimizer, frozen layers and parameter groups as the run that saved the checkpoint.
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
    - do: 'Drop `resume_from_checkpoint` on a first run: the output folder holds no `checkpoint-N` to resume from yet. Pass it only once one has been saved.'
      when: {message: 'No valid checkpoint found in output directory'}
      final: true
    - do: To go on from these weights, pass them as the starting or pretrained model and leave the resume option out. They hold no optimizer state.
      when: {message: 'KeyError|only the model|nothing to resume'}
      topic: weights-alone
    - Point the resume option at a checkpoint written during training, such as `checkpoint-500`, and not at the final or exported model.
    - do: Train with `save_only_model` off if you want to resume. With DeepSpeed, the checkpoint must hold its `global_step*` folder.
      when: {stack: [transformers, trl, deepspeed]}
    - do: To go on from the weights alone, pass them as the starting model and leave the resume option out.
      when: {not_message: 'KeyError|only the model|nothing to resume'}
      topic: weights-alone
  ask: [command, a listing of the checkpoint folder]
  examples:
    match:
      - 'ValueError: Can''t find a valid checkpoint at out/final'
      - 'FileNotFoundError: [Errno 2] No such file or directory: ''out/checkpoint-5/optimizer.pt'''
    no_match:
      - 'ValueError: The passed save_path is not a valid checkpoint: out/model.ckpt'

- id: saved-variables-mismatch
  kind: checkpoint
  title: the saved weights and the model do not have the same variables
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
    - do: The checkpoint has no optimizer state such as {{slot}}. Use the optimizer that saved it, or restore only the model's variables, with a `tf.train.Saver` made before the optimizer.
      when: {message: '(?:Key|name) "?(?P<slot>[\w/.-]{0,100}(?:/Adam|/Momentum|/RMSProp|beta[12]_power)\w{0,4})"? not found'}
    - do: If the checkpoint is from TensorFlow 1.1 or older, use that version or rename its variables. Those of RNN cells changed from `weights` and `biases` to `kernel` and `bias` in 1.2.
      when: {message: '(?:lstm|gru|rnn)_?cell/[\w/]{0,40}(?:kernel|bias|biases|weights)"? not found'}
    - do: If the model was built twice in this notebook, restart the kernel or call `tf.reset_default_graph()` first. A second build adds suffixes such as `_1`, which the checkpoint lacks.
      when: {message: '_\d+(?:/\S{1,100})?"? not found in checkpoint', text: 'ipython|jupyter|spyder|notebook'}
    - do: Build the model, or call it once on a batch, before `load_weights`. It has no variables to load into yet.
      when: {message: 'subclassed Model|expecting 0|with 0 layers|expected 0'}
      final: true
    - do: If these weights were saved from `multi_gpu_model`, load them into the same wrapper, and save those of the inner model.
      when: {message: 'containing 1 layers|found 1 saved layers'}
    - do: Build the very variant that these weights are for (backbone, `include_top`, Keras version), or load the layers that match with `model.load_weights(path, by_name=True)`.
      when: {message: 'layers into a model|Layer count mismatch'}
      topic: same-config
    - do: Look for {{key}} in `tf.train.list_variables(path)`. If it is there under another scope or name, the code or TensorFlow version differs from the one that saved it; if not, pass the model options that it was trained with, or the checkpoint made for this model.
      when: {message: '(?:Key|name) "?(?P<key>[\w/.-]{1,120})"? not found in checkpoint'}
      topic: same-config
    - do: Compare the model that saved these weights with the one that loads them. It must be built with the same options and library version, and be called once first, so that all its variables exist.
      when: {not_message: 'layers into a model|Layer count mismatch|not found in checkpoint'}
      topic: same-config
    - do: If you are training a new or changed model, use an empty output folder, so that no checkpoint of an earlier run is restored.
      when: {message: 'not found in checkpoint', frames: '\btrain\w{0,20}\.py in |in train\b', not_text: '\b(?:infer|detect|predict|demo|test|eval|sample|generate)\w{0,20}\.py'}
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
    - do: 'Import `tensorflow_hub as hub`, and load with `load_model(path, custom_objects={"KerasLayer": hub.KerasLayer})`.'
      when: {message: 'layer: .?KerasLayer'}
      final: true
    - do: Load it with `tf.keras.models.load_model` under TensorFlow 2.3 or later. {{own}} is a name from a newer or different Keras than the one that reads the file.
      when: {message: 'Unknown \w{1,12}: .?(?P<own>Functional|GlorotUniform)\b'}
      final: true
    - do: Load it with `tf.keras` of TensorFlow 2.4 to 2.15, or with the `tf-keras` package on later releases. {{op}} is a layer of that Keras, not a custom one.
      when: {message: '(?P<op>TFOpLambda|SlicingOpLambda|TensorFlowOpLayer)'}
      final: true
    - do: To predict only, load with `load_model(path, compile=False)`, which needs no custom loss or metric.
      when: {message: 'Unknown (?:loss|metric)|locate function|_tf_keras_metric'}
      tried: 'compile ?= ?False'
    - do: 'Import {{name}} and pass it when loading: `load_model(path, custom_objects={"{{name}}": {{name}}})`.'
      when: {message: '(?:Unknown \w{1,12}(?: function)? ?: ?|locate (?:class|function) )''?(?P<name>(?<!\w)\w{1,60})'}
      tried: 'custom_objects'
      topic: custom-objects
    - do: 'Pass the custom class or function when loading, under its saved name: `load_model(path, custom_objects={"Name": Name})`.'
      when: {message: ': ?\{|Unable to restore'}
      tried: 'custom_objects'
      topic: custom-objects
    - Build the model in code and call `model.load_weights(path)`, which needs no custom objects.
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
    - do: Give the custom layer a `get_config` method that returns its constructor's arguments, which Keras needs to save the whole model.
      when: {message: 'get_config'}
    - Save only the weights, with `model.save_weights(...)` or `save_weights_only=True` in `ModelCheckpoint`, and rebuild the model in code.
    - do: Pass layers plain Python values, such as `int(x.shape[1])`, and wrap raw tensor operations in `Lambda` layers. A tensor or `Dimension` in a layer's config cannot be written.
      when: {not_message: 'get_config|HDF5'}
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
    - do: 'With transformers 4, save in PyTorch''s format instead: `save_safetensors=False` for the trainer, or `safe_serialization=False` in `save_pretrained`.'
      when: {versions: {transformers: '>=4.28,<5'}}
      tried: 'save_safetensors|safe_serialization'
    - Use `safetensors.torch.save_model(model, path)` instead of `save_file`, or save `.clone().contiguous()` copies of the tensors.
  ask: [versions]
  link: https://huggingface.co/docs/safetensors/torch_shared_tensors
  examples:
    match:
      - 'RuntimeError: Some tensors share memory, this will lead to duplicate memory on disk and potential differences when loading them again'
    no_match:
      - 'RuntimeError: unable to open shared memory object </torch_12_34> in read-write mode'

- id: checkpoint-folder-missing
  kind: checkpoint
  title: the checkpoint's folder does not exist, or its name is empty
  signatures:
    - 'Parent directory .{1,300} does not exist'
    - 'Parent directory of .{1,300} doesn''t exist, can''t save'
    - 'invalid file name:'
    - 'NotFoundError: Could not find directory \S{0,200}(?:model|checkpoint|ckpt|train|log|output|export|sav)'
    - 'Unable to (?:synchronously )?create file \(unable to open file: .{0,400}errno = 2,'
  steps:
    - do: Set the output or run name. It is empty, so the file's name is only its extension.
      when: {message: 'invalid file name: \.'}
      final: true
    - do: Create the folder first, or point the option at an existing one. The code expects {{folder}} to exist, and does not make it.
      when: {message: '(?:Parent directory|find directory) (?!of )(?P<folder>\S{1,150})'}
      final: true
    - Create the folder first, for example with `os.makedirs(folder, exist_ok=True)`, or pass the absolute path of an existing one. Saving does not create it.
  ask: [command]
  examples:
    match:
      - 'RuntimeError: Parent directory runs/exp1 does not exist.'
    no_match:
      - 'FileNotFoundError: [Errno 2] No such file or directory: ''runs/exp1/notes.txt'''

- id: darknet-weights-mismatch
  kind: checkpoint
  title: the `.weights` file holds fewer numbers than the network in the cfg file needs
  explanation: It is a bare list of numbers, so it is either incomplete or made for another cfg.
  when: {frames: 'in load_(?:darknet_)?weights|in load_conv(?:_bn)?', text: 'darknet|yolo'}
  signatures:
    - 'is invalid for input (?:of size|with) \d+'
    - 'cannot reshape array of size \d+ into shape'
    - 'buffer is too small for requested array'
    - 'out of bounds for axis 0 with size 0'
  steps:
    - do: Download the weights again and check their size. The file ran out in the very first layers, so it is empty or an error page.
      when: {message: '\[(?:16|32)[\d, ]{0,12}\]. is invalid for input of size \d{1,3}\b|axis 0 with size 0'}
      final: true
    - Compare the size of the weights file with its source. If it is smaller, download it again; if it is whole, pass the cfg that it was trained with, with the same `classes` and `filters`. A backbone-only file, such as `.conv.74`, loads only up to its cutoff layer.
    - do: If the input size in the error is exactly one less than the shape's product, read the header as 4 `int32` values, not 5, as older Darknet versions wrote it.
      when: {message: 'input (?:of size|with) \d{2,9}[13579]\b', text: '(?:size|with) \d{0,9}(?:[02468][37]|[13579][159])\b'}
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

- id: checkpoint-nested-under-key
  kind: checkpoint
  title: the whole training checkpoint was passed where only its weights belong
  when: {text: 'Unexpected key\(s\) in state_dict: [^.]{0,150}"(?P<entry>\w{0,12}state_dict|model|net|params|params_ema|model_state)"', not_text: 'Missing key\(s\) in state_dict: .module\.'}
  signatures:
    - '(?:Missing|Unexpected) key\(s\) in state_dict'
  steps:
    - do: 'Load the entry that holds the weights: `model.load_state_dict(torch.load(path)["{{entry}}"])`. The file is a dictionary with the weights under that key.'
      final: true
      topic: key-prefix
  examples:
    match:
      - "RuntimeError: Error(s) in loading state_dict for Net:\n    Missing key(s) in state_dict: \"fc.bias\".\n    Unexpected key(s) in state_dict: \"step\", \"model\"."
    no_match:
      - "RuntimeError: Error(s) in loading state_dict for Net:\n    Unexpected key(s) in state_dict: \"model.fc.bias\"."

- id: checkpoint-entry-missing
  kind: checkpoint
  title: the checkpoint lacks an entry that the script reads
  when: {code: '\b(?:checkpoint|ckpt|chkpt|state_dict)\w{0,12}\[[''"][^\n]{0,120}\Z|torch\.load\([^\n]{1,100}\)\[[''"][^\n]{0,60}\Z'}
  signatures:
    - 'KeyError: u?''(?!optimizer|\w{0,30}state_dict|model_state'')(?P<entry>\w{1,40})'''
  steps:
    - See what the file holds with `torch.load(path).keys()`. If those are layer names, pass it straight to `load_state_dict`, or as pretrained weights and not to resume; if only {{entry}} is missing, it is from another version of the code, so get current weights or skip that entry.
  examples:
    match:
      - "Traceback (most recent call last):\n  File \"fit.py\", line 9, in main\n    start = checkpoint['epoch']\nKeyError: 'epoch'"
    no_match:
      - "Traceback (most recent call last):\n  File \"fit.py\", line 9, in main\n    start = row['epoch']\nKeyError: 'epoch'"

- id: checkpoint-path-not-given
  kind: checkpoint
  title: no checkpoint path was given
  signatures:
    - '''NoneType'' object has no attribute ''seek''\. You can only torch\.load'
  steps:
    - do: Pass the path of the weights in the script's checkpoint option. It was left unset, so `torch.load` received `None`.
      final: true
  examples:
    match:
      - "AttributeError: 'NoneType' object has no attribute 'seek'. You can only torch.load from a file that is seekable."
    no_match:
      - "AttributeError: 'NoneType' object has no attribute 'shape'"

- id: checkpoint-from-python-2
  kind: checkpoint
  title: the checkpoint was saved under Python 2
  when: {frames: 'torch/serialization\.py in'}
  signatures:
    - 'UnicodeDecodeError: ''ascii'' codec can''t decode'
  steps:
    - do: Load it with `torch.load(path, encoding="latin1")`, which reads the byte strings that Python 2 pickled.
      final: true
  examples:
    match:
      - "Traceback (most recent call last):\n  File \"/env/torch/serialization.py\", line 9, in _load\nUnicodeDecodeError: 'ascii' codec can't decode byte 0xc3 in position 1"
    no_match:
      - "UnicodeDecodeError: 'ascii' codec can't decode byte 0xc3 in position 1"

- id: checkpoint-holds-foreign-paths
  kind: checkpoint
  title: the checkpoint holds `pathlib` paths from another operating system
  signatures:
    - 'cannot instantiate ''(?:Posix|Windows)Path'' on your system'
  steps:
    - do: Set `pathlib.PosixPath = pathlib.WindowsPath` before loading the checkpoint, which was saved on Linux or macOS.
      when: {message: 'PosixPath'}
      final: true
    - Set `pathlib.WindowsPath = pathlib.PosixPath` before loading the checkpoint, which was saved on Windows.
  examples:
    match:
      - "NotImplementedError: cannot instantiate 'PosixPath' on your system"
    no_match:
      - "TypeError: 'PosixPath' object is not iterable"

- id: keras-file-holds-only-weights
  kind: checkpoint
  title: the file holds only weights, and no architecture
  signatures:
    - 'No model (?:config )?found in (?:config|the) file'
    - 'Cannot create group in read.only mode'
  steps:
    - do: Build the model in code and call `model.load_weights(path)` instead of `load_model`, which needs a file written by `model.save`.
      final: true
  examples:
    match:
      - "ValueError: No model found in config file."
    no_match:
      - "ValueError: No variables to save"

- id: checkpoint-taken-for-archive
  kind: checkpoint
  title: a `.pth.tar` file is a checkpoint, not an archive
  when: {text: '\.pth\.tar', not_message: 'Error'}
  symptoms:
    - '(?:can.?t|can ?not|unable to|fail(?:ed|s)? to) (?:be )?(?:extract|untar|unzip|unpack|decompress)'
    - 'does not look like a tar archive'
    - '(?:无法|不能)解压'
  steps:
    - do: Do not extract the `.pth.tar` file. Pass it as it is to the script or to `torch.load`; `.tar` is only a naming habit.
      final: true
  examples:
    match:
      - "I cannot extract best.pth.tar, my archive tool refuses it."
    no_match:
      - "I cannot extract images.tar, my archive tool refuses it."

- id: weights-used-as-model
  kind: checkpoint
  title: the dictionary that `torch.load` returned is used as if it were the model
  when: {code: '\b(?:model|net)\w{0,12}\.(?:apply|to|cuda|cpu|train|half|float|modules|named_\w{1,10})\([^\n]{0,80}\Z', not_stack: [tensorflow, keras, jax, paddle, mxnet, caffe, caffe2, darknet]}
  signatures:
    - '''(?:dict|(?:collections\.)?OrderedDict)'' object has no attribute ''apply'''
    - '''dict'' object has no attribute ''(?:to|cuda|cpu|train|half|float|modules|named_\w{1,10})'''
  steps:
    - 'Build the model first, and pass what `torch.load` returns to `model.load_state_dict(...)`, or its `"model"` or `"state_dict"` entry if it has one.'
    - If the script expects a whole pickled model, give it a file written by `torch.save(model, path)`, not a training checkpoint or a state dict.
  examples:
    match:
      - "Traceback (most recent call last):\n  File \"fit.py\", line 9, in main\n    model.apply(reset)\nAttributeError: 'dict' object has no attribute 'apply'"
    no_match:
      - "Traceback (most recent call last):\n  File \"fit.py\", line 9, in main\n    batch.to(device)\nAttributeError: 'dict' object has no attribute 'to'"
