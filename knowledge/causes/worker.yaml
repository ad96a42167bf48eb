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
    - do: If this runs in Docker, give it more shared memory, with `--shm-size=8g` or `--ipc=host`. A bus error between processes usually means that `/dev/shm` is full.
      when: {text: 'bus error'}
      tried: 'shm.size|ipc=host'
    - do: Call `set_start_method("spawn", force=True)` once, under `if __name__ == "__main__":`. The start method was already set by an earlier call or import.
      when: {message: 'context has already been set'}
      final: true
    - do: Use `spawn` or no workers, or run under WSL. Windows has no `fork`.
      when: {message: 'cannot find context for .fork'}
      final: true
    - do: Fix the exception that the data reader printed above this one, usually a wrong image path or annotation. This error only reports that the reader stopped.
      when: {message: 'Blocking queue is killed'}
      final: true
    - do: Set `pin_memory=False` in the `DataLoader`, which removes the thread that failed.
      when: {message: 'Pin memory thread'}
      tried: 'pin_memory'
    - do: Use Python 3.8 or later, or send workers smaller pieces. Older versions cannot pass more than 2 to 4 GB between processes.
      when: {message: 'larger than 4 ?GiB|format requires -2147483648'}
      final: true
    - do: '`copy.deepcopy` met an object that cannot be copied. Use `copy.copy` there, or build a second object; in old code, the framework version that the project lists often avoids it.'
      when: {text: 'in deepcopy', message: 'pickle'}
      final: true
    - do: Set {{workers}} to 0. If it still fails, the real error now shows; if it works, use fewer workers, and on Windows or macOS keep the script's work under `if __name__ == "__main__":`.
      when: {not_text: 'bus error|java\.io|workers\W{1,3}0|in deepcopy'}
      tried: 'workers\W{0,4}(?:to )?0'
      topic: workers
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
    - do: Set {{workers}} to 0. Loading then stays in the main process, which either works or shows the real error.
      when: {not_text: 'during map operation|background workers'}
      tried: 'workers\W{0,4}(?:to )?0'
      topic: workers
    - do: Run `map` with `num_proc=None`, so that it stays in one process and the real error shows.
      when: {text: 'during map operation'}
    - do: Keep the script's work under `if __name__ == "__main__":`, and define the data set in an importable file, not in a notebook. Workers on Windows and macOS import the script again.
      when: {os: [windows, macos]}
    - do: If `sacct -j JOBID -o MaxRSS,ReqMem` shows the job near its limit, ask Slurm for more RAM with `--mem`, or use fewer workers.
      when: {stack: [slurm]}
    - do: If this runs in Docker, give it more shared memory, with `--shm-size=8g` or `--ipc=host`. Workers die when `/dev/shm` is full.
      when: {not_os: [windows, macos], not_message: 'Segmentation'}
      tried: 'shm.size|ipc=host'
    - do: Use fewer workers or give the job more RAM. `dmesg -T | grep -i "killed process"` shows whether the kernel killed one for lack of it.
      when: {not_os: [windows, macos], not_message: 'Segmentation'}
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
    - do: In Docker, start the container with `--shm-size=8g` or `--ipc=host`. Loader workers pass batches through `/dev/shm`, which is only 64 MB by default.
      when: {not_stack: [kubernetes]}
      tried: 'shm.size|ipc=host'
    - do: 'Mount an `emptyDir` volume with `medium: Memory` at `/dev/shm`.'
      when: {stack: [kubernetes]}
    - do: Set {{workers}} to 0, which is slower but needs no shared memory.
      topic: workers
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
    - do: Call `torch.multiprocessing.set_sharing_strategy("file_system")` at the start of the script. By default, each tensor from a worker holds a file descriptor.
      when: {text: 'torch|ancdata'}
      tried: 'sharing_strategy'
    - do: Raise the limit on open files in the same shell before the run, with `ulimit -n 65535`.
      when: {not_os: [windows]}
      tried: 'ulimit'
    - do: Lower {{workers}}, since each keeps files and shared tensors open.
      when: {text: 'loader|workers'}
      topic: workers
    - If it fails only after many steps, look for files, images, writers or pools that are opened for every sample or epoch, and close them.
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
    - Put the code that starts the work under `if __name__ == "__main__":` in the script that you launch. On Windows and macOS, each worker imports that script again.
    - do: Set {{workers}} to 0, which starts no worker processes.
      topic: workers
  link: https://docs.python.org/3/library/multiprocessing.html#the-spawn-and-forkserver-start-methods
  examples:
    match:
      - 'RuntimeError: An attempt has been made to start a new process before the current process has finished its bootstrapping phase.'
    no_match:
      - 'RuntimeError: context has already been set'

- id: object-not-picklable
  kind: worker
  title: an object that cannot be pickled is being copied, saved or sent to a worker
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
    - do: Pass `use_multiprocessing=False` to `fit` or `fit_generator`. Keras cannot send this generator to other processes on Windows or macOS.
      when: {text: 'keras.utils.data_utils|use_multiprocessing ?= ?True'}
      tried: 'use_multiprocessing'
      final: true
    - do: Restart the kernel or process, and import the class in one way only. It was defined again, as by a module reload, after this object was made.
      when: {message: 'not the same object as'}
    - do: Set {{workers}} to 0. On Windows and macOS the data set is pickled for each worker, and this one cannot be.
      when: {frames: 'dataloader\.py'}
      tried: 'workers\W{0,4}(?:to )?0'
      topic: workers
    - do: Open the LMDB or HDF5 file on first use in `__getitem__`, not in `__init__`, so that each worker opens its own.
      when: {message: 'Environment|h5py|Transaction'}
    - do: Wrap the `.keys()` or `.values()` result in `list(...)` where it is stored. Python 3's dictionary views cannot be pickled.
      when: {message: 'dict_(?:keys|values|items)'}
      final: true
    - do: Move {{name}} to the top level of a module, as a named function or class, and bind its arguments with `functools.partial`. Lambdas and nested functions cannot be pickled.
      when: {message: 'local object .(?P<name>\w[\w.]{1,60}<locals>\.[\w.<>]{1,60})'}
      topic: top-level
    - do: Replace the lambda, nested function or class with one at the top level of an importable module, and bind its arguments with `functools.partial`.
      when: {message: 'pickle <(?:function|class)|get attribute|local object|pickle the task', not_message: 'not the same object|\w\.<locals>\.'}
      topic: top-level
    - do: See which call in the traceback pickles the {{type}} object. If it starts workers, use none or create the object inside each; if it is `deepcopy` or a save, leave the object out; if it is all library code, use the versions that the project lists.
      when: {message: 'pickle ''?(?P<type>(?!local)[\w.]{1,60})''? object'}
    - do: If the workers are a data loader's, set {{workers}} to 0, which needs no pickling.
      when: {not_frames: '\.py', text: 'loader|workers|windows'}
      tried: 'workers\W{0,4}(?:to )?0'
      topic: workers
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
    - do: Set {{workers}} to 0. On Windows and macOS the whole data set is pickled for each worker, and that failed here.
      tried: 'workers\W{0,4}(?:to )?0'
      topic: workers
    - do: Put the script's work under `if __name__ == "__main__":`, since each worker imports the script again.
      tried: '__main__'
    - Keep lambdas, open files and very large arrays out of the data set object, which is pickled for each worker.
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
    - do: Set `VLLM_WORKER_MULTIPROC_METHOD=spawn`, so that vLLM's workers start afresh and can use CUDA.
      when: {stack: [vllm]}
      tried: 'MULTIPROC_METHOD'
    - do: Keep the data set and its collate function on the CPU, and move each batch to the GPU in the training loop. Forked workers cannot use CUDA.
      when: {text: 'dataloader'}
    - do: Set {{workers}} to 0, so that the loading code may use the GPU.
      when: {text: 'dataloader'}
      topic: workers
    - do: Call `torch.multiprocessing.set_start_method("spawn")` first thing under the main guard, since forked processes cannot use CUDA. For `Dataset.map`, call it on the `multiprocess` package.
      id: 'f088c50f'
      when: {not_text: 'notebook_launcher|Lightning can.t create'}
      tried: 'spawn'
    - Make no CUDA call before the processes start, including at import time. In a notebook, restart the kernel first.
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
    - 'Switch off the inner parallelism: set {{workers}} to 0 inside the worker, or do that preprocessing once beforehand.'
    - To keep both levels of workers, run the outer one with `concurrent.futures.ProcessPoolExecutor` (Python 3.9 or later) or plain `Process` objects.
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
    - do: End your leftover processes from earlier runs, and check `ulimit -u` and the container's `--pids-limit`.
      topic: earlier-run
  ask: [the output of `ulimit -a`]
  examples:
    match:
      - 'RuntimeError: can''t start new thread'
    no_match:
      - 'RuntimeError: threads can only be started once'

- id: cuda-initialised-in-loader-worker
  kind: worker
  title: a loader worker touched the GPU
  explanation: A process that is forked after CUDA has started cannot use it.
  when: {text: 'in DataLoader worker process|in _worker_loop'}
  signatures:
    - '(?:CUDA error|cuda runtime error \(3\) ?): initialization error'
  steps:
    - Keep the data set's tensors on the CPU, with no `.cuda()` in `__getitem__` or the collate function, and move each batch to the GPU in the training loop.
    - do: Set {{workers}} to 0, so that the loading code may use the GPU.
      topic: workers
  examples:
    match:
      - "RuntimeError: Caught RuntimeError in DataLoader worker process 0.\nRuntimeError: CUDA error: initialization error"
    no_match:
      - "RuntimeError: CUDA error: initialization error"
