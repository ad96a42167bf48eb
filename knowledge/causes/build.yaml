- id: build-failed
  kind: build
  title: compiling or installing native code failed
  explanation: The line that matters is usually the first error in the build log.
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
    - do: Delete the build folder and build again, with the compiler and library versions that the project's install guide names.
      tried: 'clean build|make clean|(?:delet|remov)\w{1,12} (?:the )?build'
    - Build with one job and verbose output, and start from the first error.
    - do: Update the checkout and its submodules, since a newer commit may support your tools.
      when: {not_text: '(?:latest|newest|current) (?:code|commit|master|main|version|release)|(?:after|since) (?:a |the |I )?(?:git pull|pull|updat|upgrad)|recent (?:update|commit)|最新'}
      tried: 'latest (?:version|master|main|commit|code)|git pull'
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
    - Run `python -m pip install --upgrade pip setuptools wheel`, and try again.
    - Use a Python version that the package has wheels for (an old pin needs an old Python), or a newer release of the package.
    - do: If the package compiles against torch, install torch first and add `--no-build-isolation`.
      when: {stack: [torch, flash-attn, deepspeed, detectron2, mmcv]}
    - Otherwise rerun with `pip install -v`, and install the compiler or library that the first error names.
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
    - do: Install Visual Studio Build Tools with "Desktop development with C++", and build from the "x64 Native Tools Command Prompt".
      when: {text: 'Visual C\+\+|Visual Studio|vcvarsall|cl\.exe|''cl''|\b[C-F]:\\'}
    - do: Install the compiler and tools, on Debian or Ubuntu with `apt-get install build-essential cmake`. `gcc` and `g++` must be the same version.
      when: {not_os: [windows, macos], not_text: 'Visual C\+\+|vcvarsall|cl\.exe|Ninja is required|xcrun'}
    - do: Run `xcode-select --install`.
      when: {text: 'xcrun|macOS|OS ?X|darwin'}
    - do: If `CC` or `CXX` is set, check that it points to a compiler that exists. Then delete the build folder and build again.
      when: {not_text: 'Ninja is required'}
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
    - Check `nvcc --version`. If it is missing, install the CUDA toolkit in the version that your framework was built for.
    - do: Point the build at it, as in `export CUDA_HOME=/usr/local/cuda PATH=/usr/local/cuda/bin:$PATH`, then delete the build folder and build again.
      when: {not_os: [windows]}
      tried: 'export CUDA_HOME'
    - do: Set `CUDA_PATH` to the toolkit's folder, then delete the build folder and build again.
      when: {os: [windows]}
    - do: cuDNN is a separate install. Add its `include` and `lib` folders to the build, or switch cuDNN off.
      when: {text: 'cudnn\.h|-lcudnn'}
    - do: For `-lcuda`, add the toolkit's `lib64/stubs` folder to `LIBRARY_PATH`.
      when: {text: 'cannot find -lcuda\b'}
    - do: Use a `devel` image. The `runtime` images have no compiler.
      when: {stack: [docker, kubernetes]}
    - do: On a cluster, load the CUDA module (see `module avail cuda`) in the job script.
      when: {stack: [slurm, lsf]}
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
    - Compare `nvcc --version` with `python -c "import torch; print(torch.version.cuda)"`.
    - Install the toolkit of that version, set `CUDA_HOME` to it and put its `bin` first on `PATH`. Or install the torch build for the toolkit that you have.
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
    - 'Build only for your own GPU: remove the other `-gencode` entries from the Makefile, or set the architecture list in CMake. `nvidia-smi --query-gpu=compute_cap --format=csv` shows yours.'
    - do: For a PyTorch extension, set that list with `TORCH_CUDA_ARCH_LIST`, as in `TORCH_CUDA_ARCH_LIST="8.6"`.
      when: {stack: [torch]}
    - "If the rejected architecture is your GPU's, use a toolkit that has it: `compute_80` needs CUDA 11.0, `compute_86` 11.1, `compute_89` and `compute_90` 11.8, `compute_120` 12.8. CUDA 12 dropped `compute_35` and `compute_37`, and CUDA 13 everything before `compute_75`. Check `which nvcc`, as another one may come first."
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
    - Install a compiler version that the message, or your CUDA release's install guide, accepts.
    - do: Select it for the build, as in `export CC=gcc-11 CXX=g++-11` with that version's number (for nvcc, `-ccbin`). Then delete the build folder and build again.
      when: {not_os: [windows]}
    - do: If the build files set an older `-std=c++..` than the message asks for, raise it.
      when: {text: 'support for the ISO C'}
  ask: ['the versions of the compiler, `nvcc` and the framework']
  examples:
    match:
      - '/usr/local/cuda/include/crt/host_config.h:132:2: error: #error -- unsupported GNU version! gcc versions later than 11 are not supported!'
    no_match:
      - 'error: unsupported operand for the vector type'

- id: header-not-found
  kind: build
  title: the compiler cannot find a header file
  explanation: The header {{header}} is not on the include path.
  signatures:
    - 'fatal error: \W?(?P<header>[\w/.+-]+\.(?:h|hpp|hh|cuh|inc))\W{1,3}(?:No such file|file not found|没有那个文件)'
    - 'Cannot open include file: \W?(?P<header>[\w/.+-]+)'
    - 'fatal error: [\w/.+-]+: No such file or directory'
    - '无法打开包括文件'
    - 'fatal error:(?P<header>[\w/.+-]+\.(?:h|hpp|cuh)): No such file'
  steps:
    - do: Install the Python headers for your version, as in `apt-get install python3-dev`.
      when: {text: 'Python\.h\W{1,3}(?:No such|file not)'}
    - do: On Debian and Ubuntu, install `libhdf5-dev`, and add `/usr/include/hdf5/serial` to the include folders and `/usr/lib/x86_64-linux-gnu/hdf5/serial` to the library folders.
      when: {text: 'hdf5\.h\W{1,3}(?:No such|file not)'}
    - do: Add `numpy.get_include()` to the extension's include folders.
      when: {text: 'numpy/\w+\.h\W{1,3}(?:No such|file not)'}
    - do: If the header belongs to a library, install its development package (`-dev` or `-devel`), or add the folder that holds it to the include path.
      when: {not_text: '(?:Python|hdf5|numpy/\w+)\.h\W{1,3}(?:No such|file not)'}
    - do: If it belongs to the project, run `git submodule update --init --recursive`, and any step that generates sources, then build from a clean folder.
      when: {not_text: '(?:Python|hdf5|numpy/\w+)\.h\W{1,3}(?:No such|file not)'}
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
    - do: Replace `AT_CHECK` with `TORCH_CHECK`.
      when: {text: 'AT_CHECK'}
    - do: Replace `tensor.type()` with `tensor.scalar_type()` in the `AT_DISPATCH_...` calls.
      when: {text: 'DeprecatedTypeProperties'}
    - do: THC went away in PyTorch 1.11. Include `ATen/cuda/CUDAContext.h` and `ATen/ceil_div.h` in its place, and use `C10_CUDA_CHECK` for `THCudaCheck` and `at::ceil_div` for `THCCeilDiv`.
      when: {text: 'THC'}
    - Check whether the project has a newer branch, or whether `torchvision.ops` now has the same operator.
    - Or build with the PyTorch version that the project names.
  ask: [versions]
  examples:
    match:
      - 'csrc/nms.cu:5:10: fatal error: THC/THC.h: No such file or directory'
    no_match:
      - 'src/io.cpp:9:10: fatal error: lmdb.h: No such file or directory'

- id: cmake-package-not-found
  kind: build
  title: CMake cannot find a library that the project needs
  signatures:
    - 'Could NOT find (?P<package>\w+) ?(?:\(missing|: Found unsuitable)'
    - 'Could not find a package configuration file provided by "(?P<package>\w+)"'
    - 'are used in this project, but they are set to NOTFOUND'
    - 'Unable to find the requested Boost libraries'
    - 'was not found in the pkg-config search path'
  steps:
    - Install the development package of the library that the message names (`-dev` or `-devel`), in the version that the project asks for.
    - If it is installed in another place, pass `-DCMAKE_PREFIX_PATH=/its/prefix`.
    - Delete `CMakeCache.txt` before configuring again, since CMake keeps the results of its earlier search.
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
    - do: A symbol with `cxx11` in its name points to a mix of C++ ABIs. Build all parts with the same compiler and the same `_GLIBCXX_USE_CXX11_ABI`.
      when: {text: 'undefined reference.{0,300}cxx11'}
    - Find the library that the message is about, and check that it is installed with its development files and is on the link line (`-l` and `-L`, or `target_link_libraries`).
    - do: Make sure that the headers and the library come from the same install, and build from a clean folder.
      when: {not_text: 'cannot find -l'}
    - do: If conda has its own copy of the library, run `conda deactivate` before you build.
      when: {stack: [conda]}
    - do: Check that all parts are built for the same platform (x64) and configuration (Release or Debug).
      when: {text: 'LNK\d{4}'}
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
  explanation: If the same code builds for others, the compiler, a library's headers or a build option probably differs from theirs.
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
    - do: Add the `#include` of the standard header that declares that name to the file in the error, and check that the `-std=` flag is new enough for it.
      when: {text: '(?:is not a member of|no (?:member|type|template) named \S+ in namespace) \W?std\W?(?:\s|;|$)'}
    - do: This is a warning that the build treats as an error. Remove `-Werror` from the compiler flags.
      when: {text: '\[-Werror[=,]|warnings being treated as errors'}
    - do: OpenCV 4 renamed the `CV_*` constants, such as `CV_LOAD_IMAGE_COLOR` to `cv::IMREAD_COLOR`. Rename them, or build with OpenCV 3.
      when: {text: 'CV_[A-Z_]{1,60}\W{1,3}(?:was not declared|undeclared)'}
    - Build with the compiler and library versions that the project's install guide names.
    - Try the newest commit, or the last release if you are on it already, and build from a clean folder.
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
    - Give the machine or container more memory or swap, or install a ready-made build.
  ask: [ram, command]
  examples:
    match:
      - 'c++: fatal error: Killed signal terminated program cc1plus'
    no_match:
      - 'c++: fatal error: no input files'

- id: jit-extension-build-failed
  kind: build
  title: a PyTorch extension failed to compile when it was first used
  explanation: The compiler's own error comes earlier in the output. Other processes may only report that the `.so` file is missing.
  signatures:
    - 'Error building extension '''
    - 'Error compiling objects for extension'
    - 'torch_extensions/\S{1,200}\.so: cannot open shared object file'
    - 'Command ''\[''ninja'', ''-v''.{0,40}\]'' returned non-zero exit status'
    - '''DeepSpeedCPUAdam'' object has no attribute ''ds_opt_adam'''
    - 'Unable to JIT load the \w+ op due to'
  steps:
    - do: Delete the cached build (`~/.cache/torch_extensions`, or the project's `build` folder), run again in one process, and read the first compiler error.
      tried: 'torch_extensions'
    - Check that `nvcc --version` matches `torch.version.cuda`, and that `ninja` and a C++ compiler that this CUDA supports are on `PATH`.
    - do: Run `ds_report` to see what DeepSpeed can build here, and try its latest release. `DS_BUILD_CPU_ADAM=1` or `DS_BUILD_FUSED_ADAM=1` builds the optimizer while pip installs it.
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
  explanation: The source archive or checkout is incomplete, or the build was started from the wrong folder.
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
    - do: Clone the project with `git clone --recursive`, or run `git submodule update --init --recursive`, and build from the folder that its install guide names.
      when: {not_text: 'Makefile\.config: No such file'}
    - do: If pip downloaded the source, upgrade pip and setuptools and try another release of that package.
      when: {text: 'pip[- ]install|pip-(?:req-)?build'}
  ask: [build-log, command]
  examples:
    match:
      - "FileNotFoundError: [Errno 2] No such file or directory: '/tmp/pip-install-ab12cd/widgets/README.md'"
    no_match:
      - "FileNotFoundError: [Errno 2] No such file or directory: 'data/README.md'"
