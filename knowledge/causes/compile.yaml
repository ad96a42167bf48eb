- id: graph-compilation-failed
  kind: compile
  default: true
  broad: true
  title: the model could not be compiled or converted
  signatures:
    - 'torch\.fx\.proxy\.TraceError'
    - 'symbolically traced variables cannot be used as inputs to control flow'
    - 'Proxy object cannot be iterated'
    - '\btvm\.(?:_ffi\.base\.TVMError|error\.Op\w+)'
    - 'Error while converting op of type'
    - 'coremltools.{0,80}Error'
    - 'PyTorch convert function for op ''\S+'' not implemented'
    - 'Error: In transformed code'
    - 'is not supported by Paddle-Lite'
    - '\bUnliftableError'
    - 'TVM cannot convert'
    - 'CoreML only supports'
    - 'Missing initializer error in op of type'
    - 'has no attr named ''_XlaCompile'''
    - 'Retval\[\d+\] does not have value'
    - 'opencv\S{0,60}/dnn/src/(?:tensorflow|onnx|caffe|darknet|torch)/\w+\.cpp'
    - 'Exception occurred during running replacer'
    - 'Cannot infer shapes or values for node'
    - '\bOpConversionFailure'
    - 'The following operators are not (?:implemented|supported)'
    - 'Failed to import metagraph'
    - '\bDy2StaticException'
    - 'torch\._?export\.\S{0,40}Error'
  symptoms:
    - '(?:fail|error|crash)\w{0,12} (?:to|when|while|during) (?:export|convert)\w* (?:\w+ ){0,4}to (?:coreml|openvino|ncnn|tvm)'
    - '模型(?:转换|导出)(?:失败|报错|出错)'
    - '动转静.{0,10}(?:失败|报错)'
    - '(?:export|conversion|converting)\w{0,3} to (?:coreml|openvino|ncnn|tvm|mnn|rknn|tfjs)\W{1,3}(?:\w+ )?(?:fail|error|crash)'
  steps:
    - do: Export with a fixed input size, and replace shapes computed at run time by plain integers. For an ONNX file, `onnxsim` folds them into constants.
      when: {text: 'target shape is static|Cannot infer shapes|Unsupported ONNX ops of type: .{0,40}Shape'}
    - do: 'Mark the function that branches on a tensor with `torch.fx.wrap`, or trace its module as a leaf: FX cannot follow control flow that depends on the input.'
      when: {text: 'TraceError|symbolically traced variables|Proxy object cannot'}
    - do: 'Freeze the graph from a model built in inference mode, after `set_learning_phase(0)` or with `is_training=False`: batch normalization left training operations in it.'
      when: {text: 'incompatible with expected (?:resource|float_ref)|input to the ReadVariableOp'}
    - do: Export the SavedModel again with every placeholder that the outputs depend on, such as `is_training` or a dropout rate, listed as an input or given a default.
      when: {text: 'needs an input for each placeholder'}
      final: true
    - do: If the operator that the converter rejects belongs to post-processing such as NMS, export the network without that part. If not, try a newer converter, or replace that layer.
      when: {message: 'not (?:yet )?(?:implemented|supported)|unsupported op|Unknown Layer'}
    - do: Run the model in `eval()` mode on the same input without exporting. If that fails too, correct the input; if it works, the exporter cannot handle one of its operations, so upgrade PyTorch and the converter, or export without that part, often the post-processing.
      when: {stack: [torch], frames: 'torch/(?:onnx|jit|fx|_?export)/|coremltools'}
  ask: [traceback, versions, command]
  examples:
    match:
      - 'torch.fx.proxy.TraceError: symbolically traced variables cannot be used as inputs to control flow'
    no_match:
      - 'ValueError: control flow reached the end of the loader'

- id: torch-compile-failed
  kind: compile
  title: torch.compile failed, and the model may well run without it
  signatures:
    - 'BackendCompilerFailed'
    - '\bInductorError'
    - 'InternalTorchDynamoError'
    - '\bLoweringException'
    - 'torch\._dynamo\.exc\.'
    - 'torch\._inductor\.exc\.'
    - 'from user code: File'
    - 'Set TORCH_LOGS="\+dynamo" and TORCHDYNAMO_VERBOSE=1'
    - 'Set TORCHDYNAMO_VERBOSE=1 for the internal stack trace'
    - 'Detected that you are using FX to (?:torch\.jit\.trace|symbolically trace) a dynamo-optimized function'
  symptoms:
    - 'torch.compile\W{0,3} (?:\w+ ){0,3}(?:fails|crashes|errors|breaks)'
    - '(?:fails|crashes|error) (?:\w+ ){0,6}(?:with|under|in) \W{0,3}(?:enable.)?torch.compile'
    - '(?:dynamo|inductor) error'
  steps:
    - do: Switch compilation off with `TORCHDYNAMO_DISABLE=1` or the project's compile option, which costs only speed. If it still fails, the new error is the real one.
      tried: 'TORCHDYNAMO_DISABLE|without (?:torch\.)?compil'
      topic: no-compile
    - Put `@torch.compiler.disable` on the function that fails, to keep compiling the rest.
    - do: Upgrade torch together with the Triton version that it pins, since compiler faults are fixed quickly.
      topic: torch-version
  ask: [traceback, versions]
  link: https://docs.pytorch.org/docs/stable/user_guide/torch_compiler/torch.compiler_troubleshooting.html
  examples:
    match:
      - "torch._dynamo.exc.BackendCompilerFailed: backend='inductor' raised: AssertionError"
    no_match:
      - 'RuntimeError: You must compile your model before using it.'

- id: dynamo-cannot-trace
  kind: compile
  title: the code does something that cannot be captured in one graph
  explanation: With `fullgraph=True` or `torch.export`, anything that Dynamo cannot trace is an error. A branch on a tensor's value is the commonest case.
  signatures:
    - 'torch\._dynamo\.exc\.Unsupported'
    - 'Unsupported: Data-dependent branching'
    - 'Dynamic control flow is not supported at the moment'
    - 'Could not guard on data-dependent expression'
    - 'GuardOnDataDependentSymNode'
  steps:
    - do: If you call `torch.compile`, drop `fullgraph=True`, so that the part that cannot be traced runs eagerly.
      when: {not_frames: 'torch/export/|torch/onnx/'}
    - do: 'Rewrite the line under "from user code": use `torch.where` or `torch.cond` (PyTorch 2.2 and later) for a branch on a tensor, and keep `.item()` and printing outside the compiled function.'
      id: '78ffbc59'
  ask: [traceback, versions]
  link: https://docs.pytorch.org/docs/stable/user_guide/torch_compiler/torch.compiler_troubleshooting.html
  examples:
    match:
      - 'torch._dynamo.exc.Unsupported: Data-dependent branching'
    no_match:
      - "TypeError: unsupported operand type(s) for +: 'int' and 'str'"

- id: dynamo-recompile-limit
  kind: compile
  title: torch.compile recompiled one function too many times
  explanation: Each new shape, or new value of a Python argument, can need a graph of its own, and with `fullgraph=True` the limit is an error.
  signatures:
    - 'FailOnRecompileLimitHit'
    - 'torch\._dynamo\.exc\.(?:FailOnRecompileLimitHit|RecompileLimitExceeded|CacheLimitExceeded|RecompileError)'
    - '(?:recompile|cache_size)_limit reached'
  steps:
    - Compile with `dynamic=True` or pad inputs to a few fixed sizes, and pass changing Python numbers as tensors. `TORCH_LOGS=recompiles` shows what changes.
    - do: Raise `torch._dynamo.config.recompile_limit` (`cache_size_limit` before PyTorch 2.7) to 64, if the variants are few and expected.
      id: 'e492aea7'
  ask: [traceback, versions]
  examples:
    match:
      - 'torch._dynamo.exc.FailOnRecompileLimitHit: recompile_limit reached with fullgraph=True'
    no_match:
      - 'RecursionError: maximum recursion depth exceeded'

- id: compile-toolchain-missing
  kind: compile
  title: Triton or torch.compile lacks a tool that it needs at run time
  explanation: They build small native modules while the program runs, which needs a compiler, the Python headers and, on a GPU, Triton and the driver's library.
  signatures:
    - 'Failed to find C compiler\. Please specify via CC'
    - 'Failed to find C compiler'
    - '(?:InvalidCxxCompiler: )?No working C\+\+ compiler found'
    - 'Compiler: \S+ is not found'
    - 'Cannot find a working triton installation'
    - 'libcuda\.so cannot found'
    - 'Command ''\[''\S*(?:gcc|cc|clang)'', ''\S*(?:main|cuda_utils|triton_launcher)\.c'''
    - 'Windows not yet supported for torch\.compile'
  steps:
    - do: Install a compiler and the Python headers (`apt-get install build-essential python3-dev`), or point `CC` and `CXX` at an installed compiler.
      when: {not_os: [windows], not_text: 'libcuda\.so cannot found|cannot find -lcuda|working triton installation|Windows not yet|Compiler: cl'}
    - do: Install Visual Studio Build Tools with C++, and start the job from the "x64 Native Tools Command Prompt".
      when: {text: 'Compiler: cl'}
    - do: Link `libcuda.so` to the driver's `libcuda.so.1` in a folder of your own, and set `TRITON_LIBCUDA_PATH` to that folder.
      when: {text: 'libcuda\.so cannot found|cannot find -lcuda'}
    - do: Switch compilation off with `TORCHDYNAMO_DISABLE=1` or the project's compile option, which costs only speed.
      when: {text: 'dynamo|inductor|torch\.compile'}
      topic: no-compile
    - do: Reinstall torch so that it brings its own Triton version. On Windows, use WSL or the `triton-windows` package.
      when: {text: 'working triton installation|Windows not yet'}
  ask: [versions, traceback]
  examples:
    match:
      - 'RuntimeError: Failed to find C compiler. Please specify via CC environment variable.'
    no_match:
      - 'error: Microsoft Visual C++ 14.0 is required.'

- id: triton-out-of-resources
  kind: compile
  title: a Triton kernel needs more shared memory than this GPU has
  explanation: This is the small on-chip memory of each multiprocessor, not GPU memory or `/dev/shm`. The kernel's block sizes were chosen for a larger GPU.
  signatures:
    - 'out of resource: (?:shared memory|threads|tensor memory), Required: \d+'
    - 'triton[\w.]{0,100}\.OutOfResources'
    - 'No valid triton configs'
  steps:
    - Lower the kernel's `num_stages` to 1 or 2, or halve its block sizes, in its source or autotune configuration.
    - Choose an implementation without this Triton kernel, such as another attention backend, or upgrade its library, which may have settings for your GPU by now.
  ask: [gpu, versions]
  examples:
    match:
      - 'triton.runtime.errors.OutOfResources: out of resource: shared memory, Required: 131072, Hardware limit: 101376.'
    no_match:
      - "RuntimeError: DataLoader worker is killed by signal: Bus error. It is possible that dataloader's workers are out of shared memory."

- id: triton-kernel-compile-failed
  kind: compile
  title: Triton could not compile a kernel
  explanation: Kernels are often written for one Triton version, and for certain GPUs and data types.
  signatures:
    - 'triton\.compiler\.\w+\.(?:CompilationError|CompileTimeAssertionFailure|UnsupportedLanguageConstruct)'
    - 'CompilationError: at \d+:\d+'
    - 'PassManager::run failed'
    - 'Internal Triton PTX codegen error'
    - 'PTXASError'
    - 'Triton only support CUDA 10\.0 or higher'
  steps:
    - do: If your GPU predates the data type in the error, use fp16, or a model that is not FP8-quantized. bf16 needs Ampere, and FP8 needs Ada or newer.
      when: {message: 'fp8|f8E\d|bf16'}
    - do: Install the `triton` version that the kernel's library pins, or else the one that your torch requires (`python -m pip check`), and delete `~/.triton/cache`.
      topic: triton-version
  ask: [traceback, versions, gpu]
  examples:
    match:
      - 'triton.compiler.errors.CompilationError: at 41:15:'
    no_match:
      - 'nvcc: 1 error detected in the compilation of "kernel.cu".'

- id: cuda-graph-output-overwritten
  kind: compile
  title: a compiled model's output was read after a later run had overwritten it
  explanation: With CUDA graphs, as in `mode="reduce-overhead"`, each run writes its outputs to the same memory.
  signatures:
    - 'tensor output of CUDAGraphs that has been overwritten by a subsequent run'
  steps:
    - do: Clone the outputs outside the compiled function, or call `torch.compiler.cudagraph_mark_step_begin()` (PyTorch 2.2 and later) before each step.
      id: '4b83e9d2'
    - Compile in the default mode or with `mode="max-autotune-no-cudagraphs"`, which record no CUDA graphs.
  ask: [traceback, versions]
  examples:
    match:
      - 'RuntimeError: Error: accessing tensor output of CUDAGraphs that has been overwritten by a subsequent run.'
    no_match:
      - 'RuntimeError: CUDA error: operation not permitted when stream is capturing'

- id: torchscript-failed
  kind: compile
  title: TorchScript rejected part of this code
  explanation: Scripting accepts only a subset of Python, and tracing only tensors.
  signatures:
    - 'torch\.jit\.frontend\.\w+'
    - 'Only tuples, lists and Variables (?:are )?supported as JIT inputs'
    - 'Cannot insert a Tensor that requires grad as a constant'
    - 'Tracer cannot infer type of'
    - 'Encountering a (?:dict|list) at the output of the tracer'
    - 'Tracing failed sanity checks'
    - '(?:inside|in) (?:a script function|jit\.script)'
    - 'Could not export Python function call'
    - 'Compiled functions can.t take variable number of arguments'
    - 'Tried to access nonexistent attribute or method'
    - 'because it was not annotated with an explicit type'
    - 'Arguments for call are not valid\. The following variants are available'
    - 'Unknown builtin op: aten::'
    - 'This attribute exists on the Python module, but we failed to convert'
    - 'is being compiled since it was called from'
    - 'Can.t get source for .{1,200}TorchScript requires source access'
    - 'is not supported on ScriptModules'
  symptoms:
    - '(?:torchscript|jit\.(?:script|trace))\W{0,3} (?:\w+ ){0,2}(?:fail|error)'
  steps:
    - do: Trace the plain model (`model.module` under `DataParallel`), and keep its layers in `nn.ModuleList` and not in a list. If TensorBoard's `add_graph` does the tracing, remove that call.
      when: {text: 'grad as a constant'}
      final: true
    - do: Pass `strict=False` to `torch.jit.trace`, or make the model return a tuple (`return_dict=False` in transformers).
      when: {text: 'output of the tracer', versions: {torch: '<2.16'}}
      final: true
    - do: Export a small wrapper module whose `forward` takes and returns only tensors or tuples of them, and leave out the post-processing that builds other objects.
      when: {text: 'JIT inputs|Tracer cannot'}
      final: true
    - do: Call `model.eval()` before tracing, so that dropout is off, or pass `check_trace=False`.
      when: {text: 'Tracing failed sanity'}
      final: true
    - do: 'Set `PYTORCH_JIT=0`, or ship the `.py` sources with the frozen program: TorchScript needs them.'
      when: {text: 'requires source access'}
      final: true
    - do: The failing script is torchvision's own. Install the torchvision release that belongs to your torch.
      when: {message: 'torchvision[/\\]'}
      topic: torchvision-version
      final: true
    - do: If you are not exporting a model, a library scripts its own function here. Install the PyTorch version that it was written for, or set `PYTORCH_JIT=0` to run that function as plain Python.
      when: {not_text: 'jit\.(?:script|trace)\(|onnx|export|torchscript (?:model|conver)|libtorch', frames: 'in <module>\n[^\n]{0,200}torch/jit/'}
    - do: See whose line TorchScript rejects. If it is in a model that you are exporting, give an example input to {{torch_tracer}} instead of scripting, which records only the branches taken; if it is in a library, install the PyTorch version that this library was written for.
      when: {not_text: 'jit\.trace\('}
    - If the rejected line is in your own code, annotate every argument that is not a tensor, and mark methods that the exported model does not need with `@torch.jit.unused`.
  ask: [traceback, versions]
  examples:
    match:
      - 'RuntimeError: Only tuples, lists and Variables are supported as JIT inputs/outputs. Dictionaries and strings are also accepted, but their usage is not recommended.'
    no_match:
      - 'TypeError: only tuples and lists can be concatenated'

- id: onnx-export-failed
  kind: compile
  title: the model could not be exported to ONNX
  signatures:
    - 'Exporting the operator \S+ to ONNX opset version \d+ is not supported'
    - 'torch\.onnx\.[\w.]{0,100}(?:Error|Exception)'
    - 'ONNX export failed'
    - 'Failed to export an ONNX attribute'
    - 'Unsupported: ONNX export of'
    - 'No ONNX function found for'
    - 'Unsupported ONNX opset version'
    - 'Exporting the operator \S+ to ONNX'
    - 'Couldn.t export (?:Python )?operator'
    - 'No conversion function registered for op type \w+ yet'
    - 'Tensorflow op \[.{1,200}\] is not supported'
  symptoms:
    - 'onnx (?:export|conversion) (?:\w+ )?(?:fail|error)'
    - '(?:fail|error|unable|cannot|can.t)\w{0,4} (?:\w+ ){0,2}(?:export|convert)\w* (?:\w+ ){0,4}to onnx'
    - '(?:导出|转) ?onnx.{0,8}(?:失败|报错|出错)'
  steps:
    - do: Ask for a lower `opset_version`, or upgrade PyTorch, which does not know this one.
      when: {text: 'Unsupported ONNX opset version'}
      final: true
    - do: Pass `opset_version={{opset}}` to `torch.onnx.export`, the first that has this operator.
      when: {text: 'was added in version (?P<opset>\d+)'}
      final: true
    - do: 'Replace adaptive pooling, or a kernel size taken from the input''s shape, by fixed integers, as with `int(x.shape[2])`: ONNX needs them constant.'
      when: {text: 'since it.s not constant|export of (?:operator )?adaptive_\w{3}_pool'}
      final: true
    - do: Replace the custom operator by plain PyTorch operations for the export, or give its `autograd.Function` a `symbolic` method.
      when: {text: 'Couldn.t export Python operator'}
      final: true
    - do: 'If your `opset_version` is low, raise it in `torch.onnx.export`: to at least 11, and 17 or 18 on PyTorch 2. Newer PyTorch releases also export more operators.'
      when: {not_stack: [paddle, mxnet], not_text: 'tf2onnx|keras2onnx|opset_version ?= ?(?:1[7-9]|2\d)', stack: [torch], text: 'not supported|unsupported|No ONNX function|No conversion function|Couldn.t export|export failed on|t support'}
      tried: 'opset'
    - do: Replace the unsupported operation with simpler ones, or export the network without it and run that part, often the post-processing, outside.
      when: {text: 'not supported|unsupported|No ONNX function|No conversion function|Couldn.t export|export failed on|t support'}
  ask: [traceback, versions]
  examples:
    match:
      - "torch.onnx.errors.UnsupportedOperatorError: Exporting the operator 'aten::scaled_dot_product_attention' to ONNX opset version 13 is not supported."
    no_match:
      - "ModuleNotFoundError: No module named 'onnx'"

- id: onnx-checker-rejected
  kind: compile
  title: the installed onnx package rejects the exported graph
  explanation: The export itself finished. The checker knows only the operators and opsets of its own release.
  signatures:
    - 'onnx\.onnx_cpp2py_export\.\w+\.\w+Error'
  steps:
    - do: Run `pip install -U onnx`. An older release rejects nodes of a newer opset, and opset 11 needs at least onnx 1.6.
      when: {message: 'not in range \[min|Unrecognized attribute|No (?:Op|schema) registered|ir_version'}
      topic: onnx-version
    - do: If the rejected node is a custom or `ATen` operator, replace it with standard ones before the export. The checker knows only those.
      when: {message: 'No (?:Op|schema) registered'}
    - do: Open the file in Netron and look at the inputs of the node that the message names. If the graph was edited or simplified after the export, check the unedited file.
      when: {not_message: 'not in range \[min|Unrecognized attribute|No (?:Op|schema) registered|ir_version'}
  ask: [versions]
  examples:
    match:
      - 'onnx.onnx_cpp2py_export.checker.ValidationError: Unrecognized attribute: ceil_mode for operator MaxPool'
    no_match:
      - "ModuleNotFoundError: No module named 'onnx'"

- id: tflite-conversion-failed
  kind: compile
  title: TensorFlow Lite could not convert or run part of this graph
  signatures:
    - '\bConverterError'
    - 'TOCO failed'
    - '(?:lite|contrib/lite)/toco/'
    - 'Some of the operators in the model are not supported by'
    - 'op is neither a custom op nor a flex op'
    - 'is lacking min/max data'
    - 'None is only supported in the 1st dimension'
    - 'Node number \d+ \(\w+\) failed to (?:prepare|invoke)'
    - 'for which the quantized form is not yet implemented'
    - 'Specified (?:input|output) array \S+ is not (?:consumed|produced) by any op'
    - 'Invalid tensors ''.{1,200}'' were found'
    - 'TfLiteGpuDelegate (?:Init|Prepare)'
    - 'Did not get operators(?: or|,) tensors'
    - 'Unsupported (?:in|out)put type \w+ for (?:in|out)put tensor'
    - 'NNAPI doesn.t support'
    - 'NN API returned error'
  symptoms:
    - '(?:tflite|tf.?lite|tensorflow lite|toco) (?:conversion|converter|convert) (?:\w+ )?(?:fail|error|crash)'
    - '(?:fail|error|unable|cannot|can.t)\w{0,4} (?:\w+ ){0,2}convert\w* (?:\w+ ){0,5}to (?:tflite|tf.?lite|tensorflow lite)'
  steps:
    - do: 'Allow TensorFlow''s own operators: `converter.target_spec.supported_ops = [tf.lite.OpsSet.TFLITE_BUILTINS, tf.lite.OpsSet.SELECT_TF_OPS]`. The runtime then needs the Flex delegate.'
      when: {text: 'operators in the model are not supported|neither a custom op nor a flex op|unresolved custom op', not_text: 'Flex runtime'}
      tried: 'SELECT_TF_OPS'
    - do: Convert the float model with `converter.optimizations = [tf.lite.Optimize.DEFAULT]` and a `representative_dataset`, since full integer quantization needs value ranges.
      when: {text: 'lacking min/max data'}
      final: true
    - do: Run without the NNAPI or GPU delegate, which supports fewer operations than the CPU.
      when: {text: 'NNAPI doesn|NN API returned|GpuDelegate'}
      final: true
    - do: Leave `inference_input_type` and `inference_output_type` at float32, or replace the operation that has no integer form.
      when: {text: 'Unsupported (?:in|out)put type|quantized form is not yet implemented'}
      final: true
    - do: 'Give the converter a fixed input shape, as with `input_shapes={"input": [1, 300, 300, 3]}`: only the batch size may be `None`.'
      when: {text: 'None is only supported in the 1st'}
      final: true
    - do: Pass the graph's real node names as `input_arrays` and `output_arrays`. Netron shows them.
      when: {text: 'Specified (?:input|output) array|Invalid tensors '''}
      final: true
    - do: If the graph was saved from training, rebuild it for inference with `is_training=False` and freeze it again. Training leaves control flow that the converter cannot handle.
      when: {text: '(?-i:\b(?:Merge|Switch)\b)|RandomUniform|is_training|FIFOQueue|dropout|cond/'}
    - do: Convert with a recent TensorFlow, whose converter supports more operations, and run the result on a runtime that is at least as new.
      topic: tensorflow-version
  ask: [traceback, versions]
  examples:
    match:
      - "ConverterError: error: 'tf.Erf' op is neither a custom op nor a flex op"
    no_match:
      - "ValueError: could not convert string to float: 'lite'"

- id: tensorrt-build-failed
  kind: compile
  title: TensorRT could not build an engine for this model
  signatures:
    - 'Build TensorRT cuda engine failed'
    - 'some trt inputs dynamic shape info not set'
    - 'no OpConverter for optype'
    - 'No importer registered for op'
    - 'Network has dynamic or shape inputs, but no optimization profile'
    - 'Could not find any implementation for node'
    - 'Network must have at least one output'
    - 'getPluginCreator could not find plugin'
    - 'failed to (?:parse|load) (?:the )?ONNX (?:file|model)'
    - '(?:ModelImporter|builtin_op_importers|onnx2trt_utils)\.cpp:\d+'
    - 'is not found in TRT engine'
    - '\[TensorRT\] ERROR: (?!.{0,200}(?:out of memory|cuda))'
    - 'UffParser: '
  symptoms:
    - '(?:tensorrt|trt) (?:engine |export |conversion |build ){1,2}(?:fail|error)'
    - '(?:fail|error|unable|cannot|can.t)\w{0,4} (?:\w+ ){0,2}(?:export|convert)\w* (?:\w+ ){0,4}to (?:tensorrt|trt)\b'
  steps:
    - do: Raise the builder's workspace limit, to 4 GB for example, so that TensorRT can use more implementations.
      when: {text: 'any implementation for node'}
    - do: Give every dynamic input a minimum, optimal and maximum shape, or export the model with fixed shapes.
      when: {text: 'dynamic shape info|optimization profile|dynamic inputs'}
    - do: Upgrade TensorRT, or load the plug-in for the operator that the log names, or export the model without that part, often NMS.
      when: {text: 'plugin|No importer|no OpConverter|not supported|unsupported'}
    - do: Simplify the ONNX file with `onnxsim`, with a fixed input shape, and parse it with a TensorRT release that supports its opset.
      when: {text: 'onnx'}
  ask: [versions, gpu, 'the first error in TensorRT''s log']
  examples:
    match:
      - '[TRT] [E] Error Code 4: Internal Error (Network has dynamic or shape inputs, but no optimization profile has been defined.)'
    no_match:
      - "ModuleNotFoundError: No module named 'tensorrt'"

- id: symbolic-tensor-used-as-value
  kind: compile
  title: a symbolic tensor was used where a real value is needed
  explanation: While TensorFlow or Keras builds a graph, tensors have no values, so Python conditions, loops and NumPy cannot use them.
  signatures:
    - 'OperatorNotAllowedInGraphError'
    - 'using a (?:symbolic )?.tf\.Tensor. as a Python .bool. is not al'
    - 'Iterating over (?:a symbolic )?.tf\.Tensor. is not allowed'
    - 'Cannot convert a symbolic (?:tf\.)?Tensor'
    - 'Cannot convert a symbolic Keras input/output to a numpy array'
    - 'A KerasTensor cannot be used as input to a TensorFlow function'
    - 'A KerasTensor is symbolic'
    - '''SymbolicTensor'' object has no attribute ''numpy'''
    - 'len is not well defined for (?:a )?symbolic Tensor'
    - 'Inputs to eager execution function cannot be Keras symbolic'
  steps:
    - do: If the traceback ends inside TensorFlow's own code, install `numpy<1.20`, or TensorFlow 2.6 or later. TensorFlow 2.5 and older fail like this with NumPy 1.20 or later.
      when: {text: 'Cannot convert a symbolic (?:tf\.)?Tensor'}
      topic: numpy-version
    - do: If a custom loss uses the model's own tensors, add it with `model.add_loss`, or call `tf.compat.v1.disable_eager_execution()` first. Such losses worked only in TensorFlow 1's Keras.
      when: {text: 'symbolic Keras input/output|cannot be Keras symbolic'}
    - do: Wrap the `tf` call in a layer's `call` or use `keras.ops`. For code written for Keras 2, install `tf_keras` and set `TF_USE_LEGACY_KERAS=1`.
      when: {text: 'A KerasTensor (?:cannot|is symbolic)'}
      final: true
    - 'If the failing line is yours, use TensorFlow operations there: `tf.cond` for a condition, `is not None` to test for a tensor, `tf.shape(x)[0]` for a length, and `tf` functions for NumPy''s.'
    - do: If a `tf` function is applied directly to a Keras layer's output, as in a custom loss, wrap that computation in a `Lambda` layer, or use the TensorFlow version that the project names.
      when: {stack: [keras]}
  ask: [traceback, versions]
  link: https://www.tensorflow.org/guide/function
  examples:
    match:
      - 'OperatorNotAllowedInGraphError: Using a symbolic `tf.Tensor` as a Python `bool` is not allowed.'
    no_match:
      - 'RuntimeError: Boolean value of Tensor with more than one value is ambiguous'

- id: tf-function-state
  kind: compile
  title: a tf.function creates variables on each call, or leaks a tensor
  explanation: Its Python code runs only while it is traced. Variables must be created once, and its tensors are valid only inside it.
  signatures:
    - 'tried to create variables on non-first call'
    - 'only supports singleton tf\.Variables created on the first call'
    - 'An op outside of the function building code is being passed'
    - 'cannot be accessed here: it is defined in another function or code block'
    - 'is out of scope and cannot be used here'
    - 'InaccessibleTensorError'
  steps:
    - do: If a layer, metric or variable is created in `call`, a loss or the training step, create it once in `__init__` or `build` instead.
      when: {text: 'non-first|singleton tf\.Variables'}
    - do: If this is a second model or optimizer in the same process, restart the kernel or wrap the training step in a new `tf.function`. The old one cannot create the new variables.
      when: {text: 'non-first|singleton tf\.Variables'}
    - do: 'Call `tf.compat.v1.disable_eager_execution()` before building the model, or add the loss with `model.add_loss`: a loss that keeps a graph tensor works only in TensorFlow 1 style.'
      when: {text: 'An op outside of the function building code'}
      tried: 'disable_eager'
    - do: Return tensors from the function, and do not keep them in attributes, globals or Python lists. In a loop, collect them in a `tf.TensorArray`.
      when: {not_text: 'non-first|singleton tf\.Variables'}
    - do: Run eagerly with `tf.config.run_functions_eagerly(True)`, which avoids the error at some cost in speed.
      tried: 'eagerly'
  ask: [traceback, versions]
  link: https://www.tensorflow.org/guide/function
  examples:
    match:
      - 'ValueError: tf.function-decorated function tried to create variables on non-first call.'
    no_match:
      - 'ValueError: No gradients provided for any variable'

- id: xla-compilation-failed
  kind: compile
  title: XLA cannot compile an operation in this model
  explanation: XLA supports only some operations and data types, and needs to know shapes when it compiles.
  signatures:
    - 'Detected unsupported operations when trying to compile graph'
    - 'must be a compile-time constant'
    - 'as a compile-time constant'
    - 'XLA compilation requires'
    - 'No registered ''\w+'' OpKernel for ''?XLA_\w+_JIT'
    - 'Failed to compile a Mosaic module'
    - 'Mosaic failed to compile TPU kernel'
    - 'Compilation failure: (?!Ran out of memory)'
    - 'XLA can.t deduce compile time constant'
  steps:
    - do: 'Pass `jit_compile=False` to `compile`, or from Keras 3.2 on give the recurrent layer `use_cudnn=False`: XLA cannot run cuDNN''s recurrent kernels.'
      id: '04fe49ab'
      when: {text: 'No registered .CudnnRNN'}
      final: true
    - do: 'Select an implementation without the Pallas kernel, such as plain dot-product attention, or use float32: older TPUs lack some of its types. Upgrade jax and libtpu together.'
      when: {text: 'Mosaic'}
      final: true
    - do: Switch XLA off with `jit_compile=False`, which a CPU or GPU does not need.
      when: {stack: [tensorflow, keras], not_stack: [tpu]}
    - Give the operation that the message names fixed shapes, as with `drop_remainder=True` when batching, or move it into the input pipeline.
  ask: [traceback, versions]
  examples:
    match:
      - 'InvalidArgumentError: Detected unsupported operations when trying to compile graph step on XLA_GPU_JIT: CudnnRNN'
    no_match:
      - 'XlaRuntimeError: RESOURCE_EXHAUSTED: Out of memory while trying to allocate 4294967296 bytes.'

- id: jax-tracer-used-as-value
  kind: compile
  title: a traced JAX value was used where a concrete one is needed
  explanation: Under `jit`, `vmap` or `scan`, arrays are tracers that have a shape but no value.
  signatures:
    - 'ConcretizationTypeError'
    - 'Tracer(?:Bool|Array|Integer)ConversionError'
    - 'NonConcreteBooleanIndexError'
    - 'UnexpectedTracerError'
    - 'Abstract tracer value encountered where concrete value is expected'
    - 'Shapes must be 1D sequences of concrete values'
    - 'Non-hashable static arguments are not supported'
  steps:
    - do: Use `jnp.where` or `jax.lax.cond` for a condition or mask, and `jax.numpy` in place of NumPy.
      when: {not_text: 'UnexpectedTracerError|Non-hashable static'}
    - do: Mark arguments that set a shape or a branch as static with `static_argnames`. They must be hashable, so pass tuples and not lists or arrays.
      when: {not_text: 'UnexpectedTracerError'}
    - do: Return values from the transformed function, and do not keep them in globals or attributes. `JAX_CHECK_TRACER_LEAKS=1` finds the leak.
      when: {text: 'UnexpectedTracerError'}
  ask: [traceback]
  link: https://docs.jax.dev/en/latest/errors.html
  examples:
    match:
      - 'jax.errors.TracerBoolConversionError: Attempted boolean conversion of traced array with shape bool[].'
    no_match:
      - 'TypeError: dot_general requires contracting dimensions to have the same shape'

- id: flex-ops-missing
  kind: compile
  title: the TFLite model uses TensorFlow operators that this interpreter lacks
  signatures:
    - 'Regular TensorFlow ops are not supported by this interpreter'
  steps:
    - do: Run it with `tf.lite.Interpreter` of the full `tensorflow` package, since `tflite-runtime` lacks them. On Android, add the dependency `tensorflow-lite-select-tf-ops`, and on iOS the pod `TensorFlowLiteSelectTfOps`.
      final: true
  examples:
    match:
      - 'RuntimeError: Regular TensorFlow ops are not supported by this interpreter. Make sure you apply/link the Flex delegate before inference.'
    no_match:
      - 'RuntimeError: Failed to apply the GPU delegate'
