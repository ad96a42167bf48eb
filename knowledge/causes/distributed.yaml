- id: distributed-problem
  kind: distributed
  default: true
  broad: true
  title: the distributed setup failed
  signatures:
    - 'torch\.distributed\.Dist\w*Error(?!.{0,400}(?:NCCL error|Connection closed by|communicator was aborted))'
    - 'Master init: Unavailable'
    - 'UnavailableError.{0,60}(?:Socket closed|OS Error|failed to connect to all addresses|Connection reset|Connect Failed)'
    - 'Unavailable: Socket closed'
    - 'No worker known as /job:'
    - 'RecvTensor expects a different device incarnation'
    - '/job:\w+/replica:\d+/task:\d+\S{0,200} unknown device'
    - 'Could not start gRPC server'
    - 'Collective ops is aborted by'
    - 'HorovodInternalError'
    - 'Horovod has been shut down'
    - 'MPI_ABORT was invoked'
    - 'An error occurred in MPI_\w+'
    - 'ORTE (?:has lost communication|was unable to reliably start)'
    - 'There are not enough slots available in the system'
    - 'Failed to connect to GCS'
    - 'Could not find any running Ray instance'
    - 'transport retry counter exceeded'
    - 'initialize the default process group twice'
    - 'Barrier timed out'
    - 'UnavailableError: upstream connect error'
    - 'Failed to register function remotely'
    - 'grpc_client\.cc:\d+\] .{0,200}(?:meets grpc error|Deadline Exceeded)'
    - 'nvshmem\S{0,200}: non-zero status'
    - '\bUCX +ERROR'
    - 'mpirun (?:was unable to|has exited due to)'
    - 'Gloo.{0,60}(?:Connection refused|Connection reset|Read error)'
    - '\bActorUnavailableError'
  symptoms:
    - '\b(?:nodes?|workers?|ranks?|machines) (?:can.?t|can ?not|fail(?:s|ed)? to|are unable to) (?:connect|communicate|join|reach)'
    - '(?:多机|节点)[^。\n，]{0,10}(?:连不上|无法连接|通信失败|连接失败|连接超时)'
  steps:
    - do: Call `init_process_group` only once, or call `destroy_process_group()` before the next run in the same process.
      when: {text: 'process group twice'}
      tried: 'destroy_process_group'
    - do: Restart the TPU, and check that its runtime version matches the installed framework.
      when: {stack: [tpu]}
    - do: Unset `http_proxy` and `https_proxy` on every node, and check that each can reach the others' addresses and ports. gRPC sends cluster traffic through a proxy.
      when: {message: 'Unavailable|grpc', not_stack: [tpu]}
    - do: Start no more processes than the machine has cores, or pass `--oversubscribe` to `mpirun`.
      when: {message: 'not enough slots'}
      final: true
    - do: If one GPU is enough, run without the distributed option; if not, start from the earliest error in the logs of all processes.
      when: {not_text: 'process group twice|\bWARN \S{1,60}:\d+ ', not_stack: [tpu]}
    - do: Across machines, check that all have the same software and cluster settings, and can reach each other's addresses and ports.
      when: {text: '\bnodes\b|nnodes|machines|multi.?node|cluster|\bhosts\b|多机', not_text: 'process group twice', not_stack: [tpu]}
  ask: [first-error, command]
  examples:
    match:
      - 'horovod.common.exceptions.HorovodInternalError: Horovod has been shut down.'
    no_match:
      - 'RuntimeError: Expected to mark a variable ready only once.'

- id: port-in-use
  kind: distributed
  title: the job could not bind its address and port
  signatures:
    - 'Address already in use'
    - 'EADDRINUSE'
    - 'The server socket has failed to (?:listen on any local network address|bind to)'
    - 'Only one usage of each socket address'
    - '\(my_node_\.port\) != \(-1\) bind failed'
  symptoms:
    - '端口.{0,6}被占用'
  steps:
    - do: Start this job on another port, such as `--master_port 29501` for the launcher, or a new one in `MASTER_PORT` or `dist_url`. Another run holds the default.
      when: {text: 'torch|c10d|master.port|dist.url|distributed', not_stack: [tensorflow, tf1, mxnet, paddle, jax, vllm, sglang, accelerate, deepspeed]}
      tried: 'master.port'
    - do: Pass `--main_process_port 29501` to `accelerate launch`, or `--master_port 29501` to `torchrun`. Another run holds the default port.
      when: {stack: [accelerate]}
    - do: With the `deepspeed` launcher, put `--master_port 29501` before the script's name.
      when: {stack: [deepspeed]}
    - do: If `DMLC_PS_ROOT_URI` is a host name, set it to the scheduler's IP address. ZeroMQ cannot bind to a name.
      when: {message: 'my_node_\.port'}
    - do: Give each job and task its own port, on an address that belongs to that machine.
      when: {stack: [tensorflow, tf1, mxnet, paddle, jax, vllm, sglang]}
    - Find the process that holds the port with `lsof -i :PORT`, and stop it if it is left over from an earlier run of yours.
  ask: [command]
  examples:
    match:
      - 'torch.distributed.DistNetworkError: The server socket has failed to listen on any local network address. port: 29500, useIpv6: false, code: -98, name: EADDRINUSE, message: address already in use'
    no_match:
      - 'RuntimeError: connect() timed out.'

- id: launcher-not-used
  kind: distributed
  title: the script expects a distributed launcher
  explanation: It reads its rank and the world size from variables that a launcher sets.
  signatures:
    - 'environment variable (?:RANK|WORLD_SIZE|MASTER_ADDR|MASTER_PORT) expected, but not set'
    - 'KeyError: ''(?:LOCAL_RANK|RANK|WORLD_SIZE|MASTER_ADDR|MASTER_PORT)'''
  steps:
    - Start the script with `torchrun --nproc_per_node=N` (before PyTorch 1.10, `python -m torch.distributed.launch`) and not plain `python`, even for one GPU. The launcher sets the missing variables.
    - To run one plain process, switch the distributed option off, or set `RANK=0 LOCAL_RANK=0 WORLD_SIZE=1 MASTER_ADDR=127.0.0.1 MASTER_PORT=29500`.
  ask: [command]
  link: https://docs.pytorch.org/docs/stable/elastic/run.html
  examples:
    match:
      - 'ValueError: Error initializing torch.distributed using env:// rendezvous: environment variable RANK expected, but not set'
    no_match:
      - 'KeyError: ''rank_loss'''

- id: process-group-not-initialised
  kind: distributed
  title: distributed code ran without a process group
  explanation: Something called `torch.distributed` in a run that never initialised it, often `SyncBatchNorm` or a `DistributedSampler` on one GPU.
  signatures:
    - 'Default process group (?:has not been|is not) initialized'
    - 'DeepSpeed backend not set, please initialize it'
  steps:
    - do: On one GPU, replace `SyncBN` in the config with `BN` (in code, `SyncBatchNorm` with `BatchNorm2d`). Synchronised batch norm works only in a distributed run.
      when: {text: 'batchnorm\.py|sync_?b(?:n|atch)'}
    - Start the run with the project's distributed launch command, or `torchrun --nproc_per_node=1`, even on one GPU, so that `init_process_group` is called.
    - For a run in one process, guard the failing `torch.distributed` call or `DistributedSampler` with `if torch.distributed.is_initialized():`.
  ask: [command, traceback]
  link: https://docs.pytorch.org/docs/stable/distributed.html
  examples:
    match:
      - 'ValueError: Default process group has not been initialized, please make sure to call init_process_group.'
    no_match:
      - 'RuntimeError: trying to initialize the default process group twice!'

- id: rendezvous-failed
  kind: distributed
  title: the processes did not all find each other at start-up
  explanation: Each one must reach the first process's address, and the job waits until as many have joined as the world size says.
  signatures:
    - 'connect\(\) timed out'
    - 'The client socket has (?:timed out|failed to connect)'
    - 'Timed out after \d+ seconds waiting for clients'
    - 'Timed out initializing process group in store based barrier'
    - 'Rendezvous(?:Timeout|Connection|Closed)Error'
    - 'The connection to the C10d store has failed'
    - 'DistStoreError'
    - 'wait timeout after \d+ms'
    - 'RuntimeError: Socket Timeout'
    - 'network addresses of .{1,200} cannot be retrieved'
    - 'recvValue(?:WithTimeout)? failed on SocketImpl'
    - 'failed to recv, got 0 bytes'
    - 'Gloo connectFullMesh failed'
    - 'is setting up NCCL communicator and retrieving ncclUniqueId'
    - 'Unable to find address for:'
    - 'makeDeviceFor(?:Hostname|Interface)\(\): unsupported gloo device'
  steps:
    - Check that the world size equals the number of processes that you really start, with ranks counted from 0, and that none has crashed. The job waits until all have joined.
    - On one machine, use 127.0.0.1 as `MASTER_ADDR`. On several, give every node the first one's real address, the same port, and its own node rank.
    - do: Open the master port between the nodes; `nc -zv ADDRESS PORT` tests it while the first one waits.
      when: {text: 'multi(?:ple)?[ -]?node|nnodes\W{1,3}[2-9]|\b(?:[2-9]|two|four) (?:\w+ )?(?:nodes|machines|VMs|hosts)|多机|[2-9两] ?台'}
    - do: With several network interfaces, name the right one in `GLOO_SOCKET_IFNAME` and `NCCL_SOCKET_IFNAME`.
      tried: 'SOCKET_IFNAME'
  ask: [the launch command of every node, first-error]
  link: https://docs.pytorch.org/docs/stable/elastic/run.html
  examples:
    match:
      - 'torch.distributed.DistStoreError: Timed out after 601 seconds waiting for clients. 1/2 clients joined.'
    no_match:
      - 'urllib.error.URLError: <urlopen error timed out>'

- id: collective-timeout
  kind: distributed
  title: some processes waited for another until they timed out
  explanation: A collective operation needs every rank. One of them crashed, was busy elsewhere or took another path through the code.
  signatures:
    - 'Watchdog caught collective operation timeout'
    - 'ran for \d+ milliseconds before timing out'
    - 'Some NCCL operations have failed or timed out'
    - 'watchdog got stuck for \d+ seconds'
    - 'Timed out waiting \d+ms for (?:recv|send) operation to complete'
    - 'failed to pass monitoredBarrier'
    - 'Detected mismatch between collectives on ranks'
    - 'Timeout at NCCL work'
    - 'failure detected by watchdog'
    - 'One or more tensors were submitted to be reduced, gathered or broadcasted by subset of ranks'
  symptoms:
    - 'NCCL.{0,20}(?:time ?out|timed out|超时)'
  steps:
    - do: If it times out in the very first step, try `NCCL_P2P_DISABLE=1` or `NCCL_P2P_LEVEL=NVL`, which avoid broken GPU-to-GPU transfers.
      when: {text: 'nccl|Watchdog caught', not_phase: [evaluation, saving], not_text: 'SeqNum=\d{3}|preprocess|tokeniz'}
      tried: 'NCCL_P2P'
    - Make every rank run the same steps and collective calls. One that skips a batch, or gathers under `if rank == 0`, leaves the rest waiting; `TORCH_DISTRIBUTED_DEBUG=DETAIL` reports mismatches.
    - Look in every rank's log for an earlier error, such as running out of memory. The time-out only shows that the others waited for it.
    - do: If one rank is just slow, as when it preprocesses, evaluates or saves alone, raise the limit with `init_process_group(timeout=timedelta(hours=2))`, or `ddp_timeout` in the transformers trainer.
      tried: 'ddp_timeout|(?:increas|rais)\w{1,12} (?:the )?timeout'
  ask: [first-error, the output of `py-spy dump --pid PID` for each rank while it waits]
  link: https://docs.pytorch.org/docs/stable/distributed.html
  examples:
    match:
      - '[rank1]:[E ProcessGroupNCCL.cpp:563] [Rank 1] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=812, OpType=ALLREDUCE, NumelIn=1, NumelOut=1, Timeout(ms)=600000) ran for 600021 milliseconds before timing out.'
    no_match:
      - 'RuntimeError: DataLoader timed out after 30 seconds'

- id: peer-process-gone
  kind: distributed
  broad: true
  title: another process of the job went away
  explanation: This process only saw the connection close. The real error is usually in the other one's log.
  signatures:
    - 'Connection closed by peer'
    - 'gloo/transport/tcp/pair\.cc'
    - 'ncclRemoteError'
    - 'remote process exited or there was a network error'
    - 'NCCL communicator was aborted'
    - 'Connection closed by remote peer'
  steps:
    - Find the error of the rank that stopped first; `torchrun --log-dir logs --tee 3` keeps each rank's output apart. This one only saw the connection close.
    - Check `dmesg -T` on each machine for an out-of-memory kill, which ends a rank without an error.
    - Check that no rank finishes early, for example because it has fewer batches.
  ask: [first-error]
  examples:
    match:
      - 'RuntimeError: [../third_party/gloo/gloo/transport/tcp/pair.cc:534] Connection closed by peer [10.0.0.2]:4411'
    no_match:
      - 'ConnectionResetError: [Errno 104] Connection reset by peer'

- id: nccl-error
  kind: distributed
  broad: true
  title: NCCL could not set up or use the link between the GPUs
  explanation: Its error codes say little. The reason appears only in its debug output.
  signatures:
    - 'NCCL error'
    - 'nccl(?:System|Internal|UnhandledCuda)Error'
    - 'ncclInvalid(?:Usage|Argument)'
    - '== ncclSuccess'
    - 'Error invoking NCCL'
    - 'NCCL operation \w+.{0,200} failed'
    - 'nccl\w{1,60} failed: (?:unhandled|internal|invalid)'
    - 'unhandled (?:cuda|system) error'
    - 'NCCL WARN'
  symptoms:
    - 'NCCL (?:error|报错|错误)'
  steps:
    - do: Across machines, set `NCCL_SOCKET_IFNAME` to the interface that joins them, and allow all TCP ports between them, since NCCL picks its own.
      when: {text: 'firewall|防火墙|security group'}
      tried: 'SOCKET_IFNAME'
    - do: Start no more processes than there are visible GPUs, and give each its own with `torch.cuda.set_device(local_rank)`. "Invalid usage" mostly means that two ranks share one.
      when: {message: 'invalid usage|ncclInvalidUsage'}
    - do: In Docker, start the container with `--ipc=host` or `--shm-size=8g`. NCCL's "system error" on one machine mostly means too little shared memory.
      when: {message: 'system ?error', not_text: 'multi(?:ple)?[ -]?node|nnodes\W{1,3}[2-9]|\b(?:[2-9]|two|four) (?:\w+ )?(?:nodes|machines|VMs|hosts)|多机|[2-9两] ?台|firewall'}
      tried: 'ipc=host|shm.size'
    - do: Across machines, set `NCCL_SOCKET_IFNAME` to the interface that joins them, and allow all TCP ports between them, since NCCL picks its own.
      when: {not_text: 'firewall|防火墙|security group', not_stack: [data-parallel], text: '\bnodes\b|nnodes\W{1,3}[2-9]|machines|multi.?node|two (?:\w+ )?(?:VMs|hosts)|多机|两台'}
      tried: 'SOCKET_IFNAME'
    - do: If both NCCL 1 and NCCL 2 are installed, rebuild against the one that is loaded at run time. They number their data types differently.
      when: {message: 'invalid data type'}
    - do: NCCL only passes on a CUDA failure here. Check with `nvidia-smi` that no GPU is already full, and that the driver supports the CUDA version of your framework's build.
      when: {message: 'unhandled ?cuda'}
    - do: Run again with `NCCL_DEBUG=INFO` and post the first `NCCL WARN` line, which gives the reason that the error code hides.
      when: {not_text: 'NCCL (?:WARN|INFO)'}
      tried: 'NCCL_DEBUG'
    - do: Try `NCCL_P2P_DISABLE=1`, then `NCCL_IB_DISABLE=1`, to find a transport that is broken. Both cost speed.
      tried: 'NCCL_(?:P2P|IB)_DISABLE'
  ask: [the log with `NCCL_DEBUG=INFO`, versions]
  link: https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/troubleshooting.html
  examples:
    match:
      - 'torch.distributed.DistBackendError: NCCL error in: NCCLUtils.hpp:275, unhandled system error, NCCL version 2.20.5'
      - 'RuntimeError: NCCL error in: ProcessGroupNCCL.cpp:911, unhandled system error, NCCL version 2.7.8'
    no_match:
      - 'ImportError: libnccl.so.2: cannot open shared object file: No such file or directory'

- id: nccl-memory-limits
  kind: distributed
  title: NCCL could not get shared or pinned memory
  explanation: It needs room in `/dev/shm` and, for InfiniBand, lockable memory. Containers allow little of either by default.
  signatures:
    - 'Error while (?:creating|attaching to) shared memory segment'
    - 'failed to extend /dev/shm/nccl'
    - 'posix_fallocate failed'
    - 'Call to ibv_(?:reg_mr|create_qp|create_cq)\w* failed'
  steps:
    - do: Start the container with `--shm-size=8g --ulimit memlock=-1`. Outside one, check `df -h /dev/shm` and set `ulimit -l unlimited`.
      when: {not_stack: [kubernetes]}
    - do: 'Mount an `emptyDir` volume with `medium: Memory` at `/dev/shm`, and add the `IPC_LOCK` capability for InfiniBand.'
      when: {stack: [kubernetes]}
    - do: As a slower way round, set `NCCL_SHM_DISABLE=1`.
      when: {text: 'shared memory segment|/dev/shm|posix_fallocate'}
    - do: As a slower way round, set `NCCL_IB_DISABLE=1`.
      when: {text: 'ibv_'}
  ask: [shm]
  link: https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/troubleshooting.html
  examples:
    match:
      - 'torch.distributed.DistBackendError: NCCL error: unhandled system error. Last error: Error while creating shared memory segment /dev/shm/nccl-Ab12Cd (size 9637888)'
    no_match:
      - 'RuntimeError: unable to write to file </torch_18_2807917>'

- id: ranks-share-a-gpu
  kind: distributed
  title: two processes were given the same GPU
  explanation: NCCL needs a GPU of its own for every rank.
  signatures:
    - 'Duplicate GPU detected'
  steps:
    - Start no more processes on a machine than it has visible GPUs. Check `--nproc_per_node` against `CUDA_VISIBLE_DEVICES`.
    - Call `torch.cuda.set_device(int(os.environ["LOCAL_RANK"]))` before creating the model or making any distributed call.
  ask: [command, nvidia-smi]
  examples:
    match:
      - 'torch.distributed.DistBackendError: NCCL error: invalid usage. Last error: Duplicate GPU detected : rank 1 and rank 0 both on CUDA device 1000'
    no_match:
      - 'RuntimeError: CUDA error: invalid device ordinal'

- id: gpu-peer-access-unsupported
  kind: distributed
  title: these GPUs cannot talk to each other directly
  explanation: Recent GeForce cards lack the peer-to-peer transfers that NCCL tries first.
  signatures:
    - 'series doesn''t support faster communication broadband via P2P or IB'
  steps:
    - Set `NCCL_P2P_DISABLE=1` and `NCCL_IB_DISABLE=1` before the run.
    - If you want only one GPU, show only that one, with `CUDA_VISIBLE_DEVICES=0`.
  examples:
    match:
      - 'NotImplementedError: Using RTX 4000 series doesn''t support faster communication broadband via P2P or IB.'
    no_match:
      - 'RuntimeError: FlashAttention only supports Ampere GPUs or newer.'

- id: distributed-backend-unavailable
  kind: distributed
  title: this build lacks the distributed backend that was asked for
  explanation: NCCL exists only in Linux GPU builds, and builds for Windows and macOS support less of distributed training.
  signatures:
    - 'Distributed package doesn''t have (?:NCCL|MPI) built in'
    - 'PyTorch was built without libuv support'
    - 'No rendezvous handler for'
    - 'No OpKernel was registered to support Op ''NcclAllReduce'''
    - 'No backend type associated with device type'
    - 'has no attribute ''NCCLParallelContext'''
  steps:
    - do: Set `USE_LIBUV=0` before starting, or use `init_method="env://?use_libuv=False"`.
      when: {text: 'without libuv'}
      tried: 'USE_LIBUV'
    - do: Pass `backend="gloo"` to `init_process_group` in place of `"nccl"`, which builds for Windows, macOS and the CPU do not have.
      when: {not_stack: [tensorflow, tf1, keras, paddle], not_text: 'without libuv|No rendezvous handler|No backend type'}
      tried: 'gloo'
    - do: Move the tensor to the GPU before the collective call. NCCL cannot gather or reduce CPU tensors.
      when: {text: 'No backend type'}
      final: true
    - do: Pass `cross_device_ops=tf.distribute.HierarchicalCopyAllReduce()` to `MirroredStrategy`.
      when: {text: 'NcclAllReduce'}
    - do: Train on one GPU without the distributed launcher, or use Linux or WSL 2. Multi-GPU training is only partly supported elsewhere.
      topic: one-gpu
  ask: [versions, command]
  examples:
    match:
      - 'RuntimeError: Distributed package doesn''t have NCCL built in'
    no_match:
      - 'AssertionError: Torch not compiled with CUDA enabled'

- id: libuv-missing
  kind: distributed
  title: PyTorch for Windows is built without libuv
  signatures:
    - 'use_libuv was requested but PyTorch was buil'
  steps:
    - do: Start the script with plain `python` on one GPU (with accelerate, choose a single GPU in `accelerate config`). For several GPUs, use WSL 2 or `"torch<2.4"`, since `torchrun` may fail even with `USE_LIBUV=0`.
      when: {frames: 'distributed/elastic/'}
      final: true
    - do: Set `USE_LIBUV=0` before the run, or pass `init_method="env://?use_libuv=False"`.
      final: true
  examples:
    match:
      - 'RuntimeError: use_libuv was requested but PyTorch was build without libuv support'
    no_match:
      - 'RuntimeError: Distributed package doesn''t have NCCL built in'

- id: gloo-device-unsupported
  kind: distributed
  title: Gloo does not work in this PyTorch build for Windows
  when: {os: [windows]}
  signatures:
    - 'unsupported gloo device'
  steps:
    - do: Install PyTorch 2.7.1, since Gloo is broken in 2.8 for Windows and in the nightly builds before it. On one GPU, you can also skip `init_process_group`.
      final: true
      topic: torch-version
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "C:\Users\me\env\Lib\site-packages\torch\distributed\distributed_c10d.py", line 12, in init_process_group
            group = _new_process_group_helper(
        RuntimeError: makeDeviceForHostname(): unsupported gloo device
    no_match:
      - 'RuntimeError: makeDeviceForHostname(): unsupported gloo device'
