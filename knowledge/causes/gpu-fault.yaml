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
    - do: Run again with `CUDA_LAUNCH_BLOCKING=1`, so that the error comes from the call that failed.
      when: {not_stack: [rocm]}
      tried: 'CUDA_LAUNCH_BLOCKING'
    - do: Run again with `AMD_SERIALIZE_KERNEL=3`, so that the error comes from the call that failed.
      when: {stack: [rocm]}
    - Try a smaller batch or input. A nearly full GPU can fail in this way.
    - do: Run the same input on the CPU, where a bad index or shape gives a clear message.
      when: {not_stack: [vllm, sglang, megatron, deepspeed, fsdp, flash-attn], not_text: 'make (?:run)?test'}
    - Check that the framework's build and any compiled extensions support this GPU and driver.
  ask: [gpu, versions, traceback]
  examples:
    match:
      - 'RuntimeError: CUDA error: invalid argument'
      - 'RuntimeError: cuFFT error: CUFFT_INTERNAL_ERROR'
    no_match:
      - 'RuntimeError: CUDA error: device-side assert triggered'

- id: illegal-memory-access
  kind: gpu-fault
  title: a GPU kernel accessed memory that it does not own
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
    - do: Run again with `CUDA_LAUNCH_BLOCKING=1`, so that the error comes from the kernel that failed.
      when: {not_stack: [rocm], not_text: 'CUDA_LAUNCH_BLOCKING=1 +(?:python|torchrun)'}
      tried: 'CUDA_LAUNCH_BLOCKING'
    - do: Run again with `AMD_SERIALIZE_KERNEL=3`, so that the error comes from the kernel that failed.
      when: {stack: [rocm]}
    - do: Choose the GPU with `CUDA_VISIBLE_DEVICES` and call it `cuda:0` in the code. Custom ops often launch on GPU 0 wherever their tensors are.
      when: {text: 'cuda:[1-9]|gpu.?id\W{1,3}[1-9]', not_stack: [vllm, sglang, deepspeed, fsdp, megatron]}
    - do: Check that labels and indices are in range and that no input is empty or NaN.
      when: {not_stack: [vllm, sglang], text: '(?<!pre)(?<!pre-)train(?!ed)|fine.?tun|backward|训练|微调'}
    - do: Run the same input on the CPU, where an index out of range or an empty tensor gives a clear message.
      when: {not_stack: [vllm, sglang], not_text: '(?<!pre)(?<!pre-)train(?!ed)|fine.?tun|backward|训练|微调'}
    - do: Turn off CUDA graphs with {{sglang_no_cuda_graphs}}, then speculative decoding or the attention backend, to find the kernel at fault.
      when: {stack: [sglang]}
    - do: Turn off CUDA graphs with `enforce_eager=True`, then prefix caching, to find the kernel at fault.
      when: {stack: [vllm], not_stack: [sglang]}
    - Try a smaller batch or input, to see whether it depends on the size.
    - do: Rebuild the compiled extensions against the installed framework and CUDA.
      when: {stack: [custom-op, mmcv, detectron2, flash-attn]}
      tried: 'rebuil|recompil'
    - do: Update the framework and its kernel libraries, as the kernel may already be fixed.
      when: {not_stack: [custom-op, mmcv, detectron2, flash-attn]}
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
  explanation: A launch failure at the same step each time points to the data or the code. At random steps, it points to the driver or the card.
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
    - Run again with `CUDA_LAUNCH_BLOCKING=1`, and look above the error for a failed assertion, such as a label out of range.
    - Try a smaller batch or input, and one GPU if you use several. This error can hide a lack of memory.
    - do: If it strikes at random, look for `Xid` lines in `sudo dmesg -T`, remove any overclock, and update the driver.
      when: {not_os: [windows]}
    - do: If it strikes at random, look for `nvlddmkm` errors in Event Viewer, remove any overclock, and update the driver.
      when: {os: [windows]}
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
    - Lower {{batch_size}} or the input size, so that each kernel is shorter.
    - Use a GPU that drives no display, or run without a desktop session.
    - do: Raise `TdrDelay` (in seconds) under `HKLM\System\CurrentControlSet\Control\GraphicsDrivers`, and restart.
      when: {os: [windows]}
  ask: [gpu]
  examples:
    match:
      - 'RuntimeError: CUDA error: the launch timed out and was terminated'
    no_match:
      - 'RuntimeError: Socket Timeout'

- id: invalid-launch-configuration
  kind: gpu-fault
  title: a GPU kernel was launched with a size that it cannot take
  explanation: The launch size comes from the tensor's shape, so the input was probably empty or very large.
  signatures:
    - 'invalid configuration argument'
    - 'cudaErrorInvalidConfiguration'
    - 'too many resources requested for launch'
    - 'CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES'
    - 'too many blocks in cooperative launch'
  symptoms:
    - 'invalid configuration argument'
  steps:
    - do: Print the shapes that enter the failing op, and skip it when a dimension is 0 (no boxes, no tokens, an empty batch).
      when: {not_text: 'too many resources|LAUNCH_OUT_OF_RESOURCES'}
    - Try a smaller batch or input. Some kernels allow at most 65,535 along one dimension.
    - do: If the kernel is built from source, lower its threads per block, from 1024 to 512 for example, and build without debug flags.
      when: {text: 'too many resources|LAUNCH_OUT_OF_RESOURCES'}
    - Run again with `CUDA_LAUNCH_BLOCKING=1`, to be sure of which op failed.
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
    - do: Set `TF_FORCE_GPU_ALLOW_GROWTH=true`, so that TensorFlow does not take the whole card before cuDNN starts.
      when: {not_stack: [torch, jax, caffe, paddle, mxnet, darknet]}
      tried: 'allow.growth|memory.growth'
    - do: Set `XLA_PYTHON_CLIENT_PREALLOCATE=false`, so that JAX leaves room for cuDNN.
      when: {stack: [jax]}
    - do: Close other programs that use the GPU, including open notebooks; `nvidia-smi` lists them.
    - Install the CUDA and cuDNN versions that this build of the framework was made for, with a driver that supports them. The log above the error often names a mismatch.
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
  explanation: Its algorithms need scratch memory, so this is often a full GPU in disguise.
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
    - do: Lower {{batch_size}} or the input size, and close other programs that use the GPU.
      when: {not_settings: {batch_size: 1}}
    - do: Lower the input size, and close other programs that use the GPU.
      when: {settings: {batch_size: 1}}
    - do: Set `TF_FORCE_GPU_ALLOW_GROWTH=true`, so that TensorFlow leaves room for cuDNN.
      when: {stack: [tensorflow, keras]}
      tried: 'allow.growth|memory.growth'
    - Check that the input has the channel count and type that the layer expects, such as grey against RGB images.
    - Check that the cuDNN in use is the one that the framework was built for, and that it supports this GPU.
  ask: [nvidia-smi, versions]
  examples:
    match:
      - 'RuntimeError: Unable to find a valid cuDNN algorithm to run convolution'
      - 'RuntimeError: GET was unable to find an engine to execute this computation'
    no_match:
      - 'RuntimeError: Deterministic behavior was enabled, but this operation has no deterministic algorithm'

- id: cudnn-rejected-input
  kind: gpu-fault
  title: cuDNN rejected the input of a layer
  explanation: It does not take empty tensors, very large ones, or some layouts and types.
  signatures:
    - 'CUDNN_STATUS_BAD_PARAM'
    - 'CUDNN_STATUS_NOT_SUPPORTED'
  steps:
    - Print the shape that enters the failing layer. Look for a dimension of 0, such as an empty batch or an image that is too small for the network.
    - Try a smaller batch or input, as cuDNN has limits on tensor size.
    - do: Call `.contiguous()` on the input. If it still fails, `torch.backends.cudnn.enabled = False` gives a clearer error or a slower way round.
      when: {stack: [torch]}
    - do: >-
        Set `engine: CAFFE` in that layer's parameters, to bypass cuDNN.
      when: {stack: [caffe]}
    - Check that the cuDNN version is the one that the framework was built for.
  ask: [traceback, versions]
  examples:
    match:
      - 'RuntimeError: cuDNN error: CUDNN_STATUS_NOT_SUPPORTED. This error may appear if you passed in a non-contiguous input.'
    no_match:
      - 'RuntimeError: cuDNN error: CUDNN_STATUS_EXECUTION_FAILED'

- id: cudnn-execution-failed
  kind: gpu-fault
  title: a cuDNN call failed on the GPU
  explanation: The message does not say why. It can come from an input that this cuDNN version mishandles, from an earlier failed kernel, or from the GPU's memory or setup.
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
    - do: If only some shapes or options fail, try a newer cuDNN and framework build, or run that layer without cuDNN.
      when: {text: '(?:minimal|minimum|small|simple|following) (?:\w+ )?(?:repro|script|snippet|test case)'}
    - do: If `nvidia-smi` shows the GPU nearly full, lower {{batch_size}} or the input size, or stop what else uses it.
      when: {not_text: '(?:minimal|minimum|small|simple|following) (?:\w+ )?(?:repro|script|snippet|test case)'}
    - do: Set `TF_FORCE_GPU_ALLOW_GROWTH=true`, so that TensorFlow leaves room for cuDNN.
      when: {stack: [tensorflow, keras]}
      tried: 'allow.growth|memory.growth'
    - do: If it fails on the first call, check that the build's CUDA supports your card. RTX 20 needs CUDA 10, RTX 30 and 40 need 11, and RTX 50 needs 12.8. CUDA 13 has dropped the V100 and GTX 10.
      when: {text: 'rtx|\b[2-5]0[5-9]0(?: ?ti)?\b'}
    - do: If even the smallest model fails, check that the framework's build supports your card.
      when: {not_text: 'rtx|\b[2-5]0[5-9]0(?: ?ti)?\b|(?:minimal|minimum|small|simple|following) (?:\w+ )?(?:repro|script|snippet|test case)'}
    - do: Run once with `CUDA_LAUNCH_BLOCKING=1` and `torch.backends.cudnn.enabled = False`. That shows an earlier error, such as a label out of range.
      when: {stack: [torch]}
    - do: Check that the cuDNN version is the one that the framework was built for.
      when: {not_stack: [torch]}
  ask: [gpu, versions]
  examples:
    match:
      - 'RuntimeError: cuDNN error: CUDNN_STATUS_EXECUTION_FAILED'
    no_match:
      - 'RuntimeError: cuDNN error: CUDNN_STATUS_ALLOC_FAILED'

- id: cublas-call-failed
  kind: gpu-fault
  title: a matrix operation failed in cuBLAS
  explanation: cuBLAS is often only the first to notice a full GPU, an earlier failed kernel or a build that does not fit the card.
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
    - do: Set `TF_FORCE_GPU_ALLOW_GROWTH=true`, so that TensorFlow leaves room for cuBLAS.
      when: {stack: [tensorflow, keras]}
      tried: 'allow.growth|memory.growth'
    - do: Run again with `CUDA_LAUNCH_BLOCKING=1`, or on the CPU if the model is small. A token id out of range or a wrong layer size often surfaces here.
      when: {not_stack: [tensorflow, keras, caffe, darknet, vllm, sglang]}
      tried: 'CUDA_LAUNCH_BLOCKING'
    - If the GPU is nearly full, close other programs that use it, and lower {{batch_size}}.
    - do: If it fails on the first call, check that the build's CUDA supports your card. RTX 20 needs CUDA 10, RTX 30 and 40 need 11, and RTX 50 needs 12.8. CUDA 13 has dropped the V100 and GTX 10.
      when: {text: 'rtx|\b[2-5]0[5-9]0(?: ?ti)?\b'}
    - do: If even the smallest model fails, check that the framework's build supports your card.
      when: {not_text: 'rtx|\b[2-5]0[5-9]0(?: ?ti)?\b|(?:minimal|minimum|small|simple|following) (?:\w+ )?(?:repro|script|snippet|test case)'}
    - do: Run once with `LD_LIBRARY_PATH` unset. PyTorch brings its own cuBLAS, and a system copy can shadow it.
      when: {stack: [torch], not_os: [windows]}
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
