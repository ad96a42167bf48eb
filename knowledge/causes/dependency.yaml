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
    - 'conda\w{0,60}\.exceptions\.'
    - '\b(?:NoBaseEnvironment|CommandNotFound)Error'
    - 'has an invalid wheel'
    - 'unsupported pickle protocol: \d'
    - 'is being linked both statically and dynamically'
    - 'ATen not compiled with MKL support'
    - 'The additional config \(\w+\) of .?paddle'
    - 'Pass \w+_pass has not been registered'
    - '''LSTM'' object has no attribute ''_flat_weights'''
    - '''(?:tensorflow|torch|keras)\.[\w.]+'' has no attribute'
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
    - '(?:requires|needs|please (?:install|upgrade to|update to)) \W?(?:torch|pytorch|tensorflow|transformers|numpy|python|paddlepaddle|mmcv|keras)\W? ?(?:version )?[>=<]=? ?\d'
    - 'Import by filename is not supported'
    - 'cannot cache function .{1,80} no locator available'
    - 'MKL FATAL ERROR: Cannot load'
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
    - do: The file was pickled by Python 3.8 or later. Read it with Python 3.8 or later, or `pip install pickle5` and `import pickle5 as pickle`.
      when: {text: 'unsupported pickle protocol: 5'}
      final: true
    - do: The file was pickled by Python 3 and is being read by Python 2. Run with Python 3, or load it there and dump it again with `protocol=2`.
      when: {text: 'unsupported pickle protocol'}
      final: true
    - do: The whole model was pickled by an older PyTorch. Load it with that version, save its `state_dict()`, and load that here.
      when: {text: 'no attribute ''_flat_weights'''}
      final: true
    - do: Create a virtual environment with `python3 -m venv .venv`, activate it and install there.
      when: {text: 'externally-managed-environment|distutils installed project'}
      final: true
    - do: Delete the `.pyc` files (`find . -name "*.pyc" -delete`), which another Python version wrote.
      when: {text: 'bad magic number in|bad marshal data \(unknown', not_stack: [keras]}
      final: true
    - do: The saved model holds `Lambda` layers as bytecode of another Python version. Load it with the Python that saved it, or build the model in code and call `load_weights`.
      when: {text: 'SystemError: unknown opcode|bad marshal data \(unknown'}
      final: true
    - do: The library was built for another processor or word size. Use a Python and packages that are all built for this machine.
      when: {text: 'wrong ELF class|incompatible architecture \(have|but wrong architecture'}
      final: true
    - do: Run `file` on the library in the message. If it is not a Linux binary, it was built on another system or downloaded incompletely, so rebuild or reinstall it here.
      when: {text: 'invalid ELF header'}
      final: true
    - do: Start the tool as `python -m NAME` in place of its `.exe`, which points to a Python that is not on this machine.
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
      topic: wrapt-version
      final: true
    - do: Give the module as a dotted name such as `layers.my_layer`, with no slashes and no `.py`, and put its folder on `PYTHONPATH`.
      when: {text: 'Import by filename is not supported'}
      final: true
    - do: This PyTorch build has no MKL, which its CPU FFT needs. Reinstall it with `conda install pytorch -c pytorch`, or run the FFT on a GPU.
      when: {text: 'ATen not compiled with MKL'}
      final: true
    - do: Set `NUMBA_CACHE_DIR=/tmp`, since Numba cannot write its cache beside the installed package.
      when: {text: 'no locator available'}
      final: true
    - do: Activate the conda environment before starting Python, and run `conda install --force-reinstall mkl numpy`, so that one complete copy of MKL is found.
      when: {text: 'MKL FATAL ERROR: Cannot load'}
      final: true
    - do: The installed transformers already has the model that this code registers. Install the older transformers that the project pins, or pass `exist_ok=True` to the `register` calls.
      when: {text: 'is already used by a Transformers'}
      final: true
    - do: Run `pip install overrides==3.1.0`. Later releases check signatures, which older code such as AllenNLP's fails.
      when: {text: 'return type .None. is not a'}
      topic: overrides-version
      final: true
    - do: Run `pip install "flatbuffers>=2"`, whose `EndVector` takes no argument.
      when: {text: 'EndVector\(\) missing'}
      topic: flatbuffers-version
      final: true
    - do: Run `pip install flatbuffers==1.12`, whose `EndVector` still takes the length.
      when: {text: 'EndVector\(\) takes'}
      topic: flatbuffers-version
      final: true
    - do: Run `pip install "pillow!=8.3.0"`. That one release breaks the conversion of images to arrays.
      when: {text: 'array_*\(\) takes 1 positional argument but 2'}
      topic: pillow-version
      final: true
    - do: Two copies of gflags or glog are linked. Remove the one that was built from source under `/usr/local`, keep the system's shared one, and rebuild from clean.
      when: {text: 'is being linked both statically'}
      final: true
    - do: OpenCV's own Qt clashes with another copy. Replace `opencv-python` with `opencv-python-headless`.
      when: {text: 'is not the object.s thread|Cannot mix incompatible Qt'}
      final: true
    - do: If you installed `tensorflow-gpu`, it loads only with the exact CUDA and cuDNN of its release. Install those, or the CPU build if you have no NVIDIA GPU.
      when: {text: 'Failed to load the native TensorFlow runtime', not_text: 'cannot open shared|DLL load|GLIBC|\.dll\b', not_os: [macos]}
      final: true
    - do: A flash-attn binary fits one torch version. Install the torch release that it was built for, or reinstall it with `pip install flash-attn --no-build-isolation --no-cache-dir`.
      when: {text: 'flash.attn\W? (?:can ?not|can.t|fails)|import flash.attn', not_text: 'Traceback'}
    - do: 'Check `python --version` against the README. A syntax error in unchanged code usually means an older Python than it needs: f-strings take 3.6 or later.'
      when: {text: '\bsyntax ?error', not_message: '\S'}
    - do: Run the import alone in a terminal. "No module named" calls for `python -m pip install` or the project's root on `PYTHONPATH`; a missing name, for the library version that the project pins. If it works there, your editor or notebook uses another environment.
      when: {text: '(?:can ?not|can.t|couldn.t|unable to|fail(?:s|ed)? to) import\b|\bimport ?error|导入|import ?报错', not_message: '\S'}
    - do: The error is raised inside {{caller}}, so compare its version in `pip list` with the project's requirements. If yours is older, upgrade it. If it is newer or there is no pin, install the release from the time of the project's last commit.
      when: {frames: '-packages/(?P<caller>\w{1,40})/[^\n]{1,200}\Z', not_message: 'No module named|cannot import name|module .{1,100} has no attribute'}
      topic: requirements
    - do: Compare `python --version` and `pip list` with the project's README and requirements, the framework first. Upgrade what is older than listed. For what is newer or unpinned, install the release from the time of the project's last commit, in a fresh environment.
      when: {not_frames: '-packages/\w{1,40}/[^\n]{1,200}\Z', not_message: 'No module named|cannot import name|undefined symbol|Rebuild the library', not_text: 'fresh (?:env|venv|virtual|conda)|docker (?:run|image)|missing (?:\w+ )?(?:in|from) (?:the )?requirements|(?:unable to|fail(?:s|ed)? to|can ?not|can.t|couldn.t) install|install(?:ation)? (?:error|fail)|install is not working|R CMD INSTALL', not_stack: [caffe, darknet]}
      topic: requirements
      tried: '(?:fresh|new|clean) (?:env|venv|virtual|conda|install)'
  ask: [traceback, versions]
  examples:
    match:
      - 'ValueError: Since ORT 1.9, you are required to explicitly set the providers parameter when instantiating InferenceSession.'
      - 'ImportError: the backend could not be initialised'
    no_match:
      - "KeyError: 'import'"

- id: module-not-found
  kind: dependency
  title: a module is not installed, or its folder is not on Python's path
  signatures:
    - 'module named \W?(?!(?:accelerate|addict|aiohttp|albumentations|apache_beam|bitsandbytes|boto3|click|cffi|cython|deepspeed|diffusers|dill|dominate|easydict|editdistance|einops|fire|ftfy|future|fvcore|gdown|gensim|gradio|graphviz|gym|gymnasium|h5py|huggingface_hub|imageio|imgaug|ipdb|IPython|jieba|joblib|keras|kornia|librosa|lmdb|loguru|lpips|lxml|matplotlib|natsort|networkx|nibabel|nltk|numba|numpy|omegaconf|onnx|onnxruntime|open3d|packaging|pandas|peft|plyfile|psutil|pycocotools|pydantic|pytorch_lightning|regex|requests|sacrebleu|safetensors|scipy|seaborn|sentencepiece|shapely|SimpleITK|six|soundfile|spacy|tabulate|tensorboard|tensorboardX|tensorflow|tensorflow_addons|termcolor|thop|tiktoken|timm|tokenizers|torchmetrics|torchsummary|torchtext|tqdm|transformers|trimesh|trl|ultralytics|uvicorn|visdom|wandb|xformers|yacs|allennlp|av|chainer|colorama|decord|dgl|dlib|efficientnet_pytorch|fairseq|fastapi|flask|flax|horovod|inflect|jax|lightgbm|mmengine|moviepy|mpi4py|munch|mxnet|openai|optuna|paddlehub|paddlenlp|pretrainedmodels|prettytable|pyclipper|pydicom|pydub|pytest|pytorch_pretrained_bert|pytorch_transformers|ray|rdkit|sacred|segmentation_models_pytorch|tensorflow_(?:datasets|hub|probability)|tensorpack|tflearn|theano|torch_geometric|torchfile|torchnet|unidecode|visualdl|vllm|xgboost|cv2|yaml|PIL|sklearn|skimage|torch|torchvision|torchaudio|paddle|flash_attn|triton|google|absl|hydra|ignite|faiss|cupy|mmcv|detectron2|apex|caffe|_caffe|_C|_ext|_mask|_tkinter|cPickle|distutils|imp|pkg_resources|fcntl|en_core_web_sm)\b)(?P<module>\w+)(?![\w.])'
    - 'module named (?P<module>\w{1,60})\.\w'
  symptoms:
    - 'no module named?\b'
    - '找不到模块'
    - '没有.{0,20}模块'
  steps:
    - do: The file being loaded is a pickled object that refers to the module {{module}}. Run from the root of the project that saved it, or add that folder to `sys.path` before loading.
      when: {frames: '(?:serialization|pickle)\.py in (?:\w{0,8}load\w{0,8}|find_class)\Z'}
      final: true
    - do: A pickled object needs the code that defined it. Load the file from the root of the project that saved it, or add that folder to `sys.path`.
      when: {text: '(?s)(?:torch|pickle)\.load\(.{0,300}No module named', not_frames: '\S'}
    - do: Clone `tensorflow/models`, and add its root, its `research` folder and `research/slim` to `PYTHONPATH`.
      when: {text: 'No module named \W?(?:object_detection|official|deployment)(?![\w.])'}
      final: true
    - do: Check that the imported file exists under {{module}}. If so, add an empty `__init__.py` to that folder and its subfolders, which Python 2 needs, and put the folder that holds {{module}} first on `PYTHONPATH`. If not, build or fetch it as the README says.
      when: {message: 'named (?:utils?|models?|libs?|src|core|data|datasets|dataset|config|configs|tools|nets|networks?|common|layers|modules|scripts|options|losses|loss|helpers?|misc|examples|experiments|ops|trainer|engine)\.\w'}
      final: true
    - do: Run `python -c "import {{module}}; print({{module}}.__file__)"` with the Python that runs the script. If that fails, install {{module}} there or put it on `PYTHONPATH`; otherwise the path shows which copy lacks the submodule.
      when: {message: 'named \w{1,60}\.\w', not_text: 'ModuleNotFoundError: No module named \W'}
      final: true
    - do: 'Python found a copy of {{package}} that has no {{module}}. Print `{{package}}.__file__`: if it is not the version or fork that the project names, install that one or put it first on `PYTHONPATH`.'
      when: {message: 'ImportError: No module named \w', code: '(?:^|\n)(?:from|import) (?P<package>\w{1,40})\.[^\n]{1,200}\Z'}
    - do: If {{module}} is one of the files of {{caller}}, it is imported without the leading dot, which only Python 2 allows. Upgrade {{caller}}, or write `from .{{module}} import ...` there.
      when: {frames: '-packages/(?P<caller>\w{1,40})/[^\n]{1,200}\Z', message: 'named \W?(?:utils?|models?|libs?|src|core|data|datasets|dataset|config|configs|tools|nets|networks?|common|layers|modules|scripts|options|losses|loss|helpers?|misc|examples|experiments|ops|trainer|engine)\b', not_frames: 'importlib|runpy'}
    - do: If `{{module}}.py` lies beside that `__init__.py`, write `from .{{module}} import ...`. Python 3 no longer finds a package's own files without the dot.
      when: {frames: 'init_{0,2}\.py in <module>\Z', not_frames: '-packages/[^\n]{1,200}\Z', code: '(?m)^from \w{1,60} import [^\n]{1,200}\Z', not_message: 'named \W?(?:utils?|models?|libs?|src|core|data|datasets|dataset|config|configs|tools|nets|networks?|common|layers|modules|scripts|options|losses|loss|helpers?|misc|examples|experiments|ops|trainer|engine|torch|torchvision|tensorflow|keras|numpy|scipy|sklearn|pandas|matplotlib|PIL)\b'}
    - do: Find {{module}} in the repository, and put the folder that holds it on `PYTHONPATH` (often `export PYTHONPATH=$PWD` in the root). If it is empty or absent, run `git submodule update --init`, or correct the import to the file's present name. pip's package of that name is unrelated.
      when: {message: 'named \W?(?:utils?|models?|libs?|src|core|data|dataset|config|configs|tools|nets|networks?|common|layers|modules|scripts|options|losses|loss|helpers?|misc|examples|experiments|ops|trainer|engine)\b', not_frames: '-packages/[^\n]{1,200}\Z'}
      tried: 'PYTHONPATH|sys\.path'
      final: true
    - do: '{{caller}} imports {{module}}, which this Python lacks. If that is a separate package, install it with `python -m pip install`. If it is a part of {{caller}}, upgrade or reinstall that.'
      when: {frames: '-packages/(?P<caller>\w{1,40})/[^\n]{1,200}\Z'}
      topic: install
    - do: Look for {{module}} in the repository. If it is absent, `python -m pip install` its package or fetch the submodules; if the file was renamed, correct the import. If it is there, put the folder that holds it on `PYTHONPATH`, after compiling any `.pyx` or `.cu` source.
      when: {not_frames: '-packages/[^\n]{1,200}\Z'}
      topic: install
    - do: See whether the missing module is a file or folder of the repository. If so, run from the root with `PYTHONPATH=.`, after the README's build step. If not, install its package with `python -m pip install`, using the Python that runs the script.
      when: {not_text: 'module named \W?\w'}
      topic: install
    - do: If {{module}} is installed already, pip put it in another Python. Compare `python -m pip --version` with `sys.executable` in the failing script or notebook.
      when: {text: 'already installed|(?:have|had|I.ve) (?:already |it )?(?:installed|downloaded)|Requirement already satisfied|已经?安装'}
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
    - 'No module named \W?(?:cupy|mmcv|detectron2)(?![\w.])'
    - 'the package flash_attn seems to be not installed'
    - 'the package for FlashAttention2 doesn.t seem to be installed'
    - 'No module named \W?(?P<package>accelerate|addict|aiohttp|albumentations|apache_beam|bitsandbytes|boto3|click|cffi|cython|deepspeed|diffusers|dill|dominate|easydict|editdistance|einops|fire|ftfy|future|fvcore|gdown|gensim|gradio|graphviz|gym|gymnasium|h5py|huggingface_hub|imageio|imgaug|ipdb|IPython|jieba|joblib|keras|kornia|librosa|lmdb|loguru|lpips|lxml|matplotlib|natsort|networkx|nibabel|nltk|numba|numpy|omegaconf|onnx|onnxruntime|open3d|packaging|pandas|peft|plyfile|psutil|pycocotools|pydantic|pytorch_lightning|regex|requests|sacrebleu|safetensors|scipy|seaborn|sentencepiece|shapely|SimpleITK|six|soundfile|spacy|tabulate|tensorboard|tensorboardX|tensorflow|tensorflow_addons|termcolor|thop|tiktoken|timm|tokenizers|torchmetrics|torchsummary|torchtext|tqdm|transformers|trimesh|trl|ultralytics|uvicorn|visdom|wandb|xformers|yacs|allennlp|av|chainer|colorama|decord|dgl|dlib|efficientnet_pytorch|fairseq|fastapi|flask|flax|horovod|inflect|jax|lightgbm|mmengine|moviepy|mpi4py|munch|mxnet|openai|optuna|paddlehub|paddlenlp|pretrainedmodels|prettytable|pyclipper|pydicom|pydub|pytest|pytorch_pretrained_bert|pytorch_transformers|ray|rdkit|sacred|segmentation_models_pytorch|tensorflow_(?:datasets|hub|probability)|tensorpack|tflearn|theano|torch_geometric|torchfile|torchnet|unidecode|visualdl|vllm|xgboost)(?![\w.])'
    - 'No module named \W?(?:cv2|yaml|PIL|sklearn|skimage|google\.protobuf|torch|torchvision|torchaudio|paddle|flash_attn|triton)(?![\w.])'
    - 'No module named \W?google(?:\.protobuf)?(?![\w.])'
    - 'No module named \W?(?:past|builtins)(?![\w.])'
    - 'No module named \W?(?:dateutil|dotenv|Levenshtein|bidi|docx|magic|multipart|louvain)(?![\w.])'
    - 'No module named \W?(?:zmq|serial|jwt|OpenGL)(?![\w.])'
    - 'No module named \W?absl(?![\w.])'
    - 'No module named \W?hydra(?![\w.])'
    - 'No module named \W?ignite(?![\w.])'
    - 'No module named \W?faiss(?![\w.])'
    - 'No module named \W?clip(?![\w.])'
    - 'No module named \W?taming\b'
    - 'No module named \W?torch_(?:scatter|sparse|cluster|spline_conv)(?![\w.])'
    - 'No module named \W?warpctc_pytorch'
    - 'No module named \W?(?:fcntl|resource|pwd|termios)(?![\w.])'
  steps:
    - do: If pip lists it as installed, the script runs in another Python. Print `sys.executable` where it fails, and install with that very interpreter's `-m pip install`.
      when: {text: 'already (?:installed|(?:ran|run|did) .?pip3? install)|have it installed|installed it\b|\b(?:re)?installed .?(?:opencv-python|pyyaml|pillow|scikit-)|(?:pip3? list|pip3? show|conda list) shows|已经安装', not_text: 'requirements to build wheel'}
    - do: Install torch first, and add `--no-build-isolation` to the failing `pip install`, so that the build can see it.
      when: {text: '(?s)\A(?=.*requirements to build wheel).*No module named \W?torch\b'}
      final: true
    - do: Run `python -m pip install {{package}}` with the interpreter that runs the script, at the version in the project's requirements if it lists one.
      topic: install
    - do: Run `python -m pip install opencv-python`, which provides `cv2`.
      when: {text: 'No module named \W?cv2'}
      topic: install
      final: true
    - do: Run `python -m pip install pyyaml`, which provides `yaml`.
      when: {text: 'No module named \W?yaml'}
      topic: install
      final: true
    - do: Run `python -m pip install pillow`, which provides `PIL`.
      when: {text: 'No module named \W?PIL'}
      topic: install
      final: true
    - do: Run `python -m pip install scikit-learn`, which provides `sklearn`.
      when: {text: 'No module named \W?sklearn'}
      topic: install
      final: true
    - do: Run `python -m pip install scikit-image`, which provides `skimage`.
      when: {text: 'No module named \W?skimage'}
      topic: install
      final: true
    - do: Run `python -m pip install protobuf`, which provides `google.protobuf`. The package called `google` is something else.
      when: {text: 'No module named \W?google(?:\.protobuf)?(?![\w.])'}
      topic: install
      final: true
    - do: Run `python -m pip install future`, which provides `past` and, on Python 2, `builtins`.
      when: {text: 'No module named \W?(?:past|builtins)(?![\w.])'}
      topic: install
      final: true
    - do: Run `python -m pip install python-{{name}}`, which is the package's name on PyPI.
      when: {text: 'No module named \W?(?P<name>dateutil|dotenv|Levenshtein|bidi|docx|magic|multipart|louvain)(?![\w.])'}
      topic: install
      final: true
    - do: Run `python -m pip install py{{name}}`, which is the package's name on PyPI.
      when: {text: 'No module named \W?(?P<name>zmq|serial|jwt|OpenGL)(?![\w.])'}
      topic: install
      final: true
    - do: Run `python -m pip install absl-py`, which provides `absl`.
      when: {text: 'No module named \W?absl(?![\w.])'}
      topic: install
      final: true
    - do: Run `python -m pip install hydra-core`. The package called `hydra` is something else.
      when: {text: 'No module named \W?hydra(?![\w.])'}
      topic: install
      final: true
    - do: Run `python -m pip install pytorch-ignite`. The package called `ignite` is something else.
      when: {text: 'No module named \W?ignite(?![\w.])'}
      topic: install
      final: true
    - do: Run `python -m pip install faiss-cpu`, or `conda install -c pytorch faiss-gpu`.
      when: {text: 'No module named \W?faiss(?![\w.])'}
      topic: install
      final: true
    - do: Run `pip install git+https://github.com/openai/CLIP.git`. The package called `clip` on PyPI is something else.
      when: {text: 'No module named \W?clip(?![\w.])'}
      topic: install
      final: true
    - do: Run `pip install -e git+https://github.com/CompVis/taming-transformers.git@master#egg=taming-transformers`, which provides `taming`.
      when: {text: 'No module named \W?taming\b'}
      topic: install
      final: true
    - do: Install the wheel for your exact torch and CUDA, as in `pip install torch_{{part}} -f https://data.pyg.org/whl/torch-2.1.0+cu118.html` with your versions in the address.
      when: {text: 'No module named \W?torch_(?P<part>scatter|sparse|cluster|spline_conv)(?![\w.])'}
      topic: install
      final: true
    - do: Use PyTorch's own `torch.nn.CTCLoss` (1.0 and later) on `log_softmax` outputs, or build the `pytorch_binding` of SeanNaren/warp-ctc.
      when: {text: 'No module named \W?warpctc_pytorch'}
      final: true
    - do: '{{name}} exists only on Linux and macOS, and pip cannot add it. Run under WSL, or remove the import and the lines that use it.'
      when: {text: 'No module named \W?(?P<name>fcntl|resource|pwd|termios)(?![\w.])'}
      final: true
    - do: Install {{name}} into the environment that runs the script, with the command from the install selector on pytorch.org, which keeps torch, torchvision and torchaudio matched.
      when: {message: 'No module named \W?(?P<name>torch(?:vision|audio)?)\b'}
      topic: install
      final: true
    - do: Install the CuPy wheel for your CUDA, such as `pip install cupy-cuda11x` or `cupy-cuda12x`. Plain `cupy` compiles from source.
      when: {text: 'No module named \W?cupy\b'}
      topic: install
      final: true
    - do: Run `pip install openmim`, and `mim install` the mmcv version that the project names (`mmcv-full` for 1.x), which picks the build for your torch and CUDA.
      when: {text: 'No module named \W?mmcv\b'}
      topic: install
      final: true
    - do: Run `pip install --no-build-isolation git+https://github.com/facebookresearch/detectron2.git` after installing torch. Detectron2 is not on PyPI.
      when: {text: 'No module named \W?detectron2\b'}
      topic: install
      final: true
    - do: Install `paddlepaddle`, or the `paddlepaddle-gpu` build for your CUDA. The package called `paddle` is something else.
      when: {text: 'No module named \W?paddle\b'}
    - do: Run `python -m pip install flash-attn --no-build-isolation`, or do without it (in transformers, `attn_implementation="sdpa"`).
      when: {text: 'No module named \W?flash_attn|flash_attn seems to be not installed|FlashAttention2 doesn.t seem'}
    - do: Triton comes with the CUDA builds of torch on Linux. On Windows, use WSL or the `triton-windows` package, or switch off the feature that needs it.
      when: {text: 'No module named \W?triton\b'}
    - do: In a notebook, install with `%pip install` and restart the kernel, since `!pip` may belong to another environment.
      when: {stack: [notebook, colab], text: '!pip3? install', not_frames: '-packages/[^\n]{1,200}\Z'}
  ask: [versions, command]
  examples:
    match:
      - "ModuleNotFoundError: No module named 'accelerate'"
      - 'ImportError: No module named cv2'
    no_match:
      - "ModuleNotFoundError: No module named 'my_layers'"

- id: import-name-missing
  kind: dependency
  title: the module that Python found does not provide what the code imports
  when: {not_message: 'import name .notf.'}
  signatures:
    - 'import name \W?(?!_C\b|_ext\b|Unencrypted)(?P<name>\w+)'
    - 'module named \W(?!_*main_*\.|pycocotools\._mask|tensorflow\.contrib)(?P<name>\w+\.[\w.]{0,100}\w)'
  symptoms:
    - 'cannot import name'
  steps:
    - do: Python loaded a single file called {{parent}} in place of the package; `{{parent}}.__file__` shows which. Rename that file, or put the folder that holds the real package first on `PYTHONPATH`.
      when: {message: 'No module named \W?[\w.]{1,100}\W{1,4}(?P<parent>\w{1,40})\W is not a package'}
      final: true
    - do: The file being loaded is a pickled object that refers to {{name}}. Load it with the code and library version that saved it on the path, and save only its weights from there.
      when: {frames: '(?:serialization|pickle)\.py in (?:\w{0,8}load\w{0,8}|find_class)\Z'}
      final: true
    - do: The installed Hugging Face `datasets` hides the project's own `datasets` folder. Add an empty `__init__.py` to that folder and put the repository's root first on `PYTHONPATH`, or `pip uninstall datasets`.
      when: {message: 'from \W?datasets\W[^\n]{0,200}-packages', not_frames: '-packages/[^\n]{1,200}\Z', not_message: 'name \W?(?:load_|Dataset|Features|Iterable|concatenate)'}
      final: true
    - do: A pip package called {{folder}} hides the project's own folder of that name. Run `pip uninstall {{folder}}`, and start from the repository's root.
      when: {message: 'from \W?(?P<folder>utils?|models?|libs?|src|core|data|datasets|dataset|config|configs|tools|nets|networks?|common|layers|modules|scripts|options|losses|loss|helpers?|misc|examples|experiments|ops|trainer|engine)\b[^\n]{0,150}-packages', not_message: 'from \W?datasets', not_frames: '-packages/[^\n]{1,200}\Z'}
      final: true
    - do: 'Check that the repository has a file for {{name}}. If so, another {{folder}} hides it: add an `__init__.py` to the project''s folder and run from the root with `PYTHONPATH=.`. If not, it must be built, or was renamed or never committed: correct the import, or delete it if unused.'
      when: {message: 'module named \W?(?P<folder>utils?|models?|libs?|src|core|data|datasets|dataset|config|configs|tools|nets|networks?|common|layers|modules|scripts|options|losses|loss|helpers?|misc|examples|experiments|ops|trainer|engine)\.', not_frames: '-packages/[^\n]{1,200}\Z'}
      final: true
    - do: The `_pb2.py` files are generated. If this one is missing beside its `.proto` file, run `protoc path/to/protos/*.proto --python_out=.`, and reinstall the package if you installed it.
      when: {message: 'module named \W?[\w.]{1,100}_pb2|name \W?\w{1,80}_pb2', not_frames: '-packages/[^\n]{1,200}\Z'}
      final: true
    - do: Run `pip install -U typing_extensions` and restart Python. The installed release is older than {{name}}.
      when: {message: 'from \W?typing_extensions'}
      topic: typing-extensions-version
      final: true
    - do: 'Python found {{package}} as a folder with no `__init__.py`. Print `{{package}}.__path__`: if that is a clone or a folder of yours, run from elsewhere; if it is in `site-packages`, delete it and reinstall.'
      when: {message: 'from \W?(?P<package>\w{1,40})\W \(unknown location\)'}
      final: true
    - do: '{{name}} is missing from this Python''s own {{package}}. Compare `python --version` with the README and use that version; if it is right, look for a file of yours called `{{package}}.py`.'
      when: {code: '(?:^|\n)from (?P<package>subprocess|os|sys|time|math|random|typing|functools|itertools|collections|contextlib|enum|pathlib|shutil|inspect|asyncio|datetime|io|re|json|logging|argparse|importlib|urllib|types) import [^\n]{1,200}\Z'}
      final: true
    - do: '{{caller}} cannot import one of its own files. Uninstall it from both pip and conda, delete its leftover folder in `site-packages`, and install it again.'
      when: {frames: '-packages/(?P<caller>\w{1,40})/[^\n]{1,200}\Z', code: '(?:^|\n)from \.[^\n]{1,200}\Z'}
      final: true
    - do: 'The {{broken}} install is a mix of versions: it cannot import one of its own files. Uninstall every variant of it, delete its leftover folder in `site-packages`, and install it again.'
      when: {frames: '-packages/(?P<broken>tensorflow|torch)(?:_core)?/[^\n]{1,200}\Z', code: '(?:^|\n)from (?:tensorflow|torch)\b[^\n]{1,200}\Z'}
      final: true
    - do: 'Look for {{name}} beside the importing file. A `.pyx`, `.c` or `.cu` file must be compiled (`pip install -e .`). With a `.py` file the import is probably circular: start from the package, with `python -m`. If there is none, update the checkout.'
      when: {code: '(?:^|\n)from \.{1,3} import [^\n]{1,200}\Z'}
      final: true
    - do: '{{caller}} imports {{name}}, which the installed {{package}} lacks. `pip check` and `pip list` show which is out of step: upgrade {{package}} if it is old; if it is recent, upgrade {{caller}} or go back to a {{package}} of its time. If both are as pinned, reinstall {{package}}.'
      when: {frames: '-packages/(?P<caller>\w{1,40})/[^\n]{1,200}\Z', message: '(?:from \W|module named \W)(?P<package>\w{1,40})'}
      final: true
    - do: '{{caller}} imports {{name}}, which the installed {{package}} lacks. Compare `pip show {{package}}` with the requirements: upgrade it if older; if newer, install the pinned release or upgrade {{caller}}. If it is the same, reinstall it, as files of two releases may be mixed.'
      when: {frames: '-packages/(?P<caller>\w{1,40})/[^\n]{1,200}\Z', code: '(?:^|\n)from (?P<package>\w{1,40})[^\n]{1,200}\Z'}
      final: true
    - do: The installed {{package}} has no {{name}} there. Compare its version with the project's pin. Old code needs the release of its time, or the import changed to the name's new place. Newer code needs an upgrade, or `pip install -e .` if the script comes from a clone of {{package}}.
      when: {message: 'from \W(?P<package>\w{1,40})[^\n]{0,200}-packages'}
      final: true
    - do: 'Run `grep -rnw {{name}} .` in the repository. If it is defined in another file, import it from there. If nowhere, it was removed or never committed: update the checkout and its submodules, or delete the import if it is unused.'
      when: {message: 'from \W\w[\w.]{0,100}\W \((?:/|\w:)', not_message: '-packages'}
      final: true
    - do: Print `{{package}}.__path__` to see which copy lacks {{name}}. If it is in `site-packages`, install the version that the project pins, or the clone that the script comes from (`pip install -e .`). If it is the checkout, that part needs building or has moved. Rename an unrelated folder.
      when: {message: 'module named \W?(?P<package>\w{1,40})\.', not_message: 'named \W?(?:torch|torchvision|torchaudio|tensorflow|tensorflow_core|keras|numpy|scipy|sklearn|skimage|pandas|matplotlib|PIL|cv2|paddle|mxnet|jax|transformers)\.'}
      final: true
    - do: 'Compare `{{package}}.__version__` with the README. If yours is newer, {{name}} has probably moved or gone: install the older release, or update the import. If yours is older, upgrade. If they agree, reinstall {{package}}.'
      when: {message: 'module named \W?(?P<package>\w{1,40})\.'}
      final: true
    - do: 'Print `{{package}}.__file__`. If it is in `site-packages`, install the release that the project names, or one of its time. If it is the project''s, search for {{name}}: it moved, or two files import each other. If it is an unrelated file of yours, rename it.'
      when: {code: '(?:^|\n)from (?P<package>\w{1,40})[^\n]{1,200}\Z'}
    - do: Run `grep -rnw {{name}} .` in the project. If it is defined there, import it from that file, and check that no installed package or script of the same name hides it. If it belongs to a library, install the release that the project pins, or one of its time.
      when: {not_code: '(?:^|\n)from \w[^\n]{1,200}\Z'}
  ask: [traceback, versions]
  examples:
    match:
      - 'ImportError: cannot import name ''build_reader'' from ''toolkit.data'' (/opt/env/toolkit/data/__init__.py)'
    no_match:
      - 'ModuleNotFoundError: No module named ''numba'''

- id: module-attribute-missing
  kind: dependency
  title: the module that Python loaded does not have that name
  signatures:
    - 'module\W+(?P<module>[\w.]{1,100})\W? has no attribute(?! \W?(?:sched_[gs]etaffinity|fork|SIG(?:KILL|USR|ALRM|HUP|QUIT)|gapi_wip))'
    - '''module'' object has no attribute'
  steps:
    - do: Check the capitals. Optimisers and layers are classes, as in `SGD`, `Adam` and `Linear`.
      when: {text: 'torch\.(?:optim|nn)\W? has no attribute \W?(?-i:sgd|adamw?|rmsprop|adagrad|linear|conv\dd|relu|module|lstm)\b'}
      final: true
    - do: This build of Paddle has no NCCL, which training on several GPUs needs. Use one GPU, or a GPU build on Linux.
      when: {text: 'no attribute .(?:NCCLParallelContext|ProcessGroupNCCL)', stack: [paddle]}
      final: true
    - do: Horovod was built without this framework. Reinstall it with `HOROVOD_WITH_PYTORCH=1 pip install --no-cache-dir --force-reinstall --no-deps horovod` (or `HOROVOD_WITH_TENSORFLOW=1`).
      when: {text: 'module \W?horovod[\w.]{0,20}\W? has no attribute'}
      final: true
    - do: The wrong package provides `ffmpeg`. Run `pip uninstall ffmpeg python-ffmpeg`, and `pip install --force-reinstall ffmpeg-python`.
      when: {text: 'module \W?ffmpeg\W? has no attribute'}
      final: true
    - do: Run `pip uninstall enum34`, which hides Python's own `enum`.
      when: {text: 'module \W?enum\W? has no attribute \W?IntFlag'}
      final: true
    - do: Add `import {{parent}}.{{part}}`. Importing {{parent}} alone does not load that submodule.
      when: {text: 'module \W?(?P<parent>PIL|urllib|scipy|skimage|importlib|concurrent|matplotlib|sklearn|xml)\W? has no attribute \W?(?P<part>Image\w{0,9}|request|parse|misc|io|signal|ndimage|util|metadata|futures|pyplot|metrics|transform|etree)\b'}
      final: true
    - do: Rename your file `{{file}}.py`. It hides Python's own module of that name.
      when: {message: 'module \W?(?:re|os|io|random|types|logging|json|time|math|copy|string|token|queue|code|select|signal|platform|inspect|collections|argparse|csv)\W? has no attribute', frames: '(?<!python\d\.\d/)(?<!python\d\.\d\d/)(?<!/lib/)\b(?P<file>re|os|io|random|types|logging|json|time|math|copy|string|token|queue|code|select|signal|platform|inspect|collections|argparse|csv)\.py in'}
      final: true
    - do: Print `{{package}}.__path__`. If it is a folder of yours, rename it; if it is in `site-packages`, uninstall every variant of {{package}}, delete that folder and reinstall.
      when: {text: 'module \W?(?P<package>tensorflow|torch|cv2|numpy)\W? has no attribute \W?(?:_*version_*|reduce_sum|constant|Variable|float32|Tensor|nn|imread|resize|array|ndarray)\b'}
      final: true
    - do: Print `{{module}}.__file__`. If it is not the project's file, put the repository's root first on `PYTHONPATH`; if it is, the script was written for another revision of it.
      when: {message: 'module \W?(?:utils?|models?|libs?|src|core|data|datasets|dataset|config|configs|tools|nets|networks?|common|layers|modules|scripts|options|losses|loss|helpers?|misc|examples|experiments|ops|trainer|engine)\W? has no attribute'}
      final: true
    - do: '{{name}} is missing from this Python''s own {{package}}. Compare `python --version` with the README; if it is right, print `{{package}}.__file__` and rename any file of yours that it shows.'
      when: {message: 'module \W?(?P<package>subprocess|os|sys|time|math|random|typing|functools|itertools|collections|contextlib|enum|pathlib|shutil|inspect|asyncio|datetime|io|re|json|logging|argparse|importlib|urllib|types)\W? has no attribute \W?(?P<name>\w{1,80})'}
      final: true
    - do: 'If you wrote this line, check the spelling: Python suggests {{meant}} for {{name}}.'
      when: {message: 'has no attribute \W(?P<name>\w{1,80})\W{1,3}Did you mean: \W(?P<meant>\w{1,80})', not_frames: '-packages/[^\n]{1,200}\Z', not_message: 'module \W?(?:torch|torchvision|torchaudio|tensorflow|tensorflow_core|keras|numpy|scipy|sklearn|skimage|pandas|matplotlib|PIL|cv2|paddle|mxnet|jax|transformers)\b'}
    - do: '{{caller}} expects a release of {{package}} that has {{name}}. Upgrade the two together, or install the {{package}} release from the time of your {{caller}}.'
      when: {frames: '-packages/(?P<caller>\w{1,40})/[^\n]{1,200}\Z', message: 'module \W?(?P<package>torch|torchvision|torchaudio|tensorflow|tensorflow_core|keras|numpy|scipy|sklearn|skimage|pandas|matplotlib|PIL|cv2|paddle|mxnet|jax|transformers)\b[\w.]{0,100}\W? has no attribute \W?(?P<name>\w{1,80})', not_frames: '-packages/(?:tensorflow\w{0,5}|torch|numpy|paddle|mxnet|scipy|cv2)/[^\n]{1,200}\Z'}
      final: true
    - do: '{{caller}} uses {{name}}, which the loaded {{package}} lacks. Print `{{package}}.__file__`: if it is a file of yours, rename it. If it is installed, upgrade {{caller}} or install the {{package}} release of its time; if the versions are as pinned, reinstall in a fresh environment.'
      when: {frames: '-packages/(?P<caller>\w{1,40})/[^\n]{1,200}\Z', message: 'module \W?(?P<package>\w{1,40})\b[\w.]{0,100}\W? has no attribute \W?(?P<name>\w{1,80})'}
      final: true
    - do: Check `{{package}}.__version__` against the releases whose docs have {{name}}. If it came later, upgrade {{package}}. If it was removed, use its replacement or install the older release that the code was written for. If your release should have it, uninstall every variant and install one again.
      when: {message: 'module \W?(?P<package>torch|torchvision|torchaudio|tensorflow|tensorflow_core|keras|numpy|scipy|sklearn|skimage|pandas|matplotlib|PIL|cv2|paddle|mxnet|jax|transformers)\b[\w.]{0,100}\W? has no attribute \W?(?P<name>\w{1,80})'}
    - do: 'Print `{{package}}.__file__`. If it is a file of yours, or another package with that import name, rename or uninstall it. If it is the right package, {{name}} has moved or belongs to another release: import it from its submodule, or install the version that the script was written for.'
      when: {message: 'module \W?(?P<package>\w{1,40})\b[\w.]{0,100}\W? has no attribute \W?(?P<name>\w{1,80})', not_message: 'module \W?(?:torch|torchvision|torchaudio|tensorflow|tensorflow_core|keras|numpy|scipy|sklearn|skimage|pandas|matplotlib|PIL|cv2|paddle|mxnet|jax|transformers)\b'}
    - do: 'Compare the `__version__` of the library behind {{alias}} with the README. If yours is older, upgrade it, since the name came later. If it is newer, the name was moved or removed: install the listed release, or use the replacement.'
      when: {message: '''module'' object has no attribute', code: '\b(?P<alias>tf|torch|nn|F|cv2|np|mx|K|keras|fluid)\.[^\n]{1,200}\Z'}
    - do: Print the module's `__file__` and `__version__`. If it is a file of yours or a leftover install, rename or remove it. If it is the right library, upgrade it when it is older than the code, or install the release that the project names when it is newer.
      when: {text: '''module'' object has no attribute', not_code: '\b(?:tf|torch|nn|F|cv2|np|mx|K|keras|fluid)\.[^\n]{1,200}\Z'}
  ask: [traceback, versions]
  examples:
    match:
      - "AttributeError: module 'paddle.vision.ops' has no attribute 'generate_proposals'"
      - "AttributeError: 'module' object has no attribute 'Net'"
    no_match:
      - "AttributeError: 'Net' object has no attribute 'module'"

- id: keyword-not-accepted
  kind: dependency
  title: the function is given an argument that it does not take
  broad: true
  signatures:
    - 'got an unexpected keyword argument \W?(?P<argument>\w+)'
    - 'Keyword argument not understood:\W{0,4}(?P<argument>\w+)'
    - '''(?P<argument>\w+)'' is an invalid keyword argument for'
  symptoms:
    - 'unexpected keyword argument'
  when: {not_text: '\b(?:forward|call)\(\) got an unexpected keyword argument .(?!cache_position|position_embeddings|num_items_in_batch)'}
  steps:
    - do: Add `**kwargs` to your reward function's parameters. The trainer also passes {{argument}} and every column of the data set by name.
      when: {frames: 'in _calculate_rewards\Z'}
      topic: keyword
      final: true
    - do: Add `**kwargs` to your reward function's parameters, since the trainer passes {{argument}} by name.
      when: {message: '(?:reward|score)\w{0,30}\(\) got an unexpected', stack: [trl]}
      topic: keyword
      final: true
    - do: Write {{meant}} in place of {{argument}}, which is the name that this function takes.
      when: {message: 'Did you mean \W(?P<meant>\w{1,60})', not_frames: '-packages/[^\n]{1,200}\Z'}
      final: true
    - do: Find where {{argument}} comes from. If your call or config sets it, rename or remove it. If a saved model holds it, load that with the version that saved it. If only library code passes it, upgrade {{caller}} and the library that it calls, or install the project's pinned versions.
      when: {frames: '-packages/(?P<caller>\w{1,40})/[^\n]{1,200}\Z'}
      topic: keyword
    - do: Compare the call with the definition that Python loads (`help()` shows it). If that is a library's, upgrade it when {{argument}} is new, or install the project's older version when it was dropped. If it is the project's own, or you wrote the call, rename or remove {{argument}}.
      when: {not_frames: '-packages/[^\n]{1,200}\Z'}
      topic: keyword
  ask: [traceback, versions]
  examples:
    match:
      - 'TypeError: __init__() got an unexpected keyword argument ''window_size'''
    no_match:
      - 'TypeError: TrainingArguments.__init__() got an unexpected keyword argument ''evaluation_strategy'''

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
    - do: If a file or folder of yours beside the script is called {{package}}, rename it, since Python imports it in place of the real package.
      when: {not_text: 'circular import\) \([^)\n]{0,200}-packages', text: 'initialized module \W?(?P<package>\w{1,40})\W? (?:has|from)', not_message: 'gapi_wip|_registerMatType'}
    - do: 'If {{package}} is the project''s own, two of its files import each other: move one import into the function that needs it. If it is a library, reinstall it.'
      when: {not_text: 'circular import\) \([^)\n]{0,200}-packages', text: 'initialized module \W?(?P<package>\w{1,40})\W? (?:has|from)', not_message: 'gapi_wip|_registerMatType'}
    - do: 'A file or source folder in the working directory has the package''s name: rename it, or run Python from another folder.'
      when: {text: 'consider renaming|from its source directory|torch/_C. folder'}
    - do: The install of {{module}} is broken or half loaded. Restart Python; if that does not help, uninstall the package, delete its folder in `site-packages` and install it again.
      when: {text: 'circular import\) \([^)\n]{0,200}-packages'}
    - do: '{{module}} and another of the project''s modules import each other. Move one of the two imports into the function that needs it.'
      when: {text: 'initialized module \W?\w{1,40}\.\w', not_text: 'circular import\) \([^)\n]{0,200}-packages'}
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
    - do: Run it as a module, `python -m {{package}}.{{script}}`, from the folder above the top package. Started as a file, it has no package for its relative imports.
      when: {frames: '(?P<package>\w{1,40})/(?P<script>\w{1,40})\.py in <module>\Z', not_frames: '\n|ipython'}
      final: true
    - Start the project's entry script, or run this file as `python -m package.module` from the folder above the package. Relative imports fail in a file that is run directly.
    - In a script or notebook of your own, drop the leading dot and import the package by its full name.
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
    - 'cannot import name \W?(?:_C|_ext|\w+_cuda|pyopenpose)\b'
    - 'NameError: name ''_C'' is not defined'
    - 'Extension horovod\.\w+ has not been built'
    - 'dynamic module does not define (?:init|module export) function'
    - 'mmcv\._ext'
    - 'No module named \W?(?:[\w.]+\.)?(?:_C|_ext|_cuda|\w+_cuda|\w+_ext|cpu_nms|gpu_nms|cython_\w+|_mask|_caffe|pyopenpose|MultiScaleDeformableAttention|_nms)(?![\w.])'
    - 'No module named \W?(?:\w+\.[\w.]{0,80}(?:cython\.\w+|_cpu|_cy|_cython|cpu_soft_nms|_gpu|\.bbox|_ext\.\w+)|_ext\.\w+|DCN|chamfer(?:_3D)?|emd|diff_gaussian_rasterization|simple_knn|pointnet2_ops|pointops)(?![\w.])'
    - 'cannot import name \W?(?:cython_\w+|\w+_cython|_mask|\w+_ext|(?:nms|rank)_(?:cpu|cy))\b'
    - '(?<![\w.-])(?!lib)[\w.-]{1,60}(?:_so|_op|_ops|_module)\.so: cannot open shared object file'
  steps:
    - do: Your mmcv has no compiled operators. Run `pip uninstall mmcv mmcv-lite mmcv-full`, and `mim install` the version that the project names (`mmcv-full` for 1.x).
      when: {text: 'mmcv\._ext'}
      final: true
    - do: Reinstall Horovod after the framework, as in `HOROVOD_WITH_PYTORCH=1 pip install --no-cache-dir --force-reinstall --no-deps horovod` (or `HOROVOD_WITH_TENSORFLOW=1`). `horovodrun --check-build` shows what was built.
      when: {text: 'Extension horovod'}
      final: true
    - do: Run `pip install pycocotools` and remove the project's uncompiled copy of it, or run `make` in the COCO API's `PythonAPI` folder.
      when: {text: 'No module named \W?(?:pycocotools\.)?_mask|import name \W?_mask'}
      final: true
    - do: Run `make pycaffe` in the Caffe folder, with `Makefile.config` set to the Python that runs the script.
      when: {text: 'No module named \W?(?:caffe\.)?_caffe'}
      final: true
    - do: Build OpenPose with `BUILD_PYTHON=ON` for the very Python that runs the script, and run from `build/examples/tutorial_api_python`, so that the library's folder is found.
      when: {message: 'pyopenpose'}
      final: true
    - do: The extension was compiled for another Python (2 against 3). Delete its `build` folder and `.so` files, and build it with the interpreter that runs the script.
      when: {text: 'dynamic module does not define'}
      final: true
    - do: The project's custom operators have to be compiled first. Run the `make` or compile script in their folder, with its CUDA and framework paths set to yours.
      when: {text: '\.so: cannot open shared object'}
      final: true
    - do: 'Compile the project''s Cython modules with the Python that runs the script: `make` or `python setup.py build_ext --inplace`, in the folder (often `lib`) that has the `setup.py`.'
      when: {text: '(?:named|name) \W?[\w.]{0,80}(?:cython|[cg]pu_nms|_cy\b|\.bbox)'}
      final: true
    - 'Compile the project''s extension in the environment that runs the script: `python setup.py build develop` (or its `make.sh`) in the folder with that `setup.py`. It must end without an error.'
    - do: If it is built already, check that the `.so` or `.pyd` file names your Python version, and that you do not run from a source folder that hides the installed copy.
      when: {text: '\b(?:compiled|built|installed) (?:it |this )?success|already (?:compiled|built)|编译成功'}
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
    - do: Run `make pycaffe`, and `export PYTHONPATH=/path/to/caffe/python:$PYTHONPATH`. The path must end in `python`, and not in `python/caffe`.
      when: {not_text: 'No module named \W?caffe2'}
      final: true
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
  title: the code uses a TensorFlow 1 interface that the installed TensorFlow lacks
  when: {not_text: '(?s)\A(?!.*(?:tensorflow|\btf\b)).*''int'' object has no attribute'}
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
    - 'module \W?tensorflow\W? has no attribute \W?(?:reset_default_graph|Print|py_function_v1|assign_(?:add|sub)|scatter_(?:add|update)|sparse_\w+|matrix_\w+|batch_gather|arg_max|lin_space|multinomial|diag|is_nan|is_inf|squared_difference|unsorted_segment_\w+|floor_div|floordiv|mod|decode_raw|TFRecordReader|WholeFileReader|initialize_all_variables|all_variables|tables_initializer|variables_initializer|\w+_normal_initializer|\w+_uniform_initializer|orthogonal_initializer|OptimizerOptions|NodeDef|RunMetadata|check_numerics|confusion_matrix|string_split|colocate_with|disable_v2_behavior|disable_eager_execution)\b'
    - 'module \W?tensorflow\.python\.framework\.ops\W? has no attribute \W?RegisterShape'
    - 'module \W?tensorflow\.python\.(?:keras\.)?(?:api\._v2\.)?keras\.backend\W? has no attribute \W?[gs]et_session'
    - '_variable_v2_call\(\) got an unexpected keyword argument'
    - '''int'' object has no attribute ''value'''
  symptoms:
    - 'module \W?tensorflow\W? has no attribute \W?(?:Session|placeholder|contrib)'
  steps:
    - do: 'Delete `.value` after the shape entry: in TensorFlow 2, `x.shape[i]` is already a plain integer.'
      when: {text: '''int'' object has no attribute ''value'''}
      final: true
    - do: Delete or comment out the `@ops.RegisterShape` functions, which later TensorFlow releases neither have nor need.
      when: {text: 'has no attribute \W?RegisterShape'}
      final: true
    - do: The `tensorflow.examples` tutorials are not in TensorFlow 2. Load MNIST with `tf.keras.datasets.mnist.load_data()`, or install `"tensorflow==1.15.*"` on Python 3.7 or older.
      when: {text: 'No module named \W?tensorflow\.examples'}
      topic: tensorflow-version
      final: true
    - do: Replace `tf.{{name}}` with `tf.math.{{name}}`, its name in TensorFlow 2.
      when: {text: 'tensorflow\W? has no attribute \W?(?P<name>log|ceil|rsqrt|is_nan|is_inf|squared_difference|floordiv|mod|confusion_matrix|unsorted_segment_\w{1,8})\b'}
    - do: Replace `tf.{{name}}` with `tf.io.{{name}}`, its name in TensorFlow 2.
      when: {text: 'tensorflow\W? has no attribute \W?(?P<name>gfile|read_file|FixedLenFeature|VarLenFeature|parse_(?:single_)?example|decode_raw)\b'}
    - do: Replace `tf.random_{{name}}` with `tf.random.{{name}}`, its name in TensorFlow 2.
      when: {text: 'tensorflow\W? has no attribute \W?random_(?P<name>normal|uniform|shuffle)\b'}
    - do: Your standalone Keras is too old for TensorFlow 2. Import from `tensorflow.keras` in place of `keras`, or install `"tensorflow==1.15.*"` on Python 3.7 or older.
      when: {frames: 'keras/backend/tensorflow_backend\.py in \w{1,40}\Z'}
      topic: tensorflow-version
      final: true
    - do: '`tf.contrib` exists only in TensorFlow 1, and `compat.v1` does not bring it back. If the project has a release for TensorFlow 2, check that you have that one. If not, run `pip install "tensorflow==1.15.*"` with Python 3.7 or older.'
      when: {text: '(?:named \W?tensorflow\.|attribute \W?)contrib'}
      topic: tensorflow-version
      final: true
    - do: 'See which TensorFlow the project names. For 1.x, run `pip install "tensorflow==1.15.*"` (Python 3.7 or older), or write `import tensorflow.compat.v1 as tf` and call `tf.disable_v2_behavior()`. For 2.x, this call is a leftover: take it from `tf.compat.v1`.'
      topic: tensorflow-version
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
  title: the Keras in use does not have what the code expects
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
    - 'is not a valid argument, kwargs should be empty'
    - '''tuple'' object has no attribute ''layer'''
    - '''_thread\._local'' object has no attribute ''value'''
    - 'add_weight\(\) got multiple values for (?:keyword )?argument'
    - 'cannot import name \W?_obtain_input_shape'
    - 'cannot import name \W?(?:Merge|merge)\W? from \W?keras'
    - 'got an unexpected keyword argument \W?(?:nb_epoch|samples_per_epoch|nb_val_samples|border_mode|nb_filter|W_regularizer|subsample)\b'
    - '''Model'' object has no attribute ''metrics_tensors'''
    - 'Could not build a TypeSpec for .{0,12}KerasTensor'
  steps:
    - do: Pass every argument of `add_weight` by name, as in `self.add_weight(shape=(...), name=...)`. Their order differs between Keras releases.
      when: {text: 'add_weight\(\) got multiple values for (?:keyword )?argument'}
      final: true
    - do: Import `_obtain_input_shape` from `keras_applications.imagenet_utils`, where Keras 2.2 moved it, or install `keras==2.1.6`.
      when: {text: 'cannot import name \W?_obtain_input_shape'}
      topic: replacement
      final: true
    - do: '`Merge` and `merge()` are gone from Keras 2.2 on. Use `concatenate([a, b])` or `add([a, b])` from `keras.layers`, or install `keras==2.1.6`.'
      when: {text: 'cannot import name \W?(?:Merge|merge)\W? from \W?keras'}
      topic: replacement
      final: true
    - do: The code uses Keras 1's names. Write `epochs` for `nb_epoch`, `steps_per_epoch` for `samples_per_epoch`, `padding` for `border_mode`, `strides` for `subsample` and `kernel_regularizer` for `W_regularizer`.
      when: {text: 'got an unexpected keyword argument \W?(?:nb_epoch|samples_per_epoch|nb_val_samples|border_mode|nb_filter|W_regularizer|subsample)\b'}
      topic: replacement
      final: true
    - do: Install `keras==2.2.4`, or replace `metrics_tensors.append(loss)` with `add_metric(loss, name)`. Keras 2.3 removed that list.
      when: {text: '''Model'' object has no attribute ''metrics_tensors'''}
      topic: replacement
      final: true
    - do: This code predates the `KerasTensor` of TensorFlow 2.4. Install `"tensorflow<2.4"` or the version that the project names, or wrap the raw `tf` operations in a layer.
      when: {text: 'Could not build a TypeSpec for .{0,12}KerasTensor'}
      topic: tensorflow-version
      final: true
    - do: Write `import tensorflow as tf` and use `tf` in place of `K.tf`, or install `keras==2.2.4`, which has it.
      id: '9eec03b5'
      when: {text: 'keras\.backend\W? has no attribute \W?tf\b'}
      topic: replacement
      final: true
    - do: Install `keras==2.2.4` if the code calls `K.normalize_data_format`, or `keras==2.1.6` if it takes it from `conv_utils`. The function moved between releases.
      when: {text: '(?:no attribute|import name) \W?normalize_data_format'}
      topic: keras-version
      final: true
    - do: Use `K.image_data_format()` and `K.set_image_data_format("channels_first")` (for `"th"`) or `"channels_last"` (for `"tf"`), or install `keras==2.2.4`.
      when: {text: 'has no attribute \W?(?:set_)?image_dim_ordering'}
      topic: replacement
      final: true
    - do: Use `np.argmax(model.predict(x), axis=-1)`, or `model.predict(x) > 0.5` for one sigmoid output. `predict_classes` is gone from TensorFlow 2.6 on, and only `Sequential` had it.
      when: {text: 'has no attribute \W?predict_classes'}
      topic: replacement
      final: true
    - do: Call `{{method}}` in place of `{{method}}_generator`. It takes generators itself.
      when: {text: 'has no attribute \W?(?P<method>fit|predict|evaluate)_generator'}
      topic: replacement
      final: true
    - do: Replace `x._keras_shape` with `K.int_shape(x)`, and import all layers from one of `keras` and `tensorflow.keras`.
      when: {text: 'has no attribute \W?(?:_keras_shape)'}
      final: true
    - do: '`multi_gpu_model` is gone from TensorFlow 2.4 on. Delete the import if you use one GPU; for several, build the model inside `tf.distribute.MirroredStrategy().scope()`.'
      when: {message: 'multi_gpu_model'}
      topic: replacement
      final: true
    - do: Import `Layer` and `InputSpec` from `tensorflow.keras.layers`. To run the code unchanged, install the Keras that it names, since `keras.engine` has been rearranged.
      when: {text: 'keras\.engine\.topology|keras\.engine\W? has no attribute \W?(?:topology|Layer)'}
      topic: replacement
      final: true
    - do: Write `from tensorflow.keras.optimizers import {{name}}`, and take the other Keras imports from `tensorflow.keras` too.
      when: {text: '(?:import name|no attribute) \W?(?P<name>Adam|SGD|RMSprop|Adadelta)\W? from \W?keras\.optimizers'}
      topic: replacement
      final: true
    - do: Write `from tensorflow.keras.utils import {{name}}`, which is where later releases keep it.
      when: {text: '(?:import name|no attribute) \W?(?P<name>to_categorical|plot_model|load_img|img_to_array|pad_sequences|Sequence|get_file)\b'}
      topic: replacement
      final: true
    - do: '`np_utils` is gone from Keras. Write `from tensorflow.keras.utils import to_categorical`, and call that directly.'
      when: {message: 'np_utils'}
      topic: replacement
      final: true
    - do: Import the layers straight from `tensorflow.keras.layers`, as in `from tensorflow.keras.layers import BatchNormalization`. The submodules of `keras.layers` are no longer public.
      when: {text: 'keras\.layers\.(?:normalization|advanced_activations|convolutional|core|recurrent|merge|embeddings|wrappers|pooling)\b', message: 'No module named|cannot import name'}
      topic: replacement
      final: true
    - do: Write `learning_rate` in place of `lr`. Keras 3 dropped the short name.
      when: {text: 'Argument\(s\) not recognized: \{''lr|'' object has no attribute ''lr'''}
      topic: replacement
      final: true
    - do: Use the optimizer from `tf.keras.optimizers.legacy` (TensorFlow 2.11 to 2.15), or install `"tensorflow<2.11"`. The optimizers were rewritten in 2.11.
      when: {text: 'deprecated in the new Keras optimizer|kwargs should be empty|has no attribute \W?(?:get_updates|_set_hyper)'}
      topic: tensorflow-version
      final: true
    - do: Keras 2.3 fails like this in threads. Install `keras==2.2.5`, import from `tensorflow.keras`, or run the server with `threaded=False`.
      when: {text: '''_thread\._local'' object'}
      topic: keras-version
      final: true
    - do: TensorFlow 2.16 and later bring Keras 3. For Keras 2 code, run `pip install tf-keras` and set `TF_USE_LEGACY_KERAS=1` before importing TensorFlow.
      when: {text: '(?:is|with|in) Keras 3|No module named \W?tf_keras|Received: <tensorflow_hub'}
      tried: 'TF_USE_LEGACY_KERAS'
      final: true
    - do: Install the Keras with the same minor version as your TensorFlow, such as `keras==2.6.*` for TensorFlow 2.6. The two are out of step.
      when: {text: 'compat\.v2\._*internal|Another metric with the same name|name \W?dtensor'}
      topic: keras-version
      final: true
    - do: If the code imports from both `keras` and `tensorflow.keras`, take every layer, model and callback from just one of them. Their objects do not mix.
      when: {text: 'object has no attribute ''(?:layer|_?(?:out|in)bound_nodes|_get_distribution_strategy|_?distribut\w{1,3}_strategy|_in_multi_worker_mode|_is_graph_network|_implements_\w{1,10}_batch_hooks|_ckpt_saved_epoch)'''}
    - do: Compare `keras` and `tensorflow` in `pip list` with the README. If yours are newer, install the pair of the project's time (often Keras 2.2.4 with TensorFlow 1.15); if older, upgrade. If they agree, import everything from just one of `keras` and `tensorflow.keras`.
      when: {not_message: 'No module named'}
      topic: tensorflow-version
    - do: 'Check `keras` and `tensorflow` in `pip list`. Recent releases moved many modules: import the same names from `tensorflow.keras`, or install the older pair that the project names. If yours are older than that pair, upgrade both.'
      when: {message: 'No module named'}
      topic: keras-version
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
  title: the code does something that newer PyTorch releases no longer allow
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
    - 'module \W?torchvision\.transforms\W? has no attribute \W?(?:Scale|RandomSizedCrop)\b'
    - 'cannot import name \W?_new_empty_tensor'
    - '''\w{0,12}(?:MNIST|CIFAR10{1,2})'' object has no attribute ''(?:train|test)_(?:labels|data)'''
    - '''Upsample'' object has no attribute ''recompute_scale_factor'''
    - 'object has no attribute ''(?:_non_persistent_buffers_set|num_batches_tracked|track_running_stats|padding_mode|_load_state_dict_pre_hooks|_forward_pre_hooks|approximate)'''
    - 'stft requires the return_complex parameter'
    - 'No module named \W?torchtext\.legacy'
    - 'torchtext\.data\W? has no attribute \W?(?:Field|LabelField|TabularDataset|BucketIterator|Iterator|Dataset|Example)\b'
    - 'cannot import name \W?(?:Field|LabelField|TabularDataset|BucketIterator)\W? from \W?torchtext'
    - 'attribute should not be set after \w{0,30}DataLoader is initialized'
  steps:
    - do: 'Indexing fails because the tensor has no dimension left. If it comes from `squeeze()`, a batch of one lost its batch axis too: name the axis, as in `squeeze(0)` or `squeeze(1)`.'
      when: {message: 'invalid index of a 0-dim', code: 'squeeze\(\)[^\n]{0,200}\Z'}
      final: true
    - do: Replace `loss.data[0]` (or any `[0]` on a single number) with `loss.item()`. Since PyTorch 0.4 a loss has no dimension to index.
      when: {text: 'invalid index of a 0-dim'}
      final: true
    - do: Replace `v.data.resize_(...)` with `v.resize_(...)` inside `with torch.no_grad():`, as PyTorch 1.1 and later demand.
      when: {text: 'is not allowed on (?:a )?Tensor created from \.data', not_frames: 'torch/nn/parallel/[^\n]{1,200}\Z'}
      final: true
    - do: Write `import collections.abc as container_abcs` and `int_classes = int` in place of the `torch._six` import, or upgrade the library (often timm or Apex) that has it.
      id: '0a175fc5'
      when: {text: '(?:container_abcs|int_classes)\W? from \W?torch\._six'}
      topic: replacement
      final: true
    - do: Replace `torch._six.PY3` with `True` (or `sys.version_info[0] == 3`).
      id: '9ba854ad'
      when: {text: 'torch\._six\W? has no attribute \W?PY3'}
      topic: replacement
      final: true
    - do: Write `from torch import inf` and `string_classes = str` in place of the `torch._six` import, or upgrade the library that has it.
      id: '786fd03a'
      when: {text: 'torch\._six', message: '_six'}
      topic: replacement
      final: true
    - do: Remove the `verbose` argument from the scheduler.
      id: '0df19dae'
      when: {text: 'keyword argument .verbose'}
      topic: replacement
      final: true
    - do: Replace `iterator.next()` with `next(iterator)`.
      id: 'cac4873a'
      when: {text: 'DataLoaderIter. object has no attribute .next'}
      topic: replacement
      final: true
    - do: In the file that fails, import from `torchvision.transforms.functional` in place of `functional_tensor`.
      id: 'e6e16887'
      when: {text: 'functional_tensor'}
      topic: replacement
      final: true
    - do: Load the weights with the `weights=` argument (or `ResNet50_Weights.DEFAULT.url`) in place of `model_urls`.
      id: '43d2b353'
      when: {text: 'import name \W?model_urls'}
      topic: replacement
      final: true
    - do: 'Delete the import and write `if x.grad is not None: x.grad.zero_()` in its place.'
      id: '72f90bda'
      when: {text: 'import name \W?zero_gradients'}
      topic: replacement
      final: true
    - do: Make `forward` and `backward` static methods that take `ctx`, and call `MyFunction.apply(...)`, or install `"torch<1.5"`. A function that needs no gradient can be called as `.forward(...)`.
      when: {text: 'Legacy autograd function'}
      topic: torch-version
      final: true
    - do: Write `~mask` in place of `1 - mask` (and `a ^ b` for two masks). Comparisons give bool tensors from PyTorch 1.2 on.
      when: {text: 'operator, with (?:a|two) bool tensor'}
      final: true
    - do: Use `//` in place of `/` on that line. PyTorch 1.6 refuses `/` between integer tensors.
      when: {text: 'Integer division of tensors'}
      final: true
    - do: Use the `torch.linalg` function that the message names (`solve` takes its arguments in the other order), or install `"torch<1.12"`.
      when: {text: 'since version 1\.9 and is now removed'}
      topic: torch-version
      final: true
    - do: The extension needs PyTorch 0.4.1 or older, since 1.0 removed `torch.utils.ffi`. Install that, or use the project's PyTorch 1.0 branch or the same operator from `torchvision.ops`.
      when: {text: 'torch\.utils\.ffi is deprecated'}
      topic: torch-version
      final: true
    - do: '`load_lua` and `torch.legacy` are gone from PyTorch 1.0 on. Install `torch==0.4.1` to convert the `.t7` file once, or read it with the `torchfile` package.'
      when: {text: 'No module named \W?torch\.(?:legacy|utils\.serialization)'}
      topic: replacement
      final: true
    - do: Port the call to `torch.fft` (`rfft2`, `irfft2`, `ifft`), with `torch.view_as_real` for the old layout.
      id: '759d9eaf'
      when: {text: 'torch\W? has no attribute \W?(?:i?rfft|ifft)\b'}
      topic: replacement
      final: true
    - do: Use `transforms.Resize` in place of `Scale`, and `RandomResizedCrop` in place of `RandomSizedCrop`.
      id: '3aacd428'
      when: {text: 'module \W?torchvision\.transforms\W? has no attribute \W?(?:Scale|RandomSizedCrop)\b'}
      topic: replacement
      final: true
    - do: The code's version check reads torchvision 0.10 and later as 0.1. Delete the `if float(torchvision.__version__[:3]) < 0.7` block and its import.
      when: {text: 'cannot import name \W?_new_empty_tensor'}
      topic: replacement
      final: true
    - do: Use `.data` and `.targets` in place of `train_data` and `train_labels` (or `test_...`), or install `torchvision==0.2.1`, which has the old names.
      when: {text: '''\w{0,12}(?:MNIST|CIFAR10{1,2})'' object has no attribute ''(?:train|test)_(?:labels|data)'''}
      topic: torchvision-version
      final: true
    - do: The model was pickled before PyTorch 1.11. After loading, set `m.recompute_scale_factor = None` on each `nn.Upsample`, or install `"torch<1.11"`.
      when: {text: '''Upsample'' object has no attribute ''recompute_scale_factor'''}
      topic: replacement
      final: true
    - do: If you load a whole pickled model, it was saved by an older PyTorch. Load it with that version, save its `state_dict()`, and load that into a newly built model here.
      when: {text: 'object has no attribute ''(?:_non_persistent_buffers_set|num_batches_tracked|track_running_stats|padding_mode|_load_state_dict_pre_hooks|_forward_pre_hooks|approximate)'''}
      topic: replacement
      final: true
    - do: Pass `return_complex=True` to `torch.stft`, and wrap the result in `torch.view_as_real` to get the old layout. PyTorch 2.0 made it mandatory.
      when: {text: 'stft requires the return_complex parameter'}
      final: true
    - do: A `DataLoader`'s data set, sampler and batch size are fixed once it is made. Create a new loader with the wanted value; code that sets `dataset` needs `"torch<1.3"`.
      when: {text: 'attribute should not be set after \w{0,30}DataLoader is initialized'}
      topic: torch-version
      final: true
    - do: Compare `torch.__version__` with the README, and install that release in an environment of its own. If it agrees already, reinstall torch, as files of two releases may be mixed.
      topic: torch-version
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
  when: {not_text: '(?s)\A(?!.*torch).*(?:tensorflow|paddle|keras|chainer|mxnet)', not_code: 'type\(\w{1,30}\)\(\*\*[^\n]{1,60}\Z'}
  signatures:
    - 'module \W?torch\W? has no attribute \W?(?:compile|compiler|amp|autocast|inference_mode|argsort|concat|bfloat16|float8_\w+|float4_\w+|uint(?:16|32|64)|int1|xpu|mps|accelerator|library|linalg|fx|frombuffer|get_default_device|set_default_device|no_grad|device|bool|_dynamo)\b'
    - 'module \W?torch\.(?:nn|nn\.functional|jit|amp|cuda|cuda\.amp|compiler|library|serialization|backends|utils\._pytree|utils\.data)\W? has no attribute \W?(?:scaled_dot_product_attention|SiLU|GELU|Mish|Hardswish|RMSNorm|rms_norm|Identity|Flatten|unused|amp|GradScaler|autocast|custom_fwd|custom_bwd|custom_op|register_fake|is_compiling|add_safe_globals|safe_globals|mps|register_pytree_node|Sampler|IterableDataset|OutOfMemoryError|interpolate)\b'
    - 'No module named \W?torch\.(?:_dynamo|_inductor|fx|amp|cuda\.amp|nn\.attention|distributed\.(?:device_mesh|tensor|_tensor|fsdp|checkpoint|run))\b'
    - 'cannot import name \W?(?:DTensor|DeviceMesh|fully_shard|LRScheduler|GradScaler)\W? from \W?torch\.'
    - 'Disabling PyTorch because PyTorch >= ?[\d.]+ is required'
    - '''builtin_function_or_method'' object has no attribute ''(?:i?r?fft[2n]?|fftshift)'''
    - '''(?:Tensor|Parameter)'' object has no attribute ''(?:T|mT|argsort|clip|tile|bool|bfloat16|isnan|isfinite|nan_to_num|movedim|untyped_storage|is_cpu|requires_grad_|amax|repeat_interleave|is_meta)'''
    - 'module \W?torch(?:\.nn|\.nn\.functional|\.optim)?\W? has no attribute \W?(?:AdamW|SyncBatchNorm|CTCLoss|gelu|silu|one_hot|maximum|minimum|clip|tile|nan_to_num|hstack|vstack|square|tensor|as_tensor|float32|torch_version)\b'
    - 'Can''t get attribute ''_rebuild_(?:tensor_v2|parameter)'''
    - '''(?:torch\.(?:cuda\.)?\w{3,6}Tensor|Variable)'' object has no attribute ''(?:item|to|reshape|device|dtype|requires_grad_?|detach)'''
    - 'got an unexpected keyword argument \W?(?:indexing|label_smoothing|persistent_workers|prefetch_factor|rounding_mode|track_running_stats|initial_accumulator_value|recompute_scale_factor|set_to_none|_use_new_zipfile_serialization)\b'
    - '''weights_only'' is an invalid keyword argument'
    - '(?:mean|sum)\(\) received an invalid combination of arguments - got \((?:list|tuple), keepdim'
  steps:
    - do: The weights were saved by a newer PyTorch than yours. Upgrade to 0.4.1 or later.
      when: {text: '_rebuild_(?:tensor_v2|parameter)'}
      topic: torch-version
      final: true
    - do: Upgrade PyTorch to 0.4.1 or later, which this use of {{name}} needs.
      when: {text: '(?:no attribute|keyword argument) \W?(?P<name>no_grad|device|tensor|as_tensor|float32|item|to|reshape|dtype|detach|requires_grad_?|interpolate|Sampler|track_running_stats|initial_accumulator_value)\b'}
      topic: torch-version
      final: true
    - do: Upgrade PyTorch to 1.0 or later, which has {{name}}.
      when: {text: '(?:no attribute|keyword argument) \W?(?P<name>argsort|CTCLoss)\b'}
      topic: torch-version
      final: true
    - do: Upgrade PyTorch to 1.0 or later, which can reduce over several dimensions in one call.
      when: {text: 'invalid combination of arguments - got \((?:list|tuple), keepdim'}
      topic: torch-version
      final: true
    - do: Upgrade PyTorch to 1.2 or later, with the matching torchvision. Yours is older than {{name}}.
      when: {text: 'no attribute \W?(?P<name>(?-i:T)|bool|Identity|Flatten|IterableDataset|AdamW|SyncBatchNorm|one_hot|repeat_interleave)\b'}
      topic: torch-version
      final: true
    - do: Upgrade PyTorch to 1.6 or later, with the matching torchvision. Yours is older than {{name}}.
      when: {text: '(?:no attribute|keyword argument|module named) \W?(?:torch\.cuda\.)?(?P<name>amp|GELU|Hardswish|square|unused|isnan|isfinite|recompute_scale_factor|_use_new_zipfile_serialization)\b', not_message: 'module \W?torch\W? has no attribute \W?amp'}
      topic: torch-version
      final: true
    - do: Upgrade PyTorch to 1.7 or later, with the matching torchvision. {{name}} first appears there.
      when: {text: '(?:no attribute|keyword argument) \W?(?P<name>clip|SiLU|amax|movedim|maximum|minimum|[hv]stack|persistent_workers|prefetch_factor|set_to_none)\b'}
      topic: torch-version
      final: true
    - do: Upgrade PyTorch to 1.8 or later, with the matching torchvision. Yours is older than {{name}}.
      when: {text: '(?:no attribute|keyword argument) \W?(?P<name>tile|nan_to_num|linalg|fx|rounding_mode|i?r?fft[2n]?|fftshift)\b'}
      topic: torch-version
      final: true
    - do: Upgrade PyTorch to 1.10 or later, with the matching torchvision. Yours is older than {{name}}.
      when: {text: '(?:no attribute|keyword argument) \W?(?P<name>Mish|inference_mode|concat|frombuffer|indexing|label_smoothing|torch_version)\b'}
      topic: torch-version
      final: true
    - do: Remove `weights_only=` from `torch.load`, or upgrade PyTorch to 1.13 or later.
      when: {text: '''weights_only'' is an invalid'}
      topic: torch-version
      final: true
    - do: Upgrade PyTorch to 2.0 or later, which has {{name}}, or install an older release of the package that uses it.
      when: {text: '(?:no attribute|import name|module named) \W?(?:torch\.)?(?P<name>compile|scaled_dot_product_attention|_dynamo|_inductor|set_default_device|untyped_storage|LRScheduler)\b'}
      topic: torch-version
      final: true
    - do: '{{caller}} is too new for the installed PyTorch. Install an older {{caller}} from the time of your torch, or upgrade torch.'
      when: {frames: '-packages/(?P<caller>\w{1,40})/[^\n]{1,200}\Z', not_frames: '-packages/torch/[^\n]{1,200}\Z'}
      topic: torch-version
    - do: Upgrade torch to the version that the project names, together with torchvision. Yours is older than what this line uses.
      topic: torch-version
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
    - 'For one GPU, guard the call: `torch.distributed.is_available() and torch.distributed.is_initialized()`. This PyTorch build has no distributed support.'
    - do: For distributed training, use Linux or WSL, or PyTorch 1.7 or later with the `gloo` backend on Windows.
      topic: torch-version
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
    - do: 'Reinstall torch and torchvision (and torchaudio) as a matching set: `pip uninstall -y torch torchvision torchaudio`, and one command from pytorch.org for all of them.'
      topic: torchvision-version
    - do: Check that `pip list` shows the same build for torch and torchvision, such as `+cu128`. A CPU torchvision beside a CUDA torch fails like this.
      when: {text: '\+cpu|''CUDA'' backend|different CUDA'}
  ask: [versions]
  link: https://pytorch.org/get-started/previous-versions/
  examples:
    match:
      - 'RuntimeError: operator torchvision::nms does not exist'
    no_match:
      - 'RuntimeError: operator mylib::nms does not exist'

- id: binary-abi-mismatch
  kind: dependency
  title: a compiled file needs a symbol that the libraries loaded with it do not have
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
    - do: Run `conda install "mkl<2024.1"`. Later MKL releases lack this symbol.
      when: {text: 'undefined symbol: iJIT_'}
      topic: mkl-version
      final: true
    - do: Another CUDA or NCCL is loaded ahead of the one that came with PyTorch. Run `unset LD_LIBRARY_PATH`, or reinstall torch in a fresh environment with pip alone.
      when: {text: 'undefined symbol: _*nvJitLink|libcublasLt\.so\.11 with link time|undefined symbol: nccl'}
      final: true
    - do: PyTorch's own libraries come from two installs. Take other CUDA and torch copies off `LD_LIBRARY_PATH`, or reinstall torch in a fresh environment with pip alone.
      when: {text: '(?:torch/lib|nvidia/\w+/lib)/[\w.]+: undefined symbol'}
      final: true
    - do: The extension was compiled with another CUDA than PyTorch's. Make `nvcc --version` match `torch.version.cuda`, delete the `build` folder and the `.so` files, and rebuild.
      when: {text: 'undefined symbol: _*cuda(?:Pop|Push)CallConfiguration|undefined symbol: _*cudaRegisterFatBinaryEnd'}
      final: true
    - do: Rebuild the op against the installed TensorFlow with `tf.sysconfig.get_compile_flags()` and `get_link_flags()`. A wrong `-D_GLIBCXX_USE_CXX11_ABI` value or a missing `-ltensorflow_framework` causes this.
      when: {text: 'undefined symbol:\s{0,9}_Z\w{0,8}tensorflow'}
      final: true
    - do: Reinstall {{package}} with the wheel for your exact torch and CUDA, from `https://data.pyg.org/whl/`, using `--no-cache-dir --force-reinstall --no-deps`.
      when: {text: '(?P<package>torch_(?:scatter|sparse|cluster|spline_conv))/[\w.-]{1,80}: undefined symbol'}
      final: true
    - do: Your mmcv was built for another PyTorch. Uninstall it, and run `mim install mmcv` (`mmcv-full` for 1.x) at the project's version, which picks the matching build.
      when: {text: 'mmcv/_ext[\w.-]{1,80}: undefined symbol'}
      final: true
    - do: Apex was built for another PyTorch. Uninstall it, delete its `build` folder, and build it again in this environment.
      when: {text: '(?:fused_\w{1,20}_cuda|amp_C|apex_C)[\w.-]{1,80}: undefined symbol'}
      final: true
    - do: The extension was built for another PyTorch than the installed one. Delete its `build` folder and `.so` files and compile it again, or install the torch version that its wheel was made for.
      when: {text: 'undefined symbol: ?_Z\w{0,8}(?:2at|3c10|5torch|6caffe2)|undefined symbol: ?THP?', not_stack: [caffe]}
      final: true
    - do: Check that the extension, and Boost.Python if it uses that, were built for the Python version that runs the script. Delete its `build` folder and `.so` files, and rebuild with that interpreter.
      when: {text: 'undefined symbol: ?_?Py'}
      final: true
    - do: Run `ldd` on the failing file. If it loads another `libcaffe.so` than the one just built, remove that copy or take its folder off `LD_LIBRARY_PATH`.
      when: {text: 'undefined symbol: ?_ZN5caffe'}
      final: true
    - do: Windows loaded another version of a DLL. Find the copies with `where NAME.dll`, and put the right one beside the program or first on `PATH`.
      when: {text: 'Entry Point Not Found|procedure entry point'}
      final: true
    - do: Run `ldd` on the failing file. If protobuf, glog, OpenCV or Boost comes from another place than at build time (often conda), take that folder off `LD_LIBRARY_PATH`, or rebuild against it.
      when: {text: 'undefined symbol: ?_Z\w{0,8}(?:google|2cv|5boost)', not_os: [macos]}
      final: true
    - do: The symbol's name (`c++filt` decodes it) shows which library differs from the one at build time. If you compiled the failing file, delete its old binaries and rebuild against what is installed, with that library linked. If it came ready-made, install the build that matches your framework version.
    - do: Run `ldd` on the failing file. If a library comes from an unexpected folder, such as conda's or an older install, take that folder off `LD_LIBRARY_PATH`.
      when: {text: 'undefined symbol', not_os: [macos, windows]}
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
    - do: 'Compile flash-attn for the installed torch: `FLASH_ATTENTION_FORCE_BUILD=TRUE pip install flash-attn --no-build-isolation --no-cache-dir --force-reinstall --no-deps`.'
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
    - do: Run `pip install -U "numpy>=1.16"`, after removing any second copy from conda. Older releases lack this module.
      when: {text: 'numpy\.core\._multiarray_umath', not_text: 'NumPy 2|_ARRAY_API'}
      topic: numpy-version
      final: true
    - do: The file or package was made with NumPy 2. Upgrade to `"numpy>=1.26.1"`, which can read it.
      when: {text: 'No module named \W?numpy\._core'}
      topic: numpy-version
      final: true
    - do: 'Upgrade NumPy, which is older than the one that the package was compiled with. If NumPy must stay, reinstall that package with `--no-binary :all: --no-build-isolation`.'
      when: {text: 'compiled against API version|Expected 88 from C header, got 80|Expected 216 from C header, got 192'}
      topic: numpy-version
      final: true
    - do: 'As a `RuntimeWarning` this is harmless: the installed NumPy is newer than the one that the package was built with. Look for a later error if the run stops.'
      when: {text: 'Expected 192 from C header, got 216|RuntimeWarning: numpy\.\w{1,10} size changed', not_text: 'ValueError: numpy'}
      final: true
    - do: Run `pip install -U numba`, or install the NumPy version that the message names.
      when: {text: 'Numba needs NumPy'}
      topic: numpy-version
      final: true
    - do: Run `pip install "numpy<2"` and restart Python, since the package was built for NumPy 1. For NumPy 2, PyTorch must be at least 2.4.1 on Windows, and 2.3 elsewhere.
      when: {not_text: 'numpy\W{1,4}1\.\d', text: 'NumPy 1\.x cannot be run|_ARRAY_API|Expected 96 from C header, got 88|Numpy is not available|numpy\W{1,4}2\.\d'}
      topic: numpy-version
      tried: 'numpy ?(?:<|==) ?[12]'
    - do: Reinstall {{caller}} with `--upgrade --force-reinstall --no-deps --no-cache-dir`, so that it fits the installed NumPy.
      when: {frames: '-packages/(?P<caller>\w{1,40})/[^\n]{1,200}\Z', not_frames: '-packages/numpy/[^\n]{1,200}\Z'}
    - do: Uninstall NumPy from both pip and conda until none is left, and install one copy again.
      when: {text: 'numpy\W{1,4}1\.\d|C-extensions failed'}
    - do: Run `pip install -U numpy`, or if NumPy is already at 2, `pip install "numpy<2"`. Restart Python afterwards, since the old copy stays loaded.
      when: {not_text: 'NumPy 1\.x cannot be run|_ARRAY_API|Expected 96 from C header|Numpy is not available|numpy\W{1,4}2\.\d|Expected 192 from C header, got 216'}
      topic: numpy-version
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
    - do: Replace `np.{{name}}` with the plain `{{name}}`, or run `pip install "numpy<1.24"` (Python 3.11 or older). NumPy 1.24 removed the alias.
      when: {text: 'numpy\W? has no attribute \W?(?P<name>int|float|bool|object|str|complex)\b'}
      topic: replacement
      final: true
    - do: Run `pip install "numpy<2"`, or upgrade the package that fails. This code was written for NumPy 1.
      when: {text: 'NumPy 2\.0 release|Unable to avoid copy|name \W?(?:NaN|Inf|ComplexWarning)\b|has no attribute \W?(?:bool8|product|alltrue|sometrue|round_|trapz|in1d|\w+Warning)\b'}
      topic: numpy-version
      final: true
    - do: Wrap the count given to `np.linspace` in `int()`, or install `"numpy<1.18"`. If the call is in pycocotools, `pip install -U pycocotools` mends it.
      when: {text: 'cannot be (?:safely )?interpreted as an integer', code: 'linspace|np\.round'}
      topic: numpy-version
      final: true
    - do: Wrap the size or count in `int()`. NumPy 1.18 and later refuse floats there; if this is COCO evaluation, upgrade pycocotools or install `"numpy<1.18"`.
      when: {text: 'cannot be (?:safely )?interpreted as an integer'}
      topic: numpy-version
      final: true
    - do: Run `pip install -U "scikit-image>=0.14.2"`. Older releases import a private function that NumPy 1.16 removed.
      when: {text: '_validate_lengths'}
      topic: scikit-image-version
      final: true
    - do: TensorFlow 2.5 and older need `pip install "numpy<1.20"`. TensorFlow 2.6 mends this.
      when: {text: 'Cannot convert a symbolic Tensor'}
      topic: numpy-version
  ask: [versions]
  examples:
    match:
      - "AttributeError: module 'numpy' has no attribute 'float'."
      - 'AttributeError: `np.Inf` was removed in the NumPy 2.0 release. Use `np.inf` instead.'
    no_match:
      - "AttributeError: 'numpy.ndarray' object has no attribute 'float'"

- id: library-api-removed
  kind: dependency
  title: the code was written for another release or build of a library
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
    - 'No module named \Wpaddle\.fluid'
    - 'module \W?paddle\W? has no attribute \W?fluid'
    - 'Graph'' object has no attribute ''(?:node|edge|nodes_iter|edges_iter|selfloop_edges|add_path|add_cycle)'''
    - '''Series'' object has no attribute ''(?:append|ix|as_matrix|iteritems|reshape|nonzero)'''
    - '''(?:DataFrame|Series)'' object has no attribute ''(?:[gs]et_values?|sort|from_csv|get_dtype_counts)'''
    - 'Vectorizer'' object has no attribute ''get_feature_names'''
    - '''FigureCanvas\w*'' object has no attribute ''(?:tostring_rgb|set_window_title)'''
    - '''numpy\.ndarray'' object has no attribute ''(?:tostring|ptp|itemset|newbyteorder)'''
    - '(?:Generator|RandomNumberGenerator)'' object has no attribute ''randint'''
    - '''Thread'' object has no attribute ''isAlive'''
    - 'Element(?:Tree)?'' object has no attribute ''(?:getchildren|getiterator)'''
    - 'Tokenizer(?:Fast)?'' object has no attribute ''max_len'''
    - '''(?:Word2Vec|KeyedVectors)'' object has no attribute ''(?:most_similar|vocab|index2word|syn0|wv)'''
    - 'attribute was removed from KeyedVector'
    - '\b(?:stft|istft|pad_center|griffinlim|time_stretch|pitch_shift)\(\) takes 1 positional argument but'
    - 'cannot import name \W?im(?:read|save|resize)\W{0,2}$'
    - 'got an unexpected keyword argument \W?multichannel'
    - 'module \W?yaml\W? has no attribute \W?FullLoader'
    - '_(?:csv|table|excel)\(\) got an unexpected keyword argument \W?(?:error_bad_lines|mangle_dupe_cols|line_terminator|squeeze)\b'
    - 'fillna\(\) got an unexpected keyword argument \W?method'
    - 'module \W?librosa\W? has no attribute \W?output'
    - 'No module named \W?numba\.decorators'
    - 'matplotlib\.cm\W? has no attribute \W?(?:register|get)_cmap'
    - 'cannot import name \W?triu\W? from \W?scipy\.linalg'
    - 'module \W?cv2(?:\.cv2)?\W? has no attribute \W?(?:xfeatures2d|ximgproc|face|optflow|legacy|aruco|Tracker\w{1,12}_create)\b'
    - 'cannot import name \W?soft_unicode\W? from \W?markupsafe'
    - 'cannot import name \W?get_num_classes\W? from \W?torchmetrics'
    - 'new_*\(\) missing 1 required positional argument: ''task'''
    - 'No module named \W?mmcv\.(?:runner|parallel)'
    - 'cannot import name \W?(?:Config|DictAction|print_log|Registry|build_from_cfg|get_logger)\W? from \W?mmcv'
    - 'FormatCode\(\) got an unexpected keyword argument \W?verify'
    - 'No module named \W?timm\.models\.layers\.\w'
    - 'got an unexpected keyword argument \W?(?:pretrained_cfg|default_cfg)\b'
    - 'module \W?albumentations[\w.]{0,30}\W? has no attribute \W?(?:IAA\w+|RandomBrightness|RandomContrast|Cutout|JpegCompression|Flip)\b'
  steps:
    - do: Write `Image.LANCZOS` for `ANTIALIAS` (`BILINEAR` for `LINEAR`, `BICUBIC` for `CUBIC`).
      id: '2363e841'
      when: {text: 'attribute \W?(?:ANTIALIAS|LINEAR|CUBIC)\b'}
      topic: replacement
      final: true
    - do: Use `font.getbbox(text)[2:]` for the size, in place of `getsize` or `textsize`.
      id: '9e76f4ac'
      when: {text: 'attribute \W?(?:getsize|getoffset|textsize)'}
      topic: replacement
      final: true
    - do: Switch to `imageio.imread`, `imageio.imwrite` and Pillow's `resize` in place of the image functions of `scipy.misc`.
      id: 'c4467099'
      when: {text: 'scipy\.misc\W? has no attribute|from \W?scipy\.misc'}
      topic: replacement
      final: true
    - do: Run `pip install scipy==1.1.0 pillow`, or use `imageio` in place of `scipy.misc`. Its image functions need Pillow, and later SciPy releases removed them.
      when: {text: 'cannot import name \W?im(?:read|save|resize)\W{0,2}$'}
      topic: replacement
      final: true
    - do: Pass `channel_axis=-1` in place of `multichannel=True`, which later scikit-image releases removed.
      when: {text: 'got an unexpected keyword argument \W?multichannel'}
      topic: replacement
      final: true
    - do: Replace `yaml.load(f)` with `yaml.safe_load(f)`, or run `pip install "pyyaml<6"`.
      when: {text: 'argument: .Loader'}
      topic: pyyaml-version
      final: true
    - do: Run `pip install -U "pyyaml>=5.1"`, the first release with `FullLoader`.
      when: {text: 'module \W?yaml\W? has no attribute \W?FullLoader'}
      topic: pyyaml-version
      final: true
    - do: Replace `dataset.value` with `dataset[()]`, or run `pip install "h5py<3"`.
      when: {text: 'Dataset. object has no attribute .value'}
      topic: h5py-version
      final: true
    - do: Use `pd.concat([a, b])` for `append` and `.items()` for `iteritems`, or run `pip install "pandas<2"`.
      when: {text: '(?:DataFrame|Series). object has no attribute .(?:append|iteritems)'}
      topic: pandas-version
      final: true
    - do: Use `.loc` or `.iloc` for `.ix`, `.values` for `as_matrix()` and before `reshape` or `nonzero`, `.at` for `get_value`, and `sort_values` for `sort`. pandas removed the old names.
      when: {text: '(?:DataFrame|Series). object has no attribute .(?:ix|as_matrix|reshape|nonzero|[gs]et_value|sort)'}
      topic: replacement
      final: true
    - do: Write `on_bad_lines="skip"` in place of `error_bad_lines=False`.
      id: '07d5d258'
      when: {text: 'got an unexpected keyword argument \W?error_bad_lines\b'}
      topic: replacement
      final: true
    - do: Call `.ffill()` or `.bfill()` in place of `fillna(method=...)`.
      id: '9e1765c9'
      when: {text: 'fillna\(\) got an unexpected keyword argument \W?method'}
      topic: replacement
      final: true
    - do: Import from `sklearn.model_selection`, which replaced `cross_validation` and `grid_search` in scikit-learn 0.20.
      when: {text: 'named \W?sklearn\.(?:cross_validation|grid_search)'}
      topic: replacement
      final: true
    - do: Write `import joblib` (after `pip install joblib`) in place of the import from `sklearn.externals`.
      id: '1b603034'
      when: {text: 'named \W?sklearn\.externals|from \W?sklearn\.externals'}
      topic: replacement
      final: true
    - do: Use `np.array(scipy.optimize.linear_sum_assignment(cost)).T` in place of `linear_assignment(cost)`.
      id: '6edae386'
      when: {text: 'sklearn\.utils\.linear_assignment_'}
      topic: replacement
      final: true
    - do: Pass librosa's arguments by name, as in `mel(sr=sr, n_fft=n_fft)` or `melspectrogram(y=audio, sr=sr)`, or run `pip install "librosa<0.10"`.
      when: {text: '(?:melspectrogram|mfcc|mel|resample|stft|load|pad_center|griffinlim|time_stretch|pitch_shift)\(\) takes'}
      topic: replacement
      final: true
    - do: Write audio with `soundfile.write(path, audio, sr)` in place of `librosa.output`.
      id: '2a079944'
      when: {text: 'module \W?librosa\W? has no attribute \W?output'}
      topic: replacement
      final: true
    - do: Run `pip install numba==0.48`, or upgrade librosa to 0.8 or later. Numba 0.50 removed that module.
      when: {text: 'No module named \W?numba\.decorators'}
      topic: numba-version
      final: true
    - do: Run `pip install "setuptools<82"`, which still has `pkg_resources`. If this happens while pip builds a package, add `--no-build-isolation` to that install.
      id: '66d61e26'
      when: {text: 'No module named \W?pkg_resources'}
      topic: setuptools-version
      final: true
    - do: Run `pip install setuptools==59.5.0`, or upgrade torch to 1.11 or later.
      when: {text: 'distutils\W? has no attribute \W?version'}
      topic: setuptools-version
      final: true
    - do: Install `"paddlepaddle<2.6"` (or that `paddlepaddle-gpu`), at the release that the project names. `paddle.fluid` is gone from 2.6 on.
      when: {text: 'No module named \Wpaddle\.fluid|paddle\W? has no attribute \W?fluid'}
      topic: paddlepaddle-version
      final: true
    - do: Use `G.nodes` for `G.node` and `nodes_iter()`, and `G.edges` for `edges_iter()`, or install the older networkx that the project names (`G.node` lasted until 2.3).
      when: {text: 'Graph. object has no attribute'}
      final: true
    - do: Use `np.asarray(canvas.buffer_rgba())[..., :3]` in place of `tostring_rgb()`.
      id: '66db8eeb'
      when: {text: 'attribute .tostring_rgb'}
      topic: replacement
      final: true
    - do: Run `pip install "numpy<2"`, or use `tobytes()` for `tostring()` and `np.ptp(a)` for `a.ptp()`.
      when: {text: 'attribute .(?:tostring|ptp|itemset|newbyteorder).'}
      topic: numpy-version
      final: true
    - do: Call `integers` in place of `randint`, or install `gym==0.21.0`, whose `np_random` still has it.
      when: {text: 'Generator. object has no attribute .randint'}
      topic: replacement
      final: true
    - do: Write `is_alive()`. Python 3.9 removed `isAlive`.
      when: {text: 'attribute .isAlive'}
      final: true
    - do: Write `list(element)` for `getchildren()` and `iter()` for `getiterator()`. Python 3.9 removed them.
      when: {text: 'attribute .(?:getchildren|getiterator)'}
      final: true
    - do: The code is for gensim 3. Run `pip install "gensim<4"`, or use `model.wv`, with `key_to_index` for `vocab` and `index_to_key` for `index2word`.
      when: {text: '(?:Word2Vec|KeyedVectors). object has no|removed from KeyedVector'}
      topic: replacement
      final: true
    - do: That part of OpenCV is in the contrib build. Run `pip uninstall opencv-python opencv-python-headless`, and `pip install --force-reinstall opencv-contrib-python`.
      when: {text: 'module \W?cv2(?:\.cv2)?\W? has no attribute \W?(?:xfeatures2d|ximgproc|face|optflow|legacy|aruco|Tracker\w{1,12}_create)\b'}
      final: true
    - do: Run `pip install markupsafe==2.0.1`, or upgrade Jinja2 to 3.
      when: {text: 'cannot import name \W?soft_unicode\W? from \W?markupsafe'}
      topic: markupsafe-version
      final: true
    - do: Pass `task="multiclass"` with `num_classes` (or `task="binary"`) to the metric, or run `pip install "torchmetrics<0.11"`.
      when: {text: 'new_*\(\) missing 1 required positional argument: ''task'''}
      topic: replacement
      final: true
    - do: The code is for mmcv 1.x. Run `pip uninstall mmcv`, and `mim install "mmcv-full<2"` at the version that the project names.
      when: {text: 'No module named \W?mmcv\.(?:runner|parallel)'}
      topic: mmcv-version
      final: true
    - do: 'mmcv 2 moved this to `mmengine`. Import it from there, or install the 1.x that the code was written for: `mim install "mmcv-full<2"`.'
      when: {text: 'cannot import name \W?(?:Config|DictAction|print_log|Registry|build_from_cfg|get_logger)\W? from \W?mmcv'}
      topic: mmcv-version
      final: true
    - do: Run `pip install yapf==0.40.1`. Later releases dropped the `verify` argument.
      when: {text: 'FormatCode\(\) got an unexpected keyword argument \W?verify'}
      topic: yapf-version
      final: true
    - do: Install the older timm that the project pins (often 0.4.12), or add `**kwargs` to the model's constructor. Later releases pass extra arguments to registered models.
      when: {text: 'got an unexpected keyword argument \W?(?:pretrained_cfg|default_cfg)\b'}
      topic: timm-version
      final: true
    - do: Upgrade {{caller}}, which uses a name that a newer release of another library removed.
      when: {frames: '-packages/(?P<caller>\w{1,40})/[^\n]{1,200}\Z'}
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
  title: the installed protobuf does not fit the code that uses it
  signatures:
    - 'File already exists in database: \w'
    - 'Descriptors cannot (?:not )?be created directly'
    - 'cannot import name \W?(?:builder|runtime_version)\W? from \W?google\.protobuf'
    - 'got an unexpected keyword argument ''serialized_options'''
    - 'module \W?google\.protobuf[\w.]*\W? has no attribute'
    - 'Detected (?:mismatched|incompatible) Protobuf Gencode/Runtime'
    - '''MessageFactory'' object has no attribute ''GetPrototype'''
    - 'of the Protocol Buffer runtime library'
    - 'Couldn.t build proto file into descriptor pool'
    - 'RepeatedCompositeCo\w{0,60}'' object has no attribute ''append'''
    - 'protobuf\.runtime_version\.VersionError'
    - 'got an unexpected keyword argument \W?including_default_value_fields'
  steps:
    - do: Run `pip install "protobuf==3.20.3"`, the last release that loads old generated files.
      when: {text: 'Descriptors cannot (?:not )?be created'}
      topic: protobuf-version
      final: true
    - do: Run `pip install -U protobuf`. The installed release is older than the generated code that uses it.
      when: {text: 'name \W?runtime_version|serialized_options|RepeatedCompositeCo|Runtime version cannot be older|VersionError|_internal_create_key'}
      topic: protobuf-version
      final: true
    - do: Pass `always_print_fields_with_no_presence` in place of `including_default_value_fields`.
      id: 'b792d630'
      when: {text: 'got an unexpected keyword argument \W?including_default_value_fields'}
      topic: replacement
      final: true
    - do: Two libraries in this process were built with different protobuf versions. Uninstall the one that you do not need (often TensorFlow), or rebuild with a single protobuf, outside conda.
      when: {text: 'of the Protocol Buffer runtime library'}
      final: true
    - do: Two libraries in this process register the same `.proto` file. Link it into only one of them, or link protobuf statically; with Caffe, build OpenCV with `-D BUILD_opencv_dnn=OFF`.
      when: {text: 'File already exists in database'}
      final: true
    - do: Reinstall protobuf as pure Python with `pip install --force-reinstall --no-binary protobuf protobuf`, or set `PROTOCOL_BUFFERS_PYTHON_IMPLEMENTATION=python`.
      when: {text: 'build proto file into descriptor pool'}
    - do: Install the protobuf version that your framework requires, which `python -m pip check` shows.
      topic: protobuf-version
  ask: [versions]
  link: https://protobuf.dev/support/cross-version-runtime-guarantee/
  examples:
    match:
      - 'TypeError: Descriptors cannot not be created directly.'
    no_match:
      - 'google.protobuf.message.DecodeError: Error parsing message'

- id: trainer-argument-renamed
  kind: dependency
  title: the installed transformers or TRL does not take this argument here
  signatures:
    - '(?:TrainingArguments|(?:SFT|DPO|GRPO|PPO|ORPO|KTO|Reward)(?:Config|Trainer)|Seq2SeqTrainer)\._*init_*\(\) got an unexpected keyword argument ''(?P<argument>\w+)'''
    - 'init_*\(\) got an unexpected keyword argument ''(?P<argument>evaluation_strategy|eval_strategy|processing_class|dataset_text_field)'''
    - 'Trainer\._*init_*\(\) got an unexpected keyword argument ''(?P<argument>tokenizer)'''
    - 'compute_loss\(\) got an unexpected keyword argument ''(?P<argument>num_items_in_batch)'''
  steps:
    - do: Rename `evaluation_strategy` to `eval_strategy`, its name from transformers 4.41 on.
      when: {text: 'argument .evaluation_strategy'}
      final: true
    - do: Upgrade to transformers 4.41 or later, or write `evaluation_strategy`, the older name of `eval_strategy`.
      when: {text: 'argument .eval_strategy'}
      topic: transformers-version
      final: true
    - do: Rename `tokenizer=` to `processing_class=` in the trainer's arguments.
      when: {text: 'argument .tokenizer'}
      final: true
    - do: Pass `tokenizer=` in place of `processing_class=`, or upgrade to transformers 4.46 or later.
      when: {text: 'argument .processing_class'}
      topic: transformers-version
      final: true
    - do: Move {{argument}} from the trainer's arguments into `SFTConfig`, and pass that as `args`. There, `max_seq_length` is called `max_length`.
      when: {text: 'argument .(?:dataset_text_field|packing|max_seq_length|dataset_num_proc)', not_message: 'Config\._*init'}
      topic: replacement
      final: true
    - do: Move {{argument}} into `DPOConfig`, and pass that as `args`.
      when: {text: 'DPOTrainer\._*init_*\(\) got an unexpected keyword argument .(?:beta|max_length|loss_type)'}
      topic: replacement
      final: true
    - do: Delete `max_prompt_length`; `max_length` remains.
      id: 'b4c65d35'
      when: {text: 'argument .max_prompt_length'}
      topic: replacement
      final: true
    - do: The script uses the PPO interface that TRL 0.12 replaced. Run `pip install trl==0.11.4`.
      when: {text: 'PPO(?:Config|Trainer)\._*init_*\(\) got an unexpected keyword argument .(?:model_name|config|log_with|ppo_epochs|optimize_cuda_cache)'}
      topic: trl-version
      final: true
    - do: Add `num_items_in_batch=None` to the parameters of the `compute_loss` that overrides the trainer's, or install `"transformers<4.46"`.
      when: {text: 'argument .num_items_in_batch'}
      topic: transformers-version
      final: true
    - do: In transformers 5, give the ratio as `warmup_steps`, which takes a fraction below 1.
      when: {text: 'argument .warmup_ratio'}
      topic: replacement
      final: true
    - do: If the script is from a project or the docs, install the transformers and TRL versions that it was written for. {{argument}} may be newer than your release, or removed from it.
      topic: requirements
    - do: If you added {{argument}} yourself, check its spelling, and whether it belongs to the config or to the trainer, with `help()` of the installed class.
      topic: keyword
  ask: [versions]
  examples:
    match:
      - "TypeError: TrainingArguments.__init__() got an unexpected keyword argument 'evaluation_strategy'"
      - "TypeError: SFTTrainer.__init__() got an unexpected keyword argument 'tokenizer'"
    no_match:
      - "TypeError: Encoder.__init__() got an unexpected keyword argument 'depth'"

- id: hugging-face-versions-out-of-step
  kind: dependency
  title: the installed Hugging Face libraries do not have what this code uses, usually because it was written for other releases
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
    - 'seed_worker\(\) missing 2 required positional arguments'
    - '_save_checkpoint\(\) takes 3 positional arguments but 4'
  steps:
    - do: Write `from torch.optim import AdamW` in place of the import from transformers.
      id: '25eae9ed'
      when: {text: 'cannot import name \W?AdamW'}
      topic: replacement
      final: true
    - do: Use `SFTConfig(completion_only_loss=True)` with a prompt-completion data set.
      id: '16a7caeb'
      when: {text: 'cannot import name \W?DataCollatorForCompletionOnlyLM', versions: {trl: '>=0.17'}}
      topic: replacement
      final: true
    - do: Use `get_linear_schedule_with_warmup(optimizer, num_warmup_steps, num_training_steps)`.
      id: '666d8987'
      when: {text: 'cannot import name \W?WarmupLinearSchedule'}
      topic: replacement
      final: true
    - do: Run `pip install "accelerate<1"`, or upgrade transformers. This transformers passes an argument that accelerate 1.0 removed.
      when: {text: 'argument .(?:dispatch_batches)'}
      topic: accelerate-version
      final: true
    - do: Run `pip install -U accelerate`. The installed release is too old for your transformers.
      when: {text: 'argument .(?:use_seedable_sampler|keep_torch_compile)'}
      topic: accelerate-version
      final: true
    - do: The adapter or script is from another peft release. Run `pip install -U peft`, or delete {{key}} from `adapter_config.json` or the call.
      when: {text: 'LoraConfig\._*init_*\(\) got an unexpected keyword argument .(?P<key>\w{1,40})'}
      final: true
    - do: Replace `get_max_length()` with `get_max_cache_shape()` in the model's code, or run `pip install "transformers<4.49"`.
      when: {text: 'attribute .get_max_length'}
      topic: replacement
      final: true
    - do: Replace `get_usable_length` and `seen_tokens` with `get_seq_length()` in the model's code.
      id: '71e83bb1'
      when: {text: 'attribute .(?:get_usable_length|seen_tokens)'}
      topic: replacement
      final: true
    - do: Read `cache.layers[i].keys` in place of `cache.key_cache[i]`.
      id: '018e1181'
      when: {text: 'attribute .key_cache'}
      topic: replacement
      final: true
    - do: Install the older transformers that the project was tested with (4.46 is the last with this signature), or drop `metrics` from the trainer subclass's call to `_save_checkpoint`.
      id: '4ee961be'
      when: {text: '_save_checkpoint\(\) takes 3 positional arguments but 4'}
      topic: transformers-version
      final: true
    - do: Run `pip install -U unsloth unsloth_zoo` and restart. Their patch is older than your transformers.
      when: {text: 'unsloth_get_batch_samples\(\) takes'}
      final: true
    - do: Run `pip install -U "accelerate>=0.34.2"`, since 0.34.0 has this bug.
      when: {text: 'AdamW\W? object has no attribute .train'}
      topic: accelerate-version
      final: true
    - do: The model's own code was written for another transformers. Install the `transformers_version` given in its `config.json`.
      when: {frames: 'transformers_modules/[^\n]{1,200}\Z'}
      final: true
    - do: Upgrade {{caller}} and {{package}} in one `pip install -U` command, since the failing line is inside the first and uses the second.
      when: {frames: '-packages/(?P<caller>\w{1,40})/[^\n]{1,200}\Z', message: '(?:from|named|module) \W(?P<package>transformers|huggingface_hub|accelerate|peft|trl|diffusers|tokenizers)', not_frames: '-packages/(?:transformers|huggingface_hub)/[^\n]{1,200}\Z'}
    - do: If the project pins {{package}}, keep that version, and install the {{caller}} release of the same date.
      when: {frames: '-packages/(?P<caller>\w{1,40})/[^\n]{1,200}\Z', message: '(?:from|named|module) \W(?P<package>transformers|huggingface_hub|accelerate|peft|trl|diffusers|tokenizers)', not_frames: '-packages/(?:transformers|huggingface_hub)/[^\n]{1,200}\Z'}
      final: true
    - do: Reinstall {{caller}} with `pip install --force-reinstall`, at the project's version, and restart Python. That replaces mixed files and brings dependencies that fit.
      when: {frames: '-packages/(?P<caller>\w{1,40})/[^\n]{1,200}\Z', message: '(?:from|named|module) \W(?P<package>transformers|huggingface_hub|accelerate|peft|trl|diffusers|tokenizers)'}
      final: true
    - do: 'Install the {{package}} version that this code was written for: the project''s pin, or the newest release for an example from the main branch or the docs.'
      when: {message: '(?:from|named|module) \W(?P<package>transformers|huggingface_hub|accelerate|peft|trl|diffusers|tokenizers)'}
    - do: 'If the code is older than your {{package}} and pins nothing, the name was probably removed: install the release from the time of the code''s last commit.'
      when: {message: '(?:from|named|module) \W(?P<package>transformers|huggingface_hub|accelerate|peft|trl|diffusers|tokenizers)'}
      final: true
    - do: Install the transformers, accelerate and peft versions that the project pins, all in one `pip install` command.
      topic: requirements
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
    - do: Upgrade the serving or fine-tuning library (vLLM, SGLang or Unsloth) together with transformers. The installed release is older than this model.
      when: {text: 'vllm|sglang|unsloth'}
    - do: Change `LLaMATokenizer` to `LlamaTokenizer` in the model's `tokenizer_config.json`.
      when: {text: 'Tokenizer class LLaMATokenizer'}
      final: true
    - do: Run `pip install -U "transformers>=4.43.1"`, which reads the `rope_scaling` of Llama 3.1 and later.
      when: {text: 'rope_scaling. must be a dictionary'}
      topic: transformers-version
      final: true
    - do: Run `pip install -U transformers tokenizers`, to at least the `transformers_version` in the model's `config.json`.
      topic: transformers-version
      tried: '(?:upgrad|updat)\w{1,12} transformers|latest transformers'
    - If no transformers release has this model type, load it with the model's own repository or, if you trust the publisher, with `trust_remote_code=True`.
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
    - do: Run `pip install "datasets<4"`, or use a Parquet copy of the data set. datasets 4 no longer runs loading scripts.
      when: {text: 'Dataset scripts are no longer'}
      topic: datasets-version
      final: true
    - do: Install `evaluate` and call `evaluate.load(...)` in place of `load_metric`.
      id: 'eb8cac60'
      when: {text: 'name \W?(?:load_metric|list_metrics)'}
      topic: replacement
      final: true
    - do: Run `pip install -U datasets` and restart Python. That also brings versions of fsspec, pyarrow and dill that fit it.
      topic: datasets-version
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
    - do: Uninstall mmcv, and install a version inside the range in the message with `mim install` (`mmcv-full` for 1.x), which picks the build for your torch and CUDA.
      when: {text: 'MMCV==\S{1,200} is used but'}
      topic: mmcv-version
      final: true
    - do: Install jax and its backend in one command, such as `pip install --upgrade "jax[cuda12]"` or `"jax[tpu]"`, so that jaxlib matches.
      when: {text: 'jaxlib|vhlo type code'}
      topic: jax-version
      final: true
    - do: Run `python -c "import numpy"` in the same environment, which shows the error that pandas hides. If it fails, uninstall NumPy from both pip and conda, and install it once.
      when: {text: 'Missing required dependencies \W{1,3}numpy'}
      final: true
    - do: Check the package that the message names with `%pip show`. If it is absent or outside the range asked for, install it with `%pip install`. Restart the kernel either way, since libraries check only when first imported.
      when: {stack: [notebook, colab]}
      tried: 'restart'
    - do: 'Run `python -m pip show {{package}}` where the script runs. If it is absent or not the version asked for, install that. If it is right, import it on its own: this message can hide the real import error.'
      when: {message: '(?:pip3? install (?:-U |--upgrade )?|No package metadata was found for |Please install )\W?(?P<package>(?!it\b|the\b|a\b)[a-z][\w-]{1,40})'}
      topic: install
    - do: 'If the package is installed already, import it on its own: the library hides the real import error behind this message.'
      when: {text: 'already installed|have installed|Requirement already satisfied'}
    - do: Install the package and version that the message names with `python -m pip install`, in the environment that runs the script.
      when: {not_message: 'pip3? install|No package metadata|Please install'}
      topic: install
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
  signatures:
    - 'Unable to find installation candidates for'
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
    - do: pip could not reach the index, so it saw no releases at all. Mend the proxy or certificate error above that line, or pass a mirror that you can reach with `-i`.
      when: {text: 'Could not fetch URL|Retrying \(Retry\(total=0|ssl module in Python is not available'}
      final: true
    - do: '{{package}} has no build for macOS, which has no CUDA. If the requirements list it, use its CPU variant or leave it out. If another package such as torch pulls it in, install that with plain pip, or another release of it.'
      when: {text: '(?:found for|candidates for) (?P<package>[a-z]{1,20}-(?:gpu|cu\d{2,3})|nvidia-[\w-]{1,30}|triton)\b', os: [macos]}
      final: true
    - do: A torch version with a suffix such as `+cu118` comes only from PyTorch's own index. Use the command on pytorch.org's previous versions page, with a Python that this release supports.
      when: {text: 'torch\w{0,60}==[\d.]+\+(?:cu|cpu|rocm)'}
      final: true
    - do: Create an environment with Python 3.7 or older (3.6 before TensorFlow 1.13). TensorFlow 1 has no wheels for later Pythons.
      when: {text: '(?:requirement|found for) tensorflow(?:.gpu)?[=<~]=?1\.', not_text: 'python\W{0,12}(?:version\W{0,4})?(?:2\.7|3\.[56])'}
      topic: python-version
    - do: Run `python -m pip install --upgrade pip`. Your pip is too old to see newer wheels.
      when: {text: 'using pip version (?:[6-9]|1[0-8])\.'}
      tried: 'upgrad\w{1,12} pip'
      final: true
    - do: Create an environment with a Python in the range {{range}}, and install there.
      when: {text: 'requires a different Python: [\d.]+ not in \W(?P<range>[^''\n]{1,40})'}
      final: true
    - do: 'Pick the wheel whose name matches your Python and system: `cp38` means Python 3.8, and `win_amd64` 64-bit Windows. `python -m pip debug --verbose` lists the accepted tags.'
      when: {text: 'is not a supported wheel'}
      final: true
    - do: The environment file pins builds from another system. Delete the build strings (after the second `=`) and the listed system packages, or move those to its `pip:` section.
      when: {text: 'ResolvePackageNotFound'}
      final: true
    - do: Add `-c conda-forge` to the command, or install that package with pip. Your channels have no such version for this platform.
      when: {text: 'PackagesNotFoundError'}
      final: true
    - do: 'Install it under its name on PyPI: `opencv-python` for `cv2`, `pillow` for `PIL`, `pyyaml` for `yaml`, `scikit-image` for `skimage` and `torch` for PyTorch.'
      when: {text: 'found for (?:cv2|PIL|yaml|skimage|pytorch)\b(?!-)'}
      final: true
    - do: Compare `pip --version` with the package's files on PyPI. If none fits your Python and system, use a 64-bit Python that is listed (old pins need an old one), or pin the nearest version that pip offers. If PyPI lacks the package, correct its name or install from its repository.
      topic: python-version
    - do: Run pip without `sudo`, as `python3 -m pip`. `sudo pip` leaves your virtual environment and may belong to Python 2.
      when: {text: 'sudo pip install'}
    - do: Run `python -m pip install --upgrade pip`. The list stops at TensorFlow 1.14 when pip is older than 19.
      when: {text: '1\.14\.0(?:, 2\.0\.0[ab]\d){0,3}\)'}
      tried: 'upgrad\w{1,12} pip'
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
    - do: This message is only a warning, and the install went through. If {{package}} then fails, install {{wanted}}, which it asks for.
      when: {text: '(?P<package>[\w-]{1,40}) [\w.]{1,20} (?:has requirement|requires) (?P<wanted>[\w.<>=!~,-]{1,60}), but you', not_text: 'ResolutionImpossible|Traceback'}
    - do: Remove the version from {{package}} in your requirements or command, so that pip can choose one that the other packages accept.
      when: {text: 'The user requested (?P<package>[\w.-]{1,40})[=<>~]'}
    - do: If conda's message lists `python`, create the environment with a Python version from the range that it gives for the package, or install that package with pip.
      when: {text: 'UnsatisfiableError|specifications were found to be|Could not solve for environment'}
    - Install into a fresh environment with the Python version that the project names, in one command. Packages that are already there, or too new a Python, cause most conflicts.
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
    - '(?<!Frame. )(?<!Series. )object has no attribute ''(?:iteritems|iterkeys|itervalues|has_key)'''
    - '''generator'' object has no attribute ''next'''
    - 'module ''urllib'' has no attribute ''url(?:open|retrieve)'''
    - 'module ''sys'' has no attribute ''(?:maxint|setdefaultencoding)'''
    - 'cannot import name \W?i(?:zip|map|filter)\w*\W? from \W?itertools'
    - 'multiple exception types must be parenthesized'
  steps:
    - do: Replace `xrange` with `range`, or run the project with Python 2.7, which it was written for.
      when: {text: 'name ''xrange'' is not'}
      final: true
    - do: 'Use Python 3''s names: `str` for `unicode` and `basestring`, `chr` for `unichr`, `int` for `long` and `input` for `raw_input`. Or run the project with Python 2.7.'
      when: {text: 'name ''(?:unicode|basestring|unichr|long|raw_input)'' is not'}
      final: true
    - do: Delete the `reload(sys)` and `sys.setdefaultencoding(...)` lines, which Python 3 does not need. Other uses need `from importlib import reload`.
      when: {text: 'name ''reload'' is not|attribute ''setdefaultencoding'}
      final: true
    - do: Replace `.iter{{part}}()` with `.{{part}}()`, or run the project with Python 2.7, which it was written for.
      when: {text: 'attribute ''iter(?P<part>items|keys|values)'''}
      final: true
    - do: Replace `d.has_key(k)` with `k in d`, or run the project with Python 2.7, which it was written for.
      when: {text: 'attribute ''has_key'''}
      final: true
    - do: Replace `it.next()` with `next(it)`, its spelling in Python 3.
      when: {text: 'attribute ''next'''}
      final: true
    - do: Write `import pickle as cPickle`. Python 3 has no separate `cPickle`, and pip cannot add it.
      when: {text: 'named \W?cPickle'}
      final: true
    - do: 'Use Python 3''s module: `io` for `StringIO`, `queue`, `configparser`, `tkinter` or `urllib.parse`. Or run the project with Python 2.7, which it was written for.'
      when: {text: 'named \W?(?:c?StringIO|ConfigParser|Queue|Tkinter|urlparse)\b'}
      final: true
    - do: Write `import urllib.request`, and call `urllib.request.urlopen` or `urlretrieve`, as Python 3 has them.
      when: {text: 'named \W?urllib2|''urllib'' has no attribute'}
      final: true
    - do: Use the built-in `zip`, `map` and `filter`, and `itertools.zip_longest` for `izip_longest`.
      when: {text: 'from \W?itertools'}
      final: true
    - do: Write `sys.maxsize` in place of `sys.maxint`.
      when: {text: 'attribute ''maxint'''}
      final: true
    - Run the project with Python 2.7, or convert it with `2to3 -w .`, which rewrites `print x` as `print(x)` and the other Python 2 forms.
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
    - 'super\(\) takes at least 1 argument \(0 given\)'
    - '(?:makedirs|mkdir)\(\) got an unexpected keyword argument \W?exist_ok'
    - 'SyntaxError: Non-ASCII character .{1,300} but no encoding declared'
  steps:
    - do: Use Python 3.9 or later, which hints such as `list[int]` need, or put `from __future__ import annotations` at the top of that file.
      when: {text: '''type'' object is not subscriptable'}
    - do: 'If the failing line is not a type hint, it indexes a class and not an instance: look for missing `()`, or for `list`, `dict` or `range` used with square brackets.'
      when: {text: '''type'' object is not subscriptable', not_code: '(?:->|:|\[|,|\|) ?(?:list|dict|tuple|set|type)\['}
    - do: Use Python 3.10 or later, which hints such as `int | None` need, or put `from __future__ import annotations` at the top of that file.
      when: {text: 'operand type\(s\) for \|'}
      final: true
    - do: 'Use Python 3.6 or later, or decode the bytes first: `json.loads(data.decode())`.'
      when: {text: 'JSON object must be str'}
      final: true
    - do: Use Python 3.6 or later, which added `random.choices`.
      when: {text: '''random'' has no attribute ''choices'}
      final: true
    - do: Use Python 3.7 or later, or install an older release of the package that fails.
      when: {text: 'future feature annotations|named \W?dataclasses|nullcontext'}
      final: true
    - do: Run the script with Python 3 (`python3`). Python 2's `open` takes no `encoding`; `io.open` does.
      when: {text: '''encoding'' is an invalid keyword'}
      final: true
    - do: Use a newer Python, or import {{name}} from `typing_extensions`. Your Python's `typing` is older than that name.
      when: {text: 'cannot import name \W?(?P<name>\w{1,40})\W? from ''typing'''}
      final: true
    - do: Run the script with Python 3 (`python3`). A bare `super()` does not work in Python 2.
      when: {text: 'super\(\) takes at least 1 argument \(0 given\)'}
      final: true
    - do: Run the script with Python 3 (`python3`). Python 2 has no `exist_ok`.
      when: {text: 'got an unexpected keyword argument \W?exist_ok'}
      final: true
    - do: 'Run the script with Python 3, or put `# -*- coding: utf-8 -*-` on the first line of that file.'
      when: {text: 'SyntaxError: Non-ASCII character .{1,300} but no encoding declared'}
      final: true
    - do: Create an environment with a newer Python, the version that the project names, or install an older release of the package that fails.
      when: {not_text: '''type'' object is not subscriptable'}
  ask: [versions]
  examples:
    match:
      - "TypeError: unsupported operand type(s) for |: 'type' and 'NoneType'"
    no_match:
      - "TypeError: unsupported operand type(s) for +: 'int' and 'NoneType'"

- id: syntax-not-understood
  kind: dependency
  title: this Python cannot parse a file
  broad: true
  signatures:
    - 'SyntaxError: invalid syntax'
  steps:
    - do: Replace `async=True` with `non_blocking=True`, since Python 3.7 reserves that word.
      when: {text: '\(async ?= ?True'}
      final: true
    - do: That line is a shell command. Run it in a terminal and not at the Python prompt; in a notebook, put `!` before it.
      when: {code: '^(?:pip3? install|python3? \w)'}
      final: true
    - do: Compare `python --version` with the README. Python 2 rejects much Python 3 code, and f-strings need 3.6, so run a newer one if yours is older; for Python 2 code, use 2.7. If the version is right, look for a missing bracket, comma or quote just before the marked place.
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
    - do: Write `collections.abc.{{name}}` in place of `collections.{{name}}`, or use Python 3.9 or older. If the line is in a library, upgrade that library.
      when: {text: 'module .collections. has no attribute .(?P<name>\w{1,20})'}
      final: true
    - do: Write `from collections.abc import {{name}}`, or use Python 3.9 or older. If the line is in a library, upgrade that library.
      when: {text: 'name .(?P<name>\w{1,20}). from .collections.'}
      final: true
    - do: Run `python -m pip install setuptools`, which provides `distutils` on Python 3.12 and later (on Debian's older Pythons, `apt install python3-distutils`).
      when: {text: 'No module named \W?distutils'}
      final: true
    - do: Replace `time.clock()` with `time.perf_counter()`. Python 3.8 removed it.
      when: {text: 'attribute .clock'}
      final: true
    - do: Use Python 3.10 or older, or replace `inspect.getargspec` with `getfullargspec`.
      when: {text: 'attribute .(?:getargspec|formatargspec)'}
      final: true
    - do: Use Python 3.10 or older, or upgrade the package that fails (often fairseq or hydra). Python 3.11 refuses these dataclass defaults.
      when: {text: 'mutable default <class'}
      final: true
    - do: Use Python 3.11 or older, or upgrade the package that fails. Python 3.12 removed what it relies on.
      when: {text: 'named \W?imp\b|ImpImporter'}
      final: true
    - do: Use Python 3.12 or older, or upgrade the package that fails. Python 3.13 removed this module.
      when: {text: 'named \W?(?:cgi|imghdr|audioop|pyaudioop|lib2to3|pipes)\b'}
      final: true
    - Upgrade torch, or create an environment with the older Python that the project was written for.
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
    - do: Run `apt install python3-tk`. If only matplotlib needs it, `MPLBACKEND=Agg` does without.
      when: {text: 'named \W?_tkinter'}
      final: true
    - Install the system headers (`apt install libffi-dev liblzma-dev libbz2-dev libsqlite3-dev libssl-dev`) and build Python again, or use a ready-made Python from conda.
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
    - 'lib(?:c|m|gomp|gcc_s)\.so[\d.]*: version \W?(?:GOMP|GCC|OMP)_[\d.]+\W? not found'
  symptoms:
    - 'GLIBC(?:XX)?_[\d.]+\W? not found'
  steps:
    - do: Run `conda install -c conda-forge libstdcxx-ng`, and put `$CONDA_PREFIX/lib` first on `LD_LIBRARY_PATH`, so that a newer `libstdc++` is loaded.
      when: {text: 'GLIBCXX_|CXXABI_', stack: [conda]}
    - do: The `libstdc++.so.6` in the message is older than the binary needs. Put a newer GCC's copy first on `LD_LIBRARY_PATH`, or rebuild the binary on this machine.
      when: {text: 'GLIBCXX_|CXXABI_', not_stack: [conda]}
    - do: If the `libm` or `libc` in the message lies in a conda folder, that old copy hides the system's. Update conda's packages, or take its `lib` folder off `LD_LIBRARY_PATH`.
      when: {text: 'conda[^\n]{0,100}lib[mc]\.so\.6: version|GLIBC_[\d.]{1,8}\W? not found \(required by /usr/lib'}
    - do: If `ldd --version` is older than the GLIBC in the message, install an older release of the package, build it on this machine, or use a newer container. Do not replace the system's glibc.
      when: {text: 'GLIBC_[\d.]{1,8}\W? not found'}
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
    - do: Run `apt-get install libgl1 libglib2.0-0 libsm6 libxext6 libxrender1`, or on a server replace `opencv-python` with `opencv-python-headless`.
      when: {text: 'lib(?:GL|SM|Xext|Xrender|gthread-2\.0|glib-2\.0)\.so'}
      final: true
    - do: Run `apt-get install libsndfile1` or `conda install -c conda-forge libsndfile`. The Python package needs that system library.
      when: {text: 'sndfile library not found|library \W?libsndfile|libsndfile\.so[\d.]{0,4}: cannot'}
      final: true
    - do: The extension was built for another PyTorch build. Reinstall it for your exact torch and CUDA versions, with `--no-cache-dir`.
      when: {text: 'libtorch_cuda_c(?:u|pp)\.so: cannot open'}
      final: true
    - do: Import torch before the extension. If it still fails, rebuild or reinstall the extension for your torch version and CUDA build.
      when: {text: 'lib(?:torch|c10|caffe2)\w{0,60}\.so[\d.]{0,4}: cannot open'}
      final: true
    - do: Rebuild the op against the installed TensorFlow with `tf.sysconfig.get_link_flags()`. From 1.14 on, the library is called `libtensorflow_framework.so.1` or `.so.2`.
      when: {text: 'libtensorflow_framework\.so[\d.]{0,4}: cannot open'}
      final: true
    - do: 'Add your Python''s `lib` folder to `LD_LIBRARY_PATH`: in conda, `export LD_LIBRARY_PATH=$CONDA_PREFIX/lib:$LD_LIBRARY_PATH`.'
      when: {text: 'libpython[\d.m]{1,6}so[\d.]{0,6}: cannot open'}
      final: true
    - do: Build Darknet with `LIBSO=1` in its Makefile, and give `CDLL` in `darknet.py` the full path of `libdarknet.so`.
      when: {text: 'libdarknet\.so: cannot open'}
      final: true
    - do: Run `find / -name '{{library}}*' 2>/dev/null`. If it is there, add its folder to `LD_LIBRARY_PATH`. If not, install the package that has it, or build it if it is the project's own. If you have another version of it, rebuild what asks for it.
      when: {not_text: 'libtorchcodec'}
    - do: Find {{library}} on the machine, and add its folder to the failing binary with `install_name_tool -add_rpath FOLDER BINARY`, or to `DYLD_FALLBACK_LIBRARY_PATH`.
      when: {text: 'Library not loaded: @rpath/(?P<library>[\w.+-]{1,60})'}
    - do: Rebuild or reinstall the package that fails to load. The library that it was linked against has moved or been upgraded, often by Homebrew; `otool -L` shows the expected path.
      when: {text: 'Library not loaded'}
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
  signatures:
    - 'DLL load failed(?!.{0,80}(?:paging file|页面文件))'
    - '\[WinError 12[67]\]'
    - '\[WinError (?:182|193)\]'
    - 'Could not find module .{1,300}\(or one of its dependencies\)'
    - 'cannot proceed because (?!cu|nv)\S+\.dll was not found'
    - '\[WinError 1114\]'
  symptoms:
    - 'DLL load failed'
    - '找不到指定的模块'
  steps:
    - do: TensorFlow 1.6 and later need a CPU with AVX. If yours lacks it, use conda's build or `tensorflow==1.5`; if it has it, install the latest Visual C++ Redistributable.
      when: {text: 'pywrap_tensorflow|native TensorFlow runtime', message: 'initialization routine failed|3221225501|1073741795|初始化例程'}
      topic: tensorflow-version
      final: true
    - do: Install the latest Visual C++ Redistributable (x64). For `tensorflow-gpu`, also put exactly the CUDA and cuDNN versions of that release on `PATH`, or use the CPU build.
      when: {text: 'pywrap_tensorflow|native TensorFlow runtime'}
      final: true
    - do: If your Python is 3.6.0, upgrade it to a later release; otherwise run `pip install protobuf==3.6.0`.
      when: {frames: 'google/protobuf/[^\n]{1,200}\Z'}
      topic: protobuf-version
      final: true
    - do: This CUDA build of PyTorch needs an NVIDIA driver that supports its CUDA version. Update the driver, or install a build for an older CUDA or for the CPU.
      when: {text: 'caffe2_nvrtc\.dll'}
      final: true
    - do: If you have torch 2.4.0, upgrade to 2.4.1 or later, since its wheels need a `libomp140.x86_64.dll` that most machines lack. For other releases, install the latest Visual C++ Redistributable.
      when: {text: 'fbgemm\.dll'}
      topic: torch-version
      final: true
    - do: A 32-bit and a 64-bit file are mixed, or the library was built for Linux. Use 64-bit Python, and reinstall or rebuild the package for it.
      when: {text: 'WinError 193|not a valid Win32'}
      final: true
    - do: Reinstall or rebuild the package that owns this compiled extension, for exactly your Python, torch and CUDA versions.
      when: {text: 'while importing (?:_ext|_C|\w{1,30}_cuda)\b'}
    - do: Install exactly the CUDA version in the package's name (`mxnet-cu101` needs 10.1), with its `bin` folder on `PATH`.
      when: {text: 'mxnet.cu\d'}
    - do: Uninstall {{caller}} from both pip and conda, and install it again from one of them, in an activated environment.
      when: {frames: '-packages/(?P<caller>\w{1,40})/[^\n]{1,200}\Z'}
    - do: See which package the last import in the traceback belongs to. For a GPU build, put the exact CUDA and cuDNN that it needs on `PATH`. For any other, reinstall it in an activated 64-bit environment, and install the Microsoft Visual C++ Redistributable (x64).
    - do: If you built the library yourself, put the DLLs that it needs beside it, or call `os.add_dll_directory(folder)` before the import. The Dependencies tool shows which one is missing.
      when: {not_frames: '-packages/'}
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
      final: true
    - do: Set `KMP_DUPLICATE_LIB_OK=TRUE` before the imports to get going. It is only a stopgap, and can give wrong results.
      tried: 'KMP_DUPLICATE_LIB_OK'
    - Install NumPy and the framework from one source, all with pip or all with conda, so that only one OpenMP runtime is left.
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
    - do: Run `pip uninstall -y opencv-python opencv-python-headless opencv-contrib-python opencv-contrib-python-headless`, delete any `cv2` folder left in `site-packages`, and install just one of them again.
      final: true
  ask: [versions]
  examples:
    match:
      - "AttributeError: partially initialized module 'cv2' has no attribute 'gapi_wip_gst_GStreamerPipeline' (most likely due to a circular import)"
    no_match:
      - "AttributeError: module 'cv2' has no attribute 'imreed'"

- id: no-display
  kind: dependency
  title: the code needs a window, and the display or its GUI toolkit cannot be started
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
    - do: Replace `opencv-python` with `opencv-python-headless` and save images to files, or run on a desktop. OpenCV's own Qt plug-in cannot open a window here.
      when: {text: 'Qt platform plugin .xcb. in .[^\n]{0,200}cv2'}
      final: true
    - do: Call `matplotlib.use("Agg")` before importing `pyplot` (in place of any other `use`), and save figures to files. That backend needs no display.
      when: {text: 'matplotlib|pyplot|TkAgg|tkinter|installed as a framework', not_text: 'Rebuild the library with Windows'}
    - do: This OpenCV was built without windows. On a desktop, run `pip uninstall opencv-python-headless` and `pip install --force-reinstall opencv-python`; for a source build, install `libgtk2.0-dev` and rebuild.
      when: {text: 'Rebuild the library with Windows'}
    - do: Add `-dont_show` to the command, so that Darknet opens no window.
      when: {stack: [darknet]}
    - do: 'See whether this session has a display (`echo $DISPLAY`). On a server, in Docker or in Colab it has none: switch off the showing of results and save them to files (`cv2.imwrite` for `cv2.imshow`), or run under `xvfb-run -a` or `ssh -X`.'
      when: {not_os: [windows, macos], not_text: 'installed as a framework'}
    - do: Switch off the option that shows results on screen, and write them to files.
      when: {os: [windows, macos], not_text: 'GLFW|pyglet|Cannot load backend|installed as a framework'}
  ask: [command]
  examples:
    match:
      - '_tkinter.TclError: no display name and no $DISPLAY environment variable'
    no_match:
      - 'ConnectionRefusedError: could not connect to server'

- id: program-not-found
  kind: dependency
  title: a command cannot be found by the shell or the code that starts it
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
    - 'command not found: (?!nvcc|cmake|make\b)(?P<program>[\w.-]+)'
    - '`?pydot`? failed to call GraphViz|Failed to import `?pydot|You must install pydot'
  steps:
    - do: This is a script, and no package. Check its path and its slashes, and start it with `bash PATH` from the folder that the README names.
      when: {text: '\.sh: command not found'}
      final: true
    - do: The script has Windows line endings. Convert it with `dos2unix` or `sed -i 's/\r$//'`.
      when: {text: '\$''\\r'': command not found|\^M: bad interpreter|python3?\\r'}
      final: true
    - do: That is Linux shell syntax. In `cmd`, run `set NAME=value` on a line of its own (in PowerShell, `$env:NAME="value"`), and the Python command after it.
      when: {text: '\W(?:CUDA_VISIBLE_DEVICES|PYTHONPATH|export)\W? (?:is not recognized|不是内部)'}
      final: true
    - do: Install Graphviz itself (`apt install graphviz` or `conda install graphviz`) as well as `pip install pydot`, or remove the call that plots the model.
      when: {message: 'pydot|ExecutableNotFound|directory: ''dot'''}
      final: true
    - do: Install the FFmpeg program (`apt install ffmpeg` or `conda install -c conda-forge ffmpeg`) and put it on `PATH`. The pip packages of that name do not contain it.
      when: {message: 'ffmpeg|ffprobe'}
      final: true
    - do: This is a Linux command, which Windows' own shell lacks. Run the script in Git Bash or WSL.
      when: {text: '''(?:bash|sh|rm|cp|mv|ls|cat|grep|sed|awk|chmod|source|touch|\.)'' (?:is not recog|不是内部)'}
      final: true
    - do: Install {{tool}}, add its folder to `PATH` and open a new terminal. Check that it starts in the same shell as the script.
      when: {message: '\b(?P<tool>git|wget|curl|unzip|java|perl|sox|espeak|mpirun|pdsh|tesseract|numactl)\W{0,2}(?:: command not| is not recog|不是内部|\s{0,2}$|: '')'}
      final: true
    - If {{program}} comes with a Python package, activate the environment that has it, or add pip's script folder (`~/.local/bin`, or `Scripts` on Windows) to `PATH`. If it is a system tool, install it.
    - If {{program}} is a file of the project, build it if the README says so, and start it by its path, as in `./{{program}}` or `python {{program}}`.
    - do: 'If {{program}} is an argument or a variable and no command, mend that line: look for a missing `\` on the line before, or for spaces around `=`.'
      when: {text: 'line \d{1,5}: [\w.-]{1,60}: command not found'}
    - do: Install the program that the message names, and check that it starts in the same shell as the script.
      when: {not_text: ': command not found|command not found: |is not recognized as'}
  ask: [command]
  examples:
    match:
      - "FileNotFoundError: [Errno 2] No such file or directory: 'ffmpeg'"
    no_match:
      - "FileNotFoundError: [Errno 2] No such file or directory: 'train.csv'"

- id: operator-not-registered
  kind: dependency
  title: the model uses an operator or layer that the running framework has not registered
  explanation: The operator may come from a newer version, a fork or a plug-in, or may have been left out of this build.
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
      final: true
    - do: This Caffe does not know {{field}}. Build and use the fork that the model comes with, and make sure that no other Caffe comes first on `PYTHONPATH` or `PATH`.
      when: {text: 'Message type .caffe\.\w{1,40}. has no field named .(?P<field>\w{1,40})'}
      final: true
    - do: Set `WITH_PYTHON_LAYER := 1` in `Makefile.config`, and run `make clean && make all pycaffe`.
      when: {text: 'Unknown layer type: Python'}
      final: true
    - do: This Caffe has no {{layer}} layer. Build and use the fork that the model comes with, or add that layer's sources and rebuild.
      when: {text: 'Unknown layer type: (?P<layer>\w{1,40})'}
      final: true
    - do: Upgrade `onnxruntime`, or export the model again with an older `onnx` and a lower opset.
      when: {text: 'Unsupported model IR version|is till opset'}
      topic: onnxruntime-version
      final: true
    - do: The graph was exported by a newer TensorFlow than the one that loads it. Upgrade the loading side, or export with its version.
      when: {text: 'NodeDef mentions attr'}
      topic: tensorflow-version
      final: true
    - do: The extension that defines this operator is not loaded, or was built for another PyTorch. Reinstall it in the version that fits your torch.
      when: {text: '_OpNamespace'}
      final: true
    - do: 'Compare the framework that made the model with the one that loads it. If the loader is older, or the model comes from a fork, use that version. If they are the same, the operator is in an add-on or left out of this build: load that library first.'
    - do: If the operator comes from `tensorflow_text`, `tf.contrib` or a custom library, import that, or call `tf.load_op_library`, before loading the model.
      when: {text: 'Op type not registered|No op named'}
    - do: If you link the framework into your own program, the linker or a reduced mobile build may have dropped the operator. Link with `--whole-archive`, or use the full library.
      when: {text: 'c_api|\bandroid\b|\bios\b|\bg\+\+ |\bgcc -|static lib', not_text: 'whole-archive'}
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
    - do: Install {{program}} and put it on `PATH`. The code starts it as a separate program.
      when: {message: 'directory: .(?P<program>[\w.-]{1,40}).(?:$|:)'}
      final: true
    - do: Install {{program}}, add its folder to `PATH` and open a new terminal. The missing file is that program, and not your data.
      when: {code: '\b(?P<program>java|git|ffmpeg|ffprobe|perl|sox|wget)\b'}
      final: true
    - do: Install Java and put it on `PATH`. The caption metrics start it as a separate program.
      when: {frames: 'meteor|ptbtokenizer|spice'}
      final: true
    - do: Install the FFmpeg program and put it on `PATH`. The missing file is `ffmpeg` itself, and not your audio or video.
      when: {frames: 'audioread|pydub|ffmpeg|whisper|skvideo'}
      final: true
    - Install the program that the last frame before `subprocess.py` starts (often `git`, `ffmpeg` or `java`), and put it on `PATH`. The missing file is that program, and not your data.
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
    - do: Run `python -m nltk.downloader {{resource}}`. On a machine with no internet, copy an `nltk_data` folder there and point `NLTK_DATA` at it.
      when: {text: 'Resource \W{0,3}(?:\d\dm)?(?P<resource>[a-z][\w.-]{2,40})\S{0,8} not found'}
      final: true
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
    - do: Rename your script, which has the name of the package that it imports, and delete any `.pyc` file of the old name beside it.
      final: true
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
    - Rebuild the MEX file with the GCC version that your MATLAB release supports.
  examples:
    match:
      - "Invalid MEX-file: GLIBCXX_3.4.26' not found (required by /src/ops.mexa64)"
    no_match:
      - "ImportError: /lib64/libstdc++.so.6: version `GLIBCXX_3.4.29' not found (required by /opt/env/ops.so)"

- id: apex-missing-or-wrong
  kind: dependency
  title: NVIDIA's Apex is missing, or another build of it is installed
  signatures:
    - 'No module named \W?apex(?![\w.])'
    - 'cannot import name \W?UnencryptedCookieSessionFactoryConfig'
    - 'Class advice impossible in Python3'
    - 'No module named \W?(?:amp_C|apex_C|fused_(?:layer_norm|adam|weight_gradient_mlp)_cuda|syncbn|scaled_\w{0,30}softmax_cuda)\W'
    - 'cannot import name \W?amp\W? from \W?apex'
  steps:
    - do: The `apex` on PyPI is an unrelated package. Run `pip uninstall apex`, and install NVIDIA's from a clone of github.com/NVIDIA/apex.
      when: {text: 'cannot import name \W?UnencryptedCookieSessionFactoryConfig'}
      final: true
    - do: If you ran `pip install apex`, that is an unrelated package. Run `pip uninstall apex`, and install NVIDIA's from a clone of github.com/NVIDIA/apex.
      when: {text: 'Class advice impossible in Python3'}
      final: true
    - do: Apex was installed without its compiled parts. Reinstall it from a clone with the `--cpp_ext` and `--cuda_ext` options of its README, using an `nvcc` that matches `torch.version.cuda`.
      when: {text: 'No module named \W?(?:amp_C|apex_C|fused_(?:layer_norm|adam|weight_gradient_mlp)_cuda|syncbn|scaled_\w{0,30}softmax_cuda)\W'}
      final: true
    - do: Uninstall Apex if you can use `torch.cuda.amp`. `apex.amp` is missing from PyPI's unrelated `apex` and from NVIDIA's latest, so old code needs an older NVIDIA release.
      when: {text: 'cannot import name \W?amp\W? from \W?apex'}
      final: true
    - Install Apex from a clone of github.com/NVIDIA/apex (the `apex` on PyPI is unrelated), or switch off the fp16 option that needs it.
  ask: [versions]
  examples:
    match:
      - 'ModuleNotFoundError: No module named ''apex'''
    no_match:
      - 'ModuleNotFoundError: No module named ''apexes'''

- id: tensorflow-api-changed
  kind: dependency
  signatures:
    - '''module'' object has no attribute ''(?:mul|sub|neg|pack|unpack|batch_matmul|concat_v2|rnn_cell|seq2seq|(?:scalar|histogram|image|merge)_summary|merge_all_summaries)'''
    - 'module ''tensorflow'' has no attribute ''(?:(?:scalar|histogram|image|merge)_summary|merge_all_summaries)'''
    - 'Only call .\w+. with named arguments'
    - 'Expected int32, got list containing Tensors of type ''_Message'''
    - 'module\W{1,2}(?:object|tensorflow\W?) has no attribute \W?(?:mul|sub|neg|pack|unpack|select|batch_matmul|concat_v2)\b'
    - 'module\W{1,2}(?:object|tensorflow\.python\.ops\.nn\W?) has no attribute \W?(?:rnn_cell|seq2seq)\b'
    - 'sampled_loss\(\) got an unexpected keyword argument \W?(?:logits|labels)'
    - '(?:reduce_\w{1,12}|softmax|norm)\(\) got an unexpected keyword argument \W?(?:keepdims|axis)\b'
    - '(?:reduce_\w{1,12}|dropout(?:_v2)?)\(\) got an unexpected keyword argument \W?(?:keep_dims|reduction_indices|keep_prob)\b'
    - 'module \W?gast\W? has no attribute \W?(?:Num|Str|Ellipsis)\b'
    - 'module \W?gast\W? has no attribute \W?Index\b'
    - 'module \W?tensorflow\W? has no attribute \W?(?:function|GradientTape|AUTOTUNE|compat|io|lite|random|config|data|keras)\b'
    - '(?:Expected binary or unicode string, got|Failed to convert object of type .{1,60} Contents: .{0,60}) ?Dimension\('
  title: the code was written for another TensorFlow release
  steps:
    - do: Pass the arguments by name, as in `labels=y, logits=output`, which TensorFlow demands from 1.0 on.
      when: {text: 'Only call .\w+. with named arguments'}
      final: true
    - do: Swap the arguments to `tf.concat(values, axis)`. The code has the order from before TensorFlow 1.0.
      when: {text: 'Expected int32, got list containing Tensors of type ''_Message'''}
      final: true
    - do: 'TensorFlow 1.0 renamed these: `mul` is `multiply`, `sub` `subtract`, `neg` `negative`, `pack` `stack`, `unpack` `unstack`, `select` `where`, `batch_matmul` `matmul` and `concat_v2` `concat`.'
      when: {text: 'module\W{1,2}(?:object|tensorflow\W?) has no attribute \W?(?:mul|sub|neg|pack|unpack|select|batch_matmul|concat_v2)\b'}
      final: true
    - do: Use `tf.summary.scalar`, `tf.summary.histogram`, `tf.summary.image`, `tf.summary.merge_all` and `tf.summary.FileWriter`, the names from TensorFlow 1.0 on.
      when: {text: 'has no attribute \W?(?:(?:scalar|histogram|image|merge)_summary|merge_all_summaries)\b'}
      final: true
    - do: In TensorFlow 1.0 and later, use `tf.contrib.rnn` for `tf.nn.rnn_cell` and `tf.contrib.legacy_seq2seq` for `tf.nn.seq2seq`.
      when: {text: 'module\W{1,2}(?:object|tensorflow\.python\.ops\.nn\W?) has no attribute \W?(?:rnn_cell|seq2seq)\b'}
      final: true
    - do: Define the function as `sampled_loss(labels, logits)`. Later TensorFlow 1 releases call it with those keywords.
      when: {text: 'sampled_loss\(\) got an unexpected keyword argument \W?(?:logits|labels)'}
      final: true
    - do: This TensorFlow is older than the code or Keras. Upgrade to 1.5 or later, or write `keep_dims` for `keepdims` and `dim` for softmax's `axis`.
      when: {text: '(?:reduce_\w{1,12}|softmax|norm)\(\) got an unexpected keyword argument \W?(?:keepdims|axis)\b'}
      topic: tensorflow-version
      final: true
    - do: The code is for TensorFlow 1. In TensorFlow 2, write `keepdims` for `keep_dims`, `axis` for `reduction_indices` and `rate=1 - keep_prob` for `keep_prob`.
      when: {text: '(?:reduce_\w{1,12}|dropout(?:_v2)?)\(\) got an unexpected keyword argument \W?(?:keep_dims|reduction_indices|keep_prob)\b'}
      final: true
    - do: Run `pip install gast==0.2.2`, the release that TensorFlow 1.14 to 2.1 work with.
      when: {text: 'module \W?gast\W? has no attribute \W?(?:Num|Str|Ellipsis)\b'}
      topic: gast-version
      final: true
    - do: Run `pip install gast==0.3.3`, the release that TensorFlow 2.2 to 2.4 work with.
      when: {text: 'module \W?gast\W? has no attribute \W?Index\b'}
      topic: gast-version
      final: true
    - do: This TensorFlow is older than the code, or is a mix of two installs. Uninstall `tensorflow`, `tensorflow-gpu` and `tensorflow-estimator`, and install the one version that the project names.
      when: {text: 'module \W?tensorflow\W? has no attribute \W?(?:function|GradientTape|AUTOTUNE|compat|io|lite|random|config|data|keras)\b'}
      topic: tensorflow-version
      final: true
    - do: Wrap the shape entry in `int()`, as in `int(input_shape[-1])`. TensorFlow 1 gives `Dimension` objects there, and TensorFlow 2 integers.
      when: {text: '(?:Expected binary or unicode string, got|Failed to convert object of type .{1,60} Contents: .{0,60}) ?Dimension\('}
      final: true
  ask: [versions]
  examples:
    match:
      - 'AttributeError: module ''tensorflow'' has no attribute ''pack'''
    no_match:
      - 'AttributeError: module ''tensorflow'' has no attribute ''placeholder'''

- id: keras-metric-renamed
  kind: dependency
  title: this Keras logs accuracy under another name
  when: {text: 'keras|history\.history|\blogs\['}
  signatures:
    - 'KeyError: ''(?:val_)?acc(?:uracy)?'''
  steps:
    - do: Use the keys `accuracy` and `val_accuracy`. From Keras 2.3 on, a metric is logged under the name that it was compiled with.
      when: {text: 'KeyError: ''(?:val_)?acc'''}
      final: true
    - Use the keys `acc` and `val_acc`, as Keras before 2.3 names them. `history.history.keys()` lists what was logged.
  examples:
    match:
      - 'In Keras I get KeyError: ''val_acc'''
    no_match:
      - 'KeyError: ''val_acc'''

- id: h5py-too-new
  kind: dependency
  title: h5py 3 is too new for this Keras
  when: {frames: 'hdf5_format\.py|keras/(?:engine/)?(?:saving|topology|models)\.py'}
  signatures:
    - '''str'' object has no attribute ''decode'''
  steps:
    - do: Run `pip install "h5py==2.10.0"`. h5py 3 returns strings where Keras before TensorFlow 2.5 expects bytes.
      topic: h5py-version
      final: true
  ask: [versions]
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "/env/keras/engine/saving.py", line 9, in load_model
            config = config.decode('utf-8')
        AttributeError: 'str' object has no attribute 'decode'
    no_match:
      - 'AttributeError: ''str'' object has no attribute ''decode'''

- id: torch-fft-is-a-module
  kind: dependency
  title: the code calls `torch.fft`, which became a module in PyTorch 1.8
  when: {code: 'torch\.fft\([^\n]{0,200}\Z'}
  signatures:
    - '''module'' object is not callable'
  steps:
    - do: Install `"torch<1.8"`, or port the call to `torch.fft.fft` (`fft2` for images), which takes and returns complex tensors.
      topic: torch-version
      final: true
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "net.py", line 9, in forward
            y = torch.fft(x, 2)
        TypeError: 'module' object is not callable
    no_match:
      - 'TypeError: ''module'' object is not callable'

- id: torchvision-transform-renamed
  kind: dependency
  title: torchvision 0.21 renamed the method that custom transforms override
  when: {frames: 'transforms/v2/_transform\.py in transform\Z'}
  signatures:
    - 'NotImplementedError'
  steps:
    - do: Rename `_transform` to `transform` (and `_get_params` to `make_params`) in the project's transform classes, or install `"torchvision<0.21"` with torch 2.5.
      topic: torchvision-version
      final: true
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "/env/torchvision/transforms/v2/_transform.py", line 55, in transform
            raise NotImplementedError
        NotImplementedError
    no_match:
      - 'NotImplementedError'

- id: opencv-api-changed
  kind: dependency
  title: the code was written for another major version of OpenCV
  when: {code: 'findContours\([^\n]{0,200}\Z'}
  signatures:
    - '(?:not enough|too many) values to unpack'
    - 'need more than 2 values to unpack'
  steps:
    - do: Write `contours, hierarchy = cv2.findContours(...)[-2:]`. OpenCV 3 returns three values, and OpenCV 2 and 4 return two.
      final: true
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "masks.py", line 9, in outline
            _, found, _ = cv2.findContours(mask, mode, method)
        ValueError: not enough values to unpack (expected 3, got 2)
    no_match:
      - 'ValueError: not enough values to unpack (expected 3, got 2)'

- id: gym-api-changed
  kind: dependency
  title: the code and gym disagree about what `step` and `reset` return
  when: {code: 'env\w{0,10}\.(?:step|reset)\([^\n]{0,200}\Z'}
  signatures:
    - 'too many values to unpack \(expected [24]\)'
    - 'not enough values to unpack \(expected 5, got 4\)'
  steps:
    - do: From gym 0.26 and in gymnasium, `step` returns `obs, reward, terminated, truncated, info` and `reset` returns `obs, info`. Unpack those, or install `"gym<0.26"` for code with four values.
      topic: gym-version
      final: true
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "agent.py", line 9, in play
            obs, reward, done, info = env.step(action)
        ValueError: too many values to unpack (expected 4)
    no_match:
      - 'ValueError: too many values to unpack (expected 4)'

- id: lightning-version-mismatch
  kind: dependency
  title: the code was written for another release of PyTorch Lightning
  signatures:
    - 'Trainer\._*init_*\(\) got an unexpected keyword argument ''(?:gpus|resume_from_checkpoint|progress_bar_refresh_rate|weights_summary|auto_lr_find|checkpoint_callback|distributed_backend)'''
    - 'init_*\(\) got an unexpected keyword argument ''(?:progress_bar_refresh_rate|weights_summary|distributed_backend|early_stop_callback|max_nb_epochs|show_progress_bar|row_log_interval)'''
    - 'type object ''Trainer'' has no attribute ''(?:add|from)_argparse_args'''
    - 'Support for .\w+_epoch_end. has been removed in v2\.0'
    - 'No module named \W?pytorch_lightning\.(?:utilities\.distributed|metrics|core\.lightning|logging|core\.memory)'
    - 'Training with multiple optimizers is only supported with manual optimization'
  steps:
    - do: Pass the checkpoint as `trainer.fit(model, ckpt_path=...)`, or run `pip install "pytorch-lightning<2"`, which still takes `resume_from_checkpoint`.
      when: {text: 'argument .resume_from_checkpoint'}
      topic: replacement
      final: true
    - do: Write `accelerator="gpu", devices=N` in place of `gpus=N`, or run `pip install "pytorch-lightning<2"`.
      when: {text: 'argument .gpus'}
      topic: replacement
      final: true
    - do: Import `rank_zero_only` from `pytorch_lightning.utilities.rank_zero`.
      id: '31f9ca7c'
      when: {text: 'named \W?pytorch_lightning\.utilities\.distributed'}
      topic: replacement
      final: true
    - do: Import the metrics from `torchmetrics`.
      id: '9a982c4c'
      when: {text: 'named \W?pytorch_lightning\.metrics'}
      topic: replacement
      final: true
    - do: Run `pip install "pytorch-lightning<2"`, or the exact 1.x release that the project names. Lightning 2.0 removed what this code relies on.
      when: {text: 'argparse_args|_epoch_end. has been removed|multiple optimizers is only'}
      topic: pytorch-lightning-version
      final: true
    - do: Install the exact older `pytorch-lightning` release that the project names. Its arguments and modules changed with nearly every 0.x and 1.x release.
      topic: pytorch-lightning-version
  ask: [versions]
  examples:
    match:
      - 'AttributeError: type object ''Trainer'' has no attribute ''add_argparse_args'''
    no_match:
      - 'AttributeError: ''Trainer'' object has no attribute ''model'''

- id: transformers-outputs-changed
  kind: dependency
  title: the code expects the tuples that models returned before transformers 4
  when: {text: 'bert|transformers|huggingface'}
  signatures:
    - 'argument ''input'' \(position 1\) must be Tensor, not str'
    - '''str'' object has no attribute ''(?:dim|detach|mean|backward)'''
  steps:
    - do: Pass `return_dict=False` to the model, or read `outputs.last_hidden_state` and `outputs.pooler_output`. From transformers 4 on, unpacking the output gives its keys, which are strings.
      when: {not_text: 'return_dict=False'}
      final: true
  ask: [versions]
  examples:
    match:
      - |
        Fine-tuning BERT fails.
        TypeError: dropout(): argument 'input' (position 1) must be Tensor, not str
    no_match:
      - 'TypeError: dropout(): argument ''input'' (position 1) must be Tensor, not tuple'

- id: syntax-of-another-python
  kind: dependency
  title: the line was written for another version of Python
  when: {code: '(?:\basync\b(?! def| with| for)|\bf["'']|\bprint [^\n(]|:=)[^\n]{0,200}\Z'}
  signatures:
    - 'SyntaxError: invalid syntax'
  steps:
    - do: Replace `async=True` with `non_blocking=True`. `async` is a reserved word from Python 3.7 on.
      when: {text: '[(,] ?async ?= ?True'}
      final: true
    - do: '`async` is a reserved word from Python 3.7 on. Upgrade the package that uses it as a name, or run with Python 3.6.'
      when: {code: '\basync\b(?! def| with| for)[^\n]{0,200}\Z'}
      final: true
    - do: Run with Python 3.6 or later, which f-strings need. Check `python --version`, as `python` may be Python 2 or 3.5.
      when: {code: '\bf["''][^\n]{0,200}\Z'}
      final: true
    - do: This is Python 2 code. Run it with Python 2.7, or convert it with `2to3 -w .`, which rewrites `print x` as `print(x)`.
      when: {code: '\bprint [^\n(][^\n]{0,200}\Z'}
      final: true
    - do: Run with Python 3.8 or later, which `:=` needs, or install an older release of that package.
      when: {code: ':=[^\n]{0,200}\Z'}
      final: true
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "train.py", line 3
          x = x.cuda(async=True)
                         ^
        SyntaxError: invalid syntax
    no_match:
      - 'SyntaxError: invalid syntax'

- id: spacy-model-missing
  kind: dependency
  title: spaCy's language model is not installed
  explanation: Each model is a package of its own, which `pip install spacy` does not bring.
  signatures:
    - '\[E(?:050|941)\] Can.t find model'
    - 'Can.t find model .(?:[a-z]{2}_core_\w+|en\W|de\W)'
    - 'No module named \W?[a-z]{2}_core_(?:web|news)_(?:sm|md|lg|trf)\b'
  steps:
    - do: Run `python -m spacy download {{model}}` with the Python that runs the script, and restart the kernel in a notebook.
      when: {text: '(?:find model|module named) \W?(?P<model>[a-z]{2}_core_(?:web|news)_(?:sm|md|lg|trf))\b'}
      final: true
    - do: Run `python -m spacy download en_core_web_sm` (`de_core_news_sm` for German), and load it by that full name. spaCy 3 dropped the short names, and in spaCy 2 they need a link.
      when: {text: 'find model \W[a-z]{2}\W\W'}
      final: true
    - If the name is a path, point it at the folder that holds `meta.json`. Otherwise install that model's package, as the project's README says.
  ask: [versions]
  examples:
    match:
      - "OSError: [E050] Can't find model 'fr_core_news_md'. It doesn't seem to be a Python package or a valid path to a data directory."
      - "ModuleNotFoundError: No module named 'en_core_web_sm'"
    no_match:
      - "ModuleNotFoundError: No module named 'spacy'"

- id: unix-only-call
  kind: dependency
  title: the code calls a part of Python that does not exist on this operating system
  signatures:
    - 'module \W?os\W? has no attribute \W?(?:sched_[gs]etaffinity|fork|setsid|killpg|getpgid|gete?uid|uname|mknod|mkfifo|sysconf|statvfs)\b'
    - 'module \W?signal\W? has no attribute \W?(?:SIG(?:KILL|USR[12]|ALRM|HUP|QUIT)|alarm)\b'
    - 'cannot import name \W?sched_[gs]etaffinity\W? from \W?os\b'
  steps:
    - do: Use `os.cpu_count()` in place of `len(os.sched_getaffinity(0))`, which Windows and macOS lack. If the line is in a library, upgrade that library.
      when: {text: 'sched_getaffinity'}
      final: true
    - do: Use `signal.SIGTERM` in place of `SIGKILL`, which Windows lacks, or run under WSL. If the line is in a library, upgrade that library.
      when: {text: 'no attribute \W?SIGKILL'}
      final: true
    - Run under Linux or WSL, or skip the call with a `hasattr` check if the program can do without it. No pip package adds it.
  examples:
    match:
      - "AttributeError: module 'os' has no attribute 'sched_getaffinity'"
    no_match:
      - "AttributeError: module 'os' has no attribute 'exists'"
