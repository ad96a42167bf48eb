- id: native-crash
  kind: native-crash
  default: true
  broad: true
  title: the process died in native code
  signatures:
    - 'Fatal Python error: (?!init_|Py_Initialize|initfsencoding)'
    - 'Windows fatal exception'
    - '\bSIGTRAP\b'
    - 'exit (?:code|status) (?:-107374\d{4}|322122\d{4})'
    - 'Windows Error 0xe06d7363'
    - 'pure virtual method called'
    - 'stack smashing detected'
    - 'buffer overflow detected'
    - '^(?=\S+: \S+:\d+: ).*: Assertion .(?!0. failed).{1,200} failed\.'
    - 'Inconsistency detected by ld\.so'
    - 'exception: stack overflow'
    - '0xC00000FD'
    - '0xC0000409'
    - 'libprotobuf FATAL(?!.{0,300}(?:version|already exists|GeneratedDatabase))'
    - 'terminate called after throwing an instance of ''std::(?:system_error|length_error|out_of_range|logic_error|bad_function_call)'''
    - 'EXC_(?:CRASH|BREAKPOINT)'
  symptoms:
    - '(?<!\()core.?dump'
    - '\b322122\d{4}\b'
    - 'crash(?:es|ed)? in \w+\.(?:dll|so)\b'
    - 'has stopped working'
    - '(?:python|program|process|interpreter|app) (?:just )?(?:crashe[sd]|exits|quits|dies) (?:silently|without (?:any |an )?(?:error|traceback|message))'
    - '闪退'
    - '已停止工作'
    - '\b(?:matlab|python|interpreter|jvm|unity|rstudio|\w+\.exe) (?:just |always |itself )?(?:crash(?:es|ed)?|quit unexpectedly)\b'
    - '\bcaus\w+ (?:the )?(?:whole |entire )?(?:python|interpreter|matlab|jvm) to crash'
    - '\bcore\.\d{3,}'
    - '出 ?core'
  steps:
    - do: If it runs on a GPU, check that the cuDNN DLLs and `zlibwapi.dll` are on `PATH`, and try half of {{batch_size}}. Exit code 0xC0000409 often means a missing library or full memory.
      when: {text: '0xC0000409|1073740791', stack: [tensorflow, keras, torch, paddle]}
    - do: Look for recursion that is very deep or endless, above all after a raised `sys.setrecursionlimit`. This exit code means that the stack overflowed.
      when: {text: '0xC00000FD|exception: stack overflow'}
      final: true
    - do: Run it from a terminal with `python -X faulthandler` to see the line that crashes. If that is an import, reinstall that package in the version that the project lists; if it is a training step, try a smaller batch and no loader workers.
      when: {text: 'python|\.py\b', not_stack: [darknet], not_text: 'Fatal Python error|Windows fatal exception|Traceback \(most|Check failed|\[bt\] \(|\.bin\b|\.exe\b|android|make (?:run)?test|DataLoader worker'}
      tried: 'faulthandler'
      topic: faulthandler
    - do: Get the native stack with `gdb -ex run -ex bt --args` followed by your command. Its top frames name the library.
      when: {not_os: [windows, macos], not_text: 'android|DataLoader worker|pthread_create|Fatal Python error|\n#[01] +0x[0-9a-f]+ in |@ +0x[0-9a-f]{6}|=== Backtrace|\[bt\] \(|C\+\+ Traceback'}
      tried: '\bgdb\b'
      topic: native-stack
    - do: If your packages are not the versions that the project lists, install those in a fresh environment. Compiled packages that were built against different versions can crash in this way.
      when: {not_text: 'DataLoader worker|pthread_create|stack overflow|0xC00000FD|Assertion .[^l]', text: '\bimport\w{0,3} |ld\.so|libprotobuf|pure virtual|pip3? install'}
      topic: requirements
  ask: [command, versions]
  examples:
    match:
      - 'Process finished with exit code -1073740791 (0xC0000409)'
    no_match:
      - 'Segmentation fault (core dumped)'

- id: native-abort
  kind: native-crash
  broad: true
  title: a native library aborted the process
  explanation: Exit code 134 or -6 is SIGABRT. A library gave up on purpose, after a failed check or an exception that nothing caught.
  signatures:
    - '^(?:Aborted|Abandon|Abortado|Abgebrochen)(?: \([^)]+\))?\W{0,2}$'
    - '\b\d+ Aborted\b'
    - 'Abort trap: 6'
    - 'zsh: abort'
    - '\bSIGABRT\b'
    - 'exit(?:ed)?(?: with)?(?: exit)? ?(?:code|status)\W{0,4}(?:134|-6)\b'
    - 'return ?code\W{0,4}(?:134|-6)\b'
    - 'terminate called (?:without an active exception|recursively)'
    - '^已放弃'
  when: {not_text: 'Check failed|terminate called after|what\(\):|Traceback \(most|Error:|\bF\d{4} \d\d:|Tcl_AsyncDelete'}
  steps:
    - do: Run it again with `PYTHONFAULTHANDLER=1` set, which prints the Python line that was running.
      when: {text: 'python|\.py\b', not_text: 'Fatal Python error'}
      tried: 'faulthandler'
      topic: faulthandler
    - do: Get the native stack with `gdb -ex run -ex bt --args` followed by your command. Its top frames name the library.
      when: {not_os: [windows, macos], not_text: '\n#[01] +0x[0-9a-f]+ in |@ +0x[0-9a-f]{6}|=== Backtrace|\[bt\] \(|C\+\+ Traceback'}
      tried: '\bgdb\b'
      topic: native-stack
    - do: If your packages are not the versions that the project lists, install those in a fresh environment. Compiled packages that were built against different versions can crash in this way.
      when: {text: '\bimport\w{0,3} |pip3? install', not_text: 'invalid pointer|double free'}
      topic: requirements
  ask: [command, versions]
  examples:
    match:
      - 'Aborted (core dumped)'
    no_match:
      - "F0201 10:12:44.120031 911 io.cpp:36] Check failed: fd != -1 (-1 vs. -1) File not found: net.prototxt\nAborted (core dumped)"

- id: segmentation-fault
  kind: native-crash
  title: compiled code crashed on a bad memory access
  explanation: Exit code 139 or -11 is SIGSEGV, a fault inside native code. In itself it does not show that memory ran out.
  signatures:
    - '(?<!Unexpected )(?<!killed by signal: )Segmentation fault'
    - '(?<!due to )\bSIGSEGV\b'
    - 'exit(?:ed)?(?: with)?(?: exit)? ?(?:code|status)\W{0,4}(?:139|-11)\b'
    - 'return ?code\W{0,4}(?:139|-11)\b'
    - '(?:exited on|Caught|Fatal|received) signal 11\b'
    - 'segfault at [0-9a-f]+ ip'
    - 'general protection (?:fault )?ip:'
    - 'EXC_BAD_ACCESS'
    - '段错误'
    - 'Segmentation violation'
    - 'Speicherzugriffsfehler'
    - 'Erreur de segmentation'
    - 'Violación de segmento'
    - 'Ошибка сегментирования'
  symptoms:
    - 'segmentation.?fault'
    - '\bseg.?fault'
    - '\bsege?ment (?:fault|error)'
    - 'sigsegv'
    - '段错误'
    - '\bsegv\b'
    - '\bseg\w{0,9} (?:de)?fault\b(?<!seg default)'
    - '\bsegm\w{0,9} (?:falut|faul|fualt|violation)\b'
  steps:
    - do: Turn off CUDA graphs with {{sglang_no_cuda_graphs}}. If that works, a kernel fails during their capture.
      when: {stack: [sglang], text: 'captur\w{1,12} (?:\w+ ){0,2}cuda.?graph|Capturing batches'}
      tried: 'disable.(?:decode.)?cuda.graph'
    - do: Turn off CUDA graphs with `--enforce-eager`. If that works, a kernel fails during their capture.
      when: {stack: [vllm], not_stack: [sglang], text: 'captur\w{1,12} (?:\w+ ){0,2}cuda.?graph'}
      tried: 'enforce.eager'
    - do: Turn off CPU offload. If that cures it, clear `~/.cache/torch_extensions` so that DeepSpeed rebuilds its CPU Adam op.
      when: {stack: [deepspeed], text: 'offload|cpu_?adam'}
    - do: If you use TensorFlow 1.14, rebuild the custom ops with g++ 4.8 and the flags from `tf.sysconfig.get_compile_flags()`, or go back to 1.13. Ops from a newer g++ crash when first called.
      when: {text: 'tf_ops|load_op_library|tf_\w{1,20}_so\.so', stack: [tensorflow, tf1]}
    - do: Rebuild the project's compiled extension against the installed framework and CUDA, with GCC 5 or later. Delete its `build/` folder and old `.so` files first.
      when: {stack: [custom-op], not_text: 'cpu_?adam|offload|\bapex\b'}
      tried: 'rebuil|recompil|re-compil'
    - do: Run it with `python -X faulthandler` to see the line that crashes. At an import, change the import order or install the project's versions; in a compiled extension, rebuild that; in loading data or a step, use no workers and a smaller batch.
      when: {not_stack: [caffe], not_text: 'Fatal Python error|check_model|android|most recent call first|faulthandler|\./darknet|darknet\.exe|\n#[01] +0x[0-9a-f]+ in |\[bt\] \(|Exception Type: ', text: 'python|\.py\b|torch|tensorflow|keras|paddle|train|demo'}
      tried: 'faulthandler'
      topic: faulthandler
    - do: Rebuild the project's compiled extensions from clean with GCC 5 or later. Those that GCC 4.8 builds are not compatible with PyTorch's binaries, and crash when called.
      when: {text: '(?:gcc|g\+\+)[^\n\d]{0,20}4\.[4-8]\b', not_stack: [tensorflow, tf1, caffe, mxnet, paddle, darknet, custom-op], not_text: '\[GCC 4'}
    - do: If it crashes in `onnx.checker` or shape inference, put `import onnx` before `import torch`, or upgrade both. onnx 1.6 crashes when PyTorch was imported first.
      when: {text: 'check_model|infer_shapes', stack: [torch]}
    - do: If it crashes only on several GPUs, install an NCCL 2 release that is built for your CUDA version. Only the multi-GPU path uses NCCL.
      when: {text: '(?:works?|runs?|fine|ok|success\w{0,5})\b[^.\n]{0,30}(?:single|one|1)[ -]gpu|(?:single|one|1)[ -]gpu[^.\n]{0,30}\b(?:works?|fine|ok)\b|单卡'}
    - do: Run on one GPU with `CUDA_VISIBLE_DEVICES=0`. If that works, the fault is in the multi-GPU path, so check the NCCL or MPI version.
      when: {settings: {gpus: '>1'}}
      tried: '(?:one|single|1) gpu|单卡'
      topic: one-gpu
    - do: If you use several GPUs or processes, run on just one (`CUDA_VISIBLE_DEVICES=0`), to rule out NCCL and MPI.
      when: {stack: [data-parallel, ddp, torchrun, horovod, caffe2], not_settings: {gpus: '>0'}}
      tried: '(?:one|single|1) gpu|单卡'
      topic: one-gpu
    - do: Run the tests on one GPU, with `CUDA_VISIBLE_DEVICES=0`. On a machine with several, the solver tests also take the multi-GPU path.
      when: {stack: [caffe], text: 'SolverTest'}
      topic: one-gpu
    - do: Check the paths in the `.data` file, that every label is inside its image, and that `classes` and `filters` in the cfg file agree.
      when: {stack: [darknet], not_stack: [torch]}
    - do: Check that the ROCm build supports your card, and that `HSA_OVERRIDE_GFX_VERSION` is unset or fits it. Hide an integrated GPU with `HIP_VISIBLE_DEVICES`.
      when: {stack: [rocm], not_text: '\bMI ?[23]\d\d'}
    - do: See which library the crash's innermost frames are in, and reinstall or rebuild it in a fresh environment with the versions that the project lists. If it still crashes on valid input, try another release of that library.
      when: {not_stack: [darknet, caffe, rocm], not_text: 'android', text: 'Fatal Python error|most recent call first|#[01] +0x[0-9a-f]+ in |\[bt\] \(|Exception Type: |C\+\+ Traceback|stack trace'}
      topic: requirements
    - do: See whether the stock example crashes too. If it does, rebuild from clean, and check with `ldd` that the program loads the cuDNN, OpenCV and protobuf that it was built with; if not, check your data lists, labels and model file.
      when: {stack: [darknet, caffe], not_stack: [torch], not_text: 'SolverTest|total of 0 images'}
    - do: Get the native stack with `gdb -ex run -ex bt --args` followed by your command. Its top frames name the library.
      when: {not_os: [windows, macos], not_stack: [custom-op, rocm, deepspeed], not_text: 'android|\bgdb\b|python|\.py\b|\n#[01] +0x[0-9a-f]+ in |@ +0x[0-9a-f]{6}|=== Backtrace|\[bt\] \(|C\+\+ Traceback'}
      tried: '\bgdb\b'
      topic: native-stack
    - do: Resolve the addresses in the tombstone with `ndk-stack`, and try once without any hardware delegate.
      when: {text: 'android'}
  ask: [command, versions]
  link: https://docs.python.org/3/library/faulthandler.html
  examples:
    match:
      - 'Segmentation fault (core dumped)'
      - 'Process finished with exit code 139'
      - 'FatalError: `Segmentation fault` is detected by the operating system.'
      - 'The demo segfaults as soon as the model is loaded.'
    no_match:
      - 'Process finished with exit code 137'

- id: crop-larger-than-frame
  kind: native-crash
  title: the crop is larger than the scaled frame
  explanation: A native reader that crops outside the frame dies with SIGSEGV (exit code 139). Nothing here shows that memory ran out.
  signatures:
    - 'Segmentation fault'
    - '\bSIGSEGV\b'
    - 'exit(?:ed)?(?: with)?(?: exit)? ?(?:code|status)\W{0,4}(?:139|-11)\b'
  symptoms:
    - 'segmentation.?fault'
    - '\bseg.?fault'
  when: {findings: [crop-exceeds-scale]}
  steps:
    - do: Make the crop no larger than the shortest side after scaling. For example, crop 112 from scales of 128 to 160, or 224 from 256 to 320.
      topic: crop-exceeds-scale
    - do: Run on one GPU with `CUDA_VISIBLE_DEVICES=0`, to rule out the multi-GPU path.
      tried: '(?:one|single|1) gpu|单卡'
      topic: one-gpu
    - do: Run it again with `PYTHONFAULTHANDLER=1` set, which prints the Python line that was running.
      tried: 'faulthandler'
      topic: faulthandler
  ask: [command]
  examples:
    match:
      - "Namespace(batch_size=8, crop_size=224, jitter_scales='128,160')\nSegmentation fault (core dumped)"
    no_match:
      - "Namespace(batch_size=8, crop_size=112, jitter_scales='128,160')\nSegmentation fault (core dumped)"

- id: windows-access-violation
  kind: native-crash
  title: native code crashed with an access violation
  explanation: Exit code 0xC0000005 (3221225477 or -1073741819) is the Windows form of a segmentation fault. A DLL touched memory that it does not own.
  signatures:
    - '0xC0000005'
    - '\b3221225477\b'
    - '-1073741819\b'
    - 'exception: access violation'
    - 'Access violation (?:reading|writing) location'
  symptoms:
    - 'access violation'
    - '0xC0000005'
  steps:
    - do: If committed memory in Task Manager nears its limit during the run, enlarge the Windows paging file, and lower {{batch_size}} and {{workers}}.
      when: {text: '(?<!pre)(?<!pre-)train(?!ed)|fine.?tun|backward|训练|微调'}
    - do: Run it from a terminal with `python -X faulthandler`, which prints the Python line that was running and so names the library that crashed.
      when: {text: 'python|\.py\b', not_text: 'Windows fatal exception'}
      tried: 'faulthandler'
      topic: faulthandler
    - Look up the "Faulting module name" in Event Viewer > Windows Logs > Application, and reinstall or update what owns that DLL.
  ask: [command, versions]
  examples:
    match:
      - 'Process finished with exit code -1073741819 (0xC0000005)'
      - "subprocess.CalledProcessError: Command '['python.exe', 'train.py']' returned non-zero exit status 3221225477."
    no_match:
      - 'Process finished with exit code -1073740791 (0xC0000409)'

- id: heap-corruption
  kind: native-crash
  title: native code corrupted the heap
  explanation: The allocator found its own records damaged, so the fault lies in compiled code that ran earlier.
  when: {not_text: 'unexpected EOF, expected'}
  signatures:
    - 'double free or corruption'
    - 'free\(\): (?:invalid|double free|corrupted)'
    - 'malloc\(\): (?:memory corruption|invalid|corrupted|unaligned|unsorted|smallbin|mismatching)'
    - 'realloc\(\): invalid'
    - 'munmap_chunk\(\): invalid pointer'
    - 'malloc_consolidate\(\): '
    - 'corrupted size vs\. prev_size'
    - 'corrupted double-linked list'
    - 'invalid fastbin entry'
    - 'Attempt to free invalid pointer'
    - 'pointer being freed was not allocated'
    - 'Incorrect checksum for freed object'
    - '0xC0000374'
  symptoms:
    - 'double free'
    - 'free\(\): invalid'
    - '(?:heap|memory) corruption'
  steps:
    - do: '`libmirprotobuf` in the backtrace is a second protobuf, loaded through GTK 3. Rebuild OpenCV with GTK 2 (`-DWITH_GTK_2_X=ON`) or without GTK.'
      when: {text: 'libmirprotobuf'}
      final: true
    - See when it aborts. At import or exit, two libraries usually clash, so change the import order, keep one copy of OpenCV and protobuf, and rebuild what you compiled; on one particular input, check that input's size and labels.
    - do: If it aborts at import or at exit, install `libtcmalloc-minimal4` and set `LD_PRELOAD` to its `libtcmalloc_minimal.so.4`. That often gets round two libraries that free each other's memory.
      when: {not_os: [windows, macos], not_text: 'tcmalloc', text: 'Error in .\S{0,80}python[\d.]{0,4}.: (?:free|double free|munmap)'}
    - do: Find the library with `gdb -ex run -ex bt --args` followed by your command, or with `valgrind`.
      when: {not_os: [windows, macos], not_text: '\n#[01] +0x[0-9a-f]+ in |@ +0x[0-9a-f]{6}|=== Backtrace|\[bt\] \(|C\+\+ Traceback'}
      tried: '\bgdb\b|valgrind'
      topic: native-stack
  ask: [command, versions]
  examples:
    match:
      - "free(): invalid pointer\nAborted (core dumped)"
      - "*** Error in `python': double free or corruption (!prev): 0x0000000001c3a2b0 ***"
    no_match:
      - 'Aborted (core dumped)'

- id: illegal-cpu-instruction
  kind: native-crash
  title: a binary uses instructions that this CPU does not have
  explanation: SIGILL usually means that a package was built for a newer CPU (AVX, AVX2) or for another architecture.
  signatures:
    - 'machine doesn.t support AVX, but the installed'
    - '(?<!an )Illegal instruction(?! was encountered)'
    - 'illegal hardware instruction'
    - '\bSIGILL\b'
    - 'exit(?:ed)?(?: with)?(?: exit)? ?(?:code|status)\W{0,4}(?:132|-4)\b'
    - '0xC000001D'
    - '\b3221225501\b'
    - 'was compiled to use \w+ instructions, but these aren.t available'
    - 'built using AVX instructions, which your CPU'
    - '非法指令'
  symptoms:
    - '(?<!an )illegal (?:hardware )?instruction(?! was encountered)'
    - '非法指令'
  steps:
    - do: On Apple silicon, use an arm64 Python. `python -c "import platform; print(platform.machine())"` must not print `x86_64`.
      when: {os: [macos]}
    - do: On a Jetson or another 64-bit ARM board, try `OPENBLAS_CORETYPE=ARMV8`, and use wheels built for that board.
      when: {text: 'jetson|aarch64|raspberry|armv[78]|\btegra'}
    - do: Check for AVX with `grep -c avx /proc/cpuinfo`. TensorFlow's wheels need it since 1.6, so without it use `tensorflow==1.5`, conda's build or one from source.
      when: {stack: [tensorflow, keras], not_os: [macos], not_text: 'jetson|aarch64|raspberry|armv[78]|\btegra|arm64|android'}
      topic: avx
    - do: Check for AVX and AVX2 with `grep -o "avx[^ ]*" /proc/cpuinfo | sort -u`. Prebuilt wheels assume them, so without them install a no-AVX build or compile the framework on this machine.
      when: {not_stack: [tensorflow, keras], not_os: [macos, windows], not_text: 'jetson|aarch64|raspberry|armv[78]|\btegra|arm64|android'}
      topic: avx
    - do: In a virtual machine, set the CPU type to the host's, which stops it from hiding AVX.
      when: {text: 'virtual ?(?:machine|box)|\bvm\b|vmware|qemu|\bkvm\b|proxmox|虚拟机'}
    - do: Run `python -X faulthandler` to see which import crashes, and install a build of that library for your CPU.
      when: {not_text: 'android|Fatal Python error|import \w{1,30}\s{1,4}Illegal'}
      topic: faulthandler
  ask: [the CPU model, versions]
  examples:
    match:
      - "Error: Your machine doesn't support AVX, but the installed PaddlePaddle is avx core"
      - 'Illegal instruction (core dumped)'
    no_match:
      - 'RuntimeError: CUDA error: an illegal instruction was encountered'

- id: bus-error
  kind: native-crash
  title: the process died with a bus error
  explanation: SIGBUS usually means that memory mapped from a file has nothing behind it, because shared memory or the disk is full or the file is cut short.
  signatures:
    - 'Bus error \(core dumped\)'
    - '^\W?Bus error(?:: 10)?\W{0,2}$'
    - '(?:zsh|bash): bus error'
    - 'Fatal Python error: Bus error'
    - 'Signal 7 \(SIGBUS\)'
    - '(?:interrupted by|Fatal|received|with) signal (?:\d+\W{1,3})?SIGBUS'
    - 'Caught signal 7 \(Bus error'
    - 'exit(?:ed)?(?: with)?(?: exit)? ?(?:code|status)\W{0,4}(?:135|-7)\b'
    - 'return ?code\W{0,4}(?:135|-7)\b'
    - '^总线错误'
  symptoms:
    - '(?<!pcie )(?<!unexpected )(?<!signal: )\bbus error'
  steps:
    - do: 'If `df -h /dev/shm` shows shared memory small or full, enlarge it: in Docker, start the container with `--shm-size=8g` or `--ipc=host`.'
      when: {not_os: [macos, windows], not_text: 'raspberry|armv7'}
      tried: 'shm.size|ipc=host'
    - do: Use a build made for this board or chip. On ARM, unaligned access raises the same signal.
      when: {text: 'raspberry|armv7|aarch64|arm64|\bM[1-4] (?:mac|pro|max|chip)'}
    - Check that the weights and data files are complete, and that nothing rewrites or truncates them while they are mapped.
  ask: [shm, command]
  examples:
    match:
      - 'Bus error (core dumped)'
    no_match:
      - 'RuntimeError: DataLoader worker (pid 77) is killed by signal: Bus error.'

- id: native-division-by-zero
  kind: native-crash
  title: native code divided an integer by zero
  explanation: Despite its name, a floating point exception (SIGFPE) is not about NaN.
  signatures:
    - 'Floating point exception'
    - '\bSIGFPE\b'
    - 'Erroneous arithmetic operation'
    - '0xC0000094'
    - 'exit(?:ed)?(?: with)?(?: exit)? ?(?:code|status)\W{0,4}(?:136|-8)\b'
    - '浮点数?例外'
  symptoms:
    - 'floating point exception'
  steps:
    - do: Upgrade PyTorch, or only cuBLAS with `pip install nvidia-cublas-cu12==12.4.5.8`. cuBLAS 12.1 crashes this way on the H20.
      when: {text: '\bH20\b'}
    - do: Check that {{subdivisions}} is no larger than `batch` in the cfg file.
      when: {stack: [darknet]}
    - do: If you use your own data, look for an empty list, sample or label, and for fewer samples than one batch. Native code may divide by such a count.
      when: {not_text: '\bH20\b', text: '(?:own|custom|my) data|数据|train'}
    - do: If you changed the configuration, look for a value that is 0 or rounds down to it, such as a stride, an interval or a batch size divided among devices.
      when: {text: '\.cfg\b|prototxt|config|batch', not_text: '\bH20\b'}
    - do: Run it again with `PYTHONFAULTHANDLER=1` set, which prints the Python line that was running.
      when: {not_stack: [darknet, caffe], not_text: 'Fatal Python error|stack trace: '}
      topic: faulthandler
  ask: [command, config]
  examples:
    match:
      - 'Floating point exception (core dumped)'
    no_match:
      - 'ZeroDivisionError: float division by zero'

- id: notebook-kernel-died
  kind: native-crash
  broad: true
  title: the notebook's kernel died
  explanation: The notebook hides the reason, which is often a crash in a compiled library or RAM running out.
  signatures:
    - 'The kernel (?:for \S+ )?appears to have died'
    - 'The Kernel crashed while executing code'
    - 'Your session crashed for an unknown reason'
    - 'Kernel died,? (?:restarting|while waiting|with exit code)'
    - 'DeadKernelError'
    - 'KernelRestarter: restarting kernel'
  symptoms:
    - '(?<!no )kernel (?:keeps |always |just |has )?(?:died|dies|dying|crashe[sd]|restarts|restarting)'
    - 'dead kernel'
    - 'colab (?:session |runtime )?(?:crashes|crashed|keeps crashing)'
    - '内核[^。\n]{0,4}(?:挂掉|崩溃)'
  steps:
    - do: Run the same code as a script with `python -X faulthandler script.py`. The notebook hides the message that says why its kernel died.
      topic: faulthandler
    - do: Watch RAM while the cell runs. If it fills up just before the kernel dies, lower {{batch_size}} or load less data.
      when: {not_text: '\b(?:I|when|on|while) import'}
  ask: [the cell that was running, versions]
  examples:
    match:
      - 'The kernel appears to have died. It will restart automatically.'
    no_match:
      - 'RuntimeError: CUDA error: no kernel image is available for execution on the device'

- id: tkinter-in-wrong-thread
  kind: native-crash
  title: a Tk window was cleaned up from the wrong thread
  explanation: Matplotlib's default Tk backend is not thread-safe, and aborts the process when another thread frees a figure.
  signatures:
    - 'Tcl_AsyncDelete: async handler deleted by the wrong thread'
  steps:
    - do: Call `matplotlib.use("Agg")` before importing `pyplot`, or set `MPLBACKEND=Agg`, so that plots need no Tk window.
      final: true
  examples:
    match:
      - "Tcl_AsyncDelete: async handler deleted by the wrong thread\nAborted (core dumped)"
    no_match:
      - '_tkinter.TclError: no display name and no $DISPLAY environment variable'

- id: too-many-native-threads
  kind: native-crash
  title: a native library could not start more threads
  signatures:
    - 'Because you tried to allocate too many memory regions'
    - 'blas_thread_init: pthread_create'
    - 'libgomp: Thread creation failed'
    - 'thread constructor failed: Resource temporarily unavailable'
    - 'creation via pthread_create\(\) failed'
    - 'OMP: Error #34'
  steps:
    - Set `OMP_NUM_THREADS=1` and `OPENBLAS_NUM_THREADS=1` before starting.
    - Lower {{workers}}, and create thread pools, sessions and data sets once and not in a loop.
    - Raise the limit that `ulimit -u` shows, or the container's `--pids-limit`.
  ask: [command]
  examples:
    match:
      - 'libgomp: Thread creation failed: Resource temporarily unavailable'
    no_match:
      - 'BlockingIOError: [Errno 11] Resource temporarily unavailable'

- id: metal-assertion-failed
  kind: native-crash
  title: an operation aborted inside Apple's Metal backend
  explanation: Metal ends the process on shapes and types that it cannot handle, even where the same code works on other devices.
  signatures:
    - 'MetalPerformanceShaders\S{0,200}:\d+: failed assertion'
    - 'MPSNDArray.{0,80}failed assertion'
    - 'MTLCommandBuffer.{0,80}failed assertion'
    - 'LLVM ERROR: Failed to infer result type'
  steps:
    - Run the failing stage on the CPU (`device="cpu"`). Apple's MPS backend cannot handle this operation in your version.
    - Update the framework and macOS, since many of these Metal aborts are fixed in later releases.
  ask: [versions]
  examples:
    match:
      - "/AppleInternal/Library/BuildRoots/Sources/MetalPerformanceShaders/MPSCore/Types/MPSNDArray.mm:788: failed assertion `[MPSNDArray initWithDevice:descriptor:] Error: total bytes of NDArray > 2**32'"
    no_match:
      - 'TypeError: Cannot convert a MPS Tensor to float64 dtype'

- id: tensorflow-check-failed
  kind: native-crash
  broad: true
  title: an internal check in TensorFlow aborted the process
  explanation: Some ops stop the whole process on an input that they do not expect, and raise no exception.
  signatures:
    - 'tensorflow/core/(?:framework|kernels|common_runtime)/\S{1,100}\] (?:Check failed|Non-OK-status)(?!.{0,200}(?:cuda|cudnn|gpu))'
  steps:
    - Check the op's inputs against the failed condition. Empty tensors, negative sizes and more than 2^31 elements are the usual triggers.
    - do: Run it again with `python -X faulthandler`, which prints the Python call that made TensorFlow abort.
      topic: faulthandler
  ask: [versions, a short script that shows it]
  examples:
    match:
      - '2023-02-01 10:12:44.120031: F tensorflow/core/framework/tensor_shape.cc:404] Check failed: 0 <= new_num_elements (0 vs. -1)'
    no_match:
      - 'F0201 10:12:44.120031 911 blob.cpp:34] Check failed: shape[i] >= 0 (-1 vs. 0)'
