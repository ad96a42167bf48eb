- id: host-out-of-memory
  kind: host-oom
  default: true
  broad: true
  title: the machine ran out of RAM
  explanation: This is system memory, not GPU memory.
  signatures:
    - 'Not enough memory resources are available'
    - 'Not enough storage is available to (?:process|complete) this'
    - 'java\.lang\.OutOfMemoryError'
    - 'Your session crashed after using all available RAM'
    - 'Your notebook tried to allocate more memory than is available'
    - 'Your system has run out of application memory'
  symptoms:
    - 'out of (?:cpu |system |host |main )?ram\b'
    - 'out of (?:cpu|system|host|main) memory'
    - '\bram\b (?:is |gets |was |becomes )?(?:full|exhausted|runs out|ran out|fills up|overflow)'
    - '(?:uses?|used|using|eats?|consumes?|fills?)(?: up)? all (?:of )?(?:the |my )?(?:available |system )?ram\b'
    - '(?:not enough|insufficient) (?:system |cpu )?ram\b'
    - '\b(?:cpu|ram|host) oom\b'
    - 'exhausts? (?:all |the )?ram\b'
    - '\b(?:system|machine|node|server) (?:runs?|ran|is running) out of memory'
    - 'out of memory[^.\n]{0,12}(?:without (?:a )?gpu|on (?:the )?cpu)'
    - 'memory(?: usage| use| consumption)? (?:will )?keeps? (?:increasing|growing|rising)[^.\n]{0,60}\b(?:killed|crash|dies)'
    - '(?<!gpu)(?<!gpu )内存(?:不足|不够|溢出|耗尽|用完|占满|就?爆)'
    - '爆内存'
    - '(?:run(?:s|ning)?|ran) out of memory[^.\n]{0,50}\b(?:data ?set|preprocess|tokeniz|ram\b)'
    - '\bmemory error\b(?<!gpu memory error)(?<!cuda memory error)(?<!of memory error)'
    - '(?:无法|不能)分配内存'
    - '内存[^。\n，]{0,4}(?:撑爆|爆了|爆掉|吃满|跑满)'
  steps:
    - do: Lower the shuffle `buffer_size`. The buffer holds that many decoded samples in RAM.
      when: {text: 'shuffle[^.\n]{0,40}buffer|buffer.size[^.\n]{0,40}shuffle'}
    - Watch when system RAM fills. If it is while the data is loaded or preprocessed, turn off caching and work on part of it at a time; if it is in the first steps, halve {{batch_size}}; if neither can shrink, add RAM or swap.
    - do: Lower {{workers}}, down to 0 if need be. Each worker can hold its own copy of the data set in RAM.
      when: {not_stack: [darknet, caffe, tensorflow], text: 'worker|loader|epoch'}
      topic: workers
  ask: [ram, command]
  examples:
    match:
      - 'The script stops because the machine runs out of RAM.'
      - 'OSError: [WinError 8] Not enough memory resources are available to process this command'
    no_match:
      - 'RuntimeError: CUDA error: out of memory'

- id: killed-for-memory
  kind: host-oom
  title: the system killed the process, probably because RAM ran out
  explanation: A bare `Killed`, exit code 137 or -9 is SIGKILL, which the kernel sends when system RAM is exhausted. Running out of GPU memory raises an error instead.
  signatures:
    - '^\W{0,3}Killed\W{0,3}$'
    - '^(?:zsh|bash|-bash): killed'
    - '^Killed: 9'
    - '\b\d+\]?\+? Killed(?! by| due| process)\b'
    - '^已杀死'
    - '\b\d+ 已杀死'
    - 'Out of memory: Kill(?:ed)? process'
    - 'invoked oom-killer'
    - 'exit(?:ed)?(?: with)?(?: exit)? ?(?:code|status)\W{0,4}(?:137|-9)\b'
    - 'return ?code\W{0,4}(?:137|-9)\b'
    - 'returned a non-zero code: 137'
    - 'died with <Signals\.SIGKILL'
    - 'interrupted by signal 9'
    - 'Signal 9 \(SIGKILL\) received'
    - 'terminated with signal SIGKILL'
    - 'exited on signal 9\b'
    - 'The exit codes of the workers are \{SIGKILL'
  symptoms:
    - '\b(?:process|training|program|script|job|session|run|it|demo) (?:\w+ )?(?:is|was|gets?|got|being|be|been) (?:\w+ly |just )?["''`]?killed\b(?! by (?:me|the user|signal|slurm|owner))'
    - '\b(?:process|training|program|session) killed\b'
    - '\b(?:says?|shows?|prints?|with|message|error|only|just)\W{1,3}killed\W'
    - 'oom.?kill'
    - 'killed (?:because of|due to|by|for) (?:the )?(?:out.of.memory|oom|memory)'
    - '(?:被|就|任务|程序|进程|显示|提示|出现)\W{0,2}killed'
    - '(?:进程|程序|任务|训练)[^。\n]{0,4}被(?:系统)?(?:杀|kill)'
  steps:
    - do: If RAM use climbs during Darknet training, train without `-map` and with `random=0`, and update Darknet. Some versions leak system RAM, not GPU memory, with these options.
      when: {stack: [darknet]}
    - do: Check that the cfg file in use has the training values (such as `batch=64` and `subdivisions=16`), and not the test-time `batch=1`.
      topic: darknet-test-batch
      when: {findings: [darknet-test-batch]}
    - do: Give Docker more memory (Resources in Docker Desktop, or `--memory`). Exit code 137 means that the container was killed at its RAM limit.
      when: {stack: [docker], not_stack: [kubernetes], text: '\b137\b'}
    - do: Raise `resources.limits.memory` for the pod, which is killed when it passes that much RAM.
      when: {stack: [kubernetes]}
    - do: Ask Slurm for more RAM, such as `--mem=64G`. It kills a job that uses more than it asked for.
      when: {stack: [slurm]}
    - do: Raise `memory=` in `.wslconfig` and run `wsl --shutdown`. WSL gets half of the machine's RAM by default.
      when: {stack: [wsl]}
    - do: If CPU offload is on, turn it off or get more RAM. Offloading Adam takes about 16 bytes of RAM a parameter, and each rank may load its own copy of the model.
      when: {stack: [deepspeed, fsdp]}
    - do: Watch system RAM, not GPU memory, up to the kill. If it fills while the data loads, load less at once or turn off caching; if in a step, lower {{batch_size}}, for evaluation too; if neither can shrink, add RAM or swap.
      when: {not_findings: [darknet-test-batch], not_text: 'docker(?:-compose)? build|returned a non-zero code: 137'}
    - do: Run `sudo dmesg -T | grep -i "out of memory"`, which confirms whether the kernel killed the process for lack of RAM.
      when: {not_os: [windows, macos], not_stack: [colab], not_text: 'out.of.memory|\boom\b|内存'}
      tried: 'dmesg'
    - do: Lower {{workers}}, down to 0 if need be. Each worker can hold its own copy of the data set in RAM.
      when: {not_stack: [tensorflow, keras, caffe, darknet, jax, vllm, sglang], text: 'dataloader|workers|\bepoch'}
      topic: workers
  ask: [dmesg, command, ram]
  examples:
    match:
      - "Epoch 3: 41%\nKilled"
      - 'run.sh: line 7: 20417 Killed python train.py'
      - 'Process finished with exit code 137 (interrupted by signal 9: SIGKILL)'
      - 'After a thousand iterations the process is killed, with no traceback.'
    no_match:
      - 'Process finished with exit code 139 (interrupted by signal 11: SIGSEGV)'

- id: loader-worker-killed
  kind: host-oom
  title: the system killed a loader worker, probably because RAM ran out
  explanation: Each worker holds prefetched batches, and in time its own copy of the data set. This is system RAM, not GPU memory.
  signatures:
    - 'is killed by signal: Killed'
    - 'is killed by signal: 已杀死'
  steps:
    - do: Lower {{workers}}, down to 0 if need be. Each worker holds its own batches in system RAM, and the kernel killed one when that ran out.
      tried: 'workers\W{0,4}(?:to )?0'
      topic: workers
    - do: Give the job more RAM or swap; in a container or under a scheduler, raise its memory limit.
      topic: more-ram
    - do: Halve {{batch_size}}, since every worker keeps several batches ready in RAM.
      topic: batch-size
    - If RAM climbs through the epoch, keep the data set's index in NumPy arrays and not in large Python lists or dicts, which each worker gradually copies.
  ask: [ram, dmesg]
  link: https://docs.pytorch.org/docs/stable/data.html#multi-process-data-loading
  examples:
    match:
      - 'RuntimeError: DataLoader worker (pid 5120) is killed by signal: Killed.'
    no_match:
      - 'RuntimeError: DataLoader worker (pid 5120) is killed by signal: Bus error.'

- id: job-memory-limit
  kind: host-oom
  title: the job went over its RAM limit
  explanation: The scheduler or container limits system RAM for each job, however much the node has. This is not GPU memory.
  signatures:
    - 'Detected \d+ oom.kill event'
    - 'Some of (?:the step tasks have been OOM Killed|your processes may have been killed by the cgroup)'
    - 'Exceeded (?:job|step) memory limit'
    - 'srun: error: .{0,60}: Out Of Memory'
    - 'TERM_MEMLIMIT'
    - '\bOOMKilled\b(?!\W{1,3}false)'
    - 'Memory cgroup out of memory'
    - 'The node was low on resource: memory'
    - 'PBS: job killed: v?mem'
  steps:
    - do: Ask for more with `--mem`, such as `--mem=64G`. `sacct -j JOBID -o MaxRSS,ReqMem` shows what the job used.
      when: {text: 'slurm|srun|sbatch|oom.kill event'}
    - do: Ask for more with `-R "rusage[mem=...]"`, and raise `-M` to match.
      when: {text: 'TERM_MEMLIMIT'}
    - do: Raise the memory limit of the job or container (`resources.limits.memory` in Kubernetes, `--memory` in Docker).
      when: {not_text: 'slurm|srun|sbatch|oom.kill event|TERM_MEMLIMIT'}
    - do: Lower {{workers}}. Every loader worker counts towards the job's one RAM limit.
      topic: workers
  ask: [the job's memory request]
  examples:
    match:
      - 'slurmstepd: error: Detected 1 oom_kill event in StepId=4410.batch. Some of the step tasks have been OOM Killed.'
    no_match:
      - 'slurmstepd: error: *** JOB 4410 ON gpu07 CANCELLED AT 2025-03-02T04:00:11 DUE TO TIME LIMIT ***'

- id: ray-node-low-on-memory
  kind: host-oom
  title: Ray killed a worker because the node's RAM was nearly full
  explanation: Ray's memory monitor steps in at 95% of system RAM. GPU memory plays no part in it.
  signatures:
    - 'killed due to the node running low on memory'
    - 'killed due to memory pressure \(OOM\)'
    - 'ray\.exceptions\.OutOfMemoryError'
    - 'RayOutOfMemoryError'
    - 'Memory on the node \(IP: '
  steps:
    - do: Turn off options that park weights in RAM, such as parameter or optimizer offload and vLLM's sleep mode.
      when: {stack: [vllm, sglang, deepspeed, fsdp, megatron]}
    - Run fewer tasks or actors on each node, by raising `num_cpus` for each, so that they fit in its RAM together.
    - Give the nodes more RAM, or shrink `object_store_memory`, which gets 30% by default.
  ask: [ram, command]
  link: https://docs.ray.io/en/latest/ray-core/scheduling/ray-oom-prevention.html
  examples:
    match:
      - 'ray.exceptions.OutOfMemoryError: Task was killed due to the node running low on memory.'
    no_match:
      - 'ray.exceptions.RayActorError: The actor died unexpectedly before finishing this task.'

- id: host-allocation-failed
  kind: host-oom
  title: the program asked for more system RAM than is free
  signatures:
    - '(?<![a-z])MemoryError\b(?!.{0,300}\b(?:GPU|cuda))'
    - 'ArrayMemoryError'
    - 'ArrowMemoryError'
    - 'Unable to allocate (?:[\d.]+ \w+ for an )?array with shape'
    - 'DefaultCPUAllocator: (?:can.t allocate|not enough) memory'
    - 'Torch: not enough memory: you tried to allocate'
    - 'std::bad_alloc(?!.{0,200}(?:cuda|rmm))'
    - 'RuntimeError: bad allocation'
    - 'OOM when allocating tensor.{0,300}by allocator (?:mkl)?cpu'
    - '\(-4:Insufficient memory\)'
    - 'Error tokenizing data\. C error: out of memory'
    - 'memory allocation of \d+ bytes failed'
    - 'Fail to alloc memory of \d+ size'
    - 'Failed to allocate CPU Memory'
    - 'unable to mmap \d+ bytes from file <(?!/torch_)[^<>]*>: Cannot allocate memory'
    - 'Cannot allocate memory \(os error 12\)'
    - 'x[cm]alloc\(\) failed'
    - 'posix_memalign\(.{0,120}(?::12|Cannot allocate memory)'
    - 'Alloc \d+ error!'
    - 'can.?t allocate (?:region|vector of size)'
    - 'cannot allocate vector of size'
    - 'JavaScript heap out of memory'
    - '(?<!cuda )(?<!gpu )(?<!hip )(?<!device )Memory allocation (?:still )?failed(?! with OOM on device|.{0,100}(?:cuda|gpu))'
  steps:
    - do: Use a 64-bit Python. A 32-bit one gets only 2 to 4 GB, whatever the machine has.
      when: {text: 'Python\d+-32|\b32.bit (?:python|\(Intel)|python[^\n]{0,20}\b32.bit'}
    - do: No machine has the {{huge}} that this array needs, so one of its sizes is probably wrong. Trace the shape in the error back, looking for an unintended broadcast or a huge id.
      when: {message: 'allocate (?P<huge>[\d.]{1,8} [TPE]iB)'}
    - do: Keep the matrix sparse, or convert a few rows at a time. `toarray()` and `todense()` allocate every zero, which does not fit in RAM.
      when: {code: '\.to(?:dense|array)\('}
    - do: Lower {{workers}} to 0. On Windows each worker gets a full copy of the data set, which does not fit in RAM.
      when: {frames: 'multiprocessing/(?:spawn|reduction|popen_spawn)'}
      topic: workers
    - do: Read the file in chunks, with `pd.read_csv(path, chunksize=100_000)`, and only the columns that you need (`usecols`).
      when: {code: 'read_csv\('}
    - do: Halve {{batch_size}} or the input size. The model's activations do not fit in system RAM.
      when: {message: 'CPUAllocator|not enough memory: you|OOM when allocating|Fail to alloc|CPU Memory'}
      topic: batch-size
    - Compare what the failing line allocates with your free RAM. Work on smaller pieces if it handles a whole data set, by loading it in batches or taking a subset; if it handles one batch or input, make that smaller; if neither can shrink, add RAM or swap.
    - do: Store the array as `float32` or `uint8`. As {{type}}, it takes {{size}} of RAM.
      when: {message: 'allocate (?P<size>[\d.]{1,8} [GM]iB) for an array with shape \([\d, ]{1,40}\) and data type (?P<type>float64|int64)'}
  ask: [ram, traceback]
  examples:
    match:
      - 'numpy._core._exceptions._ArrayMemoryError: Unable to allocate 74.5 GiB for an array with shape (100000, 100000) and data type float64'
      - "RuntimeError: [enforce fail at alloc_cpu.cpp:127] err == 0. DefaultCPUAllocator: can't allocate memory: you tried to allocate 40000000000 bytes. Error code 12 (Cannot allocate memory)"
      - "terminate called after throwing an instance of 'std::bad_alloc'\n  what():  std::bad_alloc"
      - "Traceback (most recent call last):\n  File \"prep.py\", line 4, in <module>\n    rows = f.readlines()\nMemoryError"
    no_match:
      - 'torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 20.00 MiB.'
      - '[W301 09:12:44.5 CUDACachingAllocator.cpp:3900] memory allocation failed with OOM on device 1 while trying to allocate 2097152 bytes (free: 65536, total: 8589934592).'
      - 'RuntimeError: GPU memory allocation failed'

- id: no-memory-for-new-process
  kind: host-oom
  title: the system had no RAM left to give
  explanation: Error 12 often comes when a process that is already large starts workers, since Linux must be able to back a copy of it.
  signatures:
    - '\[Errno 12\]'
    - 'fork: Cannot allocate memory'
  symptoms:
    - 'cannot allocate memory(?! in static| for)'
  steps:
    - do: Lower {{workers}}, down to 0 if need be. Each worker starts as a copy of the main process, and there is no RAM left for that.
      when: {not_text: '--cache'}
      topic: workers
    - do: Add swap space, or allow overcommit with `sudo sysctl vm.overcommit_memory=1`, so that Linux can start a copy of a large process.
      topic: more-ram
    - Turn off caching of the data set in RAM, or load less of it at once.
  ask: [ram, traceback]
  examples:
    match:
      - 'OSError: [Errno 12] Cannot allocate memory'
    no_match:
      - 'ImportError: libgomp.so.1: cannot allocate memory in static TLS block'

- id: paging-file-too-small
  kind: host-oom
  title: Windows ran out of RAM and paging file
  explanation: Every process that imports a CUDA build reserves gigabytes of virtual memory, and each loader worker is such a process.
  signatures:
    - 'The paging file is too small'
    - 'WinError 1455'
    - '\(os error 1455\)'
    - 'error code: <1455>'
    - '页面文件太小'
  symptoms:
    - 'paging file (?:is )?too small'
  steps:
    - do: Lower {{workers}} to 0 or 1. On Windows, each worker loads the CUDA libraries again and reserves gigabytes of virtual memory.
      topic: workers
    - Enlarge the paging file under Advanced system settings > Performance > Advanced > Virtual memory, on a drive with free space, and restart.
  ask: [ram]
  examples:
    match:
      - 'OSError: [WinError 1455] The paging file is too small for this operation to complete. Error loading "C:\env\Lib\site-packages\torch\lib\cudnn_cnn_infer64_8.dll" or one of its dependencies.'
    no_match:
      - 'OSError: [WinError 126] The specified module could not be found.'

- id: pinned-memory-exhausted
  kind: host-oom
  title: the machine ran out of pinned RAM
  explanation: CUDA reports this, but the memory is page-locked system RAM used for copies to the GPU, and it cannot be swapped out.
  signatures:
    - 'could not allocate pinned host memory'
    - 'failed to alloc \d+ bytes on host'
    - 'by allocator (?:gpu|cuda)_host_bfc'
    - 'cudaHostAlloc.{0,80}(?:failed|out of memory)'
    - 'cudaMallocHost.{0,80}(?:failed|out of memory)'
  steps:
    - do: Set `pin_memory=False`, in the loader and in any offload settings.
      when: {stack: [torch]}
    - do: Halve {{batch_size}}, and shrink the shuffle, prefetch and cache buffers of the input pipeline. It is system RAM that ran out, not GPU memory.
      topic: batch-size
  ask: [ram, command]
  examples:
    match:
      - 'E tensorflow/stream_executor/cuda/cuda_driver.cc:825] failed to alloc 8589934592 bytes on host: CUDA_ERROR_OUT_OF_MEMORY: out of memory'
    no_match:
      - 'E tensorflow/stream_executor/cuda/cuda_driver.cc:825] failed to allocate 7.20G (7730941132 bytes) from device: CUDA_ERROR_OUT_OF_MEMORY: out of memory'

- id: host-memory-grows
  kind: host-oom
  title: RAM use is reported to grow during the run
  explanation: Either something keeps data from every step, or a cache or buffer is still filling.
  when:
    text: 'memory leak|leaks? memory|(?:memory|ram)(?: usage| use| consumption)? (?:will )?(?:keeps? (?:on )?(?:increas|grow|ris|climb)|(?:is )?(?:gradually|slowly|steadily|continuously|constantly) (?:increas|grow))|内存.{0,6}(?:不断|一直|持续|逐渐|越).{0,3}[增涨长升大多]|内存泄[漏露]'
    not_stack: [darknet]
  steps:
    - do: If the loop adds up or stores losses, use `loss.item()`. The loss tensor keeps the graph of every step in memory.
      when: {stack: [torch], text: '(?<!pre)(?<!pre-)train(?!ed)|fine.?tun|backward|训练|微调|epoch', not_stack: [vllm, sglang]}
      tried: '\.item\('
    - do: Run once with {{workers}} at 0. If the growth stops, the workers are copying the data set; hold it in NumPy arrays and not in Python lists.
      when: {stack: [torch, paddle], text: 'loader|workers', not_stack: [vllm, sglang], not_settings: {workers: 0}}
      topic: workers
    - do: If models, data sets or ops are created inside a loop, create them once, or call `keras.backend.clear_session()` between them. Each new one stays in TensorFlow's graph.
      when: {stack: [tensorflow, keras]}
      tried: 'clear_session'
    - See whether RAM use levels off. If it does, a cache or the loader's prefetch or shuffle buffer is filling, so make that smaller; if it climbs with every step, something keeps each step's results, which `tracemalloc` or `memray run` can locate.
  ask: [the loop that runs when memory grows, versions]
  examples:
    match:
      - 'Memory usage keeps growing with each epoch until the machine runs out of RAM.'
    no_match:
      - 'As soon as it starts, the machine runs out of RAM.'
