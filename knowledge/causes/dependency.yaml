- id: environment-mismatch
  kind: dependency
  title: the installed packages do not fit the code or each other
  default: true
  broad: true
  signatures:
    - 'you are required to explicitly set the providers parameter'
    - '\bImportError\b'
    - '\bModuleNotFoundError\b'
    - '\bPackageNotFoundError\b'
    - 'Failed to import [\w.]+ because of the following error'
    - 'Could not import module .{1,80} Are this object.s requirements defined correctly'
    - 'Failed to load the native TensorFlow runtime'
    - 'metaclass conflict: the metaclass of a derived class'
    - 'generic_type: type \S+ is already registered'
    - 'is already used by a Transformers (?:model|config)'
    - 'SystemError: unknown opcode'
    - 'bad marshal data \(unknown type code\)'
    - 'bad magic number in'
    - 'Fatal error in launcher: Unable to create process'
    - '\bInvalidVersion: Invalid version'
    - 'Symbol \w+ is already exposed as'
    - 'has been (?:deprecated and )?removed (?:in|from|since) (?:version )?[\w .]{0,20}\d'
    - '''Tensor'' object has no attribute ''(?:T|mT|argsort|clip|tile|bool|bfloat16|isnan|isfinite|nan_to_num|movedim|untyped_storage|is_cpu)'''
    - 'conda\w{0,60}\.exceptions\.'
    - '\b(?:NoBaseEnvironment|CommandNotFound)Error'
    - 'has an invalid wheel'
    - 'unsupported pickle protocol: \d'
    - 'is being linked both statically and dynamically'
    - 'ATen not compiled with MKL support'
    - 'The additional config \(\w+\) of .?paddle'
    - 'Pass \w+_pass has not been registered'
    - '''LSTM'' object has no attribute ''_flat_weights'''
    - '''\w*MNIST'' object has no attribute ''(?:train|test)_(?:labels|data)'''
    - '''(?:tensorflow|torch|keras)\.[\w.]+'' has no attribute'
    - 'Only call .\w+. with named arguments'
    - 'is not a valid argument, kwargs should be empty'
    - 'this _*dict_* descriptor does not support ''_DictWrapper'' objects'
    - 'EndVector\(\) (?:missing|takes) 1'
    - 'Extension \S+ has not been built'
    - '\bCondaVerificationError'
    - 'Cannot uninstall .{1,60}It is a distutils installed project'
    - 'externally-managed-environment'
    - 'is not the object''s thread'
    - 'Cannot mix incompatible Qt library'
    - 'wrong ELF class'
    - 'invalid ELF header'
    - 'incompatible architecture \(have'
    - 'but wrong architecture'
    - 'The function(?:/feature)? is not implemented'
    - 'return type .None. is not a .<class'
    - 'array_*\(\) takes 1 positional argument but 2 were given'
    - '''(?:Tensor|Parameter)'' object has no attribute ''(?:requires_grad_|amax|repeat_interleave|is_meta)'''
    - '(?:requires|needs|please (?:install|upgrade to|update to)) \W?(?:torch|pytorch|tensorflow|transformers|numpy|python|paddlepaddle|mmcv|keras)\W? ?(?:version )?[>=<]=? ?\d'
  symptoms:
    - '\b(?:ImportError|ModuleNotFoundError)'
    - '(?:cannot|can.t|unable to|fail(?:s|ed)? to) import\b(?! (?:\w+ ){0,3}(?:model|graph|weights|data)\b)'
    - '\bimport (?:error|fails|failed|failure)'
    - 'version (?:mismatch|conflict|incompatib)'
    - '(?:breaks|broken|fails|crashes) (?:with|after|on|since) (?:the )?(?:upgrad|updat|latest|newest)'
    - 'missing (?:\w+ )?(?:modules?|packages?|dependenc\w+) in (?:the )?(?:requirements|setup)'
    - '版本不(?:兼容|匹配|一致)'
    - '导入(?:失败|报错|错误)'
    - '\b(?:can ?not|can.t|could not|couldn.t) be imported\b'
    - '\b(?:errors?|problems?|fail(?:s|ed|ure)?) (?:when |while |on |in |with )?importing\b(?! (?:the |a |my )?(?:model|graph|data|onnx))'
    - '(?<!: )\bmodule not found\b'
    - '\bmissing (?:dependency|dependencies|requirement)\b'
    - '\b(?:incompatible|not compatible) with (?:the )?(?:latest |new |newer )?(?:tensorflow|tf|pytorch|torch|numpy|keras|transformers|scipy|python) ?v?\d'
    - '(?:无法|不能)(?:导入|import)'
    - 'import ?[\w.]{0,30} ?(?:报错|失败|出错)'
  steps:
    - do: The file was pickled by a newer Python. Read it with that version, or write it again there with `protocol=2`.
      when: {text: 'unsupported pickle protocol'}
      final: true
    - do: The whole model was pickled by an older PyTorch. Load it with that version, save its `state_dict()`, and load that here.
      when: {text: 'no attribute ''_flat_weights'''}
      final: true
    - do: Pass the arguments by name, as in `labels=y, logits=output`.
      when: {text: 'Only call .\w+. with named arguments'}
      final: true
    - do: Create a virtual environment with `python3 -m venv .venv`, activate it and install there.
      when: {text: 'externally-managed-environment|distutils installed project'}
      final: true
    - do: Delete the `.pyc` files, which another Python version wrote.
      when: {text: 'bad magic number in'}
      final: true
    - do: The library was built for another processor or word size. Use a Python and packages that are all built for this machine.
      when: {text: 'wrong ELF class|incompatible architecture \(have|but wrong architecture'}
      final: true
    - do: Try another release of the package that fails, or of the tool that installs it.
      when: {text: 'NoBaseEnvironmentError|invalid wheel'}
      final: true
    - do: Compare the versions of the compiler and the libraries with those in the project's install guide.
      when: {text: '\bmatlab\b|\.mex|\bluajit\b|\bluarocks\b|linked both statically|libraryLoad load'}
      final: true
    - do: Your PyTorch is older than this code. Upgrade it to the version in the project's requirements.
      when: {text: '''(?:Tensor|Parameter)'' object has no attribute ''(?:T|mT|argsort|clip|tile|bool|bfloat16|isnan|isfinite|nan_to_num|movedim|untyped_storage|is_cpu|requires_grad_|amax|repeat_interleave|is_meta)'''}
      final: true
    - do: The command's `.exe` points to a Python that is not there. Run the tool as `python -m NAME`, or reinstall it in the current environment.
      when: {text: 'Fatal error in launcher'}
      final: true
    - do: Install a build of Paddle that was compiled with TensorRT, or run without TensorRT.
      when: {text: 'tensorrt_subgraph_pass has not been registered'}
      final: true
    - do: Your Paddle is older than this code. Upgrade it, or check out the branch of the project that matches it.
      when: {text: 'The additional config \(\w+\) of .?paddle'}
      final: true
    - do: Pass `providers` to `InferenceSession`, as in `providers=["CUDAExecutionProvider", "CPUExecutionProvider"]`.
      when: {text: 'required to explicitly set the providers parameter'}
      final: true
    - do: '`wrapt` 1.15 and later do this to TensorFlow. Install `wrapt==1.14.1`, or set `WRAPT_DISABLE_EXTENSIONS=true`.'
      when: {text: 'descriptor does not support ._DictWrapper'}
      final: true
    - do: Check that the package was installed for the Python that runs the script, and under the name that its own install guide gives, which can differ from the name that is imported.
      when: {text: '(?:cannot|can.t|unable to) import\b(?! name)', not_text: 'Traceback|\bmatlab\b|\.mex|\bluajit\b|\bluarocks\b'}
    - do: If it works again with the earlier version of what you updated, keep that for now, and say which two versions they are.
      when: {text: '(?:after|since) (?:a |the |I |we )?(?:git pull|pull|updat|upgrad)|recent (?:update|commit)|used to work|\bworked (?:\w+ )?(?:before|until|(?:in|on|with) (?:version |v)?\d)|(?:previous|earlier|older) (?:version|release|commit)s? (?:work|ran|was fine)|\ba regression\b|(?:更新|升级)(?:之|以)?后'}
      final: true
    - do: Find the last library in the traceback, and install the version of it that the project's requirements name. If none is pinned, take the release from the time of the project's last commit.
      when: {frames: '-packages/[^\n]{1,200}\Z'}
    - do: Install the project's requirements in a fresh environment.
      when: {not_text: 'fresh (?:env|venv|virtual|conda)|pip3? install -r|docker (?:run|image)|missing (?:\w+ )?(?:in|from) (?:the )?requirements', not_stack: [colab, caffe, darknet]}
      tried: 'fresh (?:env|venv|virtual|conda)|new (?:env|venv|virtual|conda)|clean (?:env|install)'
    - do: Run `python -m pip check`, which lists the installed packages that conflict.
      when: {text: 'pip3? install -r|docker (?:run|image)|\bcolab\b'}
      tried: 'pip check'
  ask: [traceback, versions]
  examples:
    match:
      - 'ValueError: Since ORT 1.9, you are required to explicitly set the providers parameter when instantiating InferenceSession.'
      - 'ImportError: the backend could not be initialised'
    no_match:
      - "KeyError: 'import'"

- id: module-not-found
  kind: dependency
  title: Python cannot find a module
  explanation: Nothing on this interpreter's path provides {{module}}. It is either a package that is not installed here or a part of the project that is not on the path.
  signatures:
    - 'module named \W?(?P<module>\w+)(?![\w.])'
  symptoms:
    - 'no module named?\b'
    - '找不到模块'
    - '没有.{0,20}模块'
  steps:
    - do: If this comes from `torch.load`, the file holds a whole pickled model. Load it from the root of the project that saved it, or put that folder on `PYTHONPATH`.
      when: {text: '(?s)torch\.load\(.{0,1500}No module named', not_frames: '\S'}
    - do: If it is a dependency, install it with the interpreter that runs the script (`python -m pip install`). A bare `pip` may belong to another environment.
      tried: 'requirements\.txt'
    - If {{module}} is part of the project, run from the repository's root with that folder on `PYTHONPATH`, after any build step that the README names.
    - If it is installed already, check that `import sys; print(sys.executable)` shows the same environment as `python -m pip --version`.
  ask: [command, versions]
  examples:
    match:
      - "ModuleNotFoundError: No module named 'utils'"
      - 'ImportError: No module named helpers'
    no_match:
      - "ModuleNotFoundError: No module named 'torch._six'"

- id: package-not-installed
  kind: dependency
  title: a package is not installed in the environment that runs the script
  signatures:
    - 'No module named \W?(?P<package>accelerate|albumentations|bitsandbytes|boto3|deepspeed|diffusers|easydict|einops|gradio|h5py|huggingface_hub|librosa|matplotlib|nibabel|nltk|numba|numpy|omegaconf|onnx|onnxruntime|packaging|pandas|peft|psutil|pycocotools|pytorch_lightning|requests|safetensors|scipy|seaborn|sentencepiece|six|soundfile|tensorboard|tensorboardX|tensorflow|tiktoken|timm|tokenizers|tqdm|transformers|trl|ultralytics|uvicorn|wandb)(?![\w.])'
    - 'No module named \W?(?:cv2|yaml|PIL|sklearn|skimage|google\.protobuf|torch|torchvision|torchaudio|paddle|apex|flash_attn|triton|en_core_web_(?:sm|md|lg|trf))(?![\w.])'
    - 'cannot import name \W?UnencryptedCookieSessionFactoryConfig'
    - 'Can.t find model .en_core_web_\w+'
    - 'the package flash_attn seems to be not installed'
    - 'the package for FlashAttention2 doesn.t seem to be installed'
  steps:
    - Run `python -m pip install {{package}}` with the interpreter that runs the script, pinned to the version in the project's requirements if it has one.
    - do: Run `python -m pip install opencv-python`, which provides `cv2`.
      when: {text: 'No module named \W?cv2'}
    - do: Run `python -m pip install pyyaml`, which provides `yaml`.
      when: {text: 'No module named \W?yaml'}
    - do: Run `python -m pip install pillow`, which provides `PIL`.
      when: {text: 'No module named \W?PIL'}
    - do: Run `python -m pip install scikit-learn`, which provides `sklearn`.
      when: {text: 'No module named \W?sklearn'}
    - do: Run `python -m pip install scikit-image`, which provides `skimage`.
      when: {text: 'No module named \W?skimage'}
    - do: Run `python -m pip install protobuf`, which provides `google.protobuf`.
      when: {text: 'No module named \W?google\.protobuf'}
    - do: Install torch, and torchvision or torchaudio if needed, in one command from the install selector on pytorch.org.
      when: {text: 'No module named \W?torch(?:vision|audio)?\b'}
    - do: If this happens while pip builds another package, add `--no-build-isolation` so that the build sees the installed torch.
      when: {text: '(?s)\A(?=.*requirements to build wheel).*No module named \W?torch\b'}
    - do: Install `paddlepaddle`, or the `paddlepaddle-gpu` build for your CUDA. The package called `paddle` is something else.
      when: {text: 'No module named \W?paddle\b'}
    - do: Build NVIDIA's Apex from its GitHub repository, or switch off the option that needs it. The package called `apex` on PyPI is something else, so uninstall it if you have it.
      when: {text: 'No module named \W?apex\b|UnencryptedCookieSessionFactoryConfig'}
    - do: Run `python -m pip install flash-attn --no-build-isolation`, or do without it (in transformers, `attn_implementation="sdpa"`).
      when: {text: 'No module named \W?flash_attn|flash_attn seems to be not installed|FlashAttention2 doesn.t seem'}
    - do: Triton comes with the CUDA builds of torch on Linux. On Windows, use WSL or the `triton-windows` package, or switch off the feature that needs it.
      when: {text: 'No module named \W?triton\b'}
    - do: Download the spaCy model that the error names, as in `python -m spacy download en_core_web_sm`.
      when: {text: '(?:No module named|find model) \W?en_core_web'}
    - If it is installed already, the script runs in another environment. Compare `import sys; print(sys.executable)` with `python -m pip --version`.
    - do: In a notebook, install with `%pip install` and restart the kernel.
      when: {stack: [notebook, colab]}
  ask: [versions, command]
  examples:
    match:
      - "ModuleNotFoundError: No module named 'accelerate'"
      - 'ImportError: No module named cv2'
    no_match:
      - "ModuleNotFoundError: No module named 'my_layers'"

- id: import-name-missing
  kind: dependency
  title: the installed version of a package does not have what the code imports
  explanation: Names and submodules come and go between releases, so the importing code was probably written for another version.
  signatures:
    - 'import name \W?(?P<name>\w+)'
    - 'module named \W?(?P<name>\w+\.[\w.]{0,100}\w)'
  symptoms:
    - 'cannot import name'
  steps:
    - If {{name}} comes from a library, install the version of it that the project's requirements name. If none is pinned, try the release that was current at the project's last commit.
    - 'If it comes from the project itself, make sure that the scripts and the installed package are the same version: update the checkout and reinstall from it.'
    - If the versions are right, print the `__file__` of the module that it is imported from. A stale copy or a local file may be hiding the right one.
  ask: [traceback, versions]
  examples:
    match:
      - "ImportError: cannot import name 'build_reader' from 'toolkit.data' (/opt/env/toolkit/data/__init__.py)"
      - "ModuleNotFoundError: No module named 'numba.decorators'"
    no_match:
      - "ModuleNotFoundError: No module named 'numba'"

- id: module-attribute-missing
  kind: dependency
  title: a module does not have a name that the code uses
  signatures:
    - 'module\W+(?P<module>[\w.]{1,100})\W? has no attribute'
    - '''module'' object has no attribute'
  steps:
    - do: Check the capitals. Optimisers and layers are classes, as in `SGD`, `Adam` and `Linear`.
      when: {text: 'torch\.(?:optim|nn)\W? has no attribute \W?(?-i:sgd|adamw?|rmsprop|adagrad|linear|conv\dd|relu|module|lstm)\b'}
      final: true
    - do: This build of Paddle has no NCCL, which training on several GPUs needs. Use one GPU, or a GPU build on Linux.
      when: {text: 'no attribute .(?:NCCLParallelContext|ProcessGroupNCCL)', stack: [paddle]}
      final: true
    - do: Horovod was built without this framework. Reinstall it with `HOROVOD_WITH_PYTORCH=1 pip install --no-cache-dir --force-reinstall --no-deps horovod` (or `HOROVOD_WITH_TENSORFLOW=1`).
      when: {text: 'Extension horovod\S* has not been built'}
    - do: Install the version of the library that the project's requirements name. The missing name may be newer than your version, or may have been removed from it.
      when: {not_text: 'Extension horovod\S* has not been built'}
    - do: If the version is right, print `{{module}}.__file__`. A local file, a half-removed install or another package with the same import name may be hiding the real module.
      when: {not_text: 'Extension horovod\S* has not been built'}
    - do: Print the module's `__file__`. A file of yours with the same name may be hiding the real one.
      when: {text: '''module'' object has no attribute'}
  ask: [traceback, versions]
  examples:
    match:
      - "AttributeError: module 'paddle.vision.ops' has no attribute 'generate_proposals'"
      - "AttributeError: 'module' object has no attribute 'Net'"
    no_match:
      - "AttributeError: 'Net' object has no attribute 'module'"

- id: keyword-not-accepted
  kind: dependency
  title: the code passes an argument that this version of the function does not take
  explanation: The function has no parameter called {{argument}}. Often the caller and the library are of different versions.
  broad: true
  signatures:
    - 'got an unexpected keyword argument \W?(?P<argument>\w+)'
    - 'Keyword argument not understood:\W{0,4}(?P<argument>\w+)'
    - '''(?P<argument>\w+)'' is an invalid keyword argument for'
  symptoms:
    - 'unexpected keyword argument'
  when: {not_text: '\b(?:forward|call)\(\) got an unexpected keyword argument .(?!cache_position|position_embeddings|num_items_in_batch)'}
  steps:
    - Install the version of the called library that the project's requirements name. If the function is the project's own, update the checkout and reinstall it.
    - Or compare the call with `help()` of the installed function, and rename or drop the argument.
  ask: [traceback, versions]
  examples:
    match:
      - "TypeError: __init__() got an unexpected keyword argument 'track_running_stats'"
    no_match:
      - "TypeError: TrainingArguments.__init__() got an unexpected keyword argument 'evaluation_strategy'"

- id: module-shadowed
  kind: dependency
  title: a module was imported before it had finished loading, or a local file hides it
  explanation: This happens when a file of yours has the same name as a package, or when two modules import each other.
  signatures:
    - 'partially initialized module \W?(?P<module>[\w.]+)\W? (?:from \S+ )?(?:has no attribute \S+ )?\(most likely due to a circular import'
    - '\(consider renaming .{1,300} the same name as'
    - 'you should not try to import \w+ from its source directory'
    - 'Do not import tensorflow from its source directory'
    - 'It appears that PyTorch has loaded the .torch/_C. folder'
  steps:
    - do: Look beside the script and in the working directory for a file or folder named like the package, and rename it or run from another folder.
      when: {not_text: 'circular import\) \([^)\n]{0,200}-packages'}
    - do: If the path in the message is inside `site-packages`, uninstall that package, delete what is left of its folder and install it again. In a notebook, restart the kernel afterwards.
      when: {text: '(?:site|dist)-packages'}
    - If two of the project's own modules import each other, move one of the imports into the function that needs it.
  ask: [traceback, command]
  examples:
    match:
      - "AttributeError: partially initialized module 'torch' has no attribute 'nn' (most likely due to a circular import)"
    no_match:
      - "AttributeError: module 'toolkit' has no attribute 'nn'"

- id: script-run-outside-package
  kind: dependency
  title: a file that belongs to a package was run as a script
  explanation: Relative imports work only when Python loads the file as part of its package.
  signatures:
    - 'attempted relative import with no known parent package'
    - 'attempted relative import beyond top-level package'
    - 'Attempted relative import in non-package'
    - 'Parent module '''' not loaded, cannot perform relative import'
    - 'No module named ''_*main_*\.\w+''; ''_*main_*'' is not a package'
  steps:
    - Run it as a module from the folder above the package, as in `python -m package.module`, and not as `python package/module.py`.
    - From a script or notebook of your own, import the package by its full name and not with a leading dot.
  ask: [command]
  examples:
    match:
      - 'ImportError: attempted relative import with no known parent package'
    no_match:
      - "ImportError: cannot import name 'relative' from 'paths'"

- id: extension-not-built
  kind: dependency
  title: a compiled part of the package has not been built for this environment
  explanation: 'Python files alone are not enough: this module comes from a build step, and only fits the Python that built it.'
  signatures:
    - 'No module named \W?(?:[\w.]+\.)?(?:_C|_ext|_cuda|\w+_cuda|\w+_ext|cpu_nms|gpu_nms|cython_\w+|_mask|_caffe|amp_C|apex_C|pyopenpose|MultiScaleDeformableAttention|_nms)(?![\w.])'
    - 'cannot import name \W?(?:_C|_ext|\w+_cuda|pyopenpose)\b'
    - 'NameError: name ''_C'' is not defined'
    - 'Extension horovod\.\w+ has not been built'
    - 'dynamic module does not define (?:init|module export) function'
    - 'mmcv\._ext'
  steps:
    - do: Run the project's build step (often `python -m pip install --no-build-isolation -e .` or `make`) in the environment that runs the script, and check that it ends without an error.
      when: {not_text: 'mmcv\._ext|Extension horovod'}
    - do: 'Reinstall with the compiled operators: `pip uninstall mmcv mmcv-lite mmcv-full`, then `mim install` the `mmcv` version that the project names (`mmcv-full` for 1.x).'
      when: {text: 'mmcv\._ext'}
    - do: Reinstall Horovod after the framework, as in `HOROVOD_WITH_PYTORCH=1 pip install --no-cache-dir --force-reinstall --no-deps horovod` (or `HOROVOD_WITH_TENSORFLOW=1`). `horovodrun --check-build` shows what was built.
      when: {text: 'Extension horovod'}
    - If it was built already, check that the `.so` or `.pyd` file is for this Python version, and that its folder is on `PYTHONPATH`.
    - If you installed a ready-made wheel, run from outside the source checkout, which hides the installed copy.
  ask: [build-log, versions]
  examples:
    match:
      - "ImportError: cannot import name '_C' from 'detector' (/src/detector/__init__.py)"
      - 'ImportError: No module named cpu_nms'
    no_match:
      - "ModuleNotFoundError: No module named 'detector'"

- id: caffe-python-not-on-path
  kind: dependency
  title: Caffe's Python bindings are not built, or not on the path
  signatures:
    - 'No module named \W?caffe2?(?:\.python|\.proto)?(?![\w.])'
  steps:
    - do: Build the bindings with `make pycaffe`, then `export PYTHONPATH=/path/to/caffe/python:$PYTHONPATH`.
      when: {not_text: 'No module named \W?caffe2'}
    - do: Run the script with the same Python version that Caffe was built for.
      when: {not_text: 'No module named \W?caffe2'}
    - do: Caffe2 shipped inside PyTorch 1.x and is gone from current releases. Install the PyTorch version that the project names, or put your Caffe2 `build` folder on `PYTHONPATH`.
      when: {text: 'No module named \W?caffe2'}
  ask: [versions]
  examples:
    match:
      - 'ImportError: No module named caffe'
    no_match:
      - 'ImportError: No module named caffeine'

- id: tf1-code-on-tf2
  kind: dependency
  title: the code was written for TensorFlow 1, and TensorFlow 2 is installed
  explanation: TensorFlow 2 removed `tf.contrib`, and moved sessions, placeholders and many functions to `tf.compat.v1`.
  signatures:
    - 'module \W?tensorflow\W? has no attribute \W?(?:Session|InteractiveSession|placeholder\w*|contrib|app|flags|logging|gfile|layers|ConfigProto|GPUOptions|GraphDef|GraphKeys|\w*_default_graph|get_default_session|get_variable\w*|variable_scope|get_collection|add_to_collection|(?:global|local|trainable)_variables\w{0,60}|set_random_seed|random_(?:normal|uniform|crop|shuffle)|truncated_normal\w*|log|ceil|rsqrt|div|assign|to_(?:float|int32|int64)|py_func|python_io|read_file|FixedLenFeature|VarLenFeature|parse_(?:single_)?example|enable_eager_execution|AUTO_REUSE|RunOptions|Summary|Dimension)\b'
    - 'No module named \W?tensorflow\.contrib'
    - 'No module named \W?tensorflow\.examples'
    - 'module \W?tensorflow[\w.]*\.v2\.(?:train|image|nn|losses|summary|io\.gfile)\W? has no attribute'
    - 'module \W?tensorflow[\w.]*\.losses\W? has no attribute \W?\w*softmax_cross_entropy'
    - '''tensorflow\._api\.v2\.image'' has no attribute ''resize_\w+'
    - 'tf\.placeholder\(\) is not compatible with eager execution'
    - 'The Session graph is empty\.\s+Add operations to the graph'
    - 'type object ''TFLiteConverterV2'' has no attribute ''from_'
  symptoms:
    - 'module \W?tensorflow\W? has no attribute \W?(?:Session|placeholder|contrib)'
  steps:
    - do: 'The surest way is TensorFlow 1.15 in an environment of its own. It needs Python 3.7 or older: `pip install "tensorflow==1.15.*"`.'
      tried: '1\.15'
    - do: To stay on TensorFlow 2, replace the import with `import tensorflow.compat.v1 as tf` and call `tf.disable_v2_behavior()`. This does not bring back `tf.contrib`.
      tried: 'disable_v2_behavior'
    - To port the code, run `tf_upgrade_v2 --intree old/ --outtree new/`, which rewrites renamed calls such as `tf.log` to `tf.math.log`.
  ask: [versions]
  link: https://www.tensorflow.org/guide/migrate
  examples:
    match:
      - "AttributeError: module 'tensorflow' has no attribute 'placeholder'"
      - "ModuleNotFoundError: No module named 'tensorflow.contrib'"
    no_match:
      - "AttributeError: module 'tensorflow' has no attribute 'function'"

- id: keras-version-mismatch
  kind: dependency
  title: the installed Keras does not fit the code or the installed TensorFlow
  explanation: Keras has moved its modules several times, and each TensorFlow release works with only some Keras versions.
  signatures:
    - 'No module named \W?(?:tensorflow\.)?(?:python\.)?keras\.[\w.]+'
    - 'cannot import name \S+ from \W?(?:tensorflow\.)?(?:python\.)?keras\b'
    - 'module \W?(?:tensorflow(?:_core)?\.[\w.]{0,30})?keras[\w.]{0,100}\W? has no attribute'
    - 'tensorflow\.(?:_api\.v2\.)?compat\.v2\._*internal[\w.]{0,100}\W? has no attribute'
    - 'Your currently installed version of Keras is Keras 3'
    - 'is not (?:supported|available) (?:with|in) Keras 3'
    - 'No module named \W?tf_keras\b'
    - 'Another metric with the same name already exists'
    - 'is deprecated in the new Keras optimizer'
    - 'Only instances of .keras\.Layer. can be added to a Sequential model\. Received: <tensorflow_hub'
    - 'object has no attribute ''(?:_?(?:out|in)bound_nodes|_keras_shape|_get_distribution_strategy|_?distribut(?:e|ion)_strategy|_in_multi_worker_mode|_is_graph_network|predict_classes|(?:fit|predict|evaluate)_generator|get_updates|_set_hyper|_implements_\w+_batch_hooks|_ckpt_saved_epoch)''(?<!''NoneType'' object has no attribute ''_inbound_nodes'')'
    - '''(?:Adam|SGD|RMSprop)'' object has no attribute ''(?:lr|build|decay)'''
    - 'Argument\(s\) not recognized: \{''(?:lr|decay)'''
  steps:
    - Install the TensorFlow version that the project names in a fresh environment, and let it choose Keras. From TensorFlow 2.6 to 2.15, the two need the same minor version.
    - Import everything from `tensorflow.keras` or everything from `keras`. Do not mix the two, and avoid the private `tensorflow.python.keras`.
    - do: TensorFlow 2.16 and later bring Keras 3. For Keras 2 code, run `pip install tf-keras`, set `TF_USE_LEGACY_KERAS=1` and import from `tensorflow.keras`.
      when: {not_stack: [tf1], not_text: 'tensorflow_core|tensorflow(?: version)?\W{1,4}2\.(?:\d|1[0-5])\b'}
      tried: 'TF_USE_LEGACY_KERAS'
  ask: [versions]
  link: https://keras.io/getting_started/
  examples:
    match:
      - "ModuleNotFoundError: No module named 'keras.engine'"
      - "AttributeError: module 'tensorflow.compat.v2.__internal__' has no attribute 'register_clear_session_function'"
    no_match:
      - "ModuleNotFoundError: No module named 'keras_tuner'"

- id: torch-api-removed
  kind: dependency
  title: the code uses something that newer PyTorch releases removed
  signatures:
    - 'No module named \W?torch\.(?:_six|legacy|utils\.serialization)'
    - 'cannot import name \S+ from \W?torch\._six'
    - 'module \W?torch\._six\W? has no attribute'
    - 'torch\.utils\.ffi is deprecated'
    - 'invalid index of a 0-dim tensor\. Use .?tensor\.item\(\)'
    - 'set_(?:sizes_contiguous|storage|sizes_and_strides) is not allowed on (?:a )?Tensor created from \.data'
    - 'Legacy autograd function with non-static forward method is deprecated'
    - 'module \W?torch\W? has no attribute \W?(?:i?rfft|ifft)\b'
    - 'This function was deprecated since version 1\.9 and is now removed'
    - '(?:LR|Plateau|Restarts|LRScheduler)\._*init_*\(\) got an unexpected keyword argument ''verbose'''
    - 'DataLoaderIter'' object has no attribute ''next'''
    - 'No module named \W?torchvision\.(?:transforms\.functional_tensor|models\.utils)'
    - 'cannot import name \W?model_urls\W? from \W?torchvision'
    - 'cannot import name \W?(?:zero_gradients|_accumulate)\W? from \W?torch\.'
    - 'Integer division of tensors using div or / is no longer supported'
    - 'Subtraction, the .-. operator, with (?:a|two) bool tensors? is not supported'
    - 'module \W?torchaudio\W? has no attribute \W?(?:\w+_audio_backends?|AudioMetaData|info)\b'
  steps:
    - do: Replace `loss.data[0]` and the like with `loss.item()`.
      when: {text: 'invalid index of a 0-dim'}
    - do: Replace `v.data.resize_(...)` with `v.resize_(...)` inside `with torch.no_grad():`.
      when: {text: 'is not allowed on (?:a )?Tensor created from \.data'}
    - do: 'Replace the imports from `torch._six`: `inf` is in `math`, `string_classes` is `str` and `container_abcs` is `collections.abc`. If a library does the import, upgrade that library.'
      when: {text: 'torch\._six'}
    - do: Remove the `verbose` argument from the scheduler, and log `scheduler.get_last_lr()` in its place.
      when: {text: 'keyword argument .verbose'}
    - do: Replace `iterator.next()` with `next(iterator)`.
      when: {text: 'DataLoaderIter. object has no attribute .next'}
    - do: Import from `torchvision.transforms.functional` in place of `functional_tensor`, in the file that the traceback ends in.
      when: {text: 'functional_tensor'}
    - do: Import `load_state_dict_from_url` from `torch.hub`.
      when: {text: 'torchvision\.models\.utils'}
    - do: Make `forward` and `backward` static methods that take `ctx`, and call the function as `MyFunction.apply(...)`.
      when: {text: 'Legacy autograd function'}
    - do: Use `~mask` in place of `1 - mask`, and `a ^ b` for two masks.
      when: {text: 'operator, with (?:a|two) bool tensor'}
    - do: Use `//` for integer division.
      when: {text: 'Integer division of tensors'}
    - do: Use the function that the message names in `torch.linalg`.
      when: {text: 'since version 1\.9 and is now removed'}
    - do: The extension needs PyTorch 0.4.1 or older. Look for a branch that is ported to `torch.utils.cpp_extension`.
      when: {text: 'torch\.utils\.ffi is deprecated'}
    - To run the code unchanged, install the PyTorch version that the project was written for in an environment of its own.
  ask: [versions]
  examples:
    match:
      - 'IndexError: invalid index of a 0-dim tensor. Use `tensor.item()` in Python or `tensor.item<T>()` in C++ to convert a 0-dim tensor to a number'
      - "ModuleNotFoundError: No module named 'torch._six'"
    no_match:
      - "ModuleNotFoundError: No module named 'torch'"

- id: torch-too-old
  kind: dependency
  title: the installed PyTorch is older than the code needs
  signatures:
    - 'module \W?torch\W? has no attribute \W?(?:compile|compiler|amp|autocast|inference_mode|argsort|concat|bfloat16|float8_\w+|float4_\w+|uint(?:16|32|64)|int1|xpu|mps|accelerator|library|linalg|fx|frombuffer|get_default_device|set_default_device|no_grad|device|bool|_dynamo)\b'
    - 'module \W?torch\.(?:nn|nn\.functional|jit|amp|cuda|cuda\.amp|compiler|library|serialization|backends|utils\._pytree|utils\.data)\W? has no attribute \W?(?:scaled_dot_product_attention|SiLU|GELU|Mish|Hardswish|RMSNorm|rms_norm|Identity|Flatten|unused|amp|GradScaler|autocast|custom_fwd|custom_bwd|custom_op|register_fake|is_compiling|add_safe_globals|safe_globals|mps|register_pytree_node|Sampler|IterableDataset|OutOfMemoryError|interpolate)\b'
    - 'No module named \W?torch\.(?:_dynamo|_inductor|fx|amp|cuda\.amp|nn\.attention|distributed\.(?:device_mesh|tensor|_tensor|fsdp|checkpoint|run))\b'
    - 'cannot import name \W?(?:DTensor|DeviceMesh|fully_shard|LRScheduler|GradScaler)\W? from \W?torch\.'
    - 'Disabling PyTorch because PyTorch >= ?[\d.]+ is required'
    - '''builtin_function_or_method'' object has no attribute ''(?:i?r?fft[2n]?|fftshift)'''
  steps:
    - Upgrade torch to the version that the project names, together with torchvision and torchaudio if you use them, with the install selector on pytorch.org.
    - If torch has to stay as it is, install an older release of the package that makes this call.
    - Print `torch.__version__` in the failing script, in case it runs in another environment than the one you upgraded.
  ask: [versions]
  link: https://pytorch.org/get-started/locally/
  examples:
    match:
      - "AttributeError: module 'torch.nn.functional' has no attribute 'scaled_dot_product_attention'"
    no_match:
      - "AttributeError: module 'torch.optim' has no attribute 'sgd'"

- id: torch-without-distributed
  kind: dependency
  title: this build of PyTorch has no distributed support
  explanation: Builds for Windows before 1.7, older builds for macOS and some for Jetson leave `torch.distributed` out.
  signatures:
    - 'module \W?torch\.distributed\W? has no attribute \W?(?:init_process_group|is_initialized|get_rank|get_world_size|ReduceOp|ProcessGroup|group)\b'
    - 'No module named \W?torch\._C\._distributed_c10d'
  steps:
    - Check `torch.distributed.is_available()`. If it is `False`, install a current PyTorch build, or run on Linux or WSL.
    - For a single GPU, skip the distributed calls, or guard them with `torch.distributed.is_available()`.
  ask: [versions]
  examples:
    match:
      - "AttributeError: module 'torch.distributed' has no attribute 'init_process_group'"
    no_match:
      - "AttributeError: module 'torch.distributed' has no attribute 'launcher_args'"

- id: torchvision-build-mismatch
  kind: dependency
  title: torchvision or torchaudio was built for another PyTorch
  explanation: Each of their releases works with one torch release, and with the same CUDA or CPU build of it.
  signatures:
    - 'operator torchvision::\w+ does not exist'
    - 'No such operator (?:torchvision|image|torchaudio)::'
    - 'Couldn.t load custom C\+\+ ops'
    - 'Could not run ''torchvision::\w+'' with arguments from the ''CUDA'' backend'
    - 'partially initialized module ''torchvision'' (?:from \S+ )?has no attribute ''extension'' \(most likely due to a circular import'
    - 'Detected that PyTorch and torch(?:vision|audio) were compiled with different CUDA'
    - 'torch(?:vision|audio|text)/[\w/.-]{1,200}\.so: undefined symbol'
    - 'Could not load this library: \S+libtorchaudio'
  steps:
    - Uninstall them together (`pip uninstall -y torch torchvision torchaudio`), then install them in one command from the install selector on pytorch.org.
    - Check that `pip list` shows the same suffix for all of them, such as `+cu128`, and that conda has not installed a second copy.
  ask: [versions]
  link: https://pytorch.org/get-started/previous-versions/
  examples:
    match:
      - 'RuntimeError: operator torchvision::nms does not exist'
    no_match:
      - 'RuntimeError: operator mylib::nms does not exist'

- id: binary-abi-mismatch
  kind: dependency
  title: a compiled library was built against another version of a library that it uses
  explanation: The file in the message needs a symbol that the loaded library does not have. This often follows an upgrade of the framework.
  signatures:
    - '\.so[\d.]*: undefined symbol(?!: ?cu(?:dnn|pti|blas|da|sparse|solver))'
    - 'undefined symbol: ?(?!cu(?:dnn|pti|blas|da|sparse|solver))_?\w'
    - 'Symbol not found: _'
    - 'symbol not found in flat namespace'
    - 'cannot locate symbol "'
    - 'The procedure entry point .{1,300} could not be located'
    - 'Entry Point Not Found'
  symptoms:
    - 'undefined symbol'
  steps:
    - do: MKL 2024.1 and later lack this symbol. Run `conda install "mkl<2024.1"`.
      when: {text: 'undefined symbol: iJIT_'}
    - do: The failing file is part of PyTorch's own install. Take other CUDA, NCCL and torch copies off `LD_LIBRARY_PATH`, or reinstall torch in a fresh environment with pip alone.
      when: {text: '(?:torch/lib|nvidia/\w+/lib)/[\w.]+: undefined symbol', not_text: 'undefined symbol: iJIT_'}
    - do: Compile a TensorFlow op with the flags from `tf.sysconfig.get_compile_flags()` and `get_link_flags()`. They set `_GLIBCXX_USE_CXX11_ABI` and link `libtensorflow_framework`.
      when: {text: 'undefined symbol: ?_Z\w{0,8}tensorflow'}
    - do: Windows loaded another version of a DLL. Find the copies with `where NAME.dll`, and put the right one beside the program or first on `PATH`.
      when: {text: 'Entry Point Not Found|procedure entry point'}
    - do: 'Rebuild the file in the message against what is installed now: delete its `build` folder and old binaries first. For a pip package, reinstall it with `--no-cache-dir --no-build-isolation --force-reinstall --no-deps`.'
      when: {not_text: '(?:torch/lib|nvidia/\w+/lib)/[\w.]+: undefined symbol|Entry Point Not Found|procedure entry point', not_stack: [caffe, darknet]}
    - do: Rebuild from clean, and remove any older installed copy of the library, which may be loaded in place of the new one.
      when: {stack: [caffe, darknet]}
    - do: If it came as a ready-made wheel, install the framework version that the wheel was built for, or pick the wheel that matches yours.
      when: {not_text: '(?:torch/lib|nvidia/\w+/lib)/[\w.]+: undefined symbol|Entry Point Not Found|procedure entry point', not_stack: [caffe, darknet]}
    - do: Run `ldd` on the file to see which copies it loads, and take other installs off `LD_LIBRARY_PATH`.
      when: {not_os: [windows, macos]}
  ask: [versions]
  examples:
    match:
      - 'ImportError: /opt/env/ops/_C.cpython-310-x86_64-linux-gnu.so: undefined symbol: _ZN2at4_ops5zeros4callE'
    no_match:
      - "main.cpp:(.text+0x1a): undefined reference to `cv::imread'"

- id: flash-attn-abi-mismatch
  kind: dependency
  title: the installed flash-attn was not built for this PyTorch
  explanation: A flash-attn binary fits one torch version, one CUDA major version and one C++ ABI.
  signatures:
    - 'flash_attn\w{0,60}\.[\w.-]{0,100}so: undefined symbol'
    - 'DLL load failed while importing flash_attn'
    - 'No module named \W?flash_attn_2_cuda'
  steps:
    - If you can do without it, run `pip uninstall flash-attn`. transformers then works with `attn_implementation="sdpa"`.
    - do: Install the wheel from flash-attn's releases whose name matches your torch, CUDA and Python versions, and the value of `torch._C._GLIBCXX_USE_CXX11_ABI`.
      when: {not_text: '\b(?:[vp]100|t4|gtx ?1\d{3}|rtx ?20[678]0)\b'}
    - do: 'Or uninstall it and compile it from source: `FLASH_ATTENTION_FORCE_BUILD=TRUE MAX_JOBS=4 pip install flash-attn --no-build-isolation --no-cache-dir`.'
      when: {not_text: '\b(?:[vp]100|t4|gtx ?1\d{3}|rtx ?20[678]0)\b'}
  ask: [versions]
  link: https://github.com/Dao-AILab/flash-attention#installation-and-features
  examples:
    match:
      - 'ImportError: /opt/env/flash_attn_2_cuda.cpython-311-x86_64-linux-gnu.so: undefined symbol: _ZN3c105ErrorC2ENS_14SourceLocationESs'
    no_match:
      - 'ImportError: /opt/env/roi_align.so: undefined symbol: _ZN3c105ErrorC2ENS_14SourceLocationESs'

- id: numpy-binary-mismatch
  kind: dependency
  title: a compiled package was built for another version of NumPy
  signatures:
    - 'size changed, may indicate binary incompatibility'
    - 'A module that was compiled using NumPy 1\.x cannot be run in'
    - 'module compiled against A[PB]I version \w+ but this version of numpy is'
    - 'numpy\._?core\._?(?:multiarray|umath)\w* failed to import'
    - '_ARRAY_API not found'
    - 'RuntimeError: Numpy is not available'
    - 'Importing the numpy C-extensions failed'
    - 'numpy\.dtype has the wrong size, try recompiling'
    - 'No module named \W?numpy\.(?:_core|core\._multiarray_umath)'
    - 'Numba needs NumPy [\d.]+ or'
  steps:
    - do: Remove every copy of NumPy, from pip and from conda, and install one version that the framework supports. NumPy before 1.16 lacks this module.
      when: {text: 'numpy\.core\._multiarray_umath', not_text: 'NumPy 2|_ARRAY_API'}
    - do: If NumPy 2 is installed and the other packages are older than autumn 2024, run `pip install "numpy<2"`. For NumPy 2, PyTorch must be at least 2.4.1 on Windows, and 2.3 elsewhere.
      when: {not_text: 'compiled against API version|Expected 88 from C header, got 80|No module named \W?numpy\._core|Numba needs NumPy'}
      tried: 'numpy ?(?:<|==) ?[12]'
    - do: 'Upgrade NumPy: it is older than the one that the package or file was made with.'
      when: {text: 'compiled against API version|Expected 88 from C header, got 80|No module named \W?numpy\._core'}
    - do: Install the NumPy version that the message names, or upgrade `numba`.
      when: {text: 'Numba needs NumPy'}
    - Upgrade or rebuild the package that the traceback imports last, with `pip install --upgrade --force-reinstall --no-deps --no-cache-dir`.
    - do: Restart the kernel after changing NumPy, since the old one stays loaded.
      when: {stack: [notebook, colab]}
  ask: [versions]
  link: https://numpy.org/doc/stable/user/troubleshooting-importerror.html
  examples:
    match:
      - 'ValueError: numpy.dtype size changed, may indicate binary incompatibility. Expected 96 from C header, got 88 from PyObject'
    no_match:
      - 'RuntimeError: dictionary changed size during iteration'

- id: numpy-api-removed
  kind: dependency
  title: the code relies on something that newer NumPy releases removed
  signatures:
    - 'module \W?numpy\W? has no attribute \W?(?:int|float|bool|bool8|object|str|long|complex|unicode|typeDict|asscalar|product|alltrue|sometrue|round_|trapz|in1d|warnings|VisibleDeprecationWarning|ComplexWarning)\b'
    - 'was removed in the NumPy 2\.0 release'
    - 'cannot import name \W?(?:_validate_lengths|NaN|Inf|ComplexWarning)\W? from \W?numpy'
    - 'cannot import name \W?_validate_lengths'
    - 'object of type <class ''numpy\.float64''> cannot be safely interpreted as an integer'
    - '''numpy\.float64'' object cannot be interpreted as an integer'
    - 'Unable to avoid copy while creating an array as requested'
    - 'Cannot convert a symbolic Tensor \([\w/]*strided_slice[\w:]{0,100}\) to a numpy array'
  steps:
    - do: Replace `np.int`, `np.float`, `np.bool` and `np.object` with the plain `int`, `float`, `bool` and `object`, or run `pip install "numpy<1.24"` (Python 3.11 or older).
      when: {text: 'has no attribute \W?(?:int|float|bool|object|str|long|complex|unicode|typeDict)\b'}
    - do: Use the replacement that the message names, or run `pip install "numpy<2"`.
      when: {text: 'NumPy 2\.0 release|Unable to avoid copy|name \W?(?:NaN|Inf)\b|has no attribute \W?(?:bool8|product|alltrue|sometrue|round_|trapz|in1d|\w+Warning)\b'}
    - do: Wrap the value in `int()`. It is often the count in `np.linspace`, which took floats up to NumPy 1.17. If the call is in pycocotools, upgrade pycocotools.
      when: {text: 'cannot be (?:safely )?interpreted as an integer'}
    - do: Upgrade scikit-image, whose old releases import this private NumPy function.
      when: {text: '_validate_lengths'}
    - do: TensorFlow 2.5 and older need `pip install "numpy<1.20"`. TensorFlow 2.6 mends this.
      when: {text: 'Cannot convert a symbolic Tensor'}
    - If the failing line is in a library, upgrade that library, or install the NumPy version that the project names.
  ask: [versions]
  examples:
    match:
      - "AttributeError: module 'numpy' has no attribute 'float'."
      - 'AttributeError: `np.Inf` was removed in the NumPy 2.0 release. Use `np.inf` instead.'
    no_match:
      - "AttributeError: 'numpy.ndarray' object has no attribute 'float'"

- id: library-api-removed
  kind: dependency
  title: the code uses something that a newer release of a library removed
  signatures:
    - 'module \W?PIL\.Image\W? has no attribute \W?(?:ANTIALIAS|LINEAR|CUBIC)'
    - 'Font'' object has no attribute ''get(?:size|offset)'''
    - '''ImageDraw'' object has no attribute ''textsize'''
    - 'cannot import name \W?PILLOW_VERSION'
    - 'cannot import name \W?im(?:read|save|resize)\W? from \W?scipy\.misc'
    - 'module \W?scipy\.misc\W? has no attribute \W?(?:im\w+|toimage)'
    - 'cannot import name \W?compare_\w+\W? from \W?skimage\.measure'
    - 'load\(\) missing 1 required positional argument: ''Loader'''
    - '''Dataset'' object has no attribute ''value'''
    - '''DataFrame'' object has no attribute ''(?:append|ix|as_matrix|iteritems)'''
    - 'No module named \W?sklearn\.(?:cross_validation|grid_search|externals\.joblib|utils\.linear_assignment_)'
    - 'cannot import name \W?joblib\W? from \W?sklearn\.externals'
    - '\b(?:melspectrogram|mfcc|mel|resample)\(\) takes [01] positional arguments? but'
    - 'No module named \W?pkg_resources'
    - 'cannot import name \W?packaging\W? from \W?pkg_resources'
    - 'module \W?distutils\W? has no attribute \W?version'
    - 'No module named \W?paddle\.fluid'
    - 'Trainer\._*init_*\(\) got an unexpected keyword argument ''(?:gpus|resume_from_checkpoint|progress_bar_refresh_rate|weights_summary|auto_lr_find|checkpoint_callback|distributed_backend)'''
    - 'type object ''Trainer'' has no attribute ''(?:add|from)_argparse_args'''
    - 'Support for .\w+_epoch_end. has been removed in v2\.0'
    - 'No module named \W?pytorch_lightning\.(?:utilities\.distributed|metrics|core\.lightning)'
    - 'Graph'' object has no attribute ''(?:node|edge|nodes_iter|edges_iter|selfloop_edges|add_path|add_cycle)'''
    - '''Series'' object has no attribute ''(?:append|ix|as_matrix|iteritems|reshape|nonzero)'''
    - '''(?:DataFrame|Series)'' object has no attribute ''(?:[gs]et_values?|sort|from_csv|get_dtype_counts)'''
    - 'Vectorizer'' object has no attribute ''get_feature_names'''
    - '''FigureCanvas\w*'' object has no attribute ''(?:tostring_rgb|set_window_title)'''
    - '''numpy\.ndarray'' object has no attribute ''(?:tostring|ptp|itemset|newbyteorder)'''
    - '(?:Generator|RandomNumberGenerator)'' object has no attribute ''randint'''
    - '''Thread'' object has no attribute ''isAlive'''
    - 'Element(?:Tree)?'' object has no attribute ''(?:getchildren|getiterator)'''
    - '''Upsample'' object has no attribute ''recompute_scale_factor'''
    - 'Tokenizer(?:Fast)?'' object has no attribute ''max_len'''
    - '''(?:Word2Vec|KeyedVectors)'' object has no attribute ''(?:most_similar|vocab|index2word|syn0|wv)'''
    - 'attribute was removed from KeyedVector'
    - '\b(?:stft|istft|load|pad_center|griffinlim|time_stretch|pitch_shift)\(\) takes 1 positional argument but'
  steps:
    - do: Use `Image.LANCZOS` for `ANTIALIAS` and `getbbox` or `textbbox` for text sizes, or run `pip install "pillow<10"`.
      when: {text: 'attribute \W?(?:ANTIALIAS|LINEAR|CUBIC|getsize|getoffset|textsize)'}
    - do: Upgrade torchvision, or run `pip install "pillow<7"`.
      when: {text: 'PILLOW_VERSION'}
    - do: Read and write images with `imageio.imread` and `imageio.imwrite`, and resize them with Pillow. SciPy 1.1 still has the old functions.
      when: {text: 'scipy\.misc'}
    - do: Import `structural_similarity` and `peak_signal_noise_ratio` from `skimage.metrics`.
      when: {text: 'compare_(?:ssim|psnr)'}
    - do: Replace `yaml.load(f)` with `yaml.safe_load(f)`.
      when: {text: 'argument: .Loader'}
    - do: Replace `dataset.value` with `dataset[()]`, or run `pip install "h5py<3"`.
      when: {text: 'Dataset. object has no attribute .value'}
    - do: Use `pd.concat` for `append`, `.loc` for `.ix`, `.to_numpy()` for `as_matrix` and `.items()` for `iteritems`.
      when: {text: 'DataFrame. object has no attribute'}
    - do: Import the splitters and searches from `sklearn.model_selection`, `joblib` on its own, and `linear_sum_assignment` from `scipy.optimize`.
      when: {text: 'sklearn\.(?:cross_validation|grid_search|externals|utils\.linear)'}
    - do: Pass librosa's arguments by name, as in `melspectrogram(y=audio, sr=rate)`, or run `pip install "librosa<0.10"`.
      when: {text: '(?:melspectrogram|mfcc|mel|resample)\(\) takes'}
    - do: Run `pip install "setuptools<81"`, which still has `pkg_resources`. If this happens while pip builds a package, add `--no-build-isolation` to that install.
      when: {text: 'No module named \W?pkg_resources'}
    - do: Run `pip install "setuptools<70"`.
      when: {text: 'packaging\W? from \W?pkg_resources'}
    - do: Upgrade torch, or run `pip install setuptools==59.5.0`.
      when: {text: 'distutils\W? has no attribute \W?version'}
    - do: Install the PaddlePaddle release that the project names. `paddle.fluid` is gone from 2.6 on.
      when: {text: 'No module named \W?paddle\.fluid'}
    - do: The code is for Lightning 1.x, so install the release that it names. In 2.x, `gpus` is `accelerator` and `devices`, and resuming is `trainer.fit(ckpt_path=...)`.
      when: {stack: [lightning], text: 'argparse_args|_epoch_end. has been removed|named \W?pytorch_lightning\.|Trainer\._*init_*\(\) got an unexpected'}
    - If the failing line is in another package, upgrade that package, or install the versions that the project's requirements name.
  ask: [versions]
  examples:
    match:
      - "AttributeError: module 'PIL.Image' has no attribute 'ANTIALIAS'"
      - "TypeError: load() missing 1 required positional argument: 'Loader'"
      - 'AttributeError: ''DiGraph'' object has no attribute ''node'''
    no_match:
      - "TypeError: load() missing 1 required positional argument: 'path'"

- id: protobuf-version-mismatch
  kind: dependency
  title: the installed protobuf does not fit the code that was generated for it
  signatures:
    - 'Descriptors cannot (?:not )?be created directly'
    - 'cannot import name \W?(?:builder|runtime_version)\W? from \W?google\.protobuf'
    - 'got an unexpected keyword argument ''serialized_options'''
    - 'module \W?google\.protobuf[\w.]*\W? has no attribute'
    - 'Detected (?:mismatched|incompatible) Protobuf Gencode/Runtime'
    - '''MessageFactory'' object has no attribute ''GetPrototype'''
    - 'of the Protocol Buffer runtime library'
    - 'Couldn.t build proto file into descriptor pool'
    - 'RepeatedCompositeCo\w{0,60}'' object has no attribute ''append'''
  steps:
    - do: Run `pip install "protobuf==3.20.3"`, the last release that loads old generated files.
      when: {text: 'Descriptors cannot (?:not )?be created'}
    - do: If protobuf has to stay, set `PROTOCOL_BUFFERS_PYTHON_IMPLEMENTATION=python`, which is slower.
      when: {text: 'Descriptors cannot (?:not )?be created'}
    - do: 'Upgrade protobuf, which is older than the generated code: `pip install --upgrade protobuf`.'
      when: {text: 'name \W?(?:builder|runtime_version)|serialized_options|RepeatedCompositeCo|Runtime version cannot be older'}
    - do: Run `pip install "protobuf<6"`.
      when: {text: 'GetPrototype'}
    - Run `python -m pip check`, and install a protobuf version that every package accepts. If the project generates its own `_pb2.py` files, generate them again with the matching `protoc`.
  ask: [versions]
  link: https://protobuf.dev/support/cross-version-runtime-guarantee/
  examples:
    match:
      - 'TypeError: Descriptors cannot not be created directly.'
    no_match:
      - 'google.protobuf.message.DecodeError: Error parsing message'

- id: trainer-argument-renamed
  kind: dependency
  title: the script was written for another version of transformers or TRL
  explanation: The installed version does not take {{argument}} here. The trainers rename and move their arguments often.
  signatures:
    - '(?:TrainingArguments|(?:SFT|DPO|GRPO|PPO|ORPO|KTO|Reward)(?:Config|Trainer)|Seq2SeqTrainer)\._*init_*\(\) got an unexpected keyword argument ''(?P<argument>\w+)'''
    - 'init_*\(\) got an unexpected keyword argument ''(?P<argument>evaluation_strategy|eval_strategy|processing_class|dataset_text_field)'''
    - 'Trainer\._*init_*\(\) got an unexpected keyword argument ''(?P<argument>tokenizer)'''
    - 'compute_loss\(\) got an unexpected keyword argument ''(?P<argument>num_items_in_batch)'''
  steps:
    - do: Use `eval_strategy` from transformers 4.41 on, and `evaluation_strategy` before that.
      when: {text: 'argument .eval(?:uation)?_strategy'}
    - do: Pass the tokenizer as `processing_class=` in current releases, and as `tokenizer=` before transformers 4.46.
      when: {text: 'argument .(?:tokenizer|processing_class)'}
    - do: Put `dataset_text_field`, `packing` and the length limit in `SFTConfig`, and pass that as `args`. Current TRL calls the limit `max_length`.
      when: {text: 'argument .(?:dataset_text_field|packing|max_seq_length|dataset_num_proc)'}
    - do: Add `num_items_in_batch=None` to the parameters of the `compute_loss` that overrides the trainer's.
      when: {text: 'argument .num_items_in_batch'}
    - do: In transformers 5, give the ratio as `warmup_steps`, which takes a fraction below 1.
      when: {text: 'argument .warmup_ratio'}
    - To run the script unchanged, install the transformers and TRL versions that it names. Otherwise look the argument up in the documentation of your version.
  ask: [versions]
  examples:
    match:
      - "TypeError: TrainingArguments.__init__() got an unexpected keyword argument 'evaluation_strategy'"
      - "TypeError: SFTTrainer.__init__() got an unexpected keyword argument 'tokenizer'"
    no_match:
      - "TypeError: Encoder.__init__() got an unexpected keyword argument 'depth'"

- id: hugging-face-versions-out-of-step
  kind: dependency
  title: the Hugging Face libraries and the code that uses them are of versions that do not fit together
  explanation: transformers, accelerate, peft, TRL, diffusers and huggingface_hub use each other's internals, so upgrading one alone often breaks another.
  signatures:
    - 'cannot import name \S+ from \W?(?:transformers|huggingface_hub|accelerate|peft|trl|diffusers|tokenizers)\b'
    - 'No module named \W?(?:transformers|huggingface_hub|accelerate|peft|trl|diffusers)\.\w'
    - 'module \W?(?:transformers|huggingface_hub|accelerate|peft|trl|diffusers)[\w.]*\W? has no attribute'
    - 'Accelerator\.\w+\(\) got an unexpected keyword argument'
    - 'got an unexpected keyword argument ''(?:dispatch_batches|use_seedable_sampler|keep_torch_compile|use_auth_token|cache_position|position_embeddings|num_items_in_batch)'''
    - 'LoraConfig\._*init_*\(\) got an unexpected keyword argument'
    - 'Cache'' object has no attribute ''(?:get_max_length|get_usable_length|seen_tokens|key_cache)'''
    - 'type object ''DynamicCache'' has no attribute ''from_legacy_cache'''
    - '''AcceleratorState'' object has no attribute ''distributed_type'''
    - 'get_batch_samples\(\) takes \d+ positional arguments but'
    - '\W_?AdamW\W? object has no attribute ''train'''
    - 'No huggingface_hub attribute'
  steps:
    - do: Use `torch.optim.AdamW`. transformers no longer has its own.
      when: {text: 'cannot import name \W?AdamW'}
    - do: '`cached_download` is gone from huggingface_hub 0.26 on. Upgrade the package that imports it, or run `pip install "huggingface_hub<0.26"`.'
      when: {text: 'cannot import name \W?cached_download'}
    - Install the versions that the project's requirements name, all in one `pip install` command.
    - If nothing is pinned, upgrade the ones that you use together, as in `pip install --upgrade transformers accelerate peft`. For code that is no longer maintained, go back to the releases of its last commit.
    - do: A model loaded with `trust_remote_code=True` brings its own code. Try the `transformers_version` in its `config.json`.
      when: {text: 'transformers_modules|trust_remote_code'}
    - do: Restart the kernel after installing, since the old versions stay loaded.
      when: {stack: [notebook, colab]}
  ask: [versions]
  examples:
    match:
      - "ImportError: cannot import name 'EncoderDecoderCache' from 'transformers' (/opt/env/transformers/__init__.py)"
      - "AttributeError: 'DynamicCache' object has no attribute 'get_max_length'"
    no_match:
      - "ModuleNotFoundError: No module named 'transformers'"

- id: model-newer-than-library
  kind: dependency
  title: the installed library is too old to know this model
  signatures:
    - 'but Transformers does not recognize this architecture'
    - 'Tokenizer class \w+ does not exist or is not currently imported'
    - '.rope_scaling. must be a dictionary with (?:with )?two fields'
    - 'data did not match any variant of untagged enum (?:ModelWrapper|PyPreTokenizerTypeWrapper)'
    - 'Model architectures \[.{1,120}\] are not supported for now'
    - 'is not supported in your current Unsloth version'
    - 'KeyError: ''(?:llama|mistral|mixtral|qwen\d\w*|gemma\d?\w*|phi3|mllama)'''
  steps:
    - do: Upgrade the serving or fine-tuning library, and check that its list of supported models has this one.
      when: {text: 'vllm|sglang|unsloth'}
    - do: Upgrade with `pip install --upgrade transformers tokenizers`. The `transformers_version` in the model's `config.json` shows which release saved it.
      tried: '(?:upgrad|updat)\w{1,12} transformers|latest transformers'
    - For a model that came out in the last weeks, install transformers from its main branch. If the model card asks for `trust_remote_code=True`, pass it only if you trust the publisher.
  ask: [versions, 'the name of the model']
  examples:
    match:
      - 'ValueError: The checkpoint you are trying to load has model type `qwen3` but Transformers does not recognize this architecture.'
    no_match:
      - "KeyError: 'model_type'"

- id: datasets-version-mismatch
  kind: dependency
  title: the installed datasets library does not fit the code, the data set or its own dependencies
  signatures:
    - 'dataset cached in a LocalFileSystem is not supported'
    - 'Invalid pattern: ''\W{0,2}'' can only be an entire path component'
    - 'Dataset scripts are no longer supported'
    - 'cannot import name \W?(?:load_metric|list_metrics)\W? from \W?datasets'
    - 'Feature type ''List'' not found'
    - 'module \W?pyarrow[\w.]*\W? has no attribute'
    - 'module \W?dill[\w.]*\W? has no attribute'
  steps:
    - do: Run `pip install --upgrade datasets`, which also brings versions of fsspec, pyarrow and dill that fit it.
      when: {not_text: 'Dataset scripts are no longer|name \W?(?:load_metric|list_metrics)'}
    - do: datasets 4 no longer runs loading scripts. Use a Parquet copy of the data set, or run `pip install "datasets<4"`.
      when: {text: 'Dataset scripts are no longer'}
    - do: 'Metrics moved to the `evaluate` package: install it and call `evaluate.load(...)`.'
      when: {text: 'name \W?(?:load_metric|list_metrics)'}
    - do: Restart the kernel after installing, since the old version stays loaded.
      when: {stack: [notebook, colab]}
  ask: [versions]
  examples:
    match:
      - 'NotImplementedError: Loading a dataset cached in a LocalFileSystem is not supported.'
    no_match:
      - "FileNotFoundError: Couldn't find a dataset script at /data/corpus/corpus.py"

- id: requirement-not-met
  kind: dependency
  title: a library needs a package, or a version of one, that is not installed
  signatures:
    - 'is required for a normal functioning of this module, but found'
    - 'requires the \S+ library but it was not found in your environment'
    - 'Using the .Trainer. with .PyTorch. requires .accelerate'
    - 'quantization requires (?:the latest version of bitsandbytes|Accelerate|bitsandbytes)'
    - 'low_cpu_mem_usage=True. or a .device_map. requires Accelerate'
    - 'This modeling file requires the following packages that were not found'
    - 'No package metadata was found for'
    - 'distribution was not found and is required by'
    - 'pkg_resources\.(?:Contextual)?VersionConflict'
    - 'MMCV==\S{1,200} is used but incompatible'
    - 'jax requires jaxlib to be installed'
    - 'jaxlib (?:is )?version [\w.]+(?:, but this version of jax requires| is newer than and incompatible)'
    - 'unknown vhlo type code'
    - 'Missing (?:optional|required) dependenc'
    - '(?:ImportError|ModuleNotFoundError): .{0,200}(?:pip|conda) install'
    - 'ImportError: .{0,200}(?:please install|is not installed|must be installed|need to install|is required|are required)'
    - 'requires \W?[\w.-]+\W? to be installed'
    - 'Found an incompatible version of'
  steps:
    - do: For MMCV, use `mim install` with that range, so that the build matches your torch and CUDA.
      when: {text: 'MMCV==\S{1,200} is used but'}
    - do: Install jax and its backend in one command, such as `pip install --upgrade "jax[cuda12]"` or `"jax[tpu]"`, so that jaxlib matches.
      when: {text: 'jaxlib|vhlo type code'}
    - do: Install what the message asks for with `python -m pip install`, in the environment that runs the script. Put a version range in quotes.
      when: {not_text: 'vhlo type code|MMCV==\S{1,200} is used but'}
    - do: Restart the kernel afterwards. Libraries check what is installed when they are first imported.
      when: {stack: [notebook, colab]}
      tried: 'restart'
    - do: If it is installed already, import it on its own to see the real error, and run `python -m pip check`.
      when: {not_text: 'vhlo type code'}
  ask: [versions]
  examples:
    match:
      - 'ImportError: Using the `Trainer` with `PyTorch` requires `accelerate>=0.26.0`'
      - 'AssertionError: MMCV==2.2.0 is used but incompatible. Please install mmcv>=2.0.0rc4, <2.2.0.'
    no_match:
      - 'ValueError: Trainer: training requires a train_dataset.'

- id: no-matching-distribution
  kind: dependency
  title: the installer finds no release that fits this Python and platform
  explanation: Binary packages are published for certain Python versions and systems only, and old releases have none for a new Python.
  signatures:
    - 'No matching distribution found for'
    - 'Could not find a version that satisfies the requirement'
    - 'is not a supported wheel on this platform'
    - 'requires a different Python: [\d.]+ not in'
    - 'PackagesNotFoundError'
    - 'ResolvePackageNotFound'
    - 'doesn.t have a source distribution or wheel for the current platform'
    - 'Could not find suitable distribution for'
  symptoms:
    - 'no matching distribution'
  steps:
    - do: A torch version with a suffix such as `+cu118` comes only from PyTorch's own index. Use the command from the previous versions page on pytorch.org.
      when: {text: 'torch\w{0,60}==[\d.]+\+(?:cu|cpu|rocm)'}
    - do: TensorFlow 1 needs Python 3.7 or older.
      when: {text: 'tensorflow(?:.gpu)?[=<~]=?1\.'}
    - Check `python --version`, and that this Python is 64-bit. Create an environment with a version that the package supports.
    - do: Upgrade pip with `python -m pip install --upgrade pip`. An old pip does not recognise newer wheels.
      tried: 'upgrad\w{1,12} pip'
    - Check the spelling of the name. If the error lists other versions, pin the nearest of them.
  ask: [versions, command]
  examples:
    match:
      - |
        ERROR: Could not find a version that satisfies the requirement tensorflow==1.15 (from versions: 2.16.1)
        ERROR: No matching distribution found for tensorflow==1.15
    no_match:
      - 'ERROR: Failed building wheel for tokenizers'

- id: requirements-conflict
  kind: dependency
  title: the requested package versions conflict with each other
  signatures:
    - 'ResolutionImpossible'
    - 'because these package versions have conflicting dependencies'
    - 'UnsatisfiableError'
    - 'The following specifications were found to be (?:incompatible|in conflict)'
    - 'Could not solve for environment specs'
    - 'No solution found when resolving'
    - 'version solving failed'
    - 'has requirement \S+, but you.ll have'
    - 'requires \S+, but you.ll have'
  symptoms:
    - 'dependency conflict'
    - 'conflicting (?:dependencies|requirements)'
    - '依赖冲突'
  steps:
    - Create a fresh environment with the Python version that the project names, and install everything in one command.
    - Find the two requirements that disagree in the installer's output, and loosen one pin or choose another release of that package.
  ask: [command, versions]
  link: https://pip.pypa.io/en/stable/topics/dependency-resolution/
  examples:
    match:
      - 'ERROR: Cannot install trl==0.9.6 and numpy==2.1.0 because these package versions have conflicting dependencies.'
    no_match:
      - 'ERROR: No matching distribution found for trl==9.9'

- id: python-2-code
  kind: dependency
  title: code written for Python 2 is running on Python 3
  signatures:
    - 'Missing parentheses in call to ''(?:print|exec)'''
    - 'name ''(?:xrange|unicode|raw_input|basestring|unichr|execfile|long|reload)'' is not defined'
    - 'No module named \W?(?-i:cPickle|cStringIO|StringIO|ConfigParser|Queue|urllib2|urlparse|Tkinter|HTMLParser|_*builtin_*)(?![\w.])'
    - 'object has no attribute ''(?:iteritems|iterkeys|itervalues|has_key)'''
    - '''generator'' object has no attribute ''next'''
    - 'module ''urllib'' has no attribute ''url(?:open|retrieve)'''
    - 'module ''sys'' has no attribute ''(?:maxint|setdefaultencoding)'''
    - 'cannot import name \W?i(?:zip|map|filter)\w*\W? from \W?itertools'
    - 'Class advice impossible in Python3'
    - 'multiple exception types must be parenthesized'
  steps:
    - Check whether the project, or the package that fails, has a release for Python 3.
    - 'Port the line: `print(x)`, `range` for `xrange`, `.items()` for `.iteritems()`, `next(it)` for `it.next()`, `pickle` for `cPickle`. Also use `//` where `/` divides integers.'
    - Or run the code unchanged in a Python 2.7 environment.
  ask: [versions]
  examples:
    match:
      - "NameError: name 'xrange' is not defined"
      - "AttributeError: 'dict' object has no attribute 'iteritems'"
    no_match:
      - "NameError: name 'ranges' is not defined"

- id: python-too-old
  kind: dependency
  title: the code needs a newer Python than the one that runs it
  signatures:
    - 'TypeError: ''type'' object is not subscriptable'
    - 'unsupported operand type\(s\) for \|: ''(?:type|types\.GenericAlias|_GenericAlias)'' and'
    - 'cannot import name \S+ from ''typing'''
    - 'cannot import name \W?(?:StrEnum|cached_property|cache|nullcontext|pairwise|batched|UTC)\W? from \W?(?:enum|functools|contextlib|itertools|datetime)'
    - 'No module named \W?(?:dataclasses|tomllib|zoneinfo|importlib\.metadata)(?![\w.])'
    - 'future feature annotations is not defined'
    - 'module ''random'' has no attribute ''choices'''
    - 'module ''functools'' has no attribute ''cache'
    - '''str'' object has no attribute ''remove(?:pre|suf)fix'''
    - '''encoding'' is an invalid keyword argument for this function'
    - 'zip\(\) takes no keyword arguments'
    - 'the JSON object must be str, not ''bytes'''
  steps:
    - do: For a type hint such as `list[int]` or `int | None` in your own file, put `from __future__ import annotations` at its top.
      when: {text: '''type'' object is not subscriptable|operand type\(s\) for \|'}
    - do: Open the JSON file in text mode (`"r"` and not `"rb"`), or decode the bytes first.
      when: {text: 'JSON object must be str'}
    - Check `python --version`, and create an environment with the version that the project names.
    - If Python cannot be changed and the failing file is in a library, install an older release of that library.
  ask: [versions]
  examples:
    match:
      - "TypeError: unsupported operand type(s) for |: 'type' and 'NoneType'"
    no_match:
      - "TypeError: unsupported operand type(s) for +: 'int' and 'NoneType'"

- id: syntax-not-understood
  kind: dependency
  title: this Python cannot parse a file
  explanation: In code that runs for others, this usually means that it was written for another Python version.
  broad: true
  signatures:
    - 'SyntaxError: invalid syntax'
  steps:
    - Check that `python --version` is the version that the project names. On some systems `python` is still Python 2.
    - If you edited or pasted the line, check it and the line before it. Shell commands such as `pip install` do not run at the Python prompt.
  ask: [traceback, versions]
  examples:
    match:
      - 'SyntaxError: invalid syntax'
    no_match:
      - "SyntaxError: Missing parentheses in call to 'print'. Did you mean print(...)?"

- id: python-too-new
  kind: dependency
  title: the code uses something that this Python version has removed
  signatures:
    - 'No module named \W?(?:distutils|imp|cgi|imghdr|audioop|pyaudioop|lib2to3|pipes)(?![\w.])'
    - 'module ''collections'' has no attribute ''(?:Mutable)?(?:Mapping|Sequence|Set|Iterable|Iterator|Callable|Hashable|Container|Sized)'''
    - 'cannot import name ''(?:Mutable)?(?:Mapping|Sequence|Set|Iterable|Iterator|Callable|Hashable|Container|Sized)'' from ''collections'''
    - 'module ''pkgutil'' has no attribute ''ImpImporter'''
    - 'module ''inspect'' has no attribute ''(?:getargspec|formatargspec)'''
    - 'module ''time'' has no attribute ''clock'''
    - 'mutable default <class .{1,200} is not allowed: use default_factory'
    - '(?:Dynamo|torch\.compile) is not supported on Python 3'
    - 'Python 3\.\d+\+? not yet supported for torch\.compile'
  steps:
    - do: Import the name from `collections.abc` in place of `collections`.
      when: {text: 'module .collections. has no attribute|from .collections.'}
    - do: Run `python -m pip install setuptools`, which provides `distutils` on Python 3.12 and later.
      when: {text: 'No module named \W?distutils'}
    - Upgrade the package that the traceback ends in. A newer release probably supports this Python.
    - Or create an environment with the older Python version that the project was written for.
  ask: [versions]
  examples:
    match:
      - "AttributeError: module 'collections' has no attribute 'MutableMapping'"
      - "ModuleNotFoundError: No module named 'imp'"
    no_match:
      - "ModuleNotFoundError: No module named 'imports'"

- id: python-built-without-module
  kind: dependency
  title: this Python was built without one of its standard modules
  explanation: The module {{module}} is compiled only when the matching system library is present while Python is built. pip cannot add it.
  signatures:
    - 'No module named \W?(?P<module>_(?:ctypes|lzma|bz2|sqlite3|ssl|tkinter|curses))\b'
  steps:
    - Use a ready-made Python from your distribution, conda or uv. On Debian and Ubuntu, Tk is the separate package `python3-tk`.
    - Or install the headers (`apt install libffi-dev liblzma-dev libbz2-dev libsqlite3-dev libssl-dev libncurses-dev tk-dev`) and build Python again, with `pyenv install` if you use pyenv.
  ask: [versions]
  examples:
    match:
      - "ModuleNotFoundError: No module named '_lzma'"
    no_match:
      - "ModuleNotFoundError: No module named '_layers'"

- id: system-runtime-too-old
  kind: dependency
  title: a binary needs a newer C or C++ runtime than the one that is loaded
  when: {not_text: '(?:GLIBCXX|CXXABI)_[\d.]+\W? not found\W+required by [^\n]{0,200}\.mex'}
  signatures:
    - 'version \W?(?:GLIBCXX|CXXABI|GLIBC)_[\d.]+\W? not found'
    - 'libstdc\+\+\.so\.6: version'
    - 'libc\.so\.6: version'
    - 'lib(?:c|m|gomp|gcc_s)\.so[\d.]*: version \W?\w[\w.]*\W? not found'
  symptoms:
    - 'GLIBC(?:XX)?_[\d.]+\W? not found'
  steps:
    - do: In a conda environment, run `conda install -c conda-forge libstdcxx-ng`. If the message names the system's copy, also put `$CONDA_PREFIX/lib` first on `LD_LIBRARY_PATH`.
      when: {text: 'GLIBCXX_|CXXABI_', stack: [conda]}
    - do: Run `strings` on the `libstdc++.so.6` in the message and look for the missing version. If the system's copy lacks it, install a newer GCC's.
      when: {text: 'GLIBCXX_|CXXABI_'}
    - do: "Compare the version with `ldd --version`. Do not replace the system's glibc: run in a container, or on a newer distribution."
      when: {text: 'GLIBC_\d'}
    - Or build the package from source on this machine, or install an older release that was built for your system.
  ask: [versions]
  examples:
    match:
      - "ImportError: /lib64/libstdc++.so.6: version `GLIBCXX_3.4.29' not found (required by /opt/env/ops.so)"
    no_match:
      - 'ImportError: libfoo.so.6: cannot open shared object file: No such file or directory'

- id: shared-library-missing
  kind: dependency
  title: a shared library cannot be found
  signatures:
    - '(?<![\w.+-])(?!lib(?:cu(?!rl|ps)|nv|nccl|npp|amdhip|roc|hip))(?P<library>lib[\w.+-]+\.so[\d.]*): cannot open shared object file'
    - 'Library not loaded: (?!\S*libcu)'
    - 'sndfile library not found'
    - 'cannot load library \W?libsndfile'
    - '(?<![\w.+-])(?!lib(?:cu(?!rl|ps)|nv|nccl|npp))(?P<library>lib[\w.+-]+\.so[\d.]*): 无法打开共享对象文件'
  symptoms:
    - 'libGL\.so\.1'
  steps:
    - do: OpenCV's desktop build needs graphics libraries. Run `apt-get install libgl1 libglib2.0-0 libsm6 libxext6 libxrender1`, or on a server replace `opencv-python` with `opencv-python-headless`.
      when: {text: 'lib(?:GL|SM|Xext|Xrender|gthread-2\.0|glib-2\.0)\.so'}
    - do: Install libsndfile with `apt-get install libsndfile1` or `conda install -c conda-forge libsndfile`.
      when: {text: 'sndfile'}
    - do: This library is part of PyTorch. Import torch before the extension, and if that is not enough, reinstall the extension for your torch version and CUDA build.
      when: {text: 'lib(?:torch|c10)\w{0,60}\.so: cannot open'}
    - do: Look for it with `find / -name '{{library}}*' 2>/dev/null`. If it is there, add its folder to `LD_LIBRARY_PATH`.
      when: {not_text: 'lib(?:GL|SM|Xext|Xrender|gthread-2\.0|glib-2\.0)\.so|sndfile'}
    - do: Run `otool -L` on the file that fails to load, to see where it expects the library.
      when: {text: 'Library not loaded'}
    - do: If the library is absent, install the package that provides it. If only another version is there, reinstall or rebuild the package that asks for it.
      when: {not_text: 'lib(?:GL|SM|Xext|Xrender|gthread-2\.0|glib-2\.0)\.so|sndfile'}
  ask: [traceback, versions]
  examples:
    match:
      - 'ImportError: libGL.so.1: cannot open shared object file: No such file or directory'
    no_match:
      - 'ImportError: libcudart.so.12: cannot open shared object file: No such file or directory'

- id: torchcodec-cannot-load
  kind: dependency
  title: TorchCodec cannot load FFmpeg, or does not fit the installed torch
  when: {text: 'torchcodec'}
  signatures:
    - 'Could not load libtorchcodec'
    - 'libav(?:util|codec|format|device|filter)\.so\.\d+: cannot open shared object file: No such file'
  steps:
    - Install FFmpeg with its shared libraries, in a version that the message lists, as in `conda install -c conda-forge "ffmpeg<8"`. A static `ffmpeg` program is not enough.
    - Install the TorchCodec release that its compatibility table gives for your torch version.
    - do: If FFmpeg is installed, put its `lib` folder on `LD_LIBRARY_PATH`.
      when: {not_os: [windows, macos]}
  ask: [versions, 'the output of `ffmpeg -version`']
  link: https://github.com/meta-pytorch/torchcodec#installing-torchcodec
  examples:
    match:
      - 'RuntimeError: Could not load libtorchcodec. Likely causes: 1. FFmpeg is not properly installed in your environment.'
    no_match:
      - 'RuntimeError: Could not open input file: clip.mp4'

- id: windows-dll-load-failed
  kind: dependency
  title: Windows cannot load a DLL that a package needs
  explanation: The file that the message names usually exists. What is missing, or of the wrong version, is a DLL that it depends on.
  signatures:
    - 'DLL load failed(?!.{0,80}(?:paging file|页面文件))'
    - '\[WinError 12[67]\]'
    - '\[WinError (?:182|193)\]'
    - 'Could not find module .{1,300}\(or one of its dependencies\)'
    - 'cannot proceed because (?!cu|nv)\S+\.dll was not found'
  symptoms:
    - 'DLL load failed'
    - '找不到指定的模块'
  steps:
    - do: A GPU build of TensorFlow needs exactly the CUDA and cuDNN versions of its release on `PATH`, and a CPU with AVX.
      when: {text: 'pywrap_tensorflow'}
    - do: Install the latest Microsoft Visual C++ Redistributable (x64), and check that Python is 64-bit.
      tried: 'redistributable'
    - Reinstall the failing package in a fresh environment, with either pip or conda and not both.
    - do: For a library that you built or unpacked yourself, put the DLLs that it needs beside it. Python 3.8 and later ignore `PATH` for this, so call `os.add_dll_directory(folder)` before the import.
      when: {not_text: 'pywrap_tensorflow'}
  ask: [traceback, versions]
  link: https://learn.microsoft.com/en-us/cpp/windows/latest-supported-vc-redist
  examples:
    match:
      - 'ImportError: DLL load failed while importing _C: The specified module could not be found.'
    no_match:
      - 'OSError: [WinError 1455] The paging file is too small for this operation to complete.'

- id: duplicate-openmp-runtime
  kind: dependency
  title: two packages each load their own OpenMP runtime
  explanation: This usually comes from mixing conda's MKL builds with pip wheels in one environment.
  signatures:
    - 'found lib[ig]?omp\w*\.(?:dll|dylib|so) already initialized'
    - 'OMP: Error #15'
    - 'MKL_THREADING_LAYER=INTEL is incompatible with libgomp'
  steps:
    - do: Set `MKL_THREADING_LAYER=GNU`, or import numpy before torch.
      when: {text: 'MKL_THREADING_LAYER=INTEL'}
    - Create a fresh environment, and install NumPy and the framework from one source, all with pip or all with conda.
    - do: As a stopgap, set `KMP_DUPLICATE_LIB_OK=TRUE`. It is unsupported and can give wrong results.
      when: {not_text: 'MKL_THREADING_LAYER=INTEL'}
      tried: 'KMP_DUPLICATE_LIB_OK'
  ask: [versions]
  examples:
    match:
      - 'OMP: Error #15: Initializing libiomp5md.dll, but found libiomp5md.dll already initialized.'
    no_match:
      - 'RuntimeError: process group is already initialized'

- id: opencv-packages-conflict
  kind: dependency
  title: the OpenCV install is a mix of several versions
  explanation: All the OpenCV wheels write to the same `cv2` folder, so two of them overwrite each other.
  signatures:
    - 'module \W?cv2[\w.]*\W? has no attribute \W?(?:_registerMatType|gapi_wip_\w+|DictValue|GStreamerPipeline|CV_8U)'
    - 'partially initialized module ''cv2'' (?:from \S+ )?has no attribute ''(?:_registerMatType|gapi_wip_\w+)'' \(most likely due to a circular import'
    - 'cannot import name \W?_registerMatType\W? from \W?cv2'
    - 'recursion is detected during loading of "cv2" binary extensions'
  steps:
    - 'Remove them all: `pip uninstall -y opencv-python opencv-python-headless opencv-contrib-python opencv-contrib-python-headless`. Delete any `cv2` folder left in `site-packages`.'
    - Install exactly one of them again, and restart Python.
  ask: [versions]
  examples:
    match:
      - "AttributeError: partially initialized module 'cv2' has no attribute 'gapi_wip_gst_GStreamerPipeline' (most likely due to a circular import)"
    no_match:
      - "AttributeError: module 'cv2' has no attribute 'imreed'"

- id: no-display
  kind: dependency
  title: the code opens a window, and there is no display or GUI toolkit to do it with
  signatures:
    - 'Cannot load backend ''\w+'' which requires the ''\w+'' interactive framework'
    - 'no display name and no \$DISPLAY environment variable'
    - 'cannot connect to X server'
    - 'could not connect to display'
    - 'couldn.t connect to display'
    - '(?:cannot|can.t) open display'
    - 'Invalid DISPLAY variable'
    - 'Could not (?:load|find) the Qt platform plugin'
    - 'Rebuild the library with Windows, GTK\+ 2\.x or (?:Cocoa|Carbon) support'
    - 'Python is not installed as a framework'
    - 'NoSuchDisplayException'
    - 'The DISPLAY environment variable is missing'
    - 'unable to open X server'
    - 'XIO: +fatal IO error'
    - 'Failed to initialize GLFW'
    - 'no Qt platform plugin could be initialized'
    - 'GLFWError'
  steps:
    - do: Two copies of Qt are loaded. Install the Qt binding from pip or from conda, not both, and use `opencv-python-headless`, which brings none.
      when: {text: 'two sets of Qt binaries'}
      final: true
    - do: Set `MPLBACKEND=Agg`, remove any `matplotlib.use(...)` that picks another backend, and save figures to files.
      when: {text: 'matplotlib|pyplot|TkAgg|tkinter|installed as a framework'}
    - Switch off the option that shows results on screen, and write them to files (`cv2.imwrite` in place of `cv2.imshow`).
    - do: On a desktop, uninstall `opencv-python-headless` and reinstall `opencv-python`, which can open windows.
      when: {text: 'Rebuild the library with Windows'}
    - do: On a server, run under a virtual display with `xvfb-run -a`, or connect with `ssh -X`.
      when: {not_os: [windows, macos], not_text: 'Rebuild the library with Windows|installed as a framework'}
  ask: [command]
  examples:
    match:
      - '_tkinter.TclError: no display name and no $DISPLAY environment variable'
    no_match:
      - 'ConnectionRefusedError: could not connect to server'

- id: program-not-found
  kind: dependency
  title: a program that the code calls is not installed, or is not on PATH
  signatures:
    - 'No such file or directory: ''(?P<program>git|ffmpeg|ffprobe|wget|curl|unzip|java|perl|dot|sox|espeak|mpirun|pdsh|tesseract)'''
    - '(?<![\w.-])(?!nvcc|cl\b|cmake|make\b|ninja|gcc|nvidia-smi)(?P<program>[\w.-]+)'' is not recognized as an internal or external command'
    - '(?<![\w.+$-])(?!nvcc|cmake|make\b|ninja|gcc|g\+\+|nvidia-smi)(?P<program>[a-z][\w.-]*): command not found'
    - 'ImportError: Bad git executable'
    - 'ExecutableNotFound: failed to execute'
    - 'TesseractNotFoundError'
    - 'ffmpeg was not found but is required'
    - 'n.est pas reconnu en tant que commande interne'
    - '不是内部或外部命令'
    - 'No such file or directory: ''[^'']{0,200}\.(?:perl|pl|exe|jar)'''
    - '(?:ffmpeg|ffprobe|espeak|graphviz|java)\W? (?:binary |executable )?(?:is )?not (?:found|installed)'
    - '/usr/bin/env: .{1,40}: No such file or directory'
    - 'bad interpreter: '
  steps:
    - do: This is a script, and no package. Check its path and its slashes, and start it with `bash PATH` from the folder that the README names.
      when: {text: '\.sh: command not found'}
      final: true
    - Install the program with the system's package manager or conda, and check that it starts in the same shell as the script. If it belongs to a Python package, activate that environment.
    - do: On Windows, add its folder to `PATH` and open a new terminal. Scripts written for Linux need Git Bash or WSL.
      when: {os: [windows]}
  ask: [command]
  examples:
    match:
      - "FileNotFoundError: [Errno 2] No such file or directory: 'ffmpeg'"
    no_match:
      - "FileNotFoundError: [Errno 2] No such file or directory: 'train.csv'"

- id: operator-not-registered
  kind: dependency
  title: the model uses an operator or layer that the installed framework does not have
  explanation: It was probably made with a newer version, or with a fork or plug-in that adds the operator.
  signatures:
    - 'Op type not registered '''
    - 'NodeDef mentions attr ''\w+'' not in Op'
    - 'is not available in GraphDef version'
    - 'Cannot find Operator \w+ in registry'
    - 'Operator \(?\w+\)? (?:is not|has not been) registered'
    - '"caffe\.\w+" has no field named'
    - 'Unknown layer type: \w+ \(known types'
    - 'Unsupported model IR version'
    - 'Didn.t find op for builtin opcode'
    - 'Select TensorFlow op\(s\), included in the given model'
    - 'No op named \w+ in defined operations'
    - 'Unsupported op(?:erator)? version'
    - 'Current official support for domain \S+ is till opset'
    - 'No Op registered for \w+ with domain_version'
    - 'Encountered unresolved custom op'
    - '''_OpNamespace'' (?:''\w+'' )?object has no attribute'
  steps:
    - do: 'Add the Flex delegate, which runs TensorFlow operators in a TFLite model: `tensorflow-lite-select-tf-ops` on Android, or the full `tensorflow` package in place of `tflite_runtime`.'
      when: {text: 'Select TensorFlow op'}
    - do: Or convert the model again without `SELECT_TF_OPS`, after replacing the operations that need it.
      when: {text: 'Select TensorFlow op'}
    - do: Run it with the framework version that the model was made with, or a newer one.
      when: {not_text: 'Select TensorFlow op'}
    - do: If the project has its own fork of Caffe or its own layers, build that copy and make sure that it is the one in use.
      when: {stack: [caffe]}
    - do: If the operator comes from an add-on or a custom library, import or link that before loading the model.
      when: {not_stack: [caffe], not_text: 'Select TensorFlow op'}
  ask: [versions]
  examples:
    match:
      - "tensorflow.python.framework.errors_impl.NotFoundError: Op type not registered 'SentencepieceOp' in binary running on host"
    no_match:
      - "KeyError: 'MyHead is not in the models registry'"

- id: subprocess-program-missing
  kind: dependency
  title: a program that the code starts could not be found
  explanation: The missing file is the program itself, and not one of its inputs.
  when:
    frames: 'subprocess\.py in _execute_child'
    not_frames: 'cpp_extension\.py|/triton/|setuptools/|setup\.py'
  signatures:
    - '\[WinError 2\]'
    - '\[Errno 2\](?!.{0,200}(?:nvcc|ninja|cmake|nvidia-smi))'
  steps:
    - Find the command in the last frame before `subprocess.py`, install that program, and check that it starts in the same shell as the script.
    - do: Add its folder to `PATH` and open a new terminal. Linux commands such as `cp` or `wget` need Git Bash or WSL.
      when: {os: [windows]}
    - Pass the command as a list of words. One string with spaces is taken for the program's name.
  ask: [traceback]
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "C:\work\prepare.py", line 9, in <module>
            subprocess.run(["sox", "a.wav", "b.wav"])
          File "C:\Python311\Lib\subprocess.py", line 1538, in _execute_child
            hp, ht, pid, tid = _winapi.CreateProcess(executable, args,
        FileNotFoundError: [WinError 2] The system cannot find the file specified
    no_match:
      - "FileNotFoundError: [WinError 2] The system cannot find the file specified: 'images'"

- id: font-not-found
  kind: dependency
  title: Pillow cannot find the font that the code draws with
  signatures:
    - '(?:OS|IO)Error: cannot open resource'
  steps:
    - Pass `ImageFont.truetype` the full path of a `.ttf` file that exists on this machine, or use `ImageFont.load_default()`.
  ask: [traceback]
  examples:
    match:
      - 'OSError: cannot open resource'
    no_match:
      - 'OSError: cannot identify image file'

- id: java-class-missing
  kind: dependency
  title: the JVM cannot find a class, a method or a native library that the code needs
  explanation: A library is missing from the class path, or was built for another version of Java, Scala or Spark.
  broad: true
  signatures:
    - 'java\.lang\.(?:ClassNotFoundException|NoClassDefFoundError|NoSuch(?:Method|Field)Error|UnsupportedClassVersionError|UnsatisfiedLinkError)'
  steps:
    - List the resolved libraries (`mvn dependency:tree` or `gradle dependencies`), and check that the one named in the error is there once, in the version that the project asks for.
    - do: Check that the native library was built for this system and processor, and that its folder is on `java.library.path`.
      when: {text: 'UnsatisfiedLinkError'}
  ask: [versions, command]
  examples:
    match:
      - 'java.lang.NoClassDefFoundError: org/slf4j/LoggerFactory'
    no_match:
      - 'java.lang.OutOfMemoryError: Java heap space'

- id: nltk-data-missing
  kind: dependency
  title: NLTK's data files are not installed
  signatures:
    - 'Please use the NLTK Downloader to obtain the resource'
    - 'Resource \S{0,12}(?:punkt|wordnet|stopwords|omw-1|averaged_perceptron_tagger|cmudict)\S{0,40} not found'
  steps:
    - Run `python -m nltk.downloader NAME` with the name in the error. On a machine with no internet, copy an `nltk_data` folder there and point `NLTK_DATA` at it.
  ask: [traceback]
  link: https://www.nltk.org/data.html
  examples:
    match:
      - 'LookupError: Resource punkt_tab not found.'
    no_match:
      - 'LookupError: unknown encoding: utf9'

- id: script-named-like-package
  kind: dependency
  title: a file of yours has the name of the package that it imports
  explanation: The traceback shows the file importing itself, because Python looks in the script's folder first.
  when:
    text: '[/\\"](\w+)\.py", line \d+, in <module>\s+(?:import|from) \1\b[^"]{1,100}File "(?:[^"\n]*[/\\])?\1\.py"'
    not_text: 'partially initialized module|consider renaming'
  signatures:
    - 'has no attribute'
    - 'cannot import name'
    - 'No module named'
  steps:
    - Rename that file, and delete any `.pyc` file of the old name beside it.
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "keras.py", line 1, in <module>
            import keras
          File "/src/keras.py", line 2, in <module>
            net = keras.Sequential()
        AttributeError: 'module' object has no attribute 'Sequential'
    no_match:
      - "AttributeError: 'module' object has no attribute 'Sequential'"

- id: matlab-runtime-too-old
  kind: dependency
  title: MATLAB's own C++ runtime is older than the MEX file needs
  explanation: MATLAB loads the `libstdc++` that it ships, and the MEX file was built with a newer compiler.
  when: {text: '(?:GLIBCXX|CXXABI)_[\d.]+\W? not found\W+required by [^\n]{0,200}\.mex'}
  steps:
    - Start MATLAB with `LD_PRELOAD` set to the system's copy, which `g++ -print-file-name=libstdc++.so.6` locates.
    - Or rebuild the MEX file with the GCC version that your MATLAB release supports.
  examples:
    match:
      - "Invalid MEX-file: GLIBCXX_3.4.26' not found (required by /src/ops.mexa64)"
    no_match:
      - "ImportError: /lib64/libstdc++.so.6: version `GLIBCXX_3.4.29' not found (required by /opt/env/ops.so)"
