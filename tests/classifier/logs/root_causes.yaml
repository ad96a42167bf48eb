# Each report marks the line that must be picked with "»". The mark is removed before reading.
# A report with no mark must show no error.

python 3 traceback: |
  Traceback (most recent call last):
    File "train.py", line 9, in <module>
      raise ValueError("the error text in source code")
  »KeyError: 'label'

python 2 traceback: |
  Traceback (most recent call last):
    File "solve.py", line 4, in <module>
      net = open(path)
  »IOError: [Errno 2] No such file or directory: 'net.prototxt'

exception whose name does not say so: |
  Traceback (most recent call last):
    File "/usr/lib/python3.10/tarfile.py", line 1639, in open
      raise Truncated(name)
  »shards.Truncated: the archive ends early

exception with no message: |
  Traceback (most recent call last):
    File "load.py", line 3, in <module>
      cache = np.empty(shape)
  »MemoryError

cause of a chained exception: |
  Traceback (most recent call last):
    File "/env/lib/python3.11/site-packages/datasets/builder.py", line 20, in _prepare_split_single
      writer.write_table(table)
  »OSError: [Errno 28] No space left on device

  The above exception was the direct cause of the following exception:

  Traceback (most recent call last):
    File "prepare.py", line 5, in <module>
      load_dataset("json", data_files="a.json")
  datasets.exceptions.DatasetGenerationError: An error occurred while generating the dataset

exception group: |2
    + Exception Group Traceback (most recent call last):
    |   File "fetch.py", line 12, in <module>
    |     asyncio.run(main())
    | ExceptionGroup: unhandled errors in a TaskGroup (1 sub-exception)
    +-+---------------- 1 ----------------
      | Traceback (most recent call last):
      |   File "fetch.py", line 6, in shard
      |     return rows[key]
      | »KeyError: 'shard-7'
      +------------------------------------

ipython: |
  ---------------------------------------------------------------------------
  RuntimeError                              Traceback (most recent call last)
  Cell In[4], line 2
        1 # a RuntimeError: is what we hope not to see
  ----> 2 out = head(features)

  File ~/env/lib/python3.11/site-packages/torch/nn/modules/linear.py:125, in Linear.forward(self, input)
      124 def forward(self, input):
  --> 125     return F.linear(input, self.weight, self.bias)

  »RuntimeError: mat1 and mat2 shapes cannot be multiplied (4x8 and 16x2)

rich box: |
  ╭──────────────── Traceback (most recent call last) ────────────────╮
  │ /srv/app/train.py:31 in main                                      │
  │                                                                   │
  │   30 │   │   raise ValueError("no error: just source")            │
  │ ❱ 31 │   loss = criterion(logits, labels)                         │
  ╰───────────────────────────────────────────────────────────────────╯
  »IndexError: Target 7 is out of bounds.

faulthandler: |
  »Fatal Python error: Segmentation fault

  Current thread 0x00007f01 (most recent call first):
    File "/srv/app/ops/warp.py", line 14 in forward
    File "/srv/app/train.py", line 40 in <module>

re-raised from a worker: |
  Traceback (most recent call last):
    File "train.py", line 20, in <module>
      for batch in loader:
    File "/env/lib/python3.11/site-packages/torch/_utils.py", line 706, in reraise
      raise exception
  OSError: Caught OSError in DataLoader worker process 1.
  Original Traceback (most recent call last):
    File "/srv/app/photos.py", line 8, in __getitem__
      return Image.open(path).convert("RGB")
  »OSError: image file is truncated (12 bytes not processed)

re-raised from a replica: |
  RuntimeError: Caught RuntimeError in replica 1 on device 1.
  Original Traceback (most recent call last):
    File "model.py", line 8, in forward
      return x + self.grid
  »RuntimeError: Expected all tensors to be on the same device, but found at least two devices, cuda:1 and cuda:0!

shutdown noise: |
  Traceback (most recent call last):
    File "train.py", line 3, in <module>
      loss.backward()
  »RuntimeError: grad can be implicitly created only for scalar outputs
  Exception ignored in: <function _MultiProcessingDataLoaderIter.__del__ at 0x7f00>
  Traceback (most recent call last):
    File "/env/lib/python3.9/site-packages/torch/utils/data/dataloader.py", line 1328, in __del__
      self._shutdown_workers()
  AttributeError: 'NoneType' object has no attribute 'is_alive'

segfault after an exception: |
  Traceback (most recent call last):
    File "train.py", line 3, in <module>
      rate = options["rate"]
  »KeyError: 'rate'
  Segmentation fault (core dumped)

killed after an exception: |
  Traceback (most recent call last):
    File "train.py", line 3, in <module>
      total = count / len(rows)
  »ZeroDivisionError: division by zero
  Killed

launch failure after an index assertion: |
  »../aten/src/ATen/native/cuda/Loss.cu:250: nll_loss_forward_reduce_cuda_kernel_2d: block: [0,0,0], thread: [3,0,0] Assertion `t >= 0 && t < n_classes` failed.
  Traceback (most recent call last):
    File "train.py", line 3, in <module>
      loss.backward()
  RuntimeError: CUDA error: unspecified launch failure
  CUDA kernel errors might be asynchronously reported at some other API call, so the stacktrace below might be incorrect.

torchrun with interleaved ranks: |
  [rank0]: Traceback (most recent call last):
  [rank1]: Traceback (most recent call last):
  [rank0]:   File "train.py", line 50, in step
  [rank1]:   File "train.py", line 44, in step
  [rank0]:     dist.all_reduce(loss)
  [rank1]:     logits = model(batch)
  [rank0]: torch.distributed.DistBackendError: NCCL communicator was aborted on rank 0.
  [rank1]: »torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.
  W0301 10:00:01.000000 11 torch/distributed/elastic/multiprocessing/api.py:897] Sending process 12 closing signal SIGTERM
  E0301 10:00:02.000000 11 torch/distributed/elastic/multiprocessing/api.py:869] failed (exitcode: 1) local_rank: 1 (pid: 13) of binary: /env/bin/python
  Traceback (most recent call last):
    File "/env/lib/python3.11/site-packages/torch/distributed/launcher/api.py", line 269, in launch_agent
      raise ChildFailedError(
  torch.distributed.elastic.multiprocessing.errors.ChildFailedError:

torchrun whose rank died of a signal: |
  W0301 10:00:01.000000 11 torch/distributed/elastic/multiprocessing/api.py:897] Sending process 12 closing signal SIGTERM
  »E0301 10:00:02.000000 11 torch/distributed/elastic/multiprocessing/api.py:869] failed (exitcode: -9) local_rank: 1 (pid: 13) of binary: /env/bin/python
  Traceback (most recent call last):
    File "/env/lib/python3.11/site-packages/torch/distributed/launcher/api.py", line 269, in launch_agent
      raise ChildFailedError(
  torch.distributed.elastic.multiprocessing.errors.ChildFailedError:

surviving rank with a reset connection: |
  [rank0]: Traceback (most recent call last):
  [rank0]:   File "train.py", line 50, in step
  [rank0]:     dist.barrier()
  [rank0]: RuntimeError: [../third_party/gloo/gloo/transport/tcp/pair.cc:534] Connection closed by peer [127.0.0.1]:4100
  [rank1]: Traceback (most recent call last):
  [rank1]:   File "train.py", line 44, in step
  [rank1]:     label = names[row]
  [rank1]: »KeyError: 'tram'

nccl timeout on its own: |
  »[E ProcessGroupNCCL.cpp:828] [Rank 1] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=9, OpType=ALLREDUCE, Timeout(ms)=1800000) ran for 1800421 milliseconds before timing out.
  [E ProcessGroupNCCL.cpp:460] To avoid data inconsistency, we are taking the entire process down.

deepspeed launcher: |
  node1: Traceback (most recent call last):
  node1:   File "train.py", line 3, in <module>
  node1:     import flash_attn
  node1: »ModuleNotFoundError: No module named 'flash_attn'
  node1: [2025-01-01 10:00:00,000] [INFO] [launch.py:315:sigkill_handler] Killing subprocess 41
  node1: [2025-01-01 10:00:00,001] [ERROR] [launch.py:321:sigkill_handler] ['python', '-u', 'train.py'] exits with return code = 1

accelerate launcher: |
  »train.py: error: unrecognized arguments: --warmup 10
  Traceback (most recent call last):
    File "/env/lib/python3.11/site-packages/accelerate/commands/launch.py", line 703, in simple_launcher
      raise subprocess.CalledProcessError(returncode=process.returncode, cmd=cmd)
  subprocess.CalledProcessError: Command '['python', 'train.py', '--warmup', '10']' returned non-zero exit status 2.

ray: |
  (TrainWorker pid=301, ip=192.0.2.4) Traceback (most recent call last):
  (TrainWorker pid=301, ip=192.0.2.4)   File "loop.py", line 3, in train
  (TrainWorker pid=301, ip=192.0.2.4)     out = model(batch)
  (TrainWorker pid=301, ip=192.0.2.4) »RuntimeError: expected scalar type Half but found Float
  Traceback (most recent call last):
    File "main.py", line 3, in <module>
      trainer.fit()
  ray.exceptions.ActorDiedError: The actor died unexpectedly before finishing this task.

mpi: |
  [1,1]<stderr>:Traceback (most recent call last):
  [1,1]<stderr>:  File "train.py", line 3, in <module>
  [1,1]<stderr>:    rows = open(path)
  [1,1]<stderr>:»PermissionError: [Errno 13] Permission denied: 'rows.csv'
  Primary job  terminated normally, but 1 process returned
  mpirun detected that one or more processes exited with non-zero status, thus causing

slurm out of memory: |
  /var/spool/slurmd/job7/slurm_script: line 9: 4242 Killed                  python train.py
  »slurmstepd: error: Detected 1 oom_kill event in StepId=7.batch. Some of the step tasks have been OOM Killed.

slurm time limit glued to a progress bar: |
  61%|██████    | 61/100 [58:00<37:05, 57.05s/it]»slurmstepd: error: *** JOB 7 ON n1 CANCELLED AT 2025-01-01T10:00:00 DUE TO TIME LIMIT ***

lsf: |
  Traceback (most recent call last):
    File "train.py", line 3, in <module>
      step()
  KeyboardInterrupt
  »TERM_RUNLIMIT: job killed after reaching LSF run time limit.
  Exited with exit code 140.

kubernetes: |2
      Last State:     Terminated
        »Reason:       OOMKilled
        Exit Code:    137

dmesg: |
  »[8113.402] Out of memory: Killed process 4242 (python) total-vm:91230000kB, anon-rss:31000000kB

xid: |
  »[912.1] NVRM: Xid (PCI:0000:01:00): 79, pid=41, GPU has fallen off the bus.

caffe with a native stack: |
  I0101 10:00:00.000000  41 solver.cpp:218] Iteration 0, loss = 2.3
  »F0101 10:00:01.000000  41 syncedmem.cpp:71] Check failed: error == cudaSuccess (2 vs. 0)  out of memory
  *** Check failure stack trace: ***
      @     0x7f0000000001  google::LogMessage::Fail()
      @     0x7f0000000002  caffe::SyncedMemory::mutable_gpu_data()
  Aborted (core dumped)

caffe2: |
  [E init_intrinsics_check.cc:43] CPU feature avx is present on your machine, but the Caffe2 binary is not compiled with it.
  »RuntimeError: [enforce fail at conv_op_cudnn.cc:554] filter.dim32(1) == C / group_. 3 vs 1

darknet: |
  Try to set subdivisions=64 in your cfg-file.
  »CUDA Error: out of memory
  darknet: ./src/utils.c:325: error: Assertion `0' failed.
  Aborted (core dumped)

tensorflow after its start-up noise: |
  2025-01-01 10:00:00.000000: E external/local_xla/xla/stream_executor/cuda/cuda_dnn.cc:9261] Unable to register cuDNN factory: Attempting to register factory for plugin cuDNN when one has already been registered
  Traceback (most recent call last):
    File "train.py", line 3, in <module>
      model.fit(x, y)
  tensorflow.python.framework.errors_impl.InvalidArgumentError: Graph execution error:

  Detected at node 'loss/mul' defined at (most recent call last):
      File "train.py", line 3, in <module>
        model.fit(x, y)
  Node: 'loss/mul'
  »Incompatible shapes: [8,10] vs. [8,12]
  	 [[{{node loss/mul}}]] [Op:__inference_train_function_81]

keras user code: |
  ValueError: in user code:

      File "/env/lib/python3.9/site-packages/keras/engine/training.py", line 1021, in train_function  *
          return step_function(self, iterator)

      »ValueError: Shapes (None, 1) and (None, 3) are incompatible

jax: |
  jax.errors.SimplifiedTraceback: For simplicity, JAX has removed its internal frames from the traceback of the following exception. Set JAX_TRACEBACK_FILTERING=off to include these.

  The above exception was the direct cause of the following exception:

  Traceback (most recent call last):
    File "train.py", line 3, in <module>
      state = step(state, batch)
  »jaxlib.xla_extension.XlaRuntimeError: RESOURCE_EXHAUSTED: Out of memory while trying to allocate 8589934592 bytes.

paddle: |
  Traceback (most recent call last):
    File "train.py", line 3, in <module>
      exe.run(program)
  paddle.fluid.core_avx.EnforceNotMet:

  --------------------------------------------
  C++ Call Stacks (More useful to developers):
  --------------------------------------------
  0   paddle::platform::EnforceNotMet::EnforceNotMet(std::string const&, char const*, int)

  ----------------------
  Error Message Summary:
  ----------------------
  »InvalidArgumentError: The number of input's channels should be equal to filter's channels * groups for Op(Conv).

mxnet: |
  »mxnet.base.MXNetError: [10:00:00] src/storage/./pooled_storage_manager.h:143: cudaMalloc failed: out of memory
  Stack trace returned 10 entries:
  [bt] (0) /env/libmxnet.so(+0x3f935a) [0x7f0000000001]

compiler before make: |
  »src/warp.cu:4:10: fatal error: THC/THC.h: No such file or directory
  compilation terminated.
  make: *** [Makefile:12: warp.o] Error 1

windows exit code: |
  »Process finished with exit code -1073741819 (0xC0000005)

last of several runs: |
  $ python train.py --workers 4
  Traceback (most recent call last):
    File "train.py", line 1, in <module>
      import timm
  ModuleNotFoundError: No module named 'timm'
  $ python train.py --workers 4
  epoch 1 step 10 loss 2.1
  »Killed

last of several runs, known by their opening: |
  Reading the settings from base.yaml
  Building a model of 12 layers
  Found 5000 training pictures
  Traceback (most recent call last):
    File "train.py", line 1, in <module>
      out = model(batch)
  torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.
  Reading the settings from base.yaml
  Building a model of 6 layers
  Found 5000 training pictures
  Traceback (most recent call last):
    File "train.py", line 7, in <module>
      best = scores["f1"]
  »KeyError: 'f1'

flattened, with underscores eaten: |
  Loading weights Traceback (most recent call last): File "train.py", line 8, in out = net(x) File "/env/lib/python3.6/site-packages/torch/nn/modules/module.py", line 491, in call result = self.forward(*input) »RuntimeError: expected a non-empty list of Tensors Exception ignored in: <bound method _DataLoaderIter.del of x> Traceback (most recent call last): File "/env/lib/python3.6/site-packages/torch/utils/data/dataloader.py", line 349, in del TypeError: 'NoneType' object is not callable

hard-wrapped: |
  Traceback (most recent call last):
    File "C:\Users\user\miniconda3\envs\vision\lib\site-packages\torch\nn\modules\co
  nv.py", line 459, in _conv_forward
      return F.conv2d(input, weight, bias, self.stride,
  »RuntimeError: Given groups=1, weight of size [64, 3, 7, 7], expected input[8, 1,
  224, 224] to have 3 channels, but got 1 channels instead

quoted, in details, with a fence that never closes: |
  It stops at once.
  <details><summary>log</summary>

  > ```
  > Traceback (most recent call last):
  >   File "a.py", line 1, in <module>
  >     go()
  > »NameError: name 'go' is not defined
  </details>

  Can anyone tell me what I am doing wrong?

issue form with template text: |
  <!-- Paste the error here, such as RuntimeError: CUDA out of memory -->
  ### Checklist

  - [x] I searched for my error message, and found no ImportError like it

  ### Error

  Please paste the full error message, such as a segmentation fault.

  »AttributeError: 'Head' object has no attribute 'bias'

  ### Anything else?

  _No response_

chinese prose: |
  训练到第二轮的时候出现了»KeyError: 'boxes'，请问怎么解决？

environment script beside the real error: |
  Traceback (most recent call last):
    File "collect_env.py", line 2, in <module>
      import distro
  ModuleNotFoundError: No module named 'distro'

  Training fails with:

  »TypeError: forward() missing 1 required positional argument: 'mask'

quoted source code: |
  ```python
  try:
      step()
  except RuntimeError:
      raise ValueError("CUDA out of memory")
  print("Segmentation fault")
  ```

harmless warnings: |
  2025-01-01 10:00:00.000000: E external/local_xla/xla/stream_executor/cuda/cuda_fft.cc:607] Unable to register cuFFT factory: Attempting to register factory for plugin cuFFT when one has already been registered
  2025-01-01 10:00:00.000000: W tensorflow/compiler/tf2tensorrt/utils/py_utils.cc:38] TF-TRT Warning: Could not find TensorRT
  /env/lib/python3.11/site-packages/torchvision/io/image.py:13: UserWarning: Failed to load image Python extension: libjpeg.so.9: cannot open shared object file: No such file or directory
  Namespace(skip_nan_loss=True, ignore_errors=False, watchdog_timeout=300)
  epoch 1 train_error: 0.31 val_error: 0.35
  Process finished with exit code 0

optional package that a library looks for: |
  Traceback (most recent call last):
    File "/env/lib/python3.10/site-packages/xformers/__init__.py", line 57, in _is_triton_available
      import triton
  ModuleNotFoundError: No module named 'triton'

traceback cut down to one line: |
  Traceback (most recent call last): ... »ValueError: the layer expects 2 features

native message with its origin on the same line: |
  »[W101 03:00:00.1 TCPStore.cpp:125] [c10d] recvValue failed on SocketImpl(fd=15): failed to recv Exception raised from recvBytes at Utils.hpp:678

kernel assertion whose backticks were eaten: |
  »Error: ../kernels/gather.cu.h:67 Assertion index >= 0 && index < size failed.
  Traceback (most recent call last):
    File "train.py", line 9, in <module>
      loss.backward()
  OSError: (External) CUDA error(719), unspecified launch failure.

message after a short lead-in: |
  Getting error:
  ```
  »When using this wrapper, you need to provide a model that is on a CUDA device.
  ```
