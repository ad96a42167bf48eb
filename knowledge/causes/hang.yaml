- id: run-stalls
  kind: hang
  default: true
  title: the run has stopped making progress
  explanation: The first thing to learn is where it is waiting.
  symptoms:
    - '\b(?:training|process|program|script|job|run|it|code|model|evaluation|validation|inference|server)\s(?:just |always |then |will |randomly |often |still )?freezes\b'
    - '\b(?:training|process|program|script|job|run|it|code|model|evaluation|validation|inference|server)\s(?:just |always |then |will |randomly |often |still )?froze\b'
    - '\b(?:training|process|program|script|job|run|it|code|model|evaluation|validation|inference|server)\s(?:just |always |then |will |randomly |often |still )?stall(?:s|ed)\b'
    - '(?:gpus?|\bddp|nccl|distributed)\b.{0,50}\bhangs?\b'
    - '\bstuck (?:on|with|when using) (?:multi|\d+ gpus)'
    - '\b(?:training|process|program|script|job|run|it|code|evaluation|validation|inference|server)\s(?:just |always |then |will )?(?:is |was |gets? |got |becomes )?stuck (?:at|on|in|after|when|while|forever|there|here)\b'
    - '\bhang(?:ing)? (?:forever|indefinitely|endlessly|at|on|after|when|while|during|without|with no)\b'
    - '\bfreez(?:es|ing) (?:at|after|when|during|forever|indefinitely)\b'
    - '\bstuck (?:forever|indefinitely|halfway|after|at (?:\d+ ?%|epoch|step|iter))'
    - '\bgets stuck\b(?! (?:at|in) (?:a )?local)'
    - '\bhangs\b'
    - '\bcaus\w{1,3} (?:a )?hang\b'
    - '\bstalls (?:in|at|after|on|when|during)\b'
    - '\bdeadlock(?:s|ed)?\b'
    - 'never (?:finishes|returns|ends|exits|completes)'
    - 'stops making progress'
    - '卡住'
    - '卡死'
    - '卡着'
    - '一直卡在'
    - '卡在.{0,30}不动'
    - 'hang ?[住着]'
    - '\b(?:training|process|program|script|job|evaluation|validation|server|requests?) (?:will |would |may |can |just )?hang\b'
    - '\b(?:is|was|keeps?|starts?) hanging\b'
    - '\b(?:process|program|training|job|server|script) (?:just |is |was |gets |got )?(?:hung|hanged|frozen)\b'
    - '\b(?:training|process|program|script|job|epoch|loading) never (?:starts?|begins?|ends?|finish|gets going)'
    - '\b(?:waits?|waiting|blocks?|blocked|runs?|loops?) (?:forever|indefinitely|endlessly)\b'
    - '\b(?:stops|stopped) responding\b'
    - '\b(?:becomes?|became|is|goes) unresponsive\b'
    - '\bno (?:further|more) (?:output|progress|logs?)\b'
    - '\b(?:stucks|stucked|stucking)\b'
    - '不再?(?:往下|继续)(?:运行|执行|走|跑|训练)'
    - '一直(?:停在|停留在|等待|没有反应|没反应)'
    - '(?:程序|训练|进程)[^。\n，]{0,4}(?:假死|无响应|死锁|不动了)'
  steps:
    - do: If the work is done and only the exit hangs, call `torch.distributed.destroy_process_group()` on every rank, and close loggers, loaders and background savers.
      when: {text: 'never (?:exits?|terminates?)|(?:does|do|will|wo)(?: not|n.t) (?:exit|terminate)\b|(?:hangs?|stuck) (?:at|on) (?:exit|the end of training)|无法退出|不退出', not_stack: [tensorflow, keras, jax, paddle, mxnet, caffe, caffe2, darknet]}
    - do: Run `ray status`. An actor that asks for more GPUs or CPUs than are free waits for ever.
      when: {text: '(?<![a-z-])ray(?:\.(?:py|sh|get|init)| (?:job|start|cluster))'}
    - do: If the data mixes samples with and without images, add a dummy image to the text-only ones. Ranks that skip the vision tower leave the others waiting.
      when: {text: '\d-?vl\b|llava|internvl|multi.?modal', stack: [deepspeed, fsdp]}
    - do: Check that the data layer has a `batch_size`, and that its source exists and is not empty. Without them, Caffe waits for ever for a first batch.
      when: {stack: [caffe], text: 'creating (?:data )?layer|opened l(?:mdb|eveldb)'}
    - do: If the machines never connect, open the job's ports between them, and give each the others' real addresses. A worker that cannot connect waits without an error.
      when: {text: 'multi(?:ple)?[ -]?node|nnodes\W{1,3}[2-9]|\b(?:[2-9]|two|four) (?:\w+ )?(?:nodes|machines|VMs|hosts)|多机|[2-9两] ?台|firewall', not_text: 'NCCL INFO (?:Launch|Connected|comm )|\bloss\W{1,3}\d'}
      topic: addresses
    - do: Check that the data path leads to readable samples, and look for an earlier error from the reader. `sess.run` waits for ever on an input queue that stays empty.
      when: {text: 'queue.?runner|string_input_producer|tf\.train\.(?:shuffle_)?batch|sess\.run[^\n]{0,60}(?:batch|image|label|data)'}
    - do: Make every rank run the same number of batches, in validation too. Horovod waits for ever for a rank that has run out of them or taken another path.
      when: {text: 'stall_inspector|stalled ranks'}
      topic: same-steps
    - do: If it pauses at the first GPU call, install a build for CUDA 11 or later. CUDA 10 builds have no kernels for RTX 30 or A100 cards, and compile for many minutes.
      when: {text: '\b(?:rtx ?[34]0[5-9]0|a100)\b[\s\S]{0,400}\bcuda(?:toolkit)?\W{0,3}(?:9|10)\.\d'}
    - do: If it stops at the mAP of an early epoch, raise the confidence threshold or skip the first evaluations. An untrained detector gives so many boxes that NMS takes very long.
      when: {text: '(?:stuck|hang|freez|卡)[^.\n]{0,50}(?:\b(?:the|computing|calculating) mAP\b|\bnms\b)'}
    - do: 'If it stops while installing or downloading, watch the network traffic: it may be fetching large model files without a progress bar. `pip install -v` shows the step.'
      when: {text: '(?:\binstall|download|下载)[^.\n]{0,60}(?:\bhang|stuck|卡)|(?:\bhang|stuck|卡)[^.\n]{0,40}(?:\binstall|download|下载)|can.t install', not_text: 'epoch|\bloss\b'}
    - do: Press Ctrl+C or run `py-spy dump --pid PID` to see where it waits. In the data loader or a queue, check that the data path yields samples, and use no workers; in a GPU call, check that the CUDA build fits your card; if RAM is full, load less.
      when: {not_stack: [caffe, darknet], not_text: 'KeyboardInterrupt|#\d+ +0x[\da-f]{6}'}
      tried: 'py-spy'
      topic: stack-dump
    - do: While it is stuck, run `gdb -p PID -batch -ex "thread apply all bt"` to see where it waits.
      when: {stack: [caffe, darknet], not_os: [windows], not_text: 'windows|\bwin(?:7|10)'}
      tried: 'gdb'
  ask: [the last lines of output and a stack dump of the stuck process, command]
  examples:
    match:
      - 'Training hangs after the second epoch and prints nothing more.'
      - '训练到第二轮就卡住了，没有任何报错。'
      - 'The training never starts, and there is no error.'
    no_match:
      - 'How do I freeze the backbone during training?'

- id: multi-gpu-stall
  kind: hang
  title: one process or GPU is probably waiting for another
  explanation: With several GPUs, one that falls out of step or cannot be reached leaves the rest waiting, often at 100% use.
  when: {text: 'multi(?:ple)?[ -]?(?:gpu|node)|(?<![\w-])(?<!between )(?:[2-8]|two|four|eight) ?x? ?(?:gpus|nodes|[AH]\d+s?\b)|nproc.per.node|\bddp\b|(?<!-)\bnccl\b|MirroredStrategy|--deepspeed|\bzero.?[23]\b|\bfsdp\b|torchrun|多卡|多机|[2-8两] ?[卡台]', not_settings: {gpus: 1}, not_text: 'waiting for response from worker|prepare_or_wait_for_session|Watchdog timeout \(|iteration timed out|file_baton|extensions root\.{0,3}\W{0,12}\Z'}
  symptoms:
    - '\bhangs\b'
    - '\bhang(?:ing)? (?:forever|indefinitely|at|on|in|after|when|while|during)\b'
    - '\bcaus\w{1,3} (?:a )?hang\b'
    - '(?<!\bI am )(?<!\bI.m )(?<!\bI got )\bstuck (?:at|on|in|after|when|forever)\b'
    - '\bstall(?:s|ed)\b'
    - '\bdeadlock'
    - '\bfreezes\b'
    - '卡住'
    - '卡死'
    - '卡着'
    - '一直卡在'
    - 'hang ?[住着]'
  steps:
    - do: For a mixture-of-experts model under ZeRO-3, mark its expert block with `deepspeed.utils.set_z3_leaf_modules`.
      when: {stack: [deepspeed], text: '\bmoe\b|mixtral|-A\d+B', versions: {deepspeed: '>=0.13'}}
    - do: If the machines never connect, give every node the first one's real address as `MASTER_ADDR`, not 127.0.0.1, open the ports between them, and set `NCCL_SOCKET_IFNAME`.
      when: {text: 'multi(?:ple)?[ -]?node|nnodes\W{1,3}[2-9]|\b(?:[2-9]|two|four) (?:\w+ )?(?:nodes|machines|VMs|hosts)|多机|[2-9两] ?台', not_text: 'NCCL INFO (?:Launch|Connected|comm )|\bloss\W{1,3}\d'}
      topic: addresses
    - do: If it hangs after some steps or at an epoch's end, make every rank run the same number of batches. Evaluating, gathering or saving on one rank only leaves the others waiting.
      when: {text: 'barrier|\b(?:after|end of|during) (?:\w+ ){0,3}(?:epochs?|eval|valid|steps|sav)', not_stack: [vllm, sglang]}
      topic: same-steps
    - do: If it hangs at the very first step with the GPUs at 100%, try `NCCL_P2P_DISABLE=1`. If that helps, direct GPU-to-GPU transfers are broken, often by IOMMU or ACS settings.
      when: {not_text: 'NCCL_P2P_DISABLE=1|\b(?:after|end of) (?:\w+ ){0,3}(?:epochs?|eval|valid|steps|sav)|multi(?:ple)?[ -]?node|nnodes\W{1,3}[2-9]|\b(?:[2-9]|two|four) (?:\w+ )?(?:nodes|machines|VMs|hosts)|多机|[2-9两] ?台'}
      tried: 'NCCL_P2P_DISABLE'
    - do: In an inference engine, try `--disable-custom-all-reduce`.
      when: {stack: [vllm, sglang]}
    - do: Run `py-spy dump --pid PID` on every process while it is stuck. The one that is somewhere else than the rest is holding them up.
      when: {not_stack: [caffe, darknet]}
      tried: 'py-spy'
      topic: stack-dump
    - do: Run on one GPU with `CUDA_VISIBLE_DEVICES=0`, to confirm that the hang needs several.
      tried: '(?:one|1|single) gpu|单卡'
      topic: one-gpu
  ask: [a stack dump of each stuck process, command, versions]
  link: https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/troubleshooting.html
  examples:
    match:
      - 'With DDP on two GPUs the run hangs at the first step, both at 100%.'
    no_match:
      - 'Training hangs after the second epoch on my laptop.'

- id: loader-deadlock
  kind: hang
  title: the run may be waiting for its worker processes
  explanation: A forked worker can inherit a held lock from a library that uses threads, and then waits for ever.
  when: {text: 'data.?loader|data loading|num_workers|multiprocessing|num_proc\b', not_settings: {workers: 0}, not_text: 'multi(?:ple)?[ -]?(?:gpu|node)|\bddp\b|\bnccl\b|多卡'}
  symptoms:
    - '(?:data.?loader|data loading|workers?)\b.{0,50}\bhangs?\b'
    - '(?:data.?loader|data loading|workers?)\b.{0,50}\bstuck\b'
    - '(?:data.?loader|data loading|workers?)\b.{0,50}\bfreezes\b'
    - '\b(?:hangs?|stuck|freezes?|deadlocks?)\b.{0,50}data ?loader'
    - '\b(?:hangs?|stuck|freezes?|deadlocks?)\b.{0,50}multiprocessing'
  steps:
    - do: Run once with {{workers}} at 0. If it then goes on, the workers were stuck; if not, Ctrl+C shows the line that waits.
      tried: 'workers\W{0,4}(?:to )?0'
      topic: workers
    - If it hangs only with workers, switch off threading inside them, with `OMP_NUM_THREADS=1` and, where they are used, `cv2.setNumThreads(0)` and `TOKENIZERS_PARALLELISM=false`.
    - do: If the data set holds open HDF5, LMDB or other files, open them inside each worker, or pass `multiprocessing_context="spawn"` to the `DataLoader`.
      when: {stack: [torch]}
    - do: Run `py-spy dump --pid PID` (from `pip install py-spy`) on a worker to see where it waits.
      tried: 'py-spy'
      topic: stack-dump
  ask: [a stack dump of a stuck worker, shm]
  link: https://docs.pytorch.org/docs/stable/notes/multiprocessing.html
  examples:
    match:
      - 'The DataLoader hangs after a few batches with num_workers=4.'
    no_match:
      - 'How many DataLoader workers should I use?'

- id: stale-build-lock
  kind: hang
  title: the run is waiting for a lock that an interrupted build left behind
  explanation: PyTorch compiles extensions on first use, and waits for as long as the build folder holds a file named `lock`.
  when: {text: 'file_baton\.py|(?:stuck|hangs?|卡).{0,80}Using \S+ as PyTorch extensions root|as PyTorch extensions root\.{0,3}\s{0,8}(?:```\s{0,8})?\Z'}
  symptoms:
    - '\bstuck (?:at|on|in|after|here)\b'
    - '\bhangs? (?:at|on|in|after|here)\b'
  steps:
    - Stop the run, delete the extension's folder under `~/.cache/torch_extensions` (or `TORCH_EXTENSIONS_DIR`), and start again.
    - On a shared file system, set `TORCH_EXTENSIONS_DIR` to a local folder on each machine.
  examples:
    match:
      - 'It hangs at "Using /tmp/torch_extensions as PyTorch extensions root..." on every start.'
    no_match:
      - 'Training hangs after the second epoch.'

- id: cluster-member-missing
  kind: hang
  title: the job is waiting for cluster members or resources that never arrive
  explanation: It does not start until every task that it was told to expect is there.
  signatures:
    - 'CreateSession still waiting for response from worker'
    - 'No available node types can fulfill resource request'
    - 'The following resource request cannot be scheduled right now'
    - 'Waiting in store based barrier to initialize process group'
  symptoms:
    - 'prepare_or_wait_for_session'
  steps:
    - do: Run `ray status`, and ask for no more GPUs and CPUs, over all actors together, than the cluster has free.
      when: {stack: [ray]}
    - do: Check that every listed task is running with the same cluster definition and its own index, and look in its log for an error.
      when: {not_stack: [ray]}
    - Check that the machines can reach each other's addresses and ports, and that no `http_proxy` setting catches that traffic.
  ask: [the launch command of every node]
  examples:
    match:
      - 'E0101 10:00:00.000000 100 master.cc:267] CreateSession still waiting for response from worker: /job:ps/replica:0/task:0'
    no_match:
      - 'RuntimeError: Address already in use'

- id: inference-engine-stall
  kind: hang
  title: the inference engine stopped making progress
  explanation: A step did not finish in time, and the engine's own watchdog noticed.
  signatures:
    - 'Watchdog timeout \(self\.watchdog_timeout'
    - 'Engine iteration timed out'
    - 'RPC call to \w+ timed out'
    - 'No available shared memory broadcast block found in'
  steps:
    - Run `py-spy dump --pid PID` (from `pip install py-spy`) on the workers while they are stuck, and look above for an error in one of them.
    - do: If it is only slow, as when kernels compile on first use, raise `--watchdog-timeout`.
      when: {text: 'watchdog_timeout'}
    - do: Turn off CUDA graphs in SGLang with {{sglang_no_cuda_graphs}}.
      when: {text: 'watchdog_timeout|sglang'}
    - do: Turn off CUDA graphs in vLLM with `--enforce-eager`.
      when: {not_text: 'watchdog_timeout|sglang'}
    - With several GPUs, try `--disable-custom-all-reduce` and `NCCL_P2P_DISABLE=1`.
  ask: [command, versions]
  examples:
    match:
      - 'ERROR: Watchdog timeout (self.watchdog_timeout=300)'
    no_match:
      - 'RuntimeError: Watchdog caught collective operation timeout: WorkNCCL(SeqNum=8, OpType=ALLREDUCE)'
