- id: graph-compilation-failed
  kind: compile
  title: the model could not be compiled or converted
  default: true
  broad: true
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
    - Check that the same model and input run without compiling or converting. If not, that error is the one to fix.
    - Try the latest release of the compiler or converter, and cut the model down to the smallest part that still fails.
  ask: [traceback, versions, command]
  examples:
    match:
      - 'torch.fx.proxy.TraceError: symbolically traced variables cannot be used as inputs to control flow'
    no_match:
      - 'ValueError: control flow reached the end of the loader'

- id: torch-compile-failed
  kind: compile
  title: torch.compile failed on this model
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
    - do: Run once with `TORCHDYNAMO_DISABLE=1`, or with the project's compile option off. If it still fails, that error is the real one; if not, you can work this way at some cost in speed.
      tried: 'TORCHDYNAMO_DISABLE|without (?:torch\.)?compil'
    - Try the latest PyTorch release, since compiler bugs are fixed quickly.
    - To keep compiling the rest, put `@torch.compiler.disable` on the function that fails. `backend="aot_eager"` shows whether Inductor is at fault.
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
    - If you call `torch.compile`, drop `fullgraph=True`, so that this part runs eagerly.
    - 'Rewrite the line under "from user code": use `torch.where` or `torch.cond` for a branch on a tensor, and keep `.item()` and printing outside the compiled function.'
    - Try the latest PyTorch release, which traces more of Python.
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
    - Run with `TORCH_LOGS=recompiles` to see what changes between calls.
    - If it is a shape, pad to a few fixed sizes or compile with `dynamic=True`. If it is a Python number, pass it as a tensor.
    - If the variants are few and expected, raise `torch._dynamo.config.recompile_limit` (`cache_size_limit` in older releases).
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
      when: {not_os: [windows], not_text: 'libcuda\.so cannot found|working triton installation|Windows not yet|Compiler: cl'}
    - do: Install Visual Studio Build Tools with C++, and start the job from the "x64 Native Tools Command Prompt".
      when: {text: 'Compiler: cl'}
    - do: Set `TRITON_LIBCUDA_PATH` to a folder that holds `libcuda.so`. If only `libcuda.so.1` exists, make a link to it under that name.
      when: {text: 'libcuda\.so cannot found|cannot find -lcuda'}
    - do: Reinstall torch so that it brings its own Triton version. On Windows, use WSL or the `triton-windows` package.
      when: {text: 'working triton installation|Windows not yet'}
    - "If it comes from torch.compile, run without it: set `TORCHDYNAMO_DISABLE=1`, or switch off the project's compile option."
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
    - Upgrade the library that has the kernel, which may have settings for your GPU by now.
    - Lower the kernel's `num_stages` or its block sizes, in its source or autotune configuration.
    - Or choose an implementation of that operation that does not use Triton, such as another attention backend.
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
    - Check that `triton` is the version that your torch requires (`python -m pip check`), and that the library with the kernel supports it.
    - Delete `~/.triton/cache` and run again.
    - If the message names a data type such as bf16 or fp8, the GPU may lack it. Use another type, or an implementation without Triton.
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
    - Clone the outputs outside the compiled function, or call `torch.compiler.cudagraph_mark_step_begin()` before each step.
    - Or compile in the default mode or with `mode="max-autotune-no-cudagraphs"`, which record no CUDA graphs.
  ask: [traceback, versions]
  examples:
    match:
      - 'RuntimeError: Error: accessing tensor output of CUDAGraphs that has been overwritten by a subsequent run.'
    no_match:
      - 'RuntimeError: CUDA error: operation not permitted when stream is capturing'

- id: torchscript-failed
  kind: compile
  title: TorchScript cannot script or trace this model
  explanation: Scripting accepts only a subset of Python, and tracing accepts only tensors, or simple containers of them, as inputs and outputs. From torch 2.10 both are deprecated in favour of `torch.export`.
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
    - do: Register tensors that the model uses as parameters or buffers, and keep layers in `nn.ModuleList` and not in a plain list.
      when: {text: 'grad as a constant'}
    - Make `forward` take and return only tensors or tuples of them, with a small wrapper module if needed, and export the plain model in `eval()` mode.
    - do: If `torch.jit.script` fails, give an example input to {{torch_tracer}}. It records only the branches that this input takes.
      when: {not_text: 'JIT inputs|Tracer cannot|output of the tracer|Tracing failed|grad as a constant'}
    - do: For scripting, annotate every argument that is not a tensor, and mark code that the exported model does not need with `@torch.jit.unused`.
      when: {not_text: 'JIT inputs|Tracer cannot|output of the tracer|Tracing failed|grad as a constant'}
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
    - 'onnx\.onnx_cpp2py_export\.\w+\.\w+Error'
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
    - do: This PyTorch does not know that opset. Ask for a lower one, or upgrade PyTorch.
      when: {text: 'Unsupported ONNX opset version'}
      final: true
    - do: Upgrade PyTorch and `onnx`, and pass a higher `opset_version`, such as 17 or 18.
      when: {not_stack: [paddle, mxnet], not_text: 'tf2onnx|keras2onnx'}
    - do: On PyTorch 2.5 or later, try the other exporter with `dynamo=True` or `dynamo=False`.
      when: {not_stack: [paddle, mxnet], not_text: 'tf2onnx|keras2onnx'}
    - Replace the operation that the error names with a simpler one, give it constant sizes, or move it out of the exported model.
  ask: [traceback, versions]
  link: https://docs.pytorch.org/docs/stable/onnx.html
  examples:
    match:
      - "torch.onnx.errors.UnsupportedOperatorError: Exporting the operator 'aten::scaled_dot_product_attention' to ONNX opset version 13 is not supported."
    no_match:
      - "ModuleNotFoundError: No module named 'onnx'"

- id: tflite-conversion-failed
  kind: compile
  title: the model could not be converted to TensorFlow Lite, or prepared by it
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
    - do: "Allow TensorFlow's own operators: `converter.target_spec.supported_ops = [tf.lite.OpsSet.TFLITE_BUILTINS, tf.lite.OpsSet.SELECT_TF_OPS]`. The runtime then needs the Flex delegate."
      when: {text: 'operators in the model are not supported|neither a custom op nor a flex op'}
      tried: 'SELECT_TF_OPS'
    - do: Full integer quantization needs value ranges. Convert the float model with `converter.optimizations = [tf.lite.Optimize.DEFAULT]` and a `representative_dataset`.
      when: {text: 'lacking min/max data'}
    - do: Run without the NNAPI or GPU delegate. If that works, the model has an operation that the delegate does not support.
      when: {text: 'NNAPI doesn|NN API returned|GpuDelegate'}
    - do: An operation has no integer form. Leave `inference_input_type` and `inference_output_type` at float32, or replace that operation.
      when: {text: 'Unsupported (?:in|out)put type|quantized form is not yet implemented'}
    - do: Convert an inference-only model with fixed input shapes, and check the names of its inputs and outputs.
      when: {not_text: 'NNAPI doesn|NN API returned|TfLiteGpuDelegate|delegate|operators in the model are not supported|neither a custom op nor a flex op|lacking min/max data'}
    - Convert with a recent TensorFlow, and run the result on a runtime that is at least as new.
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
    - do: If it finds no implementation for a node, raise the workspace limit.
      when: {text: 'any implementation for node|workspace'}
    - Give every dynamic input a minimum, optimal and maximum shape, or export with fixed shapes.
    - If the log names an operator, use a newer TensorRT, load the plug-in that provides it, or leave that part outside the engine.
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
  steps:
    - "Use TensorFlow operations on that line: `tf.cond` or `tf.where` for a condition, `tf.shape(x)[0]` for a length, and `tf` functions in place of NumPy's."
    - do: When building a Keras model, move the computation into a layer's `call`, or wrap it in a `Lambda` layer.
      when: {text: 'keras'}
    - If the line is inside a library, install the TensorFlow and NumPy versions that it supports. TensorFlow 2.5 and older fail like this with NumPy 1.20 or later; 2.6 mends it.
    - do: To debug in TensorFlow 2, run eagerly with `tf.config.run_functions_eagerly(True)`.
      when: {not_stack: [tf1]}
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
    - do: Create layers, metrics, optimizers and variables outside the function, or in `__init__` or `build`. Use a new `tf.function` for each new model or optimizer.
      when: {text: 'non-first|singleton tf\.Variables'}
    - do: Return tensors from the function, and do not keep them in attributes, globals or Python lists. In a loop, collect them in a `tf.TensorArray`.
      when: {not_text: 'non-first|singleton tf\.Variables'}
    - To confirm, or as a slow workaround, run eagerly with `tf.config.run_functions_eagerly(True)`.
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
    - do: XLA cannot run cuDNN's recurrent kernels. Pass `jit_compile=False` to `compile`, or in Keras 3 give the layer `use_cudnn=False`.
      when: {text: 'No registered .CudnnRNN'}
    - Find the operation that the message names. Give it fixed shapes and a supported type, or move it out of the compiled function.
    - do: On a CPU or GPU, switch XLA off with `jit_compile=False`.
      when: {stack: [tensorflow, keras], not_stack: [tpu], not_text: 'No registered .CudnnRNN'}
    - do: If it is a Pallas or Mosaic kernel, upgrade jax and libtpu together, or select an implementation without that kernel. Older TPUs support fewer types.
      when: {text: 'Mosaic'}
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
