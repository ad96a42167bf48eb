- id: worker-problem
  kind: worker
  default: true
  broad: true
  title: a worker process failed
  signatures:
    - 'Pin memory thread exited unexpectedly'
    - 'Blocking queue is killed because the data reader raises'
    - 'DataLoader timed out after'
    - 'context has already been set'
    - 'cannot find context for ''fork'
    - 'A SemLock created in a fork context is being shared'
    - 'Cowardly refusing to serialize non-leaf tensor'
    - 'AF_UNIX path too long'
    - '\bMaybeEncodingError'
    - 'cannot serialize a bytes object larger than 4 ?GiB'
    - '''i'' format requires -2147483648 <= number'
    - '\bWorkerLostError'
  symptoms:
    - '(?:only (?:runs|works)|works(?: fine)?) with (?:num_workers ?= ?0|(?:zero|0) (?:\w+ )?workers)'
    - '(?:crash|fail|error)\w{0,12} (?:only )?(?:with|when|if) \W?num_workers\W? ?(?:>|is (?:greater|larger|more) than) ?[01]\b'
  steps:
    - do: A bus error usually means that shared memory is full. Check `df -h /dev/shm`, and give a container more with `--shm-size=8g`.
      when: {text: 'bus error'}
    - do: Set {{workers}} to 0, or otherwise run in one process. That either works or shows the real error.
      when: {not_settings: {workers: 0}, not_text: 'bus error|java\.io|workers\W{1,3}0'}
      tried: 'workers ?(?:=|to|:)? ?0'
    - Look higher in the output for an earlier error from the worker itself.
    - do: Windows and macOS start workers by importing the script again. Keep its work under `if __name__ == "__main__":`, and define what workers use at the top level of a module.
      when: {not_os: [linux], not_stack: [slurm, lsf, docker, kubernetes, paddle, wsl, colab], not_text: 'bus error|java\.io|/home/|/usr/(?:local/)?lib'}
  ask: [first-error, traceback]
  examples:
    match:
      - 'RuntimeError: Pin memory thread exited unexpectedly'
    no_match:
      - 'RuntimeError: CUDA error: unspecified launch failure'

- id: worker-died
  kind: worker
  broad: true
  title: a worker process died without saying why
  explanation: The main process only noticed that it was gone. Common reasons are too little RAM or shared memory, or a crash in a native library.
  signatures:
    - 'DataLoader worker \(pid\(s\) [\d, ]+\) exited unexpectedly'
    - 'DataLoader worker \(pid \d+\) exited unexpectedly'
    - 'DataLoader worker \(pid \d+\) is killed by signal: (?:Segmentation|Abort|Floating|Illegal)'
    - 'Unexpected segmentation fault encountered in (?:DataLoader )?worker'
    - 'DataLoader \d+ workers exit unexpectedly'
    - 'One of the subprocesses has abruptly died during map operation'
    - 'One or more background workers are no longer alive'
    - 'A process in the process pool was terminated abruptly'
    - 'A worker process managed by the executor was unexpectedly terminated'
  symptoms:
    - 'DataLoader worker.{0,60}exit(?:ed|s) unexpectedly'
  steps:
    - do: Set {{workers}} to 0 so that the real error shows. If it then runs, raise the number gradually.
      when: {not_settings: {workers: 0}, not_text: 'during map operation'}
      tried: 'workers ?(?:=|to|:)? ?0'
    - do: Run `map` with `num_proc=None`, so that it stays in one process and the real error shows.
      when: {text: 'during map operation'}
    - do: Watch RAM while it runs, and look for a kill with `dmesg -T | grep -i "killed process"`. Every worker holds its own batches.
      when: {not_os: [windows, macos]}
    - do: Ask Slurm for more RAM with `--mem`, and for a CPU for each worker with `--cpus-per-task`.
      when: {stack: [slurm]}
    - do: Check `df -h /dev/shm`. In a container, enlarge it with `--shm-size=8g`.
      when: {not_os: [windows, macos]}
      tried: 'shm.size|ipc=host'
    - do: Keep the script's work under `if __name__ == "__main__":`, and define the data set and its functions in an importable file, not in a notebook.
      when: {not_os: [linux], not_stack: [slurm, lsf, docker, kubernetes], not_text: '/home/|/usr/(?:local/)?lib'}
  ask: [first-error, ram]
  link: https://docs.pytorch.org/docs/stable/data.html
  examples:
    match:
      - 'RuntimeError: DataLoader worker (pid(s) 4121, 4122) exited unexpectedly'
    no_match:
      - 'RuntimeError: DataLoader worker (pid 4121) is killed by signal: Killed.'

- id: shared-memory-full
  kind: worker
  title: the loader workers ran out of shared memory
  explanation: Workers hand batches over through `/dev/shm`, which containers keep small.
  signatures:
    - 'unable to write to file </torch_'
    - 'insufficient shared memory \(shm\)'
    - 'Unexpected bus error encountered in worker'
    - 'workers are out of shared memory'
    - 'DataLoader worker \(pid \d+\) is killed by signal: Bus error'
    - 'unable to (?:resize|mmap) .{0,30}file </torch_'
    - 'unable to allocate shared memory ?\(shm\)'
    - 'Memory map failed when rebuild shared memory'
    - 'insufficient shared memory'
  symptoms:
    - '(?:out of|not enough|insufficient) shared memory'
    - '共享内存(?:不足|不够)'
  steps:
    - do: In a container, start it with `--shm-size=8g` or `--ipc=host`. `df -h /dev/shm` shows what you have.
      when: {not_stack: [kubernetes]}
      tried: 'shm.size|ipc=host'
    - do: 'Mount an `emptyDir` volume with `medium: Memory` at `/dev/shm`.'
      when: {stack: [kubernetes]}
    - do: Lower {{workers}}, or set it to 0, which needs no shared memory.
      when: {not_settings: {workers: 0}}
    - Lower {{batch_size}} or `prefetch_factor`, so that fewer samples wait in shared memory.
  ask: [shm]
  link: https://docs.pytorch.org/docs/stable/data.html
  examples:
    match:
      - 'RuntimeError: unable to write to file </torch_18_2807917>'
      - 'ERROR: Unexpected bus error encountered in worker. This might be caused by insufficient shared memory (shm).'
    no_match:
      - 'RuntimeError: unable to write to file out/model.pt'

- id: too-many-open-files
  kind: worker
  title: the process has too many files open
  explanation: Files, sockets and every tensor shared between processes count towards the same limit.
  signatures:
    - 'Too many open files'
    - 'received 0 items of ancdata'
    - 'unable to open shared memory object </torch_'
  steps:
    - do: Raise the limit in the same shell before the run, with `ulimit -n 65535`, or as high as `ulimit -Hn` allows.
      when: {not_os: [windows]}
      tried: 'ulimit'
    - do: Call `torch.multiprocessing.set_sharing_strategy("file_system")` at the start of the script.
      when: {stack: [torch]}
      tried: 'sharing_strategy'
    - do: If you keep tensors from loader batches in a list, store `.clone()` copies, since each original holds a descriptor.
      when: {stack: [torch]}
    - Use fewer workers, and close files, writers and pools that are opened for every sample or epoch.
  ask: [the output of `ulimit -n`]
  examples:
    match:
      - 'RuntimeError: received 0 items of ancdata'
      - 'OSError: [Errno 24] Too many open files'
    no_match:
      - 'urllib.error.HTTPError: HTTP Error 429: Too Many Requests'

- id: main-guard-missing
  kind: worker
  title: the script starts workers without a main guard
  explanation: On Windows and macOS, with `spawn`, and from Python 3.14 on Linux, each worker imports the script again and so tries to start workers of its own.
  signatures:
    - 'An attempt has been made to start a new process before the'
    - 'has finished its bootstrapping phase'
    - 'The "freeze_support\(\)" line can be omitted'
    - 'Attempt to start a new process before the current process'
  steps:
    - do: Move the script's work into a function, and call it under `if __name__ == "__main__":`.
      tried: '__main__'
    - do: As a quick way round, set {{workers}} to 0.
      when: {not_settings: {workers: 0}}
  link: https://docs.python.org/3/library/multiprocessing.html#the-spawn-and-forkserver-start-methods
  examples:
    match:
      - 'RuntimeError: An attempt has been made to start a new process before the current process has finished its bootstrapping phase.'
    no_match:
      - 'RuntimeError: context has already been set'

- id: object-not-picklable
  kind: worker
  title: an object could not be pickled
  explanation: Whatever is sent to a worker, copied or cached by pickling must be picklable. Lambdas, nested functions, locks, generators and open files are not.
  when: {not_frames: 'copy\.py in deepcopy|serialization\.py in _?save'}
  signatures:
    - 'Can''t (?:pickle|get) local object'
    - 'Can''t pickle <(?:function|class)'
    - 'can(?:no|'')t pickle ''?[\w.]+''? objects?'
    - 'ctypes objects containing pointers cannot be pickled'
    - 'h5py objects cannot be pickled'
    - 'Can''t get attribute ''\w+'' on <module ''_*(?:mp_)?main_*'''
    - 'Could not pickle the task to send it to the workers'
  steps:
    - do: Replace lambdas and nested functions with functions or classes at the top level of an importable module, using `functools.partial` for their arguments.
      when: {not_text: '(?:cannot|can.t) pickle .?(?:_?\w+\.)?(?:Context|R?Lock|SSLContext|socket|TextIOWrapper|BufferedReader|Environment|SwigPyObject)\b|pickle .?(?:generator|ConfigModuleInstance|pickle5)|not the same object'}
    - do: Keep the object that the message names out of what is pickled, and create it where it is used.
      when: {not_text: 'pickle local object|pickle <function'}
    - do: If the workers are a data loader's, set {{workers}} to 0, which needs no pickling.
      when: {not_settings: {workers: 0}, text: 'loader|workers|multiprocessing'}
      tried: 'workers ?(?:=|to|:)? ?0'
  ask: [traceback]
  link: https://docs.python.org/3/library/pickle.html#what-can-be-pickled-and-unpickled
  examples:
    match:
      - 'AttributeError: Can''t pickle local object ''build_loader.<locals>.<lambda>'''
    no_match:
      - '_pickle.UnpicklingError: invalid load key, ''v''.'

- id: spawned-worker-got-no-data
  kind: worker
  title: a new worker did not receive its data from the main process
  explanation: This error follows from one in the main process, which usually could not pickle something or ran out of memory.
  when: {frames: 'multiprocessing/(?:spawn\.py in _main|popen_spawn_win32\.py)'}
  signatures:
    - 'EOFError: Ran out of input'
    - 'pickle data was truncated'
    - 'BrokenPipeError'
    - '\[Errno 22\] Invalid argument'
  steps:
    - do: Set {{workers}} to 0, so that nothing has to be sent to another process.
      when: {not_settings: {workers: 0}}
      tried: 'workers ?(?:=|to|:)? ?0'
    - Keep the script's work under `if __name__ == "__main__":`.
    - Keep lambdas, open files and very large arrays out of the object that is sent, usually the data set.
  ask: [first-error]
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "<string>", line 12, in <module>
          File "/usr/lib/python3.10/multiprocessing/spawn.py", line 69, in spawn_main
          File "/usr/lib/python3.10/multiprocessing/spawn.py", line 126, in _main
        EOFError: Ran out of input
    no_match:
      - |
        Traceback (most recent call last):
          File "predict.py", line 12, in main
          File "/venv/lib/python3.10/site-packages/torch/serialization.py", line 69, in load
        EOFError: Ran out of input

- id: cuda-in-forked-worker
  kind: worker
  title: a forked process tried to use CUDA
  explanation: Once the parent has used CUDA, a process forked from it cannot.
  signatures:
    - 'Cannot re-initialize CUDA in forked subprocess'
    - 'CUDA has been initialized before the .?notebook_launcher'
    - 'Lightning can''t create new processes if CUDA is already initialized'
  steps:
    - do: Keep data sets, collate functions and `map` workers on the CPU, and move tensors to the GPU in the main process.
      when: {not_text: 'notebook_launcher|Lightning can.t create'}
    - do: If the workers need the GPU, call `torch.multiprocessing.set_start_method("spawn")` first thing under the main guard. For `datasets.map`, call it on the `multiprocess` package.
      when: {not_text: 'notebook_launcher|Lightning can.t create'}
      tried: 'spawn'
    - Make no CUDA call before the processes start, including at import time. In a notebook, restart the kernel first.
    - do: Set `VLLM_WORKER_MULTIPROC_METHOD=spawn`.
      when: {stack: [vllm]}
  ask: [traceback]
  link: https://docs.pytorch.org/docs/stable/notes/multiprocessing.html
  examples:
    match:
      - 'RuntimeError: Cannot re-initialize CUDA in forked subprocess. To use CUDA with multiprocessing, you must use the ''spawn'' start method'
    no_match:
      - 'RuntimeError: CUDA driver initialization failed, you might not have a CUDA gpu.'

- id: nested-worker-processes
  kind: worker
  title: a worker tried to start workers of its own
  explanation: Pool and loader workers are daemon processes, which may not have children.
  signatures:
    - 'daemonic processes are not allowed to have children'
  steps:
    - 'Switch off the inner parallelism: set {{workers}} to 0 there, or do that preprocessing once beforehand.'
    - If you need both levels, run the outer one with `concurrent.futures.ProcessPoolExecutor` (Python 3.9 or later) or plain `Process` objects.
  ask: [traceback]
  examples:
    match:
      - 'AssertionError: daemonic processes are not allowed to have children'
    no_match:
      - 'AssertionError: can only join a child process'

- id: thread-limit-reached
  kind: worker
  title: the system would not start more threads or processes
  explanation: Each worker starts its own thread pools, and together they can pass the limit for the user or container.
  signatures:
    - 'can''t start new thread'
    - 'you tried to start too many threads'
    - 'BlockingIOError: \[Errno 11\] Resource temporarily unavailable'
    - 'fork: (?:retry: )?Resource temporarily unavailable'
    - 'ThreadPoolBuildError'
  steps:
    - Set `OMP_NUM_THREADS=1` and `OPENBLAS_NUM_THREADS=1`, and lower {{workers}}.
    - End your leftover processes from earlier runs, and check `ulimit -u` and the container's `--pids-limit`.
  ask: [the output of `ulimit -a`]
  examples:
    match:
      - 'RuntimeError: can''t start new thread'
    no_match:
      - 'RuntimeError: threads can only be started once'
