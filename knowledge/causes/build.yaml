- id: build-failed
  kind: build
  title: compiling or installing native code failed
  default: true
  broad: true
  signatures:
    - '\bmake(?:\[\d+\])?: .{0,200}Error \d'
    - 'recipe for target \S+ failed'
    - 'No rule to make target'
    - 'No targets specified and no makefile found'
    - 'ninja: build stopped'
    - 'ninja: error'
    - 'CMake Error'
    - 'Configuring incomplete, errors occurred'
    - 'error MSB\d{4}'
    - '\bMSB600\d?\b'
    - 'error: command \S+ failed'
    - 'nvcc fatal'
    - 'configure: error'
    - 'compilation terminated'
    - 'Error compiling Cython file'
    - '(?:compilation|Linking|Compiling) of rule '''
    - 'FAILED: Build did NOT complete successfully'
    - 'no such (?:package|target) ''@'
    - 'output ''\S+'' was not created'
    - 'Execution failed for task '':'
    - 'Failed to execute goal .{0,200}(?:compil|link)'
    - 'Cannot generate a safe runtime search path'
    - 'Error generating (?:file )?\S+\.cu\.o'
    - '\.proto: File not found'
    - 'error in \S+ setup command'
    - 'file not recognized: [Ff]ile (?:format not recognized|truncated)'
    - '\bNMAKE : fatal error'
    - 'Makefile:\d+: \W{0,4}missing separator'
    - 'error: could not load cache'
    - 'Could not create named generator'
    - 'could not find any instance of Visual Studio'
    - 'error: could not compile `'
    - '\bptxas fatal'
    - 'meson\.build:\d+:\d+: ERROR'
    - 'CompileError: command'
    - 'DistutilsPlatformError'
    - 'compilation failed for package'
    - 'Failed to execute goal \S+maven-'
    - 'Analysis of target ''\S+'' failed'
    - 'An error occurred during the fetch of repository'
    - 'internal compiler error: (?!Killed)'
    - 'command ''\[?.{0,4}cmake.{0,400}returned non-zero exit status'
    - 'error: command ''[^'']{1,300}'' failed'
    - 'Executing genrule \S+ failed'
  symptoms:
    - '(?:fail(?:s|ed|ure)?|unable|error) (?:to|when|while|during) (?:build|compil)(?!\w* (?:the |a |my )?(?:model|graph|vocab|dataset|engine))'
    - '(?<!torch\.)(?<!model\.)\b(?:build|compilation|compile|cmake|make) fail'
    - '\b(?:build|make) error'
    - 'CMake Error'
    - '编译(?:失败|报错|错误|出错|不通过)'
    - '(?<!torch\.)(?<!model\.)(?<!xla )(?<!jit )(?<!triton )(?<!`)\b(?:compile|compiling|compilation|linker|linking|cmake|nvcc|bazel build) (?:errors?|problems?|issues?|failures?)\b'
    - '\b(?:errors?|fail(?:s|ed|ure)?|problems?) (?:in |on |with )?(?:compiling|building from source|running c?make)\b(?! (?:the |a |my )?(?:model|graph))'
    - '\b(?:can.?t|can ?not|couldn.t|could not|won.t|does ?n.t|does not) (?:compile|build)\b(?! (?:the |a |my )?(?:model|graph|vocab|dataset|engine|typespec))'
    - '\bbuild (?:is )?(?:broken|breaks)\b'
    - '(?:无法|不能)编译'
    - '编译(?!后|完|成功)[^。\n，]{0,12}(?:失败|报错|出错|不过|不了)'
  steps:
    - do: There is no Makefile in this folder. Run `make` in the folder that has one, or, in a CMake project, run `cmake ..` in `build` until it ends without errors.
      when: {text: 'No targets specified and no makefile found'}
      final: true
    - do: A bundled library was not fetched or built. Run `git submodule update --init --recursive`, delete the build folder and configure again.
      when: {text: 'No rule to make target \W{0,4}[^\n]{0,100}libcaffe|No download info given for'}
      final: true
    - do: Indent the Makefile's command at that line with a tab and not spaces, and use GNU `make`.
      when: {text: 'missing separator'}
      final: true
    - do: Delete the CMake cache and configure again with the x64 platform (`-A x64`).
      when: {text: 'Python is 64-bit, chosen compiler is 32-bit'}
      final: true
    - do: Install Visual Studio's "Desktop development with C++" workload, and pick the generator for that very version after deleting the CMake cache.
      when: {text: 'could not find any instance of Visual Studio|Failed to run MSBuild|Could not create named generator'}
      final: true
    - do: This `nvcc` is too old for C++{{standard}}. Put a newer CUDA toolkit first on `PATH`, and check it with `nvcc --version`.
      when: {text: 'nvcc fatal\W{1,6}Value ''c\+\+(?P<standard>\d\d)'' is not defined'}
      final: true
    - do: Run `export LC_ALL=C.UTF-8` and install again. The setup script reads a UTF-8 file in an ASCII locale.
      when: {text: '''ascii'' codec can''t decode'}
      final: true
    - do: If `cython --version` shows 3, run `pip install "cython<3"` and build with `--no-build-isolation`, since it rejects much older code. If it shows an old 0.x, upgrade to 0.29.
      when: {text: 'Error compiling Cython file'}
      topic: cython-version
    - do: Remove the `-Wno-cpp` and `-Wno-unused-function` flags from `extra_compile_args` in `setup.py`, since MSVC does not know them.
      when: {text: 'invalid numeric argument ''/Wno'}
      final: true
    - do: Copy cuDNN's headers and libraries into the CUDA toolkit's `include` and `lib64` folders, or configure with `USE_CUDNN=OFF`.
      when: {text: 'Install cuDNN|cuDNN\W{1,6}not found'}
    - do: 'Check the `nvcc` flags (`CUDA_ARCH` in a Makefile) for a stray space, a broken `\` continuation or an unquoted path: `nvcc` takes the loose word for a second input file.'
      when: {text: 'A single input file is required'}
      final: true
    - do: If the build worked before a `git pull`, run `git submodule update --init --recursive` and build from clean. A pull leaves the submodules at their old commits.
      when: {text: 'git pull|\bpulled\b|latest pull|after (?:updating|pulling)', not_text: 'submodule'}
    - do: If the file that `make` has no rule for lies in a submodule, run `git submodule update --init --recursive`. If it is a system library, correct its path and build from clean.
      when: {text: 'No rule to make target'}
    - do: If `bazel version` differs from the one that this source tree names (`.bazelversion`), install that one, and run `bazel clean --expunge` and `./configure` again.
      when: {text: 'bazel build|Build did NOT complete|no such (?:package|target) .@|\.bzl\b', not_text: '(?:compilation|Linking|Compiling) of rule'}
    - do: Find the first `error` in the build output. A missing header or library needs its development package or its path set. An error in the source usually needs the compiler, CUDA or framework version that the project names. Rebuild from clean.
      when: {not_text: '\bbazel\b|fatal error|undefined reference|Undefined symbols|cannot find -l|Could NOT find|Unsupported gpu arch|maven|gradle'}
  ask: [build-log, command, versions]
  examples:
    match:
      - 'make: *** [Makefile:88: obj/gemm.o] Error 1'
      - 'I get a compile error on the master branch.'
    no_match:
      - 'ValueError: could not make a batch'
      - 'How do I compile this for ARM?'

- id: wheel-build-failed
  kind: build
  title: pip had to build a package from source, and the build failed
  explanation: pip does this when there is no ready-made wheel for your Python version and platform.
  broad: true
  signatures:
    - 'Failed building wheel for'
    - 'Could not build wheels for'
    - 'Failed to build installable wheels'
    - 'error: subprocess-exited-with-error'
    - 'error: metadata-generation-failed'
    - 'error: legacy-install-failure'
    - 'setup\.py egg_info\W{0,2} failed with error code'
    - 'Command errored out with exit status'
    - 'Running setup\.py install for \S+ \.\.\. error'
    - 'llvm-config failed executing'
    - 'can.t find Rust compiler'
    - 'headers or library files could not be found for'
    - 'Getting requirements to build wheel did not run successfully'
    - 'Failed to build `[\w.=-]+'
    - 'The build backend returned an error'
    - 'Cannot compile .Python\.h.'
    - 'No (?:lapack/blas|BLAS/LAPACK) (?:resources|libraries) found'
  symptoms:
    - 'failed (?:building|to build) (?:a |the )?wheels?'
  steps:
    - do: This `tokenizers` release has no wheel for your Python. Use an older Python (3.8 for old pins), or a newer transformers; building it needs Rust from rustup.rs.
      when: {text: 'wheels? for tokenizers'}
      final: true
    - do: pip found no wheel for your Python and needs Rust to build one. Upgrade pip, use a Python version that the package has wheels for, or install Rust from rustup.rs.
      when: {text: 'can.t find Rust compiler'}
      final: true
    - do: Install `numba` and `llvmlite` from conda, or upgrade pip and use a Python version that they have wheels for.
      when: {text: 'llvm-config failed|wheels? for llvmlite|Building llvmlite requires'}
      final: true
    - do: Install the ready-made wheel from flash-attn's releases that matches your torch, CUDA and Python, or install torch first and add `--no-build-isolation`.
      when: {text: 'wheels? for flash.attn'}
      final: true
    - do: Replace `sklearn` with `scikit-learn` in the requirements.
      when: {text: '''sklearn'' PyPI package is deprecated'}
      final: true
    - do: Use PyYAML 6.0.1 or later (or 5.3.1). PyYAML 5.4 and 6.0 do not build with Cython 3.
      when: {text: 'cython_sources'}
      final: true
    - do: Install Visual Studio Build Tools with "Desktop development with C++", which building {{package}} needs, or take a ready-made build from conda-forge.
      when: {text: 'wheels? for (?P<package>[\w-]{1,40})', os: [windows]}
    - do: This {{package}} release has no wheel for your Python. Create an environment with the older Python that the project was written for, or loosen the pin on {{package}}.
      when: {text: 'wheels? for (?P<package>numpy|scipy|pandas|pillow|matplotlib|h5py|grpcio|scikit.\w{1,10}|opencv[\w-]{0,30}|sentencepiece|spacy|onnx|lxml)\b'}
      topic: python-version
    - do: The setup script imports {{needed}}. Install that with a `pip install` of its own first, and repeat the failing one with `--no-build-isolation`.
      when: {message: 'No module named \W?(?P<needed>torch|numpy|Cython)\b', not_message: 'numpy\.\w'}
      final: true
    - do: Pin `"setuptools<58"` and install with `--no-build-isolation`, or use a newer release of the package. Later setuptools releases refuse `use_2to3`.
      when: {text: 'use_2to3 is invalid'}
      final: true
    - do: If conda-forge has {{package}}, install it from there, which needs no compiler. To build it, install `build-essential`, `python3-dev` and the `-dev` package of the C library that it wraps.
      when: {text: '(?:wheels? for|setup\.py install for) (?P<package>[\w-]{1,40}) ?(?:\(setup\.py\) )?(?:\.\.\. error|\r?\n)', not_os: [windows, macos], not_text: 'fatal error|Could NOT find|Visual C\+\+ [\d.]{1,6} (?:or greater )?is required|URLError|FileNotFoundError|UnicodeDecodeError|SyntaxError|egg_info|nvcc|torch'}
    - do: Use a Python version that the package has wheels for (an old pin needs an old Python), or a newer release of the package.
      when: {not_text: 'fatal error|Could NOT find|Visual C\+\+ [\d.]{1,6} (?:or greater )?is required|URLError|FileNotFoundError|UnicodeDecodeError|SyntaxError'}
      topic: python-version
    - do: Run `python -m pip install --upgrade pip setuptools wheel`. An old pip misses ready-made wheels and builds from source.
      when: {not_text: 'fatal error|Could NOT find|Visual C\+\+ [\d.]{1,6} (?:or greater )?is required|URLError|FileNotFoundError|UnicodeDecodeError|SyntaxError|subprocess-exited-with-error'}
      tried: 'upgrad\w{1,12} pip'
  ask: [build-log, versions]
  examples:
    match:
      - 'ERROR: Failed building wheel for pycocotools'
    no_match:
      - 'ERROR: No matching distribution found for pycocotools'

- id: compiler-missing
  kind: build
  title: the build cannot find a working compiler or build tool
  signatures:
    - 'Microsoft Visual C\+\+ [\d.]+ (?:or greater )?is required'
    - 'Unable to find vcvarsall\.bat'
    - 'Cannot find compiler ''cl\.exe'' in PATH'
    - 'Command ''\[''(?:where|which)'', ''(?:cl|c\+\+|g\+\+)''\]'' returned non-zero'
    - 'No CMAKE_(?:C|CXX)_COMPILER could be found'
    - 'CMAKE_(?:C|CXX)_COMPILER not set'
    - 'C compiler cannot create executables'
    - '(?:error trying to exec|cannot execute) .cc1plus.'
    - 'unable to execute ''[\w-]*(?:gcc|g\+\+|cc|clang)'': No such file'
    - 'command ''[\w-]*(?:gcc|g\+\+|cc|clang)'' failed: No such file'
    - '(?<![\w-])(?:gcc|g\+\+|c\+\+|cmake|make|ninja): (?:command )?not found'
    - 'Ninja is required to load C\+\+ extensions'
    - 'CMake must be installed to build'
    - 'xcrun: error: invalid active developer path'
  steps:
    - do: Run `python -m pip install ninja`, and check that `ninja --version` works in the shell that starts the job.
      when: {text: 'Ninja is required|ninja: (?:command )?not found'}
      final: true
    - do: Install the `g++` of the same version as your `gcc`, as in `apt-get install g++-7` for `gcc-7`.
      when: {text: 'exec(?:ute)? .cc1plus'}
      final: true
    - do: Install Visual Studio Build Tools with "Desktop development with C++", and build from the "x64 Native Tools Command Prompt".
      when: {text: 'Visual C\+\+|Visual Studio|vcvarsall|cl\.exe|''cl''|\b[C-F]:\\'}
    - do: Install the compiler and build tools, on Debian or Ubuntu with `apt-get install build-essential cmake`.
      when: {not_os: [windows, macos], not_text: 'Visual C\+\+|vcvarsall|cl\.exe|xcrun'}
    - do: Run `xcode-select --install`.
      when: {text: 'xcrun|macOS|OS ?X|darwin'}
  ask: [build-log, versions]
  examples:
    match:
      - 'error: Microsoft Visual C++ 14.0 or greater is required. Get it with "Microsoft C++ Build Tools"'
      - 'RuntimeError: Ninja is required to load C++ extensions'
    no_match:
      - 'ninja: build stopped: subcommand failed.'

- id: cuda-toolkit-not-found
  kind: build
  title: the build cannot find the CUDA toolkit
  explanation: Compiling CUDA code needs `nvcc` and the toolkit's headers. The driver and the framework's wheels do not provide a full toolkit.
  signatures:
    - 'CUDA_HOME environment variable is not set'
    - 'CUDA_HOME does not exist, unable to compile CUDA op'
    - 'No such file or directory: ''\S*nvcc'''
    - 'nvcc: (?:command )?not found'
    - 'nvcc: No such file or directory'
    - 'was requested, but nvcc was not found'
    - 'The nvcc binary could not be located'
    - 'No CMAKE_CUDA_COMPILER could be found'
    - 'Could NOT find CUDA(?:Toolkit)? \(missing'
    - 'CUDA_TOOLKIT_ROOT_DIR not found or specified'
    - 'fatal error: \W?(?:cuda|cuda_runtime|cuda_runtime_api|cuda_fp16|cublas_v2|cusparse|cusolverDn|curand|cudnn|driver_types)\.h: No such file or directory'
    - 'fatal error: ''(?:cuda|cuda_runtime|cublas_v2|curand|cudnn)\.h'' file not found'
    - 'cannot find -l(?:cuda|cudart|cublas|curand|cudnn)\b'
  steps:
    - do: Install cuDNN and copy its `include` and `lib` files into the CUDA toolkit's folders, or switch cuDNN off in the build settings.
      when: {text: 'cudnn\.h\W{1,3}(?:No such|file not)|find -lcudnn'}
      final: true
    - do: Add the toolkit's `lib64/stubs` folder to the link path, as in `export LIBRARY_PATH=/usr/local/cuda/lib64/stubs`.
      when: {text: 'cannot find -lcuda\b'}
      final: true
    - do: Set `export CUDA_HOME=/usr/local/cuda`, with no colon. It must be one folder, and not a list.
      when: {text: ':/usr/local/cuda[\w.-]{0,8}/bin/nvcc'''}
      final: true
    - do: 'Point the build at a full CUDA toolkit: `export CUDA_HOME=/usr/local/cuda PATH=/usr/local/cuda/bin:$PATH`, with your toolkit''s folder.'
      when: {not_os: [windows]}
      tried: 'export CUDA_HOME'
    - do: Set `CUDA_PATH` and `CUDA_HOME` to the CUDA toolkit's folder, and build again from clean.
      when: {os: [windows]}
    - If `nvcc --version` fails, install the CUDA toolkit in the version that your framework was built for. conda's `cudatoolkit` and pip's wheels have no compiler.
    - do: Use a CUDA `devel` image. The `runtime` images have no compiler.
      when: {stack: [docker, kubernetes]}
    - do: On a cluster, load the CUDA module (see `module avail cuda`) in the job script.
      when: {stack: [slurm, lsf]}
    - do: Without a GPU, set `CPU_ONLY := 1` in `Makefile.config` (or `-DCPU_ONLY=ON`), and define `CPU_ONLY` in code that includes Caffe's headers.
      when: {stack: [caffe], text: '\bcpu.only\b|no gpu|without (?:a )?(?:gpu|cuda)'}
  ask: [versions, build-log]
  examples:
    match:
      - 'OSError: CUDA_HOME environment variable is not set. Please set it to your CUDA install root.'
    no_match:
      - 'fatal error: hdf5.h: No such file or directory'

- id: cuda-toolkit-mismatch
  kind: build
  title: the CUDA toolkit is not the version that PyTorch was built with
  explanation: Extensions are compiled with the `nvcc` on this machine, which has to match `torch.version.cuda`. The version in `nvidia-smi` is only the driver's limit.
  signatures:
    - 'The detected CUDA version \([\d.]+\) mismatches the version that was used to compile'
    - 'Installed CUDA version [\d.]+ does not match the version torch was compiled with'
    - 'Cuda extensions are being compiled with a version of Cuda that does not match'
    - 'FlashAttention is only supported on CUDA [\d.]+ and above'
  steps:
    - do: Install the CUDA toolkit {{wanted}} and set `CUDA_HOME` to it, or install a PyTorch build for CUDA {{found}}, the version of your `nvcc`.
      when: {text: 'detected CUDA version \((?P<found>[\d.]{1,8})\) mismatches the version that was used to compile\s{1,4}PyTorch \((?P<wanted>[\d.]{1,8})\)'}
      final: true
    - Install the CUDA toolkit of the version in `torch.version.cuda` and set `CUDA_HOME` to it, or install the torch build for the version in `nvcc --version`.
    - do: If only the minor version differs, `DS_SKIP_CUDA_CHECK=1` makes DeepSpeed build anyway.
      when: {stack: [deepspeed]}
      tried: 'DS_SKIP_CUDA_CHECK'
  ask: [versions]
  examples:
    match:
      - 'RuntimeError: The detected CUDA version (12.4) mismatches the version that was used to compile PyTorch (11.8). Please make sure to use the same CUDA versions.'
    no_match:
      - 'RuntimeError: CUDA driver version is insufficient for CUDA runtime version'

- id: nvcc-unsupported-architecture
  kind: build
  title: this nvcc does not know a GPU architecture that the build asks for
  explanation: Old toolkits lack new GPUs, and new toolkits drop old ones.
  signatures:
    - 'Unsupported gpu architecture \W?(?:compute|sm)_'
    - 'Value ''sm_\w+'' is not defined for option ''gpu-(?:architecture|name)'''
    - 'Unknown CUDA arch \(.{1,20}\) or GPU not supported'
  steps:
    - do: Set `TORCH_CUDA_ARCH_LIST` to architectures that this PyTorch knows, as in `"8.6+PTX"` for an RTX 40 card, or upgrade PyTorch. An RTX 50 card needs at least PyTorch 2.7 and CUDA 12.8.
      when: {message: 'Unknown CUDA arch \(\d+\.\d(?:\+PTX)?\) or GPU not supported', stack: [torch]}
      final: true
    - do: Delete the `-gencode` entries for `compute_{{arch}}` and older from the Makefile or CMake's architecture list. CUDA 9 dropped `compute_20`, CUDA 11 `compute_30` and CUDA 12 `compute_35` and `compute_37`.
      when: {text: 'architecture \W?(?:compute|sm)_(?P<arch>2[01]|3[0257])\b'}
      final: true
    - do: '`compute_86` (RTX 30) needs CUDA 11.1 or later. Put such a toolkit first on `PATH`, or on CUDA 11.0 build for 8.0 (`TORCH_CUDA_ARCH_LIST="8.0"`).'
      when: {text: '(?:architecture \W?compute_|Value .sm_|CUDA arch \()8\.?6'}
      final: true
    - do: RTX 40 and H100 cards need CUDA 11.8 or later. Put such a toolkit first on `PATH`, or build for an older target with `TORCH_CUDA_ARCH_LIST="8.0+PTX"`.
      when: {text: '(?:architecture \W?compute_|Value .sm_|CUDA arch \()(?:8\.?9|9\.?0)'}
      final: true
    - do: Remove `compute_{{arch}}` from the Makefile's `-gencode` entries or CMake's architecture list (`TORCH_CUDA_ARCH_LIST` for PyTorch), unless it is your own GPU's.
      when: {text: '(?:architecture \W?compute_|Value .sm_)(?P<arch>\d{2,3})'}
    - 'Use a CUDA toolkit that has your GPU (see `which nvcc`): `compute_75` needs CUDA 10, `compute_80` 11.0 and `compute_120` 12.8. CUDA 12 dropped Kepler, and CUDA 13 everything before `compute_75`.'
  ask: [gpu, 'the output of `nvcc --version`']
  examples:
    match:
      - "nvcc fatal   : Unsupported gpu architecture 'compute_86'"
    no_match:
      - 'RuntimeError: CUDA error: no kernel image is available for execution on the device'

- id: compiler-version-unsupported
  kind: build
  title: the compiler's version or C++ standard does not fit the code
  signatures:
    - 'unsupported GNU version'
    - 'unsupported Microsoft Visual Studio version'
    - 'too old version of GCC'
    - 'is (?:greater|less) than the (?:maximum|minimum) required version by CUDA'
    - 'C\+\+(?P<standard>\d\d) or later compatible compiler is required'
    - 'requires compiler and library support for the ISO C\+\+'
    - 'C\+\+ versions less than C\+\+(?P<standard>\d\d) are not supported'
    - 'You need C\+\+(?P<standard>\d\d) to compile'
    - 'unrecognized command.line option .-std='
    - 'parameter packs not expanded with'
  steps:
    - do: Compile with `-std=c++{{standard}}` (`/std:c++{{standard}}` for MSVC). Raise any older `-std=` or `CMAKE_CXX_STANDARD` in `setup.py` and the other build files.
    - do: PyTorch 2.14 and later need C++20. If the project cannot be built that way, install `"torch<2.14"`.
      when: {text: 'C\+\+20 (?:or later compatible compiler is required to use|to compile) (?:ATen|PyTorch)'}
    - do: This compiler is too old for C++20. GCC knows that option from version 10 on.
      when: {text: 'unrecognized command.line option .-std=(?:c|gnu)\+\+20'}
    - do: This CUDA accepts GCC up to {{version}}. Install `gcc-{{version}}` and `g++-{{version}}`, and build from clean with `CC=gcc-{{version}} CXX=g++-{{version}}` (for nvcc, `-ccbin g++-{{version}}`).
      when: {text: 'gcc versions later than (?P<version>\d{1,2}) are not'}
      final: true
    - do: Install GCC {{version}} or later, point `CC` and `CXX` at it, and delete the cached build (`~/.cache/torch_extensions`).
      when: {text: 'We need GCC (?P<version>\d{1,2}) or later'}
      final: true
    - do: Install an older MSVC toolset that your CUDA release supports, or a newer CUDA toolkit. `-allow-unsupported-compiler` makes nvcc try anyway.
      when: {text: 'unsupported Microsoft Visual Studio'}
      final: true
    - do: This `nvcc` cannot compile GCC 11's headers. Build with `gcc-10` and `g++-10`, or use CUDA 11.7 or later.
      when: {text: 'c\+\+/11/\S{1,60} error: parameter packs not expanded'}
      final: true
    - do: Add `-std=c++11` to the compiler flags (`CXXFLAGS` and `NVCCFLAGS`, or `CMAKE_CXX_STANDARD 11`).
      when: {text: 'support for the ISO C\+\+ ?2011'}
      final: true
    - do: Install a compiler version that the message or your CUDA release accepts, select it with `CC` and `CXX`, and build from a clean folder.
      when: {not_text: 'or later compatible compiler|You need C\+\+\d'}
  ask: ['the versions of the compiler, `nvcc` and the framework']
  examples:
    match:
      - '/usr/local/cuda/include/crt/host_config.h:132:2: error: #error -- unsupported GNU version! gcc versions later than 11 are not supported!'
    no_match:
      - 'error: unsupported operand for the vector type'

- id: header-not-found
  kind: build
  title: the compiler cannot find a header file
  signatures:
    - 'fatal error: \W?(?P<header>[\w/.+-]+\.(?:h|hpp|hh|cuh|inc))\W{1,3}(?:No such file|file not found|没有那个文件)'
    - 'Cannot open include file: \W?(?P<header>[\w/.+-]+)'
    - 'fatal error: [\w/.+-]+: No such file or directory'
    - '无法打开包括文件'
    - 'fatal error:(?P<header>[\w/.+-]+\.(?:h|hpp|cuh)): No such file'
  steps:
    - do: Install the Python headers for your version (`apt-get install python3-dev`), and check the Python include folder in the build settings.
      when: {text: 'Python\.h\W{1,3}(?:No such|file not)|pyconfig\.h\W{1,3}No such', not_os: [windows, macos]}
      final: true
    - do: Install `libhdf5-dev`, and add `/usr/include/hdf5/serial` to the include folders (`INCLUDE_DIRS`) and `/usr/lib/x86_64-linux-gnu/hdf5/serial` to the library folders.
      when: {text: 'hdf5\.h\W{1,3}(?:No such|file not)', not_os: [windows, macos]}
      final: true
    - do: Add the folder that `numpy.get_include()` prints to the build's include folders.
      when: {text: 'numpy/\w+\.h\W{1,3}(?:No such|file not)'}
      final: true
    - do: 'Generate the header: in Caffe''s root, run `protoc src/caffe/proto/caffe.proto --cpp_out=.`, and copy `caffe.pb.h` into `include/caffe/proto/`.'
      when: {text: 'caffe\.pb\.h\W{1,3}(?:No such|file not)'}
      final: true
    - do: 'Install the development package that has the header: `libgflags-dev`, `libgoogle-glog-dev`, `liblmdb-dev` or `libleveldb-dev`, and `libopenblas-dev` for `cblas.h`. If it is installed, add its folder to the include path.'
      when: {text: '(?:gflags/gflags|glog/logging|lmdb|leveldb/db|cblas)\.h\W{1,3}(?:No such|file not)', not_os: [windows, macos]}
      final: true
    - do: Install `libopencv-dev`. OpenCV 4 keeps its headers in `/usr/include/opencv4`, so add that folder, or use `pkg-config opencv4` in the Makefile.
      when: {text: 'opencv2?/[\w/]{1,60}\.h(?:pp)?\W{1,3}(?:No such|file not)', not_os: [windows, macos]}
      final: true
    - do: Run `apt-get install libboost-all-dev`, or add your Boost folder to the include path.
      when: {text: 'boost/[\w/]{1,60}\.hpp\W{1,3}(?:No such|file not)', not_os: [windows, macos]}
      final: true
    - do: Install `libeigen3-dev`, and add `/usr/include/eigen3` to the include path.
      when: {text: 'Eigen/\w{1,20}\W{1,3}(?:No such|file not)', not_os: [windows, macos]}
      final: true
    - do: Add the folder that `tf.sysconfig.get_include()` prints to the compile command with `-I`, and on TensorFlow 1.4 its `external/nsync/public` too.
      when: {text: 'nsync_cv\.h\W{1,3}No such|tensorflow/core/framework/op\w{0,8}\.h\W{1,3}No such'}
      final: true
    - do: '`torch/extension.h` needs PyTorch 1.0 or later. Upgrade torch, and build through `setup.py`, which sets the include path.'
      when: {text: 'torch/extension\.h\W{1,3}No such'}
      topic: torch-version
      final: true
    - do: That header exists only on Linux and macOS. Build under WSL, or use a Windows port of the project.
      when: {text: '\b(?:unistd|sys/time|sys/mman|pthread|dlfcn)\.h.: No such'}
      final: true
    - do: Add the Windows SDK in the Visual Studio Installer, and build from the "x64 Native Tools Command Prompt". {{file}} comes with the SDK, and not with the compiler.
      when: {text: 'include file: .(?P<file>(?:io|stdio|stddef|corecrt|basetsd|windows|assert)\.h)'}
      final: true
    - do: Run `xcode-select --install`, and build with `SDKROOT=$(xcrun --show-sdk-path)`. The compiler does not find the macOS SDK, which holds {{file}}.
      when: {text: 'fatal error: ''(?P<file>(?:stdio|stdlib|string|limits|assert|wchar|math)\.h)'' file not found', not_os: [linux, windows]}
      final: true
    - do: '{{file}} is part of the C library. Reinstall `libc6-dev` and `build-essential`, and unset `CPATH` and `C_INCLUDE_PATH` if you have set them.'
      when: {text: 'fatal error: (?P<file>(?:stdio|stdlib|limits|assert)\.h): No such', not_os: [windows, macos]}
      final: true
    - do: '{{file}} is generated by `protoc` during the build. Check that `protoc --version` works, and build from clean with one job so that it is made first.'
      when: {text: '(?:fatal error|include file): ?\W?(?P<file>[\w/.+-]{1,100}\.pb\.h)'}
      final: true
    - do: If the header belongs to a bundled library, run `git submodule update --init --recursive`. A downloaded ZIP lacks the submodules.
      when: {text: '(?:fatal error|include file): ?\W?(?:[\w.+-]{1,40}/){0,3}(?:third_?party|3rdparty|external|cub|cutlass|glm|pybind11|dmlc|dlpack|mshadow|gtest)/', not_text: 'submodule|--recursive'}
    - do: Search the project and the system for {{file}}. If it is there, add its folder to the include path (`-I`). If not, install its library's development package, or fetch the submodules. If that library is installed without it, the code needs another version of it.
      when: {text: '(?:fatal error|include file): ?\W?(?P<file>[\w/.+-]{1,100})'}
  ask: [build-log, versions]
  examples:
    match:
      - 'src/io.cpp:9:10: fatal error: gflags/gflags.h: No such file or directory'
    no_match:
      - "FileNotFoundError: [Errno 2] No such file or directory: 'model.h5'"

- id: extension-for-older-torch
  kind: build
  title: the extension's source was written for an older PyTorch
  explanation: PyTorch has removed the C++ headers or macros that it uses.
  signatures:
    - 'fatal error: THC?/THC?\w*\.(?:h|cuh): No such file or directory'
    - 'Cannot open include file: .THC?/TH'
    - '(?:AT_CHECK|THCudaCheck|THCCeilDiv|THCState\w{0,60})\W? (?:was not declared in this scope|is undefined)'
    - 'cannot convert .const at::DeprecatedTypeProperties. to .c10::ScalarType'
    - 'no suitable conversion function from .const at::DeprecatedTypeProperties'
  steps:
    - do: Replace `AT_CHECK` with `TORCH_CHECK` in the extension's sources, or build with `"torch<1.5"`.
      when: {text: 'AT_CHECK\W{1,3}(?:was not|is undefined)'}
      final: true
    - do: Replace `tensor.type()` with `tensor.scalar_type()` in the `AT_DISPATCH_...` calls.
      when: {text: 'conver[^\n]{0,40}DeprecatedTypeProperties'}
      final: true
    - do: If you can keep an old environment, build with `"torch<1.11"`. PyTorch 1.11 removed the THC headers that this extension includes.
      when: {text: 'THC'}
      topic: torch-version
    - do: To port the extension, replace `THC/THC.h` with `ATen/cuda/CUDAContext.h` and `ATen/ceil_div.h`, `THCudaCheck` with `C10_CUDA_CHECK`, and `THCCeilDiv` with `at::ceil_div`.
      when: {text: 'THC'}
  ask: [versions]
  examples:
    match:
      - 'csrc/nms.cu:5:10: fatal error: THC/THC.h: No such file or directory'
    no_match:
      - 'src/io.cpp:9:10: fatal error: lmdb.h: No such file or directory'

- id: cmake-package-not-found
  kind: build
  title: CMake cannot find a library that the project needs
  # CMake also says "-- Could NOT find" of optional libraries, and goes on.
  signatures:
    - '(?<!-- )Could NOT find (?P<package>\w+) ?(?:\(missing|: Found unsuitable)'
    - 'Could not find a package configuration file provided by "(?P<package>\w+)"'
    - 'are used in this project, but they are set to NOTFOUND'
    - 'Unable to find the requested Boost libraries'
    - 'was not found in the pkg-config search path'
  steps:
    - do: On macOS, run `brew install libomp` and configure again, since Apple's compiler has no OpenMP.
      when: {text: '(?<!-- )Could NOT find OpenMP', not_os: [linux, windows]}
      final: true
    - do: Upgrade CMake to 3.12.2 or later. Older ones look for `cublas_device`, which CUDA 10 removed.
      when: {text: 'CUDA_cublas_device_LIBRARY'}
      final: true
    - do: Run `apt-get install libatlas-base-dev`, or configure with `-DBLAS=Open` to use OpenBLAS.
      when: {text: '(?<!-- )Could NOT find Atlas', not_os: [windows, macos]}
      final: true
    - do: Run `apt-get install libgflags-dev libgoogle-glog-dev`, delete `CMakeCache.txt` and configure again.
      when: {text: '(?<!-- )Could NOT find (?:GFlags|Glog)', not_os: [windows, macos]}
      final: true
    - do: Run `apt-get install libprotobuf-dev protobuf-compiler`, delete `CMakeCache.txt` and configure again.
      when: {text: '(?<!-- )Could NOT find Protobuf', not_os: [windows, macos]}
      final: true
    - do: Run `apt-get install libhdf5-dev`, delete `CMakeCache.txt` and configure again, outside any conda environment.
      when: {text: '(?<!-- )Could NOT find HDF5', not_os: [windows, macos]}
      final: true
    - do: Run `apt-get install libboost-all-dev` (or set `BOOST_ROOT`), delete `CMakeCache.txt` and configure again.
      when: {text: '(?<!-- )Could NOT find Boost|requested Boost libraries|provided by .boost_', not_os: [windows, macos], not_text: 'Found unsuitable|Detected version of Boost|Boost version: ?1'}
    - do: Pass `-DCMAKE_PREFIX_PATH` with the libtorch folder, or with what `torch.utils.cmake_prefix_path` prints.
      when: {text: 'provided by .Torch.'}
      final: true
    - If {{package}} is installed, pass its folder with `-DCMAKE_PREFIX_PATH`. If not, install it with its headers, in the version that the project asks for. Delete `CMakeCache.txt` before configuring again.
    - do: Set {{variable}} to the full path of that library or folder with `-D`, installing it first if it is absent, and delete `CMakeCache.txt` before configuring again.
      when: {text: 'tested correctly in the CMake files:\s{1,8}(?P<variable>\w{3,60})'}
    - do: Install the development package of {{name}}, or add the folder of its `.pc` file to `PKG_CONFIG_PATH`.
      when: {text: 'Package (?P<name>[\w.+-]{1,40}) was not found in the pkg-config'}
  ask: [build-log, versions]
  link: https://cmake.org/cmake/help/latest/command/find_package.html
  examples:
    match:
      - 'CMake Error at FindPackageHandleStandardArgs.cmake:230 (message): Could NOT find HDF5 (missing: HDF5_LIBRARIES HDF5_INCLUDE_DIRS)'
    no_match:
      - 'FileNotFoundError: Could not find the file config.json'

- id: link-failed
  kind: build
  title: the linker cannot find a library, or a symbol in one
  signatures:
    - 'undefined reference to'
    - 'ld(?:\.\w+)?: cannot find -l'
    - 'ld: library (?:not found for|\S+ not found)'
    - 'Undefined symbols for architecture'
    - 'symbol\(s\) not found for architecture'
    - 'error LNK\d{4}'
    - 'unresolved external symbol'
    - 'DSO missing from command line'
    - 'ld returned 1 exit status'
    - 'linker command failed with exit code'
    - '未定义的引用'
    - '无法解析的外部符号'
    - 'cannot open (?:input )?file .{1,200}\.lib[''"]'
    - 'unable to open file .{1,200}\.lib[''"]'
    - 'can not be used when making a (?:shared|PIE) object'
    - 'error adding symbols:'
    - 'multiple definition of [`'']'
  symptoms:
    - 'undefined reference to'
  steps:
    - do: Parts of the build were compiled with different CUDA toolkits. Put one toolkit first on `PATH`, and rebuild everything from clean, including bundled libraries.
      when: {text: 'undefined reference to .__cuda(?:Push|Pop|Register)'}
    - do: Add `/usr/lib/x86_64-linux-gnu/hdf5/serial` to the library folders, or link `hdf5_serial` and `hdf5_serial_hl`, their names on Debian and Ubuntu.
      when: {text: 'cannot find -lhdf5'}
      final: true
    - do: Link Boost.Python by the name that your system has, such as `boost_python38` or `boost_python-py35` (see `ls /usr/lib/x86_64-linux-gnu/libboost_python*`).
      when: {text: 'cannot find -lboost_python'}
      final: true
    - do: Link with `-l:libtensorflow_framework.so.1` (`.so.2` for TensorFlow 2), or use the flags from `tf.sysconfig.get_link_flags()`.
      when: {text: 'cannot find -ltensorflow_framework'}
      final: true
    - do: The link line has a `-l` with no name after it. Look for an empty variable, or a stray space or comma, in the list of libraries in the build settings.
      when: {text: 'cannot find -l(?:\s|$)'}
      final: true
    - do: Search the machine for `lib{{library}}*`. If it is there, add its folder with `-L` or `LIBRARY_PATH`. If it has a version suffix or another name, link that name or add a symlink. If it is absent, install its development package or build it first.
      when: {text: 'cannot find -l(?P<library>[\w.+-]{1,60})'}
      final: true
    - do: Link `opencv_imgcodecs`, which holds these functions from OpenCV 3 on. In Caffe, set `OPENCV_VERSION := 3` in `Makefile.config`, and rebuild from clean.
      when: {text: 'undefined reference to .cv::im(?:read|write|decode|encode)'}
      final: true
    - do: A library was built with a newer GCC than the `libstdc++` being linked. Build with that newer `g++`, or reinstall the library for your system. If conda is active, deactivate it.
      when: {text: 'undefined reference to [^\n]{1,200}@(?:GLIBCXX|CXXABI)_'}
      final: true
    - do: A library with these versioned symbols is hidden by another copy, usually Anaconda's. Take conda off `PATH` and `LD_LIBRARY_PATH`, and build from a clean folder.
      when: {text: 'undefined reference to .?\w{1,60}@{1,2}(?:LIBTIFF|XZ|UUID|ZLIB|PNG)'}
      final: true
    - do: These symbols go missing when protobuf or glog was built with another compiler, or is installed twice. Keep one copy (leave conda off `PATH`), built with your GCC, and rebuild from clean.
      when: {text: 'undefined reference to .google::(?:protobuf|base)'}
    - do: Rebuild the static library in the message with `-fPIC` (`-DCMAKE_POSITION_INDEPENDENT_CODE=ON`), or link its shared version.
      when: {text: 'recompile with -fPIC'}
      final: true
    - do: Build all parts with the same compiler and the same `_GLIBCXX_USE_CXX11_ABI`. A missing symbol with `cxx11` in its name points to a mix of the two ABIs.
      when: {text: 'undefined reference.{0,300}cxx11'}
    - do: If the project builds {{file}} itself, fix the first compile error above this one. If it belongs to a dependency, add its folder to the library directories, for the same configuration (Release, x64).
      when: {text: 'LNK1(?:104|181): [^\n\''"“]{0,30}[\''"“](?P<file>[^\''"“”\n]{1,100}\.lib)'}
    - do: Build all parts for the same platform (x64) and configuration (Release), and add the `.lib` that defines the symbol to the linker's inputs.
      when: {text: 'LNK(?:2\d{3}|112\d)'}
    - do: The symbols' names show which library is missing. If it is not on the link line, add it. If it is, rebuild it with the same compiler, C++ runtime (`libc++`) and architecture as the project, and remove any second copy from Homebrew or conda.
      when: {text: 'Undefined symbols for architecture'}
    - do: Link the OpenCV modules that the code uses (`pkg-config --libs opencv`, or `opencv4`) after the object files. If they are linked, check that headers and libraries come from one OpenCV install.
      when: {text: 'undefined reference to .cv::'}
      final: true
    - do: 'Link a complete BLAS and LAPACK: install `libopenblas-dev`, select OpenBLAS in the build settings, and put `-lopenblas` after the object files.'
      when: {text: 'undefined reference to .(?:cblas_\w|[sdcz](?:gemm|gemv|dot|axpy|getrf|gesv)_\W)'}
      final: true
    - do: 'See whether the library that defines {{symbol}} is on the link line. If not, add it after the object files. If it is, it does not match the headers or compiler, often because of a second copy in conda or `/usr/local`: keep one, and rebuild from clean.'
      when: {text: 'undefined reference to .?(?<![A-Za-z_])(?P<symbol>[A-Za-z_][\w:]{2,80})'}
    - do: If conda has its own copy of the library, run `conda deactivate` before you build.
      when: {text: 'conda\w{0,8}/(?:envs/[\w.-]{1,40}/)?lib/lib|-L\S{0,80}conda'}
  ask: [build-log, versions]
  examples:
    match:
      - "main.cpp:(.text+0x1a): undefined reference to `cv::imread(cv::String const&, int)'"
      - '/usr/bin/ld: cannot find -lopencv_core'
    no_match:
      - 'ImportError: ops.so: undefined symbol: _ZN2at5zerosE'

- id: source-does-not-compile
  kind: build
  title: the source does not compile in this setup
  signatures:
    - '\.(?:c|cc|cpp|cxx|cu|cuh|h|hpp):\d+(?::\d+)?: error: (?!\(-?\d|builtin_op_importers|ModelImporter|onnx2trt)'
    - '\.(?:c|cc|cpp|cu|cuh|h|hpp)\(\d+(?:,\d+)?\): error'
    - 'error C\d{4}:'
    - 'was not declared in this scope'
    - 'error: no (?:matching function for call|member named|type named)'
    - 'error: .{1,120} (?:is not a member of|does not name a type|has no member named)'
    - 'errors? detected in the compilation of'
    - 'all warnings being treated as errors'
    - '\[-Werror[=,]'
    - 'error: identifier "\w+" is undefined'
    - 'error: use of undeclared identifier'
  steps:
    - do: Add `#include <float.h>` at the top of the `.cu` file in the error. Newer CUDA toolkits no longer include it for you.
      when: {message: 'identifier "FLT_MAX" is undefined'}
      final: true
    - do: Add the `#include` of the standard header that declares that name to the file in the error, and check that the `-std=` flag is new enough for it.
      when: {text: '(?:is not a member of|no (?:member|type|template) named \S+ in namespace) \W?std\W?(?:\s|;|$)'}
    - do: This is a warning that the build treats as an error. Remove `-Werror` from the compiler flags.
      when: {message: '\[-Werror[=,]|warnings being treated as errors'}
    - do: The code is for OpenCV 3. Build with that, or rename the constants for OpenCV 4, such as `CV_LOAD_IMAGE_COLOR` to `cv::IMREAD_COLOR`.
      when: {text: 'CV_[A-Z_0-9]{1,60}\W{1,3}(?:was not declared|undeclared)|\bIplImage\W{1,3}(?:does not|was not)'}
      final: true
    - do: cuDNN 8 removed what this code uses. Build with cuDNN 7, with cuDNN switched off, or from a fork that supports cuDNN 8.
      when: {text: 'CUDNN_CONVOLUTION_\w{1,12}_(?:PREFER_FASTEST|SPECIFY_WORKSPACE_LIMIT|NO_WORKSPACE)|cudnnGetConvolution\w{1,16}Algorithm\W{1,3}was not'}
      final: true
    - do: The cuDNN headers that the build finds are another version than the code needs. Check `CUDNN_MAJOR` in them, and install the project's version or switch cuDNN off.
      when: {text: 'error:[^\n]{0,80}\bcudnn\w'}
      final: true
    - do: '`protoc` and the protobuf headers are of different versions, often because of conda. Keep one on `PATH`, and rebuild from clean so that the `.pb.h` files are generated again.'
      when: {text: 'generated by an? (?:older|newer) version of protoc|incompatible with your Protocol Buffer'}
      final: true
    - do: Delete the second argument of `SetTotalBytesLimit`, which newer protobuf releases no longer take.
      when: {text: 'error[^\n]{0,200}SetTotalBytesLimit'}
      final: true
    - do: The `.c` file was generated by a Cython that is too old for this Python. Upgrade Cython, delete the generated `.c` and `.cpp` files, and build again.
      when: {text: 'has no member named .(?:exc_type|tp_print|curexc_\w{1,10})|longintrepr\.h'}
      final: true
    - do: If the compile command has no `-std=` flag, add `-std=c++11` or later (`CXXFLAGS` in a Makefile). Older compilers reject lambdas, `nullptr` and `constexpr` without it.
      when: {text: 'error: [^\n]{0,400}<lambda|error: \W{0,3}(?:nullptr|constexpr)\W{1,3}(?:was not|does not)|only available with -std=|is a C\+\+11 extension|error:\s{1,12}expected expression', not_text: '-std=(?:c|gnu)\+\+(?:1|2|0x)\w{0,2} -'}
    - do: Add `noexcept` to the overriding method named in the error, or build with TensorRT 7. TensorRT 8 declares its interface methods `noexcept`.
      when: {text: 'looser (?:throw specifier|exception specification)[^\n]{0,300}nvinfer1'}
      final: true
    - do: The error is in code that calls cuDNN. Compare `CUDNN_MAJOR` in your cuDNN headers with the version that the project asks for, or build once with cuDNN switched off.
      when: {message: 'cudnn[\w-]{0,40}\.(?:h|hpp|cc|cpp|cu)[(:]'}
    - do: Run `git submodule update --init --recursive` and build from clean. The error is in a bundled library, which may be at another commit than this checkout expects.
      when: {message: '(?:third_?party|3rdparty|dmlc|mshadow)/[\w/.-]{1,120}[(:]\d', not_text: 'submodule'}
    - do: If your PyTorch is not the version that the project names, build with that one. PyTorch's C++ interface changes between releases.
      when: {message: '\b(?:at|c10|torch)::|torch/include'}
      topic: torch-version
    - do: The CUDA headers that the build finds lack a name that the code uses. Check `nvcc --version`, and use the toolkit version that the project names.
      when: {text: '\b(?:CUDA|CURAND|CUBLAS|CUSPARSE)_\w{1,60}\W{1,3}(?:was not declared|is undefined)'}
    - do: See whose name or header the first error is about. If a library's (CUDA, cuDNN, OpenCV, the framework), install the version that the project names. If the standard library's, change the compiler version or `-std=` flag. If the project's own, update the checkout and submodules. Rebuild from clean.
  ask: [build-log, versions]
  examples:
    match:
      - "src/io.cpp:76:34: error: 'CV_LOAD_IMAGE_COLOR' was not declared in this scope"
    no_match:
      - "NameError: name 'scope' is not defined"

- id: compiler-ran-out-of-memory
  kind: build
  title: the compiler was killed, most likely for lack of RAM
  explanation: Parallel jobs that compile large C++ or CUDA files can each take several gigabytes.
  signatures:
    - 'internal compiler error: Killed \(program cc1plus\)'
    - 'fatal error: Killed signal terminated program cc1plus'
    - 'cc1plus: out of memory allocating'
    - 'compiler is out of heap space'
  steps:
    - 'Build with fewer jobs: `MAX_JOBS=2` for PyTorch extensions, `make -j2`, or `--jobs=2` for Bazel.'
    - If one job is killed too, give the machine or container more RAM or swap, or install a ready-made build.
  ask: [ram, command]
  examples:
    match:
      - 'c++: fatal error: Killed signal terminated program cc1plus'
    no_match:
      - 'c++: fatal error: no input files'

- id: jit-extension-build-failed
  kind: build
  title: a PyTorch C++ or CUDA extension failed to compile
  explanation: The compiler's own error comes earlier in the output. Other processes may only report that the `.so` file is missing.
  signatures:
    - 'Error building extension '''
    - 'Error compiling objects for extension'
    - 'torch_extensions/\S{1,200}\.so: cannot open shared object file'
    - 'Command ''\[''ninja'', ''-v''.{0,40}\]'' returned non-zero exit status'
    - '''DeepSpeedCPUAdam'' object has no attribute ''ds_opt_adam'''
    - 'Unable to JIT load the \w+ op due to'
  steps:
    - do: Start from the "x64 Native Tools Command Prompt", so that `cl.exe` is on `PATH`, with a CUDA toolkit whose `nvcc --version` matches `torch.version.cuda`.
      when: {os: [windows]}
    - do: Check that `nvcc --version` matches `torch.version.cuda` (set `CUDA_HOME` if not), and that this CUDA supports your GCC. The extension is compiled with your machine's own toolkit.
      when: {not_os: [windows], not_text: 'fatal error|was not declared|Unsupported gpu arch'}
    - do: Delete the cached build (`~/.cache/torch_extensions`, or the project's `build` folder) and run in one process, which shows the compiler's own error.
      when: {not_text: 'fatal error|: error[: ]|error C\d|nvcc fatal'}
      tried: 'torch_extensions'
    - do: 'Upgrade DeepSpeed and build the optimizer while installing: `DS_BUILD_CPU_ADAM=1 DS_BUILD_FUSED_ADAM=1 pip install -U deepspeed --no-cache-dir`.'
      when: {stack: [deepspeed]}
  ask: [build-log, versions]
  link: https://docs.pytorch.org/docs/stable/cpp_extension.html
  examples:
    match:
      - "RuntimeError: Error building extension 'fused_adam'"
      - 'ImportError: /root/.cache/torch_extensions/py310_cu121/cpu_adam/cpu_adam.so: cannot open shared object file: No such file or directory'
    no_match:
      - 'RuntimeError: Error building the data set'

- id: build-file-missing
  kind: build
  title: the package's build looks for a file that its source does not hold
  signatures:
    - 'No such file or directory: u?[''"][^''"]{0,200}[/\\]pip-(?:install|req-build|build|wheel)-'
    - 'error: package directory \S+ does not exist'
    - 'does not appear to contain CMakeLists\.txt'
    - 'does not contain a CMakeLists\.txt file'
    - 'does not appear to be a Python project'
    - 'is not installable\. (?:Neither|File) .setup\.py'
    - 'Makefile[.\w]{0,10}: No such file or directory'
    - 'make(?:\[\d+\])?: (?:\W{1,3} )?\S+\.mk: No such file or directory'
  steps:
    - do: Copy `Makefile.config.example` to `Makefile.config` first.
      when: {text: 'Makefile\.config: No such file'}
    - do: 'Run `pip install` in the folder that holds `setup.py` or `pyproject.toml`. If the project has neither, it is not a package: install its requirements and run it from its folder.'
      when: {text: 'Python project|is not installable'}
      final: true
    - do: Clone the project with `git clone --recursive`, or run `git submodule update --init --recursive`, and build from the folder that its install guide names.
      when: {not_text: 'Makefile\.config: No such file|[/\\]pip-(?:install|req-build|build|wheel)-|Python project|is not installable'}
    - do: If the source came from PyPI, its archive lacks a file that `setup.py` reads. Install from the repository with `pip install git+URL` until the maintainers add it to `MANIFEST.in`.
      when: {text: '[/\\]pip-(?:install|req-build|build|wheel)-'}
  ask: [build-log, command]
  examples:
    match:
      - "FileNotFoundError: [Errno 2] No such file or directory: '/tmp/pip-install-ab12cd/widgets/README.md'"
    no_match:
      - "FileNotFoundError: [Errno 2] No such file or directory: 'data/README.md'"

- id: deepspeed-op-cannot-be-built
  kind: build
  title: DeepSpeed cannot precompile one of its operators
  signatures:
    - 'Unable to pre-compile (?:async_io|sparse_attn|gds|evoformer_attn)'
  steps:
    - do: On Linux, install without `DS_BUILD_OPS=1`, so that operators are built only when used; `async_io` also needs `libaio-dev`. On Windows, set `DS_BUILD_OPS=0`, or use WSL 2.
      final: true
  examples:
    match:
      - 'AssertionError: Unable to pre-compile async_io'
    no_match:
      - 'AssertionError: Unable to compile the model'

- id: arch-list-empty
  kind: build
  title: the extension is built where no GPU is visible
  when: {frames: _get_cuda_arch_flags}
  signatures:
    - 'list index out of range'
  steps:
    - do: Set `TORCH_CUDA_ARCH_LIST` to your card's compute capability before building, as in `TORCH_CUDA_ARCH_LIST="8.6"`. PyTorch cannot detect it in `docker build` or on a login node.
      final: true
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "torch/utils/cpp_extension.py", line 12, in _get_cuda_arch_flags
            arch_list[-1] += '+PTX'
        IndexError: list index out of range
    no_match:
      - 'IndexError: list index out of range'

- id: mujoco-needs-old-cython
  kind: build
  title: mujoco-py does not compile with Cython 3
  signatures:
    - 'CompileError: \S{0,300}cymj\.pyx'
  steps:
    - do: Run `pip install "cython<3"`, and import `mujoco_py` again.
      final: true
  examples:
    match:
      - 'Cython.Compiler.Errors.CompileError: mujoco_py/cymj.pyx'
    no_match:
      - 'Cython.Compiler.Errors.CompileError: pycocotools/_mask.pyx'

- id: old-gym-cannot-be-built
  kind: build
  title: gym 0.21 and older do not install with current build tools
  signatures:
    - 'error in gym setup command: ''extras_require'' must be a dictionary'
  steps:
    - do: Run `pip install "pip<24.1" setuptools==65.5.0 wheel==0.38.4`, and then install gym again.
      final: true
  examples:
    match:
      - 'error in gym setup command: ''extras_require'' must be a dictionary whose values are strings'
    no_match:
      - 'error in maze setup command: ''install_requires'' must be a string'

- id: pyyaml-needs-old-cython
  kind: build
  title: this PyYAML does not build with Cython 3
  signatures:
    - 'AttributeError: (?:''build_ext'' object has no attribute '')?cython_sources'
  steps:
    - do: Use `"pyyaml>=6.0.1"`, or 5.3.1 where 6 is not allowed. For 5.4, run `pip install "cython<3" wheel` and then install it with `--no-build-isolation`.
      final: true
  examples:
    match:
      - 'AttributeError: cython_sources'
    no_match:
      - 'AttributeError: sources'

- id: stylegan-compiler-not-found
  kind: build
  title: StyleGAN does not find Visual Studio's compiler
  signatures:
    - 'Could not find MSVC/GCC/CLANG installation on this computer'
  steps:
    - do: Install Visual Studio's C++ build tools, and add the folder that holds `cl.exe` to the search paths in `custom_ops.py`. It lists only a few versions and editions.
      final: true
  examples:
    match:
      - 'RuntimeError: Could not find MSVC/GCC/CLANG installation on this computer.'
    no_match:
      - 'RuntimeError: Could not find a CUDA installation on this computer.'
