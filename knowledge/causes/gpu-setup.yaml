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
    - do: On a CPU this operation needs `channels_last` (NHWC). Switch the data format, or check why the GPU is not in use.
      when: {text: 'only supports NHWC'}
    - do: Set `XLA_FLAGS=--xla_gpu_cuda_data_dir=DIR`, where `DIR` is the CUDA folder that holds `nvvm/libdevice`.
      when: {text: 'libdevice not found|find libdevice directory'}
    - do: Apple's GPU plug-in cannot run XLA. Pass `jit_compile=False`, and on TensorFlow 2.11 to 2.15 use `tf.keras.optimizers.legacy`.
      when: {text: 'could not find registered platform with id', not_os: [linux, windows]}
    - do: If it fails in a child process, start that with `spawn` and not `fork`, or use the GPU only after forking.
      when: {text: 'initialization error'}
    - do: Check that `nvidia-smi` lists the GPU, in the same shell or container that runs the program.
      when: {not_stack: [rocm, mps, tpu], not_os: [macos], not_text: 'has not been registered|libdevice'}
      tried: 'nvidia-smi'
    - do: Check that `rocminfo` lists the GPU, and that your ROCm release supports it.
      when: {stack: [rocm]}
    - do: Check that the installed framework is a GPU build, and that it supports this card and driver.
      when: {not_text: 'libdevice|registered platform with id|only supports NHWC'}
    - do: If you mean to run without a GPU, select the CPU in the project's settings and leave out multi-GPU launchers and options. Some ops exist only for GPUs.
      when: {not_text: 'has not been registered|libdevice|registered platform with id', text: '(?:without|no) (?:a )?gpu|cpu.only|(?:on|use|using) (?:the |a )?cpu\b|用cpu'}
  ask: [gpu, versions]
  examples:
    match:
      - 'tensorflow.python.framework.errors_impl.InternalError: Failed to create session.'
    no_match:
      - 'RuntimeError: Attempted to use a closed Session.'

- id: cpu-only-build
  kind: gpu-setup
  title: the installed build has no GPU support
  explanation: The code asks for a GPU, but this copy of the framework was built for the CPU only.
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
    - do: To use an NVIDIA GPU, run `pip uninstall torch torchvision torchaudio`, then the CUDA command from the install selector on pytorch.org. `torch.version.cuda` must not be `None`.
      when: {text: 'torch', not_os: [macos], not_stack: [paddle, mxnet, jax, caffe]}
    - do: A Mac has no CUDA. Replace `.cuda()` and `"cuda"` with the device `"mps"` or `"cpu"`.
      when: {text: 'torch', os: [macos]}
    - do: To run without one, pick the device with `"cuda" if torch.cuda.is_available() else "cpu"`, and replace each `.cuda()` with `.to(device)`.
      when: {text: 'torch', not_os: [macos], not_stack: [paddle, mxnet, jax, caffe]}
    - do: Rebuild Caffe without `CPU_ONLY` to use a GPU. To stay on the CPU, set `solver_mode` to `CPU` or call `caffe.set_mode_cpu()`.
      when: {text: 'CPU-only Caffe'}
    - do: Replace `paddlepaddle` with the `paddlepaddle-gpu` build for your CUDA version, or set `use_gpu` to false.
      when: {text: 'paddle'}
    - do: Replace `mxnet` with the build for your CUDA version, such as `mxnet-cu112`, or use `mx.cpu()`.
      when: {text: 'mxnet|USE_CUDA=1'}
    - do: Install the CUDA build with `pip install -U "jax[cuda12]"`.
      when: {text: 'jaxlib'}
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
    - do: Check that `nvcc --version` matches `torch.version.cuda`, and that `CUDA_HOME` points to that toolkit.
      when: {not_text: 'torchvision::'}
    - do: Delete the extension's `build/` folder and reinstall it with `FORCE_CUDA=1`, or install its prebuilt package for your PyTorch and CUDA.
      when: {not_text: 'torchvision::'}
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
  explanation: Either this machine, container or job has none, or the installed build cannot reach it.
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
    - do: To run without a GPU, select the CPU in the project's settings and install the framework's CPU build.
      when: {text: 'use_(?:cuda|gpu)\W{0,3}(?:设定为|设置为)?\W{0,2}false|\bcpu.only\b|(?:without|have no|n.t have) (?:an? )?(?:nvidia )?gpu|用cpu|cpu ?版'}
    - do: Choose a GPU under Runtime > Change runtime type.
      when: {stack: [colab]}
    - do: Run `nvidia-smi` where the program runs. If it fails, install the NVIDIA driver and reboot.
      when: {not_stack: [colab, rocm], not_os: [macos]}
      tried: 'nvidia-smi'
    - do: Run `rocminfo`, and check that your user is in the `render` and `video` groups. A container needs `--device=/dev/kfd --device=/dev/dri`.
      when: {stack: [rocm]}
    - do: Start the container with `--gpus all`, which needs the NVIDIA Container Toolkit on the host.
      when: {stack: [docker], not_stack: [rocm, kubernetes]}
      tried: '--gpus'
    - do: Request a GPU for the job, with `--gres=gpu:1` for example.
      when: {stack: [slurm]}
    - do: Request `nvidia.com/gpu` in the pod's resource limits.
      when: {stack: [kubernetes], not_stack: [rocm]}
    - do: Give the task or actor `num_gpus`. Ray hides the GPUs from those that ask for none.
      when: {stack: [ray]}
    - do: Check that `CUDA_VISIBLE_DEVICES`, in the shell and in the scripts, is unset or names a GPU that exists (from 0), and that the framework is a GPU build.
      when: {not_os: [macos]}
    - do: If there is no supported GPU, select the CPU in the project's settings and install the framework's CPU build.
      when: {not_text: 'use_(?:cuda|gpu)\W{0,3}(?:设定为|设置为)?\W{0,2}false|\bcpu.only\b|(?:without|have no|n.t have) (?:an? )?(?:nvidia )?gpu|用cpu|cpu ?版'}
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
    - Check that `nvidia-smi` works on the host, and shows a CUDA version at least as high as the image's.
    - Install the NVIDIA Container Toolkit, then run `sudo nvidia-ctk runtime configure --runtime=docker` and `sudo systemctl restart docker`.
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
    - Compare the GPU ids in the command and config with `nvidia-smi -L`, and with `CUDA_VISIBLE_DEVICES` if it is set.
    - do: Load weights with `map_location="cpu"`, as the file remembers the GPU that saved it.
      when: {frames: 'serialization\.py'}
    - do: Start no more processes on a machine than it has GPUs, and have each pick its GPU by local rank, not by global rank or a fixed id.
      when: {not_text: 'But your machine only has|visible_device_list'}
  ask: [nvidia-smi, command]
  examples:
    match:
      - 'RuntimeError: CUDA error: invalid device ordinal'
    no_match:
      - 'RuntimeError: CUDA error: invalid device function'

- id: driver-too-old
  kind: gpu-setup
  title: the NVIDIA driver is too old for this CUDA build, or missing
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
    - Update the NVIDIA driver and reboot. CUDA 11 needs at least version 450, CUDA 12 needs 525 and CUDA 13 needs 580. For a container, update the host.
    - If you cannot, install a build for a CUDA version no higher than the one in `nvidia-smi`.
    - do: If the machine has no NVIDIA GPU, use a CPU-only build.
      when: {text: 'insufficient'}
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
  explanation: This follows a driver update without a reboot, a suspend or a half-installed driver.
  signatures:
    - 'Driver/library version mismatch'
    - 'Failed to initialize NVML'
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
    - do: Reboot the machine.
      tried: 'reboot|重启'
    - If `nvidia-smi` still fails, remove all NVIDIA driver packages and install one version from one source.
  ask: [nvidia-smi]
  examples:
    match:
      - 'RuntimeError: Unexpected error from cudaGetDeviceCount(). Did you run some cuda functions before calling NumCudaDevices() that might have already set an error? Error 804: forward compatibility was attempted on non supported HW'
    no_match:
      - 'RuntimeError: CUDA error: CUDA driver version is insufficient for CUDA runtime version'

- id: no-kernel-for-gpu
  kind: gpu-setup
  title: the build has no kernels for this GPU
  explanation: GPU code is compiled for a list of architectures. This card is newer or older than those of the framework or of one of its extensions.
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
    - do: Compare `torch.cuda.get_device_capability()` with `torch.cuda.get_arch_list()`. If the card is not covered, install a PyTorch build that covers it. A new card needs a newer CUDA. For a V100 or a GTX 10 card, take a CUDA 12.6 build; those end with torch 2.14.
      when:
        stack: [torch]
        not_text: '(?<![\w:=./-])(?<!line )(?<!step )50[5-9]0(?:\b|ti|d\b)|RTX[ _-]?(?:50[5-9]0|PRO)|\bG?B[23]00\b|\bGB10\b|blackwell|capability\W{1,3}(?:sm_|CC\) )?1[0-2][.,]? ?\d\b|sm_1[0-2]\d\W? (?:is ?n.t|is not|not)'
        not_findings: [gpu-too-old-for-build]
    - do: If plain PyTorch works on the GPU, an extension is at fault. Reinstall a version that supports the card, or rebuild it from clean with `TORCH_CUDA_ARCH_LIST` set to the card's capability.
      when: {stack: [torch]}
    - do: Look up the card's compute capability, with `nvidia-smi --query-gpu=compute_cap --format=csv` on recent drivers.
      when: {not_stack: [torch]}
    - do: Add that capability as a `-gencode` entry to `CUDA_ARCH` (Caffe) or `ARCH` (Darknet), or to `CUDA_ARCH_BIN` with CMake, and rebuild from clean.
      when: {stack: [caffe, darknet]}
    - do: Install a build whose CUDA version supports that capability, or compile it from source for this card.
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
    - If the CPU has integrated graphics, select the real card with `HIP_VISIBLE_DEVICES`.
    - do: For an unlisted RX 6000 card, set `HSA_OVERRIDE_GFX_VERSION=10.3.0`; for an RX 7000, `11.0.0`.
      # A target in a file's name or among others is one that the build has, and not the reporter's.
      when: {not_text: '\bR9700\b|\b90[67]0\b|\bMI\d{2,3}|(?<![\w'';,-])(?<!\da )(?<!\d )(?<!\d, )gfx(?:9|115|12)\w{0,3}\b(?![,; ]{1,2}gfx)'}
    - Rebuild extensions such as bitsandbytes or FlashAttention for that target.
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
    - do: Switch the project to another attention backend, such as PyTorch's `scaled_dot_product_attention`.
      when: {not_stack: [transformers]}
    - Use float16 and not bfloat16 on a card older than Ampere.
    - If the project has no such option, it needs a newer GPU.
  ask: [gpu]
  examples:
    match:
      - 'RuntimeError: FlashAttention only supports Ampere GPUs or newer.'
    no_match:
      - 'RuntimeError: FlashAttention only support fp16 and bf16 data type'

- id: precision-needs-newer-gpu
  kind: gpu-setup
  title: this device does not support the chosen precision
  explanation: bfloat16 and TF32 need compute capability 8.0 (A100, RTX 30) or later, and FP8 needs 8.9. The V100 and T4 have none of them.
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
    - Turn that precision or quantization off, and use float16 or float32.
    - do: In the training arguments, set `bf16=False` and `tf32=False`, and `fp16=True` if you want mixed precision.
      when: {text: 'setup doesn.t support bf16|tf32 requires'}
    - do: Pass `--dtype half`.
      when: {text: 'Bfloat16 is only supported on GPUs'}
    - do: If your card is new enough, check `torch.cuda.is_available()`. The same message appears when no GPU is visible.
      when: {text: 'setup doesn.t support bf16|tf32 requires|and a supported device', not_findings: [bf16-old-gpu]}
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
  explanation: The package was built for one version of CUDA and cuDNN, and that version is not installed or not on the library path.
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
    - do: Install the CUDA or cuDNN release that provides {{library}}, or a build of the package for the CUDA that you have. Another major version cannot stand in for it.
    - do: With TensorFlow 2.14 or later, `pip install "tensorflow[and-cuda]"` brings the right libraries.
      when: {stack: [tensorflow], not_stack: [tf1], not_os: [windows, macos], not_text: 'cudnn DSO|\.dll\b|\.so\.(?:[5-7]|[89]\.\d|10)'}
    - do: If the file is installed, add its folder to `LD_LIBRARY_PATH`. `find / -name "libcu*.so*" 2>/dev/null` shows where it is.
      when: {not_text: '\.dll\b'}
    - do: If the file is installed, add its `bin` folder to `PATH` and open a new terminal.
      when: {text: '\.dll\b'}
    - do: If cuDNN is not installed, install the version that the framework was built for.
      when: {text: 'cudnn DSO'}
    - If you do not need the GPU, install the package's CPU build.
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
    - Run `nvidia-smi` in the same place. If it is missing, install the NVIDIA driver, or move to a machine that has a GPU.
    - In a container, start it with `--gpus all`. The driver is not there during `docker build`.
    - do: Add `/usr/lib/wsl/lib` to `LD_LIBRARY_PATH`.
      when: {stack: [wsl]}
    - If you do not need the GPU, install the package's CPU build.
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
    - Remove other cuDNN folders from `LD_LIBRARY_PATH` (`PATH` on Windows), so that the copy installed with the framework is used.
    - If the framework brings none, install the cuDNN version that it was compiled with.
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
    - Check that `torch.cuda.is_available()` is true. If not, install a CUDA build of PyTorch first.
    - do: Run `pip install -U bitsandbytes`. Old releases lack newer CUDA versions, and Windows needs 0.43 or later.
    - Run `python -m bitsandbytes`, which reports the library that it cannot find.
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
  explanation: An unknown error on the first use of the GPU comes from the driver, often after a suspend or an update.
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
    - If nothing holds it, reboot.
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
    - do: Pass `--disable-custom-all-reduce`.
      when: {stack: [vllm, sglang]}
    - do: Set `NCCL_P2P_DISABLE=1`.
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
