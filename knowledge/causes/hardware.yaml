- id: hardware-fault
  kind: hardware
  default: true
  broad: true
  title: the device or its driver reported a fault
  explanation: The kernel log usually says which device failed, and how.
  signatures:
    - 'NVRM: Xid \([^()]*\): (?!13,|31,|43,|45,)\d+'
    - 'HW Exception by GPU node'
    - 'amdgpu.{0,40}(?:GPU reset begin|ring \w+ timeout)'
    - 'Machine check (?:exception|events logged)'
    - 'mce: \[Hardware Error\]'
  symptoms:
    - '\bxid (?:error|\d+)'
  steps:
    - Run the same job on another GPU or machine. If the fault stays with one device, report it to whoever looks after it.
    - Remove any overclock, check the GPU's temperature under load, and update the driver.
    - do: Read the kernel log from the time of the failure (`sudo dmesg -T`, or Event Viewer on Windows). Look up any Xid number in NVIDIA's catalogue; 13, 31 and 43 usually come from software.
      when: {not_text: 'NVRM: Xid'}
  ask: [dmesg, nvidia-smi]
  link: https://docs.nvidia.com/deploy/xid-errors/analyzing-xid-catalog.html
  examples:
    match:
      - 'NVRM: Xid (PCI:0000:3b:00): 119, pid=2210, name=python, Timeout waiting for RPC from GSP0!'
    no_match:
      - 'RuntimeError: CUDA error: an illegal memory access was encountered'

- id: gpu-fell-off-bus
  kind: hardware
  title: the GPU dropped off the PCIe bus
  explanation: The driver lost contact with the card. Power, heat or a poor connection is the usual reason, and not the code.
  signatures:
    - 'has fallen off the bus'
    - 'GPU is lost'
    - 'Unable to determine the device handle for GPU'
    - 'NVRM: Xid \([^()]*\): 79\b'
    - 'NVML_ERROR_GPU_IS_LOST'
  symptoms:
    - '(?:fallen|fell|falls|falling) off the bus'
    - 'gpu (?:is|was|gets|got) lost'
    - '掉卡'
  steps:
    - Check the GPU's temperature under load, and lower its power limit with `sudo nvidia-smi -pl WATTS`. Heat and power peaks are what usually make a card drop off the bus.
    - Reseat the card, its riser and its power cables, and check that the power supply has room for peaks.
    - Power the machine off and on to get the card back. On a cluster, exclude the node and report it.
  ask: [dmesg, gpu]
  link: https://docs.nvidia.com/deploy/xid-errors/analyzing-xid-catalog.html
  examples:
    match:
      - 'NVRM: Xid (PCI:0000:65:00): 79, pid=0, GPU has fallen off the bus.'
      - 'Unable to determine the device handle for GPU0000:65:00.0: Unknown Error'
    no_match:
      - 'Bus error (core dumped)'

- id: gpu-ecc-error
  kind: hardware
  title: the GPU's memory had an uncorrectable error
  explanation: ECC found corrupt data that it could not repair. This is a fault of the card, not of the code.
  signatures:
    - 'uncorrectable ECC error'
    - 'CUDA_ERROR_ECC_UNCORRECTABLE'
    - 'cudaErrorECCUncorrectable'
    - 'uncorrectable double bit error'
    - 'NVRM: Xid \([^()]*\): (?:48|63|64|94|95)\b'
  symptoms:
    - '\becc errors?\b'
  steps:
    - Find the card with `nvidia-smi -q -d ECC,ROW_REMAPPER`, and run on other GPUs for now.
    - Have the GPU reset or the node rebooted, which takes the bad memory out of use.
    - If the errors come back, the card needs replacing. Report it to the administrator or provider.
  ask: [nvidia-smi, dmesg]
  examples:
    match:
      - 'RuntimeError: CUDA error: uncorrectable ECC error encountered'
    no_match:
      - 'RuntimeError: CUDA error: unknown error'

- id: nvlink-error
  kind: hardware
  title: a link between the GPUs failed
  explanation: NVLink or NVSwitch reported an error. Time-outs on the other ranks follow from it.
  signatures:
    - 'uncorrectable NVLink error'
    - 'CUDA_ERROR_NVLINK_UNCORRECTABLE'
    - 'cudaErrorNvlinkUncorrectable'
    - 'NVRM: Xid \([^()]*\): 74\b'
    - 'nvidia-nvswitch\d*: SXid'
  steps:
    - Check the links with `nvidia-smi nvlink --status` and `nvidia-smi nvlink --errorcounters`.
    - Resume on another node, and have this one rebooted and tested with `dcgmi diag -r 3`.
    - To keep working on it meanwhile, `NCCL_P2P_DISABLE=1` avoids direct GPU transfers, at a cost in speed.
  ask: [dmesg]
  examples:
    match:
      - 'RuntimeError: CUDA error: uncorrectable NVLink error detected during the execution'
    no_match:
      - 'RuntimeError: NCCL error: unhandled system error'

- id: machine-resets-under-load
  kind: hardware
  title: the machine resets or powers off under load
  explanation: An ordinary program cannot do that by itself. Usually the power supply trips on a peak, or something overheats.
  symptoms:
    - '\b(?:pc|computer|machine|sys?tem|workstation|laptop|desktop)(?: \w+){0,2} (?:reboot(?:s|ed|ing)|restart(?:s|ed|ing)|resets|shuts? (?:down|off)|powers? (?:off|down)|turns off)\b'
    - '\bcaus\w+ (?:a |an |the |my )?(?:\w+ )?(?:reboot|shutdown)\b'
    - '\bsystem (?:crash or |hard )?(?:reboot|shutdown)\b'
    - '\b(?:bsod|blue screen)\b'
    - '(?:电脑|机器|服务器|主机|系统)[^。\n，]{0,4}(?:自动|突然|直接|就)(?:重启|关机|断电)'
    - '蓝屏'
  steps:
    - do: If the load is on an NVIDIA GPU, lower its power limit by a third with `nvidia-smi -pl WATTS`, as administrator. If that cures it, the power supply or its cables are too weak.
      tried: 'power.limit|nvidia-smi -pl'
    - Watch the CPU and GPU temperatures under load, and remove any overclock, including XMP or EXPO for the RAM.
    - Run a stress test that has nothing to do with this project. If the machine resets there too, it is the hardware.
    - Read the log from before the reset, with `journalctl -k -b -1` or Event Viewer.
  ask: [gpu, the power supply's rating]
  examples:
    match:
      - 'My computer reboots a few seconds after training starts, with no error.'
      - '训练一开始电脑就自动重启。'
    no_match:
      - 'The notebook kernel restarts a few seconds after training starts.'
