- id: gpu-operation-failed
  kind: gpu-fault
  default: true
  broad: true
  title: an operation failed on the GPU
  explanation: The message does not say why. GPU errors are reported late, so the line shown may not be the one at fault.
  signatures:
    - 'CUDA error: (?!out of memory|device-side assert)'
    - 'HIP error: (?!out of memory|device-side assert)'
    - 'cuda runtime error \((?!2\)|59\)|710\))\d+\)'
    - 'CUDA error ?\((?!2\)|59\)|710\))\d+\)'
    - 'cudaSuccess \((?!2 |59 |710 )\d+ vs\. 0\)'
    - 'Cuda check failed \(\d+ vs\. 0\)'
    - 'CUDA_ERROR_(?!OUT_OF_MEMORY|ASSERT|NO_DEVICE)[A-Z_]+'
    - 'Triton Error \[CUDA\]'
    - 'GPU sync failed'
    - 'Error polling for event status'
    - 'Unexpected Event status: 1'
    - 'CURAND_STATUS_(?:INTERNAL_ERROR|INITIALIZATION_FAILED|PREEXISTING_FAILURE)'
    - 'CUFFT_(?:INTERNAL_ERROR|EXEC_FAILED|INVALID_PLAN)'
    - 'CUSOLVER_STATUS_(?:INTERNAL_ERROR|EXECUTION_FAILED)'
    - 'CUSPARSE_STATUS_(?!SUCCESS)'
    - 'miopenStatus(?:UnknownError|InternalError|BadParm)'
    - 'HSA_STATUS_ERROR_'
    - 'thrust::system::system_error'
    - 'cuBlas call failed status'
    - 'cuSolverDN call failed'
    - 'Cuda failure ''(?!out of memory)'
    - 'CUDA kernel failed'
    - 'CUDA: (?:invalid resource handle|unknown error)'
  symptoms:
    - '\bcu(?:da|dnn|blas) (?:runtime )?error\b(?!\W{1,3}(?:out of|device.side|no kernel|invalid device))'
  steps:
    - do: Install a PyTorch build for CUDA 10 or later, or set `torch.backends.cudnn.benchmark = False`. Builds for CUDA 9 give this error on RTX cards.
      when: {message: '\(11\) : invalid argument at \S{0,120}THCGeneral'}
      final: true
    - do: Stop the other process that holds the GPU, or pick a free one with `CUDA_VISIBLE_DEVICES`; `nvidia-smi` lists them.
      when: {message: 'busy or unavailable'}
      final: true
    - do: If `nvidia-smi` or a one-line GPU test fails too, reboot, or run `sudo rmmod nvidia_uvm && sudo modprobe nvidia_uvm`. CUDA's "unknown error" often follows a suspend or a driver update.
      when: {message: 'unknown error', not_os: [windows]}
      tried: 'reboot|restart'
    - do: If you use an RTX 40 card with a build for CUDA 11.7, install one for CUDA 11.8 or later. cuFFT in 11.7 fails in this way on those cards.
      when: {message: 'CUFFT_INTERNAL_ERROR'}
      topic: torch-version
    - do: Run again with `CUDA_LAUNCH_BLOCKING=1`. GPU errors are reported late, so the line in this traceback may not be the one that failed.
      when: {not_stack: [rocm, caffe, darknet], not_message: 'illegal mem|misaligned|launch fail|CUBLAS|CUDNN|configuration arg|too many res', not_text: 'export CUDA_LAUNCH_BLOCKING', stack: [torch]}
      tried: 'CUDA_LAUNCH_BLOCKING'
      topic: blocking-launch
    - do: Run again with `AMD_SERIALIZE_KERNEL=3`, so that the error comes from the call that failed.
      when: {stack: [rocm]}
    - do: 'Watch `nvidia-smi` during the run. If memory is nearly full when it fails, halve {{batch_size}} or stop the other processes: CUDA libraries report a lack of memory in this way.'
      when: {not_message: 'illegal mem|misaligned|launch fail|CUBLAS_|CUDNN', message: 'INTERNAL_ERROR|INITIALIZATION_FAILED|GPU sync failed|unknown error|cuSolverDN|cuBlas call'}
      topic: batch-size
    - do: If the failing call is one of the project's compiled CUDA extensions, rebuild it from clean with the CUDA version of the installed framework, and for your GPU's architecture.
      when: {stack: [custom-op, mmcv, detectron2]}
      tried: 'rebuil|recompil'
  ask: [gpu, versions, traceback]
  examples:
    match:
      - 'RuntimeError: CUDA error: invalid argument'
      - 'RuntimeError: cuFFT error: CUFFT_INTERNAL_ERROR'
    no_match:
      - 'RuntimeError: CUDA error: device-side assert triggered'

- id: illegal-memory-access
  kind: gpu-fault
  title: a GPU kernel accessed an invalid address
  explanation: The usual sources are an index out of range, tensors on different GPUs and a bug in a custom kernel. The error is reported late, so the line shown may be innocent.
  signatures:
    - 'illegal memory access'
    - 'CUDA_ERROR_ILLEGAL_ADDRESS'
    - 'cudaErrorIllegalAddress'
    - 'hipErrorIllegalAddress'
    - 'CUDA_ERROR_MISALIGNED_ADDRESS'
    - '(?:error|\)):? misaligned address'
    - 'an illegal instruction was encountered'
    - 'CUDA_ERROR_ILLEGAL_INSTRUCTION'
    - 'Memory access fault by GPU'
    - 'NVRM: Xid \([^()]*\): (?:13|31),'
    - 'HSA_STATUS_ERROR_MEMORY_APERTURE_VIOLATION'
  symptoms:
    - 'illegal memory access'
    - 'CUDA_ERROR_ILLEGAL_ADDRESS'
    - '非法(?:的)?(?:内存|显存)访问'
  steps:
    - do: If you run on GPU {{gpu}} alone, choose it with `CUDA_VISIBLE_DEVICES={{gpu}}` and call it `cuda:0` in the code. Custom ops often launch on GPU 0 wherever their tensors are.
      when: {text: '(?:cuda:|gpu.?id\W{1,3})(?P<gpu>[1-9])\b', not_text: 'cuda:0|DataParallel', not_stack: [vllm, sglang, deepspeed, fsdp, megatron, ddp, torchrun, transformers]}
    - do: If the loss became NaN before the crash, lower the learning rate or lengthen the warm-up. The GPU sort crashes on NaN.
      when: {message: 'merge_sort|radix_sort', code: 'sort\('}
      topic: learning-rate
    - do: Turn off CUDA graphs with {{sglang_no_cuda_graphs}}, then speculative decoding or the attention backend, to find the kernel at fault.
      when: {stack: [sglang]}
    - do: Turn off CUDA graphs with `enforce_eager=True`, then prefix caching, to find the kernel at fault.
      when: {stack: [vllm], not_stack: [sglang], not_text: '--enforce.eager|enforce_eager=True'}
    - do: Check that every label is between 0 and the number of classes minus 1, and that the class count in the config fits your data. GPU kernels read out of bounds otherwise.
      when: {not_stack: [vllm, sglang], message: 'illegal memory', code: 'nll_loss|cross_?entropy|criterion|embedding'}
    - do: If the project's CUDA extensions were built for another framework version or GPU, delete their `build/` folder and rebuild them on this machine.
      when: {stack: [custom-op, mmcv, detectron2]}
      tried: 'rebuil|recompil'
    - do: Run with `CUDA_LAUNCH_BLOCKING=1` to find the op that really fails. If it is a loss or a lookup, check that labels and indices are in range; if it is a custom op, rebuild it and keep all its inputs on one GPU; if a stock layer, try a smaller batch.
      when: {not_stack: [rocm, caffe, darknet], not_text: 'CUDA_LAUNCH_BLOCKING=1 +(?:python|torchrun)|export CUDA_LAUNCH_BLOCKING'}
      tried: 'CUDA_LAUNCH_BLOCKING'
      topic: blocking-launch
    - do: Run again with `AMD_SERIALIZE_KERNEL=3`, so that the error comes from the kernel that failed.
      when: {stack: [rocm]}
    - do: If the GPU is nearly full or the tensors are very large, halve {{batch_size}} or the input size. Some kernels overflow their 32-bit indices.
      when: {not_message: 'misaligned|illegal instruction'}
      topic: batch-size
    - do: 'Try `engine: CAFFE` in the convolution layers, which bypasses cuDNN. Caffe can hand cuDNN an unaligned workspace.'
      when: {stack: [caffe], message: 'misaligned'}
  ask: [gpu, versions, command]
  examples:
    match:
      - 'RuntimeError: CUDA error: an illegal memory access was encountered'
      - 'Memory access fault by GPU node-1 (Agent handle: 0x55d0c1a2) on address 0x7f2a00000000. Reason: Page not present or supervisor privilege.'
    no_match:
      - 'Illegal instruction (core dumped)'

- id: kernel-launch-failure
  kind: gpu-fault
  title: a GPU kernel failed while it was running
  signatures:
    - 'unspecified launch failure'
    - 'CUDA_ERROR_LAUNCH_FAILED'
    - 'cudaErrorLaunchFailure'
    - 'hipErrorLaunchFailure'
    - 'CURAND_STATUS_LAUNCH_FAILURE'
  symptoms:
    - 'unspecified launch failure'
    - 'CUDA_ERROR_LAUNCH_FAILED'
  steps:
    - do: Rebuild with your GPU's architecture in `CUDA_ARCH`, and with a CUDA release that supports the card. cuRAND fails in this way in a build for another one.
      when: {message: 'CURAND_STATUS_LAUNCH_FAILURE', stack: [caffe]}
      final: true
    - do: If the screen freezes or flickers when it fails, raise `TdrDelay` (in seconds) under `HKLM\System\CurrentControlSet\Control\GraphicsDrivers` and restart. Windows resets a GPU whose kernel runs longer than 2 seconds.
      when: {os: [windows]}
      tried: 'tdr'
    - See whether it fails on the same batch each time. If so, run that batch on the CPU, and check its labels and lengths; if it strikes at random, try a smaller batch, another driver or framework build, and check the card's temperature and overclock.
    - do: Run again with `CUDA_LAUNCH_BLOCKING=1`, and look above the error for a failed assertion, such as a label out of range.
      when: {not_stack: [caffe, darknet]}
      topic: blocking-launch
  ask: [gpu, versions]
  examples:
    match:
      - 'RuntimeError: CUDA error: unspecified launch failure'
    no_match:
      - 'RuntimeError: CUDA error: the launch timed out and was terminated'

- id: kernel-watchdog-timeout
  kind: gpu-fault
  title: the display watchdog stopped a long GPU kernel
  explanation: On a GPU that also drives a screen, the system ends any kernel that runs for more than a few seconds.
  signatures:
    - 'the launch timed out and was terminated'
    - 'CUDA_ERROR_LAUNCH_TIMEOUT'
    - 'cudaErrorLaunchTimeout'
  steps:
    - do: Raise `TdrDelay` (in seconds) under `HKLM\System\CurrentControlSet\Control\GraphicsDrivers`, and restart.
      when: {os: [windows]}
    - do: Lower {{batch_size}} or the input size, so that each kernel is shorter.
      topic: batch-size
    - Use a GPU that drives no display, or run without a desktop session.
  ask: [gpu]
  examples:
    match:
      - 'RuntimeError: CUDA error: the launch timed out and was terminated'
    no_match:
      - 'RuntimeError: Socket Timeout'

- id: invalid-launch-configuration
  kind: gpu-fault
  title: a GPU kernel was launched with a size that it cannot take
  signatures:
    - 'invalid configuration argument'
    - 'cudaErrorInvalidConfiguration'
    - 'too many resources requested for launch'
    - 'CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES'
    - 'too many blocks in cooperative launch'
  symptoms:
    - 'invalid configuration argument'
  steps:
    - do: If the failing op can get an empty input (no boxes, no points, an empty batch), skip it then. A size of 0 launches a kernel with no blocks, which CUDA refuses.
      when: {not_text: 'too many resources|LAUNCH_OUT_OF_RESOURCES'}
    - do: Rebuild without debug flags (`-G`) and, if that is not enough, lower the kernel's threads per block from 1024 to 512. The launch needs more registers than this GPU has.
      when: {text: 'too many resources|LAUNCH_OUT_OF_RESOURCES'}
    - do: If the input is very large, lower {{batch_size}} or the input size. Some kernels allow at most 65,535 blocks along one dimension.
      when: {not_text: 'too many resources|LAUNCH_OUT_OF_RESOURCES'}
      topic: batch-size
  ask: [traceback, gpu]
  examples:
    match:
      - 'RuntimeError: CUDA error: invalid configuration argument'
    no_match:
      - 'RuntimeError: CUDA error: invalid argument'

- id: cudnn-failed-to-start
  kind: gpu-fault
  title: cuDNN could not start
  explanation: Most often no GPU memory is left for it. Otherwise the installed cuDNN does not fit the framework or the driver.
  signatures:
    - 'Failed to get convolution algorithm'
    - 'Could not create cudnn handle: CUDNN_STATUS_(?:INTERNAL_ERROR|NOT_INITIALIZED)'
    - 'CUDNN_STATUS_NOT_INITIALIZED'
    - 'DNN library is not found'
    - 'DNN library initialization failed'
    - 'Fail to find the dnn implementation'
    - 'GetConvolveAlgorithms\('
  symptoms:
    - 'failed to get convolution algorithm'
    - 'cudnn faile?d to initiali[sz]e'
  steps:
    - do: Install the cuDNN release that the log asks for. The one that is loaded is not the one that this TensorFlow build was compiled with.
      when: {text: 'Loaded runtime CuDNN library'}
      final: true
    - do: Set `TF_FORCE_GPU_ALLOW_GROWTH=true` (in TensorFlow 1, `config.gpu_options.allow_growth = True`), so that TensorFlow does not take the whole card and leaves room for cuDNN.
      when: {not_stack: [jax, caffe, paddle, mxnet, darknet], not_frames: 'torch/', not_message: 'RuntimeError: cu', not_text: 'allow_growth ?= ?True|set_memory_growth'}
      tried: 'allow.growth|memory.growth'
    - do: Set `XLA_PYTHON_CLIENT_PREALLOCATE=false`, so that JAX leaves room for cuDNN.
      when: {stack: [jax]}
    - do: Close other programs that use the GPU, including open notebooks, so that cuDNN has memory to start; `nvidia-smi` lists them.
      tried: 'nvidia-smi|no other process'
      topic: other-process
    - do: Install a PyTorch build whose CUDA version fits your card and driver, with the command from pytorch.org. If you have 1.8.0, use 1.8.1, which mends this error.
      when: {message: 'RuntimeError: cu'}
      topic: torch-version
    - do: Install the CUDA and cuDNN versions that this build of the framework was made for, with a driver that supports them.
      when: {not_message: 'RuntimeError: cu'}
    - do: Run once with `LD_LIBRARY_PATH` unset. The pip packages bring their own cuDNN, and a system copy can shadow it.
      when: {stack: [torch, jax], not_os: [windows]}
  ask: [versions, nvidia-smi]
  examples:
    match:
      - 'tensorflow.python.framework.errors_impl.UnknownError: Failed to get convolution algorithm. This is probably because cuDNN failed to initialize'
      - 'RuntimeError: cuDNN error: CUDNN_STATUS_NOT_INITIALIZED'
    no_match:
      - 'RuntimeError: cuDNN error: CUDNN_STATUS_BAD_PARAM'

- id: no-convolution-algorithm
  kind: gpu-fault
  title: cuDNN found no algorithm for a convolution
  signatures:
    - 'Unable to find a valid cuDNN algorithm'
    - 'No algorithm worked'
    - 'was unable to find an engine to execute this computation'
    - 'Failed to find any \w+ (?:de)?convolution algorithm'
    - 'No available algorithm found'
    - 'no valid convolution algorithms available in CuDNN'
    - 'Failed to determine best cudnn convolution algorithm'
    - 'No (?:valid )?execution plans (?:built|support the graph)'
  symptoms:
    - 'no algorithm worked'
    - 'valid cudnn algorithm'
  steps:
    - Try it with a tiny batch on an otherwise empty GPU. If that works, cuDNN lacked memory, so lower {{batch_size}} or the input size; if not, check the input's shape and data type, and that the CUDA and cuDNN build supports your card.
    - do: Set `TF_FORCE_GPU_ALLOW_GROWTH=true` (in TensorFlow 1, `config.gpu_options.allow_growth = True`), so that TensorFlow does not take the whole card and leaves room for cuDNN.
      when: {stack: [tensorflow, keras], not_frames: 'torch/'}
      tried: 'allow.growth|memory.growth'
    - do: If the input is images, check that they have as many channels as the model declares (`color_mode="grayscale"` or `"rgb"`). TensorFlow reports that mismatch in this way.
      when: {message: 'No algorithm worked'}
    - do: Run once with `LD_LIBRARY_PATH` unset. PyTorch brings its own cuDNN, and a system copy can shadow it.
      when: {message: 'find an engine', not_os: [windows]}
    - do: If `nvidia-smi` shows the GPU nearly full even at this batch size, lower {{image_size}} or use a smaller model. cuDNN needs free memory for its workspace.
      when: {settings: {batch_size: '<=2'}}
      topic: image-size
  ask: [nvidia-smi, versions]
  examples:
    match:
      - 'RuntimeError: Unable to find a valid cuDNN algorithm to run convolution'
      - 'RuntimeError: GET was unable to find an engine to execute this computation'
    no_match:
      - 'RuntimeError: Deterministic behavior was enabled, but this operation has no deterministic algorithm'

- id: cudnn-rejected-input
  kind: gpu-fault
  title: cuDNN rejected the arguments of a layer
  signatures:
    - 'CUDNN_STATUS_BAD_PARAM'
    - 'CUDNN_STATUS_NOT_SUPPORTED'
  steps:
    - do: Call `.contiguous()` on the tensor that enters the failing layer, above all after `permute` or `transpose`.
      when: {stack: [torch], text: 'NOT_SUPPORTED'}
      tried: 'contiguous\('
    - do: If the tensors are very large, lower {{batch_size}} or the input size. cuDNN refuses more than about 2 billion elements, and some layers far fewer.
      when: {text: 'NOT_SUPPORTED'}
      topic: batch-size
    - do: Give the recurrent layer float32 input with `.float()`, outside `autocast` if you use that. PyTorch 1.6 fails in this way on recurrent layers under mixed precision.
      when: {stack: [torch], message: 'BAD_PARAM', frames: 'rnn\.py'}
    - do: Look at the shape and type that enter the failing layer. A dimension of 0 means an empty batch or too small a sample; if they are sound, run that layer without cuDNN, or use another release of the framework or cuDNN.
      when: {text: 'BAD_PARAM'}
    - do: Set `torch.backends.cudnn.enabled = False`, which either gets round the error or gives a clearer one.
      when: {stack: [torch]}
      tried: 'cudnn.enabled'
    - do: >-
        Set `engine: CAFFE` in that layer's parameters, to bypass cuDNN.
      when: {stack: [caffe]}
  ask: [traceback, versions]
  examples:
    match:
      - 'RuntimeError: cuDNN error: CUDNN_STATUS_NOT_SUPPORTED. This error may appear if you passed in a non-contiguous input.'
    no_match:
      - 'RuntimeError: cuDNN error: CUDNN_STATUS_EXECUTION_FAILED'

- id: cudnn-execution-failed
  kind: gpu-fault
  title: a cuDNN call failed on the GPU
  signatures:
    - 'CUDNN_STATUS_EXECUTION_FAILED'
    - 'CUDNN_STATUS_INTERNAL_ERROR'
    - 'CUDNN_STATUS_MAPPING_ERROR'
    - 'cuDNN launch failure'
    - 'cuDNN (?:Backward \w+|Forward) function launch failure'
    - 'Failed to call \w+Rnn(?:Forward|Backward)'
    - 'Check failed: \(?cudnn\w+\('
  symptoms:
    - 'CUDNN_STATUS_(?:EXECUTION_FAILED|INTERNAL_ERROR)'
  steps:
    - do: If your framework was built for CUDA 10 or older, install a build for CUDA 11 or later (12.8 for RTX 50). Older ones do not support your {{card}}.
      when: {text: '\b(?P<card>rtx ?[345]0[5-9]0|[34]090|[34]0[5-8]0 ?ti|a100|a[456]000)\b(?<!:\d{4})(?<!line \d{4})', not_text: 'cuda\W{0,3}(?:version\W{0,3})?1[1-3]\b|cu1[1-3]\d|torch\W{1,3}2\.|python3\.1\d'}
      tried: 'cuda ?1[12]'
    - do: If your framework was built for CUDA 9, install a build for CUDA 10 or later. The older ones fail in this way on RTX 20 cards and the T4.
      when: {text: 'rtx ?20[678]0|2080 ?ti|titan rtx|tesla t4', not_text: 'cuda\W{0,10}1[012]\b|cu1[012]\d'}
    - Try it with a much smaller batch on an empty GPU. If that works, it was memory or that input size; if not, check that the framework's CUDA and cuDNN versions support your card, and try another release of them or that layer without cuDNN.
    - do: Set `TF_FORCE_GPU_ALLOW_GROWTH=true` (in TensorFlow 1, `config.gpu_options.allow_growth = True`), so that TensorFlow does not take the whole card and leaves room for cuDNN.
      when: {stack: [tensorflow, keras], not_frames: 'torch/'}
      tried: 'allow.growth|memory.growth'
    - do: Run once with `torch.backends.cudnn.enabled = False`. That either gets round the error or shows the real one, such as a label out of range.
      when: {stack: [torch]}
      tried: 'cudnn.enabled'
  ask: [gpu, versions]
  examples:
    match:
      - 'RuntimeError: cuDNN error: CUDNN_STATUS_EXECUTION_FAILED'
    no_match:
      - 'RuntimeError: cuDNN error: CUDNN_STATUS_ALLOC_FAILED'

- id: cublas-call-failed
  kind: gpu-fault
  title: a matrix operation failed in cuBLAS
  signatures:
    - 'CUBLAS_STATUS_(?:EXECUTION_FAILED|INTERNAL_ERROR|NOT_INITIALIZED|NOT_SUPPORTED|INVALID_VALUE|MAPPING_ERROR)'
    - 'CUBLAS_STATUS_SUCCESS \((?!3 )\d+ vs\. 0\)'
    - 'HIPBLAS_STATUS_(?:EXECUTION_FAILED|INTERNAL_ERROR|NOT_SUPPORTED|INVALID_VALUE)'
    - 'cublas runtime error(?! : resource allocation)'
    - 'CUBLAS: execution failed'
    - 'cuBLAS Error: '
    - 'Blas \w+ launch failed'
    - 'Internal(?:Error)?: +Blas\w+ failed'
    - 'Attempting to perform BLAS operation using StreamExecutor without BLAS support'
    - 'cublasLt ran into an error'
  symptoms:
    - 'blas \w+ launch failed'
    - 'CUBLAS_STATUS_(?:EXECUTION_FAILED|INTERNAL_ERROR|NOT_INITIALIZED)'
  steps:
    - do: Upgrade to PyTorch 1.8.1 or later. The 1.8.0 wheel for CUDA 10.2 fails in this way on RTX 20 and GTX 16 cards.
      when: {text: 'torch\W{1,3}1\.8\.0\b(?!\+cu11)'}
      topic: torch-version
    - do: If your framework was built for CUDA 10 or older, install a build for CUDA 11 or later (12.8 for RTX 50). Older ones do not support your {{card}}.
      when: {text: '\b(?P<card>rtx ?[345]0[5-9]0|[34]090|[34]0[5-8]0 ?ti|a100|a[456]000)\b(?<!:\d{4})(?<!line \d{4})', not_text: 'cuda\W{0,3}(?:version\W{0,3})?1[1-3]\b|cu1[1-3]\d|torch\W{1,3}2\.|python3\.1\d', not_stack: [vllm, sglang, trl, peft]}
      tried: 'cuda ?1[12]'
    - do: If your framework was built for CUDA 9, install NVIDIA's cuBLAS patches for it, or a build for CUDA 10 or later. Unpatched CUDA 9 fails in this way on RTX 20 cards.
      when: {text: 'rtx ?20[678]0|2080 ?ti|titan rtx|tesla t4', not_text: 'cuda\W{0,10}1[012]\b|cu1[012]\d'}
    - do: Run one batch on the CPU. If that fails too, it names the real error, often an index out of range or a layer of the wrong size; if it works, free GPU memory with a smaller batch, or install a PyTorch build whose CUDA version fits your card.
      when: {not_stack: [caffe, darknet, vllm, sglang, megatron], not_message: 'Blas \w+ launch', not_text: '(?:works?|fine|runs?)[^.\n]{0,20}\bcpu|\bcpu[^.\n]{0,20}(?:works|fine)|使用CPU|makes it work', stack: [torch]}
    - Watch `nvidia-smi` as it fails. If the GPU is full, stop the other processes or halve {{batch_size}}; if it has room, try another release of the framework, built for a CUDA version that fits your card and driver.
    - do: Set `TF_FORCE_GPU_ALLOW_GROWTH=true` (in TensorFlow 1, `config.gpu_options.allow_growth = True`), so that TensorFlow does not take the whole card and leaves room for cuBLAS.
      when: {stack: [tensorflow, keras], not_frames: 'torch/'}
      tried: 'allow.growth|memory.growth'
    - do: If a plain matrix product on the GPU fails too, unset `LD_LIBRARY_PATH`, where a system cuBLAS can shadow PyTorch's, or install a PyTorch build whose CUDA version supports your card.
      when: {stack: [torch]}
  ask: [gpu, versions]
  examples:
    match:
      - 'RuntimeError: CUDA error: CUBLAS_STATUS_EXECUTION_FAILED when calling `cublasSgemm( handle, opa, opb, m, n, k, &alpha, a, lda, b, ldb, &beta, c, ldc)`'
      - 'InternalError: Blas GEMM launch failed : a.shape=(64, 128), b.shape=(128, 10), m=64, n=10, k=128'
    no_match:
      - 'RuntimeError: CUDA error: CUBLAS_STATUS_ALLOC_FAILED when calling `cublasCreate(handle)`'

- id: cuda-graph-capture-failed
  kind: gpu-fault
  title: an operation is not allowed while a CUDA graph is being captured
  explanation: During capture nothing may wait for the GPU, which rules out `.item()`, copies to the CPU and shapes that depend on the data.
  signatures:
    - 'operation not permitted when stream is capturing'
    - 'operation failed due to a previous error during capture'
    - 'cudaErrorStreamCapture\w+'
  steps:
    - do: Turn off CUDA graphs with {{sglang_no_cuda_graphs}}.
      when: {stack: [sglang]}
    - do: Turn off CUDA graphs with `enforce_eager=True`.
      when: {stack: [vllm], not_stack: [sglang]}
    - do: Run once without CUDA graphs. With `torch.compile`, leave out `mode="reduce-overhead"` or `"max-autotune"`.
      when: {not_stack: [vllm, sglang]}
    - Find the first error in the log, and move the call that it names out of the captured region.
  ask: [first-error, versions]
  link: https://docs.pytorch.org/docs/stable/notes/cuda.html#cuda-graphs
  examples:
    match:
      - 'RuntimeError: CUDA error: operation not permitted when stream is capturing'
    no_match:
      - 'PermissionError: [Errno 1] Operation not permitted'
