- id: gpu-not-usable
  kind: gpu-setup
  default: true
  broad: true
  title: the GPU cannot be used as installed
  signatures:
    - 'InternalError: Failed to create session'
    - 'cudaGetDevice\(\) failed'
    - 'CUDA runtime implicit initialization on GPU:\d+ failed'
    - 'failed initializing StreamExecutor for CUDA device'
    - 'CUDA_ERROR_NOT_INITIALIZED'
    - 'CUDA error: initialization error'
    - 'Unable to initialize backend .(?:cuda|gpu|rocm)'
    - 'No OpKernel was registered to support Op .{0,400}Registered devices: \[CPU(?:, ?XLA_CPU)?\]'
    - 'only supports NHWC (?:on device type CPU|tensor format)'
    - 'Operator .(?:gen_nccl_id|c_gen_nccl_id|sync_batch_norm). has not been registered'
    - 'could not find registered platform with id'
    - 'CL_(?:DEVICE_NOT_FOUND|PLATFORM_NOT_FOUND_KHR)'
    - 'undefined symbol: ?cu(?:pti|blas|da|sparse|solver)'
    - 'torch\.cuda\.(?:sparse\.)?\w+Tensor (?:is )?not enabled'
    - 'libcudart is not loaded'
    - 'no supported devices found for platform CUDA'
    - 'failed to get device attribute'
    - 'libdevice not found at'
    - 'Can''t find libdevice directory'
    - 'is only available for gpu'
    - '(?:please|must) (?:re)?compile with (?:USE_)?(?:CUDNN|CUDA|GPU)'
    - '\bCUDA (?:driver|runtime) (?:is )?not (?:found|installed|available)'
    - '\(3 vs\. 0\):? +initialization error'
    - 'cudaGetDeviceCount failed'
    - 'cuDevicePrimaryCtx(?:GetState|Retain)'
  symptoms:
    - 'cuda(?: version)? (?:is )?(?:not compatible|incompatible|mismatch)'
    - 'not compatible with (?:my |the )?cuda'
    - 'cuda\s?(?:版本|环境)?(?:不匹配|不兼容|配置失败|初始化(?:失败|报错))'
    - '\b(?:gpu|cuda) (?:is )?not (?:being )?(?:detected|recogni[sz]ed|found)'
    - '(?:can.?t|can ?not|unable to|does ?n.t|does not) (?:find |detect |recognize |recognise )(?:the |my |any )?(?:gpu|cuda)'
  steps:
    - do: This operator exists only in GPU builds. On a CPU, start the script without the multi-GPU launcher, and use plain batch norm.
      when: {text: 'Operator .(?:c_)?(?:gen_nccl_id|sync_batch_norm). has not been'}
      final: true
    - do: This operation ran on the CPU, where it needs `channels_last` (NHWC). Switch the data format or, if you have a GPU, install a TensorFlow build that sees it.
      when: {text: 'only supports NHWC'}
      final: true
    - do: Set `XLA_FLAGS=--xla_gpu_cuda_data_dir=DIR`, where `DIR` is the CUDA folder that holds `nvvm/libdevice`.
      when: {text: 'libdevice not found|find libdevice directory'}
      final: true
    - do: Apple's GPU plug-in cannot run XLA. Pass `jit_compile=False`, and on TensorFlow 2.11 to 2.15 use `tf.keras.optimizers.legacy`.
      when: {text: 'could not find registered platform with id', not_os: [linux, windows]}
    - do: TensorFlow sees only the CPU, and has no CPU kernel for {{op}}. Install its GPU build with the matching CUDA and cuDNN, or switch to the model's CPU variant.
      when: {text: 'No OpKernel was registered to support Op .(?P<op>\w{1,40})'}
      final: true
    - do: Look in `nvidia-smi` for another process that holds the GPU's memory. Stop it, or pick a free GPU with `CUDA_VISIBLE_DEVICES`.
      when: {text: 'Failed to create session', not_text: 'driver version is insufficient|invalid device ordinal|compute capability'}
    - do: If `torch.cuda.is_available()` is false, install a CUDA build from pytorch.org, or use CPU tensor types in place of `torch.cuda.FloatTensor`.
      when: {text: 'Tensor (?:is )?not enabled'}
      final: true
    - do: CUDA cannot be used in a forked process. Keep the data set's tensors on the CPU, or start the processes with `spawn`.
      when: {text: 'initialization error', frames: 'worker|multiprocessing'}
      final: true
    - do: Run `nvidia-smi` where the script runs. If it fails or shows a lower CUDA version than the framework was built for, update the driver and reboot. If the GPU is full, free it. If all is well, install the framework's GPU build for that CUDA.
      when: {not_stack: [rocm, mps], not_os: [macos], not_text: 'opencl|jetson|xavier'}
      topic: gpu-driver
    - do: Check that `rocminfo` lists the GPU, and that your ROCm release supports it.
      when: {stack: [rocm]}
    - do: To run without a GPU, select the CPU in the project's settings, install the framework's CPU build, and leave out multi-GPU launchers.
      topic: no-gpu
      final: true
    - do: Print `torch.__version__` and `torch.cuda.is_available()` where the script runs. If you see `+cpu` or `False`, install a CUDA build from pytorch.org no newer than the version in `nvidia-smi`.
      when: {stack: [torch], not_stack: [rocm, mps], not_os: [macos], not_text: 'is_available\(\)\W{0,8}(?:is |returns? )?True|available: True|opencl|jetson|xavier|cuda:0 \('}
      topic: torch-version
    - do: If TensorFlow lists no GPU, its start-up log names each CUDA library that it could not load. Install the CUDA and cuDNN versions that your TensorFlow release was built for.
      when: {stack: [tensorflow, keras], not_stack: [torch, rocm], not_os: [macos], not_text: 'opencl|Created (?:TensorFlow )?device'}
      topic: tensorflow-version
    - do: Run `paddle.utils.run_check()`. If it fails, install the `paddlepaddle-gpu` build for your CUDA version, and put the CUDA and cuDNN folders on the library path.
      when: {stack: [paddle]}
      topic: gpu-driver
  ask: [gpu, versions]
  examples:
    match:
      - 'tensorflow.python.framework.errors_impl.InternalError: Failed to create session.'
    no_match:
      - 'RuntimeError: Attempted to use a closed Session.'

- id: cpu-only-build
  kind: gpu-setup
  title: the installed build has no GPU support
  signatures:
    - 'Torch not compiled with (?:CUDA|XPU) enabled'
    - 'PyTorch is not linked with support for \w+ devices'
    - 'Cannot \w+ .{0,40}without ATen_cuda library'
    - 'type torch\.cuda\.\w+ not available'
    - 'module .torch\._C. has no attribute ._cuda_\w+'
    - 'Cannot use GPU in CPU-only Caffe'
    - 'Cannot use (?:CUDAPlace|GPU) (?:in CPU only version|because you have installed CPU version)'
    - 'use_(?:gpu|cuda) cannot be set as true while you are using paddlepaddle cpu version'
    - 'PaddlePaddle is not compiled with CUDA'
    - 'Compile with USE_CUDA=1 to enable GPU usage'
    - 'MXNetError: .{0,120}GPU is not enabled'
    - 'but a CUDA-enabled jaxlib is not installed'
  symptoms:
    - 'not compiled with cuda enabled'
  steps:
    - do: A Mac has no CUDA. Replace `.cuda()` and `"cuda"` with the device `"mps"` or `"cpu"`.
      when: {text: 'torch', os: [macos]}
      final: true
    - do: On a Mac, which has no CUDA, replace `.cuda()` and `"cuda"` with the device `"mps"` or `"cpu"`.
      when: {text: 'mac ?(?:book|mini|os)|\bM[1-4] (?:mac|pro|max|chip)|apple silicon', not_os: [linux, windows], not_stack: [paddle, mxnet, jax, caffe]}
      final: true
    - do: If you have an NVIDIA GPU, run `pip uninstall torch torchvision torchaudio` and install with the CUDA command from pytorch.org. The PyTorch in this environment was built without CUDA.
      when: {text: 'torch', not_text: 'use_(?:cuda|gpu)\W{0,3}(?:设定为|设置为)?\W{0,2}false|\bcpu.only (?:machine|laptop|server)|(?:without|have no|n.t have) (?:an? )?(?:nvidia )?gpu|\bno gpu[,.]|用cpu|cpu ?版', not_stack: [paddle, mxnet, jax, caffe]}
      topic: gpu-driver
    - do: To run without a GPU, use the project's CPU option, or set `device = "cpu"` and replace each `.cuda()` with `.to(device)`.
      when: {text: 'torch', not_stack: [paddle, mxnet, jax, caffe]}
      topic: cpu-only
    - do: Rebuild Caffe without `CPU_ONLY` to use a GPU. To stay on the CPU, set `solver_mode` to `CPU` or call `caffe.set_mode_cpu()`.
      when: {text: 'CPU-only Caffe'}
    - do: Replace `paddlepaddle` with the `paddlepaddle-gpu` build for your CUDA version, or set `use_gpu` to false.
      when: {text: 'paddle(?:paddle)? (?:cpu|is not compiled)|CUDAPlace|installed CPU version'}
    - do: Replace `mxnet` with the build for your CUDA version, such as `mxnet-cu112`, or use `mx.cpu()`.
      when: {text: 'MXNetError|USE_CUDA=1'}
    - do: Install the CUDA build with `pip install -U "jax[cuda12]"`.
      when: {text: 'CUDA-enabled jaxlib'}
  ask: [gpu, versions]
  examples:
    match:
      - 'AssertionError: Torch not compiled with CUDA enabled'
      - 'F0312 09:15:02.114 311 common.cpp:66] Cannot use GPU in CPU-only Caffe: check mode.'
    no_match:
      - 'RuntimeError: No CUDA GPUs are available'

- id: extension-built-without-gpu
  kind: gpu-setup
  title: a compiled extension was built without GPU support
  explanation: Its build found no CUDA toolkit or no GPU, and made only the CPU version of its ops.
  signatures:
    - 'Not compiled with (?:GPU|CUDA) support'
    - 'implementation for device cuda:\d+ not found'
    - 'Could not run .torchvision::\w+. with arguments from the .CUDA. backend'
    - 'xFormers wasn.t build with CUDA support'
  symptoms:
    - 'not compiled with gpu support'
  steps:
    - do: Reinstall `torch` and `torchvision` together, with one command from the install selector on pytorch.org, so that both are CUDA builds.
      when: {text: 'torchvision::'}
      final: true
    - do: Install the `xformers` release that was built for your exact torch and CUDA, from the same index as torch.
      when: {text: 'xFormers wasn.t build'}
      final: true
    - do: Uninstall mmcv, and install the build for your torch and CUDA with `mim install mmcv` (`mmcv-full` for 1.x).
      when: {text: 'implementation for device cuda', stack: [mmcv]}
      topic: mmcv-version
      final: true
    - Delete the extension's `build/` folder and rebuild it with `FORCE_CUDA=1` and `CUDA_HOME` set to a toolkit that matches `torch.version.cuda`.
    - do: If you build in Docker or on a login node, no GPU is visible at that time. Set `FORCE_CUDA=1` and `TORCH_CUDA_ARCH_LIST` to your card's capability for the build.
      when: {stack: [docker, slurm]}
  ask: [versions]
  examples:
    match:
      - 'RuntimeError: Not compiled with GPU support'
      - 'RuntimeError: nms_impl: implementation for device cuda:0 not found.'
    no_match:
      - 'AssertionError: Torch not compiled with CUDA enabled'

- id: no-gpu-visible
  kind: gpu-setup
  title: the program sees no GPU
  signatures:
    - 'No (?:CUDA|HIP) GPUs are available'
    - 'no (?:CUDA|ROCm)-capable device is detected'
    - 'CUDA_ERROR_NO_DEVICE'
    - 'Found no NVIDIA driver on your system'
    - 'No supported gpu backend found'
    - 'No visible GPU devices'
    - 'listed an invalid GPU id .{0,12}but visible device count is (?:0|-1)'
    - 'no platforms that are instances of gpu are present'
    - 'GPU usage requires at least 1 GPU'
    - 'CUDA unavailable, invalid device'
    - 'Invalid CUDA .{0,3}device[= ](?:0|cuda|cuda:0). requested'
    - 'Invalid CUDA .{0,3}device.{0,20} requested.{0,200}is_available\(\): False'
    - 'ProcessGroupNCCL is only supported with GPUs, no GPUs found'
    - 'Error: (?:CUDA|GPU) (?:is )?(?:not available|unavailable)'
    - 'torch\.cuda\.is_available\(\) should be True but is False'
    - 'No GPU found\. A GPU is needed for quantization'
    - 'GPUAccelerator can not run on your system'
    - 'CUDAAccelerator.? can not run on your system'
    - 'You requested gpus?: .{0,40}But your machine only has: \[\]'
    - 'mixed precision requires a GPU'
    - 'can only be used on CUDA(?: or \w+){0,4} devices'
    - 'SystemError: GPU device not found'
    - 'Cannot use GPU because there is no GPU detected'
    - 'Failed to infer device type'
    - '0 active drivers \(\[\]\)\. There should only be one'
  symptoms:
    - 'cuda\.is_available\(\)\W{0,3}(?:returns?|is|gives|={1,3})?\W{0,3}false'
    - 'no cuda.capable device'
    - '(?:找不到|检测不到|识别不到|无法识别)\s?(?:gpu|显卡)'
  steps:
    - do: To run without a GPU, select the CPU in the project's settings, remove `.cuda()` calls, and install the framework's CPU build.
      topic: no-gpu
      final: true
    - do: In Colab, choose a GPU under Runtime > Change runtime type.
      when: {stack: [colab]}
    - do: '`CUDA_VISIBLE_DEVICES` is set to {{ids}}. If `nvidia-smi` lists only GPU 0, that hides it, so set it to `0`.'
      when: {text: 'CUDA_VISIBLE_DEVICES\W{1,6}(?P<ids>[1-9][\d,]{0,14})'}
    - do: If `torch.__version__` ends in `+cpu`, or `torch.version.cuda` is newer than the version in `nvidia-smi`, reinstall PyTorch with a fitting CUDA command from pytorch.org.
      when: {text: 'CUDA unavailable, invalid device|Invalid CUDA .{0,3}device|is_available\(\)\W{0,3}(?:returns?|is|gives|should be True|={1,3})?\W{0,3}(?:false|but)', not_os: [macos], stack: [torch], not_text: 'is_available\(\)\W{0,8}(?:is |returns? )?True|jetson|xavier'}
      topic: torch-version
    - do: On a Jetson, install NVIDIA's PyTorch wheel for your JetPack release. The usual wheels cannot use its GPU.
      when: {stack: [torch], text: 'jetson|xavier'}
      topic: torch-version
    - do: If `pip list` shows both `tensorflow` and `tensorflow-gpu`, the CPU build can hide the other. Uninstall both, and install only `tensorflow-gpu`.
      when: {text: '\btensorflow[= ]{1,20}1\.[\d.]{1,6}\s[\s\S]{0,200}tensorflow.gpu'}
    - do: Run `rocminfo`, and check that your user is in the `render` and `video` groups. A container needs `--device=/dev/kfd --device=/dev/dri`.
      when: {stack: [rocm]}
    - do: Start the container with `--gpus all`, which needs the NVIDIA Container Toolkit on the host.
      when: {stack: [docker], not_stack: [rocm, kubernetes], not_text: '--gpus|nvidia-docker|runtime.nvidia'}
      tried: '--gpus'
    - do: Request a GPU for the job, with `--gres=gpu:1` for example.
      when: {stack: [slurm], not_text: '--gres|--gpus'}
    - do: Request `nvidia.com/gpu` in the pod's resource limits.
      when: {stack: [kubernetes], not_stack: [rocm]}
    - do: Give the task or actor `num_gpus`. Ray hides the GPUs from those that ask for none.
      when: {stack: [ray]}
    - do: Run `nvidia-smi` where the script runs. If it fails, install the NVIDIA driver and reboot, or select the CPU if there is no such card. If it lists a GPU, set any `CUDA_VISIBLE_DEVICES` or GPU id in the scripts to `0`, and install a framework build for that driver's CUDA.
      when: {not_stack: [rocm], not_os: [macos]}
      topic: gpu-driver
  ask: [nvidia-smi, versions]
  examples:
    match:
      - 'InvalidArgumentError: ''visible_device_list'' listed an invalid GPU id ''0'' but visible device count is -1'
      - "ValueError: Invalid CUDA 'device=0' requested. Use 'device=cpu' or pass valid CUDA device(s) if available"
      - 'RuntimeError: No CUDA GPUs are available'
      - 'RuntimeError: Found no NVIDIA driver on your system. Please check that you have an NVIDIA GPU and installed a driver'
    no_match:
      - 'RuntimeError: CUDA error: invalid device ordinal'

- id: container-has-no-gpu-runtime
  kind: gpu-setup
  title: Docker cannot pass the GPU to the container
  explanation: That takes the NVIDIA Container Toolkit on the host, and a driver that is new enough for the image.
  signatures:
    - 'could not select device driver .{0,12} with capabilities: \[\[(?:gpu|compute)'
    - 'Unknown (?:runtime specified|or invalid runtime name:) nvidia'
    - 'nvidia-container-cli: (?:initialization|requirement|device) error'
  steps:
    - do: Update the host's NVIDIA driver, or use an image for a CUDA version no higher than the one in `nvidia-smi`.
      when: {text: 'unsatisfied condition: cuda'}
      final: true
    - Install the NVIDIA Container Toolkit on the host, run `sudo nvidia-ctk runtime configure --runtime=docker` and restart Docker. Start the container with `--gpus all`.
  ask: [nvidia-smi]
  link: https://docs.nvidia.com/datacenter/cloud-native/container-toolkit/latest/install-guide.html
  examples:
    match:
      - 'docker: Error response from daemon: could not select device driver "" with capabilities: [[gpu]].'
    no_match:
      - 'docker: Error response from daemon: pull access denied for trainer'

- id: gpu-index-does-not-exist
  kind: gpu-setup
  title: the run asks for a GPU that it cannot see
  explanation: GPUs are numbered from 0 among those that the process can see. After `CUDA_VISIBLE_DEVICES=2,3` they are 0 and 1.
  signatures:
    - 'invalid device ordinal'
    - 'CUDA_ERROR_INVALID_DEVICE\b'
    - 'AssertionError: Invalid device id'
    - 'device >= 0 && device < num_gpus'
    - 'listed an invalid GPU id(?!.{0,40}count is (?:0|-1))'
    - 'You requested gpus?: .{0,40}But your machine only has: \[\d'
    - 'we expect the following devices to be available'
    - 'Invalid CUDA .{0,3}device[= ](?!(?:0|cuda|cuda:0). requested).{1,20} requested(?!.{0,200}is_available\(\): False)'
    - 'Invalid CUDAPlace\(\d+\), must inside'
    - 'Place CUDAPlace\(\d+\) is not supported'
    - 'Device id must be less than GPU count'
  symptoms:
    - 'invalid device ordinal'
  steps:
    - do: Load the weights with `torch.load(path, map_location="cpu")`. The file remembers the GPU that saved it, which this machine lacks.
      when: {frames: 'serialization\.py'}
      final: true
    - do: Set `gpus` to the number of GPUs that TensorFlow lists, and skip `multi_gpu_model` for one. If it lists none or only `xla_gpu`, its CUDA libraries are not loading.
      when: {text: 'we expect the following devices'}
      final: true
    - do: 'Set `device_ids` (or the project''s GPU list) to GPUs that you have, counted from 0 among the visible ones: `[0]` for one GPU.'
      when: {text: 'AssertionError: Invalid device id'}
      final: true
    - do: 'Start no more processes than there are visible GPUs: set `--nproc_per_node` (or the parallel size) to `torch.cuda.device_count()`.'
      when: {text: 'nproc.per.node|torchrun|distributed\.launch|set_device\([\w.]{0,20}rank|num_processes|deepspeed|tp.size|tensor.parallel'}
    - do: Compare the GPU ids in the command, config and script with `nvidia-smi -L`. They count from 0 among those in `CUDA_VISIBLE_DEVICES`, so with one GPU use `0`. With several processes, start one for each GPU, and have each pick its device by local rank.
    - do: If it fails while loading saved weights, load them onto the CPU first. The file remembers the GPU that saved it, which this machine may lack.
      when: {text: 'load\w{0,12} [^.\n]{0,40}(?:weights|checkpoint|params|model|ndarray)', not_frames: '\.py'}
  ask: [nvidia-smi, command]
  examples:
    match:
      - 'RuntimeError: CUDA error: invalid device ordinal'
    no_match:
      - 'RuntimeError: CUDA error: invalid device function'

- id: driver-too-old
  kind: gpu-setup
  title: the NVIDIA driver is too old for this CUDA build, or is not loaded
  explanation: The "CUDA Version" that `nvidia-smi` shows is the newest that the driver supports. Installing another toolkit does not change it.
  signatures:
    - 'CUDA driver version is insufficient'
    - 'The NVIDIA driver on your system is too old'
    - 'cudaErrorInsufficientDriver'
    - 'CUDA_ERROR_INSUFFICIENT_DRIVER'
    - 'PTX was compiled with an unsupported toolchain'
    - 'CUDA_ERROR_UNSUPPORTED_PTX_VERSION'
    - 'API call is not supported in the installed CUDA driver'
  symptoms:
    - 'driver version is insufficient'
    - 'driver (?:is |was )?too old'
    - '驱动(?:版本)?(?:太|过)[低旧老]'
  steps:
    - do: Without an NVIDIA GPU, install or build the CPU-only variant. A CUDA build gives this error when there is no driver at all.
      when: {text: 'use_(?:cuda|gpu)\W{0,3}(?:设定为|设置为)?\W{0,2}false|\bcpu.only (?:machine|laptop|server)|(?:without|have no|n.t have) (?:an? )?(?:nvidia )?gpu|\bno gpu[,.]|用cpu|cpu ?版'}
      final: true
    - do: Start the container with `--gpus all` (or `nvidia-docker`). Without the host's driver inside it, CUDA reports an insufficient driver.
      when: {stack: [docker], text: 'insufficient', not_text: '--gpus|nvidia-docker|runtime.nvidia'}
    - do: 'Compare the driver in `nvidia-smi` with your CUDA build, and update it if it is lower: CUDA 9.0 needs 384, 9.2 396, 10.0 410, 10.2 440, 11 450, 12 525 and 13 580.'
      topic: gpu-driver
    - do: If you cannot update the driver, install a build of the framework (or conda's `cudatoolkit`) for a CUDA version no higher than the one in `nvidia-smi`.
      topic: cuda-build
    - do: If the machine has no NVIDIA GPU, select the CPU in the project's settings, or use a CPU-only build. CUDA gives the same error when there is no driver at all.
      when: {text: 'insufficient', not_text: '\b[GR]TX ?\d|tesla|\b[AVH]100\b|NVIDIA-SMI \d|geforce|titan'}
  ask: [nvidia-smi, versions]
  link: https://docs.nvidia.com/deploy/cuda-compatibility/
  examples:
    match:
      - 'RuntimeError: The NVIDIA driver on your system is too old (found version 11040).'
      - 'F0907 11:20:41.220 512 common.cpp:152] Check failed: error == cudaSuccess (35 vs. 0)  CUDA driver version is insufficient for CUDA runtime version'
    no_match:
      - 'Failed to initialize NVML: Driver/library version mismatch'

- id: driver-in-bad-state
  kind: gpu-setup
  title: the NVIDIA driver could not start CUDA
  explanation: This often follows a driver update without a reboot, or a suspend.
  signatures:
    - 'Driver/library version mismatch'
    - 'Failed to initialize NVML: (?:Unknown Error|GPU access blocked|Driver Not Loaded)'
    - 'NVIDIA-SMI has failed because it couldn.t communicate'
    - 'CUDA unknown error - this may be due to an incorrectly set up environment'
    - 'CUDA driver initialization failed'
    - 'failed call to cuInit: (?:UNKNOWN ERROR|CUDA_ERROR_UNKNOWN)'
    - 'forward compatibility was attempted on non supported HW'
    - 'system has unsupported display driver / cuda driver combination'
    - 'system not yet initialized'
    - 'CUDA_ERROR_SYSTEM_(?:NOT_READY|DRIVER_MISMATCH)'
    - 'kernel version [\d.]+ does not match DSO version'
    - 'Unexpected error from cudaGetDeviceCount\(\)(?!.{0,200}(?:out of memory|invalid device ordinal))'
  steps:
    - do: Start `nvidia-fabricmanager`, in exactly the driver's version. Machines with NVSwitch need it.
      when: {text: 'system not yet initialized|SYSTEM_NOT_READY'}
    - do: Restart the container, and remove any `cuda/compat` folder from `LD_LIBRARY_PATH`, so that it uses the host's driver libraries.
      when: {stack: [docker, kubernetes]}
    - do: 'Run `nvidia-smi`. If it fails, reboot: after a driver update, the old kernel module stays loaded and no longer matches the libraries.'
      tried: 'reboot|重启'
    - do: If `nvidia-smi` fails after a reboot, remove all NVIDIA driver packages and install one version from one source.
      topic: gpu-driver
  ask: [nvidia-smi]
  examples:
    match:
      - 'RuntimeError: Unexpected error from cudaGetDeviceCount(). Did you run some cuda functions before calling NumCudaDevices() that might have already set an error? Error 804: forward compatibility was attempted on non supported HW'
    no_match:
      - 'RuntimeError: CUDA error: CUDA driver version is insufficient for CUDA runtime version'

- id: no-kernel-for-gpu
  kind: gpu-setup
  title: the build has no kernels for this GPU
  signatures:
    - 'no kernel image is available'
    - 'cudaErrorNoKernelImageForDevice'
    - 'CUDA_ERROR_NO_BINARY_FOR_GPU'
    - '(?<!HIP error: )invalid device function(?!.{0,80}\.hip\b)'
    - 'device kernel image is invalid'
    - 'is not compatible with the current PyTorch installation'
    - 'PyTorch no longer supports this GPU because it is too old'
    - 'does not include kernels for this GPU'
    - 'No published PyTorch CUDA builds for release \S+ support this GPU'
    - 'The following list shows the CCs this version of PyTorch was built for'
    - 'which is of cuda capability [3-9]\.\d\.\s+Minimum and Maximum'
    - 'CUDNN_STATUS_ARCH_MISMATCH'
    - 'CUBLAS_STATUS_ARCH_MISMATCH'
    - 'nvrtc: error: invalid value for --gpu-architecture'
    - 'CUDA_ERROR_INVALID_PTX'
    - 'a PTX JIT compilation failed'
  symptoms:
    - 'no kernel image'
    - '\bsm_\d+ is not (?:compatible|supported)'
  steps:
    # The text conditions name the reporter's own card. A bare `sm_120` is also in the list of what a build supports.
    - do: Install a PyTorch build for CUDA 12.8 or later (2.7 or newer) with the install selector on pytorch.org. RTX 50 and other Blackwell cards need it.
      topic: torch-version
      when:
        stack: [torch]
        text: '(?<![\w:=./-])(?<!line )(?<!step )50[5-9]0(?:\b|ti|d\b)|RTX[ _-]?(?:50[5-9]0|PRO)|\bG?B[23]00\b|\bGB10\b|blackwell|capability\W{1,3}(?:sm_|CC\) )?1[0-2][.,]? ?\d\b|sm_1[0-2]\d\W? (?:is ?n.t|is not|not)'
        not_text: '\+cu1(?:2[89]|3\d)'
        not_findings: [gpu-too-old-for-build]
    - do: Install a CUDA 12.6 build of PyTorch, which still supports this card. Those builds end with torch 2.14, so run `pip install --force-reinstall "torch<2.15" torchvision --index-url https://download.pytorch.org/whl/cu126`.
      when:
        stack: [torch]
        text: '\b(?:G?V100S?|G?P100|P40?|P[1-6]000|M[46]0|TITAN (?:V|Xp?))\b|GTX[ _-]?(?:750|9[5-8]0|10[3-8]0)|\b10[5-8]0 ?ti|capability (?:sm_|\(CC\) )?(?:[56]\.?\d|7\.?0)\b'
        findings: [gpu-too-old-for-build]
    - do: Install an older PyTorch release that still supports this card, or compile PyTorch for it. Kepler cards such as the K80 need a build for CUDA 11 or earlier.
      when:
        stack: [torch]
        not_text: '\b(?:G?V100S?|G?P100|P40?|P[1-6]000|M[46]0|TITAN (?:V|Xp?))\b|GTX[ _-]?(?:750|9[5-8]0|10[3-8]0)|\b10[5-8]0 ?ti|capability (?:sm_|\(CC\) )?(?:[56]\.?\d|7\.?0)\b'
        findings: [gpu-too-old-for-build]
    - do: RTX 30 and 40 cards and the A100 need a PyTorch build for CUDA 11 or later (1.7 or newer). Install one from pytorch.org, and rebuild any extensions.
      when: {stack: [torch], text: 'RTX[ _-]?(?:30[5-9]0|A[2-6]000)|\b30[6-9]0 ?ti|(?<![\w:=./-])(?<!line )(?<!step )[34]0[6-9]0\b|\bA100\b|capability sm_8[069]', not_text: '\+cu1[1-3]\d', not_findings: [gpu-too-old-for-build]}
    - do: This card is too old for the installed PyTorch's kernels. Install an older release (1.2 for compute capability 3.5), build PyTorch from source, or use the CPU.
      when: {stack: [torch], text: '\bK(?:20|40)[cm]?\b|\bGTX? ?7[1-48]0|\b9[12]0M\b', not_findings: [gpu-too-old-for-build]}
    - do: Add your card's compute capability as a `-gencode` entry to `CUDA_ARCH` (Caffe) or `ARCH` (Darknet), or to `CUDA_ARCH_BIN` with CMake, and rebuild from clean.
      when: {stack: [caffe, darknet]}
    - do: If the error comes from the project's CUDA extension, delete its `build` folder, and rebuild with `TORCH_CUDA_ARCH_LIST` (or the `-arch` flag in its build script) set to your card's compute capability.
      when: {stack: [torch], text: '\b(?:nms|roi_?(?:align|pool\w{0,3})|dcn\w{0,2}|deform\w{0,12}|correlation\w{0,8}|chamfer\w{0,9}|pointnet2\w{0,9})\b'}
      topic: rebuild-extension
    - do: Install a PyTorch build whose `torch.cuda.get_arch_list()` covers `torch.cuda.get_device_capability()`. A new card needs a build for a newer CUDA, and an old card an older release.
      when: {stack: [torch], not_text: '(?<![\w:=./-])(?<!line )(?<!step )50[5-9]0(?:\b|ti|d\b)|RTX[ _-]?(?:50[5-9]0|PRO)|\bG?B[23]00\b|\bGB10\b|blackwell|capability\W{1,3}(?:sm_|CC\) )?1[0-2][.,]? ?\d\b|sm_1[0-2]\d\W? (?:is ?n.t|is not|not)', not_findings: [gpu-too-old-for-build]}
    - do: If plain PyTorch works on this GPU, a compiled extension lacks it. Delete its `build` folder, and rebuild it with `TORCH_CUDA_ARCH_LIST` (or its `-arch` flag) set to the card's capability.
      when: {stack: [torch]}
      topic: rebuild-extension
    - do: Install a build for a CUDA version that supports your card's compute capability, or compile the framework or its custom operators with that `-gencode` value.
      when: {not_stack: [torch, caffe, darknet]}
    - do: If the card is older than your cuDNN allows (compute capability 3.0 for cuDNN 7), build without cuDNN.
      when: {text: 'CUDNN_STATUS_ARCH_MISMATCH'}
  ask: [gpu, versions]
  link: https://developer.nvidia.com/cuda-gpus
  examples:
    match:
      - 'RuntimeError: CUDA error: no kernel image is available for execution on the device'
      - "UserWarning: Found GPU0 Tesla P40 which is of compute capability (CC) 6.1.\nThe following list shows the CCs this version of PyTorch was built for and the hardware CCs it supports:"
      - "UserWarning:\n    Found GPU0 Tesla P40 which is of cuda capability 6.1.\n    Minimum and Maximum cuda capability supported by this version of PyTorch is\n    (7.0) - (12.0)"
      - 'F0115 08:30:12.004 801 im2col.cu:61] Check failed: error == cudaSuccess (8 vs. 0)  invalid device function'
    no_match:
      - 'RuntimeError: HIP error: invalid device function'
      - "UserWarning:\n    Found GPU0 NVIDIA GB10 which is of cuda capability 12.1.\n    Minimum and Maximum cuda capability supported by this version of PyTorch is\n    (8.0) - (12.0)"

- id: rocm-build-lacks-gpu
  kind: gpu-setup
  title: the ROCm build has no kernels for this AMD GPU
  explanation: ROCm packages are compiled for a list of `gfx` targets, and the GPU in use is not on it.
  signatures:
    - 'HIP error: invalid device function'
    - 'HIP error: no kernel image is available for execution'
    - 'invalid device function.{0,80}\.hip\b'
    - 'hipErrorNoBinaryForGpu'
    - 'hipErrorInvalidDeviceFunction'
    - 'HSA_STATUS_ERROR_INVALID_ISA'
    - 'rocBLAS error: Cannot read \S*TensileLibrary'
  steps:
    - Find the card's target with `rocminfo | grep gfx`, and install builds that list it (see `torch.cuda.get_arch_list()`). New cards need a recent ROCm.
    - do: For an unlisted RX 6000 card, set `HSA_OVERRIDE_GFX_VERSION=10.3.0`; for an RX 7000, `11.0.0`.
      # A target in a file's name or among others is one that the build has, and not the reporter's.
      when: {not_text: '\bR9700\b|\b90[67]0\b|\bMI\d{2,3}|(?<![\w'';,-])(?<!\da )(?<!\d )(?<!\d, )gfx(?:9|115|12)\w{0,3}\b(?![,; ]{1,2}gfx)'}
    - If the CPU has integrated graphics, select the real card with `HIP_VISIBLE_DEVICES`.
    - do: Rebuild the extension (bitsandbytes or FlashAttention) for the `gfx` target that `rocminfo` shows for your card.
      when: {text: 'bitsandbytes|flash.att|\.hip\b'}
  ask: [gpu, versions]
  examples:
    match:
      - 'RuntimeError: HIP error: invalid device function'
    no_match:
      - 'RuntimeError: CUDA error: invalid device function'

- id: attention-kernel-needs-newer-gpu
  kind: gpu-setup
  title: the attention kernel needs a newer GPU
  explanation: FlashAttention 2 needs compute capability 8.0 (A100, RTX 30) or later, which rules out the V100 and T4. Version 3 needs Hopper.
  signatures:
    - 'FlashAttention only supports (?:Ampere|Hopper|Turing)'
    - 'requires device with capability [>=]+ \(\d+, \d\) but your GPU has capability \(\d+, \d\) \(too old\)'
    - 'Expected is_sm(?:80|8x|90|75)(?: \|\| is_sm\w+){0,5} to be true'
    - 'FlashAttention backward for head dim > \d+ requires A100'
    - 'FlashInfer (?:only supports|requires GPUs with) sm\d+'
  steps:
    - do: Load the model with `attn_implementation="sdpa"`, or turn off the project's FlashAttention option.
      when: {stack: [transformers]}
    - do: Turn off the project's FlashAttention option, or replace the call with PyTorch's `scaled_dot_product_attention`. This kernel needs an Ampere or newer GPU.
      when: {not_stack: [transformers]}
    - do: Use float16 in place of bfloat16, which cards older than Ampere lack.
      when: {text: 'bf16|bfloat16'}
      topic: no-bfloat16
  ask: [gpu]
  examples:
    match:
      - 'RuntimeError: FlashAttention only supports Ampere GPUs or newer.'
    no_match:
      - 'RuntimeError: FlashAttention only support fp16 and bf16 data type'

- id: precision-needs-newer-gpu
  kind: gpu-setup
  title: this device does not support the chosen precision
  signatures:
    - 'Current CUDA Device does not support bfloat16'
    - 'Your setup doesn.t support bf16'
    - 'Bfloat16 is only supported on GPUs with compute capability'
    - 'bf16 is only supported on A100\+ GPUs'
    - 'bf16 mixed precision requires PyTorch >= 1\.10 and a supported device'
    - 'Feature .{1,30}bf16.{0,20} requires \.target sm_\d+'
    - 'tf32 requires Ampere or a newer GPU arch'
    - 'fp8e4nv (?:data type is )?not supported (?:in this architecture|on CUDA arch)'
    - 'Device compute capability 8\.9 or higher required for FP8'
    - 'is not supported for the current GPU\. Minimum capability: \d+'
    - '_scaled_mm is only supported on CUDA devices with compute capability'
  steps:
    - do: Set `bf16=False` in the training arguments, and `use_cpu=True` if there is no GPU. TRL's configs turn bf16 on by default.
      when: {text: 'setup doesn.t support bf16', message: 'use_cpu'}
      final: true
    - do: Set `bf16=False` and `tf32=False` in the training arguments, and `fp16=True` for mixed precision. Both need an Ampere GPU (A100, RTX 30) or later.
      when: {text: 'setup doesn.t support bf16|tf32 requires'}
    - do: Pass `--dtype half`, since bfloat16 needs an Ampere GPU or later.
      when: {text: 'Bfloat16 is only supported on GPUs'}
      final: true
    - do: Use weights without this quantization, in float16 or bfloat16. FP8 needs compute capability 8.9 (RTX 40, H100) or later.
      when: {text: 'fp8|scaled_mm|Minimum capability', not_text: 'support bf'}
    - do: Use float16 or float32 in place of bfloat16, which needs an Ampere GPU (A100, RTX 30) or later.
      when: {text: 'bf16|bfloat16', not_text: 'setup doesn.t support bf16|tf32 requires'}
      topic: no-bfloat16
    - do: If your card is Ampere or newer, check `torch.cuda.is_available()`. A CPU build of torch gives the same message.
      when: {text: 'setup doesn.t support bf16|tf32 requires|and a supported device', not_findings: [bf16-old-gpu]}
      topic: gpu-driver
  ask: [gpu]
  examples:
    match:
      - 'RuntimeError: Current CUDA Device does not support bfloat16. Please switch dtype to float16.'
      - "ValueError: Your setup doesn't support bf16/gpu."
    no_match:
      - 'TypeError: Got unsupported ScalarType BFloat16'

- id: cuda-library-not-found
  kind: gpu-setup
  title: a CUDA library could not be loaded
  when: {not_message: 'dlerror: (?:lib)?cudart'}
  signatures:
    - '(?<!dlerror: )\b(?P<library>lib(?:cudart|cublas\w*|cudnn\w*|cusolver|cusparse\w*|cufft|curand|cupti|nvrtc[\w-]{0,100}|nvJitLink|nvToolsExt)\.so[\d.]*):? cannot open shared object'
    - 'Could not load library (?P<library>(?:lib)?(?:cublas|cudnn)[\w.]*\w)'
    - '^(?:\S+ \S+ [WEF] \S+ )?Could not (?:load dynamic|dlopen) library .(?P<library>(?:lib)?(?:cudart|cublas|cudnn|cusolver|cusparse|cufft|curand)[\w.]{0,100}\w)'
    - 'Could not (?:find|locate) .?(?P<library>(?:cudart|cublas|cudnn|zlibwapi)\w*\.dll)'
    - 'Couldn.t open CUDA library (?P<library>[\w.]*\w)'
    - 'Library (?P<library>(?:lib)?(?:cublas|cudnn)[\w.]*\w) is not found or cannot be loaded'
    - 'Library not loaded: @rpath/lib(?:cudart|cublas|cudnn)'
    - 'Unable to load any of \{libcudnn'
    - 'Cannot load cudnn shared library'
    - 'Unable to load cuDNN DSO'
    - 'could not find cudnnCreate in cudnn DSO'
    - 'third-party dynamic library \((?:lib)?cu\w+[\w.]{0,100}\) that Paddle depends on'
    - 'libcublas\S{0,200} not found in the system path'
    - '(?P<library>lib(?:cudart|cublas|cudnn|cusolver|cusparse|cufft|curand)\.so[\d.]*): 无法打开共享对象文件'
  symptoms:
    - 'Could not load dynamic library .(?P<library>(?:lib)?(?:cublas|cudnn|cusolver)[\w.]*\w)'
    - '(?<!dlerror: )\b(?P<library>(?:cudart|cublas|cudnn)64_\d+\.dll)\W{1,3}(?:is |was )?(?:not found|missing)'
  steps:
    - do: If the machine has no NVIDIA GPU, install the package's CPU build, such as `tensorflow` in place of `tensorflow-gpu`, which needs no CUDA libraries.
      when: {text: 'use_(?:cuda|gpu)\W{0,3}(?:设定为|设置为)?\W{0,2}false|\bcpu.only (?:machine|laptop|server)|(?:without|have no|n.t have) (?:an? )?(?:nvidia )?gpu|\bno gpu[,.]|用cpu|cpu ?版'}
      topic: cpu-only
    - do: This build needs exactly CUDA {{cuda}}. Install it (`conda install cudatoolkit={{cuda}}`, or with its `lib64` on `LD_LIBRARY_PATH`), or install or compile a build for the CUDA that you have.
      when: {text: 'lib(?:cudart|cublas|cusolver|cusparse|curand|cufft)\.so\.(?P<cuda>[7-9]\.\d|10\.[0-2])\b'}
      topic: cuda-library
    - do: This build needs exactly CUDA `{{major}}.{{minor}}`. Install that toolkit, put its `bin` folder on `PATH`, and open a new terminal.
      when: {text: 'cudart64_(?P<major>[89]|10)(?P<minor>\d)\.dll'}
      topic: cuda-library
    - do: Install cuDNN {{cudnn}} for your CUDA version, and put its library folder on `LD_LIBRARY_PATH` (`PATH` on Windows). Another major version cannot stand in for it.
      when: {text: '(?:libcudnn\.so\.|cudnn64_)(?P<cudnn>\d)\b'}
      topic: cuda-library
    - do: Run `find / -name "libcu*.so*" 2>/dev/null`. If it shows the very version in the error, add that folder (often `/usr/local/cuda/lib64`) to `LD_LIBRARY_PATH`. If not, install that CUDA or cuDNN release, or a build of the package for the one that you have.
      when: {not_text: '\.dll\b|@rpath'}
    - do: Search the disk for the DLL. If it is there, add its folder to `PATH` and open a new terminal. If not, install the CUDA or cuDNN release in its name, or a build of the package for yours.
      when: {text: '\.dll\b'}
    - do: With TensorFlow 2.14 or later, `pip install "tensorflow[and-cuda]"` brings the right libraries.
      when: {stack: [tensorflow], not_stack: [tf1], not_os: [windows, macos], not_text: 'cudnn DSO|\.dll\b|\.so\.(?:[5-7]|[89]\.\d|10)'}
    - do: On macOS, add `/usr/local/cuda/lib` to `DYLD_LIBRARY_PATH`. System Integrity Protection drops that variable for system programs, so use a Python of your own.
      when: {text: '@rpath/libcu'}
    - do: If the library is there only with a version after `.so`, link {{plain}} to it in the same folder. This framework loads it by its plain name.
      when: {text: '\b(?P<plain>libcu(?:blas|dnn|rand|solver)\.so):? cannot open'}
    - do: If you do not need a GPU, replace `tensorflow-gpu` with `tensorflow` of the same version, which needs no CUDA libraries.
      when: {text: 'pywrap_tensorflow'}
      topic: cpu-only
  ask: [versions, nvidia-smi]
  examples:
    match:
      - 'ImportError: libcudart.so.11.0: cannot open shared object file: No such file or directory'
      - "ImportError: Could not find 'cudnn64_7.dll'. TensorFlow requires that this DLL be installed in a directory that is named in your %PATH% environment variable."
    no_match:
      - 'ImportError: libGL.so.1: cannot open shared object file: No such file or directory'

- id: driver-library-not-found
  kind: gpu-setup
  title: the NVIDIA driver's library is missing
  explanation: This library comes with the driver, and not with the CUDA toolkit or any Python package.
  signatures:
    - '(?<!dlerror: )libcuda\.so(?:\.1)?: cannot open shared object file'
    - 'libnvidia-ml\.so(?:\.1)?: cannot open shared object file'
    - 'Could not find .nvcuda\.dll'
    - 'NVML Shared Library Not Found'
    - 'failed to find libcuda\.so'
  steps:
    - do: Without an NVIDIA GPU, install the package's CPU build, such as `tensorflow` in place of `tensorflow-gpu`.
      when: {text: 'use_(?:cuda|gpu)\W{0,3}(?:设定为|设置为)?\W{0,2}false|\bcpu.only (?:machine|laptop|server)|(?:without|have no|n.t have) (?:an? )?(?:nvidia )?gpu|\bno gpu[,.]|用cpu|cpu ?版'}
      final: true
    - do: Start the container with `--gpus all`, which brings in the driver's library. It is not there during `docker build`.
      when: {stack: [docker]}
    - do: Add `/usr/lib/wsl/lib` to `LD_LIBRARY_PATH`.
      when: {stack: [wsl]}
    - Install the NVIDIA driver, which provides this library, until `nvidia-smi` works. On a machine with no NVIDIA GPU, install the package's CPU build.
  ask: [nvidia-smi]
  examples:
    match:
      - 'ImportError: libcuda.so.1: cannot open shared object file: No such file or directory'
    no_match:
      - 'ImportError: libcudart.so.12: cannot open shared object file: No such file or directory'

- id: cudnn-version-mismatch
  kind: gpu-setup
  title: the cuDNN that was loaded is not the one that the framework was built for
  explanation: Another copy of cuDNN comes first on the library path, or the installed one is too old.
  when: {not_text: 'Unable to load cuDNN DSO|Couldn.t open CUDA library (?:lib)?cudnn'}
  signatures:
    - 'cuDNN version (?:mismatch|incompatibility)'
    - 'Loaded runtime CuDNN library: [\d.]+.{0,60} but source was compiled with'
    - 'CUDNN_STATUS_(?:SUBLIBRARY_)?VERSION_MISMATCH'
    - 'CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED'
    - 'Could not load library libcudnn\w*\.so\S{0,200} Error: \S+ undefined symbol'
    - 'undefined symbol: ?cudnn'
    - 'could not find cudnn\w+ in cudnn DSO'
  symptoms:
    - 'cudnn version mismatch'
  steps:
    - do: Install cuDNN {{version}} or a later release of the same major version, and remove the older copy from the library path.
      when: {text: 'Loaded runtime CuDNN library: [\d.]{1,10}.{0,60} but source was compiled with:? (?P<version>\d\.\d)'}
      final: true
    - do: Run `unset LD_LIBRARY_PATH`, or take the system's CUDA folders off it (off `PATH` on Windows), so that PyTorch loads the cuDNN that it came with.
      when: {stack: [torch]}
    - Install the cuDNN version that the framework was compiled with, and remove other copies from the library path.
  ask: [versions]
  examples:
    match:
      - 'RuntimeError: cuDNN version incompatibility: PyTorch was compiled against (9, 1, 0) but found runtime version (8, 9, 7).'
    no_match:
      - 'RuntimeError: cuDNN error: CUDNN_STATUS_EXECUTION_FAILED'

- id: bitsandbytes-without-cuda
  kind: gpu-setup
  title: bitsandbytes could not load its GPU library
  explanation: It picks a binary by PyTorch's CUDA version, and found none that works here.
  signatures:
    - 'CUDA Setup failed despite GPU being available'
    - 'CUDA is required but not available for bitsandbytes'
    - 'libbitsandbytes_cpu\.so: undefined symbol'
    - 'Configured CUDA binary not found at \S*libbitsandbytes'
    - 'Could not load bitsandbytes native library'
    - 'CUDA SETUP: Setup Failed'
  steps:
    - do: Run `pip install -U bitsandbytes`. Old releases lack newer CUDA versions, and Windows needs 0.43 or later.
      topic: bitsandbytes-version
    - Check that `torch.cuda.is_available()` is true. bitsandbytes falls back to its CPU library beside a CPU build of PyTorch.
    - do: Add the folder that holds the `libcudart.so` of `torch.version.cuda` to `LD_LIBRARY_PATH`. `python -m bitsandbytes` reports what it cannot find.
      when: {not_os: [windows]}
  ask: [versions, gpu]
  link: https://huggingface.co/docs/bitsandbytes/installation
  examples:
    match:
      - 'RuntimeError: CUDA Setup failed despite GPU being available. Please run the following command to get more information:'
    no_match:
      - "ModuleNotFoundError: No module named 'bitsandbytes'"

- id: cuda-unknown-error-at-start
  kind: gpu-setup
  title: CUDA could not start on this machine
  explanation: An unknown error on the first use of the GPU usually comes from the driver, often after a suspend or an update.
  signatures:
    - 'CUDA error: unknown error'
    - 'cuda runtime error \((?:30|999)\) : unknown error'
  when: {frames: 'in _lazy_init|in _cuda_init|module\.py in (?:_apply|to|cuda)'}
  steps:
    - do: Stop everything that uses the GPU, and reload its module with `sudo rmmod nvidia_uvm && sudo modprobe nvidia_uvm`.
      when: {not_os: [windows], not_stack: [wsl, colab]}
    - Reboot, and check that `nvidia-smi` works.
    - Update the driver, or install a PyTorch build for a CUDA version that the driver supports.
  ask: [nvidia-smi, versions]
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "/opt/env/lib/python3.11/site-packages/torch/cuda/__init__.py", line 319, in _lazy_init
            torch._C._cuda_init()
        RuntimeError: CUDA error: unknown error
    no_match:
      - |
        Traceback (most recent call last):
          File "train.py", line 40, in step
            loss.backward()
        RuntimeError: CUDA error: unknown error

- id: gpu-busy-or-exclusive
  kind: gpu-setup
  title: the GPU is refusing new processes
  explanation: In exclusive mode, a GPU takes one process at a time. A stuck driver gives the same message.
  signatures:
    - 'CUDA-capable device(?:s are|\(s\) is/are) busy or unavailable'
    - 'CUDA_ERROR_DEVICE_UNAVAILABLE'
    - 'cudaErrorDevicesUnavailable'
  symptoms:
    - 'devices are busy or un'
  steps:
    - Look in `nvidia-smi` for a process that holds the GPU, and stop it or pick another GPU with `CUDA_VISIBLE_DEVICES`.
    - If `nvidia-smi` shows "E. Process" as the compute mode, give each process its own GPU, or have an administrator run `nvidia-smi -c DEFAULT`.
    - do: If `nvidia-smi` shows no process on the GPU, reboot to reset the driver.
      tried: 'reboot'
  ask: [nvidia-smi]
  examples:
    match:
      - 'RuntimeError: CUDA error: CUDA-capable device(s) is/are busy or unavailable'
    no_match:
      - 'OSError: [Errno 16] Device or resource busy'

- id: peer-access-unsupported
  kind: gpu-setup
  title: these GPUs cannot access each other's memory directly
  explanation: Peer-to-peer access depends on the cards and on how they are connected. Most GeForce cards lack it.
  signatures:
    - 'peer access is not supported between these two devices'
    - 'CUDA_ERROR_PEER_ACCESS_UNSUPPORTED'
    - 'CUDA_ERROR_TOO_MANY_PEERS'
    - 'peer mapping resources exhausted'
  steps:
    - do: Pass `--disable-custom-all-reduce`, since that kernel needs peer-to-peer access between the GPUs.
      when: {stack: [vllm, sglang]}
    - do: Set `NCCL_P2P_DISABLE=1`, so that the GPUs exchange data through host memory.
      when: {not_text: 'TOO_MANY_PEERS|peer mapping resources exhausted'}
    - Check the links with `nvidia-smi topo -m`, and use `CUDA_VISIBLE_DEVICES` to pick at most eight GPUs that are connected.
  ask: [gpu]
  examples:
    match:
      - 'RuntimeError: CUDA error: peer access is not supported between these two devices'
    no_match:
      - 'RuntimeError: Connection reset by peer'

- id: tpu-not-available
  kind: gpu-setup
  title: the program cannot get hold of a TPU
  explanation: Either the runtime has none, or another process has it. A TPU serves one process at a time.
  signatures:
    - 'Could not find any TPU devices'
    - 'Unable to initialize backend .tpu'
    - 'TPU is already in use by'
    - 'libtpu\.so (?:is )?already in use'
    - 'Please provide a TPU Name to connect to'
    - 'No TPU devices were found'
    - 'TPU initialization failed'
  steps:
    - Check that this is a TPU runtime or TPU VM, and that the framework's TPU build is installed.
    - Stop any other process or notebook kernel that has used the TPU.
    - do: Call `tf.config.experimental_connect_to_cluster` and `tf.tpu.experimental.initialize_tpu_system` before building the model. On a TPU VM, pass `tpu="local"` to the resolver.
      when: {stack: [tensorflow], not_stack: [jax]}
  ask: [versions]
  examples:
    match:
      - "RuntimeError: Unable to initialize backend 'tpu': ABORTED: The TPU is already in use by process with pid 4121."
    no_match:
      - "RuntimeError: Unable to initialize backend 'cuda': FAILED_PRECONDITION: No visible GPU devices."
